//! A jump at constant speeds as a state machine, and moving sideways by tilt.

/// The part of a jump that the character is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Up,
    Down,
    Wait,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Up => "up",
            Self::Down => "down",
            Self::Wait => "wait",
        }
    }
}

/// The settings that shape a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    pub max_height: f64,
    pub up_speed: f64,
    pub down_speed: f64,
    pub ceiling: f64,
    /// The number of frames that the character rests after landing.
    pub wait: f64,
}

/// The state of a jump. Heights are measured up from the ground, so here up is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jumper {
    pub phase: Phase,
    pub height: f64,
    /// The height between the two tests, which is never drawn if the second one then lowers it.
    pub touched: f64,
    pub wait_left: f64,
}

impl Jumper {
    pub const STANDING: Self =
        Self { phase: Phase::Ready, height: 0.0, touched: 0.0, wait_left: 0.0 };

    pub fn is_in_air(self) -> bool {
        matches!(self.phase, Phase::Up | Phase::Down)
    }
}

/// Advances a jump by one frame.
pub fn jump(before: Jumper, pressed: bool, tuning: Tuning) -> Jumper {
    let Jumper { mut phase, mut height, mut wait_left, .. } = before;
    if phase == Phase::Ready && pressed {
        phase = Phase::Up;
    }
    if phase == Phase::Wait {
        wait_left -= 1.0;
        if wait_left <= 0.0 {
            phase = Phase::Ready;
        }
    }

    if phase == Phase::Up {
        height = (height + tuning.up_speed).min(tuning.ceiling);
        if height > tuning.max_height || height >= tuning.ceiling {
            phase = Phase::Down;
        }
    }
    let touched = height;
    // This is not an `else`, because the frame that ends the rise also begins the fall.
    if phase == Phase::Down {
        height = (height - tuning.down_speed).max(0.0);
        if height <= 0.0 {
            wait_left = tuning.wait;
            phase = if wait_left > 0.0 { Phase::Wait } else { Phase::Ready };
        }
    }
    Jumper { phase, height, touched, wait_left }
}

/// A hand never holds a device quite level, so a tilt this small counts as none.
pub const DEAD_ZONE: f64 = 0.05;

/// Returns how far a tilt from −1 to 1 moves the character in one frame.
pub fn sideways(tilt: f64) -> f64 {
    if tilt.abs() > DEAD_ZONE { tilt * 40.0 } else { 0.0 }
}
