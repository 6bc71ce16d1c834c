//! The pixels behind pygame's `Surface`, `draw`, `transform`, `image`, `font` and `mask`.
//!
//! Replay need not paint, so drawing only adds to a [`Picture`]'s list of operations.

mod area;
mod bitmap;
mod coverage;
mod decode;
mod filter;
mod mask;
mod picture;
mod pixel;
mod shape;
mod text;
mod transform;

pub use picture::{Painter, Picture};
