//! Declares the Python function `shadow`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    lessons::common::quantities,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "shadow",
        inputs: numbers!["x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4", "nx", "ny"],
        results: numbers!["low", "high"],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[LOW.key, HIGH.key, GAP.key, quantities::HIT.key],
    files: files!(
        "polygons",
        "mistakes/x-only.py",
        "mistakes/swapped.py",
        "mistakes/two-corners.py"
    ),
};

fn inputs([a, b, c, d]: rule::Corners, axis: Vec2) -> [Value; 10] {
    [a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, axis.x, axis.y].map(Value::from)
}

pub fn shadow(shape: rule::Corners, axis: Vec2, params: &Params) -> [f64; 2] {
    match params.call_code(|| inputs(shape, axis)) {
        // The ends are limited to a size that can be subtracted and drawn.
        Some([Value::Number(low), Value::Number(high)]) => {
            [low, high].map(|end| end.clamp(-1e6, 1e6))
        }
        _ => rule::shadow(shape, axis),
    }
}

pub fn calls(state: &Polygons, params: &Params) -> Vec<Call> {
    let (shape, axis) = (shapes(params)[1], state.axis(params));
    let results = rule::shadow(shape, axis).map(Value::from).into();
    vec![Call { inputs: inputs(shape, axis).into(), results, names: &[("d1", DOT.key)] }]
}
