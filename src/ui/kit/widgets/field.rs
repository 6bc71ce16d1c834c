//! A field for text.

use super::tappable;
use egui::{Align2, Rect, Response, TextEdit, Ui, vec2};

/// What a field is called, how many lines it shows, and how many characters it takes.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Its accessible name, which also tells it from other fields.
    pub name: &'a str,
    /// What it says while it is empty.
    pub hint: &'a str,
    pub rows: usize,
    pub max_chars: usize,
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, rows: usize, max_chars: usize) -> Self {
        Self { name, hint: name, rows, max_chars }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    fn edit(self, text: &mut String) -> TextEdit<'_> {
        let edit = match self.rows {
            1 => TextEdit::singleline(text).align(Align2::LEFT_CENTER),
            rows => TextEdit::multiline(text).desired_rows(rows),
        };
        edit.id_salt(self.name)
            .hint_text(self.hint)
            .char_limit(self.max_chars)
            .margin(vec2(10.0, 6.0))
    }

    /// Shows it at the next position in `ui`'s layout, as wide as there is room.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        let size = [ui.available_width(), if self.rows == 1 { 38.0 } else { 0.0 }];
        ui.add_sized(size, tappable(self.edit(text))).accessible_name(self.name)
    }

    pub fn put(self, ui: &mut Ui, rect: Rect, text: &mut String) -> Response {
        let edit = self.edit(text).id(ui.scope_id().with(self.name));
        ui.place(rect, tappable(edit)).accessible_name(self.name)
    }
}
