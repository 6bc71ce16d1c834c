//! What a student sees go wrong in a game, which is the way to a classic mistake's cause.

use crate::base::{quantity::Key, text::Lang};
use std::borrow::Cow;

/// A symptom, by the name that `study.toml` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symptom(pub Key);

impl Symptom {
    /// In the order in which they are listed.
    pub const NAMES: [Key; 12] = [
        "shakes",
        "wrong-way",
        "through-walls",
        "sinks",
        "sticks",
        "false-hit",
        "no-hit",
        "speed",
        "jump",
        "stomp",
        "scroll",
        "computer",
    ];

    pub fn title(self, lang: Lang) -> Cow<'static, str> {
        lang.text(&format!("symptom-{}", self.0))
    }
}
