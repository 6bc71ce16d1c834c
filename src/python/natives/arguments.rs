//! Ways of reading arguments that several families of natives share.

use crate::python::{
    data::{Object, Value, name},
    machine::{Machine, Number, Result},
};

/// Calls a special method that the machine itself has no name for, such as `__round__`.
pub(super) fn call_named_special(
    machine: &mut Machine,
    of: Value,
    method: &str,
    rest: &[Value],
) -> Result<Option<Value>> {
    if !matches!(
        machine.heap.get(of),
        Some(Object::Instance(_) | Object::Foreign(..) | Object::Class(_))
    ) {
        return Ok(None);
    }
    let method = machine.heap.intern(method);
    machine.call_special(of, method, rest)
}

/// The `start` and `end` of a search, as positions. Only `start` can be beyond `length`.
pub(super) fn bounds(
    machine: &mut Machine,
    start: Option<Value>,
    end: Option<Value>,
    length: usize,
) -> Result<(usize, usize)> {
    let Some(given) = start.or(end) else { return Ok((0, length)) };
    let parts = [start, end, None].map(|part| part.unwrap_or(Value::NONE));
    let indexes = machine.slice_indexes(parts, length as u64)?;
    let last = Number::Int(length as i64);
    let is_beyond = start.is_some()
        && machine
            .as_number(given)
            .and_then(|start| start.order(last))
            .is_some_and(|order| order.is_gt());
    Ok((indexes.start as usize + usize::from(is_beyond), indexes.stop as usize))
}

/// A count or a width, of which a negative one is as good as zero.
pub(super) fn size(machine: &mut Machine, value: Value) -> Result<usize> {
    Ok(machine.int(value)?.clamp(0, u32::MAX.into()) as usize)
}

/// A limit on the number of splits or replacements. A negative one is no limit.
pub(super) fn most(machine: &mut Machine, value: Option<Value>) -> Result<usize> {
    let count = value.map_or(Ok(-1), |count| machine.int(count))?;
    Ok(usize::try_from(count).unwrap_or(usize::MAX))
}

pub(super) fn flag(machine: &mut Machine, value: Option<Value>) -> Result<bool> {
    value.map_or(Ok(false), |value| machine.is_true(value))
}

/// Whether hashing or comparing a value is likely to run Python, which makes a native start again.
pub(super) fn has_python_equality(machine: &mut Machine, value: Value) -> bool {
    let is_python = |machine: &mut Machine, value| {
        matches!(machine.heap.get(value), Some(Object::Instance(_)))
            && [name::EQ, name::HASH].into_iter().any(|method| {
                let found = machine.special(value, method);
                matches!(found.and_then(|found| machine.heap.get(found)), Some(Object::Function(_)))
            })
    };
    is_python(machine, value)
        || (0..4).any(|index| {
            let item = machine.as_sequence(value).and_then(|items| items.get(index).copied());
            item.is_some_and(|item| is_python(machine, item))
        })
}
