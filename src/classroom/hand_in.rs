//! What one student hands in.

use super::{
    Answer, Item, ItemKind, MAX_BYTES, MAX_ITEMS, Student,
    format::{self, FormatError},
};
use crate::{
    base::text::{self, quote},
    learn::progress::{Progress, Tally, Timestamp},
    lessons,
};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "ugoki-hand-in";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandIn {
    /// The assignment's id and title. Both are empty if this was made from a progress file.
    pub assignment: String,
    pub title: String,
    pub student: Student,
    /// When it was handed in, by the student's clock.
    pub at: Timestamp,
    pub answers: Vec<Answer>,
}

impl HandIn {
    pub fn starts(text: &str) -> bool {
        text::names_format(text, FORMAT)
    }

    pub fn write(&self) -> String {
        format::write(FORMAT, self)
    }

    pub fn read(text: &str) -> Result<Self, FormatError> {
        let hand_in: Self = format::read(text, FORMAT, MAX_BYTES)?;
        hand_in.checked().filter(|each| !each.is_progress()).ok_or(FormatError::Damaged)
    }

    /// `None` if no Ugoki would have written it.
    pub(super) fn checked(self) -> Option<Self> {
        let is_whole = format::fits_as_id(&self.assignment)
            && self.answers.len() <= MAX_ITEMS
            && self.answers.iter().all(Answer::is_plausible);
        let title = if self.title.len() > 400 { quote(&self.title) } else { self.title };
        is_whole.then(|| Self { student: self.student.tidied(), title, ..self })
    }

    /// The questions that have been tried, with their results as they stand. `file` names a student who gave no name.
    pub fn of_progress(progress: &Progress, file: &str) -> Self {
        let tallies = lessons::ALL.iter().flat_map(|lesson| {
            let summary = progress.summary(lesson);
            summary.predictions.into_iter().chain(summary.tasks)
        });
        let answer = |tally: Tally| Answer {
            kind: ItemKind::Task,
            task: format!("{}/{}", tally.template.lesson.info.id, tally.template.id),
            seed: progress.latest_seed(&tally.template).unwrap_or_default(),
            solved: tally.solved,
            wrong: tally.missed_at.map_or(0, |_| tally.wrong.clamp(1, 1_000) as u32),
            mistakes: tally.mistakes.iter().map(|name| quote(name)).take(100).collect(),
            ..Answer::default()
        };
        let answers = tallies.filter(|tally| tally.attempts > 0).map(answer).collect();
        let mut student = Student::of(progress);
        if student.name.is_empty() {
            student = Student { name: file.to_owned(), ..student }.tidied();
        }
        Self { student, at: progress.answers.latest(), answers, ..Self::default() }
    }

    pub fn is_progress(&self) -> bool {
        self.assignment.is_empty()
    }

    pub fn answer(&self, item: &Item) -> Option<&Answer> {
        let task = item.task_name();
        let is_for_it = |answer: &&Answer| {
            if self.is_progress() {
                Some(&answer.task) == task.as_ref()
            } else {
                answer.item == item.id
            }
        };
        self.answers.iter().find(is_for_it)
    }
}
