//! Declares the Python function `hit`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    lessons::common::quantities,
    model::lesson::{Rule, files, numbers},
    python::{Kind, Signature},
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "hit",
        inputs: numbers!["cx", "cy", "r", "bx", "by", "bw", "bh"],
        results: &[("hit", Kind::Flag)],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[quantities::HIT.key],
    files: files!(
        "circle-box",
        "mistakes/square.py",
        "mistakes/width.py",
        "mistakes/half-clamp.py"
    ),
};

pub fn inputs(centre: Vec2, params: &Params) -> [Value; 7] {
    [centre.x, centre.y, params[R], params[BX], params[BY], params[BW], params[BH]].map(Value::from)
}

pub fn by_rule(centre: Vec2, params: &Params) -> bool {
    rule::hit(centre, params[R], brick(params))
}

pub fn hit(centre: Vec2, params: &Params) -> bool {
    match params.call_code(|| inputs(centre, params)) {
        Some([Value::Flag(hit)]) => hit,
        _ => by_rule(centre, params),
    }
}

pub fn calls(state: &CircleBox, params: &Params) -> Vec<Call> {
    let results = vec![by_rule(state.centre, params).into()];
    vec![Call {
        inputs: inputs(state.centre, params).into(),
        results,
        names: &[("d", DISTANCE.key)],
    }]
}
