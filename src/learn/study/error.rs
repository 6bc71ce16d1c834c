//! What can be wrong with a `study.toml`.

use crate::{
    base::text::{self, Lang},
    model::page::{LineError, at_line},
};

pub type Result<T> = std::result::Result<T, StudyError>;

/// A problem, and the line that it is on, counted from 1.
#[derive(Debug, PartialEq)]
pub struct StudyError {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Debug, PartialEq)]
pub enum Problem {
    TooLarge {
        max_bytes: usize,
    },
    /// Bad syntax, an unknown or missing key, or a wrong type, in the TOML library's own words.
    Toml(String),
    BadFormula {
        typed: String,
    },
    WrongCount {
        expected: usize,
    },
    OutOfRange {
        low: usize,
        high: usize,
    },
    /// This form of answer needs the key.
    Missing {
        key: &'static str,
    },
    RepeatedId {
        id: String,
    },
    BlankNotInSolution,
    /// No numbers were found that meet every `need` and give an answer.
    NoNumbers,
    /// A wrong name or value, as a page may have too.
    Line(LineError),
}

impl StudyError {
    pub fn message(&self, lang: Lang) -> String {
        let problem = match &self.problem {
            Problem::TooLarge { max_bytes } => text::too_large(lang, *max_bytes),
            Problem::Toml(cause) => {
                lang.format("study-toml", &[("cause", &text::quote_message(cause))])
            }
            Problem::BadFormula { typed } => lang.format("study-formula", &[("typed", typed)]),
            Problem::WrongCount { expected } => {
                lang.format("study-count", &[("count", &expected.to_string())])
            }
            Problem::OutOfRange { low, high } => lang
                .format("study-range", &[("low", &low.to_string()), ("high", &high.to_string())]),
            Problem::Missing { key } => lang.format("study-missing", &[("key", key)]),
            Problem::RepeatedId { id } => lang.format("study-repeated", &[("id", id)]),
            Problem::BlankNotInSolution => lang.text("study-blank").into_owned(),
            Problem::NoNumbers => lang.text("study-no-numbers").into_owned(),
            Problem::Line(error) => error.message(lang),
        };
        at_line(lang, self.line, &problem)
    }
}
