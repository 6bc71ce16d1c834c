//! What is under the tabs: the editor, the pictures and sounds, or the sliders.

use crate::{
    base::text,
    learn::progress::editable_text,
    studio::project::path,
    ui::{
        action::{AppAction, InspectAction, StudioAction},
        kit::context::UiContext,
        studio::{
            Focus, StudioScreen, Tab,
            editor::{self, EditedFile, Mark},
            play::{Player, State},
        },
    },
};
use egui::Ui;
use std::borrow::Cow;

fn mark_in(player: &Player, path: &str) -> Option<Mark> {
    let place = player.place().filter(|place| place.file == path)?;
    if player.state() == State::Busy {
        return Some(Mark::Running { line: place.line as usize });
    }
    player.failure()?.explanation.clone().map(Mark::Error)
}

impl StudioScreen {
    /// Returns whether the editor has the keyboard.
    pub(in crate::ui::studio) fn code_or_assets(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) -> bool {
        let project = self.program.project();
        let file = match &self.tab {
            Tab::File(path) => project.files().get(path).map(|bytes| (path, bytes)),
            Tab::Assets => None,
            Tab::Page => {
                self.page(ui, ui.max_rect(), cx, actions);
                return false;
            }
            Tab::Sliders => {
                self.instrument_list(ui, cx, actions);
                return false;
            }
        };
        let file = file.and_then(|(path, bytes)| {
            Some((path, project.source(path).or_else(|| editable_text(path, bytes))?))
        });
        let Some((path, text)) = file else {
            self.assets(ui, cx, actions);
            return false;
        };
        if self.wanted_focus.take_if(|focus| *focus == Focus::Editor).is_some() {
            self.editor.focus();
        }
        // A source's line ends are plain already.
        let text =
            if path::is_source(path) { Cow::from(text) } else { text::normalise(text).into() };
        self.is_error_folded &= editor::has_keyboard(ui);
        let mark = self
            .player
            .as_ref()
            .filter(|_| !self.is_error_folded && self.is_at_end_of_frame())
            .and_then(|player| mark_in(player, path));
        let sources = |path: &str| project.source(path).map(str::to_owned);
        let notes = self.notes(path, &text, cx.lang).unwrap_or_default();
        let file =
            EditedFile { path, text: &text, mark: mark.as_ref(), notes: &notes, sources: &sources };
        if let Some(text) = self.editor.show(ui, cx, &file) {
            actions.push(StudioAction::Write { path: path.clone(), text }.into());
        }
        actions
            .extend(self.editor.tapped.take().map(|name| StudioAction::WatchTapped(name).into()));
        let line = self.editor.tapped_line.take().filter(|_| self.inspector.is_in_use());
        actions
            .extend(line.map(|line| InspectAction::ChooseLine(path.clone(), line as u32).into()));
        editor::has_keyboard(ui)
    }
}
