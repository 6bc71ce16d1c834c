//! Moving the cursor of a text field.

use egui::{
    Id, Rect, TextEdit, Ui, Widget, style::ScrollAnimation, text::CCursorRange,
    text_edit::TextEditOutput,
};

/// A dialog or a panel takes a few frames to fit itself to a new height.
const FRAMES_TO_SETTLE: u8 = 6;

/// Gives the text field `id` the focus, with this selection.
pub fn select_text(ui: &Ui, id: Id, range: CCursorRange) {
    let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(range));
    state.store(ui, id);
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.request_repaint();
}

/// Puts the cursor where the field was tapped. With a touch screen, egui spends the first tap on
/// focusing the field, and leaves its cursor at the end.
pub fn place_cursor_at_tap(ui: &Ui, field: &TextEditOutput) {
    let response = &field.response;
    if response.clicked()
        && !response.sense.senses_drag()
        && let Some(at) = response.interact_pointer_pos()
    {
        let cursor = field.galley.cursor_from_pos(at - field.galley_pos);
        select_text(ui, response.id, CCursorRange::one(cursor));
    }
}

/// Where the cursor is, if typing, or an on-screen keyboard that has made the window shorter, may have hidden it.
pub fn cursor_to_reveal(ui: &Ui, field: &TextEditOutput) -> Option<Rect> {
    let cursor = field.cursor_range.filter(|_| field.response.has_focus())?.primary;
    let (id, height) = (field.response.id.with("window height"), ui.content_rect().height());
    let (before, mut frames_left) = ui.data(|data| data.get_temp(id)).unwrap_or((height, 0));
    if height < before || field.response.changed() {
        frames_left = FRAMES_TO_SETTLE;
    }
    ui.data_mut(|data| data.insert_temp(id, (height, frames_left.saturating_sub(1))));
    if frames_left == 0 {
        return None;
    }
    ui.request_repaint();
    Some(field.galley.pos_from_cursor(cursor).translate(field.galley_pos.to_vec2()).expand(8.0))
}

/// Scrolls at once, so that a scroll area around this one can follow in the next frame.
pub fn reveal(ui: &Ui, rect: Option<Rect>) {
    if let Some(rect) = rect {
        ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
    }
}

/// `field` as a widget that puts its cursor where it is first tapped, and keeps it above a keyboard.
pub fn tappable(field: TextEdit) -> impl Widget {
    |ui: &mut Ui| {
        let output = field.show(ui);
        place_cursor_at_tap(ui, &output);
        reveal(ui, cursor_to_reveal(ui, &output));
        output.response.response
    }
}
