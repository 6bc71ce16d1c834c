//! A term of the glossary.

use super::{Variables, scene_template::SceneTemplate};
use crate::{
    base::text::Lang,
    model::{lesson::LessonEntry, page::Scene},
};
use std::borrow::Cow;

/// A word that a lesson teaches, with a scene that shows it. Its message is `term-<id>`.
pub struct Term {
    pub lesson: &'static LessonEntry,
    pub id: String,
    /// The index of the step that teaches it.
    pub step: usize,
    /// It means the same in every lesson.
    pub is_general: bool,
    pub(super) variables: Variables,
    pub(super) scene: SceneTemplate,
}

impl Term {
    pub fn scene(&self) -> Scene {
        self.scene.on(Scene::default(), self.lesson.info, &self.variables)
    }

    pub fn title(&self, lang: Lang) -> Cow<'static, str> {
        self.text(lang, "")
    }

    pub fn meaning(&self, lang: Lang) -> Cow<'static, str> {
        self.text(lang, ".meaning")
    }

    /// Every way that the term is written, with commas between them.
    pub fn spellings(&self, lang: Lang) -> Cow<'static, str> {
        self.text(lang, ".spellings")
    }

    fn text(&self, lang: Lang, attribute: &str) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("term-{}{attribute}", self.id))
    }
}
