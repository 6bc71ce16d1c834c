//! A student's program, ready to stand in for a lesson's rule.
//!
//! A lesson calls a rule in any order, as it rewinds, checks and paints. So no call may depend on an
//! earlier one. Most programs plainly cannot keep anything, and for the rest the machine goes back to
//! a checkpoint after each call.

mod errors;
mod loaded;
mod machines;
mod outline;
mod results;

use super::{
    MAX_BYTES, Signature,
    compile::parse,
    data::{Object, Site, SiteKind, Value},
    error::{ErrorKind, PythonError, Result, Span},
    explain,
    machine::{Failure, Machine, Stop},
    record::{Record, printed_lines},
};
use crate::base::{deferred::deferred, quantity};
use loaded::{Loaded, take_printed};
use outline::Outline;
use ruff_python_ast::Stmt;
use ruff_python_parser::Mode;
use std::{
    cell::{Cell, OnceCell},
    collections::BTreeSet,
    fmt,
};

/// No lesson gives its rule more.
const MAX_INPUTS: usize = 12;
/// The fuel that one call may use. A unit is about one operation.
const CALL_BUDGET: u64 = 100_000;
/// The fuel that each call may use for free, which is many times what a lesson's rule takes. A
/// figure may call a rule thousands of times, so any more comes out of [`FRAME_BUDGET`].
const CALL_ALLOWANCE: u64 = 500;
/// The fuel that all the calls of one frame share.
const FRAME_BUDGET: u64 = 15 * CALL_BUDGET;
/// About what it costs to go back to a checkpoint.
const RESET_COST: u64 = 5_000;

/// A program that has been loaded, and has the function that a lesson calls.
pub struct Code {
    pub source: String,
    pub signature: &'static Signature,
    /// What the lines outside its functions printed.
    pub printed: Vec<String>,
    /// The rule's first line.
    pub(super) heading: Span,
    /// The names that it gives a meaning outside its functions.
    pub(super) top_level_names: BTreeSet<String>,
    input_names: Vec<String>,
    loops: Vec<[Span; 2]>,
    loaded: Loaded,
    rule: Value,
    /// A copy that tells what each line does, made when it is first needed.
    marked: OnceCell<Option<Loaded>>,
    /// What remains of [`FRAME_BUDGET`] in this frame.
    budget_left: Cell<u64>,
    /// The inputs and the fuel of the last [`Self::call`] that failed.
    failed: Cell<Option<(Vec<quantity::Value>, u64)>>,
}

/// Why a call gave no results.
enum CallError {
    Failed(Box<Failure>),
    /// It returned this, which does not fit the signature.
    WrongResult(Value),
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.source.fmt(out)
    }
}

fn statements(source: &str) -> Result<Vec<Stmt>> {
    if source.len() > MAX_BYTES {
        return Err(PythonError::new(ErrorKind::SourceTooLarge).with("limit", MAX_BYTES / 1_000));
    }
    let tree = parse(source, Mode::Module)
        .map_err(|error| explain::syntax(source, &error.message, error.span))?;
    Ok(tree.module().map(|module| module.body.into()).unwrap_or_default())
}

/// Finds the function that has this signature, and what it calls each input.
fn find_rule(loaded: &Loaded, signature: &Signature) -> Result<(Value, Vec<String>)> {
    let error_of = |kind| PythonError::new(kind).with_unabridged("heading", signature.heading());
    let machine = &mut *loaded.machine.borrow_mut();
    let rule = loaded.global(machine, signature.name).unwrap_or(Value::NONE);
    let Some(Object::Function(function)) = machine.heap.get(rule) else {
        return Err(error_of(ErrorKind::MissingFunction));
    };
    let (parameters, count) = (&function.code.parameters, signature.inputs.len());
    let required = parameters.names.len() - function.defaults.len();
    if required > count || (parameters.positional < count && !parameters.has_rest) {
        return Err(error_of(ErrorKind::WrongInputCount).with("count", count));
    }
    let own = &parameters.names[..parameters.positional];
    let names = signature.inputs.iter().enumerate().map(|(index, (usual, _))| {
        own.get(index).map_or(*usual, |name| machine.heap.name_text(*name)).to_owned()
    });
    Ok((rule, names.collect()))
}

