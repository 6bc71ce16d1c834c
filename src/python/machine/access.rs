//! Reads Rust data out of values, with Python's errors. An instance of a subclass counts as the
//! built-in value that it extends.

use super::{
    Machine,
    errors::{Interrupt, Result, overflow_error, type_error},
    numbers::Number,
};
use crate::python::data::{Name, NativeData, Object, Ref, Str, Table, Value, class, name};
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use std::any::{Any, TypeId};

impl Machine {
    /// The object behind a value, looking through a subclass's instance.
    #[inline]
    pub fn object(&self, value: Value) -> Option<&Object> {
        self.heap.get(self.heap.inner(value))
    }

    #[inline]
    pub fn object_mut(&mut self, value: Value) -> Option<&mut Object> {
        self.heap.get_mut(self.heap.inner(value))
    }

    pub fn wrong_type(&self, wanted: &str, value: Value) -> Interrupt {
        type_error(format!("must be {wanted}, not {}", self.heap.type_name(value)))
    }

    #[inline]
    pub fn as_str(&self, value: Value) -> Option<&Str> {
        if let Object::Str(text) = self.object(value)? { Some(text) } else { None }
    }

    pub fn text(&self, value: Value) -> Result<&str> {
        self.as_str(value).map(|text| &*text.text).ok_or_else(|| self.wrong_type("str", value))
    }

    /// A string as the name of an attribute.
    pub fn name(&mut self, value: Value) -> Result<Name> {
        let Some(text) = self.as_str(value).map(|text| text.text.clone()) else {
            let found = self.heap.type_name(value);
            return Err(type_error(format!("attribute name must be string, not '{found}'")));
        };
        self.spend(text.len() / 8)?;
        Ok(self.heap.intern(&text))
    }

    pub fn bytes(&self, value: Value) -> Result<&std::rc::Rc<Vec<u8>>> {
        match self.object(value) {
            Some(Object::Bytes(bytes)) => Ok(bytes),
            _ => Err(type_error(format!(
                "a bytes-like object is required, not '{}'",
                self.heap.type_name(value)
            ))),
        }
    }

    /// The items of a list or a tuple, without copying them. [`Self::items`] takes any iterable.
    #[inline]
    pub fn as_sequence(&self, value: Value) -> Option<&[Value]> {
        self.heap.sequence(self.heap.inner(value))
    }

    pub fn list_mut(&mut self, value: Value) -> Result<&mut Vec<Value>> {
        if !matches!(self.object(value), Some(Object::List(_))) {
            return Err(self.wrong_type("list", value));
        }
        let Some(Object::List(items)) = self.object_mut(value) else { unreachable!() };
        Ok(items)
    }

