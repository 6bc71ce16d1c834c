//! The scroll offset along one axis. x and y scroll by the same rule.

/// Returns the offset that would put `player` in the middle of the screen.
pub fn raw_offset(player: f64, view: f64) -> f64 {
    player - view / 2.0
}

/// Limits the offset so that the screen stays inside the world.
pub fn clamped(raw: f64, view: f64, world: f64) -> f64 {
    let max = world - view;
    if max < 0.0 {
        // The world is smaller than the screen, so no offset is both >= 0 and <= max. Centre it.
        max / 2.0
    } else {
        raw.clamp(0.0, max)
    }
}
