//! One file's text with its selection, its lines and its undo history.

use super::columns;
use crate::{
    base::undo::UndoStack,
    python::{Span, indent},
};

const MAX_UNDO_STEPS: usize = 500;
const MAX_UNDO_BYTES: usize = 16_000_000;

/// Two byte offsets. The cursor is the end that moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub anchor: usize,
    pub cursor: usize,
}

impl Selection {
    pub fn at(offset: usize) -> Self {
        Self { anchor: offset, cursor: offset }
    }

    pub fn span(self) -> Span {
        self.anchor.min(self.cursor)..self.anchor.max(self.cursor)
    }

    pub fn is_empty(self) -> bool {
        self.anchor == self.cursor
    }
}

/// A text that is being edited. Its lines count from 0.
pub struct Document {
    text: String,
    max_bytes: usize,
    selection: Selection,
    /// The column that moving up and down tries to return to.
    pub(super) goal_column: Option<usize>,
    line_starts: Vec<usize>,
    /// The strings that run over a line end, in order.
    long_strings: Vec<Span>,
    widest: usize,
    history: UndoStack<(String, Selection)>,
    /// Whether the next edit is undone together with the last one.
    continues_step: bool,
    revision: u64,
    /// A place that moves with the text around it. It becomes empty when it is edited itself.
    pub marked: Option<Span>,
    /// Whether the latest edit was refused for making the text too large.
    pub is_full: bool,
}

