//! The ways to resolve a move that runs into a wall.

use super::{Method, TILE};
use crate::base::math::{Rect, Vec2, vec2};

/// Returns the area that the player's top-left corner is in when the player overlaps `solid`.
/// Testing the corner against this, rather than adding the size back, keeps "flush" exact under
/// rounding.
pub fn zone(solid: Rect, size: f64) -> Rect {
    Rect::spanning(solid.min - Vec2::splat(size), solid.max)
}

pub fn is_in(at: Vec2, zone: Rect) -> bool {
    zone.min.x < at.x && at.x < zone.max.x && zone.min.y < at.y && at.y < zone.max.y
}

/// Returns the nearer edge of the zone along each axis.
pub fn exits(at: Vec2, zone: Rect) -> Vec2 {
    let nearer = |at: f64, low: f64, high: f64| if at - low < high - at { low } else { high };
    vec2(nearer(at.x, zone.min.x, zone.max.x), nearer(at.y, zone.min.y, zone.max.y))
}

pub(super) fn slide(method: Method, at: Vec2, velocity: Vec2, size: f64, solid: Rect) -> Vec2 {
    let zone = zone(solid, size);
    let across = |at: Vec2| match vec2(at.x + velocity.x, at.y) {
        to if is_in(to, zone) => vec2(if velocity.x > 0.0 { zone.min.x } else { zone.max.x }, at.y),
        to => to,
    };
    let down = |at: Vec2| match vec2(at.x, at.y + velocity.y) {
        to if is_in(to, zone) => vec2(at.x, if velocity.y > 0.0 { zone.min.y } else { zone.max.y }),
        to => to,
    };
    let wanted = at + velocity;
    match method {
        Method::XFirst => down(across(at)),
        Method::YFirst => across(down(at)),
        _ if !is_in(wanted, zone) => wanted,
        Method::Stop => at,
        Method::Shallowest => {
            let out = exits(wanted, zone);
            if (out.x - wanted.x).abs() < (out.y - wanted.y).abs() {
                vec2(out.x, wanted.y)
            } else {
                vec2(wanted.x, out.y)
            }
        }
    }
}

/// Returns the wall's tiles that `body` overlaps, row by row from the top left.
pub fn tiles_under(body: Rect, wall: Rect) -> Vec<Rect> {
    if !body.overlaps(wall) {
        return Vec::new();
    }
    let shared = body.within(wall);
    let (from, to) = ((shared.min - wall.min) / TILE, (shared.max - wall.min) / TILE);
    let span = |from: f64, to: f64| (from as u32..to.ceil() as u32).map(f64::from);
    span(from.y, to.y)
        .flat_map(|row| span(from.x, to.x).map(move |column| vec2(column, row)))
        .map(|cell| Rect::at(wall.min + cell * TILE, Vec2::splat(TILE)).within(wall))
        .collect()
}
