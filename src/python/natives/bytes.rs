//! Making `bytes`, and changing a `bytearray`.

use super::{
    encodings::encode,
    string_kind::{ByteArray, Kind},
};
use crate::python::{
    data::{Object, Operator, Value},
    machine::{Args, Machine, Result, bytes_repr, index_error, type_error, value_error},
};
use std::rc::Rc;

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    let mut array = builtins.class::<ByteArray>("bytearray");
    array
        .constant("__hash__", Value::NONE)
        .method("__new__(cls, /, *rest, **keywords)", |machine, _| {
            Ok(Kind::ByteArray.make_bytes(machine, Vec::new()))
        })
        .method("__init__(self, /, source=, encoding=, errors=)", |machine, args| {
            let bytes = contents(machine, args)?;
            change(machine, args[0], bytes.len(), |own| *own = bytes)
        })
        .method("__repr__(self)", |machine, args| {
            Kind::Bytes.scan(machine, args[0], 20)?;
            let text = format!(
                "{}({})",
                machine.heap.type_name(args[0]),
                bytes_repr(machine.bytes(args[0])?)
            );
            Ok(machine.heap.new_str(text))
        })
        .method("__getitem__(self, key)", |machine, args| {
            let item = machine.built_in_item(args[0], args[1])?;
            Ok(as_array(machine, item))
        })
        .method("__setitem__(self, key, value)", set_item)
        .method("__delitem__(self, key)", |machine, args| {
            as_list(machine, args[0], "__delitem__", &[args[1]])
        })
        .method("__iadd__(self, other)", |machine, args| extend(machine, args).map(|_| args[0]))
        .method("extend(self, iterable, /)", extend)
        .method("append(self, item, /)", |machine, args| {
            let byte = byte(machine, args[1])?;
            change(machine, args[0], 1, |own| own.push(byte))
        })
        .method("copy(self, /)", |machine, args| {
            Kind::Bytes.scan(machine, args[0], 0)?;
            Ok(Kind::ByteArray.make_bytes(machine, machine.bytes(args[0])?.to_vec()))
        });
    for name in ["insert", "pop", "remove", "reverse", "clear"] {
        array.method(&format!("{name}(self, /, *rest)"), move |machine, args| {
            as_list(machine, args[0], name, args.rest)
        });
    }
    for (name, operator) in
        [("add", Operator::Add), ("mul", Operator::Multiply), ("rmul", Operator::Multiply)]
    {
        array.method(&format!("__{name}__(self, other)"), move |machine, args| {
            let result = machine.built_in_binary(operator, args[0], args[1], false)?;
            Ok(result.map_or(Value::NOT_IMPLEMENTED, |result| as_array(machine, result)))
        });
    }
    Kind::Bytes.method(
        machine,
        "__new__(cls, /, source=, encoding=, errors=)",
        |_, machine, args| {
            let bytes = contents(machine, args)?;
            Ok(machine.heap.new_bytes(bytes))
        },
    );
    for kind in [Kind::Bytes, Kind::ByteArray] {
        kind.method(machine, "hex(self, /, sep=)", |kind, machine, args| {
            let gap = args.get(1).map_or(Ok(0), |sep| Kind::Str.scan(machine, sep, 0))?;
            if gap > 1 {
                return Err(value_error("sep must be length 1."));
            }
            kind.scan(machine, args[0], 30)?;
            let sep = args.get(1).map_or(Ok(""), |sep| machine.text(sep))?;
            let pairs: Vec<_> =
                machine.bytes(args[0])?.iter().map(|byte| format!("{byte:02x}")).collect();
            Ok(machine.heap.new_str(pairs.join(sep)))
        });
        let class = kind.class(machine);
        let mut builtins = machine.native_module("builtins");
        builtins.extend(class).class_method("fromhex(cls, string, /)", move |machine, args| {
            Kind::Str.scan(machine, args[1], 2)?;
            let digits =
                machine.text(args[1])?.replace(|each: char| each.is_ascii_whitespace(), "");
            let bytes = data_encoding::HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).map_err(
                |problem| {
                    let position = problem.position;
                    value_error(format!(
                        "non-hexadecimal number found in fromhex() arg at position {position}"
                    ))
                },
            )?;
            Ok(kind.make_bytes(machine, bytes))
        });
    }
}

pub(super) fn byte(machine: &mut Machine, value: Value) -> Result<u8> {
    let byte = machine.big_int(value)?.try_into();
    byte.map_err(|_| value_error("byte must be in range(0, 256)"))
}

