use crate::base::math::Vec2;

/// The turn from +x that makes a character at `from` face `target`, in radians.
pub fn direction(from: Vec2, target: Vec2) -> f64 {
    let dx = target.x - from.x;
    let dy = target.y - from.y;
    // y comes first.
    libm::atan2(dy, dx)
}
