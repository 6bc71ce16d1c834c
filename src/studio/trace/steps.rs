//! A frame as the lines that ran, in order, each with its value.

use super::{Line, Shown};
use crate::python::data::{Ref, Span};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    /// A function was called. The value is its arguments.
    Enter,
    Assign,
    /// The condition of an `if` or an `elif`.
    If,
    While,
    /// A turn of a `for`. With no value, the loop has ended.
    For,
    Return,
    Other,
}

/// One line that has run.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: Line,
    pub kind: StepKind,
    pub value: Option<Shown>,
    /// In its file: what was assigned to, or the function that was called.
    pub name: Span,
    pub changed: Box<[Changed]>,
    /// The last line of a loop's block.
    pub last_line: u32,
    /// Which call of which function it is in.
    pub call: u32,
    pub function: Ref,
    /// How many bytes the program had printed after it.
    pub printed: u64,
    /// As they were after it. They are kept only for a program with no window.
    pub variables: Rc<[Rc<Variable>]>,
    /// The items that it read or wrote, as their list, their index and whether they were written.
    pub touched: SmallVec<[(Ref, u32, bool); 2]>,
}

/// A list, a dict or a set as a step left it, having changed it in place.
#[derive(Clone, Debug)]
pub struct Changed {
    /// Where the step's file names it.
    pub name: Span,
    pub value: Shown,
}

#[derive(Debug, PartialEq)]
pub struct Variable {
    pub name: Rc<str>,
    pub value: Shown,
    pub is_local: bool,
    /// The list that it is, and then the lists in that, for [`Step::touched`].
    pub lists: Vec<Option<Ref>>,
}

#[derive(Clone, Default)]
pub struct Steps(Vec<Step>);

impl std::ops::Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl Steps {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub(super) fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    /// Gives the last step other variables.
    pub(super) fn set_last_variables(&mut self, variables: Rc<[Rc<Variable>]>) {
        if let Some(last) = self.0.last_mut() {
            last.variables = variables;
        }
    }

    /// The turn of its loop that a step of a `for` begins, from 1, and how many turns there are.
    pub fn turn(&self, index: usize) -> (usize, usize) {
        let own = &self[index];
        let is_same =
            |step: &&Step| (step.line, step.call, step.kind) == (own.line, own.call, own.kind);
        let count = |steps: &mut dyn Iterator<Item = &Step>| {
            steps.filter(is_same).take_while(|step| step.value.is_some()).count()
        };
        let before = count(&mut self[..index].iter().rev());
        (before + 1, before + count(&mut self[index..].iter()))
    }

    /// For each line, its step in the same turn of each loop and the same call of each function as
    /// the step at `index`. Lines that ran after it are left out unless `looks_ahead`.
    pub fn around(&self, index: usize, looks_ahead: bool) -> FxHashMap<Line, usize> {
        let (mut found, mut calls) = (FxHashMap::default(), FxHashMap::default());
        let (mut back, mut ahead) =
            ((0..=index).rev(), index + 1..self.len() * usize::from(looks_ahead));
        let directions: [&mut dyn Iterator<Item = usize>; 2] = [&mut back, &mut ahead];
        for (is_ahead, indexes) in [false, true].into_iter().zip(directions) {
            // The loops whose turn has been left, as their first and last lines.
            let mut left = FxHashSet::<(Line, u32)>::default();
            for at in indexes {
                let step = &self[at];
                let is_in = |(first, last): &(Line, u32)| {
                    first.file == step.line.file
                        && (first.number..=*last).contains(&step.line.number)
                };
                if *calls.entry(step.function).or_insert(step.call) != step.call
                    || left.iter().any(is_in)
                {
                    continue;
                }
                let is_loop = matches!(step.kind, StepKind::For | StepKind::While);
                let is_turn = is_loop
                    && step.value.as_ref().is_some_and(|value| *value != Shown::Flag(false));
                if is_ahead && is_loop && found.contains_key(&step.line) || !is_ahead && is_turn {
                    left.insert((step.line, step.last_line));
                }
                found.entry(step.line).or_insert(at);
            }
        }
        found
    }
}
