//! One function's code as it is emitted: its registers, constants and labels.

use super::{Compiler, Result, scopes::VariableId, syntax_error};
use crate::python::data::{
    Guard, Name, Op, Operands, Place, Register, Site, SiteKind, Statement, StatementKind, Value,
    Variable,
};
use ruff_text_size::TextRange;
use rustc_hash::FxHashMap;

/// Each call copies the constants that have registers, so only so many get one. Those in loops are
/// worth more.
const CONSTANT_REGISTERS: usize = 32;
const CONSTANT_REGISTERS_IN_LOOPS: usize = 160;
const MAX_REGISTERS: usize = 30_000;

/// A place that is jumped to. It stands in an instruction until the function is finished.
pub type Label = u32;

/// A statement that `break`, `continue` or `return` has to leave properly.
#[derive(Clone, Copy)]
pub enum Block {
    Loop {
        next: Label,
        end: Label,
    },
    /// `guard` is the one outside the statement.
    Finally {
        body: Label,
        link: Register,
        guard: u32,
    },
}

pub struct Builder {
    pub ops: Vec<Op>,
    pub places: Vec<Place>,
    pub guards: Vec<Guard>,
    /// The guard of the next instruction.
    pub guard: u32,
    pub operands: Vec<Register>,
    pub keywords: Vec<Vec<Name>>,
    pub sites: Vec<Site>,
    pub statements: Vec<Statement>,
    /// What the statement that is being emitted has turned out to be.
    pub statement_kind: StatementKind,
    pub variables: Vec<Variable>,
    pub variable_registers: FxHashMap<VariableId, Register>,
    /// For each register, its value as a call starts.
    pub registers: Vec<Value>,
    /// The registers of variables that are sure to have values here.
    pub assigned: Vec<Register>,
    /// Objects that the code mentions.
    pub constants: Vec<Value>,
    pub blocks: Vec<Block>,
    pub loop_depth: usize,
    pub labels: Vec<u32>,
    constant_registers: FxHashMap<Value, Register>,
    temporaries: Vec<Register>,
    spare: Vec<Register>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            ops: Vec::new(),
            places: Vec::new(),
            guards: vec![Guard::default()],
            guard: 0,
            operands: Vec::new(),
            keywords: Vec::new(),
            sites: Vec::new(),
            statements: Vec::new(),
            statement_kind: StatementKind::Other,
            variables: Vec::new(),
            variable_registers: FxHashMap::default(),
            registers: Vec::new(),
            assigned: Vec::new(),
            constants: Vec::new(),
            blocks: Vec::new(),
            loop_depth: 0,
            labels: Vec::new(),
            constant_registers: FxHashMap::default(),
            temporaries: Vec::new(),
            spare: Vec::new(),
        }
    }
}

impl Builder {
    /// Puts each label's place where the label stands.
    pub fn resolve_labels(&mut self) {
        let handlers =
            self.guards.iter_mut().filter_map(|guard| Some(&mut guard.handler.as_mut()?.0));
        for target in self.ops.iter_mut().filter_map(Op::jump_target).chain(handlers) {
            *target = self.labels[*target as usize];
        }
    }
}

