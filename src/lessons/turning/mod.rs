//! The lesson `turning`: turning the shorter way round at a limited rate, and a cone of sight.

mod code;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::{motion, quantities};
use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::{Key, Quantity, Role, Unit, Value, Values},
    },
    model::{
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
use rule::Wrap;
const X: Number = Number::position("x", Role::X, 300.0).slider(0.0, 600.0, 1.0).placing();
const Y: Number = Number::position("y", Role::Y, 200.0).slider(0.0, 400.0, 1.0).placing();
const TARGET_X: Number = Number::position("target_x", Role::X, 450.0).slider(0.0, 600.0, 1.0);
const TARGET_Y: Number = Number::position("target_y", Role::Y, 350.0).slider(0.0, 400.0, 1.0);
const SHIP: Point = Point(X, Y);
const TARGET: Point = Point(TARGET_X, TARGET_Y);
const HEADING: Number = Number::new(degrees("heading", Role::X), -45.0, (-3600.0, 3600.0))
    .slider(-180.0, 180.0, 1.0)
    .placing();
const RATE: Number =
    Number::new(degrees("rate", Role::Reach), 2.0, (0.0, 180.0)).slider(0.0, 20.0, 0.5);
const SPEED: Number = Number::speed("speed", Role::Length, 0.0).slider(0.0, 10.0, 0.5);
const CONE: Number = Number::new(degrees("cone", Role::Reach), 180.0, (0.0, 180.0));
const WRAP: Choice<Wrap> = Choice::new("wrap", &["on", "off"], &[Wrap::On, Wrap::Off]);

const BEARING: Quantity = degrees("bearing", Role::Y);
const DIFFERENCE: Quantity = degrees("difference", Role::Guide);
const TURN: Quantity = degrees("turn", Role::Angle);
const CHANGE: Quantity = degrees("change", Role::Reach);
const SEES: Quantity = Quantity::new("sees", Role::Hit, Unit::None);
const RADIUS: Quantity = Quantity::pixels("radius", Role::Reach);

const ANGLES: Layer = "angles";
const ARC: Layer = "arc";
const LONG_WAY: Layer = "long";
const TRAIL: Layer = "trail";
const CIRCLE: Layer = "circle";
const SIGHT: Layer = "sight";

/// A moving ship has arrived when it is this near.
const ARRIVAL_DISTANCE: f64 = 12.0;

const fn degrees(key: Key, role: Role) -> Quantity {
    Quantity::new(key, role, Unit::Degrees)
}

/// The ship's position, and its heading in degrees.
#[derive(Clone, PartialEq)]
pub struct Turning {
    at: Vec2,
    heading: f64,
}

impl Turning {
    fn offset(&self, params: &Params) -> Vec2 {
        params.point(TARGET) - self.at
    }

    /// Returns the direction of the target in degrees. On top of the target there is none, so this
    /// returns the heading and the ship does not turn.
    fn bearing(&self, params: &Params) -> f64 {
        let offset = self.offset(params);
        if offset == Vec2::ZERO { self.heading } else { rule::wrapped(offset.angle().to_degrees()) }
    }

    fn turn(&self, params: &Params) -> f64 {
        code::steer(self, params).0
    }

    /// Whether the target is in the cone of sight. The angle is always wrapped, however the ship
    /// turns.
    fn sees(&self, params: &Params) -> bool {
        rule::wrapped(self.bearing(params) - self.heading).abs() <= params[CONE] + 1e-9
    }

    fn has_arrived(&self, params: &Params) -> bool {
        params[SPEED] > 0.0 && self.offset(params).length() < ARRIVAL_DISTANCE
    }
}

/// Returns the radius of the tightest circle that the ship can fly, or `None` if that is huge or
/// infinite.
fn radius(params: &Params) -> Option<f64> {
    Some(params[SPEED] / params[RATE].to_radians()).filter(|radius| *radius < 1e6)
}

impl Lesson for Turning {
    const INFO: &'static Info = &Info {
        params: &[
            HEADING.param(),
            RATE.param(),
            SPEED.param(),
            CONE.param(),
            WRAP.param(),
            TARGET_X.param(),
            TARGET_Y.param(),
            X.param(),
            Y.param(),
            quantities::FOLLOW.param(),
        ],
        layers: &[ANGLES, ARC, LONG_WAY, TRAIL, CIRCLE, SIGHT],
        plots: &["turn"],
        needs: &["direction", "step"],
        is_further: true,
        numbered_steps: "two-angles difference long-way wrap rate circle sight recap",
        ..Info::new("turning", content!("turning"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { at: params.point(SHIP), heading: rule::wrapped(params[HEADING]) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        SHIP.place(key, params, &mut self.at);
        if key == HEADING.key() {
            self.heading = rule::wrapped(params[HEADING]);
        }
    }

    fn step(&mut self, params: &Params, _: Input) {
        if self.has_arrived(params) {
            return;
        }
        if self.sees(params) {
            self.heading = rule::wrapped(self.heading + code::steer(self, params).1);
        }
        self.at += Vec2::polar(params[SPEED], self.heading.to_radians());
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (turn, change) = code::steer(self, params);
        values.readout(X.quantity, self.at.x);
        values.readout(Y.quantity, self.at.y);
        values.readout(HEADING.quantity, self.heading);
        values.readout(BEARING, self.bearing(params));
        values.readout(TURN, turn);
        values.readout(CHANGE, change);
        values.readout(SEES, self.sees(params));
        values.working(DIFFERENCE, self.bearing(params) - self.heading);
        // A straight line is a circle with an infinite radius.
        let straight = if params[SPEED] > 0.0 { Value::Word("∞") } else { Value::Number(0.0) };
        values.working(RADIUS, radius(params).map_or(straight, Value::Number));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let arm = Vec2::polar(1.0, f64::from(frame / 80) * 2.4).scaled(vec2(230.0, 110.0));
        (Input::default(), vec![(TARGET_X, 300.0 + arm.x), (TARGET_Y, 200.0 + arm.y)])
    }
}
