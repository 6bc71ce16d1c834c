//! One tile layer, and the ways that Tiled packs its tiles.

use crate::{
    base::text::quote,
    model::tilemap::{MAX_SIDE, MapError, Tile, TileMap},
};
use data_encoding::BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use std::io::Read;

/// The top four bits of a tile's number say how it is flipped, and may be set on an empty cell.
const TILE_BITS: u32 = 0x0FFF_FFFF;

#[derive(Default)]
pub struct Layer {
    pub name: String,
    /// This is empty unless the tiles are in compressed base 64.
    pub compression: String,
    /// An infinite map has many, and any other has one.
    pub chunks: Vec<Chunk>,
}

/// A rectangle of a layer, measured in tiles.
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// The number of each tile, row by row. 0 is an empty cell.
pub enum Data {
    Numbers(Vec<u32>),
    Csv(String),
    Base64(String),
}

impl Layer {
    /// Every tile becomes a block.
    pub fn to_map(&self) -> Result<TileMap, MapError> {
        let extent = |of: fn(&Chunk) -> (i32, u32)| {
            let low = self.chunks.iter().map(|chunk| i64::from(of(chunk).0)).min().unwrap_or(0);
            let high =
                self.chunks.iter().map(of).map(|(start, size)| i64::from(start) + i64::from(size));
            (low, high.max().unwrap_or(0) - low)
        };
        let ((left, columns), (top, rows)) =
            (extent(|chunk| (chunk.x, chunk.width)), extent(|chunk| (chunk.y, chunk.height)));
        if columns.max(rows) > MAX_SIDE as i64 {
            return Err(MapError::TooManyTiles);
        }
        let (columns, rows) = (columns as usize, rows as usize);
        if columns.min(rows) == 0 {
            return Err(MapError::NoTileLayer);
        }
        // Chunks never overlap, so this also bounds what is unpacked.
        let mut room = columns * rows;
        let mut tiles = vec![Tile::Empty; room];
        for chunk in &self.chunks {
            let (width, count) =
                (chunk.width as usize, chunk.width as usize * chunk.height as usize);
            room = room.checked_sub(count).ok_or(MapError::DamagedTiled)?;
            let numbers = self.unpack(&chunk.data, count)?;
            if numbers.len() != count {
                return Err(MapError::DamagedTiled);
            }
            let corner = (i64::from(chunk.y) - top) as usize * columns
                + (i64::from(chunk.x) - left) as usize;
            for (index, _) in
                numbers.iter().enumerate().filter(|(_, number)| *number & TILE_BITS != 0)
            {
                tiles[corner + index / width * columns + index % width] = Tile::Block;
            }
        }
        Ok(TileMap::new(columns, tiles))
    }

    /// Unpacks at most one number more than `count`, however far the data would inflate.
    fn unpack(&self, data: &Data, count: usize) -> Result<Vec<u32>, MapError> {
        match data {
            Data::Numbers(numbers) => Ok(numbers.clone()),
            Data::Csv(text) => {
                let numbers =
                    text.split(',').map(str::trim).filter(|cell| !cell.is_empty()).map(str::parse);
                numbers
                    .take(count + 1)
                    .collect::<Result<_, _>>()
                    .map_err(|_| MapError::DamagedTiled)
            }
            Data::Base64(text) => {
                let letters: String = text.split_whitespace().collect();
                let packed =
                    BASE64.decode(letters.as_bytes()).map_err(|_| MapError::DamagedTiled)?;
                let reader: Box<dyn Read> = match self.compression.as_str() {
                    "" => Box::new(&packed[..]),
                    "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                    "gzip" => Box::new(GzDecoder::new(&packed[..])),
                    other => return Err(MapError::Compression(quote(other))),
                };
                let mut bytes = Vec::new();
                reader
                    .take(4 * (count as u64 + 1))
                    .read_to_end(&mut bytes)
                    .map_err(|_| MapError::DamagedTiled)?;
                Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
            }
        }
    }
}
