//! Axis-aligned rectangles, in `f64`.

use super::{Vec2, vec2};

/// A rectangle whose sides follow the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn at(corner: Vec2, size: Vec2) -> Self {
        Self { min: corner, max: corner + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::at(centre - size / 2.0, size)
    }

    /// The rectangle with these opposite corners, in either order.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a, max: a }.including(b)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn centre(self) -> Vec2 {
        self.point(0.5, 0.5)
    }

    /// The point at these fractions of the width and the height.
    pub fn point(self, across: f64, down: f64) -> Vec2 {
        self.min + self.size().scaled(vec2(across, down))
    }

    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    pub fn including(self, point: Vec2) -> Self {
        Self {
            min: vec2(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: vec2(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        self.including(other.min).including(other.max)
    }

    /// This rectangle grown by `margin` on every side; a negative margin shrinks it.
    pub fn expanded(self, margin: f64) -> Self {
        Self { min: self.min - Vec2::splat(margin), max: self.max + Vec2::splat(margin) }
    }

    /// Edges count as inside.
    pub fn contains(self, point: Vec2) -> bool {
        self.nearest(point) == point
    }

    /// The point of the rectangle nearest to `point`. Unlike `clamp`, this never panics on a
    /// rectangle that was shrunk inside out.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        vec2(point.x.min(self.max.x).max(self.min.x), point.y.min(self.max.y).max(self.min.y))
    }

    /// Rectangles that only touch do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        let across = self.min.x < other.max.x && other.min.x < self.max.x;
        let down = self.min.y < other.max.y && other.min.y < self.max.y;
        across && down
    }

    /// The part of this rectangle inside `other`. If there is none, the result is flat along an
    /// edge of `other`.
    pub fn within(self, other: Self) -> Self {
        Self { min: other.nearest(self.min), max: other.nearest(self.max) }
    }

    /// The parts above and below `y`.
    pub fn split_y(self, y: f64) -> (Self, Self) {
        (Self { max: vec2(self.max.x, y), ..self }, Self { min: vec2(self.min.x, y), ..self })
    }

    /// The parts left and right of `x`.
    pub fn split_x(self, x: f64) -> (Self, Self) {
        (Self { max: vec2(x, self.max.y), ..self }, Self { min: vec2(x, self.min.y), ..self })
    }

    /// Removes a strip from the bottom and returns it.
    pub fn take_bottom(&mut self, height: f64) -> Self {
        let (rest, strip) = self.split_y(self.max.y - height);
        *self = rest;
        strip
    }

    /// Removes a strip from the top and returns it.
    pub fn take_top(&mut self, height: f64) -> Self {
        let (strip, rest) = self.split_y(self.min.y + height);
        *self = rest;
        strip
    }
}
