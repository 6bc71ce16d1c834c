//! What is wrong with a program, and where.

pub use super::{data::Span, error_kind::ErrorKind};
use crate::base::text::{Lang, quote};

/// The error is boxed to keep results small.
pub type Result<T> = std::result::Result<T, Box<PythonError>>;

/// An error in a student's program. It becomes text only when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct PythonError {
    pub at: Span,
    pub kind: ErrorKind,
    /// The message's arguments, by name.
    args: Vec<(&'static str, String)>,
}

impl PythonError {
    pub(super) fn new(kind: ErrorKind) -> Box<Self> {
        Box::new(Self { at: 0..0, kind, args: Vec::new() })
    }

    /// Adds an argument to the message, shortened if it is long, as a student's text may be.
    /// One that the message already has is kept.
    pub(super) fn with(mut self: Box<Self>, name: &'static str, value: impl ToString) -> Box<Self> {
        if self.arg(name).is_some() {
            return self;
        }
        // A backquote would end the code that the message puts the argument in.
        self.args.push((name, quote(&value.to_string()).replace('`', "'")));
        self
    }

    /// Adds an argument in full. This is for Ugoki's own text, such as a function's heading.
    pub(super) fn with_unabridged(
        mut self: Box<Self>,
        name: &'static str,
        value: String,
    ) -> Box<Self> {
        self.args.push((name, value));
        self
    }

    pub(super) fn at(mut self: Box<Self>, at: &Span) -> Box<Self> {
        self.at = at.clone();
        self
    }

    /// An error that says what to write in place of what was typed.
    pub(super) fn instead(kind: ErrorKind, typed: &str, meant: &str) -> Box<Self> {
        Self::new(kind).with("typed", typed).with("meant", meant)
    }

    /// The value of one of the message's arguments.
    pub fn arg(&self, name: &str) -> Option<&str> {
        self.args.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// Whether the code parses, but has no function with the signature that was looked for.
    pub fn is_signature_mismatch(&self) -> bool {
        matches!(self.kind, ErrorKind::MissingFunction | ErrorKind::WrongInputCount)
    }

    /// The explanation for the student. Any code in it is between backquotes.
    pub fn message(&self, lang: Lang) -> String {
        let args: Vec<_> = self.args.iter().map(|(name, value)| (*name, value.as_str())).collect();
        lang.format(self.kind.message_id(), &args)
    }

    /// Where the error starts. Lines and columns count from 1.
    fn line_and_column(&self, source: &str) -> (usize, usize) {
        let before = &source[..source.floor_char_boundary(self.at.start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    /// The message, after its line and column.
    pub fn message_with_position(&self, source: &str, lang: Lang) -> String {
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
        let heading = self.message_with_position(source, lang);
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
