//! `list`, `tuple`, `range` and `slice`.

use super::arguments::{bounds, has_python_equality};
use crate::python::{
    data::{Object, Range, Value, class},
    machine::{Args, Machine, Result, index_error, type_error, value_error},
};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    (builtins.extend(class::LIST))
        .method("__new__(cls, /, *rest, **keywords)", |machine, _| {
            Ok(machine.heap.new_list(Vec::new()))
        })
        .method("__init__(self, iterable=, /)", |machine, args| {
            let items = args.get(1).map_or(Ok(Vec::new()), |iterable| machine.items(iterable))?;
            machine.heap.grow(8 * items.len());
            machine.list_mut(args[0]).map(|list| *list = items).map(|()| Value::NONE)
        })
        .method("append(self, item, /)", |machine, args| {
            machine.extend_list(args[0], &[args[1]]).map(|()| Value::NONE)
        })
        .method("extend(self, iterable, /)", |machine, args| {
            let items = machine.items(args[1])?;
            machine.extend_list(args[0], &items).map(|()| Value::NONE)
        })
        .method("insert(self, index, item, /)", insert)
        .method("pop(self, index=, /)", pop)
        .method("remove(self, item, /)", remove)
        .method("clear(self, /)", |machine, args| {
            machine.list_mut(args[0]).map(|list| *list = Vec::new()).map(|()| Value::NONE)
        })
        .method("reverse(self, /)", |machine, args| {
            let length = machine.list_mut(args[0])?.len();
            machine.spend(length / 4)?;
            machine.list_mut(args[0]).map(|list| list.reverse()).map(|()| Value::NONE)
        })
        .method("copy(self, /)", |machine, args| {
            let items = machine.list_mut(args[0])?.clone();
            machine.reserve(items.len(), 8).map(|()| machine.heap.new_list(items))
        });
    builtins.extend(class::TUPLE).method("__new__(cls, iterable=, /)", |machine, args| match args
        .get(1)
    {
        Some(tuple) if matches!(machine.heap.get(tuple), Some(Object::Tuple(_))) => Ok(tuple),
        Some(iterable) => machine.items(iterable).map(|items| machine.heap.new_tuple(&items)),
        None => Ok(machine.heap.new_tuple(&[])),
    });
    for class in [class::LIST, class::TUPLE] {
        builtins
            .extend(class)
            .method("index(self, item, start=, stop=, /)", index)
            .method("count(self, item, /)", count);
    }
    (builtins.extend(class::RANGE))
        .method("__new__(cls, /, *numbers)", new_range)
        .method("count(self, item, /)", |machine, args| {
            Ok(u8::from(machine.contains(args[0], args[1])?).into())
        })
        .method("index(self, item, /)", range_index);
    (builtins.extend(class::SLICE))
        .method("__new__(cls, /, *parts)", |machine, args| {
            let parts = three_parts("slice", args.rest)?.map(|part| part.unwrap_or(Value::NONE));
            Ok(machine.heap.add(Object::Slice(parts)).into())
        })
        .method("indices(self, length, /)", slice_indices);
    for (index, name) in ["start", "stop", "step"].into_iter().enumerate() {
        builtins
            .extend(class::SLICE)
            .getter(name, move |machine, slice| Ok(slice_parts(machine, slice)?[index]));
        builtins.extend(class::RANGE).getter(name, move |machine, range| {
            let range = range_of(machine, range)?;
            Ok(machine.heap.new_int([range.start, range.stop, range.step][index]))
        });
    }
}

fn length_of(machine: &Machine, sequence: Value) -> Result<usize> {
    machine
        .as_sequence(sequence)
        .map(<[Value]>::len)
        .ok_or_else(|| machine.wrong_type("list or tuple", sequence))
}

fn insert(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (index, length) = (machine.int(args[1])?, length_of(machine, args[0])? as i64);
    let index = (if index < 0 { index + length } else { index }).clamp(0, length);
    machine.spend((length - index) as usize / 16)?;
    machine.heap.grow(8);
    machine.list_mut(args[0])?.insert(index as usize, args[2]);
    Ok(Value::NONE)
}

fn pop(machine: &mut Machine, args: &Args) -> Result<Value> {
    let index = args.get(1).map_or(Ok(-1), |index| machine.int(index))?;
    let length = length_of(machine, args[0])? as i64;
    let index = if index < 0 { index + length } else { index };
    if !(0..length).contains(&index) {
        return Err(index_error(if length == 0 {
            "pop from empty list"
        } else {
            "pop index out of range"
        }));
    }
    machine.spend((length - index) as usize / 16)?;
    Ok(machine.list_mut(args[0])?.remove(index as usize))
}

