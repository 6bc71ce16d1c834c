//! The test for a hit between a circle and a box, and the push and bounce that follow one.

use crate::base::math::{Rect, Vec2, vec2};

pub fn nearest(centre: Vec2, brick: Rect) -> Vec2 {
    vec2(centre.x.min(brick.max.x).max(brick.min.x), centre.y.min(brick.max.y).max(brick.min.y))
}

pub fn hit(centre: Vec2, radius: f64, brick: Rect) -> bool {
    (centre - nearest(centre, brick)).length() < radius
}

/// Returns the unit direction of the shortest way out of the brick, and how far that is.
pub fn way_out(centre: Vec2, radius: f64, brick: Rect) -> (Vec2, f64) {
    let apart = centre - nearest(centre, brick);
    if let Some(normal) = apart.unit() {
        return (normal, radius - apart.length());
    }
    // A centre in the brick is its own nearest point, so it leaves by the nearest side.
    let (before, after) = (centre - brick.min, brick.max - centre);
    let sides = [(Vec2::DOWN, after.y), (Vec2::LEFT, before.x), (Vec2::RIGHT, after.x)];
    let (normal, inside) = sides
        .into_iter()
        .fold((Vec2::UP, before.y), |best, side| if side.1 < best.1 { side } else { best });
    (normal, radius + inside)
}

/// Reverses the part of the velocity that goes into the surface.
pub fn bounced(velocity: Vec2, normal: Vec2) -> Vec2 {
    velocity - normal * (2.0 * velocity.dot(normal).min(0.0))
}
