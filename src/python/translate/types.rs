//! Infers the type of each variable, which Processing needs for its declarations.

use super::tree::{Constant, Expr, ExprKind, Function, Slot, StatementKind, Target, Tree};
use crate::python::{
    Kind, Signature,
    error::{ErrorKind, PythonError, Result, Span},
};

/// The inferred type of a variable or an expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// No assignment has given it a type yet. It is printed as a number.
    #[default]
    Unknown,
    /// Python's `None`.
    Nothing,
    Flag,
    Number,
    Text,
    Tuple(Vec<Self>),
    /// It has different types at different times.
    Mixed,
}

impl Type {
    /// The type of something that may have either type.
    fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Unknown, inferred) | (inferred, Self::Unknown) => inferred.clone(),
            (Self::Tuple(a), Self::Tuple(b)) if a.len() == b.len() => {
                Self::Tuple(a.iter().zip(b).map(|(a, b)| a.join(b)).collect())
            }
            _ if self == other => self.clone(),
            _ => Self::Mixed,
        }
    }

    /// The type of the item at `index`, or of any item if the index is not known.
    pub fn item(&self, index: Option<i64>) -> Self {
        match (self, index) {
            (Self::Tuple(items), Some(index)) if !items.is_empty() => {
                items[index.rem_euclid(items.len() as i64) as usize].clone()
            }
            (Self::Tuple(items), _) => items.iter().fold(Self::Unknown, |all, item| all.join(item)),
            (Self::Text | Self::Unknown, _) => self.clone(),
            _ => Self::Mixed,
        }
    }

    /// Tuples nested three deep count as `Mixed`, as a loop could nest them without end.
    fn tuple(items: Vec<Self>) -> Self {
        let is_flat = |item: &Self| !matches!(item, Self::Tuple(_));
        let is_shallow = |item: &Self| {
            if let Self::Tuple(inner) = item { inner.iter().all(is_flat) } else { true }
        };
        if items.iter().all(is_shallow) { Self::Tuple(items) } else { Self::Mixed }
    }
}

/// The Java type that declares `of`. If there is none, the error points at `at`.
pub fn java_type(of: &Type, at: &Span) -> Result<&'static str> {
    Ok(match of {
        Type::Unknown | Type::Number => "float",
        Type::Flag => "boolean",
        Type::Text => "String",
        Type::Tuple(_) => match of.item(None) {
            Type::Unknown | Type::Number => "float[]",
            Type::Text => "String[]",
            _ => "Object[]",
        },
        Type::Nothing | Type::Mixed => {
            return Err(PythonError::new(ErrorKind::MixedTypes).at(at));
        }
    })
}

/// The types in a whole program. A `scope` is a function's index, or one past the last for the
/// module.
#[derive(Clone, PartialEq)]
pub struct Types {
    /// The types of each scope's variables.
    variables: Vec<Vec<Type>>,
    pub returns: Vec<Type>,
}

impl Types {
    /// Repeats until no type changes. `entry` is the function that a lesson calls, whose inputs
    /// have known types.
    pub fn infer(tree: &Tree, entry: Option<(usize, &Signature)>) -> Self {
        const MAX_ROUNDS: usize = 12;
        let scopes: Vec<&Function> = tree.functions.iter().chain([&tree.module]).collect();
        let variables =
            scopes.iter().map(|scope| vec![Type::Unknown; scope.variables.len()]).collect();
        let mut types = Self { variables, returns: vec![Type::Unknown; scopes.len()] };
        if let Some((entry, signature)) = entry {
            let given = signature.inputs.iter().map(|(_, kind)| Type::from(*kind));
            types.variables[entry]
                .iter_mut()
                .zip(given)
                .for_each(|(variable, given)| *variable = given);
        }
        for _ in 0..MAX_ROUNDS {
            let before = types.clone();
            for (scope, function) in scopes.iter().enumerate() {
                for statement in &function.body {
                    statement.walk(&mut |each| types.learn(scope, &each.kind));
                }
            }
            if types == before {
                break;
            }
        }
        types
    }

