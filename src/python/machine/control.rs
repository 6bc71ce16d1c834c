//! Making a machine, giving it something to do, and running it.

use super::{
    AttributeCache, Frame, Limits, Machine, Natives, Observer, Return, Stop, Thread,
    calls::copy_registers,
    errors::{Interrupt, Limit, Result, error, limit},
    failure::Failure,
};
use crate::python::{
    compile::{self, Form, Target},
    data::{Heap, Object, Operator, Ref, Shortcut, SourceFile, Table, Value, class},
};
use std::rc::Rc;

impl Default for Machine {
    /// A machine with no built-in functions yet. `python::start` gives one that can run programs.
    fn default() -> Self {
        let mut heap = Heap::new();
        let operators = Operator::STEMS
            .map(|stem| ["", "r", "i"].map(|prefix| heap.intern(&format!("__{prefix}{stem}__"))));
        let (modules, unmade) = (heap.new_dict(Table::default()), class::OBJECT);
        let (functions, classes) = Default::default();
        let natives = Natives {
            functions,
            classes,
            builtins: unmade,
            machine_module: unmade,
            modules,
            operators,
        };
        let mut machine = Self {
            heap,
            limits: Limits::default(),
            sources: Rc::new(()),
            thread: Thread::default(),
            stack: Vec::new(),
            natives: Rc::new(natives),
            cache: AttributeCache::default(),
            fuel: 0,
            work: 0,
            answer_index: 0,
            question_depth: 0,
            nesting: 0,
            output: Vec::new(),
        };
        let [builtins, machine_module] =
            ["builtins", "_machine"].map(|name| machine.add_module(name));
        let natives = Rc::make_mut(&mut machine.natives);
        (natives.builtins, natives.machine_module) = (builtins, machine_module);
        machine.thread.kept = vec![modules, builtins.into(), machine_module.into()];
        machine
    }
}

impl Machine {
    /// The dict that is `sys.modules`.
    pub fn modules(&self) -> Value {
        self.natives.modules
    }

    /// A module that has been imported.
    pub fn module(&mut self, name: &str) -> Option<Ref> {
        let name = self.heap.intern(name);
        let module = self.lookup(self.modules(), name.into()).ok()??.as_ref()?;
        matches!(self.heap[module], Object::Module(_)).then_some(module)
    }

    /// Makes an empty module, which counts as imported.
    pub fn add_module(&mut self, name: &str) -> Ref {
        let (module, name) = (self.heap.new_module(name), self.heap.intern(name));
        // Only a key with an `__eq__` of its own could make this fail, and it is then left out.
        self.insert(self.modules(), name.into(), module.into()).ok();
        module
    }

    /// A variable of a module that has been imported.
    pub fn global(&mut self, module: &str, name: &str) -> Option<Value> {
        let (module, name) = (self.module(module)?, self.heap.intern(name));
        self.heap.global(module, name)
    }

    /// Lets the inner loop do the usual case of a native function by itself.
    pub fn set_shortcut(&mut self, native: Value, shortcut: Shortcut) {
        if let Some(Object::Native(_, place)) = self.heap.get_mut(native) {
            *place = shortcut;
        }
    }

    /// Compiles a source into a function whose globals are those of `module`.
    pub fn compile(&mut self, file: &Rc<SourceFile>, module: Ref, form: Form) -> Result<Value> {
        self.spend(10 * file.text.len())?;
        let target = Target {
            module,
            builtins: self.natives.builtins,
            machine_module: self.natives.machine_module,
        };
        compile::compile(&mut self.heap, file, target, form).map_err(|problem| {
            let class =
                if problem.is_unsupported { class::UNSUPPORTED } else { class::SYNTAX_ERROR };
            match self.exception_of(error(class, problem.message)) {
                Ok(exception) => self.raised_in_source(exception, file, problem.span),
                Err(interrupt) => interrupt,
            }
        })
    }

    /// Compiles the main module, so that [`Self::run`] runs it. With `is_marked`, it stops at each site.
    pub fn start_main(
        &mut self,
        file: &Rc<SourceFile>,
        is_marked: bool,
    ) -> std::result::Result<(), Box<Failure>> {
        let module = self.module("__main__").unwrap_or_else(|| self.add_module("__main__"));
        let (key, path) = (self.heap.intern("__file__"), self.heap.new_str(file.path.as_str()));
        self.heap.set_global(module, key, path);
        self.work = 0;
        match self.compile(file, module, if is_marked { Form::MarkedModule } else { Form::Module })
        {
            Ok(main) => self.start_call(main, &[]),
            Err(interrupt) => Err(self.failure_of(interrupt)),
        }
    }

    /// Begins a call, which [`Self::run`] then runs. If the machine is in the middle of something,
    /// that goes on after this call has finished or failed.
    #[inline]
    pub fn start_call(
        &mut self,
        callee: Value,
        arguments: &[Value],
    ) -> std::result::Result<(), Box<Failure>> {
        self.work = 0;
        let entered = match callee.as_ref().map(|object| (object, &self.heap[object])) {
            // The code lab makes thousands of these calls in a frame.
            Some((_, Object::Function(data)))
                if data.code.is_plain
                    && data.cells.is_empty()
                    && data.code.parameters.positional == arguments.len() =>
            {
                let code = data.code.clone();
                self.room_for_frame().map(|base| {
                    let registers = &mut self.stack[base..][..code.registers.len()];
                    copy_registers(registers, &code.registers);
                    copy_registers(&mut registers[..arguments.len()], arguments);
                    let (answers, returns, owner) =
                        (self.thread.answers.len(), Return::Host, Value::UNSET);
                    self.thread.enter(|| Frame { code, pc: 0, base, answers, returns, owner });
                    None
                })
            }
            Some((function, Object::Function(data))) if !data.code.is_generator => {
                self.call_function(function, arguments, &[], Return::Host)
            }
            // Anything else may ask questions, and so needs a frame to ask them from.
            _ => {
                let apply = self.global("_machine", "apply").and_then(Value::as_ref);
                let arguments = [callee, self.heap.new_tuple(arguments)];
                self.call_function(
                    apply.expect("the prelude has run"),
                    &arguments,
                    &[],
                    Return::Host,
                )
            }
        };
        entered.map(drop).map_err(|interrupt| self.failure_of(interrupt))
    }