/// The bytes of a bytes-like object, or of an iterable of numbers.
pub(super) fn bytes_of(machine: &mut Machine, source: Value) -> Result<Vec<u8>> {
    if let Ok(bytes) = machine.bytes(source).cloned() {
        return machine.reserve(bytes.len(), 1).map(|()| bytes.to_vec());
    }
    if !machine.is_iterable(source) {
        let found = machine.heap.type_name(source);
        return Err(type_error(format!("cannot convert '{found}' object to bytes")));
    }
    let items = machine.items(source)?;
    let byte = |item| {
        machine.int(item)?.try_into().map_err(|_| value_error("bytes must be in range(0, 256)"))
    };
    items.into_iter().map(byte).collect()
}

/// What the arguments of `bytes` or `bytearray` describe.
fn contents(machine: &mut Machine, args: &Args) -> Result<Vec<u8>> {
    let Some(source) = args.get(1) else { return Ok(Vec::new()) };
    match (machine.as_str(source), args.get(2)) {
        (Some(_), Some(_)) => return encode(machine, source, args.get(2), args.get(3)),
        (Some(_), None) => return Err(type_error("string argument without an encoding")),
        (None, Some(_)) => return Err(type_error("encoding without a string argument")),
        (None, None) => {}
    }
    if let Some(bytes) = super::arguments::call_named_special(machine, source, "__bytes__", &[])? {
        return bytes_of(machine, bytes);
    }
    let Some(count) = machine.as_index(source)? else { return bytes_of(machine, source) };
    if machine.int(count)? < 0 {
        return Err(value_error("negative count"));
    }
    let count = super::arguments::size(machine, count)?;
    machine.reserve(count, 1).map(|()| vec![0; count])
}

/// Puts a `bytearray` around new bytes, and leaves anything else as it is.
fn as_array(machine: &mut Machine, value: Value) -> Value {
    match machine.heap.get(value) {
        Some(Object::Bytes(_)) => {
            machine.new_instance(Kind::ByteArray.class(machine), value).into()
        }
        _ => value,
    }
}

fn change(
    machine: &mut Machine,
    array: Value,
    growth: usize,
    edit: impl FnOnce(&mut Vec<u8>),
) -> Result<Value> {
    machine.reserve(growth, 1)?;
    machine.heap.grow(growth);
    let is_array = machine.heap.is_instance(array, Kind::ByteArray.class(machine));
    match machine.object_mut(array) {
        Some(Object::Bytes(bytes)) if is_array => edit(Rc::make_mut(bytes)),
        _ => return Err(machine.wrong_type("bytearray", array)),
    }
    Ok(Value::NONE)
}

fn extend(machine: &mut Machine, args: &Args) -> Result<Value> {
    let bytes = bytes_of(machine, args[1])?;
    change(machine, args[0], bytes.len(), |own| own.extend(bytes))
}

fn set_item(machine: &mut Machine, args: &Args) -> Result<Value> {
    let length = machine.bytes(args[0])?.len();
    if let Some(&Object::Slice(parts)) = machine.heap.get(args[1]) {
        let (bytes, indexes) =
            (bytes_of(machine, args[2])?, machine.slice_indexes(parts, length as u64)?);
        if indexes.step != 1 {
            return as_list(machine, args[0], "__setitem__", &[args[1], args[2]]);
        }
        let range = indexes.start as usize..indexes.stop.max(indexes.start) as usize;
        machine.spend(length / 64)?;
        if machine.bytes(args[0])?.len() != length {
            return Err(value_error("bytearray modified during assignment"));
        }
        return change(machine, args[0], bytes.len(), |own| drop(own.splice(range, bytes)));
    }
    let (index, byte) = (machine.int(args[1])?, byte(machine, args[2])?);
    let length = machine.bytes(args[0])?.len();
    match usize::try_from(if index < 0 { index + length as i64 } else { index }) {
        Ok(index) if index < length => change(machine, args[0], 0, |own| own[index] = byte),
        _ => Err(index_error("bytearray index out of range")),
    }
}

/// Makes one of the rarer changes through the method of `list` that has the same name.
fn as_list(
    machine: &mut Machine,
    array: Value,
    method: &str,
    arguments: &[Value],
) -> Result<Value> {
    let list =
        machine.once(|machine| machine.items(array).map(|items| machine.heap.new_list(items)))?;
    let result = machine.call_method(list, method, arguments)?;
    let bytes = bytes_of(machine, list)?;
    change(machine, array, 1, |own| *own = bytes).map(|_| result)
}
