//! Errors in plain words: what a teacher would say about a program that cannot be read, or that
//! has failed.
//!
//! Nothing here decides whether a program is wrong. It is asked only after the compiler or the
//! machine has refused one, so a guess that misses costs a worse message and nothing more.

mod foreign;
mod keywords;
mod parser;
mod python2;
mod raised;
mod slips;
mod statement;
#[cfg(test)]
mod tests;

pub use foreign::other_language;
use keywords::keyword;

use super::{
    error::{ErrorKind, PythonError, Span},
    machine::{Failure, FailureKind, Machine},
};
use crate::base::text::Lang;

/// The error that a check gives, if the mistake that it looks for is there.
type Found = Option<Box<PythonError>>;

/// Why a program stopped, as the studio and `ugoki run` show it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The place, and the cause in plain words.
    pub error: PythonError,
    /// Python's own line, such as `NameError: name 'x' is not defined`, which is what a search or a
    /// book will know. It is empty if Python would have had no complaint.
    pub python: String,
    /// The variables on the line, each with its value as Python writes it.
    pub values: Vec<(String, String)>,
    /// Further lines that need a change of the same kind.
    pub changes: Vec<Change>,
}

/// What to write in place of something on a line, which counts from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub line: usize,
    pub typed: String,
    pub meant: String,
}

impl Explanation {
    fn new(error: PythonError, python: String) -> Self {
        Self { error, python, values: Vec::new(), changes: Vec::new() }
    }

    /// The cause, the values and the further changes, one to a line. Code is between backquotes.
    pub fn text(&self, lang: Lang) -> String {
        let mut lines = vec![self.error.message(lang)];
        if !self.values.is_empty() {
            let values: Vec<_> =
                self.values.iter().map(|(name, value)| format!("`{name} = {value}`")).collect();
            lines.push(lang.format("py-values", &[("values", &values.join(" "))]));
        }
        if !self.changes.is_empty() {
            lines.push(lang.text("py-also").into_owned());
        }
        lines.extend(self.changes.iter().map(|Change { line, typed, meant }| {
            let line = line.to_string();
            lang.format("py-also-line", &[("line", &line), ("typed", typed), ("meant", meant)])
        }));
        lines.join("\n")
    }
}

/// Explains why `machine` stopped. The place is in the file of the failure's last location, and
/// `files` are the paths in the project. It looks at values by running Python, so call it once.
pub fn failure(machine: &mut Machine, failure: &Failure, files: &[&str]) -> Explanation {
    match failure.traceback.last() {
        Some(place) if failure.kind == FailureKind::Syntax => {
            unreadable(&place.file.text, &failure.message, place.span.clone())
        }
        _ => raised::explain(machine, failure, files),
    }
}

/// Explains a short piece of code that does not compile, given the compiler's `message` and place.
pub fn syntax(source: &str, message: &str, at: Span) -> Box<PythonError> {
    let error = slips::find(source).err().unwrap_or_else(|| parser::explain(source, message, at));
    keyword(&error, source).unwrap_or(error)
}

/// Whether `source` is JavaScript or Processing.
pub fn is_other_language(source: &str) -> bool {
    other_language(source).is_some()
}

/// Explains a whole program that does not compile. It may not be Python 3 at all.
pub fn unreadable(source: &str, message: &str, at: Span) -> Explanation {
    if let Some(error) = foreign::language(source) {
        return Explanation::new(*error, String::new());
    }
    if let Some((error, changes)) = python2::explain(source, at.start) {
        return Explanation {
            changes,
            ..Explanation::new(*error, format!("SyntaxError: {message}"))
        };
    }
    let error = statement::pasted(source, at.start).unwrap_or_else(|| {
        let error = syntax(source, message, at);
        statement::refine(&error, source, message).unwrap_or(error)
    });
    let exception = match error.kind {
        ErrorKind::MixedIndent => "TabError",
        _ if message.contains("ndent") => "IndentationError",
        _ => "SyntaxError",
    };
    Explanation::new(*error, format!("{exception}: {message}"))
}
