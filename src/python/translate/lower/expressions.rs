//! Lowers expressions.

use super::{
    Lowering,
    names::{Meaning, from_math},
    no_equivalent, span,
};
use crate::python::{
    compile::value_comparison,
    error::Result,
    translate::{
        builtins,
        operator::{LogicOperator, Operator, Sign},
        tree::{Constant, Expr, ExprKind},
    },
};
use ruff_python_ast::{self as ast, Number, UnaryOp};
use std::ops::RangeInclusive;

pub fn operator(node: ast::Operator) -> Option<Operator> {
    Some(match node {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Subtract,
        ast::Operator::Mult => Operator::Multiply,
        ast::Operator::Div => Operator::Divide,
        ast::Operator::FloorDiv => Operator::FloorDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        _ => return None,
    })
}

fn number(node: &Number) -> Option<Constant> {
    match node {
        Number::Int(integer) => integer.as_i64().map(Constant::Int),
        Number::Float(float) => Some(Constant::Float(*float)),
        Number::Complex { .. } => None,
    }
}

impl Lowering<'_> {
    pub fn expr(&mut self, node: &ast::Expr) -> Result<Expr> {
        let at = span(node);
        let kind = self.nested(&at, |this| this.expr_kind(node))?;
        Ok(Expr { at, kind })
    }

    fn exprs<'w>(&mut self, node: impl IntoIterator<Item = &'w ast::Expr>) -> Result<Vec<Expr>> {
        node.into_iter().map(|each| self.expr(each)).collect()
    }

    fn pair(&mut self, first: &ast::Expr, second: &ast::Expr) -> Result<Box<[Expr; 2]>> {
        Ok(Box::new([self.expr(first)?, self.expr(second)?]))
    }

    fn text(&mut self, text: &str) -> ExprKind {
        self.texts.push(text.to_owned());
        ExprKind::Constant(Constant::Text(self.texts.len() - 1))
    }

    fn expr_kind(&mut self, node: &ast::Expr) -> Result<ExprKind> {
        let refusal = || no_equivalent(&span(node));
        match node {
            ast::Expr::NumberLiteral(literal) => {
                number(&literal.value).map(ExprKind::Constant).ok_or_else(refusal)
            }
            ast::Expr::BooleanLiteral(literal) => {
                Ok(ExprKind::Constant(Constant::Bool(literal.value)))
            }
            ast::Expr::NoneLiteral(_) => Ok(ExprKind::Constant(Constant::None)),
            ast::Expr::StringLiteral(literal) => Ok(self.text(literal.value.to_str())),
            ast::Expr::Name(name) if name.id == "__name__" => Ok(self.text("__main__")),
            ast::Expr::Name(_) | ast::Expr::Attribute(_) => match self.named(node)? {
                Meaning::Variable(slot) => Ok(ExprKind::Variable(slot)),
                Meaning::MathConstant(name, value) => Ok(ExprKind::MathConstant(name, value)),
                _ => Err(refusal()),
            },
            ast::Expr::UnaryOp(ast::ExprUnaryOp { op, operand, .. }) if *op != UnaryOp::Invert => {
                let operand = Box::new(self.expr(operand)?);
                Ok(if *op == UnaryOp::Not {
                    ExprKind::Not(operand)
                } else {
                    let sign = if *op == UnaryOp::USub { Sign::Minus } else { Sign::Plus };
                    ExprKind::Signed(sign, operand)
                })
            }
            ast::Expr::BinOp(binary) => Ok(ExprKind::Binary(
                operator(binary.op).ok_or_else(refusal)?,
                self.pair(&binary.left, &binary.right)?,
            )),
            ast::Expr::Compare(compare) => self.compare(compare),
            ast::Expr::BoolOp(logic) => {
                let operator = match logic.op {
                    ast::BoolOp::And => LogicOperator::And,
                    ast::BoolOp::Or => LogicOperator::Or,
                };
                Ok(ExprKind::Logic(operator, self.exprs(&logic.values)?))
            }
            ast::Expr::If(choice) => self.conditional(choice),
            ast::Expr::Tuple(tuple) => self.exprs(&tuple.elts).map(ExprKind::Tuple),
            ast::Expr::Subscript(index) => {
                self.pair(&index.value, &index.slice).map(ExprKind::Index)
            }
            ast::Expr::Call(call) => self.call(call),
            _ => Err(refusal()),
        }
    }

    fn compare(&mut self, compare: &ast::ExprCompare) -> Result<ExprKind> {
        let comparisons = compare.ops.iter().copied().map(value_comparison).collect::<Option<_>>();
        Ok(ExprKind::Compare(
            comparisons.ok_or_else(|| no_equivalent(&span(compare)))?,
            self.exprs([&*compare.left].into_iter().chain(&compare.comparators))?,
        ))
    }

    fn conditional(&mut self, choice: &ast::ExprIf) -> Result<ExprKind> {
        Ok(ExprKind::Conditional(Box::new([
            self.expr(&choice.test)?,
            self.expr(&choice.body)?,
            self.expr(&choice.orelse)?,
        ])))
    }

    fn named(&mut self, node: &ast::Expr) -> Result<Meaning> {
        let meaning = match node {
            ast::Expr::Name(name) => Some(self.meaning(name)?),
            ast::Expr::Attribute(ast::ExprAttribute { value, attr, .. }) => {
                match value.as_name_expr().map(|name| self.meaning(name)).transpose()? {
                    Some(Meaning::Math) => from_math(attr),
                    _ => None,
                }
            }
            _ => None,
        };
        meaning.ok_or_else(|| no_equivalent(&span(node)))
    }

    fn call(&mut self, call: &ast::ExprCall) -> Result<ExprKind> {
        match self.named(&call.func)? {
            Meaning::Function(index, inputs) => {
                Ok(ExprKind::Call(index, self.arguments(call, &(inputs..=inputs))?))
            }
            Meaning::Builtin(builtin) if builtin.name != builtins::RANGE.name => {
                Ok(ExprKind::Builtin(builtin, self.arguments(call, &builtin.inputs)?))
            }
            _ => Err(no_equivalent(&span(&*call.func))),
        }
    }

    fn arguments(
        &mut self,
        call: &ast::ExprCall,
        wanted: &RangeInclusive<usize>,
    ) -> Result<Vec<Expr>> {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        if !keywords.is_empty() || !wanted.contains(&args.len()) {
            return Err(no_equivalent(&span(call)));
        }
        let is_dist = matches!(self.named(&call.func)?, Meaning::Builtin(it) if it.name == "dist");
        let argument = |node: &ast::Expr| match node {
            // Nothing can change such a point, so it is as good as a tuple.
            ast::Expr::List(point) if is_dist => {
                let at = span(node);
                let parts = self.nested(&at, |this| this.exprs(&point.elts))?;
                Ok(Expr { at, kind: ExprKind::Tuple(parts) })
            }
            _ => self.expr(node),
        };
        args.iter().map(argument).collect()
    }

    /// The arguments of the `range` that a `for` goes over.
    pub fn range(&mut self, node: &ast::Expr) -> Result<Vec<Expr>> {
        if let ast::Expr::Call(call) = node
            && let Meaning::Builtin(builtin) = self.named(&call.func)?
            && builtin.name == builtins::RANGE.name
        {
            return self.arguments(call, &builtin.inputs);
        }
        Err(no_equivalent(&span(node)))
    }
}
