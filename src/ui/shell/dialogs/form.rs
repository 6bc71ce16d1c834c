//! The parts that dialogs are made of.

use crate::ui::{
    action::Intent,
    kit::{
        context::Look,
        widgets::{Button, Setting, label},
    },
};
use egui::{Align2, Response, TextEdit, Ui, vec2};

pub const HEADING: Setting = Setting::prose(15, 22).bold();
pub const NOTE: Setting = Setting::prose(14, 21);

/// The messages `name` and `name-note`.
pub fn section(ui: &mut Ui, look: &mut Look, name: &str) {
    label(ui, look, &look.lang.text(name), HEADING, look.palette.ink);
    label(ui, look, &look.lang.text(&format!("{name}-note")), NOTE, look.palette.guide);
}

pub fn buttons<const N: usize>(
    ui: &mut Ui,
    look: &Look,
    all: [(&str, Intent); N],
    intents: &mut Vec<Intent>,
) {
    ui.horizontal_wrapped(|ui| {
        for (name, intent) in all {
            if Button::new(look.lang.text(name)).show(ui, look.palette).clicked() {
                intents.push(intent);
            }
        }
    });
    ui.add_space(10.0);
}

/// A box of `rows` lines for up to `most` characters. The message `name` is its hint too.
pub fn field(
    ui: &mut Ui,
    look: &Look,
    name: &str,
    text: &mut String,
    rows: usize,
    most: usize,
) -> Response {
    let name = look.lang.text(name);
    let (edit, height) = match rows {
        1 => (TextEdit::singleline(text).align(Align2::LEFT_CENTER), 38.0),
        _ => (TextEdit::multiline(text).desired_rows(rows), 0.0),
    };
    let edit = edit.id_salt(&name).hint_text(&*name).char_limit(most).margin(vec2(10.0, 6.0));
    ui.add_sized([ui.available_width(), height], edit).accessible_name(name)
}
