//! Records a step for each of the student's statements as it ends.

use super::{Recorder, Shown, Step, StepKind, Variable, code::Code};
use crate::python::{
    data::{Name, Object, Op, Ref, Register, Span, StatementKind, Value},
    machine::Machine,
};
use smallvec::SmallVec;
use std::rc::Rc;

/// A frame's steps end here.
pub const MAX_STEPS: usize = 50_000;
const MAX_VARIABLES: usize = 24;
/// The items that are kept of a list and of the lists in it: beside a line, and in a variable.
const LINE_ITEMS: [usize; 2] = [6, 3];
const VARIABLE_ITEMS: [usize; 2] = [40, 16];
/// The steps also end when their variables have held this many values, which take about 50 MB.
const MAX_VALUES: usize = 2_000_000;

/// What the recorder keeps between steps.
#[derive(Default)]
pub struct Stepper {
    pub keeps_variables: bool,
    /// How many bytes had been printed before the machine's present slice of work.
    pub printed: u64,
    touched: SmallVec<[(Ref, u32, bool); 2]>,
    variables: Rc<[Rc<Variable>]>,
    no_variables: Rc<[Rc<Variable>]>,
    value_count: usize,
}

impl Stepper {
    pub fn end_frame(&mut self) {
        self.value_count = 0;
    }
}

impl Recorder {
    /// Call it before each slice of work. Variables are only worth keeping where there is no picture.
    pub fn prepare(&mut self, printed: u64, keeps_variables: bool) {
        (self.stepper.printed, self.stepper.keeps_variables) = (printed, keeps_variables);
    }

    pub(super) fn touch(&mut self, list: Value, index: Value, is_written: bool) {
        if let Some((list, index)) = list.as_ref().zip(index.as_small())
            && self.stepper.keeps_variables
            && !self.origin.is_library
            && !self.origin.is_tried
            && self.stepper.touched.len() < 8
        {
            self.stepper.touched.push((list, index as u32, is_written));
        }
    }

    pub(super) fn follow_statements(
        &mut self,
        machine: &Machine,
        level: usize,
        code: &Code,
        last_pc: Option<usize>,
    ) {
        let pc = machine.activation(level).pc as u32;
        let ops = self.calls[level].statement.map(|index| &code.bytecode.statements[index].ops);
        if ops.is_some_and(|ops| ops.start < pc && pc < ops.end) {
            return;
        }
        self.end_statement(machine, level, last_pc);
        let (statement, serial) = (code.bytecode.statement_at(pc as usize), self.next_serial());
        (self.calls[level].statement, self.calls[level].statement_serial) = (statement, serial);
        // The variables of a `for` are set after its step has ended.
        if statement.is_some()
            && !self.origin.is_tried
            && self.stepper.keeps_variables
            && self.trace.steps.last().is_some_and(|last| {
                last.kind == StepKind::For && last.call == self.calls[level].serial
            })
        {
            let variables = self.variables(machine, level);
            self.trace.steps.set_last_variables(variables);
        }
    }

    /// The statement of the call at `level` has ended, with the instruction at `last_pc` unless it returns.
    pub(super) fn end_statement(
        &mut self,
        machine: &Machine,
        level: usize,
        last_pc: Option<usize>,
    ) {
        let Some(index) = self.calls[level].statement.take().filter(|_| !self.origin.is_tried)
        else {
            return;
        };
        let (at, code) = (machine.activation(level), Rc::clone(&self.calls[level].code));
        let statement = &code.bytecode.statements[index];
        let (fell_through, none) = (at.pc == statement.ops.end as usize, 0..0);
        let show =
            |register: Register| Some(Shown::of(machine, at[register].if_set()?, &LINE_ITEMS));
        let (kind, name, value) = match (&statement.kind, last_pc.map(|pc| at.code.ops[pc])) {
            (StatementKind::Evaluate(value), None) => (StepKind::Return, none, show(*value)),
            (StatementKind::If, _) => (StepKind::If, none, Some(Shown::Flag(fell_through))),
            (StatementKind::While, _) => (StepKind::While, none, Some(Shown::Flag(!fell_through))),
            (StatementKind::For(target), Some(Op::Next { out, .. })) => {
                (StepKind::For, target.clone(), show(out).filter(|_| !fell_through))
            }
            (StatementKind::Assign(target, value), _) if fell_through => {
                (StepKind::Assign, target.clone(), show(*value))
            }
            (StatementKind::AssignEach(target, values), _) if fell_through => {
                let items = values.iter().filter_map(|value| show(*value)).collect();
                (StepKind::Assign, target.clone(), Some(Shown::Items(items, values.len(), true)))
            }
            (StatementKind::Evaluate(value), _)
                if fell_through && at[*value].as_ref().is_none() =>
            {
                (StepKind::Other, none, show(*value).filter(|_| at[*value] != Value::NONE))
            }
            _ => (StepKind::Other, none, None),
        };
        self.add_step(machine, level, &statement.span, (kind, name, value));
    }

