//! How a surface's pixels are read: its depth, palette, colour key and alpha.
//!
//! Every surface keeps eight bits for each channel. One without alpha holds only opaque pixels,
//! except for the transparent entry of a palette.

use super::pixel::{Arithmetic, Blend, Mode, OPAQUE, Pixel};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub depth: u8,
    pub has_alpha: bool,
    /// It is never empty.
    pub palette: Option<Rc<[Pixel]>>,
    pub key: Option<Pixel>,
    /// The alpha of the whole surface.
    pub alpha: u8,
    /// Whether either kind of alpha counts when it is drawn.
    pub is_blended: bool,
}

/// What pygame's `special_flags` ask for, or `None` for a number that is no flag.
pub fn blend_of(flags: i32) -> Option<Blend> {
    use Arithmetic::{Add, Max, Min, Multiply, Subtract};
    let arithmetic = |index: i32| [Add, Subtract, Multiply, Min, Max][index as usize];
    match flags {
        0 | 18 => Some(Blend::Over),
        1..=5 => Some(Blend::Rgb(arithmetic(flags - 1))),
        6..=9 => Some(Blend::Rgba(arithmetic(flags - 6))),
        16 => Some(Blend::Rgba(Max)),
        17 => Some(Blend::Premultiplied),
        _ => None,
    }
}

/// Swaps red and blue, between a pixel and pygame's 0xAARRGGBB.
fn swapped(pixel: u32) -> u32 {
    pixel.swap_bytes().rotate_right(8)
}

impl Format {
    pub fn new(depth: u8, has_alpha: bool) -> Self {
        // The usual palette has three bits of red, three of green and two of blue.
        let level = |bits: u32, most: u32| (bits * 255 + most / 2) / most;
        let color =
            |n: u32| OPAQUE | level(n >> 5, 7) | level(n >> 2 & 7, 7) << 8 | level(n & 3, 3) << 16;
        let palette = (depth == 8).then(|| (0..256).map(color).collect());
        Self { depth, has_alpha, palette, key: None, alpha: 255, is_blended: has_alpha }
    }

    pub fn is_always_opaque(&self) -> bool {
        !self.has_alpha && self.palette.is_none()
    }

    /// The nearest pixel that the surface can hold.
    #[inline]
    pub fn pixel_of(&self, color: Pixel) -> Pixel {
        match &self.palette {
            Some(palette) => palette[nearest(palette, color)],
            None => self.color_of(color),
        }
    }

    #[inline]
    pub fn color_of(&self, pixel: Pixel) -> Pixel {
        if self.has_alpha { pixel } else { pixel | OPAQUE }
    }

    /// The integer that pygame calls a mapped colour.
    pub fn mapped(&self, pixel: Pixel) -> u32 {
        match &self.palette {
            Some(palette) => {
                let exact = palette.iter().position(|&entry| entry == pixel);
                exact.unwrap_or_else(|| nearest(palette, pixel)) as u32
            }
            None if self.has_alpha => swapped(pixel),
            None => swapped(pixel) & !OPAQUE,
        }
    }

    pub fn unmapped(&self, mapped: u32) -> Pixel {
        match &self.palette {
            Some(palette) => palette.get(mapped as usize % 256).copied().unwrap_or(OPAQUE),
            None => self.color_of(swapped(mapped)),
        }
    }

    /// How a surface of this format is drawn on `target`.
    #[inline]
    pub fn mode(&self, blend: Blend, target: &Self, is_opaque: bool) -> Mode {
        let (source_has_alpha, target_has_alpha) = (self.has_alpha, target.has_alpha);
        let plain = Mode { blend, alpha: 255, key: None, source_has_alpha, target_has_alpha };
        let mode = match blend {
            Blend::Over if self.is_blended => Mode { alpha: self.alpha, key: self.key, ..plain },
            Blend::Over => Mode { blend: Blend::Replace, key: self.key, ..plain },
            _ => plain,
        };
        let keeps_palette =
            self.palette.is_some() && target.palette.is_some() && blend == Blend::Replace;
        let is_copy = is_opaque && mode.key.is_none() && mode.copies_opaque_pixels();
        if is_copy || keeps_palette { Mode::RAW } else { mode }
    }

    /// A mode that knows this format's key.
    pub fn own_mode(&self) -> Mode {
        Mode { key: self.key, source_has_alpha: self.has_alpha, ..Mode::RAW }
    }
}

/// The first of the entries that are nearest to `color`.
fn nearest(palette: &[Pixel], color: Pixel) -> usize {
    let distance = |entry: Pixel| -> u32 {
        let pairs = entry.to_le_bytes().into_iter().zip(color.to_le_bytes()).take(3);
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(|&index| distance(palette[index])).unwrap_or(0)
}
