//! Reads expressions such as `self.image.get_rect()`, as far as their type can be told from names.

use crate::python::token::{Token, TokenKind};

/// One step of an expression, from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A variable at the start, and an attribute after that.
    Name(String),
    Call,
    /// An index, or a turn of a `for` loop.
    Item,
}

pub type Chain = Vec<Step>;

fn instance(class: &str) -> [Step; 2] {
    [Step::Name(class.to_owned()), Step::Call]
}

/// The index of the innermost bracket that is still open at the end of `tokens`.
pub fn open_bracket(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        match token.text {
            ")" | "]" | "}" => depth += 1,
            "(" | "[" | "{" => depth -= 1,
            _ => {}
        }
        depth < 0
    })
}

/// Splits `tokens` at each `separator` that is outside brackets.
pub fn split<'t, 'a>(tokens: &'t [Token<'a>], separator: &str) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0 && token.text == separator
    };
    tokens.split(is_separator).collect()
}

/// The chain that `tokens` ends with, and the index of its first token.
pub fn ending(mut tokens: &[Token]) -> Option<(Chain, usize)> {
    let mut steps = Vec::new();
    let literal = loop {
        let (last, before) = tokens.split_last()?;
        match (last.kind, last.text) {
            (TokenKind::Name, name) => {
                steps.push(Step::Name(name.to_owned()));
                tokens = before;
                match before {
                    [rest @ .., dot] if dot.text == "." => tokens = rest,
                    _ => break None,
                }
            }
            (TokenKind::Text, _) => {
                let is_prefix =
                    |word: &Token| word.kind == TokenKind::Name && word.at.end == last.at.start;
                tokens =
                    &before[..before.len() - usize::from(before.last().is_some_and(is_prefix))];
                break Some("str");
            }
            (_, ")" | "]" | "}") => {
                tokens = &before[..open_bracket(before)?];
                match (tokens.last().is_some_and(Token::ends_value), last.text) {
                    (true, ")") => steps.push(Step::Call),
                    (true, _) => steps.push(Step::Item),
                    (false, "]") => break Some("list"),
                    (false, "}") => break Some("dict"),
                    _ => return None,
                }
            }
            _ => return None,
        }
    };
    steps.reverse();
    Some((literal.into_iter().flat_map(instance).chain(steps).collect(), tokens.len()))
}

/// `tokens` as a chain, if that is all that they are.
pub fn whole(tokens: &[Token]) -> Option<Chain> {
    ending(tokens).filter(|(_, start)| *start == 0).map(|(chain, _)| chain)
}

/// The first item of a list that is written out or made by a comprehension.
pub fn first_item(tokens: &[Token]) -> Option<Chain> {
    let [open, inside @ .., _] = tokens else { return None };
    whole(split(split(inside, "for")[0], ",")[0]).filter(|_| open.text == "[")
}

/// A value of the type that an annotation names first, and one of its items if it says what they are.
pub fn annotated(tokens: &[Token]) -> (Option<Chain>, Option<Chain>) {
    let value = |tokens: &[Token]| {
        let name = tokens.split(|token| matches!(token.text, "[" | "]" | "," | "|")).next()?;
        let mut chain = match name {
            [quoted] if quoted.kind == TokenKind::Text => quoted
                .text
                .trim_matches(['"', '\''])
                .split('.')
                .map(|part| Step::Name(part.to_owned()))
                .collect(),
            _ => whole(name)?,
        };
        chain.push(Step::Call);
        Some(chain)
    };
    let inside = tokens.iter().position(|token| token.text == "[").map(|open| &tokens[open + 1..]);
    match (tokens.first().map(|first| first.text), inside) {
        (Some("Optional" | "Final" | "ClassVar"), Some(inside)) => (value(inside), None),
        _ => (value(tokens), inside.and_then(value)),
    }
}
