//! Explains an error that a keyword has caused, by its capitals or by its place.
//!
//! This runs only on code that has already failed, since `If` and `AND` are also valid names.

use crate::base::text::number;
use crate::python::{
    error::{ErrorKind, PythonError},
    token::{Token, TokenKind, is_keyword, tokens},
};

/// Returns a more exact error than `error`, if a keyword on its line is the cause.
pub fn keyword(error: &PythonError, source: &str) -> Option<Box<PythonError>> {
    use ErrorKind::{
        InvalidSyntax, InvalidTarget, MisalignedIndent, MissingColon, MisspeltName, UnknownName,
    };
    if !matches!(
        error.kind,
        InvalidSyntax
            | InvalidTarget
            | MisalignedIndent
            | MissingColon
            | MisspeltName
            | UnknownName
    ) {
        return None;
    }
    let all: Vec<_> = tokens(source).collect();
    let line = all
        .split_inclusive(|token| token.kind == TokenKind::LineEnd)
        .find(|line| line.last().is_some_and(|last| error.at.start < last.at.end))?;
    if let Some(word) = line.iter().find(|token| is_capitalised_keyword(token, &all)) {
        let error = PythonError::new(ErrorKind::CapitalisedKeyword).with("typed", word.text);
        return Some(error.with("meant", word.text.to_ascii_lowercase()).at(&word.at));
    }
    let is_wide = |word: &&Token| !word.text.is_ascii() && is_keyword(&number::to_ascii(word.text));
    if let Some(word) = line.iter().find(is_wide) {
        let error = PythonError::new(ErrorKind::FullWidthSign).with("typed", word.text);
        return Some(error.with("meant", number::to_ascii(word.text)).at(&word.at));
    }
    let first = &line[0];
    (matches!(first.text, "else" | "elif") && error.at.start <= first.at.start)
        .then(|| PythonError::new(ErrorKind::MisalignedElse).with("word", first.text).at(&first.at))
}

/// Whether `word` is a keyword but for its capitals, and not a name that the program defines.
fn is_capitalised_keyword(word: &Token, all: &[Token]) -> bool {
    let defines = |[a, b]: &[Token; 2]| {
        (a.text == word.text && matches!(b.text, "=" | "," | ")" | "."))
            || (b.text == word.text
                && matches!(a.text, "def" | "class" | "for" | "import" | "as" | "."))
    };
    word.kind == TokenKind::Name
        && is_keyword(&word.text.to_ascii_lowercase())
        && !all.array_windows().any(defines)
}