    /// The frame has ended, or the program has failed, in the middle of a statement.
    pub(super) fn end_last_step(&mut self, machine: &Machine) {
        let Some(level) = self.calls.iter().rposition(|call| !call.code.is_library()) else {
            return;
        };
        let (call, keeps_variables) = (&self.calls[level], self.stepper.keeps_variables);
        if let Some(span) =
            call.statement.map(|index| call.code.bytecode.statements[index].span.clone())
        {
            // After a failure the calls are gone, so the last step's variables stand.
            self.stepper.keeps_variables = false;
            let variables = Rc::clone(&self.stepper.variables);
            self.add_step(machine, level, &span, (StepKind::Other, 0..0, None));
            self.trace.steps.set_last_variables(variables);
            self.stepper.keeps_variables = keeps_variables;
        }
    }

    pub(super) fn note_entry(&mut self, machine: &Machine, level: usize, code: &Code) {
        let at = machine.activation(level);
        let is_function = code.text(at.code.span.clone()) == machine.heap.name_text(at.code.name)
            && at.code.file.text[..at.code.span.start].trim_end().ends_with("def");
        if !code.is_library() && !self.origin.is_tried && is_function {
            let count = at.code.parameters.names.len();
            let given = at.registers[..count]
                .iter()
                .map(|value| Shown::of(machine, *value, &LINE_ITEMS[1..]));
            let value = (count > 0).then(|| Shown::Items(given.collect(), count, true));
            self.add_step(
                machine,
                level,
                &at.code.span,
                (StepKind::Enter, at.code.span.clone(), value),
            );
        }
    }

    pub(super) fn has_room_for_step(&self) -> bool {
        self.trace.steps.len() < MAX_STEPS && self.stepper.value_count <= MAX_VALUES
    }

    fn add_step(
        &mut self,
        machine: &Machine,
        level: usize,
        span: &Span,
        (kind, name, value): (StepKind, Span, Option<Shown>),
    ) {
        if !self.has_room_for_step() {
            // With a window, there are still numbers and pictures to record.
            self.trace.is_cut |= self.stepper.keeps_variables;
            return;
        }
        let variables = if self.stepper.keeps_variables {
            self.variables(machine, level)
        } else {
            Rc::clone(&self.stepper.no_variables)
        };
        let call = &mut self.calls[level];
        self.trace.steps.push(Step {
            line: call.code.line_at(span.start),
            kind,
            value,
            name,
            changed: std::mem::take(&mut call.changed).into(),
            last_line: if matches!(kind, StepKind::For | StepKind::While) {
                call.code.line_at(span.end).number
            } else {
                0
            },
            call: call.serial,
            function: call.code.bytecode.id,
            printed: self.stepper.printed + machine.printed_bytes() as u64,
            variables,
            touched: std::mem::take(&mut self.stepper.touched),
        });
    }

    /// The call's variables, and then its module's. What has not changed is shared with the last step.
    fn variables(&mut self, machine: &Machine, level: usize) -> Rc<[Rc<Variable>]> {
        let (heap, stepper) = (&machine.heap, &mut self.stepper);
        let module = heap.module(machine.activation(level).code.module);
        let mut globals: Vec<_> = module
            .slots
            .iter()
            .filter_map(|(name, slot)| Some((*name, heap.globals[*slot as usize].if_set()?, false)))
            .collect();
        globals.splice(
            ..0,
            machine.locals(level).into_iter().map(|(name, value)| (name, value, true)),
        );
        let is_data = |(name, value, _): &(Name, Value, bool)| {
            use Object::{Class, Function, Method, Module, Native};
            !heap.name_text(*name).starts_with("__")
                && !matches!(
                    heap.get(*value),
                    Some(Function(_) | Native(..) | Method { .. } | Class(_) | Module(_))
                )
        };
        let describe = |(name, value, is_local): (Name, Value, bool)| {
            let inner =
                machine.as_sequence(value).unwrap_or_default().iter().take(VARIABLE_ITEMS[0]);
            let lists = [&value].into_iter().chain(inner).map(|each| each.as_ref()).collect();
            let variable = Variable {
                name: heap.name_text(name).into(),
                value: Shown::of(machine, value, &VARIABLE_ITEMS),
                is_local,
                lists,
            };
            stepper.value_count += variable.value.size();
            stepper
                .variables
                .iter()
                .find(|old| ***old == variable)
                .map_or_else(|| Rc::new(variable), Rc::clone)
        };
        let variables =
            globals.into_iter().filter(is_data).take(MAX_VARIABLES).map(describe).collect();
        stepper.variables = variables;
        Rc::clone(&stepper.variables)
    }
}
