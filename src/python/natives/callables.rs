//! The classes of functions, methods, properties and generators.

use super::objects::end_of;
use crate::python::{
    data::{Bytecode, Name, Object, Ref, Value, class, name},
    machine::{Args, ClassBuilder, Machine, Result, Sent, error},
};

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    for class in [class::FUNCTION, class::NATIVE, class::METHOD, class::STATICMETHOD] {
        builtins.extend(class).method("__call__(self, /, *args, **kwargs)", |machine, args| {
            machine.call_with_names(args[0], args.rest, &args.keywords)
        });
    }
    let mut function = builtins.extend(class::FUNCTION);
    changeable(&mut function, name::NAME, |_, code| code.name.into());
    changeable(&mut function, name::DOC, |_, code| code.docstring);
    changeable(&mut function, name::QUALNAME, |machine, code| {
        machine.heap.new_str(code.qualified_name.as_str())
    });
    changeable(&mut function, name::MODULE, |machine, code| {
        machine.heap.module(code.module).name.into()
    });
    function.getter("__code__", |machine, function| Ok(code_of(machine, function)?.id.into()));
    function.getter("__defaults__", |machine, function| {
        let Some(Object::Function(function)) = machine.heap.get(function) else {
            return Ok(Value::NONE);
        };
        let parameters = &function.code.parameters;
        let count =
            function.defaults.len().saturating_sub(parameters.names.len() - parameters.positional);
        let defaults = function.defaults[..count].to_vec();
        Ok(if count == 0 { Value::NONE } else { machine.heap.new_tuple(&defaults) })
    });
    function.method("__get__(self, instance, owner=)", |machine, args| {
        Ok(args.some(1).map_or(args[0], |receiver| {
            machine.heap.add(Object::Method { function: args[0], receiver }).into()
        }))
    });
    builtins
        .extend(class::CODE)
        .getter("co_name", |machine, code| Ok(code_of(machine, code)?.name.into()))
        .getter("co_argcount", |machine, code| {
            Ok(code_of(machine, code)?.parameters.positional.into())
        })
        .getter("co_varnames", |machine, code| {
            let names: Vec<_> =
                code_of(machine, code)?.variables.iter().map(|each| each.name.into()).collect();
            Ok(machine.heap.new_tuple(&names))
        });
    builtins.extend(class::NATIVE).getter("__name__", |machine, native| {
        Ok(machine.heap.new_str(machine.callable_name(native).to_owned()))
    });
    builtins
        .extend(class::METHOD)
        .method("__new__(cls, function, receiver, /)", |machine, args| {
            Ok(machine.heap.add(Object::Method { function: args[1], receiver: args[2] }).into())
        })
        .getter("__func__", |machine, method| Ok(parts(machine, method)?[0]))
        .getter("__self__", |machine, method| Ok(parts(machine, method)?[1]));
    type Wrap = fn(Value) -> Object;
    let wrappers: [(Ref, Wrap); 2] =
        [(class::STATICMETHOD, Object::StaticMethod), (class::CLASSMETHOD, Object::ClassMethod)];
    for (class, wrap) in wrappers {
        builtins
            .extend(class)
            .method("__new__(cls, function, /)", move |machine, args| {
                Ok(machine.heap.add(wrap(args[1])).into())
            })
            .getter("__func__", |machine, wrapper| Ok(parts(machine, wrapper)?[0]));
    }
    register_property(&mut builtins.extend(class::PROPERTY));
    builtins
        .extend(class::GENERATOR)
        .method("send(self, value)", |machine, args| resume(machine, args[0], Sent::Value(args[1])))
        .method("throw(self, exception)", |machine, args| {
            let exception = machine.as_exception(args[1])?;
            resume(machine, args[0], Sent::Exception(exception))
        })
        .method("close(self)", close)
        .method("__await__(self)", |_, args| Ok(args[0]));
}

fn code_of(machine: &Machine, value: Value) -> Result<std::rc::Rc<Bytecode>> {
    match machine.heap.get(value) {
        Some(Object::Function(function)) => Ok(function.code.clone()),
        Some(Object::Code(code)) => Ok(code.clone()),
        _ => Err(machine.wrong_type("function", value)),
    }
}

/// An attribute of a function that comes from its code until it is set, as `functools.wraps` does.
fn changeable(
    class: &mut ClassBuilder,
    name: Name,
    from_code: fn(&mut Machine, &Bytecode) -> Value,
) {
    let get = move |machine: &mut Machine, function| {
        let (code, own) = (code_of(machine, function)?, machine.own_attributes(function));
        Ok(own
            .iter()
            .find(|(each, _)| *each == name)
            .map_or_else(|| from_code(machine, &code), |own| own.1))
    };
    let set = move |machine: &mut Machine, function, value| {
        if let Some(Object::Function(function)) = machine.heap.get_mut(function) {
            function.attributes.retain(|(each, _)| *each != name);
            function.attributes.push((name, value));
        }
        Ok(())
    };
    let text = class.machine.heap.name_text(name).to_owned();
    class.property(&text, get, set);
}

/// What a method, a wrapper or a property holds.
fn parts(machine: &Machine, value: Value) -> Result<[Value; 3]> {
    match machine.heap.get(value) {
        Some(&Object::Property { get, set, delete }) => Ok([get, set, delete]),
        Some(&Object::Method { function, receiver }) => Ok([function, receiver, Value::NONE]),
        Some(&Object::StaticMethod(function) | &Object::ClassMethod(function)) => {
            Ok([function, Value::NONE, Value::NONE])
        }
        _ => Err(machine.wrong_type("a method or a property", value)),
    }
}

fn register_property(property: &mut ClassBuilder) {
    let new = |machine: &mut Machine, [get, set, delete]: [Value; 3]| {
        Ok(machine.heap.add(Object::Property { get, set, delete }).into())
    };
    property.method("__new__(cls, fget=, fset=, fdel=, doc=)", move |machine, args| {
        new(machine, [1, 2, 3].map(|index| args.get(index).unwrap_or(Value::NONE)))
    });
    for (index, (attribute, decorator)) in
        [("fget", "getter"), ("fset", "setter"), ("fdel", "deleter")].into_iter().enumerate()
    {
        property.getter(attribute, move |machine, property| Ok(parts(machine, property)?[index]));
        property.method(&format!("{decorator}(self, function)"), move |machine, args| {
            let mut parts = parts(machine, args[0])?;
            parts[index] = args[1];
            new(machine, parts)
        });
    }
    property
        .method("__get__(self, instance, owner=)", |machine, args| match args.some(1) {
            Some(instance) => machine.call(parts(machine, args[0])?[0], &[instance]),
            None => Ok(args[0]),
        })
        .method("__set__(self, instance, value)", |machine, args| {
            machine.call(parts(machine, args[0])?[1], &[args[1], args[2]])
        });
}

fn resume(machine: &mut Machine, generator: Value, sent: Sent) -> Result<Value> {
    machine.send(generator, sent)?.ok_or_else(|| end_of(machine, generator))
}

fn close(machine: &mut Machine, args: &Args) -> Result<Value> {
    let exit = machine.new_exception(class::GENERATOR_EXIT, &[]);
    let item = machine.send(args[0], Sent::Exception(exit));
    match machine.catch(item, class::GENERATOR_EXIT)?.flatten() {
        Some(_) => Err(error(class::RUNTIME_ERROR, "generator ignored GeneratorExit")),
        None => Ok(Value::NONE),
    }
}
