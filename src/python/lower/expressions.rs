//! Lowers expressions.

use super::{
    Lowering,
    names::{Meaning, from_math},
    span,
};
use crate::python::{
    builtins,
    error::{ErrorKind, PythonError, Result},
    operator::{Comparison, LogicOperator, Operator, Sign},
    tree::{Expr, ExprKind},
    value::Value,
};
use ruff_python_ast::{self as ast, CmpOp, Number, UnaryOp};
use std::ops::RangeInclusive;

pub fn operator(node: ast::Operator) -> Result<Operator> {
    Ok(match node {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Subtract,
        ast::Operator::Mult => Operator::Multiply,
        ast::Operator::Div => Operator::Divide,
        ast::Operator::FloorDiv => Operator::FloorDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        other => return Err(PythonError::unsupported(other.as_str())),
    })
}

fn comparison(node: &CmpOp) -> Result<Comparison> {
    Ok(match node {
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::LessOrEqual,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::GreaterOrEqual,
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        other => return Err(PythonError::unsupported(other.as_str())),
    })
}

fn number(node: &Number) -> Result<Value> {
    match node {
        Number::Int(integer) => {
            integer.as_i64().map(Value::Int).ok_or_else(|| PythonError::new(ErrorKind::Overflow))
        }
        Number::Float(float) => Ok(Value::Float(*float)),
        Number::Complex { .. } => Err(PythonError::unsupported("1j")),
    }
}

/// How an error message shows a kind of expression that is not supported.
fn unsupported_syntax(node: &ast::Expr) -> &'static str {
    match node {
        ast::Expr::Lambda(_) => "lambda",
        ast::Expr::Named(_) => ":=",
        ast::Expr::List(_) | ast::Expr::ListComp(_) => "[…]",
        ast::Expr::Generator(_) => "(… for …)",
        ast::Expr::Await(_) => "await",
        ast::Expr::Yield(_) | ast::Expr::YieldFrom(_) => "yield",
        ast::Expr::Starred(_) => "*…",
        ast::Expr::Slice(_) => "[…:…]",
        ast::Expr::BytesLiteral(_) => "b\"…\"",
        ast::Expr::UnaryOp(_) => "~",
        _ => "...",
    }
}

impl Lowering<'_> {
    pub fn expr(&mut self, node: &ast::Expr) -> Result<Expr> {
        let at = span(node);
        self.cost += 1;
        let kind = self.nested(&at, |this| this.expr_kind(node));
        // The innermost expression that has the error is the one to point at.
        let kind = kind.map_err(|error| if error.at.is_empty() { error.at(&at) } else { error })?;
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
        ExprKind::Constant(Value::Text(self.texts.len() - 1))
    }

    fn expr_kind(&mut self, node: &ast::Expr) -> Result<ExprKind> {
        match node {
            ast::Expr::NumberLiteral(literal) => number(&literal.value).map(ExprKind::Constant),
            ast::Expr::BooleanLiteral(literal) => {
                Ok(ExprKind::Constant(Value::Bool(literal.value)))
            }
            ast::Expr::NoneLiteral(_) => Ok(ExprKind::Constant(Value::None)),
            ast::Expr::StringLiteral(literal) => Ok(self.text(literal.value.to_str())),
            ast::Expr::Name(name) if name.id == "__name__" => Ok(self.text("__main__")),
            ast::Expr::Name(_) | ast::Expr::Attribute(_) => {
                match self.named(node)? {
                    Meaning::Variable(slot) => Ok(ExprKind::Variable(slot)),
                    Meaning::MathConstant(name, value) => Ok(ExprKind::MathConstant(name, value)),
                    _ => Err(PythonError::new(ErrorKind::NotAValue)
                        .with("name", &self.source[span(node)])),
                }
            }
            ast::Expr::UnaryOp(ast::ExprUnaryOp { op, operand, .. }) if *op != UnaryOp::Invert => {
                let operand = Box::new(self.expr(operand)?);
                Ok(if *op == UnaryOp::Not {
                    ExprKind::Not(operand)
                } else {
                    let sign = if *op == UnaryOp::USub { Sign::Minus } else { Sign::Plus };
                    ExprKind::Signed(sign, operand)
                })
            }
            ast::Expr::BinOp(binary) => {
                Ok(ExprKind::Binary(operator(binary.op)?, self.pair(&binary.left, &binary.right)?))
            }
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
            other => Err(PythonError::unsupported(unsupported_syntax(other))),
        }
    }

    fn compare(&mut self, compare: &ast::ExprCompare) -> Result<ExprKind> {
        let comparisons = compare.ops.iter().map(comparison).collect::<Result<_>>()?;
        Ok(ExprKind::Compare(
            comparisons,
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
        match node {
            ast::Expr::Name(name) => self.meaning(name),
            ast::Expr::Attribute(ast::ExprAttribute { value, attr, .. }) => {
                match value.as_name_expr().map(|name| self.meaning(name)).transpose()? {
                    Some(Meaning::Math) => from_math(attr),
                    _ => Err(PythonError::unsupported(&format!(".{attr}")).at(&span(attr))),
                }
            }
            _ => Err(PythonError::new(ErrorKind::MissingTimesSign)),
        }
    }

    fn call(&mut self, call: &ast::ExprCall) -> Result<ExprKind> {
        match self.named(&call.func)? {
            Meaning::Function(index, inputs) => {
                Ok(ExprKind::Call(index, self.arguments(call, &(inputs..=inputs))?))
            }
            Meaning::Builtin(builtin) if builtin.name == builtins::RANGE.name => {
                Err(PythonError::new(ErrorKind::MisusedForOrRange))
            }
            Meaning::Builtin(builtin) => {
                Ok(ExprKind::Builtin(builtin, self.arguments(call, &builtin.inputs)?))
            }
            _ => Err(PythonError::new(ErrorKind::NotAFunction)
                .with("name", &self.source[span(&*call.func)])),
        }
    }

    fn arguments(
        &mut self,
        call: &ast::ExprCall,
        wanted: &RangeInclusive<usize>,
    ) -> Result<Vec<Expr>> {
        if let Some(keyword) = call.arguments.keywords.first() {
            return Err(PythonError::unsupported("f(name=…)").at(&span(keyword)));
        }
        let arguments = self.exprs(&call.arguments.args)?;
        if !wanted.contains(&arguments.len()) {
            let nearest = arguments.len().clamp(*wanted.start(), *wanted.end());
            let error = PythonError::new(ErrorKind::WrongArgumentCount)
                .with("name", &self.source[span(&*call.func)]);
            return Err(error
                .with("wanted", nearest)
                .with("given", arguments.len())
                .at(&span(call)));
        }
        Ok(arguments)
    }

    /// The arguments of the `range` that a `for` goes over.
    pub fn range(&mut self, node: &ast::Expr) -> Result<Vec<Expr>> {
        if let ast::Expr::Call(call) = node
            && call.func.is_name_expr()
            && let Meaning::Builtin(builtin) = self.named(&call.func)?
            && builtin.name == builtins::RANGE.name
        {
            return self.arguments(call, &builtin.inputs);
        }
        Err(PythonError::new(ErrorKind::MisusedForOrRange).at(&span(node)))
    }
}
