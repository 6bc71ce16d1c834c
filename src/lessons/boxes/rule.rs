//! The test for a hit between two boxes, one axis at a time.

/// A box's shadow on one axis: where it starts, and how long it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub start: f64,
    pub length: f64,
}

impl Shadow {
    pub fn end(self) -> f64 {
        self.start + self.length
    }
}

/// What it counts as when two shadows only touch.
#[derive(Clone, Copy, PartialEq)]
pub enum Touching {
    Miss,
    Hit,
}

/// Whether `a` starts before `b` ends.
pub fn starts_before_end(a: Shadow, b: Shadow, touching: Touching) -> bool {
    match touching {
        Touching::Miss => a.start < b.end(),
        Touching::Hit => a.start <= b.end(),
    }
}

/// Two shadows overlap when each starts before the other ends.
pub fn overlap(player: Shadow, enemy: Shadow, touching: Touching) -> bool {
    starts_before_end(player, enemy, touching) && starts_before_end(enemy, player, touching)
}

/// Two boxes hit when their shadows overlap on every axis that is tested.
pub fn hit(shadows: impl IntoIterator<Item = (Shadow, Shadow)>, touching: Touching) -> bool {
    shadows.into_iter().all(|(player, enemy)| overlap(player, enemy, touching))
}
