//! Running one instruction at a time, for an observer to look at.

use super::{Frame, Machine, Stop, errors::Result};
use crate::python::data::{Bytecode, Name, Object, Op, Register, Value};
use std::rc::Rc;

/// The fuel that an observed instruction costs on top of its own.
const OBSERVING_FUEL: i64 = 8;

/// Something that looks at each instruction before it runs.
pub trait Observer {
    /// Whether it still wants to. Once it does not, the machine runs at full speed.
    fn is_observing(&self) -> bool;
    /// The innermost call is about to begin an instruction. The program's state must be left as it is.
    /// Returns whether it must see the next one too. If not, it sees the next call or return.
    fn observe(&mut self, machine: &mut Machine) -> bool;
}

/// One call in progress, as an observer sees it.
#[derive(Clone, Copy)]
pub struct Activation<'a> {
    pub code: &'a Rc<Bytecode>,
    pub pc: usize,
    /// Where its registers start among those of all calls.
    pub base: usize,
    pub registers: &'a [Value],
}

impl std::ops::Index<Register> for Activation<'_> {
    type Output = Value;

    fn index(&self, register: Register) -> &Value {
        &self.registers[usize::from(register)]
    }
}

impl Machine {
    pub(super) fn observed_step(&mut self, observer: &mut dyn Observer) -> Result<Option<Stop>> {
        let depth = self.depth();
        let sees_next = self.thread.is_resuming || observer.observe(self);
        self.fuel -= OBSERVING_FUEL;
        match self.step()? {
            None if !sees_next && self.depth() == depth => self.run_fast(false),
            stop => Ok(stop),
        }
    }

    /// The number of calls in progress.
    pub fn depth(&self) -> usize {
        self.thread.frames.len()
    }

    /// The call at `level`, where the outermost is at 0.
    pub fn activation(&self, level: usize) -> Activation<'_> {
        let frame = &self.thread.frames[level];
        let Frame { ref code, pc, base, .. } = *frame;
        Activation { code, pc, base, registers: self.registers_of(frame) }
    }

    /// What an instruction calls, as far as that is known without running anything, and the object
    /// that it is a method of.
    pub fn callee(&self, at: Activation, op: Op) -> Option<(Value, Option<Value>)> {
        let (callee, receiver) = match op {
            Op::Call { callee, .. }
            | Op::CallWithNames { callee, .. }
            | Op::CallUnpacked { callee, .. } => (at[callee], None),
            Op::CallMethod { of, name, .. } => self.method(at[of], name)?,
            _ => return None,
        };
        Some(match self.heap.get(callee)? {
            &Object::Method { function, receiver } => (function, Some(receiver)),
            _ => (callee, receiver),
        })
    }

    fn method(&self, of: Value, name: Name) -> Option<(Value, Option<Value>)> {
        if let Some(Object::Module(_)) = self.heap.get(of) {
            return Some((self.heap.global(of.as_ref()?, name)?, None));
        }
        if let Some(own) = self.field(of, name) {
            return Some((own, None));
        }
        let class = self.heap.as_class(of);
        let found = self.own_method(class.unwrap_or(self.heap.class_of(of)), name)?;
        Some((found, class.is_none().then_some(of)))
    }

    /// The name of a native function or of a class.
    pub fn builtin_name(&self, callee: Value) -> Option<&str> {
        match self.heap.get(callee)? {
            Object::Native(..) => Some(self.callable_name(callee)),
            Object::Class(class) => Some(self.heap.name_text(class.name)),
            _ => None,
        }
    }

    /// The local variables of the call at `level` that have values.
    pub fn locals(&self, level: usize) -> Vec<(Name, Value)> {
        let Activation { code, pc, registers, .. } = self.activation(level);
        self.variables_at(code, pc, registers)
    }

    /// For a native: the code and the instruction of the innermost of the student's calls.
    pub fn own_instruction(&self) -> Option<[Value; 2]> {
        let frame = self.thread.frames.iter().rfind(|frame| !frame.code.file.is_library)?;
        Some([frame.code.id.into(), frame.pc.into()])
    }

    /// The bytes that have been printed and not yet taken.
    pub fn printed_bytes(&self) -> usize {
        self.output.iter().map(|(_, text)| text.len()).sum()
    }
}
