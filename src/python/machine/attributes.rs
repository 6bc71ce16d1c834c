//! Reading and writing attributes, with descriptors, and finding special methods.

use super::{
    Machine,
    cache::{Found, Lookup},
    errors::{Interrupt, Result, error, type_error},
};
use crate::python::data::{Name, Object, Ref, Value, class, name};
use smallvec::SmallVec;

/// An attribute that was found in a class.
#[derive(Clone, Copy)]
struct Inherited {
    owner: Ref,
    index: usize,
    value: Value,
}

fn attribute_error(message: String) -> Interrupt {
    error(class::ATTRIBUTE_ERROR, message)
}

impl Machine {
    fn search(&self, order: &[Ref], name: Name) -> Option<Inherited> {
        order.iter().find_map(|&owner| {
            let (index, _, &value) = self.heap.class(owner).attributes.get_full(&name)?;
            Some(Inherited { owner, index, value })
        })
    }

    fn inherited(&self, class: Ref, name: Name) -> Option<Inherited> {
        self.search(&self.heap.class(class).order, name)
    }

    /// An attribute of a class or its bases, as it is stored.
    pub fn class_attribute(&self, class: Ref, name: Name) -> Option<Value> {
        self.inherited(class, name).map(|found| found.value)
    }

    /// A special method that a class has, other than from a core class.
    #[inline]
    fn class_special(&mut self, class: Ref, name: Name) -> Option<Value> {
        if class::is_core(class) {
            return None;
        }
        if let Found::Method(method) = self.cache.get(Lookup::Special, class, name) {
            return method.if_set();
        }
        let found = self.inherited(class, name).filter(|found| !class::is_core(found.owner));
        let method = found.map_or(Value::UNSET, |found| found.value);
        self.cache.put(Lookup::Special, class, name, Found::Method(method));
        method.if_set()
    }

    /// A special method of a value's class, unless the machine's own behaviour applies.
    #[inline]
    pub fn special(&mut self, of: Value, name: Name) -> Option<Value> {
        self.class_special(self.heap.class_of(of), name)
    }

    /// Calls a special method, if [`Self::special`] finds one.
    #[inline]
    pub fn call_special(&mut self, of: Value, name: Name, rest: &[Value]) -> Result<Option<Value>> {
        let Some(method) = self.special(of, name) else { return Ok(None) };
        self.call_on(method, of, rest, &[]).map(Some)
    }

    /// Calls an attribute of the class of `receiver` as its method.
    pub(super) fn call_on(
        &mut self,
        method: Value,
        receiver: Value,
        rest: &[Value],
        keywords: &[(Name, Value)],
    ) -> Result<Value> {
        if !self.is_method(method) {
            let bound = self.bound(method, Some(receiver), self.heap.class_of(receiver))?;
            return self.call_with_names(bound, rest, keywords);
        }
        let mut arguments = SmallVec::<[Value; 8]>::from_slice(&[receiver]);
        arguments.extend_from_slice(rest);
        self.call_with_names(method, &arguments, keywords)
    }

    /// Calls an operator's special method. `None` if there is none, or it gives `NotImplemented`.
    pub(super) fn try_special(
        &mut self,
        of: Value,
        name: Name,
        other: Value,
    ) -> Result<Option<Value>> {
        Ok(self
            .call_special(of, name, &[other])?
            .filter(|result| *result != Value::NOT_IMPLEMENTED))
    }

    /// Whether a class's attribute takes the instance as its first argument.
    fn is_method(&self, value: Value) -> bool {
        match self.heap.get(value) {
            Some(Object::Function(_)) => true,
            Some(Object::Native(index, _)) => self.natives.functions[*index as usize].is_method,
            _ => false,
        }
    }

    /// Whether a class's attribute is read as it is.
    fn is_plain(&mut self, value: Value) -> bool {
        let is_wrapper = matches!(
            self.heap.get(value),
            Some(Object::Property { .. } | Object::StaticMethod(_) | Object::ClassMethod(_))
        );
        !is_wrapper && !self.is_method(value) && self.special(value, name::GET).is_none()
    }

