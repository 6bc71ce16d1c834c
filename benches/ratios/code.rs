//! The cost of a student's code.

use crate::{
    base::math::Rng,
    base::quantity::Value,
    heading,
    python::{Code, Kind, Signature},
    student::{InputPattern, Student},
    timing::median_micros,
};
use egui::pos2;
use std::{hint::black_box, process::Command, time::Instant};

const RULE: &str = include_str!("../../lessons/circles/rule.py");
const HIT: Signature =
    Signature { name: "hit", inputs: &[("", Kind::Number); 6], results: &[("hit", Kind::Flag)] };
const ROUNDS: usize = 7;
const PASSES: usize = 200;

/// A Python program that prints the number of hits, and the nanoseconds that one call takes without
/// the loop around it.
const TIMER: &str = "
import json, sys, time
def main(rows, passes):
    start = time.perf_counter()
    for _ in range(passes):
        for a, b, c, d, e, f in rows:
            hit(a, b, c, d, e, f)
    middle = time.perf_counter()
    for _ in range(passes):
        for a, b, c, d, e, f in rows:
            pass
    spent = 2 * middle - start - time.perf_counter()
    print(sum(hit(*row) for row in rows), spent / passes / len(rows) * 1e9)
main(json.loads(sys.argv[1]), int(sys.argv[2]))
";

fn one_call() {
    let mut rng = Rng(1);
    let rows: Vec<_> = (0..1_000)
        .map(|_| [600.0, 400.0, 200.0, 600.0, 400.0, 200.0].map(|max| rng.between(0.0, max, 0.25)))
        .collect();
    let code = Code::new(RULE, &HIT).expect("the rule runs");
    let is_hit =
        |row: &&[f64; 6]| code.call(&black_box(row).map(Value::from)) == Some([true.into()]);
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let hits: usize = (0..PASSES).map(|_| rows.iter().filter(is_hit).count()).sum();
        ours = ours.min(start.elapsed().as_secs_f64() * 1e9 / (PASSES * rows.len()) as f64);
        let args =
            ["-c".to_owned(), format!("{RULE}{TIMER}"), format!("{rows:?}"), PASSES.to_string()];
        let printed = Command::new("python3").args(args).output().expect("python3 runs").stdout;
        let printed: Vec<f64> =
            String::from_utf8_lossy(&printed).split_whitespace().flat_map(str::parse).collect();
        assert_eq!(printed[0] as usize * PASSES, hits);
        theirs = theirs.min(printed[1]);
    }
    heading(&["", "Ugoki, ns", "CPython, ns", "Faster by (goal: 2)"]);
    println!("| One call of `circles`' rule | {ours:.0} | {theirs:.0} | {:.1} |", theirs / ours);
}

pub fn measure() {
    one_call();
    heading(&["Painted region", "Frame without code, µs", "With it, µs", "Ratio (goal: 4)"]);
    for (lesson, mistake) in
        [("circles", "corner"), ("circles", "diameter"), ("boxes", "one-axis"), ("boxes", "or")]
    {
        let file = format!("{}/lessons/{lesson}/mistakes/{mistake}.py", env!("CARGO_MANIFEST_DIR"));
        let [mut plain, mut coded] =
            [&[][..], &["--rule", &file]].map(|more| Student::in_free_play(lesson, more));
        // With code open, the canvas is further right.
        coded.pattern = InputPattern::Pointing(pos2(980.0, 260.0));
        let [plain, painted] = median_micros([&mut || plain.play(), &mut || coded.play()]);
        println!("| `{lesson}`, {mistake} | {plain:.0} | {painted:.0} | {:.1} |", painted / plain);
    }
}