    /// The table of a dict, a set or a frozenset.
    pub fn table(&self, value: Value) -> Result<&Table> {
        match self.object(value) {
            Some(Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table)) => Ok(table),
            _ => Err(self.wrong_type("dict or set", value)),
        }
    }

    pub fn table_mut(&mut self, value: Value) -> Result<&mut Table> {
        self.table(value)?;
        match self.object_mut(value) {
            Some(Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table)) => Ok(table),
            _ => unreachable!(),
        }
    }

    /// An `int`, a `bool` or a `float`.
    #[inline]
    pub fn as_number(&self, value: Value) -> Option<Number<'_>> {
        let value = self.heap.inner(value);
        match (value.as_small(), value.as_float(), self.heap.get(value)) {
            (Some(integer), ..) => Some(Number::Int(integer)),
            (_, Some(float), _) => Some(Number::Float(float)),
            (.., Some(Object::BigInt(integer))) => Some(Number::Big(integer)),
            _ => value.as_bool().map(|flag| Number::Int(flag.into())),
        }
    }

    /// An integer, or the one that `__index__` gives. `None` for anything else.
    pub fn as_index(&mut self, value: Value) -> Result<Option<Value>> {
        let is_integer = |machine: &Self, value| {
            matches!(machine.as_number(value), Some(Number::Int(_) | Number::Big(_)))
        };
        if is_integer(self, value) {
            return Ok(Some(value));
        }
        match self.call_special(value, name::INDEX, &[])? {
            Some(index) if !is_integer(self, index) => {
                Err(type_error("__index__ returned non-int"))
            }
            index => Ok(index),
        }
    }

    pub fn big_int(&mut self, value: Value) -> Result<BigInt> {
        match self.as_index(value)?.and_then(|index| self.as_number(index)) {
            Some(Number::Int(integer)) => Ok(integer.into()),
            Some(Number::Big(integer)) => Ok(integer.clone()),
            _ => Err(type_error(format!(
                "'{}' object cannot be interpreted as an integer",
                self.heap.type_name(value)
            ))),
        }
    }

    /// An integer argument. A float is a `TypeError`, as it is for `range`.
    #[inline]
    pub fn int(&mut self, value: Value) -> Result<i64> {
        match value.as_small() {
            Some(integer) => Ok(integer),
            None => (self.big_int(value)?.to_i64())
                .ok_or_else(|| overflow_error("Python int too large to convert to C long")),
        }
    }

    /// A real argument, as the functions of `math` take it.
    #[inline]
    pub fn float(&mut self, value: Value) -> Result<f64> {
        match value.as_number() {
            Some(float) => Ok(float),
            None => self.converted_to_float(value),
        }
    }

    fn converted_to_float(&mut self, value: Value) -> Result<f64> {
        let converted = match self.as_number(value) {
            Some(number) => return number.to_float(),
            None => match self.call_special(value, name::FLOAT, &[])? {
                None => self.as_index(value)?,
                float => float,
            },
        };
        let number = converted.and_then(|converted| self.as_number(converted));
        number.ok_or_else(|| self.wrong_type("real number", value))?.to_float()
    }

    /// An instance of the native class that was registered for `T`.
    #[inline]
    pub fn new_native<T: NativeData>(&mut self, data: T) -> Value {
        let class = self.native_class::<T>();
        self.heap.add_sized(Object::Foreign(class, Box::new(data)), 48 + size_of::<T>()).into()
    }

    #[inline]
    pub fn native_class<T: NativeData>(&self) -> Ref {
        let found = self.natives.classes.iter().find(|(id, _)| *id == TypeId::of::<T>());
        found.map_or(class::OBJECT, |(_, class)| *class)
    }

    #[inline]
    pub fn as_native<T: NativeData>(&self, value: Value) -> Option<&T> {
        let Object::Foreign(_, data) = self.object(value)? else { return None };
        (&**data as &dyn Any).downcast_ref()
    }

    #[inline]
    pub fn native<T: NativeData>(&self, value: Value) -> Result<&T> {
        self.as_native(value).ok_or_else(|| {
            let wanted = self.heap.class(self.native_class::<T>()).name;
            self.wrong_type(self.heap.name_text(wanted), value)
        })
    }

    #[inline]
    pub fn native_mut<T: NativeData>(&mut self, value: Value) -> Result<&mut T> {
        self.native::<T>(value)?;
        let Some(Object::Foreign(_, data)) = self.object_mut(value) else { unreachable!() };
        Ok((&mut **data as &mut dyn Any).downcast_mut().expect("the type was just checked"))
    }

    /// The machine's one value of type `T`, for state that no Python object holds. It is part of
    /// every checkpoint.
    pub fn state<T: NativeData + Default>(&mut self) -> &mut T {
        let found = self.thread.kept.iter().find(|kept| self.as_native::<T>(**kept).is_some());
        let holder = found.copied().unwrap_or_else(|| {
            let holder = self.new_native(T::default());
            self.keep(holder);
            holder
        });
        self.native_mut(holder).expect("the holder has this type")
    }

    /// Protects a value from the garbage collector for good, so that Rust code can hold it.
    pub fn keep(&mut self, value: Value) {
        self.thread.kept.push(value);
    }
}
