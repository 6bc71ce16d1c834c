//! Lowers the syntax tree of ruff's parser to a [`Tree`]. The program is known to be valid Python, so
//! the only error is that some part of it is not in the subset that can be translated.

mod expressions;
mod names;

use super::{
    no_equivalent,
    tree::{Branch, Function, Statement, StatementKind, Target, Tree},
};
use crate::python::{
    compile::parse,
    error::{ErrorKind, PythonError, Result, Span},
};
use names::Scope;
use ruff_python_ast::{self as ast, Stmt};
use ruff_python_parser::Mode;
use ruff_text_size::Ranged;
use std::collections::HashMap;

/// The printers recurse this deep, which fits a 1 MB stack.
const MAX_DEPTH: usize = 60;

/// Whether a program may use `global`. A rule keeps nothing between calls, so only the programs
/// that go around a rule may.
#[derive(Clone, Copy, PartialEq)]
pub enum GlobalStatement {
    Allowed,
    Forbidden,
}

/// Parses `source` and resolves its names.
pub fn lower(source: &str, global_statement: GlobalStatement) -> Result<Tree> {
    let parsed = parse(source, Mode::Module).map_err(|error| no_equivalent(&error.span))?;
    let body = parsed.as_module().map_or(&[][..], |module| &module.body);
    let mut lowering = Lowering {
        source,
        global_statement,
        module: Scope::default(),
        local: None,
        signatures: HashMap::new(),
        texts: Vec::new(),
        depth: 0,
    };
    lowering.declare(body);
    let definitions: Vec<_> = body.iter().filter_map(Stmt::as_function_def_stmt).collect();
    for (index, definition) in definitions.iter().enumerate() {
        lowering.declare_function(definition, index)?;
    }
    let body = lowering.block(body)?;
    let functions =
        definitions.into_iter().map(|each| lowering.function(each)).collect::<Result<_>>()?;
    let module = Function { variables: lowering.module.variables, body, ..Function::default() };
    Ok(Tree { functions, module, texts: lowering.texts })
}

fn span(node: &impl Ranged) -> Span {
    node.range().into()
}

/// The state of lowering one program.
struct Lowering<'a> {
    source: &'a str,
    global_statement: GlobalStatement,
    module: Scope,
    /// `None` outside a function.
    local: Option<Scope>,
    /// Each function's index and number of inputs, by name.
    signatures: HashMap<String, (usize, usize)>,
    texts: Vec<String>,
    depth: usize,
}

impl Lowering<'_> {
    /// Runs `lower` one level deeper, or fails if the code nests too deeply.
    fn nested<T>(&mut self, at: &Span, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(PythonError::new(ErrorKind::StatementTooComplex).at(at));
        }
        self.depth += 1;
        let lowered = lower(self);
        self.depth -= 1;
        lowered
    }

    fn function(&mut self, definition: &ast::StmtFunctionDef) -> Result<Function> {
        self.local = Some(Scope::default());
        for input in &definition.parameters.args {
            self.scope().add(&input.parameter.name);
        }
        self.declare(&definition.body);
        let body = self.block(&definition.body)?;
        Ok(Function {
            name: definition.name.to_string(),
            at: span(definition).start..span(&*definition.parameters).end,
            inputs: definition.parameters.args.len(),
            variables: self.local.take().unwrap_or_default().variables,
            body,
        })
    }

    fn block(&mut self, body: &[Stmt]) -> Result<Vec<Statement>> {
        let statement = |node: &Stmt| {
            let at = span(node);
            let kind = self.nested(&at, |this| this.statement_kind(node))?;
            Ok(Statement { at, kind })
        };
        body.iter().map(statement).collect()
    }

    fn loop_body(&mut self, body: &[Stmt], otherwise: &[Stmt]) -> Result<Vec<Statement>> {
        if let Some(first) = otherwise.first() {
            return Err(no_equivalent(&span(first)));
        }
        self.block(body)
    }

    fn statement_kind(&mut self, node: &Stmt) -> Result<StatementKind> {
        let at = span(node);
        // Of a statement with a block, only the first word is to blame.
        let word = self.source[at.clone()].split(|c: char| !c.is_alphabetic()).next();
        let keyword = at.start..at.start + word.map_or(1, |word| word.len().max(1));
        Ok(match node {
            Stmt::Assign(assign) => {
                let targets = assign.targets.iter().map(|target| self.target(target));
                StatementKind::Assign(targets.collect::<Result<_>>()?, self.expr(&assign.value)?)
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
                StatementKind::Assign(vec![self.target(target)?], self.expr(value)?)
            }
            Stmt::AugAssign(update) => {
                let operator =
                    expressions::operator(update.op).ok_or_else(|| no_equivalent(&at))?;
                StatementKind::AugmentedAssign(
                    self.slot(&update.target)?,
                    operator,
                    self.expr(&update.value)?,
                )
            }
            Stmt::Expr(expr) => StatementKind::Evaluate(self.expr(&expr.value)?),
            Stmt::Return(given) => StatementKind::Return(
                given.value.as_ref().map(|value| self.expr(value)).transpose()?,
            ),
            Stmt::If(first) => self.branches(first)?,
            Stmt::While(looping) => StatementKind::While(
                self.expr(&looping.test)?,
                self.loop_body(&looping.body, &looping.orelse)?,
            ),
            Stmt::For(looping) if !looping.is_async => StatementKind::For(
                self.slot(&looping.target)?,
                self.range(&looping.iter)?,
                self.loop_body(&looping.body, &looping.orelse)?,
            ),
            Stmt::Break(_) => StatementKind::Break,
            Stmt::Continue(_) => StatementKind::Continue,
            Stmt::FunctionDef(definition) if self.depth == 1 && self.local.is_none() => {
                StatementKind::Define(self.signatures[definition.name.as_str()].0)
            }
            Stmt::Global(_) if self.global_statement == GlobalStatement::Allowed => {
                StatementKind::Pass
            }
            Stmt::Pass(_) | Stmt::AnnAssign(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => {
                StatementKind::Pass
            }
            _ => return Err(no_equivalent(&keyword)),
        })
    }

    fn branches(&mut self, first: &ast::StmtIf) -> Result<StatementKind> {
        let more =
            first.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        let all = [(Some(&*first.test), &first.body[..])].into_iter().chain(more);
        let branch = |(test, body): (Option<&ast::Expr>, _)| {
            let test = test.map(|test| self.expr(test)).transpose()?;
            Ok(Branch { test, body: self.block(body)? })
        };
        all.map(branch).collect::<Result<_>>().map(StatementKind::If)
    }

    fn target(&mut self, node: &ast::Expr) -> Result<Target> {
        match node {
            ast::Expr::Tuple(tuple) => {
                let parts =
                    |this: &mut Self| tuple.elts.iter().map(|part| this.target(part)).collect();
                self.nested(&span(node), parts).map(Target::Unpack)
            }
            _ => self.slot(node).map(Target::Variable),
        }
    }
}
