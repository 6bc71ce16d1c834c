//! The built-in functions and methods that are written in Rust. `assets/python/std/_*.py` adds
//! those that are better written in Python.

mod callables;
mod classes;
mod core;
mod objects;
mod specials;

use super::machine::Machine;

pub fn register(machine: &mut Machine) {
    core::register(machine);
    objects::register(machine);
    classes::register(machine);
    callables::register(machine);
    specials::register(machine);
}
