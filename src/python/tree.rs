//! A program with every name resolved.

use super::{
    error::Span,
    library::Builtin,
    operator::{Comparison, Operator},
    value::Value,
};

pub struct Tree {
    pub functions: Vec<Function>,
    /// The lines outside every function. Its variables are the globals.
    pub module: Function,
    /// The strings that are written in it.
    pub texts: Vec<String>,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    /// From `def` to its last input.
    pub at: Span,
    /// The first variables.
    pub inputs: usize,
    pub variables: Vec<Variable>,
    pub body: Vec<Statement>,
    /// How deeply its statements and expressions nest, which is what a call costs in stack.
    pub depth: usize,
}

pub struct Variable {
    pub name: String,
    /// Where in the source it is written.
    pub mentions: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Local(usize),
    Global(usize),
}

pub struct Statement {
    pub at: Span,
    /// Of running it once, without the statements inside it.
    pub cost: u32,
    pub action: Action,
}

pub enum Action {
    Assign(Vec<Target>, Expr),
    Update(Slot, Operator, Expr),
    Evaluate(Expr),
    Return(Option<Expr>),
    If(Vec<Branch>),
    While(Expr, Vec<Statement>),
    /// Over `range` with these arguments.
    For(Slot, Vec<Expr>, Vec<Statement>),
    Define(usize),
    Break,
    Continue,
    /// `pass`, an import, or an annotation alone.
    Nothing,
}

pub struct Branch {
    /// Its heading.
    pub at: Span,
    pub test: Option<Expr>,
    pub body: Vec<Statement>,
}

pub enum Target {
    Variable(Slot),
    Unpack(Vec<Self>),
}

pub struct Expr {
    pub at: Span,
    pub term: Term,
}

pub enum Term {
    Constant(Value),
    /// One of `math`'s, with its name.
    Known(&'static str, f64),
    Variable(Slot),
    Not(Box<Expr>),
    /// With whether it is a minus.
    Signed(bool, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// One more operand than comparisons.
    Compare(Vec<Comparison>, Vec<Expr>),
    /// With whether it is `and`.
    Logic(bool, Vec<Expr>),
    /// The test, and then the two values.
    Choose(Box<[Expr; 3]>),
    Tuple(Vec<Expr>),
    Index(Box<[Expr; 2]>),
    Call(usize, Vec<Expr>),
    Library(&'static Builtin, Vec<Expr>),
}

impl Expr {
    pub fn parts(&self) -> &[Self] {
        match &self.term {
            Term::Constant(_) | Term::Known(..) | Term::Variable(_) => &[],
            Term::Not(part) | Term::Signed(_, part) => std::slice::from_ref(part),
            Term::Binary(_, parts) | Term::Index(parts) => &parts[..],
            Term::Choose(parts) => &parts[..],
            Term::Compare(_, parts)
            | Term::Logic(_, parts)
            | Term::Tuple(parts)
            | Term::Call(_, parts)
            | Term::Library(_, parts) => parts,
        }
    }

    pub fn reads(&self, is_wanted: &impl Fn(Slot) -> bool) -> bool {
        matches!(self.term, Term::Variable(slot) if is_wanted(slot))
            || self.parts().iter().any(|part| part.reads(is_wanted))
    }

    /// If it is a whole number, written out.
    pub fn whole(&self) -> Option<i64> {
        match &self.term {
            Term::Constant(Value::Int(whole)) => Some(*whole),
            Term::Signed(true, part) => Some(-part.whole()?),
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
        match &self.action {
            Action::If(branches) => branches.iter().for_each(|branch| inside(&branch.body)),
            Action::While(_, body) | Action::For(_, _, body) => inside(body),
            _ => {}
        }
    }

    /// The variables that it sets, without the statements inside it.
    pub fn sets(&self) -> Vec<Slot> {
        match &self.action {
            Action::Assign(targets, _) => targets.iter().flat_map(Target::slots).collect(),
            Action::Update(slot, ..) | Action::For(slot, ..) => vec![*slot],
            _ => Vec::new(),
        }
    }
}

impl Tree {
    pub fn variable<'a>(&'a self, function: &'a Function, slot: Slot) -> &'a Variable {
        match slot {
            Slot::Local(place) => &function.variables[place],
            Slot::Global(place) => &self.module.variables[place],
        }
    }
}
