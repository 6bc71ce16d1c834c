//! The functions of `math` on real numbers.

use super::{
    arguments::call_named_special,
    integers::{exact, truncated},
};
use crate::python::{
    data::{Value, class},
    machine::{
        Args, Interrupt, Machine, Number, Result, error, norm, overflow_error, type_error,
        value_error,
    },
};
use num_traits::{Signed, ToPrimitive};
use std::f64::consts::{E, PI, TAU};

type Function = fn(f64) -> f64;

/// For these, an infinite result from a finite number is a pole, and so a domain error.
const WITH_POLES: [(&str, Function); 14] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("tanh", libm::tanh),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
    ("sqrt", f64::sqrt),
    ("cbrt", libm::cbrt),
    ("log1p", libm::log1p),
    ("fabs", f64::abs),
];
/// For these, an infinite result from a finite number is an overflow.
const WITH_OVERFLOW: [(&str, Function); 7] = [
    ("exp", exp),
    ("exp2", libm::exp2),
    ("expm1", libm::expm1),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("erf", libm::erf),
    ("erfc", libm::erfc),
];
/// These raise no error.
const UNCHECKED: [(&str, Function); 3] = [
    ("degrees", |x| x * (180.0 / PI)),
    ("radians", |x| x * (PI / 180.0)),
    ("ulp", |x| match x.abs() {
        f64::MAX => f64::MAX - f64::MAX.next_down(),
        size if size.is_finite() => size.next_up() - size,
        size => size,
    }),
];

pub fn register(machine: &mut Machine) {
    let mut math = machine.native_module("math");
    for (name, value) in
        [("pi", PI), ("tau", TAU), ("e", E), ("inf", f64::INFINITY), ("nan", f64::NAN)]
    {
        math.constant(name, value);
    }
    for (functions, can_overflow) in [(&WITH_POLES[..], false), (&WITH_OVERFLOW, true)] {
        for &(name, function) in functions {
            math.function(&format!("{name}(x, /)"), move |machine, args| {
                let x = machine.float(args[0])?;
                checked(function(x), [x, x], can_overflow)
            });
        }
    }
    for (name, function) in UNCHECKED {
        math.function(&format!("{name}(x, /)"), move |machine, args| {
            Ok(function(machine.float(args[0])?).into())
        });
    }
    for (name, function) in [("gamma", libm::tgamma as Function), ("lgamma", libm::lgamma)] {
        math.function(&format!("{name}(x, /)"), move |machine, args| {
            let x = machine.float(args[0])?;
            checked(function(x), [x, x], x > 0.0)
        });
    }
    for (name, function) in [("log2", libm::log2 as Function), ("log10", libm::log10)] {
        math.function(&format!("{name}(x, /)"), move |machine, args| {
            Ok(logarithm(machine, args[0], function)?.into())
        });
    }
    for (name, test) in [
        ("isnan", f64::is_nan as fn(f64) -> bool),
        ("isinf", f64::is_infinite),
        ("isfinite", f64::is_finite),
    ] {
        math.function(&format!("{name}(x, /)"), move |machine, args| {
            Ok(test(machine.float(args[0])?).into())
        });
    }
    for (name, rounding) in
        [("floor", f64::floor as Function), ("ceil", f64::ceil), ("trunc", f64::trunc)]
    {
        let method = format!("__{name}__");
        math.function(&format!("{name}(x, /)"), move |machine, args| {
            rounded(machine, args[0], &method, rounding)
        });
    }
    for (name, function) in [
        ("atan2", libm::atan2 as fn(f64, f64) -> f64),
        ("copysign", f64::copysign),
        ("fmod", libm::fmod),
        ("remainder", libm::remainder),
        ("pow", libm::pow),
    ] {
        // The editor's help shows these names, and mixing up this order is a classic mistake.
        let parameters = if name == "atan2" { "y, x" } else { "x, y" };
        math.function(&format!("{name}({parameters}, /)"), move |machine, args| {
            let (x, y) = (machine.float(args[0])?, machine.float(args[1])?);
            checked(function(x, y), [x, y], x != 0.0)
        });
    }
    math.function("log(x, base=, /)", log)
        .function("nextafter(x, y, /)", |machine, args| {
            Ok(libm::nextafter(machine.float(args[0])?, machine.float(args[1])?).into())
        })
        .function("hypot(*coordinates)", |machine, args| {
            floats(machine, args.rest).map(|sides| norm(&sides).into())
        })
        .function("dist(p, q, /)", distance)
        .function("isclose(a, b, *, rel_tol=, abs_tol=)", is_close)
        .function("fsum(seq, /)", exact_sum)
        .function("prod(iterable, /, *, start=)", |machine, args| {
            machine.call_prelude("multiply_items", &[args[0], args.get(1).unwrap_or(1.into())])
        })
        .function("modf(x, /)", |machine, args| {
            let (fraction, whole) = libm::modf(machine.float(args[0])?);
            Ok(machine.heap.new_tuple(&[fraction.into(), whole.into()]))
        })
        .function("frexp(x, /)", |machine, args| {
            let (fraction, power) = libm::frexp(machine.float(args[0])?);
            Ok(machine.heap.new_tuple(&[fraction.into(), power.into()]))
        })
        .function("ldexp(x, i, /)", |machine, args| {
            let (x, power) = (machine.float(args[0])?, machine.big_int(args[1])?);
            let power = power.clamp((-5000).into(), 5000.into()).to_i32().unwrap_or_default();
            checked(libm::ldexp(x, power), [x, x], true)
        });
}

