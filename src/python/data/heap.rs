//! Every object of a program, and the variables of its modules.

use super::{
    foreign::Seen,
    known::{class, name},
    object::{Class, Module, Object, Str},
    table::Table,
    value::{Name, Ref, Value},
};
use compact_str::CompactString;
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{
    ops::{Index, IndexMut},
    rc::Rc,
};

#[derive(Clone, Default)]
pub struct Heap {
    pub(super) objects: Vec<Object>,
    /// The indexes of free objects, with the lowest last.
    pub(super) free: Vec<u32>,
    /// The variables of every module. Code refers to them by index.
    pub globals: Vec<Value>,
    pub(super) names: Rc<FxHashMap<CompactString, Name>>,
    /// What `id` has said of each object. An index would depend on when garbage was collected.
    pub(super) ids: FxHashMap<Ref, u32>,
    pub(super) ids_given: u32,
    /// The bytes in use after the last collection, and those allocated since.
    pub(super) live_bytes: usize,
    pub(super) new_bytes: usize,
}

impl Index<Ref> for Heap {
    type Output = Object;

    #[inline(always)]
    fn index(&self, object: Ref) -> &Object {
        &self.objects[object.index()]
    }
}

impl IndexMut<Ref> for Heap {
    #[inline(always)]
    fn index_mut(&mut self, object: Ref) -> &mut Object {
        &mut self.objects[object.index()]
    }
}

impl Heap {
    /// A heap with the built-in classes, as yet without methods, and the known names.
    pub fn new() -> Self {
        let mut heap = Self { objects: vec![Object::Free; class::ALL.len()], ..Self::default() };
        for text in name::ALL {
            heap.intern(text);
        }
        for character in '\0'..='\x7F' {
            heap.intern(character.encode_utf8(&mut [0; 4]));
        }
        for &(class, text, base) in class::ALL {
            let (bases, mut order) = match class {
                class::OBJECT => (vec![], vec![]),
                _ => (vec![base], heap.class(base).order.clone()),
            };
            order.insert(0, class);
            let (name, metaclass) = (heap.intern(text), class::TYPE);
            let (attributes, fields) = Default::default();
            heap[class] = Object::Class(Box::new(Class {
                name,
                metaclass,
                bases,
                order,
                attributes,
                fields,
            }));
        }
        heap
    }

    pub fn add(&mut self, object: Object) -> Ref {
        let bytes = object.bytes(&mut Seen::default());
        self.add_sized(object, bytes)
    }

    /// Like [`Self::add`], where the caller knows about how many bytes are new.
    #[inline(always)]
    pub fn add_sized(&mut self, object: Object, bytes: usize) -> Ref {
        self.new_bytes = self.new_bytes.saturating_add(bytes);
        if let Some(index) = self.free.pop() {
            // A free object has nothing to drop, which the compiler cannot know.
            std::mem::forget(std::mem::replace(&mut self.objects[index as usize], object));
            Ref(index)
        } else {
            self.objects.push(object);
            Ref(self.objects.len() as u32 - 1)
        }
    }

    /// Counts memory that an existing object has taken.
    #[inline(always)]
    pub fn grow(&mut self, bytes: usize) {
        self.new_bytes = self.new_bytes.saturating_add(bytes);
    }

    pub fn live_bytes(&self) -> usize {
        self.live_bytes
    }

    #[inline(always)]
    pub fn get(&self, value: Value) -> Option<&Object> {
        self.objects.get(value.as_ref()?.index())
    }

    #[inline(always)]
    pub fn get_mut(&mut self, value: Value) -> Option<&mut Object> {
        self.objects.get_mut(value.as_ref()?.index())
    }

    /// The built-in value that an instance of a subclass extends, or else `value` itself.
    #[inline]
    pub fn inner(&self, value: Value) -> Value {
        match self.get(value) {
            Some(Object::Instance(instance)) => instance.inner.if_set().unwrap_or(value),
            _ => value,
        }
    }

    #[inline]
    pub fn class_of(&self, value: Value) -> Ref {
        match value {
            _ if let Some(object) = self.get(value) => object.class(),
            _ if value.as_small().is_some() => class::INT,
            _ if value.as_float().is_some() => class::FLOAT,
            Value::TRUE | Value::FALSE => class::BOOL,
            Value::NOT_IMPLEMENTED => class::NOT_IMPLEMENTED,
            Value::ELLIPSIS => class::ELLIPSIS,
            _ => class::NONE,
        }
    }

    /// `class` must be a class, as whatever [`Self::class_of`] gives is.
    #[inline]
    pub fn class(&self, class: Ref) -> &Class {
        let Object::Class(class) = &self[class] else { unreachable!("{class:?} is no class") };
        class
    }

