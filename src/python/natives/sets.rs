//! `set` and `frozenset`, and the operators that they share with the views of a dict.

use super::{
    arguments::has_python_equality,
    dicts::{copied_table, insert_all},
};
use crate::python::{
    data::{Comparison, Object, Table, Value, class},
    machine::{Args, Machine, Result, error},
};

/// Each operator with its method, and the method that changes a set in place.
const OPERATIONS: [(&str, &str, &str); 4] = [
    ("|", "union", "update"),
    ("&", "intersection", "intersection_update"),
    ("-", "difference", "difference_update"),
    ("^", "symmetric_difference", "symmetric_difference_update"),
];

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    (builtins.extend(class::SET))
        .method("__new__(cls, /, *rest, **keywords)", |machine, _| {
            Ok(machine.heap.new_set(Table::default()))
        })
        .method("__init__(self, iterable=, /)", |machine, args| {
            let set = mutable(machine, args[0])?;
            machine.once(|machine| replace(machine, set, Table::default()))?;
            apply(machine, "|", set, args.get(1).as_slice())
        })
        .method("add(self, item, /)", |machine, args| {
            machine.insert(mutable(machine, args[0])?, args[1], Value::NONE).map(|()| Value::NONE)
        })
        .method("discard(self, item, /)", |machine, args| {
            remove(machine, args).map(|_| Value::NONE)
        })
        .method("remove(self, item, /)", |machine, args| {
            remove(machine, args)?.ok_or_else(|| machine.key_error(args[1]))
        })
        .method("pop(self, /)", pop)
        .method("clear(self, /)", |machine, args| {
            replace(machine, mutable(machine, args[0])?, Table::default())
        });
    builtins.extend(class::FROZENSET).method("__new__(cls, iterable=, /)", |machine, args| {
        let set = args.get(1).map(|iterable| new_set(machine, iterable)).transpose()?;
        let table = set.map_or(Ok(Table::default()), |set| copied_table(machine, set))?;
        Ok(machine.heap.add(Object::FrozenSet(Box::new(table))).into())
    });
    for (sign, name, in_place) in OPERATIONS {
        builtins
            .extend(class::SET)
            .method(&format!("{in_place}(self, /, *others)"), move |machine, args| {
                apply(machine, sign, mutable(machine, args[0])?, args.rest)
            });
        for class in [class::SET, class::FROZENSET] {
            builtins
                .extend(class)
                .method(&format!("{name}(self, /, *others)"), move |machine, args| {
                    combined(machine, sign, args[0], args.rest)
                });
        }
    }
    for class in [class::SET, class::FROZENSET] {
        let mut set = builtins.extend(class);
        set.method("copy(self, /)", |machine, args| combined(machine, "|", args[0], &[]));
        for (name, comparison) in
            [("issubset", Comparison::LessOrEqual), ("issuperset", Comparison::GreaterOrEqual)]
        {
            set.method(&format!("{name}(self, other, /)"), move |machine, args| {
                let other = as_set(machine, args[1])?;
                machine.compare(comparison, machine.heap.inner(args[0]), other)
            });
        }
    }
    for class in [class::SET, class::FROZENSET, class::DICT_KEYS, class::DICT_ITEMS] {
        builtins.extend(class).method("isdisjoint(self, other, /)", |machine, args| {
            let shared = combined(machine, "&", args[0], &[args[1]])?;
            Ok(machine.table(shared)?.is_empty().into())
        });
    }
    (machine.native_module("_machine"))
        .function("set_operation(sign, a, b, in_place)", operation)
        .function("insert_entry(container, key, value)", |machine, args| {
            machine.insert(args[0], args[1], args[2]).map(|()| Value::NONE)
        });
}

fn mutable(machine: &Machine, value: Value) -> Result<Value> {
    match machine.object(value) {
        Some(Object::Set(_)) => Ok(machine.heap.inner(value)),
        _ => Err(machine.wrong_type("set", value)),
    }
}

fn is_set(machine: &Machine, value: Value) -> bool {
    matches!(machine.object(value), Some(Object::Set(_) | Object::FrozenSet(_)))
}

fn replace(machine: &mut Machine, set: Value, table: Table) -> Result<Value> {
    machine.heap.grow(Table::ENTRY_BYTES * table.len());
    *machine.table_mut(set)? = table;
    Ok(Value::NONE)
}

