//! Why a run stopped before its end.

use crate::base::text::Lang;
use std::ops::Range;

/// A place in one of the project's sources.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    /// It counts from 1.
    pub line: u32,
    /// The bytes of the expression in the file's text.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// The program raised an exception, and did not catch it.
    Raised,
    /// A source is not Python 3.
    Syntax,
    /// The program uses something that Ugoki lacks.
    Unsupported,
    /// The program passed one of Ugoki's limits.
    Limit,
}

/// An error that ended a run.
#[derive(Clone, Debug)]
pub struct Failure {
    pub kind: FailureKind,
    /// The innermost place in the project's own code.
    pub place: Option<Place>,
    /// What CPython would print.
    pub traceback: String,
}

impl Failure {
    /// The error in plain words.
    pub fn message(&self, _lang: Lang) -> String {
        self.traceback.lines().last().unwrap_or_default().to_owned()
    }
}
