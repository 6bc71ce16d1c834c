//! `sorted` and `list.sort`.

use super::arguments::flag;
use crate::python::{
    data::{Object, Value, class},
    machine::{Args, Machine, Number, Result},
};
use std::cmp::Ordering;

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins.function("sorted(iterable, /, *, key=, reverse=)", |machine, args| {
        sorted(machine, args[0], args).map(|items| machine.heap.new_list(items))
    });
    builtins.extend(class::LIST).method("sort(self, /, *, key=, reverse=)", |machine, args| {
        machine.list_mut(args[0])?;
        let items = sorted(machine, machine.heap.inner(args[0]), args)?;
        machine.list_mut(args[0]).map(|list| *list = items).map(|()| Value::NONE)
    });
}

fn sorted(machine: &mut Machine, iterable: Value, args: &Args) -> Result<Vec<Value>> {
    // The key function may change the list, so the copy is made only once.
    let list = machine
        .once(|machine| machine.items(iterable).map(|items| machine.heap.new_list(items)))?;
    let is_reversed = flag(machine, args.get(2))?;
    let keys =
        args.some(1).map_or(Ok(list), |key| machine.call_prelude("sort_keys", &[key, list]))?;
    machine.reserve(machine.as_sequence(list).map_or(0, <[Value]>::len), 48)?;
    let [items, keys] = [list, keys].map(|list| machine.as_sequence(list).unwrap_or_default());
    let Some(&first) = keys.first() else { return Ok(Vec::new()) };
    let mut work = 0;
    let is_plain = keys.iter().all(|key| are_alike(machine, first, *key, 0, &mut work));
    let entry = |(key, item): (&Value, &Value)| {
        (if is_plain { rank(machine, *key) } else { 0 }, *key, *item)
    };
    let mut entries: Vec<_> = keys.iter().zip(items).map(entry).collect();
    // Reversing before and after keeps equal items in their order.
    if is_reversed {
        entries.reverse();
    }
    machine.spend(work.saturating_mul(1 + entries.len().max(1).ilog2() as usize / 2))?;
    let mut items: Vec<_> = if is_plain {
        entries.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| order(machine, a.1, b.1)));
        entries.into_iter().map(|(.., item)| item).collect()
    } else {
        let (keys, items) = entries.into_iter().map(|(_, key, item)| (key, item)).unzip();
        let lists = [keys, items].map(|list| machine.heap.new_list(list));
        let sorted = machine.call_prelude("sort_by_keys", &lists)?;
        machine.items(sorted)?
    };
    if is_reversed {
        items.reverse();
    }
    Ok(items)
}

/// A number that is never smaller for a greater key, so that most comparisons need not read the keys.
fn rank(machine: &Machine, key: Value) -> i64 {
    let number = match machine.heap.get(key) {
        Some(Object::Str(text)) => {
            let byte = |index| text.text.as_bytes().get(index).copied().unwrap_or(0);
            return (0..7).fold(0, |rank, index| (rank << 8) | i64::from(byte(index)));
        }
        _ if let Some(items) = machine.heap.sequence(key) => {
            return items.first().map_or(0, |first| rank(machine, *first));
        }
        _ => machine.as_number(key).and_then(|number| number.to_float().ok()).unwrap_or_default(),
    };
    let size = number.abs().to_bits() as i64;
    if number < 0.0 { -size } else { size }
}

/// Whether two keys have an order that needs no Python. Keys that are all like one of them have a
/// consistent order, without which Rust's sort may panic. It adds the cost of comparing to `work`.
fn are_alike(machine: &Machine, a: Value, b: Value, depth: usize, work: &mut usize) -> bool {
    const MAX_WORK: usize = 1 << 26;
    *work += 1;
    let is_number = |value| {
        let is_nan =
            matches!(machine.as_number(value), Some(Number::Float(float)) if float.is_nan());
        machine.heap.inner(value) == value && machine.as_number(value).is_some() && !is_nan
    };
    let (first, second) = match (machine.heap.get(a), machine.heap.get(b)) {
        (Some(Object::Str(_)), Some(Object::Str(text))) => {
            *work += 4 + text.text.len() / 32;
            return *work < MAX_WORK;
        }
        (Some(Object::Tuple(a)), Some(Object::Tuple(b))) => (&a[..], &b[..]),
        (Some(Object::List(a)), Some(Object::List(b))) => (&a[..], &b[..]),
        (_, Some(Object::BigInt(integer))) if integer.bits() > 1000 => return false,
        _ => return is_number(a) && is_number(b),
    };
    *work += 4;
    (depth < 4 && *work < MAX_WORK && first.len() == second.len())
        && first.iter().zip(second).all(|(a, b)| are_alike(machine, *a, *b, depth + 1, work))
}

fn order(machine: &Machine, a: Value, b: Value) -> Ordering {
    let order = match (machine.heap.get(a), machine.heap.get(b)) {
        _ if a == b => None,
        (Some(Object::Str(a)), Some(Object::Str(b))) => Some(a.text.cmp(&b.text)),
        _ if let Some((a, b)) = a.as_number().zip(b.as_number()) => a.partial_cmp(&b),
        _ if let Some((a, b)) = machine.heap.sequence(a).zip(machine.heap.sequence(b)) => {
            a.iter().zip(b).map(|(a, b)| order(machine, *a, *b)).find(|order| order.is_ne())
        }
        _ => machine.as_number(a).zip(machine.as_number(b)).and_then(|(a, b)| a.order(b)),
    };
    order.unwrap_or(Ordering::Equal)
}
