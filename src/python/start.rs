//! Makes a machine that is ready to run a program.

use super::{
    compile::Form,
    data::{Shortcut, SourceFile, class},
    library,
    machine::Machine,
    natives,
};
use std::rc::Rc;

/// The files of `std/` that complete the built-ins, in the order in which they run.
const PRELUDE: &[&str] =
    &["_prelude", "_classes", "_builtins_loops", "_import", "_exceptions", "_scopes"];

const FUNCTION_SHORTCUTS: [(&str, &str, Shortcut); 9] = [
    ("builtins", "len", Shortcut::Len),
    ("builtins", "abs", Shortcut::Abs),
    ("builtins", "min", Shortcut::Min),
    ("builtins", "max", Shortcut::Max),
    ("math", "sqrt", Shortcut::Sqrt),
    ("math", "sin", Shortcut::Sin),
    ("math", "cos", Shortcut::Cos),
    ("math", "atan2", Shortcut::Atan2),
    ("math", "hypot", Shortcut::Hypot),
];

thread_local! {
    /// Copying a machine is much quicker than compiling the prelude again.
    static READY: Machine = boot();
}

/// A machine with the built-ins and the standard modules. A host adds its own native modules.
pub fn start() -> Machine {
    READY.with(Machine::clone)
}

fn boot() -> Machine {
    let mut machine = Machine::default();
    natives::register(&mut machine);
    for (module, name, shortcut) in FUNCTION_SHORTCUTS {
        if let Some(function) = machine.global(module, name) {
            machine.set_shortcut(function, shortcut);
        }
    }
    for (class, name, shortcut) in
        [(class::LIST, "append", Shortcut::Append), (class::DICT, "get", Shortcut::Get)]
    {
        let name = machine.heap.intern(name);
        if let Some(method) = machine.class_attribute(class, name) {
            machine.set_shortcut(method, shortcut);
        }
    }
    for name in PRELUDE {
        let path = format!("std/{name}.py");
        let text = library::source(&path).expect("the prelude is embedded").into();
        let (file, module) =
            (Rc::new(SourceFile { path, text, is_library: true }), machine.add_module(name));
        let function = machine.compile(&file, module, Form::Module).expect("the prelude compiles");
        if let Err(failure) = machine.call_now(function, &[], u64::MAX) {
            panic!("{name}: {failure}");
        }
    }
    machine.collect_garbage();
    machine.release_stack();
    machine
}
