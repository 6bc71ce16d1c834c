//! Trying code that the program skipped, such as the rest of an `and`, without changing anything.

use super::{Frame, Machine, Return, errors::Interrupt};
use crate::python::data::{Object, Op, Value};

/// The natives and classes that change nothing, and take no iterator's items when given numbers.
const HARMLESS: [&str; 17] = [
    "abs",
    "min",
    "max",
    "int",
    "float",
    "round",
    "len",
    "isinstance",
    "type",
    "fabs",
    "floor",
    "sqrt",
    "hypot",
    "pow",
    "get_width",
    "get_height",
    "get_size",
];

/// What [`Machine::end_trial`] puts back.
pub struct Trial {
    depth: usize,
    answers: usize,
    fuel: i64,
}

impl Machine {
    /// Enters a copy of the innermost call, at `pc`. Call it only between two instructions.
    pub fn begin_trial(&mut self, pc: usize) -> Option<Trial> {
        let base = self.room_for_frame().ok()?;
        let (frame, answers) = (self.thread.frames.last()?, self.thread.answers.len());
        self.stack.copy_within(frame.base..base, base);
        let (code, returns, owner) = (frame.code.clone(), Return::Host, Value::UNSET);
        let trial = Trial { depth: self.depth(), answers, fuel: self.fuel };
        self.thread.frames.push(Frame { code, pc, base, answers, returns, owner });
        Some(trial)
    }

    /// Makes the innermost call of a trial go on at `pc`.
    pub fn steer_trial(&mut self, pc: usize) {
        if let Some(frame) = self.thread.frames.last_mut() {
            frame.pc = pc;
        }
    }

    /// Runs a trial's next instruction, which [`Self::can_try`] must have allowed, up to the start of
    /// another. Returns false, and the trial must end, if it fails.
    pub fn try_instruction(&mut self) -> bool {
        loop {
            if !matches!(self.step(), Ok(None) | Err(Interrupt::Entered)) {
                return false;
            }
            if !self.thread.is_resuming {
                return true;
            }
        }
    }

    pub fn end_trial(&mut self, trial: Trial) {
        self.thread.frames.truncate(trial.depth);
        self.thread.answers.truncate(trial.answers);
        (self.thread.is_resuming, self.fuel) = (false, trial.fuel);
    }

    /// Whether the next instruction of a trial is sure to change nothing.
    pub fn can_try(&self, trial: &Trial) -> bool {
        let at = self.activation(self.depth() - 1);
        match at.code.ops[at.pc] {
            Op::Add { a, in_place, .. }
            | Op::Subtract { a, in_place, .. }
            | Op::Multiply { a, in_place, .. }
            | Op::Divide { a, in_place, .. }
            | Op::Binary { a, in_place, .. } => !in_place || at[a].as_number().is_some(),
            op @ (Op::Call { arguments, .. } | Op::CallMethod { arguments, .. }) => {
                let Some((callee, _)) = self.callee(at, op) else { return false };
                let mut arguments = at.code.operands(arguments).iter().map(|each| at[*each]);
                match self.builtin_name(callee) {
                    Some("min" | "max") => arguments.all(|each| each.as_number().is_some()),
                    Some(name) => HARMLESS.contains(&name),
                    // A function's own instructions are checked in their turn.
                    None => matches!(self.heap.get(callee), Some(Object::Function(_))),
                }
            }
            Op::Unpack { of, .. } => self.heap.sequence(at[of]).is_some(),
            Op::Return { .. } => self.depth() > trial.depth + 1,
            Op::Move { .. }
            | Op::Constant { .. }
            | Op::CheckSet { .. }
            | Op::LoadGlobal { .. }
            | Op::LoadCell { .. }
            | Op::LoadAttribute { .. }
            | Op::LoadItem { .. }
            | Op::Unary { .. }
            | Op::Compare { .. }
            | Op::Is { .. }
            | Op::Jump { .. }
            | Op::JumpIf { .. }
            | Op::JumpIfCompare { .. }
            | Op::JumpIfIs { .. }
            | Op::MakeSlice { .. }
            | Op::MakeTuple { .. }
            | Op::MakeList { .. } => true,
            _ => false,
        }
    }
}
