//! Hashes, and finding, adding and removing the keys of dicts and sets.

use super::{
    Machine,
    compare::{check_nesting, plain_equality},
    errors::{Interrupt, Result, type_error},
    numbers::Number,
};
use crate::python::data::{Heap, Key, Object, Table, Value, class, name};
use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};
use smallvec::SmallVec;

/// Integers hash as in CPython, so that a `__hash__` can stand in for one.
const MODULUS: i64 = (1 << 61) - 1;

#[inline(always)]
fn combined(hash: i64, next: i64) -> i64 {
    (hash.rotate_left(23) ^ next).wrapping_mul(0x2545_F491_4F6C_DD1D) >> 4
}

fn float_hash(float: f64) -> i64 {
    let whole = (float.fract() == 0.0).then(|| BigInt::from_f64(float)).flatten();
    whole.map_or(float.to_bits() as i64 % MODULUS, |whole| big_hash(&whole))
}

fn big_hash(integer: &BigInt) -> i64 {
    (integer % MODULUS).to_i64().unwrap_or_default()
}

/// The hash of the commonest keys: small integers, strings, and short tuples of those.
#[inline(always)]
fn plain_hash(heap: &Heap, key: Value) -> Option<i64> {
    #[inline(always)]
    fn of_item(heap: &Heap, item: Value) -> Option<i64> {
        match heap.get(item) {
            Some(Object::Str(text)) => Some(text.hash()),
            _ => item.as_small(),
        }
    }
    match heap.get(key) {
        Some(Object::Tuple(items)) if items.len() <= 4 => {
            items.iter().try_fold(1, |hash, item| Some(combined(hash, of_item(heap, *item)?)))
        }
        _ => of_item(heap, key),
    }
}

/// Whether two keys are equal, if that is plain to see.
#[inline(always)]
fn plain_key_equality(heap: &Heap, a: Value, b: Value) -> Option<bool> {
    if a == b {
        return Some(true);
    }
    match (heap.get(a), heap.get(b)) {
        (Some(Object::Tuple(a)), Some(Object::Tuple(b))) => {
            (a.len() <= 4 && a.iter().eq(b)).then_some(true)
        }
        _ => plain_equality(heap, a, b),
    }
}

/// Finds one of the commonest keys. `None` if it takes [`Machine::find`] to tell.
#[inline(always)]
pub(super) fn plain_find(heap: &Heap, table: &Table, key: Value) -> Option<(Key, Option<usize>)> {
    // The keys of a small dict are mostly literals, which are the very objects that are asked for.
    if table.len() <= 8
        && let Some((position, found)) =
            table.0.keys().enumerate().find(|(_, own)| own.value == key)
    {
        return Some((*found, Some(position)));
    }
    let (hash, mut is_unsure) = (plain_hash(heap, key)?, false);
    let position = table.position(hash, |candidate| {
        let is_equal = plain_key_equality(heap, candidate, key);
        is_unsure |= is_equal.is_none();
        is_equal == Some(true)
    });
    (position.is_some() || !is_unsure).then_some((Key { hash, value: key }, position))
}

impl Machine {
    pub fn hash(&mut self, value: Value) -> Result<i64> {
        self.hash_within(value, 0)
    }

    fn hash_within(&mut self, value: Value, depth: usize) -> Result<i64> {
        if let Some(hash) = plain_hash(&self.heap, value) {
            return Ok(hash);
        }
        check_nesting(depth, "while hashing")?;
        let unhashable = |machine: &Self| {
            type_error(format!("unhashable type: '{}'", machine.heap.type_name(value)))
        };
        match self.special(value, name::HASH) {
            Some(Value::NONE) => return Err(unhashable(self)),
            Some(method) => {
                let hash = self.call(method, &[value])?;
                return match self.as_number(hash) {
                    Some(Number::Int(hash)) => Ok(hash),
                    Some(Number::Big(hash)) => Ok(big_hash(hash)),
                    _ => Err(type_error("__hash__ method should return an integer")),
                };
            }
            None => {}
        }
        let (hash, work) = match (self.as_number(value), self.object(value)) {
            (Some(Number::Int(integer)), _) => (integer, 1),
            (Some(Number::Float(float)), _) => (float_hash(float), 10),
            (Some(Number::Big(integer)), _) => (big_hash(integer), integer.bits() as usize / 16),
            (_, None) => (self.heap.class_of(value).index() as i64, 1),
            (_, Some(Object::Str(text))) => (text.hash(), 1),
            (_, Some(Object::Bytes(bytes))) => (crc32fast::hash(bytes).into(), bytes.len() / 8),
            (_, Some(Object::Range(range))) => ((range.length() >> 4) as i64, 1),
            (_, Some(Object::FrozenSet(table))) => {
                let hashes = table.0.keys().map(|key| combined(1, key.hash));
                (hashes.fold(0, |all, hash| (all + hash) % MODULUS), table.len())
            }
            (_, Some(Object::Tuple(items))) => {
                let (items, mut hash) = (items.clone(), 1);
                self.spend(4 * items.len())?;
                for item in items {
                    hash = combined(hash, self.hash_within(item, depth + 1)?);
                }
                (hash, 1)
            }
            (_, Some(Object::Method { function, .. })) => (identity_hash(*function), 1),
            (_, Some(Object::List(_) | Object::Dict(_) | Object::Set(_) | Object::View(..))) => {
                return Err(unhashable(self));
            }
            _ => (identity_hash(value), 1),
        };
        self.spend(work)?;
        Ok(hash)
    }

