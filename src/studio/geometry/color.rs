//! Colours, by name and in hexadecimal too.

use crate::python::data::NativeData;
use std::sync::LazyLock;

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

/// A `pygame.Color`. As a sequence, it has its first `length` parts.
#[derive(Clone, Copy, PartialEq)]
pub struct Color {
    pub parts: Rgba,
    pub length: u8,
}

impl NativeData for Color {}

/// The names that pygame knows, which are those of X11 and CSS, in alphabetical order.
pub static NAMED: LazyLock<Vec<(&str, Rgba)>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (name, digits) = line.split_once(' ')?;
        Some((name, from_digits(digits)?))
    };
    include_str!("color_names.txt").lines().filter_map(entry).collect()
});

fn from_digits(digits: &str) -> Option<Rgba> {
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let number = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some((number << 8 | 0xFF).to_be_bytes()),
        8 => Some(number.to_be_bytes()),
        _ => None,
    }
}

/// A name, in which capitals and spaces do not count, or `#` or `0x` and six or eight digits.
pub fn parse(text: &str) -> Option<Rgba> {
    if let Some(digits) = text.strip_prefix('#').or_else(|| text.strip_prefix("0x")) {
        return from_digits(digits);
    }
    let letters =
        || text.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase());
    let index = NAMED.binary_search_by(|(name, _)| name.bytes().cmp(letters())).ok()?;
    Some(NAMED[index].1)
}
