//! The ordered hash table behind a dict or a set. The machine hashes and compares its keys, since
//! that may take Python code.

use super::value::Value;
use indexmap::{IndexMap, map::RawEntryApiV1};
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash, Hasher};

/// A key with its Python hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub hash: i64,
    pub value: Value,
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

/// A set's values are all `None`.
#[derive(Clone, Debug, Default)]
pub struct Table(pub IndexMap<Key, Value, FxBuildHasher>);

impl Table {
    /// The memory of one entry, with its share of the index and of the room to grow.
    pub const ENTRY_BYTES: usize = 56;

    /// The position of the first key with this hash that `is_match` accepts.
    #[inline(always)]
    pub fn position(&self, hash: i64, mut is_match: impl FnMut(Value) -> bool) -> Option<usize> {
        let is_key = |key: &Key| key.hash == hash && is_match(key.value);
        self.0.raw_entry_v1().index_from_hash(FxBuildHasher.hash_one(hash), is_key)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts a small set of integers in the order of their slots in CPython's table. Textbooks show
    /// that order, and programs such as `list(set(rolls))` rely on it.
    pub fn arrange_integers(&mut self) {
        let slots = match self.len() {
            ..=4 => 8,
            5..=18 => 32,
            19..=76 => 128,
            77..=306 => 512,
            _ => return,
        };
        let place = |key: &Key| (key.hash & (slots - 1), key.hash);
        if self.keys().all(|key| key.as_small().is_some()) && !self.0.keys().is_sorted_by_key(place)
        {
            self.0.sort_unstable_by_key(|key, _| place(key));
        }
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = Value> {
        self.0.keys().map(|key| key.value)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Value, Value)> {
        self.0.iter().map(|(key, value)| (key.value, *value))
    }
}

/// Order counts, because a checkpoint shares a table only if nothing about it has changed.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_slice() == other.0.as_slice()
    }
}
