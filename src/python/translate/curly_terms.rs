//! Expressions in JavaScript and in Processing. Where Python means something else by the same sign,
//! as with `%` and `round`, Python's meaning is kept.

use super::{Hold, Piece, curly::Printer, types::Type};
use crate::python::{
    error::{ErrorKind, PythonError, Result, Span},
    library::Builtin,
    operator::{Comparison, Operator},
    tree::{Expr, Slot, Term},
    value::{Value, float_repr},
};

const KEYWORDS: &str = "abstract arguments boolean byte case catch char color const debugger default delete do double enum eval \
    export extends false final float function goto implements instanceof int interface let long native new null package private \
    protected public short static super switch synchronized this throw throws transient true typeof undefined var void volatile \
    _ console Infinity Math Number Object String floorMod roundEven";
/// A function or a global may not have these names, which a sketch or a page already has.
const TAKEN: &str = "abs acos asin atan atan2 ceil circle constrain cos degrees dist draw exp floor height key lerp line log mag map max \
    min norm point pow radians random rect round settings setup sin size sq sqrt tan text width PI";

/// In JavaScript, and then in Processing.
const FLOOR_MOD: [&str; 2] = [
    "function floorMod(a, b) {\n  return ((a % b) + b) % b;\n}",
    "float floorMod(float a, float b) {\n  return ((a % b) + b) % b;\n}",
];
const ROUND_EVEN: &str = "function roundEven(a) {\n  return Math.abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a);\n}";

fn spelt(name: &str, lists: &[&str]) -> String {
    let is_taken = lists.iter().flat_map(|list| list.split(' ')).any(|word| word == name);
    if is_taken { format!("{name}_") } else { name.to_owned() }
}

/// Safe inside a `<script>` too.
fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' | '\n' | '\r' | '\t' => c.escape_default().to_string(),
        '<' | '\u{2028}' | '\u{2029}' | '\0'..' ' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Whether Java would take it for an `int`, and so drop the fraction when dividing.
fn is_int(expr: &Expr) -> bool {
    match &expr.term {
        Term::Constant(Value::Float(_))
        | Term::Known(..)
        | Term::Binary(Operator::Divide | Operator::Power, _) => false,
        Term::Variable(_) | Term::Call(..) | Term::Index(_) => false,
        Term::Library(builtin, _)
            if ["int", "trunc", "floor", "ceil", "isqrt"].contains(&builtin.name) =>
        {
            true
        }
        Term::Binary(Operator::FloorDivide, _)
        | Term::Compare(..)
        | Term::Not(_)
        | Term::Logic(..) => true,
        Term::Choose(parts) => parts[1..].iter().all(is_int),
        _ => expr.parts().iter().all(is_int),
    }
}

fn whole(text: String) -> Piece {
    Piece(text, Hold::Whole)
}

