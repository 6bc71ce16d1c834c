//! Two-dimensional vectors, in `f64`.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A point, or the move from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

pub const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub const ZERO: Self = vec2(0.0, 0.0);
    pub const RIGHT: Self = vec2(1.0, 0.0);
    pub const LEFT: Self = vec2(-1.0, 0.0);
    pub const UP: Self = vec2(0.0, -1.0);
    pub const DOWN: Self = vec2(0.0, 1.0);

    pub const fn splat(both: f64) -> Self {
        vec2(both, both)
    }

    /// The move of length `r` in the direction `theta`.
    pub fn polar(r: f64, theta: f64) -> Self {
        vec2(r * libm::cos(theta), r * libm::sin(theta))
    }

    /// The length by Pythagoras, written as a student would write it, so that their program gets
    /// the same number.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The turn from +x to this vector, from −π to π.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// This vector after a quarter turn, from +x towards +y.
    pub fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// The vector of length 1 in the same direction, or `None` for a zero vector.
    pub fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-12).then(|| self / length)
    }

    /// The point `t` of the way from here to `other`.
    pub fn lerp(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }

    /// Multiplies x by x and y by y.
    pub fn scaled(self, by: Self) -> Self {
        vec2(self.x * by.x, self.y * by.y)
    }

    pub fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let along = b - a;
        let t = (self - a).dot(along) / along.dot(along).max(1e-12);
        (self - a.lerp(b, t.clamp(0.0, 1.0))).length()
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        vec2(self.x / divisor, self.y / divisor)
    }
}
