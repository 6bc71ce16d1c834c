//! The formula, caption and plot that explain a frame of `walls`.

use super::*;
use crate::{
    lessons::common::formula_lines,
    model::lesson::{Axis, Plot, View},
};

pub fn formula(view: &View<Walls>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (next, method) = (state.next(params), params.choice(METHOD));
    let mut lines = vec!["([vx], [vy]) = ([=vx], [=vy])".to_owned()];
    let mut legs = [(ACROSS, "x", next.x, state.at.x), (DOWN, "y", next.y, state.at.y)];
    if method == Method::YFirst {
        legs.reverse();
    }
    for (layer, axis, to, from) in legs {
        if view.shows(layer) {
            lines.push(format!("[{axis}] + [v{axis}] = [=want_{axis}] → [=next_{axis}]"));
            lines.push(formula_lines::difference(
                &format!("moved_{axis}"),
                (&format!("next_{axis}"), to),
                (axis, from),
            ));
        }
    }
    if view.shows(DEPTHS)
        && method == Method::Shallowest
        && let Some((_, push)) = state.first_hit(params)
    {
        lines.push("[depth_x] < [depth_y]".into());
        lines.push(format!(
            "      [=depth_x] < [=depth_y] {}",
            formula_lines::outcome(push.x.abs() < push.y.abs())
        ));
    }
    if !view.shows(ACROSS) && !view.shows(DOWN) {
        lines.push("([moved_x], [moved_y]) = ([=moved_x], [=moved_y])".into());
    }
    lines
}

pub fn caption(view: &View<Walls>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let (moved, velocity) = (state.moved(params), params.point(VELOCITY));
    let is_truncated = |moved: f64, wanted: f64| (moved - wanted).abs() > 1e-6;
    let zone = rule::zone(wall(params), params[SIZE]);
    let is_snagged = || {
        let whole = rule::slide(
            Method::Shallowest,
            state.at,
            state.velocity(params),
            params[SIZE],
            wall(params),
        );
        (whole - state.at - moved).length() > 1e-6
    };
    match (is_truncated(moved.x, velocity.x), is_truncated(moved.y, velocity.y)) {
        _ if view.hides_any() => "caption-asking",
        _ if rule::is_in(state.at, zone) => "caption-inside",
        _ if velocity == Vec2::ZERO => "caption-resting",
        _ if view.shows(ACROSS) && !view.shows(DOWN) => "caption-across",
        (false, false) => "caption-free",
        _ if params.code.is_none() && is_tiled(params) && is_snagged() => "caption-snag",
        _ if params.choice(METHOD) == Method::Stop && state.first_hit(params).is_some() => {
            "caption-stuck"
        }
        (true, false) => "caption-x-cut",
        (false, true) => "caption-y-cut",
        (true, true) => "caption-both-cut",
    }
}

pub fn plot(view: &View<Walls>) -> Plot {
    let time = view.time_axis(0);
    let mut series = view.over_time(&time, MOVED_X, |state, params| state.moved(params).x);
    series.extend(view.over_time(&time, MOVED_Y, |state, params| state.moved(params).y));
    Plot::new(time, Axis::pixels(-4.0, 4.0), series)
}
