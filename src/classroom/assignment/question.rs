//! Checks a teacher's own question, and works out its answer and what it must hide.

use super::{
    WrittenItem, WrittenQuestion,
    error::ItemError,
    file::{MAX_OPTIONS, MAX_OPTIONS_EVER},
};
use crate::{
    base::{
        math::{Vec2, vec2},
        quantity::{Key, Quantity, Unit, Value, Values},
        text::{Lang, number, quote},
    },
    learn::{
        practice::{Template, read_answer},
        study::{Form, OwnQuestion, OwnWords},
    },
    model::{
        lesson::LessonEntry,
        page::{Control, Scene},
        param::Param,
    },
};
use std::sync::Arc;

type Result<T> = std::result::Result<T, ItemError>;

/// A placed point snaps to tens, so it may be half of that from any answer.
const MIN_POINT_TOLERANCE: f64 = 5.0;
const MAX_MISTAKES: usize = 12;

/// The values that a lesson works out, as against those that its sliders set.
pub fn computed_values(lesson: &LessonEntry, values: &Values) -> Vec<Quantity> {
    let is_given =
        |quantity: &&Quantity| lesson.info.params.iter().any(|param| param.key() == quantity.key);
    values.quantities().filter(|quantity| !is_given(quantity)).copied().collect()
}

/// `count` numbers with commas between them. One number alone may have commas in it.
fn numbers(typed: &str, count: usize, unit: Unit) -> Result<Vec<f64>> {
    let plain = number::to_ascii(typed).replace('、', ",");
    let parts: Vec<_> = if count == 1 {
        vec![typed]
    } else {
        plain.trim_matches(['(', ')', ' ']).split(',').collect()
    };
    if parts.iter().all(|part| part.trim().is_empty()) {
        return Err(ItemError::Unfinished("needs-answer"));
    }
    let read = |part: &&str| read_answer(part, unit).ok().filter(|value| value.abs() <= 1e9);
    let all: Option<Vec<_>> = parts.iter().map(read).collect();
    all.filter(|all| all.len() == count).ok_or_else(|| ItemError::NotANumber(typed.to_owned()))
}

fn need(holds: bool, message: &'static str) -> Result<()> {
    holds.then_some(()).ok_or(ItemError::Unfinished(message))
}

impl WrittenQuestion {
    /// The readout that the question is about, if it is about one.
    fn readout(&self, values: &Values) -> Result<Option<(Quantity, Value)>> {
        let key = match self.ask {
            Form::Value => &self.agrees,
            Form::Goal => &self.measure,
            _ => return Ok(None),
        };
        let found = || values.get(key).ok_or_else(|| ItemError::Unknown(key.clone()));
        (!key.is_empty()).then(|| found().map(|(quantity, value)| (*quantity, value))).transpose()
    }

    /// The answer, if it reads as a point.
    pub fn point(&self) -> Option<Vec2> {
        numbers(&self.answer, 2, Unit::Pixels).ok().map(|at| vec2(at[0], at[1]))
    }

    /// The indexes of the options that a student can choose.
    pub fn offered(&self) -> Vec<usize> {
        (0..self.options.len()).filter(|index| !self.removed.contains(index)).collect()
    }

    pub fn has_room_for_option(&self) -> bool {
        self.offered().len() < MAX_OPTIONS && self.options.len() < MAX_OPTIONS_EVER
    }

    pub fn remove_option(&mut self, index: usize) {
        self.removed.insert(index);
        if self.answer == index.to_string() {
            self.answer.clear();
        }
    }

    /// What would give the answer away: the value that is asked for, and all that is computed but not chosen to show.
    pub fn hidden(&self, lesson: &LessonEntry, values: &Values) -> Vec<Key> {
        let is_shown = |quantity: &Quantity| self.shown.iter().any(|key| key == quantity.link);
        let asked = self.readout(values).ok().flatten().map(|(quantity, _)| quantity.link);
        let computed = computed_values(lesson, values).into_iter().filter(|each| !is_shown(each));
        computed.map(|quantity| quantity.key).chain(asked).collect()
    }
}

