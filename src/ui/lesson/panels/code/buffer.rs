//! The editor's text, which indents as a Python editor does.

use crate::base::text::normalise;
use egui::{
    TextBuffer,
    text::{CCursor, CharIndex},
};
use std::{any::TypeId, ops::Range};

const INDENT: &str = "    ";

/// A `String` for `TextEdit` that indents new lines and turns tabs into spaces.
pub struct Buffer(pub String);

impl Buffer {
    /// Returns the text from the start of the line up to `index`.
    fn line_before(&self, index: CharIndex) -> &str {
        self.0[..self.0.byte_index_from_char_index(index).0].rsplit('\n').next().unwrap_or_default()
    }
}

impl TextBuffer for Buffer {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.0
    }

    fn insert_text(&mut self, text: &str, index: CharIndex) -> usize {
        let text = if text == "\n" {
            let line = self.line_before(index);
            let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
            let opens_block =
                line.split('#').next().is_some_and(|code| code.trim_end().ends_with(':'));
            format!("\n{indent}{}", if opens_block { INDENT } else { "" })
        } else {
            normalise(text).replace('\t', INDENT)
        };
        self.0.insert_text(&text, index)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    /// In an indent, Backspace goes back a whole level.
    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let count = match self.line_before(cursor.index) {
            line if !line.is_empty() && line.bytes().all(|byte| byte == b' ') => {
                (line.len() - 1) % INDENT.len() + 1
            }
            _ => 1,
        };
        self.delete_selected_ccursor_range([cursor - count.min(cursor.index.0), cursor])
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
