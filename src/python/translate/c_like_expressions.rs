//! Prints expressions in JavaScript and in Processing. Where Python means something else by the
//! same sign, as with `%` and `round`, Python's meaning is kept.

use super::{
    Fragment, Precedence,
    builtins::Builtin,
    c_like::Printer,
    names::Named,
    no_equivalent,
    operator::{Comparison, LogicOperator, Operator, Sign},
    tree::{Constant, Expr, ExprKind, Slot},
    types::{Type, java_type},
};
use crate::python::{
    error::{ErrorKind, PythonError, Result, Span},
    machine::float_repr,
};

/// Python's `%` as a helper function: first in JavaScript, and then in Processing.
const FLOOR_MOD: [&str; 2] = [
    "function floorMod(a, b) {\n  return ((a % b) + b) % b;\n}",
    "float floorMod(float a, float b) {\n  return ((a % b) + b) % b;\n}",
];
const ROUND_EVEN: &str = "function roundEven(a) {\n  return Math.abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a);\n}";

/// A string literal that is also safe inside a `<script>`.
fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' | '\n' | '\r' | '\t' => c.escape_default().to_string(),
        '<' | '\u{2028}' | '\u{2029}' | '\0'..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Whether Java would take `expr` for an `int`, and so drop the fraction when dividing.
fn is_int(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Constant(Constant::Float(_))
        | ExprKind::MathConstant(..)
        | ExprKind::Binary(Operator::Divide | Operator::Power, _) => false,
        ExprKind::Variable(_) | ExprKind::Call(..) | ExprKind::Index(_) => false,
        ExprKind::Builtin(builtin, _)
            if ["int", "trunc", "floor", "ceil", "isqrt"].contains(&builtin.name) =>
        {
            true
        }
        ExprKind::Binary(Operator::FloorDivide, _)
        | ExprKind::Compare(..)
        | ExprKind::Not(_)
        | ExprKind::Logic(..) => true,
        ExprKind::Conditional(parts) => parts[1..].iter().all(is_int),
        _ => expr.parts().iter().all(is_int),
    }
}

fn atom(text: String) -> Fragment {
    Fragment::new(text, Precedence::Atom)
}

