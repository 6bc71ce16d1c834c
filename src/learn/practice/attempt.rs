//! A student's go at one question.

use super::{AnswerError, Form, Kind, Question, Template, Verdict, typed};
use crate::{
    base::{quantity::Unit, text::number},
    learn::lab::Finding,
    python::can_be_edited,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The help that comes after the two hints.
pub const SOLUTION: u8 = 3;

/// What is saved of an attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// When it was last worked on, in milliseconds since 1970.
    pub at: u64,
    pub wrong: u32,
    /// How much help was shown: none, one or two hints, or [`SOLUTION`].
    pub help: u8,
    pub solved: bool,
    pub mistakes: BTreeSet<String>,
}

impl Record {
    pub fn is_missed(&self) -> bool {
        self.wrong > 0 || self.help >= SOLUTION
    }

    pub fn is_decided(&self) -> bool {
        self.solved || self.is_missed()
    }

    /// Merges two records of one attempt, from two windows or two devices.
    pub fn joined(&self, other: &Self) -> Self {
        Self {
            at: self.at.max(other.at),
            wrong: self.wrong.max(other.wrong),
            help: self.help.max(other.help),
            solved: self.solved || other.solved,
            mistakes: &self.mistakes | &other.mistakes,
        }
    }
}

/// A question, with what the student has entered and how it was marked.
pub struct Attempt {
    pub question: Question,
    /// The text of each number of the answer, as typed, chosen or placed.
    pub entries: Vec<String>,
    pub record: Record,
    /// The last answer that was marked.
    pub marked: Option<(Vec<f64>, Verdict)>,
    /// The last code that was marked.
    pub(super) found: Option<(String, Finding)>,
    /// Why the entries could not be marked.
    pub unread: Option<AnswerError>,
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        let mut attempt = Self {
            entries: Vec::new(),
            question,
            record: Record::default(),
            marked: None,
            found: None,
            unread: None,
        };
        attempt.entries = attempt.first_entries();
        attempt
    }

    fn first_entries(&self) -> Vec<String> {
        let question = &self.question;
        let params = question.template.lesson.setup(&question.scene.edits, &[], None).params;
        match &question.template.start {
            Some(formulas) => {
                formulas.values(question.scope()).iter().map(f64::to_string).collect()
            }
            None if question.form() == Form::Code => vec![question.scene.code.clone()],
            None if question.form() == Form::Goal => {
                question.sliders().map(|number| params[*number].to_string()).collect()
            }
            None => vec![String::new(); question.answer.len()],
        }
    }

    /// Restores a saved attempt, without counting anything twice.
    pub fn resume(&mut self, entries: &[String], record: Record) {
        let is_valid = |entry: &String| match self.question.form() {
            form if form.is_placed() || form == Form::Goal => {
                typed::read(entry, Unit::None).is_ok_and(|value| value.abs() <= 1e5)
            }
            Form::Code => can_be_edited(entry),
            _ => entry.chars().count() <= number::MAX_LENGTH + 1,
        };
        if entries.len() == self.entries.len() && entries.iter().all(is_valid) {
            self.entries = entries.to_vec();
        }
        self.record = record;
        if self.is_over() && self.record.help < SOLUTION && self.question.form() != Form::Code {
            self.marked =
                self.answer().ok().map(|answer| (answer.clone(), self.question.mark(&answer)));
        }
    }

    /// A prediction has one go.
    pub fn is_over(&self) -> bool {
        match self.question.template.kind {
            Kind::Prediction => self.record.is_decided(),
            _ => self.record.solved || self.record.help >= SOLUTION,
        }
    }

    /// Whether the result is hidden. Goals and code are reached by trying, so they hide nothing.
    pub fn is_answer_hidden(&self) -> bool {
        !self.is_over() && !matches!(self.question.form(), Form::Goal | Form::Code)
    }

    pub fn entry(&self, index: usize) -> Result<f64, AnswerError> {
        let Template { form, options, unit, .. } = &*self.question.template;
        let unit = if options.is_empty() && *form != Form::Goal { *unit } else { Unit::None };
        typed::read(&self.entries[index], unit)
    }

    pub fn answer(&self) -> Result<Vec<f64>, AnswerError> {
        (0..self.entries.len()).map(|index| self.entry(index)).collect()
    }

    /// Whether what is entered now is what was last marked.
    pub fn is_marked(&self) -> bool {
        self.marked.as_ref().is_some_and(|(marked, _)| self.answer().as_ref() == Ok(marked))
    }

    pub fn check(&mut self) {
        if self.is_over() || self.is_marked() {
            return;
        }
        if self.question.form() == Form::Code {
            return self.check_code();
        }
        let is_untouched = self.question.form().is_placed() && self.entries == self.first_entries();
        let answer = if is_untouched { Err(AnswerError::Unmoved) } else { self.answer() };
        self.unread = answer.clone().err();
        let Ok(answer) = answer else { return };
        let verdict = self.question.mark(&answer);
        self.record.solved = verdict.is_right();
        self.record.wrong = self.record.wrong.saturating_add((!verdict.is_right()).into());
        self.record.mistakes.extend(verdict.mistake.clone());
        self.marked = Some((answer, verdict));
    }

    /// Marks what has been entered, if anything has, and brings the answer out.
    pub fn reveal(&mut self) {
        self.check();
        self.unread = None;
        if !self.is_over() {
            self.record.help = SOLUTION;
        }
    }

    pub fn ask_for_help(&mut self) {
        if !self.is_over() {
            self.record.help += 1;
        }
    }
}
