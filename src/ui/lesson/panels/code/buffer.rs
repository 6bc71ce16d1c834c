//! The editor's text, which indents as a Python editor does.

use crate::{
    base::text::normalise,
    python::indent::{self, FOUR_SPACES},
};
use egui::{
    TextBuffer,
    text::{CCursor, CharIndex},
};
use std::{any::TypeId, ops::Range};

/// A `String` for `TextEdit` that indents new lines, outdents `else`, and turns tabs into spaces.
pub struct Buffer {
    pub text: String,
    /// Whether an input method is composing. egui then relies on the text before it staying put.
    pub is_composing: bool,
}

impl Buffer {
    /// Returns the text from the start of the line up to `index`.
    fn line_before(&self, index: CharIndex) -> &str {
        self.text[..self.text.byte_index_from_char_index(index).0]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
    }

    /// Lines an `else` or `elif` up with its `if`, if `cursor` is after the colon that ends it.
    fn outdent(&mut self, cursor: &mut CCursor) {
        let (before, after) =
            self.text.split_at(self.text.byte_index_from_char_index(cursor.index).0);
        let ends_line = before.ends_with(':') && (after.is_empty() || after.starts_with('\n'));
        if let Some(excess) = indent::excess(before).filter(|_| ends_line) {
            let start = before.len() - self.line_before(cursor.index).len();
            self.text.drain(start..start + excess);
            *cursor -= excess;
        }
    }
}

impl TextBuffer for Buffer {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.text
    }

    fn insert_text(&mut self, text: &str, index: CharIndex) -> usize {
        let text = if text == "\n" {
            format!("\n{}", indent::after(self.line_before(index), FOUR_SPACES))
        } else {
            normalise(text).replace('\t', FOUR_SPACES)
        };
        self.text.insert_text(&text, index)
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, text: &str, char_limit: usize) {
        let room = char_limit.saturating_sub(self.text.chars().count());
        let text: String = text.chars().take(room).collect();
        cursor.index += self.insert_text(&text, cursor.index);
        if text.ends_with(':') && !text.contains('\n') && !self.is_composing {
            self.outdent(cursor);
        }
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.text.delete_char_range(range);
    }

    /// In an indent, Backspace goes back a whole level.
    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let count = indent::backspace_count(self.line_before(cursor.index), FOUR_SPACES);
        self.delete_selected_ccursor_range([cursor - count.min(cursor.index.0), cursor])
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
