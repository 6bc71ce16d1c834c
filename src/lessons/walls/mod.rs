//! The lesson `walls`: a player who moves along one axis at a time slides along a wall.

mod code;
mod explain;
mod figure;
mod rule;
#[cfg(test)]
mod tests;

use super::common::motion;
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Key, Quantity, Role, Unit, Values},
    },
    model::{
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
const X: Number = Number::position("x", Role::X, 110.0).slider(0.0, 320.0, 1.0).placing();
const Y: Number = Number::position("y", Role::Y, 20.0).slider(0.0, 200.0, 1.0).placing();
const VX: Number = Number::velocity("vx", Role::X, 2.5).slider(-60.0, 60.0, 0.5).steering();
const VY: Number = Number::velocity("vy", Role::Y, 3.0).slider(-60.0, 60.0, 0.5).steering();
const SIZE: Number =
    Number::new(Quantity::pixels("size", Role::Length), 40.0, (1.0, 120.0)).slider(10.0, 80.0, 1.0);
const BX: Number = Number::position("bx", Role::X, 200.0).slider(0.0, 360.0, 1.0);
const BY: Number = Number::position("by", Role::Y, 40.0).slider(0.0, 240.0, 1.0);
const BW: Number =
    Number::new(Quantity::pixels("bw", Role::X), 120.0, (1.0, 1000.0)).slider(40.0, 360.0, 40.0);
const BH: Number =
    Number::new(Quantity::pixels("bh", Role::Y), 200.0, (1.0, 1000.0)).slider(40.0, 240.0, 40.0);
const PLAYER: Point = Point(X, Y);
const VELOCITY: Point = Point(VX, VY);
const CORNER: Point = Point(BX, BY);
const METHOD: Choice<Method> = Choice::new(
    "method",
    &["x-first", "y-first", "stop", "shallowest"],
    &[Method::XFirst, Method::YFirst, Method::Stop, Method::Shallowest],
);
const MERGED: Choice<bool> = Choice::switch("merged", false);

/// How a move into the wall is resolved: one axis at a time, by not moving, or by the shortest push
/// out.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    XFirst,
    YFirst,
    Stop,
    Shallowest,
}

const MOVED_X: Quantity = Quantity::pixels("moved_x", Role::X);
const MOVED_Y: Quantity = Quantity::pixels("moved_y", Role::Y);
const DEPTH_X: Quantity = Quantity::pixels("depth_x", Role::X);
const DEPTH_Y: Quantity = Quantity::pixels("depth_y", Role::Y);

const WANTED: Layer = "wanted";
const ACROSS: Layer = "across";
const DOWN: Layer = "down";
const ACTUAL: Layer = "actual";
const DEPTHS: Layer = "depths";
const TRAIL: Layer = "trail";

const ROOM: Rect = Rect::new(0.0, 0.0, 360.0, 240.0);
const TILE: f64 = 40.0;

/// The player in one frame.
#[derive(Clone, PartialEq)]
pub struct Walls {
    /// The player's top-left corner.
    at: Vec2,
}

fn wall(params: &Params) -> Rect {
    Rect::at(params.point(CORNER), vec2(params[BW], params[BH]))
}

fn body(at: Vec2, params: &Params) -> Rect {
    Rect::at(at, Vec2::splat(params[SIZE]))
}

/// Whether the wall is tested tile by tile instead of as one box.
fn is_tiled(params: &Params) -> bool {
    params.choice(METHOD) == Method::Shallowest && !params.choice(MERGED)
}

/// Returns how many times longer the arrows are drawn, as one frame's move is too short to see.
fn arrow_scale(params: &Params) -> f64 {
    let speed = params.point(VELOCITY).length();
    if speed >= 20.0 { 1.0 } else { (60.0 / speed.max(3.0)).round() }
}

