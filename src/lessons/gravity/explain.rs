//! The formula, caption and plot that explain a frame of `gravity`.

use super::*;
use crate::{
    base::text::number,
    model::lesson::{Axis, Plot, View},
};

pub fn formula(view: &View<Gravity>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (launch, dt, is_exact) =
        (launch(params), dt(params), params.choice(METHOD) == Method::Exact);
    let mut lines: Vec<String> = Vec::new();
    if params.choice(DESIGNED) {
        lines.push("[speed_used]".into());
        lines.push("  = 2 × [jump_height] ÷ [rise_time]".into());
        lines.push("  = 2 × [=jump_height] ÷ [=rise_time] = [=speed_used]".into());
        let is =
            number::equals_sign([launch.speed, params[RISE_TIME]], |[speed, time]| speed / time);
        lines.push("[gravity_used] = [speed_used] ÷ [rise_time]".into());
        lines.push(format!("  = [=speed_used] ÷ [=rise_time] {is} [=gravity_used]"));
    } else if view.shows(TOP) && !view.shows(TICKS) && is_exact {
        lines.push("[rise] = [jump_speed] ÷ [gravity]".into());
        lines.push("  = [=jump_speed] ÷ [=gravity] = [=rise]".into());
        let is =
            number::equals_sign([launch.speed, launch.rise()], |[speed, time]| speed / 2.0 * time);
        let is = if (launch.height(launch.rise()) - apex(params)).abs() < 1e-9 {
            is.to_string()
        } else {
            "≈".into()
        };
        lines.push("[apex] = [jump_speed] ÷ 2 × [rise]".into());
        lines.push(format!("  = [=jump_speed] ÷ 2 × [=rise] {is} [=apex]"));
    } else {
        let is = if (dt * 100.0).fract() == 0.0 { "=" } else { "≈" };
        // Until the page has explained dt, it is 1 and the formula leaves it out.
        let has_dt = view.shows(TICKS) || dt != 1.0;
        let (by_name, by_value) = if has_dt { (" × [dt]", " × [=dt]") } else { ("", "") };
        if has_dt {
            lines.push(format!("[dt] = 60 ÷ [=fps] {is} [=dt]"));
        }
        let is = number::equals_sign(
            [state.old_speed(params), launch.gravity, dt],
            |[speed, gravity, dt]| speed - gravity * dt,
        );
        lines.push(format!("[new_speed] = [old_speed] − [gravity]{by_name}"));
        lines.push(format!("  = [=old_speed] − [=gravity]{by_value} {is} [=new_speed]"));
        let numbers = [state.height, state.old_speed(params), state.next(params).1, dt];
        let is = number::equals_sign(numbers, |[height, old, new, dt]| {
            height + dt * if is_exact { (old + new) / 2.0 } else { new }
        });
        if is_exact {
            lines.push("[new_height] = [=height]".into());
            lines.push(format!("  + ([=old_speed] + [(new_speed)]) ÷ 2{by_value}"));
            lines.push(format!("  {is} [=new_height]"));
        } else {
            lines.push("[new_height]".into());
            lines.push(format!("  = [height] + [new_speed]{by_name}"));
            lines.push(format!("  = [=height] + [(new_speed)]{by_value} {is} [=new_height]"));
        }
    }
    lines
}

pub fn caption(view: &View<Gravity>) -> &'static str {
    let state = view.state;
    match state.jump_frames {
        _ if state.is_grounded && view.shows(TICKS) && !view.shows(TOP) => "caption-ticks",
        _ if state.is_grounded => "caption-ground",
        None => "caption-no-ground",
        Some(0) if state.pressed_at.is_none() => "caption-buffered",
        _ if state.speed.abs() < 1e-9 => "caption-top",
        _ if state.speed > 0.0 => "caption-rising",
        _ => "caption-falling",
    }
}

pub fn plot(view: &View<Gravity>) -> Plot {
    let time = view.time_axis(60);
    let series = view.over_time(&time, HEIGHT, |state, _| state.height);
    Plot::new(time, Axis::pixels(0.0, 100.0), series)
}
