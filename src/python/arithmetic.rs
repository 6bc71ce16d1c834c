//! The operators, with CPython's results.

use super::{
    error::{ErrorKind, PythonError, Result},
    operator::{Comparison, Operator, Sign},
    value::{Heap, MAX_ITEMS, Value},
};
use std::cmp::Ordering;

fn int_or_overflow(integer: Option<i64>) -> Result<Value> {
    integer.map(Value::Int).ok_or_else(|| PythonError::new(ErrorKind::Overflow))
}

fn int_operation(operator: Operator, a: i64, b: i64) -> Result<Value> {
    match operator {
        Operator::Add => int_or_overflow(a.checked_add(b)),
        Operator::Subtract => int_or_overflow(a.checked_sub(b)),
        Operator::Multiply => int_or_overflow(a.checked_mul(b)),
        Operator::Power if b < 0 => float_operation(operator, a as f64, b as f64),
        // Past 64, only whether the power is odd can matter to a result that fits.
        Operator::Power => int_or_overflow(a.checked_pow(b.min(64 + b % 2) as u32)),
        _ if b == 0 => Err(PythonError::new(ErrorKind::DivisionByZero)),
        Operator::Divide => Ok(Value::Float(ratio(a, b))),
        // Python rounds down, where Rust rounds towards zero.
        Operator::FloorDivide | Operator::Remainder => {
            let (a, b) = (i128::from(a), i128::from(b));
            let quotient = a / b - i128::from(a % b != 0 && (a < 0) != (b < 0));
            int_or_overflow(
                if operator == Operator::Remainder { a - b * quotient } else { quotient }
                    .try_into()
                    .ok(),
            )
        }
    }
}

/// `a / b`, rounded once. Converting each to a float first would round three times.
fn ratio(a: i64, b: i64) -> f64 {
    let (top, bottom) = (u128::from(a.unsigned_abs()), u128::from(b.unsigned_abs()));
    let shift = top.leading_zeros().min(127);
    let top = top << shift;
    let size =
        libm::scalbn(((top / bottom) | u128::from(top % bottom != 0)) as f64, -(shift as i32));
    if (a < 0) == (b < 0) { size } else { -size }
}

pub fn float_operation(operator: Operator, a: f64, b: f64) -> Result<Value> {
    Ok(Value::Float(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Power => return power(a, b),
        _ if b == 0.0 => return Err(PythonError::new(ErrorKind::DivisionByZero)),
        Operator::Divide => a / b,
        Operator::FloorDivide | Operator::Remainder => {
            let toward_zero = libm::fmod(a, b);
            let is_over = toward_zero != 0.0 && (toward_zero < 0.0) != (b < 0.0);
            let quotient = (a - toward_zero) / b - f64::from(u8::from(is_over));
            match operator {
                Operator::Remainder if is_over => toward_zero + b,
                Operator::Remainder => toward_zero.copysign(b),
                _ if quotient == 0.0 => 0.0_f64.copysign(a / b),
                _ => quotient.floor() + f64::from(u8::from(quotient - quotient.floor() > 0.5)),
            }
        }
    }))
}

fn power(a: f64, b: f64) -> Result<Value> {
    // A square is common, and this is both quicker and rounded just once.
    match if b == 2.0 { a * a } else { libm::pow(a, b) } {
        result if result.is_finite() || !a.is_finite() || !b.is_finite() => {
            Ok(Value::Float(result))
        }
        _ if a == 0.0 => Err(PythonError::new(ErrorKind::DivisionByZero)),
        result if result.is_nan() => {
            Err(PythonError::new(ErrorKind::OutOfDomain).with("name", "**").with("value", a))
        }
        _ => Err(PythonError::new(ErrorKind::Overflow)),
    }
}

pub fn signed(sign: Sign, value: Value, heap: &Heap) -> Result<Value> {
    let is_minus = sign == Sign::Minus;
    match (value, value.as_int()) {
        (Value::Float(real), _) => Ok(Value::Float(if is_minus { -real } else { real })),
        (_, Some(integer)) => {
            int_or_overflow(if is_minus { integer.checked_neg() } else { Some(integer) })
        }
        _ => Err(heap.not_a_number(value)),
    }
}

impl Comparison {
    /// Whether the comparison is true of operands in this order. `None` means unordered, as NaN is.
    pub fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Self::Less => order == Some(Ordering::Less),
            Self::LessOrEqual => order.is_some_and(Ordering::is_le),
            Self::Greater => order == Some(Ordering::Greater),
            Self::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
            Self::Equal => order == Some(Ordering::Equal),
            Self::NotEqual => order != Some(Ordering::Equal),
        }
    }
}

/// Compares an integer with a float exactly, even if the integer has more digits than a float
/// holds.
fn order_mixed(integer: i64, real: f64) -> Option<Ordering> {
    let rough = (integer as f64).partial_cmp(&real)?;
    Some(rough.then(i128::from(integer).cmp(&(real as i128))))
}

