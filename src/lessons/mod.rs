//! The lessons. In each folder `rule.rs` is the maths being taught, `mod.rs` declares the names and
//! calls the rule, `code.rs` lets a student's Python stand in for it, `figure.rs` draws, and
//! `working.rs` makes the formula, caption and plots.

pub mod address;
mod boxes;
mod camera;
mod circle_box;
mod circles;
mod coded;
mod direction;
mod game;
mod gravity;
mod jump;
mod parts;
mod pixels;
mod polygons;
mod scroll;
mod step;
mod sweep;
#[cfg(test)]
pub mod testing;
mod turning;
mod walls;

use crate::model::lesson::Registered;

/// In the order of the home screen.
pub const ALL: &[Registered] = &[
    Registered::of::<direction::Direction>(),
    Registered::of::<step::Step>(),
    Registered::of::<circles::Circles>(),
    Registered::of::<boxes::Boxes>(),
    Registered::of::<jump::Jump>(),
    Registered::of::<scroll::Scroll>(),
    Registered::of::<game::Game>(),
    Registered::of::<turning::Turning>(),
    Registered::of::<circle_box::CircleBox>(),
    Registered::of::<polygons::Polygons>(),
    Registered::of::<pixels::Pixels>(),
    Registered::of::<sweep::Sweep>(),
    Registered::of::<walls::Walls>(),
    Registered::of::<gravity::Gravity>(),
    Registered::of::<camera::Camera>(),
];

/// The maps that come with Ugoki. Each name also names a message, `level-<name>`.
pub fn maps() -> impl Iterator<Item = (&'static str, &'static str)> {
    game::LEVELS.into_iter().chain([("dungeon", scroll::DUNGEON)])
}

/// The lesson's place in [`ALL`].
pub fn find(id: &str) -> Option<usize> {
    ALL.iter().position(|lesson| lesson.info.id == id)
}

pub fn place(lesson: &Registered) -> usize {
    find(lesson.info.id).expect("every lesson is in the registry")
}

pub fn ids() -> Vec<&'static str> {
    ALL.iter().map(|lesson| lesson.info.id).collect()
}
