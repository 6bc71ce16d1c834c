//! The formula, caption and plot that explain a frame of `polygons`.

use super::*;
use crate::model::lesson::{Axis, Plot, Series};

pub fn formula(view: &View<Polygons>) -> Vec<String> {
    let mut lines = Vec::new();
    if !view.shows(RULER) {
        lines.push("([x], [y]) = ([=x], [=y])");
        lines.push("[angle] = [=angle]");
    } else if !view.shows(BOTH) {
        lines.push("[nx] = cos [=beam] = [=nx]");
        lines.push("[ny] = sin [=beam] = [=ny]");
    }
    if view.shows(CORNER) {
        lines.push("[dot] = [x1] × [nx] + [y1] × [ny]");
        lines.push("    = [=dot]");
    }
    if view.shows(SHADOW) {
        lines.push("[low], [high] = [=low], [=high]");
    }
    if view.shows(BOTH) && !view.shows(SHADOW) {
        lines.push("[gap] = [=gap]");
    } else if view.shows(BOTH) {
        lines.push("[box_low] = [=box_low]");
        lines.push("[box_high] = [=box_high]");
        lines.push("[gap] = max([low] − [box_high],");
        lines.push("          [box_low] − [high])");
        lines.push("    = [=gap]");
    }
    lines.into_iter().map(String::from).collect()
}

pub fn caption(view: &View<Polygons>) -> &'static str {
    let params = view.params;
    let gap = gap(params, view.state.axis(params));
    match rule::dents(shapes(params)[1]).len() {
        _ if !shows_rock(view) => "caption-dot",
        1 => "caption-dent",
        2.. => "caption-crossed",
        _ if !shows_box(view) && view.shows(SHADOW) => "caption-shadow",
        _ if !shows_box(view) => "caption-unit",
        _ if !view.shows(BOTH) && hit(params) => "caption-overlap",
        _ if !view.shows(BOTH) => "caption-apart",
        _ if hit(params) => "caption-hit",
        _ if rule::overlaps(gap) => "caption-try-another",
        _ if gap < 1e-6 => "caption-touching",
        _ => "caption-gap",
    }
}

pub fn plot(view: &View<Polygons>) -> Plot {
    let (state, params) = (view.state, view.params);
    let angles = Axis { range: (-180.0, 180.0), unit: Unit::Degrees, name: "[beam]" };
    // The curve uses the lesson's own rule, as it would take too many calls of a student's code.
    let shapes = shapes(params);
    let curve = (-180..=180).map(f64::from).map(|degrees| {
        vec2(
            degrees,
            rule::gap(shapes.map(|shape| rule::shadow(shape, rule::unit_vector(degrees)))),
        )
    });
    let now = vec2(state.degrees(params), gap(params, state.axis(params)));
    Plot::new(angles, Axis::pixels(-150.0, 50.0), vec![Series::new(GAP, curve).at(now)])
}
