//! Which colour each part of a line gets, and which brackets pair up.

use super::document::Document;
use crate::python::{Span, Token, TokenKind, tokens};

/// The rest of a longer line is left plain.
const MAX_COLOURED_BYTES: usize = 4_000;

/// What a part of a line is, as far as its colour goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Keyword,
    /// The name in a `def` or `class`, a decorator, or a name that is called.
    Function,
    Number,
    Text,
    Comment,
}

/// The parts of `line` that are not plain, in order, as offsets in it. Its first `in_string` bytes
/// belong to a string that began above.
pub fn of_line(line: &str, in_string: usize) -> Vec<(Span, Syntax)> {
    let start = line.floor_char_boundary(in_string);
    let mut parts = vec![(0..start, Syntax::Text)];
    colour(line, start..line.floor_char_boundary(start + MAX_COLOURED_BYTES), &mut parts);
    parts.retain(|(span, _)| !span.is_empty());
    parts
}

fn is_string_prefix(word: &str) -> bool {
    word.len() <= 2 && word.chars().all(|c| "rbfuRBFU".contains(c))
}

fn colour(line: &str, code: Span, parts: &mut Vec<(Span, Syntax)>) {
    let all: Vec<_> = tokens(&line[code.clone()]).collect();
    let is_string = |token: &Token| matches!(token.kind, TokenKind::Text | TokenKind::OpenText);
    let is_prefix = |word: &Token, text: &Token| {
        is_string(text) && word.at.end == text.at.start && is_string_prefix(word.text)
    };
    for (index, token) in all.iter().enumerate() {
        let (before, next) = (index.checked_sub(1).map(|before| &all[before]), all.get(index + 1));
        let at = code.start + token.at.start..code.start + token.at.end;
        let starts_case = index == 0
            && matches!(token.text, "match" | "case")
            && all
                .iter()
                .rfind(|last| last.kind != TokenKind::Comment)
                .is_some_and(|last| last.text == ":");
        let syntax = match token.kind {
            _ if before
                .is_some_and(|word| is_prefix(word, token) && word.text.contains(['f', 'F'])) =>
            {
                colour_f_string(line, at, parts);
                continue;
            }
            TokenKind::Text | TokenKind::OpenText => Syntax::Text,
            TokenKind::Keyword => Syntax::Keyword,
            TokenKind::Number => Syntax::Number,
            TokenKind::Comment => Syntax::Comment,
            TokenKind::Name if starts_case => Syntax::Keyword,
            TokenKind::Name if next.is_some_and(|next| is_prefix(token, next)) => Syntax::Text,
            _ if all[0].text == "@" && index < 2 => Syntax::Function,
            TokenKind::Name
                if next.is_some_and(|next| next.text == "(")
                    || before.is_some_and(|before| matches!(before.text, "def" | "class")) =>
            {
                Syntax::Function
            }
            _ => continue,
        };
        parts.push((at, syntax));
    }
}

/// Colours what is between an f-string's curly brackets as code.
fn colour_f_string(line: &str, string: Span, parts: &mut Vec<(Span, Syntax)>) {
    let (mut start, mut from) = (string.start, string.start);
    while let Some(open) = line[from..string.end].find('{').map(|offset| from + offset) {
        if line[open..string.end].starts_with("{{") {
            from = open + 2;
            continue;
        }
        let Some(length) = line[open..string.end].find(['}', ':', '!']) else { break };
        parts.push((start..open + 1, Syntax::Text));
        colour(line, open + 1..open + length, parts);
        (start, from) = (open + length, open + length);
    }
    parts.push((start..string.end, Syntax::Text));
}

impl Document {
    /// The offsets of the bracket beside the cursor and of its partner, if that is not far away.
    pub fn bracket_pair(&self) -> Option<[usize; 2]> {
        const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];
        let cursor = self.selection().cursor;
        let (before, after) = self.text().split_at(cursor);
        let wanted = if before.ends_with(BRACKETS) {
            cursor - 1
        } else {
            after.starts_with(BRACKETS).then_some(cursor)?
        };
        let start = self.context_start(wanted)?;
        let mut open = Vec::new();
        for token in tokens(
            &self.text()[start..self.text().floor_char_boundary(cursor + MAX_COLOURED_BYTES)],
        ) {
            let at = start + token.at.start;
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => match open.pop() {
                    Some(opening) if opening == wanted || at == wanted => {
                        return Some([opening, at]);
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        None
    }
}
