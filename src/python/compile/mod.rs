//! Compiles ruff's syntax tree to the machine's instructions.
//!
//! `scopes` finds what each name refers to, and then one pass emits code. What is rare, such as an
//! import or a class, becomes a call to the prelude, through the module `_machine`.

mod builder;
mod calls;
mod conditions;
mod definitions;
mod displays;
mod exceptions;
mod expressions;
mod names;
mod parse;
mod patterns;
mod scopes;
mod statements;

pub use conditions::value_comparison;
pub use parse::parse;

use super::data::{Function, Heap, Name, Object, Op, Ref, SourceFile, Span, Value};
use builder::Builder;
use ruff_python_ast::Mod;
use ruff_python_parser::Mode;
use ruff_text_size::{Ranged, TextRange};
use scopes::{ScopeId, Scopes};
use std::rc::Rc;

/// What a source is compiled as.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Module,
    /// A module that stops the machine after each statement, test and comparison.
    MarkedModule,
    /// An expression, as a function with these parameters.
    Expression(&'a [Name]),
}

/// The modules in which global names are looked up.
#[derive(Clone, Copy)]
pub struct Target {
    pub module: Ref,
    pub builtins: Ref,
    /// The module `_machine`.
    pub machine_module: Ref,
}

/// Why a source does not compile.
#[derive(Debug)]
pub struct CompileError {
    /// In English. If `is_unsupported`, it names the feature.
    pub message: String,
    pub span: Span,
    pub is_unsupported: bool,
}

type Result<T> = std::result::Result<T, Box<CompileError>>;

fn syntax_error(message: impl Into<String>, at: TextRange) -> Box<CompileError> {
    Box::new(CompileError { message: message.into(), span: at.into(), is_unsupported: false })
}

fn unsupported(feature: &str, at: TextRange) -> Box<CompileError> {
    Box::new(CompileError { is_unsupported: true, ..*syntax_error(feature, at) })
}

/// Returns a function that runs the source.
pub fn compile(
    heap: &mut Heap,
    file: &Rc<SourceFile>,
    target: Target,
    form: Form,
) -> Result<Value> {
    let (mode, parameters) = match form {
        Form::Expression(parameters) => (Mode::Expression, parameters),
        _ => (Mode::Module, &[][..]),
    };
    let tree = parse(&file.text, mode)?;
    let scopes = Scopes::of(&tree, parameters.iter().map(|name| heap.name_text(*name)))?;
    let is_marked = matches!(form, Form::MarkedModule);
    let (code, scope, at) = (Builder::default(), scopes.outermost(), tree.range());
    let mut compiler = Compiler { heap, file, target, scopes: &scopes, is_marked, code, scope, at };
    compiler.start_frame(parameters.len())?;
    match &tree {
        Mod::Module(module) => compiler.body(&module.body)?,
        Mod::Expression(expression) => {
            let value = compiler.operand(&expression.body)?;
            compiler.emit(Op::Return { value });
        }
    }
    let code = compiler.finish_module(parameters);
    let (defaults, cells, attributes) = Default::default();
    Ok(heap.add(Object::Function(Box::new(Function { code, defaults, cells, attributes }))).into())
}

struct Compiler<'a> {
    heap: &'a mut Heap,
    file: &'a Rc<SourceFile>,
    target: Target,
    scopes: &'a Scopes,
    is_marked: bool,
    /// The function that is being compiled.
    code: Builder,
    scope: ScopeId,
    /// The place that the next instruction comes from.
    at: TextRange,
}
