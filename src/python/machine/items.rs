//! Lengths, subscripts and `in`.

use super::{
    Machine,
    compare::plain_equality,
    errors::{Result, index_error, type_error, value_error},
    numbers::Number,
};
use crate::python::data::{Heap, Object, Part, Range, Value, name};

/// The length of a built-in container.
#[inline(always)]
pub(super) fn plain_length(heap: &Heap, value: Value) -> Option<u64> {
    Some(match heap.get(value)? {
        Object::List(items) => items.len(),
        Object::Tuple(items) => items.len(),
        Object::Str(text) => text.length(),
        Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table) => table.len(),
        Object::Bytes(bytes) => bytes.len(),
        Object::Range(range) => return Some(range.length()),
        Object::View(dict, _) => match &heap[*dict] {
            Object::Dict(table) => table.len(),
            _ => 0,
        },
        _ => return None,
    } as u64)
}

/// Whether it is plain to see that two values are not equal, as with two positions.
#[inline(always)]
fn plainly_differ(heap: &Heap, a: Value, b: Value) -> bool {
    match heap.sequence(a).zip(heap.sequence(b)) {
        Some((a, b)) => {
            let pairs = a.iter().zip(b).take(4).filter(|(a, b)| a != b);
            pairs.map(|(a, b)| plain_equality(heap, *a, *b)).find(|same| *same != Some(true))
                == Some(Some(false))
        }
        None => plain_equality(heap, a, b) == Some(false),
    }
}

fn range_contains(range: Range, number: Number) -> bool {
    number.to_i64().is_some_and(|integer| {
        let (offset, step) =
            (i128::from(integer) - i128::from(range.start), i128::from(range.step));
        offset % step == 0 && (0..range.length().into()).contains(&(offset / step))
    })
}

impl Machine {
    pub(super) fn length_if_any(&mut self, value: Value) -> Result<Option<u64>> {
        match self.call_special(value, name::LEN, &[])? {
            None => Ok(plain_length(&self.heap, self.heap.inner(value))),
            Some(length) => (self.int(length)?.try_into().map(Some))
                .map_err(|_| value_error("__len__() should return >= 0")),
        }
    }

    pub fn length(&mut self, value: Value) -> Result<u64> {
        self.length_if_any(value)?.ok_or_else(|| {
            type_error(format!("object of type '{}' has no len()", self.heap.type_name(value)))
        })
    }

    /// The position that `key` means in a built-in sequence. `doing` goes in an `IndexError`.
    fn position(&mut self, sequence: Value, key: Value, doing: &str) -> Result<u64> {
        let index = self.as_index(key)?;
        let length = plain_length(&self.heap, sequence).unwrap_or(0);
        let (kind, found) = (self.heap.type_name(sequence), self.heap.type_name(key));
        let Some(index) = index.and_then(|index| self.as_number(index)) else {
            return Err(type_error(match kind {
                "str" => format!("string indices must be integers, not '{found}'"),
                _ => format!("{kind} indices must be integers or slices, not {found}"),
            }));
        };
        let position = match index.to_i64() {
            Some(index @ ..0) => length.checked_add_signed(index),
            Some(index) => Some(index as u64),
            None if kind == "range" => None,
            None => return Err(index_error("cannot fit 'int' into an index-sized integer")),
        };
        position.filter(|position| *position < length).ok_or_else(|| {
            index_error(match kind {
                "str" => "string index out of range".to_owned(),
                "bytes" => "index out of range".to_owned(),
                "range" => "range object index out of range".to_owned(),
                _ => format!("{kind} {doing}index out of range"),
            })
        })
    }

    fn as_slice(&self, key: Value) -> Option<[Value; 3]> {
        if let Object::Slice(parts) = self.heap.get(key)? { Some(*parts) } else { None }
    }

    /// `of[key]`.
    pub fn item(&mut self, of: Value, key: Value) -> Result<Value> {
        match self.call_special(of, name::GETITEM, &[key])? {
            Some(item) => Ok(item),
            None => self.built_in_item(of, key),
        }
    }

