//! Turns the compiler's message, which is in English and for people who know Python, into a kind.

use crate::python::{
    error::{ErrorKind, PythonError, Span},
    token::{indent_of, is_in_word, line_around, logical_lines},
};

pub fn explain(source: &str, message: &str, at: Span) -> Box<PythonError> {
    let mut at =
        source.floor_char_boundary(at.start)..source.floor_char_boundary(at.end.max(at.start));
    let has = |words: &str| message.contains(words);
    let kind = match () {
        () if has("ecursion") || has("too deep") || has("too many") || has("too complex") => {
            ErrorKind::StatementTooComplex
        }
        () if has("ndent") && mixes_tabs(source, at.end) => ErrorKind::MixedIndent,
        () if has("indented block") => ErrorKind::MissingIndent,
        () if has("ndent") => ErrorKind::MisalignedIndent,
        () if has("assignment target") || has("cannot assign") => ErrorKind::InvalidTarget,
        () if has("outside") && has("function") => ErrorKind::OutsideFunction,
        () if has("loop") && (has("break") || has("continue")) => ErrorKind::OutsideLoop,
        () => ErrorKind::InvalidSyntax,
    };
    if matches!(kind, ErrorKind::OutsideFunction | ErrorKind::OutsideLoop) {
        let word = source[at.start..].split(|c| !is_in_word(c)).next().unwrap_or_default();
        return PythonError::new(kind).with("word", word).at(&(at.start..at.start + word.len()));
    }
    // The end of a line cannot be underlined, so the error points at the character before it.
    if source[at.clone()].trim().is_empty()
        && !matches!(kind, ErrorKind::MisalignedIndent | ErrorKind::MixedIndent)
    {
        let before = source[..at.start].trim_end();
        at = before.char_indices().next_back().map_or(0, |(start, _)| start)..before.len();
    }
    PythonError::new(kind).at(&at)
}

/// Whether the line at `offset` and the indented lines before it in its block use both tabs and spaces.
fn mixes_tabs(source: &str, offset: usize) -> bool {
    let end = line_around(source, offset).end;
    let indents: Vec<_> = logical_lines(&source[..end])
        .map(|line| indent_of(&source[line_around(source, line[0].at.start)]))
        .collect();
    let block: String = indents.into_iter().rev().take_while(|indent| !indent.is_empty()).collect();
    block.contains('\t') && block.contains(' ')
}
