//! Follows numbers into and out of calls, and notes the native tests of boxes.

use super::{
    BoxTest, Form, Id, Recorder, Slot,
    code::Code,
    flow::{Operand, Pending},
    slots::{MAX_PARTS, Parts, Place, is_geometry},
};
use crate::{
    python::{
        data::{Object, Op, Register, Value},
        machine::{Activation, Machine},
    },
    studio::{geometry::rect_numbers, graphics::mask_size},
};
use std::rc::Rc;

/// Of a longer list of rectangles, only the first are noted as tested.
const MAX_LISTED: usize = 2_000;

/// The first of `ids` from `start` on, going round, that `fits`.
fn position_from(ids: &[Id], start: usize, fits: impl Fn(Id) -> bool) -> Option<usize> {
    (0..ids.len()).map(|index| (start + index) % ids.len()).find(|index| fits(ids[*index]))
}

impl Recorder {
    pub(super) fn begin_call(
        &mut self,
        machine: &Machine,
        at: Activation,
        code: &Code,
        pending: &mut Pending,
    ) {
        let op = at.code.ops[at.pc];
        let (callee, receiver) = machine.callee(at, op).unzip();
        (pending.callee, pending.has_receiver) = (callee, receiver.flatten().is_some());
        pending.operands.extend(receiver.flatten().map(|value| Operand { value, id: None }));
        match op {
            Op::Call { arguments, .. }
            | Op::CallMethod { arguments, .. }
            | Op::CallWithNames { arguments, .. } => {
                let registers = at.code.operands(arguments).iter();
                pending.operands.extend(registers.map(|each| self.operand(at, code, *each)));
            }
            Op::CallUnpacked { arguments, .. } => {
                let (list, items) = (at[arguments], machine.as_sequence(at[arguments]));
                for (index, value) in items.unwrap_or_default().iter().take(MAX_PARTS).enumerate() {
                    let number = list.as_ref().zip(value.as_number());
                    let id = number
                        .map(|(of, number)| self.load(Place::part(of, index, 0), number, None));
                    pending.operands.push(Operand { value: *value, id });
                }
            }
            _ => {}
        }
        let first = pending.operands.first().filter(|first| is_geometry(machine, first.value));
        pending.before = first.and_then(|first| self.parts(machine, first.value));
    }

    /// Gives a new call's parameters the numbers that its caller passed. They are matched by value,
    /// which serves for keywords, `*args`, setters and `__init__` alike.
    pub(super) fn pass_arguments(&mut self, machine: &Machine, level: usize, code: &Code) {
        let caller = level.checked_sub(1).and_then(|level| self.calls[level].pending.as_ref());
        let given: Parts =
            caller.iter().flat_map(|call| &call.operands).filter_map(|each| each.id).collect();
        let (at, mut next) = (machine.activation(level), 0);
        let mut take = |this: &Self, value: Value| {
            let value = value.as_number()?;
            let index = position_from(&given, next, |id| this.value(id) == value)?;
            next = index + 1;
            Some(given[index])
        };
        let parameters = &at.code.parameters;
        for register in 0..parameters.names.len() as Register {
            let (from, index) = (take(self, at[register]), at.base + usize::from(register));
            if let Some((label, value)) = code.variable(register).zip(at[register].as_number()) {
                let place = Place::labelled(Slot::Local(index as u32), Rc::clone(label));
                self.registers[index] = Some(self.name(place, value, from));
            }
        }
        let rest = parameters.has_rest.then(|| at[parameters.names.len() as Register]);
        let items = rest.and_then(|rest| machine.as_sequence(rest)).unwrap_or_default();
        for (index, item) in items.iter().take(MAX_PARTS).enumerate() {
            let slot = rest.and_then(Value::as_ref).map(|rest| Slot::Item(rest, index.into()));
            let id = take(self, *item);
            self.slots.extend(slot.zip(id));
        }
    }

    pub(super) fn numbers_in(&mut self, machine: &Machine, operands: &[Operand]) -> Parts {
        let mut found = Parts::new();
        for operand in operands {
            match operand.id {
                Some(id) => found.push(id),
                None => self.flatten(machine, operand.value, 2, &mut found),
            }
        }
        found
    }

    /// For a call that is not followed, such as `max` or `Rect`: a number that comes out is taken to
    /// be the equal one that went in. A `Rect` drops fractions, so nearly equal is enough there.
    pub(super) fn match_by_value(
        &mut self,
        machine: &Machine,
        operands: &[Operand],
        result: Value,
    ) -> Option<Id> {
        let is_short = machine.as_sequence(result).is_some_and(|items| items.len() <= MAX_PARTS);
        let is_made = (is_short || is_geometry(machine, result))
            && operands.iter().all(|each| each.value != result);
        if !is_made && result.as_number().is_none() {
            return None;
        }
        let (given, mut next) = (self.numbers_in(machine, operands), 0);
        let slack = if rect_numbers(machine, result).is_some() { 1.0 } else { f64::MIN_POSITIVE };
        self.fill(machine, result, |this, _, value| {
            let index = position_from(&given, next, |id| (this.value(id) - value).abs() < slack)?;
            next = index + 1;
            Some(given[index])
        });
        given.into_iter().find(|id| Some(self.value(*id)) == result.as_number())
    }

