//! The built-in functions and methods that are written in Rust. `assets/python/std/_*.py` adds
//! those that are better written in Python.

mod arguments;
mod arithmetic;
mod bytes;
mod callables;
mod characters;
mod classes;
mod dicts;
mod encodings;
mod floats;
mod format_spec;
mod formatting;
mod integers;
mod iterators;
mod letters;
mod machine_module;
mod math;
mod math_integers;
mod objects;
mod percent;
mod printing;
mod random;
mod reductions;
mod sequences;
mod sets;
mod sorting;
mod specials;
mod string_kind;
mod strings;
#[cfg(test)]
mod tests;
mod text_files;

use super::machine::Machine;

pub fn register(machine: &mut Machine) {
    machine_module::register(machine);
    objects::register(machine);
    classes::register(machine);
    callables::register(machine);
    specials::register(machine);
    bytes::register(machine);
    strings::register(machine);
    letters::register(machine);
    encodings::register(machine);
    formatting::register(machine);
    percent::register(machine);
    integers::register(machine);
    floats::register(machine);
    arithmetic::register(machine);
    sequences::register(machine);
    sorting::register(machine);
    dicts::register(machine);
    sets::register(machine);
    iterators::register(machine);
    reductions::register(machine);
    printing::register(machine);
    math::register(machine);
    math_integers::register(machine);
    random::register(machine);
    text_files::register(machine);
}
