//! New pictures made from old ones: the functions of `pygame.transform`, and changes of format.

use super::{
    area::Area,
    bitmap::Bitmap,
    filter::Filter,
    pixel::{OPAQUE, Pixel, each_channel},
};

/// pygame steps through a source in fixed point, with this much to a pixel.
const ONE: i64 = 1 << 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Transform {
    /// The part from this corner on.
    Crop([i32; 2]),
    Flip {
        x: bool,
        y: bool,
    },
    /// From 1 to 3 quarter turns, anticlockwise.
    Turn(u8),
    /// The corners take the colour key, or else the colour of the first pixel.
    Rotate {
        radians: f64,
        key: Option<Pixel>,
        has_alpha: bool,
    },
    /// Rotates and scales with interpolation.
    Rotozoom {
        radians: f64,
        zoom: f64,
        corners: Pixel,
    },
    Scale,
    /// Averages to shrink, and interpolates to grow.
    SmoothScale,
    Interpolate,
    Scale2x,
    Filter(Filter),
}

/// The size of the box around a picture of `size` that is turned by `radians`.
pub fn rotated_size([width, height]: [f64; 2], radians: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(radians);
    [(cos * width).abs() + (sin * height).abs(), (sin * width).abs() + (cos * height).abs()]
}

impl Transform {
    /// The cost of a result of `size`, in units of one copied pixel.
    pub fn work(&self, source: [i32; 2], size: [i32; 2]) -> u64 {
        let [read, written] = [source, size].map(|size| Area::of_size(size).pixel_count());
        match self {
            Self::Crop(_) => written,
            Self::Flip { .. } | Self::Turn(_) | Self::Scale => 2 * written,
            Self::Rotate { .. } | Self::Scale2x => 4 * written,
            Self::Rotozoom { .. } | Self::Interpolate => 16 * written,
            Self::SmoothScale => 16 * (read + written),
            Self::Filter(filter) => filter.work().saturating_mul(written),
        }
    }

    pub fn keeps_opaque(&self) -> bool {
        match self {
            Self::Rotate { .. } | Self::Rotozoom { .. } | Self::Filter(_) => false,
            Self::Crop(_) | Self::Flip { .. } | Self::Turn(_) | Self::Scale | Self::Scale2x => true,
            Self::SmoothScale | Self::Interpolate => true,
        }
    }

    /// Neither `source` nor `size` may be empty.
    pub fn apply(&self, source: &Bitmap, size: [i32; 2]) -> Bitmap {
        let [right, bottom] = source.size().map(|side| side - 1);
        match *self {
            Self::Crop([left, top]) => {
                let mut pixels = Vec::with_capacity(Area::of_size(size).pixel_count() as usize);
                for row in source.rows(Area::of_size(size).moved([left, top])) {
                    pixels.extend_from_slice(row);
                }
                Bitmap::new(size, pixels)
            }
            Self::Flip { x: flips_x, y: flips_y } => Bitmap::from_fn(size, |x, y| {
                source.at(if flips_x { right - x } else { x }, if flips_y { bottom - y } else { y })
            }),
            Self::Turn(quarters) => Bitmap::from_fn(size, |x, y| match quarters {
                1 => source.at(right - y, x),
                2 => source.at(right - x, bottom - y),
                _ => source.at(y, bottom - x),
            }),
            Self::Rotate { radians, key, has_alpha } => {
                let first = source.at(0, 0) & if has_alpha { !OPAQUE } else { !0 };
                rotate(source, size, radians, key.unwrap_or(first))
            }
            Self::Rotozoom { radians, zoom, corners } => {
                rotozoom(source, size, radians, zoom, corners)
            }
            Self::Scale => scale(source, size),
            Self::SmoothScale => {
                // Shrinking comes first, so that the picture between is never the largest.
                let order =
                    if size[0] > source.size()[0] && size[1] < bottom { [1, 0] } else { [0, 1] };
                let between = resample(source, order[0], size[order[0]]);
                resample(&between, order[1], size[order[1]])
            }
            Self::Interpolate => {
                let step = |last: i32, side: i32| ONE * i64::from(last) / i64::from(side);
                let (dx, dy) = (step(right, size[0]), step(bottom, size[1]));
                Bitmap::from_fn(size, |x, y| sample(source, i64::from(x) * dx, i64::from(y) * dy))
            }
            Self::Scale2x => scale2x(source, size),
            Self::Filter(ref filter) => filter.apply(source),
        }
    }
}

fn scale(source: &Bitmap, size: [i32; 2]) -> Bitmap {
    let steps = [0, 1].map(|axis| ONE * i64::from(source.size()[axis]) / i64::from(size[axis]));
    let nearest = |place: i32, step: i64| ((step / 2 + i64::from(place) * step) >> 16) as i32;
    let width = size[0] as usize;
    let mut pixels = Vec::with_capacity(width * size[1] as usize);
    for y in 0..size[1] {
        if y > 0 && nearest(y, steps[1]) == nearest(y - 1, steps[1]) {
            pixels.extend_from_within(pixels.len() - width..);
        } else {
            let row = source.row(0, nearest(y, steps[1]), source.size()[0]);
            pixels.extend((0..size[0]).map(|x| row[nearest(x, steps[0]) as usize]));
        }
    }
    Bitmap::new(size, pixels)
}

