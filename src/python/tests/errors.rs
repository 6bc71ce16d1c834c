//! Tests that each mistake gives the right error, at the right position.

use super::{on_a_small_stack, run, run_file};
use crate::{base::text::Lang, python::error::ErrorKind};

#[test]
fn a_common_mistake_is_named_where_it_is() {
    for (body, kind, marked) in [
        ("a = 1 => 2", ErrorKind::ReversedComparison, "=>"),
        ("a = 1 =< 2", ErrorKind::ReversedComparison, "=<"),
        ("a = True && False", ErrorKind::ForeignSpelling, "&&"),
        ("a = true", ErrorKind::MisspeltName, "true"),
        ("a = 1\nif a = 1:\n    pass", ErrorKind::AssignmentInCondition, "="),
        ("a = 2.5 ^ 2", ErrorKind::CaretAsPower, "^"),
        ("a =\u{3000}1", ErrorKind::FullWidthSpace, "\u{3000}"),
        ("a = abs（1)", ErrorKind::FullWidthSign, "（"),
        ("a = 1\na++", ErrorKind::ForeignSpelling, "++"),
        ("a = ?", ErrorKind::UnfilledBlank, "?"),
        ("speed = 1\na = sped", ErrorKind::MisspeltName, "sped"),
        ("a = math.sqr(4)", ErrorKind::MisspeltName, "math.sqr"),
        ("a = sqrt(4)", ErrorKind::MissingMathPrefix, "sqrt"),
        ("a = 0\nb = 1 + 4 / a", ErrorKind::ZeroDivisor, "4 / a"),
        ("b = 1 + 4 / 0", ErrorKind::DivisionByZero, "4 / 0"),
        ("a = math.sqrt(-1)", ErrorKind::OutOfDomain, "math.sqrt(-1)"),
        ("if False:\n    a = 1\nprint(a)", ErrorKind::UnsetVariable, "a"),
        ("a = math.dist(1, 2, 3, 4)", ErrorKind::NotTwoPoints, "math.dist(1, 2, 3, 4)"),
        ("a = (1 + 2", ErrorKind::UnclosedBracket, "("),
    ] {
        let (error, marked_text) = run(body).unwrap_err();
        assert!(
            error.kind == kind && marked_text.ends_with(marked.trim_start_matches("math.")),
            "{body}: {error:?} {marked_text}"
        );
        for lang in Lang::ALL {
            assert!(
                !error.message(lang).contains(['{', '$'])
                    && !error.message(lang).starts_with("py-")
            );
        }
    }
    assert_eq!(run("if True\n    pass").unwrap_err().0.kind, ErrorKind::MissingColon);
    assert_eq!(run_file("def f():\n    a = 1\n").unwrap_err().0.kind, ErrorKind::MissingReturn);
    assert_eq!(
        run_file("def g():\n    return 1\n").unwrap_err().0.kind,
        ErrorKind::MissingFunction
    );
}

#[test]
fn a_keyword_with_capitals_or_out_of_line_is_named() {
    use ErrorKind::{CapitalisedKeyword, InvalidSyntax, MisalignedElse};
    for (body, kind, marked) in [
        ("If 1 < 2:\n    pass", CapitalisedKeyword, "If"),
        ("IF (1 < 2):\n    pass", CapitalisedKeyword, "IF"),
        ("if 1 < 2:\n    pass\nElse:\n    pass", CapitalisedKeyword, "Else"),
        ("if 1 < 2:\n    pass\n    Elif 2 < 3:\n    pass", CapitalisedKeyword, "Elif"),
        ("Return 1", CapitalisedKeyword, "Return"),
        ("Return (1 + 2) * 3", CapitalisedKeyword, "Return"),
        ("Return -1", CapitalisedKeyword, "Return"),
        ("a = 1 < 2 AND 2 < 3", CapitalisedKeyword, "AND"),
        ("if 1 < 2 Or 2 < 3:\n    pass", CapitalisedKeyword, "Or"),
        ("a = (1 < 2\n    And 2 < 3)", CapitalisedKeyword, "And"),
        ("For i in range(3):\n    pass", CapitalisedKeyword, "For"),
        ("if 1 < 2:\n    a = 1\n    else:\n    a = 2", MisalignedElse, "else"),
        ("if 1 < 2:\n    a = 1\n    elif 2 < 3:\n        a = 2", MisalignedElse, "elif"),
        ("if 1 < 2:\n    a = 1\n  else:\n    a = 2", MisalignedElse, "else"),
        ("if 1 < 2:\n    a = 1\nb = 1\nelse:\n    a = 2", MisalignedElse, "else"),
        // These are other mistakes.
        ("In = 1\na = In + / 2", InvalidSyntax, "/"),
        ("if 1 < 2:\n    a = 1\nelif 2 < / 3:\n    a = 2", InvalidSyntax, "/"),
    ] {
        let (error, marked_text) = run(body).unwrap_err();
        assert_eq!((error.kind, &*marked_text), (kind, marked), "{body}");
    }
    assert_eq!(run("AND = 2\nIf = 3\nprint(AND * If)"), Ok(vec!["6".to_owned()]));
}

