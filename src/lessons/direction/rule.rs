//! The angle from one point to another.

use crate::base::math::Vec2;

/// Returns the angle from +x, in radians, that makes a character at `from` face `target`.
pub fn direction(from: Vec2, target: Vec2) -> f64 {
    let dx = target.x - from.x;
    let dy = target.y - from.y;
    // atan2 takes y first.
    libm::atan2(dy, dx)
}
