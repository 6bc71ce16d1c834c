//! The game's own rule: whether touching an enemy is a stomp or hurts.

/// What happens when the player meets an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Stomp,
    Hurt,
}

/// Decides the outcome of meeting an enemy. y grows downward, so "above" is `<`.
pub fn meet(hit: bool, is_falling: bool, feet: f64, enemy_y: f64) -> Outcome {
    if !hit {
        Outcome::Miss
    } else if is_falling && feet < enemy_y {
        Outcome::Stomp
    } else {
        Outcome::Hurt
    }
}
