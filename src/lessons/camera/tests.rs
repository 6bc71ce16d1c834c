//! Checks the dead zone, and smoothing at several frame rates.

use crate::lessons::testing::{frames, number};

fn after(set: &str, last: u32, key: &str) -> f64 {
    number(&frames("camera", set, "", last)[last as usize], key)
}

#[test]
fn the_recorded_run_ends_where_it_began() {
    assert_eq!([after("", 70, "player"), after("", 300, "player")], [520.0, 240.0]);
}

#[test]
fn a_dead_zone_ignores_the_fidget() {
    let run = frames("camera", "zone=40 smooth=1 ahead=0", "", 180);
    assert!(run[70..].iter().all(|frame| number(frame, "camera") == 480.0));
}

#[test]
fn the_gap_shrinks_alike_at_every_rate_only_when_timed() {
    for fps in [5, 10, 15, 25, 30, 60, 120, 144, 360] {
        for (timed, moves) in [("on", 60), ("off", fps)] {
            let set =
                format!("run=keys player=400 zone=0 ahead=0 smooth=0.05 fps={fps} timed={timed}");
            let left = (0..moves).fold(160.0, |gap, _| gap * 0.95);
            assert!((after(&set, 60, "gap") - left).abs() < 1e-9, "{set}");
        }
    }
}

#[test]
fn a_steady_run_leaves_the_lag_of_a_geometric_series() {
    // 4 × (0.5 + 0.25 + …) = 4
    let camera = after("zone=10 ahead=50 smooth=0.5", 70, "camera");
    assert!((camera - (520.0 + 50.0 - 10.0 - 4.0)).abs() < 1e-9);
}
