//! `object`, exceptions, and the built-in functions that work on any object.

use crate::python::{
    data::{Object, Value, class, name},
    machine::{Args, Interrupt, Machine, Result, type_error, unsupported},
};

pub fn register(machine: &mut Machine) {
    let module = machine.heap.intern("builtins");
    let mut builtins = machine.native_module("builtins");
    builtins
        .function("getattr(object, name, default=, /)", |machine, args| {
            let name = machine.name(args[1])?;
            match args.get(2) {
                Some(default) => Ok(machine.optional_attribute(args[0], name)?.unwrap_or(default)),
                None => machine.attribute(args[0], name),
            }
        })
        .function("hasattr(object, name, /)", |machine, args| {
            let name = machine.name(args[1])?;
            Ok(machine.optional_attribute(args[0], name)?.is_some().into())
        })
        .function("setattr(object, name, value, /)", |machine, args| {
            set_attribute(machine, args, Some(args[2]))
        })
        .function("delattr(object, name, /)", |machine, args| set_attribute(machine, args, None))
        .function("callable(object, /)", |machine, args| {
            let class = machine.heap.class_of(args[0]);
            Ok(machine.class_attribute(class, name::CALL).is_some().into())
        })
        .function("id(object, /)", |machine, args| {
            let id = match args[0].as_ref() {
                Some(object) => machine.heap.id(object),
                None => machine.hash(args[0])?,
            };
            Ok(machine.heap.new_int(id))
        })
        .function("iter(object, sentinel=, /)", |machine, args| match args.get(1) {
            Some(sentinel) => machine.call_prelude("iterate_until", &[args[0], sentinel]),
            None => machine.iterate(args[0]),
        })
        .function("next(iterator, default=, /)", next);
    builtins
        .extend(class::OBJECT)
        .constant("__doc__", Value::NONE)
        .constant("__module__", module)
        .method("__new__(cls, *args, **kwargs)", |machine, args| {
            let class = machine.heap.as_class(args[0]).filter(|class| !class::is_core(*class));
            Ok(machine.new_instance(class.unwrap_or(class::OBJECT), Value::UNSET).into())
        })
        .method("__init__(self, /, *args, **kwargs)", |machine, args| {
            let has_own_init = machine.special(args[0], name::INIT).is_some();
            if has_own_init && args.rest.len() + args.keywords.len() > 0 {
                return Err(type_error(
                    "object.__init__() takes exactly one argument (the instance to initialize)",
                ));
            }
            Ok(Value::NONE)
        })
        .class_method("__init_subclass__(cls)", |_, _| Ok(Value::NONE))
        .property(
            "__class__",
            |machine, object| Ok(machine.heap.class_of(object).into()),
            |_, _, _| Err(unsupported("__class__ = …")),
        )
        .property("__dict__", attribute_dict, |machine, object, attributes| {
            machine.call_prelude("replace_attributes", &[object, attributes]).map(drop)
        })
        .method("__getattribute__(self, name)", |machine, args| {
            let name = machine.name(args[1])?;
            machine
                .found_attribute(args[0], name)?
                .ok_or_else(|| machine.no_attribute(args[0], name))
        })
        .method("__setattr__(self, name, value)", |machine, args| {
            store_attribute(machine, args, Some(args[2]))
        })
        .method("__delattr__(self, name)", |machine, args| store_attribute(machine, args, None));
    builtins
        .extend(class::BASE_EXCEPTION)
        .method("__new__(cls, /, *args, **kwargs)", |machine, args| {
            let class = machine.heap.as_class(args[0]).filter(|class| !class::is_core(*class));
            Ok(machine.new_exception(class.unwrap_or(class::BASE_EXCEPTION), args.rest))
        })
        .method("__init__(self, /, *args)", |machine, args| {
            let arguments = machine.heap.new_tuple(args.rest);
            machine.store_attribute(args[0], name::ARGS, Some(arguments)).map(|()| Value::NONE)
        });
}

fn set_attribute(machine: &mut Machine, args: &Args, value: Option<Value>) -> Result<Value> {
    let name = machine.name(args[1])?;
    machine.set_attribute(args[0], name, value).map(|()| Value::NONE)
}

fn store_attribute(machine: &mut Machine, args: &Args, value: Option<Value>) -> Result<Value> {
    let name = machine.name(args[1])?;
    machine.store_attribute(args[0], name, value).map(|()| Value::NONE)
}

fn attribute_dict(machine: &mut Machine, object: Value) -> Result<Value> {
    match machine.heap.get(object) {
        Some(Object::Instance(_) | Object::Class(_) | Object::Module(_) | Object::Function(_)) => {
            machine.call_prelude("attribute_dict", &[object])
        }
        _ => Err(machine.no_attribute(object, name::DICT)),
    }
}

fn next(machine: &mut Machine, args: &Args) -> Result<Value> {
    if let Some(item) = machine.next(args[0])?.or(args.get(1)) {
        return Ok(item);
    }
    Err(end_of(machine, args[0]))
}

/// The `StopIteration` of an iterator that has ended, with a generator's result the first time.
pub fn end_of(machine: &mut Machine, iterator: Value) -> Interrupt {
    let generator = machine.generator_mut(iterator).ok();
    let result = generator.map(|generator| std::mem::replace(&mut generator.result, Value::NONE));
    let arguments = result.filter(|result| *result != Value::NONE);
    Interrupt::Raised(machine.new_exception(class::STOP_ITERATION, arguments.as_slice()))
}
