//! What each name means. As in Python, that is settled for a whole function before it runs.

use super::{Lowering, no_equivalent, span};
use crate::python::{
    error::Result,
    translate::{
        builtins::{self, Builtin},
        tree::{Slot, Variable},
    },
};
use ruff_python_ast::{self as ast, Expr, Stmt};
use std::collections::HashMap;

/// What a name refers to.
#[derive(Clone, Copy)]
pub enum Meaning {
    Variable(Slot),
    /// A function of the program: its index, and its number of inputs.
    Function(usize, usize),
    Builtin(&'static Builtin),
    MathConstant(&'static str, f64),
    /// The module `math` itself.
    Math,
    /// Something else that was imported. It is no obstacle unless it is used.
    Untranslatable,
}

/// The names that one function, or the module, defines.
#[derive(Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    /// The index in `variables` of each name.
    indices: HashMap<String, usize>,
    imported: HashMap<String, Meaning>,
    /// The names that a `global` statement lists.
    globals: Vec<String>,
}

impl Scope {
    pub fn add(&mut self, name: &str) {
        if !self.indices.contains_key(name) && !self.globals.iter().any(|global| global == name) {
            self.indices.insert(name.to_owned(), self.variables.len());
            self.variables.push(Variable { name: name.to_owned(), mentions: Vec::new() });
        }
    }

    fn add_targets(&mut self, target: &Expr) {
        match target {
            Expr::Name(name) => self.add(&name.id),
            Expr::Tuple(tuple) => tuple.elts.iter().for_each(|part| self.add_targets(part)),
            _ => {}
        }
    }

    fn import(&mut self, name: &str, meaning: Option<Meaning>) {
        self.imported.insert(name.to_owned(), meaning.unwrap_or(Meaning::Untranslatable));
    }

    fn import_from(&mut self, import: &ast::StmtImportFrom) {
        let is_math = import.module.as_deref() == Some("math");
        for ast::Alias { name, asname, .. } in &import.names {
            if is_math && name == "*" {
                in_math().for_each(|(name, meaning)| self.import(name, Some(meaning)));
            } else {
                self.import(asname.as_ref().unwrap_or(name), from_math(name).filter(|_| is_math));
            }
        }
    }

    /// Looks `name` up. If it is a variable, notes that it appears at byte `at`.
    fn mention(&mut self, name: &str, at: usize, slot: fn(usize) -> Slot) -> Option<Meaning> {
        let Some(&index) = self.indices.get(name) else { return self.imported.get(name).copied() };
        self.variables[index].mentions.push(at);
        Some(Meaning::Variable(slot(index)))
    }
}

fn in_math() -> impl Iterator<Item = (&'static str, Meaning)> {
    let functions = builtins::MATH.iter().map(|builtin| (builtin.name, Meaning::Builtin(builtin)));
    functions
        .chain(builtins::CONSTANTS.map(|(name, value)| (name, Meaning::MathConstant(name, value))))
}

pub fn from_math(name: &str) -> Option<Meaning> {
    in_math().find(|(known, _)| *known == name).map(|(_, meaning)| meaning)
}

impl Lowering<'_> {
    pub fn scope(&mut self) -> &mut Scope {
        self.local.as_mut().unwrap_or(&mut self.module)
    }

    /// Finds the names that `body` sets or imports.
    pub fn declare(&mut self, body: &[Stmt]) {
        let mut pending: Vec<&Stmt> = body.iter().rev().collect();
        while let Some(statement) = pending.pop() {
            let scope = self.scope();
            match statement {
                Stmt::Assign(assign) => {
                    assign.targets.iter().for_each(|target| scope.add_targets(target));
                }
                Stmt::AnnAssign(ast::StmtAnnAssign { target, .. })
                | Stmt::AugAssign(ast::StmtAugAssign { target, .. }) => scope.add_targets(target),
                Stmt::For(looping) => {
                    scope.add_targets(&looping.target);
                    pending.extend(looping.body.iter().rev());
                }
                Stmt::While(looping) => pending.extend(looping.body.iter().rev()),
                Stmt::If(first) => {
                    let more = first.elif_else_clauses.iter().flat_map(|clause| &clause.body);
                    pending.extend(first.body.iter().chain(more).rev());
                }
                Stmt::Global(global) => {
                    scope.globals.extend(global.names.iter().map(ToString::to_string));
                }
                Stmt::Import(import) => {
                    for ast::Alias { name, asname, .. } in &import.names {
                        let meaning = (name == "math").then_some(Meaning::Math);
                        scope.import(asname.as_ref().unwrap_or(name), meaning);
                    }
                }
                Stmt::ImportFrom(import) => scope.import_from(import),
                _ => {}
            }
        }
    }

    pub fn declare_function(
        &mut self,
        definition: &ast::StmtFunctionDef,
        index: usize,
    ) -> Result<()> {
        let (name, inputs) = (&definition.name, &definition.parameters);
        let is_plain = !definition.is_async
            && definition.decorator_list.is_empty()
            && inputs.len() == inputs.args.len()
            && inputs.args.iter().all(|input| input.default.is_none());
        let known = self.signatures.insert(name.to_string(), (index, inputs.len()));
        let is_taken = known.is_some() || self.module.indices.contains_key(name.as_str());
        if is_plain && !is_taken { Ok(()) } else { Err(no_equivalent(&span(name))) }
    }

    pub fn meaning(&mut self, node: &ast::ExprName) -> Result<Meaning> {
        let (name, at) = (node.id.as_str(), span(node));
        let function =
            self.signatures.get(name).map(|&(index, inputs)| Meaning::Function(index, inputs));
        let builtin =
            || builtins::BUILT_IN.iter().find(|builtin| builtin.name == name).map(Meaning::Builtin);
        let local =
            self.local.as_mut().and_then(|local| local.mention(name, at.start, Slot::Local));
        let meaning = local
            .or(function)
            .or_else(|| self.module.mention(name, at.start, Slot::Global))
            .or_else(builtin);
        meaning.ok_or_else(|| no_equivalent(&at))
    }

    /// Resolves the variable that an assignment sets.
    pub fn slot(&mut self, node: &Expr) -> Result<Slot> {
        match node.as_name_expr().map(|name| self.meaning(name)).transpose()? {
            Some(Meaning::Variable(slot)) => Ok(slot),
            _ => Err(no_equivalent(&span(node))),
        }
    }
}
