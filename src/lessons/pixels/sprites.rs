//! The pictures, as functions from a point to an alpha. The point `at` is measured from the centre
//! of a square whose sides are `side` long.

use super::*;

/// Returns the alpha at a pixel of the stage, for a picture that fills `square`.
pub fn alpha(square: Rect, pixel: Vec2, picture: impl Fn(Vec2, f64) -> f64) -> f64 {
    let centre = pixel + Vec2::splat(0.5);
    if square.contains(centre) { picture(centre - square.centre(), square.width()) } else { 0.0 }
}

/// Returns the alpha at a distance from the centre: a steep soft edge, and beyond it a faint glow.
fn fading(distance: f64, side: f64) -> f64 {
    let out = distance * 16.0 / side;
    (128.0 * (7.0 - out)).max(20.0 * (8.5 - out)).clamp(0.0, 255.0).floor()
}

pub fn ball(at: Vec2, side: f64) -> f64 {
    fading(at.dot(at).sqrt(), side)
}

pub fn gem(at: Vec2, side: f64) -> f64 {
    fading(0.75 * (at.x.abs() + at.y.abs()), side)
}

/// Returns the alpha of the nearest pixel of a bitmap that is centred in the square, with its
/// proportions kept.
pub fn sampled(bitmap: &Bitmap, at: Vec2, side: f64) -> f64 {
    let size = bitmap.fitted(side);
    let index = |at: f64, length: f64, count: usize| {
        let part = at / length + 0.5;
        (0.0..1.0).contains(&part).then(|| ((part * count as f64) as usize).min(count - 1))
    };
    let pixel = index(at.x, size.x, bitmap.width).zip(index(at.y, size.y, bitmap.height));
    pixel.map_or(0.0, |(x, y)| bitmap.alpha(x, y).into())
}
