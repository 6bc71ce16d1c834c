//! The keys of a run through the first level, which the home screen plays.

use crate::model::lesson::Input;
use std::ops::RangeInclusive;

const RIGHT: [RangeInclusive<u32>; 9] = [
    1..=114,
    121..=156,
    163..=198,
    205..=222,
    229..=450,
    463..=528,
    535..=552,
    565..=570,
    583..=606,
];
const LEFT: RangeInclusive<u32> = 115..=120;
const JUMPS: [u32; 14] = [1, 37, 67, 157, 193, 223, 307, 343, 385, 397, 409, 457, 529, 559];

pub fn input(frame: u32) -> Input {
    Input {
        left: LEFT.contains(&frame),
        right: RIGHT.iter().any(|held| held.contains(&frame)),
        jump: JUMPS.contains(&frame),
    }
}