/// libm is one bit off for `exp(1)`, which students compare with `math.e`.
fn exp(x: f64) -> f64 {
    if x == 1.0 { E } else { libm::exp(x) }
}

fn domain_error() -> Interrupt {
    value_error("math domain error")
}

fn checked(result: f64, inputs: [f64; 2], can_overflow: bool) -> Result<Value> {
    match result {
        _ if result.is_finite() => Ok(result.into()),
        _ if result.is_nan() && inputs.iter().any(|input| input.is_nan()) => Ok(f64::NAN.into()),
        _ if result.is_nan() => Err(domain_error()),
        _ if inputs.iter().any(|input| !input.is_finite()) => Ok(result.into()),
        _ if can_overflow => Err(overflow_error("math range error")),
        _ => Err(domain_error()),
    }
}

fn floats(machine: &mut Machine, values: &[Value]) -> Result<smallvec::SmallVec<[f64; 4]>> {
    machine.spend(8 * values.len())?;
    values.iter().map(|value| machine.float(*value)).collect()
}

fn rounded(machine: &mut Machine, value: Value, method: &str, rounding: Function) -> Result<Value> {
    if let Some(result) = call_named_special(machine, value, method, &[])? {
        return Ok(result);
    }
    match machine.as_number(value) {
        Some(Number::Int(_) | Number::Big(_)) => exact(machine, value),
        None if method == "__trunc__" => Err(type_error(format!(
            "type {} doesn't define __trunc__ method",
            machine.heap.type_name(value)
        ))),
        _ => machine.float(value).and_then(|float| truncated(machine, rounding(float))),
    }
}

/// It also takes integers that are too large for a float.
fn logarithm(machine: &mut Machine, value: Value, function: Function) -> Result<f64> {
    match machine.as_number(value) {
        Some(Number::Big(integer)) if integer.is_negative() => Err(domain_error()),
        Some(Number::Big(integer)) if integer.bits() > 1023 => {
            let bits = integer.bits();
            let fraction = libm::ldexp((integer >> (bits - 64)).to_f64().unwrap_or_default(), -64);
            Ok(function(fraction) + function(2.0) * bits as f64)
        }
        _ => machine
            .float(value)
            .and_then(|x| if x <= 0.0 { Err(domain_error()) } else { Ok(function(x)) }),
    }
}

fn log(machine: &mut Machine, args: &Args) -> Result<Value> {
    let natural = logarithm(machine, args[0], libm::log)?;
    match args.get(1).map_or(Ok(1.0), |base| logarithm(machine, base, libm::log))? {
        0.0 => Err(error(class::ZERO_DIVISION_ERROR, "float division by zero")),
        base => Ok((natural / base).into()),
    }
}

fn distance(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (p, q) = (machine.items(args[0])?, machine.items(args[1])?);
    if p.len() != q.len() {
        return Err(value_error("both points must have the same number of dimensions"));
    }
    let (mut sides, q) = (floats(machine, &p)?, floats(machine, &q)?);
    for (side, other) in sides.iter_mut().zip(q) {
        *side -= other;
    }
    Ok(norm(&sides).into())
}

fn is_close(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut number = |index, usual| args.get(index).map_or(Ok(usual), |value| machine.float(value));
    let (a, b, relative, absolute) =
        (number(0, 0.0)?, number(1, 0.0)?, number(2, 1e-9)?, number(3, 0.0)?);
    if relative < 0.0 || absolute < 0.0 {
        return Err(value_error("tolerances must be non-negative"));
    }
    let tolerance = absolute.max(relative * a.abs().max(b.abs()));
    Ok((a == b || a.is_finite() && b.is_finite() && (a - b).abs() <= tolerance).into())
}

/// Shewchuk's summation, which keeps the total exactly as floats whose digits do not overlap.
fn exact_sum(machine: &mut Machine, args: &Args) -> Result<Value> {
    let items = machine.items(args[0])?;
    let (finite, others): (Vec<_>, Vec<_>) =
        floats(machine, &items)?.into_iter().partition(|x| x.is_finite());
    if others.contains(&f64::INFINITY) && others.contains(&f64::NEG_INFINITY) {
        return Err(value_error("-inf + inf in fsum"));
    }
    if !others.is_empty() {
        return Ok(others.iter().sum::<f64>().into());
    }
    let sum_and_error = |a: f64, b: f64| {
        let (large, small) = if a.abs() < b.abs() { (b, a) } else { (a, b) };
        (large + small, small - ((large + small) - large))
    };
    let mut parts = Vec::new();
    for mut total in finite {
        machine.spend(parts.len())?;
        parts.retain_mut(|part| {
            (total, *part) = sum_and_error(total, *part);
            *part != 0.0
        });
        if !total.is_finite() {
            return Err(overflow_error("intermediate overflow in fsum"));
        }
        parts.push(total);
    }
    let (mut total, mut rest) = (0.0, 0.0);
    while let Some(part) = parts.pop_if(|_| rest == 0.0) {
        (total, rest) = sum_and_error(total, part);
    }
    // What looks like a tie is none if smaller parts lie on the same side.
    let is_past_tie = parts.last().is_some_and(|part| (*part < 0.0) == (rest < 0.0));
    let moved = total + 2.0 * rest;
    Ok(if is_past_tie && moved - total == 2.0 * rest { moved } else { total }.into())
}
