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
    let (items, keys) = (machine.items(list)?, machine.items(keys)?);
    let mut pairs: Vec<_> = keys.into_iter().zip(items).collect();
    let Some(&(first, _)) = pairs.first() else { return Ok(Vec::new()) };
    // Reversing before and after keeps equal items in their order.
    if is_reversed {
        pairs.reverse();
    }
    let mut work = 0;
    let is_plain = pairs.iter().all(|(key, _)| are_alike(machine, first, *key, 0, &mut work));
    machine.spend(work.saturating_mul(1 + pairs.len().ilog2() as usize / 2))?;
    let mut items: Vec<_> = if !is_plain {
        let (keys, items) = pairs.into_iter().unzip();
        let lists = [keys, items].map(|list| machine.heap.new_list(list));
        let sorted = machine.call_prelude("sort_by_keys", &lists)?;
        machine.items(sorted)?
    } else if pairs.iter().all(|(key, _)| key.as_number().is_some()) {
        let mut pairs: Vec<_> = pairs.into_iter().map(|(key, item)| (rank(key), item)).collect();
        pairs.sort_by_key(|(rank, _)| *rank);
        pairs.into_iter().map(|(_, item)| item).collect()
    } else {
        pairs.sort_by(|(a, _), (b, _)| order(machine, *a, *b));
        pairs.into_iter().map(|(_, item)| item).collect()
    };
    if is_reversed {
        items.reverse();
    }
    Ok(items)
}

/// An integer that is in the same order as a number that is no NaN.
fn rank(number: Value) -> i64 {
    let number = number.as_number().unwrap_or_default();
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
        (_, Some(Object::BigInt(integer))) if integer.bits() > 1024 => return false,
        _ => return is_number(a) && is_number(b),
    };
    *work += 4;
    (depth < 4 && *work < MAX_WORK && first.len() == second.len())
        && first.iter().zip(second).all(|(a, b)| are_alike(machine, *a, *b, depth + 1, work))
}

fn order(machine: &Machine, a: Value, b: Value) -> Ordering {
    let order = match (machine.heap.get(a), machine.heap.get(b)) {
        (Some(Object::Str(a)), Some(Object::Str(b))) => Some(a.text.cmp(&b.text)),
        _ if let Some((a, b)) = a.as_number().zip(b.as_number()) => a.partial_cmp(&b),
        _ if let Some((a, b)) = machine.heap.sequence(a).zip(machine.heap.sequence(b)) => {
            a.iter().zip(b).map(|(a, b)| order(machine, *a, *b)).find(|order| order.is_ne())
        }
        _ => machine.as_number(a).zip(machine.as_number(b)).and_then(|(a, b)| a.order(b)),
    };
    order.unwrap_or(Ordering::Equal)
}
