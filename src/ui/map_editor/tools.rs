//! The tools and the tiles to paint with, and the key that chooses each.

use crate::model::tilemap::Tile;
use egui::Key;

/// What a drag on the grid does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Draw,
    Rectangle,
    Fill,
    Move,
}

pub const TILES: [(Tile, Key); 6] = [
    (Tile::Block, Key::B),
    (Tile::Empty, Key::X),
    (Tile::Coin, Key::C),
    (Tile::Enemy, Key::E),
    (Tile::Start, Key::P),
    (Tile::Goal, Key::G),
];
pub const TOOLS: [(Tool, Key); 4] =
    [(Tool::Draw, Key::D), (Tool::Rectangle, Key::R), (Tool::Fill, Key::F), (Tool::Move, Key::H)];

/// The name in the id of the tile's message, `tile-<name>`.
pub fn tile_name(tile: Tile) -> &'static str {
    ["empty", "block", "start", "coin", "enemy", "goal"][tile as usize]
}