    fn locate(&self, scope: usize, slot: Slot) -> (usize, usize) {
        match slot {
            Slot::Local(index) => (scope, index),
            Slot::Global(index) => (self.variables.len() - 1, index),
        }
    }

    pub fn variable(&self, scope: usize, slot: Slot) -> &Type {
        let (scope, index) = self.locate(scope, slot);
        &self.variables[scope][index]
    }

    fn set(&mut self, scope: usize, target: &Target, given: &Type) {
        match target {
            Target::Variable(slot) => {
                let (scope, index) = self.locate(scope, *slot);
                self.variables[scope][index] = self.variables[scope][index].join(given);
            }
            Target::Unpack(targets) => {
                for (index, target) in (0..).zip(targets) {
                    self.set(scope, target, &given.item(Some(index)));
                }
            }
        }
    }

    fn learn(&mut self, scope: usize, kind: &StatementKind) {
        let exprs: Vec<&Expr> = match kind {
            StatementKind::Assign(_, expr)
            | StatementKind::AugmentedAssign(_, _, expr)
            | StatementKind::Evaluate(expr)
            | StatementKind::While(expr, _) => vec![expr],
            StatementKind::Return(expr) => expr.iter().collect(),
            StatementKind::If(branches) => {
                branches.iter().flat_map(|branch| &branch.test).collect()
            }
            StatementKind::For(_, range, _) => range.iter().collect(),
            _ => Vec::new(),
        };
        for expr in exprs {
            self.learn_calls(scope, expr);
        }
        match kind {
            StatementKind::Assign(targets, expr) => {
                for target in targets {
                    self.set(scope, target, &self.of(scope, expr));
                }
            }
            StatementKind::For(slot, ..) => {
                self.set(scope, &Target::Variable(*slot), &Type::Number);
            }
            StatementKind::Return(expr) => {
                let given = expr.as_ref().map_or(Type::Nothing, |expr| self.of(scope, expr));
                self.returns[scope] = self.returns[scope].join(&given);
            }
            _ => {}
        }
    }

    fn learn_calls(&mut self, scope: usize, expr: &Expr) {
        expr.parts().iter().for_each(|part| self.learn_calls(scope, part));
        if let ExprKind::Call(called, parts) = &expr.kind {
            for (index, part) in parts.iter().enumerate() {
                self.set(*called, &Target::Variable(Slot::Local(index)), &self.of(scope, part));
            }
        }
    }

    pub fn of(&self, scope: usize, expr: &Expr) -> Type {
        let any_of = |parts: &[Expr]| {
            parts.iter().fold(Type::Unknown, |all, part| all.join(&self.of(scope, part)))
        };
        match &expr.kind {
            ExprKind::Constant(Constant::Bool(_)) | ExprKind::Not(_) | ExprKind::Compare(..) => {
                Type::Flag
            }
            ExprKind::Constant(Constant::Text(_)) => Type::Text,
            ExprKind::Constant(Constant::None) => Type::Nothing,
            ExprKind::Variable(slot) => self.variable(scope, *slot).clone(),
            ExprKind::Logic(_, parts) => any_of(parts),
            ExprKind::Conditional(parts) => any_of(&parts[1..]),
            ExprKind::Tuple(parts) => {
                Type::tuple(parts.iter().map(|part| self.of(scope, part)).collect())
            }
            ExprKind::Index(parts) => self.of(scope, &parts[0]).item(parts[1].int_literal()),
            ExprKind::Call(called, _) => self.returns[*called].clone(),
            ExprKind::Builtin(builtin, _) if builtin.name == "print" => Type::Nothing,
            ExprKind::Binary(_, parts) => match self.of(scope, &parts[0]) {
                kept @ (Type::Text | Type::Unknown) => kept,
                _ => Type::Number,
            },
            _ => Type::Number,
        }
    }
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Number => Self::Number,
            Kind::Flag => Self::Flag,
            Kind::OneOf(_) => Self::Text,
        }
    }
}
