//! Declares the Python function `direction`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "direction",
        inputs: numbers!["x", "y", "target_x", "target_y"],
        results: numbers!["radians"],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[RADIANS.key],
    files: files!(
        "direction",
        "mistakes/atan.py",
        "mistakes/swapped.py",
        "mistakes/reversed.py",
        "mistakes/window.py",
        "mistakes/mirrored.py"
    ),
};

fn inputs(params: &Params) -> [Value; 4] {
    [X, Y, TARGET_X, TARGET_Y].map(|number| params[number].into())
}

fn by_rule(params: &Params) -> f64 {
    rule::direction(params.point(SHIP), params.point(TARGET))
}

pub fn direction(params: &Params) -> f64 {
    match params.call_code(|| inputs(params)) {
        Some([Value::Number(radians)]) => radians,
        _ => by_rule(params),
    }
}

pub fn calls(_: &Direction, params: &Params) -> Vec<Call> {
    let names = &[("theta", RADIANS.key), ("angle", RADIANS.key)];
    vec![Call { inputs: inputs(params).into(), results: vec![by_rule(params).into()], names }]
}
