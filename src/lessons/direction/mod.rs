//! The lesson `direction`: the angle from a ship to a target, by atan2.

mod code;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::quantities::{DEGREES, DISTANCE, DX, DY, FOLLOW, RADIANS};
use crate::{
    base::{
        math::{Vec2, angle, vec2},
        quantity::{Quantity, Rich, Role, Unit, Values},
    },
    model::{
        figure::Figure,
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Plot, Setup, View, Views, content},
        param::{Choice, Number, Params, Point},
    },
};

const X: Number = Number::position("x", Role::X, 100.0).slider(0.0, 560.0, 1.0);
const Y: Number = Number::position("y", Role::Y, 100.0).slider(0.0, 460.0, 1.0);
const TARGET_X: Number = Number::position("target_x", Role::X, 420.0).slider(0.0, 560.0, 1.0);
const TARGET_Y: Number = Number::position("target_y", Role::Y, 340.0).slider(0.0, 460.0, 1.0);
const SHIP: Point = Point(X, Y);
const TARGET: Point = Point(TARGET_X, TARGET_Y);
const Y_UP: Choice<bool> = Choice::new("y_axis", &["down", "up"], &[false, true]);
const ANGLE_UNIT: Choice<Quantity> =
    Choice::new("unit", &["degrees", "radians"], &[DEGREES, RADIANS]);
const SNAP: Choice<Snapping> = Choice::new(
    "snap",
    &["off", "grid", "angles"],
    &[Snapping::Off, Snapping::Grid, Snapping::Angles],
);

/// What a dragged point snaps to.
#[derive(Clone, Copy)]
enum Snapping {
    Off,
    Grid,
    Angles,
}

const SLOPE: Quantity = Quantity::new("slope", Role::Length, Unit::Ratio);
const ATAN: Quantity = Quantity::new("atan_degrees", Role::Guide, Unit::Degrees).written("atan");
const ATAN_RADIANS: Quantity =
    Quantity::new("atan_radians", Role::Guide, Unit::Radians).linked_to(ATAN.key);

const COORDINATES: Layer = "coordinates";
const ORIGIN: Layer = "origin";
const LEGS: Layer = "legs";
const HYPOTENUSE: Layer = "hypotenuse";
const ARC: Layer = "arc";
const RULER: Layer = "ruler";
const ATAN_ARROW: Layer = "atan";
const QUADRANTS: Layer = "quadrants";
const SEAM: Layer = "seam";

/// The lesson's state, which is empty: nothing moves by itself, so the parameters say everything.
#[derive(Clone)]
pub struct Direction;

fn offset(params: &Params) -> Vec2 {
    params.point(TARGET) - params.point(SHIP)
}

fn theta(params: &Params) -> f64 {
    angle::wrap(code::direction(params))
}

/// Returns dy ÷ dx, or `None` if the line is too steep for that to have a value.
fn slope(params: &Params) -> Option<f64> {
    let Vec2 { x: dx, y: dy } = offset(params);
    Some(dy / dx).filter(|slope| slope.abs() < 1e12)
}

impl Lesson for Direction {
    const INFO: &'static Info = &Info {
        params: &[
            TARGET_X.param(),
            TARGET_Y.param(),
            X.param(),
            Y.param(),
            Y_UP.param(),
            ANGLE_UNIT.param(),
            SNAP.param(),
            FOLLOW.param(),
        ],
        layers: &[COORDINATES, ORIGIN, LEGS, HYPOTENUSE, ARC, RULER, ATAN_ARROW, QUADRANTS, SEAM],
        plots: &["angle"],
        steering_starts_clock: true,
        numbered_steps: "positions origin triangle angle radians atan quadrants seam y-axis recap",
        ..Info::new("direction", content!("direction"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(_: &Setup) -> Self {
        Self
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (offset, theta) = (offset(params), theta(params));
        values.readout(DX, offset.x);
        values.readout(DY, offset.y);
        values.readout(DISTANCE, offset.length());
        values.readout(RADIANS, theta);
        values.readout(DEGREES, theta.to_degrees());
        let slope = slope(params);
        values.working(SLOPE, slope);
        values.working(ATAN_RADIANS, slope.map(libm::atan));
        values.working(ATAN, slope.map(|slope| libm::atan(slope).to_degrees()));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let arm = Vec2::polar(1.0, f64::from(frame) / 90.0 - 0.5).scaled(vec2(470.0, 235.0));
        (Input::default(), vec![(TARGET_X, 280.0 + arm.x), (TARGET_Y, 230.0 + arm.y)])
    }
}