    /// Calls something from Rust, outside any native, and waits for the result. Running out of fuel
    /// or pausing is a failure. Whatever the machine was in the middle of is left as it was.
    #[inline]
    pub fn call_now(
        &mut self,
        callee: Value,
        arguments: &[Value],
        fuel: u64,
    ) -> std::result::Result<Value, Box<Failure>> {
        self.try_call(callee, arguments, fuel).map_err(|exception| self.failure(exception))
    }

    /// Like [`Self::call_now`], but an error is the exception itself, which takes no further call.
    pub(super) fn try_call(
        &mut self,
        callee: Value,
        arguments: &[Value],
        fuel: u64,
    ) -> std::result::Result<Value, Value> {
        let was_resuming = std::mem::take(&mut self.thread.is_resuming);
        // The call must be possible even where the program has recursed to its limit.
        let depth = self.limits.depth;
        self.limits.depth += self.thread.frames.len();
        let result = match self.start_call(callee, arguments) {
            Err(failure) => Err(failure.exception),
            Ok(()) => {
                self.fuel = fuel.min(i64::MAX as u64) as i64;
                loop {
                    match self.run_on(None) {
                        Ok(Stop::Finished(value)) => break Ok(value),
                        Ok(Stop::Marked(..)) => {}
                        Ok(_) => break Err(self.abandon()),
                        Err(exception) => break Err(exception),
                    }
                }
            }
        };
        (self.thread.is_resuming, self.limits.depth) = (was_resuming, depth);
        result
    }

    /// Gives up the call that [`Self::start_call`] began, and returns an exception that says where.
    fn abandon(&mut self) -> Value {
        let exception = self.exception_of(limit(Limit::Work)).unwrap_or(Value::NONE);
        self.unwind(exception).unwrap_or(exception)
    }

    /// Gives up the call that [`Self::start_call`] began, because it has taken too long.
    pub fn give_up(&mut self) -> Box<Failure> {
        let exception = self.abandon();
        self.failure(exception)
    }

    /// Runs until something stops it, or about `fuel` instructions have run.
    pub fn run(&mut self, fuel: u64) -> Stop {
        self.run_observed(fuel, None)
    }

    /// Like [`Self::run`]. An observer slows the program, and changes nothing else.
    pub fn run_observed(&mut self, fuel: u64, observer: Option<&mut dyn Observer>) -> Stop {
        self.fuel = fuel.min(i64::MAX as u64) as i64;
        self.run_on(observer).unwrap_or_else(|exception| {
            let fuel = self.fuel;
            let failure = self.failure(exception);
            self.fuel = fuel;
            Stop::Failed(failure)
        })
    }

    /// What is left of the fuel of the last run. It is negative if a native overdrew it.
    pub fn fuel_left(&self) -> i64 {
        self.fuel
    }

    /// An error is an exception that nothing handled.
    fn run_on(
        &mut self,
        mut observer: Option<&mut dyn Observer>,
    ) -> std::result::Result<Stop, Value> {
        loop {
            if self.thread.frames.is_empty() {
                return Ok(Stop::Finished(Value::NONE));
            }
            if self.fuel <= 0 {
                return Ok(Stop::OutOfFuel);
            }
            let outcome = if self.heap.is_collection_due() {
                self.collect_garbage();
                if self.heap.live_bytes() > self.limits.memory {
                    Err(limit(Limit::Memory))
                } else {
                    Ok(None)
                }
            } else if let Some(observer) = observer.as_mut().filter(|each| each.is_observing()) {
                self.observed_step(*observer)
            } else if self.thread.is_resuming {
                self.step()
            } else {
                self.run_fast(true)
            };
            let raised = match outcome {
                Ok(None) | Err(Interrupt::Entered) => continue,
                Ok(Some(stop)) => return Ok(stop),
                Err(Interrupt::Paused(request)) => {
                    self.thread.is_resuming = true;
                    return Ok(Stop::Paused(request));
                }
                Err(Interrupt::Thrown(exception)) => Ok(exception),
                Err(interrupt) => self.exception_of(interrupt),
            };
            if let Some(exception) = raised.ok().and_then(|exception| self.unwind(exception)) {
                return Err(exception);
            }
        }
    }

    /// Frees what the program can no longer reach. Values that Rust holds need [`Self::keep`].
    pub fn collect_garbage(&mut self) {
        let mut roots = self.stack[..self.stack_top()].to_vec();
        roots.extend(&self.thread.kept);
        roots.extend(self.thread.answers.iter().map(|answer| answer.value));
        roots.extend(
            self.thread.frames.iter().flat_map(|frame| [frame.owner, frame.code.id.into()]),
        );
        roots.extend(self.natives.classes.iter().map(|(_, class)| Value::from(*class)));
        self.fuel -= self.heap.collect(roots) as i64;
        // A freed class's index may be used again.
        self.cache.clear();
    }
}
