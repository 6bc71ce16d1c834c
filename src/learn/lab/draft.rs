//! Code that is being written: its text, its undo, and the last version that ran.

use super::cases;
use crate::{
    model::lesson::{Call, LessonEntry, Rule},
    python::{Code, PythonError},
};
use std::{collections::VecDeque, rc::Rc};

const MAX_STEPS: usize = 100;

pub struct Draft {
    rule: &'static Rule,
    /// What it is before anyone edits it.
    original: String,
    text: String,
    /// Why the text does not run.
    pub error: Option<Box<PythonError>>,
    /// The text or, while that is broken, the last one that was not.
    pub running: Option<Rc<Code>>,
    past: VecDeque<String>,
    future: Vec<String>,
    /// Code that fails on all of these is broken, and not merely wrong.
    trials: Vec<Call>,
}

impl Draft {
    pub fn new(lesson: &LessonEntry, original: &str, saved: Option<&str>) -> Self {
        let (rule, trials) = (lesson.info.rule, cases::trials(lesson));
        let (text, error, running, past, future) = Default::default();
        let mut draft = Self {
            rule,
            original: original.to_owned(),
            text,
            error,
            running,
            past,
            future,
            trials,
        };
        [original].into_iter().chain(saved).for_each(|text| draft.read(text.to_owned()));
        draft
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.original
    }

    /// The running code, if it is the text.
    pub fn valid_code(&self) -> Option<&Rc<Code>> {
        self.running.as_ref().filter(|_| self.error.is_none())
    }

    /// The switches have changed what the original is. The text follows, unless it is the student's.
    pub fn rebase(&mut self, original: String) {
        if original != self.original {
            for text in
                self.past.iter_mut().chain(&mut self.future).filter(|text| **text == self.original)
            {
                text.clone_from(&original);
            }
            if !self.is_edited() {
                self.read(original.clone());
            }
            self.original = original;
        }
    }

    fn read(&mut self, text: String) {
        let tried = self.rule.compile(&text).and_then(|code| {
            let mut outcomes = self.trials.iter().map(|call| code.results(&call.inputs));
            match outcomes.next() {
                Some(Err(error)) if outcomes.all(|outcome| outcome.is_err()) => Err(error),
                _ => Ok(Rc::clone(&code)),
            }
        });
        match tried {
            Ok(code) => (self.running, self.error) = (Some(code), None),
            Err(error) => self.error = Some(error),
        }
        self.text = text;
    }

    /// An edit that `continues` the last one is undone with it.
    pub fn write(&mut self, text: String, continues: bool) {
        if text == self.text {
            return;
        }
        if !continues || self.past.is_empty() {
            self.past.push_back(self.text.clone());
            self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
        }
        self.future.clear();
        self.read(text);
    }

    pub fn restore(&mut self) {
        self.write(self.original.clone(), false);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.past.pop_back() {
            self.future.push(self.text.clone());
            self.read(text);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.future.pop() {
            self.past.push_back(self.text.clone());
            self.read(text);
        }
    }
}
