//! No program makes the compiler or the machine panic, overflow its stack, or pass its limits.

use super::{Programs, load};
use crate::{
    base::math::Rng,
    python::machine::{FailureKind, Limit, Limits, Machine, Stop},
    testing::{fuzz, on_a_small_stack, pick},
};

const AWKWARD: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/awkward.py"));
const LIMITS: Limits = Limits { memory: 16 << 20, step: 300_000, depth: 1000 };

fn finish(machine: &mut Machine, fuel: u64) -> Stop {
    machine.limits = LIMITS;
    machine.run(fuel)
}

/// A few lines of a program, with some of their words and lines dropped, repeated or replaced.
fn mangled(rng: &mut Rng, programs: &[[String; 3]]) -> String {
    const WORDS: [&str; 24] = [
        "0",
        "-1",
        "10**9",
        "2**64",
        "1e308",
        "None",
        "[]",
        "''",
        "self",
        "x",
        "*x",
        "(yield)",
        "return",
        "break",
        "raise",
        "lambda: x",
        "(x := 1)",
        "super()",
        "type",
        "object",
        "[x for x in x]",
        "global",
        "nonlocal",
        "del",
    ];
    let source = &programs[rng.below(programs.len())][1];
    let is_word = |each: char| each.is_alphanumeric() || each == '_';
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    if source.contains("table(lambda") {
        let rows: Vec<_> = (0..4).map(|_| pick(rng, &lines[5..lines.len() - 1])).collect();
        lines = ["import math".to_owned()].into_iter().chain(rows).collect();
    }
    let words: Vec<_> =
        source.split(|each| !is_word(each)).filter(|word| !word.is_empty()).collect();
    for _ in 0..=rng.below(4) {
        let (at, other) = (rng.below(lines.len()), pick(rng, &lines));
        let line = &mut lines[at];
        let start = line.floor_char_boundary(rng.below(line.len() + 1));
        let (before, after) =
            (line[..start].trim_end_matches(is_word), line[start..].trim_start_matches(is_word));
        let is_on_word = before.len() + after.len() < line.len();
        *line = match rng.below(8) {
            0 => line[..line.len() - line.trim_start().len()].to_owned() + other.trim_start(),
            1 => format!("{line}\n{other}"),
            2 => format!("{before}{after}"),
            _ if !is_on_word => continue,
            3..6 => format!("{before}{}{after}", pick(rng, &WORDS)),
            _ => format!("{before}{}{after}", pick(rng, &words)),
        };
    }
    lines.join("\n")
}

#[test]
fn fuzzed_programs_stop_cleanly() {
    on_a_small_stack(|| {
        let programs = Programs::all();
        let run =
            |source: &String| load(source).map(|mut machine| finish(&mut machine, 50_000)).is_ok();
        fuzz("programs", 100, |rng| mangled(rng, &programs), run);
    });
}

#[test]
fn fuzzed_calls_of_built_ins_stop_cleanly() {
    on_a_small_stack(|| {
        let mut ready = load(AWKWARD).unwrap();
        assert!(matches!(ready.run(u64::MAX), Stop::Finished(_)));
        let [calls, values] = ["CALLS", "VALUES"].map(|name| {
            let list = ready.global("__main__", name).unwrap();
            let items = ready.items(list).unwrap();
            items.into_iter().map(|item| ready.str(item).unwrap()).collect::<Vec<_>>()
        });
        assert!(calls.len() > 1000);
        ready.limits = LIMITS;
        let (checkpoint, mut count) = (ready.checkpoint(None), 0);
        let make = |rng: &mut Rng| {
            let mut call = pick(rng, &calls);
            call =
                call.replace('…', &["?"; 4][..[0, 1, 1, 1, 2, 2, 3, 4][rng.below(8)]].join(", "));
            call.split('?')
                .map(str::to_owned)
                .reduce(|all, next| format!("{all}({}){next}", pick(rng, &values)))
                .unwrap()
        };
        fuzz("built-ins", 2000, make, |call| {
            // What one call leaves behind may trip the next, so the state is only sometimes put back.
            count += 1;
            if count % 20 == 0 {
                ready.restore(&checkpoint);
            }
            ready.evaluate(&format!("use({call})"), 10_000).is_ok()
        });
    });
}

