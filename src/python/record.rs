//! What each line did in one call.

use super::{
    error::{PythonError, Span},
    operator::Comparison,
    value::{Heap, Value, float_repr},
};
use crate::base::text::{number, quote};

const MAX_EVENTS: usize = 500;
const MAX_PRINTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A function is entered, or an `else` is.
    Enters,
    /// With the variable's name, or else the first of several.
    Sets(String),
    Tests(bool),
    Returns,
    Other,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub at: Span,
    pub effect: Effect,
    /// Its comparisons, with their numbers.
    pub working: Vec<String>,
    pub value: String,
}

#[derive(Debug, Default)]
pub struct Record {
    /// In the order that they finished.
    pub events: Vec<Event>,
    /// There were more than it keeps.
    pub is_cut: bool,
    pub printed: Vec<String>,
    pub error: Option<PythonError>,
    /// Since the last event.
    working: Vec<String>,
}

/// Short enough to stand beside a line, as the figure's numbers are.
pub(super) fn short(real: f64) -> String {
    match real.abs() {
        ..10.0 => number::show(real, 4),
        ..1e12 => number::show(real, 2),
        _ => float_repr(real),
    }
}

pub(super) fn shown(heap: &Heap, value: Value) -> String {
    quote(&heap.written(value, short).replace('\'', "\""))
}

impl Record {
    pub(super) fn note(&mut self, at: Span, effect: Effect, value: impl FnOnce() -> String) {
        self.is_cut = self.events.len() == MAX_EVENTS;
        if !self.is_cut {
            self.events.push(Event {
                at,
                effect,
                working: std::mem::take(&mut self.working),
                value: value(),
            });
        }
    }

    pub(super) fn compared(&mut self, heap: &Heap, comparison: Comparison, a: Value, b: Value) {
        if self.working.len() < 4 {
            let (a, b) = match a.real().zip(b.real()) {
                Some((a, b)) if a.abs() + b.abs() < 1e12 => number::show_apart(a, b),
                _ => (shown(heap, a), shown(heap, b)),
            };
            self.working.push(format!("{a} {} {b}", comparison.sign()));
        }
    }

    pub(super) fn print(&mut self, heap: &Heap, values: &[Value]) {
        if self.printed.len() < MAX_PRINTED {
            self.printed.push(
                values.iter().map(|value| heap.printed(*value)).collect::<Vec<_>>().join(" "),
            );
        }
    }
}
