//! The inner loop. It does the usual cases of instructions, none of which can fail or ask a
//! question, and leaves the rest to `step`.

mod shortcuts;

use super::{
    Frame, Machine, Return,
    cache::{AttributeCache, Found, Question},
    calls::WINDOW,
    compare::{plain_equality, plain_truth},
    hashing::plain_find,
    numbers::{float_operation, small_operation},
};
use crate::python::data::{
    Advance, Comparison, Cursor, Heap, Instance, Name, Object, Op, Operator, Ref, Register,
    UnaryOperator, Value, class, name,
};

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

/// A call that is ready to be made.
struct Call<'a> {
    callee: Value,
    /// The first argument, or unset if it has only `arguments`.
    receiver: Value,
    arguments: &'a [Register],
    out: Register,
}

#[inline(always)]
fn arithmetic(operator: Operator, a: Value, b: Value) -> Option<Value> {
    match (a.as_small(), b.as_small()) {
        (Some(a), Some(b)) => small_operation(operator, a, b),
        _ => match (operator, a.as_number()?, b.as_number()?) {
            (Operator::Add, a, b) => Some((a + b).into()),
            (Operator::Subtract, a, b) => Some((a - b).into()),
            (Operator::Multiply, a, b) => Some((a * b).into()),
            (Operator::Divide, a, b) => (b != 0.0).then(|| (a / b).into()),
            (_, a, b) => float_operation(operator, a, b).ok()?.map(Value::from),
        },
    }
}

#[inline(always)]
fn comparison_of(heap: &Heap, comparison: Comparison, a: Value, b: Value) -> Option<bool> {
    if let (Some(a), Some(b)) = (a.as_small(), b.as_small()) {
        return Some(comparison.holds(Some(a.cmp(&b))));
    }
    if let (Some(a), Some(b)) = (a.as_number(), b.as_number()) {
        return Some(comparison.holds(a.partial_cmp(&b)));
    }
    let is_equal = comparison.is_equality().then(|| plain_equality(heap, a, b))??;
    Some(is_equal == (comparison == Comparison::Equal))
}

#[inline(always)]
fn position(key: Value, length: usize) -> Option<usize> {
    let index = key.as_small()?;
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok()
}

#[inline(always)]
fn item(heap: &Heap, of: Value, key: Value) -> Option<Value> {
    match heap.get(of)? {
        Object::List(items) => items.get(position(key, items.len())?).copied(),
        Object::Tuple(items) => items.get(position(key, items.len())?).copied(),
        Object::Str(text) if text.is_ascii() => {
            Some(name::ascii(*text.text.as_bytes().get(position(key, text.length())?)?).into())
        }
        Object::Dict(table) => Some(table.0[plain_find(heap, table, key)?.1?]),
        _ => None,
    }
}

#[inline(always)]
fn set_item(heap: &mut Heap, of: Value, key: Value, value: Value) -> Option<()> {
    if let Object::List(items) = heap.get_mut(of)? {
        let position = position(key, items.len())?;
        return items.get_mut(position).map(|item| *item = value);
    }
    let Object::Dict(table) = heap.get(of)? else { return None };
    let position = plain_find(heap, table, key)?.1?;
    let Object::Dict(table) = heap.get_mut(of)? else { return None };
    table.0[position] = value;
    Some(())
}

fn contains(heap: &Heap, of: Value, item: Value) -> Option<bool> {
    match heap.get(of)? {
        Object::Dict(table) | Object::Set(table) => {
            Some(plain_find(heap, table, item)?.1.is_some())
        }
        _ => {
            for each in heap.sequence(of).filter(|items| items.len() <= 16)? {
                if *each == item || plain_equality(heap, *each, item)? {
                    return Some(true);
                }
            }
            Some(false)
        }
    }
}

#[inline(always)]
fn found_for(cache: &AttributeCache, object: &Object, of: Ref, name: Name) -> Found {
    match object {
        Object::Instance(instance) => cache.get(Question::Load, instance.class, name),
        Object::Module(_) | Object::Class(_) => cache.get(Question::LoadOwn, of, name),
        _ => cache.get(Question::Load, object.class(), name),
    }
}

