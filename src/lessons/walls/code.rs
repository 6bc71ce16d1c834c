//! Declares the Python function `slide`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "slide",
        inputs: numbers!["x", "y", "vx", "vy", "size", "bx", "by", "bw", "bh"],
        results: numbers!["x", "y"],
    },
    switches: &["method"],
    switched,
    decides: &["x", "y", MOVED_X.key, MOVED_Y.key],
    files: files!(
        "walls",
        "methods/y-first.py",
        "methods/stop.py",
        "methods/shallowest.py",
        "mistakes/no-size.py",
        "mistakes/together.py",
        "mistakes/one-side.py"
    ),
};

fn switched(listing: &str, params: &Params) -> String {
    match params.choice(METHOD) {
        _ if listing != RULE.file("rule.py") => listing,
        Method::XFirst => listing,
        Method::YFirst => RULE.file("methods/y-first.py"),
        Method::Stop => RULE.file("methods/stop.py"),
        Method::Shallowest => RULE.file("methods/shallowest.py"),
    }
    .to_owned()
}

fn inputs(at: Vec2, velocity: Vec2, solid: Rect, params: &Params) -> [Value; 9] {
    [
        at.x,
        at.y,
        velocity.x,
        velocity.y,
        params[SIZE],
        solid.min.x,
        solid.min.y,
        solid.width(),
        solid.height(),
    ]
    .map(Value::from)
}

fn by_rule(at: Vec2, velocity: Vec2, solid: Rect, params: &Params) -> Vec2 {
    // The box is rebuilt from its corner and size, so that it rounds as the listing does.
    rule::slide(
        params.choice(METHOD),
        at,
        velocity,
        params[SIZE],
        Rect::at(solid.min, solid.size()),
    )
}

pub fn slide(at: Vec2, velocity: Vec2, solid: Rect, params: &Params) -> Vec2 {
    match params.call_code(|| inputs(at, velocity, solid, params)) {
        Some([Value::Number(x), Value::Number(y)]) => vec2(x, y),
        _ => by_rule(at, velocity, solid, params),
    }
}

pub fn calls(state: &Walls, params: &Params) -> Vec<Call> {
    let mut calls = Vec::new();
    state.resolve(params, |at, velocity, solid| {
        let to = by_rule(at, velocity, solid, params);
        calls.push(Call {
            inputs: inputs(at, velocity, solid, params).into(),
            results: vec![to.x.into(), to.y.into()],
            names: &[],
        });
        to
    });
    calls
}
