//! Tests of rules. The ignored ones need other languages installed, and `.ci/run` runs
//! them.

mod calls;
mod errors;
mod fuzz;
mod kyotsu;
pub mod languages;
mod random;

use super::{Code, Kind, PythonError, Signature};
use crate::testing::on_a_small_stack;

const NO_INPUTS: Signature =
    Signature { name: "f", inputs: &[], results: &[("answer", Kind::Number)] };

/// Runs `body` as the inside of a function, and returns what it prints.
fn run(body: &str) -> Result<Vec<String>, (PythonError, String)> {
    let lines: String = body.lines().map(|line| format!("    {line}\n")).collect();
    run_file(&format!("import math\ndef f():\n{lines}    return 0\n"))
}

/// Returns what `source` prints, or its error with the text that the error points at.
fn run_file(source: &str) -> Result<Vec<String>, (PythonError, String)> {
    let with_text = |error: PythonError| (error.clone(), source[error.at].to_owned());
    let code = Code::new(source, &NO_INPUTS).map_err(|error| with_text(*error))?;
    let record = code.record(&[]);
    record.error.map_or(Ok([code.printed, record.printed].concat()), |error| Err(with_text(error)))
}

/// Expressions, each with what CPython prints for it. An ignored test checks them against CPython.
const EXPRESSIONS: &[(&str, &str)] = &[
    ("-7 % 3, 7 % -3, -7 // 2, 7 // -2, -7.5 % 2, -7.5 // 2, 6 % -3.0", "2 -2 -4 -4 0.5 -4.0 -0.0"),
    ("round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(25, -1)", "2 4 0 2.67 20"),
    ("6 / 3, 2 ** 10, 2 ** -1, -2 ** 2, 2 ** 3 ** 2, 0 ** 0", "2.0 1024 0.5 -4 512 1"),
    (
        "0.1 + 0.2, 1e16, 1e15, 1e-5, 0.0001, -0.0",
        "0.30000000000000004 1e+16 1000000000000000.0 1e-05 0.0001 -0.0",
    ),
    ("int(-2.7), float(3), int('12'), abs(-3), abs(True), True + True", "-2 3.0 12 3 1 2"),
    ("min(1, 1.0), max(1.0, 1), max((2, 5, 3)), min('b', 'a')", "1 1.0 5 a"),
    (
        "1 < 2 < 3, 3 > 2 > 2, 1 == 1.0 != 2, (1, 2) < (1, 3), 'a' == 1",
        "True False True True False",
    ),
    ("0 or 5, 3 and 0.0, not 2, '' or 'x', 0 and 1 / 0, 1 if () else 2", "5 0.0 False x 0 2"),
    ("'ab' * 2 + 'c', (1,), ('a', 2.0)[-1], (1, ('b', None))", "ababc (1,) 2.0 (1, ('b', None))"),
    ("math.floor(-1.5), math.ceil(-1.5), math.trunc(-1.5), math.sqrt(16)", "-2 -1 -1 4.0"),
    (
        "math.hypot(3, 4), math.dist((1, 1), (4, 5)), math.degrees(math.pi), math.atan2(-0.0, -1)",
        "5.0 5.0 180.0 -3.141592653589793",
    ),
    (
        "math.hypot(1, 2, 2), math.hypot(-3), math.dist((0, 0, 0), (2, 3, 6)), math.isqrt(17), math.fmod(-7, 3)",
        "3.0 3.0 7.0 4 -1.0",
    ),
    (
        "9007199254740993 == 9007199254740992.0, 9007199254740993 / 3, 1_000 + 0x10",
        "False 3002399751580331.0 1016",
    ),
];

#[test]
fn expressions_give_pythons_results() {
    for (expression, printed) in EXPRESSIONS {
        assert_eq!(
            run(&format!("print({expression})")),
            Ok(vec![(*printed).to_owned()]),
            "{expression}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn the_expected_results_are_what_python_prints() {
    let program: String =
        EXPRESSIONS.iter().map(|(expression, _)| format!("print({expression})\n")).collect();
    let printed = languages::python(&format!("import math\n{program}"));
    assert_eq!(printed, EXPRESSIONS.iter().map(|(_, printed)| *printed).collect::<Vec<_>>());
}

#[test]
fn a_beginners_program_runs_in_all_its_usual_forms() {
    let source = r#""""About it."""
import math as m
from math import sqrt as root, pi
from math import *
倍率: float = 2  # a remark

def 二乗(値: float) -> float:
    """Its square."""
    return 値 ** 2

def gcd(a, b):
    return a if b == 0 else gcd(b, a % b)

def f():
    total = 0
    for i in range(10, 0, -3):
        total += i
    a, (b, c) = 1, (2, 3)
    a, b = b, a
    while True:
        c *= 倍率
        if c < 10:
            continue
        elif c > 20: break
        else:
            pass
    print(total, i, a, b, c, root(二乗(3) + 二乗(4)), m.pi == pi, floor(pi), gcd(84, 36))
    return 0
"#;
    assert_eq!(run_file(source), Ok(vec!["22 1 2 1 24 5.0 True 3 12".to_owned()]));
}

#[test]
fn a_call_records_each_line_with_its_value() {
    let source = "def f():\n    a = 3\n    if a > 5:\n        a = 0\n    return a * 2\n";
    let record = Code::new(source, &NO_INPUTS).unwrap().record(&[]);
    let events: Vec<_> = record.events[1..]
        .iter()
        .map(|event| (&source[event.at.clone()], event.working.concat(), event.value.as_str()))
        .collect();
    assert_eq!(
        events,
        [
            ("a = 3", String::new(), "3"),
            ("a > 5", "3 > 5".to_owned(), "False"),
            ("return a * 2", String::new(), "6")
        ]
    );
}