/// The value of an attribute that is simply stored somewhere.
#[inline(always)]
fn stored(heap: &Heap, object: &Object, found: Found) -> Option<Value> {
    match (found, object) {
        (Found::Field(index), Object::Instance(instance)) => {
            instance.fields.get(index as usize)?.if_set()
        }
        (Found::Global(slot), _) => heap.globals[slot as usize].if_set(),
        (Found::Shared(owner, index), _) => Some(heap.class(owner).attributes[index as usize]),
        _ => None,
    }
}

/// The next item of a built-in iterator, or unset at its end.
#[inline(always)]
fn next(heap: &mut Heap, iterator: Value) -> Option<Value> {
    let object = iterator.as_ref()?;
    match &mut heap[object] {
        Object::Iterator(Cursor::Range { left: 0, .. }) => Some(Value::UNSET),
        Object::Iterator(Cursor::Range { next, step, left }) => {
            let item = Value::small(*next)?;
            (*next, *left) = (next.wrapping_add(*step), *left - 1);
            Some(item)
        }
        Object::Iterator(Cursor::Sequence { of, index }) => {
            let (of, at) = (*of, *index);
            let item = heap.sequence(of.into())?.get(at).copied();
            if let Object::Iterator(cursor) = &mut heap[object] {
                match (cursor, item) {
                    (Cursor::Sequence { index, .. }, Some(_)) => *index += 1,
                    (cursor, _) => *cursor = Cursor::Done,
                }
            }
            Some(item.unwrap_or(Value::UNSET))
        }
        Object::Iterator(_) => match heap.advance(object) {
            Advance::Item(item) => Some(item),
            Advance::End => Some(Value::UNSET),
            Advance::Resized(_) => None,
        },
        _ => None,
    }
}

/// The `__init__` of a class whose instances need nothing else to be made.
#[inline(always)]
fn plain_init(cache: &AttributeCache, class: Ref) -> Option<Value> {
    match cache.get(Question::Construct, class, name::INIT) {
        Found::Method(init) => Some(init),
        _ => None,
    }
}

