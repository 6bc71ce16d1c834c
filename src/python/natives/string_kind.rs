//! Lets `str`, `bytes` and `bytearray` share their methods, by reading bytes as text.

use crate::python::{
    data::{NativeData, Ref, Value, class},
    machine::{Args, Machine, Result},
};
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Str,
    Bytes,
    ByteArray,
}

/// This type only identifies the class. A `bytearray` is an instance around bytes that nothing else
/// refers to, so that the machine and every native can read it as bytes.
#[derive(Clone, PartialEq)]
pub(super) struct ByteArray;

impl NativeData for ByteArray {}

/// In `bytes`, only ASCII has letters, digits and spaces. A byte that Unicode could take for one of
/// those is read as a private-use character instead.
fn character_of(byte: u8) -> char {
    match byte {
        0x1C..=0x1F | 0x80.. => char::from_u32(0xE000 + u32::from(byte)).unwrap_or_default(),
        _ => byte.into(),
    }
}

impl Kind {
    pub(super) fn class(self, machine: &Machine) -> Ref {
        match self {
            Self::Str => class::STR,
            Self::Bytes => class::BYTES,
            Self::ByteArray => machine.native_class::<ByteArray>(),
        }
    }

    #[inline]
    pub(super) fn read(self, machine: &Machine, value: Value) -> Result<Cow<'_, str>> {
        Ok(match self {
            Self::Str => machine.text(value)?.into(),
            _ => machine.bytes(value)?.iter().copied().map(character_of).collect::<String>().into(),
        })
    }

    /// The number of characters or bytes, after paying `units` of work for each.
    #[inline]
    pub(super) fn scan(self, machine: &mut Machine, value: Value, units: usize) -> Result<usize> {
        let length = match machine.as_str(value) {
            Some(text) if self == Self::Str => text.length(),
            _ if self == Self::Str => return Err(machine.wrong_type("str", value)),
            _ => machine.bytes(value)?.len(),
        };
        let units = units + usize::from(self != Self::Str);
        machine.spend(length.saturating_mul(units) + length / 8).map(|()| length)
    }

    #[inline]
    pub(super) fn make(self, machine: &mut Machine, text: &str) -> Value {
        match self {
            Self::Str => machine.heap.new_str(text),
            _ => self.make_bytes(machine, text.chars().map(|character| character as u8).collect()),
        }
    }

    pub(super) fn make_bytes(self, machine: &mut Machine, bytes: Vec<u8>) -> Value {
        let bytes = machine.heap.new_bytes(bytes);
        match self {
            Self::ByteArray => machine.new_instance(self.class(machine), bytes).into(),
            _ => bytes,
        }
    }

    pub(super) fn method(
        self,
        machine: &mut Machine,
        signature: &str,
        run: impl Fn(Self, &mut Machine, &Args) -> Result<Value> + 'static,
    ) {
        let class = self.class(machine);
        let mut builtins = machine.native_module("builtins");
        builtins.extend(class).method(signature, move |machine, args| run(self, machine, args));
    }
}