impl Heap {
    pub fn not_a_number(&self, value: Value) -> Box<PythonError> {
        PythonError::new(ErrorKind::NotANumber).with("value", self.repr(value))
    }

    fn mismatch(&self, sign: &str, a: Value, b: Value) -> Box<PythonError> {
        PythonError::new(ErrorKind::OperandMismatch)
            .with("sign", sign)
            .with("a", self.repr(a))
            .with("b", self.repr(b))
    }

    pub fn binary(&mut self, operator: Operator, a: Value, b: Value) -> Result<Value> {
        if let (Some(a), Some(b)) = (a.as_int(), b.as_int()) {
            return int_operation(operator, a, b);
        }
        if let (Some(a), Some(b)) = (a.as_float(), b.as_float()) {
            return float_operation(operator, a, b);
        }
        let times = a
            .as_int()
            .or(b.as_int())
            .map(|times| usize::try_from(times.max(0)).unwrap_or(usize::MAX));
        match (operator, a, b, times) {
            (Operator::Add, Value::Text(a), Value::Text(b), _) => {
                let length = self.texts[a].len() + self.texts[b].len();
                self.new_text(length, |heap| [&*heap.texts[a], &heap.texts[b]].concat())
            }
            (Operator::Add, Value::Tuple(a), Value::Tuple(b), _) => {
                self.new_tuple([self.items(a), self.items(b)].concat())
            }
            (Operator::Multiply, Value::Text(text), _, Some(times))
            | (Operator::Multiply, _, Value::Text(text), Some(times)) => self
                .new_text(self.texts[text].len().saturating_mul(times), |heap| {
                    heap.texts[text].repeat(times)
                }),
            (Operator::Multiply, Value::Tuple(tuple), _, Some(times))
            | (Operator::Multiply, _, Value::Tuple(tuple), Some(times)) => {
                self.new_tuple(self.items(tuple).repeat(times.min(MAX_ITEMS + 1)))
            }
            (Operator::Remainder, Value::Text(_), ..) => Err(PythonError::unsupported("\"…\" % …")),
            _ => Err(self.mismatch(operator.sign(), a, b)),
        }
    }

    pub fn compare(&mut self, comparison: Comparison, a: Value, b: Value) -> Result<bool> {
        let order = match (a, b, a.as_int(), b.as_int()) {
            (Value::Float(a), Value::Float(b), ..) => a.partial_cmp(&b),
            (.., Some(a), Some(b)) => Some(a.cmp(&b)),
            (_, Value::Float(b), Some(a), _) => order_mixed(a, b),
            (Value::Float(a), .., Some(b)) => order_mixed(b, a).map(Ordering::reverse),
            (Value::Text(first), Value::Text(second), ..) => {
                self.work += self.size(a);
                Some(self.texts[first].cmp(&self.texts[second]))
            }
            (Value::Tuple(a), Value::Tuple(b), ..) => return self.compare_tuples(comparison, a, b),
            _ if matches!(comparison, Comparison::Equal | Comparison::NotEqual) => {
                matches!((a, b), (Value::None, Value::None)).then_some(Ordering::Equal)
            }
            _ => return Err(self.mismatch(comparison.sign(), a, b)),
        };
        Ok(comparison.holds(order))
    }

    /// The first items that differ decide the comparison, or else the lengths do.
    fn compare_tuples(&mut self, comparison: Comparison, a: usize, b: usize) -> Result<bool> {
        let lengths = [a, b].map(|tuple| self.items(tuple).len());
        for index in 0..lengths[0].min(lengths[1]) {
            let [first, second] = [a, b].map(|tuple| self.items(tuple)[index]);
            self.work += 1;
            if !self.compare(Comparison::Equal, first, second)? {
                let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
                return if is_equality {
                    Ok(comparison.holds(None))
                } else {
                    self.compare(comparison, first, second)
                };
            }
        }
        Ok(comparison.holds(Some(lengths[0].cmp(&lengths[1]))))
    }

    pub fn index(&mut self, sequence: Value, index: Value) -> Result<Value> {
        self.work += self.size(sequence);
        let length = match sequence {
            Value::Tuple(tuple) => self.items(tuple).len(),
            Value::Text(text) => self.texts[text].chars().count(),
            _ => 0,
        };
        let from_start =
            index.as_int().map(|index| if index < 0 { index + length as i64 } else { index });
        let offset = from_start
            .and_then(|offset| usize::try_from(offset).ok())
            .filter(|offset| *offset < length);
        match (sequence, offset) {
            (Value::Tuple(tuple), Some(offset)) => Ok(self.items(tuple)[offset]),
            (Value::Text(text), Some(offset)) => {
                self.new_text(1, |heap| heap.texts[text].chars().skip(offset).take(1).collect())
            }
            _ => Err(PythonError::new(ErrorKind::InvalidIndex)
                .with("whole", self.repr(sequence))
                .with("index", self.repr(index))),
        }
    }
}
