//! `int` and `bool`.

use super::{
    arguments::{call_named_special, flag, size},
    bytes::bytes_of,
    characters::plain_number,
    string_kind::Kind,
};
use crate::python::{
    data::{MAX_DIGITS, Value, class},
    machine::{Args, Machine, Number, Result, overflow_error, type_error, value_error},
};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{FromPrimitive, Signed};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins
        .extend(class::BOOL)
        .method("__new__(cls, x=, /)", |machine, args| Ok(flag(machine, args.get(1))?.into()));
    let mut int = builtins.extend(class::INT);
    int.method("__new__(cls, x=, /, base=)", new)
        .method("bit_length(self, /)", |machine, args| {
            Ok((whole(machine, args[0])?.bits() as usize).into())
        })
        .method("bit_count(self, /)", |machine, args| {
            Ok((whole(machine, args[0])?.magnitude().count_ones() as usize).into())
        })
        .method("as_integer_ratio(self, /)", |machine, args| {
            let numerator = exact(machine, args[0])?;
            Ok(machine.heap.new_tuple(&[numerator, 1.into()]))
        })
        .method("to_bytes(self, /, length=, byteorder=, *, signed=)", to_bytes)
        .class_method("from_bytes(cls, /, bytes, byteorder=, *, signed=)", from_bytes)
        .getter("real", exact)
        .getter("numerator", exact)
        .getter("imag", |_, _| Ok(0.into()))
        .getter("denominator", |_, _| Ok(1.into()));
    for name in ["conjugate", "__int__", "__index__", "__trunc__", "__floor__", "__ceil__"] {
        int.method(&format!("{name}(self, /)"), |machine, args| exact(machine, args[0]));
    }
    for (name, radix, mark) in [("bin", 2, "0b"), ("oct", 8, "0o"), ("hex", 16, "0x")] {
        builtins.function(&format!("{name}(number, /)"), move |machine, args| {
            let integer = whole(machine, args[0])?;
            machine.reserve(integer.bits() as usize, 4)?;
            let sign = if integer.is_negative() { "-" } else { "" };
            Ok(machine
                .heap
                .new_str(format!("{sign}{mark}{}", integer.magnitude().to_str_radix(radix))))
        });
    }
}

/// An integer argument, after paying for the copy.
pub(super) fn whole(machine: &mut Machine, value: Value) -> Result<BigInt> {
    let integer = machine.big_int(value)?;
    machine.spend(8 + integer.bits() as usize / 64).map(|()| integer)
}

/// A plain `int` that is equal to a `bool`, or to an instance of a subclass.
pub(super) fn exact(machine: &mut Machine, value: Value) -> Result<Value> {
    match machine.as_number(value) {
        Some(Number::Int(integer)) => Ok(machine.heap.new_int(integer)),
        Some(Number::Big(_)) => Ok(machine.heap.inner(value)),
        _ => Err(machine.wrong_type("int", value)),
    }
}

/// A float without its fraction.
#[inline]
pub(super) fn truncated(machine: &mut Machine, float: f64) -> Result<Value> {
    match Value::small(float as i64) {
        _ if float.is_nan() => Err(value_error("cannot convert float NaN to integer")),
        Some(small) => Ok(small),
        None => (BigInt::from_f64(float).map(|integer| machine.heap.new_big_int(integer)))
            .ok_or_else(|| overflow_error("cannot convert float infinity to integer")),
    }
}

fn new(machine: &mut Machine, args: &Args) -> Result<Value> {
    let Some(value) = args.get(1) else { return Ok(0.into()) };
    let kind = if machine.as_str(value).is_some() { Kind::Str } else { Kind::Bytes };
    let is_text = kind.scan(machine, value, 2).is_ok();
    if let Some(base) = args.get(2) {
        return match machine.int(base)? {
            base @ (0 | 2..=36) if is_text => read(machine, kind, value, base as u32),
            0 | 2..=36 => Err(type_error("int() can't convert non-string with explicit base")),
            _ => Err(value_error("int() base must be >= 2 and <= 36, or 0")),
        };
    }
    if let Some(result) = call_named_special(machine, value, "__int__", &[])? {
        return exact(machine, result).map_err(|_| {
            type_error(format!(
                "__int__ returned non-int (type {})",
                machine.heap.type_name(result)
            ))
        });
    }
    if is_text {
        return read(machine, kind, value, 10);
    }
    if let Some(Number::Float(float)) = machine.as_number(value) {
        return truncated(machine, float);
    }
    match machine.as_index(value)? {
        Some(integer) => exact(machine, integer),
        None => Err(type_error(format!(
            "int() argument must be a string, a bytes-like object or a real number, not '{}'",
            machine.heap.type_name(value)
        ))),
    }
}

