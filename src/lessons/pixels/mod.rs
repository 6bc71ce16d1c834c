//! The lesson `pixels`: to see whether two pictures touch, test their boxes, and then the pixels
//! that the boxes share.

mod code;
mod explain;
mod figure;
mod rule;
mod sprites;
#[cfg(test)]
mod tests;

use super::common::{motion, quantities};
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        picture::Bitmap,
        quantity::{Key, Quantity, Role, Unit, Values},
    },
    model::{
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Setup, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
const POSITION_RANGE: (f64, f64) = (-48.0, 96.0);

const fn coordinate(key: Key, role: Role, default: f64, max: f64) -> Number {
    Number::new(Quantity::pixels(key, role), default, POSITION_RANGE)
        .slider(0.0, max, 1.0)
        .steering()
}

const X1: Number = coordinate("x1", Role::X, 7.0, 36.0).placing();
const Y1: Number = coordinate("y1", Role::Y, 1.0, 28.0).placing();
const X2: Number = coordinate("x2", Role::X, 18.0, 36.0);
const Y2: Number = coordinate("y2", Role::Y, 10.0, 28.0);
const PX: Number = coordinate("px", Role::X, 20.0, 39.0);
const PY: Number = coordinate("py", Role::Y, 12.0, 27.0);
const VX: Number = Number::velocity("vx", Role::X, 0.0).slider(-2.0, 2.0, 0.25);
const SIZE: Number = Number::new(Quantity::pixels("size", Role::Length), 16.0, (4.0, 48.0));
const INSET: Number =
    Number::new(Quantity::pixels("inset", Role::Reach), 3.0, (0.0, 24.0)).slider(0.0, 8.0, 1.0);
const THRESHOLD: Number =
    Number::new(Quantity::new("threshold", Role::Reach, Unit::None), 128.0, (1.0, 255.0));
const FIRST: Point = Point(X1, Y1);
const SECOND: Point = Point(X2, Y2);
/// The marked pixel, whose alphas the formula shows.
const PROBE: Point = Point(PX, PY);
const METHOD: Choice<Method> = Choice::new(
    "method",
    &["pixels", "box", "small"],
    &[Method::Pixels, Method::Box, Method::Small],
);
const BOX_FIRST: Choice<bool> = Choice::switch("box_first", true);
const OWN_PICTURE: Choice<bool> = Choice::new("picture", &["own", "built-in"], &[true, false]);

/// What is tested for a hit: the pixels, the pictures' boxes, or boxes that are shrunk.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Pixels,
    Box,
    Small,
}

const ALPHA1: Quantity = Quantity::new("alpha1", Role::X, Unit::None);
const ALPHA2: Quantity = Quantity::new("alpha2", Role::Y, Unit::None);
const TOUCH: Quantity = Quantity::new("touch", Role::Hit, Unit::None);
const TESTED: Quantity = Quantity::new("tested", Role::Angle, Unit::None);
const SHARED: Quantity = Quantity::new("shared", Role::Hit, Unit::None);
const WIDE: Quantity = Quantity::pixels("wide", Role::X);
const HIGH: Quantity = Quantity::pixels("high", Role::Y);

const BOXES: Layer = "boxes";
const PROBE_MARK: Layer = "probe";
const MASK: Layer = "mask";
const SHARED_PIXELS: Layer = "shared";
const TESTED_AREA: Layer = "tested";
const SMALL: Layer = "small";

/// The first picture's position. Nothing else is kept, so every result follows a change to the
/// student's code or picture at once.
#[derive(Clone, PartialEq)]
pub struct Pixels {
    corner: Vec2,
}

fn floored(at: Vec2) -> Vec2 {
    vec2(at.x.floor(), at.y.floor())
}

fn probe(params: &Params) -> Vec2 {
    floored(params.point(PROBE))
}

fn own_picture(params: &Params) -> Option<&Bitmap> {
    params.picture.as_deref().filter(|_| params.choice(OWN_PICTURE))
}

impl Pixels {
    fn boxes(&self, params: &Params) -> [Rect; 2] {
        [self.corner, params.point(SECOND)]
            .map(|corner| Rect::at(floored(corner), Vec2::splat(params[SIZE].floor())))
    }

    fn small_boxes(&self, params: &Params) -> [Rect; 2] {
        self.boxes(params).map(|rect| rule::shrunk(rect, params[INSET]))
    }

    /// Returns the overlap of the boxes that the method uses.
    fn overlap(&self, params: &Params) -> Option<Rect> {
        rule::overlap(self.tested_boxes(params))
    }

    fn tested_boxes(&self, params: &Params) -> [Rect; 2] {
        match params.choice(METHOD) {
            Method::Small => self.small_boxes(params),
            _ => self.boxes(params),
        }
    }

