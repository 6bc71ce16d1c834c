//! What a student has done, added up.

use super::Progress;
use crate::{
    learn::{
        practice::{Record, Template},
        study::Study,
    },
    lessons,
    model::lesson::{LessonEntry, StepId},
};
use std::{collections::BTreeSet, sync::Arc};

/// Every attempt at one task or prediction, added up.
pub struct Tally {
    pub template: Arc<Template>,
    pub attempts: usize,
    pub wrong: u64,
    pub solved: bool,
    /// When the latest attempt was, if it had a wrong answer or needed the solution.
    pub missed_at: Option<u64>,
    pub mistakes: BTreeSet<String>,
}

impl Tally {
    /// The word in the CSV. Its message is `status-<name>`.
    pub fn status(&self) -> &'static str {
        match (self.solved, self.missed_at) {
            (true, None) => "solved",
            (true, Some(_)) => "corrected",
            (false, Some(_)) => "missed",
            (false, None) => "new",
        }
    }
}

/// What a student has done in one lesson.
pub struct Summary {
    pub steps: usize,
    pub steps_read: usize,
    pub predictions: Vec<Tally>,
    pub tasks: Vec<Tally>,
}

impl Summary {
    pub fn solved(&self) -> usize {
        self.tasks.iter().filter(|task| task.solved).count()
    }

    pub fn is_begun(&self) -> bool {
        self.steps_read > 0 || self.tasks.iter().any(|task| task.attempts > 0)
    }
}

/// The name that an attempt is saved under.
pub fn answer_name(template: &Template, seed: u32) -> String {
    format!("{}/{}/{seed}", template.lesson.info.id, template.id)
}

impl Progress {
    fn attempts(&self, template: &Template) -> impl Iterator<Item = (&str, &Record)> {
        self.answers.under(format!("{}/{}/", template.lesson.info.id, template.id))
    }

    pub fn latest_seed(&self, template: &Template) -> Option<u32> {
        self.attempts(template).max_by_key(|(_, record)| record.at)?.0.parse().ok()
    }

    pub fn tally(&self, template: &Arc<Template>) -> Tally {
        let records: Vec<&Record> = self
            .attempts(template)
            .map(|(_, record)| record)
            .filter(|record| record.is_decided())
            .collect();
        let latest = records.iter().max_by_key(|record| record.at);
        Tally {
            template: Arc::clone(template),
            attempts: records.len(),
            wrong: records.iter().map(|record| u64::from(record.wrong)).sum(),
            solved: records.iter().any(|record| record.solved),
            missed_at: latest.filter(|record| record.is_missed()).map(|record| record.at),
            mistakes: records.iter().flat_map(|record| record.mistakes.clone()).collect(),
        }
    }

    /// A tally for each of the lesson's tasks.
    pub fn task_tallies(&self, lesson: &'static LessonEntry) -> Vec<Tally> {
        Study::of(lesson).tasks.iter().map(|template| self.tally(template)).collect()
    }

    pub fn summary(&self, lesson: &'static LessonEntry) -> Summary {
        let steps = lesson.info.content.step_count();
        // One step may be there both by its name and by its bare number.
        let read = self.steps.under(format!("{}/", lesson.info.id));
        let read = read.filter_map(|(id, _)| lesson.info.find_step(&StepId::parse(id)));
        Summary {
            steps,
            steps_read: read.collect::<BTreeSet<_>>().len(),
            predictions: Study::of(lesson)
                .predictions
                .iter()
                .map(|template| self.tally(template))
                .collect(),
            tasks: self.task_tallies(lesson),
        }
    }

    /// The missed tasks, with the one that has waited longest first.
    pub fn to_review(&self) -> Vec<Arc<Template>> {
        let mut tasks: Vec<_> =
            lessons::ALL.iter().flat_map(|lesson| self.task_tallies(lesson)).collect();
        tasks.retain(|task| task.missed_at.is_some());
        tasks.sort_by_key(|task| task.missed_at);
        tasks.into_iter().map(|task| task.template).collect()
    }

    /// The id of the built-in lesson that was worked on last.
    pub fn latest_lesson(&self) -> Option<&str> {
        let is_built_in =
            |id: &&str| lessons::find(id).is_some() || lessons::in_studio::find(id).is_some();
        self.places.by_recency().into_iter().find(is_built_in)
    }

    /// `lesson` is an id, as in [`Self::places`].
    pub fn has_done_turn(&self, lesson: &str, step: &StepId) -> bool {
        self.turns.get(&format!("{lesson}/{step}")).is_some()
    }
}
