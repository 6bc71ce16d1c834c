//! The lesson `step`: one step of length r in the direction θ is r·cos θ across and r·sin θ down.

mod code;
mod explain;
mod figure;
mod insets;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::{
    motion::oscillation,
    quantities::{DEGREES, DISTANCE, DX, DY, FOLLOW, RADIANS},
};
use crate::{
    base::{
        math::{Vec2, angle},
        quantity::{Key, Quantity, Role, Unit, Values},
    },
    model::{
        figure::Figure,
        lesson::{
            Call, DemoInput, FRAMES_PER_SECOND, Info, Input, Layer, Lesson, Plot, Setup, View,
            Views, content,
        },
        param::{Choice, Number, Params, Point},
    },
};
use rule::Arrival;

const X: Number = Number::position("x", Role::X, 40.0).slider(0.0, 400.0, 1.0).placing();
const Y: Number = Number::position("y", Role::Y, 60.0).slider(0.0, 400.0, 1.0).placing();
const TARGET_X: Number = Number::position("target_x", Role::X, 360.0).slider(0.0, 400.0, 1.0);
const TARGET_Y: Number = Number::position("target_y", Role::Y, 300.0).slider(0.0, 400.0, 1.0);
const SHIP: Point = Point(X, Y);
const TARGET: Point = Point(TARGET_X, TARGET_Y);
const SPEED: Number = Number::speed("speed", Role::Reach, 3.0).slider(0.0, 30.0, 0.5).written("r");
const ZONE: Number = Number::size("zone", Role::Reach, 10.0).slider(0.0, 100.0, 1.0);
const ANGLE: Number = Number::new(
    Quantity::new("angle", Role::Angle, Unit::Degrees).linked_to(DEGREES.key),
    30.0,
    (-3600.0, 3600.0),
)
.slider(-180.0, 180.0, 1.0)
.steering();
const ARRIVE: Choice<fn(f64) -> Arrival> = Choice::new(
    "arrive",
    &["zone", "snap", "never"],
    &[Arrival::Zone, |_| Arrival::Snap, |_| Arrival::Never],
);
const ALWAYS_REAIM: Choice<bool> = Choice::new("reaim", &["always", "on_move"], &[true, false]);
/// Whether the angle is set on a dial instead of being aimed at the target.
const BY_DIAL: Choice<bool> = Choice::new("aim", &["target", "angle"], &[false, true]);

const VX: Quantity = Quantity::new("vx", Role::X, Unit::PixelsPerFrame);
const VY: Quantity = Quantity::new("vy", Role::Y, Unit::PixelsPerFrame);
const ARRIVED: Quantity = Quantity::new("arrived", Role::Reach, Unit::None).linked_to(ZONE.key());
/// `STEP_X` and `STEP_Y` are a full step in the direction that the ship faces, even while it rests.
const STEP_X: Quantity = Quantity { key: "step_x", ..VX };
const STEP_Y: Quantity = Quantity { key: "step_y", ..VY };
const COS: Quantity = Quantity::new("cos", Role::X, Unit::Ratio).written("cos θ");
const SIN: Quantity = Quantity::new("sin", Role::Y, Unit::Ratio).written("sin θ");
const PER_SECOND: Quantity = Quantity::pixels("per_second", Role::Reach).linked_to(SPEED.key());

const STAGE: Layer = "stage";
const LOOP: Layer = "loop";
const TRAIL: Layer = "trail";
const TELEPORT: Layer = "teleport";
const UNIT_CIRCLE: Layer = "unit_circle";
const MAGNIFIED: Layer = "magnified";
const TRIANGLE: Layer = "triangle";
const STOP_ZONE: Layer = "stop_zone";

/// The ship in one frame.
#[derive(Clone)]
pub struct Step {
    position: Vec2,
    /// The move that the ship made in this frame.
    velocity: Vec2,
    /// The direction that the ship faces, in radians.
    theta: f64,
    /// Where the target was when θ was worked out from it.
    aimed_at: Option<Vec2>,
}

