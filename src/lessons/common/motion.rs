//! Helpers for how lessons move: the wave that animates thumbnails, and the test for being at rest.

use crate::model::{
    lesson::{Input, Lesson},
    param::Params,
};

/// Returns a sine wave between −1 and 1 that repeats every `period` frames.
pub fn oscillation(frame: u32, period: f64) -> f64 {
    libm::sin(f64::from(frame) / period * std::f64::consts::TAU)
}

/// Whether a frame with no input leaves the state as it is.
pub fn is_unchanged_by_step<L: Lesson + PartialEq>(state: &L, params: &Params) -> bool {
    let mut next = state.clone();
    next.step(params, Input::default());
    next == *state
}
