//! What is wrong with a program, and where.

use crate::base::text::{Lang, quote};
use std::ops::Range;

/// Bytes of the source.
pub type Span = Range<usize>;
pub type Result<T> = std::result::Result<T, Box<PythonError>>;

#[derive(Clone, Debug, PartialEq)]
pub struct PythonError {
    pub at: Span,
    /// It names a message, `py-<name>`.
    pub name: &'static str,
    blanks: Vec<(&'static str, String)>,
}

impl PythonError {
    pub(super) fn new(name: &'static str) -> Box<Self> {
        Box::new(Self { at: 0..0, name, blanks: Vec::new() })
    }

    /// Python has it, and Ugoki does not.
    pub(super) fn outside(what: &str) -> Box<Self> {
        Self::new("outside").with("what", what)
    }

    pub(super) fn with(
        mut self: Box<Self>,
        blank: &'static str,
        words: impl ToString,
    ) -> Box<Self> {
        self.blanks.push((blank, quote(&words.to_string())));
        self
    }

    /// For words of our own, which may be long.
    pub(super) fn quoting(mut self: Box<Self>, blank: &'static str, words: String) -> Box<Self> {
        self.blanks.push((blank, words));
        self
    }

    pub(super) fn at(mut self: Box<Self>, at: &Span) -> Box<Self> {
        self.at = at.clone();
        self
    }

    /// The code can be read, but has no function with the heading that was looked for.
    pub fn is_misfit(&self) -> bool {
        matches!(self.name, "no-function" | "inputs")
    }

    /// Code in it stands between backquotes.
    pub fn message(&self, lang: Lang) -> String {
        let blanks: Vec<_> =
            self.blanks.iter().map(|(blank, words)| (*blank, words.as_str())).collect();
        lang.format(&format!("py-{}", self.name), &blanks)
    }

    /// Both from 1.
    pub fn line_and_column(&self, source: &str) -> (usize, usize) {
        let before = &source[..source.floor_char_boundary(self.at.start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    /// The message, after its line and column.
    pub fn placed(&self, source: &str, lang: Lang) -> String {
        let (line, column) = self.line_and_column(source);
        let [line, column] = [line, column].map(|number| number.to_string());
        lang.format(
            "py-place",
            &[("line", &line), ("column", &column), ("problem", &self.message(lang))],
        )
    }

    /// The message, the line, and a mark under the place, for a terminal.
    pub fn report(&self, source: &str, lang: Lang) -> String {
        const SHOWN: usize = 60;
        let (line, column) = self.line_and_column(source);
        let heading = self.placed(source, lang);
        let skipped = column.saturating_sub(SHOWN);
        let written = source
            .split('\n')
            .nth(line - 1)
            .unwrap_or_default()
            .chars()
            .skip(skipped)
            .take(2 * SHOWN);
        let written: String = written.map(|c| if c.is_control() { ' ' } else { c }).collect();
        let indent = written
            .chars()
            .take(column - 1 - skipped)
            .map(|c| if c >= '\u{3000}' { "  " } else { " " });
        format!("{heading}\n  {written}\n  {}^", indent.collect::<String>())
    }
}
