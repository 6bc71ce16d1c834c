//! What the check found, and the words for it. Any code in the words is between backquotes.

use super::Mistake;
use crate::{
    base::{
        quantity::{Key, Value},
        text::Lang,
    },
    model::{
        lesson::{Call, LessonEntry},
        page::Scene,
        param::Edit,
    },
    python::{PythonError, literals},
};

/// What code gave in one case.
pub type Outcome = Result<Vec<Value>, Box<PythonError>>;

/// What the check found.
#[derive(Clone, Debug)]
pub enum Finding {
    Right(Pass),
    /// The code does not pass, because of a bug or because it follows another convention.
    Wrong(Box<Counterexample>),
    /// The code fails on every input.
    Broken(Box<PythonError>),
}

/// Code that passes.
#[derive(Clone, Debug)]
pub struct Pass {
    pub(super) lesson: &'static LessonEntry,
    /// The number of cases that were tried.
    pub count: usize,
    /// The situations in which the lesson chose arbitrarily, and the code chose otherwise.
    pub other_choices: Vec<&'static str>,
}

/// What has to change in the rule for it to do what the code does, in every case.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub switches: Vec<Edit>,
    /// The ids of the conventions that the code follows, those of `switches` included.
    pub conventions: Vec<&'static str>,
    /// The rule's inputs in the order that the code takes them, if that is another order.
    pub input_order: Option<Vec<Key>>,
    pub mistake: Option<Mistake>,
    /// There is no bug: the code is sound by conventions of its own.
    pub is_convention: bool,
    /// The switches are the only change, so the code passes once they are set.
    pub passes_if_switched: bool,
}

/// Where code goes wrong.
#[derive(Clone, Debug, Default)]
pub struct Extent {
    /// The id of the first situation that takes in every wrong case.
    pub situation: Option<&'static str>,
    /// That situation would pass, if the task did not insist on the lesson's choice.
    pub is_insisted_on: bool,
    /// The results are right, but in the reverse order.
    pub is_swapped: bool,
    /// The only one of several results that is ever wrong.
    pub result: Option<Key>,
    pub wrong_count: usize,
    pub tried_count: usize,
}

/// The plainest case in which the code and the rule differ, and what is known of the others.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub(super) lesson: &'static LessonEntry,
    pub scene: Scene,
    pub call: Call,
    pub given: Outcome,
    pub diagnosis: Option<Diagnosis>,
    pub extent: Extent,
}

fn situation_words(lesson: &LessonEntry, id: &str, lang: Lang) -> String {
    lesson.info.content.study_words.text(lang, &format!("situation-{id}")).into_owned()
}

impl Pass {
    pub fn sentence(&self, lang: Lang) -> String {
        let count = self.count.to_string();
        let whens = self.other_choices.iter().map(|id| situation_words(self.lesson, id, lang));
        match whens.reduce(|a, b| lang.format("check-or", &[("a", &a), ("b", &b)])) {
            Some(when) => lang.format("check-right-but", &[("count", &count), ("when", &when)]),
            None => lang.format("check-right", &[("count", &count)]),
        }
    }
}

impl Counterexample {
    pub fn is_convention(&self) -> bool {
        self.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_convention)
    }

    /// The mistake in the gallery that does what the code does. A few of those are conventions.
    pub fn mistake(&self) -> Option<Mistake> {
        self.diagnosis.as_ref()?.mistake
    }

    /// The switches under which the code is the rule, give or take its other conventions.
    pub fn switches(&self) -> &[Edit] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.switches)
    }

    /// Says what the code gave and what the rule gives.
    pub fn sentence(&self, lang: Lang) -> String {
        let (message, given) = match (&self.given, self.is_convention()) {
            (Ok(given), true) => ("check-gives-other", literals(given)),
            (Ok(given), false) => ("check-gives", literals(given)),
            (Err(error), true) => ("check-fails-other", error.message(lang)),
            (Err(error), false) => ("check-fails", error.message(lang)),
        };
        let called = self.lesson.info.rule.signature.called_with(&self.call.inputs);
        let right = literals(&self.call.results);
        lang.format(message, &[("call", &called), ("given", &given), ("right", &right)])
    }

    /// Names what the code does, or else says where it goes wrong. `name` words a mistake.
    pub fn explanation(&self, lang: Lang, name: impl Fn(Mistake) -> String) -> String {
        let sentences = match &self.diagnosis {
            Some(diagnosis) => self.names(diagnosis, lang, name),
            None => self.places(lang),
        };
        lang.sentences(&sentences.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn names(
        &self,
        diagnosis: &Diagnosis,
        lang: Lang,
        name: impl Fn(Mistake) -> String,
    ) -> Vec<String> {
        let (info, mut sentences) = (self.lesson.info, Vec::new());
        if diagnosis.is_convention {
            sentences.push(lang.text("check-convention").into_owned());
        } else if let Some(mistake) = diagnosis.mistake {
            sentences.push(lang.format("check-like", &[("name", &name(mistake))]));
        }
        if let Some(order) = &diagnosis.input_order {
            let ours: Vec<_> = info.rule.signature.inputs.iter().map(|(name, _)| *name).collect();
            let (theirs, ours) = (order.join(", "), ours.join(", "));
            sentences.push(lang.format("check-order", &[("theirs", &theirs), ("ours", &ours)]));
        }
        for id in &diagnosis.conventions {
            let words = info.content.study_words.text(lang, &format!("convention-{id}"));
            sentences.push(words.into_owned());
        }
        if !diagnosis.switches.is_empty() {
            let switches: Vec<_> = self.switches().iter().map(|edit| format!("`{edit}`")).collect();
            let message =
                if diagnosis.passes_if_switched { "check-switch" } else { "check-switch-too" };
            sentences.push(lang.format(message, &[("switches", &switches.join(" "))]));
        }
        sentences
    }

    fn places(&self, lang: Lang) -> Vec<String> {
        let (extent, mut sentences) = (&self.extent, Vec::new());
        if extent.is_swapped {
            let results = self.lesson.info.rule.signature.results;
            let names: Vec<_> = results.iter().map(|(name, _)| *name).collect();
            return vec![lang.format("py-swapped", &[("names", &names.join(", "))])];
        }
        if let Some(id) = extent.situation {
            let when = situation_words(self.lesson, id, lang);
            sentences.push(lang.format("check-only-when", &[("when", &when)]));
        }
        if extent.is_insisted_on {
            sentences.push(lang.text("check-insists").into_owned());
        } else if let Some(name) = extent.result {
            sentences.push(lang.format("check-only-result", &[("name", name)]));
        }
        if sentences.is_empty() {
            let (wrong, count) = (extent.wrong_count.to_string(), extent.tried_count.to_string());
            sentences.push(lang.format("check-share", &[("wrong", &wrong), ("count", &count)]));
        }
        sentences
    }
}
