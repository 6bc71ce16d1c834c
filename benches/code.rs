//! The cost of a student's code, as ratios. `docs/performance.md` has the method.

// The evaluator is not public, so its source is compiled into this program too.
#![allow(dead_code, unused_imports)]

mod common;
#[path = "../src/math/mod.rs"]
mod math;
#[path = "../src/quantity/mod.rs"]
mod quantity;
#[path = "../src/script/mod.rs"]
mod script;
#[path = "../src/text/mod.rs"]
mod text;
#[path = "common/timing.rs"]
mod timing;

use common::{busy_hands, frame, free_play};
use egui::{Context, Event, vec2};
use quantity::Value;
use script::{Code, Kind, Signature};
use std::{hint::black_box, process::Command, time::Instant};
use ugoki::App;

const RULE: &str = include_str!("../lessons/circles/rule.py");
const HIT: Signature =
    Signature { name: "hit", inputs: &[("", Kind::Number); 6], results: &[("hit", Kind::Flag)] };
const ROUNDS: usize = 7;
const PASSES: usize = 200;

/// Prints the hits, and the nanoseconds of one call with the loop's own taken off.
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
    let mut dice = math::Dice(1);
    let rows: Vec<_> = (0..1_000)
        .map(|_| {
            [600.0, 400.0, 200.0, 600.0, 400.0, 200.0].map(|most| dice.between(0.0, most, 0.25))
        })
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
    println!(
        "a circles call: Ugoki {ours:.0} ns, CPython {theirs:.0} ns, {:.2}× faster (goal ≥ 2)",
        theirs / ours
    );
}

/// The main point follows the pointer, which never rests.
fn student(lesson: &'static str, more: &[&str]) -> impl FnMut() + use<> {
    let (ctx, mut number) = (Context::default(), 0);
    let mut app =
        App::from_args(&ctx, &[&free_play(lesson), more].concat()).expect("the lesson opens");
    // With code open, the canvas is further right.
    let shift = vec2(if more.is_empty() { 0.0 } else { 400.0 }, 0.0);
    move || {
        let shifted = |event| {
            if let Event::PointerMoved(at) = event {
                Event::PointerMoved(at + shift)
            } else {
                event
            }
        };
        frame(&ctx, busy_hands(lesson, number).into_iter().map(shifted).collect(), |ui| {
            app.show(ui)
        });
        number += 1;
    }
}

fn main() {
    one_call();
    println!("mistake             without µs  painted µs  ratio (goal ≤ 4)");
    for (lesson, mistake) in
        [("circles", "corner"), ("circles", "diameter"), ("boxes", "one-axis"), ("boxes", "or")]
    {
        let file = format!("{}/lessons/{lesson}/mistakes/{mistake}.py", env!("CARGO_MANIFEST_DIR"));
        let [plain, painted] = timing::median_micros([
            &mut student(lesson, &[]),
            &mut student(lesson, &["--rule", &file]),
        ]);
        println!(
            "{:<19} {plain:10.0} {painted:11.0} {:6.2}",
            format!("{lesson}/{mistake}"),
            painted / plain
        );
    }
}