    /// Returns each picture's alpha at a pixel of the stage.
    fn alphas(&self, pixel: Vec2, params: &Params) -> [f64; 2] {
        let [first, second] = self.boxes(params);
        let own = |at, side| match own_picture(params) {
            Some(bitmap) => sprites::sampled(bitmap, at, side),
            None => sprites::ball(at, side),
        };
        [sprites::alpha(first, pixel, own), sprites::alpha(second, pixel, sprites::gem)]
    }

    /// Returns the area whose pixels are tested, or `None` if no pixel is.
    fn searched(&self, params: &Params) -> Option<Rect> {
        match (params.choice(METHOD), params.choice(BOX_FIRST)) {
            (Method::Pixels, true) => self.overlap(params),
            (Method::Pixels, false) => Some(self.boxes(params)[0]),
            _ => None,
        }
    }

    /// Counts the pixels that are tested. It reads no alphas, which keeps a plot over time cheap.
    fn tested(&self, params: &Params) -> f64 {
        self.searched(params).map_or(0.0, |area| area.width() * area.height())
    }

    fn shared(&self, params: &Params) -> Vec<Vec2> {
        let pixels = self.searched(params).into_iter().flat_map(rule::pixels);
        pixels.filter(|pixel| code::touch(self.alphas(*pixel, params), params)).collect()
    }

    fn hit(&self, shared: &[Vec2], params: &Params) -> bool {
        match params.choice(METHOD) {
            Method::Pixels => !shared.is_empty(),
            _ => self.overlap(params).is_some(),
        }
    }

    /// Whether the masks really meet, whatever the method says.
    fn masks_meet(&self, params: &Params) -> bool {
        let mut pixels = rule::overlap(self.boxes(params)).into_iter().flat_map(rule::pixels);
        pixels.any(|pixel| rule::touch(self.alphas(pixel, params), params[THRESHOLD]))
    }
}

impl Lesson for Pixels {
    const INFO: &'static Info = &Info {
        params: &[
            METHOD.param(),
            THRESHOLD.param(),
            BOX_FIRST.param(),
            INSET.param(),
            SIZE.param(),
            OWN_PICTURE.param(),
            X1.param(),
            Y1.param(),
            VX.param(),
            PX.param(),
            PY.param(),
            X2.param(),
            Y2.param(),
        ],
        layers: &[BOXES, PROBE_MARK, MASK, SHARED_PIXELS, TESTED_AREA, SMALL],
        plots: &["alpha", "tested"],
        needs: &["boxes"],
        is_further: true,
        numbered_steps: "play alpha mask both box-first small-box recap",
        ..Info::new("pixels", content!("pixels"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: explain::plot,
    };

    fn start(Setup { params, .. }: &Setup) -> Self {
        Self { corner: params.point(FIRST) }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        FIRST.place(key, params, &mut self.corner);
    }

    fn step(&mut self, params: &Params, _: Input) {
        self.corner.x = (self.corner.x + params[VX]).clamp(POSITION_RANGE.0, POSITION_RANGE.1);
    }

    fn is_still(&self, params: &Params) -> bool {
        motion::is_unchanged_by_step(self, params)
    }

    fn read(&self, params: &Params, values: &mut Values) {
        let (alphas, shared) = (self.alphas(probe(params), params), self.shared(params));
        let (corner, [small, other]) = (floored(self.corner), self.small_boxes(params));
        // Each axis is measured by itself, since the rows may overlap while the columns do not.
        let [a, b] = self.tested_boxes(params);
        let overlap = vec2(
            a.max.x.min(b.max.x) - a.min.x.max(b.min.x),
            a.max.y.min(b.max.y) - a.min.y.max(b.min.y),
        );
        values.readout(X1.quantity, corner.x);
        values.readout(Y1.quantity, corner.y);
        values.readout(ALPHA1, alphas[0]);
        values.readout(ALPHA2, alphas[1]);
        values.readout(TOUCH, code::touch(alphas, params));
        values.readout(TESTED, self.tested(params));
        values.readout(SHARED, shared.len() as f64);
        values.readout(quantities::HIT, self.hit(&shared, params));
        values.working(WIDE, overlap.x.max(0.0));
        values.working(HIGH, overlap.y.max(0.0));
        values.working(Quantity::pixels("side", Role::Reach), small.width());
        values.working(Quantity::pixels("right", Role::X), small.max.x);
        values.working(Quantity::pixels("bottom", Role::Y), small.max.y);
        values.working(Quantity::pixels("gap", Role::X), other.min.x - small.max.x);
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        let along = motion::oscillation(frame, 200.0);
        (
            Input::default(),
            vec![(X1, (9.0 + 5.0 * along).round()), (Y1, (4.0 + 3.0 * along).round())],
        )
    }
}
