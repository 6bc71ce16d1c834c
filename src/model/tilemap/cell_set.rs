//! A set of cells that is cheap to copy, so that every frame can have its own. It is a tree of bit
//! masks, and a copy shares every branch that it has not changed.

use super::{Cell, MAX_SIDE};
use std::rc::Rc;

const BRANCHING: usize = 16;

/// A node of the tree. A child is `None` until a cell is added under it.
#[derive(Clone, Debug, Default)]
struct Branch<T>([Option<Rc<T>>; BRANCHING]);

impl<T: Clone + Default> Branch<T> {
    fn get(&self, index: usize) -> Option<&T> {
        self.0[index % BRANCHING].as_deref()
    }

    /// Returns a child to change, creating it if it is missing and copying it if it is shared.
    fn get_mut(&mut self, index: usize) -> &mut T {
        Rc::make_mut(self.0[index % BRANCHING].get_or_insert_default())
    }
}

/// The bottom of the tree, with one bit for each cell.
type Leaf = [u64; BRANCHING];

/// A set with room for 16⁴ × 64 cells, which is just over the largest map.
#[derive(Clone, Debug, Default)]
pub struct CellSet {
    root: Rc<Branch<Branch<Branch<Leaf>>>>,
    count: usize,
}

/// Returns the cell's index at each level of the tree, and its bit in the last word.
fn path((column, row): Cell) -> ([usize; 4], u64) {
    let index = row * MAX_SIDE + column;
    ([index >> 18, index >> 14, index >> 10, (index >> 6) % BRANCHING], 1 << (index % 64))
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
        Rc::make_mut(&mut self.root).get_mut(a).get_mut(b).get_mut(c)[word] |= bit;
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
