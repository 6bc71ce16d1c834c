//! The inner loop. It does the usual cases of instructions, none of which can fail or ask a
//! question, and leaves the rest to `step`.

mod calls;
mod operations;
mod shortcuts;

use super::{
    Frame, Machine, Return, Stop, cache::Found, calls::WINDOW, compare::plain_truth, errors::Result,
};
use crate::python::data::{Object, Op, Operator, Register, UnaryOperator, Value};
use calls::{Call, Called};
use operations::{
    arithmetic, comparison_of, contains, field, found_for, item, next, set_field, set_item, setter,
    stored,
};

/// The most instructions that run between two looks at the size of the heap.
const SLICE: i64 = 10_000;

/// A call's registers, and after them room for those of the call that it makes.
struct Registers<'a>(&'a mut [Value; 2 * WINDOW]);

impl std::ops::Index<Register> for Registers<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, register: Register) -> &Value {
        &self.0[usize::from(register)]
    }
}

impl std::ops::IndexMut<Register> for Registers<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut Value {
        &mut self.0[usize::from(register)]
    }
}

impl Machine {
    /// Runs a slice of instructions, or until one needs more than this loop and its natives can do.
    /// Unless it `may_call`, it stops before any call or return, and before any such instruction.
    pub(super) fn run_fast(&mut self, may_call: bool) -> Result<Option<Stop>> {
        let max_depth = if may_call { self.limits.depth } else { 0 };
        // `left` is this slice's fuel, and `later` is that of the slices after it.
        let (mut left, mut later) = (self.fuel.min(SLICE), (self.fuel - SLICE).max(0));
        let needs_step = 'frames: loop {
            let Self { heap, thread, stack, cache, .. } = self;
            let depth = thread.frames.len();
            let Some(frame) = thread.frames.last_mut() else { break false };
            let Some(Ok(window)) =
                stack.get_mut(frame.base..frame.base + 2 * WINDOW).map(TryFrom::try_from)
            else {
                stack.resize(frame.base + 3 * WINDOW, Value::UNSET);
                continue;
            };
            let (mut registers, code, mut pc) = (Registers(window), &*frame.code, frame.pc);
            // The fuel that is left is `end - pc`, so only a jump has anything to count.
            let (ops, mut end) = (code.ops.as_slice(), left + pc as i64);
            if left <= 0 {
                break false;
            }
            macro_rules! or_step {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => {
                            (frame.pc, left) = (pc, end - pc as i64);
                            break 'frames true;
                        }
                    }
                };
            }
            // A jump sets `pc` one short, as every instruction ends by adding one.
            macro_rules! jump_if {
                ($condition:expr, $to:expr) => {
                    if $condition {
                        left = end - pc as i64 - 1;
                        if left <= 0 {
                            frame.pc = $to as usize;
                            break 'frames false;
                        }
                        (pc, end) = (($to as usize).wrapping_sub(1), left + $to as i64);
                    }
                };
            }
            macro_rules! arithmetic {
                ($operator:expr, $out:expr, $a:expr, $b:expr) => {
                    registers[$out] = or_step!(arithmetic($operator, registers[$a], registers[$b]))
                };
            }
            let (native, out) = 'ops: loop {
                let (call, out) = 'call: {
                    match ops[pc] {
                        Op::Move { out, from } => registers[out] = registers[from],
                        Op::Constant { out, value } => registers[out] = value,
                        Op::CheckSet { variable } => drop(or_step!(registers[variable].if_set())),
                        Op::LoadGlobal { out, slot, builtin } => {
                            let own = heap.globals[slot as usize].if_set();
                            registers[out] =
                                or_step!(own.or_else(|| heap.globals[builtin as usize].if_set()));
                        }
                        Op::StoreGlobal { slot, from } => {
                            heap.globals[slot as usize] = registers[from];
                        }
                        Op::LoadCell { out, cell } => {
                            registers[out] = or_step!(match heap.get(registers[cell]) {
                                Some(Object::Cell(value)) => value.if_set(),
                                _ => None,
                            });
                        }
                        Op::StoreCell { cell, from } => {
                            if let Some(Object::Cell(value)) = heap.get_mut(registers[cell]) {
                                *value = registers[from];
                            }
                        }
                        Op::LoadAttribute { out, of, name } => {
                            let receiver = registers[of];
                            registers[out] = if let Some(value) = field(heap, cache, receiver, name)
                            {
                                value
                            } else {
                                let of = or_step!(receiver.as_ref());
                                match found_for(cache, &heap[of], of, name) {
                                    Found::Accessor(callee) => {
                                        break 'call (
                                            Call {
                                                callee,
                                                receiver,
                                                arguments: &[],
                                                is_accessor: true,
                                            },
                                            out,
                                        );
                                    }
                                    found => or_step!(stored(heap, &heap[of], found)),
                                }
                            };
                        }
                        Op::StoreAttribute { of, name, ref from } => {
                            let receiver = registers[of];
                            if set_field(heap, cache, receiver, name, registers[*from]).is_none() {
                                let callee = or_step!(setter(heap, cache, receiver, name));
                                let arguments = std::slice::from_ref(from);
                                break 'call (
                                    Call { callee, receiver, arguments, is_accessor: true },
                                    code.scratch,
                                );
                            }
                        }
                        Op::LoadItem { out, of, key } => {
                            registers[out] = or_step!(item(heap, registers[of], registers[key]));
                        }
                        Op::StoreItem { of, key, from } => {
                            or_step!(set_item(
                                heap,
                                registers[of],
                                registers[key],
                                registers[from]
                            ));
                        }
                        Op::Add { out, a, b, .. } => arithmetic!(Operator::Add, out, a, b),
                        Op::Subtract { out, a, b, .. } => {
                            arithmetic!(Operator::Subtract, out, a, b);
                        }
                        Op::Multiply { out, a, b, .. } => {
                            arithmetic!(Operator::Multiply, out, a, b);
                        }
                        Op::Divide { out, a, b, .. } => arithmetic!(Operator::Divide, out, a, b),
                        Op::Binary { operator, out, a, b, .. } => arithmetic!(operator, out, a, b),
                        Op::Unary { operator, out, of } => {
                            registers[out] = or_step!(match operator {
                                UnaryOperator::Not =>
                                    plain_truth(heap, registers[of]).map(|truth| (!truth).into()),
                                UnaryOperator::Minus =>
                                    arithmetic(Operator::Multiply, registers[of], (-1).into()),
                                _ => None,
                            });
                        }
                        Op::Compare { comparison, out, a, b } => {
                            registers[out] = or_step!(comparison_of(
                                heap,
                                comparison,
                                registers[a],
                                registers[b]
                            ))
                            .into();
                        }
                        Op::Is { out, a, b, negated } => {
                            registers[out] = ((registers[a] == registers[b]) != negated).into();
                        }
                        Op::In { out, item, of, negated } => {
                            registers[out] =
                                (or_step!(contains(heap, registers[of], registers[item]))
                                    != negated)
                                    .into();
                        }
                        Op::Jump { to } => jump_if!(true, to),
                        Op::JumpIf { test, when, to } => {
                            jump_if!(or_step!(plain_truth(heap, registers[test])) == when, to);
                        }
                        Op::JumpIfCompare { comparison, a, b, when, to } => {
                            jump_if!(
                                or_step!(comparison_of(
                                    heap,
                                    comparison,
                                    registers[a],
                                    registers[b]
                                )) == when,
                                to
                            );
                        }
                        Op::JumpIfIs { a, b, when, to } => {
                            jump_if!((registers[a] == registers[b]) == when, to);
                        }
                        Op::EnterFinally { link, to } => {
                            registers[link] = (pc + 1).into();
                            jump_if!(true, to);
                        }
                        Op::LeaveFinally { link } => {
                            jump_if!(true, registers[link].as_small().unwrap_or(0));
                        }
                        Op::Iterate { out, of } => {
                            let cursor = or_step!(heap.cursor(registers[of]));
                            registers[out] = heap.add_sized(Object::Iterator(cursor), 48).into();
                        }
                        Op::Next { out, iterator, to } => {
                            if let Some(item) = or_step!(next(heap, registers[iterator])).if_set() {
                                registers[out] = item;
                                jump_if!(true, to);
                            }
                        }
                        Op::Unpack { of, targets, star } => {
                            let targets = code.operands(targets);
                            let fits =
                                |items: &&[Value]| items.len() == targets.len() && star == u16::MAX;
                            for (target, item) in targets
                                .iter()
                                .zip(or_step!(heap.sequence(registers[of]).filter(fits)))
                            {
                                registers[*target] = *item;
                            }
                        }
                        Op::MakeTuple { out, items } => {
                            registers[out] = match *code.operands(items) {
                                [a, b] => heap.new_tuple(&[registers[a], registers[b]]),
                                ref items => {
                                    let items = items.iter().map(|item| registers[*item]).collect();
                                    heap.add(Object::Tuple(items)).into()
                                }
                            };
                        }
                        Op::MakeList { out, items } => {
                            let items = code.operands(items).iter().map(|item| registers[*item]);
                            registers[out] = heap.new_list(items.collect());
                        }
                        Op::Append { to_collection, item } => {
                            or_step!(shortcuts::append(
                                heap,
                                registers[to_collection],
                                registers[item]
                            ));
                        }
                        Op::Call { out, callee, arguments } => {
                            let (callee, arguments) = (registers[callee], code.operands(arguments));
                            break 'call (
                                Call {
                                    callee,
                                    receiver: Value::UNSET,
                                    arguments,
                                    is_accessor: false,
                                },
                                out,
                            );
                        }
                        Op::CallMethod { out, of, name, arguments } => {
                            let (of, arguments) =
                                (or_step!(registers[of].as_ref()), code.operands(arguments));
                            let (callee, receiver) = match found_for(cache, &heap[of], of, name) {
                                Found::Method(method) => (method, of.into()),
                                found => (or_step!(stored(heap, &heap[of], found)), Value::UNSET),
                            };
                            break 'call (
                                Call { callee, receiver, arguments, is_accessor: false },
                                out,
                            );
                        }
                        Op::Return { value } if max_depth > 0 => {
                            let (out, result) = or_step!(match (frame.returns, registers[value]) {
                                (Return::Register(out), result) => Some((out, result)),
                                (Return::Host, result) if frame.owner == Value::UNSET => {
                                    thread.answers.truncate(frame.answers);
                                    thread.frames.truncate(depth - 1);
                                    self.fuel = end - pc as i64 - 1 + later;
                                    return Ok(Some(Stop::Finished(result)));
                                }
                                (Return::Instance(out), Value::NONE) => Some((out, frame.owner)),
                                _ => None,
                            });
                            left = end - pc as i64 - 1;
                            thread.frames.truncate(depth - 1);
                            if let Some(caller) = thread.frames.last_mut() {
                                thread.answers.truncate(caller.answers);
                                caller.pc += 1;
                                stack[caller.base + usize::from(out)] = result;
                            }
                            continue 'frames;
                        }
                        _ => or_step!(None),
                    }
                    pc = pc.wrapping_add(1);
                    continue 'ops;
                };

                or_step!((depth < max_depth).then_some(()));
                let offset = code.registers.len();
                let (code, owner) =
                    match or_step!(calls::make(call, heap, cache, &mut registers, offset)) {
                        Called::Function(code, made) => (code, made),
                        Called::Native(native) => {
                            (frame.pc, left) = (pc, end - pc as i64);
                            break (native, out);
                        }
                        Called::Result(result) => {
                            (registers[out], pc) = (result, pc + 1);
                            continue;
                        }
                    };
                let returns = if owner == Value::UNSET {
                    Return::Register(out)
                } else {
                    Return::Instance(out)
                };
                let (base, answers) = (frame.base + offset, thread.answers.len());
                (frame.pc, left) = (pc, end - pc as i64 - 5);
                thread.enter(|| Frame { code, pc: 0, base, answers, returns, owner });
                continue 'frames;
            };
            self.fuel = left + later;
            self.call_from_loop(&native, out)?;
            left = if self.heap.is_collection_due() { 0 } else { self.fuel - later };
            later = self.fuel - left;
        };
        self.fuel = left + later;
        if needs_step && may_call { self.step() } else { Ok(None) }
    }
}
