//! Changing a map.

use super::{Cell, Cells, MAX_SIDE, Tile, TileMap};

impl TileMap {
    /// Makes a map that has only a floor, with the start on it.
    pub fn blank(columns: usize, rows: usize) -> Self {
        let mut map = Self::new(columns, vec![Tile::Empty; columns * rows]);
        map.paint(&Cells { columns: 0..columns, rows: rows - 2..rows }, Tile::Block);
        map.set((2, rows - 3), Tile::Start);
        map
    }

    /// Changes one cell. Setting a start removes the old one, and cells outside the map are
    /// ignored.
    pub fn set(&mut self, cell @ (column, row): Cell, tile: Tile) {
        if column >= self.columns || row >= self.rows || self.tile(cell) == tile {
            return;
        }
        if tile == Tile::Start
            && let Some(old) = self.start
        {
            self.set(old, Tile::Empty);
        }
        let old = std::mem::replace(&mut self.tiles[row * self.columns + column], tile);
        self.counts[old as usize] -= 1;
        self.counts[tile as usize] += 1;
        self.start = if tile == Tile::Start {
            Some(cell)
        } else {
            self.start.filter(|start| *start != cell)
        };
        self.overview.take();
    }

    pub fn paint(&mut self, cells: &Cells, tile: Tile) {
        cells.each().for_each(|cell| self.set(cell, tile));
    }

    /// Paints every cell on the line from `from` to `to`, so that a quick stroke leaves no gaps.
    pub fn stroke(&mut self, from: Cell, to: Cell, tile: Tile) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        let between =
            |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        for step in 0..=steps {
            self.set((between(from.0, to.0, step), between(from.1, to.1, step)), tile);
        }
    }

    /// Fills the area of equal tiles around `from`. The fill does not spread diagonally.
    pub fn flood(&mut self, from: Cell, tile: Tile) {
        let old = self.tile(from);
        if old == tile || tile == Tile::Start {
            return self.set(from, tile);
        }
        let mut queue = std::collections::VecDeque::from([from]);
        self.set(from, tile);
        while let Some((column, row)) = queue.pop_front() {
            for next in [
                (column + 1, row),
                (column.wrapping_sub(1), row),
                (column, row + 1),
                (column, row.wrapping_sub(1)),
            ] {
                if next.0 < self.columns && next.1 < self.rows && self.tile(next) == old {
                    self.set(next, tile);
                    queue.push_back(next);
                }
            }
        }
    }

    /// Adds or removes columns at the right and rows at the top, so that the ground stays.
    pub fn resized(&self, columns: usize, rows: usize) -> Self {
        let [columns, rows] = [columns, rows].map(|side| side.clamp(1, MAX_SIDE));
        let cells = Cells { columns: 0..columns, rows: 0..rows };
        Self::new(
            columns,
            cells
                .each()
                .map(|(column, row)| self.tile((column, (row + self.rows).wrapping_sub(rows))))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, change: impl FnOnce(&mut TileMap)) -> String {
        let mut map = TileMap::built_in(&text.replace(' ', "\n"));
        change(&mut map);
        let again = TileMap::built_in(&map.write());
        assert_eq!((map.counts, map.start), (again.counts, again.start));
        map.write().replace('\n', " ")
    }

    #[test]
    fn each_tool_changes_what_it_should() {
        assert_eq!(
            changed("..B. .B.. B..P", |map| map.flood((0, 0), Tile::Coin)),
            "CCB. CB.. B..P"
        );
        assert_eq!(
            changed("..... ..... .....", |map| map.stroke((4, 2), (0, 0), Tile::Block)),
            "B.... .BB.. ...BB"
        );
        assert_eq!(
            changed("P.. ...", |map| map.paint(&Cells::spanning((2, 1), (1, 0)), Tile::Start)),
            "... ..P"
        );
        assert_eq!(changed("P. BB", |map| *map = map.resized(3, 3)), "... P.. BB.");
        assert_eq!(changed("P. BC", |map| *map = map.resized(0, 1)), "B");
    }
}
