//! Helpers for the lessons' tests.

use crate::{
    base::text::Lang,
    model::{lesson::Frame, param::Params, timeline::TimedInput},
};
use proptest::test_runner::{Config, RngSeed};

/// Returns a proptest configuration that tries the same cases in every run.
pub fn seeded() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(60),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Plays a lesson and returns frames 0 to `last`. `set` holds parameters and `at` holds timed
/// inputs, separated by spaces and spelt as on the command line.
pub fn frames(id: &str, set: &str, at: &str, last: u32) -> Vec<Frame> {
    let lesson = &super::ALL[super::find(id).unwrap()];
    let params = Params::defaults(lesson.info.params);
    let edits: Vec<_> =
        set.split_whitespace().map(|word| params.parse_assignment(word).unwrap()).collect();
    let timed_inputs: Vec<_> =
        at.split_whitespace().map(|word| TimedInput::parse(word, lesson.info).unwrap()).collect();
    TimedInput::play(&[], &timed_inputs, lesson.start(&lesson.setup(&[], &edits, None)))
        .take(last as usize + 1)
        .collect()
}

pub fn number(frame: &Frame, key: &str) -> f64 {
    frame.values(Lang::En).number(key).unwrap()
}

pub fn flag(frame: &Frame, key: &str) -> bool {
    frame.values(Lang::En).get(key).unwrap().1 == true.into()
}

/// Converts corners to a polygon of `geo`, the independent library that checks the geometry.
pub fn outline(corners: &[crate::base::math::Vec2]) -> geo::Polygon {
    geo::Polygon::new(corners.iter().map(|corner| (corner.x, corner.y)).collect(), Vec::new())
}
