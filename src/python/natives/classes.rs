//! `type`, `super`, `isinstance` and `issubclass`.

use crate::python::{
    data::{Class, Object, Ref, Value, class, name},
    machine::{Args, Machine, Result, error, type_error, unsupported},
};

/// How many classes one may inherit from, itself included. Each lookup may go through them all.
const MAX_ANCESTORS: usize = 200;

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    builtins
        .function("isinstance(object, classes, /)", |machine, args| {
            let class = machine.heap.class_of(args[0]);
            Ok(inherits(machine, class, Some(args[0]), args[1], 0)?.into())
        })
        .function("issubclass(class, classes, /)", |machine, args| {
            let class = machine.heap.as_class(args[0]);
            let class = class.ok_or_else(|| type_error("issubclass() arg 1 must be a class"))?;
            Ok(inherits(machine, class, None, args[1], 0)?.into())
        });
    builtins
        .extend(class::TYPE)
        .method("__new__(metaclass, name, bases, attributes, /, **options)", new_class)
        .method("__init__(self, /, *args, **options)", |_, _| Ok(Value::NONE))
        .method("__call__(self, /, *args, **kwargs)", |machine, args| {
            machine.construct(as_class(machine, args[0])?, args.rest, &args.keywords)
        })
        .method("__instancecheck__(self, instance)", |machine, args| {
            Ok(machine.heap.is_instance(args[1], as_class(machine, args[0])?).into())
        })
        .method("__subclasscheck__(self, subclass)", |machine, args| {
            Ok(machine
                .heap
                .is_subclass(as_class(machine, args[1])?, as_class(machine, args[0])?)
                .into())
        })
        .property(
            "__name__",
            |machine, class| Ok(machine.heap.class(as_class(machine, class)?).name.into()),
            |machine, class, name| {
                let (class, name) = (as_class(machine, class)?, machine.name(name)?);
                machine.heap.class_mut(class).name = name;
                Ok(())
            },
        )
        .property(
            "__qualname__",
            |machine, class| {
                let class = machine.heap.class(as_class(machine, class)?);
                let own = class
                    .attributes
                    .get(&name::QUALNAME)
                    .filter(|own| machine.as_str(**own).is_some());
                Ok(own.copied().unwrap_or(class.name.into()))
            },
            |machine, class, name| {
                let (class, name) = (as_class(machine, class)?, machine.name(name)?);
                machine.set_class_attribute(class, name::QUALNAME, name.into());
                Ok(())
            },
        )
        .getter("__bases__", |machine, class| classes_tuple(machine, class, |class| &class.bases))
        .getter("__mro__", |machine, class| classes_tuple(machine, class, |class| &class.order));
    // Only `super.__init__()`, with the first brackets forgotten, reaches this.
    builtins.extend(class::SUPER).method("__init__(self=, /, *args, **kwargs)", |machine, args| {
        Err(type_error(match args.get(0).map(|first| machine.heap.type_name(first)) {
            Some(found) => {
                format!("descriptor '__init__' requires a 'super' object but received a '{found}'")
            }
            None => "descriptor '__init__' of 'super' object needs an argument".to_owned(),
        }))
    });
    builtins.extend(class::SUPER).method("__new__(cls, class=, receiver=, /)", |machine, args| {
        let Some((class, receiver)) = args.get(1).zip(args.get(2)) else {
            return Err(error(class::RUNTIME_ERROR, "super(): no arguments"));
        };
        let (class, heap) = (as_class(machine, class)?, &mut machine.heap);
        if !heap.is_instance(receiver, class)
            && !heap.as_class(receiver).is_some_and(|own| heap.is_subclass(own, class))
        {
            return Err(type_error("super(type, obj): obj must be an instance or subtype of type"));
        }
        Ok(heap.add(Object::Super { class, receiver }).into())
    });
}

fn as_class(machine: &Machine, value: Value) -> Result<Ref> {
    machine.heap.as_class(value).ok_or_else(|| machine.wrong_type("a type", value))
}

fn classes_tuple(
    machine: &mut Machine,
    class: Value,
    list: fn(&Class) -> &Vec<Ref>,
) -> Result<Value> {
    let classes = list(machine.heap.class(as_class(machine, class)?));
    let classes: Vec<_> = classes.iter().map(|class| Value::from(*class)).collect();
    Ok(machine.heap.new_tuple(&classes))
}

/// `isinstance(instance, classes)`, or `issubclass(class, classes)` if there is no instance.
fn inherits(
    machine: &mut Machine,
    class: Ref,
    instance: Option<Value>,
    classes: Value,
    depth: usize,
) -> Result<bool> {
    machine.spend(4)?;
    if let Some(base) = machine.heap.as_class(classes) {
        let hook = if instance.is_some() { name::INSTANCECHECK } else { name::SUBCLASSCHECK };
        if machine.heap.is_subclass(class, base) {
            return Ok(true);
        }
        let verdict = machine.call_special(classes, hook, &[instance.unwrap_or(class.into())])?;
        return verdict.map_or(Ok(false), |verdict| machine.is_true(verdict));
    }
    match machine.heap.get(classes) {
        Some(Object::Tuple(choices)) if depth < 30 => {
            for choice in choices.clone() {
                if inherits(machine, class, instance, choice, depth + 1)? {
                    return Ok(true);
                }
            }
            Ok(false)
        }
        _ if instance.is_some() => {
            Err(type_error("isinstance() arg 2 must be a type, a tuple of types, or a union"))
        }
        _ => Err(type_error("issubclass() arg 2 must be a class, a tuple of classes, or a union")),
    }
}

