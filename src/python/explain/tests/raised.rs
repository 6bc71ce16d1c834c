use super::english;
use crate::python::{
    ErrorKind::{self, *},
    data::SourceFile,
    explain::{self, Explanation},
    machine::{Sources, Stop},
};
use std::rc::Rc;

const FILES: [&str; 3] = ["main.py", "enemies.py", "images/ship.png"];

struct Enemies;

impl Sources for Enemies {
    fn read(&self, path: &str) -> Option<Rc<SourceFile>> {
        let text = "class Boss:\n    def __init__(self, x): pass\n".into();
        (path == FILES[1])
            .then(|| Rc::new(SourceFile { path: path.into(), text, is_library: false }))
    }

    fn has_folder(&self, _: &str) -> bool {
        false
    }
}

fn explained(source: &str) -> Explanation {
    let mut machine = crate::python::start();
    machine.sources = Rc::new(Enemies);
    let file =
        SourceFile { path: FILES[0].into(), text: format!("{source}\n").into(), is_library: false };
    let failure = machine.start_main(&Rc::new(file), false).err().unwrap_or_else(|| match machine
        .run(50_000_000)
    {
        Stop::Failed(failure) => failure,
        other => panic!("{source}: {other:?}"),
    });
    explain::failure(&mut machine, &failure, &FILES)
}

