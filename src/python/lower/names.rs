//! What each name means. As in Python, that is settled for a whole function before it runs.

use super::{Lowering, span};
use crate::python::{
    builtins::{self, Builtin},
    error::{ErrorKind, PythonError, Result},
    tree::{Slot, Variable},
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

/// Finds the closest of `names` that differs from `typed` only by case, or by a letter or two.
fn resembling<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.chars().take(40).collect::<String>().to_lowercase();
    let max_distance = typed.chars().count().div_ceil(4);
    let distance =
        |name: &'a str| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name);
    let near = names.filter(|name| name.len() < 200).map(distance);
    near.filter(|(distance, _)| *distance <= max_distance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

pub fn from_math(name: &ast::Identifier) -> Result<Meaning> {
    let found = in_math().find(|(known, _)| *known == name.as_str());
    found.map(|(_, meaning)| meaning).ok_or_else(|| {
        let is_real = builtins::UNSUPPORTED_IN_MATH.split(' ').any(|real| real == name.as_str());
        let error = match resembling(name, in_math().map(|(name, _)| name)) {
            Some(near) if !is_real => {
                PythonError::new(ErrorKind::MisspeltName).with("name", name).with("near", near)
            }
            _ => PythonError::unsupported(&format!("math.{name}")),
        };
        error.at(&span(name))
    })
}

impl Lowering<'_> {
    pub fn scope(&mut self) -> &mut Scope {
        self.local.as_mut().unwrap_or(&mut self.module)
    }

    /// Finds the names that `body` sets or imports.
    pub fn declare(&mut self, body: &[Stmt]) -> Result<()> {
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
                        if name != "math" {
                            return Err(PythonError::new(ErrorKind::UnsupportedImport)
                                .with("name", name)
                                .at(&span(name)));
                        }
                        scope
                            .imported
                            .insert(asname.as_ref().unwrap_or(name).to_string(), Meaning::Math);
                    }
                }
                Stmt::ImportFrom(import) => Self::import_from(import, scope)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn import_from(import: &ast::StmtImportFrom, scope: &mut Scope) -> Result<()> {
        match import.module.as_ref().map_or("", ast::Identifier::as_str) {
            "math" if import.level == 0 => {}
            // These matter only to annotations, which are not read.
            "__future__" | "typing" => return Ok(()),
            other => {
                return Err(PythonError::new(ErrorKind::UnsupportedImport)
                    .with("name", other)
                    .at(&span(import)));
            }
        }
        for ast::Alias { name, asname, .. } in &import.names {
            if name == "*" {
                scope.imported.extend(in_math().map(|(name, meaning)| (name.to_owned(), meaning)));
            } else {
                scope
                    .imported
                    .insert(asname.as_ref().unwrap_or(name).to_string(), from_math(name)?);
            }
        }
        Ok(())
    }

    pub fn declare_function(
        &mut self,
        definition: &ast::StmtFunctionDef,
        index: usize,
    ) -> Result<()> {
        let (name, inputs) = (&definition.name, &definition.parameters);
        let outside = [
            (definition.is_async, "async"),
            (!definition.decorator_list.is_empty(), "@"),
            (definition.type_params.is_some(), "def f[T]"),
            (inputs.len() != inputs.args.len(), "def f(*args)"),
            (inputs.args.iter().any(|input| input.default.is_some()), "def f(a=1)"),
        ];
        if let Some((_, what)) = outside.into_iter().find(|(is_used, _)| *is_used) {
            return Err(PythonError::unsupported(what).at(&span(name)));
        }
        let names: Vec<_> = inputs.args.iter().map(|input| &input.parameter.name).collect();
        let is_repeated = |(index, name): &(usize, &&ast::Identifier)| {
            names[..*index].iter().any(|other| other.id == name.id)
        };
        let known = self.signatures.insert(name.to_string(), (index, names.len()));
        let is_taken = known.is_some() || self.module.indices.contains_key(name.as_str());
        match names
            .iter()
            .enumerate()
            .find(is_repeated)
            .map(|(_, name)| *name)
            .or(is_taken.then_some(name))
        {
            Some(name) => {
                Err(PythonError::new(ErrorKind::DuplicateName).with("name", name).at(&span(name)))
            }
            None => Ok(()),
        }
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
        meaning.ok_or_else(|| self.unknown(name).at(&at))
    }

    /// The most helpful error for a name that is not defined.
    fn unknown(&self, name: &str) -> Box<PythonError> {
        let variables = self.local.iter().chain([&self.module]).flat_map(|scope| &scope.variables);
        let mut functions: Vec<_> = self.signatures.keys().map(String::as_str).collect();
        functions.sort_unstable();
        let known = variables.map(|variable| variable.name.as_str()).chain(functions);
        let known = known
            .chain(builtins::BUILT_IN.iter().map(|builtin| builtin.name))
            .chain(["True", "False", "math"]);
        if name == "math" {
            PythonError::new(ErrorKind::MathNotImported)
        } else if name.len() > 1 && in_math().any(|(known, _)| known == name) {
            PythonError::new(ErrorKind::MissingMathPrefix).with("name", name)
        } else if builtins::UNSUPPORTED.split(' ').any(|known| known == name) {
            PythonError::unsupported(name)
        } else if let Some(near) = resembling(name, known) {
            PythonError::new(ErrorKind::MisspeltName).with("name", name).with("near", near)
        } else {
            PythonError::new(ErrorKind::UnknownName).with("name", name)
        }
    }

    /// Resolves the variable that an assignment sets.
    pub fn slot(&mut self, node: &Expr) -> Result<Slot> {
        match node.as_name_expr().map(|name| self.meaning(name)).transpose()? {
            Some(Meaning::Variable(slot)) => Ok(slot),
            _ => Err(PythonError::new(ErrorKind::InvalidTarget).at(&span(node))),
        }
    }
}
