//! The formula, caption and plot that explain a frame of `circle-box`.

use super::*;
use crate::{
    base::text::number,
    lessons::common::{drawing, formula_lines},
    model::lesson::{Axis, Plot, Series, View},
};

pub fn formula(view: &View<CircleBox>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let mut lines: Vec<String> = Vec::new();
    if view.shows(CLAMP) {
        lines.push("[near_x] = max([=bx], min([=cx], [=right]))".into());
        lines.push("       = [=near_x]".into());
        lines.push("[near_y] = max([=by], min([=cy], [=bottom]))".into());
        lines.push("       = [=near_y]".into());
    } else {
        lines.push("([cx], [cy]) = ([=cx], [=cy])".into());
    }
    if view.shows(LINE) {
        // A ball that has been pushed out rests a rounding error away from the brick.
        let is_resting = (0.0..1e-9).contains(&(state.distance(params) - params[R]));
        let distance = if is_resting { params[R] } else { state.distance(params) };
        let (distance, radius) = number::show_apart(distance, params[R]);
        lines.push("[distance] = √([(dx)]² + [(dy)]²)".into());
        lines.push("[hit] = [distance] < [r]".into());
        lines.push(format!(
            "      [{distance}|distance] < [{radius}|r] {}",
            formula_lines::outcome(state.hit(params))
        ));
    }
    if view.shows(PUSH) && state.hit(params) && state.distance(params) > 0.0 {
        lines.push("[depth] = [r] − [distance] = [=depth]".into());
    }
    if view.shows(TRAIL) {
        lines.push("([vx], [vy]) = ([=vx], [=vy])".into());
    }
    lines
}

pub fn caption(view: &View<CircleBox>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let apart = state.centre - state.near(params);
    match (state.hit(params), apart.x != 0.0 && apart.y != 0.0) {
        _ if params[R] == 0.0 => "caption-no-size",
        _ if apart == Vec2::ZERO => "caption-inside",
        _ if (apart.length() - params[R]).abs() < 1e-6 => "caption-touching",
        (false, _) if view.shows(BOUNDS) && state.bounds(params).overlaps(brick(params)) => {
            "caption-boxes"
        }
        (false, true) => "caption-corner-miss",
        (false, false) => "caption-side-miss",
        (true, true) => "caption-corner-hit",
        (true, false) => "caption-side-hit",
    }
}

pub fn plot(view: &View<CircleBox>) -> Plot {
    let (time, radius) = (view.time_axis(0), view.params[R]);
    let mut series =
        vec![Series::level(R.quantity, &time, radius).at(vec2(view.frame.into(), radius))];
    series.extend(view.over_time(&time, DISTANCE, CircleBox::distance));
    let bands = drawing::hit_bands(view, &time, CircleBox::hit);
    Plot::new(time, Axis::pixels(0.0, 200.0), series).shaded(bands)
}
