//! The player, who runs by the rule of `boxes` and jumps by the rule of `jump`.

use super::*;
use crate::{
    lessons::{gravity::rule::Grace, jump::rule::Tuning},
    model::tilemap::Stop,
};

pub const SIZE: Vec2 = vec2(24.0, 28.0);
/// Ground or a ceiling further off than this is not looked for.
pub const MAX_SEARCH: f64 = 20.0 * TILE;

/// With coyote time or the input buffer, a press may be this many frames late or early.
const GRACE_FRAMES: u32 = 6;

/// The player's position and the state of its jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub corner: Vec2,
    pub phase: Phase,
    /// The corner's y at which the rise ends.
    pub turn_y: f64,
    /// The direction that the player faces: −1 for left and 1 for right.
    pub facing: f64,
    grace: Grace,
}

impl Player {
    pub fn at(corner: Vec2) -> Self {
        Self { corner, phase: Phase::Ready, turn_y: corner.y, facing: 1.0, grace: Grace::NONE }
    }

    pub fn body(&self) -> Rect {
        Rect::at(self.corner, SIZE)
    }

    /// Returns the height above whatever is under the feet.
    pub fn height(&self, map: &TileMap) -> f64 {
        map.move_y(self.body(), MAX_SEARCH, TILE).at - self.corner.y
    }

    pub fn run(&mut self, map: &TileMap, params: &Params, direction: f64) {
        if direction == 0.0 {
            return;
        }
        let (x, by) = (self.corner.x, direction * params[RUN_SPEED]);
        // The sweep finds the first wall on the way at any speed, and the rule says whether it is hit.
        let Stop { at, blocked } = map.move_x(self.body(), by, TILE);
        let tried = Rect::at(vec2(if blocked { at + direction } else { at }, self.corner.y), SIZE);
        let mut near = map.find(Tile::Block, &map.cells_in(tried.expanded(TILE / 2.0), TILE));
        let is_hit =
            near.any(|cell| borrowed_rules::boxes(tried, Cells::one(cell).rect(TILE), params));
        let to = match (is_hit, blocked) {
            (true, true) => at,
            (true, false) => x,
            (false, _) => x + by,
        };
        self.corner.x = to.clamp(x.min(0.0), x.max(map.size(TILE).x - SIZE.x));
        self.facing = direction;
    }

    /// The rule measures from the ground, so it is given the ground and the ceiling that are here.
    pub fn jump(&mut self, map: &TileMap, params: &Params, pressed: bool) {
        let [floor, roof] =
            [MAX_SEARCH, -MAX_SEARCH].map(|by| map.move_y(self.body(), by, TILE).at);
        let height = floor - self.corner.y;
        if self.phase == Phase::Ready && height > 0.0 {
            self.phase = Phase::Down;
        }
        let [coyote, buffer] =
            [COYOTE, BUFFER].map(|switch| u32::from(params.choice(switch)) * GRACE_FRAMES);
        let jumps = self.grace.jumps(self.phase == Phase::Ready, pressed, coyote, buffer);
        if jumps {
            self.phase = Phase::Ready;
        }
        if self.phase != Phase::Up {
            self.turn_y = self.corner.y - params[MAX_HEIGHT];
        }
        let (up_speed, down_speed) = (params[UP_SPEED], params[DOWN_SPEED]);
        let tuning = Tuning {
            max_height: floor - self.turn_y,
            up_speed,
            down_speed,
            ceiling: floor - roof,
            wait: 0.0,
        };
        let (phase, height) =
            borrowed_rules::jump(self.phase, height, pressed || jumps, tuning, params);
        (self.phase, self.corner.y) = (phase, floor - height);
    }

    /// Starts a lower jump, off an enemy's head.
    pub fn bounce(&mut self, params: &Params) {
        (self.phase, self.turn_y) = (Phase::Up, self.corner.y - params[MAX_HEIGHT] * 0.6);
    }
}
