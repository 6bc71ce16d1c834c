//! Tests of the pixels, and what they share.

mod files;
mod pictures;
mod programs;
mod shapes;

use super::{area::Area, bitmap::Bitmap, pixel::Pixel};
use crate::{base::math::Rng, testing::pick};

fn between(rng: &mut Rng, low: i32, high: i32) -> i32 {
    low + rng.below((high - low + 1) as usize) as i32
}

/// A colour that is often opaque or invisible.
fn any_color(rng: &mut Rng) -> Pixel {
    let [red, green, blue, alpha] = [(); 4].map(|()| rng.below(256) as u8);
    Pixel::from_le_bytes([red, green, blue, pick(rng, &[0, 255, 255, alpha])])
}

/// A bitmap of stretches of one colour, as a sprite has.
fn any_bitmap(rng: &mut Rng, size: [i32; 2]) -> Bitmap {
    let mut color = any_color(rng);
    Bitmap::from_fn(size, |_, _| {
        color = if rng.below(5) == 0 { any_color(rng) } else { color };
        color
    })
}

/// An area that is inside `size` and not empty.
fn any_area(rng: &mut Rng, size: [i32; 2]) -> Area {
    let [x, y] = size.map(|side| between(rng, 0, side - 1));
    Area::new(x, y, between(rng, 1, size[0] - x), between(rng, 1, size[1] - y))
}
