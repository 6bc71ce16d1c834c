//! Ugoki (動き, "motion"): a sandbox for the maths inside 2D games.
//!
//! The crate is a program. Its library is only the two doors that the binary, the tests and the
//! benchmarks come in by: [`run`] and [`App`].

mod address;
mod cli;
mod export;
mod figure;
mod glossary;
mod lab;
mod lesson;
mod lessons;
mod math;
mod page;
mod param;
mod picture;
mod platform;
mod practice;
mod progress;
mod quantity;
mod report;
mod script;
mod share;
mod sound;
mod style;
#[cfg(test)]
mod testing;
mod text;
mod tilemap;
mod timeline;
mod ui;

pub use cli::run;
pub use ui::App;
