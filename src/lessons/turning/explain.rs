//! The formula, caption and plot that explain a frame of `turning`.

use super::*;
use crate::{
    lessons::common::formula_lines,
    model::lesson::{Axis, Plot, View},
};

fn subtraction(view: &View<Turning>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let difference = state.bearing(params) - state.heading;
    let mut lines =
        vec!["[turn] = [bearing] − [heading]".into(), "  = [=bearing] − [(heading)]".into()];
    if (difference - state.turn(params)).abs() > 1.0 {
        let sign = if difference > 0.0 { '−' } else { '+' };
        lines.push(format!("  → [=difference] {sign} 360°"));
    }
    lines.push("  = [=turn]".into());
    lines
}

pub fn formula(view: &View<Turning>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let mut lines = if view.shows(ARC) {
        subtraction(view)
    } else {
        vec!["[heading] = [=heading]".into(), "[bearing] = [=bearing]".into()]
    };
    if view.shows(TRAIL) && view.shows(ARC) {
        lines.push("[change] = clamp([turn], ±[rate])".into());
        lines.push("  = [=change]".into());
    }
    if view.shows(CIRCLE) {
        lines.push("[radius] = [speed] ÷ ([rate] × π ÷ 180°)".into());
        // Nothing is divided by a rate of 0: the radius shown is the limit.
        let sign = if radius(params).is_some() { '=' } else { '→' };
        lines.push(format!("  {sign} [=radius]"));
    }
    if view.shows(SIGHT) {
        lines.push(format!(
            "[sees] = |[turn]| <= [=cone] {}",
            formula_lines::outcome(state.sees(params))
        ));
    }
    lines
}

pub fn caption(view: &View<Turning>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let turn = state.turn(params);
    let is_too_tight = radius(params).is_some_and(|radius| {
        let centre = Vec2::polar(radius, (state.heading + 90.0 * turn.signum()).to_radians());
        (state.offset(params) - centre).length() < radius - ARRIVAL_DISTANCE
    });
    if state.has_arrived(params) || state.offset(params) == Vec2::ZERO {
        "caption-arrived"
    } else if !state.sees(params) {
        "caption-unseen"
    } else if turn.abs() < 0.005 {
        "caption-facing"
    } else if turn.abs() > 180.0 {
        "caption-long"
    } else if params[RATE] == 0.0 {
        "caption-stiff"
    } else if is_too_tight {
        "caption-too-tight"
    } else if turn > 0.0 {
        "caption-clockwise"
    } else {
        "caption-anticlockwise"
    }
}

pub fn plot(view: &View<Turning>) -> Plot {
    let time = view.time_axis(0);
    let series = view.over_time(&time, TURN, Turning::turn);
    Plot::new(
        time,
        Axis::DEGREES,
        series.into_iter().map(|series| series.broken_at(180.0)).collect(),
    )
}
