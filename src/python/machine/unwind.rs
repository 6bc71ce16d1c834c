//! Making exceptions, and carrying them to their handlers.

use super::{
    Answer, Frame, Machine, Return,
    errors::{Interrupt, Result, type_error},
};
use crate::python::data::{GeneratorState, Object, Ref, Traceback, Value, class, name};

impl Machine {
    /// An exception with these `args`. Its class's `__init__` is not run.
    pub fn new_exception(&mut self, class: Ref, arguments: &[Value]) -> Value {
        let exception = self.new_instance(class, Value::UNSET);
        let arguments = self.heap.new_tuple(arguments);
        self.set_field(exception, name::ARGS, arguments);
        exception.into()
    }

    /// The exception that an interrupt raises. Any other interrupt is passed on.
    pub(super) fn exception_of(&mut self, interrupt: Interrupt) -> Result<Value> {
        match interrupt {
            Interrupt::Raised(exception) => Ok(exception),
            Interrupt::Error(error) => {
                let message = self.heap.new_str(error.1);
                Ok(self.new_exception(error.0, &[message]))
            }
            other => Err(other),
        }
    }

    /// What `raise value` raises: the value itself, or a new instance if it is a class.
    pub fn as_exception(&mut self, value: Value) -> Result<Value> {
        let is_error = |class: &Ref| self.heap.is_subclass(*class, class::BASE_EXCEPTION);
        let exception = match self.heap.as_class(value).filter(is_error) {
            Some(_) => self.call(value, &[])?,
            None => value,
        };
        if self.heap.is_instance(exception, class::BASE_EXCEPTION) {
            Ok(exception)
        } else {
            Err(type_error("exceptions must derive from BaseException"))
        }
    }

    /// The exception of the innermost `except` block that is running.
    pub fn handled_exception(&self) -> Option<Value> {
        self.thread.frames.iter().rev().find_map(|frame| {
            let register = frame.code.guard_at(frame.pc).handling?;
            Some(self.stack[frame.base + usize::from(register)]).filter(|held| *held != Value::NONE)
        })
    }

    pub(super) fn registers_of(&self, frame: &Frame) -> &[Value] {
        &self.stack[frame.base..][..frame.code.registers.len()]
    }

    /// Where the student's code is now.
    pub(super) fn current_traceback(&self) -> Traceback {
        let mut frames = self.thread.frames.iter().filter(|frame| !frame.code.file.is_library);
        Traceback {
            calls: frames.clone().map(|frame| (frame.code.clone(), frame.pc)).collect(),
            registers: frames
                .next_back()
                .map_or(Vec::new(), |frame| self.registers_of(frame).to_vec()),
        }
    }

    /// Notes where an exception is first raised, and what was being handled then.
    fn note_origin(&mut self, exception: Value) {
        let traceback = self.field(exception, name::TRACEBACK);
        let (Some(object), None | Some(Value::NONE)) = (exception.as_ref(), traceback) else {
            return;
        };
        self.fuel -= 50 + self.thread.frames.len() as i64;
        let traceback = self.heap.add(Object::Traceback(Box::new(self.current_traceback())));
        self.set_field(object, name::TRACEBACK, traceback.into());
        if let Some(context) = self.handled_exception().filter(|context| *context != exception) {
            self.set_field(object, name::CONTEXT, context);
        }
    }

    /// Leaves frames until one handles the exception. If none does, it returns the exception.
    pub(super) fn unwind(&mut self, mut exception: Value) -> Option<Value> {
        self.note_origin(exception);
        let is_limit = self.heap.is_instance(exception, class::LIMIT_REACHED);
        let is_unsupported = self.heap.is_instance(exception, class::UNSUPPORTED);
        self.thread.is_resuming = false;
        while let Some(frame) = self.thread.frames.last_mut() {
            self.thread.answers.truncate(frame.answers);
            // A student's `except:` must not hide that Ugoki lacks something.
            let can_handle = !is_limit && (!is_unsupported || frame.code.file.is_library);
            if let Some((pc, register)) =
                frame.code.guard_at(frame.pc).handler.filter(|_| can_handle)
            {
                frame.pc = pc as usize;
                self.stack[frame.base + usize::from(register)] = exception;
                return None;
            }
            let (owner, returns) = (frame.owner, frame.returns);
            if let Some(Object::Generator(generator)) = self.heap.get_mut(owner) {
                generator.state = GeneratorState::Done;
                if self.heap.is_instance(exception, class::STOP_ITERATION) {
                    let message = self.heap.new_str("generator raised StopIteration");
                    let stop = exception;
                    exception = self.new_exception(class::RUNTIME_ERROR, &[message]);
                    self.note_origin(exception);
                    if let Some(object) = exception.as_ref() {
                        self.set_field(object, name::CONTEXT, stop);
                    }
                }
            }
            self.thread.frames.pop();
            match returns {
                Return::Host => break,
                Return::Answer(depth) if !is_limit => {
                    self.thread.answers.push(Answer {
                        depth,
                        is_exception: true,
                        value: exception,
                    });
                    self.thread.is_resuming = true;
                    return None;
                }
                _ => {}
            }
        }
        Some(exception)
    }
}
