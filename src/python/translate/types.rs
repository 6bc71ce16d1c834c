//! What kind of value each variable holds, which Processing has to be told.

use crate::python::{
    Kind, Signature,
    tree::{Action, Expr, Function, Slot, Target, Term, Tree},
    value::Value,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    /// Nothing has said yet. It is printed as a number.
    #[default]
    Unknown,
    Nothing,
    Flag,
    Number,
    Text,
    Tuple(Vec<Self>),
    Mixed,
}

impl Type {
    fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Unknown, known) | (known, Self::Unknown) => known.clone(),
            (Self::Tuple(a), Self::Tuple(b)) if a.len() == b.len() => {
                Self::Tuple(a.iter().zip(b).map(|(a, b)| a.join(b)).collect())
            }
            _ if self == other => self.clone(),
            _ => Self::Mixed,
        }
    }

    pub fn item(&self, place: Option<i64>) -> Self {
        match (self, place) {
            (Self::Tuple(items), Some(place)) if !items.is_empty() => {
                items[place.rem_euclid(items.len() as i64) as usize].clone()
            }
            (Self::Tuple(items), _) => items.iter().fold(Self::Unknown, |all, item| all.join(item)),
            (Self::Text | Self::Unknown, _) => self.clone(),
            _ => Self::Mixed,
        }
    }

    /// A tuple inside a tuple inside a tuple is given up on, as a loop could nest them without end.
    fn tuple(items: Vec<Self>) -> Self {
        let is_flat = |item: &Self| !matches!(item, Self::Tuple(_));
        let is_shallow = |item: &Self| {
            if let Self::Tuple(inner) = item { inner.iter().all(is_flat) } else { true }
        };
        if items.iter().all(is_shallow) { Self::Tuple(items) } else { Self::Mixed }
    }
}

#[derive(Clone, PartialEq)]
pub struct Types {
    /// For each function, and then for the module.
    variables: Vec<Vec<Type>>,
    pub returns: Vec<Type>,
}

impl Types {
    /// `entry` is a function that is called from outside.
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
                function.body.iter().for_each(|statement| {
                    statement.walk(&mut |each| types.learn(scope, &each.action));
                });
            }
            if types == before {
                break;
            }
        }
        types
    }

    fn place(&self, scope: usize, slot: Slot) -> (usize, usize) {
        match slot {
            Slot::Local(place) => (scope, place),
            Slot::Global(place) => (self.variables.len() - 1, place),
        }
    }

    pub fn variable(&self, scope: usize, slot: Slot) -> &Type {
        let (scope, place) = self.place(scope, slot);
        &self.variables[scope][place]
    }

    fn set(&mut self, scope: usize, target: &Target, given: &Type) {
        match target {
            Target::Variable(slot) => {
                let (scope, place) = self.place(scope, *slot);
                self.variables[scope][place] = self.variables[scope][place].join(given);
            }
            Target::Unpack(targets) => {
                (0..)
                    .zip(targets)
                    .for_each(|(place, target)| self.set(scope, target, &given.item(Some(place))));
            }
        }
    }

    fn learn(&mut self, scope: usize, action: &Action) {
        let exprs: Vec<&Expr> = match action {
            Action::Assign(_, expr)
            | Action::Update(_, _, expr)
            | Action::Evaluate(expr)
            | Action::While(expr, _) => vec![expr],
            Action::Return(expr) => expr.iter().collect(),
            Action::If(branches) => branches.iter().flat_map(|branch| &branch.test).collect(),
            Action::For(_, range, _) => range.iter().collect(),
            _ => Vec::new(),
        };
        exprs.into_iter().for_each(|expr| self.learn_calls(scope, expr));
        match action {
            Action::Assign(targets, expr) => {
                targets.iter().for_each(|target| self.set(scope, target, &self.of(scope, expr)));
            }
            Action::For(slot, ..) => self.set(scope, &Target::Variable(*slot), &Type::Number),
            Action::Return(expr) => {
                let given = expr.as_ref().map_or(Type::Nothing, |expr| self.of(scope, expr));
                self.returns[scope] = self.returns[scope].join(&given);
            }
            _ => {}
        }
    }

    fn learn_calls(&mut self, scope: usize, expr: &Expr) {
        expr.parts().iter().for_each(|part| self.learn_calls(scope, part));
        if let Term::Call(called, parts) = &expr.term {
            for (place, part) in parts.iter().enumerate() {
                self.set(*called, &Target::Variable(Slot::Local(place)), &self.of(scope, part));
            }
        }
    }

    pub fn of(&self, scope: usize, expr: &Expr) -> Type {
        let any_of = |parts: &[Expr]| {
            parts.iter().fold(Type::Unknown, |all, part| all.join(&self.of(scope, part)))
        };
        match &expr.term {
            Term::Constant(Value::Bool(_)) | Term::Not(_) | Term::Compare(..) => Type::Flag,
            Term::Constant(Value::Text(_)) => Type::Text,
            Term::Constant(Value::None) => Type::Nothing,
            Term::Variable(slot) => self.variable(scope, *slot).clone(),
            Term::Logic(_, parts) => any_of(parts),
            Term::Choose(parts) => any_of(&parts[1..]),
            Term::Tuple(parts) => {
                Type::tuple(parts.iter().map(|part| self.of(scope, part)).collect())
            }
            Term::Index(parts) => self.of(scope, &parts[0]).item(parts[1].whole()),
            Term::Call(called, _) => self.returns[*called].clone(),
            Term::Library(builtin, _) if builtin.name == "print" => Type::Nothing,
            Term::Binary(_, parts) => match self.of(scope, &parts[0]) {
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
