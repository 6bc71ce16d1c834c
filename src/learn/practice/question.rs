//! One question, with its numbers drawn.

use super::{
    evaluate::Scope,
    template::{Template, Variables},
};
use crate::{
    base::{
        quantity::{Face, Rich, Span, Unit},
        text::{Lang, number},
    },
    model::{
        lesson::Layer,
        page::{Control, Scene},
        param::{Edit, Number, Param, Params},
    },
};

/// How the answer is given. Code aside, it is a list of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Value,
    /// The place of one of the options.
    Choice,
    /// A value, or an option, for each of a few frames.
    Table,
    /// x and y.
    Point,
    /// An angle.
    Arrow,
    /// A height.
    Level,
    /// The corner of a box of a given size.
    Box,
    /// Two opposite corners.
    Rect,
    /// The values of the scene's sliders.
    Goal,
    Code,
}

impl Form {
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Point | Self::Arrow | Self::Level | Self::Box | Self::Rect)
    }
}

pub struct Question {
    pub template: Template,
    pub seed: u32,
    pub(super) variables: Variables,
    pub scene: Scene,
    pub form: Form,
    pub unit: Unit,
    /// Each names a message, `option-<name>`.
    pub options: Vec<&'static str>,
    /// The rows of a table.
    pub frames: Vec<u32>,
    pub within: f64,
    pub answer: Vec<f64>,
    /// The mistakes that these numbers can tell apart, each with the answer that it gives.
    pub mistakes: Vec<(&'static str, Vec<f64>)>,
}

impl Question {
    pub fn new(template: Template, seed: u32) -> Self {
        let variables = template.draw(seed);
        let scope = Scope { variables: &variables, ..Scope::default() };
        let form = match template.line("ask") {
            Some("choice") => Form::Choice,
            Some("table") => Form::Table,
            Some("point") => Form::Point,
            Some("arrow") => Form::Arrow,
            Some("level") => Form::Level,
            Some("box") => Form::Box,
            Some("rect") => Form::Rect,
            Some("goal") => Form::Goal,
            Some("code") => Form::Code,
            _ => Form::Value,
        };
        let unit = match template.line("unit") {
            Some("degrees") => Unit::Degrees,
            Some("radians") => Unit::Radians,
            Some("frames") => Unit::Frames,
            Some("none") => Unit::None,
            _ => Unit::Pixels,
        };
        let scene = if form == Form::Code {
            template.code_scene()
        } else {
            template.scene_with(&variables)
        };
        let rows = template.line("rows").map_or(0, |count| scope.one(count) as u32);
        let mut question = Self {
            frames: (scene.frame + 1..=scene.frame + rows).collect(),
            within: template.line("within").map_or(0.0, |formula| scope.one(formula)),
            options: template.words("options").collect(),
            answer: Vec::new(),
            mistakes: Vec::new(),
            template,
            seed,
            variables,
            scene,
            form,
            unit,
        };
        if form == Form::Code {
            return question;
        }
        question.answer = question.each_row(template.line("answer").unwrap_or_default());
        for (name, formulas) in template.lines("mistake").filter_map(|line| line.split_once(" = "))
        {
            question.add_mistake(name, question.each_row(formulas));
        }
        question
    }

    /// Has different numbers, if the template has any others.
    pub fn another(&self, seed: u32) -> Self {
        let is_new = |seed: &u32| self.template.draw(*seed) != self.variables;
        let fresh = (0..50).map(|more| seed.wrapping_add(more)).find(is_new);
        Self::new(self.template, fresh.unwrap_or(seed))
    }

    pub(super) fn scope(&self) -> Scope<'_> {
        Scope { variables: &self.variables, ..Scope::default() }
    }

    /// Works formulas out with more variables.
    pub(super) fn with(&self, more: &[(&'static str, f64)], formulas: &str) -> Vec<f64> {
        Scope { variables: &[&self.variables, more].concat(), ..Scope::default() }.all(formulas)
    }

    /// In a table, once for each frame `n`.
    fn each_row(&self, formulas: &str) -> Vec<f64> {
        match self.form {
            Form::Table => self
                .frames
                .iter()
                .flat_map(|n| self.with(&[("n", (*n).into())], formulas))
                .collect(),
            _ => self.scope().all(formulas),
        }
    }

    /// The columns of a table that are already filled in.
    pub fn given(&self) -> Vec<(&'static str, Vec<f64>)> {
        let columns = self.template.lines("given").filter_map(|line| line.split_once(" = "));
        columns.map(|(key, formula)| (key, self.each_row(formula))).collect()
    }

    /// The quantity that a table asks for.
    pub fn column(&self) -> &'static str {
        self.template.line("column").unwrap_or_default()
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

    /// The quantities that must not be seen before the answer is in.
    pub fn hidden(&self) -> Vec<&'static str> {
        self.template.words("hide").collect()
    }

    /// The layers that are on once the answer is out.
    pub fn revealed_layers(&self) -> Vec<Layer> {
        self.scene.layers.iter().copied().chain(self.template.words("reveal")).collect()
    }

    /// The edits of each frame that then plays.
    pub fn playing_out(&self) -> Vec<Vec<Edit>> {
        let params = self.template.lesson.setup(&self.scene.edits, &[], None).params;
        let count = self
            .template
            .line("play")
            .map_or(self.frames.len(), |formula| self.scope().one(formula) as usize);
        let columns = self.given();
        let edits = |row: usize| {
            let glide = |line: &'static str| {
                let (key, formula) = line.split_once(" = ")?;
                let (from, to) = (params.current(key).value(), self.scope().one(formula));
                Some((key, from + (to - from) * (row + 1) as f64 / count as f64))
            };
            let given = columns.iter().filter_map(|(key, values)| Some((*key, *values.get(row)?)));
            let all = self.template.lines("glide").filter_map(glide).chain(given);
            all.filter_map(|(key, value)| params.parse(key, &value.to_string()).ok()).collect()
        };
        (0..count).map(edits).collect()
    }

    /// One of the question's own texts, such as `question` or `hint-1`.
    pub fn say(&self, part: &str, lang: Lang) -> Rich {
        self.message(&format!("{}.{part}", self.template.id), &[], lang)
    }

    /// A message from the lesson's `study` catalog. `$dx-b` is `$dx` in brackets if it is negative.
    pub fn message(&self, id: &str, more: &[(&str, f64)], lang: Lang) -> Rich {
        let mut blanks = Vec::new();
        for (name, value) in self.variables.iter().chain(more) {
            let shown = number::show(*value, 2);
            blanks.push((
                format!("{name}-b"),
                if *value < 0.0 { format!("({shown})") } else { shown.clone() },
            ));
            blanks.push(((*name).to_owned(), shown));
        }
        let blanks: Vec<_> =
            blanks.iter().map(|(name, shown)| (name.as_str(), shown.as_str())).collect();
        let lesson = self.template.lesson;
        let (text, names) =
            (lesson.info.content.study_words.format(lang, id, &blanks), lesson.vocabulary());
        let piece = |(place, piece): (usize, &str)| match place % 2 {
            0 => names.fill(piece),
            _ => vec![Span { face: Face::Code, ..Span::plain(piece) }],
        };
        text.split('`').enumerate().flat_map(piece).collect()
    }
}
