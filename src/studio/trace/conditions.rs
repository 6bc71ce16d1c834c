//! Records comparisons, and which of them belong to one test.
//!
//! A test of two boxes stops at its first comparison that fails, so it may never read the second
//! box's y. What it skips is therefore tried, with no effect on the program.

use super::{Compared, Recorder, code::Code};
use crate::python::{
    data::{Comparison, Op, Value},
    machine::Machine,
};
use std::rc::Rc;

const MAX_TRIED_INSTRUCTIONS: usize = 250;
/// A trial's own calls skip code too.
const MAX_NESTED_TRIALS: u8 = 2;
/// After this many trials from one place have found no comparison, no more are made.
const MAX_EMPTY_TRIALS: u8 = 3;

/// How long the next comparison would still belong with the last.
#[derive(Clone, Default)]
enum Link {
    #[default]
    Broken,
    /// Until the program changes something.
    Open,
    /// While this function is before this instruction.
    Until(Rc<Code>, usize),
}

#[derive(Default)]
pub struct Chains {
    count: u32,
    link: Link,
    /// How far the condition reaches that the latest comparison was made under.
    outer: Option<(Rc<Code>, usize)>,
    /// The serial that was given out last before the latest comparison.
    compared_at: u32,
    trials: u8,
}

fn target_of(op: Op) -> Option<usize> {
    match op {
        Op::JumpIf { to, .. } | Op::JumpIfCompare { to, .. } | Op::JumpIfIs { to, .. } => {
            Some(to as usize)
        }
        _ => None,
    }
}

impl Recorder {
    /// Looks at an instruction that is about to run.
    pub(super) fn follow_chain(&mut self, machine: &Machine, level: usize, code: &Rc<Code>) {
        let at = machine.activation(level);
        let op = at.code.ops[at.pc];
        if let Link::Until(linked, end) = &self.chains.link
            && Rc::ptr_eq(linked, code)
        {
            if let Op::Return { value } = op {
                // Only an answer lets the caller go on with the same test.
                self.chains.link = if at[value] == Value::NONE { Link::Broken } else { Link::Open };
            } else if at.pc >= *end {
                self.chains.link = Link::Broken;
            }
        }
        match op {
            Op::StoreAttribute { .. } | Op::StoreItem { .. } | Op::Next { .. } => {
                self.chains.link = Link::Broken;
            }
            Op::Compare { comparison, a, b, .. } | Op::JumpIfCompare { comparison, a, b, .. }
                if !comparison.is_equality()
                    && let Some((a, b)) =
                        self.register(at, code, a).zip(self.register(at, code, b)) =>
            {
                let holds = comparison.holds(self.value(a).partial_cmp(&self.value(b)));
                let is_less = matches!(comparison, Comparison::Less | Comparison::LessOrEqual);
                let (lesser, greater) = if is_less { (a, b) } else { (b, a) };
                self.chains.outer = match &self.chains.link {
                    Link::Until(code, end) => Some((Rc::clone(code), *end)),
                    Link::Open => self.chains.outer.take(),
                    Link::Broken => None,
                };
                self.chains.count += u32::from(matches!(self.chains.link, Link::Broken));
                (self.chains.link, self.chains.compared_at) = (Link::Open, self.next_serial());
                let (origin, chain) = (self.origin, self.chains.count);
                let statement = self.calls[level].statement_serial;
                self.trace.comparisons.push(Compared {
                    origin,
                    lesser,
                    greater,
                    holds,
                    chain,
                    statement,
                });
            }
            _ => {}
        }
        if let Some(target) = self.deciding_jump(level, code, at.pc) {
            let own_end =
                at.code.statement_at(at.pc).map_or(0, |index| at.code.statements[index].ops.end);
            // An `elif` inside another condition still depends on that one.
            let outer = self
                .chains
                .outer
                .as_ref()
                .filter(|(linked, end)| Rc::ptr_eq(linked, code) && *end > at.pc);
            let end = target.max(own_end as usize).max(outer.map_or(0, |(_, end)| *end));
            self.chains.link = match code.onward(at.pc, target) {
                onward if onward == target => Link::Open,
                _ => Link::Until(Rc::clone(code), end),
            };
        }
    }

    /// The target of a forward jump that a comparison in the same statement has a say in.
    fn deciding_jump(&self, level: usize, code: &Code, pc: usize) -> Option<usize> {
        let has_compared = self.chains.compared_at > self.calls[level].statement_serial;
        target_of(code.bytecode.ops[pc]).filter(|target| has_compared && *target > pc)
    }

    /// After the instruction at `pc`: if it has cut a test short, tries the rest.
    pub(super) fn finish_jump(
        &mut self,
        machine: &mut Machine,
        level: usize,
        code: &Rc<Code>,
        pc: usize,
    ) {
        let Some(target) = self.deciding_jump(level, code, pc) else { return };
        let (onward, empty) = (code.onward(pc, target), &code.empty_trials[pc]);
        let is_cut_short = machine.activation(level).pc != onward;
        if is_cut_short && empty.get() < MAX_EMPTY_TRIALS && self.chains.trials < MAX_NESTED_TRIALS
        {
            let count = self.trace.comparisons.len();
            self.try_from(
                machine,
                code,
                onward,
                if onward == target { usize::MAX } else { target },
            );
            empty.set(if self.trace.comparisons.len() > count { 0 } else { empty.get() + 1 });
        }
    }

    /// Tries the instructions from `start` to `end`, as if every condition let the test go on.
    fn try_from(&mut self, machine: &mut Machine, code: &Rc<Code>, start: usize, mut end: usize) {
        let level = machine.depth();
        let Some(trial) = machine.begin_trial(start) else { return };
        let (real, origin, base) =
            (&self.calls[level - 1], self.origin, machine.activation(level).base);
        let (real_base, statement, serial) = (real.base, real.statement, real.statement_serial);
        self.push_call(Rc::clone(code), base, real.line);
        self.registers.copy_within(real_base..base, base);
        (self.calls[level].statement, self.calls[level].statement_serial) = (statement, serial);
        (self.origin.is_tried, self.chains.trials) = (true, self.chains.trials + 1);
        for _ in 0..MAX_TRIED_INSTRUCTIONS {
            let pc = (machine.depth() == level + 1).then(|| machine.activation(level).pc);
            let is_over = |pc| pc >= end || matches!(code.bytecode.ops[pc], Op::Jump { .. });
            if pc.is_some_and(is_over) || !machine.can_try(&trial) {
                break;
            }
            self.see(machine);
            match pc.and_then(|pc| Some((pc, target_of(code.bytecode.ops[pc])?))) {
                Some((pc, target)) if target > pc => {
                    let onward = code.onward(pc, target);
                    end = if onward == target { usize::MAX } else { end };
                    self.calls[level].pending = None;
                    machine.steer_trial(onward);
                }
                None if machine.try_instruction() => {}
                _ => break,
            }
        }
        machine.end_trial(trial);
        self.calls.truncate(level);
        (self.origin, self.chains.trials) = (origin, self.chains.trials - 1);
    }
}
