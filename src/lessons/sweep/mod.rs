//! The lesson `sweep`: fast things pass through walls unless the whole move is tested, and not only
//! its end.

mod code;
mod explain;
mod figure;
mod rule;
#[cfg(test)]
mod tests;

use super::common::{drawing, motion, quantities};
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

const fn velocity(key: Key, role: Role, default: f64) -> Number {
    Number::new(Quantity::new(key, role, Unit::PixelsPerFrame), default, (-1000.0, 1000.0))
        .slider(-400.0, 400.0, 5.0)
}

const X: Number = Number::position("x", Role::X, 80.0).slider(0.0, 600.0, 1.0).placing();
const Y: Number = Number::position("y", Role::Y, 200.0).slider(0.0, 400.0, 1.0).placing();
const W: Number = Number::size("w", Role::X, 40.0).slider(0.0, 120.0, 1.0);
const H: Number = Number::size("h", Role::Y, 40.0).slider(0.0, 120.0, 1.0);
const VX: Number = velocity("vx", Role::X, 300.0);
const VY: Number = velocity("vy", Role::Y, 0.0);
const BX: Number = Number::position("bx", Role::X, 300.0).slider(0.0, 600.0, 1.0);
const BY: Number = Number::position("by", Role::Y, 160.0).slider(0.0, 400.0, 1.0);
const BW: Number = Number::size("bw", Role::X, 20.0).slider(0.0, 200.0, 1.0);
const BH: Number = Number::size("bh", Role::Y, 120.0).slider(0.0, 300.0, 1.0);
const PIECES: Number =
    Number::new(Quantity::new("pieces", Role::Angle, Unit::None), 2.0, (1.0, 64.0))
        .slider(1.0, 16.0, 1.0);
const MOVER: Point = Point(X, Y);
const VELOCITY: Point = Point(VX, VY);
const CORNER: Point = Point(BX, BY);
const METHOD: Choice<Method> = Choice::new(
    "method",
    &["naive", "steps", "swept"],
    &[Method::Naive, Method::Steps, Method::Swept],
);

/// How a move is tested: only at its end, at the end of each of several pieces, or all along it.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Naive,
    Steps,
    Swept,
}

const NAIVE_HIT: Quantity = Quantity::new("naive_hit", Role::Hit, Unit::None);
const T: Quantity = Quantity::new("t", Role::Angle, Unit::Ratio);
const X_IN: Quantity = Quantity::new("x_in", Role::X, Unit::Ratio);
const X_OUT: Quantity = Quantity::new("x_out", Role::X, Unit::Ratio);
const Y_IN: Quantity = Quantity::new("y_in", Role::Y, Unit::Ratio);
const Y_OUT: Quantity = Quantity::new("y_out", Role::Y, Unit::Ratio);
const LEFT: Quantity = Quantity::pixels("left", Role::X);
const RIGHT: Quantity = Quantity::pixels("right", Role::X);
const THICKNESS: Quantity = Quantity::pixels("thickness", Role::Reach);

const STROBE: Layer = "strobe";
const GROWN: Layer = "grown";
const CHECKS: Layer = "checks";
const TIMES: Layer = "times";
const CONTACT: Layer = "contact";

/// The moving box's top-left corner in one frame.
#[derive(Clone, PartialEq)]
pub struct Sweep {
    at: Vec2,
}

fn size(params: &Params) -> Vec2 {
    vec2(params[W], params[H])
}

fn wall(params: &Params) -> Rect {
    Rect::at(params.point(CORNER), vec2(params[BW], params[BH]))
}

fn grown(params: &Params) -> Rect {
    rule::grown(wall(params), size(params))
}

/// Returns how many positions along a move the methods `Naive` and `Steps` test.
fn pieces(params: &Params) -> u32 {
    if params.choice(METHOD) == Method::Steps { params[PIECES] as u32 } else { 1 }
}

impl Sweep {
    fn naive_hit(&self, params: &Params) -> bool {
        rule::inside(self.at + params.point(VELOCITY), grown(params))
    }

    fn spans(&self, params: &Params) -> [(f64, f64); 2] {
        rule::spans(self.at, params.point(VELOCITY), grown(params))
    }

    /// Returns the times of entering and leaving on each axis, or `None` for an axis that the box
    /// hardly moves along.
    fn crossings(&self, params: &Params) -> [Option<(f64, f64)>; 2] {
        let [across, down] = self.spans(params);
        [(across, VX), (down, VY)].map(|(span, speed)| (params[speed].abs() > 1e-6).then_some(span))
    }

    fn checks(&self, params: &Params) -> impl Iterator<Item = Vec2> {
        rule::piece_ends(self.at, params.point(VELOCITY), pieces(params))
    }

    /// Whether the box is off the stage and heading away. It stops there, or the view would zoom
    /// out for ever.
    fn has_left(&self, params: &Params) -> bool {
        let field = drawing::PLANE.union(grown(params));
        let (out, velocity) = (self.at - field.nearest(self.at), params.point(VELOCITY));
        out.x * velocity.x > 0.0 || out.y * velocity.y > 0.0
    }

    fn next(&self, params: &Params) -> Self {
        let (velocity, grown) = (params.point(VELOCITY), grown(params));
        let at = match params.choice(METHOD) {
            _ if self.has_left(params) => self.at,
            Method::Swept => {
                rule::advanced(self.at, velocity, code::sweep(self.at, params).1, grown)
            }
            _ => self
                .checks(params)
                .take_while(|at| !rule::inside(*at, grown))
                .last()
                .unwrap_or(self.at),
        };
        Self { at }
    }
}

impl Lesson for Sweep {
    const INFO: &'static Info = &Info {
        params: &[
            METHOD.param(),
            VX.param(),
            VY.param(),
            PIECES.param(),
            X.param(),
            Y.param(),
            W.param(),
            H.param(),
            BX.param(),
            BY.param(),
            BW.param(),
            BH.param(),
        ],
        layers: &[STROBE, GROWN, CHECKS, TIMES, CONTACT],
        plots: &["x"],
        needs: &["boxes"],
        is_further: true,
        numbered_steps: "tunnelling thickness pieces when both-axes first-touch recap",
        ..Info::new("sweep", content!("sweep"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { at: params.point(MOVER) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        MOVER.place(key, params, &mut self.at);
    }

    fn step(&mut self, params: &Params, _: Input) {
        *self = self.next(params);
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let ((hit, t), grown) = (code::sweep(self.at, params), grown(params));
        values.readout(X.quantity, self.at.x);
        values.readout(Y.quantity, self.at.y);
        values.readout(NAIVE_HIT, self.naive_hit(params));
        values.readout(quantities::HIT, hit);
        values.readout(T, t);
        for (span, (enter, leave)) in
            self.crossings(params).into_iter().zip([(X_IN, X_OUT), (Y_IN, Y_OUT)])
        {
            values.working(enter, span.map(|span| span.0));
            values.working(leave, span.map(|span| span.1));
        }
        values.working(LEFT, grown.min.x);
        values.working(RIGHT, grown.max.x);
        values.working(THICKNESS, grown.width());
        values.working(Quantity::pixels("end_x", Role::X), self.at.x + params[VX]);
        values.working(
            Quantity::pixels("piece", Role::Angle),
            params.point(VELOCITY).length() / f64::from(pieces(params)),
        );
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let wave = motion::oscillation(frame, 360.0);
        (Input::default(), vec![(X, 80.0), (Y, 200.0 + 20.0 * wave), (VY, 150.0 * wave)])
    }
}
