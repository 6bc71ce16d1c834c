//! Declares the Python function `hit`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::{Kind, Signature},
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "hit",
        inputs: numbers!["x1", "y1", "r1", "x2", "y2", "r2"],
        results: &[("hit", Kind::Flag)],
    },
    switches: &["compare"],
    switched: |listing, params| {
        listing.replace(" < ", &format!(" {} ", params.choice(COMPARE).sign()))
    },
    decides: &[HIT.key],
    files: files!(
        "circles",
        "mistakes/diameter.py",
        "mistakes/corner.py",
        "mistakes/one-radius.py",
        "mistakes/unsquared.py",
        "mistakes/touching.py",
        "mistakes/each-squared.py"
    ),
};

pub fn inputs(a: Circle, b: Circle) -> [Value; 6] {
    [a.centre.x, a.centre.y, a.radius, b.centre.x, b.centre.y, b.radius].map(Value::from)
}

pub fn hit(a: Circle, b: Circle, params: &Params) -> bool {
    match params.call_code(|| inputs(a, b)) {
        Some([Value::Flag(hit)]) => hit,
        _ => rule::hit(a, b, params.choice(COMPARE)),
    }
}

pub fn calls(state: &Circles, params: &Params) -> Vec<Call> {
    let (a, b) = state.both(params);
    let results = vec![rule::hit(a, b, params.choice(COMPARE)).into()];
    vec![Call { inputs: inputs(a, b).into(), results, names: &[("d", DISTANCE.key)] }]
}
