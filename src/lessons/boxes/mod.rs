//! The lesson `boxes`: two boxes hit when their shadows overlap on both axes.

mod code;
mod diagrams;
mod explain;
mod figure;
pub(super) mod rule;
#[cfg(test)]
mod tests;

use super::common::{
    motion::oscillation,
    quantities::{FOLLOW, HIT},
};
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::{Key, Quantity, Rich, Role, Unit, Values},
    },
    model::{
        figure::Figure,
        lesson::{Call, DemoInput, Info, Input, Layer, Lesson, Plot, Setup, View, Views, content},
        param::{Choice, Number, Params, Point},
    },
};
use rule::Shadow;
use rule::Touching;

const PX: Number = Number::position("px", Role::X, 200.0).slider(0.0, 450.0, 1.0).placing();
const PY: Number = Number::position("py", Role::Y, 150.0).slider(0.0, 340.0, 1.0);
const PW: Number = Number::size("pw", Role::X, 75.0).slider(0.0, 250.0, 1.0);
const PH: Number = Number::size("ph", Role::Y, 75.0).slider(0.0, 250.0, 1.0);
const EX: Number = Number::position("ex", Role::X, 250.0).slider(0.0, 450.0, 1.0);
const EY: Number = Number::position("ey", Role::Y, 200.0).slider(0.0, 340.0, 1.0);
const EW: Number = Number::size("ew", Role::X, 100.0).slider(0.0, 250.0, 1.0);
const EH: Number = Number::size("eh", Role::Y, 100.0).slider(0.0, 250.0, 1.0);
const VX: Number = Number::velocity("vx", Role::X, 0.0).slider(-10.0, 10.0, 0.5);
const PLAYER: Point = Point(PX, PY);
const PLAYER_SIZE: Point = Point(PW, PH);
const ENEMY: Point = Point(EX, EY);
const ENEMY_SIZE: Point = Point(EW, EH);
const TESTED: Choice<&[Side]> =
    Choice::new("axes", &["both", "x", "y"], &[&[ACROSS, DOWN], &[ACROSS], &[DOWN]]);
const TOUCHING: Choice<Touching> =
    Choice::new("touching", &["miss", "hit"], &[Touching::Miss, Touching::Hit]);

/// One axis, and the names of what is measured along it.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    along: Vec2,
    hit: Quantity,
    depth: Quantity,
    /// In `starts` and `ends`, the player's edge comes first and the enemy's second.
    starts: [Quantity; 2],
    ends: [Quantity; 2],
    shadow: Layer,
}

const ACROSS: Side = Side {
    along: Vec2::RIGHT,
    hit: Quantity::new("hit_x", Role::X, Unit::None),
    depth: Quantity::pixels("depth_x", Role::X).linked_to("hit_x"),
    starts: [PX.quantity, EX.quantity],
    ends: [
        Quantity::pixels("p_right", Role::X).written("px + pw"),
        Quantity::pixels("e_right", Role::X).written("ex + ew"),
    ],
    shadow: "shadow_x",
};
const DOWN: Side = Side {
    along: Vec2::DOWN,
    hit: Quantity::new("hit_y", Role::Y, Unit::None),
    depth: Quantity::pixels("depth_y", Role::Y).linked_to("hit_y"),
    starts: [PY.quantity, EY.quantity],
    ends: [
        Quantity::pixels("p_bottom", Role::Y).written("py + ph"),
        Quantity::pixels("e_bottom", Role::Y).written("ey + eh"),
    ],
    shadow: "shadow_y",
};

const LAMPS: Layer = "lamps";
const OVERLAP: Layer = "overlap";
const REGION: Layer = "region";
const CASES: Layer = "cases";
const NEGATION: Layer = "negation";
const SPRITES: Layer = "sprites";

/// The state of one frame. Only the player moves by itself, and only along x.
#[derive(Clone)]
pub struct Boxes {
    px: f64,
}

impl Boxes {
    fn corner(&self, params: &Params) -> Vec2 {
        vec2(self.px, params[PY])
    }

    /// Returns the player's box and the enemy's.
    fn rects(&self, params: &Params) -> (Rect, Rect) {
        let player = Rect::at(self.corner(params), params.point(PLAYER_SIZE));
        (player, Rect::at(params.point(ENEMY), params.point(ENEMY_SIZE)))
    }

