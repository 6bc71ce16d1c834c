//! Vectors, angles and shapes.
//!
//! Lengths are pixels and angles are radians, unless a name says degrees. x grows to the right and
//! y grows downward, so a positive angle turns clockwise on screen. Trigonometry goes through
//! `libm`, so that every platform computes the same bits.

pub mod angle;
pub mod convex;
mod rect;
mod rng;
pub mod scale;
mod vec2;

pub use rect::Rect;
pub use rng::Rng;
pub use vec2::{Vec2, vec2};
