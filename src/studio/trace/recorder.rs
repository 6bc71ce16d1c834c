//! The observer that follows the machine's calls, and hands each instruction to the parts that record.

use super::{
    Call, Line, Numbers, Recorder, Steps, Trace,
    code::{Code, Depth},
    flow::Pending,
};
use crate::python::{
    data::{Op, SourceFile},
    machine::{Machine, Observer},
};
use std::rc::Rc;

/// The recording of a frame ends at this many numbers, which take about 25 MB.
const MAX_NUMBERS: usize = 300_000;
/// Or at this many instructions, since an observed one is about twenty times slower.
const MAX_INSTRUCTIONS: u32 = 3_000_000;

impl Observer for Recorder {
    fn is_observing(&self) -> bool {
        !self.trace.is_cut
    }

    fn observe(&mut self, machine: &mut Machine) -> bool {
        self.instructions += 1;
        self.see(machine);
        self.trace.is_cut |=
            self.trace.numbers.count() > MAX_NUMBERS || self.instructions > MAX_INSTRUCTIONS;
        self.calls
            .last()
            .is_none_or(|call| call.code.depth != Depth::Drawing || call.pending.is_some())
    }
}

impl Recorder {
    /// Ends the frame, and is ready for the next.
    pub fn finish(&mut self, machine: &Machine) -> Trace {
        if !self.trace.is_cut {
            self.end_last_step(machine);
        }
        self.trace.files.clone_from(&self.codes.own_files);
        let trace = std::mem::take(&mut self.trace);
        self.discard();
        // The next frame is likely to be much the same.
        self.trace.numbers = Numbers::with_capacity(trace.numbers.count() * 9 / 8);
        self.trace.steps = Steps::with_capacity(trace.steps.len() * 9 / 8);
        trace
    }

    /// Drops what has been recorded of this frame.
    pub fn discard(&mut self) {
        self.calls.clear();
        self.registers.clear();
        self.slots.clear();
        (self.instructions, self.chains, self.surfaces) = Default::default();
        self.stepper.end_frame();
        self.trace = Trace::default();
    }

    /// This frame's steps so far, their files, and whether no more will be recorded.
    pub fn so_far(&self) -> (Steps, Vec<Rc<SourceFile>>, bool) {
        (self.trace.steps.clone(), self.codes.own_files.clone(), self.trace.is_cut)
    }

    pub(super) fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// Records the end of the innermost call's last instruction, and the start of its next.
    pub(super) fn see(&mut self, machine: &mut Machine) {
        let level = machine.depth() - 1;
        self.follow_calls(machine);
        let call = &mut self.calls[level];
        if call.code.depth == Depth::Drawing {
            return self.see_drawing(machine, level);
        }
        let (code, pc) = (Rc::clone(&call.code), machine.activation(level).pc);
        (self.origin.line, self.origin.is_library) = (call.line, code.is_library());
        let pending = call.pending.take();
        let last_pc = pending.as_ref().map(|pending| pending.pc);
        if let Some(pending) = pending {
            self.finish_instruction(machine, level, &code, &pending);
            if code.depth == Depth::Tests {
                self.finish_jump(machine, level, &code, pending.pc);
            }
            self.spare.push(pending);
        }
        if !code.is_library() {
            self.follow_statements(machine, level, &code, last_pc);
            self.calls[level].line = code.line_of_instruction(pc);
            self.has_moved = false;
        }
        (self.origin.line, self.origin.is_library) = (self.calls[level].line, code.is_library());
        self.origin.step = self.trace.steps.len() as u32;
        if code.depth == Depth::Tests {
            self.follow_chain(machine, level, &code);
        }
        let mut pending = self.new_pending(pc);
        self.begin_instruction(machine, level, &code, &mut pending);
        (self.calls[level].pending, self.calls[level].returned) = (Some(pending), None);
        if let Op::Return { value } | Op::Yield { value, .. } = code.bytecode.ops[pc] {
            let returned = self.register(machine.activation(level), &code, value);
            self.end_statement(machine, level, None);
            self.spare.extend(self.calls.pop().and_then(|call| call.pending));
            if let Some(caller) = self.calls.last_mut() {
                caller.returned = returned;
            }
        }
    }

    pub(super) fn new_pending(&mut self, pc: usize) -> Box<Pending> {
        let mut pending = self.spare.pop().unwrap_or_default();
        pending.operands.clear();
        (pending.pc, pending.callee, pending.before) = (pc, None, None);
        pending
    }

    /// Makes `calls` match the machine's.
    fn follow_calls(&mut self, machine: &Machine) {
        let depth = machine.depth();
        let is_same =
            |call: &Call| Rc::ptr_eq(&call.code.bytecode, machine.activation(depth - 1).code);
        let kept = if self.calls.get(depth - 1).is_none_or(is_same) { depth } else { depth - 1 };
        // A call that is left without returning has raised, and the line that did so is a step too.
        let left = self.calls.get(kept..).unwrap_or_default();
        if left.iter().any(|call| call.statement.is_some()) && !self.origin.is_tried {
            self.end_last_step(machine);
        }
        self.calls.truncate(kept);
        for level in self.calls.len()..depth {
            let at = machine.activation(level);
            let code = self.codes.get(machine, at.code);
            let line = match self.calls.last() {
                _ if !code.is_library() => code.line_of_instruction(at.pc),
                caller => caller.map_or(Line::default(), |caller| caller.line),
            };
            let is_entered = level + 1 == depth && at.pc == 0;
            self.push_call(Rc::clone(&code), at.base, line);
            if is_entered && code.depth != Depth::Drawing {
                (self.origin.line, self.origin.is_library) = (line, code.is_library());
                self.pass_arguments(machine, level, &code);
                self.note_entry(machine, level, &code);
            } else if is_entered && code.is_painter {
                self.begin_item(machine, level);
            }
        }
    }

    pub(super) fn push_call(&mut self, code: Rc<Code>, base: usize, line: Line) {
        if code.depth != Depth::Drawing {
            self.registers.truncate(base);
            self.registers.resize(base + code.bytecode.registers.len(), None);
        }
        let (serial, statement_serial) = (self.next_serial(), self.next_serial());
        let (pending, returned, statement) = (None, None, None);
        self.calls.push(Call {
            code,
            base,
            pending,
            returned,
            line,
            statement,
            changed: Vec::new(),
            serial,
            statement_serial,
        });
    }
}
