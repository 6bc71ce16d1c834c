//! Parses a source, and refuses a tree so deep that walking it could overflow a 1 MB stack.

use super::{Result, syntax_error};
use ruff_python_ast::{
    Expr, ExprNoneLiteral, Mod,
    visitor::transformer::{Transformer, walk_expr},
};
use ruff_python_parser::{Mode, ParseOptions, parse_unchecked};
use ruff_text_size::Ranged;
use std::cell::{Cell, RefCell};

/// How deep brackets and blocks may nest.
const MAX_PARSER_DEPTH: u16 = 90;
/// How deep an expression may be. The parser reads `a + b + c` in a loop, so it sets no such limit.
const MAX_DEPTH: usize = 150;

/// Cuts off the parts of expressions that are too deep, as even dropping them would recurse.
#[derive(Default)]
struct Pruner {
    depth: Cell<usize>,
    cut: RefCell<Vec<Expr>>,
}

impl Transformer for Pruner {
    fn visit_expr(&self, expression: &mut Expr) {
        if self.depth.get() == MAX_DEPTH {
            let stump = Expr::NoneLiteral(ExprNoneLiteral::default());
            self.cut.borrow_mut().push(std::mem::replace(expression, stump));
        } else {
            self.depth.update(|depth| depth + 1);
            walk_expr(self, expression);
            self.depth.update(|depth| depth - 1);
        }
    }
}

/// The syntax tree, or the first error.
pub fn parse(source: &str, mode: Mode) -> Result<Mod> {
    let options = ParseOptions::from(mode).with_max_recursion_depth(MAX_PARSER_DEPTH);
    let parsed = parse_unchecked(source, options);
    let first_error = parsed.errors().first();
    let mut error = first_error.map(|error| syntax_error(error.error.to_string(), error.location));
    let (mut tree, pruner) = (parsed.into_syntax(), Pruner::default());
    match &mut tree {
        Mod::Module(module) => pruner.visit_body(&mut module.body),
        Mod::Expression(expression) => pruner.visit_expr(&mut expression.body),
    }
    loop {
        let Some(mut part) = pruner.cut.borrow_mut().pop() else { break };
        error.get_or_insert_with(|| syntax_error("expression is too deeply nested", part.range()));
        pruner.visit_expr(&mut part);
    }
    error.map_or(Ok(tree), Err)
}
