//! Remembers where attributes were found. It is no part of the state, and can be emptied at any time.

use crate::python::data::{Name, Ref, Value};

const SIZE: usize = 2048;

/// What an attribute of a class or a module was looked up for.
#[derive(Clone, Copy)]
pub(super) enum Lookup {
    /// Reading an attribute of an instance of the class.
    Load,
    Store,
    /// Reading an attribute of the class or the module itself.
    LoadOwn,
    Special,
    /// Calling the class, where that only makes an instance and runs `__init__`.
    Construct,
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Found {
    /// The answer is not in the cache, or is not one of the simple ones.
    Unknown,
    Field(u32),
    Global(u32),
    /// An attribute of a class, by its position there, that is no descriptor.
    Shared(Ref, u32),
    /// A function that takes the instance as its first argument, or a special method. It is unset
    /// for a special method that the class lacks.
    Method(Value),
    /// The function of a property that reads or writes it.
    Accessor(Value),
}

#[derive(Clone)]
pub(super) struct AttributeCache {
    entries: Box<[(u64, Found); SIZE]>,
    used: Vec<u16>,
}

/// No lookup has this key.
const VACANT: (u64, Found) = (u64::MAX, Found::Unknown);

impl Default for AttributeCache {
    fn default() -> Self {
        let Ok(entries) = vec![VACANT; SIZE].try_into() else { unreachable!() };
        Self { entries, used: Vec::new() }
    }
}

#[inline(always)]
fn key_and_index(lookup: Lookup, of: Ref, name: Name) -> (u64, usize) {
    let (of, name) = (of.index() as u32, name.index() as u32 * 8 + lookup as u32);
    (u64::from(of) << 32 | u64::from(name), (of.wrapping_mul(0x9E37) ^ name) as usize % SIZE)
}

impl AttributeCache {
    #[inline(always)]
    pub(super) fn get(&self, lookup: Lookup, of: Ref, name: Name) -> Found {
        let (key, index) = key_and_index(lookup, of, name);
        let (stored, found) = self.entries[index];
        if stored == key { found } else { Found::Unknown }
    }

    /// The position of an instance's attribute. This is the commonest lookup by far.
    #[inline(always)]
    pub(super) fn field(&self, lookup: Lookup, class: Ref, name: Name) -> Option<usize> {
        let (key, index) = key_and_index(lookup, class, name);
        match &self.entries[index] {
            (stored, Found::Field(field)) if *stored == key => Some(*field as usize),
            _ => None,
        }
    }

    pub(super) fn put(&mut self, lookup: Lookup, of: Ref, name: Name, found: Found) {
        let (key, index) = key_and_index(lookup, of, name);
        if self.entries[index].0 == VACANT.0 {
            self.used.push(index as u16);
        }
        self.entries[index] = (key, found);
    }

    pub(super) fn clear(&mut self) {
        for index in self.used.drain(..) {
            self.entries[usize::from(index)] = VACANT;
        }
    }
}
