//! The clock that decides how many frames to run.

use crate::model::lesson::FRAMES_PER_SECOND;

/// After a stall or a hidden window, no more than this much time is made up.
const MAX_CATCH_UP_SECONDS: f64 = 0.1;

pub const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

/// Turns the display's uneven time into whole frames.
#[derive(Clone, Debug)]
pub struct Clock {
    pub speed: f64,
    /// The fraction of a frame that has passed but has not been run yet.
    remainder: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 1.0, remainder: 0.0 }
    }
}

impl Clock {
    pub fn frames_due(&mut self, seconds: f64) -> u32 {
        self.remainder +=
            seconds.clamp(0.0, MAX_CATCH_UP_SECONDS) * self.speed * f64::from(FRAMES_PER_SECOND);
        // A 60 Hz display must get one frame each time, not 0 and 2 by turns of rounding.
        let due = (self.remainder + 1e-4).floor();
        self.remainder -= due;
        due as u32
    }

    /// Moves up or down [`SPEEDS`] by `notches` entries.
    pub fn shift_speed(&mut self, notches: isize) {
        let now = SPEEDS.partition_point(|speed| *speed < self.speed);
        self.speed = SPEEDS[now.saturating_add_signed(notches).min(SPEEDS.len() - 1)];
    }
}
