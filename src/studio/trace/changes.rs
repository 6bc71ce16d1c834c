//! Notes the lists, dicts and sets that a statement changes in place.

use super::{Changed, Recorder, Shown, code::Code, flow::Pending};
use crate::python::{
    data::{Object, Op, Span, Value},
    machine::Machine,
};

/// The items that are kept of a changed list, and of the lists in it.
const CHANGED_ITEMS: [usize; 2] = [10, 3];
/// A line has no room for more collections than this.
const MAX_CHANGED: usize = 2;

fn is_collection(machine: &Machine, value: Value) -> bool {
    matches!(machine.object(value), Some(Object::List(_) | Object::Dict(_) | Object::Set(_)))
}

impl Recorder {
    /// After an instruction that has set or deleted an item of `of`.
    pub(super) fn note_item_change(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        pc: usize,
        of: Value,
    ) {
        // A dict is also built by setting its items, which is no change.
        let is_change = matches!(machine.object(of), Some(Object::List(_)))
            || matches!(code.bytecode.ops[pc], Op::DeleteItem { .. }) && is_collection(machine, of);
        if is_change && let Some(target) = code.target(pc) {
            self.note_changed(machine, level, code, target.span.clone(), of);
        }
    }

    /// After any call, as it may be one such as `items.pop()` or `shuffle(items)`.
    pub(super) fn note_call_change(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        call: &Pending,
    ) {
        let Some(target) = code.target(call.pc) else { return };
        let index = match (target.is_argument, call.has_receiver) {
            (true, true) => 1,
            (true, false) | (false, true) => 0,
            // `display.update(rects)` only looks like a method.
            (false, false) => return,
        };
        if let Some(of) = call.operands.get(index).filter(|of| is_collection(machine, of.value)) {
            self.note_changed(machine, level, code, target.span.clone(), of.value);
        }
    }

    fn note_changed(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        name: Span,
        of: Value,
    ) {
        if self.origin.is_tried || !self.has_room_for_step() {
            return;
        }
        let all = &mut self.calls[level].changed;
        // A swap changes one list twice.
        all.retain(|known| code.text(known.name.clone()) != code.text(name.clone()));
        if all.len() < MAX_CHANGED {
            all.push(Changed { name, value: Shown::of(machine, of, &CHANGED_ITEMS) });
        }
    }
}
