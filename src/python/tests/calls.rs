//! A rule may use all of Python, and still no call depends on an earlier one.

use super::{NO_INPUTS, run, run_file};
use crate::python::{Code, ErrorKind, Kind, Notation, Signature, join};

fn answer(code: &Code) -> f64 {
    let [crate::base::quantity::Value::Number(number)] = code.call(&[]).unwrap() else { panic!() };
    number
}

#[test]
fn lists_classes_f_strings_and_imports_run() {
    let source = r#"
import random
from dataclasses import dataclass

@dataclass
class Point:
    x: float

def f(scale=2):
    import itertools
    points = [Point(x) for x in itertools.islice(itertools.count(1), 3)]
    try:
        points[5]
    except IndexError:
        print(f"{sum(point.x for point in points) * scale:.1f}", (1 < 2) & (2 < 3))
    return 0
"#;
    assert_eq!(run_file(source), Ok(vec!["12.0 True".to_owned()]));
}

#[test]
fn no_call_sees_what_an_earlier_one_did() {
    for (before, body) in [
        ("n = 0", "global n\n    n += 1\n    return n"),
        ("seen = []", "seen.append(1)\n    return len(seen)"),
        ("seen = ([],)", "seen[0].append(1)\n    return len(seen[0])"),
        ("add = [].append", "add(1)\n    return len(add.__self__)"),
        ("def g(seen=[]):\n    seen += [1]\n    return len(seen)", "return g()"),
        ("numbers = iter(range(1, 9))", "return next(numbers)"),
        ("numbers = (n for n in range(1, 9))", "return next(numbers)"),
        ("class A:\n    n = 0", "A.n += 1\n    return A.n"),
        ("", "f.n = getattr(f, 'n', 0) + 1\n    return f.n"),
        ("import math", "math.e += 1\n    return int(math.e) - 2"),
        ("n = 0", "globals()['n'] += 1\n    return n"),
        ("import random", "return int(random.random() == 0.8444218515250481)"),
        ("", "import random\n    return int(random.random() == 0.8444218515250481)"),
        (
            "def make():\n    n = 0\n    def g():\n        nonlocal n\n        n += 1\n        return n\n    return g\ng = make()",
            "return g()",
        ),
    ] {
        let source = format!("{before}\ndef f():\n    {body}\n");
        let code = Code::new(&source, &NO_INPUTS).unwrap();
        for _ in 0..2 {
            assert_eq!(answer(&code), 1.0, "{source}");
            assert_eq!(code.record(&[]).events.last().unwrap().value, "1", "{source}");
        }
    }
}

#[test]
fn no_program_sees_what_another_did() {
    let load = |source: &str| Code::new(source, &NO_INPUTS).unwrap();
    let first = load("import math\nn = 1\ndef f():\n    return n * math.pi\n");
    let meddler = load("import math\nmath.pi = 3\nn = 2\ndef f():\n    return n * math.pi\n");
    let greedy = "a = ()\nwhile True:\n    a = (a, 'x' * 9000)\n";
    assert!(Code::new(greedy, &NO_INPUTS).is_err());
    assert_eq!(answer(&load("def f():\n    return len('x' * 90_000)\n")), 90_000.0);
    let others: Vec<_> =
        (0..300).map(|n| load(&format!("n = {n}\ndef f():\n    return n\n"))).collect();
    assert!(others.iter().zip(0..).all(|(code, n)| answer(code) == f64::from(n)));
    assert_eq!([answer(&first), answer(&meddler)], [std::f64::consts::PI, 6.0]);
}

#[test]
fn a_misspelt_name_is_an_error_even_on_a_line_that_does_not_run() {
    for (name, kind) in [
        ("Flase", ErrorKind::MisspeltName),
        ("math.sqr", ErrorKind::MisspeltName),
        ("sqrt", ErrorKind::MissingMathPrefix),
    ] {
        let (error, marked) = run(&format!("if False:\n    print({name})")).unwrap_err();
        assert!(error.kind == kind && name.ends_with(&marked), "{error:?} {marked}");
    }
}

#[test]
fn a_wrong_result_is_blamed_on_the_return_that_gave_it() {
    const PAIR: Signature = Signature {
        name: "f",
        inputs: &[("n", Kind::Number)],
        results: &[("x", Kind::Number), ("y", Kind::Number)],
    };
    let source = "def f(n):\n    if n == 0:\n        return [1, 2]\n    if n == 1:\n        return 1, 'a'\n    if n == 2:\n        return 1\n";
    let code = Code::new(source, &PAIR).unwrap();
    assert_eq!(code.call(&[0.0.into()]), Some([1.0.into(), 2.0.into()]));
    for (input, kind, marked) in [
        (1.0, ErrorKind::ResultNotANumber, "return 1, 'a'"),
        (2.0, ErrorKind::WrongResultCount, "return 1"),
        (3.0, ErrorKind::MissingReturn, "def f(n)"),
    ] {
        assert_eq!(code.call::<2>(&[input.into()]), None);
        let error = code.take_error().unwrap();
        assert_eq!((error.kind, &source[error.at]), (kind, marked));
    }
}

#[test]
fn slow_calls_use_up_the_frames_budget_and_quick_ones_do_not() {
    for (before, body, is_slow) in [
        ("", "return sum([1, 2])", false),
        ("", "for n in range(9000): pass\n    return 0", true),
        ("seen = []", "return len(seen)", true),
    ] {
        let code = Code::new(&format!("{before}\ndef f():\n    {body}\n"), &NO_INPUTS).unwrap();
        let calls = (0..1_000).take_while(|_| !code.is_low_on_budget()).map(|_| answer(&code));
        assert_eq!(calls.count() < 1_000, is_slow, "{body}");
        code.refill_budget();
        assert!(!code.is_low_on_budget());
    }
}

#[test]
fn what_cannot_be_translated_is_pointed_at() {
    for (line, marked) in [
        ("a = [1, 2]", "[1, 2]"),
        ("print(f'{1}')", "f'{1}'"),
        ("a = 1 + len('a')", "len"),
        ("a = random.random()", "random.random"),
        ("a = math.log(8, 2)", "math.log(8, 2)"),
        ("try:\n        pass\n    finally:\n        pass", "try"),
    ] {
        let source = format!("import math, random\ndef f():\n    {line}\n    return 0\n");
        let code = Code::new(&source, &NO_INPUTS).unwrap();
        assert_eq!(code.print(Notation::Python).unwrap(), source);
        for notation in [Notation::JavaScript, Notation::Processing, Notation::Kyotsu] {
            let error = code.print(notation).unwrap_err();
            assert_eq!((error.kind, &source[error.at.clone()]), (ErrorKind::NoEquivalent, marked));
        }
    }
    let source = "import math, random\ndef f():\n    return math.dist([0, 1], [3, 5])\n";
    let script = Code::new(source, &NO_INPUTS).unwrap().print(Notation::JavaScript).unwrap();
    assert!(script.contains("Math.hypot(3 - 0, 5 - 1)"), "{script}");
}

#[test]
fn a_name_that_clashes_is_changed_inside_f_strings_too() {
    let source = "d = 1\ndef f():\n    print(f'd={d:d} {{d}} {abs(d):{d}}', '{d}')\n    return d\n";
    let code = Code::new(source, &NO_INPUTS).unwrap();
    assert_eq!(
        join(&[(&code, "f".to_owned())], "d = 2", "")[0].source,
        "d_ = 1\ndef f():\n    print(f'd={d_:d} {{d}} {abs(d_):{d_}}', '{d}')\n    return d_\n"
    );
}