impl Machine {
    /// Runs at most `budget` instructions. It returns whether it stopped at one that needs `step`.
    pub(super) fn run_fast(&mut self, budget: i64) -> bool {
        let Self { heap, thread, stack, cache, limits, .. } = self;
        let mut left = budget;
        let needs_step = 'frames: loop {
            let depth = thread.frames.len();
            let Some(frame) = thread.frames.last_mut() else { break false };
            let Some(Ok(window)) =
                stack.get_mut(frame.base..frame.base + 2 * WINDOW).map(TryFrom::try_from)
            else {
                stack.resize(frame.base + 3 * WINDOW, Value::UNSET);
                continue;
            };
            let (mut registers, code, mut pc) = (Registers(window), &*frame.code, frame.pc);
            let ops = code.ops.as_slice();
            macro_rules! or_step {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => {
                            frame.pc = pc;
                            break 'frames true;
                        }
                    }
                };
            }
            // The instruction ends by moving on by one.
            macro_rules! jump_if {
                ($condition:expr, $to:expr) => {
                    if $condition {
                        pc = ($to as usize).wrapping_sub(1);
                    }
                };
            }
            macro_rules! arithmetic {
                ($operator:expr, $out:expr, $a:expr, $b:expr) => {
                    registers[$out] = or_step!(arithmetic($operator, registers[$a], registers[$b]))
                };
            }
            'ops: loop {
                if left <= 0 {
                    frame.pc = pc;
                    break 'frames false;
                }
                left -= 1;
                let call = 'call: {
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
                            heap.globals[slot as usize] = registers[from]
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
                            let of = or_step!(registers[of].as_ref());
                            let object = &heap[of];
                            registers[out] =
                                or_step!(stored(heap, object, found_for(cache, object, of, name)));
                        }
                        Op::StoreAttribute { of, name, from } => {
                            *or_step!(match heap.get_mut(registers[of]) {
                                Some(Object::Instance(instance))
                                    if let Found::Field(index) =
                                        cache.get(Question::Store, instance.class, name) =>
                                {
                                    instance.fields.get_mut(index as usize)
                                }
                                _ => None,
                            }) = registers[from];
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
                            arithmetic!(Operator::Subtract, out, a, b)
                        }
                        Op::Multiply { out, a, b, .. } => {
                            arithmetic!(Operator::Multiply, out, a, b)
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
                            jump_if!((registers[a] == registers[b]) == when, to)
                        }
                        Op::EnterFinally { link, to } => {
                            registers[link] = (pc + 1).into();
                            jump_if!(true, to);
                        }
                        Op::LeaveFinally { link } => {
                            jump_if!(true, registers[link].as_small().unwrap_or(0))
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
                            break 'call Call { callee, receiver: Value::UNSET, arguments, out };
                        }
                        Op::CallMethod { out, of, name, arguments } => {
                            let (of, arguments) =
                                (or_step!(registers[of].as_ref()), code.operands(arguments));
                            let (callee, receiver) = match found_for(cache, &heap[of], of, name) {
                                Found::Method(method) => (method, of.into()),
                                found => (or_step!(stored(heap, &heap[of], found)), Value::UNSET),
                            };
                            break 'call Call { callee, receiver, arguments, out };
                        }
                        Op::Return { value } => {
                            let (out, result) = or_step!(match (frame.returns, registers[value]) {
                                (Return::Register(out), result) => Some((out, result)),
                                (Return::Instance(out), Value::NONE) => Some((out, frame.owner)),
                                _ => None,
                            });
                            thread.frames.pop();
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

                let Call { mut callee, mut receiver, arguments, out } = call;
                let mut made_class = None;
                match (or_step!(heap.get(callee)), receiver) {
                    (&Object::Method { function, receiver: bound }, Value::UNSET) => {
                        (callee, receiver) = (function, bound);
                    }
                    (Object::Class(_), Value::UNSET) => {
                        let class = or_step!(callee.as_ref());
                        if class::is_core(class) {
                            registers[out] =
                                or_step!(shortcuts::construct(heap, class, &registers, arguments));
                            pc += 1;
                            continue;
                        }
                        // The instance is made only once the call is sure to be.
                        (callee, receiver, made_class) =
                            (or_step!(plain_init(cache, class)), Value::NONE, Some(class));
                    }
                    _ => {}
                }
                let function = match or_step!(heap.get(callee)) {
                    Object::Function(function) => function,
                    &Object::Native(_, shortcut) if made_class.is_none() => {
                        registers[out] = or_step!(shortcuts::call(
                            heap, shortcut, receiver, &registers, arguments
                        ));
                        pc += 1;
                        continue;
                    }
                    _ => or_step!(None),
                };
                let (inner, first) = (&function.code, usize::from(receiver != Value::UNSET));
                let (given, wanted) = (first + arguments.len(), inner.parameters.positional);
                let fits = given <= wanted && wanted - given <= function.defaults.len();
                or_step!((inner.is_plain && fits && depth < limits.depth).then_some(()));
                let offset = code.registers.len();
                let (own, new) = registers.0.split_at_mut(offset);
                let new = &mut new[..inner.registers.len()];
                new.copy_from_slice(&inner.registers);
                for (parameter, argument) in new[first..].iter_mut().zip(arguments) {
                    *parameter = own[usize::from(*argument)];
                }
                for (parameter, default) in
                    new[given..wanted].iter_mut().rev().zip(function.defaults.iter().rev())
                {
                    *parameter = *default;
                }
                for (register, cell) in inner.shared_cells.iter().zip(&function.cells) {
                    new[usize::from(*register)] = *cell;
                }
                let (code, base) = (inner.clone(), frame.base + offset);
                let (mut returns, mut owner) = (Return::Register(out), Value::UNSET);
                if let Some(class) = made_class {
                    let fields = vec![Value::UNSET; heap.class(class).fields.len().min(64)];
                    receiver = heap
                        .add(Object::Instance(Instance { class, inner: Value::UNSET, fields }))
                        .into();
                    (returns, owner) = (Return::Instance(out), receiver);
                }
                if first == 1 {
                    new[0] = receiver;
                }
                frame.pc = pc;
                left -= 4;
                thread.frames.push(Frame {
                    code,
                    pc: 0,
                    base,
                    answers: thread.answers.len(),
                    returns,
                    owner,
                });
                continue 'frames;
            }
        };
        self.fuel -= budget - left;
        needs_step
    }
}
