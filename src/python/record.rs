//! What each line did in one call.

use super::{
    data::{Comparison, Object, Site, SiteKind, Value, class},
    error::{PythonError, Span},
    machine::{Machine, float_repr},
};
use crate::base::text::{number, quote};

const MAX_EVENTS: usize = 500;
const MAX_PRINTED: usize = 200;
const MAX_LINE_LENGTH: usize = 3_000;
/// How many items of a list or a tuple are written, counting those of the ones inside it.
const MAX_ITEMS: usize = 30;
/// The fuel for an object's own `__repr__`.
const REPR_FUEL: u64 = 1_000;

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

/// The lines of a program's output, as far as they are kept.
pub(super) fn printed_lines(printed: &str) -> Vec<String> {
    let lines = printed.lines().take(MAX_PRINTED);
    lines.map(|line| line.chars().take(MAX_LINE_LENGTH).collect()).collect()
}

/// Like `repr`, but with `float` to format each float, and only so many items.
fn write(
    machine: &mut Machine,
    value: Value,
    float: fn(f64) -> String,
    room: &mut usize,
) -> String {
    let (items, [open, close]) = match (value.as_float(), machine.heap.get(value)) {
        (Some(real), _) => return float(real),
        (_, Some(Object::Tuple(items))) if items.len() == 1 => (&items[..], ["(", ",)"]),
        (_, Some(Object::Tuple(items))) => (&items[..], ["(", ")"]),
        (_, Some(Object::List(items))) => (&items[..], ["[", "]"]),
        _ => {
            let repr = machine.global("builtins", "repr").unwrap_or(class::STR.into());
            let text = machine.call_now(repr, &[value], REPR_FUEL).ok();
            return text.and_then(|text| machine.text(text).ok()).unwrap_or("…").to_owned();
        }
    };
    let (count, mut parts) = (items.len(), Vec::new());
    for index in 0..count {
        // An item's `__repr__` may have changed the list.
        let item = machine.as_sequence(value).and_then(|items| items.get(index).copied());
        let Some(item) = item.filter(|_| *room > 0) else {
            parts.push("…".to_owned());
            break;
        };
        *room -= 1;
        parts.push(write(machine, item, float, room));
    }
    format!("{open}{}{close}", parts.join(", "))
}

/// A value as Python writes it, for a message.
pub(super) fn written(machine: &mut Machine, value: Value) -> String {
    write(machine, value, float_repr, &mut { MAX_ITEMS })
}

/// Formats any value to stand beside a line of code.
fn shown(machine: &mut Machine, value: Value) -> String {
    quote(&write(machine, value, short, &mut { MAX_ITEMS }).replace('\'', "\""))
}

/// The first of the names in `a, b`, or else the whole of a target such as `a[i, j]`.
fn first_target(targets: &str) -> &str {
    let first = targets.trim_start_matches(['(', '[', ' ']).split(',').next().unwrap_or_default();
    if first.contains('[') { targets } else { first.trim_end() }
}

impl Record {
    /// Notes that marked code has reached `site`.
    pub(super) fn note(
        &mut self,
        machine: &mut Machine,
        source: &str,
        site: &Site,
        [value, other]: [Value; 2],
    ) {
        let effect = match &site.kind {
            SiteKind::Compared(comparison) => {
                return self.compared(machine, *comparison, value, other);
            }
            SiteKind::Entered => Effect::Enters,
            SiteKind::Assigned(at) => Effect::Sets(first_target(&source[at.clone()]).to_owned()),
            SiteKind::Tested => Effect::Tests(value == Value::TRUE),
            SiteKind::Returned => Effect::Returns,
            SiteKind::Evaluated => Effect::Other,
        };
        self.is_truncated = self.events.len() == MAX_EVENTS;
        if !self.is_truncated {
            let has_value = !matches!(effect, Effect::Enters | Effect::Other);
            let value = if has_value { shown(machine, value) } else { String::new() };
            let working = std::mem::take(&mut self.working);
            self.events.push(Event { at: site.span.clone(), effect, working, value });
        }
    }

    fn compared(&mut self, machine: &mut Machine, comparison: Comparison, a: Value, b: Value) {
        if self.working.len() < 4 {
            let real = |value| machine.as_number(value)?.to_float().ok();
            let (a, b) = match real(a).zip(real(b)) {
                Some((a, b)) if a.abs() + b.abs() < 1e12 => number::show_apart(a, b),
                _ => (shown(machine, a), shown(machine, b)),
            };
            self.working.push(format!("{a} {} {b}", comparison.sign()));
        }
    }
}
