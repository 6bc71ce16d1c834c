//! A set of cells that every frame can have its own of. A copy shares all that it has not changed.

use super::{Cell, MAX_SIDE};
use std::rc::Rc;

const WAYS: usize = 16;

#[derive(Clone, Debug, Default)]
struct Branch<T>([Option<Rc<T>>; WAYS]);

impl<T: Clone + Default> Branch<T> {
    fn get(&self, place: usize) -> Option<&T> {
        self.0[place % WAYS].as_deref()
    }

    fn own(&mut self, place: usize) -> &mut T {
        Rc::make_mut(self.0[place % WAYS].get_or_insert_default())
    }
}

type Leaf = [u64; WAYS];

/// It holds 16⁴ × 64 cells, which is just over the largest map.
#[derive(Clone, Debug, Default)]
pub struct CellSet {
    root: Rc<Branch<Branch<Branch<Leaf>>>>,
    count: usize,
}

/// The way down the branches, and the bit at the end of it.
fn path((column, row): Cell) -> ([usize; 4], u64) {
    let place = row * MAX_SIDE + column;
    ([place >> 18, place >> 14, place >> 10, (place >> 6) % WAYS], 1 << (place % 64))
}

impl CellSet {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn has(&self, cell: Cell) -> bool {
        let ([a, b, c, word], bit) = path(cell);
        self.root
            .get(a)
            .and_then(|branch| branch.get(b)?.get(c))
            .is_some_and(|leaf| leaf[word] & bit != 0)
    }

    pub fn add(&mut self, cell: Cell) {
        let ([a, b, c, word], bit) = path(cell);
        self.count += usize::from(!self.has(cell));
        Rc::make_mut(&mut self.root).own(a).own(b).own(c)[word] |= bit;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::Rng;
    use std::collections::BTreeSet;

    #[test]
    fn it_holds_what_a_plain_set_does_and_a_copy_is_left_alone() {
        let (mut rng, mut ours, mut plain) = (Rng(1), CellSet::default(), BTreeSet::new());
        let before = ours.clone();
        for _ in 0..20_000 {
            let cell = (MAX_SIDE - 1 - rng.below(90) * 22, MAX_SIDE - 1 - rng.below(200) * 10);
            assert_eq!(ours.has(cell), !plain.insert(cell));
            ours.add(cell);
            assert!(!before.has(cell));
        }
        assert_eq!(ours.count(), plain.len());
    }
}
