//! Declares native modules, classes and functions.
//!
//! A signature reads like Python's: `"split(self, sep=, maxsplit=)"`, `"print(*values, end=)"`. A
//! name with `=` may be left out, and names after `*` or `*rest` are keyword-only.

use super::{Args, Machine, Native, errors::Result};
use crate::python::data::{
    Class, Name, NativeData, Object, Parameters, Ref, Shortcut, Value, class, name,
};
use std::{any::TypeId, rc::Rc};

/// Adds to one module.
pub struct Registry<'a> {
    pub machine: &'a mut Machine,
    module: Ref,
}

/// Adds to one class.
pub struct ClassBuilder<'a> {
    pub machine: &'a mut Machine,
    pub class: Ref,
}

impl Machine {
    /// Adds to the native module with this name, which is made if it is new.
    pub fn native_module(&mut self, name: &str) -> Registry<'_> {
        let module = self.module(name).unwrap_or_else(|| self.add_module(name));
        Registry { machine: self, module }
    }

    fn add_native(
        &mut self,
        signature: &str,
        run: Rc<super::NativeFunction>,
        class: Option<Ref>,
    ) -> (Name, Value) {
        let (text, list) = signature.split_once('(').expect("a signature has brackets");
        let (mut parameters, mut required, mut is_by_name) = (Parameters::default(), 0, false);
        for word in list.trim_end_matches(')').split(", ").filter(|word| !word.is_empty()) {
            if word.starts_with("**") {
                parameters.has_keywords = true;
            } else if word.starts_with('*') {
                (parameters.has_rest, is_by_name) = (word != "*", true);
            } else if word == "/" {
                parameters.positional_only = parameters.positional;
            } else {
                parameters.names.push(self.heap.intern(word.trim_end_matches('=')));
                parameters.positional += usize::from(!is_by_name);
                required += usize::from(!word.ends_with('='));
            }
        }
        let name = self.heap.intern(text);
        let makes = class.filter(|class| name == name::NEW && *class != class::TYPE);
        let is_method = class.is_some() && name != name::NEW;
        let functions = &mut Rc::make_mut(&mut self.natives).functions;
        functions.push(Native { name, class, parameters, required, makes, is_method, run });
        let index = functions.len() as u32 - 1;
        (name, self.heap.add(Object::Native(index, Shortcut::None)).into())
    }
}

impl Registry<'_> {
    pub fn function(
        &mut self,
        signature: &str,
        run: impl Fn(&mut Machine, &Args) -> Result<Value> + 'static,
    ) -> &mut Self {
        let (name, function) = self.machine.add_native(signature, Rc::new(run), None);
        self.machine.heap.set_global(self.module, name, function);
        self
    }

    pub fn constant(&mut self, name: &str, value: impl Into<Value>) -> &mut Self {
        let name = self.machine.heap.intern(name);
        self.machine.heap.set_global(self.module, name, value.into());
        self
    }

    /// Makes the class of the objects that hold a `T`. `path` is what Python calls it, such as
    /// `pygame.rect.Rect`, and its last part names it in this module.
    pub fn class<T: NativeData>(&mut self, path: &str) -> ClassBuilder<'_> {
        let (module, text) = path.rsplit_once('.').unwrap_or(("builtins", path));
        let heap = &mut self.machine.heap;
        let attributes = [(name::MODULE, heap.intern(module).into())].into_iter().collect();
        let (name, class) = (heap.intern(text), heap.add(Object::Free));
        heap[class] = Object::Class(Box::new(Class {
            name,
            metaclass: class::TYPE,
            bases: vec![class::OBJECT],
            order: vec![class, class::OBJECT],
            attributes,
            fields: Default::default(),
        }));
        Rc::make_mut(&mut self.machine.natives).classes.push((TypeId::of::<T>(), class));
        self.constant(text, class).extend(class)
    }

    /// Adds to a class that exists, such as `class::STR`.
    pub fn extend(&mut self, class: Ref) -> ClassBuilder<'_> {
        ClassBuilder { machine: self.machine, class }
    }
}

impl ClassBuilder<'_> {
    /// The first parameter is `self`, or for `__new__` the class. A `__new__` makes a value of this
    /// class, whatever it is given, and the machine puts a subclass's instance around that. A class
    /// that has `__eq__` and no `__hash__` should set that to `None` with [`Self::constant`].
    pub fn method(
        &mut self,
        signature: &str,
        run: impl Fn(&mut Machine, &Args) -> Result<Value> + 'static,
    ) -> &mut Self {
        let (name, method) = self.machine.add_native(signature, Rc::new(run), Some(self.class));
        self.machine.set_class_attribute(self.class, name, method);
        self
    }

    /// The first parameter is the class.
    pub fn class_method(
        &mut self,
        signature: &str,
        run: impl Fn(&mut Machine, &Args) -> Result<Value> + 'static,
    ) -> &mut Self {
        let (name, function) = self.machine.add_native(signature, Rc::new(run), None);
        let method = self.machine.heap.add(Object::ClassMethod(function));
        self.machine.set_class_attribute(self.class, name, method.into());
        self
    }

    /// A property that can only be read. `get` receives the object.
    pub fn getter(
        &mut self,
        name: &str,
        get: impl Fn(&mut Machine, Value) -> Result<Value> + 'static,
    ) -> &mut Self {
        self.add_property(name, get, Value::NONE)
    }

    /// `set` receives the object and the new value.
    pub fn property(
        &mut self,
        name: &str,
        get: impl Fn(&mut Machine, Value) -> Result<Value> + 'static,
        set: impl Fn(&mut Machine, Value, Value) -> Result<()> + 'static,
    ) -> &mut Self {
        let run = move |machine: &mut Machine, args: &Args| {
            set(machine, args[0], args[1]).map(|()| Value::NONE)
        };
        let signature = format!("{name}(self, value)");
        let (_, set) = self.machine.add_native(&signature, Rc::new(run), Some(self.class));
        self.add_property(name, get, set)
    }

    fn add_property(
        &mut self,
        name: &str,
        get: impl Fn(&mut Machine, Value) -> Result<Value> + 'static,
        set: Value,
    ) -> &mut Self {
        let run = Rc::new(move |machine: &mut Machine, args: &Args| get(machine, args[0]));
        let (_, get) = self.machine.add_native(&format!("{name}(self)"), run, Some(self.class));
        let property = self.machine.heap.add(Object::Property { get, set, delete: Value::NONE });
        self.constant(name, property)
    }

    pub fn constant(&mut self, name: &str, value: impl Into<Value>) -> &mut Self {
        let name = self.machine.heap.intern(name);
        self.machine.set_class_attribute(self.class, name, value.into());
        self
    }
}
