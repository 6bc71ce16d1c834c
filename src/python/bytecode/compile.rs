//! Compiles a function to bytecode, provided that every value is sure to behave as a float does.

use super::{Bytecode, Instruction, Register, Registers};
use crate::python::{
    Kind, Signature,
    builtins::{Builtin, Implementation},
    operator::{Comparison, Operator, Sign},
    tree::{Expr, ExprKind, Function, Slot, Statement, StatementKind, Target},
    value::Value,
};

/// The limit keeps a call within the work that the interpreter allows each call for free.
const MAX_INSTRUCTIONS: usize = 500;

/// What the compiler knows of a value's Python type.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    Float,
    /// A float or an integer. An integer has no −0, so it acts as a float only beside one.
    Number,
    Flag,
}

/// The register that holds a value, and the value's type.
type Operand = (Register, Type);
/// The type of each local variable, or `None` if it may not have a value yet.
type VariableTypes = Vec<Option<Type>>;

/// The type of a value that may come from either of two paths. Flags and numbers do not mix.
fn common_type(a: Type, b: Type) -> Option<Type> {
    if a == b { Some(a) } else { (a != Type::Flag && b != Type::Flag).then_some(Type::Number) }
}

/// The state of compiling one function. Its methods return `None` to give up.
struct Compiler<'a> {
    signature: &'a Signature,
    globals: &'a [Value],
    instructions: Vec<Instruction>,
    registers: Registers,
    /// How many registers have been allocated.
    used: usize,
    types: VariableTypes,
}

impl Bytecode {
    /// Returns `None` if the function does more than bytecode can express. `globals` are the values
    /// that the module's lines left.
    pub fn compile(function: &Function, signature: &Signature, globals: &[Value]) -> Option<Self> {
        let mut types = vec![None; function.variables.len()];
        for (types, (_, kind)) in types.iter_mut().zip(signature.inputs) {
            *types = Some(matches!(kind, Kind::Number).then_some(Type::Float)?);
        }
        let used = Register::try_from(types.len()).ok()?.into();
        let mut compiler = Compiler {
            signature,
            globals,
            instructions: Vec::new(),
            registers: [0.0; 256],
            used,
            types,
        };
        compiler.block(&function.body)?;
        (compiler.instructions.len() <= MAX_INSTRUCTIONS).then(|| Self {
            instructions: compiler.instructions,
            registers: compiler.registers.into(),
        })
    }
}

