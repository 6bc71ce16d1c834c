//! Rectangles of whole pixels.

use std::ops::Range;

/// A rectangle of pixels. One with no width or no height, or a negative one, holds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn of_size([width, height]: [i32; 2]) -> Self {
        Self::new(0, 0, width, height)
    }

    /// An area with no size, which is what pygame returns when nothing was drawn.
    pub const fn point([x, y]: [i32; 2]) -> Self {
        Self::new(x, y, 0, 0)
    }

    /// The smallest area that holds these pixels.
    pub fn around(points: impl IntoIterator<Item = [i32; 2]>) -> Self {
        let mut bounds = Bounds::default();
        for [x, y] in points {
            bounds.add(y, x, x);
        }
        bounds.area().unwrap_or_default()
    }

    pub fn corner(self) -> [i32; 2] {
        [self.x, self.y]
    }

    pub fn size(self) -> [i32; 2] {
        [self.width, self.height]
    }

    pub fn columns(self) -> Range<i64> {
        self.x.into()..i64::from(self.x) + i64::from(self.width)
    }

    pub fn rows(self) -> Range<i64> {
        self.y.into()..i64::from(self.y) + i64::from(self.height)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn pixel_count(self) -> u64 {
        if self.is_empty() { 0 } else { self.width as u64 * self.height as u64 }
    }

    pub fn contains(self, [x, y]: [i32; 2]) -> bool {
        self.columns().contains(&x.into()) && self.rows().contains(&y.into())
    }

    pub fn moved(self, [dx, dy]: [i32; 2]) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }

    /// The pixels that both hold, or `None` if there are none.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.columns().end.min(other.columns().end) - i64::from(x);
        let height = self.rows().end.min(other.rows().end) - i64::from(y);
        (width > 0 && height > 0).then_some(Self::new(x, y, width as i32, height as i32))
    }
}

/// The smallest area around the pixels that it has been given.
#[derive(Clone, Copy)]
pub struct Bounds([i32; 4]);

impl Default for Bounds {
    fn default() -> Self {
        Self([i32::MAX, i32::MAX, i32::MIN, i32::MIN])
    }
}

impl Bounds {
    /// Adds the pixels from `first` to `last` in row `y`.
    #[inline]
    pub fn add(&mut self, y: i32, first: i32, last: i32) {
        let [left, top, right, bottom] = self.0;
        self.0 = [left.min(first), top.min(y), right.max(last), bottom.max(y)];
    }

    pub fn area(self) -> Option<Area> {
        let [left, top, right, bottom] = self.0;
        (left <= right).then(|| Area::new(left, top, right - left + 1, bottom - top + 1))
    }
}
