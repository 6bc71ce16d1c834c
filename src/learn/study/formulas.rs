//! One or more formulas with commas between them, as a question writes its answer or its marks.

use super::{
    error::Problem,
    evaluate::{Scope, is_function},
    expression::{self, Expression},
};
use crate::{base::text::quote, model::page::LineError};

/// The parser calls itself for each bracket, so the length bounds the depth of its stack.
const MAX_CHARS: usize = 400;

#[derive(Default)]
pub struct Formulas(Vec<Expression>);

impl Formulas {
    /// Reads formulas that use no names but the `known` ones.
    pub(super) fn parse(text: &str, known: &[&str]) -> Result<Self, Problem> {
        let bad = || Problem::BadFormula { typed: quote(text) };
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(bad());
        }
        let formulas = Self(expression::parse(text).ok_or_else(bad)?);
        for part in formulas.parts() {
            match part {
                Expression::Name(name) if !known.contains(&name.as_str()) => {
                    return Err(Problem::Line(LineError::unknown_name(name, known)));
                }
                Expression::Call(name, arguments) if !is_function(name, arguments.len()) => {
                    return Err(bad());
                }
                _ => {}
            }
        }
        Ok(formulas)
    }

    pub(super) fn of_numbers(numbers: &[f64]) -> Self {
        Self(numbers.iter().copied().map(Expression::Number).collect())
    }

    pub(super) fn of_names(names: &[&str]) -> Self {
        Self(names.iter().map(|name| Expression::Name((*name).to_owned())).collect())
    }

    /// Every expression, with those inside it.
    fn parts(&self) -> impl Iterator<Item = &Expression> {
        let mut waiting: Vec<_> = self.0.iter().collect();
        std::iter::from_fn(move || {
            let part = waiting.pop()?;
            if let Expression::Call(_, arguments) = part {
                waiting.extend(arguments);
            }
            Some(part)
        })
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn calls(&self, function: &str) -> bool {
        self.parts().any(|part| matches!(part, Expression::Call(name, _) if name == function))
    }

    /// The value of each. It is NaN if `scope` lacks one of the names.
    pub fn values(&self, scope: Scope) -> Vec<f64> {
        self.0.iter().map(|formula| scope.value(formula).unwrap_or(f64::NAN)).collect()
    }

    /// The value of the first.
    pub fn value(&self, scope: Scope) -> f64 {
        self.0.first().and_then(|formula| scope.value(formula)).unwrap_or(f64::NAN)
    }
}
