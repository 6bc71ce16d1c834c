//! From ruff's tree to ours, refusing whatever is outside the subset.

mod expressions;
mod names;

use super::{
    error::{ErrorKind, PythonError, Result, Span},
    slips,
    tree::{Action, Branch, Function, Statement, Target, Tree},
};
use names::Scope;
use ruff_python_ast::{self as ast, Stmt};
use ruff_python_parser::{Mode, ParseError, ParseErrorType, ParseOptions};
use ruff_text_size::Ranged;
use std::collections::HashMap;

const MAX_DEPTH: usize = 60;
/// The parser counts brackets too. Its own limit is too deep for a small stack.
const MAX_PARSER_DEPTH: u16 = 90;

/// A rule keeps nothing between calls, so `global` is only for the programs that go around it.
pub fn lower(source: &str, allows_global: bool) -> Result<Tree> {
    slips::check(source)?;
    let options = ParseOptions::from(Mode::Module).with_max_recursion_depth(MAX_PARSER_DEPTH);
    let parsed =
        ruff_python_parser::parse(source, options).map_err(|error| explain(&error, source))?;
    let body = parsed.syntax().as_module().map_or(&[][..], |module| &module.body);
    let mut lowering = Lowering {
        source,
        allows_global,
        module: Scope::default(),
        local: None,
        signatures: HashMap::new(),
        texts: Vec::new(),
        depth: 0,
        deepest: 0,
        cost: 0,
        loops: 0,
    };
    lowering.declare(body)?;
    let definitions: Vec<_> = body.iter().filter_map(Stmt::as_function_def_stmt).collect();
    for (place, definition) in definitions.iter().enumerate() {
        lowering.declare_function(definition, place)?;
    }
    let body = lowering.block(body)?;
    let depth = lowering.deepest;
    let functions =
        definitions.into_iter().map(|each| lowering.function(each)).collect::<Result<_>>()?;
    let module =
        Function { variables: lowering.module.variables, body, depth, ..Function::default() };
    Ok(Tree { functions, module, texts: lowering.texts })
}

fn place(node: &impl Ranged) -> Span {
    node.range().into()
}

/// The parser's own words are in English, and for people who know Python.
fn explain(error: &ParseError, source: &str) -> Box<PythonError> {
    let said = error.error.to_string();
    let kind = match () {
        () if error.error == ParseErrorType::RecursionLimitExceeded => {
            ErrorKind::StatementTooComplex
        }
        () if said.contains("indented block") => ErrorKind::MissingIndent,
        () if said.contains("ndent") => ErrorKind::MisalignedIndent,
        () if said.contains("assignment target") => ErrorKind::InvalidTarget,
        () => ErrorKind::InvalidSyntax,
    };
    let mut at: Span = error.location.into();
    // The end of a line cannot be underlined, so what stands before it is.
    if source.get(at.clone()).is_none_or(|text| text.trim().is_empty())
        && kind != ErrorKind::MisalignedIndent
    {
        let before = source[..source.floor_char_boundary(at.start)].trim_end();
        at = before.char_indices().next_back().map_or(0, |(start, _)| start)..before.len();
    }
    PythonError::new(kind).at(&at)
}

struct Lowering<'a> {
    source: &'a str,
    allows_global: bool,
    module: Scope,
    local: Option<Scope>,
    /// For each function, its place and how many inputs it takes.
    signatures: HashMap<String, (usize, usize)>,
    texts: Vec<String>,
    depth: usize,
    deepest: usize,
    /// Of the statement that is being lowered, so far.
    cost: u32,
    loops: usize,
}

