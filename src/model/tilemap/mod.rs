//! The grid of tiles: its text form, changing it, and moving a box through it.

mod cell_set;
mod editing;
mod grid;
mod motion;
mod overview;
mod read;

pub use cell_set::CellSet;
pub use grid::{Cell, Cells, Tile, TileMap};
pub use motion::Stop;
pub use read::{
    LayerChoice, MAX_BYTES, MAX_SIDE, MapError, MapWarning, ParsedMap, is_from_a_level_editor,
    looks_like_a_map,
};
