//! `abs`, `round`, `divmod` and `pow`.

use super::{
    arguments::call_named_special,
    floats::fraction,
    format_spec::scaled,
    integers::{exact, truncated, whole},
};
use crate::python::{
    data::{Operator, Value, class},
    machine::{
        Args, Machine, Number, Result, error, overflow_error, type_error, unsupported, value_error,
    },
};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins
        .function("abs(x, /)", |machine, args| {
            call_named_special(machine, args[0], "__abs__", &[])?
                .map_or_else(|| absolute(machine, args), Ok)
        })
        .function("round(number, ndigits=)", |machine, args| {
            let result =
                call_named_special(machine, args[0], "__round__", args.some(1).as_slice())?;
            result.map_or_else(|| round(machine, args), Ok)
        })
        .function("divmod(x, y, /)", divide)
        .function("pow(base, exp, mod=)", power)
        .function("complex(*parts, **names)", |_, _| Err(unsupported("complex")));
    for class in [class::INT, class::FLOAT] {
        builtins
            .extend(class)
            .method("__abs__(self, /)", absolute)
            .method("__round__(self, ndigits=, /)", round);
    }
}

fn absolute(machine: &mut Machine, args: &Args) -> Result<Value> {
    match machine.as_number(args[0]) {
        Some(Number::Float(float)) => Ok(float.abs().into()),
        Some(_) => whole(machine, args[0]).map(|integer| machine.heap.new_big_int(integer.abs())),
        None => Err(type_error(format!(
            "bad operand type for abs(): '{}'",
            machine.heap.type_name(args[0])
        ))),
    }
}

/// The multiple of ten to the power `zeros` that is nearest to a fraction. A tie goes to the even one.
fn nearest_multiple(top: &BigInt, bottom: &BigInt, zeros: u32) -> BigInt {
    let unit = BigInt::from(10).pow(zeros);
    let step = bottom * &unit;
    let (count, rest) = top.div_mod_floor(&step);
    let order = (rest * 2_u8).cmp(&step);
    let is_raised = order.is_gt() || order.is_eq() && count.is_odd();
    (count + u8::from(is_raised)) * unit
}

fn round(machine: &mut Machine, args: &Args) -> Result<Value> {
    let float = match machine.as_number(args[0]) {
        Some(Number::Float(float)) => Some(float),
        Some(_) => None,
        None => {
            let found = machine.heap.type_name(args[0]);
            return Err(type_error(format!("type {found} doesn't define __round__ method")));
        }
    };
    let Some(digits) = args.some(1) else {
        return match float {
            Some(float) => truncated(machine, float.round_ties_even()),
            None => exact(machine, args[0]),
        };
    };
    let digits = match digits.as_small() {
        Some(digits) => digits,
        None => whole(machine, digits).map(|digits| {
            digits.to_i32().map_or(if digits.is_negative() { -1 } else { 1 } << 40, i64::from)
        })?,
    };
    match float {
        Some(float) if !float.is_finite() || digits > 330 => Ok(float.into()),
        Some(float) if digits >= 0 => Ok(rounded_float(float, digits as usize).into()),
        Some(float) => {
            let (top, bottom) = fraction(float);
            let rounded = nearest_multiple(&top, &bottom, (-digits).min(400) as u32).to_f64();
            (rounded
                .filter(|rounded| rounded.is_finite())
                .map(|rounded| rounded.copysign(float).into()))
            .ok_or_else(|| overflow_error("rounded value too large to represent"))
        }
        None if digits >= 0 => exact(machine, args[0]),
        None => {
            let integer = whole(machine, machine.heap.inner(args[0]))?;
            let words = integer.bits() as usize / 64;
            machine.spend(words.saturating_mul(words).saturating_mul(16))?;
            let zeros = (-digits).min(integer.bits() as i64 + 1) as u32;
            Ok(machine.heap.new_big_int(nearest_multiple(&integer, &1.into(), zeros)))
        }
    }
}

fn rounded_float(float: f64, digits: usize) -> f64 {
    match scaled(float.abs(), digits) {
        Some((units, scale)) => (units / f64::from(scale)).copysign(float),
        None => format!("{float:.digits$}").parse().unwrap_or(float),
    }
}

fn divide(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (a, b) = (args[0], args[1]);
    for (receiver, method, other) in [(a, "__divmod__", b), (b, "__rdivmod__", a)] {
        match call_named_special(machine, receiver, method, &[other])? {
            None | Some(Value::NOT_IMPLEMENTED) => {}
            Some(result) => return Ok(result),
        }
    }
    match machine.as_number(a).zip(machine.as_number(b)) {
        None => {
            let (a, b) = (machine.heap.type_name(a), machine.heap.type_name(b));
            Err(type_error(format!("unsupported operand type(s) for divmod(): '{a}' and '{b}'")))
        }
        Some((Number::Float(_), Number::Int(0)) | (_, Number::Float(0.0))) => {
            Err(error(class::ZERO_DIVISION_ERROR, "float divmod()"))
        }
        Some(_) => {
            let (a, b) = (machine.heap.inner(a), machine.heap.inner(b));
            let quotient = machine.binary(Operator::FloorDivide, a, b, false)?;
            let remainder = machine.binary(Operator::Remainder, a, b, false)?;
            Ok(machine.heap.new_tuple(&[quotient, remainder]))
        }
    }
}

fn power(machine: &mut Machine, args: &Args) -> Result<Value> {
    let Some(modulus) = args.some(2) else {
        return machine.binary(Operator::Power, args[0], args[1], false);
    };
    if let Some(result) = call_named_special(machine, args[0], "__pow__", &[args[1], modulus])? {
        return Ok(result);
    }
    if (0..3).any(|index| matches!(machine.as_number(args[index]), None | Some(Number::Float(_)))) {
        return Err(type_error("pow() 3rd argument not allowed unless all arguments are integers"));
    }
    let (mut base, exponent, modulus) =
        (whole(machine, args[0])?, whole(machine, args[1])?, whole(machine, modulus)?);
    if modulus.is_zero() {
        return Err(value_error("pow() 3rd argument cannot be 0"));
    }
    let words = modulus.bits() as usize / 64 + 2;
    let steps = (exponent.bits() + base.bits() / 64 + 256) as usize;
    machine.spend(words.saturating_mul(words).saturating_mul(steps))?;
    if exponent.is_negative() {
        base = (base.modinv(&modulus))
            .ok_or_else(|| value_error("base is not invertible for the given modulus"))?;
    }
    Ok(machine.heap.new_big_int(base.modpow(&exponent.abs(), &modulus)))
}
