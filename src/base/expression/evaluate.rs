//! The value of an expression. Angles are in degrees, and true is 1.

use super::Expression;
use crate::base::{
    math::Vec2,
    quantity::{Value, Values},
};

/// The numbers that a seed has drawn, by name. A later one hides an earlier one of its name.
pub type Variables = Vec<(String, f64)>;

/// What the names in an expression stand for.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    pub variables: &'a [(String, f64)],
    /// Names that one formula has besides, such as a table's `n`. They hide variables.
    pub locals: &'a [(&'a str, f64)],
    /// The lesson's own values in each frame. They hide variables and locals.
    pub run: &'a [Values],
    /// The frame of `run` that names are looked up in.
    pub frame: usize,
}

impl<'a> Scope<'a> {
    pub fn of(variables: &'a [(String, f64)]) -> Self {
        Self { variables, ..Self::default() }
    }

    /// Returns `None` if a name or a function is not known.
    pub fn value(self, expression: &Expression) -> Option<f64> {
        match expression {
            Expression::Number(number) => Some(*number),
            Expression::Name(name) => self.named(name),
            Expression::Call(name, arguments) => match (name.as_str(), arguments.as_slice()) {
                ("at", [frame, then]) => {
                    // A run ends early once it is still, and stays as it ended.
                    let frame = (self.value(frame)? as usize).min(self.run.len().saturating_sub(1));
                    Self { frame, ..self }.value(then)
                }
                ("first", [test]) => {
                    let holds =
                        |frame: &usize| Self { frame: *frame, ..self }.value(test) == Some(1.0);
                    Some(
                        (0..self.run.len()).find(holds).map_or(f64::INFINITY, |frame| frame as f64),
                    )
                }
                _ => apply(
                    name,
                    &arguments.iter().map(|each| self.value(each)).collect::<Option<Vec<_>>>()?,
                ),
            },
        }
    }

    fn named(self, name: &str) -> Option<f64> {
        match self.run.get(self.frame).and_then(|values| values.get(name)) {
            Some((_, Value::Number(number))) => Some(number),
            Some((_, Value::Flag(flag))) => Some(flag.into()),
            // The lesson shows "?" for a value that is endless.
            Some((_, Value::Word(_))) => Some(f64::INFINITY),
            None => {
                let variables = self.variables.iter().map(|(name, value)| (name.as_str(), *value));
                let mut all = variables.chain(self.locals.iter().copied());
                all.rfind(|(known, _)| *known == name).map(|(_, value)| value)
            }
        }
    }
}

/// Whether there is a function or an operator of this name that takes `count` arguments.
pub fn is_function(name: &str, count: usize) -> bool {
    matches!((name, count), ("at", 2) | ("first", 1)) || apply(name, &vec![0.0; count]).is_some()
}

fn apply(name: &str, arguments: &[f64]) -> Option<f64> {
    Some(match (name, arguments) {
        ("+", [a, b]) => a + b,
        ("-", [a, b]) => a - b,
        ("*", [a, b]) => a * b,
        ("/", [a, b]) => a / b,
        ("%", [a, b]) => a.rem_euclid(*b),
        ("^", [a, b]) => libm::pow(*a, *b),
        ("<", [a, b]) => (a < b).into(),
        ("<=", [a, b]) => (a <= b).into(),
        (">", [a, b]) => (a > b).into(),
        (">=", [a, b]) => (a >= b).into(),
        ("==", [a, b]) => (a == b).into(),
        ("!=", [a, b]) => (a != b).into(),
        ("and", [a, b]) => (*a != 0.0 && *b != 0.0).into(),
        ("or", [a, b]) => (*a != 0.0 || *b != 0.0).into(),
        ("if", [test, yes, no]) => *if *test != 0.0 { yes } else { no },
        ("min", [a, b]) => a.min(*b),
        ("max", [a, b]) => a.max(*b),
        ("abs", [a]) => a.abs(),
        ("floor", [a]) => a.floor(),
        ("ceil", [a]) => a.ceil(),
        ("sqrt", [a]) => a.sqrt(),
        ("cos", [a]) => libm::cos(a.to_radians()),
        ("sin", [a]) => libm::sin(a.to_radians()),
        ("atan", [a]) => libm::atan(*a).to_degrees(),
        ("atan2", [y, x]) => Vec2 { x: x + 0.0, y: y + 0.0 }.angle().to_degrees(),
        _ => return None,
    })
}