/// A new set of these items, which is the same object in every run of the native.
fn new_set(machine: &mut Machine, iterable: Value) -> Result<Value> {
    let set = machine.once(|machine| Ok(machine.heap.new_set(Table::default())))?;
    apply(machine, "|", set, &[iterable]).map(|_| set)
}

fn as_set(machine: &mut Machine, iterable: Value) -> Result<Value> {
    if is_set(machine, iterable) {
        Ok(machine.heap.inner(iterable))
    } else {
        new_set(machine, iterable)
    }
}

/// The members of `set` that are in `other`, or that are not.
fn sifted(machine: &mut Machine, set: Value, other: Value, is_in: bool) -> Result<Value> {
    machine.once(|machine| {
        let keys: Vec<_> = machine.table(set)?.0.keys().copied().collect();
        machine.spend(16 * keys.len())?;
        if keys.len() > 8 && keys.iter().any(|key| has_python_equality(machine, key.value)) {
            return machine.call_prelude("sift", &[set, other, is_in.into()]);
        }
        let mut kept = Table::default();
        for key in keys {
            if machine.find(other, key.value)?.1.is_some() == is_in {
                kept.0.insert(key, Value::NONE);
            }
        }
        Ok(machine.heap.new_set(kept))
    })
}

fn add_all(machine: &mut Machine, set: Value, iterable: Value) -> Result<Value> {
    if is_set(machine, iterable)
        && machine.once(|machine| Ok(machine.table(set)?.is_empty().into()))? == Value::TRUE
    {
        let table = copied_table(machine, iterable)?;
        return replace(machine, set, table);
    }
    let entries: Vec<_> =
        machine.items(iterable)?.into_iter().map(|item| (item, Value::NONE)).collect();
    insert_all(machine, set, &entries).map(|()| Value::NONE)
}

/// Changes `set` by the operator with this sign.
fn apply_one(machine: &mut Machine, sign: &str, set: Value, other: Value) -> Result<Value> {
    if sign == "|" {
        return add_all(machine, set, other);
    }
    let other = as_set(machine, other)?;
    let added = (sign == "^").then(|| sifted(machine, other, set, false)).transpose()?;
    let kept = sifted(machine, set, other, sign == "&")?;
    let mut table = copied_table(machine, kept)?;
    if let Some(added) = added {
        table.0.extend(copied_table(machine, added)?.0);
    }
    replace(machine, set, table)
}

fn apply(machine: &mut Machine, sign: &str, set: Value, others: &[Value]) -> Result<Value> {
    for other in others {
        machine.once(|machine| apply_one(machine, sign, set, *other))?;
    }
    Ok(Value::NONE)
}

/// A new set, which is frozen if `first` is.
fn combined(machine: &mut Machine, sign: &str, first: Value, others: &[Value]) -> Result<Value> {
    let set = new_set(machine, first)?;
    apply(machine, sign, set, others)?;
    if !machine.heap.is_instance(first, class::FROZENSET) {
        return Ok(set);
    }
    let table = copied_table(machine, set)?;
    Ok(machine.heap.add(Object::FrozenSet(Box::new(table))).into())
}

fn operation(machine: &mut Machine, args: &Args) -> Result<Value> {
    let sign = compact_str::CompactString::from(machine.text(args[0])?);
    match mutable(machine, args[1]) {
        Ok(set) if args[3] == Value::TRUE => {
            apply(machine, &sign, set, &[args[2]]).map(|_| args[1])
        }
        _ => combined(machine, &sign, args[1], &[args[2]]),
    }
}

fn remove(machine: &mut Machine, args: &Args) -> Result<Option<Value>> {
    let (set, member) = (mutable(machine, args[0])?, machine.as_member(args[1])?);
    machine.remove(set, member)
}

fn pop(machine: &mut Machine, args: &Args) -> Result<Value> {
    machine.spend(machine.table(args[0])?.len().min(512))?;
    let table = machine.table_mut(mutable(machine, args[0])?)?;
    table.arrange_integers();
    let removed = table.0.swap_remove_index(0);
    removed
        .map(|(key, _)| key.value)
        .ok_or_else(|| error(class::KEY_ERROR, "pop from an empty set"))
}
