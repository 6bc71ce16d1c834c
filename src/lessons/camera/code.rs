//! Declares the Python function `follow`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "follow",
        inputs: numbers!["camera", "player", "facing", "ahead", "zone", "smooth", "dt"],
        results: numbers!["camera"],
    },
    switches: &["timed"],
    switched: |listing, params| {
        if params.choice(TIMED) {
            listing.to_owned()
        } else {
            listing.replace("1 - (1 - smooth) ** dt", "smooth")
        }
    },
    decides: &[CAMERA.key()],
    files: files!("camera", "mistakes/times.py", "mistakes/one-way.py", "mistakes/one-edge.py"),
};

fn inputs(state: &Camera, params: &Params) -> [Value; 7] {
    [
        state.camera,
        state.player,
        state.facing,
        params[AHEAD],
        params[ZONE],
        params[SMOOTH],
        dt(params),
    ]
    .map(Value::from)
}

fn by_rule(state: &Camera, params: &Params) -> f64 {
    rule::follow(state.camera, state.target(params), params[ZONE], share(params))
}

pub fn follow(state: &Camera, params: &Params) -> f64 {
    match params.call_code(|| inputs(state, params)) {
        Some([Value::Number(camera)]) => camera,
        _ => by_rule(state, params),
    }
}

/// Returns the call for the coming move, which acts on the gap that the figure shows.
pub fn calls(state: &Camera, params: &Params) -> Vec<Call> {
    vec![Call {
        inputs: inputs(state, params).into(),
        results: vec![by_rule(state, params).into()],
        names: &[],
    }]
}
