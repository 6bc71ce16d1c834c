//! A world of square tiles: the grid, its text form, and moving a box through it.

mod grid;
mod motion;
mod read;

pub use grid::{Cells, TileMap};
pub use read::MAX_BYTES;
