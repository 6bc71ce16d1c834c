//! The comments of a page, which name its format, each step's lesson, and each step's scene.

use super::{Directive, LineError, Page, PageError, Scene, StepSettings};
use crate::{base::text::quote, model::lesson::LessonEntry};
use std::ops::Range;

pub const FORMAT: &str = "ugoki-page";
/// Version 2 adds a step's settings, folded answers and buttons.
pub const VERSION: u64 = 2;

/// Inside a comment, this stands for the `-->` that would end it.
const ARROW: &str = "--&gt;";

pub fn write(directives: &str) -> String {
    format!("<!--\n{}-->\n", directives.replace("-->", ARROW))
}

/// The place of each comment in `html` that holds directives, and its text.
pub fn with_directives(html: &str) -> Vec<(Range<usize>, String)> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = html[from..].find("<!--").map(|at| from + at)
        && let Some((inside, _)) = html[start + 4..].split_once("-->")
    {
        from = start + inside.len() + 7;
        found.extend(has_directives(inside).then(|| (start..from, inside.replace(ARROW, "-->"))));
    }
    found
}

/// A comment with no colon holds no directive: it is the author's own remark.
fn has_directives(inside: &str) -> bool {
    inside.contains([':', '：'])
}

impl Page {
    /// Takes the text between `<!--` and `-->`, which starts on line `first`.
    pub(super) fn read_comment(
        &mut self,
        inside: &str,
        first: usize,
        lesson: &mut Option<&'static LessonEntry>,
        lessons: &'static [LessonEntry],
    ) -> Result<(), PageError> {
        let inside = inside.replace(ARROW, "-->");
        let all = || Directive::all(&inside, first);
        if !has_directives(&inside) {
            return Ok(());
        }
        for directive in all() {
            match directive.name.as_str() {
                FORMAT => directive.check_version(VERSION)?,
                "lesson" => {
                    let named = directive.lesson(lessons)?;
                    self.change_lesson(named).ok_or(LineError::LessonTooLate.at(directive.line))?;
                    *lesson = Some(named);
                }
                _ => {}
            }
        }
        for directive in
            all().filter(|directive| ![FORMAT, "lesson"].contains(&directive.name.as_str()))
        {
            let lesson = lesson.ok_or(LineError::NoLesson.at(directive.line))?;
            match self.steps.last_mut() {
                Some(step) if StepSettings::OF_A_LESSON.contains(&directive.name.as_str()) => {
                    step.settings
                        .apply(&directive, lesson)
                        .map_err(|error| error.at(directive.line))?;
                    self.check_last_name(directive.line)?;
                }
                Some(step) => step.scene.apply_directive(&directive, lesson.info)?,
                None => self.cover.apply_directive(&directive, lesson.info)?,
            }
        }
        Ok(())
    }

    /// The same for a lesson in the studio, whose program has these `sources`.
    pub(super) fn read_program_comment(
        &mut self,
        inside: &str,
        first: usize,
        sources: &[&str],
    ) -> Result<(), PageError> {
        let inside = inside.replace(ARROW, "-->");
        for directive in Directive::all(&inside, first).filter(|_| has_directives(&inside)) {
            match (directive.name.as_str(), self.steps.last_mut()) {
                (FORMAT, _) => directive.check_version(VERSION)?,
                ("note", None) => self.cover.note = directive.text(),
                (name, None) => {
                    return Err(LineError::unknown_name(name, &[FORMAT, "note"]).at(directive.line));
                }
                (_, Some(step)) => {
                    step.settings
                        .apply_for_program(&directive, sources)
                        .map_err(|error| error.at(directive.line))?;
                    self.check_last_name(directive.line)?;
                }
            }
        }
        Ok(())
    }

    fn check_last_name(&self, line: usize) -> Result<(), PageError> {
        let mut names = self.steps.iter().rev().map(|step| &step.settings.name);
        match names.next() {
            Some(last) if !last.is_empty() && names.any(|name| name == last) => {
                Err(LineError::RepeatedStepName { typed: quote(last) }.at(line))
            }
            _ => Ok(()),
        }
    }

    /// Returns `None` if the step has already used another lesson's names.
    fn change_lesson(&mut self, lesson: &'static LessonEntry) -> Option<()> {
        match self.steps.last_mut() {
            Some(step) if step.lesson == lesson => {}
            Some(step) if step.scene == Scene::default() && step.settings.goal.is_empty() => {
                step.lesson = lesson;
            }
            Some(_) => return None,
            None => self.cover = Scene::default(),
        }
        Some(())
    }
}
