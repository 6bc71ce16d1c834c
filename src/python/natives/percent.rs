//! The `%` operator of strings.

use super::{characters::escaped, format_spec::MAX_PRECISION};
use crate::python::{
    data::{Object, Value, class, name},
    machine::{Machine, Number, Result, overflow_error, type_error, value_error},
};
use rustpython_format::cformat::{
    CConversionFlags, CFormatError, CFormatPrecision, CFormatQuantity, CFormatSpec, CFormatType,
};

pub fn register(machine: &mut Machine) {
    machine.native_module("_machine").function("percent_format(text, values)", |machine, args| {
        let text = percent_format(machine, args[0], args[1])?;
        Ok(machine.heap.new_str(text))
    });
}

fn percent_format(machine: &mut Machine, template: Value, given: Value) -> Result<String> {
    let template = machine.text(template)?.to_owned();
    machine.spend(2 * template.len())?;
    let (values, is_mapping) = match machine.object(given) {
        Some(Object::Tuple(items)) => (items.clone(), false),
        Some(Object::Dict(_) | Object::List(_) | Object::Range(_) | Object::Bytes(_)) => {
            (smallvec::smallvec![given], true)
        }
        _ => (smallvec::smallvec![given], machine.special(given, name::GETITEM).is_some()),
    };
    machine.spend(values.len())?;
    let mut values = values.into_iter();
    let mut next =
        || values.next().ok_or_else(|| type_error("not enough arguments for format string"));
    let (mut text, mut characters) =
        (String::with_capacity(template.len() + 16), template.chars().enumerate().peekable());
    while let Some((_, character)) = characters.next() {
        if character != '%' || characters.next_if(|(_, next)| *next == '%').is_some() {
            text.push(character);
            continue;
        }
        let mut spec = CFormatSpec::parse(&mut characters)
            .map_err(|(typ, index)| value_error(CFormatError { typ, index }.to_string()))?;
        if spec.format_char == 'b' {
            let index = characters.peek().map_or(template.chars().count(), |(index, _)| *index) - 1;
            return Err(value_error(format!(
                "unsupported format character 'b' (0x62) at index {index}"
            )));
        }
        settle_sizes(machine, &mut spec, &mut next)?;
        let value = match spec.mapping_key.take() {
            None => next()?,
            Some(_) if !is_mapping => return Err(type_error("format requires a mapping")),
            Some(key) => {
                let key = machine.heap.new_str(key);
                machine.item(given, key)?
            }
        };
        let piece = formatted(machine, &spec, value)?;
        machine.spend(40 + 2 * piece.len())?;
        text += &piece;
    }
    if !is_mapping && next().is_ok() {
        return Err(type_error("not all arguments converted during string formatting"));
    }
    Ok(text)
}

/// Takes the values for each `*`, and checks that the width and the precision are not too large.
fn settle_sizes(
    machine: &mut Machine,
    spec: &mut CFormatSpec,
    next: &mut impl FnMut() -> Result<Value>,
) -> Result<()> {
    let mut amount = |quantity: &CFormatQuantity| match quantity {
        CFormatQuantity::Amount(amount) => Ok(*amount as i64),
        CFormatQuantity::FromValuesTuple => {
            next()?.as_small().ok_or_else(|| type_error("* wants int"))
        }
    };
    if let Some(width) = &mut spec.min_field_width {
        let signed = amount(width)?;
        if signed < 0 {
            spec.flags |= CConversionFlags::LEFT_ADJUST;
        }
        let size = signed.unsigned_abs().try_into().unwrap_or(usize::MAX);
        machine.reserve(size, 8)?;
        *width = CFormatQuantity::Amount(size);
    }
    if let Some(precision) = &mut spec.precision {
        let digits = match precision {
            CFormatPrecision::Dot => 0,
            CFormatPrecision::Quantity(quantity) => {
                amount(quantity)?.clamp(0, i32::MAX.into()) as usize
            }
        };
        if digits > MAX_PRECISION && !matches!(spec.format_type, CFormatType::String(_)) {
            return Err(value_error("precision too big"));
        }
        machine.spend(20 * digits.min(MAX_PRECISION))?;
        *precision = CFormatQuantity::Amount(digits).into();
    }
    Ok(())
}

fn formatted(machine: &mut Machine, spec: &CFormatSpec, value: Value) -> Result<String> {
    let code = spec.format_char;
    let is_bare =
        spec.flags.is_empty() && spec.min_field_width.is_none() && spec.precision.is_none();
    Ok(match spec.format_type {
        _ if is_bare && (code == 's' || code == 'd' && value.as_small().is_some()) => {
            machine.str(value)?
        }
        CFormatType::Float(_) => {
            let text = spec.format_float(machine.float(value)?);
            machine.spend(20 * text.trim().len())?;
            text
        }
        CFormatType::String(_) => spec.format_string(match code {
            's' => machine.str(value)?,
            'r' => machine.repr(value)?,
            _ => escaped(&machine.repr(value)?),
        }),
        CFormatType::Character => spec.format_char(match machine.as_index(value)? {
            Some(code) => (machine.big_int(code)?.try_into().ok().and_then(char::from_u32))
                .ok_or_else(|| overflow_error("%c arg not in range(0x110000)"))?,
            None => (machine.as_str(value).and_then(|text| text.text.parse().ok()))
                .ok_or_else(|| type_error("%c requires int or char"))?,
        }),
        CFormatType::Number(_) => {
            let is_decimal = matches!(code, 'd' | 'i' | 'u');
            let to_int = machine.heap.intern("__int__");
            let is_real =
                machine.as_number(value).is_some() || machine.special(value, to_int).is_some();
            let integer = match machine.as_index(value)? {
                Some(integer) => integer,
                None if is_decimal && is_real => machine.call(class::INT.into(), &[value])?,
                None => {
                    let wanted = if is_decimal { "a real number" } else { "an integer" };
                    let found = machine.heap.type_name(value);
                    return Err(type_error(format!(
                        "%{code} format: {wanted} is required, not {found}"
                    )));
                }
            };
            if is_decimal && let Some(Number::Big(_)) = machine.as_number(integer) {
                // `repr` raises the error for an integer with too many digits.
                machine.built_in_repr(integer)?;
            }
            let integer = machine.big_int(integer)?;
            machine.spend(integer.bits() as usize)?;
            spec.format_number(&integer)
        }
    })
}
