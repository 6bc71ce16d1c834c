//! Iterating over anything, and unpacking it.

use super::{
    Machine,
    errors::{Result, error, type_error, value_error},
    generators::Sent,
    items::plain_length,
};
use crate::python::data::{Advance, Cursor, Object, Value, class, name};

impl Machine {
    pub fn is_iterable(&mut self, value: Value) -> bool {
        matches!(self.heap.get(value), Some(Object::Iterator(_) | Object::Generator(_)))
            || self.heap.cursor(self.heap.inner(value)).is_some()
            || self.special(value, name::ITER).or(self.special(value, name::GETITEM)).is_some()
    }

    /// `iter(value)`.
    pub fn iterate(&mut self, value: Value) -> Result<Value> {
        if let Some(iterator) = self.call_special(value, name::ITER, &[])? {
            let is_built_in =
                matches!(self.heap.get(iterator), Some(Object::Iterator(_) | Object::Generator(_)));
            if !is_built_in && self.special(iterator, name::NEXT).is_none() {
                let found = self.heap.type_name(iterator);
                return Err(type_error(format!("iter() returned non-iterator of type '{found}'")));
            }
            return Ok(iterator);
        }
        if let Some(Object::Iterator(_) | Object::Generator(_)) = self.heap.get(value) {
            return Ok(value);
        }
        match self.heap.cursor(self.heap.inner(value)) {
            Some(cursor) => {
                self.once(|machine| Ok(machine.heap.add(Object::Iterator(cursor)).into()))
            }
            None if self.is_iterable(value) => self.call_prelude("iterate_by_index", &[value]),
            None => {
                Err(type_error(format!("'{}' object is not iterable", self.heap.type_name(value))))
            }
        }
    }

    fn advanced(&self, advance: Advance) -> Result<Option<Value>> {
        match advance {
            Advance::Item(item) => Ok(Some(item)),
            Advance::End => Ok(None),
            Advance::Resized(table) => {
                let kind =
                    if self.heap[table].class() == class::DICT { "dictionary" } else { "Set" };
                Err(error(class::RUNTIME_ERROR, format!("{kind} changed size during iteration")))
            }
        }
    }

    /// The next item of an iterator, or `None` at its end.
    pub fn next(&mut self, iterator: Value) -> Result<Option<Value>> {
        match iterator.as_ref().map(|object| (object, &self.heap[object])) {
            Some((cursor, Object::Iterator(_))) => {
                let item = self.once(|machine| {
                    let advance = machine.heap.advance(cursor);
                    Ok(machine.advanced(advance)?.unwrap_or(Value::UNSET))
                });
                Ok(item?.if_set())
            }
            Some((_, Object::Generator(_))) => self.send(iterator, Sent::Value(Value::NONE)),
            _ => {
                let result = self.call_special(iterator, name::NEXT, &[]);
                self.catch(result, class::STOP_ITERATION)?.map_or(Ok(None), |item| {
                    let found = self.heap.type_name(iterator);
                    (item.map(Some))
                        .ok_or_else(|| type_error(format!("'{found}' object is not an iterator")))
                })
            }
        }
    }

    fn drain(&mut self, mut cursor: Cursor, expected: u64) -> Result<Vec<Value>> {
        self.reserve(expected.try_into().unwrap_or(usize::MAX), 8)?;
        let mut items = Vec::with_capacity(expected as usize);
        loop {
            let advance = self.heap.advance_cursor(&mut cursor);
            match self.advanced(advance)? {
                Some(item) => items.push(item),
                None => return Ok(items),
            }
        }
    }

    /// Every item of an iterable.
    pub fn items(&mut self, iterable: Value) -> Result<Vec<Value>> {
        let inner = self.heap.inner(iterable);
        let container = match self.heap.cursor(inner) {
            Some(_) if self.special(iterable, name::ITER).is_none() => inner,
            // In Python, an endless iterator can be interrupted and runs into the memory limit.
            _ => self.call_prelude("collect", &[iterable])?,
        };
        if let Some(items) = self.heap.sequence(container) {
            let items = items.to_vec();
            return self.spend(items.len() / 2).map(|()| items);
        }
        let length = plain_length(&self.heap, container).unwrap_or(0);
        if let Some(Object::Str(_) | Object::View(..)) = self.heap.get(container) {
            // Each of their items may be a new object.
            self.reserve(length as usize, 48)?;
        }
        self.drain(self.heap.cursor(container).unwrap_or(Cursor::Done), length)
    }

    /// The values for `count` targets, of which the one at `star`, if any, takes the rest as a list.
    pub(super) fn unpack(
        &mut self,
        iterable: Value,
        count: usize,
        star: Option<usize>,
    ) -> Result<Vec<Value>> {
        if !self.is_iterable(iterable) {
            let found = self.heap.type_name(iterable);
            return Err(type_error(format!("cannot unpack non-iterable {found} object")));
        }
        let Some(star) = star else {
            let (iterator, mut items) = (self.iterate(iterable)?, Vec::new());
            while let Some(item) = self.next(iterator)? {
                if items.len() == count {
                    return Err(value_error(format!(
                        "too many values to unpack (expected {count})"
                    )));
                }
                items.push(item);
            }
            return if items.len() == count {
                Ok(items)
            } else {
                let got = items.len();
                Err(value_error(format!(
                    "not enough values to unpack (expected {count}, got {got})"
                )))
            };
        };
        let mut items = self.items(iterable)?;
        let Some(extra) = items.len().checked_sub(count - 1) else {
            return Err(value_error(format!(
                "not enough values to unpack (expected at least {}, got {})",
                count - 1,
                items.len()
            )));
        };
        let rest = self.heap.new_list(items.drain(star..star + extra).collect());
        items.insert(star, rest);
        Ok(items)
    }
}
