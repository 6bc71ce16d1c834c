//! The built-in functions, and `math`.

use super::{
    arithmetic,
    error::{ErrorKind, PythonError, Result},
    operator::{Comparison, Operator, Sign},
    value::{Heap, Value},
};
use std::{f64::consts, ops::RangeInclusive};

/// A function that Ugoki provides, either built in or from `math`.
pub struct Builtin {
    pub name: &'static str,
    /// How many arguments it accepts.
    pub inputs: RangeInclusive<usize>,
    pub implementation: Implementation,
}

/// How a built-in function computes its result.
pub enum Implementation {
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    /// Rounds a float with this function, and gives an integer.
    Rounding(fn(f64) -> f64),
    General(fn(&mut Heap, &[Value]) -> Result<Value>),
    /// The interpreter handles it: `print` and `range`.
    Intrinsic,
}

/// The limit for a function that takes any number of arguments.
const MAX_ARGUMENTS: usize = 300;

const fn builtin(
    name: &'static str,
    inputs: RangeInclusive<usize>,
    implementation: Implementation,
) -> Builtin {
    Builtin { name, inputs, implementation }
}

const fn real(name: &'static str, function: fn(f64) -> f64) -> Builtin {
    builtin(name, 1..=1, Implementation::Unary(function))
}

pub const RANGE: Builtin = builtin("range", 1..=3, Implementation::Intrinsic);

pub static BUILT_IN: [Builtin; 9] = [
    builtin("abs", 1..=1, Implementation::General(abs)),
    builtin(
        "min",
        1..=MAX_ARGUMENTS,
        Implementation::General(|heap, values| extreme(heap, values, Comparison::Less)),
    ),
    builtin(
        "max",
        1..=MAX_ARGUMENTS,
        Implementation::General(|heap, values| extreme(heap, values, Comparison::Greater)),
    ),
    builtin("round", 1..=2, Implementation::General(round)),
    builtin("int", 1..=1, Implementation::General(int)),
    builtin("float", 1..=1, Implementation::General(float)),
    builtin(
        "pow",
        2..=2,
        Implementation::General(|heap, values| heap.binary(Operator::Power, values[0], values[1])),
    ),
    builtin("print", 0..=MAX_ARGUMENTS, Implementation::Intrinsic),
    RANGE,
];

pub static MATH: [Builtin; 22] = [
    real("sqrt", f64::sqrt),
    real("sin", libm::sin),
    real("cos", libm::cos),
    real("tan", libm::tan),
    real("asin", libm::asin),
    real("acos", libm::acos),
    real("atan", libm::atan),
    real("degrees", f64::to_degrees),
    real("radians", f64::to_radians),
    real("fabs", f64::abs),
    real("exp", libm::exp),
    real("log", libm::log),
    builtin("atan2", 2..=2, Implementation::Binary(libm::atan2)),
    builtin("copysign", 2..=2, Implementation::Binary(f64::copysign)),
    builtin("pow", 2..=2, Implementation::Binary(libm::pow)),
    builtin("fmod", 2..=2, Implementation::Binary(libm::fmod)),
    builtin("isqrt", 1..=1, Implementation::General(isqrt)),
    builtin("hypot", 1..=MAX_ARGUMENTS, Implementation::General(hypot)),
    builtin("dist", 2..=2, Implementation::General(dist)),
    builtin("floor", 1..=1, Implementation::Rounding(f64::floor)),
    builtin("ceil", 1..=1, Implementation::Rounding(f64::ceil)),
    builtin("trunc", 1..=1, Implementation::Rounding(f64::trunc)),
];

pub const CONSTANTS: [(&str, f64); 4] =
    [("pi", consts::PI), ("tau", consts::TAU), ("e", consts::E), ("inf", f64::INFINITY)];

/// Names that Python has and Ugoki does not run. An error must not call them misspelt.
pub const UNSUPPORTED: &str = "all any bool dict divmod enumerate eval exec input len list open set sorted str sum tuple type zip __import__";
pub const UNSUPPORTED_IN_MATH: &str = "acosh asinh atanh cbrt cosh exp2 log10 log2 nan sinh tanh";

impl Builtin {
    pub fn call(&self, heap: &mut Heap, values: &[Value]) -> Result<Value> {
        let real =
            |index: usize| values[index].as_float().ok_or_else(|| heap.not_a_number(values[index]));
        let (result, a, b) = match self.implementation {
            Implementation::Unary(function) => real(0).map(|a| (function(a), a, 0.0))?,
            Implementation::Binary(function) => (function(real(0)?, real(1)?), real(0)?, real(1)?),
            Implementation::Rounding(function) => return rounded(heap, values[0], function),
            Implementation::General(function) => return function(heap, values),
            Implementation::Intrinsic => return Ok(Value::None),
        };
        let is_undefined = result.is_nan() && !a.is_nan() && !b.is_nan();
        if is_undefined || (result.is_infinite() && a.is_finite() && b.is_finite()) {
            return Err(PythonError::new(ErrorKind::OutOfDomain)
                .with("name", self.name)
                .with("value", heap.repr(values[0])));
        }
        Ok(Value::Float(result))
    }
}

