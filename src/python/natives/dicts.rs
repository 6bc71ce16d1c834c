//! `dict` and its views.

use super::arguments::has_python_equality;
use crate::python::{
    data::{Object, Part, Ref, Table, Value, class, name},
    machine::{Args, Machine, Result, error},
};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    let mut dict = builtins.extend(class::DICT);
    dict.method("__new__(cls, /, *rest, **keywords)", |machine, _| {
        Ok(machine.heap.new_dict(Table::default()))
    })
    .method("__init__(self, source=, /, **keywords)", update)
    .method("update(self, source=, /, **keywords)", update)
    .class_method("fromkeys(cls, iterable, value=, /)", |machine, args| {
        machine
            .call_prelude("dict_from_keys", &[args[0], args[1], args.get(2).unwrap_or(Value::NONE)])
    })
    .method("get(self, key, default=, /)", |machine, args| {
        let found = machine.lookup(dict_of(machine, args[0])?.into(), args[1])?;
        Ok(found.or(args.get(2)).unwrap_or(Value::NONE))
    })
    .method("setdefault(self, key, default=, /)", set_default)
    .method("pop(self, key, default=, /)", |machine, args| {
        let found = machine.remove(dict_of(machine, args[0])?.into(), args[1])?;
        found.or(args.get(2)).ok_or_else(|| machine.key_error(args[1]))
    })
    .method("popitem(self, /)", |machine, args| {
        let last = machine.table_mut(dict_of(machine, args[0])?.into())?.0.pop();
        let (key, value) =
            last.ok_or_else(|| error(class::KEY_ERROR, "popitem(): dictionary is empty"))?;
        Ok(machine.heap.new_tuple(&[key.value, value]))
    })
    .method("clear(self, /)", |machine, args| {
        *machine.table_mut(dict_of(machine, args[0])?.into())? = Table::default();
        Ok(Value::NONE)
    })
    .method("copy(self, /)", |machine, args| copy(machine, args[0]));
    for (name, part) in [("keys", Part::Keys), ("values", Part::Values), ("items", Part::Items)] {
        dict.method(&format!("{name}(self, /)"), move |machine, args| {
            Ok(machine.heap.add(Object::View(dict_of(machine, args[0])?, part)).into())
        });
    }
    machine.native_module("_machine").function("dict_union(a, b, in_place)", |machine, args| {
        let union = if args[2] == Value::TRUE {
            args[0]
        } else {
            machine.once(|machine| copy(machine, args[0]))?
        };
        merge(machine, dict_of(machine, union)?.into(), args[1]).map(|()| union)
    });
}

/// The dict itself, or the one that an instance of a subclass extends.
fn dict_of(machine: &Machine, value: Value) -> Result<Ref> {
    let dict = machine
        .heap
        .inner(value)
        .as_ref()
        .filter(|dict| matches!(machine.heap[*dict], Object::Dict(_)));
    dict.ok_or_else(|| machine.wrong_type("dict", value))
}

pub(super) fn copied_table(machine: &mut Machine, container: Value) -> Result<Table> {
    machine.reserve(machine.table(container)?.len(), Table::ENTRY_BYTES)?;
    machine.table(container).cloned()
}

fn copy(machine: &mut Machine, dict: Value) -> Result<Value> {
    let table = copied_table(machine, dict_of(machine, dict)?.into())?;
    Ok(machine.heap.new_dict(table))
}

fn set_default(machine: &mut Machine, args: &Args) -> Result<Value> {
    let dict = dict_of(machine, args[0])?.into();
    if let Some(found) = machine.lookup(dict, args[1])? {
        return Ok(found);
    }
    let default = args.get(2).unwrap_or(Value::NONE);
    machine.insert(dict, args[1], default).map(|()| default)
}

/// Adds entries to a dict or a set, each only once however often the native is run.
pub(super) fn insert_all(
    machine: &mut Machine,
    container: Value,
    entries: &[(Value, Value)],
) -> Result<()> {
    machine.reserve(entries.len(), 2 * Table::ENTRY_BYTES)?;
    machine.spend(32 * entries.len())?;
    let done = machine.once(|machine| machine.insert_plain(container, entries).map(Value::from))?;
    let entries = entries.get(done.as_small().unwrap_or(0) as usize..).unwrap_or_default();
    if entries.len() > 8 && entries.iter().any(|(key, _)| has_python_equality(machine, *key)) {
        let (keys, values) = entries.iter().copied().unzip();
        let [keys, values] = [keys, values].map(|list| machine.heap.new_list(list));
        return machine.call_prelude("insert_each", &[container, keys, values]).map(drop);
    }
    for &(key, value) in entries {
        machine.once(|machine| machine.insert(container, key, value).map(|()| key))?;
    }
    Ok(())
}

fn merge(machine: &mut Machine, dict: Value, source: Value) -> Result<()> {
    let entries: Option<Vec<_>> =
        match (machine.special(source, name::ITER), machine.object(source)) {
            (None, Some(Object::Dict(table))) => Some(table.entries().collect()),
            _ => machine.heap.sequence(source).and_then(|pairs| {
                let pair = |pair: &Value| {
                    machine
                        .heap
                        .sequence(*pair)?
                        .try_into()
                        .ok()
                        .map(|[key, value]: [_; 2]| (key, value))
                };
                pairs.iter().map(pair).collect()
            }),
        };
    match entries {
        Some(entries) => insert_all(machine, dict, &entries),
        None => machine.call_prelude("dict_update", &[dict, source]).map(drop),
    }
}

fn update(machine: &mut Machine, args: &Args) -> Result<Value> {
    let dict = dict_of(machine, args[0])?.into();
    if let Some(source) = args.get(1) {
        merge(machine, dict, source)?;
    }
    let entries: Vec<_> = args.keywords.iter().map(|&(name, value)| (name.into(), value)).collect();
    insert_all(machine, dict, &entries).map(|()| Value::NONE)
}
