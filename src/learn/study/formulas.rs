//! One or more formulas with commas between them, as a question writes its answer or its marks.

use super::error::Problem;
use crate::{
    base::{
        expression::{self, Expression, MAX_FORMULA_CHARS, Scope, is_function},
        text::quote,
    },
    model::page::LineError,
};

#[derive(Default)]
pub struct Formulas(Vec<Expression>);

impl Formulas {
    /// Reads formulas that use no names but the `known` ones.
    pub(super) fn parse(text: &str, known: &[&str]) -> Result<Self, Problem> {
        let bad = || Problem::BadFormula { typed: quote(text) };
        if text.chars().nth(MAX_FORMULA_CHARS).is_some() {
            return Err(bad());
        }
        let formulas = Self(expression::parse(text).ok_or_else(bad)?);
        for part in expression::parts(&formulas.0) {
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

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn calls(&self, function: &str) -> bool {
        expression::parts(&self.0)
            .any(|part| matches!(part, Expression::Call(name, _) if name == function))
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
