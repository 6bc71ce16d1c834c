//! The native module `_graphics`. `assets/python/stubs/_graphics.pyi` describes it.

mod arguments;
mod draw;
mod files;
mod font;
mod mask;
mod object;
mod pixels;
mod surface;
mod transform;

pub use mask::mask_size;
pub use object::picture_of;

use crate::python::{data::Value, machine::Machine};

/// The width and the height of a `Surface`.
pub fn surface_size(machine: &Machine, value: Value) -> Option<[i32; 2]> {
    Some(machine.as_native::<object::Surface>(value)?.area.size())
}

pub fn register(machine: &mut Machine) {
    let module = &mut machine.native_module("_graphics");
    surface::register(module);
    pixels::register(module);
    draw::register(module);
    transform::register(module);
    files::register(module);
    font::register(module);
    mask::register(module);
}
