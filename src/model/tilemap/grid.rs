use crate::base::{
    math::{Rect, Vec2, vec2},
    picture::Bitmap,
};
use std::{cell::OnceCell, ops::Range, rc::Rc};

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
    /// A full stop for an empty cell, as editors and chat apps drop spaces.
    pub fn letter(self) -> char {
        ['.', 'B', 'P', 'C', 'E', 'G'][self as usize]
    }
}

/// A column and a row.
pub type Cell = (usize, usize);

#[derive(Clone, Debug)]
pub struct TileMap {
    pub columns: usize,
    pub rows: usize,
    /// Row by row.
    pub(super) tiles: Vec<Tile>,
    /// Of each kind of tile.
    pub(super) counts: [usize; 6],
    /// There is at most one.
    pub(super) start: Option<Cell>,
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
    const SLACK: f64 = 1e-9;
    let first = ((low / tile + SLACK).floor() as usize).min(count);
    first..((high / tile - SLACK).ceil() as usize).clamp(first, count)
}

impl TileMap {
    /// Of several starts, the first is kept.
    pub(super) fn new(columns: usize, mut tiles: Vec<Tile>) -> Self {
        let (mut counts, mut start) = ([0; 6], None);
        for (place, tile) in tiles.iter_mut().enumerate() {
            if *tile == Tile::Start && *start.get_or_insert(place) != place {
                *tile = Tile::Empty;
            }
            counts[*tile as usize] += 1;
        }
        let start = start.map(|place| (place % columns, place / columns));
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

    /// The cell that is nearest to `place`, which is in tiles, of those that `suits`.
    fn nearest(&self, place: Vec2, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let away = |(column, row): Cell| {
            (column as f64 - place.x).powi(2) + (row as f64 - place.y).powi(2)
        };
        self.all().each().filter(|cell| suits(*cell)).min_by(|a, b| away(*a).total_cmp(&away(*b)))
    }

    /// `place` is in tiles.
    pub fn nearest_free(&self, place: Vec2) -> Option<Cell> {
        self.nearest(place, |cell| self.tile(cell) != Tile::Block)
    }

    /// The free cell with a floor that is nearest the middle.
    pub fn standing_place(&self) -> Option<Cell> {
        let middle = vec2((self.columns / 2) as f64, (self.rows / 2) as f64);
        let has_floor =
            |(column, row)| !self.is_solid(column, row) && self.is_solid(column, row + 1);
        self.nearest(middle, has_floor).or_else(|| self.nearest_free(middle))
    }

    /// The blocks among `cells`, with neighbours in a row joined. Where there are too many cells to
    /// tell apart, a sample stands for those around it, so the cost has a limit.
    pub fn blocks(&self, cells: &Cells, tile: f64) -> Vec<Rect> {
        const FINEST: usize = 160;
        let stride = cells.columns.len().max(cells.rows.len()).div_ceil(FINEST).max(1);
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