#[inline]
fn start_call(
    machine: &mut Machine,
    rule: Value,
    inputs: &[quantity::Value],
) -> std::result::Result<(), Box<Failure>> {
    let mut arguments = [Value::NONE; MAX_INPUTS];
    for (argument, input) in arguments.iter_mut().zip(inputs) {
        *argument = match *input {
            quantity::Value::Number(number) => number.into(),
            quantity::Value::Flag(flag) => flag.into(),
            quantity::Value::Word(word) => machine.heap.intern(word).into(),
        };
    }
    machine.start_call(rule, &arguments[..inputs.len()])
}

impl Code {
    /// Compiles `source`, and runs the lines outside its functions.
    pub fn new(source: &str, signature: &'static Signature) -> Result<Self> {
        let body = statements(source)?;
        let outline = Outline::of(&body);
        let loaded = Loaded::new(source, &outline)?;
        loaded.check_names(&outline)?;
        let own = outline.functions.iter().rfind(|(name, _)| *name == signature.name);
        let heading = own.or(outline.functions.first()).map_or(0..0, |(_, at)| at.clone());
        let (rule, input_names) =
            find_rule(&loaded, signature).map_err(|error| error.at(&heading))?;
        Ok(Self {
            source: source.to_owned(),
            signature,
            printed: printed_lines(&loaded.printed),
            heading,
            top_level_names: outline.top_level.iter().map(ToString::to_string).collect(),
            input_names,
            loops: outline.loops,
            loaded,
            rule,
            marked: OnceCell::new(),
            budget_left: Cell::new(FRAME_BUDGET),
            failed: Cell::new(None),
        })
    }

    /// What the student has called each input.
    pub fn input_names(&self) -> impl Iterator<Item = &str> {
        self.input_names.iter().map(String::as_str)
    }

    /// Calls the rule. Returns `None` if it fails, and [`Self::take_error`] then says why.
    #[inline]
    pub fn call<const N: usize>(&self, inputs: &[quantity::Value]) -> Option<[quantity::Value; N]> {
        let mut results = [false.into(); N];
        deferred!(Code::call_into(self, inputs, &mut results)).then_some(results)
    }

    #[inline]
    fn call_into(&self, inputs: &[quantity::Value], results: &mut [quantity::Value]) -> bool {
        let (machine, fuel) = (&mut *self.loaded.machine.borrow_mut(), self.fuel());
        let has_failed = self.run(machine, inputs, fuel, results).is_err();
        self.loaded.reset(machine);
        if has_failed {
            // Most failures are never shown, so the explanation waits until it is asked for.
            self.failed.set(Some((inputs.to_vec(), fuel)));
        }
        !has_failed
    }

    /// Like [`Self::results`], but an error has only a rough kind, and must not be shown. This is for
    /// many calls, since explaining an error costs as much as thousands of them.
    pub fn quick_results(&self, inputs: &[quantity::Value]) -> Result<Vec<quantity::Value>> {
        deferred!(Code::unexplained(self, inputs))
    }

    fn unexplained(&self, inputs: &[quantity::Value]) -> Result<Vec<quantity::Value>> {
        let mut results = vec![false.into(); self.signature.results.len()];
        let machine = &mut *self.loaded.machine.borrow_mut();
        let outcome = self.run(machine, inputs, self.fuel(), &mut results);
        let outcome = outcome.map_err(|error| match error {
            CallError::Failed(failure) => errors::rough(&failure),
            CallError::WrongResult(returned) => {
                results::wrong_result(machine, returned, self.signature)
            }
        });
        self.loaded.reset(machine);
        outcome.map(|()| results)
    }

    /// Like [`Self::call`], but returns the error.
    pub fn results(&self, inputs: &[quantity::Value]) -> Result<Vec<quantity::Value>> {
        deferred!(Code::explained(self, inputs, self.fuel())).0
    }

    pub fn take_error(&self) -> Option<PythonError> {
        let (inputs, fuel) = self.failed.take()?;
        deferred!(Code::explained(self, &inputs, fuel)).0.err().map(|error| *error)
    }

    /// Restores the frame's budget. Call it once for each frame that is shown or printed.
    pub fn refill_budget(&self) {
        self.budget_left.set(FRAME_BUDGET);
    }

    /// Whether half of the frame's budget is gone, so that optional drawing should stop calling the
    /// rule.
    pub fn is_low_on_budget(&self) -> bool {
        self.budget_left.get() < FRAME_BUDGET / 2
    }

