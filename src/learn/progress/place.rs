//! Where a student is in one lesson.

use crate::{
    learn::practice::{Attempt, Checks},
    model::{
        lesson::{Info, StepId},
        page::Scene,
        param::Params,
        timeline::{SavedRun, TimedInput},
    },
};
use serde::{Deserialize, Serialize};

/// The step, the run and the question that a lesson was left at. Everything is saved by name, so
/// that it outlives changes to a lesson's order and defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlace {
    pub step: StepId,
    /// For a lesson in the studio, the id of the work that has the student's edits.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub work: String,
    /// `KEY=VALUE` for every parameter, at frame 0.
    set: Vec<String>,
    show: Vec<String>,
    plot: String,
    /// The timed inputs of the run, each as `WHEN:WHAT`.
    at: Vec<String>,
    frame: u32,
    /// The prediction or task that is showing, in front of the step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<SavedQuestion>,
    /// The other tasks that have been opened, with the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tasks: Vec<SavedQuestion>,
    /// The task that is showing was opened by a review.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub review: bool,
}

/// A prediction or a task as it was left. Its hints and its score are among the answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedQuestion {
    pub id: String,
    pub seed: u32,
    pub entries: Vec<String>,
    #[serde(flatten)]
    pub checks: Checks,
}

impl SavedQuestion {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            id: attempt.question.template.id.clone(),
            seed: attempt.question.seed,
            entries: attempt.entries.clone(),
            checks: attempt.checks.clone(),
        }
    }

    /// A question in which nothing has been entered.
    pub fn blank(id: &str, seed: u32) -> Self {
        Self { id: id.to_owned(), seed, ..Self::default() }
    }
}

impl SavedPlace {
    pub fn in_studio(step: StepId, work: String) -> Self {
        Self { step, work, ..Self::default() }
    }

    pub fn new(info: &Info, step: StepId, scene: &Scene) -> Self {
        Self {
            step,
            set: scene.edits.iter().map(ToString::to_string).collect(),
            show: scene.layers.iter().map(ToString::to_string).collect(),
            plot: info.plots[scene.plot].to_owned(),
            at: scene.timed_inputs.iter().map(ToString::to_string).collect(),
            frame: scene.frame,
            ..Self::default()
        }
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
