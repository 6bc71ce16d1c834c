//! The small parts that the teacher's screens are made of. Each takes the id of a classroom message.

use crate::{
    classroom::TEXT,
    ui::kit::{
        context::UiContext,
        widgets::{Button, Field, TextStyle, label, paint_card, region},
    },
};
use egui::{AsIdSalt, Rect, ScrollArea, Ui};

pub const TITLE: TextStyle = TextStyle::prose(19, 27).bold();
pub const HEADING: TextStyle = TextStyle::prose(15, 22).bold();
pub const BODY: TextStyle = TextStyle::prose(15, 23);
pub const NOTE: TextStyle = TextStyle::prose(14, 21);
pub const GAP: f32 = 12.0;

pub fn button(cx: &UiContext, id: &str) -> Button<'static> {
    Button::new(TEXT.text(cx.lang, id))
}

pub fn heading(ui: &mut Ui, cx: &mut UiContext, id: &str) {
    ui.add_space(6.0);
    label(ui, cx, &TEXT.text(cx.lang, id), HEADING, cx.palette.ink);
}

pub fn note(ui: &mut Ui, cx: &mut UiContext, id: &str) {
    label(ui, cx, &TEXT.text(cx.lang, id), NOTE, cx.palette.guide);
}

/// A field under its name. The message's `example` shows while it is empty.
pub fn field(
    ui: &mut Ui,
    cx: &mut UiContext,
    id: &str,
    text: &mut String,
    rows: usize,
    max_chars: usize,
) {
    let (name, example) = (TEXT.text(cx.lang, id), TEXT.text(cx.lang, &format!("{id}.example")));
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 2.0);
    label(ui, cx, &name, NOTE.bold(), cx.palette.guide);
    ui.spacing_mut().item_spacing.y = spacing;
    Field::new(&name, rows, max_chars).hint(&example).show(ui, text);
}

/// A card whose contents scroll. Each `key` has a scroll position and widget ids of its own.
pub fn scrolled_card(
    ui: &mut Ui,
    cx: &mut UiContext,
    key: impl AsIdSalt,
    rect: Rect,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
    paint_card(ui, rect, cx.palette);
    region(ui, "card", rect.shrink(3.0)).push_id(key, |ui| {
        ScrollArea::vertical().auto_shrink(false).content_margin(13).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, cx);
        });
    });
}
