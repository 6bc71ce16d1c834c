//! Expressions in general: constants, operators, attributes, f-strings and `yield`.

use super::{Compiler, Result, syntax_error, unsupported};
use crate::python::data::{MAX_DIGITS, Op, Operator, Register, UnaryOperator, Value};
use num_bigint::BigInt;
use ruff_python_ast::{
    self as ast, ConversionFlag, Expr, FStringPart, InterpolatedStringElement, Number,
};
use ruff_text_size::Ranged;

pub fn binary(
    operator: ast::Operator,
    out: Register,
    a: Register,
    b: Register,
    in_place: bool,
) -> Op {
    let operator = match operator {
        ast::Operator::Add => return Op::Add { out, a, b, in_place },
        ast::Operator::Sub => return Op::Subtract { out, a, b, in_place },
        ast::Operator::Mult => return Op::Multiply { out, a, b, in_place },
        ast::Operator::Div => return Op::Divide { out, a, b, in_place },
        ast::Operator::FloorDiv => Operator::FloorDivide,
        ast::Operator::Mod => Operator::Remainder,
        ast::Operator::Pow => Operator::Power,
        ast::Operator::MatMult => Operator::MatrixMultiply,
        ast::Operator::LShift => Operator::ShiftLeft,
        ast::Operator::RShift => Operator::ShiftRight,
        ast::Operator::BitAnd => Operator::And,
        ast::Operator::BitOr => Operator::Or,
        ast::Operator::BitXor => Operator::Xor,
    };
    Op::Binary { operator, out, a, b, in_place }
}

fn big_integer(written: &str) -> Option<BigInt> {
    let written = written.replace('_', "").to_lowercase();
    let (radix, digits) = match written.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, written.as_str()),
    };
    (radix != 10 || digits.len() <= MAX_DIGITS)
        .then(|| BigInt::parse_bytes(digits.as_bytes(), radix))?
}

pub fn is_literal(expression: &Expr) -> bool {
    match expression {
        Expr::Tuple(tuple) => tuple.elts.iter().all(is_literal),
        Expr::UnaryOp(unary) => unary.op.is_u_sub() && unary.operand.is_number_literal_expr(),
        _ => expression.is_literal_expr(),
    }
}

