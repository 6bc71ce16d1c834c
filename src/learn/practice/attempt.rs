//! A student's go at one question.

use super::{AnswerError, Form, Kind, Question, Template, Verdict, typed};
use crate::{
    base::{deferred::deferred, quantity::Unit, text::number},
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

/// What an attempt remembers of the answers that it has marked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checks {
    /// The entries that were marked last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    checked: Vec<String>,
    /// The CRC-32 of each wrong answer that has been counted, so that none counts twice.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    counted: BTreeSet<u32>,
}

impl Checks {
    pub fn checked(&self) -> &[String] {
        &self.checked
    }
}

/// A question, with what the student has entered and how it was marked.
pub struct Attempt {
    pub question: Question,
    /// The text of each number of the answer, as typed, chosen or placed.
    pub entries: Vec<String>,
    pub record: Record,
    pub checks: Checks,
    /// The last answer that was marked.
    pub marked: Option<(Vec<f64>, Verdict)>,
    /// The last code that was marked.
    pub(super) found: Option<(String, Finding)>,
    /// Why the entries could not be marked.
    pub unread: Option<AnswerError>,
    /// If not, there is no hint or solution, and a wrong answer is not shown beside the right one.
    pub offers_help: bool,
}

impl Attempt {
    pub fn new(question: Question) -> Self {
        let mut attempt = Self {
            entries: Vec::new(),
            question,
            record: Record::default(),
            checks: Checks::default(),
            marked: None,
            found: None,
            unread: None,
            offers_help: true,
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

    /// Restores a saved attempt with its verdict, without counting anything twice.
    pub fn resume(&mut self, entries: &[String], checks: &Checks, record: Record) {
        // A class's answer, which the presenter revealed, was never recorded.
        if record.is_decided() {
            // Older progress has only the entries. They were marked if they ended the attempt.
            let is_ended = record.solved || self.question.template.kind == Kind::Prediction;
            let is_older = checks.checked.is_empty() && is_ended;
            if self.enter_all(if is_older { entries } else { &checks.checked }) {
                self.check();
            }
            self.checks.counted.extend(&checks.counted);
        }
        self.enter_all(entries);
        (self.record, self.unread) = (record, None);
    }

    /// Takes saved entries, if they suit the question. Returns whether they do.
    pub fn enter_all(&mut self, entries: &[String]) -> bool {
        let is_valid = |entry: &String| match self.question.form() {
            form if form.is_placed() || form == Form::Goal => {
                typed::read(entry, Unit::None).is_ok_and(|value| value.abs() <= 1e5)
            }
            Form::Code => can_be_edited(entry),
            _ => entry.chars().count() <= number::MAX_LENGTH + 1,
        };
        let suits = entries.len() == self.entries.len() && entries.iter().all(is_valid);
        if suits {
            self.entries = entries.to_vec();
        }
        suits
    }

    /// Enters and checks an answer that was given earlier.
    pub fn try_entries(&mut self, entries: &[String]) {
        if !self.is_over() && self.enter_all(entries) {
            self.check();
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
            return deferred!(Attempt::check_code(self));
        }
        let answer = match self.question.form() {
            Form::Goal if self.is_untouched() => Err(AnswerError::SlidersUnmoved),
            form if form.is_placed() && self.is_untouched() => Err(AnswerError::Unmoved),
            _ => self.answer(),
        };
        self.unread = answer.clone().err();
        let Ok(answer) = answer else { return };
        let verdict = self.question.mark(&answer);
        let bytes: Vec<_> = answer.iter().flat_map(|part| (part + 0.0).to_le_bytes()).collect();
        self.score(verdict.is_right(), &bytes, verdict.mistake.clone());
        self.marked = Some((answer, verdict));
    }

    /// Whether the answer is still the one that the question began with.
    pub fn is_untouched(&self) -> bool {
        let is_same = |(now, first): (&String, String)| {
            let numbers = now.parse::<f64>().ok().zip(first.parse::<f64>().ok());
            *now == first || numbers.is_some_and(|(now, first)| (now - first).abs() < 1e-6)
        };
        self.entries.iter().zip(self.first_entries()).all(is_same)
    }

    /// Records how the entries were marked. `answer` tells one wrong answer from another.
    pub(super) fn score(&mut self, is_right: bool, answer: &[u8], mistake: Option<String>) {
        self.checks.checked.clone_from(&self.entries);
        self.record.solved = is_right;
        if !is_right && self.checks.counted.insert(crc32fast::hash(answer)) {
            self.record.wrong = self.record.wrong.saturating_add(1);
        }
        self.record.mistakes.extend(mistake);
    }

    /// Marks what has been entered, if anything has, and brings the answer out.
    pub fn reveal(&mut self) {
        self.check();
        self.unread = None;
        if !self.is_over() {
            self.record.help = SOLUTION;
        }
    }

    /// The marked answer that is still on show. A goal's solution takes the sliders over, and a
    /// verdict beside it would seem to be about the solution.
    pub fn shown_mark(&self) -> Option<&(Vec<f64>, Verdict)> {
        let is_replaced = self.record.help >= SOLUTION && self.question.form() == Form::Goal;
        self.marked.as_ref().filter(|_| !is_replaced)
    }

    pub fn has_another_hint(&self) -> bool {
        self.record.help < self.question.template.hint_count()
    }

    pub fn ask_for_help(&mut self) {
        if !self.is_over() && self.offers_help {
            self.record.help =
                if self.has_another_hint() { self.record.help + 1 } else { SOLUTION };
            self.unread = None;
        }
    }
}