    pub(super) fn finish_call(
        &mut self,
        machine: &Machine,
        pending: &Pending,
        result: Value,
        returned: Option<Id>,
    ) -> Option<Id> {
        let (callee, operands) = (pending.callee?, &pending.operands[..]);
        let Some(name) = machine.builtin_name(callee) else {
            let Some(Object::Function(function)) = machine.heap.get(callee) else {
                return returned;
            };
            let (file, name) = (&function.code.file, machine.heap.name_text(function.code.name));
            // What the library only picks from or measures must not pass for what it was given.
            let keeps_numbers =
                matches!(name, "coordinates" | "checked" | "clamp" | "min" | "max" | "round_pos");
            return returned.or_else(|| {
                (file.is_library && keeps_numbers)
                    .then(|| self.match_by_value(machine, operands, result))?
            });
        };
        if self.call_drawing(machine, name, operands, result) {
            return None;
        }
        let first = operands.first()?;
        match name {
            "remove" | "pop" => self.loops.note_removal(first.value, self.origin.line),
            "rotate" | "rotate_ip" | "rotozoom" => {
                self.trace.turns.extend(operands.get(1).and_then(|angle| angle.id));
            }
            "overlap" | "overlap_area" => drop(self.test_masks(machine, operands, result)),
            "Rect" | "FRect" | "Vector2" | "tuple" | "list" | "copy" | "min" | "max" | "float" => {
                return self.match_by_value(machine, operands, result);
            }
            _ if let Some(&[x, y, width, height]) = pending.before.as_deref() => {
                self.call_rect(machine, name, [x, y, width, height], operands, result);
            }
            _ if first.id.is_some() => return self.call_math(name, operands, result.as_number()?),
            _ => return self.call_vector(machine, name, pending, result),
        }
        None
    }

    /// The numbers of the box in a method's arguments. A point is a box of no size.
    fn box_in(&mut self, machine: &Machine, operands: &[Operand]) -> Option<[Id; 4]> {
        let mut numbers = self.numbers_in(machine, operands);
        if let ([], [sprite]) = (&numbers[..], operands) {
            let rect = machine.field(sprite.value, machine.heap.find_name("rect")?)?;
            numbers = self.parts(machine, rect)?;
        }
        match numbers[..] {
            [x, y] => Some(self.number(0.0, Form::Literal)).map(|zero| [x, y, zero, zero]),
            _ => numbers[..].try_into().ok(),
        }
    }

    fn note_test(&mut self, boxes: [[Id; 4]; 2], is_hit: bool) {
        self.trace.box_tests.push(BoxTest { origin: self.origin, boxes, is_hit });
    }

    fn call_rect(
        &mut self,
        machine: &Machine,
        name: &str,
        own: [Id; 4],
        operands: &[Operand],
        result: Value,
    ) -> Option<()> {
        let (rect, rest) = operands.split_first()?;
        match name {
            "colliderect" | "collidepoint" | "contains" => {
                let other = self.box_in(machine, rest)?;
                self.note_test([own, other], result == Value::TRUE);
            }
            "collidelist" | "collidelistall" => {
                let hits = machine.as_sequence(result).unwrap_or(std::slice::from_ref(&result));
                let count =
                    result.as_small().filter(|found| *found >= 0).map(|found| found as usize + 1);
                let items = machine.as_sequence(rest.first()?.value)?.iter();
                for (index, value) in
                    items.take(count.unwrap_or(MAX_LISTED).min(MAX_LISTED)).enumerate()
                {
                    let other = self.box_in(machine, &[Operand { value: *value, id: None }])?;
                    self.note_test([own, other], hits.contains(&index.into()));
                }
            }
            "move" | "move_ip" => {
                let [dx, dy, ..] = self.box_in(machine, rest)?;
                let moved = [self.sum(own[0], dx), self.sum(own[1], dy)];
                self.fill(machine, result, |_, axis, _| moved.get(axis).copied());
                for axis in (0..2).filter(|_| name == "move_ip") {
                    self.store_part(machine, rect.value, axis, moved[axis]);
                }
            }
            "inflate" | "inflate_ip" | "clamp" | "clamp_ip" | "_scale" => {
                let made = if name.ends_with("_ip") { rect.value } else { result };
                self.fill(machine, made, |_, axis, _| own[..2].get(axis).copied());
            }
            _ => {}
        }
        Some(())
    }

    /// The offset between two masks is the difference of their corners.
    fn test_masks(&mut self, machine: &Machine, operands: &[Operand], result: Value) -> Option<()> {
        let [own, other, offset] = operands else { return None };
        let (offset, numbers) = (self.parts(machine, offset.value)?, &self.trace.numbers);
        let ends = |axis: usize| match *numbers.form(numbers.bare(*offset.get(axis)?)) {
            Form::Subtract(to, from) => Some([from, to]),
            _ => None,
        };
        let (across, down) = (ends(0)?, ends(1)?);
        let sizes = [mask_size(machine, own.value)?, mask_size(machine, other.value)?];
        let boxes = [0, 1].map(|index| {
            let [width, height] = sizes[index].map(|side| self.number(side.into(), Form::Literal));
            [across[index], down[index], width, height]
        });
        self.note_test(boxes, result != Value::NONE && result != 0.into());
        Some(())
    }
}
