//! The enemies, who aim by the rule of `direction` and fly by the rule of `step`. One that is still
//! at its post is only a tile of the map, so a map may have any number.

use super::*;
use crate::lessons::turning::rule::{steer, wrapped};

pub const SIZE: Vec2 = vec2(24.0, 24.0);
/// No more than this are away from their posts. The farthest goes back to make room.
const MAX_ROUSED: usize = 16;
/// One that is this near is roused even if it sees nothing, so that it can be run into.
const TOUCHING: f64 = 2.0 * TILE;
/// The most that a homing enemy turns in a frame, in degrees.
const TURN_RATE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub post: Cell,
    pub centre: Vec2,
    /// In degrees. Only a homing enemy has one that matters.
    heading: f64,
}

impl Enemy {
    pub fn body(&self) -> Rect {
        Rect::around(self.centre, SIZE)
    }

    /// The angle to the player, and its next step, which is nothing if it cannot see that far.
    pub fn aim(&self, player: Vec2, params: &Params) -> (f64, Vec2) {
        let theta = borrowed::direction(self.centre, player, params);
        let flies = if params.choice(HOMING) { self.heading.to_radians() } else { theta };
        let sees = (player - self.centre).length() < params[SIGHT];
        (
            theta,
            if sees {
                borrowed::step(self.centre, player, flies, params[ENEMY_SPEED], params)
            } else {
                Vec2::ZERO
            },
        )
    }
}

#[derive(Clone, Default)]
pub struct Enemies {
    pub roused: Rc<Vec<Enemy>>,
    /// By their posts.
    pub beaten: CellSet,
}

impl Enemies {
    fn at_posts(&self, map: &TileMap, area: Rect) -> impl Iterator<Item = Enemy> {
        let is_there = |post: &Cell| {
            !self.beaten.has(*post) && self.roused.iter().all(|enemy| enemy.post != *post)
        };
        let posts = map.find(Tile::Enemy, &map.cells_in(area, TILE)).filter(is_there);
        posts.map(|post| Enemy {
            post,
            centre: Cells::one(post).rect(TILE).centre(),
            heading: 180.0,
        })
    }

    pub fn within(&self, map: &TileMap, area: Rect) -> impl Iterator<Item = Enemy> {
        self.roused
            .iter()
            .copied()
            .filter(move |enemy| area.contains(enemy.centre))
            .chain(self.at_posts(map, area))
    }

    pub fn chase(&mut self, map: &TileMap, player: Vec2, params: &Params) {
        let (reach, away) =
            (params[SIGHT].max(TOUCHING), |enemy: &Enemy| (enemy.centre - player).length());
        let near = self
            .at_posts(map, Rect::around(player, Vec2::splat(2.0 * reach)))
            .filter(|enemy| away(enemy) < reach);
        let mut roused: Vec<_> = self.roused.iter().copied().chain(near).collect();
        roused.sort_by(|a, b| away(a).total_cmp(&away(b)));
        roused.truncate(MAX_ROUSED);
        for enemy in &mut roused {
            if params.choice(HOMING) && away(enemy) < params[SIGHT] {
                let bearing = enemy.aim(player, params).0.to_degrees();
                enemy.heading =
                    wrapped(enemy.heading + steer(enemy.heading, bearing, TURN_RATE, true).1);
            }
            let by = Rect::around(Vec2::ZERO, VIEW).nearest(enemy.aim(player, params).1);
            enemy.centre.x = map.move_x(enemy.body(), by.x, TILE).at + SIZE.x / 2.0;
            enemy.centre.y = map.move_y(enemy.body(), by.y, TILE).at + SIZE.y / 2.0;
        }
        if roused != *self.roused {
            self.roused = Rc::new(roused);
        }
    }

    pub fn beat(&mut self, post: Cell) {
        self.beaten.add(post);
        Rc::make_mut(&mut self.roused).retain(|enemy| enemy.post != post);
    }
}
