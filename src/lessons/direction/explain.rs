//! The formula, caption and plot that explain a frame of `direction`.

use super::*;
use crate::{lessons::common::formula_lines::difference, model::lesson::Axis};
use std::{
    cmp::Ordering::{Greater, Less},
    f64::consts::PI,
};

pub fn formula(view: &View<Direction>) -> Vec<String> {
    let params = view.params;
    let mut lines = Vec::new();
    if view.shows(LEGS) || view.shows(ARC) {
        lines.push(difference("dx", ("target_x", params[TARGET_X]), ("x", params[X])));
        lines.push(difference("dy", ("target_y", params[TARGET_Y]), ("y", params[Y])));
    } else {
        lines.push("[x] = [=x]".into());
        lines.push("[y] = [=y]".into());
        lines.push("[target_x] = [=target_x]".into());
        lines.push("[target_y] = [=target_y]".into());
    }
    if view.shows(HYPOTENUSE) {
        lines.push("[distance] = √([(dx)]² + [(dy)]²)".into());
        lines.push("         = [=distance]".into());
    }
    if view.shows(ATAN_ARROW) {
        lines.push("[atan_degrees]([dy] ÷ [dx]) = [atan_degrees]([=slope])".into());
        lines.push(match slope(params) {
            Some(_) => "   = [=atan_radians] = [=atan_degrees]".into(),
            None => format!("   {}", view.text("divide-by-zero")),
        });
    }
    if view.shows(ARC) {
        lines.push("[degrees]  = atan2([dy], [dx])".into());
        lines.push("   = atan2([=dy], [=dx])".into());
        lines.push("   = [=radians] = [=degrees]".into());
    }
    lines
}

pub fn caption(view: &View<Direction>) -> &'static str {
    let offset = offset(view.params);
    if offset == Vec2::ZERO {
        return "caption-no-direction";
    }
    if view.shows(ATAN_ARROW) && !view.shows(SEAM) {
        return match slope(view.params) {
            None => "caption-atan-fails",
            Some(_) if offset.x < 0.0 => "caption-atan-backwards",
            Some(_) => "caption-atan-agrees",
        };
    }
    if view.shows(LEGS) && !view.shows(ARC) {
        return if view.shows(HYPOTENUSE) { "caption-distance" } else { "caption-offset" };
    }
    let downward = if view.params.choice(Y_UP) { -offset.y } else { offset.y };
    match (offset.x.partial_cmp(&0.0), downward.partial_cmp(&0.0)) {
        (Some(Greater), Some(Greater)) => "caption-down-right",
        (Some(Less), Some(Greater)) => "caption-down-left",
        (Some(Greater), Some(Less)) => "caption-up-right",
        (Some(Less), Some(Less)) => "caption-up-left",
        (_, Some(Greater)) => "caption-down",
        (_, Some(Less)) => "caption-up",
        (Some(Less), _) => "caption-left",
        _ => "caption-right",
    }
}

pub fn plot(view: &View<Direction>) -> Plot {
    let unit = view.params.choice(ANGLE_UNIT);
    let half_turn = if unit == DEGREES { 180.0 } else { PI };
    let time = view.time_axis(0);
    let series = view.over_time(&time, unit, |_, params| theta(params) / PI * half_turn);
    let series = series.into_iter().map(|series| series.broken_at(half_turn)).collect();
    Plot::new(time, Axis { range: (-half_turn, half_turn), unit: unit.unit, name: "" }, series)
}
