//! Notices a loop that passes over an item, because its list lost another.

use super::{Line, Recorder};
use crate::python::{
    data::{Cursor, Object, Ref, Value},
    machine::Machine,
};

/// Loops that are nested deeper than this, or were left early, are forgotten.
const MAX_LOOPS: usize = 16;

/// A loop over a list, as its latest turn began.
struct Turn {
    iterator: Value,
    list: Ref,
    length: usize,
    /// The item that should come next.
    next: Option<Value>,
    removed_at: Option<Line>,
}

#[derive(Default)]
pub struct Loops(Vec<Turn>);

impl Loops {
    pub fn note_removal(&mut self, list: Value, line: Line) {
        for turn in self.0.iter_mut().filter(|turn| list == turn.list.into()) {
            turn.removed_at = Some(line);
        }
    }
}

/// The list that an iterator goes through, its items, and the index of the next.
fn position(machine: &Machine, iterator: Value) -> Option<(Ref, &[Value], usize)> {
    match *machine.heap.get(iterator)? {
        Object::Iterator(Cursor::Sequence { of, index }) => {
            Some((of, machine.as_sequence(of.into())?, index))
        }
        Object::Iterator(Cursor::Enumerate { inner, .. }) => position(machine, inner.into()),
        _ => None,
    }
}

impl Recorder {
    pub(super) fn note_turn(&mut self, machine: &Machine, iterator: Value) {
        let Some((list, items, index)) =
            position(machine, iterator).filter(|_| !self.origin.is_library)
        else {
            return;
        };
        self.touch(list.into(), index.saturating_sub(1).into(), false);
        let turns = &mut self.loops.0;
        turns.drain(..turns.len().saturating_sub(MAX_LOOPS));
        turns.push(Turn {
            iterator,
            list,
            length: items.len(),
            next: items.get(index).copied(),
            removed_at: None,
        });
    }

    pub(super) fn check_for_skip(&mut self, machine: &Machine, iterator: Value) {
        let Some(at) = self.loops.0.iter().rposition(|turn| turn.iterator == iterator) else {
            return;
        };
        let turn = self.loops.0.remove(at);
        if let Some(line) = turn.removed_at
            && let Some((list, items, index)) = position(machine, iterator)
            && list == turn.list
            && items.len() < turn.length
            && turn.next.is_some_and(|next| items[..index.min(items.len())].last() == Some(&next))
        {
            self.trace.skips.push(line);
        }
    }
}