fn new_class(machine: &mut Machine, args: &Args) -> Result<Value> {
    let made = machine.once(|machine| make_class(machine, args))?;
    let class = as_class(machine, made)?;
    // The class's own attributes may change meanwhile, and each run must ask the same questions.
    let attributes: Vec<_> = machine.table(args[3])?.entries().collect();
    for (key, value) in attributes {
        machine.call_special(value, name::SET_NAME, &[made, key])?;
    }
    let parent = machine.heap.add(Object::Super { class, receiver: made });
    let hook = machine.attribute(parent.into(), name::INIT_SUBCLASS)?;
    machine.call_with_names(hook, &[], &args.keywords).map(|_| made)
}

fn make_class(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (mut metaclass, name) = (as_class(machine, args[0])?, machine.name(args[1])?);
    let bases = machine.items(args[2])?.into_iter().map(|base| base_class(machine, base));
    let mut bases = bases.collect::<Result<Vec<_>>>()?;
    if bases.is_empty() {
        bases.push(class::OBJECT);
    }
    for inherited in bases.iter().map(|base| machine.heap.class(*base).metaclass) {
        if machine.heap.is_subclass(inherited, metaclass) {
            metaclass = inherited;
        } else if !machine.heap.is_subclass(metaclass, inherited) {
            return Err(type_error(
                "metaclass conflict: the metaclass of a derived class must be a (non-strict) \
                 subclass of the metaclasses of all its bases",
            ));
        }
    }
    let order = merged_order(machine, &bases)?;
    let (attributes, fields) = Default::default();
    let mut data = Class { name, metaclass, bases, order, attributes, fields };
    let entries: Vec<_> = machine.table(args[3])?.entries().collect();
    machine.spend(200 + 20 * entries.len() + data.order.len().pow(2))?;
    for (key, value) in entries {
        let (key, is_function) =
            (machine.name(key)?, machine.heap.class_of(value) == class::FUNCTION);
        let is_for_class = is_function && [name::INIT_SUBCLASS, name::CLASS_GETITEM].contains(&key);
        let value =
            if is_for_class { machine.heap.add(Object::ClassMethod(value)).into() } else { value };
        data.attributes.insert(key, value);
    }
    if data.attributes.contains_key(&name::EQ) {
        data.attributes.entry(name::HASH).or_insert(Value::NONE);
    }
    let cell = data.attributes.shift_remove(&name::CLASSCELL);
    let class = machine.heap.add(Object::Class(Box::new(data)));
    machine.heap.class_mut(class).order.insert(0, class);
    if let Some(Object::Cell(inside)) = cell.and_then(|cell| machine.heap.get_mut(cell)) {
        *inside = class.into();
    }
    Ok(class.into())
}

fn base_class(machine: &Machine, base: Value) -> Result<Ref> {
    let base = machine.heap.as_class(base).ok_or_else(|| type_error("bases must be types"))?;
    let name = machine.heap.name_text(machine.heap.class(base).name);
    match base {
        class::OBJECT | class::TYPE | class::INT => Ok(base),
        _ if !class::is_core(base) || (class::FLOAT..=class::FROZENSET).contains(&base) => Ok(base),
        _ if (class::PROPERTY..=class::MODULE).contains(&base) => {
            Err(unsupported(format!("class …({name})")))
        }
        _ => Err(type_error(format!("type '{name}' is not an acceptable base type"))),
    }
}

/// The order in which the bases and their ancestors are searched, by the C3 rule.
fn merged_order(machine: &Machine, bases: &[Ref]) -> Result<Vec<Ref>> {
    let orders = bases.iter().map(|base| machine.heap.class(*base).order.as_slice());
    let (mut lists, mut merged): (Vec<&[Ref]>, _) = (orders.chain([bases]).collect(), Vec::new());
    while !lists.is_empty() {
        if merged.len().max(bases.len()) >= MAX_ANCESTORS {
            return Err(type_error("too many base classes"));
        }
        let is_free = |head: &Ref| lists.iter().all(|list| !list[1..].contains(head));
        let Some(next) = lists.iter().map(|list| list[0]).find(is_free) else {
            return Err(type_error("Cannot create a consistent method resolution order (MRO)"));
        };
        merged.push(next);
        lists.retain_mut(|list| {
            *list = list.strip_prefix(&[next]).unwrap_or(list);
            !list.is_empty()
        });
    }
    Ok(merged)
}
