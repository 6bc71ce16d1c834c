//! A lesson that is played on a map, and where its player starts on one that the user gave.

use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        text::number,
    },
    model::{
        param::{Params, Point},
        tilemap::{Cell, Cells, MapWarning, TileMap},
    },
};

pub struct Mapped {
    /// The top-left corner of the player.
    pub start: Point,
    /// The side of a tile, and the size of the player.
    pub sizes: fn(&Params) -> (f64, Vec2),
}

impl Mapped {
    /// The first choice of level, which stands for the user's map. With no such map it plays the second.
    pub const OWN_LEVEL: &str = "mine";

    /// Where the player is when they stand in the middle of `cell`.
    pub fn standing_in(&self, cell: Cell, params: &Params) -> Vec2 {
        let (tile, body) = (self.sizes)(params);
        Cells::one(cell).rect(tile).point(0.5, 1.0) - vec2(body.x / 2.0, body.y)
    }

    pub(super) fn put(&self, at: Vec2, params: &mut Params) {
        let Point(x, y) = self.start;
        [params.nearest(&x, at.x), params.nearest(&y, at.y)]
            .into_iter()
            .for_each(|edit| params.apply(edit));
    }

    /// Moves a start out of a wall and, unless it `was_chosen`, in from beyond the map.
    pub(super) fn free(
        &self,
        map: &TileMap,
        params: &mut Params,
        was_chosen: bool,
    ) -> Option<MapWarning> {
        let ((tile, size), corner) = ((self.sizes)(params), params.point(self.start));
        let body = Rect::at(corner, size);
        let cell = if map.is_in_a_block(body, tile) {
            map.nearest_free(body.centre() / tile - Vec2::splat(0.5))
        } else if was_chosen || map.is_free(body, tile) {
            return None;
        } else {
            map.standing_place()
        };
        // A map of nothing but blocks can still be stood on.
        let at = cell.map_or(vec2(0.0, -size.y), |cell| self.standing_in(cell, params));
        self.put(at, params);
        Some(MapWarning::new(
            "start-moved",
            format!("{}, {}", number::show(at.x, 2), number::show(at.y, 2)),
        ))
    }
}
