//! What is known about an exception: its words, the code around it, and the values that it left.

use crate::python::{
    error::{ErrorKind, PythonError, Span},
    names::Sources,
    token::{line_around, line_number},
};
use ruff_python_ast::{
    self as ast, Expr, Stmt,
    visitor::{self, Visitor},
};
use ruff_text_size::Ranged;
use std::{cell::RefCell, cmp::Reverse};

/// Gives `str` of an expression where the program failed, or `None` if that fails too.
pub type Evaluate<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// Every statement and expression of a file in the order of its text, each before those inside it.
#[derive(Default)]
pub struct Nodes<'a> {
    pub statements: Vec<&'a Stmt>,
    pub expressions: Vec<&'a Expr>,
}

impl<'a> Nodes<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut nodes = Self::default();
        nodes.visit_body(body);
        nodes.statements.sort_by_key(|node| (node.start(), Reverse(node.end())));
        nodes.expressions.sort_by_key(|node| (node.start(), Reverse(node.end())));
        nodes
    }
}

fn within<'n, T: Ranged>(nodes: &[&'n T], outer: Span) -> impl Iterator<Item = &'n T> {
    let [first, end] = [outer.start, outer.end]
        .map(|offset| nodes.partition_point(|node| span(*node).start < offset));
    nodes[first..end.max(first)].iter().copied().filter(move |inner| span(*inner).end <= outer.end)
}

impl<'a> Visitor<'a> for Nodes<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.statements.push(statement);
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.expressions.push(expression);
        visitor::walk_expr(self, expression);
    }
}

pub struct Case<'a> {
    /// The exception's class, without its module.
    pub class: &'a str,
    pub message: &'a str,
    pub source: &'a str,
    pub at: Span,
    /// The paths of the project's files.
    pub files: &'a [&'a str],
    pub sources: Sources<'a>,
    pub nodes: Nodes<'a>,
    pub evaluate: RefCell<Evaluate<'a>>,
}

pub fn span(node: &impl Ranged) -> Span {
    node.range().into()
}

pub fn covers(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The name that `typed` is most likely a slip for.
pub fn resembling<'n>(typed: &str, names: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    let lower = typed.chars().take(40).collect::<String>().to_lowercase();
    let length = lower.chars().count();
    let score = |name: &'n str| {
        let other = name.to_lowercase();
        let distance = strsim::osa_distance(&lower, &other);
        // A slip seldom changes the first letter, and any name of one letter is near any other.
        let has_same_start = lower.chars().next() == other.chars().next();
        let max_distance = if has_same_start { length.div_ceil(4) } else { length / 4 };
        (distance <= max_distance).then(|| (distance, strsim::osa_distance(typed, name), name))
    };
    let names =
        names.into_iter().filter(|name| name.len().max(typed.len()) < 200 && *name != typed);
    names.filter_map(score).min_by_key(|(loose, exact, _)| (*loose, *exact)).map(|(.., name)| name)
}

/// Whether this is the name of a function's or a method's class.
pub fn is_function(kind: &str) -> bool {
    matches!(kind, "function" | "method" | "builtin_function_or_method")
}

/// The last name of `a.b.c`, or of a bare name.
pub fn last_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(name.id.as_str()),
        Expr::Attribute(attribute) => Some(attribute.attr.as_str()),
        _ => None,
    }
}

impl<'a> Case<'a> {
    pub fn error(&self, kind: ErrorKind) -> Box<PythonError> {
        PythonError::new(kind).at(&self.at)
    }

    pub fn says(&self, words: &str) -> bool {
        self.message.contains(words)
    }

