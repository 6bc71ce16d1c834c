//! A value as plain data, short enough to show beside its line. No Python is run to make one.

use crate::{
    python::{
        data::{Object, Value},
        machine::{Machine, float_repr, str_repr},
    },
    studio::geometry::{rect_numbers, vector_numbers},
};
use std::{fmt, rc::Rc};

const MAX_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Flag(bool),
    Integer(i64),
    Float(f64),
    Text(Rc<str>),
    /// The four of a `Rect`, or the two of a vector. Few are ever seen, so they are not yet text.
    Geometry(Rc<[f64]>),
    /// The first items of a list or a tuple, how many it has, and whether it is a tuple.
    Items(Rc<[Self]>, usize, bool),
}

fn cut(text: &str) -> String {
    let mut start: String = text.chars().take(MAX_CHARACTERS).collect();
    start.extend((start.len() < text.len()).then_some('…'));
    start
}

fn joined(parts: impl Iterator<Item = String>, count: usize) -> String {
    let mut parts: Vec<_> = parts.collect();
    parts.extend((parts.len() < count).then(|| "…".to_owned()));
    parts.join(", ")
}

/// The name of an enum's member, such as `keys.UP`.
fn member_name(machine: &Machine, value: Value) -> Option<String> {
    let mut attributes = machine.own_attributes(value).into_iter();
    let (_, name) = attributes.find(|(key, _)| machine.heap.name_text(*key) == "_name_")?;
    Some(format!("{}.{}", machine.heap.type_name(value), &*machine.as_str(name)?.text))
}

impl Shown {
    /// `limits` has the number of items to keep at each level of lists.
    pub fn of(machine: &Machine, value: Value, limits: &[usize]) -> Self {
        if let Some(flag) = value.as_bool() {
            return Self::Flag(flag);
        }
        if let Some(number) =
            value.as_small().map(Self::Integer).or(value.as_float().map(Self::Float))
        {
            return number;
        }
        let (limit, inner) =
            limits.split_first().map_or((0, limits), |(limit, inner)| (*limit, inner));
        let show = |value| Self::of(machine, value, inner);
        let text = match machine.object(value) {
            None if value.as_ref().is_none() => format!("{value:?}"),
            // The value is of a subclass of a number, as Pygame Zero's keys are.
            None => match member_name(machine, value) {
                Some(name) => cut(&name),
                None => return show(machine.heap.inner(value)),
            },
            Some(object) if let Some(items) = machine.as_sequence(value) => {
                let shown = items.iter().take(limit).map(|item| show(*item)).collect();
                return Self::Items(shown, items.len(), matches!(object, Object::Tuple(_)));
            }
            Some(Object::Str(text)) => str_repr(&cut(&text.text)),
            Some(Object::BigInt(integer)) if integer.bits() < 1_000 => cut(&integer.to_string()),
            Some(Object::Range(range)) if range.step == 1 => {
                format!("range({}, {})", range.start, range.stop)
            }
            Some(Object::Dict(table)) => {
                let entry = |(key, value)| format!("{}: {}", show(key), show(value));
                format!("{{{}}}", joined(table.entries().take(limit).map(entry), table.len()))
            }
            Some(Object::Set(table)) if !table.is_empty() => {
                let items = table.keys().take(limit).map(|key| show(key).to_string());
                format!("{{{}}}", joined(items, table.len()))
            }
            _ if let Some(rect) = rect_numbers(machine, value) => {
                return Self::Geometry(rect.into());
            }
            _ if let Some(vector) = vector_numbers(machine, value) => {
                return Self::Geometry(vector.into());
            }
            _ => format!("<{}>", cut(machine.heap.type_name(value))),
        };
        Self::Text(text.into())
    }

    /// Whether it says only what class it is of.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Text(text) if text.starts_with('<'))
    }

    /// How many values it is made of.
    pub fn size(&self) -> usize {
        if let Self::Items(items, ..) = self {
            1 + items.iter().map(Self::size).sum::<usize>()
        } else {
            1
        }
    }
}

/// As Python prints it, but with a long fraction rounded to four figures or to one decimal.
impl fmt::Display for Shown {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => out.write_str(if *flag { "True" } else { "False" }),
            Self::Integer(integer) => integer.fmt(out),
            Self::Float(float) => match float_repr(*float) {
                exact if exact.len() <= 8 => out.write_str(&exact),
                _ if !(1e-3..1e9).contains(&float.abs()) => write!(out, "{float:.2e}"),
                _ => {
                    write!(out, "{float:.*}", (3.0 - float.abs().log10().floor()).max(1.0) as usize)
                }
            },
            Self::Text(text) => out.write_str(text),
            Self::Geometry(numbers) => {
                let show = |&number: &f64| {
                    if number.fract() == 0.0 {
                        number.to_string()
                    } else {
                        Self::Float(number).to_string()
                    }
                };
                let name = if numbers.len() == 4 { "Rect" } else { "" };
                write!(out, "{name}({})", joined(numbers.iter().map(show), 0))
            }
            Self::Items(items, count, is_tuple) => {
                let inside = joined(items.iter().map(Self::to_string), *count);
                match (is_tuple, count) {
                    (true, 1) => write!(out, "({inside},)"),
                    (true, _) => write!(out, "({inside})"),
                    (false, _) => write!(out, "[{inside}]"),
                }
            }
        }
    }
}