impl Printer<'_> {
    pub fn name(&self, slot: Slot) -> String {
        let name = &self.tree.variable(self.function(), slot).name;
        spelt(
            name,
            &[KEYWORDS, if self.is_java && matches!(slot, Slot::Global(_)) { TAKEN } else { "" }],
        )
    }

    pub fn function_name(&self, number: usize) -> String {
        spelt(&self.tree.functions[number].name, &[KEYWORDS, if self.is_java { TAKEN } else { "" }])
    }

    fn type_of(&self, expr: &Expr) -> Type {
        self.types.of(self.scope, expr)
    }

    pub fn java_type(&self, of: &Type, at: &Span) -> Result<&'static str> {
        Ok(match of {
            Type::Unknown | Type::Number => "float",
            Type::Flag => "boolean",
            Type::Text => "String",
            Type::Tuple(_) => match of.item(None) {
                Type::Unknown | Type::Number => "float[]",
                Type::Text => "String[]",
                _ => "Object[]",
            },
            Type::Nothing | Type::Mixed => {
                return Err(PythonError::new(ErrorKind::MixedTypes).at(at));
            }
        })
    }

    pub fn item(
        &self,
        whole: &str,
        of: &Type,
        index: &str,
        place: Option<i64>,
        at: &Span,
    ) -> Result<String> {
        Ok(match if self.is_java { self.java_type(of, at)? } else { "" } {
            "Object[]" => format!("(({}) {whole}[{index}])", self.java_type(&of.item(place), at)?),
            "String" => format!("str({whole}.charAt({index}))"),
            _ => format!("{whole}[{index}]"),
        })
    }

    /// As a condition.
    pub fn truth(&mut self, expr: &Expr) -> Result<Piece> {
        Ok(match (&expr.term, self.type_of(expr)) {
            (Term::Logic(is_and, parts), _) => self.logic(*is_and, parts, Self::truth)?,
            (_, Type::Tuple(items)) => whole((!items.is_empty()).to_string()),
            (_, Type::Number | Type::Unknown) if self.is_java => {
                Piece(format!("{} != 0", self.value(expr)?.at_least(Hold::Sum)), Hold::Comparison)
            }
            (_, Type::Text) if self.is_java => {
                Piece(format!("!{}.isEmpty()", self.value(expr)?.at_least(Hold::Whole)), Hold::Sign)
            }
            (_, of) if self.is_java && of != Type::Flag => {
                return Err(PythonError::new(ErrorKind::MixedTypes).at(&expr.at));
            }
            _ => self.value(expr)?,
        })
    }

    /// With true and false as 1 and 0.
    pub fn number(&mut self, expr: &Expr) -> Result<Piece> {
        let value = self.value(expr)?;
        Ok(match self.type_of(expr) {
            Type::Flag => whole(format!(
                "({} ? {})",
                value.above(Hold::Choice),
                if self.is_java { "1.0f : 0.0f" } else { "1 : 0" }
            )),
            _ => value,
        })
    }

    /// The same, and never an `int`.
    fn real(&mut self, expr: &Expr) -> Result<Piece> {
        let number = self.number(expr)?;
        Ok(if self.is_java && is_int(expr) && self.type_of(expr) == Type::Number {
            Piece(format!("(float) {}", number.at_least(Hold::Whole)), Hold::Sign)
        } else {
            number
        })
    }

    fn logic(
        &mut self,
        is_and: bool,
        parts: &[Expr],
        print: fn(&mut Self, &Expr) -> Result<Piece>,
    ) -> Result<Piece> {
        let parts = parts.iter().map(|part| {
            Ok(print(self, part)?.at_least(if is_and { Hold::And } else { Hold::Not }))
        });
        let parts = parts.collect::<Result<Vec<_>>>()?;
        Ok(if is_and {
            Piece(parts.join(" && "), Hold::And)
        } else {
            Piece(parts.join(" || "), Hold::Or)
        })
    }

    fn list(
        &mut self,
        parts: &[Expr],
        print: fn(&mut Self, &Expr) -> Result<Piece>,
    ) -> Result<Vec<String>> {
        parts.iter().map(|part| Ok(print(self, part)?.0)).collect()
    }

    fn constant(&self, value: Value) -> String {
        match value {
            Value::Bool(flag) => flag.to_string(),
            Value::Int(whole) if self.is_java && whole > 40_000 => format!("{whole}.0f"),
            Value::Int(whole) => whole.to_string(),
            Value::Float(real) if self.is_java && (real as f32).is_infinite() => {
                "Float.POSITIVE_INFINITY".to_owned()
            }
            Value::Float(real) if self.is_java => format!("{:?}f", real as f32),
            Value::Float(f64::INFINITY) => "Infinity".to_owned(),
            Value::Float(real) => float_repr(real),
            Value::Text(text) => quoted(&self.tree.texts[text]),
            _ => "null".to_owned(),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Result<Piece> {
        Ok(match &expr.term {
            Term::Constant(value) => whole(self.constant(*value)),
            Term::Known("pi", _) => whole(if self.is_java { "PI" } else { "Math.PI" }.to_owned()),
            Term::Known(_, value) => whole(self.constant(Value::Float(*value))),
            Term::Variable(slot) => whole(self.name(*slot)),
            Term::Not(part) => {
                Piece(format!("!{}", self.truth(part)?.at_least(Hold::Sign)), Hold::Sign)
            }
            Term::Signed(false, part) => self.number(part)?,
            Term::Signed(true, part) => {
                Piece(format!("-{}", self.number(part)?.above(Hold::Sign)), Hold::Sign)
            }
            Term::Binary(operator, parts) => self.binary(*operator, &parts[0], &parts[1])?,
            Term::Compare(comparisons, parts) => {
                let each = comparisons
                    .iter()
                    .zip(parts.windows(2))
                    .map(|(comparison, pair)| self.compare(*comparison, pair));
                let hold = if comparisons.len() == 1 { Hold::Comparison } else { Hold::And };
                Piece(each.collect::<Result<Vec<_>>>()?.join(" && "), hold)
            }
            Term::Logic(..) if self.is_java && self.type_of(expr) != Type::Flag => {
                return Err(PythonError::new(ErrorKind::NoEquivalent).at(&expr.at));
            }
            Term::Logic(is_and, parts) => self.logic(*is_and, parts, Self::value)?,
            Term::Choose(parts) => {
                self.is_java.then(|| self.java_type(&self.type_of(expr), &expr.at)).transpose()?;
                let (test, yes) = (
                    self.truth(&parts[0])?.above(Hold::Choice),
                    self.value(&parts[1])?.above(Hold::Choice),
                );
                Piece(format!("{test} ? {yes} : {}", self.value(&parts[2])?.0), Hold::Choice)
            }
            Term::Tuple(parts) => self.tuple(expr, parts)?,
            Term::Index(parts) => self.index(&parts[0], &parts[1])?,
            Term::Call(number, parts) => whole(format!(
                "{}({})",
                self.function_name(*number),
                self.list(parts, Self::value)?.join(", ")
            )),
            Term::Library(builtin, parts) => self.library(builtin, parts, &expr.at)?,
        })
    }

    fn tuple(&mut self, expr: &Expr, parts: &[Expr]) -> Result<Piece> {
        if !self.is_java {
            return Ok(whole(format!("[{}]", self.list(parts, Self::value)?.join(", "))));
        }
        let array = self.java_type(&self.type_of(expr), &expr.at)?;
        let boxed = |this: &mut Self, part: &Expr| {
            if this.type_of(part) == Type::Number { this.real(part) } else { this.value(part) }
        };
        let items = self.list(parts, if array == "Object[]" { boxed } else { Self::value })?;
        Ok(Piece(format!("new {array} {{{}}}", items.join(", ")), Hold::Sign))
    }

    fn index(&mut self, of: &Expr, index: &Expr) -> Result<Piece> {
        let (text, place, kind) =
            (self.value(of)?.at_least(Hold::Whole), index.whole(), self.type_of(of));
        let length = if self.is_java && kind == Type::Text { "length()" } else { "length" };
        let index = match place {
            Some(..0) => format!("{text}.{length} - {}", place.unwrap_or_default().unsigned_abs()),
            None if self.is_java => format!("(int) {}", self.number(index)?.at_least(Hold::Whole)),
            _ => self.number(index)?.0,
        };
        self.item(&text, &kind, &index, place, &of.at).map(whole)
    }

    pub fn binary(&mut self, operator: Operator, a: &Expr, b: &Expr) -> Result<Piece> {
        let has =
            |wanted: fn(&Type) -> bool| [a, b].into_iter().any(|part| wanted(&self.type_of(part)));
        if has(|of| matches!(of, Type::Tuple(_)))
            || (operator != Operator::Add && has(|of| *of == Type::Text))
        {
            return Err(PythonError::new(ErrorKind::NoEquivalent).at(&a.at));
        }
        let divides_ints =
            matches!(operator, Operator::Divide | Operator::FloorDivide) && is_int(b);
        let (a, b) = (if divides_ints { self.real(a)? } else { self.number(a)? }, self.number(b)?);
        let joined = |a: Piece, sign: &str, b: Piece, hold| {
            Piece(format!("{} {sign} {}", a.at_least(hold), b.above(hold)), hold)
        };
        Ok(match operator {
            Operator::Add | Operator::Subtract => joined(a, operator.sign(), b, Hold::Sum),
            Operator::Multiply | Operator::Divide => joined(a, operator.sign(), b, Hold::Product),
            Operator::FloorDivide => {
                whole(format!("{}floor({})", self.math(), joined(a, "/", b, Hold::Product).0))
            }
            Operator::Remainder => {
                self.helpers.insert(FLOOR_MOD[usize::from(self.is_java)]);
                whole(format!("floorMod({}, {})", a.0, b.0))
            }
            Operator::Power if self.is_java => whole(format!("pow({}, {})", a.0, b.0)),
            Operator::Power => Piece(
                format!("{} ** {}", a.at_least(Hold::Whole), b.at_least(Hold::Sign)),
                Hold::Power,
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
                return Err(PythonError::new(ErrorKind::NoEquivalent).at(&pair[0].at));
            }
            [Type::Text, _] if self.is_java && is_equality => {
                format!("{not}{}.equals({})", a.at_least(Hold::Whole), b.0)
            }
            _ if self.is_java && has_text => {
                format!("{}.compareTo({}) {sign} 0", a.at_least(Hold::Whole), b.0)
            }
            _ => {
                let strictly = if is_equality && !self.is_java { "=" } else { "" };
                format!("{} {sign}{strictly} {}", a.at_least(Hold::Sum), b.at_least(Hold::Sum))
            }
        })
    }

    fn math(&self) -> &'static str {
        if self.is_java { "" } else { "Math." }
    }

    fn library(&mut self, builtin: &Builtin, parts: &[Expr], at: &Span) -> Result<Piece> {
        let (name, math) = (builtin.name, self.math());
        if name == "print" {
            let function = if self.is_java { "println" } else { "console.log" };
            return Ok(whole(format!("{function}({})", self.list(parts, Self::value)?.join(", "))));
        }
        if name == "dist" {
            let mut numbers = Vec::new();
            for point in parts {
                if matches!(self.type_of(point), Type::Tuple(items) if items.len() != 2) {
                    return Err(PythonError::new(ErrorKind::NoEquivalent).at(at));
                }
                let text = self.value(point)?.at_least(Hold::Whole);
                numbers.extend(match &point.term {
                    Term::Tuple(pair) if pair.len() == 2 => {
                        [self.number(&pair[0])?, self.number(&pair[1])?]
                            .map(|part| part.above(Hold::Sum))
                    }
                    _ => [0, 1].map(|place| format!("{text}[{place}]")),
                });
            }
            let [x1, y1, x2, y2] = [0, 1, 2, 3].map(|place| &numbers[place]);
            return Ok(whole(if self.is_java {
                format!("dist({x1}, {y1}, {x2}, {y2})")
            } else {
                format!("Math.hypot({x2} - {x1}, {y2} - {y1})")
            }));
        }
        if parts.iter().any(|part| matches!(self.type_of(part), Type::Text | Type::Tuple(_))) {
            return Err(PythonError::new(ErrorKind::NoEquivalent).at(at));
        }
        let mut pieces = parts.iter().map(|part| self.number(part)).collect::<Result<Vec<_>>>()?;
        let all = pieces.iter().map(|piece| piece.0.as_str()).collect::<Vec<_>>().join(", ");
        let first = pieces.remove(0);
        let set_player_image = |to: &str, text: String| Piece(format!("({to}) {text}"), Hold::Sign);
        Ok(match (name, self.is_java, &pieces[..]) {
            ("float", true, _) => set_player_image("float", first.at_least(Hold::Whole)),
            ("float", false, _) => first,
            ("int" | "trunc", true, _) => set_player_image("int", first.at_least(Hold::Whole)),
            ("int", false, _) => whole(format!("Math.trunc({all})")),
            ("round", true, []) => set_player_image("float", format!("Math.rint({all})")),
            ("round", false, []) => {
                self.helpers.insert(ROUND_EVEN);
                whole(format!("roundEven({all})"))
            }
            ("round", true, [Piece(places, _)]) => {
                let rounded = format!(
                    "(float) Math.rint({} * pow(10, {places}))",
                    first.at_least(Hold::Product)
                );
                Piece(format!("{rounded} / pow(10, {places})"), Hold::Product)
            }
            ("round", false, [Piece(places, _)]) => {
                self.helpers.insert(ROUND_EVEN);
                Piece(
                    format!(
                        "roundEven({} * 10 ** ({places})) / 10 ** ({places})",
                        first.at_least(Hold::Product)
                    ),
                    Hold::Product,
                )
            }
            ("fabs", ..) => whole(format!("{math}abs({all})")),
            ("hypot", true, []) => whole(format!("abs({all})")),
            ("hypot", true, more) => {
                whole(more.iter().fold(first.0, |all, next| format!("mag({all}, {})", next.0)))
            }
            ("isqrt", ..) => whole(format!("{math}floor({math}sqrt({all}))")),
            ("fmod", _, [divisor]) => {
                let divisor = Piece(divisor.0.clone(), divisor.1).above(Hold::Product);
                Piece(format!("{} % {divisor}", first.at_least(Hold::Product)), Hold::Product)
            }
            ("copysign", true, _) => whole(format!("Math.copySign({all})")),
            ("copysign", false, [Piece(sign, _)]) => {
                Piece(format!("Math.abs({}) * (({sign}) < 0 ? -1 : 1)", first.0), Hold::Product)
            }
            ("degrees", false, _) => {
                Piece(format!("{} * 180 / Math.PI", first.at_least(Hold::Product)), Hold::Product)
            }
            ("radians", false, _) => {
                Piece(format!("{} * Math.PI / 180", first.at_least(Hold::Product)), Hold::Product)
            }
            // Processing's take three at most.
            ("min" | "max", true, more) => {
                whole(more.iter().fold(first.0, |all, next| format!("{name}({all}, {})", next.0)))
            }
            _ => whole(format!("{math}{name}({all})")),
        })
    }
}
