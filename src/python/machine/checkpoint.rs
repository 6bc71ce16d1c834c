//! Saving a machine's whole state, and going back to it.

use super::{Machine, Thread};
use crate::python::data::{Seen, Snapshot, Value};

#[derive(Clone)]
pub struct Checkpoint {
    heap: Snapshot,
    thread: Thread,
    stack: Vec<Value>,
}

impl Checkpoint {
    /// The memory that it holds, leaving out what it shares with those that `seen` has counted. After
    /// a counted checkpoint is dropped, counting must start again with a new `Seen`.
    pub fn bytes(&self, seen: &mut Seen) -> usize {
        let calls = self.thread.frames.len() + self.thread.answers.len();
        self.heap.bytes(seen) + 8 * self.stack.len() + 64 * calls
    }
}

impl Machine {
    /// Saves the state, sharing with `before` whatever is still the same. It takes time in proportion
    /// to the live objects, and collects the garbage first.
    pub fn checkpoint(&mut self, before: Option<&Checkpoint>) -> Checkpoint {
        self.collect_garbage();
        Checkpoint {
            heap: self.heap.snapshot(before.map(|before| &before.heap)),
            thread: self.thread.clone(),
            stack: self.stack[..self.stack_top()].to_vec(),
        }
    }

    /// Goes back, or forward, to a checkpoint of this machine or of a clone of it.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.heap.restore(&checkpoint.heap);
        self.thread.clone_from(&checkpoint.thread);
        self.stack.resize(self.stack.len().max(checkpoint.stack.len()), Value::UNSET);
        self.stack[..checkpoint.stack.len()].copy_from_slice(&checkpoint.stack);
        self.cache.clear();
        self.output.clear();
    }
}
