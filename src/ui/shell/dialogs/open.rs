//! The Open dialog: a pasted link or code, or a file.

use super::form::{NOTE, buttons, drop_hint, field, section};
use crate::{
    base::quantity::Role,
    ui::{
        action::{AppAction, FileAction},
        kit::{
            context::UiContext,
            widgets::{Button, label},
        },
        shell::ImportError,
    },
};
use egui::{Key, Ui};

/// The field has room for the longest link and for a message around it.
const MAX_LENGTH: usize = 20_000;

/// What has been typed or pasted into the Open dialog.
#[derive(Default)]
pub struct OpenDialog {
    text: String,
    /// Why the text did not open.
    pub problem: Option<ImportError>,
}

impl OpenDialog {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        section(ui, cx, "open-link");
        let field = field(ui, cx, "link-or-code", &mut self.text, 1, MAX_LENGTH);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if field.changed() {
            self.problem = None;
        }
        if self.text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if let Some(problem) = &self.problem {
            label(ui, cx, &problem.message(cx.lang), NOTE, cx.palette.role(Role::Hit));
        }
        let open = Button::new(cx.lang.text("open-it")).filled(true).show(ui, cx.palette);
        if open.clicked() || is_entered {
            actions.push(AppAction::Paste(self.text.clone()));
        }
        ui.add_space(10.0);
        section(ui, cx, "open-file");
        drop_hint(ui, cx);
        buttons(ui, cx, [("choose-file", AppAction::File(FileAction::Open))], actions);
    }
}
