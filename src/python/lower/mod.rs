//! Lowers the syntax tree of ruff's parser to a [`Tree`], with an error for whatever is outside the
//! subset.

mod expressions;
mod names;

use super::{
    error::{ErrorKind, PythonError, Result, Span},
    precheck,
    tree::{Branch, Function, Statement, StatementKind, Target, Tree},
};
use names::Scope;
use ruff_python_ast::{self as ast, Stmt};
use ruff_python_parser::{Mode, ParseError, ParseErrorType, ParseOptions};
use ruff_text_size::Ranged;
use std::collections::HashMap;

const MAX_DEPTH: usize = 60;
/// This is above [`MAX_DEPTH`] because the parser counts brackets too. The parser's default is too
/// deep for a small stack.
const MAX_PARSER_DEPTH: u16 = 90;

/// Whether a program may use `global`. A rule keeps nothing between calls, so only the programs
/// that go around a rule may.
#[derive(Clone, Copy, PartialEq)]
pub enum GlobalStatement {
    Allowed,
    Forbidden,
}

/// Parses `source` and resolves its names.
pub fn lower(source: &str, global_statement: GlobalStatement) -> Result<Tree> {
    precheck::check(source)?;
    let options = ParseOptions::from(Mode::Module).with_max_recursion_depth(MAX_PARSER_DEPTH);
    let parsed =
        ruff_python_parser::parse(source, options).map_err(|error| parse_error(&error, source))?;
    let body = parsed.syntax().as_module().map_or(&[][..], |module| &module.body);
    let mut lowering = Lowering {
        source,
        global_statement,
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
    for (index, definition) in definitions.iter().enumerate() {
        lowering.declare_function(definition, index)?;
    }
    let body = lowering.block(body)?;
    let depth = lowering.deepest;
    let functions =
        definitions.into_iter().map(|each| lowering.function(each)).collect::<Result<_>>()?;
    let module =
        Function { variables: lowering.module.variables, body, depth, ..Function::default() };
    Ok(Tree { functions, module, texts: lowering.texts })
}

fn span(node: &impl Ranged) -> Span {
    node.range().into()
}

/// Converts the parser's error, whose own words are in English and for people who know Python.
fn parse_error(error: &ParseError, source: &str) -> Box<PythonError> {
    let message = error.error.to_string();
    let kind = match () {
        () if error.error == ParseErrorType::RecursionLimitExceeded => {
            ErrorKind::StatementTooComplex
        }
        () if message.contains("indented block") => ErrorKind::MissingIndent,
        () if message.contains("ndent") => ErrorKind::MisalignedIndent,
        () if message.contains("assignment target") => ErrorKind::InvalidTarget,
        () => ErrorKind::InvalidSyntax,
    };
    let mut at: Span = error.location.into();
    // The end of a line cannot be underlined, so the error points at the character before it.
    if source.get(at.clone()).is_none_or(|text| text.trim().is_empty())
        && kind != ErrorKind::MisalignedIndent
    {
        let before = source[..source.floor_char_boundary(at.start)].trim_end();
        at = before.char_indices().next_back().map_or(0, |(start, _)| start)..before.len();
    }
    PythonError::new(kind).at(&at)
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
    deepest: usize,
    /// The cost so far of the statement that is being lowered.
    cost: u32,
    /// How many loops enclose that statement.
    loops: usize,
}

impl Lowering<'_> {
    /// Runs `lower` one level deeper, or fails if the code nests too deeply.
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
            at: span(definition).start..span(&*definition.parameters).end,
            inputs: definition.parameters.args.len(),
            variables: self.local.take().unwrap_or_default().variables,
            body,
            depth: self.deepest + 1,
        })
    }

    fn block(&mut self, body: &[Stmt]) -> Result<Vec<Statement>> {
        let statement = |node: &Stmt| {
            let (at, outer) = (span(node), std::mem::replace(&mut self.cost, 1));
            let kind = self.nested(&at, |this| this.statement_kind(node))?;
            Ok(Statement { at, cost: std::mem::replace(&mut self.cost, outer), kind })
        };
        body.iter().map(statement).collect()
    }

    fn loop_body(&mut self, body: &[Stmt], otherwise: &[Stmt]) -> Result<Vec<Statement>> {
        if let Some(first) = otherwise.first() {
            return Err(PythonError::unsupported("for/while … else").at(&span(first)));
        }
        self.loops += 1;
        let body = self.block(body);
        self.loops -= 1;
        body
    }

    fn statement_kind(&mut self, node: &Stmt) -> Result<StatementKind> {
        let at = span(node);
        let word =
            self.source[at.clone()].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let keyword = at.start..at.start + word.len();
        let misplaced = |kind| Err(PythonError::new(kind).with("word", word).at(&keyword));
        Ok(match node {
            Stmt::Assign(assign) => {
                let targets = assign.targets.iter().map(|target| self.target(target));
                StatementKind::Assign(targets.collect::<Result<_>>()?, self.expr(&assign.value)?)
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
                StatementKind::Assign(vec![self.target(target)?], self.expr(value)?)
            }
            Stmt::AugAssign(update) => {
                let operator = expressions::operator(update.op).map_err(|error| error.at(&at))?;
                StatementKind::AugmentedAssign(
                    self.slot(&update.target)?,
                    operator,
                    self.expr(&update.value)?,
                )
            }
            Stmt::Expr(expr) => StatementKind::Evaluate(self.expr(&expr.value)?),
            Stmt::Return(_) if self.local.is_none() => {
                return misplaced(ErrorKind::OutsideFunction);
            }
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
            Stmt::Break(_) | Stmt::Continue(_) if self.loops == 0 => {
                return misplaced(ErrorKind::OutsideLoop);
            }
            Stmt::Break(_) => StatementKind::Break,
            Stmt::Continue(_) => StatementKind::Continue,
            Stmt::FunctionDef(_) if self.depth > 1 || self.local.is_some() => {
                return misplaced(ErrorKind::NestedDef);
            }
            Stmt::FunctionDef(definition) => {
                StatementKind::Define(self.signatures[definition.name.as_str()].0)
            }
            Stmt::Global(_) if self.global_statement == GlobalStatement::Allowed => {
                StatementKind::Pass
            }
            Stmt::Pass(_) | Stmt::AnnAssign(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => {
                StatementKind::Pass
            }
            _ => {
                return Err(
                    PythonError::unsupported(if word.is_empty() { "@" } else { word }).at(&keyword)
                );
            }
        })
    }

    fn branches(&mut self, first: &ast::StmtIf) -> Result<StatementKind> {
        let more = first
            .elif_else_clauses
            .iter()
            .map(|clause| (span(clause), clause.test.as_ref(), &clause.body[..]));
        let all = [(span(first), Some(&*first.test), &first.body[..])].into_iter().chain(more);
        let branch = |(at, test, body): (Span, Option<&ast::Expr>, _)| {
            let at = at.start..test.map_or(at.start + "else".len(), |test| span(test).end);
            Ok(Branch {
                at,
                test: test.map(|test| self.expr(test)).transpose()?,
                body: self.block(body)?,
            })
        };
        all.map(branch).collect::<Result<_>>().map(StatementKind::If)
    }

    fn target(&mut self, node: &ast::Expr) -> Result<Target> {
        self.cost += 1;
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
