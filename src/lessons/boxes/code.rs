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
        inputs: numbers!["px", "py", "pw", "ph", "ex", "ey", "ew", "eh"],
        results: &[("hit", Kind::Flag)],
    },
    switches: &["axes", "touching"],
    switched,
    decides: &[HIT.key],
    files: files!(
        "boxes",
        "mistakes/one-axis.py",
        "mistakes/or.py",
        "mistakes/corners.py",
        "mistakes/centre.py",
        "mistakes/touching.py",
        "tasks/not-miss.py"
    ),
};

fn switched(listing: &str, params: &Params) -> String {
    let only = |kept: &str, dropped: &str| {
        let lines =
            listing.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(dropped));
        lines.collect::<String>().replace("hit_x and hit_y", kept)
    };
    let listing = match params.choice(TESTED) {
        _ if !listing.contains("hit_x and hit_y") => listing.to_owned(),
        [side] if *side == ACROSS => only("hit_x", "hit_y ="),
        [_] => only("hit_y", "hit_x ="),
        _ => listing.to_owned(),
    };
    listing.replace(" < ", &format!(" {} ", signs(params).0))
}

/// Returns a function from a position of the player's corner to the rule's inputs.
pub fn inputs(params: &Params) -> impl Fn(Vec2) -> [Value; 8] + use<> {
    let [pw, ph, ex, ey, ew, eh] = [PW, PH, EX, EY, EW, EH].map(|number| params[number]);
    move |corner| [corner.x, corner.y, pw, ph, ex, ey, ew, eh].map(Value::from)
}

/// Returns a function from a position of the player's corner to the right answer.
pub fn expected(state: &Boxes, params: &Params) -> impl Fn(Vec2) -> bool + use<> {
    let sides: Vec<_> = params
        .choice(TESTED)
        .iter()
        .map(|side| (side.along, state.shadows(params, *side)))
        .collect();
    let touching = params.choice(TOUCHING);
    move |corner| {
        let moved = |(along, (player, enemy)): &(Vec2, (Shadow, Shadow))| {
            (Shadow { start: corner.dot(*along), ..*player }, *enemy)
        };
        rule::hit(sides.iter().map(moved), touching)
    }
}

pub fn hit(state: &Boxes, params: &Params) -> bool {
    match params.call_code(|| inputs(params)(state.corner(params))) {
        Some([Value::Flag(hit)]) => hit,
        _ => state.hit_on(params, params.choice(TESTED)),
    }
}

pub fn calls(state: &Boxes, params: &Params) -> Vec<Call> {
    let results = vec![state.hit_on(params, params.choice(TESTED)).into()];
    let names = &[("miss_x", "hit_x"), ("miss_y", "hit_y")];
    vec![Call { inputs: inputs(params)(state.corner(params)).into(), results, names }]
}
