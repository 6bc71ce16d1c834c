//! What keys and buttons do to a document.

use super::{
    document::{Document, Selection},
    motion::Motion,
};
use crate::{
    base::text::normalise,
    python::{Span, indent, indent_of},
};

/// One thing that the user does to the text or the selection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Motion),
    /// Moves the cursor, and leaves the other end of the selection where it is.
    Extend(Motion),
    SelectAll,
    /// Text from the keyboard.
    Type(String),
    /// Text from an input method or a completion, which sets nothing off.
    Insert(String),
    Paste(String),
    NewLine,
    /// Deletes the selection, or else as far as the motion goes.
    Delete(Motion),
    /// Indents the selected lines, or with no selection moves on to the next level.
    Tab,
    Indent,
    Dedent,
    ToggleComment,
    Undo,
    Redo,
}

impl Document {
    pub fn apply(&mut self, command: &Command) {
        let span = self.selection().span();
        let is_typing = matches!(
            command,
            Command::Type(_) | Command::Insert(_) | Command::Delete(_) | Command::Tab
        );
        if !is_typing || !span.is_empty() {
            self.end_step();
        }
        match command {
            Command::Move(motion) => self.move_cursor(*motion, false),
            Command::Extend(motion) => self.move_cursor(*motion, true),
            Command::SelectAll => self.select(Selection { anchor: 0, cursor: self.text().len() }),
            Command::Type(text) => self.type_text(span, text),
            Command::Insert(text) => self.replace(span, &normalise(text)),
            Command::Paste(text) => self.paste(span, text),
            Command::NewLine => self.new_line(span),
            Command::Delete(motion) => self.delete(*motion),
            Command::Tab if span.is_empty() => {
                let unit = self.indent_unit();
                self.replace(span.clone(), &unit[self.column_of(span.start) % unit.len()..]);
            }
            Command::Tab | Command::Indent => {
                let unit = self.indent_unit();
                let is_one_line = !self.selected().contains('\n');
                self.edit_lines(|line| {
                    (0..0, if line.is_empty() && !is_one_line { "" } else { &unit })
                });
            }
            Command::Dedent => {
                let unit = self.indent_unit();
                self.edit_lines(|line| (0..last_level(indent_of(line), &unit), ""));
            }
            Command::ToggleComment => self.toggle_comment(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
        }
    }

    fn type_text(&mut self, span: Span, text: &str) {
        self.replace(span, &normalise(text));
        let cursor = self.selection().cursor;
        let line = self.line_span(self.line_of(cursor));
        if text.ends_with(':')
            && cursor == line.end
            && !self.is_full
            && self.long_string_at(line.start).is_none()
            && let Some(excess) = indent::excess(&self.text()[..cursor])
        {
            let outdented = self.text()[line.start + excess..cursor].to_owned();
            self.replace(line, &outdented);
        }
    }

    /// Pasted tabs become spaces in a file of spaces, as Python refuses a mixture.
    fn paste(&mut self, span: Span, text: &str) {
        let is_whole = span.len() == self.text().len();
        let unit = indent::unit_of(self.text()).filter(|_| !is_whole).unwrap_or("\t");
        let convert = |line: &str| {
            let indent = indent_of(line);
            indent.replace('\t', unit) + &line[indent.len()..]
        };
        let text: String = normalise(text).split_inclusive('\n').map(convert).collect();
        self.replace(span, &text);
        self.end_step();
    }

    fn new_line(&mut self, span: Span) {
        let (before, unit) = (self.line_before(span.start), self.indent_unit());
        let mut indent = indent::after(before, &unit);
        let rest = &self.text()[span.end..self.line_span(self.line_of(span.end)).end];
        if indent::ends_block(before) && rest.trim().is_empty() {
            indent.truncate(indent.len() - last_level(&indent, &unit));
        }
        // Splitting a line must not add the space after a comma to the new line's indent.
        let blanks = if before.trim().is_empty() { 0 } else { indent_of(rest).len() };
        self.replace(span.start..span.end + blanks, &format!("\n{indent}"));
    }

    fn delete(&mut self, motion: Motion) {
        let selection = self.selection();
        let level =
            indent::backspace_count(self.line_before(selection.cursor), &self.indent_unit());
        let anchor = match motion {
            _ if !selection.is_empty() => selection.anchor,
            Motion::Left if level > 1 => selection.cursor - level,
            _ => self.destination(motion),
        };
        self.replace(Selection { anchor, ..selection }.span(), "");
    }

    /// The whole lines that the selection touches, leaving out a last line that it only reaches.
    fn selected_lines(&self) -> Span {
        let span = self.selection().span();
        let last = span.end - usize::from(self.selected().ends_with('\n'));
        self.line_span(self.line_of(span.start)).start..self.line_span(self.line_of(last)).end
    }

    fn toggle_comment(&mut self) {
        let lines = || {
            self.text()[self.selected_lines()].split('\n').filter(|line| !line.trim().is_empty())
        };
        let margin = lines().map(|line| indent_of(line).len()).min();
        let is_commented = lines().all(|line| line[indent_of(line).len()..].starts_with('#'));
        self.edit_lines(|line| {
            let indent = indent_of(line).len();
            match margin {
                None => (indent..indent, "# "),
                _ if line.trim().is_empty() => (0..0, ""),
                _ if is_commented => {
                    (indent..indent + 1 + usize::from(line[indent..].starts_with("# ")), "")
                }
                Some(margin) => (margin..margin, "# "),
            }
        });
    }

    /// Makes one replacement in each selected line, and keeps the same text selected.
    fn edit_lines<'a>(&mut self, edit: impl Fn(&str) -> (Span, &'a str)) {
        let (whole, old) = (self.selected_lines(), self.selection());
        let (mut text, mut start, mut ends) =
            (String::new(), whole.start, [old.anchor, old.cursor]);
        for line in self.text()[whole.clone()].split('\n') {
            let (span, new) = edit(line);
            for (end, was) in ends.iter_mut().zip([old.anchor, old.cursor]) {
                let from = start + span.start;
                if was > from || (was == from && old.is_empty()) {
                    *end = *end + new.len() - span.len().min(was - from);
                }
            }
            text.extend([&line[..span.start], new, &line[span.end..], "\n"]);
            start += line.len() + 1;
        }
        self.replace(whole, &text[..text.len() - 1]);
        if !self.is_full {
            self.select(Selection { anchor: ends[0], cursor: ends[1] });
        }
    }
}

/// How many bytes `indent` loses when it goes back one level.
fn last_level(indent: &str, unit: &str) -> usize {
    let unit = if unit == "\t" { indent::FOUR_SPACES } else { unit };
    indent::backspace_count(indent, unit).min(indent.len())
}
