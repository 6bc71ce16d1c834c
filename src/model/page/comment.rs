//! The comments of a page, which name its format, each step's lesson, and each step's scene.

use super::{Directive, LineError, Page, PageError, Scene};
use crate::model::lesson::LessonEntry;
use std::ops::Range;

pub const FORMAT: &str = "ugoki-page";
pub const VERSION: u64 = 1;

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
            let scene = self.steps.last_mut().map_or(&mut self.cover, |step| &mut step.scene);
            scene.apply_directive(&directive, lesson.info)?;
        }
        Ok(())
    }

    /// Returns `None` if the step has already used another lesson's names.
    fn change_lesson(&mut self, lesson: &'static LessonEntry) -> Option<()> {
        match self.steps.last_mut() {
            Some(step) if step.lesson == lesson => {}
            Some(step) if step.scene == Scene::default() => step.lesson = lesson,
            Some(_) => return None,
            None => self.cover = Scene::default(),
        }
        Some(())
    }
}
