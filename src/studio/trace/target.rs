//! Reads from an expression's text which collection it would change in place.

use crate::python::data::Span;
use ruff_python_ast::Expr;
use ruff_text_size::Ranged;

/// The methods that change their list, dict or set.
const METHODS: [&str; 13] = [
    "append",
    "insert",
    "extend",
    "remove",
    "pop",
    "clear",
    "sort",
    "reverse",
    "add",
    "discard",
    "update",
    "popitem",
    "setdefault",
];
/// The standard functions that change their first argument.
const FUNCTIONS: [&str; 9] = [
    "shuffle",
    "heapify",
    "heappush",
    "heappop",
    "heappushpop",
    "heapreplace",
    "insort",
    "insort_left",
    "insort_right",
];

/// The `items` of `items[i]`, `items.pop()` or `shuffle(items)`.
#[derive(Clone)]
pub struct Target {
    pub span: Span,
    pub is_argument: bool,
}

impl Target {
    /// `text` is an expression that begins at the byte `start` of its file.
    pub fn of(text: &str, start: usize) -> Option<Self> {
        // The brackets let it go over several lines.
        let parsed = ruff_python_parser::parse_expression(&format!("({text})")).ok()?;
        let (collection, is_argument) = match parsed.expr() {
            Expr::Subscript(item) => (&*item.value, false),
            Expr::Call(call) => match &*call.func {
                Expr::Attribute(method) if METHODS.contains(&method.attr.as_str()) => {
                    (&*method.value, false)
                }
                Expr::Attribute(function) if FUNCTIONS.contains(&function.attr.as_str()) => {
                    (call.arguments.args.first()?, true)
                }
                Expr::Name(function) if FUNCTIONS.contains(&function.id.as_str()) => {
                    (call.arguments.args.first()?, true)
                }
                _ => return None,
            },
            _ => return None,
        };
        let inside = Span::from(collection.range());
        Some(Self { span: start + inside.start - 1..start + inside.end - 1, is_argument })
    }
}
