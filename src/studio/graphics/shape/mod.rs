//! Shapes, as data and as pixels.
//!
//! Each shape has a rule that gives the pixels of any one row or column directly. Only those inside
//! the clip are asked for, so a huge shape costs no more than one that fills the surface.

mod line;
mod polygon;
mod round;
mod smooth;

use super::{
    area::{Area, Bounds},
    bitmap::Bitmap,
    pixel::{OPAQUE, Pixel, alpha, each_channel, over, with_alpha},
};
use std::ops::{Range, RangeInclusive};

pub type Point = [i32; 2];
/// One value for each corner or quarter: top left, top right, bottom left, bottom right.
pub type Corners<T> = [T; 4];

/// Wherever there is a `width`, it is that of the outline, and 0 fills the shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Lines {
        points: Vec<Point>,
        is_closed: bool,
        width: i32,
    },
    SmoothLines {
        points: Vec<[f32; 2]>,
        is_closed: bool,
        width: i32,
    },
    Polygon(Vec<Point>),
    Rect {
        area: Area,
        width: i32,
        radii: Corners<i32>,
    },
    /// The centre is a corner of a pixel. With no quarter chosen, the circle is whole.
    Circle {
        center: Point,
        radius: i32,
        width: i32,
        quarters: Corners<bool>,
    },
    /// The centre is the middle of a pixel.
    SmoothEllipse {
        center: Point,
        radii: [i32; 2],
        width: i32,
        quarters: Corners<bool>,
    },
    Ellipse {
        area: Area,
        width: i32,
    },
    /// The angles are in radians, anticlockwise.
    Arc {
        area: Area,
        start: f64,
        stop: f64,
        width: i32,
    },
}

/// The colour of a shape, and how it meets what is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub color: Pixel,
    /// `pygame.draw` writes the colour with its alpha, and `gfxdraw` lays it over the target.
    pub is_blended: bool,
}

impl Shape {
    /// The area that the shape changes inside `clip`, and the work of finding its pixels.
    pub fn measure(&self, clip: Area) -> (Option<Area>, u64) {
        let mut pen = Pen::new(clip, None);
        self.trace(&mut pen);
        (pen.bounds.area(), pen.work)
    }

    /// About the most that [`Self::measure`] can cost, in units of one copied pixel.
    pub fn measuring_work(&self, clip: Area) -> u64 {
        let side = clip.width.max(clip.height) as u64;
        let lines =
            |steps: u64, width: i32| steps.saturating_mul(1 + side.min(width.max(0) as u64) / 8);
        let steps = match *self {
            Self::Lines { ref points, width, .. } => {
                lines(line::steps(points.iter().copied(), side), width)
            }
            Self::SmoothLines { ref points, .. } => {
                line::steps(points.iter().map(|point| point.map(|n| n as i32)), side)
            }
            Self::Polygon(ref points) => 4 * line::steps(points.iter().copied(), side),
            _ => 0,
        };
        steps.saturating_mul(Pen::STEP)
    }

    /// Paints inside `clip`, with the shape's origin at `origin` of the bitmap.
    pub fn paint(&self, bitmap: &mut Bitmap, origin: Point, clip: Area, ink: Ink) {
        let clip = clip.moved(origin.map(|place| -place));
        self.trace(&mut Pen { origin, ..Pen::new(clip, Some((bitmap, ink))) });
    }

    pub fn bytes(&self) -> u64 {
        let points = match self {
            Self::Lines { points, .. } | Self::Polygon(points) => points.len(),
            Self::SmoothLines { points, .. } => points.len(),
            _ => 0,
        };
        64 + 8 * points as u64
    }

    fn trace(&self, pen: &mut Pen) {
        match *self {
            Self::Lines { ref points, is_closed, width } => {
                for (from, to) in segments(points, is_closed) {
                    line::trace(pen, from, to, width);
                }
            }
            Self::SmoothLines { ref points, is_closed, width } => {
                for (from, to) in segments(points, is_closed) {
                    smooth::line(pen, from, to, width);
                }
            }
            Self::Polygon(ref points) => polygon::trace(pen, points),
            Self::Rect { area, width, radii } => round::rect(pen, area, width, radii),
            Self::Circle { center, radius, width, quarters } => {
                round::circle(pen, center, radius, width, quarters);
            }
            Self::SmoothEllipse { center, radii, width, quarters } => {
                smooth::ellipse(pen, center, radii, width, quarters);
            }
            Self::Ellipse { area, width } => round::ellipse(pen, area, width),
            Self::Arc { area, start, stop, width } => round::arc(pen, area, start..stop, width),
        }
    }
}

