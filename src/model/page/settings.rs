//! The directives of a step that are no part of its scene, and so do not travel with one.

use super::{Directive, Goal, LineError, Tools, directives::find};
use crate::{
    base::{
        deferred::{self, deferred},
        text::quote,
    },
    model::lesson::LessonEntry,
    python,
};

/// Links give these beginnings another meaning.
const RESERVED: [&str; 2] = ["task-", "predict-"];
const MAX_NAME_BYTES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepSettings {
    /// What links and saves call the step. A teacher's step need not have one.
    pub name: String,
    pub goal: Goal,
    pub tools: Tools,
    pub start: Start,
    /// In a lesson of the studio: the file that the step runs.
    pub program: String,
    /// There, a Python expression that is true once the task is done.
    pub python_goal: String,
    /// There, what the reader is to type as the answer.
    pub expected: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    AsUsual,
    Playing,
    /// In the studio, on the program's first line.
    ByLines,
}

/// Only the built-in pages are read before a browser has downloaded Python.
fn parses(expression: &str) -> bool {
    !deferred::is_loaded() || deferred!(python::parses(&format!("_ = ({expression}\n)")))
}

impl StepSettings {
    pub const OF_A_LESSON: [&str; 4] = ["name", "done", "tools", "start"];
    const OF_A_PROGRAM: [&str; 5] = ["name", "done", "program", "expect", "start"];

    /// Takes one of [`Self::OF_A_LESSON`].
    pub(super) fn apply(
        &mut self,
        directive: &Directive,
        lesson: &LessonEntry,
    ) -> Result<(), LineError> {
        match directive.name.as_str() {
            "name" => return self.set_name(directive.words),
            "done" => self.goal = Goal::parse(directive.words, lesson)?,
            "start" => self.start = find(directive.words, &["playing"]).map(|_| Start::Playing)?,
            _ => {
                let words = directive.words.split_whitespace();
                let named = words.map(|word| find(word, &["timeline", "ghost", "none"]));
                let named = named.collect::<Result<Vec<_>, _>>()?;
                self.tools = Tools {
                    timeline: named.iter().any(|tool| *tool < 2),
                    ghost: named.contains(&1),
                };
            }
        }
        Ok(())
    }

    /// `sources` are the paths of the program's files.
    pub(super) fn apply_for_program(
        &mut self,
        directive: &Directive,
        sources: &[&str],
    ) -> Result<(), LineError> {
        let words = directive.words;
        match Self::OF_A_PROGRAM[find(&directive.name, &Self::OF_A_PROGRAM)?] {
            "name" => return self.set_name(words),
            "done" if words.is_empty() || !parses(words) => {
                return Err(LineError::BadGoal { typed: quote(words) });
            }
            "done" => words.clone_into(&mut self.python_goal),
            "program" => sources[find(words, sources)?].clone_into(&mut self.program),
            "expect" => words.clone_into(&mut self.expected),
            _ => self.start = find(words, &["lines"]).map(|_| Start::ByLines)?,
        }
        Ok(())
    }

    fn set_name(&mut self, name: &str) -> Result<(), LineError> {
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if !name.starts_with(|c: char| c.is_ascii_lowercase())
            || !name.chars().all(is_allowed)
            || name.len() > MAX_NAME_BYTES
            || RESERVED.iter().any(|start| name.starts_with(start))
        {
            return Err(LineError::BadStepName { typed: quote(name) });
        }
        name.clone_into(&mut self.name);
        Ok(())
    }
}
