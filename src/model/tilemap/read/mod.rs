//! Reads a map from text in the many forms that people save it in. Whatever is dropped or guessed
//! gives a warning.

mod embedded;
mod error;
mod format;
mod heading;
mod split;
#[cfg(test)]
mod tests;
mod tiled;
mod warning;

pub use error::MapError;
pub use warning::MapWarning;

use super::{Tile, TileMap};
use crate::base::text::{self, number, quote};
use format::Format;
use split::Split;
use std::{borrow::Cow, rc::Rc};
use tiled::Document;

pub const MAX_BYTES: usize = 16_000_000;
pub const MAX_SIDE: usize = 2_000;
/// A warning lists at most this many unknown cells.
const MAX_LISTED: usize = 12;

/// A map, with the warnings from reading it.
#[derive(Debug)]
pub struct ParsedMap {
    pub map: TileMap,
    pub warnings: Vec<MapWarning>,
    /// This is `Some` if the map is one of several layers of a Tiled file.
    pub layers: Option<LayerChoice>,
}

impl From<TileMap> for ParsedMap {
    fn from(map: TileMap) -> Self {
        Self { map, warnings: Vec::new(), layers: None }
    }
}

/// The tile layers of a Tiled file, with the file's text, so that another of them can be read.
#[derive(Clone, Debug)]
pub struct LayerChoice {
    source: Rc<str>,
    pub names: Vec<String>,
    pub chosen: usize,
}

impl LayerChoice {
    pub fn read(&self, index: usize) -> Result<ParsedMap, MapError> {
        TileMap::read_layer(&self.source, Some(&(index + 1).to_string()))
    }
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

/// Whether `text` comes from a level editor, so that the map's reader opens it or says why not.
pub fn is_from_a_level_editor(text: &str) -> bool {
    matches!(
        Format::of(text),
        Some(Format::Tmx | Format::Tmj | Format::Refused(MapError::Ldtk | MapError::Tileset))
    )
}

/// Whether `text` comes from a level editor, or else its end, where there is no title, is mostly
/// tiles. Empty text counts as a map.
pub fn looks_like_a_map(text: &str) -> bool {
    if is_from_a_level_editor(text) {
        return true;
    }
    let extracted = embedded::extract(text);
    let text = extracted.as_ref().map_or(text, |(rows, _)| rows);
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
        Self::read_layer(text, None)
    }

    /// Reads a map in any form. Of a Tiled map, `layer` is the name or the number of the layer to read.
    pub fn read_layer(text: &str, layer: Option<&str>) -> Result<ParsedMap, MapError> {
        let text = &checked(text)?;
        match (Format::of(text), embedded::extract(text)) {
            (Some(Format::Tmx), _) => Document::from_xml(text)?.into_map(text, layer),
            (Some(Format::Tmj), _) => Document::from_json(text)?.into_map(text, layer),
            // JSON starts as a list in a program does, but one element may hold a map.
            (Some(Format::Refused(error)), None | Some((_, MapWarning::InProgram))) => Err(error),
            _ if layer.is_some() => Err(MapError::HasNoLayers),
            (_, Some((rows, warning))) => Self::read_rows(&plain_letters(&rows), vec![warning]),
            (None, None) => Self::read_rows(&plain_letters(text), Vec::new()),
        }
    }

    fn read_rows(text: &str, mut warnings: Vec<MapWarning>) -> Result<ParsedMap, MapError> {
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
        if !heading.is_empty() {
            warnings.push(MapWarning::Heading(quote(&heading.join(" / "))));
        }
        if body.len() > MAX_SIDE {
            return Err(MapError::TooManyTiles);
        }
        // Spaces between quotation marks are meant, where those at the end of a bare line are unseen.
        let keeps_spaces = warnings.contains(&MapWarning::InProgram);
        let mut body = split::unwrapped(body, &mut warnings);
        if format::is_prose(&body) {
            return Err(MapError::Prose);
        }
        if !keeps_spaces && !warnings.contains(&MapWarning::Wrapped) {
            split::trim_shared_spaces(&mut body, &mut warnings);
        }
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
        Ok(ParsedMap { map: Self::new(columns, tiles), warnings, layers: None })
    }
}

/// Refuses oversized or binary text, and ends each line with `\n`.
fn checked(text: &str) -> Result<String, MapError> {
    if text.len() > MAX_BYTES {
        return Err(MapError::TooManyBytes);
    }
    // Old programs end a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1A}');
    if text.bytes().any(|byte| byte < b' ' && !b"\t\n\r\x0C".contains(&byte)) {
        return Err(MapError::Binary);
    }
    Ok(text::normalise(text))
}

/// Converts full-width letters, and removes characters that have no width.
fn plain_letters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    number::to_ascii(text).replace(['\u{200B}', '\u{FEFF}', '\u{FE0E}', '\u{FE0F}'], "").into()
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
