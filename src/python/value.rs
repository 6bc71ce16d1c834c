//! Values, the strings and tuples behind them, and how Python prints them.

use super::error::{ErrorKind, PythonError, Result};
use std::borrow::Cow;

const MAX_TEXT_LENGTH: usize = 3_000;
/// The limit on a tuple's items. Items of nested tuples count too, so that printing or comparing a
/// tuple always ends soon.
pub const MAX_ITEMS: usize = 100;

/// A Python value. It is `Copy`, which keeps arithmetic fast, so a string or a tuple is an index
/// into the [`Heap`].
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// A variable that has not been given a value yet.
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(usize),
    Tuple(usize),
}

impl Value {
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Bool(flag) => Some(flag.into()),
            Self::Int(integer) => Some(integer),
            _ => None,
        }
    }

    pub fn as_float(self) -> Option<f64> {
        if let Self::Float(real) = self {
            Some(real)
        } else {
            self.as_int().map(|integer| integer as f64)
        }
    }
}

/// The strings and tuples that values refer to.
#[derive(Default)]
pub struct Heap {
    pub texts: Vec<Cow<'static, str>>,
    /// Each tuple's items, and its [`Self::size`].
    pub tuples: Vec<(Vec<Value>, usize)>,
    /// The work done on strings and tuples that the interpreter has not yet charged to its budget.
    pub work: usize,
}

impl Heap {
    pub fn items(&self, tuple: usize) -> &[Value] {
        &self.tuples[tuple].0
    }

    /// A rough measure of the work that it takes to read all of `value`.
    pub fn size(&self, value: Value) -> usize {
        match value {
            Value::Text(text) => 1 + self.texts[text].len() / 30,
            Value::Tuple(tuple) => self.tuples[tuple].1,
            _ => 1,
        }
    }

    /// `make` is called only if `length` is allowed.
    pub fn new_text(&mut self, length: usize, make: impl FnOnce(&Self) -> String) -> Result<Value> {
        if length > MAX_TEXT_LENGTH {
            return Err(PythonError::new(ErrorKind::SequenceTooLong));
        }
        self.work += 5 + length / 10;
        self.texts.push(make(self).into());
        Ok(Value::Text(self.texts.len() - 1))
    }

    pub fn new_tuple(&mut self, items: Vec<Value>) -> Result<Value> {
        let size = items.iter().map(|item| self.size(*item)).sum::<usize>() + 1;
        if size > MAX_ITEMS + 1 {
            return Err(PythonError::new(ErrorKind::SequenceTooLong));
        }
        self.work += 5 + items.len();
        self.tuples.push((items, size));
        Ok(Value::Tuple(self.tuples.len() - 1))
    }

    pub fn is_true(&self, value: Value) -> bool {
        match value {
            Value::Bool(flag) => flag,
            Value::Unset | Value::None => false,
            Value::Int(integer) => integer != 0,
            Value::Float(real) => real != 0.0,
            Value::Text(text) => !self.texts[text].is_empty(),
            Value::Tuple(tuple) => !self.items(tuple).is_empty(),
        }
    }

    /// The value as `print` shows it: a string has no quotation marks.
    pub fn printed(&self, value: Value) -> String {
        if let Value::Text(text) = value { self.texts[text].to_string() } else { self.repr(value) }
    }

    pub fn repr(&self, value: Value) -> String {
        self.written(value, float_repr)
    }

    /// Like [`Self::repr`], but with `float` to format each float.
    pub fn written(&self, value: Value, float: fn(f64) -> String) -> String {
        match value {
            Value::Unset | Value::None => "None".to_owned(),
            Value::Bool(flag) => if flag { "True" } else { "False" }.to_owned(),
            Value::Int(integer) => integer.to_string(),
            Value::Float(real) => float(real),
            Value::Text(text) => text_repr(&self.texts[text]),
            Value::Tuple(tuple) => {
                let items: Vec<_> =
                    self.items(tuple).iter().map(|item| self.written(*item, float)).collect();
                format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
            }
        }
    }
}

/// Formats a float as Python's `repr` does.
pub fn float_repr(real: f64) -> String {
    let scientific = format!("{real:e}");
    match scientific
        .split_once('e')
        .and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)))
    {
        None => scientific.to_lowercase(),
        Some((_, -4..16)) if real.fract() == 0.0 => format!("{real:.1}"),
        Some((_, -4..16)) => real.to_string(),
        Some((digits, power)) => format!("{digits}e{power:+03}"),
    }
}

fn text_repr(text: &str) -> String {
    let mark = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let escaped = |c: char| match c {
        '\\' | '\n' | '\t' | '\r' => c.escape_default().to_string(),
        _ if c == mark => format!("\\{c}"),
        _ if c.is_control() => format!("\\x{:02x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("{mark}{}{mark}", text.chars().map(escaped).collect::<String>())
}
