//! The module `_machine`, on which the prelude builds imports and the like.
//! `assets/python/stubs/_machine.pyi` describes each function.

use crate::python::{
    compile::Form,
    data::{Object, Ref, SourceFile, Value, class},
    library,
    machine::{Args, Machine, Result, Stream, unsupported},
};
use std::rc::Rc;

pub fn register(machine: &mut Machine) {
    let modules = machine.modules();
    machine
        .native_module("_machine")
        .constant("modules", modules)
        .constant("Unsupported", class::UNSUPPORTED)
        .function("unsupported(what)", |machine, args| Err(unsupported(machine.str(args[0])?)))
        .function("write(text, is_error)", |machine, args| {
            let stream = if machine.is_true(args[1])? { Stream::Error } else { Stream::Out };
            let text = machine.text(args[0])?.to_owned();
            machine.write(stream, &text).map(|()| Value::NONE)
        })
        // The prelude replaces these two, once it has imported what it needs for that.
        .function("import_module(name, *rest)", |machine, args| {
            machine.item(machine.modules(), args[0])
        })
        .function("import_name(module, name)", |machine, args| {
            let name = machine.name(args[1])?;
            machine.attribute(args[0], name)
        })
        .function("new_module(name)", |machine, args| {
            let name = machine.text(args[0])?.to_owned();
            Ok(machine.heap.new_module(&name).into())
        })
        .function("has_source(path, is_library)", |machine, args| {
            Ok(find_source(machine, args[0], args[1])?.is_some().into())
        })
        .function("has_folder(path)", |machine, args| {
            Ok(machine.sources.has_folder(machine.text(args[0])?).into())
        })
        .function("compile_file(module, path, is_library)", |machine, args| {
            let module = as_module(machine, args[0])?;
            let Some(file) = find_source(machine, args[1], args[2])? else {
                return Ok(Value::NONE);
            };
            machine.compile(&file, module, Form::Module)
        })
        .function("compile_text(module, text, names)", compile_text)
        .function("caller(up)", caller)
        .function("own_attributes(of)", |machine, args| {
            let attributes = machine.own_attributes(args[0]);
            machine.keywords_dict(&attributes)
        })
        .function("handled_exception()", |machine, _| {
            Ok(machine.handled_exception().unwrap_or(Value::NONE))
        })
        .function("as_exception(value)", |machine, args| machine.as_exception(args[0]))
        .function("exception_places(exception)", exception_places);
    let mut builtins = machine.native_module("builtins");
    builtins
        .constant("NotImplemented", Value::NOT_IMPLEMENTED)
        .constant("Ellipsis", Value::ELLIPSIS);
    for &(class, name, _) in class::ALL {
        let is_hidden = (class::DICT_KEYS..class::PROPERTY).contains(&class)
            || (class::MODULE..class::BASE_EXCEPTION).contains(&class)
            || (class::NONE..class::INT).contains(&class)
            || [class::UNSUPPORTED, class::LIMIT_REACHED].contains(&class);
        if !is_hidden {
            builtins.constant(name, class);
        }
    }
}

fn as_module(machine: &Machine, value: Value) -> Result<Ref> {
    let module = value.as_ref().filter(|object| matches!(machine.heap[*object], Object::Module(_)));
    module.ok_or_else(|| machine.wrong_type("module", value))
}

fn find_source(
    machine: &mut Machine,
    path: Value,
    is_library: Value,
) -> Result<Option<Rc<SourceFile>>> {
    // The game libraries need a window, which the code lab does not have.
    let folders = if machine.module("_host").is_some() { &["std", "games"][..] } else { &["std"] };
    let path = machine.text(path)?;
    if is_library != Value::TRUE {
        return Ok(machine.sources.read(path));
    }
    Ok(folders.iter().find_map(|folder| {
        let path = format!("{folder}/{path}");
        Some(Rc::new(SourceFile { text: library::source(&path)?.into(), path, is_library: true }))
    }))
}

fn compile_text(machine: &mut Machine, args: &Args) -> Result<Value> {
    let (module, text) = (as_module(machine, args[0])?, machine.text(args[1])?.to_owned());
    if args[2] == Value::NONE {
        let file = SourceFile { path: "<string>".into(), text: text.into(), is_library: true };
        return machine.compile(&Rc::new(file), module, Form::Module);
    }
    let mut names = Vec::new();
    for name in machine.items(args[2])? {
        let name = machine.name(name)?;
        if !names.contains(&name) {
            names.push(name);
        }
        machine.spend(names.len())?;
    }
    machine.compile_expression(&text, module, &names)
}

fn caller(machine: &mut Machine, args: &Args) -> Result<Value> {
    let up = machine.int(args[0])?.try_into().unwrap_or(usize::MAX);
    let Some((module, variables)) = machine.caller(up) else { return Ok(Value::NONE) };
    let variables = machine.keywords_dict(&variables)?;
    Ok(machine.heap.new_tuple(&[module.into(), variables]))
}

fn exception_places(machine: &mut Machine, args: &Args) -> Result<Value> {
    let mut places = Vec::new();
    for place in machine.exception_locations(args[0]) {
        machine.spend(place.span.start / 4)?;

        let [path, function, text] = [&place.file.path, &place.function, place.line_text()]
            .map(|text| machine.heap.new_str(text));
        places.push(machine.heap.new_tuple(&[path, place.line().into(), function, text]));
    }
    Ok(machine.heap.new_list(places))
}
