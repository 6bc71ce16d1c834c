//! One question, with its numbers drawn.

use super::Template;
use crate::{
    base::{
        quantity::{Face, Key, Rich, Span, Unit},
        text::{Lang, number},
    },
    learn::{
        lab,
        study::{Form, Formulas, Scope, Variables},
    },
    model::{
        lesson::{Layer, LessonEntry},
        page::{Control, Scene},
        param::{Edit, Number, Param, Params},
        timeline::SavedRun,
    },
};
use std::sync::Arc;

/// A [`Template`] with one seed's numbers in it.
pub struct Question {
    pub template: Arc<Template>,
    pub seed: u32,
    variables: Variables,
    pub scene: Scene,
    /// The frames that are a table's rows.
    pub frames: Vec<u32>,
    pub answer: Vec<f64>,
    /// The mistakes that these numbers can tell apart, each with the answer that it gives.
    pub mistakes: Vec<(String, Vec<f64>)>,
}

impl Question {
    pub fn new(template: Arc<Template>, seed: u32) -> Self {
        let variables = template.draw(seed);
        let scene = template.scene(&variables);
        let scene = match &template.code {
            Some(task) => code_scene(template.lesson, scene, &task.first_text),
            None => scene,
        };
        let frames = template.frames(&scene);
        let answer = template.in_each_row(&template.answer, &variables, &frames);
        let mut question = Self {
            template: Arc::clone(&template),
            seed,
            variables,
            scene,
            frames,
            answer,
            mistakes: Vec::new(),
        };
        for (name, formulas) in &template.mistakes {
            question.add_mistake(name, question.in_each_row(formulas));
        }
        question
    }

    /// The same question with different numbers, if the template has any others.
    pub fn another(&self, seed: u32) -> Self {
        let is_new = |seed: &u32| self.template.draw(*seed) != self.variables;
        let fresh = (0..50).map(|more| seed.wrapping_add(more)).find(is_new);
        Self::new(Arc::clone(&self.template), fresh.unwrap_or(seed))
    }

    /// The values that do not show before the answer is out.
    pub fn hidden(&self) -> Vec<Key> {
        if matches!(self.form(), Form::Goal | Form::Code) {
            Vec::new()
        } else {
            self.template.hide.clone()
        }
    }

    pub fn form(&self) -> Form {
        self.template.form
    }

    pub(super) fn scope(&self) -> Scope<'_> {
        Scope::of(&self.variables)
    }

    fn in_each_row(&self, formulas: &Formulas) -> Vec<f64> {
        self.template.in_each_row(formulas, &self.variables, &self.frames)
    }

    /// The columns of a table that are already filled in.
    pub fn given(&self) -> Vec<(Key, Vec<f64>)> {
        self.template.given.iter().map(|(key, formula)| (*key, self.in_each_row(formula))).collect()
    }

    /// The sliders of a goal.
    pub fn sliders(&self) -> impl Iterator<Item = &'static Number> {
        self.scene.controls.iter().filter_map(|control| match control {
            Control::Param(Param::Number(number)) => Some(number),
            _ => None,
        })
    }

    pub fn slider_edits(&self, values: &[f64]) -> Vec<Edit> {
        let params = Params::defaults(self.template.lesson.info.params);
        self.sliders().zip(values).map(|(number, value)| params.nearest(number, *value)).collect()
    }

    /// The layers that are on once the answer is out.
    pub fn revealed_layers(&self) -> Vec<Layer> {
        self.scene.layers.iter().chain(&self.template.reveal).copied().collect()
    }

    /// The edits of each frame that plays once the answer is out.
    pub fn playing_out(&self) -> Vec<Vec<Edit>> {
        let params = self.template.lesson.setup(&self.scene.edits, &[], None).params;
        let play = self.template.play.as_ref().map(|formula| formula.value(self.scope()) as usize);
        let count = play.unwrap_or(self.frames.len()).min(SavedRun::MAX_FRAMES as usize);
        let columns = self.given();
        let edits = |row: usize| {
            let glide = |(key, formula): &(Key, Formulas)| {
                let (from, to) = (params.current(key).value(), formula.value(self.scope()));
                (*key, from + (to - from) * (row + 1) as f64 / count as f64)
            };
            let given = columns.iter().filter_map(|(key, values)| Some((*key, *values.get(row)?)));
            let all = self.template.glide.iter().map(glide).chain(given);
            all.filter_map(|(key, value)| params.parse(key, &value.to_string()).ok()).collect()
        };
        (0..count).map(edits).collect()
    }

    /// One of the question's own texts, such as `question` or `hint-1`.
    pub fn say(&self, part: &str, lang: Lang) -> Rich {
        let Some(words) = &self.template.own_words else {
            return self.message(&format!("{}.{part}", self.template.id), &[], lang);
        };
        let answer = || lang.format("answer-is", &[("answer", &self.write(&self.answer, lang))]);
        vec![Span::plain(match part {
            "question" => words.question.clone(),
            "solution" if !words.solution.trim().is_empty() => words.solution.clone(),
            "solution" if self.form() == Form::Code => lang.text("answer-is.code").into_owned(),
            "solution" => answer(),
            _ => words.hint.clone(),
        })]
    }

    /// An answer in a line of plain text.
    pub fn write(&self, answer: &[f64], lang: Lang) -> String {
        let (template, mut sliders) = (&self.template, self.sliders());
        let mut part = |value: &f64| match (self.form(), number::show(*value, 2)) {
            _ if !template.options.is_empty() => {
                template.option(*value as usize, lang).into_owned()
            }
            (Form::Goal, shown) => {
                format!("{} = {shown}", sliders.next().map_or("", |each| each.quantity.symbol))
            }
            (_, shown) if template.unit == Unit::Degrees => shown + "°",
            (_, shown) => shown,
        };
        let parts = answer.iter().map(&mut part).collect::<Vec<_>>().join(", ");
        if self.form().is_placed() && answer.len() > 1 { format!("({parts})") } else { parts }
    }

    /// A message from the lesson's `study` catalog. `$dx-b` is `$dx` in brackets if it is negative.
    pub fn message(&self, id: &str, more: &[(&str, f64)], lang: Lang) -> Rich {
        let mut args = Vec::new();
        let variables = self.variables.iter().map(|(name, value)| (name.as_str(), *value));
        for (name, value) in variables.chain(more.iter().copied()) {
            let shown = number::show(value, 2);
            args.push((
                format!("{name}-b"),
                if value < 0.0 { format!("({shown})") } else { shown.clone() },
            ));
            args.push((name.to_owned(), shown));
        }
        let args: Vec<_> =
            args.iter().map(|(name, shown)| (name.as_str(), shown.as_str())).collect();
        let lesson = self.template.lesson;
        let (text, names) =
            (lesson.info.content.study_words.format(lang, id, &args), lesson.vocabulary());
        let piece = |(index, piece): (usize, &str)| match index % 2 {
            0 => names.fill(piece),
            _ => vec![Span { face: Face::Code, ..Span::plain(piece) }],
        };
        text.split('`').enumerate().flat_map(piece).collect()
    }
}

/// The scene of a task whose answer is code. Its switches are locked, as they would change what is right.
fn code_scene(lesson: &'static LessonEntry, own: Scene, code: &str) -> Scene {
    let (locked, mut scene) = (lesson.info.rule.switches.to_vec(), lab::base_scene(lesson));
    scene.controls.retain(|control| !locked.contains(&control.name()));
    Scene { edits: own.edits, code: code.to_owned(), locked, ..scene }
}
