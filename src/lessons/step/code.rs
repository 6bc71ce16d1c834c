//! Declares the Python function `step`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "step",
        inputs: numbers!["x", "y", "target_x", "target_y", "theta", "speed", "zone"],
        results: numbers!["x", "y"],
    },
    switches: &["arrive", "aim", "reaim"],
    switched,
    decides: &["x", "y"],
    files: files!(
        "step",
        "mistakes/degrees.py",
        "mistakes/swapped.py",
        "mistakes/integers.py",
        "mistakes/both-axes.py",
        "mistakes/no-arrival.py"
    ),
};

const ZONE_TEST: &str =
    "    if abs(dx) <= zone / 2 and abs(dy) <= zone / 2:\n        return x, y\n";
const SNAP_TEST: &str =
    "    if math.hypot(dx, dy) <= speed + 1e-9:\n        return target_x, target_y\n";
const OFFSETS: &str = "    dx = target_x - x\n    dy = target_y - y\n";

fn switched(listing: &str, params: &Params) -> String {
    match arrival(params) {
        Arrival::Zone(_) => listing.to_owned(),
        Arrival::Snap => listing.replace(ZONE_TEST, SNAP_TEST),
        Arrival::Never => listing.replace(&[OFFSETS, ZONE_TEST].concat(), ""),
    }
}

fn inputs(from: &Step, params: &Params) -> [Value; 7] {
    let (Vec2 { x, y }, target) = (from.position, params.point(TARGET));
    [x, y, target.x, target.y, from.theta, params[SPEED], params[ZONE]].map(Value::from)
}

/// Returns the state with a fresh aim. The rule always gets one, as it decides whether to move.
fn aimed(state: &Step, params: &Params) -> Step {
    let mut aimed = state.clone();
    aimed.aim(params);
    aimed
}

/// Returns the next frame by the student's code, or `None` if there is no code or it fails.
pub fn step(state: &Step, params: &Params) -> Option<Step> {
    let from = aimed(params.code.as_ref().and(Some(state))?, params);
    let [Value::Number(x), Value::Number(y)] = params.call_code(|| inputs(&from, params))? else {
        return None;
    };
    let position = Vec2 { x, y };
    let is_resting = position == state.position && state.has_arrived(params);
    Some(Step {
        position,
        velocity: position - state.position,
        ..if is_resting { state.clone() } else { from }
    })
}

/// Returns the call for the coming step, whose dx and dy are those in the figure.
pub fn calls(state: &Step, params: &Params) -> Vec<Call> {
    let from = aimed(state, params);
    let (to, _) = from.by_rule(params);
    let names = &[("theta", RADIANS.key), ("vx", STEP_X.key), ("vy", STEP_Y.key)];
    vec![Call {
        inputs: inputs(&from, params).into(),
        results: vec![to.x.into(), to.y.into()],
        names,
    }]
}