    pub fn class_mut(&mut self, class: Ref) -> &mut Class {
        let Object::Class(class) = &mut self[class] else { unreachable!("it is no class") };
        class
    }

    pub fn as_class(&self, value: Value) -> Option<Ref> {
        value.as_ref().filter(|object| matches!(self[*object], Object::Class(_)))
    }

    pub fn is_subclass(&self, class: Ref, base: Ref) -> bool {
        self.class(class).order.contains(&base)
    }

    pub fn is_instance(&self, value: Value, class: Ref) -> bool {
        self.is_subclass(self.class_of(value), class)
    }

    /// The name of a value's class, for messages.
    pub fn type_name(&self, value: Value) -> &str {
        self.name_text(self.class(self.class_of(value)).name)
    }

    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(name) = self.names.get(text) {
            return *name;
        }
        let mut string = Str::new(text.into());
        string.is_name = true;
        let name = Name(self.add(Object::Str(string)));
        Rc::make_mut(&mut self.names).insert(text.into(), name);
        name
    }

    /// The name with this text, if anything has it.
    pub fn find_name(&self, text: &str) -> Option<Name> {
        self.names.get(text).copied()
    }

    pub fn name_text(&self, name: Name) -> &str {
        let Object::Str(text) = &self[name.0] else { unreachable!("a name is never collected") };
        &text.text
    }

    pub fn new_str(&mut self, text: impl Into<CompactString>) -> Value {
        let text = text.into();
        match text.as_bytes() {
            [] => name::EMPTY.into(),
            [character] => name::ascii(*character).into(),
            _ => {
                let bytes = 48 + text.len();
                self.add_sized(Object::Str(Str::new(text)), bytes).into()
            }
        }
    }

    pub fn new_bytes(&mut self, bytes: Vec<u8>) -> Value {
        self.add(Object::Bytes(Rc::new(bytes))).into()
    }

    #[inline]
    pub fn new_int(&mut self, integer: i64) -> Value {
        Value::small(integer).unwrap_or_else(|| self.new_big_int(integer.into()))
    }

    pub fn new_big_int(&mut self, integer: BigInt) -> Value {
        let small = integer.to_i64().and_then(Value::small);
        small.unwrap_or_else(|| self.add(Object::BigInt(Box::new(integer))).into())
    }

    #[inline(always)]
    pub fn new_tuple(&mut self, items: &[Value]) -> Value {
        let items = match *items {
            [a, b] => SmallVec::from_buf_and_len([a, b, Value::NONE], 2),
            _ => SmallVec::from_slice(items),
        };
        let bytes = 48 + 8 * items.len();
        self.add_sized(Object::Tuple(items), bytes).into()
    }

    pub fn new_list(&mut self, items: Vec<Value>) -> Value {
        let bytes = 48 + 8 * items.len();
        self.add_sized(Object::List(items), bytes).into()
    }

    pub fn new_dict(&mut self, table: Table) -> Value {
        self.add(Object::Dict(Box::new(table))).into()
    }

    pub fn new_set(&mut self, table: Table) -> Value {
        self.add(Object::Set(Box::new(table))).into()
    }

    pub fn new_module(&mut self, name: &str) -> Ref {
        let name = self.intern(name);
        let module = self.add(Object::Module(Box::new(Module { name, slots: Default::default() })));
        self.set_global(module, name::NAME, name.into());
        module
    }

    /// `module` must be a module.
    pub fn module(&self, module: Ref) -> &Module {
        let Object::Module(module) = &self[module] else { unreachable!("it is no module") };
        module
    }

    /// The index in [`Self::globals`] of a module's variable, which is made unset if it is new.
    pub fn slot(&mut self, module: Ref, name: Name) -> u32 {
        let next = self.globals.len() as u32;
        let Object::Module(module) = &mut self[module] else { unreachable!("it is no module") };
        let slot = *module.slots.entry(name).or_insert(next);
        if slot == next {
            self.globals.push(Value::UNSET);
            self.grow(40);
        }
        slot
    }

    pub fn global(&self, module: Ref, name: Name) -> Option<Value> {
        self.globals[*self.module(module).slots.get(&name)? as usize].if_set()
    }

    pub fn set_global(&mut self, module: Ref, name: Name, value: Value) {
        let slot = self.slot(module, name);
        self.globals[slot as usize] = value;
    }

    /// A number that looks like an address, and is the same in every run of a program.
    pub fn id(&mut self, object: Ref) -> i64 {
        let serial = *self.ids.entry(object).or_insert_with(|| {
            self.ids_given = self.ids_given.wrapping_add(1);
            self.ids_given
        });
        0x7F00_0000_0000 + 16 * i64::from(serial)
    }
}
