//! Falling under gravity, and forgiving a late or early press. Heights and speeds are upward, and
//! time is in frames of 1/60 s.

/// How one tick is integrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Changes the speed, then moves at the new speed.
    Euler,
    /// Moves at the average of the old speed and the new.
    Exact,
}

/// Returns the height and the speed one tick later.
pub fn fall(height: f64, speed: f64, gravity: f64, dt: f64, method: Method) -> (f64, f64) {
    let new_speed = speed - gravity * dt;
    let mean_speed = match method {
        Method::Euler => new_speed,
        Method::Exact => (speed + new_speed) / 2.0,
    };
    (height + mean_speed * dt, new_speed)
}

/// The starting speed and the gravity, which together fix a jump's parabola.
#[derive(Clone, Copy)]
pub struct Launch {
    pub speed: f64,
    pub gravity: f64,
}

impl Launch {
    /// Returns the jump whose parabola peaks at `height` after `time`.
    pub fn designed(height: f64, time: f64) -> Self {
        let speed = 2.0 * height / time;
        Self { speed, gravity: speed / time }
    }

    /// Returns the time from the launch to the top.
    pub fn rise(self) -> f64 {
        self.speed / self.gravity
    }

    pub fn height(self, time: f64) -> f64 {
        (self.speed - self.gravity * time / 2.0) * time
    }

    /// Returns the parabola that the ticks lie on. Euler's is that of a slightly slower launch.
    pub fn ticked(self, dt: f64, method: Method) -> Self {
        match method {
            Method::Euler => {
                Self { speed: (self.speed - self.gravity * dt / 2.0).max(0.0), ..self }
            }
            Method::Exact => self,
        }
    }

    /// Returns the height of the exact parabola's top or, for Euler, of the tick nearest to its own
    /// top.
    pub fn apex(self, dt: f64, method: Method) -> f64 {
        let ticked = self.ticked(dt, method);
        match method {
            Method::Euler => ticked.height((ticked.rise() / dt).round() * dt),
            Method::Exact => self.height(self.rise()),
        }
    }
}

/// Forgives a press that is a little late (coyote time) or a little early (the input buffer).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grace {
    since_ground: Option<u32>,
    since_press: Option<u32>,
}

impl Grace {
    pub const NONE: Self = Self { since_ground: None, since_press: None };

    /// Whether a jump starts in this frame. Call it once a frame; a jump uses up both graces.
    pub fn jumps(&mut self, is_grounded: bool, pressed: bool, coyote: u32, buffer: u32) -> bool {
        let count = |since: Option<u32>, now: bool| {
            if now { Some(0) } else { since.map(|frames| frames.saturating_add(1)) }
        };
        self.since_ground = count(self.since_ground, is_grounded);
        self.since_press = count(self.since_press, pressed);
        let jumps = self.since_ground.is_some_and(|frames| frames <= coyote)
            && self.since_press.is_some_and(|frames| frames <= buffer);
        if jumps {
            *self = Self::NONE;
        }
        jumps
    }
}
