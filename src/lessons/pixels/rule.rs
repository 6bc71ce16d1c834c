//! The test for a hit at one pixel, and the boxes that say which pixels to test.

use crate::base::math::{Rect, Vec2, vec2};

pub fn touch([alpha1, alpha2]: [f64; 2], threshold: f64) -> bool {
    alpha1 >= threshold && alpha2 >= threshold
}

/// Returns the area that two boxes share. Boxes that only touch share no pixel, and give `None`.
pub fn overlap([a, b]: [Rect; 2]) -> Option<Rect> {
    let min = vec2(a.min.x.max(b.min.x), a.min.y.max(b.min.y));
    let max = vec2(a.max.x.min(b.max.x), a.max.y.min(b.max.y));
    (min.x < max.x && min.y < max.y).then(|| Rect::spanning(min, max))
}

/// Moves every side of a square in by `inset`, but no further than its centre.
pub fn shrunk(square: Rect, inset: f64) -> Rect {
    square.expanded(-inset.min(square.width() / 2.0))
}

/// Lists the top-left corner of each pixel, row by row.
pub fn pixels(area: Rect) -> impl Iterator<Item = Vec2> {
    let row =
        move |y: u32| (0..area.width() as u32).map(move |x| area.min + vec2(x.into(), y.into()));
    (0..area.height() as u32).flat_map(row)
}