    fn shadows(&self, params: &Params, side: Side) -> (Shadow, Shadow) {
        let shadow = |corner: Vec2, size: Point| Shadow {
            start: corner.dot(side.along),
            length: params.point(size).dot(side.along),
        };
        (shadow(self.corner(params), PLAYER_SIZE), shadow(params.point(ENEMY), ENEMY_SIZE))
    }

    fn hit_on(&self, params: &Params, sides: &[Side]) -> bool {
        rule::hit(sides.iter().map(|side| self.shadows(params, *side)), params.choice(TOUCHING))
    }

    fn hit(&self, params: &Params) -> bool {
        code::hit(self, params)
    }

    /// Returns how far the player must move along one axis to get out. It is negative for a gap.
    fn depth(&self, params: &Params, side: Side) -> f64 {
        let (player, enemy) = self.shadows(params, side);
        (player.end() - enemy.start).min(enemy.end() - player.start)
    }

    /// Returns the two comparisons along one axis.
    fn comparisons(&self, params: &Params, side: Side) -> [Comparison; 2] {
        let (player, enemy) = self.shadows(params, side);
        let compare = |a: Shadow, b: Shadow, start: Quantity, end: Quantity| {
            let holds = rule::starts_before_end(a, b, params.choice(TOUCHING));
            Comparison { start: (start, a.start), end: (end, b.end()), holds }
        };
        // A point has no size, so its far edge is the point itself.
        let player_end = if player.length == 0.0 { side.starts[0] } else { side.ends[0] };
        [
            compare(player, enemy, side.starts[0], side.ends[1]),
            compare(enemy, player, side.starts[1], player_end),
        ]
    }
}

/// A test of whether one shadow starts before the other ends, with each edge's name and position.
struct Comparison {
    start: (Quantity, f64),
    end: (Quantity, f64),
    holds: bool,
}

impl Comparison {
    fn in_symbols(&self, sign: &str) -> String {
        format!("[{}] {sign} [{}]", self.start.0.key, self.end.0.key)
    }
}

/// Returns the operator that tests for a hit, and its opposite.
fn signs(params: &Params) -> (&'static str, &'static str) {
    match params.choice(TOUCHING) {
        Touching::Miss => ("<", ">="),
        Touching::Hit => ("<=", ">"),
    }
}

fn is_point(params: &Params) -> bool {
    params.point(PLAYER_SIZE) == Vec2::ZERO
}

impl Lesson for Boxes {
    const INFO: &'static Info = &Info {
        params: &[
            PX.param(),
            PY.param(),
            PW.param(),
            PH.param(),
            VX.param(),
            TESTED.param(),
            TOUCHING.param(),
            EX.param(),
            EY.param(),
            EW.param(),
            EH.param(),
            FOLLOW.param(),
        ],
        layers: &[ACROSS.shadow, DOWN.shadow, LAMPS, OVERLAP, REGION, CASES, NEGATION, SPRITES],
        plots: &["depth"],
        steering_starts_clock: true,
        numbered_steps: "point stripes shadows six-cases every-frame region not-a-miss pictures recap",
        ..Info::new("boxes", content!("boxes"), &code::RULE)
    };

    const VIEWS: Views<Self> = Views {
        figure: figure::draw,
        formula: explain::formula,
        caption: |view| view.say(explain::caption(view)),
        plot: |view, _| explain::plot(view),
    };

    fn start(setup: &Setup) -> Self {
        Self { px: setup.params[PX] }
    }

    fn edited(&mut self, key: Key, params: &Params) {
        if key == PX.key() {
            self.px = params[PX];
        }
    }

    fn step(&mut self, params: &Params, _: Input) {
        self.px += params[VX];
    }

    fn is_still(&self, params: &Params) -> bool {
        params[VX] == 0.0
    }

    fn read(&self, params: &Params, values: &mut Values) {
        values.readout(PX.quantity, self.px);
        for side in [ACROSS, DOWN] {
            let (player, enemy) = self.shadows(params, side);
            values.readout(side.hit, self.hit_on(params, &[side]));
            values.working(side.ends[0], player.end());
            values.working(side.ends[1], enemy.end());
            values.working(side.depth, self.depth(params, side));
        }
        values.readout(HIT, self.hit(params));
    }

    fn calls(&self, params: &Params) -> Vec<Call> {
        code::calls(self, params)
    }

    fn demo(frame: u32) -> DemoInput {
        (
            Input::default(),
            vec![
                (PX, 200.0 + 110.0 * oscillation(frame, 300.0)),
                (PY, 135.0 + 60.0 * oscillation(frame + 20, 190.0)),
            ],
        )
    }
}
