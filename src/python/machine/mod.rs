//! The machine that runs compiled Python.
//!
//! Its whole state is plain data, calls included. So [`Machine::run`] can stop anywhere and go on
//! later with no thread, and a [`Checkpoint`] is only a copy.
//!
//! # Natives
//!
//! A native function is declared through a [`Registry`], and is a Rust function from [`Args`] to a
//! [`Result`]. It never runs Python itself. When it needs Python code, through [`Machine::call`] or
//! anything that takes `&mut Machine` and returns a `Result`, the machine enters that code and the
//! native gets an [`Interrupt`], which it passes on with `?`. Once the code has returned, the native
//! is **run again from its start**, and this time the same call gives the answer at once. Hence:
//!
//! - A native reads its arguments first, and changes existing objects last.
//! - A change that has to come before another question goes inside [`Machine::once`]. Objects that
//!   the native has just made need no such care, as it makes them again.
//! - Each question costs a rerun, so a loop that asks about every item is better written in Python.
//!
//! Garbage is collected only between instructions, so a native's own values are safe. A native calls
//! [`Machine::spend`] for work and [`Machine::reserve`] for memory that grow with its input.

mod access;
mod arithmetic;
mod attributes;
mod cache;
mod calls;
mod checkpoint;
mod compare;
mod control;
mod errors;
mod failure;
mod fast;
mod generators;
mod hashing;
mod inspect;
mod items;
mod iteration;
mod numbers;
mod observe;
mod questions;
mod registry;
mod slices;
mod step;
mod stub;
mod text;
mod trial;
mod unwind;

pub use checkpoint::Checkpoint;
pub use compare::plain_truth;
pub use errors::{
    Interrupt, Limit, Result, error, index_error, limit, overflow_error, type_error, unsupported,
    value_error,
};
pub use failure::{Failure, FailureKind, Location};
pub use generators::Sent;
pub use numbers::{Number, norm};
pub use observe::{Activation, Observer};
pub use registry::{ClassBuilder, Registry};
pub use text::{bytes_repr, float_repr, str_repr};

use super::data::{
    Bytecode, Heap, Name, Operator, Parameters, Ref, Register, Site, SourceFile, Value,
};
use cache::AttributeCache;
use smallvec::SmallVec;
use std::{any::TypeId, rc::Rc};

/// A running program.
#[derive(Clone)]
pub struct Machine {
    pub heap: Heap,
    pub limits: Limits,
    /// The files that the program can import.
    pub sources: Rc<dyn Sources>,
    thread: Thread,
    /// The registers of every call, and beyond them room for any register number.
    stack: Vec<Value>,
    natives: Rc<Natives>,
    cache: AttributeCache,
    /// What is left of this run's fuel. An instruction takes one unit.
    fuel: i64,
    /// The fuel that the current instruction has spent.
    work: u64,
    /// The next answer to give, and how many questions the one being asked is inside.
    answer_index: usize,
    question_depth: u32,
    /// How deep the comparison is that has led to the lookup of a key.
    nesting: usize,
    /// What has been printed and not yet taken.
    output: Vec<(Stream, String)>,
}

/// The state that is neither in the heap nor in registers.
#[derive(Clone, Default)]
struct Thread {
    frames: Vec<Frame>,
    /// The answers that each frame's current instruction has had so far.
    answers: Vec<Answer>,
    /// Whether the innermost instruction has answers, and so must not take a fast path.
    is_resuming: bool,
    /// Values that Rust code holds on to, and the objects behind [`Machine::state`].
    kept: Vec<Value>,
}

impl Thread {
    /// Makes the frame once there is room for it. With `push`, it would be built on the stack and
    /// then copied, which stalls the processor for a tenth of a call's time.
    #[inline(always)]
    fn enter(&mut self, frame: impl FnOnce() -> Frame) {
        self.frames.extend(std::iter::once_with(frame));
    }
}

