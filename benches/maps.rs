//! What a larger map costs, as ratios. `docs/performance.md` has the method.

#[allow(dead_code, reason = "each benchmark uses a part of it")]
mod common;
#[path = "common/timing.rs"]
mod timing;

use common::{MINUTE, busy_hands, frame};
use egui::Context;
use std::{fs, time::Instant};
use ugoki::App;

const DUNGEON: &str = include_str!("../lessons/scroll/dungeon.map");
const SIZES: [(usize, usize); 3] = [(40, 26), (400, 260), (2_000, 2_000)];

/// The dungeon again and again, so that the screen shows as much in each. Every layer is on.
fn scene(lesson: &str, (columns, rows): (usize, usize)) -> String {
    let row = |row: &str| {
        format!("| {}\n", row.replace(' ', ".").chars().cycle().take(columns).collect::<String>())
    };
    let map: String = DUNGEON.lines().cycle().take(rows).map(row).collect();
    format!(
        "ugoki-scene: 1\nlesson: {lesson}\nstep: 8\nset: player_x=736 player_y=480\nshow: all\nmap:\n{map}end\n"
    )
}

/// With the seconds that it took to open.
fn student(lesson: &'static str, size: (usize, usize)) -> (impl FnMut(), f64) {
    let (ctx, file) =
        (Context::default(), tempfile::NamedTempFile::new().expect("there is a temporary folder"));
    fs::write(&file, scene(lesson, size)).expect("it can be written to");
    let (start, mut number) = (Instant::now(), 0);
    let mut app = App::from_args(&ctx, &["open", &file.path().to_string_lossy(), "--lang", "en"])
        .expect("the scene opens");
    let play = move || {
        frame(&ctx, busy_hands(lesson, number), |ui| app.show(ui));
        number += 1;
    };
    (play, start.elapsed().as_secs_f64())
}

fn resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1_000.0
}

fn main() {
    let mut players = Vec::new();
    let [small, largest] = [SIZES[0], SIZES[2]].map(|size| {
        let (before, (mut play, _)) = (resident_megabytes(), student("game", size));
        (0..10 * MINUTE).for_each(|_| play());
        players.push(play);
        resident_megabytes() - before
    });
    println!(
        "ten minutes of the game: {small:.0} MB on 40 × 26, {largest:.0} MB on 2,000 × 2,000 (goal: under 100 more)"
    );

    println!("lesson  40 × 26 µs  400 × 260 ÷ that (goal ≤ 1.2)  2,000 × 2,000 ÷ that");
    for lesson in ["scroll", "game"] {
        let [(mut small, _), (mut large, _), (mut largest, _)] =
            SIZES.map(|size| student(lesson, size));
        let [small, large, largest] = timing::median_micros([&mut small, &mut large, &mut largest]);
        println!("{lesson:<7} {small:10.0} {:30.2} {:21.2}", large / small, largest / small);
    }
    let [quarter, whole] = [1_000, 2_000]
        .map(|side| (0..5).map(|_| student("game", (side, side)).1).fold(f64::MAX, f64::min));
    println!(
        "opening 2,000 × 2,000: {:.0} ms, {:.1}× a quarter of the tiles (linear is 4)",
        whole * 1e3,
        whole / quarter
    );
}
