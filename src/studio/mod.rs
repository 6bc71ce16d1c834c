//! The studio: a student's whole program, with its files, its run and the history of that run.

pub mod editing;
pub mod geometry;
pub mod graphics;
pub mod headless;
pub mod history;
pub mod numbers;
pub mod project;
pub mod run;
pub mod sound;
pub mod starters;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod xray;

use crate::python::machine::Machine;

/// Adds the native cores of the game libraries.
fn register_libraries(machine: &mut Machine) {
    geometry::register(machine);
    graphics::register(machine);
}
