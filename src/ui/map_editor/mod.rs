//! The map editor.

mod draft;
mod grid_view;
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
use crate::{
    learn::progress::Content,
    model::{
        lesson::Info,
        tilemap::{Cell, Cells, ParsedMap, Tile, TileMap},
    },
};
use draft::MapDraft;
use egui::{Rect, Ui};
use grid_view::GridView;
use std::rc::Rc;
use tools::Tool;

/// The state of the map editor's screen.
pub struct MapEditor {
    draft: MapDraft,
    grid: GridView,
    tile: Tile,
    tool: Tool,
    /// The cell where the keyboard paints. It is `None` until the keyboard is used.
    cursor: Option<Cell>,
    /// The first and the opposite corner of the rectangle that is being dragged out.
    pending_rectangle: Option<(Cell, Cell)>,
    size_field: NumberField,
}

/// Where the editor saves a map before it opens another.
pub struct MapStore<'a> {
    pub assets: &'a mut UserAssets,
    pub autosave: &'a mut Autosave,
}

impl MapEditor {
    /// `saved` is the work that `map` was read from, if it is one of the student's own.
    pub fn new(map: Rc<TileMap>, saved: Option<Content>) -> Self {
        Self {
            draft: MapDraft::new(map, saved),
            grid: GridView::default(),
            tile: Tile::Block,
            tool: Tool::Draw,
            cursor: None,
            pending_rectangle: None,
            size_field: NumberField::default(),
        }
    }

    pub fn map(&self) -> &Rc<TileMap> {
        &self.draft.map
    }

    /// Whether the saved map has changed under the editor, which has no changes of its own.
    pub fn is_behind(&self, assets: &UserAssets) -> bool {
        let saved = self.draft.saved.as_ref();
        !self.draft.is_unsaved && saved.is_some() && saved != assets.map_content()
    }

    fn save_changes(&mut self, store: &mut MapStore) {
        if self.draft.is_unsaved {
            self.save(store.assets, store.autosave);
        }
    }

    /// Opens another map, which becomes a work of its own. Undo goes back to this one.
    pub fn open(&mut self, parsed: ParsedMap, store: &mut MapStore) {
        self.save_changes(store);
        self.draft.replace(parsed);
        self.draft.begin_other_map();
        self.grid = GridView::default();
        self.cursor = None;
        self.pending_rectangle = None;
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
        assets.keep_map(&self.draft.map, self.draft.saved.as_ref(), autosave);
        self.draft.saved = assets.map_content().cloned();
    }

    /// The tool to use. A map has only one start, so the start is drawn even if Rectangle or Fill
    /// is chosen.
    fn effective_tool(&self) -> Tool {
        if self.tile == Tile::Start && self.tool != Tool::Move { Tool::Draw } else { self.tool }
    }

    /// Fills from `to`, or paints the rectangle between the two cells, as one undo step.
    fn use_tool(&mut self, from: Cell, to: Cell) {
        let (tool, tile) = (self.effective_tool(), self.tile);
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

    /// Draws the editor. `lesson` is the lesson that it was opened from, which Play returns to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        input: FrameInput,
        lesson: &Info,
        store: &mut MapStore,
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
        widgets::paint_card(ui, grid, cx.palette);
        widgets::paint_card(ui, side, cx.palette);
        self.grid(&mut region(ui, "editor-grid", grid), grid.shrink(4.0), cx);
        self.side_panel(&mut region(ui, "editor-side", side.shrink(3.0)), cx, store, &mut actions);
        actions
    }
}
