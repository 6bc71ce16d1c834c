use crate::math::{Rect, Vec2, vec2};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    pub columns: usize,
    pub rows: usize,
    /// How many cells are blocks.
    pub solid: usize,
    /// Row by row.
    cells: Vec<bool>,
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Cells {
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
    pub(super) fn new(columns: usize, cells: Vec<bool>) -> Self {
        let solid = cells.iter().filter(|cell| **cell).count();
        Self { columns, rows: cells.len() / columns, solid, cells }
    }

    pub fn is_solid(&self, column: usize, row: usize) -> bool {
        column < self.columns && row < self.rows && self.cells[row * self.columns + column]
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

    /// Whether `area` is inside the map and clear of blocks.
    pub fn is_free(&self, area: Rect, tile: f64) -> bool {
        let world = Rect::at(Vec2::ZERO, self.size(tile));
        area.within(world) == area && !self.any_solid(self.cells_in(area, tile))
    }

    /// The corner of the empty cell with a floor that is nearest the middle, or else the middle.
    pub fn standing_place(&self, tile: f64) -> Vec2 {
        let middle = (self.columns / 2, self.rows / 2);
        let (column, row) = (0..self.rows)
            .flat_map(|row| (0..self.columns).map(move |column| (column, row)))
            .filter(|&(column, row)| !self.is_solid(column, row) && self.is_solid(column, row + 1))
            .min_by_key(|(column, row)| column.abs_diff(middle.0) + row.abs_diff(middle.1))
            .unwrap_or(middle);
        vec2(column as f64, row as f64) * tile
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
