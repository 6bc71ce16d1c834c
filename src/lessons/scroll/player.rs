//! Moves the player around the map, to give the screen something to follow.

use super::*;

/// The player can jump this many times before landing.
const MAX_JUMPS: u8 = 2;

/// The player, whose body is one tile in size.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// The top-left corner.
    pub position: Vec2,
    pub fall_speed: f64,
    /// The direction that the player faces: −1 for left and 1 for right.
    pub facing: f64,
    pub has_just_jumped: bool,
    jumps_used: u8,
}

impl Player {
    pub fn at(position: Vec2) -> Self {
        Self { position, fall_speed: 0.0, facing: 1.0, has_just_jumped: false, jumps_used: 0 }
    }

    pub fn body(&self, params: &Params) -> Rect {
        Rect::at(self.position, Vec2::splat(params[TILE]))
    }

    /// Advances one frame: gravity is applied first, then the move along x, and then the move along
    /// y.
    pub fn step(&mut self, map: &TileMap, params: &Params, input: Input) {
        let tile = params[TILE];
        self.has_just_jumped = input.jump && self.jumps_used < MAX_JUMPS;
        if self.has_just_jumped {
            self.fall_speed = -params[JUMP_SPEED];
            self.jumps_used += 1;
        }
        self.fall_speed += params[GRAVITY];
        if input.sideways() != 0.0 {
            self.facing = input.sideways();
            self.position.x =
                map.move_x(self.body(params), self.facing * params[WALK_SPEED], tile).at;
        }
        let stop = map.move_y(self.body(params), self.fall_speed, tile);
        self.position.y = stop.at;
        if stop.blocked {
            if self.fall_speed > 0.0 {
                self.jumps_used = 0;
            }
            self.fall_speed = 0.0;
        }
        let bottom = map.size(tile).y.max(params[PLAYER_Y]);
        if self.position.y > bottom + params[VIEW_H] {
            *self = Self::at(params.point(PLAYER));
        }
    }
}
