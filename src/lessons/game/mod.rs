//! The lesson `game`: a platformer that is made of six other lessons' rules, and one of its own.

mod borrowed_rules;
mod code;
mod declarations;
mod demo;
mod enemies;
mod explain;
mod figure;
mod player;
mod readouts;
mod rule;
#[cfg(test)]
mod tests;
mod update;
mod xray;

use super::{
    boxes::Boxes,
    camera::Camera,
    circles::{Circles, rule::Circle},
    common::quantities::{DEGREES, DX, DY, HIT},
    direction::Direction,
    jump::{Jump, rule::Phase},
    scroll::Scroll,
    step::Step,
    turning::Turning,
};
use crate::{
    base::{
        math::{Rect, Vec2, angle, vec2},
        quantity::{Key, Quantity, Role, Value, Values},
        sound::Sound,
    },
    model::{
        figure::{Figure, GameKey},
        lesson::{
            Call, DemoInput, Info, Input, Layer, Lesson, MapSupport, Plot, Setup, View, Views,
            content,
        },
        param::Params,
        tilemap::{Cell, CellSet, Cells, Tile, TileMap},
    },
};
use declarations::*;
use enemies::{Enemies, Enemy};
use player::Player;
use rule::Outcome;
use std::rc::Rc;

const TILE: f64 = 32.0;
const VIEW: Vec2 = vec2(18.0 * TILE, 13.0 * TILE);

/// The built-in maps. All start in the same cell, which is the default of `player_x` and
/// `player_y`.
pub const LEVELS: [(&str, &str); 3] = [
    ("meadow", content!("game", "maps/meadow.map")),
    ("burrow", content!("game", "maps/burrow.map")),
    ("islands", content!("game", "maps/islands.map")),
];

thread_local! {
    static MAPS: [Rc<TileMap>; 3] = LEVELS.map(|(_, text)| Rc::new(TileMap::built_in(text)));
}

/// The inputs of the game's own rule, for the player and one enemy.
#[derive(Clone, Copy)]
struct Meeting {
    hit: bool,
    phase: Phase,
    feet: f64,
    enemy_y: f64,
}

/// Sparks that fly out from where something has just happened.
#[derive(Clone, Copy, PartialEq)]
struct Burst {
    at: Vec2,
    /// The number of frames since it happened.
    age: u32,
    cause: Cause,
}

/// What set off a [`Burst`].
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Coin,
    Stomp,
    Hurt,
}

/// Where the screen is in the world. The two fields differ only if a student's code is wrong.
#[derive(Clone, Copy, Debug)]
struct Scrolling {
    /// The offset that the rule of `scroll` returns.
    offset: Vec2,
    /// What is subtracted from a world position to draw it.
    shift: Vec2,
}

/// Everything in the game in one frame.
#[derive(Clone)]
pub struct Game {
    /// The map that is being played, which every frame shares.
    map: Rc<TileMap>,
    /// The user's map, if there is one. It is kept while a built-in level is played.
    own_map: Option<Rc<TileMap>>,
    /// Where the player restarts after being hurt.
    spawn: Vec2,
    player: Player,
    /// The point that the smooth camera centres the screen on.
    focus: Vec2,
    enemies: Enemies,
    /// The cells whose coins have been collected.
    taken: CellSet,
    hurts: u32,
    /// The number of frames left in which enemies cannot hurt the player.
    safe_for: u32,
    /// The number of frames played. It stops counting at the goal.
    frames: u32,
    /// The number of frames since the player reached the goal.
    won_for: Option<u32>,
    /// The meeting with the enemy that the player touched in this frame, or else the nearest one.
    meeting: Option<Meeting>,
    /// The sparks of the latest coin, stomp or hurt, while they last.
    burst: Option<Burst>,
    sound: Option<Sound>,
}

fn reach(params: &Params) -> f64 {
    params[COIN_R] + params[PLAYER_R]
}

