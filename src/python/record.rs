//! What each line did in one call.

use super::{
    error::{PythonError, Span},
    operator::Comparison,
    value::{Heap, Value, float_repr},
};
use crate::base::text::{number, quote};

const MAX_EVENTS: usize = 500;
const MAX_PRINTED: usize = 200;

/// What a line did.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A function or an `else` block is entered.
    Enters,
    /// An assignment to the variable with this name. If there are several, this is the first.
    Sets(String),
    /// A condition was tested, with this outcome.
    Tests(bool),
    Returns,
    Other,
}

/// One run of one statement or heading.
#[derive(Clone, Debug)]
pub struct Event {
    pub at: Span,
    pub effect: Effect,
    /// The comparisons that it made, with their numbers filled in, such as `3 > 5`.
    pub working: Vec<String>,
    pub value: String,
}

/// Everything that one call did.
#[derive(Debug, Default)]
pub struct Record {
    /// The events, in the order in which they finished.
    pub events: Vec<Event>,
    /// Whether there were too many events to keep them all.
    pub is_truncated: bool,
    pub printed: Vec<String>,
    pub error: Option<PythonError>,
    /// The comparisons made since the last event.
    working: Vec<String>,
}

/// Formats a number briefly enough to stand beside a line of code, as the figure's numbers are.
pub(super) fn short(real: f64) -> String {
    match real.abs() {
        ..10.0 => number::show(real, 4),
        ..1e12 => number::show(real, 2),
        _ => float_repr(real),
    }
}

/// Formats any value to stand beside a line of code.
pub(super) fn shown(heap: &Heap, value: Value) -> String {
    quote(&heap.written(value, short).replace('\'', "\""))
}

impl Record {
    pub(super) fn note(&mut self, at: Span, effect: Effect, value: impl FnOnce() -> String) {
        self.is_truncated = self.events.len() == MAX_EVENTS;
        if !self.is_truncated {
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
            let (a, b) = match a.as_float().zip(b.as_float()) {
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
