//! A student's work on an assignment, as it is kept until it is handed in.

use super::{
    Activity, Answer, Assignment, HandIn, ItemKind, MAX_BYTES, Status, Student,
    format::{self, FormatError},
};
use crate::{
    base::text::Lang,
    learn::{practice::Attempt, progress::Timestamp},
    studio::project::Project,
};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, rc::Rc};

const FORMAT: &str = "ugoki-homework";
/// A longer pause between two actions counts as only this much time on the item.
const MAX_PAUSE_SECONDS: u64 = 180;

#[derive(Clone)]
pub struct Homework {
    pub assignment: Rc<Assignment>,
    /// The index of the item that shows.
    pub index: usize,
    /// An answer is kept when its item is removed from the assignment, in case that comes back.
    answers: Vec<Answer>,
    /// For each item that is a program, the id of the work that is the student's copy.
    pub programs: BTreeMap<u32, String>,
    /// Whether it is one answer that a teacher looks into, from which nothing leads on.
    pub is_excerpt: bool,
    /// Up to when the time has been counted.
    counted: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    /// With its text here, the assignment can be opened again without its link.
    assignment: Cow<'a, str>,
    item: u32,
    answers: Cow<'a, [Answer]>,
    programs: Cow<'a, BTreeMap<u32, String>>,
}

fn read(text: &str) -> Result<Saved<'static>, FormatError> {
    format::read(text, FORMAT, 3 * MAX_BYTES)
}

impl Homework {
    pub fn new(assignment: Rc<Assignment>, answers: Vec<Answer>) -> Self {
        Self {
            assignment,
            index: 0,
            answers,
            programs: BTreeMap::new(),
            is_excerpt: false,
            counted: None,
        }
    }

    /// The text of the assignment that saved homework is for.
    pub fn assignment_in(saved: &str) -> Result<String, FormatError> {
        Ok(read(saved)?.assignment.into_owned())
    }

    pub fn resume(assignment: Rc<Assignment>, saved: &str) -> Result<Self, FormatError> {
        let Saved { assignment: before, item, answers, programs } = read(saved)?;
        let mut answers = answers.into_owned();
        if before != assignment.source {
            // The teacher may have corrected an answer.
            for (item, template) in
                assignment.items.iter().filter_map(|item| Some((item, item.template()?)))
            {
                if let Some(answer) = answers.iter_mut().find(|answer| answer.item == item.id) {
                    answer.note_result(&answer.attempt(template).record);
                }
            }
        }
        let index = assignment.items.iter().position(|each| each.id == item).unwrap_or(0);
        Ok(Self { index, programs: programs.into_owned(), ..Self::new(assignment, answers) })
    }

    pub fn write(&self) -> String {
        let saved = Saved {
            assignment: self.assignment.source.as_str().into(),
            item: self.item().id,
            answers: self.answers.as_slice().into(),
            programs: Cow::Borrowed(&self.programs),
        };
        format::write(FORMAT, &saved)
    }

    pub fn item(&self) -> &super::Item {
        &self.assignment.items[self.index]
    }

    pub fn answer_at(&self, index: usize) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.item == self.assignment.items[index].id)
    }

    /// The answer to the item that shows. A new one draws its numbers from the time.
    pub fn answer_mut(&mut self, now: Timestamp) -> &mut Answer {
        let id = self.item().id;
        let index = self.answers.iter().position(|answer| answer.item == id).unwrap_or_else(|| {
            // A short seed keeps the code short, and no two items have the same.
            let seed = (now % 10_000) as u32 * 256 + id % 256;
            self.answers.push(Answer { item: id, seed, ..Answer::default() });
            self.answers.len() - 1
        });
        &mut self.answers[index]
    }

    /// The question that shows, as it was left.
    pub fn attempt(&mut self, now: Timestamp) -> Option<Attempt> {
        let template = self.item().template()?.clone();
        let mut attempt = self.answer_mut(now).attempt(&template);
        attempt.offers_help = self.assignment.offers_help;
        Some(attempt)
    }

    /// Adds the time since the last call to the item that shows.
    pub fn count_time(&mut self, now: Timestamp) {
        let seconds = now.saturating_sub(*self.counted.get_or_insert(now)) / 1_000;
        self.counted = self.counted.map(|counted| counted + seconds * 1_000);
        let answer = self.answer_mut(now);
        answer.seconds = answer.seconds.saturating_add(seconds.min(MAX_PAUSE_SECONDS) as u32);
    }

    pub fn status(&self, index: usize) -> Status {
        let item = &self.assignment.items[index];
        match self.answer_at(index) {
            _ if self.programs.contains_key(&item.id) => Status::Answered,
            Some(answer) => answer.reported(item).status,
            None => Status::New,
        }
    }

    /// `project_of` gives the program in the work with an id. One that is still as it was set is left out.
    pub fn hand_in(
        &self,
        student: Student,
        now: Timestamp,
        lang: Lang,
        project_of: impl Fn(&str) -> Option<Project>,
    ) -> HandIn {
        let answer = |(index, item): (usize, &super::Item)| {
            let mut answer = self.answer_at(index).cloned().unwrap_or_default();
            (answer.item, answer.kind) = (item.id, item.kind);
            match item.task_name() {
                Some(name) => answer.task = name,
                None => (answer.title, answer.seed) = (item.title(lang).to_owned(), 0),
            }
            if let (ItemKind::Program, Activity::Program(Some(given))) = (item.kind, &item.activity)
            {
                let own = self.programs.get(&item.id).and_then(|id| project_of(id));
                let changed = own.filter(|own| own.files() != given.files());
                answer.text = changed.map(|own| own.write_briefly()).unwrap_or_default();
            }
            answer
        };
        let Assignment { id, title, items, .. } = &*self.assignment;
        let answers = items.iter().enumerate().map(answer).collect();
        HandIn { assignment: id.clone(), title: title.clone(), student, at: now, answers }
    }
}
