//! Declares the Python function `jump`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files},
    python::{Kind, Signature},
};

const PHASES: Kind = Kind::OneOf(&["ready", "up", "down", "wait"]);

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "jump",
        inputs: &[
            ("phase", PHASES),
            ("height", Kind::Number),
            ("pressed", Kind::Flag),
            ("max_height", Kind::Number),
            ("up_speed", Kind::Number),
            ("down_speed", Kind::Number),
            ("ceiling", Kind::Number),
        ],
        results: &[("phase", PHASES), ("height", Kind::Number)],
    },
    switches: &["wait"],
    switched: |listing, params| {
        if params[WAIT] > 0.0 {
            listing.replace("phase = \"ready\"", "phase = \"wait\"")
        } else {
            listing.to_owned()
        }
    },
    decides: &[HEIGHT.key, PHASE.key],
    files: files!("jump", "mistakes/no-ready.py", "mistakes/floor.py", "mistakes/stuck.py"),
};

fn inputs(before: Jumper, pressed: bool, tuning: Tuning) -> [Value; 7] {
    let Tuning { max_height, up_speed, down_speed, ceiling, .. } = tuning;
    [
        Value::Word(before.phase.name()),
        before.height.into(),
        pressed.into(),
        max_height.into(),
        up_speed.into(),
        down_speed.into(),
        ceiling.into(),
    ]
}

/// Advances the jump by one frame. A wait is counted down here, so the listing needs no counter.
pub fn jump(before: Jumper, pressed: bool, take_off: f64, params: &Params) -> Jumper {
    let tuning = tuning(take_off, params);
    let right = rule::jump(before, pressed, tuning);
    let Some([Value::Word(word), Value::Number(height)]) =
        params.call_code(|| inputs(before, pressed, tuning))
    else {
        return right;
    };
    let phase =
        [Phase::Up, Phase::Down, Phase::Wait].into_iter().find(|phase| phase.name() == word);
    let wait_left = if before.phase == Phase::Wait { before.wait_left - 1.0 } else { tuning.wait };
    let is_rested =
        |phase: &Phase| *phase == Phase::Wait && before.phase == Phase::Wait && wait_left <= 0.0;
    let phase = phase.filter(|phase| !is_rested(phase)).unwrap_or(Phase::Ready);
    let touched =
        if (phase, height) == (right.phase, right.height) { right.touched } else { height };
    Jumper { phase, height, touched, wait_left }
}

/// Returns the call that made this frame, whose tests are highlighted in the diagram.
pub fn calls(state: &Jump, params: &Params) -> Vec<Call> {
    let before = Jumper { wait_left: f64::INFINITY, ..state.before };
    let tuning = tuning(state.take_off, params);
    let after = rule::jump(before, state.pressed, tuning);
    let results = vec![Value::Word(after.phase.name()), after.height.into()];
    vec![Call { inputs: inputs(before, state.pressed, tuning).into(), results, names: &[] }]
}
