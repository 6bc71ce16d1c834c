/// The same direction, in (−180°, 180°].
pub fn wrapped(degrees: f64) -> f64 {
    degrees - 360.0 * ((degrees - 180.0) / 360.0).ceil()
}

/// The whole turn that is needed, and the part of it that one frame allows.
pub fn steer(heading: f64, bearing: f64, rate: f64, wraps: bool) -> (f64, f64) {
    let turn = if wraps { wrapped(bearing - heading) } else { bearing - heading };
    (turn, turn.min(rate).max(-rate))
}
