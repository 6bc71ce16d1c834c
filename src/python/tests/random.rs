//! Compares seeded random programs with what Python, Node.js and Java make of them.

use super::{NO_INPUTS, languages, run_file};
use crate::{
    base::{math::Rng, text::quote},
    python::{Code, Notation, error::ErrorKind},
};

/// A generator of random programs.
pub struct Generator {
    pub rng: Rng,
    /// Keeps to one type for each variable, and to numbers that 32 bits hold exactly.
    pub is_tame: bool,
}

const NAMES: [&str; 4] = ["a", "b", "c", "距離"];

impl Generator {
    fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.rng.below(options.len())]
    }

    /// One of `forms`, with `N` replaced by a number and `T` by a test.
    fn filled(&mut self, forms: &[&str], depth: usize) -> String {
        let form = self.pick(forms);
        form.split_inclusive(['N', 'T'])
            .map(|piece| match (piece.strip_suffix('N'), piece.strip_suffix('T')) {
                (Some(before), _) => format!("{before}{}", self.number(depth)),
                (_, Some(before)) => format!("{before}{}", self.test(depth)),
                _ => piece.to_owned(),
            })
            .collect()
    }

    fn number(&mut self, depth: usize) -> String {
        const TAME: &[&str] = &[
            "N + N",
            "N - N",
            "(N - N)",
            "-N",
            "(N) * 3",
            "(N) % 3",
            "(N) % -4",
            "(N) // 2",
            "(N) // -1.5",
            "7 / 2",
            "int(N) / 4",
            "abs(N)",
            "min(N, N)",
            "max(N, N, N)",
            "round(N)",
            "int(N)",
            "float(N)",
            "math.floor(N) / 2",
            "math.ceil(N)",
            "(N if T else N)",
            "(int(N) % 5) ** 2",
            "-2 ** 2",
            "(N, N)[1]",
            "twice(N)",
            "N + (T)",
            "math.fmod(N, 3)",
        ];
        const WILD: &[&str] = &[
            "N * N",
            "N / N",
            "N % N",
            "N // N",
            "(N or N)",
            "(N and N)",
            "(T)",
            "round(N, 1)",
            "round(N, -1)",
            "N / 3",
            "math.sqrt(abs(N))",
            "int(N) ** 3",
            "math.trunc(N)",
            "+N",
            "math.sqrt(N)",
            "math.radians(N)",
            "math.degrees(N)",
        ];
        match self.rng.below(6) {
            0 | 1 => self.pick(&NAMES).to_owned(),
            _ if depth == 0 => {
                self.pick(&["0", "1", "2", "-7", "2.5", "-0.5", "10", "3.25", "-3"]).to_owned()
            }
            2 | 3 if !self.is_tame => self.filled(WILD, depth - 1),
            _ => self.filled(TAME, depth - 1),
        }
    }

    fn test(&mut self, depth: usize) -> String {
        const FORMS: &[&str] = &[
            "N < N",
            "N >= N",
            "N == N",
            "N != N",
            "N <= N < N",
            "not N",
            "T and T",
            "T or T",
            "not (T)",
            "(T) == (T)",
        ];
        self.filled(&FORMS[..if depth == 0 { 5 } else { FORMS.len() }], depth.saturating_sub(1))
    }

    fn block(&mut self, depth: usize) -> String {
        let statements: String =
            (0..=self.rng.below(3)).map(|_| self.statement(depth) + "\n").collect();
        statements.lines().map(|line| format!("\n    {line}")).collect()
    }

    fn statement(&mut self, depth: usize) -> String {
        let (name, number) = (self.pick(&NAMES), self.number(3));
        let number =
            if self.is_tame { format!("round(({number}) % 64 * 4) / 4 - 32") } else { number };
        match self.rng.below(if depth == 0 { 4 } else { 9 }) {
            0 | 1 => format!("{name} = {number}"),
            2 => format!("{name} {} {number}", self.pick(&["+=", "-="])),
            3 => format!("a, b = b, {number}"),
            4 => format!("if {}:{}", self.test(2), self.block(depth - 1)),
            5 => format!(
                "if {}:{}\nelif {}:{}\nelse:{}",
                self.test(2),
                self.block(0),
                self.number(1),
                self.block(depth - 1),
                self.block(0)
            ),
            6 => format!(
                "for {name} in range({}):{}",
                self.pick(&["3", "0", "2, 5", "4, -2, -3"]),
                self.block(depth - 1)
            ),
            7 => format!(
                "n{depth} = 0\nwhile n{depth} < 3:\n    n{depth} += 1\n    if {}: {}{}",
                self.test(1),
                self.pick(&["break", "continue"]),
                self.block(depth - 1)
            ),
            _ => format!("{name} {}", self.pick(&["//= 2", "%= -5", "*= -1"])),
        }
    }

    pub fn program(&mut self) -> String {
        let body = self.block(2) + &self.block(2);
        format!(
            "import math\ndef twice(v):\n    return v * 2\ndef f():\n    a, b, c, 距離 = 3, -8, 2.5, -0.25{body}\n    print(a, b, c, 距離)\n    return 0\n"
        )
    }
}