/// Each case has the kind of its error, and words that the English must hold.
fn check(cases: &[(&str, ErrorKind, &str)]) {
    let wrong = cases.iter().filter_map(|(source, kind, words)| {
        let found = explained(source);
        let text = english(&found);
        (found.error.kind != *kind || !text.contains(words))
            .then(|| format!("{source:?}: {:?}: {text} ({})", found.error.kind, found.python))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_name_with_no_value_is_traced_to_its_cause() {
    check(&[
        ("speed = 1\ndef f(step):\n    return stpe\nf(1)", MisspeltName, "`step`"),
        ("pirnt(1)", MisspeltName, "`print`"),
        ("Timer()", UnknownName, "`Timer`"),
        ("class Ship: pass\nship = 1\nshpi", MisspeltName, "`ship`"),
        ("Boss(1)", NotImported, "`from enemies import Boss`"),
        ("from enemies import *\nBos(1)", MisspeltName, "`Boss`"),
        ("a = true", MisspeltName, "`True`"),
        ("a = 1\nprint(b)", UnknownName, "`b`"),
        ("score += 1", UnknownName, "`score`"),
        ("x = 2\nprint(xー1)", FullWidthSign, "`-`"),
        ("def f():\n    Return (1)\nf()", CapitalisedKeyword, "`return`"),
        (
            "score = 0\ndef hit():\n    score += 1\nhit()",
            MissingGlobal,
            "`global score` under the `def` on line 2",
        ),
        (
            "def f():\n    n = 0\n    def g():\n        n += 1\n    g()\nf()",
            MissingGlobal,
            "`nonlocal n`",
        ),
        ("def f():\n    if 0:\n        a = 1\n    return a\nf()", UnsetVariable, "`a`"),
        ("def start():\n    lives = 3\nstart()\nprint(lives)", LocalElsewhere, "`start`"),
        ("print(lives)\nlives = 3", SetLater, "Line 2"),
        ("main()\ndef main(): pass", CalledBeforeDef, "`main`"),
        (
            "class A:\n    x = 1\n    def f(self):\n        return x\nA().f()",
            MissingSelf,
            "`self.x`",
        ),
        ("print(self.x)", SelfOutsideMethod, "`self`"),
        ("random.randint(1, 2)", NotImported, "`import random`"),
        ("root = tk.Tk()", NotImported, "`import tkinter as tk`"),
        ("import math\nsqrt(2)", MissingMathPrefix, "`math.sqrt`"),
        ("import time as t\nsleep(1)", MissingModulePrefix, "`t.sleep`"),
        ("import time as t\ntime.sleep(1)", ImportedAs, "`t`"),
        ("for i in xrange(3):\n    raw_input()", Python2, "Line 2: `raw_input` → `input`"),
    ]);
}

#[test]
fn a_missing_attribute_is_traced_to_its_cause() {
    check(&[
        ("a = []\na.apend(1)", MisspeltAttribute, "`append`"),
        ("a = []\na.push(1)", ForeignSpelling, "`append`"),
        ("a = []\na.length", ForeignSpelling, "`len(a)`"),
        ("a = {'hp': 1}\na.hp", ForeignSpelling, "`a[\"hp\"]`"),
        ("a = ['x']\na.upper()", AttributeOfItems, "`for item in a:`"),
        ("a = 1\na.zzz", NoAttribute, "`int`"),
        ("import math\nmath.sqr(4)", MisspeltName, "`sqrt`"),
        ("class A:\n    def _init_(self):\n        self.x = 1\nA().x", MisspeltInit, "line 2"),
        ("class A:\n    def __init__(self):\n        x = 1\nA().x", StoredWithoutSelf, "Line 3"),
        ("class A:\n    def f(self):\n        self.x = 1\nA().x", AttributeSetLater, "Line 3"),
        (
            "class A:\n    def __init__(self):\n        self.x = 1\nclass B(A):\n    def __init__(self): pass\nB().x",
            MissingSuperInit,
            "line 5",
        ),
        (
            "class A:\n    def __init__(self):\n        self.x = 1\na = A\na.x",
            ClassNotInstance,
            "`A(…)`",
        ),
        ("def f(): pass\nf.x", NotCalled, "`f()`"),
    ]);
}

#[test]
fn a_none_is_traced_to_where_it_came_from() {
    check(&[
        ("def size():\n    2 * 3\na = size()\na + 1", NoneFromNoReturn, "`size`, on line 1"),
        ("def f(): pass\nx, y = f()", NoneFromNoReturn, "`f`"),
        ("def f(a):\n    if a:\n        return 1\nprint(f(0) * 2)", MissingReturn, "`f`"),
        ("a = [2, 1]\na = a.sort()\na[0]", NoneFromMethod, "`sort`, on line 2"),
        ("boss = None\nboss.x = 1", IsNone, "`boss`"),
        ("a = None\nfor b in a: pass", IsNone, "`a`"),
    ]);
}

#[test]
fn a_wrong_call_is_counted_as_the_student_wrote_it() {
    check(&[
        ("def f(x, y): pass\nf(1)", MissingArguments, "`y`"),
        ("def f(x): pass\nf(1, 2)", WrongArgumentCount, "should be 1, not 2"),
        (
            "class A:\n    def f(self, x): pass\nA().f(1, 2)",
            WrongArgumentCount,
            "should be 1, not 2",
        ),
        ("class A:\n    def f(): pass\nA().f()", MissingSelfParameter, "line 2"),
        ("class A:\n    def f(self): pass\nA.f()", ClassNotInstance, "`A(…)`"),
        ("class A:\n    def __int__(self, x): pass\nA(1)", MisspeltInit, "`__int__`"),
        ("def f(colour=1): pass\nf(color=2)", MisspeltName, "`colour`"),
        ("import enemies\nenemies.Boss()", MissingArguments, "`Boss` needs"),
        ("def f(): pass\nx, y = f", NotCalled, "`f()`"),
        ("[].append(1, 2)", AppendMany, "`append((x, y))`"),
        ("a = [(1, 2) (3, 4)]", MissingComma, "`(1, 2)` and `(3, 4)`"),
        ("max = 5\nmax(1, 2)", FunctionReplaced, "line 1"),
        ("a = [1]\na(0)", RoundForSquare, "`a[…]`"),
        ("def f(): pass\nf[0]", SquareForRound, "`f(…)`"),
        ("def f(): pass\nf > 1", NotCalled, "`f()`"),
        ("import time\ntime()", ModuleCalled, "`time`"),
        ("def f():\n    f()\nf()", RecursionTooDeep, "`f`"),
        (
            "def after(t, f): pass\ndef tick():\n    after(9, tick())\ntick()",
            CalledNotHanded,
            "`tick`",
        ),
    ]);
}

#[test]
fn a_wrong_value_is_shown() {
    check(&[
        ("score = 3\n'Score: ' + score", TextPlusNumber, "`str(score)`"),
        ("age = '15'\nage + 1", TextAsNumber, "`'15'`"),
        ("age = '15'\nage > 1", TextAsNumber, "`'15'`"),
        ("a = (1, 2)\na += 1", OperandMismatch, "`+=` does not work between `(1, 2)` and `1`"),
        ("dx = 1.5\ndx ^ 2", CaretAsPower, "`**`"),
        ("x = 48\n[1, 2][x / 32]", FloatIndex, "`1.5`"),
        ("n = 5\nrange(n / 2)", NotAnInteger, "`2.5`"),
        ("a = [1]\nrange(a)", RangeOfList, "`range(len(a))`"),
        ("a = [1]\nfor i in len(a): pass", LoopOverNumber, "`range(len(a))`"),
        ("a = [[1]]\na[0, 0]", CommaInIndex, "`a[row][column]`"),
        ("a = 5\na[0]", NotACollection, "`a` is `5`"),
        ("pos = (1, 2)\npos[0] += 1", TupleChanged, "`pos`"),
        ("int('1.5')", NotANumeral, "`'1.5'`"),
        ("import math\nd = -4\nmath.sqrt(d)", OutOfDomain, "for -4"),
        ("p = (1, 2, 3)\nx, y = p", UnpackMismatch, "2 names"),
        ("a = [1]\nb = 2\na.remove(b)", RemovedTwice, "`if b in a:`"),
        (
            "a = [7, 8, 9]\ni = 3\na[i] = 0",
            IndexTooFar,
            "no item `[3]`. Its length is 3 and counting starts at 0, so its last is `[2]`",
        ),
        (
            "a = [1, 2]\nfor i in range(len(a)):\n    if a[i]:\n        del a[i]",
            ShrunkInLoop,
            "`[1]`",
        ),
        ("class A: pass\na = [A()]\na[1]", IndexTooFar, "`a = [<A>]`"),
        ("a = []\na.pop()", EmptyList, "`a`"),
        ("a = {'speed': 1}\na['sped']", MisspeltKey, "`'speed'`"),
        ("a = {}\na[3] += 1", MissingKey, "no key `3`"),
        ("a = {1: 1}\nfor k in a:\n    a[2] = 2", ChangedInLoop, "`list(…)`"),
        ("d = 0\n3 / d", ZeroDivisor, "`d` is 0"),
        ("raise ValueError('mine')", RaisedOnPurpose, "`raise`"),
    ]);
}

#[test]
fn what_is_missing_from_the_project_or_from_ugoki_is_told_apart() {
    check(&[
        ("import enemys", MisspeltName, "`enemies`"),
        ("import rnadom", MisspeltName, "`random`"),
        ("import levels", MissingModule, "`levels.py`"),
        ("from math import sqr", MisspeltName, "`sqrt`"),
        ("import turtle\nturtle.Pen()", OtherLibrary, "turtle"),
        ("from scene import *\nclass A(Scene): pass", OtherLibrary, "Pythonista"),
        ("import sqlite3\nsqlite3.connect(1)", NotYetSupported, "not your mistake"),
        ("a = [0] * 10 ** 10", OutOfMemory, "256 MB"),
        ("return 1", OutsideFunction, "`return`"),
        ("break", OutsideLoop, "`break`"),
        ("def f():\n    a = 1\n    global a", LateGlobal, "`global`"),
        ("def f(a, a): pass", RepeatedArgument, "`a`"),
    ]);
}

#[test]
fn the_values_on_the_line_and_pythons_own_line_are_kept() {
    let found = explained(
        "import math\nclass A: pass\nship = A()\nship.x = 30\ncalls = []\n\
         def more():\n    calls.append(1)\n    return 0\n\
         def f(dx):\n    ship.x += math.cos(dx) / more() + len(calls)\nf(1.5)",
    );
    assert_eq!(found.python, "ZeroDivisionError: float division by zero");
    let values: Vec<_> =
        found.values.iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(values, ["dx=1.5", "ship.x=30", "calls=[1]"]);
}
