//! Checks the turn, its rate and the cone of sight.

use super::rule::{Wrap, steer};
use crate::lessons::testing::{flag, frames, number, seeded};
use proptest::prelude::*;

#[test]
fn from_170_to_minus_170_is_20_and_not_minus_340() {
    let (sin, cos) = (-170_f64).to_radians().sin_cos();
    let scene = format!("x=0 y=0 heading=170 target_x={} target_y={}", 100.0 * cos, 100.0 * sin);
    for (wrap, expected) in [("on", 20.0), ("off", -340.0)] {
        let start = &frames("turning", &format!("{scene} wrap={wrap}"), "", 0)[0];
        assert!((number(start, "turn") - expected).abs() < 1e-9);
    }
}

#[test]
fn it_turns_by_the_rate_and_stops_on_the_bearing() {
    let run = frames("turning", "x=0 y=0 target_x=0 target_y=9 heading=0 rate=40", "", 4);
    assert!(run.iter().map(|frame| number(frame, "heading")).eq([0.0, 40.0, 80.0, 90.0, 90.0]));
}

#[test]
fn a_target_outside_the_cone_is_ignored() {
    let run = frames("turning", "x=0 y=0 target_x=0 target_y=9 heading=0 cone=89", "", 5);
    assert!(!flag(&run[5], "sees") && number(&run[5], "heading") == 0.0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_turn_is_the_angle_from_the_cross_and_dot_products(heading in -180.0..180.0_f64, bearing in -180.0..180.0_f64) {
        let [(hy, hx), (by, bx)] = [heading, bearing].map(|angle| angle.to_radians().sin_cos());
        let expected = (hx * by - hy * bx).atan2(hx * bx + hy * by).to_degrees();
        prop_assert!((steer(heading, bearing, 1.0, Wrap::On).0 - expected).abs() < 1e-9);
    }
}
