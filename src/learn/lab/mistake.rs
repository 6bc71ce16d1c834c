//! A classic mistake: a file in `lessons/<id>/mistakes/`, and the scene that shows it.

use super::cases::base_scene;
use crate::{
    base::text::Lang,
    learn::study::{MistakeSheet, Study, rewritten},
    model::{lesson::LessonEntry, page::Scene},
};
use std::borrow::Cow;

/// One of a lesson's classic mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    lesson: &'static LessonEntry,
    /// Its index among the mistakes of the lesson's `study.toml`.
    index: usize,
}

impl Mistake {
    pub fn all(lesson: &'static LessonEntry) -> impl Iterator<Item = Self> {
        (0..Study::of(lesson).code.mistakes.len()).map(move |index| Self { lesson, index })
    }

    fn sheet(self) -> &'static MistakeSheet {
        &Study::of(self.lesson).code.mistakes[self.index]
    }

    pub fn lesson(self) -> &'static LessonEntry {
        self.lesson
    }

    pub fn id(self) -> &'static str {
        &self.sheet().id
    }

    pub fn source(self) -> &'static str {
        &self.sheet().source
    }

    pub fn scene(self) -> Scene {
        let scene = Scene { code: self.source().to_owned(), ..base_scene(self.lesson) };
        self.sheet().scene.on(scene, self.lesson.info, &[])
    }

    pub fn title(self, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("mistake-{}", self.id()))
    }

    /// `seen` is what goes wrong in its scene, and `cause` is why. Any code is between backquotes.
    pub fn say(self, part: &str, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("gallery-{}.{part}", self.id()))
    }

    /// The mistake's code, and the other ways to make it.
    pub(super) fn spellings(self) -> impl Iterator<Item = String> {
        let others =
            self.sheet().like.iter().filter_map(move |like| rewritten(self.source(), like));
        [self.source().to_owned()].into_iter().chain(others)
    }
}
