//! Follows numbers through each instruction: into registers, variables, attributes and items.

use super::{
    Axis, Form, Id, Recorder, Slot,
    code::Code,
    slots::{MAX_PARTS, Parts, Place, is_geometry},
};
use crate::{
    python::{
        data::{Cursor, Name, Object, Op, Operator, Register, UnaryOperator, Value},
        machine::{Activation, Machine},
    },
    studio::geometry::Rect,
};
use smallvec::SmallVec;
use std::rc::Rc;

/// A value that an instruction was given, and its number if it is one.
#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub id: Option<Id>,
}

/// What must be remembered of an instruction, as its result may overwrite its operands.
#[derive(Default)]
pub struct Pending {
    pub pc: usize,
    pub operands: SmallVec<[Operand; 5]>,
    /// What it calls.
    pub callee: Option<Value>,
    /// Whether that is a method, whose object is then the first operand.
    pub has_receiver: bool,
    /// The numbers of its first operand as they were, if that is a `Rect` or a vector.
    pub before: Option<Parts>,
}

/// For each of the attributes of a `Rect` or a vector that are made of its position, the axis of each
/// of its numbers.
fn axes_of(attribute: &str) -> &'static [usize] {
    match attribute {
        "x" | "left" | "right" | "centerx" => &[0],
        "y" | "top" | "bottom" | "centery" => &[1],
        "center" | "topleft" | "topright" | "bottomleft" | "bottomright" | "xy" => &[0, 1],
        "midtop" | "midbottom" | "midleft" | "midright" => &[0, 1],
        _ => &[],
    }
}

/// The register of an arithmetic instruction's result, its operator and its operands.
fn arithmetic_of(op: Op) -> Option<(Register, Operator, [Register; 2])> {
    Some(match op {
        Op::Add { out, a, b, .. } => (out, Operator::Add, [a, b]),
        Op::Subtract { out, a, b, .. } => (out, Operator::Subtract, [a, b]),
        Op::Multiply { out, a, b, .. } => (out, Operator::Multiply, [a, b]),
        Op::Divide { out, a, b, .. } => (out, Operator::Divide, [a, b]),
        Op::Binary { operator, out, a, b, .. } => (out, operator, [a, b]),
        _ => return None,
    })
}

impl Recorder {
    /// The number in a register.
    pub(super) fn register(
        &mut self,
        at: Activation,
        code: &Code,
        register: Register,
    ) -> Option<Id> {
        let (value, index) = (at[register].as_number()?, at.base + usize::from(register));
        let known = self.registers[index].filter(|id| self.value(*id) == value);
        self.registers[index] = known.or_else(|| {
            let is_constant = at.code.registers[usize::from(register)] != Value::UNSET;
            Some(match code.variable(register) {
                Some(label) => self.name(
                    Place::labelled(Slot::Local(index as u32), Rc::clone(label)),
                    value,
                    None,
                ),
                None => self.number(value, if is_constant { Form::Literal } else { Form::Unknown }),
            })
        });
        self.registers[index]
    }

    pub(super) fn operand(&mut self, at: Activation, code: &Code, register: Register) -> Operand {
        Operand { value: at[register], id: self.register(at, code, register) }
    }

    pub(super) fn set_register(
        &mut self,
        at: Activation,
        code: &Code,
        out: Register,
        id: Option<Id>,
    ) {
        let index = at.base + usize::from(out);
        self.registers[index] = match (code.variable(out), at[out].as_number()) {
            (Some(label), Some(value)) => {
                let (slot, id) =
                    (Slot::Local(index as u32), id.filter(|id| self.value(*id) == value));
                let from = id.unwrap_or_else(|| self.number(value, Form::Unknown));
                Some(self.write(Place::labelled(slot, Rc::clone(label)), from, slot, false))
            }
            _ => id,
        };
    }

    /// The place of `of[key]`.
    fn item(
        &self,
        machine: &Machine,
        code: &Code,
        pc: usize,
        [of, key]: [Value; 2],
    ) -> Option<Place> {
        let (label, items) = (code.label(pc), machine.as_sequence(of).map(<[Value]>::len));
        let Some(index) = key.as_small() else {
            return Some(Place::labelled(Slot::Item(of.as_ref()?, key), label));
        };
        let index = if index < 0 { index + items? as i64 } else { index } as usize;
        // In `xs[i]`, whether `i` is even says nothing.
        let is_fixed =
            code.is_library() || label.text.ends_with(&["[0]", "[1]", "[2]", "[3]"][index % 4]);
        let part = Place::part(of.as_ref()?, index, if is_fixed { items.unwrap_or(2) } else { 0 });
        let part_axis = part.axis.or((is_fixed && index < 2).then(|| Axis::of_item(index)));
        Some(Place {
            axis: label.axis.or(part_axis.filter(|_| !label.is_size)),
            label: Some(label),
            ..part
        })
    }

