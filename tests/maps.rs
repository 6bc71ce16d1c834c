//! Maps and the game, through the command line.

use crate::program::{error_message, sample, trace, ugoki};
use std::fs;

/// Frame `frames` of `lesson` on a map, and what was said of it.
fn on_map(lesson: &str, map: &str, set: &str, frames: usize) -> (serde_json::Value, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, map).unwrap();
    let mut command = ugoki();
    command
        .args(["trace", lesson, "--format", "json", "--frames", &frames.to_string(), "--map"])
        .arg(file.path());
    let done = command.args(set.split_whitespace()).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    (
        serde_json::from_slice::<serde_json::Value>(&done.stdout).unwrap()[frames].clone(),
        String::from_utf8(done.stderr).unwrap(),
    )
}

#[test]
fn the_start_is_the_p_or_else_free_ground_and_a_move_is_told() {
    let position = |row: &serde_json::Value| {
        (row["player_x"].as_f64().unwrap(), row["player_y"].as_f64().unwrap())
    };
    let room = "BBBBB\nB..PB\nBBBBB";
    let (row, said) = on_map("scroll", room, "", 0);
    assert_eq!((position(&row), said.as_str()), ((96.0, 32.0), ""));
    let (row, said) = on_map("scroll", room, "--set player_x=0 --set player_y=0", 0);
    assert!(position(&row) == (32.0, 32.0) && said.contains("starts at (32, 32)"), "{said}");
    // The game's player is 24 by 28, and stands in the middle of its cell.
    assert_eq!(position(&on_map("game", room, "", 0).0), (100.0, 36.0));
    assert_eq!(position(&on_map("game", "BB\nBB", "", 30).0), (0.0, -28.0));
}

#[test]
fn what_is_left_out_of_a_map_is_told_beside_the_table() {
    let (row, said) = on_map("scroll", "Stage 1\n\n  BBBB\n  BP?B\n  BBBB\n", "--lang en", 0);
    assert_eq!([&row["columns"], &row["rows"], &row["solid"]], [4, 3, 10]);
    assert!(
        ["“Stage 1”", "indented by 2", "read as empty: ?"].iter().all(|words| said.contains(words)),
        "{said}"
    );
    assert!(
        error_message(&[
            "trace",
            "game",
            "--map",
            &sample("progress-1.json").replace("progress-1.json", "")
        ])
        .contains("folder")
    );
}

#[test]
fn a_player_who_falls_out_of_an_open_map_comes_back() {
    for lesson in ["scroll", "game"] {
        let (row, _) = on_map(lesson, "P.\nB.", "--at 1-14:right", 300);
        assert!(
            row["player_y"].as_f64().unwrap() <= 4.0 && row["player_x"].as_f64().unwrap() <= 4.0,
            "{row}"
        );
    }
}

#[test]
fn a_recorded_run_finishes_each_level_unhurt() {
    for level in ["meadow", "burrow", "islands"] {
        let run = trace(&sample(&format!("runs/{level}.txt")), "", &[]);
        let last = run.0.last().unwrap();
        assert!(
            last["won"] == true && last["hurts"] == 0 && last["coins"].as_u64() > Some(0),
            "{level}: {last}"
        );
    }
}

#[test]
fn the_game_takes_another_lessons_rule_from_a_file() {
    let mistake = format!("{}/lessons/boxes/mistakes/one-axis.py", env!("CARGO_MANIFEST_DIR"));
    // With x alone the floor is a hit, so no step is allowed.
    assert_eq!(
        trace("game", "", &["--at", "1-10:right", "--rule", &mistake]).at(10, "player_x"),
        68.0
    );
    assert_eq!(trace("game", "", &["--at", "1-10:right"]).at(10, "player_x"), 103.0);
}

#[test]
fn a_rule_that_the_game_has_no_use_for_is_told_which_ones_it_takes() {
    let sweep = format!("{}/lessons/sweep/rule.py", env!("CARGO_MANIFEST_DIR"));
    let message = error_message(&["trace", "game", "--rule", &sweep]);
    for heading in ["def meet(", "def direction(", "def hit(x1, y1, r1,", "def scroll("] {
        assert!(message.contains(heading), "{message}");
    }
}
