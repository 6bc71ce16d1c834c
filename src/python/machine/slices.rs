//! Reading, replacing and deleting slices of sequences.

use super::{
    Machine,
    errors::{Result, type_error, value_error},
    numbers::Number,
};
use crate::python::data::{Object, Range, Value};
use num_traits::Signed;

/// The indexes that a slice picks from a sequence of a known length.
type SliceIndexes = Range;

fn positions(indexes: SliceIndexes) -> impl Iterator<Item = usize> {
    (0..indexes.length()).map(move |index| indexes.at(index) as usize)
}

fn picked<T: Copy>(items: &[T], indexes: SliceIndexes) -> Vec<T> {
    positions(indexes).filter_map(|position| items.get(position).copied()).collect()
}

impl Machine {
    /// One part of a slice. A huge integer is as good as one that is merely beyond any sequence.
    fn slice_part(&mut self, part: Value) -> Result<Option<i64>> {
        if part == Value::NONE {
            return Ok(None);
        }
        match self.as_index(part)?.and_then(|index| self.as_number(index)) {
            Some(Number::Int(index)) => Ok(Some(index)),
            Some(Number::Big(index)) => Ok(Some(if index.is_negative() { -1 } else { 1 } << 60)),
            _ => Err(type_error(
                "slice indices must be integers or None or have an __index__ method",
            )),
        }
    }

    /// What `slice(*parts).indices(length)` gives.
    pub fn slice_indexes(&mut self, parts: [Value; 3], length: u64) -> Result<SliceIndexes> {
        let length = length.min(1 << 60) as i64;
        let step = self.slice_part(parts[2])?.unwrap_or(1);
        if step == 0 {
            return Err(value_error("slice step cannot be zero"));
        }
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let clamped =
            |index: i64| (if index < 0 { index + length } else { index }).clamp(low, high);
        let (first, last) = if step > 0 { (low, high) } else { (high, low) };
        let start = self.slice_part(parts[0])?.map_or(first, clamped);
        Ok(Range { start, stop: self.slice_part(parts[1])?.map_or(last, clamped), step })
    }

    /// `sequence` is a built-in one.
    pub(super) fn slice(&mut self, sequence: Value, parts: [Value; 3]) -> Result<Value> {
        let length = self.length(sequence)?;
        let indexes = self.slice_indexes(parts, length)?;
        match self.heap.get(sequence) {
            Some(Object::Range(_)) => {}
            Some(Object::Str(text)) if indexes.step != 1 => self.spend(text.text.len())?,
            Some(Object::Str(text)) if !text.is_ascii() => {
                self.spend(indexes.start as usize / 8 + indexes.length() as usize)?;
            }
            _ => self.spend(indexes.length() as usize)?,
        }
        Ok(match self.heap.get(sequence) {
            Some(Object::List(items)) => self.heap.new_list(picked(items, indexes)),
            Some(Object::Tuple(items)) => self.heap.new_tuple(&picked(items, indexes)),
            Some(Object::Bytes(bytes)) => self.heap.new_bytes(picked(bytes, indexes)),
            Some(Object::Str(text)) if text.is_ascii() && indexes.step == 1 => {
                let part = &text.text[indexes.start as usize..][..indexes.length() as usize];
                self.heap.new_str(compact_str::CompactString::from(part))
            }
            Some(Object::Str(text)) if indexes.step == 1 => {
                let part = text.text.chars().skip(indexes.start as usize);
                self.heap.new_str(String::from_iter(part.take(indexes.length() as usize)))
            }
            Some(Object::Str(text)) => {
                let characters: Vec<_> = text.text.chars().collect();
                self.heap.new_str(String::from_iter(picked(&characters, indexes)))
            }
            Some(&Object::Range(Range { start, step, .. })) => {
                let at = |index: i64| start.saturating_add(index.saturating_mul(step));
                let step = step.saturating_mul(indexes.step);
                let range = Range { start: at(indexes.start), stop: at(indexes.stop), step };
                self.heap.add(Object::Range(range)).into()
            }
            _ => return Err(self.wrong_type("a sequence", sequence)),
        })
    }

    /// Replaces a slice of a list, or deletes it if `value` is `None`.
    pub(super) fn set_slice(
        &mut self,
        list: Value,
        parts: [Value; 3],
        value: Option<Value>,
    ) -> Result<()> {
        let items = value.map(|value| self.items(value)).transpose()?;
        let length = self.list_mut(list)?.len();
        let indexes = self.slice_indexes(parts, length as u64)?;
        let count = indexes.length() as usize;
        self.spend(length / 4)?;
        self.heap.grow(8 * items.as_ref().map_or(0, Vec::len));
        let list = self.list_mut(list)?;
        match items {
            // A bound's `__index__` can be a method of the list itself.
            _ if list.len() != length => {
                return Err(value_error("list modified during assignment"));
            }
            _ if indexes.step == 1 => {
                let start = indexes.start as usize;
                list.splice(start..start + count, items.unwrap_or_default());
            }
            Some(items) if items.len() != count => {
                return Err(value_error(format!(
                    "attempt to assign sequence of size {} to extended slice of size {count}",
                    items.len()
                )));
            }
            _ => {
                for (index, position) in positions(indexes).enumerate() {
                    list[position] = items.as_ref().map_or(Value::UNSET, |items| items[index]);
                }
                list.retain(|item| *item != Value::UNSET);
            }
        }
        Ok(())
    }
}
