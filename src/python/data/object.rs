//! The kinds of object in the heap.

use super::{
    bytecode::Bytecode,
    foreign::{Foreign, Seen},
    known::class,
    table::Table,
    value::{Name, Ref, Value},
};
use compact_str::CompactString;
use indexmap::{IndexMap, IndexSet};
use num_bigint::BigInt;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::{cell::Cell, rc::Rc};

/// A plain tag is quicker to test than one that is packed into a field.
#[derive(Clone, PartialEq)]
#[repr(u8)]
pub enum Object {
    Free,
    Str(Str),
    Bytes(Rc<Vec<u8>>),
    /// Only for integers that do not fit in a [`Value`].
    BigInt(Box<BigInt>),
    /// A position or a colour needs no allocation of its own.
    Tuple(SmallVec<[Value; 3]>),
    List(Vec<Value>),
    Dict(Box<Table>),
    Set(Box<Table>),
    FrozenSet(Box<Table>),
    Range(Range),
    Slice([Value; 3]),
    /// What `keys()`, `values()` or `items()` gives for a dict.
    View(Ref, Part),
    Iterator(Cursor),
    Cell(Value),
    Code(Rc<Bytecode>),
    Function(Box<Function>),
    /// An index into the machine's native functions.
    Native(u32, Shortcut),
    Method {
        function: Value,
        receiver: Value,
    },
    /// A part that is missing is `None`.
    Property {
        get: Value,
        set: Value,
        delete: Value,
    },
    StaticMethod(Value),
    ClassMethod(Value),
    Super {
        class: Ref,
        receiver: Value,
    },
    Class(Box<Class>),
    Instance(Instance),
    Module(Box<Module>),
    Generator(Box<Generator>),
    Traceback(Box<Traceback>),
    /// An instance of a native class.
    Foreign(Ref, Box<dyn Foreign>),
}

#[derive(Clone)]
pub struct Str {
    pub text: CompactString,
    length: u32,
    /// Zero until it is needed.
    hash: Cell<u32>,
    /// Whether it is a [`Name`], and so differs from every other name.
    pub(super) is_name: bool,
}

impl Str {
    pub fn new(text: CompactString) -> Self {
        let length = if text.is_ascii() { text.len() } else { text.chars().count() };
        Self { length: length as u32, text, hash: Cell::new(0), is_name: false }
    }

    /// The number of characters.
    #[inline]
    pub fn length(&self) -> usize {
        self.length as usize
    }

    #[inline]
    pub fn is_ascii(&self) -> bool {
        self.length() == self.text.len()
    }

    /// Whether another object has the same text.
    #[inline(always)]
    pub fn has_text_of(&self, other: &Self) -> bool {
        !(self.is_name && other.is_name) && self.length == other.length && self.text == other.text
    }

    #[inline(always)]
    pub fn hash(&self) -> i64 {
        if self.hash.get() == 0 {
            self.hash.set(crc32fast::hash(self.text.as_bytes()));
        }
        self.hash.get().into()
    }
}

impl PartialEq for Str {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.is_name == other.is_name
    }
}

/// `step` is never zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

impl Range {
    pub fn length(self) -> u64 {
        let is_empty =
            if self.step > 0 { self.start >= self.stop } else { self.start <= self.stop };
        if is_empty { 0 } else { self.stop.abs_diff(self.start).div_ceil(self.step.unsigned_abs()) }
    }

    /// The item at an index that is less than the length.
    pub fn at(self, index: u64) -> i64 {
        self.start.wrapping_add((index as i64).wrapping_mul(self.step))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Keys,
    Values,
    Items,
}

/// An iterator that moves on without running Python.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Cursor {
    Range {
        next: i64,
        step: i64,
        left: u64,
    },
    /// Over a list, a tuple or bytes.
    Sequence {
        of: Ref,
        index: usize,
    },
    /// Over a list or a tuple, whose next item is the one before `index`.
    Reversed {
        of: Ref,
        index: usize,
    },
    Text {
        of: Ref,
        offset: usize,
    },
    /// `length` is the table's length at the start, which must not change.
    Table {
        of: Ref,
        part: Part,
        index: u32,
        length: u32,
    },
    /// `inner` is a cursor that holds no other cursors, or a `Zip`.
    Enumerate {
        inner: Ref,
        count: i64,
    },
    /// Each is a cursor that holds no other cursors.
    Zip(Box<[Ref]>),
    Done,
}

/// A native function whose usual case the machine's inner loop does by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    None,
    Len,
    Abs,
    Min,
    Max,
    Append,
    Get,
    Sqrt,
    Sin,
    Cos,
    Atan2,
    Hypot,
}

#[derive(Clone, PartialEq)]
pub struct Function {
    pub code: Rc<Bytecode>,
    /// For the last named parameters. A keyword-only one with no default has an unset value.
    pub defaults: Vec<Value>,
    pub cells: Vec<Value>,
    pub attributes: Vec<(Name, Value)>,
}

