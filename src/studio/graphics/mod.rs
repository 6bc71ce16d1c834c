//! The pixels behind pygame's `Surface`, `draw`, `transform`, `image`, `font` and `mask`.
//!
//! Replay need not paint, so drawing only adds to a [`Picture`]'s list of operations.

mod area;
mod bitmap;
mod coverage;
mod decode;
mod filter;
mod format;
mod mask;
mod natives;
mod picture;
mod pixel;
mod shape;
#[cfg(test)]
mod tests;
mod text;
mod transform;

pub use decode::encode_png;
pub use natives::{mask_size, picture_of, register, surface_size};
pub use picture::{Painter, Picture};