impl Compiler<'_> {
    pub(super) fn emit(&mut self, op: Op) {
        let (start, end) = (self.at.start().into(), self.at.end().into());
        self.code.ops.push(op);
        self.code.places.push(Place { start, end, guard: self.code.guard });
    }

    /// Emits an instruction that comes from `at`.
    pub(super) fn emit_at(&mut self, at: TextRange, op: Op) {
        self.at = at;
        self.emit(op);
    }

    pub(super) fn copy(&mut self, out: Register, from: Register) {
        if out != from {
            self.emit(Op::Move { out, from });
        }
    }

    pub(super) fn label(&mut self) -> Label {
        self.code.labels.push(0);
        self.code.labels.len() as Label - 1
    }

    pub(super) fn place(&mut self, label: Label) {
        self.code.labels[label as usize] = self.code.ops.len() as u32;
    }

    pub(super) fn new_register(&mut self, value: Value) -> Result<Register> {
        if self.code.registers.len() == MAX_REGISTERS {
            return Err(syntax_error("too many variables or values in one function", self.at));
        }
        self.code.registers.push(value);
        Ok(self.code.registers.len() as Register - 1)
    }

    /// A register that is free again when the enclosing [`Self::with_temporaries`] ends.
    pub(super) fn temporary(&mut self) -> Result<Register> {
        let register = self.code.spare.pop().map_or_else(|| self.new_register(Value::UNSET), Ok)?;
        self.code.temporaries.push(register);
        Ok(register)
    }

    pub(super) fn with_temporaries(
        &mut self,
        emit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let kept = self.code.temporaries.len();
        emit(self)?;
        self.code.spare.extend(self.code.temporaries.drain(kept..).rev());
        Ok(())
    }

    /// A register that holds `value`, and must not be written to.
    pub(super) fn constant(&mut self, value: Value) -> Result<Register> {
        if let Some(register) = self.code.constant_registers.get(&value) {
            return Ok(*register);
        }
        let room =
            if self.code.loop_depth > 0 { CONSTANT_REGISTERS_IN_LOOPS } else { CONSTANT_REGISTERS };
        if self.code.constant_registers.len() >= room {
            let out = self.temporary()?;
            self.load_constant(out, value);
            return Ok(out);
        }
        let register = self.new_register(value)?;
        self.code.constant_registers.insert(value, register);
        self.code.constants.extend(value.as_ref().map(Value::from));
        Ok(register)
    }

    pub(super) fn load_constant(&mut self, out: Register, value: Value) {
        self.code.constants.extend(value.as_ref().map(Value::from));
        self.emit(Op::Constant { out, value });
    }

    /// Short strings are interned, which makes them quick to compare.
    pub(super) fn string(&mut self, text: &str) -> Value {
        if text.len() <= 24 { self.heap.intern(text).into() } else { self.heap.new_str(text) }
    }

    pub(super) fn string_register(&mut self, text: &str) -> Result<Register> {
        let value = self.string(text);
        self.constant(value)
    }

    pub(super) fn operands(&mut self, registers: &[Register]) -> Operands {
        let start = self.code.operands.len() as u32;
        self.code.operands.extend(registers);
        // The callers build longer lists in other ways, or run out of registers first.
        Operands { start, count: registers.len().min(u16::MAX.into()) as u16 }
    }

    /// Starts a stretch of code with another handler or another exception in hand, and returns the
    /// guard to go back to.
    pub(super) fn enter_guard(&mut self, change: impl FnOnce(&mut Guard)) -> u32 {
        let mut guard = self.code.guards[self.code.guard as usize];
        change(&mut guard);
        self.code.guards.push(guard);
        std::mem::replace(&mut self.code.guard, self.code.guards.len() as u32 - 1)
    }

    /// Emits code that may not run, so that what it assigns is not sure to have a value afterwards.
    pub(super) fn maybe(&mut self, emit: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let known = self.code.assigned.len();
        emit(self)?;
        self.code.assigned.truncate(known);
        Ok(())
    }

    /// Notes that the instructions from `start` on are one statement, for stepping by lines.
    pub(super) fn note_statement(&mut self, start: usize, at: TextRange, kind: StatementKind) {
        let ops = start as u32..self.code.ops.len() as u32;
        if !self.file.is_library && !ops.is_empty() {
            self.code.statements.push(Statement { ops, span: at.into(), kind });
        }
    }

    /// In marked code, stops the machine to show up to two values.
    pub(super) fn mark(
        &mut self,
        kind: SiteKind,
        at: TextRange,
        values: &[Register],
    ) -> Result<()> {
        self.code.statement_kind = match (&kind, values) {
            (SiteKind::Assigned(target), &[value]) => StatementKind::Assign(target.clone(), value),
            (SiteKind::Evaluated | SiteKind::Returned, &[value]) => StatementKind::Evaluate(value),
            _ => StatementKind::Other,
        };
        if self.is_marked {
            let none = self.constant(Value::NONE)?;
            let [a, b] = [0, 1].map(|index| values.get(index).copied().unwrap_or(none));
            self.code.sites.push(Site { kind, span: at.into() });
            self.emit_at(at, Op::Mark { site: self.code.sites.len() as u32 - 1, a, b });
        }
        Ok(())
    }
}
