//! Checks the height of each kind of jump, and the forgiven presses.

use super::rule::Grace;
use crate::lessons::testing::{frames, number};

fn highest(set: &str, at: &str) -> f64 {
    frames("gravity", set, at, 100).iter().map(|frame| number(frame, "height")).fold(0.0, f64::max)
}

fn assert_apex(set: &str, expected: f64) {
    let predicted = number(&frames("gravity", set, "", 0)[0], "apex");
    assert!((predicted - expected).abs() < 1e-9, "{set}: {predicted}");
    assert!((highest(set, "1:jump") - expected).abs() < 1e-9, "{set}");
}

#[test]
fn euler_falls_short_by_more_at_a_lower_frame_rate() {
    for (fps, apex) in [(30, 84.0), (60, 87.0), (144, 88.75)] {
        assert_apex(&format!("jump_speed=6 gravity=0.2 method=euler fps={fps}"), apex);
    }
}

#[test]
fn the_exact_method_reaches_90_at_each_frame_rate() {
    for fps in [30, 60, 144] {
        assert_apex(&format!("jump_speed=6 gravity=0.2 method=exact fps={fps}"), 90.0);
    }
}

#[test]
fn a_designed_jump_is_at_its_height_at_its_time() {
    let set = "design=height jump_height=70 rise_time=21 method=exact";
    assert_apex(set, 70.0);
    assert!((number(&frames("gravity", set, "1:jump", 21)[21], "height") - 70.0).abs() < 1e-9);
}

#[test]
fn letting_go_halves_the_speed() {
    // The runner is 50 up after 10 frames, and then rises 2² / (2 × 0.2) more.
    assert!((highest("method=exact hold=10", "1:jump") - 60.0).abs() < 1e-9);
}

#[test]
fn a_double_jump_from_the_top_doubles_the_height_and_a_third_is_refused() {
    assert!((highest("method=exact air_jumps=1", "1:jump 31:jump 61:jump") - 180.0).abs() < 1e-9);
}

#[test]
fn a_late_press_clears_the_gap_only_with_coyote_time() {
    assert!(highest("x=120 gap=100 coyote=4", "25:jump") > 80.0);
    assert_eq!(highest("x=120 gap=100 coyote=3", "25:jump"), 0.0);
}

#[test]
fn each_grace_lasts_its_frames_and_a_jump_uses_up_both() {
    for wait in 1..10 {
        for is_late in [true, false] {
            let mut grace = Grace::NONE;
            assert!(!grace.jumps(is_late, !is_late, 3, 5));
            (1..wait).for_each(|_| assert!(!grace.jumps(false, false, 3, 5)));
            let jumps = grace.jumps(!is_late, is_late, 3, 5);
            assert_eq!(jumps, wait <= if is_late { 3 } else { 5 });
            assert_eq!(grace == Grace::NONE, jumps);
        }
    }
}
