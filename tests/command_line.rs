//! The command line's names, output and errors.

use crate::program::{error_message, output, trace, ugoki};
use std::{io::Read, process::Stdio};

const ROOM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/room.map");

/// The ids, keys, defaults and columns that are promised. Lines may be added, and never changed.
#[test]
fn the_promised_names_and_defaults_hold() {
    for line in include_str!("samples/promised-names.txt").lines() {
        let (lesson, rest) = line.split_once(' ').unwrap();
        match rest.split_once('=') {
            Some((key, default)) => {
                let listing = output(&["list", lesson]);
                let entry = listing.split(&format!("\n  {key} ")).nth(1).expect(line);
                assert!(
                    entry.lines().nth(1).unwrap().contains(&format!("default {default};")),
                    "{line}"
                );
            }
            None => {
                assert!(output(&["trace", lesson, "--frames", "0"]).starts_with(rest), "{line}");
            }
        }
    }
}

#[test]
fn csv_has_a_header_and_sixty_frames_after_the_start() {
    let csv = output(&["trace", "jump", "--at", "1:jump"]);
    assert!(csv.starts_with("frame,phase,height,x\n0,ready,0,300\n1,up,10,300\n"));
    assert_eq!(csv.lines().count(), 62);
    let root_two = output(&[
        "trace",
        "direction",
        "--set",
        "target_x=101",
        "--set",
        "target_y=101",
        "--frames",
        "0",
    ]);
    assert!(root_two.contains(&format!(",{},", std::f64::consts::SQRT_2)), "{root_two}");
}

#[test]
fn numbers_are_taken_as_people_type_them() {
    for (typed, value) in [("１２．５", 12.5), ("ー3", -3.0), ("−3", -3.0), (" 3 ", 3.0)] {
        assert_eq!(trace("circles", "", &["--set", &format!("x2={typed}")]).at(0, "x2"), value);
    }
}

#[test]
fn bad_input_exits_2_and_says_what_is_allowed() {
    for (args, words) in [
        ("trace step --set speed=nan", "speed cannot be “nan”. It takes a number from 0 to 100."),
        ("trace step --set x=inf", "from -100000 to 100000"),
        ("trace step --set x=1e999", "x cannot be"),
        ("trace circles --set r1=-1", "from 0 to 10000"),
        ("trace scroll --set tile=0", "above 0"),
        ("trace jump --set up_speed=0", "above 0"),
        ("trace step --set sped=3", "Did you mean speed?"),
        ("trace step --set speed", "KEY=VALUE"),
        ("open circles --set compare==<", "one of lt, le, gt, ge, eq"),
        ("trace cirlces", "Did you mean circles?"),
        ("list nope", "direction, step, circles, boxes, jump, scroll"),
        ("trace", "Name a lesson"),
        ("trase jump", "Did you mean trace?"),
        ("trace jump --frame 3", "Did you mean --frames?"),
        ("trace jump --frames", "needs a value"),
        ("trace jump --frames -1", "a whole number from 0 to 1000000"),
        ("trace jump --frames 1000001", "a whole number from 0 to 1000000"),
        ("trace jump --format xml", "one of csv, json"),
        ("trace jump --at 9-3:left", "5-40:right"),
        ("trace jump --at 0:jump", "the first frame that takes a press is 1"),
        ("trace jump --at 1:jmup", "Did you mean jump?"),
        ("trace jump --at 1:tilt=2", "from -1 to 1"),
        ("trace boxes --at 1:jump", "has no actions"),
        ("trace jump --map a.map", "--map works with: scroll"),
        ("trace scroll --map missing.map", "There is no such file."),
        ("open jump --size 10x10", "each from 320 to 8192"),
        ("open jump --step 99", "Its steps are play, state"),
        ("list --lang fr", "one of en, ja"),
    ] {
        let message = error_message(&args.split(' ').collect::<Vec<_>>());
        assert!(message.contains(words), "{args}: {message}");
    }
}

#[test]
fn messages_follow_the_language() {
    assert!(
        error_message(&["trace", "step", "--set", "speed=x", "--lang", "ja"])
            .contains("0 以上 100 以下の数")
    );
    assert!(output(&["trace", "--help", "--lang=ja"]).contains("使い方"));
    if cfg!(target_os = "linux") {
        let listed = ugoki().env("LANG", "ja_JP.UTF-8").arg("list").output().unwrap();
        assert!(String::from_utf8(listed.stdout).unwrap().contains("追いかけてくる敵"));
    }
}

#[test]
fn help_and_version() {
    assert_eq!(output(&["--version"]), format!("ugoki {}\n", env!("CARGO_PKG_VERSION")));
    let help = output(&["--help"]);
    assert!(["open", "list", "trace", "--lang"].iter().all(|word| help.contains(word)), "{help}");
}

#[test]
fn a_map_narrower_than_the_screen_is_centred() {
    let run = trace("scroll", "", &["--map", ROOM]);
    assert_eq!(
        ["columns", "rows", "solid", "tiles_drawn"].map(|key| run.at(0, key)),
        [15.0, 5.0, 39.0, 75.0]
    );
    assert_eq!(run.pair(0, "offset"), (-80.0, -160.0));
    assert_eq!(run.pair(0, "player"), run.pair(60, "player"), "it starts on a floor");
    assert_eq!(trace("scroll", "player_x=5000", &["--map", ROOM]).at(0, "player_x"), 5000.0);
}

#[test]
fn a_player_who_walks_out_of_an_open_map_comes_back() {
    let run = trace(
        "scroll",
        "player_x=416 player_y=96",
        &["--map", ROOM, "--at", "1-30:right", "--frames", "200"],
    );
    assert!(run.at(80, "player_y") > 160.0);
    assert_eq!(run.pair(200, "player"), (416.0, 96.0));
}

#[test]
fn a_map_that_cannot_be_read_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("large.map");
    std::fs::File::create(&file).unwrap().set_len(160_000_000).unwrap();
    assert!(error_message(&["trace", "scroll", "--map", file.to_str().unwrap()]).contains("16 MB"));
    std::fs::write(&file, b"\x06\0\0\0\x01").unwrap();
    assert!(
        error_message(&["trace", "scroll", "--map", file.to_str().unwrap()])
            .contains("binary data")
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = ugoki();
    command
        .args(["trace", "step", "--frames", "1000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_why_and_what_to_try() {
    let output = ugoki().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("No display was found") && message.contains("ugoki trace"),
        "{message}"
    );
    assert!(!message.contains("panicked") && !message.contains(".rs"), "{message}");
}
