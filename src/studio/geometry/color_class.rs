//! The class `Color`. `pygame/color.py` adds its arithmetic and its other colour spaces.

use super::{
    arguments::{iterate, new_color, new_like, position, positions, read_color, read_color_parts},
    color::Color,
};
use crate::python::{
    data::{Value, class},
    machine::{Args, ClassBuilder, Machine, Number, Result, type_error, value_error},
};

const BAD_INDEX: &str = "invalid index";

fn items(machine: &Machine, color: Value) -> Result<Vec<Value>> {
    let Color { parts, length } = *machine.native(color)?;
    Ok(parts[..length.into()].iter().map(|part| Value::from(*part)).collect())
}

fn set_part(machine: &mut Machine, color: Value, index: usize, value: Value) -> Result<()> {
    let part = match machine.as_number(value) {
        Some(Number::Int(integer)) => u8::try_from(integer).ok(),
        Some(Number::Big(_)) => None,
        _ => {
            let found = machine.heap.type_name(value);
            return Err(type_error(format!("color component must be a number, not '{found}'")));
        }
    };
    machine.native_mut::<Color>(color)?.parts[index] =
        part.ok_or_else(|| value_error("invalid color component (must be in range [0, 255])"))?;
    Ok(())
}

fn set_item(machine: &mut Machine, args: &Args) -> Result<Value> {
    let length = machine.native::<Color>(args[0])?.length.into();
    let (indexes, given) = match positions(machine, length, args[1])? {
        Some(indexes) => (indexes, machine.items(args[2])?),
        None => (vec![position(machine, length, args[1], BAD_INDEX)?], vec![args[2]]),
    };
    if given.len() != indexes.len() {
        let (given, wanted) = (given.len(), indexes.len());
        return Err(value_error(format!(
            "attempting to assign sequence of length {given} to slice of length {wanted}"
        )));
    }
    for (index, value) in indexes.into_iter().zip(given) {
        set_part(machine, args[0], index, value)?;
    }
    Ok(Value::NONE)
}

/// A colour equals another, or a tuple of its parts, but not a list or its name.
fn is_equal(machine: &Machine, args: &Args) -> Result<Option<bool>> {
    let tuple =
        machine.as_sequence(args[1]).filter(|_| machine.heap.is_instance(args[1], class::TUPLE));
    let other = match machine.as_native::<Color>(args[1]) {
        Some(color) => Some(color.parts),
        None => tuple.and_then(|items| read_color_parts(machine, items).ok()),
    };
    let own = machine.native::<Color>(args[0])?.parts;
    Ok(other.map(|other| other == own))
}

pub fn add_methods(class: &mut ClassBuilder) {
    class
        .method("__new__(cls, *parts, **ignored)", |machine, _| {
            Ok(new_color(machine, [0, 0, 0, 255]))
        })
        .method("__init__(self, *parts, **ignored)", |machine, args| {
            let parts = match *args.rest {
                [only] => read_color(machine, only)?,
                _ => read_color_parts(machine, args.rest)?,
            };
            *machine.native_mut(args[0])? = Color { parts, length: 4 };
            Ok(Value::NONE)
        })
        .constant("__hash__", Value::NONE)
        .method("copy(self)", |machine, args| {
            let color = *machine.native::<Color>(args[0])?;
            Ok(new_like(machine, args[0], color))
        })
        .method("set_length(self, length, /)", |machine, args| {
            let length = u8::try_from(machine.int(args[1])?).ok().filter(|n| (1..=4).contains(n));
            machine.native_mut::<Color>(args[0])?.length =
                length.ok_or_else(|| value_error("Length needs to be 1,2,3, or 4."))?;
            Ok(Value::NONE)
        })
        .method("__len__(self)", |machine, args| {
            Ok(machine.native::<Color>(args[0])?.length.into())
        })
        .method("__iter__(self)", |machine, args| iterate(machine, &items(machine, args[0])?))
        .method("__getitem__(self, key)", |machine, args| {
            let items = items(machine, args[0])?;
            let Some(indexes) = positions(machine, items.len(), args[1])? else {
                return Ok(items[position(machine, items.len(), args[1], BAD_INDEX)?]);
            };
            let picked: Vec<_> = indexes.into_iter().map(|index| items[index]).collect();
            Ok(machine.heap.new_tuple(&picked))
        })
        .method("__setitem__(self, key, value)", set_item);
    for (signature, is_wanted) in [("__eq__(self, other)", true), ("__ne__(self, other)", false)] {
        class.method(signature, move |machine, args| {
            let is_equal = is_equal(machine, args)?;
            Ok(is_equal.map_or(Value::NOT_IMPLEMENTED, |found| (found == is_wanted).into()))
        });
    }
    for (index, name) in ["r", "g", "b", "a"].into_iter().enumerate() {
        class.property(
            name,
            move |machine, this| Ok(machine.native::<Color>(this)?.parts[index].into()),
            move |machine, this, value| set_part(machine, this, index, value),
        );
    }
}