    /// Whether a class's attribute comes before an instance's own.
    fn is_data_descriptor(&mut self, value: Value) -> bool {
        matches!(self.heap.get(value), Some(Object::Property { .. }))
            || self.special(value, name::SET).is_some()
    }

    /// What an attribute of `class` gives when it is read from `instance`, or from the class.
    fn bound(&mut self, attribute: Value, instance: Option<Value>, class: Ref) -> Result<Value> {
        let method = |function, receiver| Object::Method { function, receiver };
        match (self.heap.get(attribute), instance) {
            (Some(&Object::StaticMethod(function)), _) => Ok(function),
            (Some(&Object::ClassMethod(function)), _) => {
                Ok(self.heap.add(method(function, class.into())).into())
            }
            (Some(&Object::Property { get, .. }), Some(instance)) => self.call(get, &[instance]),
            (_, Some(instance)) if self.is_method(attribute) => {
                Ok(self.heap.add(method(attribute, instance)).into())
            }
            _ => match self.special(attribute, name::GET) {
                Some(get) => {
                    self.call(get, &[attribute, instance.unwrap_or(Value::NONE), class.into()])
                }
                None => Ok(attribute),
            },
        }
    }

    /// `of.name`.
    pub fn attribute(&mut self, of: Value, name: Name) -> Result<Value> {
        let is_module = matches!(self.heap.get(of), Some(Object::Module(_)));
        let fallback = match of.as_ref() {
            Some(module) if is_module => self.heap.global(module, name::GETATTR),
            _ => self.special(of, name::GETATTR),
        };
        let Some(fallback) = fallback else {
            return self.found_attribute(of, name)?.ok_or_else(|| self.no_attribute(of, name));
        };
        // The fallback may set the attribute, and a second run must still take its answer.
        if !self.take_absence(name) {
            let found = self.found_attribute(of, name);
            if let Some(value) = self.catch(found, class::ATTRIBUTE_ERROR)?.flatten() {
                return Ok(value);
            }
            self.note_absence(name);
        }
        if is_module {
            self.call(fallback, &[name.into()])
        } else {
            self.call_on(fallback, of, &[name.into()], &[])
        }
    }

    /// `getattr(of, name, None)`. What Ugoki lacks counts as missing, for programs that probe for it.
    pub fn optional_attribute(&mut self, of: Value, name: Name) -> Result<Option<Value>> {
        let result = self.attribute(of, name);
        let result = self.catch(result, class::ATTRIBUTE_ERROR);
        Ok(self.catch(result, class::UNSUPPORTED)?.flatten())
    }

    pub fn no_attribute(&self, of: Value, name: Name) -> Interrupt {
        let owner = match self.heap.get(of) {
            Some(Object::Class(class)) => {
                format!("type object '{}'", self.heap.name_text(class.name))
            }
            Some(Object::Module(module)) => {
                format!("module '{}'", self.heap.name_text(module.name))
            }
            _ => format!("'{}' object", self.heap.type_name(of)),
        };
        attribute_error(format!("{owner} has no attribute '{}'", self.heap.name_text(name)))
    }

