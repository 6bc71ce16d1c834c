//! A copy of the heap that shares what has not changed with an earlier copy.
//!
//! Changes are found by comparing, so a running program pays nothing for them to be tracked.

use super::{foreign::Seen, heap::Heap, object::Object, value::Value};
use std::rc::Rc;

const OBJECTS_PER_PAGE: usize = 64;
const GLOBALS_PER_PAGE: usize = 128;
/// What an allocator and an `Rc` add to each allocation.
const OVERHEAD: usize = 32;

/// A free object is `None`.
type Page = Rc<[Option<Rc<Object>>]>;

#[derive(Clone)]
pub struct Snapshot {
    pages: Vec<Page>,
    globals: Vec<Rc<[Value]>>,
    /// The heap without its objects and variables.
    rest: Heap,
}

fn is_same(copy: &Option<Rc<Object>>, object: &Object) -> bool {
    copy.as_deref().map_or(matches!(object, Object::Free), |copy| copy == object)
}

fn copy_page(objects: &[Object], before: Option<&Page>) -> Page {
    let copies = before.map_or(&[][..], |page| page);
    let unchanged = objects.iter().zip(copies).take_while(|(new, old)| is_same(old, new)).count();
    if let Some(page) = before.filter(|page| [page.len(), objects.len()] == [unchanged; 2]) {
        return page.clone();
    }
    let copy = |(index, object): (usize, &Object)| match copies.get(index) {
        Some(old) if index < unchanged || is_same(old, object) => old.clone(),
        _ => (!matches!(object, Object::Free)).then(|| Rc::new(object.clone())),
    };
    objects.iter().enumerate().map(copy).collect()
}

impl Heap {
    pub fn snapshot(&self, before: Option<&Snapshot>) -> Snapshot {
        let pages = self.objects.chunks(OBJECTS_PER_PAGE).enumerate().map(|(index, objects)| {
            copy_page(objects, before.and_then(|before| before.pages.get(index)))
        });
        let globals = self.globals.chunks(GLOBALS_PER_PAGE).enumerate().map(|(index, values)| {
            let old = before.and_then(|before| before.globals.get(index));
            old.filter(|old| ***old == *values).map_or_else(|| values.into(), Rc::clone)
        });
        let (objects, free, variables) = Default::default();
        let (names, ids) = (self.names.clone(), self.ids.clone());
        let rest = Self { objects, free, globals: variables, names, ids, ..*self };
        Snapshot { pages: pages.collect(), globals: globals.collect(), rest }
    }

    /// Becomes the heap that `snapshot` was taken of. Objects that are still the same are kept.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let mut objects = std::mem::take(&mut self.objects);
        objects.resize(snapshot.pages.iter().map(|page| page.len()).sum(), Object::Free);
        let mut free = Vec::new();
        let copies = snapshot.pages.iter().flat_map(|page| page.iter());
        for (index, (object, copy)) in objects.iter_mut().zip(copies).enumerate() {
            if !is_same(copy, object) {
                *object = copy.as_deref().map_or(Object::Free, Object::clone);
            }
            if copy.is_none() {
                free.push(index as u32);
            }
        }
        free.reverse();
        *self = Self { objects, free, globals: snapshot.globals.concat(), ..snapshot.rest.clone() };
    }
}

impl Snapshot {
    /// The memory that it holds, leaving out what `seen` has already counted.
    pub fn bytes(&self, seen: &mut Seen) -> usize {
        let mut bytes = 16 * (self.pages.len() + self.globals.len() + self.rest.ids.len());
        if seen.is_new(&self.rest.names) {
            bytes += 48 * self.rest.names.len();
        }
        for values in self.globals.iter().filter(|values| seen.is_new(values)) {
            bytes += OVERHEAD + 8 * values.len();
        }
        for page in &self.pages {
            if seen.is_new(page) {
                bytes += OVERHEAD + 8 * page.len();
                for object in page.iter().flatten() {
                    if seen.is_new(object) {
                        bytes += OVERHEAD
                            + match &**object {
                                Object::Foreign(_, data) => {
                                    size_of::<Object>() + data.checkpoint_bytes(seen)
                                }
                                _ => object.bytes(seen),
                            };
                    }
                }
            }
        }
        bytes
    }
}
