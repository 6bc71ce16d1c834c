//! The formula, caption and plot that explain a frame of `camera`.

use super::*;
use crate::model::lesson::{Axis, Plot, Series, View};

pub fn formula(view: &View<Camera>) -> Vec<String> {
    let mut lines = Vec::new();
    if view.shows(LOOK) {
        lines.push("[target] = [player] + [facing] × [ahead]");
        lines.push("       = [=player] + [(facing)] × [=ahead]");
    } else if view.params[AHEAD] == 0.0 {
        lines.push("[target] = [player] = [=target]");
    } else if !view.shows(HILLS) {
        lines.push("[target] = [=target]");
    }
    if view.shows(DEAD_ZONE) {
        lines.push("[goal] = clamp([camera],");
        lines.push("     [target] ± [zone]) = [=goal]");
    }
    if view.shows(TIMING) && view.params.choice(TIMED) {
        lines.push("[dt] = 60 ÷ [=fps] = [=dt]");
        lines.push("[share] = 1 − (1 − [=smooth])^[dt] = [=share]");
    } else if view.shows(TIMING) {
        lines.push("[share] = [smooth] = [=share]");
    }
    if view.shows(EASING) {
        lines.push("[gap] = [goal] − [camera] = [=gap]");
        lines.push("[move] = [gap] × [=share] = [=move]");
    }
    if view.shows(HILLS) {
        lines.push("[shift] = [camera] × [=factor] = [=shift]");
    }
    lines.into_iter().map(String::from).collect()
}

pub fn caption(view: &View<Camera>) -> &'static str {
    let (state, params) = (view.state, view.params);
    match (state.goal(params) - state.camera).abs() < 0.005 {
        _ if params[SMOOTH] == 0.0 => "caption-stuck",
        _ if ![DEAD_ZONE, EASING, TIMING, LOOK].into_iter().any(|layer| view.shows(layer)) => {
            "caption-following"
        }
        true if params[ZONE] == 0.0 => "caption-arrived",
        true if (state.target(params) - state.camera).abs() > params[ZONE] - 0.005 => {
            "caption-edge"
        }
        true => "caption-resting",
        false if !params.choice(TIMED) && params[FPS] < BASE_RATE => "caption-slow",
        false if !params.choice(TIMED) && params[FPS] > BASE_RATE => "caption-fast",
        false => "caption-closing",
    }
}

pub fn plot(view: &View<Camera>) -> Plot {
    let time = view.time_axis(0);
    let mut series = view.over_time(&time, PLAYER.quantity, |state, _| state.player);
    // A locked camera's line is the player's, so dashes let both be seen.
    series.extend(
        view.over_time(&time, LEFT_CAMERA, Camera::left_camera).into_iter().map(Series::dashed),
    );
    series.extend(view.over_time(&time, CAMERA.quantity, |state, _| state.camera));
    Plot::new(time, Axis::pixels(200.0, 450.0), series)
}
