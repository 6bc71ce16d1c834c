//! The usual cases of the built-ins that games call most. `None` leaves a case to the native.

use super::Registers;
use crate::python::{
    data::{Heap, Object, Range, Ref, Register, Shortcut, Value, class},
    machine::{hashing::plain_find, items::plain_length, numbers::hypot},
};
use compact_str::ToCompactString;

#[inline(always)]
pub(super) fn append(heap: &mut Heap, list: Value, item: Value) -> Option<Value> {
    let Object::List(items) = heap.get_mut(list)? else { return None };
    items.push(item);
    heap.grow(8);
    Some(Value::NONE)
}

#[inline(always)]
pub(super) fn call(
    heap: &mut Heap,
    shortcut: Shortcut,
    receiver: Value,
    registers: &Registers,
    arguments: &[Register],
) -> Option<Value> {
    let (a, b) = match *arguments {
        [a] => (registers[a], None),
        [a, b] => (registers[a], Some(registers[b])),
        _ => return None,
    };
    let finite = |result: f64| result.is_finite().then(|| result.into());
    match (shortcut, receiver.if_set(), b) {
        (Shortcut::Append, Some(list), None) => append(heap, list, a),
        (Shortcut::Get, Some(dict), default) => {
            let Object::Dict(table) = heap.get(dict)? else { return None };
            let (_, position) = plain_find(heap, table, a)?;
            Some(position.map(|position| table.0[position]).or(default).unwrap_or(Value::NONE))
        }
        (Shortcut::Len, None, None) => Value::small(plain_length(heap, a)?.try_into().ok()?),
        (Shortcut::Abs, None, None) => match a.as_small() {
            Some(integer) => Value::small(integer.abs()),
            None => Some(a.as_float()?.abs().into()),
        },
        (Shortcut::Min, None, Some(b)) => Some(if b.as_number()? < a.as_number()? { b } else { a }),
        (Shortcut::Max, None, Some(b)) => Some(if b.as_number()? > a.as_number()? { b } else { a }),
        (Shortcut::Sqrt, None, None) => finite(a.as_number()?.sqrt()),
        (Shortcut::Sin, None, None) => finite(libm::sin(a.as_number()?)),
        (Shortcut::Cos, None, None) => finite(libm::cos(a.as_number()?)),
        (Shortcut::Atan2, None, Some(b)) => finite(libm::atan2(a.as_number()?, b.as_number()?)),
        (Shortcut::Hypot, None, Some(b)) => finite(hypot(a.as_number()?, b.as_number()?)),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn construct(
    heap: &mut Heap,
    class: Ref,
    registers: &Registers,
    arguments: &[Register],
) -> Option<Value> {
    let small = |register| registers[register].as_small();
    let (start, stop, step) = match (class, arguments) {
        (class::INT, &[value]) => {
            let number = registers[value].as_number().filter(|number| number.is_finite())?;
            return Value::small(number as i64);
        }
        (class::STR, &[value]) => return Some(heap.new_str(small(value)?.to_compact_string())),
        (class::FLOAT, &[value]) => return Some(registers[value].as_number()?.into()),
        (class::RANGE, &[stop]) => (0, small(stop)?, 1),
        (class::RANGE, &[start, stop]) => (small(start)?, small(stop)?, 1),
        (class::RANGE, &[start, stop, step]) => {
            (small(start)?, small(stop)?, small(step).filter(|step| *step != 0)?)
        }
        _ => return None,
    };
    Some(heap.add_sized(Object::Range(Range { start, stop, step }), 48).into())
}