#[test]
fn what_is_too_large_reaches_a_limit_before_it_is_made() {
    let cases = r#"
        "a" * 10**12
        [0] * 10**12
        list(range(10**12))
        set(range(10**12))
        sorted(range(10**12))
        bytes(10**12)
        "a".center(10**12)
        "a".zfill(10**12)
        "\t".expandtabs(10**12)
        f"{1:4000000000}"
        f"{1:04000000000,}"
        "%2000000000d" % 1
        "%*s" % (10**12, "")
        (1).to_bytes(10**12)
        ("a" * 10**5).replace("a", "b" * 10**5)
        ("a" * 10**5).join([""] * 10**5)
        ("{0}" * 10**4).format("a" * 10**5)
        ("a" * 10**4).translate({97: "b" * 10**5})
        print(*["a" * 10**5] * 10**4)
        str([[[0] * 10**4] * 10**4] * 10**4)
        9 ** 9 ** 9
        1 << 10**12
        pow(3, 1 << 10**5, (1 << 10**5) + 1)
        __import__("math").factorial(10**9)
        __import__("math").comb(10**9, 10**8)"#;
    for case in cases.trim().lines().map(str::trim) {
        let stop = finish(&mut load(case).unwrap(), 1 << 24);
        let is_limit = |kind| matches!(kind, FailureKind::Limit(Limit::Memory | Limit::Work));
        assert!(
            matches!(&stop, Stop::Failed(failure) if is_limit(failure.kind)),
            "{case}: {stop:?}"
        );
    }
}

#[test]
fn a_long_iterator_can_be_interrupted() {
    for case in [
        "sum(?)",
        "max(?)",
        "all(?)",
        "any(map(int.__lt__, ?, ?))",
        "-1 in iter(?)",
        "list(filter(callable, ?))",
    ] {
        let mut machine = load(&case.replace('?', "range(1, 10**12)")).unwrap();
        assert!(matches!(machine.run(10_000), Stop::OutOfFuel), "{case}");
        assert!(machine.fuel_left() > -10_000, "{case}");
    }
}

#[test]
fn deep_nesting_fits_a_small_stack() {
    on_a_small_stack(|| {
        let wrappers = [
            "[x]",
            "(x,)",
            "{1: x}",
            "frozenset([x])",
            "slice(x)",
            "{1: x}.items()",
            "enumerate(x)",
            "zip(x)",
            "map(int, x)",
            "staticmethod(x)",
            "classmethod(x)",
            "property(x)",
            "ValueError(x)",
            "type(f.__get__(1))(x, 1)",
            "(lambda y: y.__call__)(f if x == () else x)",
        ];
        let uses = [
            "repr(x)",
            "x == y",
            "x < y",
            "hash(x)",
            "list(x)",
            "x()",
            "isinstance(1, x)",
            "sorted([x, y])",
            "type('C', (), {'p': x})().p",
        ];
        for wrapper in wrappers {
            let mut source = format!(
                "def f(): pass\ndef nest(x):\n for _ in range(1500): x = {wrapper}\n return x\nx, y = nest(()), nest(())\n"
            );
            source.extend(uses.map(|each| format!("try: {each}\nexcept Exception: pass\n")));
            let stop = load(&source).unwrap().run(1 << 26);
            assert!(matches!(stop, Stop::Finished(_)), "{wrapper}: {stop:?}");
        }
        let chains = [
            ("(", ")"),
            ("[", "]"),
            ("-", ""),
            ("", "+x"),
            ("", ".x"),
            ("", "()"),
            ("lambda:", ""),
            ("x if x else ", ""),
            ("[x for x in ", "]"),
            ("(x for x in ", ")"),
            ("x(x=", ")"),
            ("{x:", "}"),
            ("f'{", "}'"),
            ("''f'{", "}'"),
            ("f''f'{", "}'"),
            ("f'{x:{", "}}'"),
            ("not ", ""),
            ("", "<x"),
            ("x**", ""),
        ];
        for (before, after) in chains {
            let nested = |depth| format!("{}x{}", before.repeat(depth), after.repeat(depth));
            assert!(load(&nested(10)).is_ok(), "{before}x{after}");
            for depth in [20, 28, 44, 88, 148, 3000] {
                load(&nested(depth)).ok();
            }
        }
        for heading in ["if x:", "def f():", "class C:", "for x in x:", "with x:", "while x:"] {
            for depth in [18, 44, 88, 200] {
                let lines = (0..depth).map(|level| format!("{}{heading}\n", " ".repeat(level)));
                load(&format!("{}{}pass", lines.collect::<String>(), " ".repeat(depth))).ok();
            }
        }
    });
}
