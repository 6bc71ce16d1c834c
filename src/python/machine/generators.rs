//! Resuming generators, and leaving a frame by `return` or `yield`.

use super::{
    Answer, Frame, Machine, Return,
    errors::{Interrupt, Result, type_error, value_error},
};
use crate::python::data::{Generator, GeneratorState, Object, Op, Value};

/// What a generator is resumed with.
#[derive(Clone, Copy)]
pub enum Sent {
    Value(Value),
    Exception(Value),
}

impl Machine {
    pub fn generator_mut(&mut self, value: Value) -> Result<&mut Generator> {
        match self.heap.get_mut(value) {
            Some(Object::Generator(generator)) => Ok(generator),
            _ => Err(type_error("a generator is required")),
        }
    }

    /// What a generator yields next, or `None` once it has returned.
    pub fn send(&mut self, generator: Value, sent: Sent) -> Result<Option<Value>> {
        let item = self.once(|machine| {
            let returns = machine.as_answer();
            match (machine.resume(generator, sent, returns)?, sent) {
                (true, Sent::Value(_)) => Err(Interrupt::Entered),
                (true, Sent::Exception(exception)) => Err(Interrupt::Thrown(exception)),
                (false, Sent::Value(_)) => Ok(Value::UNSET),
                (false, Sent::Exception(exception)) => Err(Interrupt::Raised(exception)),
            }
        });
        Ok(item?.if_set())
    }

    /// Enters a generator's frame, unless it has finished.
    pub(super) fn resume(&mut self, owner: Value, sent: Sent, returns: Return) -> Result<bool> {
        let base = self.room_for_frame()?;
        let Some(Object::Generator(generator)) = self.heap.get_mut(owner) else {
            return Err(type_error("a generator is required"));
        };
        match (generator.state, sent) {
            (GeneratorState::Done, _) => return Ok(false),
            (GeneratorState::Running, _) => return Err(value_error("generator already executing")),
            (GeneratorState::New, Sent::Value(value)) if value != Value::NONE => {
                return Err(type_error("can't send non-None value to a just-started generator"));
            }
            (GeneratorState::New, Sent::Exception(_)) => {
                generator.state = GeneratorState::Done;
                return Ok(false);
            }
            _ => {}
        }
        let (code, mut pc) = (generator.code.clone(), generator.pc);
        let registers = &mut self.stack[base..][..code.registers.len()];
        registers.copy_from_slice(&generator.registers);
        if let (GeneratorState::Suspended, Op::Yield { out, .. }, Sent::Value(value)) =
            (generator.state, code.ops[pc], sent)
        {
            registers[usize::from(out)] = value;
            pc += 1;
        }
        generator.state = GeneratorState::Running;
        let answers = self.thread.answers.len();
        self.thread.frames.push(Frame { code, pc, base, answers, returns, owner });
        Ok(true)
    }

    /// Leaves the innermost frame. It returns the value if that goes to the host.
    pub(super) fn leave(&mut self, value: Value, is_yield: bool) -> Result<Option<Value>> {
        let Some(frame) = self.thread.frames.pop() else { return Ok(Some(value)) };
        self.thread.answers.truncate(frame.answers);
        let mut value = value;
        if let Some(Object::Generator(generator)) = self.heap.get_mut(frame.owner) {
            if is_yield {
                (generator.state, generator.pc) = (GeneratorState::Suspended, frame.pc);
                let count = generator.registers.len();
                generator.registers.copy_from_slice(&self.stack[frame.base..][..count]);
            } else {
                (generator.state, generator.result) = (GeneratorState::Done, value);
                generator.registers.clear();
                value = Value::UNSET;
            }
        }
        let (out, to) = match frame.returns {
            Return::Host => return Ok(Some(value)),
            Return::Answer(depth) => {
                self.thread.answers.push(Answer { depth, is_exception: false, value });
                self.thread.is_resuming = true;
                return Ok(None);
            }
            Return::Register(out) => (Some(out), None),
            Return::Instance(out) => {
                self.check_init_result(value)?;
                value = frame.owner;
                (Some(out), None)
            }
            Return::Loop { .. } if value == Value::UNSET => (None, None),
            Return::Loop { out, to } => (Some(out), Some(to as usize)),
        };
        if let Some(caller) = self.thread.frames.last_mut() {
            self.thread.answers.truncate(caller.answers);
            caller.pc = to.unwrap_or(caller.pc + 1);
            if let Some(out) = out {
                self.stack[caller.base + usize::from(out)] = value;
            }
        }
        Ok(None)
    }
}
