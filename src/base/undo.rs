//! Undo and redo, for a run, a draft of code and a map alike.

use std::collections::VecDeque;

/// Whole states from before each change. The oldest are dropped to stay within its limits.
pub struct UndoStack<T> {
    past: VecDeque<T>,
    future: Vec<T>,
    max_steps: usize,
    max_size: usize,
    size_of: fn(&T) -> usize,
}

impl<T> UndoStack<T> {
    pub fn new(max_steps: usize) -> Self {
        let (past, future) = (VecDeque::new(), Vec::new());
        Self { past, future, max_steps, max_size: usize::MAX, size_of: |_| 0 }
    }

    /// Also limits the sum of the states' sizes. The latest step is kept however large it is.
    pub fn with_max_size(self, max_size: usize, size_of: fn(&T) -> usize) -> Self {
        Self { max_size, size_of, ..self }
    }

    /// Starts a new step, which undo will end by returning to `before`.
    pub fn push(&mut self, before: T) {
        self.future.clear();
        self.past.push_back(before);
        while self.past.len() > self.max_steps || (self.past.len() > 1 && self.is_too_large()) {
            self.past.pop_front();
        }
    }

    fn is_too_large(&self) -> bool {
        self.past.iter().map(self.size_of).sum::<usize>() > self.max_size
    }

    /// Drops the latest step if its state passes `test`, and returns that state. It cannot be redone.
    pub fn pop_if(&mut self, test: impl FnOnce(&T) -> bool) -> Option<T> {
        self.past.pop_back_if(|before| test(before))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Returns the state to go back to, if there is one, and keeps `current` for redo.
    pub fn undo(&mut self, current: T) -> Option<T> {
        self.past.pop_back().inspect(|_| self.future.push(current))
    }

    /// Returns the state to go forward to, if there is one, and keeps `current` for undo.
    pub fn redo(&mut self, current: T) -> Option<T> {
        self.future.pop().inspect(|_| self.past.push_back(current))
    }

    pub fn states_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.past.iter_mut().chain(&mut self.future)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn undo_all(mut stack: UndoStack<usize>) -> Vec<usize> {
        std::iter::from_fn(|| stack.undo(0)).collect()
    }

    #[test]
    fn redo_retraces_undo_until_a_new_change() {
        let mut stack = UndoStack::new(10);
        stack.push(1);
        stack.push(2);
        assert_eq!([stack.undo(3), stack.undo(2), stack.undo(1)], [Some(2), Some(1), None]);
        assert_eq!((stack.redo(1), stack.can_redo()), (Some(2), true));
        stack.push(2);
        assert_eq!(stack.redo(7), None);
        assert_eq!(undo_all(stack), [2, 1]);
    }

    #[test]
    fn the_oldest_steps_make_room_but_the_latest_always_stays() {
        let kept = |states: &[usize]| {
            let mut stack = UndoStack::new(3).with_max_size(10, |size| *size);
            for state in states {
                stack.push(*state);
            }
            undo_all(stack)
        };
        assert_eq!(kept(&[1, 2, 3, 4]), [4, 3, 2]);
        assert_eq!(kept(&[1, 4, 6]), [6, 4]);
        assert_eq!(kept(&[1, 2, 50]), [50]);
    }
}
