//! The ways in which keys move the cursor.

use super::document::{Document, Selection};
use crate::python::{Span, indent_of, is_in_word};

/// Where the cursor goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down by so many lines, or up if it is negative.
    Lines(isize),
    /// To the end of the indent, or from there to the very start of the line.
    LineStart,
    LineEnd,
    Start,
    End,
}

/// The length in bytes of any blanks and then one word or one run of signs.
fn word_length(chars: impl Iterator<Item = char>) -> usize {
    let mut chars = chars.peekable();
    let mut length = 0;
    while chars.next_if(|c| matches!(c, ' ' | '\t')).is_some() {
        length += 1;
    }
    match chars.next() {
        None => length,
        Some('\n') => length.max(1),
        Some(first) => {
            let alike = |c: &char| !c.is_whitespace() && is_in_word(*c) == is_in_word(first);
            length + first.len_utf8() + chars.take_while(alike).map(char::len_utf8).sum::<usize>()
        }
    }
}

impl Document {
    pub(super) fn destination(&self, motion: Motion) -> usize {
        let cursor = self.selection().cursor;
        let (before, after) = self.text().split_at(cursor);
        let line = self.line_of(cursor);
        match motion {
            Motion::Left => cursor - before.chars().next_back().map_or(0, char::len_utf8),
            Motion::Right => cursor + after.chars().next().map_or(0, char::len_utf8),
            Motion::WordLeft => cursor - word_length(before.chars().rev()),
            Motion::WordRight => cursor + word_length(after.chars()),
            Motion::Lines(count) => match line.checked_add_signed(count) {
                None => 0,
                Some(line) if line >= self.line_count() => self.text().len(),
                Some(line) => self.offset_at(line, self.wanted_column() as f32),
            },
            Motion::LineStart => {
                let start = self.line_span(line).start;
                let indented = start + indent_of(self.line(line)).len();
                if cursor == indented { start } else { indented }
            }
            Motion::LineEnd => self.line_span(line).end,
            Motion::Start => 0,
            Motion::End => self.text().len(),
        }
    }

    fn wanted_column(&self) -> usize {
        self.goal_column.unwrap_or_else(|| self.column_of(self.selection().cursor))
    }

    pub(super) fn move_cursor(&mut self, motion: Motion, extends: bool) {
        let (selection, column) = (self.selection(), self.wanted_column());
        let cursor = match motion {
            Motion::Left if !extends && !selection.is_empty() => selection.span().start,
            Motion::Right if !extends && !selection.is_empty() => selection.span().end,
            _ => self.destination(motion),
        };
        self.select(Selection { anchor: if extends { selection.anchor } else { cursor }, cursor });
        self.goal_column = matches!(motion, Motion::Lines(_)).then_some(column);
    }

    /// The word that `offset` is in or beside. It is empty if there is none.
    pub fn word_at(&self, offset: usize) -> Span {
        let (before, after) = self.text().split_at(offset);
        before.trim_end_matches(is_in_word).len()
            ..self.text().len() - after.trim_start_matches(is_in_word).len()
    }
}