fn rounded(heap: &Heap, value: Value, round: fn(f64) -> f64) -> Result<Value> {
    match (value, value.as_int()) {
        (_, Some(integer)) => Ok(Value::Int(integer)),
        (Value::Float(real), _) if real.abs() < i64::MAX as f64 => {
            Ok(Value::Int(round(real) as i64))
        }
        (Value::Float(_), _) => Err(PythonError::new(ErrorKind::Overflow)),
        _ => Err(heap.not_a_number(value)),
    }
}

fn abs(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let is_negative = values[0].as_float().is_some_and(f64::is_sign_negative);
    arithmetic::signed(if is_negative { Sign::Minus } else { Sign::Plus }, values[0], heap)
}

/// `min` or `max`. The first of equal values wins, which shows when only one of them is a float.
fn extreme(heap: &mut Heap, values: &[Value], beats: Comparison) -> Result<Value> {
    let unpacked;
    let values = match values {
        [Value::Tuple(tuple)] if !heap.items(*tuple).is_empty() => {
            unpacked = heap.items(*tuple).to_vec();
            heap.work += unpacked.len();
            &unpacked
        }
        [_] => {
            return Err(PythonError::new(ErrorKind::WrongArgumentCount)
                .with("name", "min/max")
                .with("wanted", 2)
                .with("given", 1));
        }
        _ => values,
    };
    values[1..].iter().try_fold(values[0], |best, next| {
        Ok(if heap.compare(beats, *next, best)? { *next } else { best })
    })
}

/// Python's `round`, which takes a half to the even neighbour.
fn round(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let Some(&digits) = values.get(1) else {
        return rounded(heap, values[0], f64::round_ties_even);
    };
    let digits = digits.as_int().ok_or_else(|| {
        PythonError::new(ErrorKind::NotAnInteger).with("value", heap.repr(digits))
    })?;
    match (values[0], values[0].as_int()) {
        (_, Some(integer)) if digits >= 0 => Ok(Value::Int(integer)),
        (Value::Float(real), _) if !real.is_finite() => Ok(values[0]),
        // Rust prints the exact value of a float, rounded the same way.
        (Value::Float(real), _) if digits >= 0 => {
            heap.work += 100;
            Ok(Value::Float(format!("{real:.*}", digits.min(330) as usize).parse().unwrap_or(real)))
        }
        (value, _) => {
            let Value::Int(integer) = rounded(heap, value, f64::floor)? else { return Ok(value) };
            let unit = 10_i128.pow(digits.unsigned_abs().min(20) as u32);
            let (units, rest) =
                (i128::from(integer).div_euclid(unit), i128::from(integer).rem_euclid(unit));
            let is_past_half = value.as_float().is_some_and(|real| real.fract() != 0.0);
            let goes_up = 2 * rest > unit || (2 * rest == unit && (is_past_half || units % 2 != 0));
            let integer = i64::try_from((units + i128::from(goes_up)) * unit)
                .map_err(|_| PythonError::new(ErrorKind::Overflow))?;
            Ok(if let Value::Float(real) = value {
                Value::Float((integer as f64).copysign(real))
            } else {
                Value::Int(integer)
            })
        }
    }
}

fn int(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let Value::Text(text) = values[0] else { return rounded(heap, values[0], f64::trunc) };
    heap.work += heap.size(values[0]);
    heap.texts[text].trim().parse().map(Value::Int).map_err(|_| heap.not_a_number(values[0]))
}

fn float(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    heap.work += heap.size(values[0]);
    let real = if let Value::Text(text) = values[0] {
        heap.texts[text].trim().parse().ok()
    } else {
        values[0].as_float()
    };
    real.map(Value::Float).ok_or_else(|| heap.not_a_number(values[0]))
}

fn isqrt(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let error_of =
        |kind| PythonError::new(kind).with("name", "isqrt").with("value", heap.repr(values[0]));
    let integer = values[0].as_int().ok_or_else(|| error_of(ErrorKind::NotAnInteger))?;
    integer.checked_isqrt().map(Value::Int).ok_or_else(|| error_of(ErrorKind::OutOfDomain))
}

fn length(parts: &[f64]) -> Value {
    Value::Float(match *parts {
        [a, b] => libm::hypot(a, b),
        _ => parts.iter().map(|part| part * part).sum::<f64>().sqrt(),
    })
}

fn hypot(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let parts =
        values.iter().map(|value| value.as_float().ok_or_else(|| heap.not_a_number(*value)));
    Ok(length(&parts.collect::<Result<Vec<_>>>()?))
}

fn dist(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    heap.work += heap.size(values[0]);
    let apart = match *values {
        [Value::Tuple(a), Value::Tuple(b)] if heap.items(a).len() == heap.items(b).len() => heap
            .items(a)
            .iter()
            .zip(heap.items(b))
            .map(|(a, b)| Some(a.as_float()? - b.as_float()?))
            .collect(),
        _ => None::<Vec<f64>>,
    };
    apart.map(|apart| length(&apart)).ok_or_else(|| PythonError::new(ErrorKind::NotTwoPoints))
}