impl Printer<'_> {
    pub fn name(&self, slot: Slot) -> String {
        let named = if matches!(slot, Slot::Global(_)) { Named::Global } else { Named::Local };
        self.names.in_c_like(&self.tree.variable(self.function(), slot).name, named, self.is_java)
    }

    pub fn function_name(&self, index: usize) -> String {
        self.names.in_c_like(&self.tree.functions[index].name, Named::Function, self.is_java)
    }

    fn type_of(&self, expr: &Expr) -> Type {
        self.types.of(self.scope, expr)
    }

    /// Prints `sequence[index]`. `literal_index` is the index's value, if it is a literal.
    pub fn item(
        &self,
        sequence: &str,
        of: &Type,
        index: &str,
        literal_index: Option<i64>,
        at: &Span,
    ) -> Result<String> {
        Ok(match if self.is_java { java_type(of, at)? } else { "" } {
            "Object[]" => {
                format!("(({}) {sequence}[{index}])", java_type(&of.item(literal_index), at)?)
            }
            "String" => format!("str({sequence}.charAt({index}))"),
            _ => format!("{sequence}[{index}]"),
        })
    }

    /// Prints `expr` as a condition.
    pub fn condition(&mut self, expr: &Expr) -> Result<Fragment> {
        Ok(match (&expr.kind, self.type_of(expr)) {
            (ExprKind::Logic(operator, parts), _) => {
                self.logic(*operator, parts, Self::condition)?
            }
            (_, Type::Tuple(items)) => atom((!items.is_empty()).to_string()),
            (_, Type::Number | Type::Unknown) if self.is_java => Fragment::new(
                format!("{} != 0", self.value(expr)?.at_least(Precedence::Sum)),
                Precedence::Comparison,
            ),
            (_, Type::Text) if self.is_java => Fragment::new(
                format!("!{}.isEmpty()", self.value(expr)?.at_least(Precedence::Atom)),
                Precedence::Unary,
            ),
            (_, of) if self.is_java && of != Type::Flag => {
                return Err(PythonError::new(ErrorKind::MixedTypes).at(&expr.at));
            }
            _ => self.value(expr)?,
        })
    }

    /// Prints `expr` as a number, with true and false as 1 and 0.
    pub fn number(&mut self, expr: &Expr) -> Result<Fragment> {
        let value = self.value(expr)?;
        Ok(match self.type_of(expr) {
            Type::Flag => atom(format!(
                "({} ? {})",
                value.above(Precedence::Conditional),
                if self.is_java { "1.0f : 0.0f" } else { "1 : 0" }
            )),
            _ => value,
        })
    }

    /// Like [`Self::number`], but the result is never a Java `int`.
    fn real(&mut self, expr: &Expr) -> Result<Fragment> {
        let number = self.number(expr)?;
        Ok(if self.is_java && is_int(expr) && self.type_of(expr) == Type::Number {
            Fragment::new(
                format!("(float) {}", number.at_least(Precedence::Atom)),
                Precedence::Unary,
            )
        } else {
            number
        })
    }

    fn logic(
        &mut self,
        operator: LogicOperator,
        parts: &[Expr],
        print: fn(&mut Self, &Expr) -> Result<Fragment>,
    ) -> Result<Fragment> {
        let (separator, precedence, min) = match operator {
            LogicOperator::And => (" && ", Precedence::And, Precedence::And),
            LogicOperator::Or => (" || ", Precedence::Or, Precedence::Not),
        };
        let parts = parts.iter().map(|part| Ok(print(self, part)?.at_least(min)));
        Ok(Fragment::new(parts.collect::<Result<Vec<_>>>()?.join(separator), precedence))
    }

    fn list(
        &mut self,
        parts: &[Expr],
        print: fn(&mut Self, &Expr) -> Result<Fragment>,
    ) -> Result<Vec<String>> {
        parts.iter().map(|part| Ok(print(self, part)?.text)).collect()
    }

    fn constant(&self, value: Constant) -> String {
        match value {
            Constant::Bool(flag) => flag.to_string(),
            Constant::Int(integer) if self.is_java && integer > 40_000 => format!("{integer}.0f"),
            Constant::Int(integer) => integer.to_string(),
            Constant::Float(real) if self.is_java && (real as f32).is_infinite() => {
                "Float.POSITIVE_INFINITY".to_owned()
            }
            Constant::Float(real) if self.is_java => format!("{:?}f", real as f32),
            Constant::Float(f64::INFINITY) => "Infinity".to_owned(),
            Constant::Float(real) => float_repr(real),
            Constant::Text(text) => quoted(&self.tree.texts[text]),
            _ => "null".to_owned(),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Result<Fragment> {
        Ok(match &expr.kind {
            ExprKind::Constant(value) => atom(self.constant(*value)),
            ExprKind::MathConstant("pi", _) => {
                atom(if self.is_java { "PI" } else { "Math.PI" }.to_owned())
            }
            ExprKind::MathConstant(_, value) => atom(self.constant(Constant::Float(*value))),
            ExprKind::Variable(slot) => atom(self.name(*slot)),
            ExprKind::Not(part) => Fragment::new(
                format!("!{}", self.condition(part)?.at_least(Precedence::Unary)),
                Precedence::Unary,
            ),
            ExprKind::Signed(Sign::Plus, part) => self.number(part)?,
            ExprKind::Signed(Sign::Minus, part) => Fragment::new(
                format!("-{}", self.number(part)?.above(Precedence::Unary)),
                Precedence::Unary,
            ),
            ExprKind::Binary(operator, parts) => self.binary(*operator, &parts[0], &parts[1])?,
            ExprKind::Compare(comparisons, parts) => {
                let each = comparisons
                    .iter()
                    .zip(parts.windows(2))
                    .map(|(comparison, pair)| self.compare(*comparison, pair));
                let precedence =
                    if comparisons.len() == 1 { Precedence::Comparison } else { Precedence::And };
                Fragment::new(each.collect::<Result<Vec<_>>>()?.join(" && "), precedence)
            }
            ExprKind::Logic(..) if self.is_java && self.type_of(expr) != Type::Flag => {
                return Err(no_equivalent(&expr.at));
            }
            ExprKind::Logic(operator, parts) => self.logic(*operator, parts, Self::value)?,
            ExprKind::Conditional(parts) => {
                self.is_java.then(|| java_type(&self.type_of(expr), &expr.at)).transpose()?;
                let (test, yes) = (
                    self.condition(&parts[0])?.above(Precedence::Conditional),
                    self.value(&parts[1])?.above(Precedence::Conditional),
                );
                Fragment::new(
                    format!("{test} ? {yes} : {}", self.value(&parts[2])?.text),
                    Precedence::Conditional,
                )
            }
            ExprKind::Tuple(parts) => self.tuple(expr, parts)?,
            ExprKind::Index(parts) => self.index(&parts[0], &parts[1])?,
            ExprKind::Call(index, parts) => atom(format!(
                "{}({})",
                self.function_name(*index),
                self.list(parts, Self::value)?.join(", ")
            )),
            ExprKind::Builtin(builtin, parts) => self.call_builtin(builtin, parts, &expr.at)?,
        })
    }

    fn tuple(&mut self, expr: &Expr, parts: &[Expr]) -> Result<Fragment> {
        if !self.is_java {
            return Ok(atom(format!("[{}]", self.list(parts, Self::value)?.join(", "))));
        }
        let array = java_type(&self.type_of(expr), &expr.at)?;
        let boxed = |this: &mut Self, part: &Expr| {
            if this.type_of(part) == Type::Number { this.real(part) } else { this.value(part) }
        };
        let items = self.list(parts, if array == "Object[]" { boxed } else { Self::value })?;
        Ok(Fragment::new(format!("new {array} {{{}}}", items.join(", ")), Precedence::Unary))
    }

    fn index(&mut self, of: &Expr, index: &Expr) -> Result<Fragment> {
        let text = self.value(of)?.at_least(Precedence::Atom);
        let literal_index = index.int_literal();
        let kind = self.type_of(of);
        let length = if self.is_java && kind == Type::Text { "length()" } else { "length" };
        let index = match literal_index {
            Some(..0) => {
                format!("{text}.{length} - {}", literal_index.unwrap_or_default().unsigned_abs())
            }
            None if self.is_java => {
                format!("(int) {}", self.number(index)?.at_least(Precedence::Atom))
            }
            _ => self.number(index)?.text,
        };
        self.item(&text, &kind, &index, literal_index, &of.at).map(atom)
    }

    pub fn binary(&mut self, operator: Operator, a: &Expr, b: &Expr) -> Result<Fragment> {
        let has =
            |wanted: fn(&Type) -> bool| [a, b].into_iter().any(|part| wanted(&self.type_of(part)));
        if has(|of| matches!(of, Type::Tuple(_)))
            || (operator != Operator::Add && has(|of| *of == Type::Text))
        {
            return Err(no_equivalent(&a.at));
        }
        let divides_ints =
            matches!(operator, Operator::Divide | Operator::FloorDivide) && is_int(b);
        let (a, b) = (if divides_ints { self.real(a)? } else { self.number(a)? }, self.number(b)?);
        let joined = |a: Fragment, sign: &str, b: Fragment, precedence| {
            Fragment::new(
                format!("{} {sign} {}", a.at_least(precedence), b.above(precedence)),
                precedence,
            )
        };
        Ok(match operator {
            Operator::Add | Operator::Subtract => joined(a, operator.sign(), b, Precedence::Sum),
            Operator::Multiply | Operator::Divide => {
                joined(a, operator.sign(), b, Precedence::Product)
            }
            Operator::FloorDivide => atom(format!(
                "{}floor({})",
                self.math(),
                joined(a, "/", b, Precedence::Product).text
            )),
            Operator::Remainder => {
                self.helpers.insert(FLOOR_MOD[usize::from(self.is_java)]);
                atom(format!("floorMod({}, {})", a.text, b.text))
            }
            Operator::Power if self.is_java => atom(format!("pow({}, {})", a.text, b.text)),
            Operator::Power => Fragment::new(
                format!("{} ** {}", a.at_least(Precedence::Atom), b.at_least(Precedence::Unary)),
                Precedence::Power,
            ),
        })
    }

    fn compare(&mut self, comparison: Comparison, pair: &[Expr]) -> Result<String> {
        let (kinds, sign) = ([self.type_of(&pair[0]), self.type_of(&pair[1])], comparison.sign());
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        let print = if is_equality && kinds[0] == kinds[1] { Self::value } else { Self::number };
        let (a, b) = (print(self, &pair[0])?, print(self, &pair[1])?);
        let not = if comparison == Comparison::NotEqual { "!" } else { "" };
        let has_text = kinds.contains(&Type::Text);
        Ok(match kinds {
            [Type::Tuple(_), _] | [_, Type::Tuple(_)] => {
                return Err(no_equivalent(&pair[0].at));
            }
            [Type::Text, _] if self.is_java && is_equality => {
                format!("{not}{}.equals({})", a.at_least(Precedence::Atom), b.text)
            }
            _ if self.is_java && has_text => {
                format!("{}.compareTo({}) {sign} 0", a.at_least(Precedence::Atom), b.text)
            }
            _ => {
                let strictly = if is_equality && !self.is_java { "=" } else { "" };
                format!(
                    "{} {sign}{strictly} {}",
                    a.at_least(Precedence::Sum),
                    b.at_least(Precedence::Sum)
                )
            }
        })
    }

    fn math(&self) -> &'static str {
        if self.is_java { "" } else { "Math." }
    }

    fn call_builtin(&mut self, builtin: &Builtin, parts: &[Expr], at: &Span) -> Result<Fragment> {
        let (name, math) = (builtin.name, self.math());
        if name == "print" {
            let function = if self.is_java { "println" } else { "console.log" };
            return Ok(atom(format!("{function}({})", self.list(parts, Self::value)?.join(", "))));
        }
        if name == "dist" {
            let mut numbers = Vec::new();
            for point in parts {
                if matches!(self.type_of(point), Type::Tuple(items) if items.len() != 2) {
                    return Err(no_equivalent(at));
                }
                let text = self.value(point)?.at_least(Precedence::Atom);
                numbers.extend(match &point.kind {
                    ExprKind::Tuple(pair) if pair.len() == 2 => {
                        [self.number(&pair[0])?, self.number(&pair[1])?]
                            .map(|part| part.above(Precedence::Sum))
                    }
                    _ => [0, 1].map(|index| format!("{text}[{index}]")),
                });
            }
            let [x1, y1, x2, y2] = [0, 1, 2, 3].map(|index| &numbers[index]);
            return Ok(atom(if self.is_java {
                format!("dist({x1}, {y1}, {x2}, {y2})")
            } else {
                format!("Math.hypot({x2} - {x1}, {y2} - {y1})")
            }));
        }
        if parts.iter().any(|part| matches!(self.type_of(part), Type::Text | Type::Tuple(_))) {
            return Err(no_equivalent(at));
        }
        let mut fragments =
            parts.iter().map(|part| self.number(part)).collect::<Result<Vec<_>>>()?;
        let all =
            fragments.iter().map(|fragment| fragment.text.as_str()).collect::<Vec<_>>().join(", ");
        let first = fragments.remove(0);
        let cast =
            |to: &str, text: String| Fragment::new(format!("({to}) {text}"), Precedence::Unary);
        Ok(match (name, self.is_java, &fragments[..]) {
            ("float", true, _) => cast("float", first.at_least(Precedence::Atom)),
            ("float", false, _) => first,
            ("int" | "trunc", true, _) => cast("int", first.at_least(Precedence::Atom)),
            ("int", false, _) => atom(format!("Math.trunc({all})")),
            ("round", true, []) => cast("float", format!("Math.rint({all})")),
            ("round", false, []) => {
                self.helpers.insert(ROUND_EVEN);
                atom(format!("roundEven({all})"))
            }
            ("round", true, [Fragment { text: places, .. }]) => {
                let rounded = format!(
                    "(float) Math.rint({} * pow(10, {places}))",
                    first.at_least(Precedence::Product)
                );
                Fragment::new(format!("{rounded} / pow(10, {places})"), Precedence::Product)
            }
            ("round", false, [Fragment { text: places, .. }]) => {
                self.helpers.insert(ROUND_EVEN);
                Fragment::new(
                    format!(
                        "roundEven({} * 10 ** ({places})) / 10 ** ({places})",
                        first.at_least(Precedence::Product)
                    ),
                    Precedence::Product,
                )
            }
            ("fabs", ..) => atom(format!("{math}abs({all})")),
            ("hypot", true, []) => atom(format!("abs({all})")),
            ("hypot", true, more) => {
                atom(more.iter().fold(first.text, |all, next| format!("mag({all}, {})", next.text)))
            }
            ("isqrt", ..) => atom(format!("{math}floor({math}sqrt({all}))")),
            ("fmod", _, [divisor]) => {
                let divisor = Fragment::new(divisor.text.clone(), divisor.precedence)
                    .above(Precedence::Product);
                Fragment::new(
                    format!("{} % {divisor}", first.at_least(Precedence::Product)),
                    Precedence::Product,
                )
            }
            ("copysign", true, _) => atom(format!("Math.copySign({all})")),
            ("copysign", false, [Fragment { text: sign, .. }]) => Fragment::new(
                format!("Math.abs({}) * (({sign}) < 0 ? -1 : 1)", first.text),
                Precedence::Product,
            ),
            ("degrees", false, _) => Fragment::new(
                format!("{} * 180 / Math.PI", first.at_least(Precedence::Product)),
                Precedence::Product,
            ),
            ("radians", false, _) => Fragment::new(
                format!("{} * Math.PI / 180", first.at_least(Precedence::Product)),
                Precedence::Product,
            ),
            // Processing's `min` and `max` take at most three arguments.
            ("min" | "max", true, more) => atom(
                more.iter().fold(first.text, |all, next| format!("{name}({all}, {})", next.text)),
            ),
            _ => atom(format!("{math}{name}({all})")),
        })
    }
}
