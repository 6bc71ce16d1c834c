//! A platformer that is made of the six lessons' rules, and one of its own.

mod borrowed;
mod code;
mod enemies;
mod figure;
mod names;
mod play;
mod player;
mod readouts;
mod rule;
#[cfg(test)]
mod tests;
mod working;
mod xray;

use super::{
    boxes::Boxes,
    circles::{Circles, rule::Circle},
    direction::Direction,
    jump::{Jump, rule::Phase},
    parts::{DEGREES, DX, DY, HIT},
    scroll::Scroll,
    step::Step,
};
use crate::{
    base::{
        math::{Rect, Vec2, angle, vec2},
        quantity::{Key, Quantity, Role, Value, Values},
        sound::Sound,
    },
    model::{
        figure::{Action, Figure},
        lesson::{
            Call, Gesture, Info, Input, Layer, Lesson, Mapped, Plot, Setup, View, Views, content,
        },
        param::Params,
        tilemap::{Cell, CellSet, Cells, Tile, TileMap},
    },
};
use enemies::{Enemies, Enemy};
use names::*;
use player::Player;
use rule::Outcome;
use std::rc::Rc;

const TILE: f64 = 32.0;
const VIEW: Vec2 = vec2(18.0 * TILE, 13.0 * TILE);

/// All have their start in the same cell, which is the default of `player_x` and `player_y`.
pub const LEVELS: [(&str, &str); 3] = [
    ("meadow", content!("game", "maps/meadow.map")),
    ("burrow", content!("game", "maps/burrow.map")),
    ("islands", content!("game", "maps/islands.map")),
];

thread_local! {
    static MAPS: [Rc<TileMap>; 3] = LEVELS.map(|(_, text)| Rc::new(TileMap::written(text)));
}

/// What the game's own rule is given.
#[derive(Clone, Copy)]
struct Meeting {
    hit: bool,
    phase: Phase,
    feet: f64,
    enemy_y: f64,
}

#[derive(Clone)]
pub struct Game {
    /// Shared by every frame.
    map: Rc<TileMap>,
    own_map: Option<Rc<TileMap>>,
    /// Where the player is sent back to.
    home: Vec2,
    player: Player,
    /// What the screen is centred on.
    focus: Vec2,
    enemies: Enemies,
    /// The coins.
    taken: CellSet,
    hurts: u32,
    safe_for: u32,
    /// Those played, up to the goal.
    frames: u32,
    won_for: Option<u32>,
    /// With the enemy that it came to something with, or else the nearest.
    meeting: Option<Meeting>,
    /// Where something just happened, and how many frames ago.
    burst: Option<(Vec2, u32, Role)>,
    sound: Option<Sound>,
}

fn reach(params: &Params) -> f64 {
    params[COIN_R] + params[PLAYER_R]
}

impl Game {
    fn on(own_map: Option<Rc<TileMap>>, params: &Params) -> Self {
        let (enemies, taken, (meeting, burst, sound, won_for)) = Default::default();
        let built_in = |level: usize| MAPS.with(|maps| Rc::clone(&maps[level]));
        let (map, home) = match (&own_map, params.choice(LEVEL)) {
            (Some(own), None) => (Rc::clone(own), params.point(PLAYER)),
            // The parameters hold the start of the user's map.
            (Some(_), Some(level)) => (built_in(level), vec2(PLAYER_X.default, PLAYER_Y.default)),
            (None, level) => (built_in(level.unwrap_or(0)), params.point(PLAYER)),
        };
        Self {
            map,
            own_map,
            home,
            player: Player::at(home),
            focus: home,
            enemies,
            taken,
            hurts: 0,
            safe_for: 0,
            frames: 0,
            won_for,
            meeting,
            burst,
            sound,
        }
    }

    fn player_circle(&self, params: &Params) -> Circle {
        Circle { centre: self.player.body().centre(), radius: params[PLAYER_R] }
    }

    /// The offset, and what is taken from a place to draw it. They differ only if a student's code errs.
    fn camera(&self, params: &Params) -> (Vec2, Vec2) {
        let corner = if params.choice(SMOOTH_CAMERA) { self.focus } else { self.player.corner };
        let world = self.map.size(TILE);
        let [x, y] = [Vec2::RIGHT, Vec2::DOWN].map(|along| {
            let [player, size, view, world] =
                [corner, player::SIZE, VIEW, world].map(|both| both.dot(along));
            borrowed::scroll(player, size, view, world, params)
        });
        (vec2(x.0, y.0), corner - vec2(x.1, y.1))
    }

