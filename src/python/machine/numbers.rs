//! Arithmetic on integers of any size and on floats, with CPython's results.

use super::{
    Machine,
    errors::{Interrupt, Result, error, overflow_error, unsupported, value_error},
};
use crate::python::data::{Operator, Value, class};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use std::{borrow::Cow, cmp::Ordering};

#[derive(Clone, Copy, Debug)]
pub enum Number<'a> {
    /// It has at most 48 bits, so it is exact as a float.
    Int(i64),
    Big(&'a BigInt),
    Float(f64),
}

impl<'a> Number<'a> {
    pub fn to_float(self) -> Result<f64> {
        match self {
            Self::Int(integer) => Ok(integer as f64),
            Self::Float(float) => Ok(float),
            Self::Big(integer) => (integer.to_f64().filter(|float| float.is_finite()))
                .ok_or_else(|| overflow_error("int too large to convert to float")),
        }
    }

    /// `None` unless it is a whole number that fits.
    pub fn to_i64(self) -> Option<i64> {
        match self {
            Self::Int(integer) => Some(integer),
            Self::Big(integer) => integer.to_i64(),
            Self::Float(float) => float.to_i64().filter(|_| float.fract() == 0.0),
        }
    }

    /// `None` for a float.
    pub fn to_big(self) -> Option<Cow<'a, BigInt>> {
        match self {
            Self::Int(integer) => Some(Cow::Owned(integer.into())),
            Self::Big(integer) => Some(Cow::Borrowed(integer)),
            Self::Float(_) => None,
        }
    }

    /// The exact order, also of an integer that has more digits than a float holds.
    pub fn order(self, other: Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Big(a), Self::Big(b)) => Some(a.cmp(b)),
            (Self::Big(a), _) => {
                let b = other.to_float().ok()?;
                match BigInt::from_f64(b.floor()) {
                    Some(whole) => Some(a.cmp(&whole).then(b.floor().total_cmp(&b))),
                    None => 0.0.partial_cmp(&b),
                }
            }
            (_, Self::Big(_)) => other.order(self).map(Ordering::reverse),
            _ => self.to_float().ok()?.partial_cmp(&other.to_float().ok()?),
        }
    }
}

fn zero_division(message: &str) -> Interrupt {
    error(class::ZERO_DIVISION_ERROR, message)
}

/// `None` if the result is not a small integer or a float, or is an error.
#[inline(always)]
pub(super) fn small_operation(operator: Operator, a: i64, b: i64) -> Option<Value> {
    Value::small(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a.checked_mul(b)?,
        Operator::Divide if b != 0 => return Some((a as f64 / b as f64).into()),
        // Dividing 32 bits is several times quicker on older processors.
        Operator::FloorDivide if (a | b) >> 32 == 0 => (a as u32).checked_div(b as u32)?.into(),
        Operator::Remainder if (a | b) >> 32 == 0 => (a as u32).checked_rem(b as u32)?.into(),
        Operator::FloorDivide if b != 0 => Integer::div_floor(&a, &b),
        Operator::Remainder if b != 0 => a.mod_floor(&b),
        Operator::Power => a.checked_pow(b.try_into().ok()?)?,
        Operator::ShiftLeft if (0..48).contains(&b) => a.checked_mul(1 << b)?,
        Operator::ShiftRight if b >= 0 => a >> b.min(63),
        Operator::And => a & b,
        Operator::Or => a | b,
        Operator::Xor => a ^ b,
        _ => return None,
    })
}

/// `None` if floats do not have this operator.
#[inline]
pub fn float_operation(operator: Operator, a: f64, b: f64) -> Result<Option<f64>> {
    Ok(Some(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Power => float_power(a, b)?,
        Operator::Divide if b == 0.0 => return Err(zero_division("float division by zero")),
        Operator::Divide => a / b,
        Operator::Remainder if b == 0.0 => return Err(zero_division("float modulo")),
        Operator::FloorDivide if b == 0.0 => {
            return Err(zero_division("float floor division by zero"));
        }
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
        _ => return Ok(None),
    }))
}

fn float_power(a: f64, b: f64) -> Result<f64> {
    // Squares and roots are common, and these are both quicker and rounded just once.
    let result = match b {
        2.0 => a * a,
        0.5 if a > 0.0 => a.sqrt(),
        _ => libm::pow(a, b),
    };
    if result.is_finite() || !a.is_finite() || !b.is_finite() {
        Ok(result)
    } else if a == 0.0 {
        Err(zero_division("0.0 cannot be raised to a negative power"))
    } else if result.is_nan() {
        Err(unsupported("complex"))
    } else {
        Err(overflow_error("(34, 'Numerical result out of range')"))
    }
}

/// `math.hypot` of two numbers.
#[inline]
pub fn hypot(x: f64, y: f64) -> f64 {
    norm(&[x, y])
}

/// A square and the error of rounding it, by Dekker's method, as wasm has no fused multiply-add.
#[inline(always)]
fn exact_square(x: f64) -> (f64, f64) {
    let spread = x * 134_217_729.0;
    let high = spread - (spread - x);
    let low = x - high;
    (x * x, high * high - x * x + 2.0 * high * low + low * low)
}

