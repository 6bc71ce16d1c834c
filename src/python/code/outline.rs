//! What can be told of a program's names without running it.

use crate::python::error::Span;
use ruff_python_ast::{
    self as ast, Expr, ExprContext, Stmt,
    visitor::{self, Visitor},
};
use ruff_text_size::Ranged;
use std::collections::BTreeSet;

/// The built-in functions that reach state which no name in the source shows.
const INDIRECT_ACCESS: [&str; 12] = [
    "__import__",
    "compile",
    "delattr",
    "eval",
    "exec",
    "getattr",
    "globals",
    "id",
    "locals",
    "open",
    "setattr",
    "vars",
];

/// A place where a name is read.
pub struct Use<'a> {
    pub name: &'a str,
    pub at: Span,
    /// The attribute that is then read from it, and the span of the two together.
    pub attribute: Option<(&'a str, Span)>,
    pub is_in_function: bool,
}

#[derive(Default)]
pub struct Outline<'a> {
    /// Annotations are never evaluated, so they are left out.
    pub uses: Vec<Use<'a>>,
    /// Every name that is given a meaning other than by an import, in any scope.
    pub assigned: BTreeSet<&'a str>,
    /// Every name that an import gives a meaning.
    pub imported: BTreeSet<&'a str>,
    /// The names of the module's own variables, functions and classes, and of what it imports `as`.
    pub top_level: BTreeSet<&'a str>,
    /// Each function of the module, with its heading from `def` to the closing bracket.
    pub functions: Vec<(&'a str, Span)>,
    /// Each loop and its heading, outer ones first.
    pub loops: Vec<[Span; 2]>,
    /// Each module but `math` that is imported, and whether that is inside a function.
    pub modules: Vec<(&'a str, bool)>,
    /// Whether it has a way to change a module, a class or a function.
    pub can_change_shared_state: bool,
    /// How many functions and classes enclose what is being visited.
    depth: usize,
}

impl<'a> Outline<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut outline = Self::default();
        outline.visit_body(body);
        outline
    }

    pub fn defines(&self, name: &str) -> bool {
        self.assigned.contains(name) || self.imported.contains(name)
    }

    fn assign(&mut self, name: &'a str) {
        self.assigned.insert(name);
        if self.depth == 0 {
            self.top_level.insert(name);
        }
    }

    fn import(&mut self, module: &'a str, alias: &'a ast::Alias) {
        let first_part = alias.name.split('.').next().unwrap_or_default();
        self.imported.insert(alias.asname.as_deref().unwrap_or(first_part));
        self.top_level.extend(alias.asname.as_deref().filter(|_| self.depth == 0));
        if module != "math" {
            self.modules.push((module, self.depth > 0));
            self.can_change_shared_state |= self.depth > 0;
        }
    }

    fn read(&mut self, name: &'a ast::ExprName, attribute: Option<(&'a str, Span)>) {
        let (at, name) = (name.range.into(), name.id.as_str());
        self.can_change_shared_state |= INDIRECT_ACCESS.contains(&name) || name == "__builtins__";
        self.uses.push(Use { name, at, attribute, is_in_function: self.depth > 0 });
    }

    fn inside(&mut self, walk: impl FnOnce(&mut Self)) {
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }
}

impl<'a> Visitor<'a> for Outline<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.assign(&function.name);
                if self.depth == 0 {
                    let heading = function.start().into()..function.parameters.end().into();
                    self.functions.push((&function.name, heading));
                }
                return self.inside(|this| visitor::walk_stmt(this, statement));
            }
            Stmt::ClassDef(class) => {
                self.assign(&class.name);
                // A base keeps a list of its subclasses.
                self.can_change_shared_state |= class.arguments.is_some();
                return self.inside(|this| visitor::walk_stmt(this, statement));
            }
            Stmt::While(ast::StmtWhile { test: last, range, .. })
            | Stmt::For(ast::StmtFor { iter: last, range, .. }) => {
                self.loops.push([(*range).into(), range.start().into()..last.end().into()]);
            }
            Stmt::Import(import) => {
                import.names.iter().for_each(|alias| self.import(&alias.name, alias));
            }
            Stmt::ImportFrom(import) => {
                let module = import.module.as_deref().unwrap_or_default();
                import.names.iter().for_each(|alias| self.import(module, alias));
            }
            Stmt::Global(global) => {
                self.can_change_shared_state |= self.depth > 0;
                self.top_level.extend(global.names.iter().map(ast::Identifier::as_str));
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => self.read(name, None),
            Expr::Name(name) => self.assign(&name.id),
            Expr::Attribute(ast::ExprAttribute { value, attr, ctx, range, .. }) => {
                self.can_change_shared_state |= *ctx != ExprContext::Load || attr.starts_with('_');
                match value.as_name_expr() {
                    Some(name) => self.read(name, Some((attr, (*range).into()))),
                    None => self.visit_expr(value),
                }
            }
            Expr::Lambda(_) => self.inside(|this| visitor::walk_expr(this, expression)),
            _ => visitor::walk_expr(self, expression),
        }
    }

    fn visit_annotation(&mut self, _: &'a Expr) {}

    fn visit_parameter(&mut self, parameter: &'a ast::Parameter) {
        self.assigned.insert(&parameter.name);
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(ast::ExceptHandlerExceptHandler { name, .. }) =
            handler;
        self.assigned.extend(name.as_deref());
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        if let ast::Pattern::MatchAs(ast::PatternMatchAs { name, .. })
        | ast::Pattern::MatchStar(ast::PatternMatchStar { name, .. })
        | ast::Pattern::MatchMapping(ast::PatternMatchMapping { rest: name, .. }) = pattern
        {
            self.assigned.extend(name.as_deref());
        }
        visitor::walk_pattern(self, pattern);
    }
}
