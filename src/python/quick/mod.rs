//! A faster way through a function that only does arithmetic and `if`, as most rules do: a list of
//! steps on plain floats. It gives up wherever Python would object, and the machine then says why.

mod compile;

use super::{
    arithmetic,
    operator::{Comparison, Operator},
    value::Value,
};
use std::cell::RefCell;

type Register = u8;
type Registers = [f64; 256];

/// The first register of each is where its result goes. True is 1, and false is 0.
#[derive(Clone, Copy)]
enum Step {
    Copy(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    Operate(Register, Register, Register, Operator),
    Compare(Register, Register, Register, Comparison),
    Call(Register, Register, fn(f64) -> f64),
    CallWithTwo(Register, Register, Register, fn(f64, f64) -> f64),
    /// Goes to that step if the register's truth is the one given.
    Branch(Register, bool, u16),
    Jump(u16),
    /// A rule has one result or two.
    Return([Register; 2]),
}

pub struct Quick {
    steps: Vec<Step>,
    /// The variables, the inputs first, and then the constants and the working.
    registers: RefCell<Registers>,
}

impl Quick {
    #[inline]
    pub fn run(&self, inputs: impl Iterator<Item = f64>) -> Option<[f64; 2]> {
        let registers = &mut *self.registers.borrow_mut();
        registers.iter_mut().zip(inputs).for_each(|(register, input)| *register = input);
        let mut next = 0;
        loop {
            let read = |register: Register| registers[usize::from(register)];
            next += 1;
            let (to, result) = match *self.steps.get(next - 1)? {
                Step::Copy(to, a) => (to, read(a)),
                Step::Add(to, a, b) => (to, read(a) + read(b)),
                Step::Subtract(to, a, b) => (to, read(a) - read(b)),
                Step::Multiply(to, a, b) => (to, read(a) * read(b)),
                Step::Operate(to, a, b, operator) => {
                    match arithmetic::reals(operator, read(a), read(b)) {
                        Ok(Value::Float(result)) => (to, result),
                        _ => return None,
                    }
                }
                Step::Compare(to, a, b, comparison) => {
                    (to, comparison.holds(read(a).partial_cmp(&read(b))).into())
                }
                Step::Call(to, a, function) => {
                    (to, Some(function(read(a))).filter(|result| result.is_finite())?)
                }
                Step::CallWithTwo(to, a, b, function) => {
                    (to, Some(function(read(a), read(b))).filter(|result| result.is_finite())?)
                }
                Step::Branch(test, truth, _) if (read(test) != 0.0) != truth => continue,
                Step::Branch(_, _, step) | Step::Jump(step) => {
                    next = step.into();
                    continue;
                }
                Step::Return(results) => return Some(results.map(read)),
            };
            registers[usize::from(to)] = result;
        }
    }
}
