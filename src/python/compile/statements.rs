//! Assignments, branches, loops and imports.

use super::{
    Compiler, Result,
    builder::{Block, Label},
    displays::is_short,
    expressions::binary,
    scopes::ScopeKind,
    syntax_error, unsupported,
};
use crate::python::data::{Op, Register, SiteKind, StatementKind, Value};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

/// Whether the end of a block is never reached.
fn always_leaves(block: &[Stmt]) -> bool {
    matches!(
        block.last(),
        Some(Stmt::Return(_) | Stmt::Raise(_) | Stmt::Break(_) | Stmt::Continue(_))
    )
}

/// Whether other statements of the same function are inside this one.
fn has_block(statement: &Stmt) -> bool {
    use Stmt::{For, If, Match, Try, While, With};
    matches!(statement, If(_) | While(_) | For(_) | Try(_) | With(_) | Match(_))
}

impl Compiler<'_> {
    pub(super) fn block(&mut self, statements: &[Stmt]) -> Result<()> {
        statements.iter().try_for_each(|statement| {
            let start = self.code.ops.len();
            self.code.statement_kind = StatementKind::Other;
            self.with_temporaries(|this| this.statement(statement))?;
            if !has_block(statement) {
                let kind = std::mem::replace(&mut self.code.statement_kind, StatementKind::Other);
                self.note_statement(start, statement.range(), kind);
            }
            Ok(())
        })
    }

    fn statement(&mut self, statement: &Stmt) -> Result<()> {
        let at = statement.range();
        self.at = at;
        match statement {
            Stmt::Expr(statement) if statement.value.is_string_literal_expr() => {
                self.mark(SiteKind::Evaluated, at, &[])
            }
            Stmt::Expr(statement) => {
                let value = self.operand(&statement.value)?;
                self.mark(SiteKind::Evaluated, at, &[value])
            }
            Stmt::Assign(assign) => self.assignment(&assign.targets, &assign.value, at),
            Stmt::AugAssign(assign) => self.augmented(assign),
            Stmt::AnnAssign(assign) => {
                if let Some(value) = &assign.value {
                    self.assignment(std::slice::from_ref(&assign.target), value, at)?;
                }
                self.annotate(&assign.target, &assign.annotation)
            }
            Stmt::If(branches) => self.branches(branches),
            Stmt::While(repeat) => self.while_loop(repeat),
            Stmt::For(repeat) if repeat.is_async => Err(unsupported("async for", at)),
            Stmt::For(repeat) => self.for_loop(repeat),
            Stmt::Return(statement) => self.return_value(statement),
            Stmt::Break(_) | Stmt::Continue(_) => self.leave_loop(statement.is_break_stmt()),
            Stmt::FunctionDef(function) => self.function(function),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::Delete(delete) => {
                delete.targets.iter().try_for_each(|target| self.delete(target))
            }
            Stmt::Import(import) => {
                import.names.iter().try_for_each(|alias| self.import(alias))?;
                self.mark(SiteKind::Evaluated, at, &[])
            }
            Stmt::ImportFrom(import) => {
                self.import_from(import)?;
                self.mark(SiteKind::Evaluated, at, &[])
            }
            Stmt::Try(attempt) if attempt.is_star => Err(unsupported("except*", at)),
            Stmt::Try(attempt) => self.try_statement(attempt),
            Stmt::With(with) if with.is_async => Err(unsupported("async with", at)),
            Stmt::With(with) => self.with(&with.items, &with.body),
            Stmt::Raise(raise) => self.raise(raise),
            Stmt::Assert(assert) => self.assert(assert),
            Stmt::Match(choice) => self.match_statement(choice),
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => {
                self.mark(SiteKind::Evaluated, at, &[])
            }
            Stmt::TypeAlias(_) => Err(unsupported("type … = …", at)),
            Stmt::IpyEscapeCommand(_) => Err(syntax_error("invalid syntax", at)),
        }
    }

    fn assignment(&mut self, targets: &[Expr], value: &Expr, at: TextRange) -> Result<()> {
        let from = match (targets, value) {
            ([target], _) if let Some(variable) = self.local(target) => {
                self.expression(value, variable).map(|()| variable)?
            }
            // `a, b = b, a` needs no tuple.
            ([Expr::Tuple(left)], Expr::Tuple(right))
                if left.len() == right.len()
                    && is_short(&left.elts)
                    && is_short(&right.elts)
                    && !self.is_marked =>
            {
                let values =
                    right.iter().map(|each| self.in_temporary(each)).collect::<Result<Vec<_>>>()?;
                self.code.statement_kind =
                    StatementKind::AssignEach(left.range.into(), values.clone());
                return left
                    .iter()
                    .zip(values)
                    .try_for_each(|(target, from)| self.assign(target, from));
            }
            ([Expr::Name(_) | Expr::Attribute(_) | Expr::Subscript(_)], _) => {
                self.operand(value)?
            }
            // One target may replace the variable that the next is to get.
            _ => self.in_temporary(value)?,
        };
        targets.iter().try_for_each(|target| self.assign(target, from))?;
        self.mark(SiteKind::Assigned(targets[0].range().into()), at, &[from])
    }

    fn augmented(&mut self, assign: &ast::StmtAugAssign) -> Result<()> {
        let target = &*assign.target;
        let out = match target {
            Expr::Attribute(attribute) => {
                let (of, name, out) = (
                    self.operand(&attribute.value)?,
                    self.name(&attribute.attr),
                    self.temporary()?,
                );
                self.emit_at(attribute.range, Op::LoadAttribute { out, of, name });
                self.update(assign, out)?;
                self.emit_at(attribute.range, Op::StoreAttribute { of, name, from: out });
                out
            }
            Expr::Subscript(item) => {
                let (of, key, out) =
                    (self.operand(&item.value)?, self.operand(&item.slice)?, self.temporary()?);
                self.emit_at(item.range, Op::LoadItem { out, of, key });
                self.update(assign, out)?;
                self.emit_at(item.range, Op::StoreItem { of, key, from: out });
                out
            }
            _ => {
                let out = self.operand(target)?;
                self.update(assign, out)?;
                self.assign(target, out).map(|()| out)?
            }
        };
        self.mark(SiteKind::Assigned(target.range().into()), assign.range, &[out])
    }

    fn update(&mut self, assign: &ast::StmtAugAssign, out: Register) -> Result<()> {
        let amount = self.operand(&assign.value)?;
        self.emit_at(assign.range, binary(assign.op, out, out, amount, true));
        Ok(())
    }

    fn branches(&mut self, statement: &ast::StmtIf) -> Result<()> {
        let first = (Some(&*statement.test), &statement.body, statement.range);
        let others = statement
            .elif_else_clauses
            .iter()
            .map(|each| (each.test.as_ref(), &each.body, each.range));
        let (end, known, count) =
            (self.label(), self.code.assigned.len(), statement.elif_else_clauses.len());
        // The variables that every branch assigns, of those that go on to the next statement.
        let (mut common, mut has_else) = (None::<Vec<Register>>, false);
        for (index, (test, body, at)) in [first].into_iter().chain(others).enumerate() {
            let otherwise = self.label();
            match test {
                Some(test) => {
                    let start = self.code.ops.len();
                    self.test(test, false, otherwise)?;
                    self.note_statement(start, test.range(), StatementKind::If);
                }
                None => self.mark(SiteKind::Entered, TextRange::at(at.start(), 4.into()), &[])?,
            }
            has_else = test.is_none();
            self.maybe(|this| {
                this.block(body)?;
                if !always_leaves(body) {
                    let assigned = &this.code.assigned[known..];
                    common
                        .get_or_insert_with(|| assigned.to_vec())
                        .retain(|each| assigned.contains(each));
                }
                Ok(())
            })?;
            if index < count && !always_leaves(body) {
                self.emit(Op::Jump { to: end });
            }
            self.place(otherwise);
        }
        self.place(end);
        self.code.assigned.truncate(known);
        self.code.assigned.extend(common.filter(|_| has_else).unwrap_or_default());
        Ok(())
    }

    fn loop_body(&mut self, body: &[Stmt], next: Label, end: Label) -> Result<()> {
        self.code.blocks.push(Block::Loop { next, end });
        self.maybe(|this| this.block(body))?;
        self.code.blocks.pop();
        Ok(())
    }

    /// The test stands at the foot, so that each turn takes one jump.
    fn while_loop(&mut self, repeat: &ast::StmtWhile) -> Result<()> {
        let (start, next, end) = (self.label(), self.label(), self.label());
        self.emit_at(repeat.test.range(), Op::Jump { to: next });
        self.place(start);
        self.code.loop_depth += 1;
        self.loop_body(&repeat.body, next, end)?;
        self.place(next);
        let foot = self.code.ops.len();
        self.test(&repeat.test, true, start)?;
        self.note_statement(foot, repeat.range, StatementKind::While);
        self.code.loop_depth -= 1;
        self.maybe(|this| this.block(&repeat.orelse))?;
        self.place(end);
        Ok(())
    }

    fn for_loop(&mut self, repeat: &ast::StmtFor) -> Result<()> {
        let (iterator, next, end) = (self.iterator(&repeat.iter)?, self.label(), self.label());
        self.for_each(&repeat.target, iterator, next, |this, item| {
            let heading = TextRange::new(repeat.start(), repeat.iter.end());
            this.mark(SiteKind::Assigned(repeat.target.range().into()), heading, &[item])?;
            this.loop_body(&repeat.body, next, end)
        })?;
        let kind = StatementKind::For(repeat.target.range().into());
        self.note_statement(self.code.ops.len() - 1, repeat.range, kind);
        self.maybe(|this| this.block(&repeat.orelse))?;
        self.place(end);
        Ok(())
    }

    /// Runs the `finally` blocks from the innermost out to `depth`, and then emits `leave`.
    fn leave_blocks(&mut self, depth: usize, leave: Op) {
        let inside = self.code.guard;
        for index in (depth..self.code.blocks.len()).rev() {
            if let Block::Finally { body, link, guard } = self.code.blocks[index] {
                self.code.guard = guard;
                self.emit(Op::EnterFinally { link, to: body });
            }
        }
        self.emit(leave);
        self.code.guard = inside;
    }

    fn leave_loop(&mut self, is_break: bool) -> Result<()> {
        self.mark(SiteKind::Evaluated, self.at, &[])?;
        for (depth, block) in self.code.blocks.iter().enumerate().rev() {
            if let Block::Loop { next, end } = *block {
                self.leave_blocks(depth, Op::Jump { to: if is_break { end } else { next } });
                return Ok(());
            }
        }
        let message =
            if is_break { "'break' outside loop" } else { "'continue' not properly in loop" };
        Err(syntax_error(message, self.at))
    }

    fn return_value(&mut self, statement: &ast::StmtReturn) -> Result<()> {
        if self.scopes[self.scope].kind != ScopeKind::Function {
            return Err(syntax_error("'return' outside function", statement.range));
        }
        let mut value = self.operand_or_none(statement.value.as_deref())?;
        if self.code.blocks.iter().any(|block| matches!(block, Block::Finally { .. })) {
            // A `finally` block may change any variable or temporary.
            let kept = self.new_register(Value::UNSET)?;
            self.copy(kept, std::mem::replace(&mut value, kept));
        }
        self.mark(SiteKind::Returned, statement.range, &[value])?;
        self.at = statement.range;
        self.leave_blocks(0, Op::Return { value });
        Ok(())
    }

    /// Imports a module, and returns its register.
    fn load_module(&mut self, name: &str, level: u32) -> Result<Register> {
        // A program that tries an import is ready to do without it.
        let is_optional = self.code.guards[self.code.guard as usize].handler.is_some();
        let (importer, name) =
            (self.constant(self.target.module.into())?, self.string_register(name)?);
        let (level, is_optional) =
            (self.constant(level.into())?, self.constant(is_optional.into())?);
        self.call_prelude("import_module", &[name, level, importer, is_optional])
    }

    fn import(&mut self, alias: &ast::Alias) -> Result<()> {
        self.with_temporaries(|this| {
            let module = this.load_module(&alias.name, 0)?;
            match (&alias.asname, alias.name.split_once('.')) {
                (None, Some((package, _))) => {
                    let module = this.load_module(package, 0)?;
                    this.store_name(package, module)
                }
                (name, _) => this.store_name(name.as_ref().unwrap_or(&alias.name), module),
            }
        })
    }

    fn import_from(&mut self, import: &ast::StmtImportFrom) -> Result<()> {
        let name = import.module.as_deref().unwrap_or_default();
        if name == "__future__" {
            return Ok(());
        }
        let module = self.load_module(name, import.level)?;
        import.names.iter().try_for_each(|alias| {
            self.with_temporaries(|this| {
                if alias.name.as_str() != "*" {
                    let name = this.string_register(&alias.name)?;
                    let value = this.call_prelude("import_name", &[module, name])?;
                    return this.store_name(alias.asname.as_ref().unwrap_or(&alias.name), value);
                }
                if this.scopes[this.scope].kind != ScopeKind::Module {
                    return Err(syntax_error("import * only allowed at module level", alias.range));
                }
                let importer = this.constant(this.target.module.into())?;
                this.call_prelude("import_all", &[module, importer]).map(drop)
            })
        })
    }
}
