//! Turning towards a bearing at a limited rate. Angles are in degrees.

/// Returns the same direction, in (−180°, 180°].
pub fn wrapped(degrees: f64) -> f64 {
    degrees - 360.0 * ((degrees - 180.0) / 360.0).ceil()
}

/// Whether a turn is wrapped into (−180°, 180°], so that it goes the shorter way round.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrap {
    On,
    Off,
}

/// Returns the whole turn that is needed, and the part of it that one frame allows.
pub fn steer(heading: f64, bearing: f64, rate: f64, wrap: Wrap) -> (f64, f64) {
    let turn = match wrap {
        Wrap::On => wrapped(bearing - heading),
        Wrap::Off => bearing - heading,
    };
    (turn, turn.min(rate).max(-rate))
}
