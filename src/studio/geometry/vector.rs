//! pygame's vectors. Each result is worked out in the order that gives pygame's last digit.

use crate::python::data::NativeData;
use std::{
    array::from_fn,
    f64::consts::{FRAC_PI_2, TAU},
};

#[derive(Clone, Copy)]
pub struct Vector<const N: usize> {
    pub parts: [f64; N],
    /// Numbers that are nearer than this count as equal.
    pub epsilon: f64,
}

/// By bits, so that a checkpoint tells -0.0 from 0.0.
impl<const N: usize> PartialEq for Vector<N> {
    fn eq(&self, other: &Self) -> bool {
        self.parts.map(f64::to_bits) == other.parts.map(f64::to_bits)
            && self.epsilon == other.epsilon
    }
}

impl<const N: usize> NativeData for Vector<N> {}

impl<const N: usize> Vector<N> {
    pub fn of(parts: [f64; N]) -> Self {
        Self { parts, epsilon: 1e-6 }
    }

    pub fn is_near(self, other: [f64; N]) -> bool {
        difference(self.parts, other).iter().all(|gap| gap.abs() < self.epsilon)
    }
}

pub fn sum<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    from_fn(|axis| a[axis] + b[axis])
}

pub fn difference<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    from_fn(|axis| a[axis] - b[axis])
}

pub fn scaled<const N: usize>(parts: [f64; N], factor: f64) -> [f64; N] {
    parts.map(|part| part * factor)
}

pub fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).fold(0.0, |sum, axis| sum + a[axis] * b[axis])
}

pub fn length<const N: usize>(parts: [f64; N]) -> f64 {
    dot(parts, parts).sqrt()
}

/// A step of at most `distance`, which never goes past the target.
pub fn moved_towards<const N: usize>(from: [f64; N], to: [f64; N], distance: f64) -> [f64; N] {
    let gap = difference(to, from);
    match length(gap) {
        far if far == 0.0 || distance == 0.0 => from,
        far if far <= distance => to,
        far => sum(from, scaled(gap, distance / far)),
    }
}

impl Vector<2> {
    /// Turned from x toward y. Quarter turns are exact.
    pub fn turned(self, radians: f64) -> [f64; 2] {
        let [x, y] = self.parts;
        let angle = radians.rem_euclid(TAU);
        if (angle + self.epsilon) % FRAC_PI_2 < 2.0 * self.epsilon {
            let quarters = ((angle + self.epsilon) / FRAC_PI_2) as u32 % 4;
            return [[x, y], [-y, x], [-x, -y], [y, -x]][quarters as usize];
        }
        let (sin, cos) = (libm::sin(angle), libm::cos(angle));
        [cos * x - sin * y, sin * x + cos * y]
    }
}
