//! The native module `_geometry`: pygame's rectangles, vectors and colours.

mod arguments;
mod color;
mod color_class;
mod rect;
mod rect_class;
mod vector;
mod vector_class;

pub use arguments::{
    new_color, new_rect, read_color, read_float_point, read_int, read_point, read_rect,
};
pub use rect::Rect;

use crate::python::{data::Value, machine::Machine};

/// The x, y, width and height of a `Rect` or an `FRect`.
pub fn rect_numbers(machine: &Machine, value: Value) -> Option<[f64; 4]> {
    let whole = machine.as_native::<Rect>(value).map(|rect| rect.numbers().map(f64::from));
    whole.or_else(|| Some(machine.as_native::<Rect<f32>>(value)?.numbers().map(f64::from)))
}

/// The x and y of a `Vector2`.
pub fn vector_numbers(machine: &Machine, value: Value) -> Option<[f64; 2]> {
    Some(machine.as_native::<vector::Vector<2>>(value)?.parts)
}

pub fn register(machine: &mut Machine) {
    let mut module = machine.native_module("_geometry");
    rect_class::add_methods::<i32>(&mut module.class::<Rect>("pygame.rect.Rect"));
    rect_class::add_methods::<f32>(&mut module.class::<Rect<f32>>("pygame.rect.FRect"));
    color_class::add_methods(&mut module.class::<color::Color>("pygame.color.Color"));
    let mut plane = module.class::<vector::Vector<2>>("pygame.math.Vector2");
    vector_class::add_methods::<2>(&mut plane);
    vector_class::add_plane_methods(&mut plane);
    vector_class::add_methods::<3>(&mut module.class::<vector::Vector<3>>("pygame.math.Vector3"));
    module.function("color_names()", |machine, _| {
        let names = color::NAMED.iter().map(|(name, _)| machine.heap.new_str(*name)).collect();
        Ok(machine.heap.new_list(names))
    });
}
