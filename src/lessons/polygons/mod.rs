//! The lesson `polygons`: two convex shapes miss if there is an axis on which their shadows are
//! apart.

mod code;
mod explain;
mod figure;
mod rule;
#[cfg(test)]
mod tests;

use super::common::{motion, quantities};
use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::{Key, Quantity, Role, Unit, Values},
    },
    model::{
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, View, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
const fn across(key: Key, default: f64) -> Number {
    Number::position(key, Role::X, default).slider(-260.0, 260.0, 1.0)
}

const fn down(key: Key, default: f64) -> Number {
    Number::position(key, Role::Y, default).slider(-190.0, 190.0, 1.0)
}

const fn degrees(key: Key, default: f64) -> Number {
    Number::new(Quantity::new(key, Role::Angle, Unit::Degrees), default, (-180.0, 180.0))
}

const X: Number = across("x", -30.0);
const Y: Number = down("y", -110.0);
const W: Number = Number::size("w", Role::Length, 70.0).slider(0.0, 250.0, 1.0);
const H: Number = Number::size("h", Role::Length, 130.0).slider(0.0, 250.0, 1.0);
const ANGLE: Number = degrees("angle", 30.0).steering();
const BEAM: Number = degrees("beam", 30.0).placing().written("axis_angle");
const SPIN: Number = degrees("spin", 0.0).slider(-3.0, 3.0, 0.5);
const CENTRE: Point = Point(X, Y);
const CORNERS: [Point; 4] = [
    Point(across("x1", 180.0), down("y1", -40.0)),
    Point(across("x2", 130.0), down("y2", 30.0)),
    Point(across("x3", 10.0), down("y3", -50.0)),
    Point(across("x4", 90.0), down("y4", -130.0)),
];
/// Whether the lesson picks the axis with the widest gap, instead of the user turning it.
const BEST: Choice<bool> = Choice::new("axis", &["hand", "best"], &[false, true]);

const NX: Quantity = Quantity::new("nx", Role::X, Unit::Ratio);
const NY: Quantity = Quantity::new("ny", Role::Y, Unit::Ratio);
const DOT: Quantity = Quantity::pixels("dot", Role::Reach);
const LOW: Quantity = Quantity::pixels("low", Role::Length);
const HIGH: Quantity = Quantity::pixels("high", Role::Length);
const BOX_LOW: Quantity = Quantity::pixels("box_low", Role::Length);
const BOX_HIGH: Quantity = Quantity::pixels("box_high", Role::Length);
const GAP: Quantity = Quantity::pixels("gap", Role::Reach);
const CONVEX: Quantity = Quantity::new("convex", Role::Length, Unit::None);

const BOUNDS: Layer = "bounds";
const RULER: Layer = "ruler";
const CORNER: Layer = "corner";
const SHADOW: Layer = "shadow";
const BOTH: Layer = "both";
const NORMALS: Layer = "normals";

/// The state of one frame. Only the axis moves by itself.
#[derive(Clone, PartialEq)]
pub struct Polygons {
    /// The angle of the hand-turned axis, in degrees.
    beam: f64,
}

/// Returns the turned box, and then the shape whose corners can be dragged.
fn shapes(params: &Params) -> [rule::Corners; 2] {
    let turned = rule::turned_box(params.point(CENTRE), vec2(params[W], params[H]), params[ANGLE]);
    [turned, CORNERS.map(|corner| params.point(corner))]
}

fn gap(params: &Params, axis: Vec2) -> f64 {
    rule::gap(shapes(params).map(|shape| code::shadow(shape, axis, params)))
}

fn best_axis(params: &Params) -> Vec2 {
    rule::best_axis(params[ANGLE], shapes(params)[1], |axis| gap(params, axis))
}

fn hit(params: &Params) -> bool {
    rule::overlaps(gap(params, best_axis(params)))
}

fn is_convex(params: &Params) -> bool {
    rule::dents(shapes(params)[1]).is_empty()
}

/// Whether the box is drawn. The steps about a single shadow leave it out.
fn shows_box(view: &View<Polygons>) -> bool {
    !view.shows(RULER) || [BOUNDS, BOTH, NORMALS].into_iter().any(|layer| view.shows(layer))
}

/// While one corner is the subject, the rest of the rock would only be in the way.
fn shows_rock(view: &View<Polygons>) -> bool {
    !view.shows(CORNER) || view.shows(SHADOW) || shows_box(view)
}

impl Polygons {
    fn axis(&self, params: &Params) -> Vec2 {
        if params.choice(BEST) { best_axis(params) } else { rule::unit_vector(self.beam) }
    }

    fn degrees(&self, params: &Params) -> f64 {
        if params.choice(BEST) { best_axis(params).angle().to_degrees() } else { self.beam }
    }
}

impl Lesson for Polygons {
    const INFO: &'static Info = &Info {
        params: &[
            BEST.param(),
            BEAM.param(),
            SPIN.param(),
            ANGLE.param(),
            X.param(),
            Y.param(),
            W.param(),
            H.param(),
            CORNERS[0].0.param(),
            CORNERS[0].1.param(),
            CORNERS[1].0.param(),
            CORNERS[1].1.param(),
            CORNERS[2].0.param(),
            CORNERS[2].1.param(),
            CORNERS[3].0.param(),
            CORNERS[3].1.param(),
        ],
        layers: &[BOUNDS, RULER, CORNER, SHADOW, BOTH, NORMALS],
        plots: &["gap"],
        needs: &["step", "boxes"],
        is_further: true,
        numbered_steps: "play dot-product shadow gap sides dent recap",
        ..Info::new("polygons", content!("polygons"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { beam: params[BEAM] }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == BEAM.key() {
            self.beam = params[BEAM];
        }
    }

    fn step(&mut self, params: &Params, _: Input) {
        self.beam += params[SPIN];
        if self.beam.abs() > 180.0 {
            self.beam -= 360.0_f64.copysign(self.beam);
        }
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (axis, shapes) = (self.axis(params), shapes(params));
        let shadows @ [[box_low, box_high], [low, high]] =
            shapes.map(|shape| code::shadow(shape, axis, params));
        values.readout(BEAM.quantity, self.degrees(params));
        values.readout(DOT, shapes[1][0].dot(axis));
        values.readout(LOW, low);
        values.readout(HIGH, high);
        values.readout(GAP, rule::gap(shadows));
        values.readout(quantities::HIT, hit(params));
        values.readout(CONVEX, is_convex(params));
        values.working(NX, axis.x);
        values.working(NY, axis.y);
        values.working(BOX_LOW, box_low);
        values.working(BOX_HIGH, box_high);
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let (slow, quick) = (motion::oscillation(frame, 420.0), motion::oscillation(frame, 260.0));
        (Input::default(), vec![(X, -30.0 + 55.0 * quick), (ANGLE, 30.0 + 25.0 * slow)])
    }
}
