//! The player, who is here only to be followed by the screen.

use super::*;

const JUMPS: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Walker {
    /// The top-left corner.
    pub position: Vec2,
    pub fall_speed: f64,
    /// −1 for left, 1 for right.
    pub facing: f64,
    pub has_just_jumped: bool,
    jumps_used: u8,
}

impl Walker {
    pub fn at(position: Vec2) -> Self {
        Self { position, fall_speed: 0.0, facing: 1.0, has_just_jumped: false, jumps_used: 0 }
    }

    pub fn body(&self, params: &Params) -> Rect {
        Rect::at(self.position, Vec2::splat(params[TILE]))
    }

    /// Gravity first, then x, then y.
    pub fn step(&mut self, map: &TileMap, params: &Params, input: Input) {
        let tile = params[TILE];
        self.has_just_jumped = input.jump && self.jumps_used < JUMPS;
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
