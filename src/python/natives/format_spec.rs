//! What `format` does with a specification such as `>8.2f`.
//!
//! rustpython-format gives the digits of floats. Its `FormatSpec` hides the width, which must be
//! checked against the memory limit, and it pads wrongly with a precision or with separators.

use crate::python::{
    data::{Value, name},
    machine::{
        Interrupt, Machine, Number, Result, float_repr, overflow_error, type_error, value_error,
    },
};
use compact_str::ToCompactString;
use num_traits::{Signed, ToPrimitive};
use rustpython_format::cformat::{CConversionFlags, CFormatQuantity, CFormatSpec};

/// Far more digits than a float has, and fewer than Rust's formatting allows.
pub(super) const MAX_PRECISION: usize = 10_000;

#[derive(Default)]
struct Spec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    hides_negative_zero: bool,
    is_alternate: bool,
    has_zero: bool,
    width: usize,
    separator: Option<char>,
    precision: Option<usize>,
    code: Option<char>,
}

fn take(text: &mut &str, choices: &str) -> Option<char> {
    let first = text.chars().next().filter(|first| choices.chars().any(|each| each == *first))?;
    *text = &text[1..];
    Some(first)
}

fn take_number(text: &mut &str) -> Result<Option<usize>> {
    let digits;
    (digits, *text) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = (!digits.is_empty()).then(|| digits.parse::<u32>().map(|number| number as usize));
    number.transpose().map_err(|_| value_error("Too many decimal digits in format string"))
}

/// A size with `digits` after the point, as a whole number of its last place. `None` near a tie,
/// where the error of scaling could change which number is nearest.
pub(super) fn scaled(size: f64, digits: usize) -> Option<(f64, u32)> {
    let scale = 10_u32.checked_pow(digits.try_into().ok()?)?;
    let exact = size * f64::from(scale);
    let nearest = (exact + 0.5) as u64 as f64;
    (exact < 1e12 && (exact - nearest).abs() < 0.499).then_some((nearest, scale))
}

/// Scores and times are shown in this way in every frame, and Rust's exact method is slow.
fn fixed(size: f64, digits: usize) -> String {
    let Some((units, _)) = scaled(size, digits) else { return format!("{size:.digits$}") };
    let mut text = String::with_capacity(16);
    let units = (units as u64).to_compact_string();
    text.extend(std::iter::repeat_n('0', (digits + 1).saturating_sub(units.len())));
    text += &units;
    if digits > 0 {
        text.insert(text.len() - digits, '.');
    }
    text
}

impl Spec {
    fn parse(whole: &str, kind: &str) -> Result<Self> {
        let (mut spec, mut text) = (Self::default(), whole);
        let mut characters = text.chars();
        if let Some(fill) = characters.next()
            && characters.as_str().starts_with(['<', '>', '^', '='])
        {
            (spec.fill, text) = (Some(fill), characters.as_str());
        }
        spec.align = take(&mut text, "<>^=");
        spec.sign = take(&mut text, "+- ");
        spec.hides_negative_zero = take(&mut text, "z").is_some();
        spec.is_alternate = take(&mut text, "#").is_some();
        spec.has_zero = spec.fill.is_none() && take(&mut text, "0").is_some();
        spec.width = take_number(&mut text)?.unwrap_or(0);
        spec.separator = take(&mut text, ",_");
        if take(&mut text, ".").is_some() {
            let precision = take_number(&mut text)?;
            spec.precision =
                Some(precision.ok_or_else(|| value_error("Format specifier missing precision"))?);
        }
        if !text.is_empty() {
            spec.code = Some(text.parse().map_err(|_| {
                value_error(format!(
                    "Invalid format specifier '{whole}' for object of type '{kind}'"
                ))
            })?);
        }
        Ok(spec)
    }

    fn unknown_code(&self, kind: &str) -> Interrupt {
        let code = self.code.unwrap_or_default();
        value_error(format!("Unknown format code '{code}' for object of type '{kind}'"))
    }

