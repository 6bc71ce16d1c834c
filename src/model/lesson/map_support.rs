//! A lesson that is played on a map, and where its player starts on one that the user gave.

use crate::{
    base::math::{Rect, Vec2, vec2},
    model::{
        param::{Params, Point},
        tilemap::{Cell, Cells, MapWarning, TileMap},
    },
};

/// What a lesson declares so that its player can be placed on the user's map.
pub struct MapSupport {
    /// The top-left corner of the player.
    pub start: Point,
    /// Returns the side of a tile and the size of the player.
    pub sizes: fn(&Params) -> (f64, Vec2),
}

impl MapSupport {
    /// The first choice of level, which stands for the user's map. If the user has none, the second
    /// choice is played.
    pub const OWN_LEVEL: &str = "mine";

    /// Where the player is when they stand in the middle of `cell`.
    pub fn standing_in(&self, cell: Cell, params: &Params) -> Vec2 {
        let (tile, body) = (self.sizes)(params);
        Cells::one(cell).rect(tile).point(0.5, 1.0) - vec2(body.x / 2.0, body.y)
    }

    pub(super) fn set_start(&self, at: Vec2, params: &mut Params) {
        let Point(x, y) = self.start;
        params.apply(params.nearest(&x, at.x));
        params.apply(params.nearest(&y, at.y));
    }

    /// Moves the start if it is in a wall, or if it is outside the map and the user did not choose
    /// it. Returns a warning if it was moved.
    pub(super) fn move_start_to_free_ground(
        &self,
        map: &TileMap,
        params: &mut Params,
        was_chosen: bool,
    ) -> Option<MapWarning> {
        let (tile, size) = (self.sizes)(params);
        let body = Rect::at(params.point(self.start), size);
        let cell = if map.is_in_a_block(body, tile) {
            map.nearest_free(body.centre() / tile - Vec2::splat(0.5))
        } else if was_chosen || map.is_free(body, tile) {
            return None;
        } else {
            map.standing_cell()
        };
        // A map of nothing but blocks can still be stood on.
        let at = cell.map_or(vec2(0.0, -size.y), |cell| self.standing_in(cell, params));
        self.set_start(at, params);
        Some(MapWarning::StartMoved(at))
    }
}