impl Compiler<'_> {
    fn number(&mut self, literal: &ast::ExprNumberLiteral, sign: i8) -> Result<Value> {
        match &literal.value {
            Number::Float(float) => Ok((float * f64::from(sign)).into()),
            Number::Int(integer) if let Some(small) = integer.as_i64() => {
                Ok(self.heap.new_int(small * i64::from(sign)))
            }
            Number::Int(integer) => match big_integer(&integer.to_string()) {
                Some(big) => Ok(self.heap.new_big_int(big * sign)),
                None => Err(syntax_error("integer literal has too many digits", literal.range)),
            },
            Number::Complex { .. } => Err(unsupported("complex", literal.range)),
        }
    }

    /// The value of an expression for which [`is_literal`] holds.
    pub(super) fn literal(&mut self, expression: &Expr) -> Result<Value> {
        Ok(match expression {
            Expr::NumberLiteral(number) => self.number(number, 1)?,
            Expr::UnaryOp(unary) if let Expr::NumberLiteral(number) = &*unary.operand => {
                self.number(number, -1)?
            }
            Expr::StringLiteral(text) => self.string(text.value.to_str()),
            Expr::BytesLiteral(bytes) => self.heap.new_bytes(bytes.value.bytes().collect()),
            Expr::BooleanLiteral(flag) => flag.value.into(),
            Expr::EllipsisLiteral(_) => Value::ELLIPSIS,
            Expr::Tuple(tuple) => self.literal_tuple(&tuple.elts)?,
            _ => Value::NONE,
        })
    }

    pub(super) fn literal_tuple(&mut self, items: &[Expr]) -> Result<Value> {
        let items = items.iter().map(|item| self.literal(item)).collect::<Result<Vec<_>>>()?;
        Ok(self.heap.new_tuple(&items))
    }

    /// A register that holds the expression's value. It may be a variable's or a constant's, so it
    /// must not be written to.
    pub(super) fn operand(&mut self, expression: &Expr) -> Result<Register> {
        self.at = expression.range();
        if let Some(variable) = self.local(expression) {
            self.check_set(variable);
            return Ok(variable);
        }
        if is_literal(expression) {
            let value = self.literal(expression)?;
            return self.constant(value);
        }
        self.in_temporary(expression)
    }

    pub(super) fn in_temporary(&mut self, expression: &Expr) -> Result<Register> {
        let out = self.temporary()?;
        self.expression(expression, out).map(|()| out)
    }

    pub(super) fn operand_or_none(&mut self, expression: Option<&Expr>) -> Result<Register> {
        match expression {
            Some(expression) => self.operand(expression),
            None => self.constant(Value::NONE),
        }
    }

    /// Puts the expression's value in `out`, which is written only once the value is known.
    pub(super) fn expression(&mut self, expression: &Expr, out: Register) -> Result<()> {
        self.with_temporaries(|this| {
            this.at = expression.range();
            let op = match expression {
                Expr::BinOp(operation) => {
                    let (a, b) = (this.operand(&operation.left)?, this.operand(&operation.right)?);
                    binary(operation.op, out, a, b, false)
                }
                Expr::Attribute(attribute) => {
                    let of = this.operand(&attribute.value)?;
                    Op::LoadAttribute { out, of, name: this.name(&attribute.attr) }
                }
                Expr::Subscript(item) => Op::LoadItem {
                    out,
                    of: this.operand(&item.value)?,
                    key: this.operand(&item.slice)?,
                },
                Expr::Call(call) => return this.call(call, out),
                _ => return this.other_expression(expression, out),
            };
            this.emit_at(expression.range(), op);
            Ok(())
        })
    }

    /// These are kept out of [`Self::expression`], whose stack frame must be small for long chains.
    fn other_expression(&mut self, expression: &Expr, out: Register) -> Result<()> {
        let at = expression.range();
        let from = match expression {
            _ if is_literal(expression) => {
                return self.literal(expression).map(|value| self.load_constant(out, value));
            }
            Expr::Name(name) => {
                self.load_name(out, &name.id);
                return Ok(());
            }
            Expr::UnaryOp(unary) => {
                let operator = match unary.op {
                    ast::UnaryOp::USub => UnaryOperator::Minus,
                    ast::UnaryOp::UAdd => UnaryOperator::Plus,
                    ast::UnaryOp::Invert => UnaryOperator::Invert,
                    ast::UnaryOp::Not => UnaryOperator::Not,
                };
                let of = self.operand(&unary.operand)?;
                self.emit_at(at, Op::Unary { operator, out, of });
                return Ok(());
            }
            Expr::Slice(slice) => {
                let start = self.operand_or_none(slice.lower.as_deref())?;
                let stop = self.operand_or_none(slice.upper.as_deref())?;
                let step = self.operand_or_none(slice.step.as_deref())?;
                self.emit_at(at, Op::MakeSlice { out, start, stop, step });
                return Ok(());
            }
            Expr::Compare(compare) => return self.comparison(compare, out),
            Expr::Tuple(tuple) => return self.tuple(&tuple.elts, out),
            Expr::List(list) => return self.list(&list.elts, out),
            Expr::Lambda(lambda) => return self.lambda(lambda, out),
            Expr::Generator(generator) => self.generator_expression(generator)?,
            Expr::Set(set) => self.set(&set.elts)?,
            Expr::Dict(dict) => self.dict(&dict.items)?,
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) => {
                self.comprehension(expression)?
            }
            Expr::BoolOp(operation) => self.short_circuit(operation)?,
            Expr::If(choice) => self.choice(choice)?,
            Expr::FString(text) => self.f_string(text)?,
            Expr::Named(named) => {
                let value = self.operand(&named.value)?;
                self.assign(&named.target, value).map(|()| value)?
            }
            Expr::Yield(yielded) => {
                let value = self.operand_or_none(yielded.value.as_deref())?;
                self.emit_at(at, Op::Yield { out, value });
                return Ok(());
            }
            // A coroutine is run as a generator.
            Expr::YieldFrom(ast::ExprYieldFrom { value, .. })
            | Expr::Await(ast::ExprAwait { value, .. }) => self.delegate(value)?,
            Expr::TString(_) => return Err(unsupported("t\"…\"", at)),
            _ => return Err(syntax_error("can't use starred expression here", at)),
        };
        self.copy(out, from);
        Ok(())
    }

    fn delegate(&mut self, iterable: &Expr) -> Result<Register> {
        let (iterator, value) = (self.iterator(iterable)?, self.temporary()?);
        let (again, pause, thrown, end) = (self.label(), self.label(), self.label(), self.label());
        self.load_constant(value, Value::NONE);
        self.place(again);
        self.emit(Op::Delegate { value, iterator, to: end });
        self.place(pause);
        let outside = self.enter_guard(|guard| guard.handler = Some((thrown, value)));
        self.emit(Op::Yield { out: value, value });
        self.code.guard = outside;
        self.emit(Op::Jump { to: again });
        // What is thrown into this generator goes on to the inner one.
        self.place(thrown);
        let test = self.call_prelude("throw_into", &[iterator, value])?;
        let targets = self.operands(&[value, test]);
        self.emit(Op::Unpack { of: test, targets, star: u16::MAX });
        self.emit(Op::JumpIf { test, when: true, to: pause });
        self.place(end);
        Ok(value)
    }

    pub(super) fn iterator(&mut self, iterable: &Expr) -> Result<Register> {
        let out = self.temporary()?;
        self.with_temporaries(|this| {
            let of = this.operand(iterable)?;
            this.emit_at(iterable.range(), Op::Iterate { out, of });
            Ok(())
        })?;
        Ok(out)
    }

    fn f_string(&mut self, text: &ast::ExprFString) -> Result<Register> {
        let mut parts = Vec::new();
        for part in &text.value {
            match part {
                FStringPart::Literal(literal) => parts.push(self.string_register(literal)?),
                FStringPart::FString(inner) => self.text_parts(&inner.elements, &mut parts)?,
            }
        }
        self.joined(&parts)
    }

    fn joined(&mut self, parts: &[Register]) -> Result<Register> {
        if let [only] = parts {
            return Ok(*only);
        }
        let (out, parts) = (self.temporary()?, self.operands(parts));
        self.emit(Op::Join { out, parts });
        Ok(out)
    }

    fn text_parts(
        &mut self,
        elements: &[InterpolatedStringElement],
        parts: &mut Vec<Register>,
    ) -> Result<()> {
        for element in elements {
            let field = match element {
                InterpolatedStringElement::Interpolation(field) => field,
                InterpolatedStringElement::Literal(literal) => {
                    parts.push(self.string_register(literal)?);
                    continue;
                }
            };
            if let Some(shown) = &field.debug_text {
                parts.push(self.string_register(shown.as_str())?);
            }
            let mut of = self.operand(&field.expression)?;
            self.at = field.range;
            let conversion = match field.conversion {
                ConversionFlag::None
                    if field.debug_text.is_none() || field.format_spec.is_some() =>
                {
                    None
                }
                ConversionFlag::Str => Some("str"),
                ConversionFlag::Ascii => Some("ascii"),
                _ => Some("repr"),
            };
            if let Some(function) = conversion {
                of = self.call_builtin(function, &[of])?;
            }
            parts.push(if let Some(specification) = &field.format_spec {
                let mut inner = Vec::new();
                self.text_parts(&specification.elements, &mut inner)?;
                let specification = self.joined(&inner)?;
                self.at = field.range;
                self.call_builtin("format", &[of, specification])?
            } else {
                let out = self.temporary()?;
                self.emit(Op::Format { out, of });
                out
            });
        }
        Ok(())
    }
}