    /// `of.name`, without `__getattr__`.
    pub fn found_attribute(&mut self, of: Value, name: Name) -> Result<Option<Value>> {
        if let Some(&Object::Super { class, receiver }) = self.heap.get(of) {
            return self.super_attribute(class, receiver, name);
        }
        let class = self.heap.class_of(of);
        let inherited = self.inherited(class, name);
        if let Some(found) = inherited
            && self.is_data_descriptor(found.value)
        {
            // With a `__getattr__`, an `AttributeError` from the property has to be caught.
            if let Some(&Object::Property { get, .. }) = self.heap.get(found.value)
                && self.special(of, name::GETATTR).is_none()
            {
                self.cache.put(Lookup::Load, class, name, Found::Accessor(get));
            }
            return self.bound(found.value, Some(of), class).map(Some);
        }
        // Whether the class decides it, so that no instance can have an attribute of this name.
        let mut is_shared = false;
        let own = match of.as_ref().map(|object| (object, &self.heap[object])) {
            Some((_, Object::Instance(instance))) => {
                let field = self.heap.class(class).fields.get_index_of(&name);
                is_shared = field.is_none();
                field.and_then(|field| {
                    self.cache.put(Lookup::Load, class, name, Found::Field(field as u32));
                    instance.fields.get(field)?.if_set()
                })
            }
            Some((module, Object::Module(data))) => data.slots.get(&name).and_then(|slot| {
                self.cache.put(Lookup::LoadOwn, module, name, Found::Global(*slot));
                self.heap.globals[*slot as usize].if_set()
            }),
            Some((own_class, Object::Class(_))) => self.attribute_of_class(own_class, name)?,
            Some((_, Object::Function(function))) => {
                function.attributes.iter().find(|(each, _)| *each == name).map(|(_, value)| *value)
            }
            Some((_, &Object::Method { function, .. })) if inherited.is_none() => {
                let is_chain = matches!(self.heap.get(function), Some(Object::Method { .. }));
                if is_chain { None } else { self.found_attribute(function, name)? }
            }
            _ => {
                is_shared = true;
                None
            }
        };
        let (None, Some(found)) = (own, inherited) else { return Ok(own) };
        if is_shared && self.is_method(found.value) {
            self.cache.put(Lookup::Load, class, name, Found::Method(found.value));
        } else if is_shared && self.is_plain(found.value) {
            let shared = Found::Shared(found.owner, found.index as u32);
            self.cache.put(Lookup::Load, class, name, shared);
        }
        self.bound(found.value, Some(of), class).map(Some)
    }

    fn attribute_of_class(&mut self, class: Ref, name: Name) -> Result<Option<Value>> {
        let Some(found) = self.inherited(class, name) else { return Ok(None) };
        if self.is_plain(found.value) || self.is_method(found.value) {
            let shared = Found::Shared(found.owner, found.index as u32);
            self.cache.put(Lookup::LoadOwn, class, name, shared);
        }
        self.bound(found.value, None, class).map(Some)
    }

    fn super_attribute(
        &mut self,
        after: Ref,
        receiver: Value,
        name: Name,
    ) -> Result<Option<Value>> {
        // In a class method, the receiver is itself the class whose bases are searched.
        let as_class =
            self.heap.as_class(receiver).filter(|class| self.heap.is_subclass(*class, after));
        let class = as_class.unwrap_or(self.heap.class_of(receiver));
        let order = &self.heap.class(class).order;
        let start = order.iter().position(|each| *each == after).map_or(order.len(), |at| at + 1);
        let instance = as_class.is_none().then_some(receiver);
        let found = self.search(&order[start..], name);
        found.map(|found| self.bound(found.value, instance, class)).transpose()
    }

    /// `of.name = value`, or `del of.name` if there is no value.
    pub fn set_attribute(&mut self, of: Value, name: Name, value: Option<Value>) -> Result<()> {
        let done = match value {
            Some(value) => self.call_special(of, name::SETATTR, &[name.into(), value])?,
            None => self.call_special(of, name::DELATTR, &[name.into()])?,
        };
        if done.is_some() { Ok(()) } else { self.store_attribute(of, name, value) }
    }