impl Compiler<'_> {
    fn new_register(&mut self) -> Option<Register> {
        self.used += 1;
        Register::try_from(self.used - 1).ok()
    }

    fn emit(
        &mut self,
        ty: Type,
        instruction: impl FnOnce(Register) -> Instruction,
    ) -> Option<Operand> {
        let to = self.new_register()?;
        self.instructions.push(instruction(to));
        Some((to, ty))
    }

    /// Adds a jump and returns its index, for [`Self::patch_jump`] to fill in the destination.
    fn emit_jump(&mut self, instruction: Instruction) -> usize {
        self.instructions.push(instruction);
        self.instructions.len() - 1
    }

    /// Makes the jump at index `from` go to the next instruction to be added.
    fn patch_jump(&mut self, from: usize) -> Option<()> {
        let here = self.instructions.len().try_into().ok()?;
        if let Instruction::Branch(_, _, to) | Instruction::Jump(to) = &mut self.instructions[from]
        {
            *to = here;
        }
        Some(())
    }

    /// Compiles `body`, and returns whether control can reach its end.
    fn block(&mut self, body: &[Statement]) -> Option<bool> {
        for statement in body {
            match &statement.kind {
                StatementKind::Assign(targets, expr) => match (&targets[..], &expr.kind) {
                    ([Target::Unpack(targets)], ExprKind::Tuple(parts))
                        if targets.len() == parts.len() =>
                    {
                        let operands = parts
                            .iter()
                            .map(|part| self.copy_to_new_register(part))
                            .collect::<Option<Vec<_>>>()?;
                        targets
                            .iter()
                            .zip(operands)
                            .try_for_each(|(target, operand)| self.set(target, operand))?;
                    }
                    ([target], _) => {
                        let operand = self.value(expr)?;
                        self.set(target, operand)?;
                    }
                    _ => return None,
                },
                StatementKind::AugmentedAssign(slot, operator, expr) => {
                    let pair = (self.variable(*slot)?, self.value(expr)?);
                    self.operate(*operator, pair)
                        .and_then(|operand| self.set(&Target::Variable(*slot), operand))?;
                }
                StatementKind::If(branches) => {
                    let before = self.types.clone();
                    let mut after = Vec::<VariableTypes>::new();
                    let mut exits = Vec::new();
                    for branch in branches {
                        let test = branch
                            .test
                            .as_ref()
                            .map_or(Some(None), |test| self.value(test).map(Some))?;
                        let skip = test
                            .map(|(test, _)| self.emit_jump(Instruction::Branch(test, false, 0)));
                        if self.block(&branch.body)? {
                            exits.push(self.emit_jump(Instruction::Jump(0)));
                            after.push(self.types.clone());
                        }
                        self.types.clone_from(&before);
                        skip.map_or(Some(()), |skip| self.patch_jump(skip))?;
                    }
                    after.extend(branches.last()?.test.is_some().then_some(before));
                    exits.into_iter().try_for_each(|exit| self.patch_jump(exit))?;
                    let merged = |a: VariableTypes, b: VariableTypes| {
                        a.into_iter().zip(b).map(|(a, b)| common_type(a?, b?)).collect()
                    };
                    let Some(types) = after.into_iter().reduce(merged) else { return Some(false) };
                    self.types = types;
                }
                StatementKind::Return(Some(expr)) => {
                    return self.return_statement(expr).map(|()| false);
                }
                StatementKind::Pass
                | StatementKind::Evaluate(Expr { kind: ExprKind::Constant(_), .. }) => {}
                _ => return None,
            }
        }
        Some(true)
    }

    fn return_statement(&mut self, expr: &Expr) -> Option<()> {
        let wanted = self.signature.results;
        let parts = match &expr.kind {
            ExprKind::Tuple(parts) if wanted.len() > 1 => parts,
            _ => std::slice::from_ref(expr),
        };
        let mut results = [0; 2];
        (parts.len() == wanted.len()).then_some(())?;
        for (index, (part, (_, kind))) in parts.iter().zip(wanted).enumerate() {
            *results.get_mut(index)? = match (kind, self.value(part)?) {
                (Kind::Flag, (operand, Type::Flag))
                | (Kind::Number, (operand, Type::Float | Type::Number)) => operand,
                _ => return None,
            };
        }
        self.instructions.push(Instruction::Return(results));
        Some(())
    }

    fn set(&mut self, target: &Target, (from, ty): Operand) -> Option<()> {
        let Target::Variable(Slot::Local(index)) = *target else { return None };
        self.types[index] = Some(ty);
        match self.instructions.last_mut() {
            // Nothing else reads a temporary, so the result can go straight to the variable.
            Some(
                Instruction::Add(to, ..)
                | Instruction::Subtract(to, ..)
                | Instruction::Multiply(to, ..)
                | Instruction::Call(to, ..),
            ) if *to == from && usize::from(from) >= self.types.len() => {
                *to = index as Register;
            }
            _ => self.instructions.push(Instruction::Copy(index as Register, from)),
        }
        Some(())
    }

    fn constant(&mut self, value: Value) -> Option<Operand> {
        let ty = match value {
            Value::Float(_) => Type::Float,
            Value::Bool(_) => Type::Flag,
            Value::Int(integer) if integer.unsigned_abs() < 1 << 53 => Type::Number,
            _ => return None,
        };
        let register = self.new_register()?;
        self.registers[usize::from(register)] = value.as_float()?;
        Some((register, ty))
    }

    fn variable(&mut self, slot: Slot) -> Option<Operand> {
        match slot {
            Slot::Local(index) => Some((index as Register, self.types[index]?)),
            Slot::Global(index) => self.constant(self.globals[index]),
        }
    }

    fn operate(
        &mut self,
        operator: Operator,
        ((a, first), (b, second)): (Operand, Operand),
    ) -> Option<Operand> {
        [first, second].contains(&Type::Float).then_some(())?;
        self.emit(Type::Float, |to| match operator {
            Operator::Add => Instruction::Add(to, a, b),
            Operator::Subtract => Instruction::Subtract(to, a, b),
            Operator::Multiply => Instruction::Multiply(to, a, b),
            _ => Instruction::Operate(to, a, b, operator),
        })
    }

    /// Compiles `expr`, and copies its value into a new register.
    fn copy_to_new_register(&mut self, expr: &Expr) -> Option<Operand> {
        let (from, ty) = self.value(expr)?;
        self.emit(ty, |to| Instruction::Copy(to, from))
    }

    fn value(&mut self, expr: &Expr) -> Option<Operand> {
        match &expr.kind {
            ExprKind::Constant(value) => self.constant(*value),
            ExprKind::MathConstant(_, value) => self.constant(Value::Float(*value)),
            ExprKind::Variable(slot) => self.variable(*slot),
            ExprKind::Signed(Sign::Minus, part) => match part.kind {
                ExprKind::Constant(Value::Int(integer)) => self.constant(Value::Int(-integer)),
                _ => {
                    let (a, _) = self.value(part).filter(|(_, ty)| *ty == Type::Float)?;
                    self.emit(Type::Float, |to| Instruction::Call(to, a, |a| -a))
                }
            },
            ExprKind::Not(part) => {
                let ((a, _), (zero, _)) = (self.value(part)?, self.constant(Value::Int(0))?);
                self.emit(Type::Flag, |to| Instruction::Compare(to, a, zero, Comparison::Equal))
            }
            ExprKind::Binary(operator, parts) => {
                let pair = (self.value(&parts[0])?, self.value(&parts[1])?);
                self.operate(*operator, pair)
            }
            ExprKind::Compare(comparisons, parts) => {
                let to = self.new_register()?;
                let (mut a, _) = self.value(&parts[0])?;
                let mut exits = Vec::new();
                for (index, (comparison, part)) in comparisons.iter().zip(&parts[1..]).enumerate() {
                    exits.extend(
                        (index > 0).then(|| self.emit_jump(Instruction::Branch(to, false, 0))),
                    );
                    let (b, _) = self.value(part)?;
                    self.instructions.push(Instruction::Compare(
                        to,
                        std::mem::replace(&mut a, b),
                        b,
                        *comparison,
                    ));
                }
                exits
                    .into_iter()
                    .try_for_each(|exit| self.patch_jump(exit))
                    .map(|()| (to, Type::Flag))
            }
            ExprKind::Logic(operator, parts) => {
                let (to, mut ty) = self.copy_to_new_register(&parts[0])?;
                let mut exits = Vec::new();
                for part in &parts[1..] {
                    exits.push(self.emit_jump(Instruction::Branch(
                        to,
                        operator.short_circuits_on(),
                        0,
                    )));
                    ty = common_type(ty, self.copy_into(to, part)?)?;
                }
                exits.into_iter().try_for_each(|exit| self.patch_jump(exit)).map(|()| (to, ty))
            }
            ExprKind::Conditional(parts) => {
                let to = self.new_register()?;
                let (test, _) = self.value(&parts[0])?;
                let skip = self.emit_jump(Instruction::Branch(test, false, 0));
                let yes = self.copy_into(to, &parts[1])?;
                let exit = self.emit_jump(Instruction::Jump(0));
                self.patch_jump(skip)?;
                let ty = common_type(yes, self.copy_into(to, &parts[2])?)?;
                self.patch_jump(exit).map(|()| (to, ty))
            }
            ExprKind::Builtin(builtin, parts) => self.call_builtin(builtin, parts),
            _ => None,
        }
    }

    fn copy_into(&mut self, to: Register, expr: &Expr) -> Option<Type> {
        let (from, ty) = self.value(expr)?;
        self.instructions.push(Instruction::Copy(to, from));
        Some(ty)
    }

    fn call_builtin(&mut self, builtin: &Builtin, parts: &[Expr]) -> Option<Operand> {
        let operands = parts.iter().map(|part| self.value(part)).collect::<Option<Vec<_>>>()?;
        let (function, ty): (fn(f64, f64) -> f64, _) =
            match (&builtin.implementation, builtin.name, &operands[..]) {
                (Implementation::Unary(function), _, [(a, _)]) => {
                    return self.emit(Type::Float, |to| Instruction::Call(to, *a, *function));
                }
                (_, "abs", [(a, Type::Float)]) => {
                    return self.emit(Type::Float, |to| Instruction::Call(to, *a, f64::abs));
                }
                (Implementation::Binary(function), ..) => (*function, Type::Float),
                (_, "hypot", [_, _]) => (libm::hypot, Type::Float),
                (_, "min", [(_, a), (_, b)]) => {
                    (|a, b| if b < a { b } else { a }, common_type(*a, *b)?)
                }
                (_, "max", [(_, a), (_, b)]) => {
                    (|a, b| if b > a { b } else { a }, common_type(*a, *b)?)
                }
                _ => return None,
            };
        self.emit(ty, |to| Instruction::CallBinary(to, operands[0].0, operands[1].0, function))
    }
}
