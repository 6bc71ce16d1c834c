//! Checks made before parsing. They catch a beginner's usual mistakes, which the parser would
//! describe badly, and code so large that its tree could overflow the stack.

use super::{
    MAX_BYTES,
    error::{ErrorKind, PythonError, Result},
    token::{Token, TokenKind, tokens},
};
use crate::base::text::number;

const MAX_TOKENS: usize = 300;
const MAX_BRACKETS: usize = 20;
const MAX_INDENT: usize = 60;

pub fn check(source: &str) -> Result<()> {
    if source.len() > MAX_BYTES {
        return Err(PythonError::new(ErrorKind::SourceTooLarge).with("limit", MAX_BYTES / 1_000));
    }
    // The parser would end a line, or a comment, where this file's tokens do not.
    if let Some(offset) = source.find(['\r', '\u{C}', '\0']) {
        return Err(PythonError::new(ErrorKind::InvalidSyntax).at(&(offset..offset + 1)));
    }
    let (mut statement, mut open) = (Vec::<Token>::new(), Vec::<Token>::new());
    for token in tokens(source) {
        match token.class {
            TokenKind::Comment => continue,
            TokenKind::LineEnd if !open.is_empty() => continue,
            TokenKind::LineEnd => {
                check_statement(source, &std::mem::take(&mut statement))?;
                continue;
            }
            _ => check_token(&token, statement.last()).map_err(|error| error.at(&token.at))?,
        }
        match token.text {
            "(" | "[" => open.push(token.clone()),
            ")" | "]" if open.pop().is_none() => {
                return Err(PythonError::new(ErrorKind::UnopenedBracket).at(&token.at));
            }
            _ => {}
        }
        statement.push(token);
        if statement.len() > MAX_TOKENS || open.len() > MAX_BRACKETS {
            return Err(PythonError::new(ErrorKind::StatementTooComplex).at(&statement[0].at));
        }
    }
    match open.pop() {
        Some(bracket) => Err(PythonError::new(ErrorKind::UnclosedBracket)
            .with("bracket", bracket.text)
            .at(&bracket.at)),
        None => check_statement(source, &statement),
    }
}

/// An error that says what to write in place of what was typed.
fn instead(kind: ErrorKind, typed: &str, meant: &str) -> Result<()> {
    Err(PythonError::new(kind).with("typed", typed).with("meant", meant))
}

fn check_token(token: &Token, before: Option<&Token>) -> Result<()> {
    let (text, before_text) = (token.text, before.map_or("", |before| before.text));
    let is_joined = before.is_some_and(|before| before.at.end == token.at.start);
    let ends_in_letter = text.ends_with(char::is_alphabetic) && !text.starts_with("0x");
    match (token.class, text) {
        (TokenKind::OpenText, _) => Err(PythonError::new(ErrorKind::UnclosedString)),
        (TokenKind::Text, _)
            if is_joined
                && before_text.len() <= 2
                && before_text.contains(['f', 'F', 't', 'T'])
                && before_text != "if" =>
        {
            Err(PythonError::unsupported("f\"…\""))
        }
        (TokenKind::Number, _) if ends_in_letter => {
            Err(PythonError::new(ErrorKind::MissingTimesSign))
        }
        (TokenKind::Sign, "=>") => instead(ErrorKind::ReversedComparison, text, ">="),
        (_, "=<") => instead(ErrorKind::ReversedComparison, text, "<="),
        (_, "&&" | "&") => instead(ErrorKind::ForeignSpelling, text, "and"),
        (_, "||" | "|") => instead(ErrorKind::ForeignSpelling, text, "or"),
        (_, "!") => instead(ErrorKind::ForeignSpelling, text, "not"),
        (_, "<>" | "!==" | "≠") => instead(ErrorKind::ForeignSpelling, text, "!="),
        (_, "===") => instead(ErrorKind::ForeignSpelling, text, "=="),

        (_, "//") if before.is_none() => instead(ErrorKind::ForeignSpelling, text, "#"),
        (_, "≦" | "≤") => instead(ErrorKind::ForeignSpelling, text, "<="),
        (_, "≧" | "≥") => instead(ErrorKind::ForeignSpelling, text, ">="),
        (_, "×") => instead(ErrorKind::ForeignSpelling, text, "*"),
        (_, "÷") => instead(ErrorKind::ForeignSpelling, text, "/"),
        (_, "√") => instead(ErrorKind::ForeignSpelling, text, "math.sqrt(…)"),
        (_, "^") => Err(PythonError::new(ErrorKind::CaretAsPower)),
        (_, "?" | "？") => Err(PythonError::new(ErrorKind::UnfilledBlank)),
        (_, "{" | "}") => Err(PythonError::new(ErrorKind::CurlyBrackets)),
        (_, "\u{3000}" | "\u{A0}") => Err(PythonError::new(ErrorKind::FullWidthSpace)),
        (_, "、") => instead(ErrorKind::FullWidthSign, text, ","),
        (_, "“" | "”" | "‘" | "’" | "「" | "」") => {
            instead(ErrorKind::FullWidthSign, text, "\"")
        }
        (TokenKind::Sign, _) if number::to_ascii(text) != text => {
            instead(ErrorKind::FullWidthSign, text, &number::to_ascii(text))
        }
        _ => Ok(()),
    }
}

fn check_statement(source: &str, statement: &[Token]) -> Result<()> {
    let (Some(first), Some(last)) = (statement.first(), statement.last()) else { return Ok(()) };
    if source[..first.at.start].bytes().rev().take_while(|byte| *byte != b'\n').count() > MAX_INDENT
    {
        return Err(PythonError::new(ErrorKind::StatementTooComplex).at(&first.at));
    }
    if let Some(sign) = [first, last].into_iter().find(|token| token.text == "++") {
        return instead(ErrorKind::ForeignSpelling, sign.text, "+= 1")
            .map_err(|error| error.at(&sign.at));
    }
    match (first.text, statement.get(1).map(|second| second.text)) {
        ("else", Some("if")) => {
            return instead(ErrorKind::ForeignSpelling, "else if", "elif")
                .map_err(|error| error.at(&first.at));
        }
        ("else", Some(next)) if next != ":" => {
            return Err(PythonError::new(ErrorKind::ElseWithCondition).at(&first.at));
        }
        _ => {}
    }
    // For each open bracket, whether it is a call's, in which `=` names an argument.
    let mut brackets = Vec::new();
    let is_test = matches!(first.text, "if" | "elif" | "while" | "return");
    for (before, token) in statement.iter().zip(&statement[1..]) {
        match token.text {
            "(" | "[" => brackets.push(before.class == TokenKind::Name),
            ")" | "]" => drop(brackets.pop()),
            ":" | ";" if brackets.is_empty() => return Ok(()),
            "=" if is_test && brackets.last() != Some(&true) => {
                return Err(PythonError::new(ErrorKind::AssignmentInCondition).at(&token.at));
            }
            _ => {}
        }
    }
    match first.text {
        "def" | "if" | "elif" | "else" | "while" | "for" => {
            Err(PythonError::new(ErrorKind::MissingColon).with("word", first.text).at(&last.at))
        }
        _ => Ok(()),
    }
}
