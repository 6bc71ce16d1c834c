//! Compares what code gave in one case with what the rule, or a variant of it, gives.

use super::{finding::Outcome, variant::Variant};
use crate::{
    base::quantity::{Key, Value},
    learn::study::{CaseNames, Situation, Study},
    model::lesson::{Call, LessonEntry, agree},
};

/// How code did in one case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    Same,
    /// The lesson chose arbitrarily in the situation with this id, and the code's choice will do.
    OtherChoice(&'static str),
    Wrong,
}

/// One lesson's standard of what counts as the same result.
pub struct Comparer {
    results: Vec<Key>,
    pub situations: &'static [Situation],
    names: CaseNames,
    /// The ids of the situations in which only the lesson's own choice will do.
    pub insists: Vec<String>,
}

impl Comparer {
    pub fn new(lesson: &'static LessonEntry) -> Self {
        let signature = &lesson.info.rule.signature;
        Self {
            results: signature.results.iter().map(|(key, _)| *key).collect(),
            situations: &Study::of(lesson).code.situations,
            names: CaseNames::of(signature),
            insists: Vec::new(),
        }
    }

    /// The keys of the results that are not the same.
    pub fn differing(&self, given: &[Value], right: &[Value]) -> impl Iterator<Item = Key> {
        let pairs = self.results.iter().zip(given.iter().zip(right));
        pairs.filter(|(key, (a, b))| !agree(key, **a, **b)).map(|(key, _)| *key)
    }

    pub fn compare(&self, inputs: &[Value], given: &Outcome, right: &[Value]) -> Agreement {
        let Ok(given) = given else { return Agreement::Wrong };
        if self.differing(given, right).next().is_none() {
            return Agreement::Same;
        }
        let holds = |test| self.names.holds(test, inputs, Some(given), right);
        let allowing = self.situations.iter().find(|Situation { id, when, allows }| {
            !self.insists.contains(id)
                && allows.as_ref().is_some_and(|allows| holds(when) && holds(allows))
        });
        allowing.map_or(Agreement::Wrong, |situation| Agreement::OtherChoice(&situation.id))
    }

    pub fn is_in(&self, situation: &Situation, call: &Call, given: &Outcome) -> bool {
        self.names.holds(&situation.when, &call.inputs, given.as_deref().ok(), &call.results)
    }

    /// Whether `variant` does what the code did with these inputs. Failing in the same way counts.
    pub fn is_like(&self, variant: &Variant, inputs: &[Value], given: &Outcome) -> bool {
        let Some(code) = variant.code() else { return false };
        let in_radians = |results: &[Value]| -> Vec<_> {
            let convert = |(key, result): (&Key, &Value)| match *result {
                Value::Number(angle) if *key == "radians" && variant.is_in_degrees() => {
                    angle.to_radians().into()
                }
                other => other,
            };
            self.results.iter().zip(results).map(convert).collect()
        };
        match (given, code.quick_results(inputs)) {
            (Ok(given), Ok(theirs)) => {
                self.compare(inputs, &Ok(in_radians(given)), &in_radians(&theirs))
                    != Agreement::Wrong
            }
            (Err(given), Err(theirs)) => given.kind == theirs.kind,
            _ => false,
        }
    }
}