impl Document {
    pub fn new(text: &str, max_bytes: usize) -> Self {
        let mut document = Self {
            text: String::new(),
            max_bytes,
            selection: Selection::default(),
            goal_column: None,
            line_starts: Vec::new(),
            long_strings: Vec::new(),
            widest: 0,
            history: UndoStack::new(MAX_UNDO_STEPS)
                .with_max_size(MAX_UNDO_BYTES, |(text, _): &(String, Selection)| text.len()),
            continues_step: false,
            revision: 0,
            marked: None,
            is_full: false,
        };
        document.splice(0..0, text);
        document.selection = Selection::default();
        document
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection.span()]
    }

    /// Moves the selection, which ends the step of undo that typing was adding to.
    pub fn select(&mut self, selection: Selection) {
        let [anchor, cursor] =
            [selection.anchor, selection.cursor].map(|end| self.text.floor_char_boundary(end));
        (self.selection, self.goal_column) = (Selection { anchor, cursor }, None);
        self.end_step();
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The number of columns in the widest line.
    pub fn widest(&self) -> usize {
        self.widest
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= offset) - 1
    }

    /// The bytes of a line, without its line end. A line past the last is taken as the last.
    pub fn line_span(&self, line: usize) -> Span {
        let line = line.min(self.line_count() - 1);
        self.line_starts[line]
            ..self.line_starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_span(line)]
    }

    /// The text from the start of its line up to `offset`.
    pub fn line_before(&self, offset: usize) -> &str {
        &self.text[self.line_starts[self.line_of(offset)]..offset]
    }

    pub fn column_of(&self, offset: usize) -> usize {
        columns::after(self.line_before(offset))
    }

    pub fn offset_at(&self, line: usize, column: f32) -> usize {
        self.line_span(line).start + columns::offset_at(self.line(line), column)
    }

    /// The string of several lines that `offset` is inside, after its first character.
    pub fn long_string_at(&self, offset: usize) -> Option<&Span> {
        let index = self.long_strings.partition_point(|string| string.end <= offset);
        self.long_strings.get(index).filter(|string| string.start < offset)
    }

    /// The start of a line some way above `offset`, from which tokens can be read rightly. It is
    /// `None` in a line or a string that is too long to read at every keystroke.
    pub fn context_start(&self, offset: usize) -> Option<usize> {
        const LINES: usize = 30;
        const MAX_BYTES: usize = 20_000;
        let start = self.line_starts[self.line_of(offset).saturating_sub(LINES)];
        let start = self.long_string_at(start).map_or(start, |string| string.end);
        (start <= offset && offset - start <= MAX_BYTES).then_some(start)
    }

    /// One level of indent, as this file writes it.
    pub fn indent_unit(&self) -> String {
        indent::unit_of(&self.text).unwrap_or(indent::FOUR_SPACES).to_owned()
    }

    /// Replaces `span` and leaves the cursor after the new text, unless the text would be too large.
    pub fn replace(&mut self, span: Span, new: &str) {
        self.is_full =
            new.len() > span.len() && self.text.len() - span.len() + new.len() > self.max_bytes;
        if self.is_full {
            return;
        }
        let end = span.start + new.len();
        if self.text[span.clone()] != *new {
            if !std::mem::replace(&mut self.continues_step, true) {
                self.history.push((self.text.clone(), self.selection));
            }
            self.splice(span, new);
        }
        (self.selection, self.goal_column) = (Selection::at(end), None);
    }

    /// Takes a text that was changed elsewhere, as one step of undo. The cursor keeps its place.
    pub fn adopt(&mut self, text: &str) {
        self.rewrite(text, false);
    }

    /// Like [`Self::adopt`], but with `joins_undo` it is undone together with the change before it.
    pub fn rewrite(&mut self, text: &str, joins_undo: bool) {
        if self.text != text {
            if !joins_undo {
                self.history.push((self.text.clone(), self.selection));
            }
            self.splice(0..self.text.len(), text);
            self.end_step();
        }
    }

    /// Makes the next edit a step of undo of its own.
    pub fn end_step(&mut self) {
        self.continues_step = false;
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        let state = self.history.undo((self.text.clone(), self.selection));
        self.restore(state);
    }

    pub(super) fn redo(&mut self) {
        let state = self.history.redo((self.text.clone(), self.selection));
        self.restore(state);
    }

    fn restore(&mut self, state: Option<(String, Selection)>) {
        if let Some((text, selection)) = state {
            self.splice(0..self.text.len(), &text);
            self.select(selection);
            self.is_full = false;
        }
    }

    /// Changes the text, and all that is known about it.
    fn splice(&mut self, span: Span, new: &str) {
        // Only what really differs is replaced, so that the places around it stay put.
        let old = &self.text[span.clone()];
        let head = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
        let head = old.floor_char_boundary(head);
        let tail = old[head..]
            .bytes()
            .rev()
            .zip(new[head..].bytes().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
        let (span, new) = (span.start + head..span.end - tail, &new[head..new.len() - tail]);
        self.text.replace_range(span.clone(), new);

        let moved = |offset: usize| match offset {
            _ if offset >= span.end => offset - span.len() + new.len(),
            _ => self.text.floor_char_boundary(offset.min(span.start + new.len())),
        };
        self.selection = Selection {
            anchor: moved(self.selection.anchor),
            cursor: moved(self.selection.cursor),
        };
        self.marked = self.marked.take().map(|marked| {
            let start = moved(marked.start);
            let is_edited = span.start <= marked.end && marked.start < span.end.max(span.start);
            start..if is_edited { start } else { start + marked.len() }
        });
        self.line_starts =
            [0].into_iter().chain(self.text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        self.widest = self.text.split('\n').map(columns::after).max().unwrap_or(0);
        self.long_strings = long_strings(self.text.as_bytes());
        self.revision += 1;
    }
}

/// Finds the strings that hold a line end. It reads only quotation marks and comments, which is
/// many times faster than reading tokens, and so can be done at every keystroke.
fn long_strings(text: &[u8]) -> Vec<Span> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.get(at) {
        let start = at;
        at += 1;
        if byte == b'#' {
            at += text[at..].iter().take_while(|byte| **byte != b'\n').count();
        } else if byte == b'"' || byte == b'\'' {
            let marks =
                &text[start..start + if text[start..].starts_with(&[byte; 3]) { 3 } else { 1 }];
            at = start + marks.len();
            while at < text.len() && !(text[at] == b'\n' && marks.len() == 1) {
                if text[at] == byte && text[at..].starts_with(marks) {
                    at += marks.len();
                    break;
                }
                at = text.len().min(at + if text[at] == b'\\' { 2 } else { 1 });
            }
            if text[start..at].contains(&b'\n') {
                found.push(start..at);
            }
        }
    }
    found
}
