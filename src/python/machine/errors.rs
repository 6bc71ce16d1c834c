//! How a native stops short, and the errors that it can raise.

use crate::python::data::{Ref, Value, class};

pub type Result<T> = std::result::Result<T, Interrupt>;

/// Why a native has no result. It passes this on with `?`, or asks `Machine::catch` about it.
#[derive(Debug)]
pub enum Interrupt {
    /// An exception of this class is to be raised, with this message.
    Error(Box<(Ref, String)>),
    Raised(Value),
    /// Python code was entered, and the native will be run again when that returns.
    Entered,
    /// A generator was entered, and this exception is to be raised inside it.
    Thrown(Value),
    Paused(Value),
}

/// A limit of Ugoki's, which no `except` catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Memory,
    /// One operation would take too long, or a call from Rust has used up its fuel.
    Work,
}

#[cold]
pub fn error(class: Ref, message: impl Into<String>) -> Interrupt {
    Interrupt::Error(Box::new((class, message.into())))
}

pub fn type_error(message: impl Into<String>) -> Interrupt {
    error(class::TYPE_ERROR, message)
}

pub fn value_error(message: impl Into<String>) -> Interrupt {
    error(class::VALUE_ERROR, message)
}

pub fn index_error(message: impl Into<String>) -> Interrupt {
    error(class::INDEX_ERROR, message)
}

pub fn overflow_error(message: impl Into<String>) -> Interrupt {
    error(class::OVERFLOW_ERROR, message)
}

/// Stops the program at something that Python has and Ugoki lacks, such as `pygame.midi`.
pub fn unsupported(what: impl Into<String>) -> Interrupt {
    error(class::UNSUPPORTED, what)
}

pub fn limit(limit: Limit) -> Interrupt {
    error(class::LIMIT_REACHED, limit.word())
}

impl Limit {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Memory => "memory",
            Self::Work => "work",
        }
    }
}