fn programs(count: usize, is_tame: bool) -> Vec<String> {
    let mut generator = Generator { rng: Rng(6), is_tame };
    (0..count).map(|_| generator.program()).collect()
}

#[test]
#[ignore = "needs python3"]
fn random_programs_print_what_python_prints() {
    const DRIVER: &str = "
for source in sources:
    try:
        exec(source + 'f()', {})
    except ZeroDivisionError:
        print('py-zero')
    except ValueError:
        print('py-domain')
    except OverflowError:
        print('py-huge')
";
    let ours = |source: &String| {
        let id = |kind| match kind {
            ErrorKind::ZeroDivisor => ErrorKind::DivisionByZero.message_id(),
            kind => kind.message_id(),
        };
        run_file(source).map_or_else(|(error, _)| id(error.kind).to_owned(), |lines| lines.concat())
    };
    let sources = programs(5_000, false);
    let theirs = languages::python(&format!("sources = {}{DRIVER}", serde_json::json!(sources)));
    assert_eq!(theirs.len(), sources.len());
    for (source, theirs) in sources.iter().zip(theirs) {
        assert_eq!(ours(source), theirs, "{source}");
    }
}

#[test]
#[ignore = "needs node and java"]
fn random_programs_mean_the_same_in_javascript_and_processing() {
    let codes: Vec<_> = programs(400, true)
        .iter()
        .filter_map(|source| Code::new(source, &NO_INPUTS).ok())
        .collect();
    assert!(codes.len() > 380);
    let script = |code: &Code| {
        format!("(() => {{\n{}f();\n}})();\n", code.print(Notation::JavaScript).unwrap())
    };
    let sketch = |code: &Code| code.print(Notation::Processing).unwrap() + "void setup() { f(); }";
    let numbers = |line: &str| {
        line.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<f64>>()
    };
    for (notation, theirs) in [
        (Notation::JavaScript, languages::node(&codes.iter().map(script).collect::<String>())),
        (
            Notation::Processing,
            languages::processing(&codes.iter().map(sketch).collect::<Vec<_>>()),
        ),
    ] {
        assert_eq!(theirs.len(), codes.len());
        for (code, theirs) in codes.iter().zip(theirs) {
            assert_eq!(
                numbers(&code.record(&[]).printed[0]),
                numbers(&theirs),
                "{}\n{}",
                code.source,
                code.print(notation).unwrap()
            );
        }
    }
}

#[test]
fn recording_a_call_gives_the_values_that_it_printed() {
    let mut compared = 0;
    for source in programs(150, false) {
        let source =
            source.replace("print(a, b, c, 距離)", "a = str((a, b, c, 距離))\n    print(a)");
        let record = Code::new(&source, &NO_INPUTS).unwrap().record(&[]);
        if let ([.., last_set, _, _], [printed]) = (&record.events[..], &record.printed[..])
            && !record.is_truncated
        {
            assert_eq!(last_set.value, quote(&format!("\"{printed}\"")), "{source}");
            compared += 1;
        }
    }
    assert!(compared > 75, "{compared}");
}