impl Lowering<'_> {
    fn nested<T>(&mut self, at: &Span, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(PythonError::new(ErrorKind::StatementTooComplex).at(at));
        }
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let lowered = lower(self);
        self.depth -= 1;
        lowered
    }

    fn function(&mut self, definition: &ast::StmtFunctionDef) -> Result<Function> {
        (self.local, self.deepest) = (Some(Scope::default()), 0);
        for input in &definition.parameters.args {
            self.scope().add(&input.parameter.name);
        }
        self.declare(&definition.body)?;
        let body = self.block(&definition.body)?;
        Ok(Function {
            name: definition.name.to_string(),
            at: place(definition).start..place(&*definition.parameters).end,
            inputs: definition.parameters.args.len(),
            variables: self.local.take().unwrap_or_default().variables,
            body,
            depth: self.deepest + 1,
        })
    }

    fn block(&mut self, body: &[Stmt]) -> Result<Vec<Statement>> {
        let statement = |written: &Stmt| {
            let (at, outer) = (place(written), std::mem::replace(&mut self.cost, 1));
            let action = self.nested(&at, |this| this.action(written))?;
            Ok(Statement { at, cost: std::mem::replace(&mut self.cost, outer), action })
        };
        body.iter().map(statement).collect()
    }

    fn loop_body(&mut self, body: &[Stmt], otherwise: &[Stmt]) -> Result<Vec<Statement>> {
        if let Some(first) = otherwise.first() {
            return Err(PythonError::unsupported("for/while … else").at(&place(first)));
        }
        self.loops += 1;
        let body = self.block(body);
        self.loops -= 1;
        body
    }

    fn action(&mut self, written: &Stmt) -> Result<Action> {
        let at = place(written);
        let word =
            self.source[at.clone()].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let keyword = at.start..at.start + word.len();
        let misplaced = |kind| Err(PythonError::new(kind).with("word", word).at(&keyword));
        Ok(match written {
            Stmt::Assign(assign) => {
                let targets = assign.targets.iter().map(|target| self.target(target));
                Action::Assign(targets.collect::<Result<_>>()?, self.expr(&assign.value)?)
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
                Action::Assign(vec![self.target(target)?], self.expr(value)?)
            }
            Stmt::AugAssign(update) => {
                let operator = expressions::operator(update.op).map_err(|error| error.at(&at))?;
                Action::Update(self.slot(&update.target)?, operator, self.expr(&update.value)?)
            }
            Stmt::Expr(expr) => Action::Evaluate(self.expr(&expr.value)?),
            Stmt::Return(_) if self.local.is_none() => {
                return misplaced(ErrorKind::OutsideFunction);
            }
            Stmt::Return(given) => {
                Action::Return(given.value.as_ref().map(|value| self.expr(value)).transpose()?)
            }
            Stmt::If(first) => self.branches(first)?,
            Stmt::While(repeat) => Action::While(
                self.expr(&repeat.test)?,
                self.loop_body(&repeat.body, &repeat.orelse)?,
            ),
            Stmt::For(repeat) if !repeat.is_async => Action::For(
                self.slot(&repeat.target)?,
                self.range(&repeat.iter)?,
                self.loop_body(&repeat.body, &repeat.orelse)?,
            ),
            Stmt::Break(_) | Stmt::Continue(_) if self.loops == 0 => {
                return misplaced(ErrorKind::OutsideLoop);
            }
            Stmt::Break(_) => Action::Break,
            Stmt::Continue(_) => Action::Continue,
            Stmt::FunctionDef(_) if self.depth > 1 || self.local.is_some() => {
                return misplaced(ErrorKind::NestedDef);
            }
            Stmt::FunctionDef(definition) => {
                Action::Define(self.signatures[definition.name.as_str()].0)
            }
            Stmt::Global(_) if self.allows_global => Action::Nothing,
            Stmt::Pass(_) | Stmt::AnnAssign(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => {
                Action::Nothing
            }
            _ => {
                return Err(
                    PythonError::unsupported(if word.is_empty() { "@" } else { word }).at(&keyword)
                );
            }
        })
    }

    fn branches(&mut self, first: &ast::StmtIf) -> Result<Action> {
        let more = first
            .elif_else_clauses
            .iter()
            .map(|clause| (place(clause), clause.test.as_ref(), &clause.body[..]));
        let all = [(place(first), Some(&*first.test), &first.body[..])].into_iter().chain(more);
        let branch = |(at, test, body): (Span, Option<&ast::Expr>, _)| {
            let at = at.start..test.map_or(at.start + "else".len(), |test| place(test).end);
            Ok(Branch {
                at,
                test: test.map(|test| self.expr(test)).transpose()?,
                body: self.block(body)?,
            })
        };
        all.map(branch).collect::<Result<_>>().map(Action::If)
    }

    fn target(&mut self, written: &ast::Expr) -> Result<Target> {
        self.cost += 1;
        match written {
            ast::Expr::Tuple(tuple) => {
                let parts =
                    |this: &mut Self| tuple.elts.iter().map(|part| this.target(part)).collect();
                self.nested(&place(written), parts).map(Target::Unpack)
            }
            _ => self.slot(written).map(Target::Variable),
        }
    }
}
