//! One step in a direction, and the ways to tell that the target is reached.

use crate::base::math::{Vec2, vec2};

/// How the character knows that it has arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The character rests inside a square of this size around the target.
    Zone(f64),
    /// The character lands on the target when that is within one step.
    Snap,
    /// The character has no test, and so never stops.
    Never,
}

impl Arrival {
    pub fn has_arrived(self, position: Vec2, target: Vec2) -> bool {
        let Vec2 { x: dx, y: dy } = target - position;
        match self {
            Self::Zone(zone) => dx.abs() <= zone / 2.0 && dy.abs() <= zone / 2.0,
            Self::Snap => position == target,
            Self::Never => false,
        }
    }
}

/// Returns the character's position after one frame, and the move that took it there.
pub fn step(position: Vec2, target: Vec2, theta: f64, r: f64, arrival: Arrival) -> (Vec2, Vec2) {
    // After forty steps of 3, rounding can leave slightly more than 3 for the last one.
    const ROUNDING: f64 = 1e-9;
    if arrival.has_arrived(position, target) {
        return (position, Vec2::ZERO);
    }
    if arrival == Arrival::Snap && (target - position).length() <= r + ROUNDING {
        return (target, target - position);
    }
    let vx = r * libm::cos(theta);
    let vy = r * libm::sin(theta);
    (vec2(position.x + vx, position.y + vy), vec2(vx, vy))
}
