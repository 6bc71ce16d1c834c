//! `float`.

use super::{characters::plain_number, integers::truncated, string_kind::Kind};
use crate::python::{
    data::{Value, class, name},
    machine::{Args, Machine, Result, overflow_error, type_error, unsupported, value_error},
};
use num_bigint::BigInt;
use num_traits::Float;

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins
        .extend(class::INT)
        .method("__float__(self, /)", |machine, args| Ok(own(machine, args[0])?.into()));
    let mut float = builtins.extend(class::FLOAT);
    float
        .method("__new__(cls, x=, /)", new)
        .method("is_integer(self, /)", |machine, args| {
            Ok((own(machine, args[0])?.fract() == 0.0).into())
        })
        .method("as_integer_ratio(self, /)", ratio)
        .method("hex(self, /)", hex)
        .class_method("fromhex(cls, string, /)", |_, _| Err(unsupported("float.fromhex")))
        .getter("real", |machine, value| Ok(own(machine, value)?.into()))
        .getter("imag", |_, _| Ok(0.0.into()));
    for name in ["conjugate", "__float__"] {
        float
            .method(&format!("{name}(self, /)"), |machine, args| Ok(own(machine, args[0])?.into()));
    }
    type Rounding = fn(f64) -> f64;
    let roundings: [(_, Rounding); 4] =
        [("int", f64::trunc), ("trunc", f64::trunc), ("floor", f64::floor), ("ceil", f64::ceil)];
    for (name, rounding) in roundings {
        float.method(&format!("__{name}__(self, /)"), move |machine, args| {
            truncated(machine, rounding(own(machine, args[0])?))
        });
    }
}

/// The number itself, whatever `__float__` a subclass has.
fn own(machine: &Machine, value: Value) -> Result<f64> {
    machine.as_number(value).ok_or_else(|| machine.wrong_type("float", value))?.to_float()
}

fn new(machine: &mut Machine, args: &Args) -> Result<Value> {
    let Some(value) = args.get(1) else { return Ok(0.0.into()) };
    if let Some(result) = machine.call_special(value, name::FLOAT, &[])? {
        return machine.heap.inner(result).as_float().map(Value::from).ok_or_else(|| {
            let (owner, found) = (machine.heap.type_name(value), machine.heap.type_name(result));
            type_error(format!("{owner}.__float__ returned non-float (type {found})"))
        });
    }
    if machine.as_number(value).is_some() || machine.special(value, name::INDEX).is_some() {
        return Ok(machine.float(value)?.into());
    }
    if machine.as_str(value).is_none() && machine.bytes(value).is_err() {
        let found = machine.heap.type_name(value);
        return Err(type_error(format!(
            "float() argument must be a string or a real number, not '{found}'"
        )));
    }
    let kind = if machine.as_str(value).is_some() { Kind::Str } else { Kind::Bytes };
    kind.scan(machine, value, 4)?;
    let text = kind.read(machine, value)?;
    match plain_number(&text, u8::is_ascii_digit).and_then(|text| text.parse::<f64>().ok()) {
        Some(float) => Ok(float.into()),
        None => {
            Err(value_error(format!("could not convert string to float: {}", machine.repr(value)?)))
        }
    }
}

/// The fraction that a finite float is exactly, in its lowest terms.
pub(super) fn fraction(float: f64) -> (BigInt, BigInt) {
    let (digits, power, sign) = float.integer_decode();
    if digits == 0 {
        return (0.into(), 1.into());
    }
    let (top, power) =
        (digits >> digits.trailing_zeros(), i32::from(power) + digits.trailing_zeros() as i32);
    ((BigInt::from(top) * sign) << power.max(0), BigInt::from(1) << (-power).max(0))
}

fn ratio(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (top, bottom) = match own(machine, args[0])? {
        float if float.is_nan() => return Err(value_error("cannot convert NaN to integer ratio")),
        float if float.is_infinite() => {
            return Err(overflow_error("cannot convert Infinity to integer ratio"));
        }
        float => fraction(float),
    };
    let parts = [top, bottom].map(|part| machine.heap.new_big_int(part));
    Ok(machine.heap.new_tuple(&parts))
}

fn hex(machine: &mut Machine, args: &Args) -> Result<Value> {
    let float = own(machine, args[0])?;
    let (digits, power) = (float.to_bits() & ((1 << 52) - 1), (float.abs().to_bits() >> 52) as i32);
    let sign = if float.is_sign_negative() { "-" } else { "" };
    let text = match float {
        _ if !float.is_finite() => machine.repr(float.into())?,
        0.0 => format!("{sign}0x0.0p+0"),
        _ => format!("{sign}0x{}.{digits:013x}p{:+}", power.min(1), power.max(1) - 1023),
    };
    Ok(machine.heap.new_str(text))
}
