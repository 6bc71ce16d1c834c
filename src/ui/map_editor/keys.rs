//! Editing with the keyboard alone. A tile is chosen by typing its letter.

use super::{
    MapEditor,
    tools::{TILES, TOOLS, Tool},
};
use crate::{model::tilemap::Cell, ui::action::AppAction};
use egui::{Event, Key, Ui};

impl MapEditor {
    pub(super) fn take_keys(&mut self, ui: &Ui) -> Vec<AppAction> {
        let grid_has_focus = ui
            .memory(|memory| memory.focused())
            .is_none_or(|focused| focused == super::grid_view::id());
        let mut actions = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let (key, modifiers) = match event {
                Event::Key { key, modifiers, pressed: true, .. } => (key, modifiers),
                Event::Paste(text) => {
                    actions.push(AppAction::Paste(text));
                    continue;
                }
                Event::Copy => {
                    ui.copy_text(self.draft.map.write());
                    continue;
                }
                _ => continue,
            };
            match key {
                Key::Z if modifiers.command && !modifiers.shift => self.draft.undo(),
                Key::Z | Key::Y if modifiers.command => self.draft.redo(),
                _ if modifiers.command || modifiers.alt => {}
                Key::Escape => self.pending_rectangle = None,
                Key::Enter if grid_has_focus => actions.push(AppAction::PlayMap(None)),
                Key::Space if grid_has_focus => self.press_at_cursor(),
                Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
                    if grid_has_focus =>
                {
                    self.move_cursor(key, modifiers.shift);
                }
                Key::Plus | Key::Equals => self.grid.zoom_by(1.5),
                Key::Minus => self.grid.zoom_by(1.0 / 1.5),
                _ => {
                    if let Some((tile, _)) = TILES.iter().find(|(_, known)| *known == key) {
                        self.tile = *tile;
                    }
                    if let Some((tool, _)) = TOOLS.iter().find(|(_, known)| *known == key) {
                        self.tool = *tool;
                    }
                }
            }
            ui.request_repaint();
        }
        actions
    }

    /// Returns the keyboard's cell, after putting it inside the map. It begins at the map's start.
    fn clamp_cursor(&mut self) -> Cell {
        let map = &self.draft.map;
        let (column, row) = self.cursor.or(map.start()).unwrap_or((0, 0));
        *self.cursor.insert((column.min(map.columns - 1), row.min(map.rows - 1)))
    }

    /// Uses the tool at the cursor. A rectangle takes two presses, one for each corner.
    fn press_at_cursor(&mut self) {
        let at = self.clamp_cursor();
        match (self.effective_tool(), self.pending_rectangle.take()) {
            (Tool::Rectangle, None) => self.pending_rectangle = Some((at, at)),
            (Tool::Rectangle, Some((from, _))) => self.use_tool(from, at),
            _ => self.use_tool(at, at),
        }
    }

    fn move_cursor(&mut self, key: Key, paints: bool) {
        let (column, row) = self.clamp_cursor();
        let along = |from: usize, less, more| {
            (from + usize::from(key == more)).saturating_sub(usize::from(key == less))
        };
        self.cursor = Some((
            along(column, Key::ArrowLeft, Key::ArrowRight),
            along(row, Key::ArrowUp, Key::ArrowDown),
        ));
        let to = self.clamp_cursor();
        self.pending_rectangle = self.pending_rectangle.map(|(from, _)| (from, to));
        self.grid.scroll_to(to);
        if paints && self.effective_tool() == Tool::Draw {
            self.use_tool((column, row), to);
        }
    }
}