    /// Stores are recorded at once, so that a setter is given the number under its new name.
    pub(super) fn begin_instruction(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        pending: &mut Pending,
    ) {
        let at = machine.activation(level);
        let op = at.code.ops[at.pc];
        let mut take = |this: &mut Self, registers: &[Register]| {
            for register in registers {
                pending.operands.push(this.operand(at, code, *register));
            }
        };
        match op {
            Op::Move { from, out } => take(self, &[from, out]),
            Op::Unary { of, .. } | Op::LoadAttribute { of, .. } | Op::Unpack { of, .. } => {
                take(self, &[of]);
            }
            Op::LoadItem { of, key, .. } => take(self, &[of, key]),
            Op::MakeTuple { items, .. } | Op::MakeList { items, .. } => {
                take(
                    self,
                    Some(at.code.operands(items))
                        .filter(|all| all.len() <= MAX_PARTS)
                        .unwrap_or_default(),
                );
            }
            Op::StoreGlobal { slot, from } => {
                self.replace(machine, machine.heap.globals[slot as usize], at[from]);
                self.store_register(at, code, Some(Slot::Global(slot)), from);
            }
            Op::StoreCell { cell, from } => {
                let slot = at[cell].as_ref().map(|cell| Slot::Item(cell, Value::NONE));
                self.store_register(at, code, slot, from);
            }
            Op::StoreAttribute { of, name, from } => {
                let given = self.begin_setting(machine, at, code, (of, name), from);
                pending.operands.extend_from_slice(&[Operand { value: at[of], id: None }, given]);
            }
            Op::StoreItem { of, key, from } => {
                let place = self.item(machine, code, at.pc, [at[of], at[key]]);
                if let Some((place, from)) = place.zip(self.register(at, code, from)) {
                    self.store(place, from, machine.as_native::<Rect>(at[of]).is_some());
                }
                self.touch(at[of], at[key], true);
            }
            // This is how `draw(*position, radius)` gathers its arguments.
            Op::Extend { to_collection, items: added }
            | Op::Append { to_collection, item: added } => {
                let one = self.register(at, code, added).map(|id| Parts::from_slice(&[id]));
                let is_spread = matches!(op, Op::Extend { .. });
                let parts = if is_spread { self.parts(machine, at[added]) } else { one };
                let start =
                    machine.as_sequence(at[to_collection]).map_or(MAX_PARTS, <[Value]>::len);
                for (index, id) in (start..MAX_PARTS).zip(parts.unwrap_or_default()) {
                    self.slots.extend(
                        at[to_collection].as_ref().map(|list| (Slot::Item(list, index.into()), id)),
                    );
                }
            }
            Op::DeleteItem { of, .. } => self.loops.note_removal(at[of], self.origin.line),
            Op::Next { iterator, .. } => self.check_for_skip(machine, at[iterator]),
            Op::Call { .. }
            | Op::CallMethod { .. }
            | Op::CallWithNames { .. }
            | Op::CallUnpacked { .. } => {
                self.begin_call(machine, at, code, pending);
            }
            _ if let Some((out, _, [a, b])) = arithmetic_of(op) => {
                take(self, &[a, b, out]);
                pending.before =
                    is_geometry(machine, at[a]).then(|| self.parts(machine, at[a])).flatten();
            }
            _ => {}
        }
    }

    fn store_register(&mut self, at: Activation, code: &Code, slot: Option<Slot>, from: Register) {
        if let Some((slot, from)) = slot.zip(self.register(at, code, from)) {
            self.store(Place::labelled(slot, code.label(at.pc)), from, false);
        }
    }

    fn begin_setting(
        &mut self,
        machine: &Machine,
        at: Activation,
        code: &Code,
        (of, name): (Register, Name),
        from: Register,
    ) -> Operand {
        let (mut given, moves) = (self.operand(at, code, from), self.trace.moves.len());
        if let Some((object, id)) = at[of].as_ref().zip(given.id) {
            let place = Place::labelled(Slot::Field(object, name), code.label(at.pc));
            given.id = Some(self.store(place, id, machine.as_native::<Rect>(at[of]).is_some()));
        } else if let Some(old) = machine.field(at[of], name) {
            self.replace(machine, old, given.value);
        }
        self.has_moved |= self.trace.moves.len() > moves && !code.is_library();
        given
    }

