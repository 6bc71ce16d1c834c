use super::{
    Lowering,
    names::{Meaning, from_math},
    place,
};
use crate::python::{
    error::{ErrorKind, PythonError, Result},
    library,
    operator::{Comparison, Operator},
    tree::{Expr, Term},
    value::Value,
};
use ruff_python_ast::{self as ast, CmpOp, Expr as Written, Number, UnaryOp};
use std::ops::RangeInclusive;

pub fn operator(written: ast::Operator) -> Result<Operator> {
    Ok(match written {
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

fn comparison(written: &CmpOp) -> Result<Comparison> {
    Ok(match written {
        CmpOp::Lt => Comparison::Less,
        CmpOp::LtE => Comparison::LessOrEqual,
        CmpOp::Gt => Comparison::Greater,
        CmpOp::GtE => Comparison::GreaterOrEqual,
        CmpOp::Eq => Comparison::Equal,
        CmpOp::NotEq => Comparison::NotEqual,
        other => return Err(PythonError::unsupported(other.as_str())),
    })
}

fn number(written: &Number) -> Result<Value> {
    match written {
        Number::Int(whole) => {
            whole.as_i64().map(Value::Int).ok_or_else(|| PythonError::new(ErrorKind::Overflow))
        }
        Number::Float(float) => Ok(Value::Float(*float)),
        Number::Complex { .. } => Err(PythonError::unsupported("1j")),
    }
}

/// How to call a kind of expression that is not run.
fn sample(written: &Written) -> &'static str {
    match written {
        Written::Lambda(_) => "lambda",
        Written::Named(_) => ":=",
        Written::List(_) | Written::ListComp(_) => "[…]",
        Written::Generator(_) => "(… for …)",
        Written::Await(_) => "await",
        Written::Yield(_) | Written::YieldFrom(_) => "yield",
        Written::Starred(_) => "*…",
        Written::Slice(_) => "[…:…]",
        Written::BytesLiteral(_) => "b\"…\"",
        Written::UnaryOp(_) => "~",
        _ => "...",
    }
}

impl Lowering<'_> {
    pub fn expr(&mut self, written: &Written) -> Result<Expr> {
        let at = place(written);
        self.cost += 1;
        let term = self.nested(&at, |this| this.term(written));
        // The innermost expression that is at fault is the one to point at.
        let term = term.map_err(|error| if error.at.is_empty() { error.at(&at) } else { error })?;
        Ok(Expr { at, term })
    }

    fn exprs<'w>(&mut self, written: impl IntoIterator<Item = &'w Written>) -> Result<Vec<Expr>> {
        written.into_iter().map(|each| self.expr(each)).collect()
    }

    fn pair(&mut self, first: &Written, second: &Written) -> Result<Box<[Expr; 2]>> {
        Ok(Box::new([self.expr(first)?, self.expr(second)?]))
    }

    fn text(&mut self, text: &str) -> Term {
        self.texts.push(text.to_owned());
        Term::Constant(Value::Text(self.texts.len() - 1))
    }

    fn term(&mut self, written: &Written) -> Result<Term> {
        match written {
            Written::NumberLiteral(literal) => number(&literal.value).map(Term::Constant),
            Written::BooleanLiteral(literal) => Ok(Term::Constant(Value::Bool(literal.value))),
            Written::NoneLiteral(_) => Ok(Term::Constant(Value::None)),
            Written::StringLiteral(literal) => Ok(self.text(literal.value.to_str())),
            Written::Name(name) if name.id == "__name__" => Ok(self.text("__main__")),
            Written::Name(_) | Written::Attribute(_) => match self.named(written)? {
                Meaning::Variable(slot) => Ok(Term::Variable(slot)),
                Meaning::Known(name, value) => Ok(Term::Known(name, value)),
                _ => Err(PythonError::new(ErrorKind::NotAValue)
                    .with("name", &self.source[place(written)])),
            },
            Written::UnaryOp(ast::ExprUnaryOp { op, operand, .. }) if *op != UnaryOp::Invert => {
                let operand = Box::new(self.expr(operand)?);
                Ok(if *op == UnaryOp::Not {
                    Term::Not(operand)
                } else {
                    Term::Signed(*op == UnaryOp::USub, operand)
                })
            }
            Written::BinOp(binary) => {
                Ok(Term::Binary(operator(binary.op)?, self.pair(&binary.left, &binary.right)?))
            }
            Written::Compare(compare) => self.compare(compare),
            Written::BoolOp(logic) => {
                Ok(Term::Logic(logic.op == ast::BoolOp::And, self.exprs(&logic.values)?))
            }
            Written::If(choice) => self.choose(choice),
            Written::Tuple(tuple) => self.exprs(&tuple.elts).map(Term::Tuple),
            Written::Subscript(index) => self.pair(&index.value, &index.slice).map(Term::Index),
            Written::Call(call) => self.call(call),
            other => Err(PythonError::unsupported(sample(other))),
        }
    }

    fn compare(&mut self, compare: &ast::ExprCompare) -> Result<Term> {
        let comparisons = compare.ops.iter().map(comparison).collect::<Result<_>>()?;
        Ok(Term::Compare(
            comparisons,
            self.exprs([&*compare.left].into_iter().chain(&compare.comparators))?,
        ))
    }

    fn choose(&mut self, choice: &ast::ExprIf) -> Result<Term> {
        Ok(Term::Choose(Box::new([
            self.expr(&choice.test)?,
            self.expr(&choice.body)?,
            self.expr(&choice.orelse)?,
        ])))
    }

    fn named(&mut self, written: &Written) -> Result<Meaning> {
        match written {
            Written::Name(name) => self.meaning(name),
            Written::Attribute(ast::ExprAttribute { value, attr, .. }) => {
                match value.as_name_expr().map(|name| self.meaning(name)).transpose()? {
                    Some(Meaning::Math) => from_math(attr),
                    _ => Err(PythonError::unsupported(&format!(".{attr}")).at(&place(attr))),
                }
            }
            _ => Err(PythonError::new(ErrorKind::MissingTimesSign)),
        }
    }

    fn call(&mut self, call: &ast::ExprCall) -> Result<Term> {
        match self.named(&call.func)? {
            Meaning::Function(number, inputs) => {
                Ok(Term::Call(number, self.arguments(call, &(inputs..=inputs))?))
            }
            Meaning::Library(builtin) if builtin.name == library::RANGE.name => {
                Err(PythonError::new(ErrorKind::MisusedForOrRange))
            }
            Meaning::Library(builtin) => {
                Ok(Term::Library(builtin, self.arguments(call, &builtin.inputs)?))
            }
            _ => Err(PythonError::new(ErrorKind::NotAFunction)
                .with("name", &self.source[place(&*call.func)])),
        }
    }

    fn arguments(
        &mut self,
        call: &ast::ExprCall,
        wanted: &RangeInclusive<usize>,
    ) -> Result<Vec<Expr>> {
        if let Some(keyword) = call.arguments.keywords.first() {
            return Err(PythonError::unsupported("f(name=…)").at(&place(keyword)));
        }
        let arguments = self.exprs(&call.arguments.args)?;
        if !wanted.contains(&arguments.len()) {
            let nearest = arguments.len().clamp(*wanted.start(), *wanted.end());
            let error = PythonError::new(ErrorKind::WrongArgumentCount)
                .with("name", &self.source[place(&*call.func)]);
            return Err(error
                .with("wanted", nearest)
                .with("given", arguments.len())
                .at(&place(call)));
        }
        Ok(arguments)
    }

    /// The arguments of the `range` that a `for` goes over.
    pub fn range(&mut self, written: &Written) -> Result<Vec<Expr>> {
        if let Written::Call(call) = written
            && call.func.is_name_expr()
            && let Meaning::Library(builtin) = self.named(&call.func)?
            && builtin.name == library::RANGE.name
        {
            return self.arguments(call, &builtin.inputs);
        }
        Err(PythonError::new(ErrorKind::MisusedForOrRange).at(&place(written)))
    }
}
