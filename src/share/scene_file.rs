//! Reads and writes the text of a scene file.

use super::SharedError;
use crate::{
    base::text::quote,
    learn::study::Study,
    lessons::{self, address::Address},
    model::{
        lesson::{LessonEntry, StepId},
        page::{Directive, Scene},
    },
};

const FORMAT: &str = "ugoki-scene";
/// Version 2 adds `question`, and version 3 a step's name. A scene is written in the lowest that can hold it.
const VERSION: u64 = 3;

/// A scene, with the lesson and the step that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneFile {
    pub lesson: &'static LessonEntry,
    /// The step's index.
    pub step: usize,
    pub scene: Scene,
    /// The prediction or task that opens in front of the step.
    pub question: Option<SharedQuestion>,
}

/// A question with one set of numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedQuestion {
    pub id: String,
    pub seed: u32,
}

impl SceneFile {
    /// Whether `text` begins as a scene file does.
    pub(super) fn starts(text: &str) -> bool {
        Directive::all(text, 1).next().is_some_and(|first| first.name == FORMAT)
    }

    pub fn write(&self) -> String {
        let (info, step) = (self.lesson.info, self.lesson.info.oldest_step_id(self.step));
        let directives = self.scene.directives(info);
        let (version, question) = match &self.question {
            Some(SharedQuestion { id, seed }) => (2, format!("question: {id} {seed}\n")),
            None => (1, String::new()),
        };
        let version = if matches!(step, StepId::Name(_)) { VERSION } else { version };
        format!(
            "{FORMAT}: {version}\nlesson: {}\nstep: {step}\n{question}{directives}end\n",
            info.id
        )
    }

    /// Reads `ID SEED`, where the id is a task's, or that of the prediction before this step.
    fn read_question(&self, words: &str) -> Option<SharedQuestion> {
        let (id, seed) = words.split_once(char::is_whitespace)?;
        let study = Study::of(self.lesson);
        let predictions = study.predictions.iter().filter(|template| template.step == self.step);
        let template =
            predictions.chain(&study.tasks).find(|known| known.id.eq_ignore_ascii_case(id))?;
        Some(SharedQuestion { id: template.id.clone(), seed: seed.trim().parse().ok()? })
    }

    pub(super) fn read(text: &str) -> Result<Self, SharedError> {
        let named = |name: &str| Directive::all(text, 1).find(|directive| directive.name == name);
        named(FORMAT).map_or(Ok(()), |format| format.check_version(VERSION))?;
        // A file without its last line was cut short, so a number in it may have lost digits.
        if Directive::all(text, 1).last().is_none_or(|last| last.name != "end") {
            return Err(SharedError::SceneCutShort);
        }
        let lesson = named("lesson").ok_or(SharedError::SceneHasNoLesson)?;
        let lesson = lesson.lesson(lessons::ALL)?;
        let mut file = Self {
            lesson,
            step: lesson.info.find_step(&StepId::Number(1)).unwrap_or_default(),
            scene: Scene::default(),
            question: None,
        };
        for directive in Directive::all(text, 1) {
            match directive.name.as_str() {
                FORMAT | "lesson" | "question" | "end" => {}
                "step" => {
                    let address = Address::in_lesson(lessons::index_of(lesson), directive.words);
                    let refuse =
                        |error| SharedError::SceneHasBadStep { line: directive.line, error };
                    file.step = address.map_err(refuse)?.step;
                }
                _ => file.scene.apply_directive(&directive, file.lesson.info)?,
            }
        }
        if let Some(Directive { line, words, .. }) = named("question") {
            let error = || SharedError::SceneHasBadQuestion { line, typed: quote(words) };
            file.question = Some(file.read_question(words).ok_or_else(error)?);
        }
        Ok(file)
    }
}
