//! The part of Python that can be translated. Every name in it has been resolved.

use super::{
    builtins::Builtin,
    operator::{Comparison, LogicOperator, Operator, Sign},
};
use crate::python::error::Span;

/// A whole program.
pub struct Tree {
    pub functions: Vec<Function>,
    /// The lines outside every function. Its variables are the globals.
    pub module: Function,
    /// The program's string literals, which `Constant::Text` constants index.
    pub texts: Vec<String>,
}

/// A function, or the module's own lines.
#[derive(Default)]
pub struct Function {
    pub name: String,
    /// The heading, from `def` to the closing bracket.
    pub at: Span,
    /// The number of inputs. They are the first of `variables`.
    pub inputs: usize,
    pub variables: Vec<Variable>,
    pub body: Vec<Statement>,
}

/// A local or global variable.
pub struct Variable {
    pub name: String,
    /// The byte offsets at which its name appears in the source.
    pub mentions: Vec<usize>,
}

/// A variable's index among the function's variables, or among the module's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Local(usize),
    Global(usize),
}

/// A statement, with its position in the source.
pub struct Statement {
    pub at: Span,
    pub kind: StatementKind,
}

/// What a statement does.
pub enum StatementKind {
    /// There are several targets in `a = b = 0`.
    Assign(Vec<Target>, Expr),
    /// `a += 1` and the like.
    AugmentedAssign(Slot, Operator, Expr),
    Evaluate(Expr),
    Return(Option<Expr>),
    If(Vec<Branch>),
    While(Expr, Vec<Statement>),
    /// A loop over `range`: the counter, the arguments of `range`, and the body.
    For(Slot, Vec<Expr>, Vec<Statement>),
    /// A `def`, with its index in [`Tree::functions`].
    Define(usize),
    Break,
    Continue,
    /// `pass`, an import, or an annotation alone.
    Pass,
}

/// One `if`, `elif` or `else` clause.
pub struct Branch {
    /// `None` for `else`.
    pub test: Option<Expr>,
    pub body: Vec<Statement>,
}

/// The left side of an assignment.
pub enum Target {
    Variable(Slot),
    Unpack(Vec<Self>),
}

/// An expression, with its position in the source.
pub struct Expr {
    pub at: Span,
    pub kind: ExprKind,
}

/// A literal.
#[derive(Clone, Copy)]
pub enum Constant {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// An index into [`Tree::texts`].
    Text(usize),
}

/// What an expression computes.
pub enum ExprKind {
    Constant(Constant),
    /// A constant of `math`, such as `pi`: its name and its value.
    MathConstant(&'static str, f64),
    Variable(Slot),
    Not(Box<Expr>),
    Signed(Sign, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// A chain such as `a < b <= c`, which has one more operand than comparisons.
    Compare(Vec<Comparison>, Vec<Expr>),
    Logic(LogicOperator, Vec<Expr>),
    /// `yes if test else no`, stored as `[test, yes, no]`.
    Conditional(Box<[Expr; 3]>),
    Tuple(Vec<Expr>),
    /// `sequence[index]`, stored in that order.
    Index(Box<[Expr; 2]>),
    /// A call of the function at this index in [`Tree::functions`].
    Call(usize, Vec<Expr>),
    Builtin(&'static Builtin, Vec<Expr>),
}

impl Expr {
    /// The expressions directly inside this one.
    pub fn parts(&self) -> &[Self] {
        match &self.kind {
            ExprKind::Constant(_) | ExprKind::MathConstant(..) | ExprKind::Variable(_) => &[],
            ExprKind::Not(part) | ExprKind::Signed(_, part) => std::slice::from_ref(part),
            ExprKind::Binary(_, parts) | ExprKind::Index(parts) => &parts[..],
            ExprKind::Conditional(parts) => &parts[..],
            ExprKind::Compare(_, parts)
            | ExprKind::Logic(_, parts)
            | ExprKind::Tuple(parts)
            | ExprKind::Call(_, parts)
            | ExprKind::Builtin(_, parts) => parts,
        }
    }

    /// Whether it reads any variable for which `is_wanted` holds.
    pub fn reads(&self, is_wanted: &impl Fn(Slot) -> bool) -> bool {
        matches!(self.kind, ExprKind::Variable(slot) if is_wanted(slot))
            || self.parts().iter().any(|part| part.reads(is_wanted))
    }

    /// The value of an integer literal such as `3` or `-3`, and `None` for anything else.
    pub fn int_literal(&self) -> Option<i64> {
        match &self.kind {
            ExprKind::Constant(Constant::Int(integer)) => Some(*integer),
            ExprKind::Signed(Sign::Minus, part) => Some(-part.int_literal()?),
            _ => None,
        }
    }
}

impl Target {
    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Self::Variable(slot) => vec![*slot],
            Self::Unpack(targets) => targets.iter().flat_map(Self::slots).collect(),
        }
    }
}

impl Statement {
    /// Calls `visit` on it and on every statement inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        let mut inside = |body: &'a [Self]| body.iter().for_each(|each| each.walk(visit));
        match &self.kind {
            StatementKind::If(branches) => branches.iter().for_each(|branch| inside(&branch.body)),
            StatementKind::While(_, body) | StatementKind::For(_, _, body) => inside(body),
            _ => {}
        }
    }

    /// The variables that it assigns to, not counting the statements inside it.
    pub fn sets(&self) -> Vec<Slot> {
        match &self.kind {
            StatementKind::Assign(targets, _) => targets.iter().flat_map(Target::slots).collect(),
            StatementKind::AugmentedAssign(slot, ..) | StatementKind::For(slot, ..) => vec![*slot],
            _ => Vec::new(),
        }
    }
}

impl Tree {
    pub fn variable<'a>(&'a self, function: &'a Function, slot: Slot) -> &'a Variable {
        match slot {
            Slot::Local(index) => &function.variables[index],
            Slot::Global(index) => &self.module.variables[index],
        }
    }
}
