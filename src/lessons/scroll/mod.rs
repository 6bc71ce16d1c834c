//! The lesson `scroll`: in a world larger than the screen, screen = world − offset.

mod code;
mod explain;
mod figure;
mod player;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Key, Quantity, Role, Unit, Values},
        sound::Sound,
    },
    model::{
        figure::{Figure, GameKey},
        lesson::{
            Call, DemoInput, Info, Input, Layer, Lesson, MapSupport, Plot, Setup, View, Views,
            content,
        },
        param::{Choice, Number, Params, Point},
        tilemap::{Cells, Tile, TileMap},
    },
};
use player::Player;
use std::rc::Rc;

pub const DUNGEON: &str = include_str!("../../../lessons/scroll/dungeon.map");

const PLAYER_X: Number =
    Number::position("player_x", Role::X, 736.0).slider(0.0, 1248.0, 1.0).placing();
const PLAYER_Y: Number =
    Number::position("player_y", Role::Y, 480.0).slider(0.0, 800.0, 1.0).placing();
const VIEW_W: Number =
    Number::size("view_w", Role::Reach, 640.0).slider(160.0, 1600.0, 8.0).above_zero();
const VIEW_H: Number =
    Number::size("view_h", Role::Reach, 480.0).slider(120.0, 1200.0, 8.0).above_zero();
const TILE: Number = Number::size("tile", Role::Length, 32.0).slider(8.0, 64.0, 1.0).above_zero();
const POINTER_X: Number = Number::position("pointer_x", Role::X, 160.0).slider(0.0, 640.0, 1.0);
const POINTER_Y: Number = Number::position("pointer_y", Role::Y, 360.0).slider(0.0, 480.0, 1.0);
const WALK_SPEED: Number = Number::speed("walk_speed", Role::X, 2.5).slider(0.0, 16.0, 0.5);
const JUMP_SPEED: Number =
    Number::speed("jump_speed", Role::Y, 6.0).slider(0.5, 16.0, 0.5).above_zero();
const GRAVITY: Number =
    Number::new(Quantity::new("gravity", Role::Y, Unit::None), 0.2, (0.0, 10.0))
        .slider(0.0, 1.0, 0.05);
const PLAYER: Point = Point(PLAYER_X, PLAYER_Y);
const VIEW: Point = Point(VIEW_W, VIEW_H);
const POINTER: Point = Point(POINTER_X, POINTER_Y);
const CLAMP: Choice<bool> = Choice::switch("clamp", true);
/// The point of the sprite that the screen follows, as a fraction of the sprite's size.
const ANCHOR: Choice<f64> = Choice::new("anchor", &["corner", "centre"], &[0.0, 0.5]);

const fn pair(x: Key, y: Key) -> [Quantity; 2] {
    [Quantity::pixels(x, Role::X), Quantity::pixels(y, Role::Y)]
}

const RAW: [Quantity; 2] = pair("raw_x", "raw_y");
const OFFSET: [Quantity; 2] = pair("offset_x", "offset_y");
const SCREEN: [Quantity; 2] = pair("screen_x", "screen_y");
const POINTED: [Quantity; 2] = pair("pointed_x", "pointed_y");
const MAX_OFFSET: [Quantity; 2] = pair("most_x", "most_y");
const WORLD: [Quantity; 2] =
    [Quantity::pixels("world_w", Role::Length), Quantity::pixels("world_h", Role::Length)];
const COLUMNS: Quantity = Quantity::new("columns", Role::Length, Unit::None);
const ROWS: Quantity = Quantity::new("rows", Role::Length, Unit::None);
const SOLID: Quantity = Quantity::new("solid", Role::Length, Unit::None);
const TILES_DRAWN: Quantity = Quantity::new("tiles_drawn", Role::Reach, Unit::None);
const TILES_IN_WORLD: Quantity = Quantity::new("tiles_in_world", Role::Guide, Unit::None);

const VECTOR: Layer = "vector";
const ON_SCREEN: Layer = "on_screen";
const UNCLAMPED: Layer = "unclamped";
const CENTRED: Layer = "centred";
const POINTER_MARK: Layer = "pointer";
const TILES: Layer = "tiles";

/// The map and the player in one frame.
#[derive(Clone)]
pub struct Scroll {
    /// Every frame shares the same map.
    map: Rc<TileMap>,
    player: Player,
}

impl Scroll {
    fn world(&self, params: &Params) -> Vec2 {
        self.map.size(params[TILE])
    }

    /// Returns the offset for a player at `position`, before and after clamping.
    fn offsets_for(&self, position: Vec2, params: &Params) -> (Vec2, Vec2) {
        let (raw, offset) = self.offsets_by_rule(position, params);
        (raw, code::scroll(self, position, params).map_or(offset, |(offset, _)| offset))
    }