impl Game {
    fn new(own_map: Option<Rc<TileMap>>, params: &Params) -> Self {
        let built_in = |level: usize| MAPS.with(|maps| Rc::clone(&maps[level]));
        let (map, spawn) = match (&own_map, params.choice(LEVEL)) {
            (Some(own), None) => (Rc::clone(own), params.point(PLAYER)),
            // The parameters hold the start of the user's map.
            (Some(_), Some(level)) => (built_in(level), vec2(PLAYER_X.default, PLAYER_Y.default)),
            (None, level) => (built_in(level.unwrap_or(0)), params.point(PLAYER)),
        };
        Self {
            map,
            own_map,
            spawn,
            player: Player::at(spawn),
            focus: spawn,
            enemies: Enemies::default(),
            taken: CellSet::default(),
            hurts: 0,
            safe_for: 0,
            frames: 0,
            won_for: None,
            meeting: None,
            burst: None,
            sound: None,
        }
    }

    fn start_burst(&mut self, at: Vec2, cause: Cause) {
        self.burst = Some(Burst { at, age: 0, cause });
    }

    /// Whether the sparks of a stomp are still flying.
    fn has_just_stomped(&self) -> bool {
        self.burst.is_some_and(|burst| burst.cause == Cause::Stomp)
    }

    fn player_circle(&self, params: &Params) -> Circle {
        Circle { centre: self.player.body().centre(), radius: params[PLAYER_R] }
    }

    /// Returns where the screen is in the world.
    fn scrolling(&self, params: &Params) -> Scrolling {
        let corner = if params.choice(SMOOTH_CAMERA) { self.focus } else { self.player.corner };
        let world = self.map.size(TILE);
        let [x, y] = [Vec2::RIGHT, Vec2::DOWN].map(|along| {
            let [player, size, view, world] =
                [corner, player::SIZE, VIEW, world].map(|both| both.dot(along));
            borrowed_rules::scroll(player, size, view, world, params)
        });
        Scrolling { offset: vec2(x.0, y.0), shift: corner - vec2(x.1, y.1) }
    }

    fn screen(&self, params: &Params) -> Rect {
        Rect::at(self.scrolling(params).shift, VIEW)
    }

    fn nearest<T>(&self, all: impl Iterator<Item = T>, centre: fn(&T) -> Vec2) -> Option<T> {
        let distance = |thing: &T| (centre(thing) - self.player.body().centre()).length();
        all.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Returns the nearest of the enemies on the screen.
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

    /// Returns this frame's meeting or, with no enemy active, how one with the nearest would go.
    fn shown_meeting(&self, params: &Params) -> Meeting {
        self.meeting.unwrap_or_else(|| {
            let (body, enemy) = (self.player.body(), self.nearest_enemy(params));
            let hit = enemy.is_some_and(|enemy| borrowed_rules::boxes(body, enemy.body(), params));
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
        actions: &[GameKey::Left, GameKey::Right, GameKey::Jump],
        plots: &["height"],
        map_support: Some(MapSupport { start: PLAYER, sizes: |_| (TILE, player::SIZE) }),
        borrows: &[
            Direction::INFO,
            Step::INFO,
            Circles::INFO,
            Boxes::INFO,
            Jump::INFO,
            Scroll::INFO,
            Turning::INFO,
            Camera::INFO,
        ],
        runs_borrowed: |lesson, params| match lesson {
            "turning" => params.choice(HOMING),
            "camera" => params.choice(SMOOTH_CAMERA),
            _ => true,
        },
        has_goal: true,
        needs: &["direction", "step", "circles", "boxes", "jump", "scroll"],
        numbered_steps: "play ground walls coins enemies stomp camera recap",
        ..Info::new("game", content!("game"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        Self::new(setup.map.clone(), &setup.params)
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == LEVEL.param().key() {
            *self = Self::new(self.own_map.clone(), params);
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
        changing(&next) == changing(self) && next.enemies.active == self.enemies.active
    }

    fn is_won(&self) -> bool {
        self.won_for.is_some()
    }

    fn read(&self, params: &Params, values: &mut Values) {
        self.read_values(params, values);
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

    fn demo(frame: u32) -> DemoInput {
        (demo::input(frame + 1), Vec::new())
    }
}
