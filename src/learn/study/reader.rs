//! Checks what serde has read against the lesson: the parts that questions, terms and code share.

use super::{
    Formulas, Term,
    error::{Problem, Result, StudyError},
    format::{self, Name, Table, Value, in_order},
    numbers::{Draw, Numbers},
    scene_template::{DirectiveTemplate, Piece, SceneTemplate},
};
use crate::{
    base::{quantity::Key, text::quote},
    model::{
        lesson::LessonEntry,
        page::{LineError, Scene},
    },
};
use std::{collections::BTreeSet, ops::Range};
use toml::Spanned;

/// Bytes of the file.
pub type Span = Range<usize>;

pub struct Reader {
    pub lesson: &'static LessonEntry,
    /// The keys of all the lesson's values, its parameters included.
    pub quantities: Vec<Key>,
    /// Where each line but the last ends.
    line_ends: Vec<usize>,
}

impl Reader {
    pub fn new(source: &str, lesson: &'static LessonEntry) -> Self {
        let line_ends = source.match_indices('\n').map(|(at, _)| at).collect();
        Self { lesson, quantities: lesson.vocabulary().keys(), line_ends }
    }

    fn line(&self, span: Span) -> usize {
        self.line_ends.partition_point(|end| *end < span.start) + 1
    }

    pub fn error(&self, span: Span, problem: Problem) -> StudyError {
        StudyError { line: self.line(span), problem }
    }

    pub fn check_ids<'a>(&self, mut ids: impl Iterator<Item = &'a Name>) -> Result<()> {
        let mut seen = BTreeSet::new();
        match ids.find(|id| !seen.insert(id.get_ref())) {
            Some(id) => Err(self.error(id.span(), Problem::RepeatedId { id: quote(id.get_ref()) })),
            None => Ok(()),
        }
    }

    pub fn unknown(&self, typed: &str, span: Span, known: &[&str]) -> StudyError {
        self.error(span, Problem::Line(LineError::unknown_name(typed, known)))
    }

    /// The one of `known` that `typed` is.
    fn one_of(&self, typed: &str, span: Span, known: &[Key]) -> Result<Key> {
        let found = known.iter().find(|name| **name == typed).copied();
        found.ok_or_else(|| self.unknown(typed, span, known))
    }

    pub fn name(&self, name: &Name, known: &[Key]) -> Result<Key> {
        self.one_of(name.get_ref(), name.span(), known)
    }

    /// The text of one of the lesson's Python files.
    pub fn file(&self, path: &str, span: Span) -> Result<String> {
        let rule = self.lesson.info.rule;
        let paths: Vec<_> = rule.files.iter().map(|(path, _)| *path).collect();
        Ok(rule.file(self.one_of(path, span, &paths)?).to_owned())
    }

    /// A whole number from 1 to `high`.
    pub fn up_to(&self, number: &Spanned<usize>, high: usize) -> Result<usize> {
        let found = Some(*number.get_ref()).filter(|number| (1..=high).contains(number));
        found.ok_or_else(|| self.error(number.span(), Problem::OutOfRange { low: 1, high }))
    }

    /// The index of the step with this name.
    pub fn step(&self, name: &Spanned<String>) -> Result<usize> {
        let names: Vec<_> = self.lesson.info.content.step_names().collect();
        let index = names.iter().position(|known| known == name.get_ref());
        index.ok_or_else(|| self.unknown(name.get_ref(), name.span(), &names))
    }

    /// Reads formulas of the `known` names. With a `count`, there must be that many.
    pub fn parse(
        &self,
        text: &str,
        span: Span,
        known: &[&str],
        count: Option<usize>,
    ) -> Result<Formulas> {
        let formulas =
            Formulas::parse(text, known).map_err(|problem| self.error(span.clone(), problem))?;
        match count {
            Some(expected) if expected != formulas.count() => {
                Err(self.error(span, Problem::WrongCount { expected }))
            }
            _ => Ok(formulas),
        }
    }

    pub fn formulas(
        &self,
        value: &Value,
        known: &[&str],
        count: Option<usize>,
    ) -> Result<Formulas> {
        self.parse(&value.get_ref().to_string(), value.span(), known, count)
    }

    /// Each line may use the names of the lines above it.
    pub fn numbers(&self, lines: &[format::Number]) -> Result<Numbers> {
        let mut numbers = Numbers(Vec::new());
        for line in lines {
            let draw = self.draw(line, &numbers.names())?;
            numbers.0.push(draw);
        }
        Ok(numbers)
    }

    fn draw(&self, line: &format::Number, known: &[&str]) -> Result<Draw> {
        let written = match line {
            format::Number::Need(tests) => {
                return self.formulas(tests, known, None).map(Draw::Need);
            }
            format::Number::Pick(written) | format::Number::Let(written) => written,
        };
        let bad =
            || self.error(written.span(), Problem::BadFormula { typed: quote(written.get_ref()) });
        let (names, right) = written.get_ref().split_once('=').ok_or_else(bad)?;
        let names: Vec<_> = names.split(',').map(|name| name.trim().to_owned()).collect();
        let parse = |text: &str, count| self.parse(text, written.span(), known, Some(count));
        Ok(match (line, &names[..]) {
            (format::Number::Let(_), _) => Draw::Let(names.clone(), parse(right, names.len())?),
            (_, [name]) if right.contains(" by ") => Draw::Range(
                name.clone(),
                parse(&right.replace(" to ", ",").replace(" by ", ","), 3)?,
            ),
            _ => {
                let rows = right.split('|').map(|row| parse(row, names.len()));
                Draw::Rows(names.clone(), rows.collect::<Result<_>>()?)
            }
        })
    }

    /// `owner` is the question, term or mistake that the scene belongs to.
    pub fn scene(
        &self,
        table: &Table<Value>,
        owner: Span,
        known: &[&str],
    ) -> Result<SceneTemplate> {
        let directive = |(name, value): (&Name, &Value)| {
            let mut pieces = Vec::new();
            for (index, text) in value.get_ref().to_string().split(['{', '}']).enumerate() {
                pieces.push(match index % 2 {
                    0 => Piece::Text(text.to_owned()),
                    _ => Piece::Formula(self.parse(text, value.span(), known, Some(1))?),
                });
            }
            Ok(DirectiveTemplate {
                line: self.line(name.span()),
                name: name.get_ref().clone(),
                pieces,
            })
        };
        let directives = in_order(table).into_iter().map(directive).collect::<Result<_>>()?;
        Ok(SceneTemplate { line: self.line(owner), directives })
    }

    pub fn term(&self, term: &format::Term) -> Result<Term> {
        let (span, numbers) = (term.id.span(), self.numbers(&term.numbers)?);
        let scene = self.scene(&term.scene, span.clone(), &numbers.names())?;
        let variables =
            numbers.draws(0).next().ok_or_else(|| self.error(span, Problem::NoNumbers))?;
        scene.try_on(Scene::default(), self.lesson.info, &variables)?;
        let (id, step) = (term.id.get_ref().clone(), self.step(&term.step)?);
        Ok(Term { lesson: self.lesson, id, step, is_general: term.is_general, variables, scene })
    }
}
