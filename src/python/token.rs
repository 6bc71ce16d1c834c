//! Splits source into tokens. It never fails, so that broken code is coloured too.

use super::error::Span;

/// They are sorted, for a binary search.
#[rustfmt::skip]
pub const KEYWORDS: [&str; 35] = [
    "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
    "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in",
    "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
];
/// The signs of more than one character, longest first. Some belong to other languages, and are
/// here so that an error can name them.
const SIGNS: [&str; 23] = [
    "===", "!==", "**=", "//=", "**", "//", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=",
    "->", ":=", "=>", "=<", "&&", "||", "<>", "++",
];

/// The kind of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Name,
    Number,
    Text,
    /// A string that has no closing quotation mark.
    OpenText,
    Comment,
    Sign,
    LineEnd,
}

/// A word, number, string, comment, sign or line end of the source.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub at: Span,
}

impl Token<'_> {
    /// Whether an expression can end with this token.
    pub fn ends_value(&self) -> bool {
        self.is_atom() || matches!(self.text, ")" | "]" | "}")
    }

    /// Whether this token is a value by itself.
    pub fn is_atom(&self) -> bool {
        matches!(self.kind, TokenKind::Name | TokenKind::Number | TokenKind::Text)
            || matches!(self.text, "True" | "False" | "None")
    }
}

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut rest = source[end..].trim_start_matches([' ', '\t']);
        while let Some(joined) = rest.strip_prefix("\\\n") {
            rest = joined.trim_start_matches([' ', '\t']);
        }
        let (kind, length) = first_token(rest)?;
        let start = source.len() - rest.len();
        end = start + length;
        Some(Token { kind, text: &rest[..length], at: start..end })
    })
}

/// The tokens of each statement's line, which runs on while a bracket is open. Comments and empty
/// lines are left out. A word that only starts statements ends the line before it even so, which
/// keeps one unclosed bracket from swallowing the rest of the file.
pub fn logical_lines(source: &str) -> impl Iterator<Item = Vec<Token<'_>>> {
    const STARTERS: [&str; 12] = [
        "def", "class", "import", "return", "while", "elif", "try", "except", "with", "global",
        "pass", "break",
    ];
    let mut all = tokens(source).filter(|token| token.kind != TokenKind::Comment).peekable();
    std::iter::from_fn(move || {
        let (mut line, mut depth) = (Vec::new(), 0_usize);
        while let Some(token) = all.next() {
            match token.text {
                "\n" if line.is_empty() => continue,
                "\n" if depth == 0
                    || all.peek().is_some_and(|next| STARTERS.contains(&next.text)) =>
                {
                    break;
                }
                "\n" => continue,
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            line.push(token);
        }
        Some(line).filter(|line| !line.is_empty())
    })
}

/// The whole line of text that holds the byte at `offset`, without its line end.
pub fn line_around(source: &str, offset: usize) -> Span {
    let offset = source.floor_char_boundary(offset);
    let start = source[..offset].rfind('\n').map_or(0, |end| end + 1);
    start..offset + prefix_length(&source[offset..], |c| c != '\n')
}

/// The number of the line that holds the byte at `offset`, counting from 1.
pub fn line_number(source: &str, offset: usize) -> usize {
    source[..offset].matches('\n').count() + 1
}

/// The spaces and tabs at the start of `line`.
pub fn indent_of(line: &str) -> &str {
    &line[..prefix_length(line, |c| c == ' ' || c == '\t')]
}

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.binary_search(&word).is_ok()
}

/// The length in bytes of the start of `text` in which every character `belongs`.
fn prefix_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The kind and the length of the token that `rest` starts with.
fn first_token(rest: &str) -> Option<(TokenKind, usize)> {
    let c = rest.chars().next()?;
    let starts_number =
        rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit());
    Some(match c {
        '\n' => (TokenKind::LineEnd, 1),
        '#' => (TokenKind::Comment, prefix_length(rest, |c| c != '\n')),
        '"' | '\'' => string_token(rest, c),
        _ if starts_number => (TokenKind::Number, number_length(rest)),
        // A Japanese keyboard's minus key types the mark that lengthens a vowel.
        _ if (c.is_alphabetic() || c == '_') && c != 'ー' => {
            let length = prefix_length(rest, is_in_word);
            (if is_keyword(&rest[..length]) { TokenKind::Keyword } else { TokenKind::Name }, length)
        }
        _ => (
            TokenKind::Sign,
            SIGNS.into_iter().find(|sign| rest.starts_with(sign)).map_or(c.len_utf8(), str::len),
        ),
    })
}

fn number_length(rest: &str) -> usize {
    let mut end = prefix_length(rest, is_in_word);
    if rest[end..].starts_with('.') {
        end += 1 + prefix_length(&rest[end + 1..], is_in_word);
    }
    if rest[..end].ends_with(['e', 'E']) && rest[end..].starts_with(['+', '-']) {
        end += 1 + prefix_length(&rest[end + 1..], |c| c.is_ascii_digit());
    }
    end
}

fn string_token(rest: &str, mark: char) -> (TokenKind, usize) {
    let three = mark.to_string().repeat(3);
    let marks = if rest.starts_with(&three) { &three } else { &three[..1] };
    let mut chars = rest.char_indices().skip(marks.len());
    while let Some((offset, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if marks.len() == 1 => return (TokenKind::OpenText, offset),
            _ if rest[offset..].starts_with(marks) => {
                return (TokenKind::Text, offset + marks.len());
            }
            _ => {}
        }
    }
    (TokenKind::OpenText, rest.len())
}
