//! Declares the Python function `sweep`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    lessons::common::quantities,
    model::lesson::{Rule, files, numbers},
    python::{Kind, Signature},
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "sweep",
        inputs: numbers!["x", "y", "w", "h", "vx", "vy", "bx", "by", "bw", "bh"],
        results: &[("hit", Kind::Flag), ("t", Kind::Number)],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[quantities::HIT.key, T.key],
    files: files!(
        "sweep",
        "mistakes/no-grow.py",
        "mistakes/no-swap.py",
        "mistakes/endless.py",
        "mistakes/end-only.py"
    ),
};

fn inputs(at: Vec2, params: &Params) -> [Value; 10] {
    let [w, h, vx, vy, bx, by, bw, bh] =
        [W, H, VX, VY, BX, BY, BW, BH].map(|number| params[number]);
    [at.x, at.y, w, h, vx, vy, bx, by, bw, bh].map(Value::from)
}

fn by_rule(at: Vec2, params: &Params) -> (bool, f64) {
    rule::sweep(at, params.point(VELOCITY), grown(params))
}

pub fn sweep(at: Vec2, params: &Params) -> (bool, f64) {
    match params.call_code(|| inputs(at, params)) {
        Some([Value::Flag(hit), Value::Number(t)]) => (hit, t),
        _ => by_rule(at, params),
    }
}

pub fn calls(state: &Sweep, params: &Params) -> Vec<Call> {
    let (hit, t) = by_rule(state.at, params);
    vec![Call {
        inputs: inputs(state.at, params).into(),
        results: vec![hit.into(), t.into()],
        names: &[],
    }]
}
