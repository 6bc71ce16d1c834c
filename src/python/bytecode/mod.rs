//! The fast path for a function that only does arithmetic and `if`, as most rules do: instructions
//! on registers of plain floats. It gives up wherever Python would raise an error, and the
//! interpreter then runs the call and says why.

mod compile;

use super::{
    arithmetic,
    operator::{Comparison, Operator},
    value::Value,
};
use std::cell::RefCell;

/// An index into [`Registers`].
type Register = u8;
/// One float for each possible [`Register`], so that no access needs a bounds check.
type Registers = [f64; 256];

/// One operation. If it has a result, that goes to its first register. True is 1, and false is 0.
#[derive(Clone, Copy)]
enum Instruction {
    Copy(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    Operate(Register, Register, Register, Operator),
    Compare(Register, Register, Register, Comparison),
    Call(Register, Register, fn(f64) -> f64),
    CallBinary(Register, Register, Register, fn(f64, f64) -> f64),
    /// Jumps to the instruction at this index if the register's truth equals the `bool`.
    Branch(Register, bool, u16),
    Jump(u16),
    /// A rule has one result or two.
    Return([Register; 2]),
}

/// A compiled rule.
pub struct Bytecode {
    instructions: Vec<Instruction>,
    /// The variables, starting with the inputs, and then the constants and temporaries.
    registers: RefCell<Registers>,
}

impl Bytecode {
    /// Returns `None` if the interpreter must run this call instead.
    #[inline]
    pub fn run(&self, inputs: impl Iterator<Item = f64>) -> Option<[f64; 2]> {
        let registers = &mut *self.registers.borrow_mut();
        registers.iter_mut().zip(inputs).for_each(|(register, input)| *register = input);
        let mut next = 0;
        loop {
            let read = |register: Register| registers[usize::from(register)];
            next += 1;
            let (to, result) = match *self.instructions.get(next - 1)? {
                Instruction::Copy(to, a) => (to, read(a)),
                Instruction::Add(to, a, b) => (to, read(a) + read(b)),
                Instruction::Subtract(to, a, b) => (to, read(a) - read(b)),
                Instruction::Multiply(to, a, b) => (to, read(a) * read(b)),
                Instruction::Operate(to, a, b, operator) => {
                    match arithmetic::float_operation(operator, read(a), read(b)) {
                        Ok(Value::Float(result)) => (to, result),
                        _ => return None,
                    }
                }
                Instruction::Compare(to, a, b, comparison) => {
                    (to, comparison.holds(read(a).partial_cmp(&read(b))).into())
                }
                Instruction::Call(to, a, function) => {
                    (to, Some(function(read(a))).filter(|result| result.is_finite())?)
                }
                Instruction::CallBinary(to, a, b, function) => {
                    (to, Some(function(read(a), read(b))).filter(|result| result.is_finite())?)
                }
                Instruction::Branch(test, truth, _) if (read(test) != 0.0) != truth => continue,
                Instruction::Branch(_, _, target) | Instruction::Jump(target) => {
                    next = target.into();
                    continue;
                }
                Instruction::Return(results) => return Some(results.map(read)),
            };
            registers[usize::from(to)] = result;
        }
    }
}