    /// What stands between the message's pair of quotation marks with this index.
    pub fn quoted(&self, index: usize) -> Option<&'a str> {
        // A `KeyError` puts its whole message in quotation marks.
        let inner = self.message.strip_prefix('"').filter(|inner| inner.contains('\''));
        inner.unwrap_or(self.message).split(['\'', '"']).nth(2 * index + 1)
    }

    pub fn text(&self, node: &impl Ranged) -> &'a str {
        &self.source[span(node)]
    }

    /// The number of the line that `node` starts on, counted from 1.
    pub fn line_of(&self, node: &impl Ranged) -> usize {
        line_number(self.source, span(node).start)
    }

    /// The expressions in `outer`, itself included.
    pub fn expressions_in(&self, outer: Span) -> impl Iterator<Item = &'a Expr> {
        within(&self.nodes.expressions, outer)
    }

    pub fn statements_in(&self, outer: Span) -> impl Iterator<Item = &'a Stmt> {
        within(&self.nodes.statements, outer)
    }

    pub fn calls_in(&self, outer: Span) -> impl Iterator<Item = &'a ast::ExprCall> {
        self.expressions_in(outer).filter_map(Expr::as_call_expr)
    }

    /// The statements around the failure, innermost first.
    pub fn around(&self) -> impl Iterator<Item = &'a Stmt> {
        self.nodes.statements.iter().rev().copied().filter(|outer| covers(&span(outer), &self.at))
    }

    /// The expression that failed.
    pub fn node(&self) -> Option<&'a Expr> {
        self.nodes
            .expressions
            .iter()
            .copied()
            .find(|expression| span(expression) == self.at)
            .or_else(|| {
                self.nodes
                    .expressions
                    .iter()
                    .rev()
                    .copied()
                    .find(|outer| covers(&span(outer), &self.at))
            })
    }

    pub fn call(&self) -> Option<&'a ast::ExprCall> {
        self.node()?.as_call_expr()
    }

    /// The class whose method was called, if that was done on the class and not on an object.
    pub fn class_called_on(&self) -> Option<String> {
        let method = self
            .call()?
            .func
            .as_attribute_expr()
            .filter(|method| method.attr.as_str() != "__init__")?;
        let is_class = self.ask("isinstance({}, type)", &method.value)? == "True";
        self.ask("{}.__name__", &method.value).filter(|_| is_class)
    }

    pub fn argument(&self, index: usize) -> Option<&'a Expr> {
        self.call()?.arguments.args.get(index)
    }

    /// The index that failed, which in an assignment is its target.
    pub fn subscript(&self) -> Option<&'a ast::ExprSubscript> {
        self.expressions_in(self.at.clone()).find_map(Expr::as_subscript_expr)
    }

    /// The two sides of the operator that failed.
    pub fn operands(&self) -> Option<[&'a Expr; 2]> {
        match (self.node(), self.around().next()) {
            (Some(Expr::BinOp(operation)), _) => Some([&operation.left, &operation.right]),
            (Some(Expr::Compare(comparison)), _) => {
                Some([&comparison.left, comparison.comparators.first()?])
            }
            (_, Some(Stmt::AugAssign(update))) => Some([&update.target, &update.value]),
            _ => None,
        }
    }

    pub fn function(&self) -> Option<&'a ast::StmtFunctionDef> {
        self.around().find_map(Stmt::as_function_def_stmt)
    }

    pub fn functions(&self) -> impl Iterator<Item = &'a ast::StmtFunctionDef> {
        self.nodes.statements.iter().filter_map(|statement| statement.as_function_def_stmt())
    }

    pub fn class_named(&self, name: &str) -> Option<&'a ast::StmtClassDef> {
        self.nodes
            .statements
            .iter()
            .filter_map(|statement| statement.as_class_def_stmt())
            .find(|class| class.name.as_str() == name)
    }

    /// The first place in `outer` that assigns to `target`, such as `score` or `self.x`.
    pub fn store_in(&self, outer: Span, target: &str) -> Option<&'a Expr> {
        self.expressions_in(outer)
            .find(|expression| is_store(expression) && self.text(expression) == target)
    }

    /// `str` of the Python in `form`, with `expression` in place of its `{}`. An expression that
    /// calls something is not run again, as that could change what it gives.
    pub fn ask(&self, form: &str, expression: &Expr) -> Option<String> {
        let has_effect = |inner: &Expr| {
            matches!(
                inner,
                Expr::Call(_)
                    | Expr::Named(_)
                    | Expr::Await(_)
                    | Expr::Yield(_)
                    | Expr::YieldFrom(_)
            )
        };
        if self.expressions_in(span(expression)).any(has_effect) {
            return None;
        }
        self.run(&form.replace("{}", &format!("({})", self.text(expression))))
    }

    pub fn run(&self, python: &str) -> Option<String> {
        self.evaluate.borrow_mut()(python)
    }

    /// Whether a condition holds where the program failed.
    pub fn holds(&self, condition: &str) -> bool {
        self.run(condition).as_deref() == Some("True")
    }

    pub fn uses_pygame_or_tk(&self) -> bool {
        self.source.contains("pygame") || self.source.contains("tkinter")
    }

    pub fn value(&self, expression: &Expr) -> Option<String> {
        self.ask("repr({})", expression)
    }

    /// The value of `expression`, or its own text if that is not known or says nothing.
    pub fn shown(&self, expression: &Expr) -> String {
        self.value(expression)
            .filter(|value| !value.contains(" at 0x"))
            .unwrap_or_else(|| self.text(expression).to_owned())
    }

    pub fn type_of(&self, expression: &Expr) -> Option<String> {
        self.ask("{}.__class__.__name__", expression)
    }

    /// The variables on the line that failed, with their values.
    pub fn values(&self) -> Vec<(String, String)> {
        const MAX_VALUES: usize = 6;
        const MAX_TRIED: usize = 30;
        let line = line_around(self.source, self.at.start).start
            ..line_around(self.source, self.at.end).end;
        let assigned = self
            .around()
            .next()
            .and_then(Stmt::as_aug_assign_stmt)
            .map(|update| span(&*update.target));
        let is_read = |expression: &&Expr| {
            matches!(expression, Expr::Name(_) | Expr::Attribute(_))
                && (!is_store(expression) || Some(span(expression)) == assigned)
        };
        let mut read: Vec<_> = self.expressions_in(line).filter(is_read).take(MAX_TRIED).collect();
        read.sort_by_key(|expression| {
            (!covers(&self.at, &span(expression)), span(expression).start)
        });
        let (mut values, mut shown) = (Vec::<(String, String)>::new(), Vec::new());
        for expression in read {
            let name = self.text(expression);
            // A library's constant, such as `pygame.QUIT`, is better known by its name.
            let is_constant = || {
                expression.as_attribute_expr().is_some_and(|attribute| {
                    self.type_of(&attribute.value).as_deref() == Some("module")
                        && name.ends_with(char::is_uppercase)
                })
            };
            if values.len() < MAX_VALUES
                && !shown.iter().any(|outer| covers(outer, &span(expression)))
                && let Some(value) = self
                    .value(expression)
                    .filter(|value| !value.starts_with('<') || value.starts_with("<Event"))
                && !is_constant()
            {
                shown.push(span(expression));
                values.extend(
                    values.iter().all(|(known, _)| known != name).then(|| (name.to_owned(), value)),
                );
            }
        }
        values
    }
}

fn is_store(expression: &Expr) -> bool {
    match expression {
        Expr::Name(name) => name.ctx.is_store(),
        Expr::Attribute(attribute) => attribute.ctx.is_store(),
        _ => false,
    }
}
