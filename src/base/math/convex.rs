//! Convex polygons, with corners in the order that turns from +x towards +y.

use super::Vec2;
use std::f64::consts::TAU;

/// The two ends of each side.
pub fn sides(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// How far `point` is on the inner side of the side `a`–`b`, times that side's length.
fn depth(point: Vec2, a: Vec2, b: Vec2) -> f64 {
    (b - a).perpendicular().dot(point - a)
}

pub fn ellipse(centre: Vec2, radii: Vec2, corners: u32) -> Vec<Vec2> {
    let turn = TAU / f64::from(corners);
    (0..corners).map(|i| centre + Vec2::polar(1.0, turn * f64::from(i)).scaled(radii)).collect()
}

/// The part of `subject` inside `window`; empty if they are apart.
pub fn intersection(subject: &[Vec2], window: &[Vec2]) -> Vec<Vec2> {
    sides(window).fold(subject.to_vec(), |polygon, (a, b)| {
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (from, to) in sides(&polygon) {
            let (start, end) = (depth(from, a, b), depth(to, a, b));
            if start > 0.0 {
                kept.push(from);
            }
            if (start > 0.0) != (end > 0.0) {
                kept.push(from.lerp(to, start / (start - end)));
            }
        }
        kept
    })
}

/// The part of a segment inside `window`.
pub fn clip_segment(from: Vec2, to: Vec2, window: &[Vec2]) -> Option<[Vec2; 2]> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (a, b) in sides(window) {
        let (start, end) = (depth(from, a, b), depth(to, a, b));
        match (start < 0.0, end < 0.0) {
            (true, true) => return None,
            (true, false) => enter = enter.max(start / (start - end)),
            (false, true) => leave = leave.min(start / (start - end)),
            (false, false) => {}
        }
    }
    (enter <= leave).then(|| [from.lerp(to, enter), from.lerp(to, leave)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::{Rect, vec2};

    #[test]
    fn two_squares_share_the_rectangle_between_them() {
        let square = Rect::new(0.0, 0.0, 10.0, 10.0).corners();
        let shared = intersection(&square, &Rect::new(6.0, 7.0, 10.0, 10.0).corners());
        let area: f64 = sides(&shared).map(|(a, b)| a.perpendicular().dot(b) / 2.0).sum();
        assert!((area - 4.0 * 3.0).abs() < 1e-9);
        assert!(intersection(&square, &Rect::new(11.0, 0.0, 5.0, 5.0).corners()).is_empty());
    }

    #[test]
    fn a_segment_is_cut_at_the_window() {
        let window = Rect::new(0.0, 0.0, 10.0, 10.0).corners();
        let inside = clip_segment(vec2(-10.0, 5.0), vec2(30.0, 5.0), &window);
        assert_eq!(inside, Some([vec2(0.0, 5.0), vec2(10.0, 5.0)]));
        assert_eq!(clip_segment(vec2(-5.0, 1.0), vec2(1.0, -5.0), &window), None);
    }
}
