//! The window. It reads what lessons produce, and turns input into the actions of [`action`].

mod action;
mod app;
mod classroom;
mod kit;
mod lesson;
mod map_editor;
mod shell;
mod state;
mod studio;
#[cfg(test)]
mod tests;

pub use app::{App, InitialLesson, InitialProgram, LaunchOptions, TEACHERS_ADDRESS, open_window};
pub use studio::parse_address as parse_studio_address;
