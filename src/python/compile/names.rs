//! Reading, assigning and deleting variables and other targets.

use super::{
    Compiler, Result,
    scopes::{Binding, ScopeId, VariableId},
    syntax_error,
};
use crate::python::data::{Name, Op, Register, Value, Variable};
use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

/// A class's body gets the dict of its attributes as its one argument.
pub const CLASS_NAMES: Register = 0;

/// Where a name's value is kept.
enum Storage {
    Global(Name),
    ClassAttribute(Name),
    Cell(Register),
    Local { register: Register, is_stable: bool },
}

impl Compiler<'_> {
    pub(super) fn name(&mut self, written: &str) -> Name {
        self.heap.intern(&self.scopes.mangled(self.scope, written))
    }

    fn is_cell(&self, (scope, position): VariableId) -> bool {
        self.scopes[scope].cells.contains(&position)
    }

    pub(super) fn declare(&mut self, variable: VariableId) -> Result<Register> {
        let register = self.new_register(Value::UNSET)?;
        let name = self.heap.intern(&self.scopes[variable.0].bound[variable.1]);
        let (is_cell, scope) = (self.is_cell(variable), self.code.ops.len() as u32..u32::MAX);
        self.code.variables.push(Variable { name, register, is_cell, scope });
        self.code.variable_registers.insert(variable, register);
        Ok(register)
    }

    /// Gives registers to the variables of a function or a comprehension.
    pub(super) fn declare_all(&mut self, scope: ScopeId, parameters: usize) -> Result<()> {
        for position in 0..self.scopes[scope].bound.len() {
            let variable = self.declare((scope, position))?;
            if position < parameters {
                self.code.assigned.push(variable);
            } else if self.is_cell((scope, position)) {
                // A comprehension in a loop gets a new cell each time.
                self.load_constant(variable, Value::UNSET);
            }
            if self.is_cell((scope, position)) {
                self.emit(Op::MakeCell { variable });
            }
        }
        Ok(())
    }

    fn storage(&mut self, written: &str) -> Storage {
        let name = self.scopes.mangled(self.scope, written);
        match self.scopes.resolve(self.scope, &name) {
            Binding::Global => Storage::Global(self.heap.intern(&name)),
            Binding::ClassAttribute => Storage::ClassAttribute(self.heap.intern(&name)),
            Binding::Variable(variable) => {
                let register = self.code.variable_registers[&variable];
                if self.is_cell(variable) {
                    return Storage::Cell(register);
                }
                Storage::Local {
                    register,
                    is_stable: !self.scopes[variable.0].unstable.contains(&name),
                }
            }
        }
    }

    pub(super) fn is_global(&mut self, written: &str) -> bool {
        matches!(self.storage(written), Storage::Global(_))
    }

    /// The register of a plain local variable, which instructions can write to directly.
    pub(super) fn local(&mut self, expression: &Expr) -> Option<Register> {
        match self.storage(&expression.as_name_expr()?.id) {
            Storage::Local { register, is_stable: true } => Some(register),
            _ => None,
        }
    }

    /// Makes sure that a plain local variable has a value.
    pub(super) fn check_set(&mut self, variable: Register) {
        if !self.code.assigned.contains(&variable) {
            self.emit(Op::CheckSet { variable });
            self.code.assigned.push(variable);
        }
    }

    fn note_assigned(&mut self, variable: Register) {
        if !self.code.assigned.contains(&variable) {
            self.code.assigned.push(variable);
        }
    }

    fn load_global(&mut self, out: Register, name: Name) {
        let slot = self.heap.slot(self.target.module, name);
        let builtin = self.heap.slot(self.target.builtins, name);
        self.emit(Op::LoadGlobal { out, slot, builtin });
    }

    pub(super) fn load_name(&mut self, out: Register, written: &str) {
        match self.storage(written) {
            Storage::Global(name) => self.load_global(out, name),
            Storage::ClassAttribute(name) => {
                let to = self.label();
                self.emit(Op::LoadClassName { out, names: CLASS_NAMES, name, to });
                self.load_global(out, name);
                self.place(to);
            }
            Storage::Cell(cell) => self.emit(Op::LoadCell { out, cell }),
            Storage::Local { register, is_stable } => {
                if is_stable {
                    self.check_set(register);
                } else {
                    self.emit(Op::CheckSet { variable: register });
                }
                self.copy(out, register);
            }
        }
    }

    pub(super) fn store_name(&mut self, written: &str, from: Register) -> Result<()> {
        match self.storage(written) {
            Storage::Global(name) => {
                let slot = self.heap.slot(self.target.module, name);
                self.emit(Op::StoreGlobal { slot, from });
            }
            Storage::ClassAttribute(name) => self.store_in_class(name, from)?,
            Storage::Cell(cell) => self.emit(Op::StoreCell { cell, from }),
            Storage::Local { register, .. } => {
                self.copy(register, from);
                self.note_assigned(register);
            }
        }
        Ok(())
    }

    pub(super) fn store_in_class(&mut self, name: Name, from: Register) -> Result<()> {
        let key = self.constant(name.into())?;
        self.emit(Op::StoreItem { of: CLASS_NAMES, key, from });
        Ok(())
    }

    /// Takes a variable's value away, whether or not it has one.
    pub(super) fn clear_name(&mut self, written: &str) -> Result<()> {
        if let Storage::ClassAttribute(name) = self.storage(written) {
            let key = self.constant(name.into())?;
            self.emit(Op::DeleteItem { of: CLASS_NAMES, key });
            return Ok(());
        }
        let unset = self.constant(Value::UNSET)?;
        self.store_name(written, unset)
    }

    pub(super) fn assign(&mut self, target: &Expr, from: Register) -> Result<()> {
        self.with_temporaries(|this| {
            this.at = target.range();
            match target {
                Expr::Name(name) => this.store_name(&name.id, from)?,
                Expr::Attribute(attribute) => {
                    let (of, name) = (this.operand(&attribute.value)?, this.name(&attribute.attr));
                    this.emit_at(attribute.range, Op::StoreAttribute { of, name, from });
                }
                Expr::Subscript(item) => {
                    let (of, key) = (this.operand(&item.value)?, this.operand(&item.slice)?);
                    this.emit_at(item.range, Op::StoreItem { of, key, from });
                }
                Expr::Tuple(ast::ExprTuple { elts, .. })
                | Expr::List(ast::ExprList { elts, .. }) => {
                    this.unpack(elts, from)?;
                }
                _ => return Err(syntax_error("cannot assign to expression", target.range())),
            }
            Ok(())
        })
    }

    fn unpack(&mut self, targets: &[Expr], of: Register) -> Result<()> {
        let star = targets.iter().position(Expr::is_starred_expr);
        if targets.iter().rposition(Expr::is_starred_expr) != star {
            return Err(syntax_error("multiple starred expressions in assignment", self.at));
        }
        let targets: Vec<_> = targets
            .iter()
            .map(|each| each.as_starred_expr().map_or(each, |star| &star.value))
            .collect();
        // Variables are set directly only if no other target could read one too early.
        let locals: Option<Vec<_>> = targets.iter().map(|target| self.local(target)).collect();
        let registers = match locals {
            Some(locals) if locals.len() < 256 => locals,
            _ => targets.iter().map(|_| self.temporary()).collect::<Result<_>>()?,
        };
        let (operands, star) =
            (self.operands(&registers), star.map_or(u16::MAX, |star| star as u16));
        self.emit(Op::Unpack { of, targets: operands, star });
        targets.into_iter().zip(registers).try_for_each(|(target, from)| self.assign(target, from))
    }

    pub(super) fn delete(&mut self, target: &Expr) -> Result<()> {
        self.with_temporaries(|this| {
            match target {
                Expr::Name(name) => {
                    this.operand(target)?;
                    this.clear_name(&name.id)?;
                }
                Expr::Attribute(attribute) => {
                    let (of, name) = (this.operand(&attribute.value)?, this.name(&attribute.attr));
                    let name = this.constant(name.into())?;
                    this.at = attribute.range;
                    this.call_builtin("delattr", &[of, name])?;
                }
                Expr::Subscript(item) => {
                    let (of, key) = (this.operand(&item.value)?, this.operand(&item.slice)?);
                    this.emit_at(item.range, Op::DeleteItem { of, key });
                }
                Expr::Tuple(ast::ExprTuple { elts, .. })
                | Expr::List(ast::ExprList { elts, .. }) => {
                    elts.iter().try_for_each(|each| this.delete(each))?;
                }
                _ => return Err(syntax_error("cannot delete expression", target.range())),
            }
            Ok(())
        })
    }
}
