//! Checks that the angle and the distance lead to the target.

use super::rule::direction;
use crate::{
    base::math::{Vec2, vec2},
    lessons::testing::{frames, number, seeded},
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn walking_the_distance_in_that_direction_reaches_the_target(
        [x, y, target_x, target_y] in prop::array::uniform4(-1e5..1e5_f64),
    ) {
        let set = format!("x={x} y={y} target_x={target_x} target_y={target_y}");
        let frame = &frames("direction", &set, "", 0)[0];
        let (distance, degrees) = (number(frame, "distance"), number(frame, "degrees"));
        prop_assert!(-180.0 < degrees && degrees <= 180.0);
        prop_assert!((x + distance * degrees.to_radians().cos() - target_x).abs() < 1e-6);
        prop_assert!((y + distance * degrees.to_radians().sin() - target_y).abs() < 1e-6);
    }

    #[test]
    fn looking_back_is_half_a_turn(dx in -500.0..500.0_f64, dy in 1.0..500.0_f64) {
        let there = direction(Vec2::ZERO, vec2(dx, dy));
        let back = direction(vec2(dx, dy), Vec2::ZERO);
        prop_assert!((there - back - std::f64::consts::PI).abs() < 1e-12);
    }
}
