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

/// Whether `a` starts before `b` ends.
pub fn starts_before_end(a: Shadow, b: Shadow, touching_hits: bool) -> bool {
    if touching_hits { a.start <= b.end() } else { a.start < b.end() }
}

/// Two shadows overlap when each starts before the other ends.
pub fn overlap(player: Shadow, enemy: Shadow, touching_hits: bool) -> bool {
    starts_before_end(player, enemy, touching_hits)
        && starts_before_end(enemy, player, touching_hits)
}

/// Two boxes hit when their shadows overlap on every axis that is tested.
pub fn hit(shadows: impl IntoIterator<Item = (Shadow, Shadow)>, touching_hits: bool) -> bool {
    shadows.into_iter().all(|(player, enemy)| overlap(player, enemy, touching_hits))
}
