//! Where a student is in one lesson.

use crate::model::{
    lesson::Info,
    page::Scene,
    param::Params,
    timeline::{SavedRun, TimedInput},
};
use serde::{Deserialize, Serialize};

/// The step, the run and the question that a lesson was left at. Everything is saved by name, so
/// that it outlives changes to a lesson's order and defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlace {
    /// The step's number, counted from 1.
    pub step: usize,
    /// `KEY=VALUE` for every parameter, at frame 0.
    set: Vec<String>,
    show: Vec<String>,
    plot: String,
    /// The timed inputs of the run, each as `WHEN:WHAT`.
    at: Vec<String>,
    frame: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<SavedQuestion>,
}

/// The prediction or task that is showing, in front of the step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedQuestion {
    pub id: String,
    pub seed: u32,
    pub entries: Vec<String>,
}

impl SavedPlace {
    /// `step` is the step's index.
    pub fn new(info: &Info, step: usize, scene: &Scene) -> Self {
        Self {
            step: step + 1,
            set: scene.edits.iter().map(ToString::to_string).collect(),
            show: scene.layers.iter().map(ToString::to_string).collect(),
            plot: info.plots[scene.plot].to_owned(),
            at: scene.timed_inputs.iter().map(ToString::to_string).collect(),
            frame: scene.frame,
            question: None,
        }
    }

    pub fn with_question(self, question: Option<SavedQuestion>) -> Self {
        Self { question, ..self }
    }

    /// The step's `original` scene, as the student left it. Names that the lesson lacks are passed over.
    pub fn scene(&self, info: &Info, original: &Scene) -> Scene {
        let params = Params::defaults(info.params);
        let edits = self.set.iter().filter_map(|typed| params.parse_assignment(typed).ok());
        let timed_inputs = self
            .at
            .iter()
            .take(SavedRun::MAX_TIMED_INPUTS)
            .filter_map(|typed| TimedInput::parse(typed, info).ok());
        let is_shown = |layer: &&str| self.show.iter().any(|name| name == layer);
        Scene {
            edits: original.edits.iter().copied().chain(edits).collect(),
            layers: info.layers.iter().copied().filter(is_shown).collect(),
            plot: info.plots.iter().position(|name| *name == self.plot).unwrap_or(original.plot),
            timed_inputs: timed_inputs.collect(),
            frame: self.frame.min(SavedRun::MAX_FRAMES),
            ..original.clone()
        }
    }
}
