//! Checking code by what it does, so that any way of writing the right rule passes.

use super::{
    cases::{self, Case},
    compare::{Agreement, Comparer},
    finding::{Counterexample, Diagnosis, Extent, Finding, Outcome, Pass},
    variant::Variant,
};
use crate::{
    learn::study::Study,
    model::{
        lesson::LessonEntry,
        param::{Edit, Params},
    },
    python::{Code, ErrorKind},
};
use std::{cell::OnceCell, collections::BTreeSet, rc::Rc};

/// Each endless loop takes a whole budget, and a few dozen of them say enough.
const MAX_ENDLESS_CASES: usize = 40;

/// For each input of the code, the index of the rule's input that it is given.
type InputOrder = Vec<usize>;

/// How far the check has got with one piece of code.
struct Run {
    code: Rc<Code>,
    /// What the code has given in the present round of the cases.
    outcomes: Vec<Outcome>,
    /// What the first round found, with the inputs in the lesson's order.
    finding: Option<Finding>,
    /// The orders that each get a further round, in case the code takes its inputs that way.
    other_orders: Vec<InputOrder>,
}

/// One lesson's cases under one setting of its switches, and how far some code has got with them.
pub struct Check {
    lesson: &'static LessonEntry,
    switches: Vec<Edit>,
    cases: Vec<Case>,
    comparer: Comparer,
    /// These are made when code first needs a name.
    variants: OnceCell<Vec<Variant>>,
    run: Option<Run>,
}

impl Check {
    pub fn new(lesson: &'static LessonEntry, params: &Params) -> Self {
        let switches = cases::switches(lesson, params);
        Self {
            lesson,
            cases: cases::all(lesson, &switches),
            switches,
            comparer: Comparer::new(lesson),
            variants: OnceCell::new(),
            run: None,
        }
    }

    /// Accepts only the lesson's own choice in the situations that have these ids.
    pub fn insisting(mut self, situations: &[String]) -> Self {
        self.comparer.insists = situations.to_vec();
        self
    }

    pub fn is_for(&self, lesson: &LessonEntry, params: &Params) -> bool {
        self.lesson == lesson && self.switches == cases::switches(lesson, params)
    }

    #[cfg(test)]
    pub fn calls(&self) -> impl Iterator<Item = &crate::model::lesson::Call> {
        self.cases.iter().map(|case| &case.call)
    }

    /// Does about a frame's worth of work. Returns `None` while there is more to do.
    pub fn advance(&mut self, code: &Rc<Code>) -> Option<&Finding> {
        let mut run = self.run.take().filter(|run| Rc::ptr_eq(&run.code, code)).unwrap_or(Run {
            code: Rc::clone(code),
            outcomes: Vec::new(),
            finding: None,
            other_orders: Vec::new(),
        });
        code.refill_budget();
        while (run.finding.is_none() || !run.other_orders.is_empty()) && self.try_cases(&mut run) {
            self.end_round(&mut run);
        }
        code.refill_budget();
        let run = self.run.insert(run);
        run.finding.as_ref().filter(|_| run.other_orders.is_empty())
    }

    pub fn finish(&mut self, code: &Rc<Code>) -> Finding {
        loop {
            if let Some(finding) = self.advance(code) {
                return finding.clone();
            }
        }
    }