fn segments<T: Copy>(points: &[T], is_closed: bool) -> impl Iterator<Item = (T, T)> {
    let closing = (is_closed && points.len() > 2).then(|| (points[points.len() - 1], points[0]));
    points.windows(2).map(|pair| (pair[0], pair[1])).chain(closing)
}

/// The part of `wanted` that is in `visible`.
fn within(wanted: RangeInclusive<i64>, visible: Range<i64>) -> Range<i64> {
    visible.start.max(*wanted.start())..visible.end.min(wanted.end().saturating_add(1))
}

/// Takes a shape's pixels, clips them, and either paints or only measures them.
struct Pen<'a> {
    clip: Area,
    target: Option<(&'a mut Bitmap, Ink)>,
    origin: Point,
    bounds: Bounds,
    work: u64,
}

impl<'a> Pen<'a> {
    /// A step of a rule costs about as much as filling this many pixels.
    const STEP: u64 = 24;

    fn new(clip: Area, target: Option<(&'a mut Bitmap, Ink)>) -> Self {
        Self { clip, target, origin: [0, 0], bounds: Bounds::default(), work: 0 }
    }

    fn rows(&self, wanted: RangeInclusive<i64>) -> Range<i64> {
        within(wanted, self.clip.rows())
    }

    fn columns(&self, wanted: RangeInclusive<i64>) -> Range<i64> {
        within(wanted, self.clip.columns())
    }

    /// Draws the pixels from `first` to `last` in row `y`.
    fn span(&mut self, y: i64, first: i64, last: i64) {
        let columns = self.columns(first..=last);
        self.work += Self::STEP;
        if columns.is_empty() || !self.clip.rows().contains(&y) {
            return;
        }
        let (x, y, length) = (columns.start as i32, y as i32, (columns.end - columns.start) as i32);
        let Some((bitmap, ink)) = &mut self.target else {
            self.work += length as u64;
            return self.bounds.add(y, x, x + length - 1);
        };
        let row = bitmap.row_mut(self.origin[0] + x, self.origin[1] + y, length);
        if ink.is_blended && alpha(ink.color) < 255 {
            for pixel in row {
                *pixel = over(*pixel, ink.color);
            }
        } else {
            row.fill(ink.color);
        }
    }

    /// Draws the pixels from `first` to `last` in column `x`.
    fn column(&mut self, x: i64, first: i64, last: i64) {
        let rows = self.rows(first..=last);
        if self.target.is_some() || rows.end - rows.start < 3 {
            for y in rows {
                self.span(y, x, x);
            }
        } else {
            self.span(rows.start, x, x);
            self.span(rows.end - 1, x, x);
            self.work += Self::STEP * (rows.end - rows.start) as u64;
        }
    }

    /// Draws a pixel that the shape covers in part.
    fn dot(&mut self, x: i64, y: i64, share: f32) {
        self.work += Self::STEP;
        if !self.clip.columns().contains(&x) || !self.clip.rows().contains(&y) {
            return;
        }
        let (x, y) = (x as i32, y as i32);
        let Some((bitmap, ink)) = &mut self.target else { return self.bounds.add(y, x, x) };
        let pixel = &mut bitmap.row_mut(self.origin[0] + x, self.origin[1] + y, 1)[0];
        *pixel = if ink.is_blended {
            over(*pixel, with_alpha(ink.color, (alpha(ink.color) as f32 * share) as u32))
        } else {
            let mix = |below, above| (share * above as f32 + (1.0 - share) * below as f32) as u32;
            // Rounding must not make two opaque colours a little transparent.
            let both = if *pixel & ink.color & OPAQUE == OPAQUE { OPAQUE } else { 0 };
            each_channel(*pixel, ink.color, mix) | both
        };
    }
}
