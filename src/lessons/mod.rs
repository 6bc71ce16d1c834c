//! The lessons and their registry. In each lesson's folder, `rule.rs` is the maths being taught,
//! `mod.rs` declares the parameters and steps the state, `code.rs` lets a student's Python stand in
//! for the rule, `figure.rs` draws, and `explain.rs` makes the formula, caption and plots.
//! `common/` holds what several lessons share.

pub mod address;
mod boxes;
mod camera;
mod circle_box;
mod circles;
pub mod common;
mod direction;
mod game;
mod gravity;
pub mod in_studio;
mod jump;
mod pixels;
mod polygons;
mod scroll;
mod step;
mod sweep;
#[cfg(test)]
pub mod testing;
mod turning;
mod walls;

use crate::{base::text::Lang, model::lesson::LessonEntry};
use std::borrow::Cow;

/// Every lesson, in the order of the home screen.
pub const ALL: &[LessonEntry] = &[
    LessonEntry::of::<direction::Direction>(),
    LessonEntry::of::<step::Step>(),
    LessonEntry::of::<circles::Circles>(),
    LessonEntry::of::<boxes::Boxes>(),
    LessonEntry::of::<jump::Jump>(),
    LessonEntry::of::<scroll::Scroll>(),
    LessonEntry::of::<game::Game>(),
    LessonEntry::of::<turning::Turning>(),
    LessonEntry::of::<circle_box::CircleBox>(),
    LessonEntry::of::<polygons::Polygons>(),
    LessonEntry::of::<pixels::Pixels>(),
    LessonEntry::of::<sweep::Sweep>(),
    LessonEntry::of::<walls::Walls>(),
    LessonEntry::of::<gravity::Gravity>(),
    LessonEntry::of::<camera::Camera>(),
];

/// The maps that come with Ugoki. Each name also names a message, `level-<name>`.
pub fn maps() -> impl Iterator<Item = (&'static str, &'static str)> {
    game::LEVELS.into_iter().chain([("dungeon", scroll::DUNGEON)])
}

/// Returns the lesson's index in [`ALL`].
pub fn find(id: &str) -> Option<usize> {
    ALL.iter().position(|lesson| lesson.info.id == id)
}

pub fn index_of(lesson: &LessonEntry) -> usize {
    find(lesson.info.id).expect("every lesson is in the registry")
}

/// The topic of the lesson with this id, which may be in the studio.
pub fn topic(id: &str, lang: Lang) -> Cow<'static, str> {
    let in_studio = || in_studio::find(id).map_or("", |lesson| lesson.topic(lang)).into();
    find(id).map_or_else(in_studio, |index| ALL[index].text(lang, "topic"))
}

pub fn ids() -> Vec<&'static str> {
    ALL.iter().map(|lesson| lesson.info.id).collect()
}
