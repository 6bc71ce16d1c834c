use super::english;
use crate::python::{
    ErrorKind::{self, *},
    explain::{self, Explanation, slips},
};

fn explained(source: &str) -> Explanation {
    let error = ruff_python_parser::parse_module(source).expect_err(source);
    explain::unreadable(source, &error.error.to_string(), error.location.into())
}

fn check(cases: &[(&str, ErrorKind, &str)]) {
    let wrong = cases.iter().filter_map(|(source, kind, marked)| {
        let source = format!("{source}\n");
        let found = explained(&source);
        let (text, place) = (english(&found), &source[found.error.at.clone()]);
        ((found.error.kind, place) != (*kind, marked)).then(|| {
            format!("{source:?}: {:?} at {place:?}: {text} ({})", found.error.kind, found.python)
        })
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn a_sign_from_another_language_or_keyboard_is_named() {
    check(&[
        ("a = 1 => 2", ReversedComparison, "=>"),
        ("d = {1: a & b}\na = True && False", ForeignSpelling, "&&"),
        ("a++", ForeignSpelling, "++"),
        ("a--", ForeignSpelling, "--"),
        ("if a <> b:\n    pass", ForeignSpelling, "<>"),
        ("if a:\n    pass\nelseif b:\n    pass", ForeignSpelling, "elseif"),
        ("if (a > 1) {\n    b = 2\n}", CurlyBrackets, "{"),
        ("let x = 1", Declaration, "let"),
        ("a = new Ball()", Declaration, "new"),
        ("if a:\n\u{3000}\u{3000}b = f'{a}\u{3000}'", FullWidthSpace, "\u{3000}"),
        ("print（'（')", FullWidthSign, "（"),
        ("ｉｆ a:\n    pass", FullWidthSign, "ｉｆ"),
        ("a = 1 ★", StrayCharacter, "★"),
        ("a = \u{200B}1", StrayCharacter, "\u{200B}"),
        ("a = b ? 1 : 2", StrayCharacter, "?"),
        ("a = 2x", MissingTimesSign, "2x"),
        ("2nd = 2", DigitStartsName, "2nd"),
        ("a = 007", LeadingZero, "007"),
    ]);
}

#[test]
fn a_bracket_or_quotation_mark_is_traced_to_where_it_opened() {
    check(&[
        ("a = f(g(1), 2\nb = 3\nc = [4]", UnclosedBracket, "("),
        ("a = {1: 2\ndef f():\n    return 1)", UnclosedBracket, "{"),
        ("a = [(1, 2), (3, 4]", UnclosedBracket, "("),
        ("a = [1, 2)", MismatchedBracket, ")"),
        ("a = f(1))", UnopenedBracket, ")"),
        ("a = 'one\nb = 'two'", UnclosedString, "'one"),
        ("print('It's over')", QuoteInString, "'"),
        ("a = f'{score'", MalformedFString, "'{score'"),
        ("a = 'C:\\Users\\me.png'", Backslash, "'C:\\Users\\me.png'"),
    ]);
}

#[test]
fn a_wrong_indent_is_told_apart_from_the_others() {
    check(&[
        ("if a:\nb = 1", MissingIndent, "b"),
        ("if a:\n    # later", EmptyBlock, ":"),
        ("if a:\nelse:\n    pass", EmptyBlock, ":"),
        ("a = 1\n  b = 2", UnexpectedIndent, "  "),
        ("if a:\n    b = 1\n  c = 2", MisalignedIndent, "  "),
        ("if a:\n    b = 1\n\tc = 2", MixedIndent, "\t"),
        ("if a:\n    b = 1\n    else:\n    c = 2", MisalignedElse, "else"),
        ("if a:\n   b\n    c\n    d\n    e", MisalignedIndent, "   "),
        ("if a:\n\tb\n    c\n    d\n    e", MixedIndent, "\t"),
        ("try:\n    a = 1\nb = 2", MissingExcept, "b"),
    ]);
}

#[test]
fn something_missing_from_a_line_is_named() {
    check(&[
        ("class Ball\n    pass", MissingColon, "Ball"),
        ("while True;\n    pass", MissingColon, ";"),
        ("if a = 1:\n    pass", AssignmentInCondition, "="),
        ("if a and\n    b:\n    pass", UnfinishedLine, "and"),
        ("a = 1 +", UnfinishedLine, "+"),
        ("draw(screen, (255, 0 0))", MissingComma, "0 0"),
        ("a = {'x': 1\n 'y': 2}", MissingComma, "1\n 'y'"),
        ("a = {'x' = 1}", MalformedDict, "'x' ="),
        ("print('Score: ' score)", MissingPlus, "'Score: ' score"),
        ("player x = 1", MissingSign, "player x"),
        ("from math improt sin", MisspeltKeyword, "improt"),
        ("improt pygame", MisspeltKeyword, "improt"),
        ("whlie True:\n    pass", MisspeltKeyword, "whlie"),
        ("Class Ball:\n    pass", CapitalisedKeyword, "Class"),
        ("class = 3", KeywordAsName, "class"),
        ("update():\n    pass", MissingDef, "update"),
        ("def update:\n    pass", MissingDefBrackets, "update"),
        ("class A:\n    def__init__(self):\n        pass", MissingSpace, "def__init__"),
        ("for i range(3):\n    pass", MalformedFor, "for"),
        ("screen.fill(c):", StrayColon, ":"),
        ("f(a=1, 2)", ArgumentOrder, "2"),
        ("def f(a=1, b):\n    pass", DefaultOrder, "b"),
        ("a + 1 = b", InvalidTarget, "a + 1"),
    ]);
}

#[test]
fn what_was_copied_with_the_code_is_named() {
    check(&[
        (">>> a = 1", PastedPrompt, ">>> a = 1"),
        ("```python\na = 1\n```", PastedPrompt, "```python"),
        ("pip install pygame", ShellCommand, "pip install pygame"),
        ("1 import math\n2 a = 1\n3 b = 2", PastedLineNumbers, "1 import math"),
    ]);
}

#[test]
fn python_2_gets_every_line_to_change() {
    let source = "import Tkinter\nfor i in xrange(3):\n    print 'a', i\ntry:\n    raise E, 'no'\n\
                  except E, e:\n    if e: print e,\nprint('fine')\n";
    let expected = "`print 'a', i` is Python 2, an old version of the language. In Python 3, write `print('a', i)`.
Also to change:
Line 1: `Tkinter` → `tkinter`
Line 2: `xrange` → `range`
Line 5: `raise E, 'no'` → `raise E('no')`
Line 6: `except E, e:` → `except E as e:`
Line 7: `print e,` → `print(e, end=\" \")`";
    assert_eq!(english(&explained(source)), expected);
}

#[test]
fn another_language_is_recognised_by_name() {
    for (source, name) in [
        ("let x = 0;\nfunction draw() {\n  x += 1;\n}\n", "JavaScript"),
        ("<html><script>\nvar x = 0;\n</script></html>\n", "JavaScript"),
        ("float x;\nvoid setup() {\n  size(400, 400);\n}\n", "Processing"),
    ] {
        let error = explained(source).error;
        assert_eq!((error.kind, error.arg("name")), (OtherLanguage, Some(name)));
    }
}

#[test]
fn valid_python_has_no_slips() {
    let source = "a = {1: 0xFF & 2 | 3 ^ 4, 2: 1e-3j, 3: 1if b else 2}\n++a\nb = a if a else {}\nb = a ++ 1\n\
                  if f(x)(y=1) and (n := 2): pass\nc = f'{a!r}（' '''\n?'''\n\
                  def g(): return lambda x=1: x\nmatch a:\n    case {1: b}: pass\n\
                  d = [x\n  for x in a\n  if x]\nwhile a: b = 1; c = 2\n";
    assert!(ruff_python_parser::parse_module(source).is_ok());
    assert_eq!(slips::find(source), Ok(()));
}

#[test]
fn any_damage_to_a_program_is_explained_inside_it() {
    let whole = "class 球:\n\tdef f(self, a=1):\n\t\treturn {'あ': [a, f\"{a}\"]} # 。\nprint(1)\n";
    for (index, c) in whole.char_indices() {
        let (before, after) = (&whole[..index], &whole[index + c.len_utf8()..]);
        let put = ["", "\n", " ", "'", "(", "`", "print ", "except ", "\\", "\u{3000}"];
        for source in put
            .map(|put| format!("{before}{put}{after}"))
            .iter()
            .map(String::as_str)
            .chain([before])
        {
            if ruff_python_parser::parse_module(source).is_err() {
                let found = explained(source);
                assert!(source.get(found.error.at.clone()).is_some(), "{source}");
                english(&found);
            }
        }
    }
}
