//! Declares the Python function `scroll`, and calls a student's version in place of the rule.

use super::*;
use crate::{
    base::quantity::Value,
    model::lesson::{Rule, files, numbers},
    python::Signature,
};

pub const RULE: Rule = Rule {
    signature: Signature {
        name: "scroll",
        inputs: numbers!["player", "size", "view", "world"],
        results: numbers!["offset", "screen"],
    },
    switches: &["clamp", "anchor"],
    switched,
    decides: &["offset_x", "screen_x", "offset_y", "screen_y"],
    files: files!(
        "scroll",
        "mistakes/added.py",
        "mistakes/no-clamp.py",
        "mistakes/world-size.py",
        "mistakes/small-map.py"
    ),
};

const CLAMPING: &str = "    most = world - view
    if most < 0:
        offset = most / 2
    elif offset < 0:
        offset = 0
    elif offset > most:
        offset = most
";

/// For x and then y, the quantity that each variable of the listing stands for.
const NAMES: [&[(&str, Key)]; 2] = [
    &[
        ("player", "player_x"),
        ("size", "tile"),
        ("view", "view_w"),
        ("world", "world_w"),
        ("most", "most_x"),
        ("offset", "offset_x"),
        ("screen", "screen_x"),
    ],
    &[
        ("player", "player_y"),
        ("size", "tile"),
        ("view", "view_h"),
        ("world", "world_h"),
        ("most", "most_y"),
        ("offset", "offset_y"),
        ("screen", "screen_y"),
    ],
];

fn switched(listing: &str, params: &Params) -> String {
    let followed =
        if params.choice(ANCHOR) > 0.0 { "player + size / 2 - view" } else { "player - view" };
    listing
        .replace("player - view", followed)
        .replace(CLAMPING, if params.choice(CLAMP) { CLAMPING } else { "" })
}

fn inputs(state: &Scroll, position: Vec2, along: Vec2, params: &Params) -> [Value; 4] {
    let [player, view, world] =
        [position, params.point(VIEW), state.world(params)].map(|both| both.dot(along));
    [player, params[TILE], view, world].map(Value::from)
}

/// Returns the offset and the player's screen position by the student's code, or `None` if there is
/// no code or it fails.
pub fn scroll(state: &Scroll, position: Vec2, params: &Params) -> Option<(Vec2, Vec2)> {
    let axis = |along| match params.call_code(|| inputs(state, position, along, params))? {
        [Value::Number(offset), Value::Number(screen)] => Some((offset, screen)),
        _ => None,
    };
    let (x, y) = (axis(Vec2::RIGHT)?, axis(Vec2::DOWN)?);
    Some((vec2(x.0, y.0), vec2(x.1, y.1)))
}

pub fn calls(state: &Scroll, params: &Params) -> Vec<Call> {
    let position = state.player.position;
    let (_, offset) = state.offsets_by_rule(position, params);
    let call = |(along, names)| Call {
        inputs: inputs(state, position, along, params).into(),
        results: vec![offset.dot(along).into(), (position - offset).dot(along).into()],
        names,
    };
    [Vec2::RIGHT, Vec2::DOWN].into_iter().zip(NAMES).map(call).collect()
}
