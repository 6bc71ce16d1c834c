//! The Open dialog: a pasted link or code, or a file.

use super::form::{NOTE, buttons, field, section};
use crate::{
    base::quantity::Role,
    ui::{
        action::{Errand, Intent},
        kit::{
            context::Look,
            widgets::{Button, label},
        },
    },
};
use egui::{Key, Ui};

/// A link, with room for the message around it.
const LONGEST: usize = 20_000;

#[derive(Default)]
pub struct Pasting {
    text: String,
    /// Why it did not open, in each language.
    pub problem: Option<[String; 2]>,
}

impl Pasting {
    pub fn show(&mut self, ui: &mut Ui, look: &mut Look, intents: &mut Vec<Intent>) {
        section(ui, look, "open-link");
        let field = field(ui, look, "link-or-code", &mut self.text, 1, LONGEST);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if field.changed() {
            self.problem = None;
        }
        if self.text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if let Some(problem) = &self.problem {
            label(ui, look, &problem[look.lang as usize], NOTE, look.palette.role(Role::Hit));
        }
        let open = Button::new(look.lang.text("open-it")).filled(true).show(ui, look.palette);
        if open.clicked() || is_entered {
            intents.push(Intent::Paste(self.text.clone()));
        }
        ui.add_space(10.0);
        section(ui, look, "open-file");
        buttons(ui, look, [("choose-file", Intent::Errand(Errand::Pick))], intents);
    }
}
