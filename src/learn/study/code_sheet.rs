//! The `code` table: the scenes that a student's code is checked in, and the classic mistakes.

use super::{format::Range, scene_template::SceneTemplate};
use crate::{base::quantity::Key, model::param::Edit};

pub struct CodeSheet {
    /// The layers and sliders that the cases, the mistakes and the code tasks start from.
    pub scene: SceneTemplate,
    /// The plainest come first, so that a counterexample is as plain as it can be.
    pub cases: Vec<Cases>,
    pub mistakes: Vec<MistakeSheet>,
}

/// One run, played from each of several settings.
pub struct Cases {
    pub settings: Settings,
    pub scene: SceneTemplate,
}

pub enum Settings {
    /// Every combination that takes one edit from each list.
    Each(Vec<Vec<Edit>>),
    Random {
        count: usize,
        ranges: Vec<(Key, Range)>,
    },
}

/// A classic mistake, whose code is `mistakes/<id>.py`.
pub struct MistakeSheet {
    pub id: String,
    pub source: String,
    pub scene: SceneTemplate,
    /// Each list of replacements turns the source into another way to make the same mistake.
    pub like: Vec<Vec<(String, String)>>,
}
