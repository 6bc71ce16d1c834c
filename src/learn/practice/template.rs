//! The sections of `study.txt`, and the numbers that a seed draws for one.

use super::evaluate::Scope;
use crate::{
    base::{math::Rng, text::Lang},
    model::{
        lesson::LessonEntry,
        page::{Directive, Scene},
    },
};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Prediction,
    Task,
    Term,
}

pub type Variables = Vec<(&'static str, f64)>;

#[derive(Clone, Copy)]
pub struct Template {
    pub lesson: &'static LessonEntry,
    pub kind: Kind,
    pub id: &'static str,
    body: &'static str,
}

impl Template {
    pub fn all(lesson: &'static LessonEntry, kind: Kind) -> impl Iterator<Item = Self> {
        let heading = match kind {
            Kind::Prediction => "predict ",
            Kind::Task => "task ",
            Kind::Term => "term ",
        };
        lesson.info.content.study.split("## ").filter_map(move |section| {
            let (id, body) = section.strip_prefix(heading)?.split_once('\n')?;
            Some(Self { lesson, kind, id: id.trim(), body })
        })
    }

    fn directives(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = self.body.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(':')).map(|(name, rest)| (name, rest.trim()))
    }

    pub fn lines(self, name: &str) -> impl Iterator<Item = &'static str> {
        self.directives().filter(move |(known, _)| *known == name).map(|(_, rest)| rest)
    }

    pub(super) fn line(self, name: &str) -> Option<&'static str> {
        self.lines(name).next()
    }

    pub(super) fn words(self, name: &str) -> impl Iterator<Item = &'static str> {
        self.lines(name).flat_map(str::split_whitespace)
    }

    /// The step that a prediction comes before, or that a task or term is taught in. From 0.
    pub fn step(self) -> usize {
        self.line("step")
            .and_then(|number| number.parse::<usize>().ok())
            .map_or(0, |number| number - 1)
    }

    /// The id of its message, whose value is its title.
    pub fn message(self) -> String {
        match self.kind {
            Kind::Term => format!("term-{}", self.id),
            _ => self.id.to_owned(),
        }
    }

    pub fn title(self, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &self.message())
    }

    /// The same numbers for the same seed, for as long as the section is unchanged.
    pub(super) fn draw(self, seed: u32) -> Variables {
        let mut rng = Rng(seed.into());
        let mut tries = (0..10_000).map(|_| self.try_drawing(&mut rng));
        tries.find_map(|drawn| drawn).expect("a built-in question's needs can be met")
    }

    fn try_drawing(self, rng: &mut Rng) -> Option<Variables> {
        let mut variables = Variables::new();
        for (directive, rest) in self.directives() {
            let scope = Scope { variables: &variables, ..Scope::default() };
            let (names, formulas) = rest.split_once(" = ").unwrap_or_default();
            let values = match directive {
                "let" => scope.all(formulas),
                "pick" => pick(rng, formulas, scope),
                "need" if scope.all(rest).contains(&0.0) => return None,
                _ => continue,
            };
            variables.extend(names.split(',').map(str::trim).zip(values));
        }
        Some(variables)
    }

    /// A variable with a parameter's name sets it, and `{formula}` gives its value.
    pub(super) fn scene_with(self, variables: &[(&str, f64)]) -> Scene {
        let (info, scope) = (self.lesson.info, Scope { variables, ..Scope::default() });
        let is_param = |name: &str| info.params.iter().any(|param| param.key() == name);
        let set = variables.iter().filter(|(name, _)| is_param(name));
        let set = set.map(|(name, value)| format!("set: {name}={value}"));
        let own = self.directives().filter(|(name, _)| Scene::DIRECTIVES.contains(name));
        let mut scene = Scene::default();
        for line in set.chain(own.map(|(name, rest)| format!("{name}: {}", filled(rest, scope)))) {
            for directive in Directive::all(&line, 1) {
                scene.apply_directive(&directive, info).expect("built-in scenes are valid");
            }
        }
        scene
    }

    /// For a section that draws no numbers.
    pub fn scene(self) -> Scene {
        self.scene_with(&self.draw(0))
    }
}

fn filled(text: &str, scope: Scope) -> String {
    let piece = |piece: &str| match piece.split_once('}') {
        Some((formula, after)) => format!("{}{after}", scope.one(formula)),
        None => piece.to_owned(),
    };
    text.split('{').map(piece).collect()
}

/// From `100 to 200 by 20`, or from rows such as `3, 4 | 4, 3`.
fn pick(rng: &mut Rng, choices: &str, scope: Scope) -> Vec<f64> {
    if choices.contains(" by ") {
        let range = scope.all(&choices.replace(" to ", ",").replace(" by ", ","));
        return vec![rng.between(range[0], range[1], range[2])];
    }
    let rows: Vec<_> = choices.split('|').collect();
    scope.all(rows[rng.below(rows.len())])
}
