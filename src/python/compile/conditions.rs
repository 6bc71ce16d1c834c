//! Comparisons, `and`, `or` and conditional expressions, as values and as jumps.

use super::{Compiler, Result, builder::Label, expressions::is_literal};
use crate::python::data::{Comparison, Op, Register, SiteKind};
use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr};
use ruff_text_size::{Ranged, TextRange};

/// Where the outcome of one comparison goes.
#[derive(Clone, Copy)]
enum Outcome {
    Value(Register),
    Jump { when: bool, to: Label },
}

/// `None` for `is` and `in`, which do not compare values.
pub fn value_comparison(operator: CmpOp) -> Option<Comparison> {
    Some(match operator {
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::LessOrEqual,
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::GreaterOrEqual,
        CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => return None,
    })
}

impl Compiler<'_> {
    /// Compares `a` with `right`, and returns the register of `right`.
    fn link(
        &mut self,
        a: Register,
        operator: CmpOp,
        right: &Expr,
        at: TextRange,
        outcome: Outcome,
    ) -> Result<Register> {
        let negated = matches!(operator, CmpOp::IsNot | CmpOp::NotIn);
        let is_membership = matches!(operator, CmpOp::In | CmpOp::NotIn);
        let b = match right {
            Expr::List(list) if is_membership && list.elts.iter().all(is_literal) => {
                let items = self.literal_tuple(&list.elts)?;
                self.constant(items)?
            }
            _ => self.operand(right)?,
        };
        if let Some(comparison) = value_comparison(operator) {
            self.mark(SiteKind::Compared(comparison), at, &[a, b])?;
        }
        let op = match (value_comparison(operator), outcome) {
            (Some(comparison), Outcome::Value(out)) => Op::Compare { comparison, out, a, b },
            (Some(comparison), Outcome::Jump { when, to }) => {
                Op::JumpIfCompare { comparison, a, b, when, to }
            }
            (None, Outcome::Value(out)) if is_membership => Op::In { out, item: a, of: b, negated },
            (None, Outcome::Jump { when, to }) if is_membership => {
                let test = self.temporary()?;
                self.emit_at(at, Op::In { out: test, item: a, of: b, negated });
                Op::JumpIf { test, when, to }
            }
            (None, Outcome::Value(out)) => Op::Is { out, a, b, negated },
            (None, Outcome::Jump { when, to }) => Op::JumpIfIs { a, b, when: when != negated, to },
        };
        self.emit_at(at, op);
        Ok(b)
    }

    pub(super) fn comparison(&mut self, compare: &ast::ExprCompare, out: Register) -> Result<()> {
        let mut left = self.operand(&compare.left)?;
        let (count, end) = (compare.ops.len(), self.label());
        let result = if count == 1 { out } else { self.temporary()? };
        self.maybe(|this| {
            for (index, (operator, right)) in
                compare.ops.iter().zip(&compare.comparators).enumerate()
            {
                left = this.link(left, *operator, right, compare.range, Outcome::Value(result))?;
                if index + 1 < count {
                    this.emit(Op::JumpIf { test: result, when: false, to: end });
                }
            }
            Ok(())
        })?;
        self.place(end);
        self.copy(out, result);
        Ok(())
    }

    pub(super) fn short_circuit(&mut self, operation: &ast::ExprBoolOp) -> Result<Register> {
        let (test, end) = (self.temporary()?, self.label());
        self.maybe(|this| {
            for (index, value) in operation.values.iter().enumerate() {
                if index > 0 {
                    this.emit(Op::JumpIf { test, when: operation.op == BoolOp::Or, to: end });
                }
                this.expression(value, test)?;
            }
            Ok(())
        })?;
        self.place(end);
        Ok(test)
    }

    pub(super) fn choice(&mut self, choice: &ast::ExprIf) -> Result<Register> {
        let (result, otherwise, end) = (self.temporary()?, self.label(), self.label());
        self.jump_if(&choice.test, false, otherwise)?;
        self.maybe(|this| this.expression(&choice.body, result))?;
        self.emit(Op::Jump { to: end });
        self.place(otherwise);
        self.maybe(|this| this.expression(&choice.orelse, result))?;
        self.place(end);
        Ok(result)
    }

    /// Like [`Self::jump_if`], for the condition of a statement, which marked code shows.
    pub(super) fn test(&mut self, test: &Expr, when: bool, to: Label) -> Result<()> {
        if !self.is_marked {
            return self.jump_if(test, when, to);
        }
        let (taken, past) = (self.label(), self.label());
        self.jump_if(test, when, taken)?;
        for (outcome, next) in [(!when, past), (when, to)] {
            if outcome == when {
                self.place(taken);
            }
            let outcome = self.constant(outcome.into())?;
            self.mark(SiteKind::Tested, test.range(), &[outcome])?;
            self.emit(Op::Jump { to: next });
        }
        self.place(past);
        Ok(())
    }

    /// Jumps if the truth of `test` is `when`.
    pub(super) fn jump_if(&mut self, test: &Expr, when: bool, to: Label) -> Result<()> {
        let past = self.label();
        // Any part but the last can settle an `and` as false, or an `or` as true.
        let early = |settles_as: bool| if settles_as == when { to } else { past };
        self.with_temporaries(|this| match test {
            Expr::UnaryOp(unary) if unary.op.is_not() => this.jump_if(&unary.operand, !when, to),
            Expr::BooleanLiteral(flag) => {
                if flag.value == when {
                    this.emit_at(flag.range, Op::Jump { to });
                }
                Ok(())
            }
            Expr::BoolOp(operation) => this.maybe(|this| {
                let settles_as = operation.op == BoolOp::Or;
                for (index, value) in operation.values.iter().enumerate() {
                    let is_last = index + 1 == operation.values.len();
                    let (when, to) =
                        if is_last { (when, to) } else { (settles_as, early(settles_as)) };
                    this.jump_if(value, when, to)?;
                }
                Ok(())
            }),
            Expr::Compare(compare) => {
                let mut left = this.operand(&compare.left)?;
                this.maybe(|this| {
                    for (index, (operator, right)) in
                        compare.ops.iter().zip(&compare.comparators).enumerate()
                    {
                        let is_last = index + 1 == compare.ops.len();
                        let (when, to) = if is_last { (when, to) } else { (false, early(false)) };
                        left = this.link(
                            left,
                            *operator,
                            right,
                            compare.range,
                            Outcome::Jump { when, to },
                        )?;
                    }
                    Ok(())
                })
            }
            _ => {
                let value = this.operand(test)?;
                this.emit_at(test.range(), Op::JumpIf { test: value, when, to });
                Ok(())
            }
        })?;
        self.place(past);
        Ok(())
    }
}
