//! Changes to a picture's colours that keep its size.

use super::{
    bitmap::Bitmap,
    pixel::{Mode, OPAQUE, Pixel, alpha, each_channel, with_alpha},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    /// Drops alpha.
    Opaque,
    /// Gives alpha to a picture that is drawn with this mode: its key becomes transparent.
    KeyToAlpha(Mode),
    /// Replaces each first colour with the second. The pairs are in order.
    Recolor(Vec<(Pixel, Pixel)>),
    Premultiply,
    Grayscale,
    Invert,
    /// Gives one colour to all that is visible.
    Overlay {
        color: Pixel,
        keeps_alpha: bool,
    },
    /// The hue is in turns, and the others are from −1 to 1.
    Hsl([f32; 3]),
    Blur {
        radius: i32,
        is_gaussian: bool,
        repeats_edges: bool,
        has_alpha: bool,
    },
    Laplacian {
        has_alpha: bool,
    },
}

impl Filter {
    /// The cost of each pixel, in units of one copied pixel.
    pub fn work(&self) -> u64 {
        match *self {
            Self::Blur { radius, is_gaussian: true, .. } => 32 + 32 * radius as u64,
            Self::Blur { .. } | Self::Hsl(_) | Self::Laplacian { .. } | Self::Recolor(_) => 48,
            _ => 4,
        }
    }

    pub fn apply(&self, source: &Bitmap) -> Bitmap {
        match *self {
            Self::Opaque => source.map(|pixel| pixel | OPAQUE),
            Self::KeyToAlpha(mode) => source.map(|pixel| {
                if mode.is_key(pixel) {
                    pixel & !OPAQUE
                } else if mode.source_has_alpha {
                    pixel
                } else {
                    pixel | OPAQUE
                }
            }),
            Self::Recolor(ref pairs) => source.map(|pixel| {
                pairs.binary_search_by_key(&pixel, |pair| pair.0).map_or(pixel, |at| pairs[at].1)
            }),
            Self::Premultiply => source.map(|pixel| {
                let share = alpha(pixel);
                with_alpha(each_channel(pixel, 0, |channel, _| ((channel + 1) * share) >> 8), share)
            }),
            Self::Grayscale => source.map(|pixel| {
                let part = |shift: u32, weight: u32| ((pixel >> shift & 255) * weight + 255) >> 8;
                ((part(0, 76) + part(8, 150) + part(16, 29)) * 0x01_0101) | pixel & OPAQUE
            }),
            Self::Invert => source.map(|pixel| pixel ^ !OPAQUE),
            Self::Overlay { color, keeps_alpha } => source.map(|pixel| match alpha(pixel) {
                0 => 0,
                share if keeps_alpha => with_alpha(color, share),
                _ => color,
            }),
            Self::Hsl(change) => source.map(|pixel| shift_hsl(pixel, change)),
            Self::Blur { radius, is_gaussian, repeats_edges, has_alpha } => {
                let weights = is_gaussian.then(|| gaussian(radius));
                let mut result = source.clone();
                for axis in [1, 0] {
                    blur(&mut result, axis, radius, weights.as_deref(), repeats_edges);
                }
                if has_alpha { result } else { Self::Opaque.apply(&result) }
            }
            Self::Laplacian { has_alpha } => laplacian(source, if has_alpha { 0 } else { OPAQUE }),
        }
    }
}

fn shift_hsl(pixel: Pixel, [turn, saturate, lighten]: [f32; 3]) -> Pixel {
    let [r, g, b, _] = pixel.to_le_bytes().map(|channel| f32::from(channel) / 255.0);
    let (most, least) = (r.max(g).max(b), r.min(g).min(b));
    let (range, lightness) = (most - least, (most + least) / 2.0);
    let sixths = match most {
        _ if range == 0.0 => 0.0,
        _ if most == r => (g - b) / range,
        _ if most == g => (b - r) / range + 2.0,
        _ => (r - g) / range + 4.0,
    };
    let room = |lightness: f32| lightness.min(1.0 - lightness);
    let saturation = if range == 0.0 { 0.0 } else { range / 2.0 / room(lightness) };
    let saturation = (saturation * (1.0 + saturate)).min(1.0);
    let lightness = lightness + lighten * if lighten < 0.0 { lightness } else { 1.0 - lightness };
    let channel = |offset: f32| {
        let twelfths = (offset + 2.0 * sixths + 12.0 * turn).rem_euclid(12.0);
        let wave = (twelfths - 3.0).min(9.0 - twelfths).clamp(-1.0, 1.0);
        ((lightness - saturation * room(lightness) * wave) * 255.0 + 0.001) as u8
    };
    Pixel::from_le_bytes([channel(0.0), channel(8.0), channel(4.0), alpha(pixel) as u8])
}

/// The weights of the pixels up to two standard deviations away, which add up to 1.
fn gaussian(deviation: i32) -> Vec<f32> {
    let spread = (2.0 * deviation as f32 * deviation as f32).max(1.0);
    let bell =
        (-2 * deviation..=2 * deviation).map(|n| libm::expf(-(n as f32 * n as f32) / spread));
    let sum: f32 = bell.clone().sum();
    bell.map(|weight| weight / sum).collect()
}

/// Blurs along one axis, with `weights` or else evenly.
fn blur(
    bitmap: &mut Bitmap,
    axis: usize,
    radius: i32,
    weights: Option<&[f32]>,
    repeats_edges: bool,
) {
    let size = bitmap.size().map(|side| side as usize);
    let strides = [1, size[0]];
    let reach = weights.map_or(radius as usize, |weights| weights.len() / 2);
    let (pixels, mut line) = (bitmap.pixels_mut(), Vec::new());
    for start in (0..size[1 - axis]).map(|n| n * strides[1 - axis]) {
        let index = |n: usize| start + n * strides[axis];
        let edge = |n| std::iter::repeat_n(if repeats_edges { pixels[index(n)] } else { 0 }, reach);
        let padded = edge(0).chain((0..size[axis]).map(|n| pixels[index(n)]));
        line.clear();
        line.extend(padded.chain(edge(size[axis] - 1)).map(Pixel::to_le_bytes));
        let mut sums =
            [0, 1, 2, 3].map(|c| line[..2 * reach].iter().map(|p| u32::from(p[c])).sum());
        for (n, window) in line.windows(2 * reach + 1).enumerate() {
            pixels[index(n)] = Pixel::from_le_bytes([0, 1, 2, 3].map(|c| {
                if let Some(weights) = weights {
                    let parts = window.iter().zip(weights).map(|(p, w)| f32::from(p[c]) * w);
                    return (parts.sum::<f32>() + 0.5) as u8;
                }
                let sum: u32 = sums[c] + u32::from(window[2 * reach][c]);
                sums[c] = sum - u32::from(window[0][c]);
                (sum / window.len() as u32) as u8
            }));
        }
    }
}

/// Finds edges: eight times each pixel, less its eight neighbours.
fn laplacian(source: &Bitmap, forced: Pixel) -> Bitmap {
    let [width, height] = source.size();
    Bitmap::from_fn(source.size(), |x, y| {
        let mut sums = source.at(x, y).to_le_bytes().map(|channel| 9 * i32::from(channel));
        for (x, y) in (0..9).map(|n| (x + n % 3 - 1, y + n / 3 - 1)) {
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            let pixel = if is_inside { source.at(x, y) } else { !0 };
            for (sum, channel) in sums.iter_mut().zip(pixel.to_le_bytes()) {
                *sum -= i32::from(channel);
            }
        }
        Pixel::from_le_bytes(sums.map(|sum| sum.clamp(0, 255) as u8)) | forced
    })
}
