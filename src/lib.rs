//! Ugoki (動き, "motion"): a sandbox for the maths inside 2D games.
//!
//! The crate is a program. Its library is only the two entry points of the binary, the tests and
//! the benchmarks: [`run`] and [`App`].

mod base;
mod classroom;
mod cli;
mod learn;
mod lessons;
mod model;
mod platform;
mod python;
mod share;
mod studio;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
pub use ui::App;
