//! The other lessons' rules as the game calls them. Each runs the student's code, if there is any.

use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        quantity::Value::{self, Flag, Number, Word},
    },
    lessons::{
        boxes::rule::{self as boxes, Shadow, Touching},
        camera::rule as camera,
        circles::rule::{self as circles, Circle, Compare},
        direction::rule as direction,
        jump::rule::{self as jump, Jumper, Phase, Tuning},
        scroll::rule as scroll,
        step::rule::{self as step, Arrival},
        turning::rule::{self as turning, Wrap},
    },
    model::param::Params,
};

/// The size of the square around the player in which an enemy stops moving.
pub const ZONE: f64 = 10.0;

fn coded<const N: usize, const M: usize>(
    params: &Params,
    lesson: &str,
    inputs: [f64; M],
) -> Option<[Value; N]> {
    params.borrowed_from(lesson)?.call(&inputs.map(Number))
}

pub fn direction(from: Vec2, target: Vec2, params: &Params) -> f64 {
    match coded(params, "direction", [from.x, from.y, target.x, target.y]) {
        Some([Number(radians)]) => radians,
        _ => direction::direction(from, target),
    }
}

/// Returns the move that an enemy at `from` makes in one frame.
pub fn step(from: Vec2, target: Vec2, theta: f64, speed: f64, params: &Params) -> Vec2 {
    match coded(params, "step", [from.x, from.y, target.x, target.y, theta, speed, ZONE]) {
        Some([Number(x), Number(y)]) => vec2(x, y) - from,
        _ => step::step(from, target, theta, speed, Arrival::Zone(ZONE)).1,
    }
}

pub fn circles(a: Circle, b: Circle, params: &Params) -> bool {
    match coded(
        params,
        "circles",
        [a.centre.x, a.centre.y, a.radius, b.centre.x, b.centre.y, b.radius],
    ) {
        Some([Flag(hit)]) => hit,
        _ => circles::hit(a, b, Compare::Less),
    }
}

pub fn boxes(a: Rect, b: Rect, params: &Params) -> bool {
    let shadow = |rect: Rect, along: Vec2| Shadow {
        start: rect.min.dot(along),
        length: rect.size().dot(along),
    };
    match coded(
        params,
        "boxes",
        [a.min.x, a.min.y, a.width(), a.height(), b.min.x, b.min.y, b.width(), b.height()],
    ) {
        Some([Flag(hit)]) => hit,
        _ => boxes::hit(
            [Vec2::RIGHT, Vec2::DOWN].map(|along| (shadow(a, along), shadow(b, along))),
            Touching::Miss,
        ),
    }
}

/// The game has no wait, so that phase counts as ready.
pub fn jump(
    phase: Phase,
    height: f64,
    pressed: bool,
    tuning: Tuning,
    params: &Params,
) -> (Phase, f64) {
    let Tuning { max_height, up_speed, down_speed, ceiling, .. } = tuning;
    let inputs = [
        Word(phase.name()),
        Number(height),
        Flag(pressed),
        Number(max_height),
        Number(up_speed),
        Number(down_speed),
        Number(ceiling),
    ];
    match params.borrowed_from("jump").and_then(|code| code.call(&inputs)) {
        Some([Word("up"), Number(height)]) => (Phase::Up, height),
        Some([Word("down"), Number(height)]) => (Phase::Down, height),
        Some([_, Number(height)]) => (Phase::Ready, height),
        _ => {
            let after = jump::jump(Jumper { phase, height, ..Jumper::STANDING }, pressed, tuning);
            (after.phase, after.height)
        }
    }
}

/// Returns the offset and the player's screen position, along one axis.
pub fn scroll(player: f64, size: f64, view: f64, world: f64, params: &Params) -> (f64, f64) {
    match coded(params, "scroll", [player, size, view, world]) {
        Some([Number(offset), Number(screen)]) => (offset, screen),
        _ => {
            let offset = scroll::clamped(scroll::raw_offset(player, view), view, world);
            (offset, player - offset)
        }
    }
}

/// Returns how far a homing enemy turns in one frame, in degrees.
pub fn steer(heading: f64, bearing: f64, rate: f64, params: &Params) -> f64 {
    match coded(params, "turning", [heading, bearing, rate]) {
        Some([_, Number(change)]) => change,
        _ => turning::steer(heading, bearing, rate, Wrap::On).1,
    }
}

/// How the smooth camera follows the player along one axis.
#[derive(Clone, Copy)]
pub struct Following {
    pub ahead: f64,
    pub zone: f64,
    pub smooth: f64,
}

/// Returns the smooth camera's next position along one axis.
pub fn follow(focus: f64, player: f64, facing: f64, how: Following, params: &Params) -> f64 {
    let Following { ahead, zone, smooth } = how;
    match coded(params, "camera", [focus, player, facing, ahead, zone, smooth, 1.0]) {
        Some([Number(focus)]) => focus,
        _ => camera::follow(focus, player + ahead * facing, zone, smooth),
    }
}