/// Makes each pixel from the point of the source that a rotation takes it to. `start` is that
/// point for the first pixel of the middle row.
fn turned(
    size: [i32; 2],
    start: [i64; 2],
    (sin, cos): (i64, i64),
    pixel: impl Fn(i64, i64) -> Pixel,
) -> Bitmap {
    Bitmap::from_fn(size, |x, y| {
        let (x, y) = (i64::from(x), i64::from(y - size[1] / 2));
        pixel(start[0] + cos * x - sin * y, start[1] + sin * x + cos * y)
    })
}

fn rotate(source: &Bitmap, size: [i32; 2], radians: f64, corners: Pixel) -> Bitmap {
    let (sin, cos) = libm::sincos(radians);
    let [width, height] = source.size().map(|side| i64::from(side) * ONE);
    let half = f64::from(size[0] - 1) * (ONE / 2) as f64;
    let start = [width / 2 - (cos * half) as i64, height / 2 - (sin * half) as i64];
    turned(size, start, ((sin * ONE as f64) as i64, (cos * ONE as f64) as i64), |x, y| {
        let is_inside = (x as u64) < width as u64 && (y as u64) < height as u64;
        if is_inside { source.at((x >> 16) as i32, (y >> 16) as i32) } else { corners }
    })
}

fn rotozoom(source: &Bitmap, size: [i32; 2], radians: f64, zoom: f64, corners: Pixel) -> Bitmap {
    let (sin, cos) = libm::sincos(radians);
    let [sin, cos] = [sin, cos].map(|part| (part * zoom * (ONE as f64 / (zoom * zoom))) as i64);
    let [width, height] = source.size().map(|side| i64::from(side) * ONE);
    let half = i64::from(size[0] / 2);
    turned(size, [width / 2 - cos * half, height / 2 - sin * half], (sin, cos), |x, y| {
        let is_near = (-ONE..width).contains(&x) && (-ONE..height).contains(&y);
        if is_near { sample(source, x, y) } else { corners }
    })
}

/// The colour at a point in fixed point, between the four pixels around it.
fn sample(source: &Bitmap, x: i64, y: i64) -> Pixel {
    let [width, height] = source.size();
    let pair =
        |place: i64, side: i32| [0, 1].map(|n| ((place >> 16) as i32 + n).clamp(0, side - 1));
    let ([left, right], [top, bottom]) = (pair(x, width), pair(y, height));
    let row = |row| between(source.at(left, row), source.at(right, row), x);
    between(row(top), row(bottom), y)
}

/// The colour that is the fraction of `place` along the way from `a` to `b`.
#[inline]
fn between(a: Pixel, b: Pixel, place: i64) -> Pixel {
    let share = (place & (ONE - 1)) as u32;
    if a == b { a } else { each_channel(a, b, |a, b| (a * (ONE as u32 - share) + b * share) >> 16) }
}

/// Changes the length of one axis.
fn resample(source: &Bitmap, axis: usize, length: i32) -> Bitmap {
    let mut size = source.size();
    let (old, new) = (i64::from(size[axis]), i64::from(length));
    size[axis] = length;
    Bitmap::from_fn(size, |x, y| {
        let place = i64::from([x, y][axis]);
        let at = |n: i64| if axis == 0 { source.at(n as i32, y) } else { source.at(x, n as i32) };
        if new == old {
            return at(place);
        }
        if new > old {
            let (whole, rest) = (place * (old - 1) / new, place * (old - 1) % new);
            return between(at(whole), at((whole + 1).min(old - 1)), rest * ONE / new);
        }
        // In units of which a source pixel has `new`, a pixel of the result has `old`.
        let (start, end) = (place * old, (place + 1) * old);
        let mut sums = [0; 4];
        for n in start / new..=(end - 1) / new {
            let weight = end.min((n + 1) * new) - start.max(n * new);
            for (sum, channel) in sums.iter_mut().zip(at(n).to_le_bytes()) {
                *sum += weight * i64::from(channel);
            }
        }
        Pixel::from_le_bytes(sums.map(|sum| (sum / old) as u8))
    })
}

/// The Scale2x rule for pixel art: a quarter of a pixel takes the colour of the two neighbours at
/// its corner, if they agree and the pixel is not in a straight stripe.
fn scale2x(source: &Bitmap, size: [i32; 2]) -> Bitmap {
    let [right, bottom] = source.size().map(|side| side - 1);
    Bitmap::from_fn(size, |x, y| {
        let at = |dx: i32, dy: i32| {
            source.at((x / 2 + dx).clamp(0, right), (y / 2 + dy).clamp(0, bottom))
        };
        let (dx, dy) = (x % 2 * 2 - 1, y % 2 * 2 - 1);
        let is_corner = at(dx, 0) == at(0, dy) && at(-1, 0) != at(1, 0) && at(0, -1) != at(0, 1);
        if is_corner { at(dx, 0) } else { at(0, 0) }
    })
}
