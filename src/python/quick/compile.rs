//! From a tree to steps, for as long as every value is sure to behave as a float does.

use super::{Quick, Register, Registers, Step};
use crate::python::{
    Kind, Signature,
    library::{Builtin, Does},
    operator::{Comparison, Operator},
    tree::{Action, Expr, Function, Slot, Statement, Target, Term},
    value::Value,
};

/// Few enough that a call costs no more than the machine allows for nothing.
const MAX_STEPS: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Float,
    /// It may be a whole number, which acts as a float only beside one: it has no −0.
    Number,
    Flag,
}

type Held = (Register, Sort);
/// Of each variable, if it is sure to have a value.
type Known = Vec<Option<Sort>>;

fn either(a: Sort, b: Sort) -> Option<Sort> {
    if a == b { Some(a) } else { (a != Sort::Flag && b != Sort::Flag).then_some(Sort::Number) }
}

struct Compiler<'a> {
    signature: &'a Signature,
    globals: &'a [Value],
    steps: Vec<Step>,
    registers: Registers,
    used: usize,
    known: Known,
}

impl Quick {
    /// `globals` are as the module left them. Nothing, if the function does more than this can.
    pub fn compile(function: &Function, signature: &Signature, globals: &[Value]) -> Option<Self> {
        let mut known = vec![None; function.variables.len()];
        for (known, (_, kind)) in known.iter_mut().zip(signature.inputs) {
            *known = Some(matches!(kind, Kind::Number).then_some(Sort::Float)?);
        }
        let used = Register::try_from(known.len()).ok()?.into();
        let mut compiler =
            Compiler { signature, globals, steps: Vec::new(), registers: [0.0; 256], used, known };
        compiler.block(&function.body)?;
        (compiler.steps.len() <= MAX_STEPS)
            .then(|| Self { steps: compiler.steps, registers: compiler.registers.into() })
    }
}

