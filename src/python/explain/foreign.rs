//! Recognises programs that were written for something other than Ugoki's Python.

use crate::python::{
    error::{ErrorKind, PythonError},
    token::line_around,
};

const PROCESSING: [&str; 3] = ["void setup(", "void draw(", "void settings("];
const JAVASCRIPT: [&str; 9] =
    ["function ", "const ", "let ", "var ", "console.", "document.", "window.", "ctx.", "<script"];
const PYTHON: [&str; 4] = ["def ", "elif ", "from ", "self."];

/// The name of the language of `source`, if it is JavaScript or Processing.
pub fn other_language(source: &str) -> Option<&'static str> {
    let count = |starts: &[&str]| {
        let lines = source.lines().map(|line| line.trim_start().trim_start_matches("public "));
        lines.filter(|line| starts.iter().any(|start| line.starts_with(start))).count()
    };
    let braced = source.lines().filter(|line| line.trim_end().ends_with([';', '{'])).count();
    match () {
        () if count(&PROCESSING) > 0 && count(&PYTHON) == 0 => Some("Processing"),
        () if count(&JAVASCRIPT).min(braced) > count(&PYTHON) => Some("JavaScript"),
        () => None,
    }
}

/// The error for a program that is in another language.
pub fn language(source: &str) -> Option<Box<PythonError>> {
    let name = other_language(source)?;
    let first = line_around(source, source.len() - source.trim_start().len());
    Some(PythonError::new(ErrorKind::OtherLanguage).with("name", name).at(&first))
}
