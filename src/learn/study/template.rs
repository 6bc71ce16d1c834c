//! A question before its numbers are drawn.

use super::{Formulas, Scope, Variables, numbers::Numbers, scene_template::SceneTemplate};
use crate::{
    base::{
        quantity::{Key, Unit},
        text::{Lang, quote},
    },
    model::{
        lesson::{Layer, LessonEntry},
        page::Scene,
    },
};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// This is asked before its step, and has one go.
    Prediction,
    /// This is asked in Practice, with hints, until it is solved.
    Task,
}

/// How the answer is given. Every form but code is a list of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[default]
    Value,
    /// The index of one of the options.
    Choice,
    /// A value, or an option's index, for each of a few frames.
    Table,
    /// An x and a y.
    Point,
    /// An angle.
    Arrow,
    /// A height.
    Level,
    /// The corner of a box whose size is given.
    Box,
    /// Two opposite corners.
    Rect,
    /// The values of the scene's sliders.
    Goal,
    Code,
}

impl Form {
    /// Whether the answer is dragged into place on the canvas.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Point | Self::Arrow | Self::Level | Self::Box | Self::Rect)
    }
}

/// What an answer is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Point,
    Line,
    Arrow,
    Circle,
    Rect,
    Level,
}

impl Shape {
    /// Each shape's name in the file, and how many numbers it takes.
    pub(super) const ALL: [(Self, &str, usize); 6] = [
        (Self::Point, "point", 2),
        (Self::Line, "line", 4),
        (Self::Arrow, "arrow", 3),
        (Self::Circle, "circle", 3),
        (Self::Rect, "rect", 4),
        (Self::Level, "level", 1),
    ];
}

/// How to draw an answer, whose numbers the formulas know as `a`, `b`, `c` and `d`.
pub struct MarkTemplate {
    pub shape: Shape,
    pub numbers: Formulas,
    /// The mark is drawn only if this holds.
    pub when: Formulas,
}

/// The Python of a task whose answer is code.
pub struct CodeTask {
    pub solution: String,
    /// The text that the student starts from.
    pub first_text: String,
    /// The words that the answer must have in it.
    pub uses: Vec<String>,
    /// The ids of the situations in which only the lesson's own choice will do.
    pub insists: Vec<String>,
}

/// The words of a teacher's own question, as plain text. All but the question may be empty.
pub struct OwnWords {
    pub title: String,
    pub question: String,
    pub hint: String,
    pub solution: String,
}

/// A prediction or a task. `docs/writing-questions.md` explains each field under its key.
pub struct Template {
    pub lesson: &'static LessonEntry,
    pub kind: Kind,
    /// Progress is saved under this, and it is the id of the question's message.
    pub id: String,
    /// The index of the step that a prediction comes before, or that teaches a task.
    pub step: usize,
    pub form: Form,
    pub(super) numbers: Numbers,
    /// The numbers of seed 0, for a seed that finds none of its own.
    pub(super) spare_numbers: Variables,
    pub(super) scene: SceneTemplate,
    pub hide: Vec<Key>,
    pub reveal: Vec<Layer>,
    pub play: Option<Formulas>,
    pub glide: Vec<(Key, Formulas)>,
    pub props: Vec<Formulas>,
    /// Each names a message, `option-<name>`.
    pub options: Vec<String>,
    /// The indexes of the options that a teacher has removed. Earlier answers may still name them.
    pub removed_options: BTreeSet<usize>,
    pub rows: u32,
    pub column: Key,
    pub given: Vec<(Key, Formulas)>,
    pub start: Option<Formulas>,
    pub measure: Formulas,
    pub unit: Unit,
    pub answer: Formulas,
    pub within: f64,
    /// How many of the answer's numbers are asked for on paper, if not all.
    pub written: Option<usize>,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests compare it with the answer"))]
    pub agrees: Option<Formulas>,
    /// Each name has a message, `mistake-<name>`.
    pub mistakes: Vec<(String, Formulas)>,
    pub marks: Vec<MarkTemplate>,
    pub code: Option<CodeTask>,
    /// A teacher's question has no messages. Its options and its mistakes' names are their own words too.
    pub own_words: Option<OwnWords>,
}

/// A question whose scene or answer fails this often for one seed is given its spare numbers.
const MAX_UNUSABLE_DRAWS: usize = 100;

impl Template {
    pub fn title(&self, lang: Lang) -> Cow<'static, str> {
        match &self.own_words {
            Some(words) if words.title.is_empty() => self.lesson.text(lang, "topic"),
            Some(words) => words.title.clone().into(),
            None => self.lesson.info.content.study_words.text(lang, &self.id),
        }
    }

    pub fn option(&self, index: usize, lang: Lang) -> Cow<'static, str> {
        match self.options.get(index) {
            Some(words) if self.own_words.is_some() => words.clone().into(),
            Some(name) => {
                self.lesson.info.content.study_words.text(lang, &format!("option-{name}"))
            }
            None => "?".into(),
        }
    }

    /// The id of the message about a mistake, unless a teacher has named it.
    pub fn mistake_message(&self, name: &str) -> Option<String> {
        let is_teachers = self.own_words.is_some() && self.form != Form::Code;
        let id = format!("mistake-{name}");
        (!is_teachers && self.lesson.info.content.study_words.has(&id)).then_some(id)
    }

    pub fn mistake_title(&self, name: &str, lang: Lang) -> String {
        let words = &self.lesson.info.content.study_words;
        self.mistake_message(name)
            .map_or_else(|| quote(name), |id| words.text(lang, &id).into_owned())
    }

    pub fn hint_count(&self) -> u8 {
        self.own_words.as_ref().map_or(2, |words| (!words.hint.trim().is_empty()).into())
    }

    /// The same seed gives the same numbers, for as long as the question is unchanged.
    pub fn draw(&self, seed: u32) -> Variables {
        self.try_drawing(seed).unwrap_or_else(|| self.spare_numbers.clone())
    }

    /// Passes over numbers that the scene refuses, or that have no answer.
    pub(super) fn try_drawing(&self, seed: u32) -> Option<Variables> {
        self.numbers.draws(seed).take(MAX_UNUSABLE_DRAWS).find(|variables| {
            let Ok(scene) = self.scene.try_on(Scene::default(), self.lesson.info, variables) else {
                return false;
            };
            let is_option = |value: &f64| {
                value.fract() == 0.0 && (0.0..self.options.len() as f64).contains(value)
            };
            let answer = self.in_each_row(&self.answer, variables, &self.frames(&scene));
            answer
                .iter()
                .all(|value| value.is_finite() && (self.options.is_empty() || is_option(value)))
        })
    }

    pub fn scene(&self, variables: &Variables) -> Scene {
        self.scene.on(Scene::default(), self.lesson.info, variables)
    }

    /// The frames that are a table's rows: those that follow the one that `scene` opens on.
    pub fn frames(&self, scene: &Scene) -> Vec<u32> {
        (scene.frame + 1..=scene.frame + self.rows).collect()
    }

    /// Works formulas out once or, for a table, once for each of its `frames` as `n`.
    pub fn in_each_row(
        &self,
        formulas: &Formulas,
        variables: &Variables,
        frames: &[u32],
    ) -> Vec<f64> {
        let scope = Scope::of(variables);
        if self.form != Form::Table {
            return formulas.values(scope);
        }
        frames
            .iter()
            .flat_map(|n| formulas.values(Scope { locals: &[("n", (*n).into())], ..scope }))
            .collect()
    }
}
