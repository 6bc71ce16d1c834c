//! What each name means. As in Python, that is settled for a whole function before it runs.

use super::{Lowering, place};
use crate::python::{
    error::{ErrorKind, PythonError, Result},
    library::{self, Builtin},
    tree::{Slot, Variable},
};
use ruff_python_ast::{self as ast, Expr, Stmt};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub enum Meaning {
    Variable(Slot),
    /// Its place, and how many inputs it takes.
    Function(usize, usize),
    Library(&'static Builtin),
    Known(&'static str, f64),
    Math,
}

#[derive(Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    places: HashMap<String, usize>,
    imported: HashMap<String, Meaning>,
    globals: Vec<String>,
}

impl Scope {
    pub fn add(&mut self, name: &str) {
        if !self.places.contains_key(name) && !self.globals.iter().any(|global| global == name) {
            self.places.insert(name.to_owned(), self.variables.len());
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

    fn mention(&mut self, name: &str, at: usize, slot: fn(usize) -> Slot) -> Option<Meaning> {
        let Some(&place) = self.places.get(name) else { return self.imported.get(name).copied() };
        self.variables[place].mentions.push(at);
        Some(Meaning::Variable(slot(place)))
    }
}

fn in_math() -> impl Iterator<Item = (&'static str, Meaning)> {
    let functions = library::MATH.iter().map(|builtin| (builtin.name, Meaning::Library(builtin)));
    functions.chain(library::CONSTANTS.map(|(name, value)| (name, Meaning::Known(name, value))))
}

/// One of `names` that differs by case, or by a letter or two.
fn resembling<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.chars().take(40).collect::<String>().to_lowercase();
    let most = typed.chars().count().div_ceil(4);
    let distance =
        |name: &'a str| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name);
    let near = names.filter(|name| name.len() < 200).map(distance);
    near.filter(|(distance, _)| *distance <= most)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

pub fn from_math(name: &ast::Identifier) -> Result<Meaning> {
    let found = in_math().find(|(known, _)| *known == name.as_str());
    found.map(|(_, meaning)| meaning).ok_or_else(|| {
        let is_real = library::ELSEWHERE_IN_MATH.split(' ').any(|real| real == name.as_str());
        let error = match resembling(name, in_math().map(|(name, _)| name)) {
            Some(near) if !is_real => {
                PythonError::new(ErrorKind::MisspeltName).with("name", name).with("near", near)
            }
            _ => PythonError::unsupported(&format!("math.{name}")),
        };
        error.at(&place(name))
    })
}

impl Lowering<'_> {
    pub fn scope(&mut self) -> &mut Scope {
        self.local.as_mut().unwrap_or(&mut self.module)
    }

    /// Finds the names that `body` sets or imports.
    pub fn declare(&mut self, body: &[Stmt]) -> Result<()> {
        let mut waiting: Vec<&Stmt> = body.iter().rev().collect();
        while let Some(statement) = waiting.pop() {
            let scope = self.scope();
            match statement {
                Stmt::Assign(assign) => {
                    assign.targets.iter().for_each(|target| scope.add_targets(target));
                }
                Stmt::AnnAssign(ast::StmtAnnAssign { target, .. })
                | Stmt::AugAssign(ast::StmtAugAssign { target, .. }) => scope.add_targets(target),
                Stmt::For(repeat) => {
                    scope.add_targets(&repeat.target);
                    waiting.extend(repeat.body.iter().rev());
                }
                Stmt::While(repeat) => waiting.extend(repeat.body.iter().rev()),
                Stmt::If(first) => {
                    let more = first.elif_else_clauses.iter().flat_map(|clause| &clause.body);
                    waiting.extend(first.body.iter().chain(more).rev());
                }
                Stmt::Global(global) => {
                    scope.globals.extend(global.names.iter().map(ToString::to_string));
                }
                Stmt::Import(import) => {
                    for ast::Alias { name, asname, .. } in &import.names {
                        if name != "math" {
                            return Err(PythonError::new(ErrorKind::UnsupportedImport)
                                .with("name", name)
                                .at(&place(name)));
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
                    .at(&place(import)));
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
        number: usize,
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
            return Err(PythonError::unsupported(what).at(&place(name)));
        }
        let names: Vec<_> = inputs.args.iter().map(|input| &input.parameter.name).collect();
        let is_repeated = |(place, name): &(usize, &&ast::Identifier)| {
            names[..*place].iter().any(|other| other.id == name.id)
        };
        let known = self.signatures.insert(name.to_string(), (number, names.len()));
        let is_taken = known.is_some() || self.module.places.contains_key(name.as_str());
        match names
            .iter()
            .enumerate()
            .find(is_repeated)
            .map(|(_, name)| *name)
            .or(is_taken.then_some(name))
        {
            Some(name) => {
                Err(PythonError::new(ErrorKind::DuplicateName).with("name", name).at(&place(name)))
            }
            None => Ok(()),
        }
    }

    pub fn meaning(&mut self, written: &ast::ExprName) -> Result<Meaning> {
        let (name, at) = (written.id.as_str(), place(written));
        let function =
            self.signatures.get(name).map(|&(number, inputs)| Meaning::Function(number, inputs));
        let builtin =
            || library::BUILT_IN.iter().find(|builtin| builtin.name == name).map(Meaning::Library);
        let local =
            self.local.as_mut().and_then(|local| local.mention(name, at.start, Slot::Local));
        let meaning = local
            .or(function)
            .or_else(|| self.module.mention(name, at.start, Slot::Global))
            .or_else(builtin);
        meaning.ok_or_else(|| self.unknown(name).at(&at))
    }

    fn unknown(&self, name: &str) -> Box<PythonError> {
        let variables = self.local.iter().chain([&self.module]).flat_map(|scope| &scope.variables);
        let mut functions: Vec<_> = self.signatures.keys().map(String::as_str).collect();
        functions.sort_unstable();
        let known = variables.map(|variable| variable.name.as_str()).chain(functions);
        let known = known
            .chain(library::BUILT_IN.iter().map(|builtin| builtin.name))
            .chain(["True", "False", "math"]);
        if name == "math" {
            PythonError::new(ErrorKind::MathNotImported)
        } else if name.len() > 1 && in_math().any(|(known, _)| known == name) {
            PythonError::new(ErrorKind::MissingMathPrefix).with("name", name)
        } else if library::ELSEWHERE.split(' ').any(|known| known == name) {
            PythonError::unsupported(name)
        } else if let Some(near) = resembling(name, known) {
            PythonError::new(ErrorKind::MisspeltName).with("name", name).with("near", near)
        } else {
            PythonError::new(ErrorKind::UnknownName).with("name", name)
        }
    }

    /// The variable that is being set.
    pub fn slot(&mut self, written: &Expr) -> Result<Slot> {
        match written.as_name_expr().map(|name| self.meaning(name)).transpose()? {
            Some(Meaning::Variable(slot)) => Ok(slot),
            _ => Err(PythonError::new(ErrorKind::InvalidTarget).at(&place(written))),
        }
    }
}
