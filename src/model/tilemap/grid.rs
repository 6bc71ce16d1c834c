//! The tile map, and queries on its cells. A `tile: f64` argument is the side of a tile in pixels.

use crate::base::{
    math::{Rect, Vec2, vec2},
    picture::Bitmap,
};
use std::{cell::OnceCell, ops::Range, rc::Rc};

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Empty,
    Block,
    Start,
    Coin,
    Enemy,
    Goal,
}

impl Tile {
    /// The tile's letter in a saved map. Empty is a full stop, as editors and chat apps drop
    /// spaces.
    pub fn letter(self) -> char {
        ['.', 'B', 'P', 'C', 'E', 'G'][self as usize]
    }
}

/// A column and a row.
pub type Cell = (usize, usize);

/// A level, as a grid of tiles.
#[derive(Clone, Debug)]
pub struct TileMap {
    pub columns: usize,
    pub rows: usize,
    /// The tiles are stored row by row.
    pub(super) tiles: Vec<Tile>,
    /// How many tiles of each kind the map has, indexed by `Tile as usize`.
    pub(super) counts: [usize; 6],
    /// A map has at most one start.
    pub(super) start: Option<Cell>,
    /// The cached result of [`Self::overview`], which an edit clears.
    pub(super) overview: OnceCell<Rc<Bitmap>>,
}

impl PartialEq for TileMap {
    fn eq(&self, other: &Self) -> bool {
        (self.columns, &self.tiles) == (other.columns, &other.tiles)
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Cells {
    pub fn one((column, row): Cell) -> Self {
        Self { columns: column..column + 1, rows: row..row + 1 }
    }

    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self { columns: a.0.min(b.0)..a.0.max(b.0) + 1, rows: a.1.min(b.1)..a.1.max(b.1) + 1 }
    }

    pub fn each(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    pub fn count(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    pub fn rect(&self, tile: f64) -> Rect {
        let corner = |column: usize, row: usize| vec2(column as f64, row as f64) * tile;
        Rect {
            min: corner(self.columns.start, self.rows.start),
            max: corner(self.columns.end, self.rows.end),
        }
    }
}

/// The cells, out of `count` in a line, that lie under the stretch from `low` to `high`.
pub(super) fn cells_under(low: f64, high: f64, tile: f64, count: usize) -> Range<usize> {
    // An edge that rests on a cell's side may be a rounding error past it.
    const TOLERANCE: f64 = 1e-9;
    let first = ((low / tile + TOLERANCE).floor() as usize).min(count);
    first..((high / tile - TOLERANCE).ceil() as usize).clamp(first, count)
}

impl TileMap {
    /// If `tiles` has several starts, only the first is kept.
    pub(super) fn new(columns: usize, mut tiles: Vec<Tile>) -> Self {
        let (mut counts, mut start) = ([0; 6], None);
        for (index, tile) in tiles.iter_mut().enumerate() {
            if *tile == Tile::Start && *start.get_or_insert(index) != index {
                *tile = Tile::Empty;
            }
            counts[*tile as usize] += 1;
        }
        let start = start.map(|index| (index % columns, index / columns));
        Self {
            columns,
            rows: tiles.len() / columns,
            tiles,
            counts,
            start,
            overview: OnceCell::new(),
        }
    }

    /// Beyond the map, every cell is empty.
    pub fn tile(&self, (column, row): Cell) -> Tile {
        if column < self.columns && row < self.rows {
            self.tiles[row * self.columns + column]
        } else {
            Tile::Empty
        }
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.counts[tile as usize]
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn all(&self) -> Cells {
        Cells { columns: 0..self.columns, rows: 0..self.rows }
    }

    /// The cells among `cells` that hold `tile`.
    pub fn find(&self, tile: Tile, cells: &Cells) -> impl Iterator<Item = Cell> + use<'_> {
        cells.each().filter(move |cell| self.tile(*cell) == tile)
    }

    pub fn is_solid(&self, column: usize, row: usize) -> bool {
        self.tile((column, row)) == Tile::Block
    }

    pub fn write(&self) -> String {
        let row = |tiles: &[Tile]| tiles.iter().map(|tile| tile.letter()).collect::<String>();
        self.tiles.chunks(self.columns).map(row).collect::<Vec<_>>().join("\n")
    }

    pub fn size(&self, tile: f64) -> Vec2 {
        vec2(self.columns as f64, self.rows as f64) * tile
    }

    /// The cells that `area` covers, even partly.
    pub fn cells_in(&self, area: Rect, tile: f64) -> Cells {
        Cells {
            columns: cells_under(area.min.x, area.max.x, tile, self.columns),
            rows: cells_under(area.min.y, area.max.y, tile, self.rows),
        }
    }

    pub(super) fn any_solid(&self, Cells { columns, mut rows }: Cells) -> bool {
        rows.any(|row| columns.clone().any(|column| self.is_solid(column, row)))
    }

    pub fn is_in_a_block(&self, area: Rect, tile: f64) -> bool {
        self.any_solid(self.cells_in(area, tile))
    }

    /// Whether `area` is inside the map and clear of blocks.
    pub fn is_free(&self, area: Rect, tile: f64) -> bool {
        let world = Rect::at(Vec2::ZERO, self.size(tile));
        area.within(world) == area && !self.any_solid(self.cells_in(area, tile))
    }

    /// The wanted cell that is nearest to `point`, which is measured in tiles.
    fn nearest(&self, point: Vec2, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let distance_squared = |(column, row): Cell| {
            (column as f64 - point.x).powi(2) + (row as f64 - point.y).powi(2)
        };
        self.all()
            .each()
            .filter(|cell| is_wanted(*cell))
            .min_by(|a, b| distance_squared(*a).total_cmp(&distance_squared(*b)))
    }

    /// The cell without a block that is nearest to `point`, which is measured in tiles.
    pub fn nearest_free(&self, point: Vec2) -> Option<Cell> {
        self.nearest(point, |cell| self.tile(cell) != Tile::Block)
    }

    /// The free cell with a floor that is nearest the middle.
    pub fn standing_cell(&self) -> Option<Cell> {
        let middle = vec2((self.columns / 2) as f64, (self.rows / 2) as f64);
        let has_floor =
            |(column, row)| !self.is_solid(column, row) && self.is_solid(column, row + 1);
        self.nearest(middle, has_floor).or_else(|| self.nearest_free(middle))
    }

    /// The blocks among `cells`, with neighbours in a row joined. Where there are too many cells to
    /// tell apart, a sample stands for those around it, so the cost has a limit.
    pub fn blocks(&self, cells: &Cells, tile: f64) -> Vec<Rect> {
        const MAX_SAMPLES_PER_SIDE: usize = 160;
        let stride =
            cells.columns.len().max(cells.rows.len()).div_ceil(MAX_SAMPLES_PER_SIDE).max(1);
        let mut blocks = Vec::new();
        for row in cells.rows.clone().step_by(stride) {
            let rows = row..(row + stride).min(cells.rows.end);
            let mut start = None;
            for column in cells.columns.clone().step_by(stride).chain([cells.columns.end]) {
                if column < cells.columns.end && self.is_solid(column, row) {
                    start.get_or_insert(column);
                } else if let Some(start) = start.take() {
                    blocks.push(Cells { columns: start..column, rows: rows.clone() }.rect(tile));
                }
            }
        }
        blocks
    }
}