    pub(super) fn finish_instruction(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        pending: &Pending,
    ) {
        let (at, &Pending { pc, ref operands, .. }) = (machine.activation(level), pending);
        let (op, returned) = (at.code.ops[pc], self.calls[level].returned);
        if let Op::Next { out, iterator, to } = op {
            if at.pc == to as usize {
                let id = self.item_of_loop(machine, at[iterator], at[out]);
                self.set_register(at, code, out, id.or(returned));
                self.note_turn(machine, at[iterator]);
            }
            return;
        }
        // Anywhere else, it has jumped or an exception has been caught, and there is no result.
        if at.pc != pc + 1 {
            return;
        }
        let labelled = |slot| Some(Place::labelled(slot, code.label(pc)));
        let load = |this: &mut Self, out: Register, place: Option<Place>, source: Option<Id>| {
            (
                out,
                place
                    .zip(at[out].as_number())
                    .map(|(place, value)| this.load(place, value, source)),
            )
        };
        let (out, id) = match op {
            Op::Move { out, .. } => {
                self.replace(machine, operands[1].value, at[out]);
                (out, operands[0].id)
            }
            Op::Constant { out, value } => {
                (out, value.as_number().map(|value| self.number(value, Form::Literal)))
            }
            Op::LoadGlobal { out, .. } if at[out].as_number().is_none() => return,
            Op::LoadGlobal { out, slot, .. } => load(self, out, labelled(Slot::Global(slot)), None),
            Op::LoadCell { out, cell } => {
                let place =
                    at[cell].as_ref().and_then(|cell| labelled(Slot::Item(cell, Value::NONE)));
                load(self, out, place, None)
            }
            Op::LoadAttribute { out, name, .. } => {
                let of = operands[0].value;
                let source = self.measure(machine, of, name, at[out]).or(returned);
                let object = of.as_ref().filter(|_| at[out].as_number().is_some());
                load(
                    self,
                    out,
                    object.and_then(|object| labelled(Slot::Field(object, name))),
                    source,
                )
            }
            Op::StoreAttribute { name, .. } => return self.set_measure(machine, name, operands),
            Op::StoreItem { of, .. } | Op::DeleteItem { of, .. } => {
                return self.note_item_change(machine, level, code, pc, at[of]);
            }
            Op::LoadItem { out, .. } => {
                let [of, key] = [operands[0].value, operands[1].value];
                self.touch(of, key, false);
                if matches!(machine.heap.get(key), Some(Object::Slice(_))) {
                    self.match_by_value(machine, &operands[..1], at[out]);
                }
                let place =
                    at[out].as_number().and_then(|_| self.item(machine, code, pc, [of, key]));
                load(self, out, place, returned)
            }
            Op::Unary { operator, out, .. } => match operator {
                UnaryOperator::Minus => (out, self.negate(machine, operands[0], at[out])),
                _ => (out, operands[0].id),
            },
            Op::Unpack { targets, .. } => {
                let (of, targets) = (operands[0].value, at.code.operands(targets));
                for (index, target) in targets.iter().enumerate() {
                    let place = of.as_ref().map(|of| Place::part(of, index, targets.len()));
                    let (_, id) = load(self, *target, place, None);
                    self.set_register(at, code, *target, id);
                }
                return;
            }
            Op::MakeTuple { out, .. } | Op::MakeList { out, .. } => {
                for (index, operand) in operands.iter().enumerate() {
                    let slot = at[out].as_ref().map(|made| Slot::Item(made, index.into()));
                    self.slots.extend(slot.zip(operand.id));
                }
                return;
            }
            Op::Call { out, .. }
            | Op::CallMethod { out, .. }
            | Op::CallWithNames { out, .. }
            | Op::CallUnpacked { out, .. } => {
                self.note_call_change(machine, level, code, pending);
                (out, self.finish_call(machine, pending, at[out], returned))
            }
            _ if let Some((out, operator, _)) = arithmetic_of(op) => {
                let id = self.calculate(machine, operator, pending, at[out]);
                if code.variable(out).is_some() {
                    self.replace(machine, operands[2].value, at[out]);
                }
                (out, id)
            }
            _ => return,
        };
        self.set_register(at, code, out, id);
    }

    /// Works out an attribute of a `Rect` or a vector, such as `right` or `center`, from its position.
    fn measure(&mut self, machine: &Machine, of: Value, name: Name, result: Value) -> Option<Id> {
        let axes =
            axes_of(Some(machine.heap.name_text(name)).filter(|_| is_geometry(machine, of))?);
        let parts = self.parts(machine, of).filter(|_| !axes.is_empty())?;
        self.fill(machine, result, |_, index, _| axes.get(index).map(|axis| parts[*axis]));
        Some(self.shifted(parts[axes[0]], result.as_number()?))
    }

    fn set_measure(&mut self, machine: &Machine, name: Name, operands: &[Operand]) {
        let (of, given) = (operands[0].value, operands[1]);
        if is_geometry(machine, of) {
            let numbers = given.id.map(|id| Parts::from_slice(&[id]));
            let numbers = numbers.or_else(|| self.parts(machine, given.value)).unwrap_or_default();
            for (axis, id) in axes_of(machine.heap.name_text(name)).iter().zip(numbers) {
                self.store_part(machine, of, *axis, id);
            }
        }
    }

    fn item_of_loop(&mut self, machine: &Machine, iterator: Value, item: Value) -> Option<Id> {
        let Object::Iterator(Cursor::Sequence { of, index }) = machine.heap.get(iterator)? else {
            return None;
        };
        Some(self.load(Place::part(*of, index.checked_sub(1)?, 0), item.as_number()?, None))
    }
}
