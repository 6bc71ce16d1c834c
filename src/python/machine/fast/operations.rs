//! The usual cases of operators, subscripts and attributes. `None` leaves a case to `step`.

use crate::python::{
    data::{Advance, Comparison, Cursor, Heap, Name, Object, Operator, Ref, Value, name},
    machine::{
        cache::{AttributeCache, Found, Lookup},
        compare::plain_equality,
        hashing::plain_find,
        numbers::{float_operation, small_operation},
    },
};

#[inline(always)]
pub(super) fn arithmetic(operator: Operator, a: Value, b: Value) -> Option<Value> {
    match (a.as_small(), b.as_small()) {
        (Some(a), Some(2)) if operator == Operator::Power => Value::small(a.checked_mul(a)?),
        (Some(a), Some(b)) => small_operation(operator, a, b),
        _ => match (operator, a.as_number()?, b.as_number()?) {
            (Operator::Add, a, b) => Some((a + b).into()),
            (Operator::Subtract, a, b) => Some((a - b).into()),
            (Operator::Multiply, a, b) => Some((a * b).into()),
            (Operator::Divide, a, b) => (b != 0.0).then(|| (a / b).into()),
            (Operator::Power, a, 2.0) => (a * a).is_finite().then(|| (a * a).into()),
            (_, a, b) => float_operation(operator, a, b).ok()?.map(Value::from),
        },
    }
}

#[inline(always)]
pub(super) fn comparison_of(
    heap: &Heap,
    comparison: Comparison,
    a: Value,
    b: Value,
) -> Option<bool> {
    if let (Some(a), Some(b)) = (a.as_small(), b.as_small()) {
        return Some(comparison.holds(Some(a.cmp(&b))));
    }
    if let (Some(a), Some(b)) = (a.as_number(), b.as_number()) {
        return Some(comparison.holds(a.partial_cmp(&b)));
    }
    let is_equal = comparison.is_equality().then(|| plain_equality(heap, a, b))??;
    Some(is_equal == (comparison == Comparison::Equal))
}

#[inline(always)]
fn position(key: Value, length: usize) -> Option<usize> {
    let index = key.as_small()?;
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok()
}

#[inline(always)]
pub(super) fn item(heap: &Heap, of: Value, key: Value) -> Option<Value> {
    match heap.sequence(of) {
        Some(items) => items.get(position(key, items.len())?).copied(),
        None => other_item(heap, of, key),
    }
}

