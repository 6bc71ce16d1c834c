//! Declares the Python function `steer`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

const WRAPPING: &str =
    "    if turn > 180:\n        turn -= 360\n    if turn <= -180:\n        turn += 360\n";

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "steer",
        inputs: numbers!["heading", "bearing", "rate"],
        results: numbers!["turn", "change"],
    },
    switches: &["wrap"],
    switched: |listing, params| {
        listing.replace(WRAPPING, if params.choice(WRAP) == Wrap::On { WRAPPING } else { "" })
    },
    decides: &[TURN.key, CHANGE.key, HEADING.key()],
    files: files!(
        "turning",
        "mistakes/long-way.py",
        "mistakes/one-side.py",
        "mistakes/full-rate.py"
    ),
};

fn inputs(state: &Turning, params: &Params) -> [Value; 3] {
    [state.heading, state.bearing(params), params[RATE]].map(Value::from)
}

fn by_rule(state: &Turning, params: &Params) -> (f64, f64) {
    rule::steer(state.heading, state.bearing(params), params[RATE], params.choice(WRAP))
}

pub fn steer(state: &Turning, params: &Params) -> (f64, f64) {
    match params.call_code(|| inputs(state, params)) {
        Some([Value::Number(turn), Value::Number(change)]) => (turn, change),
        _ => by_rule(state, params),
    }
}

pub fn calls(state: &Turning, params: &Params) -> Vec<Call> {
    let (turn, change) = by_rule(state, params);
    vec![Call {
        inputs: inputs(state, params).into(),
        results: vec![turn.into(), change.into()],
        names: &[],
    }]
}
