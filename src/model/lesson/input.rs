use crate::model::figure::GameKey;

/// The game's keys in one frame. `left` and `right` are held; `jump` is a fresh press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
}

impl Input {
    pub fn with(mut self, action: GameKey) -> Self {
        *self.key(action) = true;
        self
    }

    pub fn has(mut self, action: GameKey) -> bool {
        *self.key(action)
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

    fn key(&mut self, action: GameKey) -> &mut bool {
        match action {
            GameKey::Left => &mut self.left,
            GameKey::Right => &mut self.right,
            GameKey::Jump => &mut self.jump,
        }
    }
}
