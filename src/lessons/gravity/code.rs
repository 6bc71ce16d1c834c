//! Declares the Python function `fall`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "fall",
        inputs: numbers!["height", "speed", "gravity", "dt"],
        results: numbers!["height", "speed"],
    },
    switches: &["method"],
    switched: |listing, params| match params.choice(METHOD) {
        Method::Euler => listing.to_owned(),
        Method::Exact => listing.replace("new_speed * dt", "(speed + new_speed) / 2 * dt"),
    },
    decides: &[HEIGHT.key, SPEED.key],
    files: files!("gravity", "mistakes/old-speed.py", "mistakes/no-dt.py", "mistakes/upward.py"),
};

fn inputs(height: f64, speed: f64, params: &Params) -> [Value; 4] {
    [height, speed, launch(params).gravity, dt(params)].map(Value::from)
}

pub fn by_rule(height: f64, speed: f64, params: &Params) -> (f64, f64) {
    rule::fall(height, speed, launch(params).gravity, dt(params), params.choice(METHOD))
}

pub fn fall(height: f64, speed: f64, params: &Params) -> (f64, f64) {
    match params.call_code(|| inputs(height, speed, params)) {
        Some([Value::Number(height), Value::Number(speed)]) => (height, speed),
        _ => by_rule(height, speed, params),
    }
}

pub fn calls(state: &Gravity, params: &Params) -> Vec<Call> {
    let (height, speed) = state.next(params);
    let inputs = inputs(state.height, state.old_speed(params), params).into();
    vec![Call { inputs, results: vec![height.into(), speed.into()], names: &[] }]
}
