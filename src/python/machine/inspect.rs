//! Looking at a stopped program: where it is, and what an expression is worth there.

use super::{
    Machine,
    errors::Result,
    failure::{Failure, Location},
};
use crate::python::{
    compile::Form,
    data::{Bytecode, Name, Object, Ref, SourceFile, Traceback, Value},
};
use std::rc::Rc;

type Evaluated = std::result::Result<Value, Box<Failure>>;

impl Machine {
    /// The student's calls that are in progress, outermost first.
    pub fn call_stack(&self) -> Vec<Location> {
        self.locations(&self.current_traceback())
    }

    /// The local variables that an instruction can see and that have values.
    pub(super) fn variables_at(
        &self,
        code: &Bytecode,
        pc: usize,
        registers: &[Value],
    ) -> Vec<(Name, Value)> {
        let mut found: Vec<(Name, Value)> = Vec::new();
        for variable in code.variables.iter().filter(|each| each.scope.contains(&(pc as u32))) {
            let value = registers[usize::from(variable.register)];
            let value = match self.heap.get(value) {
                Some(Object::Cell(inside)) if variable.is_cell => *inside,
                _ => value,
            };
            found.retain(|(name, _)| *name != variable.name);
            found.extend(value.if_set().map(|value| (variable.name, value)));
        }
        found
    }

    /// For a native: the module and the local variables of the call that is `up` calls outside the
    /// one that called it.
    pub fn caller(&self, up: usize) -> Option<(Ref, Vec<(Name, Value)>)> {
        let frame = self.thread.frames.iter().rev().nth(up)?;
        Some((
            frame.code.module,
            self.variables_at(&frame.code, frame.pc, self.registers_of(frame)),
        ))
    }

    /// For a native: whether the call that is `up` calls outside the one that called it is the library's.
    pub fn is_caller_library(&self, up: usize) -> bool {
        self.thread.frames.iter().rev().nth(up).is_none_or(|frame| frame.code.file.is_library)
    }

    /// Compiles an expression into a function that takes these variables.
    pub fn compile_expression(&mut self, text: &str, module: Ref, names: &[Name]) -> Result<Value> {
        let file = SourceFile {
            path: "<string>".into(),
            text: text.trim().to_owned().into(),
            is_library: true,
        };
        self.compile(&Rc::new(file), module, Form::Expression(names))
    }

    fn evaluate_in(&mut self, place: &Traceback, text: &str, fuel: u64) -> Evaluated {
        let (module, variables) = match place.calls.last() {
            Some((code, pc)) => (code.module, self.variables_at(code, *pc, &place.registers)),
            None => (self.module("__main__").unwrap_or(self.natives.builtins), Vec::new()),
        };
        let (names, values): (Vec<_>, Vec<_>) = variables.into_iter().unzip();
        self.work = 0;
        match self.compile_expression(text, module, &names) {
            Ok(function) => self.call_now(function, &values, fuel),
            Err(interrupt) => Err(self.failure_of(interrupt)),
        }
    }

    /// The value of an expression in the innermost of the student's calls, or else in the main module.
    /// It changes the state if the expression does. Wrap it in `repr(…)` to get text.
    pub fn evaluate(&mut self, text: &str, fuel: u64) -> Evaluated {
        self.evaluate_in(&self.current_traceback(), text, fuel)
    }

    /// Like [`Self::evaluate`], with the local variables as they were when `exception` was raised.
    pub fn evaluate_at_failure(&mut self, exception: Value, text: &str, fuel: u64) -> Evaluated {
        if !self.thread.kept.contains(&exception) {
            self.keep(exception);
        }
        let place =
            self.traceback_of(exception).cloned().unwrap_or_else(|| self.current_traceback());
        self.evaluate_in(&place, text, fuel)
    }
}
