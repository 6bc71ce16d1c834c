//! The operators on any values: special methods first, and then what built-in values do.

use super::{
    Machine,
    errors::{Result, type_error},
    numbers::Number,
};
use crate::python::data::{Object, Operator, Part, UnaryOperator, Value, class, name};

impl Machine {
    /// `a + b` and the like, or `a += b` if `in_place`.
    pub fn binary(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
        in_place: bool,
    ) -> Result<Value> {
        if let (Operator::Add, Some(Object::Str(_)), Some(Object::Str(_))) =
            (operator, self.heap.get(a), self.heap.get(b))
            && let Some(text) = self.joined(a, b)?
        {
            return Ok(text);
        }
        let [forward, reflected, augmented] = self.natives.operators[operator as usize];
        let (first, second) = (self.heap.class_of(a), self.heap.class_of(b));
        let is_plain = class::is_core(first) && class::is_core(second);
        if is_plain && let Some(result) = self.built_in_binary(operator, a, b, in_place)? {
            return Ok(result);
        }
        if in_place && let Some(result) = self.try_special(a, augmented, b)? {
            return Ok(result);
        }
        // A subclass inherits `+=` and the like from `list`, `dict` or `set`.
        let is_inherited = in_place && self.special(a, augmented).is_none();
        if is_inherited
            && !class::is_core(first)
            && matches!(self.object(a), Some(Object::List(_) | Object::Dict(_) | Object::Set(_)))
            && let Some(result) = self.built_in_binary(operator, a, b, true)?
        {
            return Ok(result);
        }
        // A subclass may change what an operator of its base does, from either side.
        let goes_first = first != second
            && self.heap.is_subclass(second, first)
            && self.class_attribute(second, reflected) != self.class_attribute(first, reflected);
        if goes_first && let Some(result) = self.try_special(b, reflected, a)? {
            return Ok(result);
        }
        if let Some(result) = self.try_special(a, forward, b)? {
            return Ok(result);
        }
        // A subclass's method hides the built-in operator even if it returns `NotImplemented`. But
        // the built-in reflected operator of a number `b` still applies.
        let is_open = self.special(a, forward).is_none()
            || first != second
                && self.as_number(b).is_some()
                && self.as_number(a).is_some()
                && self.special(b, reflected).is_none();
        // Repeating or joining sequences comes after the other operand's method, as in CPython.
        let is_sequence = self.as_sequence(a).is_some();
        if is_open
            && !is_sequence
            && let Some(result) = self.built_in_binary(operator, a, b, is_inherited)?
        {
            return Ok(result);
        }
        if first != second
            && !goes_first
            && let Some(result) = self.try_special(b, reflected, a)?
        {
            return Ok(result);
        }
        if is_open
            && is_sequence
            && let Some(result) = self.built_in_binary(operator, a, b, is_inherited)?
        {
            return Ok(result);
        }
        let is_second_open = self.special(b, reflected).is_none();
        for (sequence, times, is_open) in [(a, b, is_open), (b, a, is_open || is_second_open)] {
            if is_open
                && operator == Operator::Multiply
                && self.sequence_bytes(sequence).is_some()
                && let Some(times) = self.as_index(times)?
                && let Some(result) = self.repeated(sequence, times, in_place && sequence == a)?
            {
                return Ok(result);
            }
        }
        Err(type_error(self.operand_mismatch(operator, a, b, in_place)))
    }

    fn operand_mismatch(&self, operator: Operator, a: Value, b: Value, in_place: bool) -> String {
        let (first, second) = (self.heap.type_name(a), self.heap.type_name(b));
        let is_sequence = |value| {
            let object = self.object(value);
            matches!(
                object,
                Some(Object::Str(_) | Object::List(_) | Object::Tuple(_) | Object::Bytes(_))
            )
        };
        match operator {
            Operator::Add if self.bytes(a).is_ok() => format!("can't concat {second} to {first}"),
            Operator::Add if is_sequence(a) => {
                let base = self.heap.type_name(self.heap.inner(a));
                format!("can only concatenate {base} (not \"{second}\") to {base}")
            }
            Operator::Multiply if is_sequence(a) || is_sequence(b) => {
                let other = if is_sequence(a) { second } else { first };
                format!("can't multiply sequence by non-int of type '{other}'")
            }
            _ => {
                let sign = match operator {
                    _ if in_place => format!("{}=", operator.sign()),
                    Operator::Power => "** or pow()".to_owned(),
                    _ => operator.sign().to_owned(),
                };
                format!("unsupported operand type(s) for {sign}: '{first}' and '{second}'")
            }
        }
    }