impl WrittenItem {
    pub(super) fn template(
        &self,
        lesson: &'static LessonEntry,
        mut scene: Scene,
        title: String,
    ) -> Result<Arc<Template>> {
        let (written, form) = (&self.question, self.question.ask);
        let values =
            scene.timeline(lesson, &scene.setup(lesson, &[], None)).frame().values(Lang::En);
        let readout = written.readout(&values)?;
        scene.controls.retain(|control| {
            form == Form::Goal && matches!(control, Control::Param(Param::Number(_)))
        });
        need(!self.text.trim().is_empty(), "needs-question")?;
        let offered = written.offered();
        let (count, unit) = match form {
            Form::Value => (1, readout.map_or(written.unit.into(), |(quantity, _)| quantity.unit)),
            Form::Choice => {
                let is_whole =
                    offered.iter().all(|index| !written.options[*index].trim().is_empty());
                need(
                    is_whole
                        && (2..=MAX_OPTIONS).contains(&offered.len())
                        && written.options.len() <= MAX_OPTIONS_EVER,
                    "needs-options",
                )?;
                (1, Unit::None)
            }
            Form::Point => (2, Unit::Pixels),
            Form::Goal => {
                need(!scene.controls.is_empty(), "needs-slider")?;
                (
                    scene.controls.len(),
                    readout.ok_or(ItemError::Unfinished("needs-measure"))?.0.unit,
                )
            }
            Form::Code => (0, Unit::None),
            _ => return Err(ItemError::Unknown(format!("{form:?}").to_lowercase())),
        };
        let read =
            |typed: &str| numbers(typed, count, if form == Form::Goal { Unit::None } else { unit });
        let answer = match (form, readout) {
            (Form::Code, _) => {
                need(!scene.code.trim().is_empty(), "needs-code").map(|()| Vec::new())?
            }
            (Form::Value, Some((_, Value::Number(number)))) => vec![number],
            (Form::Value, Some(_)) => return Err(ItemError::Unfinished("needs-answer")),
            _ => read(&written.answer)?,
        };
        let is_option = |value: &f64| offered.iter().any(|index| *index as f64 == *value);
        need(form != Form::Choice || answer.iter().all(is_option), "needs-answer")?;
        let within = match (form, written.within.trim()) {
            (Form::Choice | Form::Code, _) | (_, "") => 0.0,
            (_, typed) => numbers(typed, 1, unit)?[0].abs(),
        };
        let named = written.mistakes.iter().filter(|mistake| !mistake.name.trim().is_empty());
        let mistakes = named.take(MAX_MISTAKES).map(|mistake| {
            need(!mistake.answer.trim().is_empty(), "needs-wrong-answer")?;
            Ok((quote(mistake.name.trim()), read(&mistake.answer)?))
        });
        let (question, hint, solution) =
            (self.text.clone(), written.hint.clone(), written.solution.clone());
        Ok(Arc::new(
            OwnQuestion {
                id: format!("own-{}", self.id),
                words: OwnWords { title, question, hint, solution },
                form,
                hide: written.hidden(lesson, &values),
                options: if form == Form::Choice {
                    written.options.iter().map(|each| quote(each)).collect()
                } else {
                    Vec::new()
                },
                removed_options: written.removed.clone(),
                unit,
                answer,
                within: if form == Form::Point { within.max(MIN_POINT_TOLERANCE) } else { within },
                mistakes: mistakes.collect::<Result<_>>()?,
                start: (form == Form::Point).then(|| read(&written.start).unwrap_or(vec![0.0; 2])),
                measure: readout.map(|(quantity, _)| quantity.key),
                scene,
            }
            .into_template(lesson),
        ))
    }
}