    /// Calls the rule, and records what each line does.
    pub fn record(&self, inputs: &[quantity::Value]) -> Record {
        let mut record = Record::default();
        let (results, printed) = self.explained(inputs, self.fuel());
        (record.error, record.printed) =
            (results.err().map(|error| *error), printed_lines(&printed));
        self.trace(inputs, |machine, site, values| {
            record.note(machine, &self.source, site, values);
            !record.is_truncated
        });
        record
    }

    #[inline]
    fn fuel(&self) -> u64 {
        CALL_BUDGET.min(CALL_ALLOWANCE + self.budget_left.get())
    }

    #[inline]
    fn charge(&self, fuel: u64) {
        self.budget_left.set(self.budget_left.get().saturating_sub(fuel));
    }

    #[inline]
    fn run(
        &self,
        machine: &mut Machine,
        inputs: &[quantity::Value],
        fuel: u64,
        results: &mut [quantity::Value],
    ) -> std::result::Result<(), CallError> {
        // Inside the call, a collection would be paid for out of the call's fuel.
        if machine.heap.is_collection_due() {
            machine.collect_garbage();
        }
        let outcome = start_call(machine, self.rule, inputs).and_then(|()| {
            let stop = machine.run(fuel);
            self.charge(
                fuel.saturating_add_signed(-machine.fuel_left()).saturating_sub(CALL_ALLOWANCE),
            );
            match stop {
                Stop::Finished(returned) => Ok(returned),
                Stop::Failed(failure) => Err(failure),
                _ => Err(machine.give_up()),
            }
        });
        if self.loaded.start.is_some() {
            self.charge(RESET_COST);
        }
        let returned = outcome.map_err(CallError::Failed)?;
        results::unpack(machine, returned, self.signature, results)
            .ok_or(CallError::WrongResult(returned))
    }

    /// The results of a call or its error, and what it printed.
    fn explained(
        &self,
        inputs: &[quantity::Value],
        fuel: u64,
    ) -> (Result<Vec<quantity::Value>>, String) {
        let mut results = vec![false.into(); self.signature.results.len()];
        let machine = &mut *self.loaded.machine.borrow_mut();
        let outcome = self.run(machine, inputs, fuel, &mut results);
        let printed = take_printed(machine);
        let outcome = outcome.map_err(|error| match error {
            CallError::Failed(failure) => errors::explained(machine, &failure, &self.loops),
            CallError::WrongResult(returned) => {
                results::wrong_result(machine, returned, self.signature).at(&self.exit(inputs))
            }
        });
        self.loaded.reset(machine);
        (outcome.map(|()| results), printed)
    }

    /// The `return` that a call ends with, or else the rule's heading.
    fn exit(&self, inputs: &[quantity::Value]) -> Span {
        let mut last = None;
        self.trace(inputs, |_, site, _| {
            last = (site.kind == SiteKind::Returned).then(|| site.span.clone());
            true
        });
        last.unwrap_or_else(|| self.heading.clone())
    }

    /// Calls the marked copy of the rule, and `visit` at each mark for as long as that returns true.
    fn trace(
        &self,
        inputs: &[quantity::Value],
        mut visit: impl FnMut(&mut Machine, &Site, [Value; 2]) -> bool,
    ) {
        let load = || self.loaded.marked(&Outline::of(&statements(&self.source).ok()?)).ok();
        let Some(marked) = self.marked.get_or_init(load) else { return };
        let machine = &mut *marked.machine.borrow_mut();
        let rule = marked.global(machine, self.signature.name).unwrap_or(Value::NONE);
        // Each mark is one more instruction.
        let mut fuel = 4 * CALL_BUDGET;
        let mut is_running = start_call(machine, rule, inputs).is_ok();
        while is_running {
            let stop = machine.run(fuel);
            fuel = machine.fuel_left().max(0) as u64;
            is_running =
                matches!(&stop, Stop::Marked(site, values) if visit(machine, site, *values));
            if !is_running && !matches!(stop, Stop::Finished(_) | Stop::Failed(_)) {
                machine.give_up();
            }
        }
        marked.reset(machine);
        self.charge((4 * CALL_BUDGET - fuel).saturating_sub(CALL_ALLOWANCE));
    }
}
