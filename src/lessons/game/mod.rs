//! A platformer that is made of the six lessons' rules, and one of its own.

mod borrowed;
mod code;
mod enemies;
mod figure;
mod play;
mod player;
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
    parts::{DEGREES, DX, DY, HIT, RADIANS},
    scroll::Scroll,
    step::Step,
};
use crate::{
    figure::{Action, Figure},
    lesson::{
        Call, Gesture, Info, Input, Layer, Lesson, Mapped, Plot, Presenter, Setup, View, content,
    },
    math::{Rect, Vec2, angle, vec2},
    param::{Choice, Number, Params, Point},
    quantity::{Key, Quantity, Role, Unit, Value, Values},
    sound::Sound,
    tilemap::{Cell, CellSet, Cells, Tile, TileMap},
};
use enemies::{Enemies, Enemy};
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

const fn up_to(key: Key, role: Role, default: f64, most: f64) -> Number {
    Number::new(Quantity::pixels(key, role), default, (0.0, most))
}

const PLAYER_X: Number =
    Number::position("player_x", Role::X, 68.0).slider(0.0, 2000.0, 1.0).placing();
const PLAYER_Y: Number =
    Number::position("player_y", Role::Y, 324.0).slider(0.0, 800.0, 1.0).placing();
const PLAYER: Point = Point(PLAYER_X, PLAYER_Y);
const RUN_SPEED: Number = Number::speed("run_speed", Role::X, 3.5).slider(0.0, 12.0, 0.1);
const MAX_HEIGHT: Number = Number::size("max_height", Role::Reach, 104.0).slider(0.0, 300.0, 1.0);
const UP_SPEED: Number =
    Number::speed("up_speed", Role::Y, 6.0).slider(1.0, 20.0, 0.5).above_zero();
const DOWN_SPEED: Number =
    Number::speed("down_speed", Role::Y, 6.0).slider(1.0, 20.0, 0.5).above_zero();
const ENEMY_SPEED: Number = Number::speed("enemy_speed", Role::Reach, 1.0).slider(0.0, 6.0, 0.1);
const SIGHT: Number = up_to("sight", Role::Guide, 160.0, 500.0).slider(0.0, 400.0, 5.0);
const COIN_R: Number = up_to("coin_r", Role::Reach, 9.0, 100.0).slider(0.0, 60.0, 1.0);
const PLAYER_R: Number = up_to("player_r", Role::Reach, 13.0, 100.0).slider(0.0, 60.0, 1.0);
/// With no map of the user's own, `mine` is the first level.
const LEVEL: Choice<Option<usize>> = Choice::new(
    "level",
    &["mine", LEVELS[0].0, LEVELS[1].0, LEVELS[2].0],
    &[None, Some(0), Some(1), Some(2)],
);

// What the further lessons add.
const COYOTE: Choice<bool> = Choice::switch("coyote", false);
const BUFFER: Choice<bool> = Choice::switch("buffer", false);
const HOMING: Choice<bool> = Choice::switch("homing", false);
const SMOOTH_CAMERA: Choice<bool> = Choice::switch("smooth_camera", false);

const fn count(key: Key) -> Quantity {
    Quantity::new(key, Role::Length, Unit::None)
}

const PHASE: Quantity = Quantity::new("phase", Role::Angle, Unit::None);
const HEIGHT: Quantity = Quantity::pixels("height", Role::Y);
const COINS: Quantity = Quantity::new("coins", Role::Reach, Unit::None);
const STOMPS: Quantity = count("stomps");
const HURTS: Quantity = Quantity::new("hurts", Role::Hit, Unit::None);
const OFFSET: [Quantity; 2] =
    [Quantity::pixels("offset_x", Role::X), Quantity::pixels("offset_y", Role::Y)];
const DISTANCE: Quantity = Quantity::pixels("distance", Role::Length).written("d");
const REACH: Quantity = Quantity::pixels("reach", Role::Reach);
const VX: Quantity = Quantity::new("vx", Role::X, Unit::PixelsPerFrame);
const VY: Quantity = Quantity::new("vy", Role::Y, Unit::PixelsPerFrame);
const FEET: Quantity = Quantity::pixels("feet", Role::Y);
const ENEMY_Y: Quantity = Quantity::pixels("enemy_y", Role::Angle);

/// Each X-ray has the id of its lesson.
const XRAYS: [Layer; 6] = ["jump", "boxes", "circles", "direction", "step", "scroll"];
const STOMP: Layer = "stomp";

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
        id: "game",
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
        steering_starts_clock: false,
        good_first_lesson: false,
        leads_on_from: None,
        mapped: Some(Mapped { start: PLAYER, sizes: |_| (TILE, player::SIZE) }),
        borrows: &[
            Direction::INFO,
            Step::INFO,
            Circles::INFO,
            Boxes::INFO,
            Jump::INFO,
            Scroll::INFO,
        ],
        content: content!("game"),
        rule: &code::RULE,
    };

    const PRESENTER: Presenter<Self> = Presenter {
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
        let (player, (offset, shift), meeting) =
            (self.player, self.camera(params), self.shown_meeting(params));
        values.readout(PLAYER_X.quantity, player.corner.x);
        values.readout(PLAYER_Y.quantity, player.corner.y);
        values.readout(PHASE, Value::Word(player.phase.name()));
        values.readout(HEIGHT, player.height(&self.map));
        values.readout(COINS, self.taken.count());
        values.readout(count("all_coins"), self.map.count(Tile::Coin));
        values.readout(STOMPS, self.enemies.beaten.count());
        values.readout(HURTS, f64::from(self.hurts));
        values.readout(count("won"), self.won_for.is_some());
        values.readout(OFFSET[0], offset.x);
        values.readout(OFFSET[1], offset.y);
        values.readout(count("columns"), self.map.columns);
        values.readout(count("rows"), self.map.rows);
        values.readout(count("solid"), self.map.count(Tile::Block));

        let (centre, enemy) = (player.body().centre(), self.nearest_enemy(params));
        let (apart, aim) = (
            enemy.map(|enemy| centre - enemy.centre),
            enemy.map(|enemy| enemy.aim(centre, params)),
        );
        values.working(DX, apart.map(|apart| apart.x));
        values.working(DY, apart.map(|apart| apart.y));
        values.working(RADIANS, aim.map(|(theta, _)| angle::wrap(theta)));
        values.working(DEGREES, aim.map(|(theta, _)| angle::degrees(theta)));
        values.working(VX, aim.map(|(_, step)| step.x));
        values.working(VY, aim.map(|(_, step)| step.y));
        values.working(DISTANCE, self.nearest_coin(params).map(|coin| (coin - centre).length()));
        values.working(REACH, reach(params));
        values.working(HIT, meeting.hit);
        values.working(FEET, meeting.feet);
        values.working(
            ENEMY_Y,
            self.meeting.map(|meeting| meeting.enemy_y).or(enemy.map(|enemy| enemy.centre.y)),
        );
        values.working(count("outcome"), code::name(code::meet(meeting, params)));
        values.working(
            Quantity::pixels("right", Role::X).linked_to(PLAYER_X.key()),
            player.body().max.x,
        );
        values.working(Quantity::pixels("screen_x", Role::X), player.corner.x - shift.x);
        values.working(count("seconds"), (f64::from(self.frames) / 6.0).floor() / 10.0);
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
