//! Which recorded number each variable, attribute and item holds.
//!
//! This is only a hint, as natives change things unseen. A number counts only while its value is
//! the one that is really there.

use super::{Axis, Form, Id, Label, Move, Named, Recorder, Slot};
use crate::{
    python::{
        data::{Ref, Value},
        machine::Machine,
    },
    studio::geometry::{Rect, rect_numbers, vector_numbers},
};
use smallvec::SmallVec;
use std::rc::Rc;

/// The items of a longer list are followed only when they are read.
pub const MAX_PARTS: usize = 8;

pub type Parts = SmallVec<[Id; 4]>;

/// A place that holds a number, and what is known of its meaning.
pub struct Place {
    pub slot: Slot,
    pub label: Option<Rc<Label>>,
    pub axis: Option<Axis>,
}

impl Place {
    pub fn labelled(slot: Slot, label: Rc<Label>) -> Self {
        Self { slot, axis: label.axis, label: Some(label) }
    }

    /// One of `count` parts, of which the first `positions` are coordinates if they make pairs.
    pub fn part(of: Ref, index: usize, positions: usize) -> Self {
        let axis = (matches!(positions, 2 | 4) && index < positions).then(|| Axis::of_item(index));
        Self { slot: Slot::Item(of, index.into()), label: None, axis }
    }
}

/// The numbers of a `Rect`, a vector or a short sequence of numbers, and how many are positions.
fn numbers_of(machine: &Machine, value: Value) -> Option<(SmallVec<[f64; 4]>, usize)> {
    value.as_ref()?;
    if let Some(items) = machine.as_sequence(value) {
        if items.len() > MAX_PARTS {
            return None;
        }
        let numbers = items.iter().map(|item| item.as_number()).collect::<Option<_>>()?;
        return Some((numbers, items.len()));
    }
    let rect = rect_numbers(machine, value).map(SmallVec::from_buf);
    Some((rect.or_else(|| Some(SmallVec::from_slice(&vector_numbers(machine, value)?)))?, 2))
}

/// Whether a value is a `Rect` or a vector, whose numbers natives change.
pub fn is_geometry(machine: &Machine, value: Value) -> bool {
    value.as_ref().is_some()
        && (rect_numbers(machine, value).is_some() || vector_numbers(machine, value).is_some())
}

impl Recorder {
    pub(super) fn value(&self, id: Id) -> f64 {
        self.trace.numbers.value(id)
    }

    pub(super) fn number(&mut self, value: f64, form: Form) -> Id {
        self.trace.numbers.add(value, form, self.origin)
    }

    /// A number that is `id` plus whatever makes it `value`.
    pub(super) fn shifted(&mut self, id: Id, value: f64) -> Id {
        let shift = value - self.value(id);
        if shift == 0.0 {
            return id;
        }
        let shift = self.number(shift, Form::Literal);
        self.number(value, Form::Add(id, shift))
    }

    pub(super) fn name(&mut self, place: Place, value: f64, from: Option<Id>) -> Id {
        let Place { slot, label, axis } = place;
        self.number(
            value,
            Form::Named(Named { slot, label, axis, from, is_written: false, old: None }),
        )
    }

    /// The number that has been read from a place. `source` is what a getter worked it out from.
    pub(super) fn load(&mut self, place: Place, value: f64, source: Option<Id>) -> Id {
        let slot = place.slot;
        let held = self.slots.get(&slot).copied();
        let known = source.or(held).filter(|id| self.value(*id) == value);
        let is_as_good = |id: &Id| {
            let named = self.trace.numbers.named(*id);
            named.is_some_and(|named| {
                named.slot == slot && (named.label.is_some() || place.label.is_none())
            })
        };
        known.filter(is_as_good).unwrap_or_else(|| {
            let id = self.name(place, value, known);
            self.slots.insert(slot, id);
            id
        })
    }

