//! Declares the Python function `touch`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    lessons::common::quantities,
    model::lesson::{Rule, files, numbers},
    python::{Kind, Signature},
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "touch",
        inputs: numbers!["alpha1", "alpha2", "threshold"],
        results: &[("touch", Kind::Flag)],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[quantities::HIT.key, SHARED.key, TOUCH.key],
    files: files!("pixels", "mistakes/either.py", "mistakes/any-alpha.py", "mistakes/opaque.py"),
};

fn inputs([alpha1, alpha2]: [f64; 2], params: &Params) -> [Value; 3] {
    [alpha1, alpha2, params[THRESHOLD]].map(Value::from)
}

pub fn touch(alphas: [f64; 2], params: &Params) -> bool {
    match params.call_code(|| inputs(alphas, params)) {
        Some([Value::Flag(touch)]) => touch,
        _ => rule::touch(alphas, params[THRESHOLD]),
    }
}

/// Returns the call for the marked pixel, which stands for the calls of all the others.
pub fn calls(state: &Pixels, params: &Params) -> Vec<Call> {
    let alphas = state.alphas(probe(params), params);
    let results = vec![rule::touch(alphas, params[THRESHOLD]).into()];
    vec![Call { inputs: inputs(alphas, params).into(), results, names: &[] }]
}
