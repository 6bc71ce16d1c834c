//! Moving a box one axis at a time. Every cell on the way is tested, so nothing passes through a
//! wall at any speed. Cells that the box already covers are ignored, so it can leave a block that
//! it was dropped into.

use super::{Cells, TileMap, grid::cells_under};
use crate::base::math::Rect;

/// Where a move along one axis ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// The position of the box's left or top edge after the move.
    pub at: f64,
    pub blocked: bool,
}

impl TileMap {
    pub fn move_x(&self, body: Rect, by: f64, tile: f64) -> Stop {
        let rows = self.cells_in(body, tile).rows;
        slide((body.min.x, body.max.x), by, tile, self.columns, |column| {
            self.any_solid(Cells { columns: column..column + 1, rows: rows.clone() })
        })
    }

    pub fn move_y(&self, body: Rect, by: f64, tile: f64) -> Stop {
        let columns = self.cells_in(body, tile).columns;
        slide((body.min.y, body.max.y), by, tile, self.rows, |row| {
            self.any_solid(Cells { columns: columns.clone(), rows: row..row + 1 })
        })
    }
}

/// Moves the span from `low` to `high` along a line of `count` cells, stopping at the first wall.
fn slide(
    (low, high): (f64, f64),
    by: f64,
    tile: f64,
    count: usize,
    is_wall: impl Fn(usize) -> bool,
) -> Stop {
    let before = cells_under(low, high, tile, count);
    let after = cells_under(low + by, high + by, tile, count);
    let against_wall = if by > 0.0 {
        (before.end..after.end).find(|line| is_wall(*line)).map(|l| l as f64 * tile - (high - low))
    } else {
        (after.start..before.start).rfind(|line| is_wall(*line)).map(|l| (l + 1) as f64 * tile)
    };
    Stop { at: against_wall.unwrap_or(low + by), blocked: against_wall.is_some() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fast_box_stops_flush_with_a_thin_wall() {
        let map = TileMap::built_in("B....B....");
        let body = Rect::new(20.0, 0.0, 10.0, 10.0);
        assert_eq!(map.move_x(body, 70.0, 10.0), Stop { at: 40.0, blocked: true });
        assert_eq!(map.move_x(body, -70.0, 10.0), Stop { at: 10.0, blocked: true });
        assert_eq!(map.move_x(body, 2.5, 10.0), Stop { at: 22.5, blocked: false });
    }

    #[test]
    fn a_box_flush_with_a_wall_still_falls() {
        let map = TileMap::built_in(".B\n.B\n.B\nBB");
        let body = Rect::new(0.0, 0.0, 10.0, 10.0);
        assert_eq!(map.move_y(body, 3.0, 10.0), Stop { at: 3.0, blocked: false });
        assert_eq!(map.move_y(body, 99.0, 10.0), Stop { at: 20.0, blocked: true });
    }
}