impl Compiler<'_> {
    fn fresh(&mut self) -> Option<Register> {
        self.used += 1;
        Register::try_from(self.used - 1).ok()
    }

    fn emit(&mut self, sort: Sort, step: impl FnOnce(Register) -> Step) -> Option<Held> {
        let to = self.fresh()?;
        self.steps.push(step(to));
        Some((to, sort))
    }

    /// Adds a step whose destination [`Self::land`] will fill in.
    fn leave(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    fn land(&mut self, from: usize) -> Option<()> {
        let here = self.steps.len().try_into().ok()?;
        if let Step::Branch(_, _, to) | Step::Jump(to) = &mut self.steps[from] {
            *to = here;
        }
        Some(())
    }

    /// Returns whether running can get past its end.
    fn block(&mut self, body: &[Statement]) -> Option<bool> {
        for statement in body {
            match &statement.action {
                Action::Assign(targets, expr) => match (&targets[..], &expr.term) {
                    ([Target::Unpack(targets)], Term::Tuple(parts))
                        if targets.len() == parts.len() =>
                    {
                        let held = parts
                            .iter()
                            .map(|part| self.copied(part))
                            .collect::<Option<Vec<_>>>()?;
                        targets
                            .iter()
                            .zip(held)
                            .try_for_each(|(target, held)| self.set(target, held))?;
                    }
                    ([target], _) => self.value(expr).and_then(|held| self.set(target, held))?,
                    _ => return None,
                },
                Action::Update(slot, operator, expr) => {
                    let pair = (self.variable(*slot)?, self.value(expr)?);
                    self.operate(*operator, pair)
                        .and_then(|held| self.set(&Target::Variable(*slot), held))?;
                }
                Action::If(branches) => {
                    let (before, mut after, mut exits) =
                        (self.known.clone(), Vec::<Known>::new(), Vec::new());
                    for branch in branches {
                        let test = branch
                            .test
                            .as_ref()
                            .map_or(Some(None), |test| self.value(test).map(Some))?;
                        let skip = test.map(|(test, _)| self.leave(Step::Branch(test, false, 0)));
                        if self.block(&branch.body)? {
                            exits.push(self.leave(Step::Jump(0)));
                            after.push(self.known.clone());
                        }
                        self.known.clone_from(&before);
                        skip.map_or(Some(()), |skip| self.land(skip))?;
                    }
                    after.extend(branches.last()?.test.is_some().then_some(before));
                    exits.into_iter().try_for_each(|exit| self.land(exit))?;
                    let merged = |a: Known, b: Known| {
                        a.into_iter().zip(b).map(|(a, b)| either(a?, b?)).collect()
                    };
                    let Some(known) = after.into_iter().reduce(merged) else { return Some(false) };
                    self.known = known;
                }
                Action::Return(Some(expr)) => return self.give(expr).map(|()| false),
                Action::Nothing | Action::Evaluate(Expr { term: Term::Constant(_), .. }) => {}
                _ => return None,
            }
        }
        Some(true)
    }

    fn give(&mut self, expr: &Expr) -> Option<()> {
        let wanted = self.signature.results;
        let parts = match &expr.term {
            Term::Tuple(parts) if wanted.len() > 1 => parts,
            _ => std::slice::from_ref(expr),
        };
        let mut results = [0; 2];
        (parts.len() == wanted.len()).then_some(())?;
        for (place, (part, (_, kind))) in parts.iter().zip(wanted).enumerate() {
            *results.get_mut(place)? = match (kind, self.value(part)?) {
                (Kind::Flag, (held, Sort::Flag))
                | (Kind::Number, (held, Sort::Float | Sort::Number)) => held,
                _ => return None,
            };
        }
        self.steps.push(Step::Return(results));
        Some(())
    }

    fn set(&mut self, target: &Target, (from, sort): Held) -> Option<()> {
        let Target::Variable(Slot::Local(place)) = *target else { return None };
        self.known[place] = Some(sort);
        match self.steps.last_mut() {
            // Every step of arithmetic has a fresh register, which nothing else reads.
            Some(
                Step::Add(to, ..)
                | Step::Subtract(to, ..)
                | Step::Multiply(to, ..)
                | Step::Call(to, ..),
            ) if *to == from && usize::from(from) >= self.known.len() => {
                *to = place as Register;
            }
            _ => self.steps.push(Step::Copy(place as Register, from)),
        }
        Some(())
    }

    fn constant(&mut self, value: Value) -> Option<Held> {
        let sort = match value {
            Value::Float(_) => Sort::Float,
            Value::Bool(_) => Sort::Flag,
            Value::Int(whole) if whole.unsigned_abs() < 1 << 53 => Sort::Number,
            _ => return None,
        };
        let register = self.fresh()?;
        self.registers[usize::from(register)] = value.real()?;
        Some((register, sort))
    }

    fn variable(&mut self, slot: Slot) -> Option<Held> {
        match slot {
            Slot::Local(place) => Some((place as Register, self.known[place]?)),
            Slot::Global(place) => self.constant(self.globals[place]),
        }
    }

    fn operate(
        &mut self,
        operator: Operator,
        ((a, first), (b, second)): (Held, Held),
    ) -> Option<Held> {
        [first, second].contains(&Sort::Float).then_some(())?;
        self.emit(Sort::Float, |to| match operator {
            Operator::Add => Step::Add(to, a, b),
            Operator::Subtract => Step::Subtract(to, a, b),
            Operator::Multiply => Step::Multiply(to, a, b),
            _ => Step::Operate(to, a, b, operator),
        })
    }

    /// In a register of its own.
    fn copied(&mut self, expr: &Expr) -> Option<Held> {
        let (from, sort) = self.value(expr)?;
        self.emit(sort, |to| Step::Copy(to, from))
    }

    fn value(&mut self, expr: &Expr) -> Option<Held> {
        match &expr.term {
            Term::Constant(value) => self.constant(*value),
            Term::Known(_, value) => self.constant(Value::Float(*value)),
            Term::Variable(slot) => self.variable(*slot),
            Term::Signed(true, part) => match part.term {
                Term::Constant(Value::Int(whole)) => self.constant(Value::Int(-whole)),
                _ => {
                    let (a, _) = self.value(part).filter(|(_, sort)| *sort == Sort::Float)?;
                    self.emit(Sort::Float, |to| Step::Call(to, a, |a| -a))
                }
            },
            Term::Not(part) => {
                let ((a, _), (zero, _)) = (self.value(part)?, self.constant(Value::Int(0))?);
                self.emit(Sort::Flag, |to| Step::Compare(to, a, zero, Comparison::Equal))
            }
            Term::Binary(operator, parts) => {
                let pair = (self.value(&parts[0])?, self.value(&parts[1])?);
                self.operate(*operator, pair)
            }
            Term::Compare(comparisons, parts) => {
                let (to, (mut a, _), mut exits) =
                    (self.fresh()?, self.value(&parts[0])?, Vec::new());
                for (place, (comparison, part)) in comparisons.iter().zip(&parts[1..]).enumerate() {
                    exits.extend((place > 0).then(|| self.leave(Step::Branch(to, false, 0))));
                    let (b, _) = self.value(part)?;
                    self.steps.push(Step::Compare(
                        to,
                        std::mem::replace(&mut a, b),
                        b,
                        *comparison,
                    ));
                }
                exits.into_iter().try_for_each(|exit| self.land(exit)).map(|()| (to, Sort::Flag))
            }
            Term::Logic(is_and, parts) => {
                let ((to, mut sort), mut exits) = (self.copied(&parts[0])?, Vec::new());
                for part in &parts[1..] {
                    exits.push(self.leave(Step::Branch(to, !is_and, 0)));
                    sort = either(sort, self.copy_into(to, part)?)?;
                }
                exits.into_iter().try_for_each(|exit| self.land(exit)).map(|()| (to, sort))
            }
            Term::Choose(parts) => {
                let (to, (test, _)) = (self.fresh()?, self.value(&parts[0])?);
                let skip = self.leave(Step::Branch(test, false, 0));
                let (yes, exit) = (self.copy_into(to, &parts[1])?, self.leave(Step::Jump(0)));
                self.land(skip)?;
                let sort = either(yes, self.copy_into(to, &parts[2])?)?;
                self.land(exit).map(|()| (to, sort))
            }
            Term::Library(builtin, parts) => self.library(builtin, parts),
            _ => None,
        }
    }

    fn copy_into(&mut self, to: Register, expr: &Expr) -> Option<Sort> {
        let (from, sort) = self.value(expr)?;
        self.steps.push(Step::Copy(to, from));
        Some(sort)
    }

    fn library(&mut self, builtin: &Builtin, parts: &[Expr]) -> Option<Held> {
        let held = parts.iter().map(|part| self.value(part)).collect::<Option<Vec<_>>>()?;
        let (function, sort): (fn(f64, f64) -> f64, _) =
            match (&builtin.does, builtin.name, &held[..]) {
                (Does::Real(function), _, [(a, _)]) => {
                    return self.emit(Sort::Float, |to| Step::Call(to, *a, *function));
                }
                (_, "abs", [(a, Sort::Float)]) => {
                    return self.emit(Sort::Float, |to| Step::Call(to, *a, f64::abs));
                }
                (Does::RealPair(function), ..) => (*function, Sort::Float),
                (_, "hypot", [_, _]) => (libm::hypot, Sort::Float),
                (_, "min", [(_, a), (_, b)]) => (|a, b| if b < a { b } else { a }, either(*a, *b)?),
                (_, "max", [(_, a), (_, b)]) => (|a, b| if b > a { b } else { a }, either(*a, *b)?),
                _ => return None,
            };
        self.emit(sort, |to| Step::CallWithTwo(to, held[0].0, held[1].0, function))
    }
}