#[inline(never)]
fn other_item(heap: &Heap, of: Value, key: Value) -> Option<Value> {
    match heap.get(of)? {
        Object::Str(text) if text.is_ascii() => {
            Some(name::ascii(*text.text.as_bytes().get(position(key, text.length())?)?).into())
        }
        Object::Dict(table) => Some(table.0[plain_find(heap, table, key)?.1?]),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn set_item(heap: &mut Heap, of: Value, key: Value, value: Value) -> Option<()> {
    if let Object::List(items) = heap.get_mut(of)? {
        let position = position(key, items.len())?;
        return items.get_mut(position).map(|item| *item = value);
    }
    set_entry(heap, of, key, value)
}

#[inline(never)]
fn set_entry(heap: &mut Heap, of: Value, key: Value, value: Value) -> Option<()> {
    let Object::Dict(table) = heap.get(of)? else { return None };
    let position = plain_find(heap, table, key)?.1?;
    let Object::Dict(table) = heap.get_mut(of)? else { return None };
    table.0[position] = value;
    Some(())
}

pub(super) fn contains(heap: &Heap, of: Value, item: Value) -> Option<bool> {
    match heap.get(of)? {
        Object::Dict(table) | Object::Set(table) => {
            Some(plain_find(heap, table, item)?.1.is_some())
        }
        _ => {
            for each in heap.sequence(of).filter(|items| items.len() <= 16)? {
                if *each == item || plain_equality(heap, *each, item)? {
                    return Some(true);
                }
            }
            Some(false)
        }
    }
}

#[inline(always)]
pub(super) fn found_for(cache: &AttributeCache, object: &Object, of: Ref, name: Name) -> Found {
    if let Object::Instance(instance) = object {
        cache.get(Lookup::Load, instance.class, name)
    } else if matches!(object, Object::Module(_) | Object::Class(_)) {
        cache.get(Lookup::LoadOwn, of, name)
    } else {
        cache.get(Lookup::Load, object.class(), name)
    }
}

/// The value of an attribute that is simply stored somewhere.
#[inline(always)]
pub(super) fn stored(heap: &Heap, object: &Object, found: Found) -> Option<Value> {
    match (found, object) {
        (Found::Field(index), Object::Instance(instance)) => {
            instance.fields.get(index as usize)?.if_set()
        }
        (Found::Global(slot), _) => heap.globals[slot as usize].if_set(),
        (Found::Shared(owner, index), _) => Some(heap.class(owner).attributes[index as usize]),
        _ => None,
    }
}

/// The next item of a built-in iterator, or unset at its end.
#[inline(always)]
pub(super) fn next(heap: &mut Heap, iterator: Value) -> Option<Value> {
    let object = iterator.as_ref()?;
    match &mut heap[object] {
        Object::Iterator(Cursor::Range { left: 0, .. }) => Some(Value::UNSET),
        Object::Iterator(Cursor::Range { next, step, left }) => {
            let item = Value::small(*next)?;
            (*next, *left) = (next.wrapping_add(*step), *left - 1);
            Some(item)
        }
        Object::Iterator(Cursor::Sequence { of, index }) => {
            let (of, at) = (*of, *index);
            let item = heap.sequence(of.into())?.get(at).copied();
            if let Object::Iterator(cursor) = &mut heap[object] {
                match (cursor, item) {
                    (Cursor::Sequence { index, .. }, Some(_)) => *index += 1,
                    (cursor, _) => *cursor = Cursor::Done,
                }
            }
            Some(item.unwrap_or(Value::UNSET))
        }
        Object::Iterator(Cursor::Text { of, offset }) => {
            let (of, at) = (*of, *offset);
            let Object::Str(text) = &heap[of] else { return None };
            let Some(&byte @ 0..0x80) = text.text.as_bytes().get(at) else {
                return advanced(heap, object);
            };
            if let Object::Iterator(Cursor::Text { offset, .. }) = &mut heap[object] {
                *offset += 1;
            }
            Some(name::ascii(byte).into())
        }
        Object::Iterator(_) => advanced(heap, object),
        _ => None,
    }
}

fn advanced(heap: &mut Heap, iterator: Ref) -> Option<Value> {
    match heap.advance(iterator) {
        Advance::Item(item) => Some(item),
        Advance::End => Some(Value::UNSET),
        Advance::Resized(_) => None,
    }
}

/// An attribute that an instance itself holds.
#[inline(always)]
pub(super) fn field(heap: &Heap, cache: &AttributeCache, of: Value, name: Name) -> Option<Value> {
    let Object::Instance(instance) = heap.get(of)? else { return None };
    instance.fields.get(cache.field(Lookup::Load, instance.class, name)?)?.if_set()
}

#[inline(always)]
pub(super) fn set_field(
    heap: &mut Heap,
    cache: &AttributeCache,
    of: Value,
    name: Name,
    value: Value,
) -> Option<()> {
    let Object::Instance(instance) = heap.get_mut(of)? else { return None };
    *instance.fields.get_mut(cache.field(Lookup::Store, instance.class, name)?)? = value;
    Some(())
}

/// The function that sets a property.
pub(super) fn setter(heap: &Heap, cache: &AttributeCache, of: Value, name: Name) -> Option<Value> {
    match cache.get(Lookup::Store, heap.class_of(of), name) {
        Found::Accessor(set) => Some(set),
        _ => None,
    }
}
