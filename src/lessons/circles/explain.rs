//! The formula, caption and plot that explain a frame of `circles`.

use super::*;
use crate::{
    base::text::number::{equals_sign, round, show_apart},
    lessons::common::{
        drawing::hit_bands,
        formula_lines::{difference, outcome},
    },
    model::lesson::{Axis, Series},
};

fn compared(view: &View<Circles>, distance: f64, reach: f64) -> String {
    let compare = view.params.choice(COMPARE);
    let (a, b) = show_apart(distance, reach);
    format!(
        "[{a}|distance] {} [{b}|reach] {}",
        compare.sign(),
        outcome(compare.holds(distance, reach))
    )
}

pub fn squares_compared(view: &View<Circles>) -> String {
    let (offset, reach) = (view.state.offset(view.params), reach(view.params));
    compared(view, offset.dot(offset), reach * reach)
}

pub fn formula(view: &View<Circles>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let sign = params.choice(COMPARE).sign();
    let mut lines = Vec::new();
    if view.shows(TRIANGLE) {
        lines.push(difference("dx", ("x2", state.x2), ("x1", params[X1])));
        lines.push(difference("dy", ("y2", params[Y2]), ("y1", params[Y1])));
        lines.push("[distance]  = √([(dx)]² + [(dy)]²)".into());
        lines.push("   = [=distance]".into());
    } else if view.shows(LINE) {
        lines.push("[distance] = [=distance]".into());
    } else {
        lines.push("([x1], [y1]) = ([=x1], [=y1])".into());
        lines.push("([x2], [y2]) = ([=x2], [=y2])".into());
        lines.push("[r1] = [=r1], [r2] = [=r2]".into());
    }
    // The first steps leave the comparison out, so that the student can work it out.
    if ![RADII, BARS, REGION, SQUARES].into_iter().any(|layer| view.shows(layer)) {
        lines.push("[hit] = [=hit]".into());
        return lines;
    }
    if params[R2] == 0.0 {
        lines.push("[r1] = [=r1]".into());
        lines.push(format!("[hit] = [distance] {sign} [r1]"));
    } else {
        let is = equals_sign([params[R1], params[R2]], |[a, b]| a + b);
        lines.push(format!("[reach] = [=r1] + [=r2] {is} [=reach]"));
        lines.push(format!("[hit] = [distance] {sign} [reach]"));
    }
    lines.push(format!("      {}", compared(view, state.offset(params).length(), reach(params))));
    if view.shows(SQUARES) {
        lines.push(format!("[hit] = [distance_squared] {sign} [reach_squared]"));
        lines.push(format!("      {}", squares_compared(view)));
    }
    lines
}

pub fn caption(view: &View<Circles>) -> Rich {
    let (state, params) = (view.state, view.params);
    let (distance, reach, hit) = (state.offset(params).length(), reach(params), state.hit(params));
    let message = match (distance < reach, hit) {
        _ if params.choice(PICKUP) => "caption-pickup",
        _ if reach == 0.0 && !hit => "caption-no-size",
        (_, true) if distance == reach => "caption-touch-hit",
        (_, false) if distance == reach => "caption-touch-miss",
        (true, false) => "caption-wrong-miss",
        (false, true) => "caption-wrong-hit",
        (true, true) if !view.shows(LINE) => "caption-overlapping",
        (false, false) if !view.shows(LINE) => "caption-apart",
        (true, true) if distance == 0.0 => "caption-same-centre",
        (true, true) if params[R2] == 0.0 => "caption-inside",
        (false, false) if params[R2] == 0.0 => "caption-outside",
        (true, true) => "caption-hit",
        (false, false) => "caption-miss",
    };
    // Rounded as usual, 149.999 would be "less than 150" and shown as 150.00.
    let mut text = view.text(message).into_owned();
    if round(distance, 2) == round(reach, 2) {
        let (a, b) = show_apart(distance, reach);
        text = text.replace("[=distance]", &format!("[{a}|distance]"));
        text = text.replace("[=reach]", &format!("[{b}|reach]"));
    }
    view.fill(&text)
}

pub fn plot(view: &View<Circles>) -> Plot {
    let time = view.time_axis(0);
    let level = Series::level(REACH, &time, reach(view.params));
    let now = vec2(view.frame.into(), reach(view.params));
    let pinned = view.ghost().map(|(_, params)| Series::level(REACH, &time, reach(params)).ghost());
    let mut series: Vec<_> = pinned.into_iter().chain([level.at(now)]).collect();
    series.extend(view.over_time(&time, DISTANCE, |state, params| state.offset(params).length()));
    let bands = hit_bands(view, &time, Circles::hit);
    Plot::new(time, Axis::pixels(0.0, 300.0), series).shaded(bands)
}
