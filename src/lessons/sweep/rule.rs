//! The swept test, which finds when in a frame a moving box first hits a wall. Time runs from 0 to
//! 1.

use crate::base::math::{Rect, Vec2, vec2};

/// Grows the wall by the mover's size. The boxes overlap when the mover's top-left corner is inside
/// the result.
pub fn grown(wall: Rect, size: Vec2) -> Rect {
    Rect::spanning(wall.min - size, wall.max)
}

pub fn inside(at: Vec2, grown: Rect) -> bool {
    grown.min.x < at.x && at.x < grown.max.x && grown.min.y < at.y && at.y < grown.max.y
}

pub fn piece_ends(at: Vec2, velocity: Vec2, pieces: u32) -> impl Iterator<Item = Vec2> {
    // Dividing last keeps whole numbers exact, so that touching stays touching.
    (1..=pieces).map(move |piece| at + velocity * f64::from(piece) / f64::from(pieces))
}

/// Returns the times at which a point enters and leaves the range from `low` to `high`. A point at
/// rest is inside for all of the frame or none of it.
fn span(at: f64, speed: f64, low: f64, high: f64) -> (f64, f64) {
    if speed == 0.0 {
        return if low < at && at < high { (0.0, 1.0) } else { (1.0, 0.0) };
    }
    let (a, b) = ((low - at) / speed, (high - at) / speed);
    (a.min(b), a.max(b))
}

pub fn spans(at: Vec2, velocity: Vec2, grown: Rect) -> [(f64, f64); 2] {
    [
        span(at.x, velocity.x, grown.min.x, grown.max.x),
        span(at.y, velocity.y, grown.min.y, grown.max.y),
    ]
}

/// Returns the part of the frame that is in both spans.
pub fn shared([across, down]: [(f64, f64); 2]) -> Option<(f64, f64)> {
    // Adding 0 turns −0 into 0.
    let (enter, leave) = (across.0.max(down.0).max(0.0) + 0.0, across.1.min(down.1).min(1.0));
    (enter < leave).then_some((enter, leave))
}

/// Returns whether the move hits, and the time of the hit, which is 1 for a miss.
pub fn sweep(at: Vec2, velocity: Vec2, grown: Rect) -> (bool, f64) {
    shared(spans(at, velocity, grown)).map_or((false, 1.0), |(enter, _)| (true, enter))
}

/// Returns the position at time `t`. One that reaches an edge is put exactly on it, because
/// rounding could leave the mover stuck inside.
pub fn advanced(at: Vec2, velocity: Vec2, t: f64, grown: Rect) -> Vec2 {
    let to = at + velocity * t.clamp(0.0, 1.0);
    let flush = |to: f64, edges: [f64; 2]| {
        edges.into_iter().find(|edge| t < 1.0 && (edge - to).abs() < 1e-9).unwrap_or(to)
    };
    vec2(flush(to.x, [grown.min.x, grown.max.x]), flush(to.y, [grown.min.y, grown.max.y]))
}
