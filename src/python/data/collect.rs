//! The garbage collector, which marks and sweeps. A program cannot tell when it runs.

use super::{
    foreign::Seen,
    heap::Heap,
    known::class,
    object::{Cursor, Object},
    value::Value,
};

/// Collecting more often than this would mostly mark the libraries over and over.
const MIN_NEW_BYTES: usize = 2 << 20;
/// How far past its limit the heap can grow before that is noticed.
const MAX_NEW_BYTES: usize = 48 << 20;

impl Heap {
    #[inline]
    pub fn is_collection_due(&self) -> bool {
        self.new_bytes > self.live_bytes.clamp(MIN_NEW_BYTES, MAX_NEW_BYTES)
    }

    /// Frees whatever neither `roots` nor a module's variable leads to, and returns how many
    /// objects there were to look at.
    pub fn collect(&mut self, roots: Vec<Value>) -> usize {
        let mut is_live = vec![false; self.objects.len()];
        let (mut pending, seen) = (roots, &mut Seen::default());
        pending.extend(&self.globals);
        pending.extend(class::ALL.iter().map(|(class, ..)| Value::from(*class)));
        pending.extend(self.names.values().map(|name| Value::from(*name)));
        self.live_bytes = 8 * self.globals.len() + 48 * (self.names.len() + self.ids.len());
        while let Some(value) = pending.pop() {
            if let Some(object) = value.as_ref()
                && !std::mem::replace(&mut is_live[object.index()], true)
            {
                let object = &self.objects[object.index()];
                self.live_bytes = self.live_bytes.saturating_add(object.bytes(seen));
                add_references(object, &mut pending);
            }
        }
        self.ids.retain(|object, _| is_live[object.index()]);
        self.objects.truncate(is_live.iter().rposition(|is_live| *is_live).map_or(0, |at| at + 1));
        self.free.clear();
        for (index, object) in self.objects.iter_mut().enumerate().rev() {
            if !is_live[index] {
                if !matches!(object, Object::Free) {
                    *object = Object::Free;
                }
                self.free.push(index as u32);
            }
        }
        self.new_bytes = 0;
        is_live.len()
    }
}

#[inline]
fn add_references(object: &Object, found: &mut Vec<Value>) {
    let mut add = |values: &[Value]| {
        found.extend(values.iter().filter(|value| value.as_ref().is_some()));
    };
    match object {
        Object::Free
        | Object::Str(_)
        | Object::Bytes(_)
        | Object::BigInt(_)
        | Object::Range(_)
        | Object::Native(..)
        | Object::Module(_)
        | Object::Iterator(Cursor::Range { .. } | Cursor::Done) => {}
        Object::Tuple(items) => add(items),
        Object::List(items) => add(items),
        Object::Slice(parts) => add(parts),
        Object::Dict(table) | Object::Set(table) | Object::FrozenSet(table) => {
            for (key, value) in table.entries() {
                add(&[key, value]);
            }
        }
        Object::View(of, _)
        | Object::Iterator(
            Cursor::Sequence { of, .. }
            | Cursor::Reversed { of, .. }
            | Cursor::Text { of, .. }
            | Cursor::Table { of, .. }
            | Cursor::Enumerate { inner: of, .. },
        ) => found.push((*of).into()),
        Object::Iterator(Cursor::Zip(parts)) => {
            found.extend(parts.iter().map(|part| Value::from(*part)));
        }
        Object::Cell(value) | Object::StaticMethod(value) | Object::ClassMethod(value) => {
            found.push(*value);
        }
        Object::Code(code) => {
            add(&code.constants);
            add(&[code.module.into(), code.docstring]);
        }
        Object::Function(function) => {
            add(&function.defaults);
            add(&function.cells);
            found.push(function.code.id.into());
            found.extend(function.attributes.iter().map(|(_, value)| value));
        }
        Object::Method { function, receiver } => add(&[*function, *receiver]),
        Object::Property { get, set, delete } => add(&[*get, *set, *delete]),
        Object::Super { class, receiver } => add(&[(*class).into(), *receiver]),
        Object::Class(class) => {
            found.push(class.metaclass.into());
            found.extend(class.order.iter().map(|base| Value::from(*base)));
            found.extend(class.attributes.values());
        }
        Object::Instance(instance) => {
            add(&instance.fields);
            add(&[instance.class.into(), instance.inner]);
        }
        Object::Generator(generator) => {
            add(&generator.registers);
            add(&[generator.code.id.into(), generator.result]);
        }
        Object::Traceback(traceback) => {
            add(&traceback.registers);
            found.extend(traceback.calls.iter().map(|(code, _)| Value::from(code.id)));
        }
        Object::Foreign(class, data) => {
            found.push((*class).into());
            data.held(found);
        }
    }
}