    /// Like [`Self::set_attribute`], without `__setattr__` and `__delattr__`.
    pub fn store_attribute(&mut self, of: Value, name: Name, value: Option<Value>) -> Result<()> {
        let class = self.heap.class_of(of);
        let can_cache = self.special(of, name::SETATTR).is_none();
        let descriptor = self.class_attribute(class, name);
        if let Some(descriptor) = descriptor.filter(|found| self.is_data_descriptor(*found)) {
            let arguments: SmallVec<[Value; 2]> = [of].into_iter().chain(value).collect();
            let Some(&Object::Property { set, delete, .. }) = self.heap.get(descriptor) else {
                let method = if value.is_some() { name::SET } else { name::DELETE };
                let done = self.call_special(descriptor, method, &arguments)?;
                return done.map(drop).ok_or_else(|| self.no_attribute(descriptor, method));
            };
            let (accessor, part) =
                if value.is_some() { (set, "setter") } else { (delete, "deleter") };
            if accessor == Value::NONE {
                let (name, kind) = (self.heap.name_text(name), self.heap.type_name(of));
                return Err(attribute_error(format!(
                    "property '{name}' of '{kind}' object has no {part}"
                )));
            }
            if can_cache && set != Value::NONE {
                self.cache.put(Lookup::Store, class, name, Found::Accessor(set));
            }
            return self.call(accessor, &arguments).map(drop);
        }
        if value.is_none() && !self.own_attributes(of).iter().any(|(each, _)| *each == name) {
            return Err(self.no_attribute(of, name));
        }
        let stored = value.unwrap_or(Value::UNSET);
        match of.as_ref().map(|object| (object, &mut self.heap[object])) {
            Some((instance, Object::Instance(_))) if class != class::OBJECT => {
                let field = self.set_field(instance, name, stored);
                if can_cache {
                    self.cache.put(Lookup::Store, class, name, Found::Field(field as u32));
                }
            }
            Some((module, Object::Module(_))) => self.heap.set_global(module, name, stored),
            Some((own_class, Object::Class(_))) => {
                // Only the library adds to the built-in classes.
                if class::is_core(own_class) && !self.is_caller_library(0) {
                    let [name, class] = [name, self.heap.class(own_class).name]
                        .map(|each| self.heap.name_text(each));
                    return Err(type_error(format!(
                        "cannot set '{name}' attribute of immutable type '{class}'"
                    )));
                }
                self.set_class_attribute(own_class, name, stored);
            }
            Some((_, Object::Function(function))) => {
                function.attributes.retain(|(each, _)| *each != name);
                function.attributes.extend(value.map(|value| (name, value)));
                self.heap.grow(16);
            }
            _ => return Err(self.no_attribute(of, name)),
        }
        Ok(())
    }

    /// Sets an attribute of an instance directly, and returns its position.
    pub fn set_field(&mut self, instance: Ref, name: Name, value: Value) -> usize {
        let class = self.heap[instance].class();
        let (field, is_new) = self.heap.class_mut(class).fields.insert_full(name);
        if is_new {
            self.cache.clear();
        }
        if let Object::Instance(instance) = &mut self.heap[instance] {
            let added = (field + 1).saturating_sub(instance.fields.len());
            instance.fields.extend(std::iter::repeat_n(Value::UNSET, added));
            instance.fields[field] = value;
            self.heap.grow(8 * added);
        }
        field
    }

    /// An attribute that an instance itself holds.
    pub fn field(&self, instance: Value, name: Name) -> Option<Value> {
        let Object::Instance(instance) = self.heap.get(instance)? else { return None };
        instance.fields.get(self.heap.class(instance.class).fields.get_index_of(&name)?)?.if_set()
    }

    /// Sets an attribute of a class, or removes it if `value` is unset.
    pub fn set_class_attribute(&mut self, class: Ref, name: Name, value: Value) {
        let attributes = &mut self.heap.class_mut(class).attributes;
        let before = match value.if_set() {
            Some(value) => attributes.insert(name, value),
            None => attributes.shift_remove(&name).and(None),
        };
        // A counter in a class changes often, and the cache holds only its position.
        let is_same_kind =
            before.is_some_and(|before| self.is_plain(before) && self.is_plain(value));
        if !is_same_kind || self.heap.name_text(name).starts_with("__") {
            self.heap.grow(32);
            self.cache.clear();
        }
    }

    /// What `vars(of)` holds.
    pub fn own_attributes(&self, of: Value) -> Vec<(Name, Value)> {
        let mut found: Vec<_> = match self.heap.get(of) {
            Some(Object::Instance(instance)) => {
                let names = self.heap.class(instance.class).fields.iter().copied();
                names.zip(instance.fields.iter().copied()).collect()
            }
            Some(Object::Module(module)) => {
                let value = |slot: &u32| self.heap.globals[*slot as usize];
                module.slots.iter().map(|(name, slot)| (*name, value(slot))).collect()
            }
            Some(Object::Class(class)) => class.attributes.clone().into_iter().collect(),
            Some(Object::Function(function)) => function.attributes.clone(),
            _ => Vec::new(),
        };
        found.retain(|(_, value)| *value != Value::UNSET);
        found
    }
}
