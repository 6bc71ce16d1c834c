//! A camera that follows a target along one axis, with a dead zone and smoothing.

/// Returns the position nearest to the camera that has the target within `zone` of it.
pub fn goal(camera: f64, target: f64, zone: f64) -> f64 {
    camera.min(target + zone).max(target - zone)
}

pub fn follow(camera: f64, target: f64, zone: f64, share: f64) -> f64 {
    camera + (goal(camera, target, zone) - camera) * share
}

/// Returns the share of a gap that `dt` frames close, when each closes `smooth` of what is left.
pub fn share(smooth: f64, dt: f64) -> f64 {
    1.0 - libm::pow(1.0 - smooth, dt)
}