fn remove(machine: &mut Machine, args: &Args) -> Result<Value> {
    machine.spend(length_of(machine, args[0])? / 16)?;
    let index = machine.index_of(args[0], args[1], 0..usize::MAX)?;
    let (index, list) = (
        index.ok_or_else(|| value_error("list.remove(x): x not in list"))?,
        machine.list_mut(args[0])?,
    );
    // An `__eq__` may have shortened the list.
    if index < list.len() {
        list.remove(index);
    }
    Ok(Value::NONE)
}

fn index(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (start, end) = bounds(machine, args.get(2), args.get(3), length_of(machine, args[0])?)?;
    match machine.index_of(args[0], args[1], start..end)? {
        Some(index) => Ok(index.into()),
        None if machine.heap.is_instance(args[0], class::TUPLE) => {
            Err(value_error("tuple.index(x): x not in tuple"))
        }
        None => Err(value_error(format!("{} is not in list", machine.repr(args[1])?))),
    }
}

fn count(machine: &mut Machine, args: &Args) -> Result<Value> {
    length_of(machine, args[0])?;
    let first = machine.as_sequence(args[0]).and_then(|items| items.first().copied());
    if first.into_iter().chain([args[1]]).any(|each| has_python_equality(machine, each)) {
        return machine.call_prelude("count_equal", &[machine.heap.inner(args[0]), args[1]]);
    }
    let (mut count, mut start) = (0_usize, 0);
    while let Some(index) = machine.index_of(args[0], args[1], start..usize::MAX)? {
        (count, start) = (count + 1, index + 1);
    }
    Ok(count.into())
}

/// The start, the stop and the step that the arguments of `range` or `slice` give.
fn three_parts(name: &str, given: &[Value]) -> Result<[Option<Value>; 3]> {
    match *given {
        [] => Err(type_error(format!("{name} expected at least 1 argument, got 0"))),
        [stop] => Ok([None, Some(stop), None]),
        [start, stop] => Ok([Some(start), Some(stop), None]),
        [start, stop, step] => Ok([start, stop, step].map(Some)),
        _ => Err(type_error(format!("{name} expected at most 3 arguments, got {}", given.len()))),
    }
}

fn new_range(machine: &mut Machine, args: &Args) -> Result<Value> {
    let [start, stop, step] = three_parts("range", args.rest)?;
    let mut number = |part: Option<Value>, usual| part.map_or(Ok(usual), |part| machine.int(part));
    let range = Range { start: number(start, 0)?, stop: number(stop, 0)?, step: number(step, 1)? };
    if range.step == 0 {
        return Err(value_error("range() arg 3 must not be zero"));
    }
    Ok(machine.heap.add(Object::Range(range)).into())
}

fn range_of(machine: &Machine, value: Value) -> Result<Range> {
    match machine.object(value) {
        Some(Object::Range(range)) => Ok(*range),
        _ => Err(machine.wrong_type("range", value)),
    }
}

fn range_index(machine: &mut Machine, args: &Args) -> Result<Value> {
    let range = range_of(machine, args[0])?;
    if !machine.contains(args[0], args[1])? {
        return Err(value_error(format!("{} is not in range", machine.repr(args[1])?)));
    }
    let item = machine.call(class::INT.into(), &[args[1]])?;
    let index = machine.int(item)?.abs_diff(range.start) / range.step.unsigned_abs();
    Ok(machine.heap.new_big_int(index.into()))
}

fn slice_parts(machine: &Machine, value: Value) -> Result<[Value; 3]> {
    match machine.object(value) {
        Some(Object::Slice(parts)) => Ok(*parts),
        _ => Err(machine.wrong_type("slice", value)),
    }
}

fn slice_indices(machine: &mut Machine, args: &Args) -> Result<Value> {
    let length = machine
        .int(args[1])?
        .try_into()
        .map_err(|_| value_error("length should not be negative"))?;
    let indexes = machine.slice_indexes(slice_parts(machine, args[0])?, length)?;
    let parts = [indexes.start, indexes.stop, indexes.step].map(|part| machine.heap.new_int(part));
    Ok(machine.heap.new_tuple(&parts))
}