    /// Gives `from` a place's name, and notes a move if it was worked out from what `old_slot` held.
    pub(super) fn write(&mut self, place: Place, from: Id, old_slot: Slot, is_whole: bool) -> Id {
        let (numbers, Place { slot, label, axis }) = (&self.trace.numbers, place);
        let is_old = |id| numbers.named(id).is_some_and(|named| named.slot == old_slot);
        let may_move = !self.has_moved && !self.origin.is_tried && !is_old(from);
        // A library's own variables are only steps on the way.
        let may_move = may_move && !(self.origin.is_library && matches!(slot, Slot::Local(_)));
        let old = may_move.then(|| numbers.addend(from, &is_old, 12)).flatten();
        let named = Named { slot, label, axis, from: Some(from), is_written: true, old };
        let new = self.number(self.value(from), Form::Named(named));
        self.trace.moves.extend(old.map(|old| Move { origin: self.origin, old, new, is_whole }));
        new
    }

    pub(super) fn store(&mut self, place: Place, from: Id, is_whole: bool) -> Id {
        let slot = place.slot;
        let id = self.write(place, from, slot, is_whole);
        self.slots.insert(slot, id);
        id
    }

    /// The numbers of a `Rect`, a vector or a short sequence of numbers.
    pub(super) fn parts(&mut self, machine: &Machine, value: Value) -> Option<Parts> {
        let ((numbers, positions), of) = (numbers_of(machine, value)?, value.as_ref()?);
        let load = |(index, number)| self.load(Place::part(of, index, positions), number, None);
        Some(numbers.into_iter().enumerate().map(load).collect())
    }

    /// Adds the numbers in a value to `found`, such as the four in `((x, y), (w, h))`.
    pub(super) fn flatten(
        &mut self,
        machine: &Machine,
        value: Value,
        levels: u8,
        found: &mut Parts,
    ) {
        if let Some(parts) = self.parts(machine, value) {
            return found.extend(parts);
        }
        let items = machine.as_sequence(value).filter(|_| levels > 0).unwrap_or_default();
        for (index, item) in items.iter().take(MAX_PARTS).enumerate() {
            match item.as_number().zip(value.as_ref()) {
                Some((number, of)) => {
                    found.push(self.load(Place::part(of, index, 0), number, None));
                }
                None => self.flatten(machine, *item, levels - 1, found),
            }
        }
    }

    /// Says of each number of a new `Rect`, vector or short sequence what it was made from.
    pub(super) fn fill(
        &mut self,
        machine: &Machine,
        value: Value,
        mut source: impl FnMut(&mut Self, usize, f64) -> Option<Id>,
    ) {
        let Some(((numbers, _), of)) = numbers_of(machine, value).zip(value.as_ref()) else {
            return;
        };
        for (index, number) in numbers.into_iter().enumerate() {
            if let Some(id) = source(self, index, number) {
                let id = self.shifted(id, number);
                self.slots.insert(Slot::Item(of, index.into()), id);
            }
        }
    }

    /// Notes that a native has made a coordinate of a `Rect` or a vector from `wanted`.
    pub(super) fn store_part(&mut self, machine: &Machine, value: Value, index: usize, wanted: Id) {
        let Some(((numbers, _), of)) = numbers_of(machine, value).zip(value.as_ref()) else {
            return;
        };
        let is_whole = machine.as_native::<Rect>(value).is_some();
        let id = self.store(Place::part(of, index, 2), wanted, is_whole);
        let id = self.shifted(id, numbers[index]);
        self.slots.insert(Slot::Item(of, index.into()), id);
    }

    /// Notes the move in `position = position + velocity`, where a new object takes an old one's place.
    pub(super) fn replace(&mut self, machine: &Machine, old: Value, new: Value) {
        let (Some(before), Some(of)) = (old.as_ref(), new.as_ref()) else { return };
        for index in (0..2).filter(|_| before != of) {
            let place = Place::part(of, index, 2);
            if let (Some(&from), slot) = (self.slots.get(&place.slot), place.slot)
                && numbers_of(machine, new).is_some_and(|(_, positions)| positions == 2)
            {
                let id = self.write(place, from, Slot::Item(before, index.into()), false);
                self.slots.insert(slot, id);
            }
        }
    }
}
