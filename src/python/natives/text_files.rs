//! The module `_text`, through which `open` reads a file whose encoding is not given.

use crate::{
    base::text::{Origin, decode_verbatim},
    python::{data::Value, machine::Machine},
};

pub fn register(machine: &mut Machine) {
    machine.native_module("_text").function("decode(data)", |machine, args| {
        let data = machine.bytes(args[0])?.clone();
        // The detector tries many encodings on what is not UTF-8.
        machine.reserve(data.len(), 12)?;
        let text = decode_verbatim(&data, usize::MAX, Origin::Japanese);
        Ok(text.map_or(Value::NONE, |text| machine.heap.new_str(text)))
    });
}
