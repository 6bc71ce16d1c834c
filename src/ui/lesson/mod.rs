//! A lesson's screen.

pub mod keys;
pub mod layout;
pub mod open_lessons;
pub mod panels;
pub mod presenter;
pub mod screen;
pub mod update;