#[test]
fn an_unsupported_feature_is_named() {
    for (source, what) in [
        ("import socket\nsocket.socket()", "socket"),
        ("a = open('x')", "open"),
        ("a = input()", "input"),
    ] {
        let message = run_file(&format!("{source}\ndef f():\n    return 0\n"))
            .unwrap_err()
            .0
            .message(Lang::En);
        assert!(message.starts_with(&format!("Ugoki does not run `{what}`")), "{message}");
    }
}

#[test]
fn endless_huge_and_deep_code_is_stopped_on_a_small_stack() {
    on_a_small_stack(|| {
        let many = |piece: &str| piece.repeat(60_000 / piece.len());
        let nested: String =
            (0..300).map(|depth| format!("{}if True:\n", " ".repeat(depth))).collect();
        for (body, kind) in [
            ("while True:\n    pass".to_owned(), ErrorKind::OutOfBudget),
            ("for i in range(10 ** 18):\n    pass".to_owned(), ErrorKind::OutOfBudget),
            ("f()".to_owned(), ErrorKind::RecursionTooDeep),
            (
                format!("a = {}f(){}", "abs(".repeat(18), ")".repeat(18)),
                ErrorKind::RecursionTooDeep,
            ),
            ("a = 9 ** 9 ** 9".to_owned(), ErrorKind::OutOfBudget),
            ("a = 'x' * 10 ** 12".to_owned(), ErrorKind::OutOfMemory),
            ("a = (1,)\nwhile True:\n    a = (a, a)".to_owned(), ErrorKind::OutOfBudget),
            (format!("a = {}1", many("1+")), ErrorKind::StatementTooComplex),
            (format!("a = {}", many("(")), ErrorKind::UnclosedBracket),
            (
                format!("a = {}1{}", "(".repeat(30_000), ")".repeat(30_000)),
                ErrorKind::StatementTooComplex,
            ),
            (format!("a = {}1", many("-")), ErrorKind::StatementTooComplex),
            (format!("a = {}1", many("not ")), ErrorKind::StatementTooComplex),
            (format!("a = {}1", "-".repeat(290)), ErrorKind::StatementTooComplex),
            (format!("a = {}1", "2**".repeat(140)), ErrorKind::StatementTooComplex),
            (format!("a = {}1", "lambda:".repeat(140)), ErrorKind::StatementTooComplex),
            (format!("a = f'{{{}1}}'", many("1+")), ErrorKind::StatementTooComplex),
            (nested, ErrorKind::StatementTooComplex),
            ("#".repeat(64_001), ErrorKind::SourceTooLarge),
        ] {
            let (error, _) = run(&body).unwrap_err();
            assert_eq!(error.kind, kind, "{body:.40}: {error:?}");
        }
        let chain = format!(
            "a = 1\nif a == 0: pass\n{}else: print(a)",
            "elif a == 0: pass\n".repeat(2_500)
        );
        assert_eq!(run(&chain), Ok(vec!["1".to_owned()]));
    });
}
