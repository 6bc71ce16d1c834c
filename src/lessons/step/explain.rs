//! The formula, caption and plots that explain a frame of `step`.

use super::*;
use crate::{
    base::{
        math::vec2,
        text::number::{equals_sign, round, show, show_apart},
    },
    lessons::common::formula_lines::outcome,
    model::lesson::{Axis, Series},
};

pub fn formula(view: &View<Step>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let mut lines = Vec::new();
    let knows_trigonometry = view.shows(UNIT_CIRCLE) || view.shows(MAGNIFIED);
    if knows_trigonometry {
        if !params.choice(BY_DIAL) {
            lines.push("[degrees] = atan2([dy], [dx])".into());
        }
        lines.push("[degrees] = [=radians] = [=degrees]".into());
    }
    if view.shows(UNIT_CIRCLE) && !view.shows(MAGNIFIED) {
        lines.push("[cos] = [=cos]".into());
        lines.push("[sin] = [=sin]".into());
    }
    if view.shows(MAGNIFIED) {
        let unit = Vec2::polar(1.0, state.theta);
        for (key, ratio, part) in [("step_x", "cos", unit.x), ("step_y", "sin", unit.y)] {
            let shown = round(params[SPEED], 2) * round(part, 4);
            let is = if round(shown, 2) == round(params[SPEED] * part, 2) { '=' } else { '≈' };
            let numbers = format!("[=speed] × [({ratio})] {is} [={key}]");
            if view.shows(STOP_ZONE) {
                lines.push(format!("[{key}] = {numbers}"));
            } else {
                lines.extend([format!("[{key}] = [speed] × [{ratio}]"), format!("   = {numbers}")]);
            }
        }
    }
    if view.shows(STAGE) && view.frame == 0 {
        // No move has been made yet.
        lines.extend(["[x] = [=x]".into(), "[y] = [=y]".into()]);
    } else if view.shows(STAGE) {
        let before = state.position - state.velocity;
        for (key, change, from, by) in
            [("x", "vx", before.x, state.velocity.x), ("y", "vy", before.y, state.velocity.y)]
        {
            let is = equals_sign([from, by], |[a, b]| a + b);
            lines.push(format!("[{key}] = [{}|{key}] + [({change})] {is} [={key}]", show(from, 2)));
        }
    }
    if view.shows(TELEPORT) && !knows_trigonometry {
        lines.push(view.text("in-a-second").into());
        lines.push("[=speed] × 60 = [=per_second] px".into());
    }
    if view.shows(STOP_ZONE) {
        arrival_test(view, &mut lines);
    }
    lines
}

fn arrival_test(view: &View<Step>, lines: &mut Vec<String>) {
    let offset = view.state.offset(view.params);
    let compare = |name: &str, key: &str, length: f64, limit_key: &str, limit: f64| {
        let (a, b) = show_apart(length, limit);
        format!("[{name}|{key}]: [{a}|{key}] <= [{b}|{limit_key}] {}", outcome(length <= limit))
    };
    match arrival(view.params) {
        Arrival::Zone(zone) => lines.extend([
            format!("[zone] ÷ 2 = [{}|zone]", show(zone / 2.0, 2)),
            compare("|dx|", "dx", offset.x.abs(), "zone", zone / 2.0),
            compare("|dy|", "dy", offset.y.abs(), "zone", zone / 2.0),
        ]),
        Arrival::Snap => lines.push(compare(
            "distance",
            "distance",
            round(offset.length(), 9),
            "speed",
            view.params[SPEED],
        )),
        Arrival::Never => lines.push(view.text("no-arrival-test").into()),
    }
}

pub fn caption(view: &View<Step>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let has_passed = state.velocity.dot(state.offset(params)) < 0.0;
    if !view.shows(STAGE) && view.shows(UNIT_CIRCLE) && !view.shows(MAGNIFIED) {
        "caption-unit"
    } else if state.has_arrived(params) && !view.shows(STOP_ZONE) {
        "caption-arrived"
    } else if state.has_arrived(params) {
        if arrival(params) == Arrival::Snap { "caption-landed" } else { "caption-resting" }
    } else if params[SPEED] == 0.0 {
        "caption-no-speed"
    } else if params.choice(BY_DIAL) {
        "caption-dial"
    } else if state.offset(params) == Vec2::ZERO {
        "caption-on-target"
    } else if has_passed {
        if params.choice(ALWAYS_REAIM) { "caption-overshot" } else { "caption-flying-on" }
    } else {
        "caption-chasing"
    }
}

pub fn distance(view: &View<Step>) -> Plot {
    let time = view.time_axis(0);
    let series = view.over_time(&time, DISTANCE, |state, params| state.offset(params).length());
    Plot::new(time, Axis::pixels(0.0, 100.0), series)
}

pub fn waves(view: &View<Step>) -> Plot {
    let is_unit = view.shows(UNIT_CIRCLE) && !view.shows(MAGNIFIED);
    let (r, across, down) =
        if is_unit { (1.0, COS, SIN) } else { (view.params[SPEED], STEP_X, STEP_Y) };
    let wave = |quantity: Quantity, axis: Vec2| {
        let point = |degrees: f64| vec2(degrees, Vec2::polar(r, degrees.to_radians()).dot(axis));
        let points = (-30..=30).map(|notch| point(f64::from(notch) * 6.0));
        Series::new(quantity, points).at(point(angle::degrees(view.state.theta)))
    };
    let height = if is_unit { 1.0 } else { 5.0 };
    let series = vec![wave(across, Vec2::RIGHT), wave(down, Vec2::DOWN).dashed()];
    Plot::new(Axis::DEGREES, Axis::pixels(-height, height), series)
}
