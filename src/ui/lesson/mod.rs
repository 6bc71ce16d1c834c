//! A lesson's screen.

pub mod frame;
mod homework;
pub mod keys;
mod layout;
mod maths_column;
pub mod open_lessons;
pub mod panels;
mod picture;
pub mod presenter;
pub mod screen;
mod update;
