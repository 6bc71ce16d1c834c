//! Objects whose data is a Rust type that the machine does not know, such as a surface.

use super::value::Value;
use rustc_hash::FxHashSet;
use std::{any::Any, rc::Rc};

/// The shared allocations that have been counted, so that each counts once.
#[derive(Default)]
pub struct Seen(FxHashSet<usize>);

impl Seen {
    /// Whether `shared` is yet to be counted.
    pub fn is_new<T: ?Sized>(&mut self, shared: &Rc<T>) -> bool {
        self.is_new_address(Rc::as_ptr(shared).cast::<()>().addr())
    }

    /// The same, for an allocation that is not an `Rc`.
    pub fn is_new_address(&mut self, address: usize) -> bool {
        self.0.insert(address)
    }
}

/// The data of a native object. Each checkpoint compares it with its last copy and clones it if they
/// differ, so both must be cheap: large parts belong in an `Rc`, compared by pointer.
pub trait NativeData: Clone + PartialEq + 'static {
    /// The memory that it holds outside itself.
    fn extra_bytes(&self, _seen: &mut Seen) -> usize {
        0
    }

    /// Like [`Self::extra_bytes`], for a checkpoint, which may hold less than the limit counts.
    fn stored_bytes(&self, seen: &mut Seen) -> usize {
        self.extra_bytes(seen)
    }

    /// The Python values that it holds, which would otherwise be collected.
    fn references(&self, _found: &mut Vec<Value>) {}
}

/// [`NativeData`] with its type hidden.
pub trait Foreign: Any {
    fn copy(&self) -> Box<dyn Foreign>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn bytes(&self, seen: &mut Seen) -> usize;
    fn checkpoint_bytes(&self, seen: &mut Seen) -> usize;
    fn held(&self, found: &mut Vec<Value>);
}

impl<T: NativeData> Foreign for T {
    fn copy(&self) -> Box<dyn Foreign> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn bytes(&self, seen: &mut Seen) -> usize {
        size_of::<T>() + self.extra_bytes(seen)
    }

    fn checkpoint_bytes(&self, seen: &mut Seen) -> usize {
        size_of::<T>() + self.stored_bytes(seen)
    }

    fn held(&self, found: &mut Vec<Value>) {
        self.references(found);
    }
}

impl Clone for Box<dyn Foreign> {
    fn clone(&self) -> Self {
        (**self).copy()
    }
}

impl PartialEq for dyn Foreign {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}
