//! `try`, `with`, `raise` and `assert`.
//!
//! A `finally` block is emitted once, as a subroutine that each way out of the statement enters.

use super::{
    Compiler, Result,
    builder::{Block, Label},
    syntax_error,
};
use crate::python::data::{Op, Register, Value};
use ruff_python_ast::{self as ast, ExceptHandler, Stmt};
use ruff_text_size::Ranged;

impl Compiler<'_> {
    /// Emits `body`, and then `cleanup`, which runs however `body` ends. `cleanup` gets the register
    /// of the exception or of `None`. If it sets that to `None`, the exception is dropped.
    fn protected(
        &mut self,
        body: impl FnOnce(&mut Self) -> Result<()>,
        cleanup: impl FnOnce(&mut Self, Register) -> Result<()>,
    ) -> Result<()> {
        let (link, exception, none) =
            (self.temporary()?, self.temporary()?, self.constant(Value::NONE)?);
        let (handler, subroutine, end) = (self.label(), self.label(), self.label());
        self.copy(exception, none);
        let guard = self.enter_guard(|guard| guard.handler = Some((handler, exception)));
        self.code.blocks.push(Block::Finally { body: subroutine, link, guard });
        self.maybe(body)?;
        self.code.blocks.pop();
        self.code.guard = guard;
        self.place(handler);
        self.emit(Op::EnterFinally { link, to: subroutine });
        self.emit(Op::JumpIfIs { a: exception, b: none, when: true, to: end });
        self.emit(Op::Raise { exception });
        self.place(subroutine);
        // With no exception of its own, it goes on handling that of an `except` block around it.
        let (handling, start) = (self.temporary()?, self.label());
        self.copy(handling, exception);
        if let Some(outer) = self.code.guards[guard as usize].handling {
            self.emit(Op::JumpIfIs { a: exception, b: none, when: false, to: start });
            self.copy(handling, outer);
        }
        self.place(start);
        self.enter_guard(|guard| guard.handling = Some(handling));
        cleanup(self, exception)?;
        self.code.guard = guard;
        self.emit(Op::LeaveFinally { link });
        self.place(end);
        Ok(())
    }

    pub(super) fn try_statement(&mut self, attempt: &ast::StmtTry) -> Result<()> {
        if attempt.finalbody.is_empty() {
            return self.try_except(attempt);
        }
        self.protected(|this| this.try_except(attempt), |this, _| this.block(&attempt.finalbody))
    }

    fn try_except(&mut self, attempt: &ast::StmtTry) -> Result<()> {
        if attempt.handlers.is_empty() {
            return self.block(&attempt.body);
        }
        let (exception, handler, end) = (self.temporary()?, self.label(), self.label());
        let outside = self.enter_guard(|guard| guard.handler = Some((handler, exception)));
        self.maybe(|this| {
            this.block(&attempt.body)?;
            this.code.guard = outside;
            this.block(&attempt.orelse)
        })?;
        self.emit(Op::Jump { to: end });
        self.place(handler);
        self.enter_guard(|guard| guard.handling = Some(exception));
        for (index, ExceptHandler::ExceptHandler(clause)) in attempt.handlers.iter().enumerate() {
            if clause.type_.is_none() && index + 1 < attempt.handlers.len() {
                return Err(syntax_error("default 'except:' must be last", clause.range));
            }
            let next = self.label();
            self.maybe(|this| this.with_temporaries(|this| this.clause(clause, exception, next)))?;
            self.emit(Op::Jump { to: end });
            self.place(next);
        }
        self.emit(Op::Raise { exception });
        self.code.guard = outside;
        self.place(end);
        Ok(())
    }

    fn clause(
        &mut self,
        clause: &ast::ExceptHandlerExceptHandler,
        exception: Register,
        next: Label,
    ) -> Result<()> {
        if let Some(classes) = &clause.type_ {
            let classes = self.operand(classes)?;
            let test = self.call_prelude("exception_matches", &[exception, classes])?;
            self.emit(Op::JumpIf { test, when: false, to: next });
        }
        let Some(name) = &clause.name else { return self.block(&clause.body) };
        self.store_name(name, exception)?;
        self.protected(|this| this.block(&clause.body), |this, _| this.clear_name(name))
    }

    pub(super) fn with(&mut self, items: &[ast::WithItem], body: &[Stmt]) -> Result<()> {
        /// CPython has the same limit.
        const MAX_BLOCKS: usize = 20;
        let [item, others @ ..] = items else { return self.block(body) };
        if self.code.blocks.len() + others.len() > MAX_BLOCKS {
            return Err(syntax_error("too many statically nested blocks", item.range));
        }
        let (manager, at) = (self.in_temporary(&item.context_expr)?, item.context_expr.range());
        self.at = at;
        let value = self.call_prelude("enter_context", &[manager])?;
        let inside = |this: &mut Self| {
            item.optional_vars.iter().try_for_each(|target| this.assign(target, value))?;
            this.with(others, body)
        };
        self.protected(inside, |this, exception| {
            this.at = at;
            let remaining = this.call_prelude("exit_context", &[manager, exception])?;
            this.copy(exception, remaining);
            Ok(())
        })
    }

    pub(super) fn raise(&mut self, raise: &ast::StmtRaise) -> Result<()> {
        let mut exception = match &raise.exc {
            Some(exception) => self.operand(exception)?,
            None => self.call_prelude("exception_to_reraise", &[])?,
        };
        if let Some(cause) = &raise.cause {
            let cause = self.operand(cause)?;
            exception = self.call_prelude("with_cause", &[exception, cause])?;
        }
        self.emit_at(raise.range, Op::Raise { exception });
        Ok(())
    }

    pub(super) fn assert(&mut self, assert: &ast::StmtAssert) -> Result<()> {
        let end = self.label();
        self.test(&assert.test, true, end)?;
        self.maybe(|this| {
            let message = assert.msg.as_ref().map(|message| this.operand(message)).transpose()?;
            let exception = this.call_builtin("AssertionError", message.as_slice())?;
            this.emit_at(assert.range, Op::Raise { exception });
            Ok(())
        })?;
        self.place(end);
        Ok(())
    }
}
