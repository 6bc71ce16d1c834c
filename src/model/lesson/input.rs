//! The player's input in one frame.

use crate::model::figure::GameKey;

/// The game's keys in one frame. `left` and `right` are held; `jump` is a fresh press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
}

impl Input {
    pub fn with(mut self, key: GameKey) -> Self {
        *self.is_down_mut(key) = true;
        self
    }

    pub fn has(mut self, key: GameKey) -> bool {
        *self.is_down_mut(key)
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            left: self.left || other.left,
            right: self.right || other.right,
            jump: self.jump || other.jump,
        }
    }

    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// −1 for left, 1 for right, and 0 for neither or both.
    pub fn sideways(self) -> f64 {
        f64::from(i8::from(self.right) - i8::from(self.left))
    }

    fn is_down_mut(&mut self, key: GameKey) -> &mut bool {
        match key {
            GameKey::Left => &mut self.left,
            GameKey::Right => &mut self.right,
            GameKey::Jump => &mut self.jump,
        }
    }
}
