//! The machine's instructions. Their operands are registers, which hold a call's variables, its
//! constants and its intermediate results.

use super::value::{Name, Ref, Value};
use std::cmp::Ordering;

pub type Register = u16;

/// A run of registers in `Bytecode::operands`.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(2))]
pub struct Operands {
    pub start: u32,
    pub count: u16,
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    MatrixMultiply,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
}

impl Operator {
    pub const COUNT: usize = 13;
    /// The stem of each operator's special methods, as in `__add__`, `__radd__` and `__iadd__`.
    pub const STEMS: [&str; Self::COUNT] = [
        "add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "lshift", "rshift",
        "and", "or", "xor",
    ];

    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "//", "%", "**", "@", "<<", ">>", "&", "|", "^"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Minus,
    Plus,
    Invert,
    Not,
}

/// A comparison by value. Its bits are the outcomes for which it holds: less, equal, greater, and
/// unordered as NaN is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less = 0b0001,
    LessOrEqual = 0b0011,
    Equal = 0b0010,
    NotEqual = 0b1101,
    Greater = 0b0100,
    GreaterOrEqual = 0b0110,
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, order: Option<Ordering>) -> bool {
        self as u8 >> order.map_or(3, |order| order as i8 + 1) & 1 == 1
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }

    /// The comparison that means the same with its operands swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
            Self::Equal | Self::NotEqual => self,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
        }
    }
}

/// One instruction. `out` receives its result, and is written last. `to` is where it may jump.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Op {
    Move { out: Register, from: Register },
    Constant { out: Register, value: Value },
    /// Fails if a local variable has no value. It is left out where that cannot happen.
    CheckSet { variable: Register },
    /// `builtin` is the slot to read if the module's own is unset.
    LoadGlobal { out: Register, slot: u32, builtin: u32 },
    StoreGlobal { slot: u32, from: Register },
    /// Moves a variable into a cell, which inner functions can share.
    MakeCell { variable: Register },
    LoadCell { out: Register, cell: Register },
    StoreCell { cell: Register, from: Register },
    /// In a class's body: reads the name and jumps, if the body has set it.
    LoadClassName { out: Register, names: Register, name: Name, to: u32 },
    LoadAttribute { out: Register, of: Register, name: Name },
    StoreAttribute { of: Register, name: Name, from: Register },
    LoadItem { out: Register, of: Register, key: Register },
    StoreItem { of: Register, key: Register, from: Register },
    DeleteItem { of: Register, key: Register },

    // The four commonest operators have an instruction each, which saves a second branch.
    Add { out: Register, a: Register, b: Register, in_place: bool },
    Subtract { out: Register, a: Register, b: Register, in_place: bool },
    Multiply { out: Register, a: Register, b: Register, in_place: bool },
    Divide { out: Register, a: Register, b: Register, in_place: bool },
    Binary { operator: Operator, out: Register, a: Register, b: Register, in_place: bool },
    Unary { operator: UnaryOperator, out: Register, of: Register },
    Compare { comparison: Comparison, out: Register, a: Register, b: Register },
    Is { out: Register, a: Register, b: Register, negated: bool },
    In { out: Register, item: Register, of: Register, negated: bool },

    Jump { to: u32 },
    JumpIf { test: Register, when: bool, to: u32 },
    JumpIfCompare { comparison: Comparison, a: Register, b: Register, when: bool, to: u32 },
    JumpIfIs { a: Register, b: Register, when: bool, to: u32 },
    /// Enters a `finally` block, noting in `link` where to come back to.
    EnterFinally { link: Register, to: u32 },
    LeaveFinally { link: Register },
    Iterate { out: Register, of: Register },
    /// Jumps if there is another item. It stands at the foot of its loop.
    Next { out: Register, iterator: Register, to: u32 },
    /// `star` is the index of the target that takes the rest, or `u16::MAX`.
    Unpack { of: Register, targets: Operands, star: u16 },

    Call { out: Register, callee: Register, arguments: Operands },
    CallMethod { out: Register, of: Register, name: Name, arguments: Operands },
    /// The last arguments have the names in `Bytecode::keywords[names]`.
    CallWithNames { out: Register, callee: Register, arguments: Operands, names: u32 },
    /// `arguments` holds a list, and `keywords` a dict or `None`.
    CallUnpacked { out: Register, callee: Register, arguments: Register, keywords: Register },
    Return { value: Register },
    Yield { out: Register, value: Register },
    /// Sends `value` to the iterator of a `yield from`, and puts what it yields there. When the
    /// iterator ends, `value` gets its result and this jumps.
    Delegate { value: Register, iterator: Register, to: u32 },
    Raise { exception: Register },

    MakeTuple { out: Register, items: Operands },
    MakeList { out: Register, items: Operands },
    MakeSet { out: Register },
    MakeDict { out: Register },
    MakeSlice { out: Register, start: Register, stop: Register, step: Register },
    /// `parts` holds a default or an unset value for each parameter that follows the first one
    /// with a default, and then the cells that the function shares.
    MakeFunction { out: Register, code: Ref, parts: Operands },
    /// Adds to a list or a set that is being built.
    Append { to_collection: Register, item: Register },
    Extend { to_collection: Register, items: Register },
    /// A value as an f-string shows it with no format specification.
    Format { out: Register, of: Register },
    Join { out: Register, parts: Operands },
    /// Stops the machine to show `Bytecode::sites[site]`. Only marked code has these.
    Mark { site: u32, a: Register, b: Register },
}

impl Op {
    pub fn jump_target(&mut self) -> Option<&mut u32> {
        match self {
            Self::LoadClassName { to, .. }
            | Self::Jump { to }
            | Self::JumpIf { to, .. }
            | Self::JumpIfCompare { to, .. }
            | Self::JumpIfIs { to, .. }
            | Self::EnterFinally { to, .. }
            | Self::Next { to, .. }
            | Self::Delegate { to, .. } => Some(to),
            _ => None,
        }
    }
}
