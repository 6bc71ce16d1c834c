//! The parts that dialogs are made of.

use crate::{
    platform,
    ui::{
        action::AppAction,
        kit::{
            context::UiContext,
            widgets::{Button, Field, TextStyle, label},
        },
    },
};
use egui::{Response, Ui};

pub const HEADING: TextStyle = TextStyle::prose(15, 22).bold();
pub const NOTE: TextStyle = TextStyle::prose(14, 21);

/// Shows the message `name` as a heading, and `<name>-note` below it.
pub fn section(ui: &mut Ui, cx: &mut UiContext, name: &str) {
    label(ui, cx, &cx.lang.text(name), HEADING, cx.palette.ink);
    label(ui, cx, &cx.lang.text(&format!("{name}-note")), NOTE, cx.palette.guide);
}

/// Says that a file can be dropped on the window, where it can.
pub fn drop_hint(ui: &mut Ui, cx: &mut UiContext) {
    if platform::takes_dropped_files() {
        label(ui, cx, &cx.lang.text("or-drop-file"), NOTE, cx.palette.guide);
    }
}

/// Shows a row of buttons, each given as the id of its message and its action.
pub fn buttons<const N: usize>(
    ui: &mut Ui,
    cx: &UiContext,
    all: [(&str, AppAction); N],
    actions: &mut Vec<AppAction>,
) {
    ui.horizontal_wrapped(|ui| {
        for (name, action) in all {
            if Button::new(cx.lang.text(name)).show(ui, cx.palette).clicked() {
                actions.push(action);
            }
        }
    });
    ui.add_space(10.0);
}

/// Shows a text field of `rows` lines. The message `name` is its hint and its accessible name.
pub fn field(
    ui: &mut Ui,
    cx: &UiContext,
    name: &str,
    text: &mut String,
    rows: usize,
    max_chars: usize,
) -> Response {
    Field::new(&cx.lang.text(name), rows, max_chars).show(ui, text)
}
