//! The value of an expression in a stopped program, as plain data.

use crate::python::{
    data::Value,
    machine::{FailureKind, Machine},
};

/// The fuel for one expression.
const FUEL: u64 = 20_000_000;

/// The value of a watched expression.
#[derive(Clone, Debug, PartialEq)]
pub struct Watched {
    /// What `str` gives.
    pub text: String,
    pub json: String,
    pub is_string: bool,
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

/// It changes the machine's state if the expression does.
pub fn evaluate(machine: &mut Machine, expression: &str) -> Result<Watched, WatchError> {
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