    /// Goes on while the frame's budget lasts. Returns whether the round is over.
    fn try_cases(&self, run: &mut Run) -> bool {
        let Run { code, outcomes, other_orders, .. } = run;
        let untried = self.cases[outcomes.len()..].iter().take_while(|_| !code.is_low_on_budget());
        outcomes.extend(untried.map(|Case { call, .. }| match other_orders.last() {
            Some(order) => {
                code.quick_results(&order.iter().map(|at| call.inputs[*at]).collect::<Vec<_>>())
            }
            None => code.quick_results(&call.inputs),
        }));
        let endless = outcomes.iter().filter(|outcome| {
            outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::OutOfBudget)
        });
        outcomes.len() == self.cases.len() || endless.count() > MAX_ENDLESS_CASES
    }

    fn end_round(&self, run: &mut Run) {
        let outcomes = std::mem::take(&mut run.outcomes);
        let (Some(Finding::Wrong(found)), Some(order)) = (&mut run.finding, run.other_orders.pop())
        else {
            let finding = self.conclude(&run.code, &outcomes);
            if let Finding::Wrong(found) = &finding {
                run.other_orders = self.other_orders(&run.code, found);
            }
            run.finding = Some(finding);
            return;
        };
        if let Some(diagnosis) = self.diagnose(&outcomes) {
            let inputs = self.lesson.info.rule.signature.inputs;
            let input_order = Some(order.iter().map(|at| inputs[*at].0).collect());
            found.diagnosis =
                Some(Diagnosis { input_order, passes_if_switched: false, ..diagnosis });
            run.other_orders.clear();
        }
    }

    /// Code that keeps the names of the inputs shows its order by them. For other code that has no
    /// diagnosis, the orders that are common for this rule are tried.
    fn other_orders(&self, code: &Code, found: &Counterexample) -> Vec<InputOrder> {
        let inputs = self.lesson.info.rule.signature.inputs;
        let index_of = |name| inputs.iter().position(|(known, _)| *known == name);
        match code.input_names().map(index_of).collect::<Option<InputOrder>>() {
            Some(order) if !order.is_sorted() => vec![order],
            None if found.diagnosis.is_none() => Study::of(self.lesson).code.orders.clone(),
            _ => Vec::new(),
        }
    }

    fn conclude(&self, code: &Code, outcomes: &[Outcome]) -> Finding {
        // Only the one error that is shown gets its explanation.
        let explained = |case: &Case| {
            code.refill_budget();
            code.results(&case.call.inputs)
        };
        if outcomes.iter().all(Result::is_err)
            && let Some(Err(error)) = self.cases.first().map(explained)
        {
            return Finding::Broken(error);
        }
        let (lesson, mut wrong, mut other_choices) = (self.lesson, Vec::new(), BTreeSet::new());
        for (case, given) in self.cases.iter().zip(outcomes) {
            match self.comparer.compare(&case.call.inputs, given, &case.call.results) {
                Agreement::Same => {}
                Agreement::OtherChoice(id) => other_choices.extend([id]),
                Agreement::Wrong => wrong.push((case, given)),
            }
        }
        let Some(&plainest) = wrong.first() else {
            let other_choices = other_choices.into_iter().collect();
            return Finding::Right(Pass { lesson, count: self.cases.len(), other_choices });
        };
        let (case, _) = self.case_of_mistake(outcomes, &wrong).unwrap_or(plainest);
        Finding::Wrong(Box::new(Counterexample {
            lesson,
            scene: case.scene(),
            call: case.call.clone(),
            given: explained(case),
            diagnosis: self.diagnose(outcomes),
            extent: Extent {
                is_swapped: self.is_swapped(outcomes),
                ..self.extent(&wrong, outcomes.len())
            },
        }))
    }

    /// Whether wrong code would pass if it returned its results the other way round.
    fn is_swapped(&self, outcomes: &[Outcome]) -> bool {
        self.cases.iter().zip(outcomes).all(|(Case { call, .. }, given)| {
            let reversed = given.clone().map(|results| results.into_iter().rev().collect());
            !matches!(
                self.comparer.compare(&call.inputs, &reversed, &call.results),
                Agreement::Wrong
            )
        })
    }

    /// For code that has both a mistake and conventions of its own, the first of the `wrong` cases
    /// that the conventions alone would not explain.
    fn case_of_mistake<'a>(
        &self,
        outcomes: &[Outcome],
        wrong: &[(&'a Case, &'a Outcome)],
    ) -> Option<(&'a Case, &'a Outcome)> {
        let found = self.variants_like(outcomes).next().filter(|found| found.mistake.is_some())?;
        let mended = self.variants().iter().find(|variant| variant.mends(found))?;
        let mut wrong = wrong.iter().copied();
        wrong.find(|(case, given)| !self.comparer.is_like(mended, &case.call.inputs, given))
    }

    fn extent(&self, wrong: &[(&Case, &Outcome)], tried_count: usize) -> Extent {
        let counted = Extent { wrong_count: wrong.len(), tried_count, ..Extent::default() };
        if tried_count < self.cases.len() {
            return counted;
        }
        let comparer = &self.comparer;
        let situation = comparer.situations.iter().find(|situation| {
            wrong.iter().all(|(case, given)| comparer.is_in(situation, &case.call, given))
        });
        let mut results = BTreeSet::new();
        for (case, given) in wrong {
            match given {
                Ok(given) => results.extend(comparer.differing(given, &case.call.results)),
                Err(_) => results.extend(self.result_keys()),
            }
        }
        let is_one_of_several = results.len() == 1 && self.result_keys().count() > 1;
        Extent {
            situation: situation.map(|situation| situation.id.as_str()),
            is_insisted_on: situation.is_some_and(|found| comparer.insists.contains(&found.id)),
            result: results.pop_first().filter(|_| is_one_of_several),
            ..counted
        }
    }

    fn result_keys(&self) -> impl Iterator<Item = &'static str> {
        self.lesson.info.rule.signature.results.iter().map(|(key, _)| *key)
    }

    fn variants(&self) -> &[Variant] {
        self.variants.get_or_init(|| {
            Variant::all(self.lesson, &self.lesson.setup(&self.switches, &[], None).params)
        })
    }

    /// The variants of the rule that do what the code did in every case, the simplest first.
    pub(super) fn variants_like(&self, outcomes: &[Outcome]) -> impl Iterator<Item = &Variant> {
        // A case that tells one variant from the code often tells the next too, so it goes first.
        let mut order: Vec<_> = (0..self.cases.len()).collect();
        let is_complete = outcomes.len() == self.cases.len();
        self.variants().iter().take_while(move |_| is_complete).filter(move |variant| {
            let unlike = order.iter().position(|at| {
                !self.comparer.is_like(variant, &self.cases[*at].call.inputs, &outcomes[*at])
            });
            if let Some(place) = unlike {
                order[..=place].rotate_right(1);
            }
            unlike.is_none()
        })
    }

    fn diagnose(&self, outcomes: &[Outcome]) -> Option<Diagnosis> {
        let mut alike = self.variants_like(outcomes);
        let simplest = alike.next()?;
        let mut diagnosis = simplest.diagnosis();
        // One switch or one convention may be in the gallery too, under a name that tasks record.
        if simplest.change_count() == 1 && diagnosis.mistake.is_none() {
            let mut as_simple = alike.take_while(|variant| variant.change_count() == 1);
            diagnosis.mistake = as_simple.find_map(|variant| variant.mistake);
        }
        Some(diagnosis)
    }
}
