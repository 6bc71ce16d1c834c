//! Splits source into words and signs without ever failing, so that broken code is coloured too.

use super::error::Span;

const KEYWORDS: &str = "False None True and as break class continue def elif else for from global if import in is lambda not or pass return while";
/// Longest first. Some are other languages', so that they can be named as slips.
const SIGNS: &str = "=== !== **= //= ** // <= >= == != += -= *= /= %= -> := => =< && || <> ++";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Keyword,
    Name,
    Number,
    Text,
    /// A string that its line or the file ends inside.
    OpenText,
    Comment,
    Sign,
    LineEnd,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub at: Span,
}

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let mut rest = source[end..].trim_start_matches([' ', '\t']);
        while let Some(joined) = rest.strip_prefix("\\\n") {
            rest = joined.trim_start_matches([' ', '\t']);
        }
        let (class, length) = first(rest)?;
        let start = source.len() - rest.len();
        end = start + length;
        Some(Token { class, text: &rest[..length], at: start..end })
    })
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn first(rest: &str) -> Option<(Class, usize)> {
    let c = rest.chars().next()?;
    let starts_number =
        rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit());
    Some(match c {
        '\n' => (Class::LineEnd, 1),
        '#' => (Class::Comment, run(rest, |c| c != '\n')),
        '"' | '\'' => text(rest, c),
        _ if starts_number => (Class::Number, number(rest)),
        // A Japanese keyboard's minus key types the mark that lengthens a vowel.
        _ if (c.is_alphabetic() || c == '_') && c != 'ー' => {
            let length = run(rest, is_in_word);
            let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == &rest[..length]);
            (if is_keyword { Class::Keyword } else { Class::Name }, length)
        }
        _ => (
            Class::Sign,
            SIGNS.split(' ').find(|sign| rest.starts_with(sign)).map_or(c.len_utf8(), str::len),
        ),
    })
}

fn number(rest: &str) -> usize {
    let mut end = run(rest, is_in_word);
    if rest[end..].starts_with('.') {
        end += 1 + run(&rest[end + 1..], is_in_word);
    }
    if rest[..end].ends_with(['e', 'E']) && rest[end..].starts_with(['+', '-']) {
        end += 1 + run(&rest[end + 1..], |c| c.is_ascii_digit());
    }
    end
}

fn text(rest: &str, mark: char) -> (Class, usize) {
    let three = mark.to_string().repeat(3);
    let marks = if rest.starts_with(&three) { &three } else { &three[..1] };
    let mut chars = rest.char_indices().skip(marks.len());
    while let Some((place, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if marks.len() == 1 => return (Class::OpenText, place),
            _ if rest[place..].starts_with(marks) => return (Class::Text, place + marks.len()),
            _ => {}
        }
    }
    (Class::OpenText, rest.len())
}
