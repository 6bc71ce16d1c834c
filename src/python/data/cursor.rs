//! Moves the built-in iterators on.

use super::{
    heap::Heap,
    object::{Cursor, Object, Part},
    value::{Ref, Value},
};
use smallvec::SmallVec;

pub enum Advance {
    Item(Value),
    End,
    /// The dict or set changed size while it was iterated over.
    Resized(Ref),
}

impl Heap {
    /// A cursor at the start of a built-in container.
    #[inline]
    pub fn cursor(&self, container: Value) -> Option<Cursor> {
        let of = container.as_ref()?;
        let over_table = |of, part| match &self[of] {
            Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table) => {
                Some(Cursor::Table { of, part, index: 0, length: table.len() as u32 })
            }
            _ => None,
        };
        match &self[of] {
            Object::List(_) | Object::Tuple(_) | Object::Bytes(_) => {
                Some(Cursor::Sequence { of, index: 0 })
            }
            Object::Range(range) => {
                Some(Cursor::Range { next: range.start, step: range.step, left: range.length() })
            }
            Object::Str(_) => Some(Cursor::Text { of, offset: 0 }),
            Object::View(dict, part) => over_table(*dict, *part),
            _ => over_table(of, Part::Keys),
        }
    }

    /// The items of a list or a tuple.
    #[inline(always)]
    pub fn sequence(&self, value: Value) -> Option<&[Value]> {
        match self.get(value)? {
            Object::List(items) => Some(items),
            Object::Tuple(items) => Some(items),
            _ => None,
        }
    }

    /// Takes the next item of an [`Object::Iterator`].
    pub fn advance(&mut self, iterator: Ref) -> Advance {
        let Object::Iterator(cursor) = &mut self[iterator] else { return Advance::End };
        let mut cursor = std::mem::replace(cursor, Cursor::Done);
        let advance = self.advance_cursor(&mut cursor);
        if let Object::Iterator(place) = &mut self[iterator]
            && !matches!(advance, Advance::End)
        {
            *place = cursor;
        }
        advance
    }

    #[inline]
    pub fn advance_cursor(&mut self, cursor: &mut Cursor) -> Advance {
        let item = match cursor {
            Cursor::Done | Cursor::Range { left: 0, .. } | Cursor::Reversed { index: 0, .. } => {
                None
            }
            Cursor::Range { next, step, left } => {
                let item = *next;
                (*next, *left) = (item.wrapping_add(*step), *left - 1);
                Some(self.new_int(item))
            }
            Cursor::Sequence { of, index } => {
                *index += 1;
                self.item_at(*of, *index - 1)
            }
            Cursor::Reversed { of, index } => {
                *index -= 1;
                self.item_at(*of, *index)
            }
            Cursor::Text { of, offset } => {
                let Object::Str(text) = &self[*of] else { return Advance::End };
                text.text[*offset..].chars().next().map(|character| {
                    *offset += character.len_utf8();
                    self.new_str(&*character.encode_utf8(&mut [0; 4]))
                })
            }
            Cursor::Table { of, part, index, length } => {
                if *index == 0
                    && let Object::Set(table) | Object::FrozenSet(table) = &mut self[*of]
                {
                    table.arrange_integers();
                }
                let (Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table)) =
                    &self[*of]
                else {
                    return Advance::End;
                };
                if table.len() != *length as usize {
                    return Advance::Resized(*of);
                }
                let entry = table.0.get_index(*index as usize);
                *index += 1;
                entry.map(|(key, value)| (key.value, *value)).map(|(key, value)| match part {
                    Part::Keys => key,
                    Part::Values => value,
                    Part::Items => self.new_tuple(&[key, value]),
                })
            }
            Cursor::Enumerate { inner, count } => match self.advance(*inner) {
                Advance::Item(item) => {
                    let number = self.new_int(*count);
                    *count = count.wrapping_add(1);
                    Some(self.new_tuple(&[number, item]))
                }
                other => return other,
            },
            Cursor::Zip(parts) => {
                let mut items = SmallVec::<[Value; 3]>::new();
                for part in parts {
                    match self.advance(*part) {
                        Advance::Item(item) => items.push(item),
                        other => return other,
                    }
                }
                (!items.is_empty()).then(|| self.new_tuple(&items))
            }
        };
        item.map_or(Advance::End, Advance::Item)
    }

    #[inline(always)]
    fn item_at(&self, sequence: Ref, index: usize) -> Option<Value> {
        match &self[sequence] {
            Object::Bytes(bytes) => bytes.get(index).map(|byte| (*byte).into()),
            _ => self.sequence(sequence.into())?.get(index).copied(),
        }
    }
}
