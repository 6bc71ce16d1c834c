//! The enemies, who aim by the rule of `direction` and fly by the rule of `step`. An enemy that is
//! not active is only a tile of the map, so a map may have any number.

use super::*;
use crate::lessons::turning::rule::wrapped;

pub const SIZE: Vec2 = vec2(24.0, 24.0);
/// At most this many enemies are active. The farthest goes back to its cell to make room.
const MAX_ACTIVE: usize = 16;
/// An enemy this near becomes active even if it sees nothing, so that the player can run into it.
const MIN_ACTIVE_DISTANCE: f64 = 2.0 * TILE;
/// The most that a homing enemy turns in a frame, in degrees.
const TURN_RATE: f64 = 2.0;

/// What an enemy does about the player in one frame.
#[derive(Clone, Copy)]
pub struct Aim {
    /// The angle to the player, in radians.
    pub theta: f64,
    /// The enemy's next move, which is zero if it cannot see that far.
    pub step: Vec2,
}

/// One enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    /// The cell of the map that the enemy starts in, which also identifies it.
    pub start_cell: Cell,
    pub centre: Vec2,
    /// The direction that the enemy faces, in degrees. Only a homing enemy uses it.
    heading: f64,
}

impl Enemy {
    pub fn body(&self) -> Rect {
        Rect::around(self.centre, SIZE)
    }

    /// Works out where the player is from here, and the enemy's next step.
    pub fn aim(&self, player: Vec2, params: &Params) -> Aim {
        let theta = borrowed_rules::direction(self.centre, player, params);
        let heading_radians = if params.choice(HOMING) { self.heading.to_radians() } else { theta };
        let sees = (player - self.centre).length() < params[SIGHT];
        let step = if sees {
            borrowed_rules::step(self.centre, player, heading_radians, params[ENEMY_SPEED], params)
        } else {
            Vec2::ZERO
        };
        Aim { theta, step }
    }
}

/// The enemies that have left their cells: those that are moving, and those that are beaten.
#[derive(Clone, Default)]
pub struct Enemies {
    pub active: Rc<Vec<Enemy>>,
    /// The starting cells of the enemies that have been stomped on.
    pub beaten: CellSet,
}

impl Enemies {
    fn inactive(&self, map: &TileMap, area: Rect) -> impl Iterator<Item = Enemy> {
        let is_there = |start_cell: &Cell| {
            !self.beaten.has(*start_cell)
                && self.active.iter().all(|enemy| enemy.start_cell != *start_cell)
        };
        let start_cells = map.find(Tile::Enemy, &map.cells_in(area, TILE)).filter(is_there);
        start_cells.map(|start_cell| Enemy {
            start_cell,
            centre: Cells::one(start_cell).rect(TILE).centre(),
            heading: 180.0,
        })
    }

    pub fn within(&self, map: &TileMap, area: Rect) -> impl Iterator<Item = Enemy> {
        self.active
            .iter()
            .copied()
            .filter(move |enemy| area.contains(enemy.centre))
            .chain(self.inactive(map, area))
    }

    /// Activates the enemies near the player, and moves every active one.
    pub fn chase(&mut self, map: &TileMap, player: Vec2, params: &Params) {
        let (reach, distance) = (params[SIGHT].max(MIN_ACTIVE_DISTANCE), |enemy: &Enemy| {
            (enemy.centre - player).length()
        });
        let near = self
            .inactive(map, Rect::around(player, Vec2::splat(2.0 * reach)))
            .filter(|enemy| distance(enemy) < reach);
        let mut active: Vec<_> = self.active.iter().copied().chain(near).collect();
        active.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        active.truncate(MAX_ACTIVE);
        for enemy in &mut active {
            if params.choice(HOMING) && distance(enemy) < params[SIGHT] {
                let bearing = wrapped(enemy.aim(player, params).theta.to_degrees());
                let change = borrowed_rules::steer(enemy.heading, bearing, TURN_RATE, params);
                enemy.heading = wrapped(enemy.heading + change);
            }
            let by = Rect::around(Vec2::ZERO, VIEW).nearest(enemy.aim(player, params).step);
            enemy.centre.x = map.move_x(enemy.body(), by.x, TILE).at + SIZE.x / 2.0;
            enemy.centre.y = map.move_y(enemy.body(), by.y, TILE).at + SIZE.y / 2.0;
        }
        if active != *self.active {
            self.active = Rc::new(active);
        }
    }

    pub fn beat(&mut self, start_cell: Cell) {
        self.beaten.add(start_cell);
        Rc::make_mut(&mut self.active).retain(|enemy| enemy.start_cell != start_cell);
    }
}
