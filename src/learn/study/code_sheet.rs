//! The `code` table: the scenes that a student's code is checked in, and the names for what
//! it may do instead of the rule.

use super::{Correction, Formulas, Scope, Symptom, format::Range, scene_template::SceneTemplate};
use crate::{
    base::quantity::{Key, Value},
    model::param::Edit,
    python::Notation,
    python::{Kind, Signature},
};

pub struct CodeSheet {
    /// The layers and sliders that the cases, the mistakes and the code tasks start from.
    pub scene: SceneTemplate,
    /// The plainest come first, so that a counterexample is as plain as it can be.
    pub cases: Vec<Cases>,
    pub mistakes: Vec<MistakeSheet>,
    pub conventions: Vec<Convention>,
    /// The narrowest come first, as code is told of the first that fits.
    pub situations: Vec<Situation>,
    /// Other orders that the inputs are often taken in, as indices into the lesson's order.
    pub orders: Vec<Vec<usize>>,
}

/// One run, played from each of several settings.
pub struct Cases {
    pub settings: Settings,
    pub scene: SceneTemplate,
}

pub enum Settings {
    /// Every combination that takes one edit from each list.
    Each(Vec<Vec<Edit>>),
    Random {
        count: usize,
        ranges: Vec<(Key, Range)>,
    },
}

/// A classic mistake, whose code is `mistakes/<id>.py`.
pub struct MistakeSheet {
    pub id: String,
    pub source: String,
    pub scene: SceneTemplate,
    /// The index of the step that explains it.
    pub step: usize,
    /// The most telling comes first.
    pub symptoms: Vec<Symptom>,
    /// Whether it is listed before the others that have the same first symptom.
    pub is_common: bool,
    /// How it is usually written in each language, if that is not as in the lesson's listing.
    pub lines: Vec<(Notation, Correction)>,
    /// Each list of replacements turns the source into another way to make the same mistake.
    pub like: Vec<Replacements>,
}

/// Pairs of an old text and a new one, which are applied to a listing in order.
pub type Replacements = Vec<(String, String)>;

/// Returns `None` if `source` lacks a text that is to be replaced.
pub fn rewritten(source: &str, replacements: &Replacements) -> Option<String> {
    replacements.iter().try_fold(source.to_owned(), |source, (old, new)| {
        source.contains(old).then(|| source.replace(old, new))
    })
}

/// A way of doing the rule's job that is sound, but is not the lesson's.
#[derive(Debug)]
pub struct Convention {
    pub id: String,
    /// The switch that makes the lesson follow this convention, if it has one.
    pub switch: Option<Edit>,
    /// Each entry rewrites a listing to follow this convention.
    pub like: Vec<Replacements>,
    /// The result that is otherwise in radians is in degrees, so a whole turn is 360.
    pub in_degrees: bool,
}

/// A kind of case that has words of its own, such as "when they just touch".
pub struct Situation {
    pub id: String,
    pub when: Formulas,
    /// If the lesson chose its result here arbitrarily, the test of which others will do.
    pub allows: Option<Formulas>,
}

/// The names that a situation's formulas may use.
pub struct CaseNames {
    signature: &'static Signature,
    /// The inputs, then `given_` and `right_` before each result, then the words.
    names: Vec<String>,
    /// The words that an input or a result may be. Each stands for its index here.
    words: Vec<&'static str>,
}

impl CaseNames {
    pub fn of(signature: &'static Signature) -> Self {
        let Signature { inputs, results, .. } = signature;
        let words_of = |(_, kind): &(Key, Kind)| match *kind {
            Kind::OneOf(words) => words,
            _ => &[],
        };
        let mut words: Vec<_> = inputs.iter().chain(*results).flat_map(words_of).copied().collect();
        words.sort_unstable();
        words.dedup();
        let mut names: Vec<_> = inputs.iter().map(|(name, _)| (*name).to_owned()).collect();
        for prefix in ["given", "right"] {
            names.extend(results.iter().map(|(name, _)| format!("{prefix}_{name}")));
        }
        names.extend(words.iter().map(|word| (*word).to_owned()));
        Self { signature, names, words }
    }

    pub(super) fn all(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }

    /// Whether `test` is true of a case. `given` is `None` if the code failed in it.
    pub fn holds(
        &self,
        test: &Formulas,
        inputs: &[Value],
        given: Option<&[Value]>,
        right: &[Value],
    ) -> bool {
        let number = |value: &Value| match *value {
            Value::Number(number) => number,
            Value::Flag(flag) => flag.into(),
            Value::Word(word) => {
                self.words.iter().position(|known| *known == word).map_or(f64::NAN, |at| at as f64)
            }
        };
        let failed = vec![Value::Number(f64::NAN); self.signature.results.len()];
        let values = inputs.iter().chain(given.unwrap_or(&failed)).chain(right).map(number);
        let values = values.chain((0..self.words.len()).map(|index| index as f64));
        let locals: Vec<_> = self.names.iter().map(String::as_str).zip(values).collect();
        test.value(Scope { locals: &locals, ..Scope::default() }) == 1.0
    }
}
