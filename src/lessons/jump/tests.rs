//! Checks that every jump lands.

use super::rule::{Jumper, Phase, Tuning, jump};
use crate::lessons::testing::seeded;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_jump_always_lands_whatever_is_pressed_on_the_way(
        max_height in 0.0..500.0_f64, ceiling in 0.0..700.0_f64,
        up_speed in 0.5..100.0_f64, down_speed in 0.5..100.0_f64, wait in 0..20_u8,
    ) {
        let tuning = Tuning { max_height, up_speed, down_speed, ceiling, wait: wait.into() };
        let highest = ceiling.min(max_height + up_speed);
        let longest = (highest / up_speed + highest / down_speed) as usize + 2 + usize::from(wait);
        let mut left_alone = jump(Jumper::STANDING, true, tuning);
        let mut mashed = left_alone;
        for _ in 0..longest {
            if left_alone.phase == Phase::Ready {
                break;
            }
            prop_assert!((0.0..=highest).contains(&left_alone.height));
            (left_alone, mashed) = (jump(left_alone, false, tuning), jump(mashed, true, tuning));
            prop_assert_eq!(mashed, left_alone);
        }
        prop_assert_eq!((left_alone.phase, left_alone.height), (Phase::Ready, 0.0));
    }
}
