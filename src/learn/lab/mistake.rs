//! A classic mistake: a file in `lessons/<id>/mistakes/`, and the scene that shows it.

use super::{cases::base_scene, excerpt::Excerpts};
use crate::{
    base::text::Lang,
    learn::study::{Correction, MistakeSheet, Study, Symptom, rewritten},
    lessons::{self, address::Address},
    model::{lesson::LessonEntry, page::Scene},
    python::Notation,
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

    /// The mistakes of every lesson that cause `symptom`, the likeliest first.
    pub fn causing(symptom: Symptom) -> Vec<Self> {
        let rank = |mistake: &Self| {
            let sheet = mistake.sheet();
            let place = sheet.symptoms.iter().position(|own| *own == symptom)?;
            Some((place > 0, !sheet.is_common))
        };
        let all = lessons::ALL.iter().flat_map(Self::all);
        let mut causes: Vec<_> = all.filter(|mistake| rank(mistake).is_some()).collect();
        causes.sort_by_key(rank);
        causes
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

    /// The step that explains it.
    pub fn address(self) -> Address {
        Address { lesson: lessons::index_of(self.lesson), step: self.sheet().step }
    }

    /// The lines to look for, and what they should be. `None` if the notation cannot say them.
    pub fn excerpts(self, notation: Notation) -> Option<Excerpts> {
        if let Some((_, Correction { wrong, right })) =
            self.sheet().lines.iter().find(|(of, _)| *of == notation)
        {
            return Some(Excerpts::whole(wrong, right));
        }
        let rule = &self.lesson.info.rule;
        let print = |source| rule.compile(source).and_then(|code| code.print(notation)).ok();
        Some(Excerpts::where_they_differ(&print(self.source())?, &print(rule.file("rule.py"))?))
    }

    pub fn scene(self) -> Scene {
        let scene = Scene { code: self.source().to_owned(), ..base_scene(self.lesson) };
        self.sheet().scene.on(scene, self.lesson.info, &[])
    }

    pub fn title(self, lang: Lang) -> Cow<'static, str> {
        self.lesson.info.content.study_words.text(lang, &format!("mistake-{}", self.id()))
    }

    /// `seen` is what goes wrong in its scene, and `cause` hints at why. `sign` is how it shows in
    /// anyone's game, and `remedy` says outright what to change. Any code is between backquotes.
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
