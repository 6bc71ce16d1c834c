//! Moving the cursor of a text field.

use egui::{Id, TextEdit, Ui, Widget, text::CCursorRange, text_edit::TextEditOutput};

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

/// `field` as a widget that puts its cursor where it is first tapped.
pub fn tappable(field: TextEdit) -> impl Widget {
    |ui: &mut Ui| {
        let output = field.show(ui);
        place_cursor_at_tap(ui, &output);
        output.response.response
    }
}
