//! Editing by the keyboard alone. A tile is chosen by its letter in the text.

use super::{
    MapEditor,
    tools::{TILES, TOOLS, Tool},
};
use crate::ui::action::AppAction;
use egui::{Event, Key, Ui};

impl MapEditor {
    pub(super) fn take_keys(&mut self, ui: &Ui) -> Vec<AppAction> {
        let has_grid =
            ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == super::grid::id());
        let mut actions = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let (key, held) = match event {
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
                Key::Z if held.command && !held.shift => self.draft.undo(),
                Key::Z | Key::Y if held.command => self.draft.redo(),
                _ if held.command || held.alt => {}
                Key::Escape => self.stretched = None,
                Key::Enter if has_grid => actions.push(AppAction::PlayMap(None)),
                Key::Space if has_grid => self.press_at_cursor(),
                Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown if has_grid => {
                    self.move_cursor(key, held.shift);
                }
                Key::Plus | Key::Equals => self.grid.zoom_by(1.5),
                Key::Minus => self.grid.zoom_by(1.0 / 1.5),
                _ => {
                    self.tile = TILES
                        .into_iter()
                        .find(|(_, known)| *known == key)
                        .map_or(self.tile, |(tile, _)| tile);
                    self.tool = TOOLS
                        .into_iter()
                        .find(|(_, known)| *known == key)
                        .map_or(self.tool, |(tool, _)| tool);
                }
            }
            ui.request_repaint();
        }
        actions
    }

    fn cursor(&mut self) -> (usize, usize) {
        let map = &self.draft.map;
        let (column, row) = self.cursor.or(map.start()).unwrap_or((0, 0));
        *self.cursor.insert((column.min(map.columns - 1), row.min(map.rows - 1)))
    }

    /// A rectangle takes two presses, one for each corner.
    fn press_at_cursor(&mut self) {
        let at = self.cursor();
        match (self.tool(), self.stretched.take()) {
            (Tool::Rectangle, None) => self.stretched = Some((at, at)),
            (Tool::Rectangle, Some((from, _))) => self.apply(from, at),
            _ => self.apply(at, at),
        }
    }

    fn move_cursor(&mut self, key: Key, paints: bool) {
        let (column, row) = self.cursor();
        let along = |from: usize, less, more| {
            (from + usize::from(key == more)).saturating_sub(usize::from(key == less))
        };
        self.cursor = Some((
            along(column, Key::ArrowLeft, Key::ArrowRight),
            along(row, Key::ArrowUp, Key::ArrowDown),
        ));
        let to = self.cursor();
        self.stretched = self.stretched.map(|(from, _)| (from, to));
        self.grid.bring_into_sight(to);
        if paints && self.tool() == Tool::Draw {
            self.apply((column, row), to);
        }
    }
}
