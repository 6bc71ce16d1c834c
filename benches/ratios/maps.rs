//! What a larger map costs.

use crate::{
    heading, resident_megabytes,
    student::{InputPattern, Student},
    timing::median_micros,
};
use std::{fs, time::Instant};

const DUNGEON: &str = include_str!("../../lessons/scroll/dungeon.map");
const SIZES: [(usize, usize); 3] = [(40, 26), (400, 260), (2_000, 2_000)];

/// A scene file whose map repeats the dungeon, so that the screen shows as much at any size. Every
/// layer is on.
fn scene(lesson: &str, (columns, rows): (usize, usize)) -> String {
    let row = |row: &str| {
        format!("| {}\n", row.replace(' ', ".").chars().cycle().take(columns).collect::<String>())
    };
    let map: String = DUNGEON.lines().cycle().take(rows).map(row).collect();
    format!(
        "ugoki-scene: 1\nlesson: {lesson}\nstep: 8\nset: player_x=736 player_y=480\nshow: all\nmap:\n{map}end\n"
    )
}

/// Opens a map of this size, and also returns the seconds that opening took.
fn student(lesson: &str, size: (usize, usize)) -> (Student, f64) {
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    fs::write(&file, scene(lesson, size)).expect("it can be written to");
    let start = Instant::now();
    let student = Student::opening(&[&file.path().to_string_lossy()], InputPattern::Running);
    (student, start.elapsed().as_secs_f64())
}

pub fn measure() {
    // Each student is kept alive, so that the next cannot reuse its memory.
    let [(small, _), (largest, _)] = [SIZES[0], SIZES[2]].map(|size| {
        let (before, (mut student, _)) = (resident_megabytes(), student("game", size));
        student.play_for(10);
        (resident_megabytes() - before, student)
    });

    heading(&["", "40 × 26, µs", "400 × 260 ÷ that (goal: 1.2)", "2,000 × 2,000 ÷ that"]);
    for lesson in ["scroll", "game"] {
        let [mut small, mut large, mut largest] = SIZES.map(|size| student(lesson, size).0);
        let [small, large, largest] =
            median_micros([&mut || small.play(), &mut || large.play(), &mut || largest.play()]);
        println!("| `{lesson}` | {small:.0} | {:.2} | {:.2} |", large / small, largest / small);
    }
    let [quarter, whole] = [1_000, 2_000]
        .map(|side| (0..5).map(|_| student("game", (side, side)).1).fold(f64::MAX, f64::min));
    println!(
        "\nTen minutes of the game add {small:.0} MB on the small map and {largest:.0} MB on the largest. \
         Opening that one takes {:.0} ms, which is {:.1} times as long as a quarter of its tiles.",
        whole * 1e3,
        whole / quarter
    );
}
