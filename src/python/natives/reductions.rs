//! `sum`, `min`, `max`, `any` and `all`. Lists and tuples of plain values are done here, and the rest
//! by the prelude, where a long iterator can be interrupted.

use crate::python::{
    data::Value,
    machine::{Args, Machine, Result, plain_truth, type_error},
};

pub fn register(machine: &mut Machine) {
    (machine.native_module("builtins"))
        .function("sum(iterable, /, start=)", sum)
        .function("min(*values, key=, default=)", |machine, args| extreme(machine, args, "min"))
        .function("max(*values, key=, default=)", |machine, args| extreme(machine, args, "max"))
        .function("any(iterable, /)", |machine, args| {
            has_truth(machine, args[0], true).map(Value::from)
        })
        .function("all(iterable, /)", |machine, args| {
            has_truth(machine, args[0], false).map(|found| (!found).into())
        });
}

/// The result for a list or a tuple, if `run` can give one. It is worked out only once, so that a
/// native that goes on to the prelude does so again even if the list has changed.
fn plain_result(
    machine: &mut Machine,
    iterable: Value,
    run: impl FnOnce(&Machine, &[Value]) -> Option<Value>,
) -> Result<Option<Value>> {
    let result = machine.once(|machine| {
        machine.spend(machine.heap.sequence(iterable).map_or(0, <[Value]>::len))?;
        Ok(machine
            .heap
            .sequence(iterable)
            .and_then(|items| run(machine, items))
            .unwrap_or(Value::UNSET))
    });
    Ok(result?.if_set())
}

fn plain_sum(items: &[Value], start: Value) -> Option<Value> {
    let integer = |item: Value| item.as_small().or(item.as_bool().map(i64::from));
    let (mut items, mut total) = (items.iter(), start);
    if let Some(mut whole) = start.as_small() {
        while let Some(next) = items.as_slice().first().and_then(|item| integer(*item)) {
            whole = whole.checked_add(next)?;
            items.next();
        }
        total = Value::small(whole)?;
    }
    if items.len() == 0 {
        return Some(total);
    }
    items
        .try_fold(total.as_number()?, |total, item| Some(total + item.as_number()?))
        .map(Value::from)
}

fn sum(machine: &mut Machine, args: &Args) -> Result<Value> {
    let start = args.get(1).unwrap_or(0.into());
    if machine.as_str(start).is_some() {
        return Err(type_error("sum() can't sum strings [use ''.join(seq) instead]"));
    }
    let total = plain_result(machine, args[0], |_, items| plain_sum(items, start))?;
    total.map_or_else(|| machine.call_prelude("sum_items", &[args[0], start]), Ok)
}

fn plain_extreme(items: &[Value], is_greatest: bool) -> Option<Value> {
    let mut best = (*items.first()?, items[0].as_number()?);
    for item in items {
        let number = item.as_number()?;
        if if is_greatest { number > best.1 } else { number < best.1 } {
            best = (*item, number);
        }
    }
    Some(best.0)
}

fn extreme(machine: &mut Machine, args: &Args, name: &str) -> Result<Value> {
    let (key, default, is_greatest) = (args.some(0), args.get(1), name == "max");
    let iterable = match *args.rest {
        [] => return Err(type_error(format!("{name} expected at least 1 argument, got 0"))),
        [iterable] => iterable,
        _ if default.is_some() => {
            return Err(type_error(format!(
                "Cannot specify a default for {name}() with multiple positional arguments"
            )));
        }
        _ => machine.heap.new_tuple(args.rest),
    };
    if key.is_none()
        && let Some(best) =
            plain_result(machine, iterable, |_, items| plain_extreme(items, is_greatest))?
    {
        return Ok(best);
    }
    let defaults = machine.heap.new_tuple(default.as_slice());
    machine.call_prelude(
        "extreme_item",
        &[iterable, key.unwrap_or(Value::NONE), is_greatest.into(), defaults],
    )
}

/// Whether an item has this truth.
fn has_truth(machine: &mut Machine, iterable: Value, truth: bool) -> Result<bool> {
    let found = plain_result(machine, iterable, |machine, items| {
        for item in items {
            if plain_truth(&machine.heap, *item)? == truth {
                return Some(Value::TRUE);
            }
        }
        Some(Value::FALSE)
    })?;
    let helper = if truth { "has_true_item" } else { "has_false_item" };
    Ok(found.map_or_else(|| machine.call_prelude(helper, &[iterable]), Ok)? == Value::TRUE)
}
