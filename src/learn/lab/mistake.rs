//! A classic mistake: a file in `lessons/<id>/mistakes/`, and the scene that shows it.

use super::sheet::{self, Section};
use crate::{
    base::text::Lang,
    model::{lesson::LessonEntry, page::Scene, param::Params},
};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    lesson: &'static LessonEntry,
    section: Section,
}

impl Mistake {
    pub fn all(lesson: &'static LessonEntry) -> impl Iterator<Item = Self> {
        Section::all(lesson, "mistake").map(move |section| Self { lesson, section })
    }

    pub fn id(self) -> &'static str {
        self.section.name
    }

    pub fn source(self) -> &'static str {
        self.lesson.info.rule.file(&format!("mistakes/{}.py", self.id()))
    }

    pub fn scene(self) -> Scene {
        let mut scene = Scene { code: self.source().to_owned(), ..sheet::base_scene(self.lesson) };
        self.section.apply_directive(&mut scene, &Scene::DIRECTIVES, self.lesson);
        scene
    }

    pub fn title(self, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("mistake-{}", self.id()))
    }

    /// `seen` is what goes wrong in its scene, and `cause` is why. Code stands between backquotes.
    pub fn say(self, part: &str, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("gallery-{}.{part}", self.id()))
    }

    /// Its file, and the other ways to make the same mistake, as written and under these switches.
    pub(super) fn lookalikes(self, params: &Params) -> Vec<String> {
        let rewritten = |changes: &str| {
            let changes = changes.split(" ; ").filter_map(|change| change.split_once(" => "));
            changes.fold(self.source().to_owned(), |source, (old, new)| source.replace(old, new))
        };
        let sources = [""].into_iter().chain(self.section.lines("like")).map(rewritten);
        let mut sources: Vec<_> = sources
            .flat_map(|source| [(self.lesson.info.rule.switched)(&source, params), source])
            .collect();
        sources.dedup();
        sources
    }
}