    /// What built-in values do, with no special method of a subclass. `None` if they do nothing.
    pub fn built_in_binary(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
        in_place: bool,
    ) -> Result<Option<Value>> {
        let is_set =
            |object: Option<&Object>| matches!(object, Some(Object::Set(_) | Object::FrozenSet(_)));
        let is_set_operator =
            matches!(operator, Operator::And | Operator::Or | Operator::Xor | Operator::Subtract);
        // A dict's keys or items combine with any iterable.
        let has_view = [a, b].iter().any(|each| {
            matches!(self.object(*each), Some(Object::View(_, Part::Keys | Part::Items)))
        });
        let result = match (operator, self.object(a), self.object(b)) {
            (_, None | Some(Object::BigInt(_)), None | Some(Object::BigInt(_))) => {
                return self.number_operation(operator, a, b);
            }
            (Operator::Add, Some(Object::List(_)), _) if in_place => {
                let items = self.items(b)?;
                self.extend_list(a, &items)?;
                a
            }
            (Operator::Add, ..) => return self.joined(a, b),
            (Operator::Multiply, ..) => match (self.as_number(a), self.as_number(b)) {
                (None, Some(Number::Int(_) | Number::Big(_))) => {
                    return self.repeated(a, b, in_place);
                }
                (Some(Number::Int(_) | Number::Big(_)), None) => return self.repeated(b, a, false),
                _ => return Ok(None),
            },
            (Operator::Remainder, Some(Object::Str(_)), _) => {
                self.call_prelude("percent_format", &[a, b])?
            }
            (Operator::Or, Some(Object::Dict(_)), Some(Object::Dict(_))) => {
                self.call_prelude("dict_union", &[a, b, in_place.into()])?
            }
            (_, first, second)
                if is_set_operator && (is_set(first) && is_set(second) || has_view) =>
            {
                let sign = self.heap.new_str(operator.sign());
                self.call_prelude("set_operation", &[sign, a, b, in_place.into()])?
            }
            // `int | None` is only ever given to `isinstance`, which takes a tuple as well.
            (Operator::Or, Some(Object::Class(_)), _)
            | (Operator::Or, _, Some(Object::Class(_))) => {
                let none = Value::from(class::NONE);
                self.heap
                    .new_tuple(&[a, b].map(|each| if each == Value::NONE { none } else { each }))
            }
            _ => return Ok(None),
        };
        Ok(Some(result))
    }

    pub fn extend_list(&mut self, list: Value, items: &[Value]) -> Result<()> {
        self.reserve(items.len(), 8)?;
        self.heap.grow(8 * items.len());
        self.list_mut(list)?.extend_from_slice(items);
        Ok(())
    }

    /// The memory of a sequence's items, or `None` if it is no sequence.
    fn sequence_bytes(&self, value: Value) -> Option<usize> {
        match self.object(value)? {
            Object::Str(text) => Some(text.text.len()),
            Object::Bytes(bytes) => Some(bytes.len()),
            _ => self.as_sequence(value).map(size_of_val),
        }
    }

    fn joined(&mut self, a: Value, b: Value) -> Result<Option<Value>> {
        let Some((first, second)) = self.sequence_bytes(a).zip(self.sequence_bytes(b)) else {
            return Ok(None);
        };
        self.reserve(first + second, 1)?;
        Ok(Some(match (self.object(a), self.object(b)) {
            (Some(Object::Str(a)), Some(Object::Str(b))) => {
                let mut text = compact_str::CompactString::with_capacity(first + second);
                text.push_str(&a.text);
                text.push_str(&b.text);
                self.heap.new_str(text)
            }
            (Some(Object::Bytes(a)), Some(Object::Bytes(b))) => {
                self.heap.new_bytes([&a[..], b].concat())
            }
            (Some(Object::List(a)), Some(Object::List(b))) => {
                self.heap.new_list([&a[..], b].concat())
            }
            (Some(Object::Tuple(a)), Some(Object::Tuple(b))) => {
                self.heap.new_tuple(&[&a[..], b].concat())
            }
            _ => return Ok(None),
        }))
    }

    fn repeated(&mut self, sequence: Value, times: Value, in_place: bool) -> Result<Option<Value>> {
        let Some(bytes) = self.sequence_bytes(sequence) else { return Ok(None) };
        let times = self.int(times)?.max(0);
        let times = if bytes == 0 { 0 } else { usize::try_from(times).unwrap_or(usize::MAX) };
        self.reserve(times, bytes)?;
        Ok(Some(match self.object(sequence) {
            Some(Object::Str(text)) => self.heap.new_str(text.text.repeat(times)),
            Some(Object::Bytes(bytes)) => self.heap.new_bytes(bytes.repeat(times)),
            Some(Object::Tuple(items)) => self.heap.new_tuple(&items.repeat(times)),
            Some(Object::List(items)) if in_place => {
                *self.list_mut(sequence)? = items.repeat(times);
                self.heap.grow(times * bytes);
                sequence
            }
            Some(Object::List(items)) => self.heap.new_list(items.repeat(times)),
            _ => return Ok(None),
        }))
    }

    pub fn unary(&mut self, operator: UnaryOperator, value: Value) -> Result<Value> {
        let (method, sign) = match operator {
            UnaryOperator::Not => return Ok((!self.is_true(value)?).into()),
            UnaryOperator::Minus => (name::NEG, '-'),
            UnaryOperator::Plus => (name::POS, '+'),
            UnaryOperator::Invert => (name::INVERT, '~'),
        };
        if let Some(result) = self.call_special(value, method, &[])? {
            return Ok(result);
        }
        let value = self.heap.inner(value);
        match (operator, self.as_number(value)) {
            (UnaryOperator::Minus, Some(Number::Float(float))) => Ok((-float).into()),
            (UnaryOperator::Plus, Some(Number::Float(_))) => Ok(value),
            (_, None | Some(Number::Float(_))) => {
                let found = self.heap.type_name(value);
                Err(type_error(format!("bad operand type for unary {sign}: '{found}'")))
            }
            (UnaryOperator::Minus, _) => self.binary(Operator::Subtract, 0.into(), value, false),
            (UnaryOperator::Plus, _) => self.binary(Operator::Add, 0.into(), value, false),
            _ => self.binary(Operator::Subtract, (-1).into(), value, false),
        }
    }
}
