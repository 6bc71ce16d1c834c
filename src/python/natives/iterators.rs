//! `enumerate`, `zip` and `reversed`. Where a cursor cannot do their work, they are
//! generators from the prelude.

use super::arguments::{call_named_special, flag};
use crate::python::{
    data::{Cursor, Object, Ref, Value, class, name},
    machine::{Args, Machine, Result, type_error},
};

pub fn register(machine: &mut Machine) {
    (machine.native_module("builtins"))
        .function("enumerate(iterable, start=)", enumerate)
        .function("zip(*iterables, strict=)", zip)
        .function("reversed(sequence, /)", |machine, args| {
            let own = call_named_special(machine, args[0], "__reversed__", &[])?;
            own.map_or_else(|| reversed(machine, args), Ok)
        });
    for class in [class::LIST, class::RANGE, class::DICT] {
        machine.native_module("builtins").extend(class).method("__reversed__(self, /)", reversed);
    }
}

fn new_iterator(machine: &mut Machine, cursor: Cursor) -> Value {
    machine.heap.add(Object::Iterator(cursor)).into()
}

/// The iterator, if it is a cursor that `can_hold` accepts.
fn as_cursor(machine: &Machine, iterator: Value, can_hold: fn(&Cursor) -> bool) -> Option<Ref> {
    iterator.as_ref().filter(
        |object| matches!(&machine.heap[*object], Object::Iterator(cursor) if can_hold(cursor)),
    )
}

fn enumerate(machine: &mut Machine, args: &Args) -> Result<Value> {
    let start = args.get(1).unwrap_or(0.into());
    let start = if start.as_small().is_some() {
        start
    } else {
        machine.big_int(start).map(|start| machine.heap.new_big_int(start))?
    };
    let iterator = machine.iterate(args[0])?;
    match as_cursor(machine, iterator, |cursor| !matches!(cursor, Cursor::Enumerate { .. }))
        .zip(start.as_small())
    {
        Some((inner, count)) => Ok(new_iterator(machine, Cursor::Enumerate { inner, count })),
        None => machine.call_prelude("enumerate_items", &[iterator, start]),
    }
}

fn zip(machine: &mut Machine, args: &Args) -> Result<Value> {
    /// The machine takes one unit of fuel for a row, however long it is.
    const MAX_CURSORS: usize = 64;
    let (iterables, is_strict) = (args.rest, flag(machine, args.get(0))?);
    machine.spend(16 * iterables.len())?;
    let iterators =
        iterables.iter().map(|iterable| machine.iterate(*iterable)).collect::<Result<Vec<_>>>()?;
    let is_simple = |cursor: &Cursor| !matches!(cursor, Cursor::Enumerate { .. } | Cursor::Zip(_));
    match iterators.iter().map(|iterator| as_cursor(machine, *iterator, is_simple)).collect() {
        Some(parts) if !is_strict && iterators.len() <= MAX_CURSORS => {
            Ok(new_iterator(machine, Cursor::Zip(parts)))
        }
        _ => {
            let iterators = machine.heap.new_list(iterators);
            machine.call_prelude("zip_items", &[iterators, is_strict.into()])
        }
    }
}

fn reversed(machine: &mut Machine, args: &Args) -> Result<Value> {
    let sequence = args[0];
    let (inner, has_items) =
        (machine.heap.inner(sequence), machine.special(sequence, name::GETITEM).is_some());
    let list = match machine.heap.get(inner) {
        Some(&Object::Range(range)) => {
            let left = range.length();
            let cursor = Cursor::Range {
                next: range.at(left.wrapping_sub(1)),
                step: range.step.wrapping_neg(),
                left,
            };
            return Ok(new_iterator(machine, cursor));
        }
        Some(Object::List(_) | Object::Tuple(_)) => inner,
        Some(Object::Str(_) | Object::Bytes(_) | Object::Dict(_) | Object::View(..)) => {
            machine.items(inner).map(|items| machine.heap.new_list(items))?
        }
        _ if has_items => {
            let length = machine.length(sequence)?;
            let length = machine.heap.new_big_int(length.into());
            return machine.call_prelude("reverse_by_index", &[sequence, length]);
        }
        _ => {
            return Err(type_error(format!(
                "'{}' object is not reversible",
                machine.heap.type_name(sequence)
            )));
        }
    };
    let cursor = list
        .as_ref()
        .zip(machine.heap.sequence(list))
        .map(|(of, items)| Cursor::Reversed { of, index: items.len() });
    Ok(new_iterator(machine, cursor.unwrap_or(Cursor::Done)))
}
