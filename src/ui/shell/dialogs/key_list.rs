//! The dialog that lists the keys.

use crate::{
    base::quantity::{Face, Span},
    ui::kit::{
        context::UiContext,
        fonts::font,
        widgets::{self, Row, Text, TextStyle, label},
    },
};
use egui::{Rect, Ui, vec2};

/// Keys, each with the id of the message that says what they do.
pub const LIST: [(&str, &str); 21] = [
    ("P", "key-play"),
    (", .", "key-frame"),
    ("[ ]", "key-speed"),
    ("R", "key-restart"),
    ("G Shift+G", "key-ghost"),
    ("Ctrl+Z Ctrl+Y", "key-undo"),
    ("← → ↑ ↓", "key-arrows"),
    ("Space", "key-space"),
    ("B N", "key-step"),
    ("Q", "key-light"),
    ("Tab Enter", "key-tab"),
    ("Esc", "key-escape"),
    ("H 1–9", "key-lessons"),
    ("F F5", "key-present"),
    ("O Ctrl+V", "key-open"),
    ("M", "key-sound"),
    ("L", "key-language"),
    ("T", "key-theme"),
    ("Ctrl+− Ctrl++ Ctrl+0", "key-zoom"),
    ("Ctrl", "key-lens"),
    ("?", "key-help"),
];

/// The keys that presenter mode adds or takes over, in the same form as [`LIST`].
pub const PRESENTING: [(&str, &str); 8] = [
    ("PageUp PageDown", "key-clicker"),
    ("A", "key-clicker-arrows"),
    ("M", "key-mask"),
    ("Shift+M", "key-sound"),
    ("D E", "key-pen"),
    ("S", "key-spotlight"),
    ("B .", "key-blank"),
    (", Shift+.", "key-frame"),
];

pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    rows(ui, cx, &LIST);
    label(
        ui,
        cx,
        &cx.lang.text("keys-presenting"),
        TextStyle::prose(17, 36).bold(),
        cx.palette.ink,
    );
    rows(ui, cx, &PRESENTING);
    // The list has nothing to focus, so the arrows scroll it.
    widgets::scroll_with_arrows(ui);
}

fn rows(ui: &mut Ui, cx: &mut UiContext, list: &[(&str, &str)]) {
    let width = ui.available_width();
    let is_stacked = width < 480.0;
    let indent = if is_stacked { vec2(0.0, 28.0) } else { vec2(214.0, 2.0) };
    for &(keys, message) in list {
        let meaning = [Span::plain(cx.lang.text(message))];
        let meaning = Text::new(ui, cx, &meaning, TextStyle::prose(15, 22), width - indent.x);
        let (id, rect) = ui.allocate_space(vec2(width, meaning.height() + indent.y + 2.0));
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, 26.0)), gap: 4.0 };
        for key in keys.split(' ') {
            let key = if ui.os().is_mac() { key.replace("Ctrl", "Cmd") } else { key.to_owned() };
            let name = ui.painter().layout_no_wrap(key, font(Face::Code, 14.0), cx.palette.ink);
            let cap = row.left((name.size().x + 14.0).max(26.0));
            ui.painter().rect(
                cap,
                6.0,
                cx.palette.background,
                (1.0, cx.palette.outline),
                egui::StrokeKind::Inside,
            );
            ui.painter().galley(cap.center() - name.size() / 2.0, name, cx.palette.ink);
        }
        meaning.put(ui, cx, id, rect.min + indent, cx.palette.ink);
        ui.accesskit_node_builder(id, |node| node.set_description(keys));
    }
}
