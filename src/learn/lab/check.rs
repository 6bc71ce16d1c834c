//! Checking code by what it does, so that any way of writing the right rule passes.

use super::{
    Mistake,
    cases::{self, Case},
};
use crate::{
    base::{quantity::Value, text::Lang},
    model::{
        lesson::{Call, LessonEntry, agree},
        page::Scene,
        param::{Edit, Params},
    },
    python::{Code, ErrorKind, PythonError, literals},
};
use std::rc::Rc;

/// Code is given a mistake's name if the two agree in at least this share of the cases where either is wrong.
const MIN_LIKENESS: f64 = 0.85;

type Outcome = Result<Vec<Value>, Box<PythonError>>;

/// What the check found.
#[derive(Clone, Debug)]
pub enum Finding {
    /// The code agrees with the rule in all of this many cases.
    Right(usize),
    Wrong(Box<Counterexample>),
    /// The code fails on every input.
    Broken(Box<PythonError>),
}

/// The first case in which the code and the rule differ.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub scene: Scene,
    pub call: Call,
    pub given: Outcome,
    pub mistake: Option<Mistake>,
    called: String,
}

impl Counterexample {
    /// Says what the code gave and what is right, with any code between backquotes.
    pub fn sentence(&self, lang: Lang) -> String {
        let (right, given) = (literals(&self.call.results), self.given.as_deref().map(literals));
        let (message, given) = match given {
            Ok(given) => ("check-gives", given),
            Err(error) => ("check-fails", error.message(lang)),
        };
        lang.format(message, &[("call", &self.called), ("given", &given), ("right", &right)])
    }
}

/// One lesson's cases under one setting of its switches, and how far some code has got with them.
pub struct Check {
    lesson: &'static LessonEntry,
    switches: Vec<Edit>,
    cases: Vec<Case>,
    code: Option<Rc<Code>>,
    outcomes: Vec<Outcome>,
    finding: Option<Finding>,
}

impl Check {
    pub fn new(lesson: &'static LessonEntry, params: &Params) -> Self {
        let switches = cases::switches(lesson, params);
        Self {
            lesson,
            cases: cases::all(lesson, &switches),
            switches,
            code: None,
            outcomes: Vec::new(),
            finding: None,
        }
    }

    pub fn is_for(&self, lesson: &LessonEntry, params: &Params) -> bool {
        self.lesson == lesson && self.switches == cases::switches(lesson, params)
    }

    #[cfg(test)]
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.cases.iter().map(|case| &case.call)
    }

    /// Does about a frame's worth of work. Returns `None` while there is more to do.
    pub fn advance(&mut self, code: &Rc<Code>) -> Option<&Finding> {
        if !self.code.as_ref().is_some_and(|checked| Rc::ptr_eq(checked, code)) {
            (self.code, self.outcomes, self.finding) = (Some(Rc::clone(code)), Vec::new(), None);
        }
        if self.finding.is_none() {
            code.refill_budget();
            let untried =
                self.cases[self.outcomes.len()..].iter().take_while(|_| !code.is_low_on_budget());
            self.outcomes.extend(untried.map(|case| code.results(&case.call.inputs)));
            code.refill_budget();
            // Each endless loop takes a whole budget, and a few dozen of them say enough.
            let endless = self.outcomes.iter().filter(|outcome| {
                outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::OutOfBudget)
            });
            if self.outcomes.len() == self.cases.len() || endless.count() > 40 {
                self.finding = Some(self.conclude());
            }
        }
        self.finding.as_ref()
    }

    pub fn finish(&mut self, code: &Rc<Code>) -> Finding {
        loop {
            if let Some(finding) = self.advance(code) {
                return finding.clone();
            }
        }
    }

    fn are_same(&self, a: &[Value], b: &[Value]) -> bool {
        let keys = self.lesson.info.rule.signature.results.iter();
        keys.zip(a.iter().zip(b)).all(|((key, _), (a, b))| agree(key, *a, *b))
    }

    fn conclude(&self) -> Finding {
        if let (Some(Err(error)), true) =
            (self.outcomes.first(), self.outcomes.iter().all(Result::is_err))
        {
            return Finding::Broken(error.clone());
        }
        let is_right = |(case, outcome): &(&Case, &Outcome)| {
            outcome.as_ref().is_ok_and(|given| self.are_same(given, &case.call.results))
        };
        let Some((case, given)) =
            self.cases.iter().zip(&self.outcomes).find(|tried| !is_right(tried))
        else {
            return Finding::Right(self.cases.len());
        };
        let called = self.lesson.info.rule.signature.called_with(&case.call.inputs);
        let (scene, call, given) = (case.scene(), case.call.clone(), given.clone());
        Finding::Wrong(Box::new(Counterexample {
            scene,
            call,
            given,
            mistake: self.closest_mistake(),
            called,
        }))
    }

    fn closest_mistake(&self) -> Option<Mistake> {
        let params = self.lesson.setup(&self.switches, &[], None).params;
        let mut best = (MIN_LIKENESS, None);
        for mistake in Mistake::all(self.lesson) {
            for source in mistake.lookalikes(&params) {
                let likeness = self
                    .lesson
                    .info
                    .rule
                    .compile(&source)
                    .map_or(0.0, |known| self.likeness(&known));
                if likeness > best.0 {
                    best = (likeness, Some(mistake));
                }
            }
        }
        best.1
    }

    /// The share of the cases in which the checked code and a known mistake behave alike.
    fn likeness(&self, known: &Code) -> f64 {
        let (mut where_wrong, mut where_true) = (Vec::new(), Vec::new());
        for (Case { call, .. }, outcome) in self.cases.iter().zip(&self.outcomes) {
            let (Ok(given), Ok(theirs)) = (outcome, known.results(&call.inputs)) else { continue };
            let is_alike = self.are_same(given, &theirs);
            if !(is_alike && self.are_same(given, &call.results)) {
                where_wrong.push(is_alike);
            }
            // A mistake that hardly ever hits is still not the same as never hitting.
            if [given, &theirs].contains(&&vec![Value::Flag(true)]) {
                where_true.push(is_alike);
            }
        }
        let share = |all: Vec<bool>| {
            (!all.is_empty())
                .then(|| all.iter().filter(|is| **is).count() as f64 / all.len() as f64)
        };
        share(where_wrong).unwrap_or(0.0).min(share(where_true).unwrap_or(1.0))
    }
}
