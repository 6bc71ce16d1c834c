//! The map editor.

mod draft;
mod grid;
mod keys;
mod paint;
mod side_panel;
mod toolbar;
mod tools;

use super::{
    action::AppAction,
    kit::{
        context::{FrameInput, UiContext},
        widgets::{self, NumberField, Row, region},
    },
    state::{autosave::Autosave, user_assets::UserAssets},
};
use crate::model::{
    lesson::Info,
    tilemap::{Cell, Cells, ParsedMap, Tile, TileMap},
};
use draft::MapDraft;
use egui::{Rect, Ui};
use grid::GridView;
use std::rc::Rc;
use tools::Tool;

pub struct MapEditor {
    draft: MapDraft,
    grid: GridView,
    tile: Tile,
    tool: Tool,
    /// Where the keyboard paints, once it has been used.
    cursor: Option<Cell>,
    /// The first corner of a rectangle that is being stretched, and the other.
    stretched: Option<(Cell, Cell)>,
    size_field: NumberField,
}

impl MapEditor {
    /// `is_another` unless it is the student's saved map.
    pub fn new(map: Rc<TileMap>, is_another: bool) -> Self {
        let (grid, size_field) = Default::default();
        Self {
            draft: MapDraft::new(map, is_another),
            grid,
            tile: Tile::Block,
            tool: Tool::Draw,
            cursor: None,
            stretched: None,
            size_field,
        }
    }

    pub fn map(&self) -> &Rc<TileMap> {
        &self.draft.map
    }

    /// Puts another map in the place of this one.
    pub fn load(&mut self, read: ParsedMap) {
        self.draft.replace(read);
        (self.draft.is_another, self.grid, self.cursor, self.stretched) =
            (true, GridView::default(), None, None);
    }

    pub fn has_changes(&self) -> bool {
        self.draft.is_unsaved
    }

    /// A stroke that is still being painted is not saved, as a second finger may yet cancel it.
    pub fn is_ready_to_save(&self) -> bool {
        self.draft.is_unsaved && !self.grid.is_painting()
    }

    /// Makes this map the student's own.
    pub fn save(&mut self, assets: &mut UserAssets, autosave: &mut Autosave) {
        self.draft.is_unsaved = false;
        assets.keep_map(&self.draft.map, std::mem::take(&mut self.draft.is_another), autosave);
    }

    /// There is one start, so it is only ever placed.
    fn tool(&self) -> Tool {
        if self.tile == Tile::Start && self.tool != Tool::Move { Tool::Draw } else { self.tool }
    }

    /// One whole use of the tool.
    fn apply(&mut self, from: Cell, to: Cell) {
        let (tool, tile) = (self.tool(), self.tile);
        self.draft.begin_edit();
        self.draft.change(|map| {
            if tool == Tool::Fill {
                map.flood(to, tile);
            } else {
                map.paint(&Cells::spanning(from, to), tile);
            }
        });
        self.draft.end_edit();
    }

    /// `lesson` is the one that the editor was opened from, where Play leads.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        input: FrameInput,
        lesson: &Info,
        autosave: &Autosave,
    ) -> Vec<AppAction> {
        let mut actions = if input.takes_keys { self.take_keys(ui) } else { Vec::new() };
        let is_game = !lesson.borrows.is_empty();
        let mut all = rect.shrink(if rect.width() < 600.0 { 6.0 } else { 12.0 });
        let bar = &mut region(ui, "editor-tools", all);
        self.toolbar(bar, cx, is_game, &mut actions);
        all.min.y = bar.min_rect().bottom() + 8.0;

        let (grid, side) = if all.width() > all.height() {
            let mut row = Row { rest: all, gap: 12.0 };
            let side = row.right((all.width() * 0.3).clamp(250.0, 480.0).round());
            (row.rest, side)
        } else {
            let (grid, side) = all.split_top_bottom_at_y((all.top() + all.height() * 0.62).round());
            (grid, side.with_min_y(side.top() + 8.0))
        };
        [grid, side].into_iter().for_each(|card| widgets::paint_card(ui, card, cx.palette));
        self.grid(&mut region(ui, "editor-grid", grid), grid.shrink(4.0), cx);
        self.side(&mut region(ui, "editor-side", side.shrink(3.0)), cx, autosave, &mut actions);
        actions
    }
}
