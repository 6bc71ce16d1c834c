//! Finds a beginner's usual slips from the tokens alone, where a parser would describe them badly
//! or notice them many lines later. Nothing that is found here is valid Python.

use crate::{
    base::text::number,
    python::{
        error::{ErrorKind, PythonError, Result},
        token::{Token, TokenKind, is_keyword, line_number, logical_lines},
    },
};

/// The words that start a line which ends in a colon.
pub const BLOCK_WORDS: [&str; 11] =
    ["def", "class", "if", "elif", "else", "while", "for", "try", "except", "finally", "with"];

/// Fails with the first slip in `source`.
pub fn find(source: &str) -> Result<()> {
    for line in logical_lines(source) {
        let mut open: Vec<&Token> = Vec::new();
        for (index, token) in line.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| &line[before]);
            if let Some(error) = slip_in_token(token, before) {
                return Err(error.at(&token.at));
            }
            match token.text {
                "{" if opens_block(&line[..index]) && open.is_empty() => {
                    return Err(PythonError::new(ErrorKind::CurlyBrackets).at(&token.at));
                }
                "(" | "[" | "{" => open.push(token),
                ")" | "]" | "}" => check_closing(source, token, open.pop(), &open)?,
                _ => {}
            }
        }
        if let Some(bracket) = open.pop() {
            return Err(unclosed(bracket));
        }
        check_statement(&line)?;
    }
    Ok(())
}

/// Whether a `{` after these tokens would be C's way to start a block.
fn opens_block(before: &[Token]) -> bool {
    before.last().is_some_and(|last| {
        last.ends_value() || (before.len() == 1 && matches!(last.text, "else" | "try"))
    }) && !matches!(before, [only] if matches!(only.text, "match" | "case"))
}

fn unclosed(bracket: &Token) -> Box<PythonError> {
    PythonError::new(ErrorKind::UnclosedBracket).with("bracket", bracket.text).at(&bracket.at)
}

fn closing_of(bracket: &Token) -> &'static str {
    match bracket.text {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn check_closing(
    source: &str,
    token: &Token,
    opening: Option<&Token>,
    outer: &[&Token],
) -> Result<()> {
    let Some(opening) = opening else {
        let kind =
            if token.text == "}" { ErrorKind::CurlyBrackets } else { ErrorKind::UnopenedBracket };
        return Err(PythonError::new(kind).at(&token.at));
    };
    if closing_of(opening) == token.text {
        return Ok(());
    }
    if outer.last().is_some_and(|outer| closing_of(outer) == token.text) {
        return Err(unclosed(opening));
    }
    Err(PythonError::instead(ErrorKind::MismatchedBracket, token.text, closing_of(opening))
        .with("bracket", opening.text)
        .with("line", line_number(source, opening.at.start))
        .at(&token.at))
}

/// Whether letters follow a number directly, as in `2x`.
fn runs_into_name(number: &str) -> bool {
    let lower = number.to_ascii_lowercase();
    let letters = lower.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '_');
    let is_exponent = letters
        .strip_prefix('e')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-'));
    let has_base = ["0x", "0o", "0b"].iter().any(|base| lower.starts_with(base));
    letters.starts_with(char::is_alphabetic)
        && !(letters == "j" || is_exponent || has_base || is_keyword(letters))
}

fn slip_in_token(token: &Token, before: Option<&Token>) -> Option<Box<PythonError>> {
    use ErrorKind::{ForeignSpelling, FullWidthSign, ReversedComparison};
    let text = token.text;
    let instead = |kind, meant| PythonError::instead(kind, text, meant);
    Some(match (token.kind, text) {
        (TokenKind::OpenText, _) => PythonError::new(ErrorKind::UnclosedString),
        (TokenKind::Number, _) if runs_into_name(text) => {
            PythonError::new(ErrorKind::MissingTimesSign)
        }
        (TokenKind::Sign, "=>") => instead(ReversedComparison, ">="),
        (_, "=<") => instead(ReversedComparison, "<="),
        (_, "&&") => instead(ForeignSpelling, "and"),
        (_, "||") => instead(ForeignSpelling, "or"),
        (_, "!") => instead(ForeignSpelling, "not"),
        (_, "<>" | "!==" | "≠") => instead(ForeignSpelling, "!="),
        (_, "===") => instead(ForeignSpelling, "=="),
        (_, "//") if before.is_none() => instead(ForeignSpelling, "#"),
        (_, "≦" | "≤") => instead(ForeignSpelling, "<="),
        (_, "≧" | "≥") => instead(ForeignSpelling, ">="),
        (_, "×") => instead(ForeignSpelling, "*"),
        (_, "÷") => instead(ForeignSpelling, "/"),
        (_, "√") => instead(ForeignSpelling, "math.sqrt(…)"),
        (_, "?" | "？") => PythonError::new(ErrorKind::UnfilledBlank),
        (_, "\u{3000}" | "\u{A0}") => PythonError::new(ErrorKind::FullWidthSpace),
        (_, "、") => instead(FullWidthSign, ","),
        (_, "“" | "”" | "‘" | "’" | "「" | "」") => instead(FullWidthSign, "\""),
        (TokenKind::Sign, _) if !text.is_ascii() && number::to_ascii(text) != text => {
            instead(FullWidthSign, &number::to_ascii(text))
        }
        _ => return None,
    })
}

fn check_statement(line: &[Token]) -> Result<()> {
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return Ok(()) };
    let spelt = |typed, meant| PythonError::instead(ErrorKind::ForeignSpelling, typed, meant);
    if last.text == "++" {
        return Err(spelt("++", "+= 1").at(&last.at));
    }
    match (first.text, line.get(1).map(|second| second.text)) {
        ("else", Some("if")) => return Err(spelt("else if", "elif").at(&first.at)),
        ("else", Some(next)) if next != ":" && next != ";" => {
            return Err(PythonError::new(ErrorKind::ElseWithCondition).at(&first.at));
        }
        _ => {}
    }
    // For each open bracket, whether it is a call's, in which `=` names an argument.
    let mut brackets = Vec::new();
    let mut is_test = matches!(first.text, "if" | "elif" | "while" | "return");
    for [before, token] in line.array_windows() {
        match token.text {
            "(" | "[" | "{" => brackets.push(before.ends_value()),
            ")" | "]" | "}" => drop(brackets.pop()),
            "lambda" => is_test = false,
            ":" if brackets.is_empty() => return Ok(()),
            ";" if token.at != last.at => return Ok(()),
            "=" if is_test && brackets.last() != Some(&true) => {
                return Err(PythonError::new(ErrorKind::AssignmentInCondition).at(&token.at));
            }
            _ => {}
        }
    }
    if BLOCK_WORDS.contains(&first.text) {
        return Err(PythonError::new(ErrorKind::MissingColon)
            .with("word", first.text)
            .at(&last.at));
    }
    Ok(())
}
