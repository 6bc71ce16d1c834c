//! What a student has done on one item, and marking that afresh.

use super::{Activity, Item, ItemKind, format::is_default};
use crate::learn::practice::{Attempt, Question, Record, SOLUTION, Template};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, sync::Arc};

/// The length of a free answer.
pub const MAX_TEXT_CHARS: usize = 2_000;
/// Past this many tries, each replaces the last.
const MAX_TRIES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    /// The item's id. This and the next three describe it, for a teacher who has not got the assignment at hand.
    pub item: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: ItemKind,
    #[serde(skip_serializing_if = "is_default")]
    pub task: String,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,

    /// What the student's numbers are drawn from.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: u32,
    /// The entries that were checked, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: Vec<Vec<String>>,
    /// What has been entered since.
    #[serde(skip_serializing_if = "is_default")]
    pub entries: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub help: u8,
    /// A free answer, or a project in its stored form.
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub seconds: u32,

    /// The result on the student's device. For a step, whether it is done.
    #[serde(skip_serializing_if = "is_default")]
    pub solved: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wrong: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    New,
    /// Right at the first try.
    Solved,
    /// Right after a wrong answer.
    Corrected,
    Missed,
    /// A step that was gone through.
    Done,
    /// An answer that is for the teacher to mark.
    Answered,
}

impl Status {
    /// The word in the CSV. Its message is `status-<name>`.
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Solved => "solved",
            Self::Corrected => "corrected",
            Self::Missed => "missed",
            Self::Done => "done",
            Self::Answered => "answered",
        }
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Solved | Self::Corrected)
    }

    pub fn is_tried(self) -> bool {
        !matches!(self, Self::New | Self::Done)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub status: Status,
    pub mistakes: BTreeSet<String>,
}

fn outcome(solved: bool, is_missed: bool, mistakes: &BTreeSet<String>) -> Outcome {
    let status = match (solved, is_missed) {
        (true, false) => Status::Solved,
        (true, true) => Status::Corrected,
        (false, true) => Status::Missed,
        (false, false) => Status::New,
    };
    Outcome { status, mistakes: mistakes.clone() }
}

impl Answer {
    /// Copies in all that the student has done in the attempt.
    pub fn follow(&mut self, attempt: &Attempt) {
        let checked = attempt.checks.checked();
        if !checked.is_empty() && self.tries.last().is_none_or(|last| last != checked) {
            self.tries.truncate(MAX_TRIES - 1);
            self.tries.push(checked.to_vec());
        }
        // Once it is over, the editor may hold the solution.
        let is_new = !attempt.is_over() && !attempt.is_untouched() && attempt.entries != checked;
        self.entries = if is_new { attempt.entries.clone() } else { Vec::new() };
        self.note_result(&attempt.record);
    }

    pub(super) fn note_result(&mut self, record: &Record) {
        (self.help, self.solved, self.wrong) = (record.help, record.solved, record.wrong);
        self.mistakes.clone_from(&record.mistakes);
    }

    /// The attempt as the student left it, with each try checked again.
    pub fn attempt(&self, template: &Arc<Template>) -> Attempt {
        let mut attempt = Attempt::new(Question::new(Arc::clone(template), self.seed));
        for entries in &self.tries {
            attempt.try_entries(entries);
        }
        attempt.record.help = self.help.min(SOLUTION);
        if !attempt.is_over() {
            attempt.enter_all(&self.entries);
        }
        attempt
    }

    /// The same, with what was entered but never checked as a last try.
    pub fn marked_attempt(&self, template: &Arc<Template>) -> Attempt {
        let mut attempt = self.attempt(template);
        attempt.try_entries(&self.entries);
        attempt
    }

    /// What the student's own device made of it.
    pub fn reported(&self, item: &Item) -> Outcome {
        let status = match item.activity {
            Activity::Step if self.solved => Status::Done,
            Activity::Free | Activity::Program(_) if !self.text.trim().is_empty() => {
                Status::Answered
            }
            Activity::Step | Activity::Free | Activity::Program(_) => Status::New,
            Activity::Question(_) | Activity::Reported => {
                return outcome(
                    self.solved,
                    self.wrong > 0 || self.help >= SOLUTION,
                    &self.mistakes,
                );
            }
        };
        Outcome { status, ..Outcome::default() }
    }

    /// Marks the tries against the item, whatever the student's device said.
    pub fn mark(&self, item: &Item) -> Outcome {
        let Some(template) = item.template() else { return self.reported(item) };
        let record = self.marked_attempt(template).record;
        outcome(record.solved, record.is_missed(), &record.mistakes)
    }

    /// Whether it is within what Ugoki itself writes, so that showing and marking it is quick.
    pub fn is_plausible(&self) -> bool {
        let is_short = |text: &String| text.len() <= 400;
        self.tries.len() <= MAX_TRIES
            && self.mistakes.len() <= 100
            && self.mistakes.iter().chain([&self.task, &self.title]).all(is_short)
            && (self.kind == ItemKind::Program || self.text.chars().nth(MAX_TEXT_CHARS).is_none())
    }
}
