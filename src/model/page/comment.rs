//! The comments of a page, which name its format, each step's lesson, and each step's scene.

use super::{Directive, LineError, Page, PageError, Scene};
use crate::model::lesson::LessonEntry;

pub const FORMAT: &str = "ugoki-page";
pub const VERSION: u64 = 1;

/// Inside a comment, this stands for the `-->` that would end it.
const ARROW: &str = "--&gt;";

pub fn write(directives: &str) -> String {
    format!("<!--\n{}-->\n", directives.replace("-->", ARROW))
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
        // A comment with no colon holds no directive: it is the author's own remark.
        if !inside.contains([':', '：']) {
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