#[derive(Clone)]
pub struct Class {
    pub name: Name,
    pub metaclass: Ref,
    pub bases: Vec<Ref>,
    /// The order in which attributes are looked for, starting with the class itself.
    pub order: Vec<Ref>,
    pub attributes: IndexMap<Name, Value, FxBuildHasher>,
    /// Every attribute that one of its instances has had. An instance keeps its values in this order.
    pub fields: IndexSet<Name, FxBuildHasher>,
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.metaclass, &self.bases, &self.order)
            == (other.name, other.metaclass, &other.bases, &other.order)
            && self.attributes.as_slice() == other.attributes.as_slice()
            && self.fields.as_slice() == other.fields.as_slice()
    }
}

#[derive(Clone, PartialEq)]
pub struct Instance {
    pub class: Ref,
    /// For a subclass of a built-in or native class, the list, `Rect` or the like that it extends.
    pub inner: Value,
    pub fields: Vec<Value>,
}

#[derive(Clone)]
pub struct Module {
    pub name: Name,
    /// Where each of its variables is in `Heap::globals`.
    pub slots: IndexMap<Name, u32, FxBuildHasher>,
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.slots.as_slice() == other.slots.as_slice()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GeneratorState {
    New,
    Suspended,
    Running,
    Done,
}

#[derive(Clone, PartialEq)]
pub struct Generator {
    pub code: Rc<Bytecode>,
    pub state: GeneratorState,
    pub pc: usize,
    pub registers: Vec<Value>,
    /// What it returned.
    pub result: Value,
}

/// Where an exception was first raised.
#[derive(Clone, PartialEq)]
pub struct Traceback {
    /// The student's calls, outermost first, each with the instruction that it was at.
    pub calls: Vec<(Rc<Bytecode>, usize)>,
    /// The registers of the last of them.
    pub registers: Vec<Value>,
}

impl Object {
    #[inline]
    pub fn class(&self) -> Ref {
        match self {
            Self::Instance(Instance { class, .. }) | Self::Foreign(class, _) => *class,
            Self::Class(class) => class.metaclass,
            Self::Free => class::OBJECT,
            Self::Str(_) => class::STR,
            Self::Bytes(_) => class::BYTES,
            Self::BigInt(_) => class::INT,
            Self::Tuple(_) => class::TUPLE,
            Self::List(_) => class::LIST,
            Self::Dict(_) => class::DICT,
            Self::Set(_) => class::SET,
            Self::FrozenSet(_) => class::FROZENSET,
            Self::Range(_) => class::RANGE,
            Self::Slice(_) => class::SLICE,
            Self::View(_, Part::Keys) => class::DICT_KEYS,
            Self::View(_, Part::Values) => class::DICT_VALUES,
            Self::View(_, Part::Items) => class::DICT_ITEMS,
            Self::Iterator(Cursor::Enumerate { .. }) => class::ENUMERATE,
            Self::Iterator(Cursor::Zip(_)) => class::ZIP,
            Self::Iterator(_) => class::ITERATOR,
            Self::Cell(_) => class::CELL,
            Self::Code(_) => class::CODE,
            Self::Function(_) => class::FUNCTION,
            Self::Native(..) => class::NATIVE,
            Self::Method { .. } => class::METHOD,
            Self::Property { .. } => class::PROPERTY,
            Self::StaticMethod(_) => class::STATICMETHOD,
            Self::ClassMethod(_) => class::CLASSMETHOD,
            Self::Super { .. } => class::SUPER,
            Self::Module(_) => class::MODULE,
            Self::Generator(_) => class::GENERATOR,
            Self::Traceback(_) => class::TRACEBACK,
        }
    }

    /// About how much memory it takes. The figure is the same on every platform, so that a limit is
    /// reached at the same place.
    #[inline]
    pub fn bytes(&self, seen: &mut Seen) -> usize {
        const OBJECT: usize = 48;
        const VALUE: usize = 8;
        OBJECT
            + match self {
                Self::Tuple(items) => VALUE * items.len(),
                Self::List(items) => VALUE * items.len(),
                Self::Instance(instance) => VALUE * instance.fields.len(),
                Self::Str(text) => text.text.len(),
                Self::Bytes(bytes) if seen.is_new(bytes) => bytes.len(),
                Self::BigInt(integer) => OBJECT + integer.bits() as usize / 8,
                Self::Dict(table) | Self::Set(table) | Self::FrozenSet(table) => {
                    OBJECT + Table::ENTRY_BYTES * table.len()
                }
                Self::Iterator(Cursor::Zip(parts)) => VALUE * parts.len(),
                Self::Code(code) if seen.is_new(code) => code.bytes(),
                Self::Function(function) => {
                    let held = function.defaults.len() + function.cells.len();
                    2 * OBJECT + VALUE * (held + 2 * function.attributes.len())
                }
                Self::Class(class) => {
                    let entries = class.attributes.len() + class.fields.len() + class.order.len();
                    4 * OBJECT + 32 * entries
                }
                Self::Module(module) => 2 * OBJECT + 32 * module.slots.len(),
                Self::Generator(generator) => OBJECT + VALUE * generator.registers.len(),
                Self::Traceback(trace) => VALUE * (2 * trace.calls.len() + trace.registers.len()),
                Self::Foreign(_, data) => data.bytes(seen),
                _ => 0,
            }
    }
}
