use super::{on_a_small_stack, run, run_file};
use crate::base::text::Lang;

#[test]
fn a_slip_is_named_at_its_place() {
    for (body, name, place) in [
        ("a = 1 => 2", "order", "=>"),
        ("a = 1 =< 2", "order", "=<"),
        ("a = True && False", "spelt", "&&"),
        ("a = true", "misspelt", "true"),
        ("a = 1\nif a = 1:\n    pass", "equals", "="),
        ("a = 2 ^ 2", "caret", "^"),
        ("a =\u{3000}1", "wide-space", "\u{3000}"),
        ("a = abs（1)", "wide", "（"),
        ("a = 1\na++", "spelt", "++"),
        ("a = ?", "blank", "?"),
        ("speed = 1\na = sped", "misspelt", "sped"),
        ("a = math.sqr(4)", "misspelt", "math.sqr"),
        ("a = sqrt(4)", "in-math", "sqrt"),
        ("a = 0\nb = 1 + 4 / a", "zero", "4 / a"),
        ("a = math.sqrt(-1)", "domain", "math.sqrt(-1)"),
        ("if False:\n    a = 1\nprint(a)", "unset", "a"),
        ("a = (1 + 2", "unclosed", "("),
    ] {
        let (error, pointed) = run(body).unwrap_err();
        assert!(
            error.name == name && pointed.ends_with(place.trim_start_matches("math.")),
            "{body}: {error:?} {pointed}"
        );
        for lang in Lang::ALL {
            assert!(
                !error.message(lang).contains(['{', '$'])
                    && !error.message(lang).starts_with("py-")
            );
        }
    }
    assert_eq!(run("if True\n    pass").unwrap_err().0.name, "colon");
    assert_eq!(run_file("def f():\n    a = 1\n").unwrap_err().0.name, "no-return");
    assert_eq!(run_file("def g():\n    return 1\n").unwrap_err().0.name, "no-function");
}

#[test]
fn what_is_outside_the_subset_is_refused_by_name() {
    for (source, what) in [
        ("class A:\n    pass", "class"),
        ("import os", "import os"),
        ("a = open('x')", "open"),
        ("a = __import__('os')", "__import__"),
        ("a = lambda: 1", "lambda"),
        ("try:\n    pass\nexcept:\n    pass", "try"),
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
        for (body, name) in [
            ("while True:\n    pass".to_owned(), "endless"),
            ("for i in range(10 ** 18):\n    pass".to_owned(), "endless"),
            ("f()".to_owned(), "recursion"),
            (format!("a = {}f(){}", "abs(".repeat(18), ")".repeat(18)), "recursion"),
            ("a = 9 ** 9 ** 9".to_owned(), "huge"),
            ("a = 'x' * 10 ** 12".to_owned(), "huge-text"),
            ("a = (1,)\nwhile True:\n    a = (a, a)".to_owned(), "huge-text"),
            (format!("a = {}1", many("1+")), "too-long"),
            (format!("a = {}", many("(")), "too-long"),
            (format!("a = {}1", many("-")), "too-long"),
            (format!("a = {}1", many("not ")), "too-long"),
            (format!("a = {}1", "-".repeat(290)), "too-long"),
            (format!("a = {}1", "2**".repeat(140)), "too-long"),
            (format!("a = {}1", "lambda:".repeat(140)), "too-long"),
            (format!("a = f'{{{}1}}'", many("1+")), "outside"),
            (nested, "too-long"),
            ("#".repeat(64_001), "too-large"),
        ] {
            assert_eq!(run(&body).unwrap_err().0.name, name, "{:.40}", body);
        }
        let chain = format!(
            "a = 1\nif a == 0: pass\n{}else: print(a)",
            "elif a == 0: pass\n".repeat(2_500)
        );
        assert_eq!(run(&chain), Ok(vec!["1".to_owned()]));
    });
}