/// The length of a vector. Like CPython's, and unlike libm's, it is all but always the nearest float.
#[inline]
pub fn norm(sides: &[f64]) -> f64 {
    let longest = sides.iter().fold(0.0, |longest, side| side.abs().max(longest));
    // A power of two keeps the squares within range, and changes no digits.
    let scale = match longest {
        f64::INFINITY => return longest,
        1e100.. => f64::from_bits((1023 - 600) << 52),
        ..1e-100 => f64::from_bits((1023 + 600) << 52),
        _ => 1.0,
    };
    let (mut sum, mut error) = (0.0, 0.0);
    for side in sides {
        let (square, lost) = exact_square(side * scale);
        let (next, taken) = (sum + square, (sum + square) - sum);
        error += lost + (sum - (next - taken)) + (square - taken);
        sum = next;
    }
    let root = f64::sqrt(sum);
    let (square, lost) = exact_square(root);
    if root == 0.0 { root } else { (root + (sum - square + (error - lost)) / (2.0 * root)) / scale }
}

/// `a / b`, rounded once. Converting each to a float first would round three times.
fn ratio(a: &BigInt, b: &BigInt) -> Result<f64> {
    let shift = 66 - (a.bits() as i64 - b.bits() as i64);
    let (top, bottom) = (a.magnitude() << shift.max(0), b.magnitude() << (-shift).max(0));
    let (quotient, remainder) = top.div_rem(&bottom);
    let digits = quotient.to_u128().unwrap_or_default() | u128::from(!remainder.is_zero());
    let size = libm::scalbn(digits as f64, -shift.clamp(-5000, 5000) as i32);
    if size.is_infinite() {
        return Err(overflow_error("integer division result too large for a float"));
    }
    Ok(if a.is_negative() == b.is_negative() { size } else { -size })
}

impl Machine {
    /// `None` unless both are numbers that have this operator.
    pub(super) fn number_operation(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
    ) -> Result<Option<Value>> {
        let (Some(first), Some(second)) = (self.as_number(a), self.as_number(b)) else {
            return Ok(None);
        };
        if let (Number::Int(first), Number::Int(second)) = (first, second)
            && let Some(result) = small_operation(operator, first, second)
        {
            let is_logic = matches!(operator, Operator::And | Operator::Or | Operator::Xor);
            let is_bool = is_logic && a.as_bool().and(b.as_bool()).is_some();
            return Ok(Some(if is_bool { (result == 1.into()).into() } else { result }));
        }
        match (first.to_big(), second.to_big()) {
            (Some(a), Some(b)) if !(operator == Operator::Power && b.is_negative()) => {
                let (a, b) = (a.into_owned(), b.into_owned());
                self.big_operation(operator, &a, &b)
            }
            _ => {
                Ok(float_operation(operator, first.to_float()?, second.to_float()?)?
                    .map(Value::from))
            }
        }
    }

    fn big_operation(
        &mut self,
        operator: Operator,
        a: &BigInt,
        b: &BigInt,
    ) -> Result<Option<Value>> {
        let words = |integer: &BigInt| integer.bits() as usize / 64 + 1;
        let count = b.to_usize().unwrap_or(usize::MAX);
        self.reserve(words(a) + words(b) + 16, 8)?;
        if matches!(
            operator,
            Operator::Multiply | Operator::Divide | Operator::FloorDivide | Operator::Remainder
        ) {
            self.spend(words(a).saturating_mul(words(b)))?;
        }
        let result = match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide if b.is_zero() => return Err(zero_division("division by zero")),
            Operator::Divide => return Ok(Some(ratio(a, b)?.into())),
            Operator::FloorDivide if b.is_zero() => {
                return Err(zero_division("integer division or modulo by zero"));
            }
            Operator::FloorDivide => a.div_floor(b),
            Operator::Remainder if b.is_zero() => {
                return Err(zero_division("integer modulo by zero"));
            }
            Operator::Remainder => a.mod_floor(b),
            // Only whether a huge exponent is odd matters to 0, 1 and -1.
            Operator::Power if a.bits() <= 1 && count > 2 => a.pow(2 - u32::from(b.is_odd())),
            Operator::Power => {
                let result_words = (a.bits() as usize).saturating_mul(count) / 64;
                self.spend(result_words.saturating_mul(result_words) / 8)?;
                a.pow(count as u32)
            }
            Operator::ShiftLeft | Operator::ShiftRight if b.is_negative() => {
                return Err(value_error("negative shift count"));
            }
            Operator::ShiftLeft if a.is_zero() => BigInt::ZERO,
            Operator::ShiftLeft => {
                self.reserve(count / 8, 1)?;
                a << count
            }
            Operator::ShiftRight => a >> count,
            Operator::And => a & b,
            Operator::Or => a | b,
            Operator::Xor => a ^ b,
            Operator::MatrixMultiply => return Ok(None),
        };
        Ok(Some(self.heap.new_big_int(result)))
    }
}
