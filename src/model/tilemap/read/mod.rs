//! Reads a map from text in the many forms that people save it in. Whatever is dropped or guessed
//! gives a warning.

mod heading;
mod split;
#[cfg(test)]
mod tests;
mod warning;

pub use warning::MapWarning;

use super::{Tile, TileMap};
use crate::base::text::{self, Lang, number, quote};
use split::Split;

pub const MAX_BYTES: usize = 16_000_000;
pub const MAX_SIDE: usize = 2_000;
/// A warning lists at most this many unknown cells.
const MAX_LISTED: usize = 12;

/// Why a text could not be read as a map.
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

/// A map, with the warnings from reading it.
#[derive(Debug)]
pub struct ParsedMap {
    pub map: TileMap,
    pub warnings: Vec<MapWarning>,
}

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{A0}' | '\u{3000}')
}

/// The tile that `letter` stands for. Full-width letters must already be converted to ASCII.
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

/// Whether the end of `text`, where there is no title, is mostly tiles. Empty text counts as a map.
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
    /// Reads a map that is built into the program, and panics if it is not valid.
    pub fn built_in(text: &str) -> Self {
        Self::read(text).expect("a built-in map is valid").map
    }

    pub fn read(text: &str) -> Result<ParsedMap, MapError> {
        let text = normalise_map(text)?;
        // A table may be followed by any number of rows of bare separators.
        let end = text.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c)).len();
        let tail = text[end..].split('\n');
        let kept_tail =
            tail.enumerate().take_while(|(index, line)| *index == 0 || line.chars().all(is_space));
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
        let mut warnings = Vec::new();
        if !heading.is_empty() {
            warnings.push(MapWarning::Heading(quote(&heading.join(" / "))));
        }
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
        if !unknown.listed.is_empty() {
            warnings.push(MapWarning::UnknownCells(unknown.listed));
        }
        let starts = tiles.iter().filter(|tile| **tile == Tile::Start).count();
        if starts > 1 {
            warnings.push(MapWarning::SeveralStarts(starts));
        }
        Ok(ParsedMap { map: Self::new(columns, tiles), warnings })
    }
}

/// Rejects oversized or binary text, converts full-width letters, and ends each line with `\n`.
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

/// Collects the cells that are not tiles, which are read as empty.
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
        // `quote` shortens a long word, so the quoted form is checked for a repeat as well.
        if self.listed.len() < MAX_LISTED && !self.listed.iter().any(|known| known == word) {
            let quoted = quote(word);
            if !self.listed.contains(&quoted) {
                self.listed.push(quoted);
            }
        }
        Tile::Empty
    }
}
