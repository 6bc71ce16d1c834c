//! Tells what is meant for the studio: its addresses, and text that is a program.

use crate::{
    lessons::address,
    python::{ErrorKind, Notation, PythonError, explain},
};

/// The address of the list of programs. A program's has `/` and its id after this.
pub const ADDRESS: &str = "studio";

/// The id in an address of the studio, which is empty for the list. `None` for any other address.
pub fn parse_address(fragment: &str) -> Option<String> {
    let plain = address::plain(fragment);
    let (start, id) = plain.split_once('/').unwrap_or((&plain, ""));
    (start == ADDRESS).then(|| id.to_owned())
}

/// Whether `text` is a program, in Python or in a language that the studio can name.
pub fn looks_like_a_program(text: &str) -> bool {
    looks_like_python(text) || explain::is_other_language(text)
}

/// The language that a program is in, if `error` says that it was written for another system.
pub(super) fn notation_of_foreign(error: &PythonError) -> Option<Notation> {
    match (error.kind, error.arg("name")) {
        (ErrorKind::OtherLanguage, Some("Processing")) => Some(Notation::Processing),
        (ErrorKind::OtherLanguage, _) => Some(Notation::JavaScript),
        (ErrorKind::OtherLibrary, _) => Some(Notation::Python),
        _ => None,
    }
}

/// Whether a line of `text` is a statement that neither a map nor prose has.
pub fn looks_like_python(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let code = line.split('#').next().unwrap_or_default().trim_end();
        let starts = |words: &[&str]| words.iter().any(|word| code.starts_with(word));
        starts(&["import ", "print("]) && !code.ends_with(['.', ';'])
            || starts(&["from "]) && code.contains(" import ")
            || starts(&["def ", "class ", "while ", "for "]) && code.ends_with(':')
    })
}