    /// `of[key]`, whatever `__getitem__` a subclass has.
    pub fn built_in_item(&mut self, of: Value, key: Value) -> Result<Value> {
        let inner = self.heap.inner(of);
        match self.heap.get(inner) {
            Some(Object::Dict(_)) => {
                // `__missing__` may add the key, and a second run must still take its answer.
                let look =
                    |machine: &mut Self| Ok(machine.lookup(inner, key)?.unwrap_or(Value::UNSET));
                match self.once(look)?.if_set() {
                    Some(value) => Ok(value),
                    None => (self.call_special(of, name::MISSING, &[key])?)
                        .ok_or_else(|| self.key_error(key)),
                }
            }
            Some(
                Object::List(_)
                | Object::Tuple(_)
                | Object::Str(_)
                | Object::Bytes(_)
                | Object::Range(_),
            ) => match self.as_slice(key) {
                Some(parts) => self.slice(inner, parts),
                None => self.sequence_item(inner, key),
            },
            Some(Object::Class(class)) => {
                let message =
                    format!("type '{}' is not subscriptable", self.heap.name_text(class.name));
                match self.optional_attribute(of, name::CLASS_GETITEM)? {
                    Some(method) => self.call(method, &[key]),
                    None => Err(type_error(message)),
                }
            }
            _ => Err(type_error(format!(
                "'{}' object is not subscriptable",
                self.heap.type_name(of)
            ))),
        }
    }

    fn sequence_item(&mut self, sequence: Value, key: Value) -> Result<Value> {
        let position = self.position(sequence, key, "")?;
        let index = position as usize;
        Ok(match self.heap.get(sequence) {
            Some(Object::Range(range)) => self.heap.new_int(range.at(position)),
            Some(Object::Bytes(bytes)) => bytes[index].into(),
            Some(Object::Str(text)) if text.is_ascii() => {
                name::ascii(text.text.as_bytes()[index]).into()
            }
            Some(Object::Str(text)) => {
                let character = text.text.chars().nth(index).unwrap_or_default();
                self.spend(index / 8)?;
                self.heap.new_str(&*character.encode_utf8(&mut [0; 4]))
            }
            _ => self.heap.sequence(sequence).map_or(Value::NONE, |items| items[index]),
        })
    }

    /// `of[key] = value`, or `del of[key]` if there is no value.
    pub fn set_item(&mut self, of: Value, key: Value, value: Option<Value>) -> Result<()> {
        let done = match value {
            Some(value) => self.call_special(of, name::SETITEM, &[key, value])?,
            None => self.call_special(of, name::DELITEM, &[key])?,
        };
        if done.is_some() {
            return Ok(());
        }
        let inner = self.heap.inner(of);
        match (self.heap.get(inner), value) {
            (Some(Object::Dict(_)), Some(value)) => self.insert(inner, key, value),
            (Some(Object::Dict(_)), None) => {
                self.remove(inner, key)?.map(drop).ok_or_else(|| self.key_error(key))
            }
            (Some(Object::List(_)), _) if let Some(parts) = self.as_slice(key) => {
                self.set_slice(inner, parts, value)
            }
            (Some(Object::List(items)), _) => {
                self.spend(if value.is_none() { items.len() / 16 } else { 0 })?;
                let position = self.position(inner, key, "assignment ")? as usize;
                match value {
                    Some(value) => self.list_mut(inner)?[position] = value,
                    None => drop(self.list_mut(inner)?.remove(position)),
                }
                Ok(())
            }
            _ => {
                let kind = self.heap.type_name(of);
                Err(type_error(match value {
                    Some(_) => format!("'{kind}' object does not support item assignment"),
                    None => format!("'{kind}' object doesn't support item deletion"),
                }))
            }
        }
    }

