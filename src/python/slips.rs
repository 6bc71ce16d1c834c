//! What is checked before parsing: a beginner's usual slips, which a parser would describe badly,
//! and sizes whose tree could overflow the stack.

use super::{
    MAX_BYTES,
    error::{Done, Fault},
    token::{Class, Token, tokens},
};
use crate::base::text::number;

const MOST_TOKENS: usize = 300;
const MOST_BRACKETS: usize = 20;
const MOST_INDENT: usize = 60;

pub fn check(source: &str) -> Done<()> {
    if source.len() > MAX_BYTES {
        return Err(Fault::new("too-large").with("limit", MAX_BYTES / 1_000));
    }
    // The parser would end a line, or a comment, where this file's tokens do not.
    if let Some(place) = source.find(['\r', '\u{C}', '\0']) {
        return Err(Fault::new("unreadable").at(&(place..place + 1)));
    }
    let (mut statement, mut open) = (Vec::<Token>::new(), Vec::<Token>::new());
    for token in tokens(source) {
        match token.class {
            Class::Comment => continue,
            Class::LineEnd if !open.is_empty() => continue,
            Class::LineEnd => {
                check_statement(source, &std::mem::take(&mut statement))?;
                continue;
            }
            _ => check_token(&token, statement.last()).map_err(|fault| fault.at(&token.at))?,
        }
        match token.text {
            "(" | "[" => open.push(token.clone()),
            ")" | "]" if open.pop().is_none() => return Err(Fault::new("unopened").at(&token.at)),
            _ => {}
        }
        statement.push(token);
        if statement.len() > MOST_TOKENS || open.len() > MOST_BRACKETS {
            return Err(Fault::new("too-long").at(&statement[0].at));
        }
    }
    match open.pop() {
        Some(bracket) => Err(Fault::new("unclosed").with("bracket", bracket.text).at(&bracket.at)),
        None => check_statement(source, &statement),
    }
}

fn instead(name: &'static str, typed: &str, meant: &str) -> Done<()> {
    Err(Fault::new(name).with("typed", typed).with("meant", meant))
}

fn check_token(token: &Token, before: Option<&Token>) -> Done<()> {
    let (text, before_text) = (token.text, before.map_or("", |before| before.text));
    let is_joined = before.is_some_and(|before| before.at.end == token.at.start);
    let ends_in_letter = text.ends_with(char::is_alphabetic) && !text.starts_with("0x");
    match (token.class, text) {
        (Class::OpenText, _) => Err(Fault::new("open-text")),
        (Class::Text, _)
            if is_joined
                && before_text.len() <= 2
                && before_text.contains(['f', 'F', 't', 'T'])
                && before_text != "if" =>
        {
            Err(Fault::outside("f\"…\""))
        }
        (Class::Number, _) if ends_in_letter => Err(Fault::new("times")),
        (Class::Sign, "=>") => instead("order", text, ">="),
        (_, "=<") => instead("order", text, "<="),
        (_, "&&" | "&") => instead("spelt", text, "and"),
        (_, "||" | "|") => instead("spelt", text, "or"),
        (_, "!") => instead("spelt", text, "not"),
        (_, "<>" | "!==" | "≠") => instead("spelt", text, "!="),
        (_, "===") => instead("spelt", text, "=="),

        (_, "//") if before.is_none() => instead("spelt", text, "#"),
        (_, "≦" | "≤") => instead("spelt", text, "<="),
        (_, "≧" | "≥") => instead("spelt", text, ">="),
        (_, "×") => instead("spelt", text, "*"),
        (_, "÷") => instead("spelt", text, "/"),
        (_, "√") => instead("spelt", text, "math.sqrt(…)"),
        (_, "^") => Err(Fault::new("caret")),
        (_, "?" | "？") => Err(Fault::new("blank")),
        (_, "{" | "}") => Err(Fault::new("braces")),
        (_, "\u{3000}" | "\u{A0}") => Err(Fault::new("wide-space")),
        (_, "、") => instead("wide", text, ","),
        (_, "“" | "”" | "‘" | "’" | "「" | "」") => instead("wide", text, "\""),
        (Class::Sign, _) if number::to_ascii(text) != text => {
            instead("wide", text, &number::to_ascii(text))
        }
        _ => Ok(()),
    }
}

fn check_statement(source: &str, statement: &[Token]) -> Done<()> {
    let (Some(first), Some(last)) = (statement.first(), statement.last()) else { return Ok(()) };
    if source[..first.at.start].bytes().rev().take_while(|byte| *byte != b'\n').count()
        > MOST_INDENT
    {
        return Err(Fault::new("too-long").at(&first.at));
    }
    if let Some(sign) = [first, last].into_iter().find(|token| token.text == "++") {
        return instead("spelt", sign.text, "+= 1").map_err(|fault| fault.at(&sign.at));
    }
    match (first.text, statement.get(1).map(|second| second.text)) {
        ("else", Some("if")) => {
            return instead("spelt", "else if", "elif").map_err(|fault| fault.at(&first.at));
        }
        ("else", Some(next)) if next != ":" => return Err(Fault::new("else-test").at(&first.at)),
        _ => {}
    }
    // For each open bracket, whether it is a call's, in which `=` names an argument.
    let mut brackets = Vec::new();
    let is_test = matches!(first.text, "if" | "elif" | "while" | "return");
    for (before, token) in statement.iter().zip(&statement[1..]) {
        match token.text {
            "(" | "[" => brackets.push(before.class == Class::Name),
            ")" | "]" => drop(brackets.pop()),
            ":" | ";" if brackets.is_empty() => return Ok(()),
            "=" if is_test && brackets.last() != Some(&true) => {
                return Err(Fault::new("equals").at(&token.at));
            }
            _ => {}
        }
    }
    match first.text {
        "def" | "if" | "elif" | "else" | "while" | "for" => {
            Err(Fault::new("colon").with("word", first.text).at(&last.at))
        }
        _ => Ok(()),
    }
}
