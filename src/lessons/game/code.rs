//! Declares the Python function `meet`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    model::lesson::{Rule, files},
    python::{Kind, Signature},
};

const OUTCOMES: [&str; 3] = ["miss", "stomp", "hurt"];

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "meet",
        inputs: &[
            ("hit", Kind::Flag),
            ("phase", Kind::OneOf(&["ready", "up", "down"])),
            ("feet", Kind::Number),
            ("enemy_y", Kind::Number),
        ],
        results: &[("outcome", Kind::OneOf(&OUTCOMES))],
    },
    switches: &[],
    switched: |listing, _| listing.to_owned(),
    decides: &[STOMPS.key, HURTS.key],
    files: files!("game", "mistakes/upside-down.py", "mistakes/no-phase.py", "mistakes/no-hit.py"),
};

impl Meeting {
    fn inputs(self) -> [Value; 4] {
        [self.hit.into(), Value::Word(self.phase.name()), self.feet.into(), self.enemy_y.into()]
    }

    pub(super) fn by_rule(self) -> Outcome {
        rule::meet(self.hit, self.phase == Phase::Down, self.feet, self.enemy_y)
    }
}

pub(super) fn meet(meeting: Meeting, params: &Params) -> Outcome {
    match params.call_code(|| meeting.inputs()) {
        Some([Value::Word("miss")]) => Outcome::Miss,
        Some([Value::Word("stomp")]) => Outcome::Stomp,
        Some(_) => Outcome::Hurt,
        None => meeting.by_rule(),
    }
}

pub fn name(outcome: Outcome) -> Value {
    Value::Word(OUTCOMES[outcome as usize])
}

pub fn calls(state: &Game, params: &Params) -> Vec<Call> {
    let meeting = state.shown_meeting(params);
    vec![Call {
        inputs: meeting.inputs().into(),
        results: vec![name(meeting.by_rule())],
        names: &[],
    }]
}
