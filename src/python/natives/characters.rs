//! The classes of characters, where Python's differ from Rust's.

use std::borrow::Cow;

/// The zero of each script's decimal digits.
const ZEROS: [u32; 21] = [
    0x30, 0xFF10, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6,
    0xD66, 0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x17E0, 0x1810,
];

pub(super) fn decimal(character: char) -> Option<u32> {
    ZEROS.iter().map(|zero| u32::from(character).wrapping_sub(*zero)).find(|digit| *digit < 10)
}

pub(super) fn is_digit(character: char) -> bool {
    decimal(character).is_some()
        || matches!(character, '²' | '³' | '¹' | '⁰' | '⁴'..='⁹' | '₀'..='₉' | '①'..='⑨' | '⑴'..='⑼'
            | '⒈'..='⒐' | '⓪' | '❶'..='❾')
}

pub(super) fn is_numeric(character: char) -> bool {
    character.is_numeric() || "一二三四五六七八九十百千万億兆零壱弐参拾".contains(character)
}

pub(super) fn is_alpha(character: char) -> bool {
    character.is_alphabetic() && !character.is_numeric()
}

#[inline]
pub(super) fn is_space(character: char) -> bool {
    match character {
        '!'..='~' => false,
        _ => character.is_whitespace() || matches!(character, '\x1C'..='\x1F'),
    }
}

pub(super) fn is_cased(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase()
}

pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\x1C'..='\x1E' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A number as it was typed, with ASCII digits and without the spaces around it or the underscores
/// between its digits. `None` if an underscore is anywhere else.
pub(super) fn plain_number(text: &str, is_digit: fn(&u8) -> bool) -> Option<Cow<'_, str>> {
    let text = text.trim_matches(is_space);
    if text.is_ascii() && !text.contains('_') {
        return Some(text.into());
    }
    let ascii = |each| decimal(each).and_then(|digit| char::from_digit(digit, 10)).unwrap_or(each);
    let text: String = text.chars().map(ascii).collect();
    let is_digit_at = |index: usize| text.as_bytes().get(index).is_some_and(is_digit);
    let is_between = |(at, _): (usize, _)| is_digit_at(at.wrapping_sub(1)) && is_digit_at(at + 1);
    text.match_indices('_').all(is_between).then(|| text.replace('_', "").into())
}

/// What `ascii` makes of a `repr`.
pub(super) fn escaped(text: &str) -> String {
    let mut result = String::new();
    for character in text.chars() {
        match u32::from(character) {
            ..0x80 => result.push(character),
            code @ ..0x100 => result += &format!("\\x{code:02x}"),
            code @ ..0x1_0000 => result += &format!("\\u{code:04x}"),
            code => result += &format!("\\U{code:08x}"),
        }
    }
    result
}
