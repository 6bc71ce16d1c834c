//! The usual cases of a call: a shortcut, a native, or a Python function that is given its arguments in order.

use super::{Registers, shortcuts};
use crate::python::{
    data::{Bytecode, Heap, Instance, Object, Register, Shortcut, Value, class, name},
    machine::{
        Machine,
        cache::{AttributeCache, Found, Lookup},
        calls::copy_registers,
        errors::Result,
    },
};
use std::rc::Rc;

/// A call that is ready to be made.
pub(super) struct Call<'a> {
    pub callee: Value,
    /// The first argument, or unset if it has only `arguments`.
    pub receiver: Value,
    pub arguments: &'a [Register],
    /// Whether it reads or writes a property.
    pub is_accessor: bool,
}

const MAX_NATIVE_ARGUMENTS: usize = 8;

/// A call that needs the whole machine, and so is made just outside the loop.
pub(super) struct NativeCall {
    index: u32,
    arguments: [Value; MAX_NATIVE_ARGUMENTS],
    count: usize,
    is_accessor: bool,
}

pub(super) enum Called {
    Result(Value),
    Native(NativeCall),
    /// The registers of this function are ready, after the caller's. The value is the instance that
    /// it initialises, or is unset.
    Function(Rc<Bytecode>, Value),
}

/// `offset` is the number of the caller's registers.
#[inline(always)]
pub(super) fn make(
    call: Call,
    heap: &mut Heap,
    cache: &AttributeCache,
    registers: &mut Registers,
    offset: usize,
) -> Option<Called> {
    let Call { callee, mut receiver, arguments, is_accessor } = call;
    let (mut object, mut made_class) = (heap.get(callee)?, None);
    if !matches!(object, Object::Function(_) | Object::Native(..)) && receiver == Value::UNSET {
        if let &Object::Method { function, receiver: bound } = object {
            (object, receiver) = (heap.get(function)?, bound);
        } else {
            let class = callee.as_ref()?;
            if class::is_core(class) {
                return shortcuts::construct(heap, class, registers, arguments).map(Called::Result);
            }
            let Found::Method(init) = cache.get(Lookup::Construct, class, name::INIT) else {
                return None;
            };
            // The instance is made only once the call is sure to be.
            (object, receiver, made_class) = (heap.get(init)?, Value::NONE, Some(class));
        }
    }
    let Object::Function(function) = object else {
        let (&Object::Native(index, shortcut), None) = (object, made_class) else { return None };
        if shortcut != Shortcut::None
            && let Some(result) = shortcuts::call(heap, shortcut, receiver, registers, arguments)
        {
            return Some(Called::Result(result));
        }
        let (mut values, first) =
            ([receiver; MAX_NATIVE_ARGUMENTS], usize::from(receiver != Value::UNSET));
        let count = first + arguments.len();
        for (value, argument) in values.get_mut(first..count)?.iter_mut().zip(arguments) {
            *value = registers[*argument];
        }
        return Some(Called::Native(NativeCall { index, arguments: values, count, is_accessor }));
    };
    let (code, first) = (&function.code, usize::from(receiver != Value::UNSET));
    let (given, wanted) = (first + arguments.len(), code.parameters.positional);
    if !code.is_plain || wanted.checked_sub(given)? > function.defaults.len() {
        return None;
    }
    let (own, new) = registers.0.split_at_mut(offset);
    let new = &mut new[..code.registers.len()];
    copy_registers(new, &code.registers);
    for (parameter, argument) in new[first..].iter_mut().zip(arguments) {
        *parameter = own[usize::from(*argument)];
    }
    if given < wanted {
        let defaults = &function.defaults[function.defaults.len() - (wanted - given)..];
        new[given..wanted].copy_from_slice(defaults);
    }
    for (register, cell) in code.shared_cells.iter().zip(&function.cells) {
        new[usize::from(*register)] = *cell;
    }
    let (code, mut made) = (code.clone(), Value::UNSET);
    if let Some(class) = made_class {
        let fields = vec![Value::UNSET; heap.class(class).fields.len().min(64)];
        made = heap.add(Object::Instance(Instance { class, inner: Value::UNSET, fields })).into();
        receiver = made;
    }
    if first == 1 {
        new[0] = receiver;
    }
    Some(Called::Function(code, made))
}

impl Machine {
    /// Does what `step` would for an instruction that calls a native, and moves on to the next.
    #[inline(always)]
    pub(super) fn call_from_loop(&mut self, call: &NativeCall, out: Register) -> Result<()> {
        let (level, answers) = (self.thread.frames.len() - 1, self.thread.answers.len());
        // If the native is run again, `step` calls an accessor as a question of its own.
        (self.answer_index, self.question_depth, self.work) = (answers, call.is_accessor.into(), 0);
        let result = self.call_native(call.index, &call.arguments[..call.count], &[])?;
        let frame = &mut self.thread.frames[level];
        frame.pc += 1;
        self.stack[frame.base + usize::from(out)] = result;
        self.thread.answers.truncate(answers);
        Ok(())
    }
}
