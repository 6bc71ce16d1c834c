//! Controls and text in Ugoki's own look.

mod button;
mod field;
mod flow;
mod icon;
mod keypad;
mod number_field;
mod slider;
mod text;
mod text_cursor;
mod tip;

pub use super::{line_breaks::TextStyle, speech::has_screen_reader};
pub use button::Button;
pub use field::Field;
pub use flow::Flow;
pub use icon::Icon;
pub use number_field::{Entry, NumberField};
pub use slider::Slider;
pub use text::{Text, callout, card_heading, label, one_line, paint_one_line};
pub use text_cursor::{cursor_to_reveal, place_cursor_at_tap, reveal, select_text, tappable};
pub use tip::{show_tip, tip};

use super::{rounded_rect::rounded, theme::Palette};
use egui::{
    EventFilter, Frame, Id, Key, LayerId, Order, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, WidgetInfo,
};

pub const CARD_ROUNDING: f32 = 12.0;

pub fn card(palette: &Palette) -> Frame {
    Frame::new()
        .fill(palette.paper)
        .stroke(Stroke::new(1.0, palette.border))
        .corner_radius(CARD_ROUNDING)
}

pub fn paint_card(ui: &Ui, rect: Rect, palette: &Palette) {
    ui.painter().add(rounded(
        ui.painter(),
        rect,
        CARD_ROUNDING,
        palette.paper,
        Stroke::new(1.0, palette.border),
    ));
}

/// A `Ui` for one rectangle of the screen. `name` keeps its widgets' ids apart from the others'.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

/// Draws a ring around a control that has the focus, and scrolls to it when it gains the focus.
pub fn show_focus(ui: &Ui, response: &Response, rect: Rect, rounding: f32, palette: &Palette) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect, rounding, palette.focus_ring(), StrokeKind::Middle);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }
}

/// Makes a scroll area of text a stop for Tab, so that ↑ and ↓ can scroll it. Call it before adding
/// the area's contents.
pub fn scroll_by_keys(ui: &Ui, name: &str, palette: &Palette) {
    let rect = ui.clip_rect().shrink(2.0);
    let response = ui.interact(rect, ui.scope_id().with("keys"), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Region, true, name));
    if response.has_focus() {
        let arrows = EventFilter { vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let above =
            ui.painter().clone().with_layer_id(LayerId::new(Order::Foreground, response.id));
        above.rect_stroke(rect, 10.0, palette.focus_ring(), StrokeKind::Inside);
        scroll_with_arrows(ui);
    }
}

/// Has a screen reader read `text` at the stop that [`scroll_by_keys`] made.
pub fn read_at_stop(ui: &Ui, text: String) {
    ui.accesskit_node_builder(ui.scope_id().with("keys"), |node| node.set_description(text));
}

pub fn scroll_with_arrows(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let rows = presses(Key::ArrowUp) - presses(Key::ArrowDown);
    if rows != 0.0 {
        ui.scroll_with_delta(egui::vec2(0.0, rows * 60.0));
    }
}

/// Whether a control at `rect` can be left out of this frame: it is scrolled out of sight, and
/// neither Tab nor a screen reader is about to look for it.
pub fn can_skip(ui: &Ui, rect: Rect) -> bool {
    !ui.is_rect_visible(rect)
        && ui.memory(|memory| memory.focused().is_none())
        && !has_screen_reader(ui)
}

/// Tells a screen reader, if one is listening, about something that is only painted.
pub fn describe(ui: &Ui, id: Id, rect: Rect, role: Role, name: impl Fn() -> String) {
    if has_screen_reader(ui) {
        let name = name();
        if role == Role::Label {
            super::speech::note_drawn(ui, &name);
        }
        ui.interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(role, true, &name));
    }
}

/// Cuts strips off the sides of a rectangle, to lay out a row.
pub struct Row {
    pub rest: Rect,
    pub gap: f32,
}

impl Row {
    pub fn left(&mut self, width: f32) -> Rect {
        let taken = self.rest.with_max_x(self.rest.left() + width);
        self.rest.min.x += width + self.gap;
        taken
    }

    pub fn right(&mut self, width: f32) -> Rect {
        let taken = self.rest.with_min_x(self.rest.right() - width);
        self.rest.max.x -= width + self.gap;
        taken
    }
}
