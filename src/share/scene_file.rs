//! Reads and writes the text of a scene file.

use super::SharedError;
use crate::{
    base::text::{Lang, quote},
    lessons::{self, address::AddressError},
    model::{
        lesson::LessonEntry,
        page::{Directive, Page, Scene},
    },
};

const FORMAT: &str = "ugoki-scene";
const VERSION: u64 = 1;

/// A scene, with the lesson and the step that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneFile {
    pub lesson: &'static LessonEntry,
    /// The step's index; the file counts from 1.
    pub step: usize,
    pub scene: Scene,
}

impl SceneFile {
    /// Whether `text` begins as a scene file does.
    pub(super) fn starts(text: &str) -> bool {
        Directive::all(text, 1).next().is_some_and(|first| first.name == FORMAT)
    }

    pub fn write(&self) -> String {
        let (info, step) = (self.lesson.info, self.step + 1);
        let directives = self.scene.directives(info);
        format!("{FORMAT}: {VERSION}\nlesson: {}\nstep: {step}\n{directives}end\n", info.id)
    }

    pub(super) fn read(text: &str) -> Result<Self, SharedError> {
        let named = |name: &str| Directive::all(text, 1).find(|directive| directive.name == name);
        named(FORMAT).map_or(Ok(()), |format| format.check_version(VERSION))?;
        // A file without its last line was cut short, so a number in it may have lost digits.
        if Directive::all(text, 1).last().is_none_or(|last| last.name != "end") {
            return Err(SharedError::SceneCutShort);
        }
        let lesson = named("lesson").ok_or(SharedError::SceneHasNoLesson)?;
        let mut file =
            Self { lesson: lesson.lesson(lessons::ALL)?, step: 0, scene: Scene::default() };
        let count = Page::built_in(file.lesson, Lang::En).steps.len();
        for directive in Directive::all(text, 1) {
            match (directive.name.as_str(), directive.words.parse::<usize>()) {
                (FORMAT | "lesson" | "end", _) => {}
                ("step", Ok(number)) if (1..=count).contains(&number) => file.step = number - 1,
                ("step", _) => {
                    let (lesson, typed) = (lessons::index_of(file.lesson), quote(directive.words));
                    let error = AddressError::NoStep { lesson, typed, count };
                    return Err(SharedError::SceneHasBadStep { line: directive.line, error });
                }
                _ => file.scene.apply_directive(&directive, file.lesson.info)?,
            }
        }
        Ok(file)
    }
}