/// One call in progress.
#[derive(Clone)]
struct Frame {
    code: Rc<Bytecode>,
    /// The instruction that is running, or that runs next.
    pc: usize,
    /// Where its registers start in the stack, and its answers in `Thread::answers`.
    base: usize,
    answers: usize,
    returns: Return,
    /// The generator that it runs, or the instance that it initialises. Otherwise it is unset.
    owner: Value,
}

/// Where a call's result goes.
#[derive(Clone, Copy)]
enum Return {
    Register(Register),
    /// The register gets the frame's owner, as the call is to `__init__`.
    Instance(Register),
    /// To a `for` loop, which goes on at `to` if it gets an item.
    Loop {
        out: Register,
        to: u32,
    },
    /// To an instruction that asked a question at this depth, and runs again.
    Answer(u32),
    Host,
}

#[derive(Clone, Copy, PartialEq)]
struct Answer {
    depth: u32,
    is_exception: bool,
    value: Value,
}

/// What is registered at the start, and shared by every copy of a machine.
#[derive(Clone)]
struct Natives {
    functions: Vec<Native>,
    classes: Vec<(TypeId, Ref)>,
    builtins: Ref,
    /// The module `_machine`, through which compiled code and the machine reach the prelude.
    machine_module: Ref,
    /// The dict that is `sys.modules`.
    modules: Value,
    /// For each operator, the names like `__add__`, `__radd__` and `__iadd__`.
    operators: [[Name; 3]; Operator::COUNT],
}

type NativeFunction = dyn Fn(&mut Machine, &Args) -> Result<Value>;

#[derive(Clone)]
struct Native {
    name: Name,
    /// The class whose method it is.
    class: Option<Ref>,
    parameters: Parameters,
    /// How many of the first parameters must be given.
    required: usize,
    /// For a `__new__`, the class whose values it makes. A subclass's instance is put around them.
    makes: Option<Ref>,
    is_method: bool,
    run: Rc<NativeFunction>,
}

/// The arguments of a native function, in the order of its signature.
pub struct Args<'a> {
    /// One for each named parameter. One that was left out is unset.
    named: SmallVec<[Value; 8]>,
    /// What `*name` took.
    pub rest: &'a [Value],
    /// What `**name` took.
    pub keywords: Vec<(Name, Value)>,
}

impl Args<'_> {
    /// An optional argument, if it was given.
    pub fn get(&self, index: usize) -> Option<Value> {
        self.named[index].if_set()
    }

    /// An optional argument, unless it was left out or is `None`.
    pub fn some(&self, index: usize) -> Option<Value> {
        self.get(index).filter(|value| *value != Value::NONE)
    }
}

impl std::ops::Index<usize> for Args<'_> {
    type Output = Value;

    #[inline]
    fn index(&self, index: usize) -> &Value {
        &self.named[index]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// In bytes.
    pub memory: usize,
    /// The fuel that one instruction may spend, since it cannot be interrupted.
    pub step: u64,
    /// How deep calls may go.
    pub depth: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory: 256 << 20, step: 200_000_000, depth: 1000 }
    }
}

/// Where a program's own modules come from.
pub trait Sources {
    /// The source at this path from the main file's folder, such as `enemies/boss.py`.
    fn read(&self, path: &str) -> Option<Rc<SourceFile>>;
    /// Whether there is a folder at this path, which then is a package even with no `__init__.py`.
    fn has_folder(&self, path: &str) -> bool;
}

/// For a program of one file.
impl Sources for () {
    fn read(&self, _: &str) -> Option<Rc<SourceFile>> {
        None
    }

    fn has_folder(&self, _: &str) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Error,
}

/// Why [`Machine::run`] came back. After the first three it can be run further.
#[derive(Debug)]
pub enum Stop {
    OutOfFuel,
    /// A native called [`Machine::pause`] with this value.
    Paused(Value),
    /// Marked code reached a site, with these values.
    Marked(Site, [Value; 2]),
    Finished(Value),
    Failed(Box<Failure>),
}
