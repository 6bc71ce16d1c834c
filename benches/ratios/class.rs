//! Marking 400 hand-ins against marking 40, with the whole of `ugoki class`.

use crate::{heading, timing::median};
use std::{fs, path::Path, process::Command, time::Instant};

const ROUNDS: usize = 5;
const ASSIGNMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/assignment-1.toml");

/// Answers to a task and to two questions, one of them code. No two students have the same code.
fn hand_in(number: usize) -> String {
    let reach = ["(r1 + r2) ** 2", "r1 + r2", "r1 ** 2 + r2 ** 2"][number % 3];
    let code = format!(
        "def hit(x1, y1, r1, x2, y2, r2):\n    d{number} = (x2 - x1) ** 2 + (y2 - y1) ** 2\n    return d{number} < {reach}"
    );
    let answers = serde_json::json!([
        { "item": 2, "seed": number, "tries": [["420"], ["300"]] },
        { "item": 3, "tries": [["560"], ["400"]] },
        { "item": 7, "tries": [[code]] },
    ]);
    format!(
        r#"{{"format":"ugoki-hand-in","version":1,"assignment":"sample-1","student":{{"number":"{number}"}},"answers":{answers}}}"#
    )
}

fn millis(folder: &Path, count: usize) -> f64 {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ugoki"));
    let output = command.args(["class", "--assignment", ASSIGNMENT]).arg(folder).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), count + 1);
    start.elapsed().as_secs_f64() * 1e3
}

pub fn measure() {
    let mut classes = [40, 400].map(|count| {
        let folder = tempfile::tempdir().unwrap();
        for number in 0..count {
            fs::write(folder.path().join(number.to_string()), hand_in(number)).unwrap();
        }
        (folder, count, Vec::new())
    });
    for _ in 0..ROUNDS {
        for (folder, count, times) in &mut classes {
            times.push(millis(folder.path(), *count));
        }
    }
    let [few, many] = classes.map(|(.., times)| median(times));
    heading(&["40 hand-ins, ms", "400 hand-ins, ms", "Ratio"]);
    println!("| {few:.0} | {many:.0} | {:.1} |", many / few);
}
