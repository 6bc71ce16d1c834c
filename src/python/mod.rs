//! The Python that students write: reading it, running it, and printing it in other languages.
//!
//! ruff parses a source, `compile` turns it into instructions, and `machine` runs those, with the
//! built-ins of `natives` and `library`. `explain` puts an error into plain words. [`Code`] is a
//! lesson's rule on that machine, and `translate` prints one.

mod code;
pub mod compile;
pub mod data;
mod error;
mod error_kind;
pub mod explain;
pub mod indent;
mod join;
pub mod library;
pub mod machine;
pub mod names;
mod natives;
mod record;
mod signature;
mod start;
#[cfg(test)]
pub mod tests;
mod token;
mod translate;

pub use code::Code;
pub use error::{ErrorKind, PythonError, Span};
pub use join::join;
pub use record::{Effect, Event, Record};
pub use signature::{Kind, Signature, literal, literals};
pub use start::start;
pub use token::{Token, TokenKind, indent_of, is_in_word, logical_lines, tokens};
pub use translate::{Notation, print_program};

/// The size of the largest source that is run.
pub const MAX_BYTES: usize = 64_000;
/// The number of characters that an editor holds. It is a little more than can run, so that the
/// editor can say why the code does not run.
pub const MAX_EDITED: usize = MAX_BYTES + 1;

/// Whether `source` fits in an editor, allowing for the line end that [`normalise_source`] adds.
pub fn can_be_edited(source: &str) -> bool {
    source.chars().nth(MAX_EDITED + 1).is_none()
}

/// Whether `source` has no syntax error.
pub fn parses(source: &str) -> bool {
    compile::parse(source, ruff_python_parser::Mode::Module).is_ok()
}

/// Removes a byte order mark, makes every line end `\n`, and ends the source with exactly one.
pub fn normalise_source(source: &str) -> String {
    let lines = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    format!("{}\n", lines.trim_end_matches('\n'))
}
