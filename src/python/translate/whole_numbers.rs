//! Finds out which expressions are always whole numbers.

use super::{
    operator::Operator,
    tree::{Constant, Expr, ExprKind, Function, Slot, StatementKind, Target, Tree},
};

/// The variables that one function can see and that only ever hold whole numbers.
pub struct WholeNumbers(Vec<Slot>);

impl WholeNumbers {
    pub fn in_module(tree: &Tree) -> Self {
        Self((0..tree.module.variables.len()).map(Slot::Global).collect()).narrowed(&tree.module)
    }

    /// A function's inputs may be any numbers.
    pub fn in_function(&self, function: &Function) -> Self {
        let locals = (function.inputs..function.variables.len()).map(Slot::Local);
        Self(self.0.iter().copied().chain(locals).collect()).narrowed(function)
    }

    /// Drops each variable that `function` may give another value, until there are no more.
    fn narrowed(mut self, function: &Function) -> Self {
        loop {
            let count = self.0.len();
            for statement in &function.body {
                statement.walk(&mut |each| match &each.kind {
                    StatementKind::Assign(targets, expr) => {
                        for target in targets {
                            self.assign(target, expr);
                        }
                    }
                    StatementKind::AugmentedAssign(slot, operator, expr)
                        if !(keeps_whole(*operator) && self.has(expr)) =>
                    {
                        self.0.retain(|whole| whole != slot);
                    }
                    _ => {}
                });
            }
            if self.0.len() == count {
                return self;
            }
        }
    }

    fn assign(&mut self, target: &Target, expr: &Expr) {
        match (target, &expr.kind) {
            (Target::Unpack(targets), ExprKind::Tuple(values)) => {
                for (target, value) in targets.iter().zip(values) {
                    self.assign(target, value);
                }
            }
            _ if self.has(expr) => {}
            _ => self.0.retain(|whole| !target.slots().contains(whole)),
        }
    }

    pub fn has(&self, expr: &Expr) -> bool {
        let all = |parts: &[Expr]| parts.iter().all(|part| self.has(part));
        match &expr.kind {
            ExprKind::Constant(value) => matches!(value, Constant::Int(_)),
            ExprKind::Variable(slot) => self.0.contains(slot),
            ExprKind::Signed(_, part) => self.has(part),
            ExprKind::Binary(Operator::FloorDivide, _) => true,
            ExprKind::Binary(operator, parts) => keeps_whole(*operator) && all(&parts[..]),
            ExprKind::Conditional(parts) => all(&parts[1..]),
            ExprKind::Builtin(builtin, parts) => match builtin.name {
                "int" | "trunc" | "floor" | "ceil" | "isqrt" => true,
                "round" => parts.len() == 1,
                "abs" | "min" | "max" => all(parts),
                _ => false,
            },
            _ => false,
        }
    }
}

fn keeps_whole(operator: Operator) -> bool {
    !matches!(operator, Operator::Divide | Operator::Power)
}