fn read(machine: &mut Machine, kind: Kind, value: Value, base: u32) -> Result<Value> {
    let length = kind.scan(machine, value, 2)?;
    let text = kind.read(machine, value)?;
    if let (10, Ok(integer)) = (base, text.parse::<i64>()) {
        return Ok(machine.heap.new_int(integer));
    }
    if length > MAX_DIGITS + 1 && !base.is_power_of_two() {
        return Err(value_error(format!(
            "Exceeds the limit ({MAX_DIGITS} digits) for integer string conversion: value has \
             {length} digits; use sys.set_int_max_str_digits() to increase the limit"
        )));
    }
    match parse(&text, base) {
        Some(integer) => Ok(machine.heap.new_big_int(integer)),
        None => {
            let shown: String = machine.repr(value)?.chars().take(200).collect();
            Err(value_error(format!("invalid literal for int() with base {base}: {shown}")))
        }
    }
}

fn parse(text: &str, base: u32) -> Option<BigInt> {
    let text = plain_number(text, u8::is_ascii_alphanumeric)?.to_ascii_lowercase();
    let sign = if text.starts_with('-') { Sign::Minus } else { Sign::Plus };
    let text = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let (radix, digits) = match (base, text.split_at_checked(2)) {
        (0 | 2, Some(("0b", digits))) => (2, digits),
        (0 | 8, Some(("0o", digits))) => (8, digits),
        (0 | 16, Some(("0x", digits))) => (16, digits),
        (0, _) if text.starts_with('0') && text.contains(|each| each != '0') => return None,
        (0, _) => (10, text),
        _ => (base, text),
    };
    let size =
        BigUint::parse_bytes(digits.as_bytes(), radix).filter(|_| !digits.starts_with('+'))?;
    Some(BigInt::from_biguint(sign, size))
}

fn is_little_endian(machine: &Machine, order: Option<Value>) -> Result<bool> {
    match order.map_or(Ok("big"), |order| machine.text(order))? {
        "big" => Ok(false),
        "little" => Ok(true),
        _ => Err(value_error("byteorder must be either 'little' or 'big'")),
    }
}

fn to_bytes(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (integer, is_signed) = (whole(machine, args[0])?, flag(machine, args.get(3))?);
    let length = args.get(1).unwrap_or(1.into());
    if machine.int(length)? < 0 {
        return Err(value_error("length argument must be non-negative"));
    }
    let length = size(machine, length)?;
    machine.reserve(length, 1)?;
    let mut bytes = match integer.sign() {
        Sign::NoSign => Vec::new(),
        _ if is_signed => integer.to_signed_bytes_le(),
        Sign::Plus => integer.to_bytes_le().1,
        Sign::Minus => return Err(overflow_error("can't convert negative int to unsigned")),
    };
    if bytes.len() > length {
        return Err(overflow_error("int too big to convert"));
    }
    bytes.resize(length, if integer.is_negative() { 0xFF } else { 0 });
    if !is_little_endian(machine, args.get(2))? {
        bytes.reverse();
    }
    Ok(machine.heap.new_bytes(bytes))
}

fn from_bytes(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (mut bytes, is_signed) = (bytes_of(machine, args[1])?, flag(machine, args.get(3))?);
    if !is_little_endian(machine, args.get(2))? {
        bytes.reverse();
    }
    let integer = if is_signed {
        BigInt::from_signed_bytes_le(&bytes)
    } else {
        BigInt::from_bytes_le(Sign::Plus, &bytes)
    };
    Ok(machine.heap.new_big_int(integer))
}