    fn screen(&self, params: &Params) -> Rect {
        Rect::at(self.camera(params).1, VIEW)
    }

    fn nearest<T>(&self, all: impl Iterator<Item = T>, centre: fn(&T) -> Vec2) -> Option<T> {
        let away = |thing: &T| (centre(thing) - self.player.body().centre()).length();
        all.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// Of those on the screen.
    fn nearest_enemy(&self, params: &Params) -> Option<Enemy> {
        self.nearest(self.enemies.within(&self.map, self.screen(params)), |enemy| enemy.centre)
    }

    fn coins_in(&self, cells: &Cells) -> impl Iterator<Item = Vec2> + use<'_> {
        let left = self.map.find(Tile::Coin, cells).filter(|cell| !self.taken.has(*cell));
        left.map(|cell| Cells::one(cell).rect(TILE).centre())
    }

    fn nearest_coin(&self, params: &Params) -> Option<Vec2> {
        self.nearest(self.coins_in(&self.map.cells_in(self.screen(params), TILE)), |coin| *coin)
    }

    /// This frame's or, with no enemy about, how one with the nearest would go.
    fn shown_meeting(&self, params: &Params) -> Meeting {
        self.meeting.unwrap_or_else(|| {
            let (body, enemy) = (self.player.body(), self.nearest_enemy(params));
            let hit = enemy.is_some_and(|enemy| borrowed::boxes(body, enemy.body(), params));
            Meeting {
                hit,
                phase: self.player.phase,
                feet: body.max.y,
                enemy_y: enemy.map_or(0.0, |enemy| enemy.centre.y),
            }
        })
    }
}

impl Lesson for Game {
    const INFO: &'static Info = &Info {
        params: &[
            LEVEL.param(),
            RUN_SPEED.param(),
            MAX_HEIGHT.param(),
            UP_SPEED.param(),
            DOWN_SPEED.param(),
            ENEMY_SPEED.param(),
            SIGHT.param(),
            COIN_R.param(),
            PLAYER_R.param(),
            PLAYER_X.param(),
            PLAYER_Y.param(),
            COYOTE.param(),
            BUFFER.param(),
            HOMING.param(),
            SMOOTH_CAMERA.param(),
        ],
        layers: &[XRAYS[0], XRAYS[1], XRAYS[2], XRAYS[3], XRAYS[4], XRAYS[5], STOMP],
        actions: &[Action::Left, Action::Right, Action::Jump],
        plots: &["height"],
        mapped: Some(Mapped { start: PLAYER, sizes: |_| (TILE, player::SIZE) }),
        borrows: &[
            Direction::INFO,
            Step::INFO,
            Circles::INFO,
            Boxes::INFO,
            Jump::INFO,
            Scroll::INFO,
        ],
        ..Info::usual("game", content!("game"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: working::formula,
        caption: |view| view.say(working::caption(view)),
        plot: |view, _| working::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        Self::on(setup.map.clone(), &setup.params)
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == LEVEL.param().key() {
            *self = Self::on(self.own_map.clone(), params);
        } else if PLAYER.place(key, params, &mut self.player.corner) {
            (self.player, self.focus) = (Player::at(self.player.corner), self.player.corner);
        }
    }

    fn step(&mut self, params: &Params, input: Input) {
        self.play(params, input);
    }

    fn is_still(&self, params: &Params) -> bool {
        let changing = |game: &Self| {
            (
                game.player.corner,
                game.player.phase,
                game.taken.count(),
                game.safe_for,
                game.won_for,
                game.burst,
                game.focus,
            )
        };
        let mut next = self.clone();
        next.play(params, Input::default());
        changing(&next) == changing(self) && next.enemies.roused == self.enemies.roused
    }

    fn read(&self, params: &Params, values: &mut Values) {
        self.name_values(params, values);
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn map(&self) -> Option<&Rc<TileMap>> {
        Some(&self.map)
    }

    fn sound(&self) -> Option<Sound> {
        self.sound
    }

    fn demo(frame: u32) -> Gesture {
        (Input { left: false, right: true, jump: frame.is_multiple_of(12) }, Vec::new())
    }
}