    /// Hashes `key`, and finds its position in a dict or a set.
    pub fn find(&mut self, container: Value, key: Value) -> Result<(Key, Option<usize>)> {
        if let Some(found) = plain_find(&self.heap, self.table(container)?, key) {
            return Ok(found);
        }
        let key = Key { hash: self.hash(key)?, value: key };
        let mut candidates = SmallVec::<[Value; 2]>::new();
        self.table(container)?.position(key.hash, |candidate| {
            candidates.push(candidate);
            false
        });
        self.spend(candidates.len())?;
        for candidate in candidates {
            if self.equal(candidate, key.value)? {
                let position = self.table(container)?.position(key.hash, |each| each == candidate);
                return Ok((key, position));
            }
        }
        Ok((key, None))
    }

    /// The value of a key in a dict, or `None`, the Python value, for a member of a set.
    pub fn lookup(&mut self, container: Value, key: Value) -> Result<Option<Value>> {
        let (_, position) = self.find(container, key)?;
        let table = self.table(container)?;
        Ok(position.map(|position| table.0[position]))
    }

    /// Sets a key of a dict, or adds a member to a set if `value` is `None`.
    pub fn insert(&mut self, container: Value, key: Value, value: Value) -> Result<()> {
        let (key, position) = self.find(container, key)?;
        self.spend(8)?;
        let table = self.table_mut(container)?;
        if let Some(position) = position {
            table.0[position] = value;
        } else {
            table.0.insert(key, value);
            self.heap.grow(Table::ENTRY_BYTES);
        }
        Ok(())
    }

    /// Inserts entries for as long as their keys are of the commonest kinds, and returns how many.
    pub fn insert_plain(&mut self, container: Value, entries: &[(Value, Value)]) -> Result<usize> {
        let (mut table, mut count) = (std::mem::take(self.table_mut(container)?), 0);
        let before = table.len();
        table.0.reserve(entries.len().min(1024));
        while let Some(&(key, value)) = entries.get(count)
            && let Some((key, position)) = plain_find(&self.heap, &table, key)
        {
            match position {
                Some(position) => table.0[position] = value,
                None => drop(table.0.insert(key, value)),
            }
            count += 1;
        }
        self.heap.grow(Table::ENTRY_BYTES * (table.len() - before));
        if table.0.capacity() > 4 * table.len() + 8 {
            table.0.shrink_to_fit();
        }
        *self.table_mut(container)? = table;
        Ok(count)
    }

    /// Removes a key from a dict or a set, and returns its value.
    pub fn remove(&mut self, container: Value, key: Value) -> Result<Option<Value>> {
        let (_, Some(position)) = self.find(container, key)? else { return Ok(None) };
        let keeps_order = matches!(self.object(container), Some(Object::Dict(_)));
        self.spend(if keeps_order { self.table(container)?.len() - position } else { 1 })?;
        let table = &mut self.table_mut(container)?.0;
        let removed = if keeps_order {
            table.shift_remove_index(position)
        } else {
            table.swap_remove_index(position)
        };
        Ok(removed.map(|(_, value)| value))
    }

    /// What a set is searched for. A set has no hash, so an equal frozenset stands in for one.
    pub fn as_member(&mut self, value: Value) -> Result<Value> {
        let is_set = matches!(self.object(value), Some(Object::Set(_)));
        if !is_set || self.special(value, name::HASH).is_some_and(|hash| hash != Value::NONE) {
            return Ok(value);
        }
        self.reserve(self.table(value)?.len(), Table::ENTRY_BYTES)?;
        let table = Box::new(self.table(value)?.clone());
        Ok(self.heap.add(Object::FrozenSet(table)).into())
    }

    pub fn key_error(&mut self, key: Value) -> Interrupt {
        Interrupt::Raised(self.new_exception(class::KEY_ERROR, &[key]))
    }
}

/// It depends on where the object is, which is harmless as tables keep the order of insertion.
fn identity_hash(value: Value) -> i64 {
    value.as_ref().map_or(0, |object| object.index() as i64)
}
