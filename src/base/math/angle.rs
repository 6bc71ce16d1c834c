//! Angles as they are shown: more than −180°, and at most 180°.

use std::f64::consts::{PI, TAU};

/// The same direction in (−π, π].
pub fn wrap(radians: f64) -> f64 {
    if -PI < radians && radians <= PI { radians } else { PI - (PI - radians).rem_euclid(TAU) % TAU }
}

/// The same direction in degrees, in (−180, 180].
pub fn degrees(radians: f64) -> f64 {
    wrap(radians).to_degrees()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seam_belongs_to_plus_180() {
        assert_eq!(degrees(libm::atan2(-0.0, -5.0)), 180.0);
        assert_eq!(degrees(PI), 180.0);
    }

    #[test]
    fn whole_turns_are_removed() {
        for (given, wrapped) in [(270.0, -90.0), (-190.0, 170.0), (750.0, 30.0_f64)] {
            assert!((degrees(f64::to_radians(given)) - wrapped).abs() < 1e-9);
        }
    }
}