    /// Returns what is subtracted from a world position to draw it. This is the offset, unless a
    /// student's code is wrong.
    fn shift(&self, params: &Params) -> Vec2 {
        let position = self.player.position;
        code::scroll(self, position, params).map_or_else(
            || self.offsets_by_rule(position, params).1,
            |(_, screen)| position - screen,
        )
    }

    fn offsets_by_rule(&self, position: Vec2, params: &Params) -> (Vec2, Vec2) {
        let followed = position + Vec2::splat(params[TILE] * params.choice(ANCHOR));
        let (view, world) = (params.point(VIEW), self.world(params));
        let raw = vec2(rule::raw_offset(followed.x, view.x), rule::raw_offset(followed.y, view.y));
        let clamped =
            vec2(rule::clamped(raw.x, view.x, world.x), rule::clamped(raw.y, view.y, world.y));
        (raw, if params.choice(CLAMP) { clamped } else { raw })
    }

    fn offsets(&self, params: &Params) -> (Vec2, Vec2) {
        self.offsets_for(self.player.position, params)
    }

    /// The screen's rectangle in the world.
    fn view(&self, params: &Params) -> Rect {
        Rect::at(self.offsets(params).1, params.point(VIEW))
    }

    fn cells_in_view(&self, params: &Params) -> Cells {
        self.map.cells_in(Rect::at(self.shift(params), params.point(VIEW)), params[TILE])
    }
}

impl Lesson for Scroll {
    const INFO: &'static Info = &Info {
        params: &[
            PLAYER_X.param(),
            PLAYER_Y.param(),
            VIEW_W.param(),
            VIEW_H.param(),
            TILE.param(),
            CLAMP.param(),
            ANCHOR.param(),
            POINTER_X.param(),
            POINTER_Y.param(),
            WALK_SPEED.param(),
            JUMP_SPEED.param(),
            GRAVITY.param(),
        ],
        layers: &[VECTOR, ON_SCREEN, UNCLAMPED, CENTRED, POINTER_MARK, TILES],
        actions: &[GameKey::Left, GameKey::Right, GameKey::Jump],
        plots: &["across", "down"],
        map_support: Some(MapSupport {
            start: PLAYER,
            sizes: |params| (params[TILE], Vec2::splat(params[TILE])),
        }),
        numbered_steps: "play coordinates centre clamp who-moves pointer tiles small-world recap",
        ..Info::new("scroll", content!("scroll"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: explain::plot,
    };

    fn start(Setup { params, map, .. }: &Setup) -> Self {
        let dungeon = || Rc::new(TileMap::built_in(DUNGEON));
        Self { map: map.clone().unwrap_or_else(dungeon), player: Player::at(params.point(PLAYER)) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if PLAYER.place(key, params, &mut self.player.position) {
            self.player = Player::at(self.player.position);
        }
    }

    fn step(&mut self, params: &Params, input: Input) {
        self.player.step(&self.map, params, input);
    }

    fn is_still(&self, params: &Params) -> bool {
        let mut next = self.player;
        next.step(&self.map, params, Input::default());
        next.position == self.player.position && next.fall_speed == self.player.fall_speed
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (raw, offset) = self.offsets(params);
        let (player, world) = (self.player.position, self.world(params));
        let positions = [PLAYER_X.quantity, PLAYER_Y.quantity];
        for ([x, y], point) in [
            (positions, player),
            (RAW, raw),
            (OFFSET, offset),
            (SCREEN, player - self.shift(params)),
        ] {
            values.readout(x, point.x);
            values.readout(y, point.y);
        }
        values.readout(COLUMNS, self.map.columns);
        values.readout(ROWS, self.map.rows);
        values.readout(SOLID, self.map.count(Tile::Block));
        values.readout(TILES_DRAWN, self.cells_in_view(params).count());
        values.working(TILES_IN_WORLD, self.map.columns * self.map.rows);
        let pointed = params.point(POINTER) + offset;
        for ([x, y], point) in
            [(WORLD, world), (MAX_OFFSET, world - params.point(VIEW)), (POINTED, pointed)]
        {
            values.working(x, point.x);
            values.working(y, point.y);
        }
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn map(&self) -> Option<&Rc<TileMap>> {
        Some(&self.map)
    }

    fn sound(&self) -> Option<Sound> {
        self.player.has_just_jumped.then_some(Sound::Jump)
    }

    fn demo(frame: u32) -> DemoInput {
        let left = (frame / 170).is_multiple_of(2);
        (Input { left, right: !left, jump: frame % 85 == 10 }, Vec::new())
    }
}
