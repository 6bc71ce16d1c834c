//! The heading of a function that a lesson calls, and its values as Python spells them.

use super::record;
use crate::base::quantity::{Key, Value};

/// The type of one input or result.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number,
    Flag,
    OneOf(&'static [&'static str]),
}

/// The function that a lesson calls.
#[derive(Debug)]
pub struct Signature {
    pub name: &'static str,
    pub inputs: &'static [(Key, Kind)],
    /// The function returns a tuple if there are several results.
    pub results: &'static [(Key, Kind)],
}

impl Signature {
    pub fn heading(&self) -> String {
        let names: Vec<_> = self.inputs.iter().map(|(name, _)| *name).collect();
        format!("def {}({}):", self.name, names.join(", "))
    }

    pub fn called_with(&self, inputs: &[Value]) -> String {
        format!("{}({})", self.name, literals(inputs))
    }
}

/// The value as Python spells it, rounded for reading.
pub fn literal(value: Value) -> String {
    match value {
        Value::Number(number) => record::short(number).replace('−', "-"),
        Value::Flag(flag) => if flag { "True" } else { "False" }.to_owned(),
        Value::Word(word) => format!("\"{word}\""),
    }
}

pub fn literals(values: &[Value]) -> String {
    values.iter().copied().map(literal).collect::<Vec<_>>().join(", ")
}
