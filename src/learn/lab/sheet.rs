//! The sections of a lesson's `code.txt`.

use crate::model::{lesson::LessonEntry, page::Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    /// What its heading says after the kind.
    pub name: &'static str,
    body: &'static str,
}

impl Section {
    pub fn all(lesson: &LessonEntry, kind: &'static str) -> impl Iterator<Item = Self> + use<> {
        lesson.info.rule.file("code.txt").split("## ").filter_map(move |section| {
            let (name, body) = section.strip_prefix(kind)?.split_once('\n')?;
            Some(Self { name: name.trim(), body })
        })
    }

    pub fn lines(self, name: &str) -> impl Iterator<Item = &'static str> {
        self.body.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// Follows these of its directions.
    pub fn apply_directive(self, scene: &mut Scene, names: &[&str], lesson: &LessonEntry) {
        for name in names {
            for words in self.lines(name) {
                scene.apply(name, words, lesson.info).expect("built-in scenes are valid");
            }
        }
    }
}

/// The layers and sliders with which a rule is best seen at work.
pub fn base_scene(lesson: &LessonEntry) -> Scene {
    let mut scene = Scene::default();
    Section::all(lesson, "stage")
        .for_each(|section| section.apply_directive(&mut scene, &Scene::DIRECTIVES, lesson));
    scene
}
