//! Checks the length of a step, and the ways of arriving.

use crate::lessons::testing::{flag, frames, number, seeded};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_step_is_as_long_as_the_speed(speed in 0.0..100.0_f64, angle in -720.0..720.0_f64) {
        let run = frames("step", &format!("aim=angle speed={speed} angle={angle}"), "", 5);
        for [before, after] in run.array_windows() {
            let moved = |key| number(after, key) - number(before, key);
            prop_assert!((moved("x").hypot(moved("y")) - speed).abs() < 1e-9);
            prop_assert!((moved("x") - speed * angle.to_radians().cos()).abs() < 1e-9);
        }
    }

    #[test]
    fn snapping_lands_after_the_distance_over_the_speed(
        x in -300.0..300.0_f64, y in -300.0..300.0_f64, speed in 2.0..50.0_f64,
    ) {
        let set = format!("x=0 y=0 target_x={x} target_y={y} speed={speed} arrive=snap");
        let needed = (x.hypot(y) / speed).ceil() as usize;
        let run = frames("step", &set, "", needed as u32 + 1);
        prop_assert_eq!(run.iter().position(|frame| flag(frame, "arrived")), Some(needed));
        prop_assert_eq!((number(&run[needed + 1], "x"), number(&run[needed + 1], "y")), (x, y));
    }

    #[test]
    fn a_zone_one_step_wide_is_never_missed(
        x in -300.0..300.0_f64, y in -300.0..300.0_f64, speed in 5.0..50.0_f64,
    ) {
        let set = format!("x=0 y=0 target_x={x} target_y={y} speed={speed} zone={speed}");
        prop_assert!(flag(frames("step", &set, "", 90).last().unwrap(), "arrived"));
    }
}
