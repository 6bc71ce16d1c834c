//! Recognises Python 2, and lists every line that needs changing.

use super::Change;
use crate::{
    base::text::quote,
    python::{
        error::{ErrorKind, PythonError, Span},
        token::{Token, TokenKind, line_around, line_number, logical_lines},
    },
};

const MAX_CHANGES: usize = 200;

const RENAMED: [(&str, &str); 13] = [
    ("xrange", "range"),
    ("raw_input", "input"),
    ("unicode", "str"),
    ("basestring", "str"),
    ("unichr", "chr"),
    ("Tkinter", "tkinter"),
    ("tkMessageBox", "tkinter.messagebox"),
    ("tkFont", "tkinter.font"),
    ("cPickle", "pickle"),
    ("iteritems", "items"),
    ("itervalues", "values"),
    ("iterkeys", "keys"),
    ("maxint", "maxsize"),
];

/// If the line at `offset` is Python 2, returns what to change there, and on the other lines.
pub fn explain(source: &str, offset: usize) -> Option<(Box<PythonError>, Vec<Change>)> {
    let lines: Vec<_> = logical_lines(source).collect();
    let defines = |[a, b]: &[Token; 2], name| {
        (a.text == name && b.text == "=") || (a.text == "def" && b.text == name)
    };
    let mut renamed = RENAMED.to_vec();
    renamed.retain(|(old, _)| {
        !lines.iter().flat_map(|line| line.array_windows()).any(|pair| defines(pair, *old))
    });
    let mut found: Vec<_> =
        lines.iter().flat_map(|line| changes_in(source, line, &renamed)).collect();
    let failed = line_around(source, offset);
    let index = found.iter().position(|(at, _)| at.start <= failed.end && failed.start < at.end)?;
    let (at, meant) = found.remove(index);
    // One `<>` in a program of today is a slip, which has a message of its own.
    if found.is_empty() && meant == "!=" {
        return None;
    }
    let change = |(at, meant): (Span, String)| Change {
        line: line_number(source, at.start),
        typed: quote(&source[at]),
        meant: quote(&meant),
    };
    let error = PythonError::instead(ErrorKind::Python2, &source[at.clone()], &meant).at(&at);
    Some((error, found.into_iter().take(MAX_CHANGES).map(change).collect()))
}

/// Each piece of Python 2 in one statement's line, with what it becomes.
fn changes_in(source: &str, line: &[Token], renamed: &[(&str, &str)]) -> Vec<(Span, String)> {
    let end = line[line.len() - 1].at.end;
    let change = |(index, token): (usize, &Token)| {
        let starts_statement = index == 0 || matches!(line[index - 1].text, ":" | ";");
        let (next, whole) = (line.get(index + 1), token.at.start..end);
        let rest = quote(source[token.at.end..end].trim());
        let comma = || line.get(index + 2).filter(|comma| comma.text == ",");
        let digits = token
            .text
            .strip_suffix('L')
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
        Some(match token.text {
            "print" | "exec" if starts_statement && next?.is_atom() => match rest.strip_suffix(',')
            {
                Some(rest) => (whole, format!("print({rest}, end=\" \")")),
                None => (whole, format!("{}({rest})", token.text)),
            },
            "except" if index == 0 => {
                let [.., comma, name, colon] = line else { return None };
                let kinds = source.get(token.at.start..comma.at.start)?;
                (comma.text == "," && colon.text == ":")
                    .then(|| (whole, format!("{kinds} as {}:", name.text)))?
            }
            "raise" => (
                whole,
                format!("raise {}({})", next?.text, quote(source[comma()?.at.end..end].trim())),
            ),
            "<>" => (token.at.clone(), "!=".to_owned()),
            "has_key" => (token.at.clone(), "key in dictionary".to_owned()),
            _ if token.kind == TokenKind::Number => (token.at.clone(), digits?.to_owned()),
            name => (token.at.clone(), renamed.iter().find(|(old, _)| *old == name)?.1.to_owned()),
        })
    };
    line.iter().enumerate().filter_map(change).collect()
}
