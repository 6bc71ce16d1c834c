//! The value of an expression in a stopped program, as plain data.

use super::Run;
use crate::python::{
    data::{Value, class},
    machine::{FailureKind, Machine},
};

/// The fuel for one expression.
const FUEL: u64 = 20_000_000;
/// The fuel for one that is read in every frame, while the program plays.
const READING_FUEL: u64 = 200_000;
/// A plot cannot show anything larger.
const MAX_READING: f64 = 1e15;

/// The value of a watched expression.
#[derive(Clone, Debug, PartialEq)]
pub struct Watched {
    /// What `str` gives.
    pub text: String,
    pub json: String,
    pub is_string: bool,
}

/// What can be plotted of an expression's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Number(f64),
    /// Two numbers, or a vector.
    Pair(f64, f64),
    Flag(bool),
    /// It has no value, or one of another kind.
    Nothing,
}

/// Why an expression has no value. Each holds Python's own message.
#[derive(Clone, Debug, PartialEq)]
pub enum WatchError {
    Syntax(String),
    Raised(String),
}

impl WatchError {
    pub fn cause(&self) -> &str {
        let (Self::Syntax(cause) | Self::Raised(cause)) = self;
        cause
    }
}

impl Run {
    /// The values of expressions in the innermost of the student's calls, or else in the main module.
    pub fn watch(&mut self, expressions: &[String]) -> Vec<Result<Watched, WatchError>> {
        self.looking(expressions, |machine| {
            expressions.iter().map(|text| evaluate(machine, text)).collect()
        })
    }

    /// Like [`Self::watch`], for a plot.
    pub fn read(&mut self, expression: &str) -> Reading {
        self.looking(&[expression], |machine| read(machine, expression))
    }

    /// A call in an expression, such as `random.random()`, leaves no trace on the run.
    fn looking<T>(
        &mut self,
        expressions: &[impl AsRef<str>],
        look: impl FnOnce(&mut Machine) -> T,
    ) -> T {
        let has_call = expressions.iter().any(|expression| expression.as_ref().contains('('));
        let saved = has_call.then(|| self.machine.checkpoint(None));
        let seen = look(&mut self.machine);
        self.machine.take_output();
        if let Some(saved) = saved {
            self.machine.restore(&saved);
        }
        seen
    }

    /// Whether an expression can be compiled. It is not evaluated.
    pub fn check_expression(&mut self, expression: &str) -> Result<(), WatchError> {
        evaluate(&mut self.machine, &format!("lambda: ({expression}\n)")).map(drop)
    }
}

fn evaluate(machine: &mut Machine, expression: &str) -> Result<Watched, WatchError> {
    let described = machine.evaluate("__import__('_watch').describe", FUEL).and_then(|describe| {
        let value = machine.evaluate(expression, FUEL)?;
        machine.call_now(describe, &[value], FUEL)
    });
    let described = described.map_err(|failure| match failure.kind {
        FailureKind::Syntax => WatchError::Syntax(failure.message),
        _ => WatchError::Raised(format!("{}: {}", failure.class, failure.message)),
    })?;
    let text = |value| machine.text(value).unwrap_or_default().to_owned();
    match machine.as_sequence(described) {
        Some(&[shown, json, is_string]) => {
            Ok(Watched { text: text(shown), json: text(json), is_string: is_string == Value::TRUE })
        }
        _ => Err(WatchError::Raised(String::new())),
    }
}

fn read(machine: &mut Machine, expression: &str) -> Reading {
    let Ok(mut value) = machine.evaluate(expression, READING_FUEL) else { return Reading::Nothing };
    if machine.heap.type_name(value) == "Vector2" {
        value = machine.call_now(class::TUPLE.into(), &[value], READING_FUEL).unwrap_or(value);
    }
    let number = |value: Value| value.as_number().filter(|number| number.abs() < MAX_READING);
    let reading = match machine.as_sequence(value) {
        Some(&[x, y]) => number(x).zip(number(y)).map(|(x, y)| Reading::Pair(x, y)),
        _ => value.as_bool().map(Reading::Flag).or(number(value).map(Reading::Number)),
    };
    reading.unwrap_or(Reading::Nothing)
}
