//! A program whose lines outside its functions have run, and whose calls leave no trace.

use super::{
    errors::explained,
    machines::{self, Shared},
    outline::Outline,
};
use crate::python::{
    data::{Object, Ref, SourceFile, Value},
    error::{PythonError, Result, Span},
    machine::{Checkpoint, Location, Machine, Stop},
};
use std::rc::Rc;

/// The fuel for the lines outside the functions. Most of it is for compiling what they import.
const LOAD_FUEL: u64 = 3_000_000;

pub struct Loaded {
    pub machine: Shared,
    pub file: Rc<SourceFile>,
    pub module: Ref,
    /// What the lines outside the functions printed.
    pub printed: String,
    /// The state to go back to after each call. `None` if no call can change it.
    pub start: Option<Checkpoint>,
}

pub fn take_printed(machine: &mut Machine) -> String {
    machine.take_output().into_iter().map(|(_, text)| text).collect()
}

impl Drop for Loaded {
    /// What its variables hold would otherwise count against the others on a shared machine.
    fn drop(&mut self) {
        let heap = &mut self.machine.borrow_mut().heap;
        for slot in heap.module(self.module).slots.values().copied().collect::<Vec<_>>() {
            heap.globals[slot as usize] = Value::UNSET;
        }
    }
}

impl Loaded {
    pub fn new(source: &str, outline: &Outline) -> Result<Self> {
        let text = source.to_owned().into();
        let file = Rc::new(SourceFile { path: "rule.py".into(), text, is_library: false });
        let is_contained = !outline.can_change_shared_state;
        if is_contained && outline.modules.is_empty() {
            let loaded = Self::run(machines::shared(), &file, false, outline)?;
            if loaded.reads_only_constants(outline) {
                return Ok(loaded);
            }
        }
        let loaded = Self::run(machines::private(), &file, false, outline)?;
        let is_stateless = is_contained && loaded.reads_only_constants(outline);
        Ok(if is_stateless { loaded } else { loaded.with_checkpoint() })
    }

    /// The same program, compiled to stop at each statement, test and comparison.
    pub fn marked(&self, outline: &Outline) -> Result<Self> {
        let marked = Self::run(machines::private(), &self.file, true, outline)?;
        Ok(if self.start.is_some() { marked.with_checkpoint() } else { marked })
    }

    fn run(
        shared: Shared,
        file: &Rc<SourceFile>,
        is_marked: bool,
        outline: &Outline,
    ) -> Result<Self> {
        let mut machine = shared.borrow_mut();
        let module = machine.add_module("__main__");
        machine.keep(module.into());
        // A call could not afford an import. One that fails here fails again, at its own line.
        for (name, _) in outline.modules.iter().filter(|(_, is_in_function)| *is_in_function) {
            machine.evaluate(&format!("__import__('{name}')"), LOAD_FUEL).ok();
        }
        // Each mark is one more instruction.
        let mut fuel = if is_marked { 4 * LOAD_FUEL } else { LOAD_FUEL };
        let outcome = machine.start_main(file, is_marked).and_then(|()| {
            loop {
                match machine.run(fuel) {
                    Stop::Finished(_) => break Ok(()),
                    Stop::Marked(..) => fuel = machine.fuel_left().max(0) as u64,
                    Stop::Failed(failure) => break Err(failure),
                    Stop::OutOfFuel | Stop::Paused(_) => break Err(machine.give_up()),
                }
            }
        });
        let outcome = outcome.map_err(|failure| explained(&mut machine, &failure, &outline.loops));
        let printed = take_printed(&mut machine);
        drop(machine);
        let loaded = Self { machine: shared, file: file.clone(), module, printed, start: None };
        outcome.map(|()| loaded)
    }

    fn with_checkpoint(mut self) -> Self {
        let start = self.machine.borrow_mut().checkpoint(None);
        self.start = Some(start);
        self
    }

    /// Undoes whatever a call has done.
    #[inline]
    pub fn reset(&self, machine: &mut Machine) {
        match &self.start {
            Some(start) => machine.restore(start),
            None => drop(machine.take_output()),
        }
    }

    pub fn global(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        let name = machine.heap.intern(name);
        machine.heap.global(self.module, name)
    }

    /// Whether every global variable that a function mentions holds something that cannot change.
    fn reads_only_constants(&self, outline: &Outline) -> bool {
        let machine = &mut *self.machine.borrow_mut();
        let uses = outline.uses.iter().filter(|each| each.is_in_function);
        let mut pending: Vec<_> = uses.filter_map(|each| self.global(machine, each.name)).collect();
        let math = machine.module("math");
        // Tuples that hold each other twice over could make the search endless.
        for _ in 0..100_000 {
            let Some(value) = pending.pop() else { return true };
            match machine.heap.get(value) {
                None | Some(Object::Str(_) | Object::BigInt(_) | Object::Range(_)) => {}
                Some(Object::Native(..)) => {}
                Some(Object::Module(_)) if value.as_ref() == math => {}
                Some(Object::Tuple(items)) => pending.extend(items),
                Some(Object::Function(function)) if function.code.module == self.module => {
                    pending.extend(function.defaults.iter().chain(&function.cells));
                }
                Some(_) => return false,
            }
        }
        false
    }

    /// Fails at the first name that nothing defines, even on a line that seldom runs. It must come
    /// before the next program is loaded, while this one is still the main module.
    pub fn check_names(&self, outline: &Outline) -> Result<()> {
        let machine = &mut *self.machine.borrow_mut();
        let math = machine.module("math").map(Value::from);
        let mut unknown = None;
        for each in outline.uses.iter().filter(|each| !outline.assigned.contains(each.name)) {
            let value = self.global(machine, each.name);
            if let Some((attribute, at)) = &each.attribute
                && value.is_some_and(|value| Some(value) == math)
                && machine.global("math", attribute).is_none()
            {
                unknown = Some(at);
            } else if value.or_else(|| machine.global("builtins", each.name)).is_none()
                && !outline.defines(each.name)
                && !each.name.starts_with("__")
            {
                unknown = Some(&each.at);
            }
            if let Some(error) = unknown.take().and_then(|at| self.error_in(machine, at)) {
                return Err(error);
            }
        }
        Ok(())
    }

    /// The error that the expression at this place gives by itself, if any.
    fn error_in(&self, machine: &mut Machine, at: &Span) -> Option<Box<PythonError>> {
        let text = format!("({})", &self.file.text[at.clone()]);
        let mut failure = machine.evaluate(&text, LOAD_FUEL).err()?;
        let (file, function) = (self.file.clone(), String::new());
        failure.traceback = vec![Location { file, span: at.clone(), function }];
        Some(explained(machine, &failure, &[]))
    }
}