/// Returns the test for arriving. A ship that is steered by the dial has no target to arrive at.
fn arrival(params: &Params) -> Arrival {
    if params.choice(BY_DIAL) { Arrival::Never } else { params.choice(ARRIVE)(params[ZONE]) }
}

impl Step {
    fn has_arrived(&self, params: &Params) -> bool {
        arrival(params).has_arrived(self.position, params.point(TARGET))
    }

    fn offset(&self, params: &Params) -> Vec2 {
        params.point(TARGET) - self.position
    }

    fn by_rule(&self, params: &Params) -> (Vec2, Vec2) {
        rule::step(self.position, params.point(TARGET), self.theta, params[SPEED], arrival(params))
    }

    fn aim(&mut self, params: &Params) {
        let target = params.point(TARGET);
        if params.choice(BY_DIAL) {
            (self.theta, self.aimed_at) = (params[ANGLE].to_radians(), None);
        } else if params.choice(ALWAYS_REAIM) || self.aimed_at != Some(target) {
            (self.theta, self.aimed_at) = (self.offset(params).angle(), Some(target));
        }
    }
}

impl Lesson for Step {
    const INFO: &'static Info = &Info {
        params: &[
            SPEED.param(),
            TARGET_X.param(),
            TARGET_Y.param(),
            X.param(),
            Y.param(),
            ARRIVE.param(),
            ZONE.param(),
            ALWAYS_REAIM.param(),
            BY_DIAL.param(),
            ANGLE.param(),
            FOLLOW.param(),
        ],
        layers: &[STAGE, LOOP, TRAIL, TELEPORT, UNIT_CIRCLE, MAGNIFIED, TRIANGLE, STOP_ZONE],
        plots: &["distance", "waves"],
        steering_starts_clock: true,
        needs: &["direction"],
        numbered_steps: "loop small-steps cos-sin stretch same-speed aim stopping snap aim-again recap",
        ..Info::new("step", content!("step"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, name| {
            if name == "waves" { explain::waves(view) } else { explain::distance(view) }
        },
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        let mut start =
            Self { position: params.point(SHIP), velocity: Vec2::ZERO, theta: 0.0, aimed_at: None };
        start.aim(params);
        start
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if SHIP.place(key, params, &mut self.position) && !self.has_arrived(params) {
            self.aim(params);
        }
    }

    fn step(&mut self, params: &Params, _: Input) {
        if let Some(next) = code::step(self, params) {
            *self = next;
            return;
        }
        if !self.has_arrived(params) {
            self.aim(params);
        }
        (self.position, self.velocity) = self.by_rule(params);
    }

    fn is_still(&self, params: &Params) -> bool {
        let rests = self.has_arrived(params) || params[SPEED] == 0.0;
        self.velocity == Vec2::ZERO
            && code::step(self, params).map_or(rests, |next| next.velocity == Vec2::ZERO)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (offset, unit) = (self.offset(params), Vec2::polar(1.0, self.theta));
        values.readout(X.quantity, self.position.x);
        values.readout(Y.quantity, self.position.y);
        values.readout(VX, self.velocity.x);
        values.readout(VY, self.velocity.y);
        values.readout(DEGREES, angle::degrees(self.theta));
        values.readout(ARRIVED, self.has_arrived(params));
        values.readout(DISTANCE, offset.length());
        values.working(RADIANS, angle::wrap(self.theta));
        values.working(DX, offset.x);
        values.working(DY, offset.y);
        values.working(COS, unit.x);
        values.working(SIN, unit.y);
        values.working(STEP_X, unit.x * params[SPEED]);
        values.working(STEP_Y, unit.y * params[SPEED]);
        values.working(PER_SECOND, params[SPEED] * f64::from(FRAMES_PER_SECOND));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let (x, y) = (
            200.0 + 400.0 * oscillation(frame + 30, 260.0),
            200.0 + 180.0 * oscillation(frame + 30, 170.0),
        );
        (Input::default(), vec![(TARGET_X, x), (TARGET_Y, y)])
    }
}
