//! The subset of Python that students write: reading it, running it, and printing it in other
//! languages. `docs/code.md` says what is in it.

mod arithmetic;
mod code;
mod error;
mod error_kind;
mod library;
mod lower;
mod machine;
mod operator;
mod quick;
mod record;
mod signature;
mod slips;
#[cfg(test)]
pub mod tests;
mod token;
mod translate;
mod tree;
mod value;

pub use code::Code;
pub use error::PythonError;
pub use record::{Effect, Event, Record};
pub use signature::{Kind, Signature, literal, literals};
pub use token::{Class, Token, tokens};
pub use translate::{Notation, print_program};

pub const MAX_BYTES: usize = 64_000;
/// An editor holds a little more than can run, so that it can say why it does not.
pub const MAX_EDITED: usize = MAX_BYTES + 1;

/// Counting characters, and the line end that [`tidied`] adds.
pub fn can_be_edited(source: &str) -> bool {
    source.chars().nth(MAX_EDITED + 1).is_none()
}

/// Source as any editor may have saved it, with plain line ends, and one at the end.
pub fn tidied(source: &str) -> String {
    let lines = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    format!("{}\n", lines.trim_end_matches('\n'))
}
