//! The map editor.

mod draft;
mod grid;
mod keys;
mod paint;
mod side_panel;
mod toolbar;
mod tools;

use super::{
    action::Intent,
    kit::{
        context::Look,
        widgets::{self, NumberField, Row, region},
    },
    state::autosave::Keeper,
};
use crate::model::tilemap::{Cell, Cells, Reading, Tile, TileMap};
use draft::Sketch;
use egui::{Rect, Ui};
use grid::Board;
use std::rc::Rc;
use tools::Tool;

pub struct Editor {
    sketch: Sketch,
    board: Board,
    tile: Tile,
    tool: Tool,
    /// Where the keyboard paints, once it has been used.
    cursor: Option<Cell>,
    /// The first corner of a rectangle that is being stretched, and the other.
    stretched: Option<(Cell, Cell)>,
    size_field: NumberField,
}

impl Editor {
    /// `is_another` unless it is the student's saved map.
    pub fn new(map: Rc<TileMap>, is_another: bool) -> Self {
        let (board, size_field) = Default::default();
        Self {
            sketch: Sketch::new(map, is_another),
            board,
            tile: Tile::Block,
            tool: Tool::Draw,
            cursor: None,
            stretched: None,
            size_field,
        }
    }

    pub fn map(&self) -> &Rc<TileMap> {
        &self.sketch.map
    }

    /// Puts another map in the place of this one.
    pub fn load(&mut self, read: Reading) {
        self.sketch.replace(read);
        (self.sketch.is_another, self.board, self.cursor, self.stretched) =
            (true, Board::default(), None, None);
    }

    pub fn has_changes(&self) -> bool {
        self.sketch.is_unsaved
    }

    /// The map if it is yet to be saved or `is_wanted` anyway, and whether it replaces the saved one.
    pub fn take_changes(&mut self, is_wanted: bool) -> Option<(Rc<TileMap>, bool)> {
        let is_due = is_wanted || (self.sketch.is_unsaved && !self.board.is_painting());
        self.sketch.is_unsaved &= !is_due;
        is_due.then(|| (Rc::clone(&self.sketch.map), std::mem::take(&mut self.sketch.is_another)))
    }

    /// There is one start, so it is only ever placed.
    fn tool(&self) -> Tool {
        if self.tile == Tile::Start && self.tool != Tool::Move { Tool::Draw } else { self.tool }
    }

    /// One whole use of the tool.
    fn apply(&mut self, from: Cell, to: Cell) {
        let (tool, tile) = (self.tool(), self.tile);
        self.sketch.remember();
        self.sketch.change(|map| {
            if tool == Tool::Fill {
                map.flood(to, tile)
            } else {
                map.paint(&Cells::spanning(from, to), tile)
            }
        });
        self.sketch.settle();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        look: &mut Look,
        (takes_keys, is_game): (bool, bool),
        keeper: &Keeper,
    ) -> Vec<Intent> {
        let mut intents = if takes_keys { self.take_keys(ui) } else { Vec::new() };
        let mut all = rect.shrink(if rect.width() < 600.0 { 6.0 } else { 12.0 });
        let bar = &mut region(ui, "editor-tools", all);
        self.toolbar(bar, look, is_game, &mut intents);
        all.min.y = bar.min_rect().bottom() + 8.0;

        let (grid, side) = if all.width() > all.height() {
            let mut row = Row { rest: all, gap: 12.0 };
            let side = row.right((all.width() * 0.3).clamp(250.0, 480.0).round());
            (row.rest, side)
        } else {
            let (grid, side) = all.split_top_bottom_at_y((all.top() + all.height() * 0.62).round());
            (grid, side.with_min_y(side.top() + 8.0))
        };
        [grid, side].into_iter().for_each(|card| widgets::paint_card(ui, card, look.palette));
        self.board(&mut region(ui, "editor-grid", grid), grid.shrink(4.0), look);
        self.side(&mut region(ui, "editor-side", side.shrink(3.0)), look, keeper, &mut intents);
        intents
    }
}
