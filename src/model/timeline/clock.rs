use crate::model::lesson::FRAMES_PER_SECOND;

/// After a stall or a hidden window, no more than this much time is made up.
const MAX_CATCH_UP_SECONDS: f64 = 0.1;

pub const SPEEDS: [f64; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

/// Turns the display's uneven time into whole frames.
#[derive(Clone, Debug)]
pub struct Clock {
    pub speed: f64,
    /// The part of a frame that is owed.
    carried: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: 1.0, carried: 0.0 }
    }
}

impl Clock {
    pub fn frames_due(&mut self, seconds: f64) -> u32 {
        self.carried +=
            seconds.clamp(0.0, MAX_CATCH_UP_SECONDS) * self.speed * f64::from(FRAMES_PER_SECOND);
        // A 60 Hz display must get one frame each time, not 0 and 2 by turns of rounding.
        let due = (self.carried + 1e-4).floor();
        self.carried -= due;
        due as u32
    }

    /// Goes `notches` along [`SPEEDS`].
    pub fn shift_speed(&mut self, notches: isize) {
        let now = SPEEDS.partition_point(|speed| *speed < self.speed);
        self.speed = SPEEDS[now.saturating_add_signed(notches).min(SPEEDS.len() - 1)];
    }
}
