//! The formula, caption and plot that explain a frame of `sweep`.

use super::*;
use crate::model::lesson::{Axis, Plot, Series, View};

pub fn formula(view: &View<Sweep>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let mut lines: Vec<String> = Vec::new();
    if !view.shows(TIMES) {
        lines.push("[x] + [vx] = [=x] + [(vx)] = [=end_x]".into());
        if view.shows(GROWN) {
            lines.push("[left] = [=bx] − [=w] = [=left]".into());
            lines.push("[right] = [=bx] + [=bw] = [=right]".into());
        }
        lines.push(match params.choice(METHOD) {
            Method::Naive => "[hit|naive_hit] = [=naive_hit]".into(),
            Method::Steps => "[piece] = [=piece]".into(),
            Method::Swept => "[t] = [=t]".into(),
        });
        return lines;
    }
    let [across, down] = state.crossings(params);
    if across.is_some() {
        let (near, far) = if params[VX] > 0.0 { ("left", "right") } else { ("right", "left") };
        lines.push(format!("[x_in] = ([={near}] − [(x)]) / [(vx)] = [=x_in]"));
        lines.push(format!("[x_out] = ([={far}] − [(x)]) / [(vx)] = [=x_out]"));
    }
    if down.is_some() {
        lines.push("[y_in] = [=y_in], [y_out] = [=y_out]".into());
    }
    lines.push(match (code::sweep(state.at, params).0, across.and(down)) {
        (true, Some(_)) => "[t] = max(0, [x_in], [y_in]) = [=t]".into(),
        _ => "[hit] = [=hit], [t] = [=t]".into(),
    });
    lines
}

pub fn caption(view: &View<Sweep>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let is_caught = state.checks(params).any(|at| rule::inside(at, grown(params)));
    let (hit, t) = code::sweep(state.at, params);
    match params.choice(METHOD) {
        _ if view.hides_any() => "caption-question",
        _ if rule::inside(state.at, grown(params)) => "caption-inside",
        _ if state.has_left(params) => "caption-gone",
        _ if !hit && view.shows(TIMES) => "caption-apart",
        _ if !hit => "caption-clear",
        Method::Swept if t == 0.0 => "caption-resting",
        Method::Swept => "caption-swept",
        Method::Naive if is_caught => "caption-caught",
        Method::Naive => "caption-through",
        Method::Steps if is_caught => "caption-piece-caught",
        Method::Steps => "caption-piece-through",
    }
}

pub fn plot(view: &View<Sweep>) -> Plot {
    let (time, grown) = (view.time_axis(0), grown(view.params));
    let level = |quantity, x| Series::level(quantity, &time, x).at(vec2(view.frame.into(), x));
    let mut series = vec![level(LEFT, grown.min.x), level(RIGHT, grown.max.x)];
    series.extend(view.over_time(&time, X.quantity, |state, _| state.at.x));
    Plot::new(time, Axis::pixels(0.0, 600.0), series)
}
