//! `print`, and the built-in functions that describe one value.

use super::characters::escaped;
use crate::python::{
    data::Value,
    machine::{
        Args, Machine, Result, Stream, overflow_error, type_error, unsupported, value_error,
    },
};

pub fn register(machine: &mut Machine) {
    (machine.native_module("builtins"))
        .function("print(*values, sep=, end=, file=, flush=)", print)
        .function("len(obj, /)", |machine, args| {
            let length = machine.length(args[0])?.try_into();
            Ok(machine.heap.new_int(
                length
                    .map_err(|_| overflow_error("Python int too large to convert to C ssize_t"))?,
            ))
        })
        .function("repr(obj, /)", |machine, args| {
            machine.repr(args[0]).map(|text| machine.heap.new_str(text))
        })
        .function("ascii(obj, /)", |machine, args| {
            let text = machine.repr(args[0])?;
            machine.spend(8 * text.len()).map(|()| machine.heap.new_str(escaped(&text)))
        })
        .function("hash(obj, /)", |machine, args| {
            machine.hash(args[0]).map(|hash| machine.heap.new_int(hash))
        })
        .function("chr(i, /)", |machine, args| match u32::try_from(machine.int(args[0])?) {
            Ok(code) if let Some(character) = char::from_u32(code) => {
                Ok(machine.heap.new_str(&*character.encode_utf8(&mut [0; 4])))
            }
            Ok(..0x11_0000) => Err(unsupported("chr(0xD800 ... 0xDFFF)")),
            _ => Err(value_error("chr() arg not in range(0x110000)")),
        })
        .function("ord(c, /)", code_of);
}

fn code_of(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (first, length) = match machine.as_str(args[0]) {
        Some(text) => (text.text.chars().next().map(u32::from), text.length()),
        _ if let Ok(bytes) = machine.bytes(args[0]) => {
            (bytes.first().map(|byte| u32::from(*byte)), bytes.len())
        }
        _ => {
            let found = machine.heap.type_name(args[0]);
            return Err(type_error(format!(
                "ord() expected string of length 1, but {found} found"
            )));
        }
    };
    (first.filter(|_| length == 1).map(Value::from)).ok_or_else(|| {
        type_error(format!("ord() expected a character, but string of length {length} found"))
    })
}

/// `sys.stdout`, if the program has replaced it.
fn replaced_output(machine: &mut Machine) -> Option<Value> {
    let output = machine.global("sys", "stdout")?;
    (machine.global("sys", "__stdout__") != Some(output)).then_some(output)
}

fn print(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut mark = |index, name, usual| match args.some(index) {
        None => Ok(machine.heap.new_str(usual)),
        Some(text) if machine.as_str(text).is_some() => Ok(text),
        Some(other) => Err(type_error(format!(
            "{name} must be None or a string, not {}",
            machine.heap.type_name(other)
        ))),
    };
    let (sep, end) = (mark(0, "sep", " ")?, mark(1, "end", "\n")?);
    // A `__str__` may replace `sys.stdout`, and a second run must still go the same way.
    let file = machine.once(|machine| {
        Ok(args.some(2).or_else(|| replaced_output(machine)).unwrap_or(Value::UNSET))
    })?;
    if file != Value::UNSET {
        let values = machine.heap.new_tuple(args.rest);
        return machine.call_prelude(
            "print_to",
            &[file, values, sep, end, args.get(3).unwrap_or(Value::FALSE)],
        );
    }
    let mut text = String::new();
    for (index, value) in args.rest.iter().enumerate() {
        let (piece, before) = (machine.str_value(*value)?, text.len());
        text += if index > 0 { machine.text(sep)? } else { "" };
        text += machine.text(piece)?;
        machine.spend(20 + 2 * (text.len() - before))?;
    }
    text += machine.text(end)?;
    machine.write(Stream::Out, &text).map(|()| Value::NONE)
}
