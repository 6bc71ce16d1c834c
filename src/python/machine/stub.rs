//! Describes a module that has no source, such as `builtins` or `math`, for the editor.

use super::Machine;
use crate::python::data::{Object, Parameters, Value};

impl Machine {
    /// The names of a loaded module, written as a `.pyi` file would declare them.
    pub fn stub_of(&mut self, module: &str) -> Option<String> {
        let module = self.module(module)?;
        let mut stub = String::new();
        self.declare_members(module.into(), "", &mut stub);
        Some(stub)
    }

    fn declare_members(&self, owner: Value, indent: &str, stub: &mut String) {
        for (name, value) in self.own_attributes(owner) {
            let name = self.heap.name_text(name);
            let function = match self.heap.get(value) {
                Some(Object::ClassMethod(function)) => *function,
                _ => value,
            };
            let line = match self.heap.get(function) {
                Some(Object::Class(_)) if indent.is_empty() => {
                    stub.extend(["class ", name, ":\n"]);
                    self.declare_members(value, "    ", stub);
                    continue;
                }
                Some(Object::Native(index, _)) => {
                    let native = &self.natives.functions[*index as usize];
                    let list = self.parameter_list(&native.parameters, native.required);
                    format!("def {name}({list}): ...")
                }
                Some(Object::Function(function)) => {
                    let parameters = &function.code.parameters;
                    let required = parameters.names.len().saturating_sub(function.defaults.len());
                    format!("def {name}({}): ...", self.parameter_list(parameters, required))
                }
                _ => format!("{name} = ..."),
            };
            stub.extend([indent, &line, "\n"]);
        }
    }

    fn parameter_list(&self, parameters: &Parameters, required: usize) -> String {
        let written = parameters.names.iter().enumerate().map(|(index, name)| {
            format!("{}{}", self.heap.name_text(*name), if index < required { "" } else { "=..." })
        });
        let mut list: Vec<_> = written.collect();
        if parameters.has_rest {
            list.insert(parameters.positional, "*values".to_owned());
        }
        list.extend(parameters.has_keywords.then(|| "**options".to_owned()));
        list.join(", ")
    }
}
