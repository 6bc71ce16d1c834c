//! What ticks a step's task: tests of a lesson's values, each of which must have held at some time.

use super::LineError;
use crate::{
    base::{
        expression::{self, Expression, MAX_FORMULA_CHARS, Scope, is_function},
        quantity::{Value, Values},
        text::quote,
    },
    model::{
        lesson::{Info, Layers, LessonEntry},
        param::Param,
        timeline::Timeline,
    },
};

const FRAME: &str = "frame";
const GHOST: &str = "ghost";
const PAUSED: &str = "paused";
const LAYER_PREFIX: &str = "show_";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal(Vec<Expression>);

/// A formula would read a hyphen as a minus.
fn as_name(words: &str) -> String {
    words.replace('-', "_")
}

/// For each option of each choice, its name in a formula, with the choice's key and the option's index.
fn options(info: &Info) -> impl Iterator<Item = (String, &'static str, usize)> {
    info.params.iter().flat_map(|param| {
        let names = if let Param::Choice { names, .. } = param { *names } else { &[] };
        let option =
            |(index, name)| (as_name(&format!("{}_{name}", param.key())), param.key(), index);
        names.iter().enumerate().map(option)
    })
}

fn layer_name(layer: &str) -> String {
    as_name(&format!("{LAYER_PREFIX}{layer}"))
}

/// Whether a value that is a word has the one in `name`, which is written as `phase_up`.
fn has_word(values: &Values, name: &str) -> Option<bool> {
    let (key, wanted) = name.rsplit_once('_')?;
    let (_, Value::Word(word)) = values.get(key)? else { return None };
    Some(word == wanted)
}

impl Goal {
    pub fn parse(text: &str, lesson: &LessonEntry) -> Result<Self, LineError> {
        let bad = || LineError::BadGoal { typed: quote(text) };
        let is_short = text.chars().nth(MAX_FORMULA_CHARS).is_none();
        let tests = is_short.then(|| expression::parse(text)).flatten().ok_or_else(bad)?;
        let values = lesson.vocabulary();
        let known: Vec<_> =
            (values.keys().into_iter().chain([FRAME, GHOST, PAUSED]).map(str::to_owned))
                .chain(options(lesson.info).map(|(name, ..)| name))
                .chain(lesson.info.layers.iter().map(|layer| layer_name(layer)))
                .collect();
        for part in expression::parts(&tests) {
            match part {
                Expression::Name(name)
                    if !known.contains(name) && has_word(&values, name).is_none() =>
                {
                    return Err(LineError::UnknownName { typed: quote(name), known });
                }
                Expression::Call(name, arguments) if !is_function(name, arguments.len()) => {
                    return Err(bad());
                }
                _ => {}
            }
        }
        Ok(Self(tests))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether each test holds in the frame that `timeline` shows. `values` are that frame's.
    pub fn results(
        &self,
        info: &Info,
        timeline: &Timeline,
        layers: &Layers,
        values: &Values,
    ) -> Vec<bool> {
        let flag = |name: &str| {
            let is_chosen =
                |key, index| timeline.frame().params().current(key).value() as usize == index;
            let option = options(info).find(|(known, ..)| known == name);
            let layer = || info.layers.iter().find(|layer| layer_name(layer) == name);
            (name == GHOST)
                .then(|| timeline.has_ghost())
                .or((name == PAUSED).then(|| !timeline.is_playing()))
                .or(option.map(|(_, key, index)| is_chosen(key, index)))
                .or_else(|| layer().map(|layer| layers.shows(layer)))
                .or_else(|| has_word(values, name))
        };
        let mut locals = vec![(FRAME, f64::from(timeline.cursor()))];
        for part in expression::parts(&self.0) {
            if let Expression::Name(name) = part
                && values.get(name).is_none()
            {
                locals.extend(flag(name).map(|flag| (name.as_str(), f64::from(flag))));
            }
        }
        let scope =
            Scope { locals: &locals, run: std::slice::from_ref(values), ..Scope::default() };
        self.0.iter().map(|test| scope.value(test) == Some(1.0)).collect()
    }
}
