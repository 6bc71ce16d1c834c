//! A map as text: one character a tile.

use super::TileMap;
use crate::text::{self, Lang, number, quote};

pub const MAX_BYTES: usize = 16_000_000;
const MAX_SIDE: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub enum MapError {
    TooManyBytes,
    TooManyTiles,
    Binary,
    NotUtf8,
    NoTiles,
    UnknownTile { line: usize, column: usize, found: char },
}

impl MapError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooManyBytes => text::too_large(lang, MAX_BYTES),
            Self::TooManyTiles => {
                lang.format("map-too-many-tiles", &[("limit", &MAX_SIDE.to_string())])
            }
            Self::Binary => lang.text("map-binary").into_owned(),
            Self::NotUtf8 => lang.text("map-not-utf8").into_owned(),
            Self::NoTiles => lang.text("map-no-tiles").into_owned(),
            Self::UnknownTile { line, column, found } => lang.format(
                "map-unknown-tile",
                &[
                    ("line", &line.to_string()),
                    ("column", &column.to_string()),
                    ("found", &quote(&found.to_string())),
                ],
            ),
        }
    }
}

impl TileMap {
    pub fn read(bytes: &[u8]) -> Result<Self, MapError> {
        let text = decode(bytes)?;
        let blank_lines_above = text.len() - text.trim_start_matches('\n').len();
        let lines: Vec<&str> = text.trim_matches('\n').split('\n').take(MAX_SIDE + 1).collect();
        let columns = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        if columns > MAX_SIDE || lines.len() > MAX_SIDE {
            return Err(MapError::TooManyTiles);
        }
        if text.trim().is_empty() {
            return Err(MapError::NoTiles);
        }
        let mut cells = vec![false; columns * lines.len()];
        for (row, line) in lines.iter().enumerate() {
            for (column, (plain, found)) in
                number::to_ascii(line).chars().zip(line.chars()).enumerate()
            {
                let (line, place) = (blank_lines_above + row + 1, column + 1);
                cells[row * columns + column] =
                    is_solid(plain).ok_or(MapError::UnknownTile { line, column: place, found })?;
            }
        }
        Ok(Self::new(columns, cells))
    }

    /// With a full stop for an empty cell, as editors and chat apps drop spaces.
    pub fn write(&self) -> String {
        let row = |row| {
            let tile = |column| if self.is_solid(column, row) { 'B' } else { '.' };
            (0..self.columns).map(tile).collect::<String>()
        };
        (0..self.rows).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// The text, without a byte order mark and with `\n` ending its lines.
fn decode(bytes: &[u8]) -> Result<String, MapError> {
    if bytes.len() > MAX_BYTES {
        return Err(MapError::TooManyBytes);
    }
    let is_utf16 = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    if bytes.contains(&0) && !is_utf16 {
        return Err(MapError::Binary);
    }
    let text = str::from_utf8(bytes).map_err(|_| MapError::NotUtf8)?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn is_solid(tile: char) -> Option<bool> {
    match tile.to_ascii_uppercase() {
        'B' | '#' | '1' | 'X' | '■' => Some(true),
        ' ' | '\u{A0}' | '\u{3000}' | '.' | '0' | '-' | '□' => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_rows_are_padded_and_a_row_of_spaces_is_sky() {
        let map = TileMap::read(b"\n   \nB\nB  B\n\n").unwrap();
        assert_eq!((map.columns, map.rows, map.solid), (4, 3, 3));
        assert!(map.is_solid(0, 1) && map.is_solid(3, 2) && !map.is_solid(3, 1));
    }

    #[test]
    fn saved_forms_read_like_the_clean_one() {
        let clean = TileMap::read(b"B B\nBBB\n").unwrap();
        for saved in ["\u{FEFF}B B\r\nBBB\r\n", "B B\rBBB", "#.#\nbbb", "Ｂ\u{3000}Ｂ\n■■■"]
        {
            assert_eq!(TileMap::read(saved.as_bytes()).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        let unknown = MapError::UnknownTile { line: 3, column: 2, found: '?' };
        for (bytes, error) in [
            (b"\r\n".to_vec(), MapError::NoTiles),
            (b"B\0B".to_vec(), MapError::Binary),
            (b"\xFF\xFEB\0".to_vec(), MapError::NotUtf8),
            (b"\nBB\nB?".to_vec(), unknown),
            (b"B".repeat(2_001), MapError::TooManyTiles),
            (b"B\n".repeat(2_001), MapError::TooManyTiles),
            (vec![b'B'; MAX_BYTES + 1], MapError::TooManyBytes),
        ] {
            assert_eq!(TileMap::read(&bytes), Err(error));
        }
    }
}
