//! The lesson `circle-box`: clamping a ball's centre to a brick finds the brick's nearest point.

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
        quantity::{Key, Quantity, Role, Values},
    },
    model::{
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
const CX: Number = Number::position("cx", Role::X, 460.0).slider(0.0, 600.0, 1.0).placing();
const CY: Number = Number::position("cy", Role::Y, 320.0).slider(0.0, 400.0, 1.0).placing();
const R: Number = Number::size("r", Role::Reach, 60.0).slider(0.0, 150.0, 1.0);
const BX: Number = Number::position("bx", Role::X, 180.0).slider(0.0, 600.0, 1.0);
const BY: Number = Number::position("by", Role::Y, 140.0).slider(0.0, 400.0, 1.0);
const BW: Number = Number::size("bw", Role::X, 200.0).slider(0.0, 400.0, 1.0);
const BH: Number = Number::size("bh", Role::Y, 120.0).slider(0.0, 300.0, 1.0);
const VX: Number = Number::velocity("vx", Role::X, 0.0).slider(-10.0, 10.0, 0.5).placing();
const VY: Number = Number::velocity("vy", Role::Y, 0.0).slider(-10.0, 10.0, 0.5).placing();
const CENTRE: Point = Point(CX, CY);
const CORNER: Point = Point(BX, BY);
const VELOCITY: Point = Point(VX, VY);
const RESPONSE: Choice<Response> = Choice::new(
    "response",
    &["none", "push", "bounce"],
    &[Response::None, Response::Push, Response::Bounce],
);

/// What the ball does after a hit.
#[derive(Clone, Copy, PartialEq)]
enum Response {
    None,
    Push,
    Bounce,
}

const NEAR_X: Quantity = Quantity::pixels("near_x", Role::X);
const NEAR_Y: Quantity = Quantity::pixels("near_y", Role::Y);
const DISTANCE: Quantity = quantities::DISTANCE.written("d");
const DEPTH: Quantity = Quantity::pixels("depth", Role::Angle);

const BOUNDS: Layer = "bounds";
const CLAMP: Layer = "clamp";
const LINE: Layer = "line";
const REGION: Layer = "region";
const PUSH: Layer = "push";
const TRAIL: Layer = "trail";

/// The ball in one frame.
#[derive(Clone, PartialEq)]
pub struct CircleBox {
    centre: Vec2,
    velocity: Vec2,
}

fn brick(params: &Params) -> Rect {
    Rect::at(params.point(CORNER), vec2(params[BW], params[BH]))
}

impl CircleBox {
    fn near(&self, params: &Params) -> Vec2 {
        rule::nearest(self.centre, brick(params))
    }

    fn distance(&self, params: &Params) -> f64 {
        (self.centre - self.near(params)).length()
    }

    fn hit(&self, params: &Params) -> bool {
        code::hit(self.centre, params)
    }

    fn way_out(&self, params: &Params) -> (Vec2, f64) {
        rule::way_out(self.centre, params[R], brick(params))
    }

    fn bounds(&self, params: &Params) -> Rect {
        Rect::around(self.centre, Vec2::splat(2.0 * params[R]))
    }

    /// The edges of the stage keep a bouncing ball in play.
    fn bounce_off_the_edges(&mut self, params: &Params) {
        let inward =
            drawing::PLANE.expanded(-params[R].min(150.0)).nearest(self.centre) - self.centre;
        for normal in [vec2(inward.x, 0.0), vec2(0.0, inward.y)].into_iter().filter_map(Vec2::unit)
        {
            self.velocity = rule::bounced(self.velocity, normal);
        }
    }
}

impl Lesson for CircleBox {
    const INFO: &'static Info = &Info {
        params: &[
            R.param(),
            CX.param(),
            CY.param(),
            RESPONSE.param(),
            VX.param(),
            VY.param(),
            BX.param(),
            BY.param(),
            BW.param(),
            BH.param(),
            quantities::FOLLOW.param(),
        ],
        layers: &[BOUNDS, CLAMP, LINE, REGION, PUSH, TRAIL],
        plots: &["distance"],
        steering_starts_clock: true,
        needs: &["circles", "boxes"],
        is_further: true,
        numbered_steps: "box-round-it nearest-x nearest-y distance region push-out bounce recap",
        ..Info::new("circle-box", content!("circle-box"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { centre: params.point(CENTRE), velocity: params.point(VELOCITY) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        CENTRE.place(key, params, &mut self.centre);
        VELOCITY.place(key, params, &mut self.velocity);
    }

    fn step(&mut self, params: &Params, _: Input) {
        let response = params.choice(RESPONSE);
        self.centre += self.velocity;
        if response != Response::None && self.hit(params) {
            let (normal, depth) = self.way_out(params);
            self.centre += normal * depth.max(0.0);
            if code::by_rule(self.centre, params) {
                // Rounding has left the ball just inside the brick.
                self.centre += normal * 1e-10;
            }
            if response == Response::Bounce {
                self.velocity = rule::bounced(self.velocity, normal);
            }
        }
        if response == Response::Bounce {
            self.bounce_off_the_edges(params);
        }
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (near, brick) = (self.near(params), brick(params));
        values.readout(CX.quantity, self.centre.x);
        values.readout(CY.quantity, self.centre.y);
        values.readout(VX.quantity, self.velocity.x);
        values.readout(VY.quantity, self.velocity.y);
        values.readout(NEAR_X, near.x);
        values.readout(NEAR_Y, near.y);
        values.readout(DISTANCE, self.distance(params));
        values.readout(quantities::HIT, self.hit(params));
        values.working(quantities::DX, self.centre.x - near.x);
        values.working(quantities::DY, self.centre.y - near.y);
        values.working(DEPTH, self.way_out(params).1.max(0.0));
        values.working(Quantity::pixels("right", Role::X).linked_to(BW.key()), brick.max.x);
        values.working(Quantity::pixels("bottom", Role::Y).linked_to(BH.key()), brick.max.y);
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let arm = Vec2::polar(1.0, f64::from(frame) / 70.0 + 0.6).scaled(vec2(190.0, 105.0));
        (Input::default(), vec![(CX, 280.0 + arm.x), (CY, 200.0 + arm.y)])
    }
}