impl Walls {
    /// Returns the velocity, cut short at the room's edges. That is done before the wall is tested,
    /// so the room never pushes the player into the wall.
    fn velocity(&self, params: &Params) -> Vec2 {
        let free = Rect::spanning(-self.at, ROOM.max - Vec2::splat(params[SIZE]) - self.at);
        free.nearest(params.point(VELOCITY))
    }

    /// Returns the boxes that the rule is given, in order. There is always at least one.
    fn solids(&self, params: &Params) -> Vec<Rect> {
        let wanted = body(self.at + self.velocity(params), params);
        let tiles =
            if is_tiled(params) { rule::tiles_under(wanted, wall(params)) } else { Vec::new() };
        if tiles.is_empty() { vec![wall(params)] } else { tiles }
    }

    /// Calls `slide` for each box and returns the final position. The move is made once, with the
    /// first box, and the others only push.
    fn resolve(&self, params: &Params, mut slide: impl FnMut(Vec2, Vec2, Rect) -> Vec2) -> Vec2 {
        let start = (self.at, self.velocity(params));
        self.solids(params)
            .into_iter()
            .fold(start, |(at, velocity), solid| (slide(at, velocity, solid), Vec2::ZERO))
            .0
    }

    fn next(&self, params: &Params) -> Vec2 {
        self.resolve(params, |at, velocity, solid| code::slide(at, velocity, solid, params))
    }

    fn moved(&self, params: &Params) -> Vec2 {
        self.next(params) - self.at
    }

    /// Returns the first box that the whole move runs into, and the shortest push out of it along
    /// each axis.
    fn first_hit(&self, params: &Params) -> Option<(Rect, Vec2)> {
        let (wanted, solid) = (self.at + self.velocity(params), self.solids(params)[0]);
        let zone = rule::zone(solid, params[SIZE]);
        rule::is_in(wanted, zone).then(|| (solid, rule::exits(wanted, zone) - wanted))
    }
}

impl Lesson for Walls {
    const INFO: &'static Info = &Info {
        params: &[
            METHOD.param(),
            VX.param(),
            VY.param(),
            MERGED.param(),
            X.param(),
            Y.param(),
            SIZE.param(),
            BX.param(),
            BY.param(),
            BW.param(),
            BH.param(),
        ],
        layers: &[WANTED, ACROSS, DOWN, ACTUAL, DEPTHS, TRAIL],
        plots: &["moved"],
        needs: &["boxes"],
        is_further: true,
        numbered_steps: "stuck across down slide order tile-seam recap",
        ..Info::new("walls", content!("walls"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { at: params.point(PLAYER) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        PLAYER.place(key, params, &mut self.at);
    }

    fn step(&mut self, params: &Params, _: Input) {
        self.at = self.next(params);
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (next, wanted) = (self.next(params), self.at + params.point(VELOCITY));
        let push = self.first_hit(params).map_or(Vec2::ZERO, |(_, push)| push);
        values.readout(X.quantity, self.at.x);
        values.readout(Y.quantity, self.at.y);
        values.readout(MOVED_X, next.x - self.at.x);
        values.readout(MOVED_Y, next.y - self.at.y);
        values.working(Quantity::pixels("want_x", Role::X).linked_to(VX.key()), wanted.x);
        values.working(Quantity::pixels("want_y", Role::Y).linked_to(VY.key()), wanted.y);
        values.working(Quantity::pixels("next_x", Role::X).linked_to(MOVED_X.key), next.x);
        values.working(Quantity::pixels("next_y", Role::Y).linked_to(MOVED_Y.key), next.y);
        values.working(DEPTH_X, push.x.abs());
        values.working(DEPTH_Y, push.y.abs());
        values.working(Quantity::new("scale", Role::Guide, Unit::None), arrow_scale(params));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let way = if frame % 140 < 70 { 1.0 } else { -1.0 };
        (Input::default(), vec![(VX, if way > 0.0 { 2.5 } else { -1.0 }), (VY, 3.0 * way)])
    }
}
