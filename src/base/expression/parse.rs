//! Reads an expression from text.

use super::Expression;
use std::{f64::consts::PI, iter::Peekable, vec::IntoIter};

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Number(f64),
    Pi,
    Word(String),
}

/// The binary operators, from those that bind loosest to those that bind tightest.
const OPERATORS: [&[&str]; 5] =
    [&["or"], &["and"], &["<", "<=", ">", ">=", "==", "!="], &["+", "-"], &["*", "/", "%"]];

/// Reads one or more expressions, with commas between them.
pub fn parse(text: &str) -> Option<Vec<Expression>> {
    let mut parser = Parser(tokens(text)?.into_iter().peekable());
    parser.list().filter(|_| parser.0.next().is_none())
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let (mut rest, mut tokens) = (text.trim(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (word, after) = rest.split_at(match first {
            '0'..='9' | '.' => run(|c| c.is_ascii_digit() || c == '.'),
            'a'..='z' => run(|c| c.is_ascii_alphanumeric() || c == '_'),
            '<' | '>' | '=' | '!' if rest[1..].starts_with('=') => 2,
            _ => first.len_utf8(),
        });
        tokens.push(match first {
            '0'..='9' | '.' => Token::Number(word.parse().ok()?),
            _ if word == "π" || word == "pi" => Token::Pi,
            _ => Token::Word(word.to_owned()),
        });
        rest = after.trim_start();
    }
    Some(tokens)
}

fn call<const N: usize>(name: &str, arguments: [Expression; N]) -> Expression {
    Expression::Call(name.to_owned(), arguments.into())
}

struct Parser(Peekable<IntoIter<Token>>);

impl Parser {
    fn take(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let Token::Word(next) = self.0.peek()? else { return None };
        let word = *words.iter().find(|word| *word == next)?;
        self.0.next();
        Some(word)
    }

    fn list(&mut self) -> Option<Vec<Expression>> {
        let mut list = vec![self.binary(0)?];
        while self.take(&[","]).is_some() {
            list.push(self.binary(0)?);
        }
        Some(list)
    }

    fn binary(&mut self, level: usize) -> Option<Expression> {
        let Some(signs) = OPERATORS.get(level) else { return self.signed() };
        let mut left = self.binary(level + 1)?;
        loop {
            // 3√2 and 2π need no sign.
            let is_factor = |next: &Token| {
                *next == Token::Pi
                    || matches!(next, Token::Word(word) if word == "√" || word == "(")
            };
            let implied =
                (signs.contains(&"*") && self.0.peek().is_some_and(is_factor)).then_some("*");
            let Some(sign) = implied.or_else(|| self.take(signs)) else { return Some(left) };
            left = call(sign, [left, self.binary(level + 1)?]);
        }
    }

    fn signed(&mut self) -> Option<Expression> {
        if let Some(sign) = self.take(&["-", "+"]) {
            return Some(call(sign, [Expression::Number(0.0), self.signed()?]));
        }
        let base = self.atom()?;
        if self.take(&["^"]).is_some() {
            Some(call("^", [base, self.signed()?]))
        } else {
            Some(base)
        }
    }

    fn atom(&mut self) -> Option<Expression> {
        match self.0.next()? {
            Token::Number(number) => Some(Expression::Number(number)),
            Token::Pi => Some(Expression::Number(PI)),
            Token::Word(word) if word == "√" => Some(call("sqrt", [self.atom()?])),
            Token::Word(word) if word == "(" => {
                self.binary(0).filter(|_| self.take(&[")"]).is_some())
            }
            Token::Word(word) if !word.starts_with(|c: char| c.is_ascii_lowercase()) => None,
            Token::Word(name) if self.take(&["("]).is_some() => {
                let arguments = self.list()?;
                self.take(&[")"]).map(|_| Expression::Call(name, arguments))
            }
            Token::Word(name) => Some(Expression::Name(name)),
        }
    }
}