    /// The position of the first item equal to `item` in a list or a tuple, within `range`.
    pub fn index_of(
        &mut self,
        sequence: Value,
        item: Value,
        range: std::ops::Range<usize>,
    ) -> Result<Option<usize>> {
        let (asked, end) = (self.answer_index, range.end.min(u32::MAX as usize));
        let (mut index, mut other_class) = (range.start, None);
        loop {
            if self.has_asked_much(asked) {
                let arguments = [self.heap.inner(sequence), item, index.into(), end.into()];
                let found = self.call_prelude("index_from", &arguments)?;
                return Ok(found.as_small().and_then(|found| found.try_into().ok()));
            }
            let items = self.as_sequence(sequence).unwrap_or_default();
            let rest = items.get(index..end.min(items.len())).unwrap_or_default();
            let differs = |each: Value| match self.heap.get(each) {
                Some(Object::Instance(instance)) => other_class == Some(instance.class),
                _ => plainly_differ(&self.heap, each, item),
            };
            let skipped = rest.iter().take_while(|each| **each != item && differs(**each)).count();
            let next = rest.get(skipped).copied();
            self.spend(1 + skipped)?;
            index += skipped;
            let Some(each) = next else { return Ok(None) };
            if self.equal(each, item)? {
                return Ok(Some(index));
            }
            if self.is_equal_only_to_itself(each) && self.is_equal_only_to_itself(item) {
                other_class = Some(self.heap.class_of(each));
            }
            index += 1;
        }
    }

    fn is_equal_only_to_itself(&mut self, value: Value) -> bool {
        matches!(self.heap.get(value), Some(Object::Instance(own)) if own.inner == Value::UNSET)
            && self.special(value, name::EQ).is_none()
    }

    /// `item in of`.
    pub fn contains(&mut self, of: Value, item: Value) -> Result<bool> {
        if let Some(result) = self.call_special(of, name::CONTAINS, &[item])? {
            return self.is_true(result);
        }
        if !self.is_iterable(of) {
            let found = self.heap.type_name(of);
            return Err(type_error(format!("argument of type '{found}' is not iterable")));
        }
        match self.object(of) {
            Some(Object::List(_) | Object::Tuple(_)) => {
                Ok(self.index_of(of, item, 0..usize::MAX)?.is_some())
            }
            Some(Object::Dict(_)) => Ok(self.find(of, item)?.1.is_some()),
            Some(Object::Set(_) | Object::FrozenSet(_)) => {
                let member = self.as_member(item)?;
                Ok(self.find(of, member)?.1.is_some())
            }
            Some(&Object::View(dict, Part::Keys)) => Ok(self.find(dict.into(), item)?.1.is_some()),
            Some(&Object::View(dict, Part::Items)) => {
                let Some(&[key, value]) = self.as_sequence(item) else { return Ok(false) };
                self.lookup(dict.into(), key)?.map_or(Ok(false), |found| self.equal(found, value))
            }
            Some(Object::Str(text)) => {
                let Some(part) = self.as_str(item) else {
                    return Err(type_error(format!(
                        "'in <string>' requires string as left operand, not {}",
                        self.heap.type_name(item)
                    )));
                };
                let is_found = text.text.contains(&*part.text);
                self.spend(text.text.len() / 4).map(|()| is_found)
            }
            Some(Object::Bytes(bytes)) if let Ok(part) = self.bytes(item) => {
                let (bytes, part) = (bytes.clone(), part.clone());
                self.spend(bytes.len().saturating_mul(1 + part.len() / 32))?;
                Ok(part.is_empty() || bytes.windows(part.len()).any(|window| *window == **part))
            }
            Some(Object::Bytes(bytes)) => {
                let bytes = bytes.clone();
                if self.as_index(item)?.is_none() {
                    return self.bytes(item).map(|_| false);
                }
                let byte = self.big_int(item)?.try_into();
                let byte = byte.map_err(|_| value_error("byte must be in range(0, 256)"))?;
                self.spend(bytes.len() / 16).map(|()| bytes.contains(&byte))
            }
            Some(&Object::Range(range)) if let Some(number) = self.as_number(item) => {
                Ok(range_contains(range, number))
            }
            _ => Ok(self.call_prelude("iterable_contains", &[of, item])? == Value::TRUE),
        }
    }
}
