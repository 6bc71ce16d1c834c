//! The plain data of a running program: values, the heap, and compiled code.
//!
//! Objects refer to each other by index and never by pointer, so the heap can be copied and compared
//! like any other data. Nothing here runs Python.

mod bytecode;
mod collect;
mod cursor;
mod foreign;
mod heap;
mod known;
mod object;
mod op;
mod snapshot;
mod table;
mod value;

pub use bytecode::{
    Bytecode, Guard, Parameters, Place, Site, SiteKind, SourceFile, Span, Statement, StatementKind,
    Variable,
};
pub use cursor::Advance;
pub use foreign::{NativeData, Seen};
pub use heap::Heap;
pub use known::{class, name};
pub use object::{
    Class, Cursor, Function, Generator, GeneratorState, Instance, Object, Part, Range, Shortcut,
    Str, Traceback,
};
pub use op::{Comparison, Op, Operands, Operator, Register, UnaryOperator};
pub use snapshot::Snapshot;
pub use table::{Key, Table};
pub use value::{Name, Ref, Value};

/// CPython refuses to read or print an integer with more digits, as that takes quadratic time.
pub const MAX_DIGITS: usize = 4300;
