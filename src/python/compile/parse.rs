//! Parses a source, and refuses a tree so deep that walking it could overflow a 1 MB stack.

use super::{Result, syntax_error};
use ruff_python_ast::{
    Expr, ExprNoneLiteral, Mod,
    token::TokenKind,
    visitor::transformer::{Transformer, walk_expr},
};
use ruff_python_parser::{Mode, ParseOptions, lexer, parse_unchecked};
use ruff_text_size::{Ranged, TextRange, TextSize};
use std::cell::{Cell, RefCell};

/// How deep brackets and blocks may nest.
const MAX_PARSER_DEPTH: u16 = 90;
/// How deep an expression may be. The parser reads `a + b + c` in a loop, so it sets no such limit.
const MAX_DEPTH: usize = 150;
const MAX_F_STRING_DEPTH: u16 = 40;
const TOO_DEEP: &str = "expression is too deeply nested";

/// Cuts off the parts of expressions that are too deep, as even dropping them would recurse.
#[derive(Default)]
struct Pruner {
    depth: Cell<usize>,
    cut: RefCell<Vec<Expr>>,
}

impl Transformer for Pruner {
    fn visit_expr(&self, expression: &mut Expr) {
        if self.depth.get() == MAX_DEPTH {
            let placeholder = Expr::NoneLiteral(ExprNoneLiteral::default());
            self.cut.borrow_mut().push(std::mem::replace(expression, placeholder));
        } else {
            self.depth.update(|depth| depth + 1);
            walk_expr(self, expression);
            self.depth.update(|depth| depth - 1);
        }
    }
}

/// The parser's own limit misses an f-string that directly follows another string.
fn has_deep_f_string(source: &str, mode: Mode) -> bool {
    let (mut lexer, mut depth) = (lexer::lex(source, mode), 0_u16);
    while depth <= MAX_F_STRING_DEPTH {
        match lexer.next_token() {
            TokenKind::FStringStart | TokenKind::TStringStart => depth += 1,
            TokenKind::FStringEnd | TokenKind::TStringEnd => depth = depth.saturating_sub(1),
            TokenKind::EndOfFile => return false,
            _ => {}
        }
    }
    true
}

/// The syntax tree, or the first error.
pub fn parse(source: &str, mode: Mode) -> Result<Mod> {
    if has_deep_f_string(source, mode) {
        // The lexer tells no places, so the shortest start of the source that is too deep is sought.
        let braces: Vec<_> = source.match_indices('{').map(|(at, _)| at).collect();
        let count = braces.partition_point(|at| !has_deep_f_string(&source[..*at], mode));
        let at = TextSize::of(&source[..braces[..count].last().map_or(0, |at| *at)]);
        return Err(syntax_error(TOO_DEEP, TextRange::at(at, 1.into())));
    }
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
        error.get_or_insert_with(|| syntax_error(TOO_DEEP, part.range()));
        pruner.visit_expr(&mut part);
    }
    error.map_or(Ok(tree), Err)
}
