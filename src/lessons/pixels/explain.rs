//! The formula, caption and plots that explain a frame of `pixels`.

use super::*;
use crate::{
    lessons::common::formula_lines,
    model::lesson::{Axis, Plot, Series, View},
};

pub fn formula(view: &View<Pixels>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let mut lines: Vec<String> = Vec::new();
    if view.shows(PROBE_MARK) && view.shows(MASK) {
        let [first, second] = state
            .alphas(probe(params), params)
            .map(|alpha| formula_lines::outcome(alpha >= params[THRESHOLD]));
        lines.push(format!("[alpha1] = [=alpha1] >= [=threshold] {first}"));
        if view.shows(SHARED_PIXELS) {
            lines.push(format!("[alpha2] = [=alpha2] >= [=threshold] {second}"));
        }
    } else if view.shows(PROBE_MARK) {
        lines.push("[alpha1] = [=alpha1]".into());
        lines.push("[alpha2] = [=alpha2]".into());
    }
    let (method, hit) =
        (params.choice(METHOD), formula_lines::outcome(state.hit(&state.shared(params), params)));
    if method == Method::Small && 2.0 * params[INSET] <= params[SIZE].floor() {
        lines.push(format!("[side] = [{}|size] − 2 × [=inset] = [=side]", params[SIZE].floor()));
    }
    if method != Method::Pixels {
        lines.push("[wide] × [high] = [=wide] × [=high]".into());
        lines.push(format!("[hit] = [wide] × [high] > 0 {hit}"));
        return lines;
    }
    if view.shows(TESTED_AREA) && params.choice(BOX_FIRST) {
        lines.push("[tested] = [=wide] × [=high] = [=tested]".into());
    } else if view.shows(TESTED_AREA) {
        lines.push("[tested] = [size]² = [=tested]".into());
    }
    if view.shows(SHARED_PIXELS) || lines.is_empty() {
        lines.push("[shared] = [=shared]".into());
        lines.push(format!("[hit] = [shared] > 0 {hit}"));
    }
    lines
}

pub fn caption(view: &View<Pixels>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let overlaps = state.overlap(params).is_some();
    if params.choice(METHOD) != Method::Pixels {
        return match (overlaps, state.masks_meet(params)) {
            (true, true) => "caption-fair-hit",
            (true, false) => "caption-unfair",
            (false, true) => "caption-forgiven",
            (false, false) => "caption-fair-miss",
        };
    }
    if view.shows(PROBE_MARK) && !view.shows(SHARED_PIXELS) {
        let is_solid = state.alphas(probe(params), params)[0] >= params[THRESHOLD];
        return match (view.shows(MASK), is_solid) {
            (false, _) => "caption-alpha",
            (true, true) => "caption-solid",
            (true, false) => "caption-empty",
        };
    }
    match (overlaps, params.choice(BOX_FIRST)) {
        _ if state.masks_meet(params) => "caption-hit",
        (false, true) => "caption-skipped",
        (false, false) => "caption-wasted",
        (true, _) => "caption-miss",
    }
}

pub fn plot(view: &View<Pixels>, name: &str) -> Plot {
    let (state, params) = (view.state, view.params);
    let count = |max| Axis { range: (0.0, max), unit: Unit::None, name: "" };
    if name == "tested" {
        let time = view.time_axis(0);
        let series = view.over_time(&time, TESTED, Pixels::tested);
        return Plot::new(time, count(params[SIZE] * params[SIZE]), series);
    }
    // The other plot follows the row of the marked pixel, with a flat step for each pixel.
    let (spot, [first, second]) = (probe(params), state.boxes(params));
    let left = first.min.x.min(second.min.x).min(spot.x).min(0.0);
    let right = first.max.x.max(second.max.x).max(spot.x + 1.0).max(40.0);
    let across = Axis { range: (left, right), unit: Unit::Pixels, name: "[px]" };
    let mut series = vec![
        Series::level(THRESHOLD.quantity, &across, params[THRESHOLD])
            .at(vec2(spot.x + 0.5, params[THRESHOLD])),
    ];
    for (which, quantity) in [ALPHA1, ALPHA2].into_iter().enumerate() {
        let point = |pixel: Vec2, part| vec2(pixel.x + part, state.alphas(pixel, params)[which]);
        let steps = rule::pixels(Rect::new(left, spot.y, right - left, 1.0))
            .flat_map(|pixel| [point(pixel, 0.0), point(pixel, 1.0)]);
        series.push(Series::new(quantity, steps).at(point(spot, 0.5)));
    }
    Plot::new(across, count(255.0), series)
}