    fn check_separator(&self, usual: char) -> Result<()> {
        match (self.separator, self.code.unwrap_or(usual)) {
            (None, _)
            | (_, 'd' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%')
            | (Some('_'), 'b' | 'o' | 'x' | 'X') => Ok(()),
            (Some(separator), code) => {
                Err(value_error(format!("Cannot specify '{separator}' with '{code}'.")))
            }
        }
    }

    fn padded(&self, prefix: &str, body: String, usual: char) -> String {
        let room = self.width.saturating_sub(prefix.len() + body.chars().count());
        if room == 0 && prefix.is_empty() {
            return body;
        }
        let (before, within) = match self.align.unwrap_or(usual) {
            '<' => (0, 0),
            '^' => (room / 2, 0),
            '=' => (0, room),
            _ => (room, 0),
        };
        let fill = |count| {
            std::iter::repeat_n(self.fill.unwrap_or(if self.has_zero { '0' } else { ' ' }), count)
        };
        let mut text = String::with_capacity(room + prefix.len() + body.len());
        text.extend(fill(before));
        text += prefix;
        text.extend(fill(within));
        text += &body;
        text.extend(fill(room - before - within));
        text
    }

    fn text(&self, text: &str, kind: &str) -> Result<String> {
        self.check_separator('s')?;
        let refused = match (self.code, self.sign) {
            (Some(code), _) if code != 's' => return Err(self.unknown_code(kind)),
            (_, Some(' ')) => "Space",
            (_, Some(_)) => "Sign",
            _ if self.hides_negative_zero => "Negative zero coercion (z)",
            _ if self.is_alternate => "Alternate form (#)",
            _ if self.align == Some('=') => "'=' alignment",
            _ => {
                return Ok(self.padded(
                    "",
                    text.chars().take(self.precision.unwrap_or(usize::MAX)).collect(),
                    '<',
                ));
            }
        };
        Err(value_error(format!("{refused} not allowed in string format specifier")))
    }

    /// Adds the sign, the separators and the padding.
    fn number(&self, is_negative: bool, base_mark: &str, mut body: String) -> String {
        let sign = if is_negative { Some('-') } else { self.sign.filter(|sign| *sign != '-') };
        let mut prefix = compact_str::CompactString::from_iter(sign);
        prefix += base_mark;
        let usual = if self.has_zero { '=' } else { '>' };
        let is_other_base = matches!(self.code, Some('b' | 'o' | 'x' | 'X'));
        let count = body.bytes().take_while(|each| is_other_base || each.is_ascii_digit()).count();
        if let Some(separator) = self.separator.filter(|_| count > 0) {
            let (digits, rest) = body.split_at(count);
            let has_zeros =
                (self.has_zero || self.fill == Some('0')) && self.align.unwrap_or(usual) == '=';
            let least =
                if has_zeros { self.width.saturating_sub(prefix.len() + rest.len()) } else { 0 };
            let (group, mut digits) =
                (if is_other_base { 4 } else { 3 }, digits.chars().rev().peekable());
            let mut reversed = String::new();
            while digits.peek().is_some() || reversed.len() < least {
                if reversed.len() % (group + 1) == group {
                    reversed.push(separator);
                }
                reversed.push(digits.next().unwrap_or('0'));
            }
            body = reversed.chars().rev().chain(rest.chars()).collect();
        }
        self.padded(&prefix, body, usual)
    }

    fn integer(&self, number: Number, kind: &str) -> Result<String> {
        self.check_separator('d')?;
        let (radix, mark) = match self.code.unwrap_or('d') {
            'd' | 'n' | 'c' => (10, ""),
            'b' => (2, "0b"),
            'o' => (8, "0o"),
            'x' => (16, "0x"),
            'X' => (16, "0X"),
            _ => return self.float(number.to_float()?, kind),
        };
        if self.precision.is_some() {
            return Err(value_error("Precision not allowed in integer format specifier"));
        }
        if self.hides_negative_zero {
            return Err(value_error(
                "Negative zero coercion (z) not allowed in integer format specifier",
            ));
        }
        if let (Number::Int(integer), 10, None | Some('d' | 'n')) = (number, radix, self.code) {
            return Ok(self.number(integer < 0, "", integer.abs().to_string()));
        }
        let integer = number.to_big().unwrap_or_default();
        if self.code == Some('c') {
            if self.sign.is_some() || self.is_alternate {
                let refused = if self.sign.is_some() { "Sign" } else { "Alternate form (#)" };
                return Err(value_error(format!(
                    "{refused} not allowed with integer format specifier 'c'"
                )));
            }
            let character = integer.to_u32().and_then(char::from_u32);
            let character =
                character.ok_or_else(|| overflow_error("%c arg not in range(0x110000)"))?;
            return Ok(self.number(false, "", character.into()));
        }
        let mut digits = integer.magnitude().to_str_radix(radix);
        if mark == "0X" {
            digits.make_ascii_uppercase();
        }
        Ok(self.number(integer.is_negative(), if self.is_alternate { mark } else { "" }, digits))
    }

    fn digits(&self, code: &str, precision: usize, size: f64) -> String {
        let Ok(mut spec) = code.parse::<CFormatSpec>() else { return String::new() };
        spec.precision = Some(CFormatQuantity::Amount(precision).into());
        spec.flags.set(CConversionFlags::ALTERNATE_FORM, self.is_alternate);
        spec.format_float(size)
    }

    fn float(&self, float: f64, kind: &str) -> Result<String> {
        self.check_separator('g')?;
        let (size, precision) = (float.abs(), self.precision.unwrap_or(6));
        if precision > MAX_PRECISION {
            return Err(value_error("precision too big"));
        }
        let mut body = match self.code.map(|code| code.to_ascii_lowercase()) {
            Some('f') if size.is_finite() && !self.is_alternate => fixed(size, precision),
            Some('f') => self.digits("%f", precision, size),
            Some('e') => self.digits("%e", precision, size),
            Some('g' | 'n') if self.code != Some('N') => self.digits("%g", precision, size),
            Some('%') => self.digits("%f", precision, 100.0 * size) + "%",
            Some(_) => return Err(self.unknown_code(kind)),
            None if self.precision.is_none() => float_repr(size),
            None => {
                // This is `g`, except that there is always a digit after the point.
                let general = self.digits("%g", precision, size);
                let whole = general.trim_end_matches('.');
                if !whole.bytes().all(|each| each.is_ascii_digit()) {
                    general
                } else if whole.len() < precision {
                    general + ".0"
                } else {
                    self.short_exponent(precision.saturating_sub(1), size)
                }
            }
        };
        if self.code.is_some_and(|code| code.is_ascii_uppercase()) {
            body.make_ascii_uppercase();
        }
        let is_zero = || size.is_finite() && !body.contains(|each| ('1'..='9').contains(&each));
        let is_negative =
            float.is_sign_negative() && !float.is_nan() && !(self.hides_negative_zero && is_zero());
        Ok(self.number(is_negative, "", body))
    }

    fn short_exponent(&self, precision: usize, size: f64) -> String {
        let text = self.digits("%e", precision, size);
        match text.split_once('e') {
            Some((digits, power)) if precision > 0 && !self.is_alternate => {
                format!("{}e{power}", digits.trim_end_matches('0').trim_end_matches('.'))
            }
            _ => text,
        }
    }
}

/// `format(value, spec)`, whatever `__format__` a subclass has.
pub(super) fn built_in_format(machine: &mut Machine, value: Value, spec: &str) -> Result<String> {
    if spec.is_empty() {
        return machine.str(value);
    }
    let kind = machine.heap.type_name(value);
    let work = match (machine.as_number(value), machine.as_str(value)) {
        (Some(Number::Big(integer)), _) => integer.bits() as usize,
        (Some(_), _) => 0,
        (_, Some(text)) => text.text.len(),
        _ => {
            return Err(type_error(format!(
                "unsupported format string passed to {kind}.__format__"
            )));
        }
    };
    let (length, spec) = (spec.len(), Spec::parse(spec, kind)?);
    machine.reserve(spec.width, 8)?;
    machine.spend(30 + length + work + 20 * spec.precision.unwrap_or(0).min(MAX_PRECISION))?;
    if matches!(
        (machine.as_number(value), spec.code),
        (Some(Number::Big(_)), None | Some('d' | 'n'))
    ) {
        // `repr` raises the error for an integer with too many digits.
        machine.built_in_repr(value)?;
    }
    let kind = machine.heap.type_name(value);
    match machine.as_number(value) {
        Some(Number::Float(float)) => {
            let text = spec.float(float, kind)?;
            machine.spend(20 * text.len().min(400)).map(|()| text)
        }
        Some(integer) => spec.integer(integer, kind),
        None => spec.text(machine.text(value)?, kind),
    }
}

/// `format(value, spec)`.
pub(super) fn format(machine: &mut Machine, value: Value, spec: &str) -> Result<String> {
    if machine.special(value, name::FORMAT).is_none() {
        return built_in_format(machine, value, spec);
    }
    let spec = machine.heap.new_str(spec);
    let text = machine.call_special(value, name::FORMAT, &[spec])?.unwrap_or(Value::NONE);
    if machine.as_str(text).is_none() {
        return Err(type_error(format!(
            "__format__ must return a str, not {}",
            machine.heap.type_name(text)
        )));
    }
    machine.str(machine.heap.inner(text))
}
