//! The machines that rules run on.

use crate::python::{
    data::Value,
    machine::{Limits, Machine, unsupported},
};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

/// One operation cannot be interrupted, so it too must be short.
const LIMITS: Limits = Limits { memory: 8 << 20, step: 2_000_000, depth: 1000 };
/// A machine never frees a module's variables, so a shared one is given up after this many programs.
const MAX_SHARERS: usize = 250;

pub type Shared = Rc<RefCell<Machine>>;

thread_local! {
    static FRESH: Machine = start();
    static SHARED: Cell<Option<(Shared, usize)>> = const { Cell::new(None) };
    static ALIVE: RefCell<Vec<Weak<RefCell<Machine>>>> = const { RefCell::new(Vec::new()) };
}

/// A rule's results depend on its inputs alone, so it has one seed, a clock that stands still, and no
/// files or input.
fn start() -> Machine {
    let mut machine = crate::python::start();
    machine.limits = LIMITS;
    let mut host = machine.native_module("_host");
    host.function("seed()", |_, _| Ok(0.into()))
        .function("now()", |_, _| Ok(0.0.into()))
        .function("poll()", |_, _| Ok(Value::NONE))
        .function("working_folder()", |machine, _| Ok(machine.heap.new_str("/")));
    for (signature, what) in [
        ("wait(milliseconds)", "sleep"),
        ("read_line(prompt)", "input"),
        ("read_file(path)", "open"),
        ("list_folder(path)", "open"),
    ] {
        host.function(signature, move |_, _| Err(unsupported(what)));
    }
    machine
}

/// A machine for one program alone.
pub fn private() -> Shared {
    let machine = Rc::new(RefCell::new(FRESH.with(Machine::clone)));
    // Each lesson's open draft keeps its machines, and a stack is most of a machine's memory.
    ALIVE.with_borrow_mut(|alive| {
        alive.retain(|other| other.strong_count() > 0);
        for other in alive.iter().filter_map(Weak::upgrade) {
            if let Ok(mut other) = other.try_borrow_mut() {
                other.release_stack();
            }
        }
        alive.push(Rc::downgrade(&machine));
    });
    machine
}

/// A machine for a program that can change nothing outside itself. A check compiles hundreds of
/// those, and a machine each would take too much time and memory.
pub fn shared() -> Shared {
    let has_room = |(machine, sharers): &(Shared, usize)| {
        let machine = &mut *machine.borrow_mut();
        if machine.heap.is_collection_due() {
            machine.collect_garbage();
        }
        *sharers < MAX_SHARERS && machine.heap.live_bytes() < LIMITS.memory / 4
    };
    let (machine, sharers) = SHARED.take().filter(has_room).unwrap_or_else(|| (private(), 0));
    SHARED.set(Some((machine.clone(), sharers + 1)));
    machine
}
