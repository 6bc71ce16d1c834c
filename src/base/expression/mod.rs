//! Arithmetic as a tree: what students type, the formulas in `study.toml`, and a step's `done`.

mod evaluate;
mod parse;

pub use evaluate::{Scope, Variables, is_function};
pub use parse::parse;

/// The parser calls itself for each bracket, so a formula's length bounds the depth of its stack.
pub const MAX_FORMULA_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Name(String),
    /// A function, or an operator by its sign.
    Call(String, Vec<Self>),
}

/// Each of `expressions`, with all those inside it.
pub fn parts(expressions: &[Expression]) -> impl Iterator<Item = &Expression> {
    let mut waiting: Vec<_> = expressions.iter().collect();
    std::iter::from_fn(move || {
        let part = waiting.pop()?;
        if let Expression::Call(_, arguments) = part {
            waiting.extend(arguments);
        }
        Some(part)
    })
}
