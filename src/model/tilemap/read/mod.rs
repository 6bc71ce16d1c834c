//! A map as people really save it. Whatever is dropped or guessed is remarked on.

mod heading;
mod split;
#[cfg(test)]
mod tests;

use super::{Tile, TileMap};
use crate::base::text::{self, Lang, number, quote};
use split::Split;

pub const MAX_BYTES: usize = 16_000_000;
pub const MAX_SIDE: usize = 2_000;
/// A remark lists no more than this.
const MAX_LISTED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapError {
    TooManyBytes,
    TooManyTiles,
    Binary,
    NoTiles,
}

impl MapError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooManyBytes => text::too_large(lang, MAX_BYTES),
            Self::TooManyTiles => {
                lang.format("map-too-many-tiles", &[("limit", &MAX_SIDE.to_string())])
            }
            Self::Binary => lang.text("file-not-text").into_owned(),
            Self::NoTiles => lang.text("map-no-tiles").into_owned(),
        }
    }
}

/// It names a message, `map-<name>`, which may take `$what`.
#[derive(Clone, Debug, PartialEq)]
pub struct MapWarning {
    pub name: &'static str,
    what: String,
}

impl MapWarning {
    pub fn new(name: &'static str, what: impl ToString) -> Self {
        Self { name, what: what.to_string() }
    }

    pub fn message(&self, lang: Lang) -> String {
        lang.format(&format!("map-{}", self.name), &[("what", &self.what)])
    }
}

#[derive(Debug)]
pub struct ParsedMap {
    pub map: TileMap,
    pub warnings: Vec<MapWarning>,
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{A0}' | '\u{3000}')
}

/// For a character that is already plain, and not full-width.
fn tile_of(letter: char) -> Option<Tile> {
    Some(match letter.to_ascii_uppercase() {
        'B' | '#' | '1' | 'X' | '■' => Tile::Block,
        '.' | '0' | '-' | '□' => Tile::Empty,
        'P' => Tile::Start,
        'C' => Tile::Coin,
        'E' => Tile::Enemy,
        'G' => Tile::Goal,
        _ if is_space(letter) => Tile::Empty,
        _ => return None,
    })
}

/// Whether its end, where no title is, is mostly tiles. A text with nothing in it counts as one.
pub fn looks_like_a_map(text: &str) -> bool {
    let end: String = text
        .chars()
        .rev()
        .filter(|c| !c.is_whitespace() && !",;\"'[]".contains(*c))
        .take(400)
        .collect();
    let tiles = number::to_ascii(&end)
        .chars()
        .filter(|c| c.is_ascii_digit() || tile_of(*c).is_some())
        .count();
    tiles * 3 >= end.chars().count() * 2
}

impl TileMap {
    /// For a text of our own.
    pub fn written(text: &str) -> Self {
        Self::read(text).expect("a built-in map is valid").map
    }

    pub fn read(text: &str) -> Result<ParsedMap, MapError> {
        let text = normalise_map(text)?;
        // A table may be followed by any number of rows of bare separators.
        let end = text.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c)).len();
        let (tail, mut warnings) = (text[end..].split('\n'), Vec::new());
        let kept_tail =
            tail.enumerate().take_while(|(place, line)| *place == 0 || line.chars().all(is_space));
        let length: usize = kept_tail.map(|(_, line)| line.len() + 1).sum();
        let text = text[..end + length - 1].trim_matches('\n');
        let lines: Vec<&str> = text.split('\n').take(MAX_SIDE + heading::MAX_LINES + 1).collect();
        if end == 0 {
            return Err(MapError::NoTiles);
        }

        let (heading, body) = lines.split_at(heading::length(&lines));
        let heading: Vec<_> = heading
            .iter()
            .map(|line| line.trim_matches(heading::is_filler))
            .filter(|line| !line.is_empty())
            .collect();
        warnings.extend(
            (!heading.is_empty()).then(|| MapWarning::new("heading", quote(&heading.join(" / ")))),
        );
        if body.len() > MAX_SIDE {
            return Err(MapError::TooManyTiles);
        }
        let body = split::unwrapped(body, &mut warnings);
        let mut unknown = UnknownCells::default();
        let rows = Split::of(&body).rows(&body, &mut unknown, &mut warnings)?;

        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if columns == 0 || !unknown.has_seen_a_tile {
            return Err(MapError::NoTiles);
        }
        let mut tiles = Vec::with_capacity(columns * rows.len());
        for row in rows {
            tiles.extend(row.iter().copied().chain(std::iter::repeat(Tile::Empty)).take(columns));
        }
        warnings.extend(
            (!unknown.listed.is_empty())
                .then(|| MapWarning::new("strangers", unknown.listed.join(" "))),
        );
        let starts = tiles.iter().filter(|tile| **tile == Tile::Start).count();
        warnings.extend((starts > 1).then(|| MapWarning::new("starts", starts)));
        Ok(ParsedMap { map: Self::new(columns, tiles), warnings })
    }
}

/// With plain letters, and `\n` ending its lines.
fn normalise_map(text: &str) -> Result<String, MapError> {
    if text.len() > MAX_BYTES {
        return Err(MapError::TooManyBytes);
    }
    // Old programs end a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1A}');
    if text.bytes().any(|byte| byte < b' ' && !b"\t\n\r\x0C".contains(&byte)) {
        return Err(MapError::Binary);
    }
    let text = text::normalise(text);
    Ok(if text.is_ascii() {
        text
    } else {
        number::to_ascii(&text).replace(['\u{200B}', '\u{FEFF}', '\u{FE0E}', '\u{FE0F}'], "")
    })
}

/// What was read as empty, for want of a meaning.
#[derive(Default)]
struct UnknownCells {
    listed: Vec<String>,
    has_seen_a_tile: bool,
}

impl UnknownCells {
    fn letter(&mut self, letter: char) -> Tile {
        let tile = tile_of(letter);
        self.has_seen_a_tile |= tile.is_some() && !is_space(letter);
        tile.unwrap_or_else(|| self.word(letter.encode_utf8(&mut [0; 4])))
    }

    fn word(&mut self, word: &str) -> Tile {
        let word = if word == "\t" { "Tab" } else { word };
        // Only a short word is its own quotation.
        if self.listed.len() < MAX_LISTED && !self.listed.iter().any(|known| known == word) {
            let quoted = quote(word);
            self.listed.extend((!self.listed.contains(&quoted)).then_some(quoted));
        }
        Tile::Empty
    }
}
