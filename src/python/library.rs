//! The built-in functions, and `math`.

use super::{
    arithmetic,
    error::{ErrorKind, PythonError, Result},
    operator::{Comparison, Operator},
    value::{Heap, Value},
};
use std::{f64::consts, ops::RangeInclusive};

pub struct Builtin {
    pub name: &'static str,
    pub inputs: RangeInclusive<usize>,
    pub does: Does,
}

pub enum Does {
    Real(fn(f64) -> f64),
    RealPair(fn(f64, f64) -> f64),
    /// Rounds to a whole number.
    Whole(fn(f64) -> f64),
    Other(fn(&mut Heap, &[Value]) -> Result<Value>),
    /// The machine does it.
    Special,
}

const MANY: usize = 300;

const fn builtin(name: &'static str, inputs: RangeInclusive<usize>, does: Does) -> Builtin {
    Builtin { name, inputs, does }
}

const fn real(name: &'static str, function: fn(f64) -> f64) -> Builtin {
    builtin(name, 1..=1, Does::Real(function))
}

pub const RANGE: Builtin = builtin("range", 1..=3, Does::Special);

pub static BUILT_IN: [Builtin; 9] = [
    builtin("abs", 1..=1, Does::Other(abs)),
    builtin("min", 1..=MANY, Does::Other(|heap, values| extreme(heap, values, Comparison::Less))),
    builtin(
        "max",
        1..=MANY,
        Does::Other(|heap, values| extreme(heap, values, Comparison::Greater)),
    ),
    builtin("round", 1..=2, Does::Other(round)),
    builtin("int", 1..=1, Does::Other(int)),
    builtin("float", 1..=1, Does::Other(float)),
    builtin(
        "pow",
        2..=2,
        Does::Other(|heap, values| heap.binary(Operator::Power, values[0], values[1])),
    ),
    builtin("print", 0..=MANY, Does::Special),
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
    builtin("atan2", 2..=2, Does::RealPair(libm::atan2)),
    builtin("copysign", 2..=2, Does::RealPair(f64::copysign)),
    builtin("pow", 2..=2, Does::RealPair(libm::pow)),
    builtin("fmod", 2..=2, Does::RealPair(libm::fmod)),
    builtin("isqrt", 1..=1, Does::Other(whole_root)),
    builtin("hypot", 1..=MANY, Does::Other(hypot)),
    builtin("dist", 2..=2, Does::Other(dist)),
    builtin("floor", 1..=1, Does::Whole(f64::floor)),
    builtin("ceil", 1..=1, Does::Whole(f64::ceil)),
    builtin("trunc", 1..=1, Does::Whole(f64::trunc)),
];

pub const CONSTANTS: [(&str, f64); 4] =
    [("pi", consts::PI), ("tau", consts::TAU), ("e", consts::E), ("inf", f64::INFINITY)];

/// Real names that are not run here, and so must not be called misspelt.
pub const ELSEWHERE: &str = "all any bool dict divmod enumerate eval exec input len list open set sorted str sum tuple type zip __import__";
pub const ELSEWHERE_IN_MATH: &str = "acosh asinh atanh cbrt cosh exp2 log10 log2 nan sinh tanh";

impl Builtin {
    pub fn call(&self, heap: &mut Heap, values: &[Value]) -> Result<Value> {
        let real =
            |place: usize| values[place].real().ok_or_else(|| heap.not_a_number(values[place]));
        let (result, a, b) = match self.does {
            Does::Real(function) => real(0).map(|a| (function(a), a, 0.0))?,
            Does::RealPair(function) => (function(real(0)?, real(1)?), real(0)?, real(1)?),
            Does::Whole(function) => return rounded(heap, values[0], function),
            Does::Other(function) => return function(heap, values),
            Does::Special => return Ok(Value::None),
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
    match (value, value.whole()) {
        (_, Some(whole)) => Ok(Value::Int(whole)),
        (Value::Float(real), _) if real.abs() < i64::MAX as f64 => {
            Ok(Value::Int(round(real) as i64))
        }
        (Value::Float(_), _) => Err(PythonError::new(ErrorKind::Overflow)),
        _ => Err(heap.not_a_number(value)),
    }
}

fn abs(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    arithmetic::signed(values[0].real().is_some_and(f64::is_sign_negative), values[0], heap)
}

/// The first of equals wins, which shows when one is a float and the other is not.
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

/// Halves go to the even neighbour.
fn round(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let Some(&places) = values.get(1) else {
        return rounded(heap, values[0], f64::round_ties_even);
    };
    let places = places.whole().ok_or_else(|| {
        PythonError::new(ErrorKind::NotAnInteger).with("value", heap.repr(places))
    })?;
    match (values[0], values[0].whole()) {
        (_, Some(whole)) if places >= 0 => Ok(Value::Int(whole)),
        (Value::Float(real), _) if !real.is_finite() => Ok(values[0]),
        // Rust prints the exact value of a float, rounded the same way.
        (Value::Float(real), _) if places >= 0 => {
            heap.work += 100;
            Ok(Value::Float(format!("{real:.*}", places.min(330) as usize).parse().unwrap_or(real)))
        }
        (value, _) => {
            let Value::Int(whole) = rounded(heap, value, f64::floor)? else { return Ok(value) };
            let unit = 10_i128.pow(places.unsigned_abs().min(20) as u32);
            let (units, rest) =
                (i128::from(whole).div_euclid(unit), i128::from(whole).rem_euclid(unit));
            let is_past_half = value.real().is_some_and(|real| real.fract() != 0.0);
            let goes_up = 2 * rest > unit || (2 * rest == unit && (is_past_half || units % 2 != 0));
            let whole = i64::try_from((units + i128::from(goes_up)) * unit)
                .map_err(|_| PythonError::new(ErrorKind::Overflow))?;
            Ok(if let Value::Float(real) = value {
                Value::Float((whole as f64).copysign(real))
            } else {
                Value::Int(whole)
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
        values[0].real()
    };
    real.map(Value::Float).ok_or_else(|| heap.not_a_number(values[0]))
}

fn whole_root(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let error_of =
        |kind| PythonError::new(kind).with("name", "isqrt").with("value", heap.repr(values[0]));
    let whole = values[0].whole().ok_or_else(|| error_of(ErrorKind::NotAnInteger))?;
    whole.checked_isqrt().map(Value::Int).ok_or_else(|| error_of(ErrorKind::OutOfDomain))
}

fn length(parts: &[f64]) -> Value {
    Value::Float(match *parts {
        [a, b] => libm::hypot(a, b),
        _ => parts.iter().map(|part| part * part).sum::<f64>().sqrt(),
    })
}

fn hypot(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    let parts = values.iter().map(|value| value.real().ok_or_else(|| heap.not_a_number(*value)));
    Ok(length(&parts.collect::<Result<Vec<_>>>()?))
}

fn dist(heap: &mut Heap, values: &[Value]) -> Result<Value> {
    heap.work += heap.size(values[0]);
    let apart = match *values {
        [Value::Tuple(a), Value::Tuple(b)] if heap.items(a).len() == heap.items(b).len() => heap
            .items(a)
            .iter()
            .zip(heap.items(b))
            .map(|(a, b)| Some(a.real()? - b.real()?))
            .collect(),
        _ => None::<Vec<f64>>,
    };
    apart.map(|apart| length(&apart)).ok_or_else(|| PythonError::new(ErrorKind::NotTwoPoints))
}
