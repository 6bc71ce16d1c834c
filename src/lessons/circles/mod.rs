//! The lesson `circles`: two circles hit when the distance between them is less than the sum of
//! their radii.

mod code;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::{
    motion::oscillation,
    quantities::{self, DX, DY, FOLLOW, HIT},
};
use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::{Key, Quantity, Rich, Role, Unit, Values},
    },
    model::{
        figure::Figure,
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Plot, Setup, View, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
use rule::{Circle, Compare};

const X1: Number = Number::position("x1", Role::X, 300.0).slider(0.0, 600.0, 1.0);
const Y1: Number = Number::position("y1", Role::Y, 200.0).slider(0.0, 400.0, 1.0);
const R1: Number = Number::size("r1", Role::Reach, 100.0).slider(0.0, 200.0, 1.0);
const X2: Number = Number::position("x2", Role::X, 460.0).slider(0.0, 600.0, 1.0).placing();
const Y2: Number = Number::position("y2", Role::Y, 320.0).slider(0.0, 400.0, 1.0);
const R2: Number = Number::size("r2", Role::Reach, 50.0).slider(0.0, 200.0, 1.0);
const VX2: Number = Number::velocity("vx2", Role::X, 0.0).slider(-10.0, 10.0, 0.5);
const CENTRE_1: Point = Point(X1, Y1);
const CENTRE_2: Point = Point(X2, Y2);
const COMPARE: Choice<Compare> = Choice::new(
    "compare",
    &["lt", "le", "gt", "ge", "eq"],
    &[
        Compare::Less,
        Compare::LessOrEqual,
        Compare::Greater,
        Compare::GreaterOrEqual,
        Compare::Equal,
    ],
);

/// Whether the second circle is a coin, which the first one picks up.
const PICKUP: Choice<bool> = Choice::switch("pickup", false);
/// Where the coins after the first appear, in turn.
const COIN_PLACES: [Vec2; 5] = [
    vec2(90.0, 310.0),
    vec2(510.0, 80.0),
    vec2(280.0, 340.0),
    vec2(80.0, 80.0),
    vec2(500.0, 300.0),
];

const COINS: Quantity = Quantity::new("coins", Role::Reach, Unit::None);
const DISTANCE: Quantity = quantities::DISTANCE.written("d");
const REACH: Quantity = Quantity::pixels("reach", Role::Reach).written("r1 + r2");
const DISTANCE_SQUARED: Quantity =
    Quantity { key: "distance_squared", ..DISTANCE }.written("dx² + dy²");
const REACH_SQUARED: Quantity = Quantity { key: "reach_squared", ..REACH }.written("(r1 + r2)²");

const LINE: Layer = "line";
const TRIANGLE: Layer = "triangle";
const RADII: Layer = "radii";
const BARS: Layer = "bars";
const REGION: Layer = "region";
const OVERLAP: Layer = "overlap";
const SQUARES: Layer = "squares";

/// The state of one frame. Only the second circle moves by itself, and only along x.
#[derive(Clone)]
pub struct Circles {
    x2: f64,
    /// The coins that have been picked up.
    coins: usize,
}

impl Circles {
    fn both(&self, params: &Params) -> (Circle, Circle) {
        let first = Circle { centre: params.point(CENTRE_1), radius: params[R1] };
        let later_coin = self.coins.checked_sub(1).filter(|_| params.choice(PICKUP));
        let centre = later_coin
            .map_or(vec2(self.x2, params[Y2]), |index| COIN_PLACES[index % COIN_PLACES.len()]);
        (first, Circle { centre, radius: params[R2] })
    }

    fn offset(&self, params: &Params) -> Vec2 {
        let (first, second) = self.both(params);
        second.centre - first.centre
    }

    fn hit(&self, params: &Params) -> bool {
        let (first, second) = self.both(params);
        code::hit(first, second, params)
    }
}

/// Returns the sum of the radii, which is the distance at which the circles touch.
fn reach(params: &Params) -> f64 {
    params[R1] + params[R2]
}

impl Lesson for Circles {
    const INFO: &'static Info = &Info {
        params: &[
            R1.param(),
            R2.param(),
            X2.param(),
            Y2.param(),
            VX2.param(),
            COMPARE.param(),
            X1.param(),
            Y1.param(),
            FOLLOW.param(),
            PICKUP.param(),
        ],
        layers: &[LINE, TRIANGLE, RADII, BARS, REGION, OVERLAP, SQUARES],
        plots: &["distance"],
        steering_starts_clock: true,
        numbered_steps: "two-circles distance comparison add-radii touching region every-frame squares recap",
        ..Info::new("circles", content!("circles"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: explain::caption,
        plot: |view, _| explain::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        Self { x2: setup.params[X2], coins: 0 }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == X2.key() {
            self.x2 = params[X2];
        }
    }

    fn step(&mut self, params: &Params, _: Input) {
        self.x2 += params[VX2];
        self.coins += usize::from(params.choice(PICKUP) && self.hit(params));
    }

    fn is_still(&self, params: &Params) -> bool {
        params[VX2] == 0.0 && !(params.choice(PICKUP) && self.hit(params))
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let offset = self.offset(params);
        values.readout(X2.quantity, self.x2);
        values.readout(DISTANCE, offset.length());
        values.readout(REACH, reach(params));
        values.readout(HIT, self.hit(params));
        values.working(COINS, self.coins);
        values.working(DX, offset.x);
        values.working(DY, offset.y);
        values.working(DISTANCE_SQUARED, offset.dot(offset));
        values.working(REACH_SQUARED, reach(params) * reach(params));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let arm = Vec2::polar(
            165.0 - 60.0 * oscillation(frame + 40, 170.0),
            0.5 * oscillation(frame + 90, 430.0),
        );
        (Input::default(), vec![(X2, 270.0 + arm.x), (Y2, 200.0 + arm.y)])
    }
}
