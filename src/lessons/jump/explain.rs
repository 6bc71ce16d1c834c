//! The formula, caption and plot that explain a frame of `jump`.

use super::*;
use crate::{
    base::{
        math::vec2,
        text::number::{equals_sign, show, show_apart},
    },
    lessons::common::formula_lines::outcome,
    model::lesson::{Axis, Series},
};

/// A refused press stays in the caption for this many frames, so that it can be read.
const REFUSED_CAPTION_FRAMES: u32 = 12;

pub fn formula(view: &View<Jump>) -> Vec<String> {
    let state = view.state;
    let mut lines = if view.shows(DIAGRAM) {
        two_tests(view)
    } else {
        let (before, change) = (state.before.height, state.jumper.height - state.before.height);
        let (sign, is) =
            (if change < 0.0 { '−' } else { '+' }, equals_sign([before, change], |[a, b]| a + b));
        vec![format!(
            "[height] = [{}|height] {sign} {} {is} [=height]",
            show(before, 2),
            show(change.abs(), 2)
        )]
    };
    if view.params[AIR_JUMPS] > 0.0 {
        lines.push("[used] = [=used], [air_jumps] = [=air_jumps]".into());
    }
    if view.shows(GAUGE) {
        let tilt = state.tilt(view.params).abs();
        let (a, b) = show_apart(tilt, rule::DEAD_ZONE);
        lines.push(format!("[|tilt||tilt]: [{a}|tilt] > {b} {}", outcome(tilt > rule::DEAD_ZONE)));
        lines.push(if tilt > rule::DEAD_ZONE {
            "  [x] += [(tilt_now)] × 40 = [=slide]".into()
        } else {
            "  x += tilt × 40".into()
        });
    }
    lines
}

/// Writes the two tests as they ran in this frame. One that did not run is shown without numbers,
/// and so is one whose outcome is masked.
fn two_tests(view: &View<Jump>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let Jumper { height, touched, .. } = state.jumper;
    let (before, up, down) = (state.before.height, params[UP_SPEED], params[DOWN_SPEED]);
    let mut lines = vec![format!("[phase] == up {}", outcome(state.rose()))];
    if state.rose() && !view.masks_outcome(0) {
        let is = equals_sign([before, up], |[a, b]| a + b);
        let (sign, limit) =
            if touched >= params[CEILING] { (">=", CEILING) } else { (">", MAX_HEIGHT) };
        let (a, b) =
            show_apart(touched, params[limit] + if sign == ">" { state.take_off } else { 0.0 });
        let capped = if before + up > touched { " → [=touched]" } else { "" };
        lines.push(format!(
            "  [{}|height] + [=up_speed] {is} [{}|touched]{capped}",
            show(before, 2),
            show(before + up, 2)
        ));
        lines.push(format!(
            "  [{a}|touched] {sign} [{b}|{}] {}",
            limit.key(),
            outcome(state.fell())
        ));
    } else {
        lines.push("  height + up_speed".into());
        let is_low = params[CEILING] <= params[MAX_HEIGHT];
        lines.push(if is_low { "  height >= ceiling" } else { "  height > max_height" }.into());
    }
    lines.push(format!("[phase] == down {}", outcome(state.fell())));
    if state.fell() && !view.masks_outcome(lines.len() - 1) {
        let is = equals_sign([touched, down], |[a, b]| a - b);
        let capped = if touched - down < height { " → [=height]" } else { "" };
        lines.push(format!(
            "  [=touched] − [=down_speed] {is} [{}|height]{capped}",
            show(touched - down, 2)
        ));
        lines.push(format!(
            "  [{}|height] <= 0 {}",
            show_apart(height, 0.0).0,
            outcome(height <= 0.0)
        ));
    } else {
        lines.push("  height − down_speed".into());
        lines.push("  height <= 0".into());
    }
    lines.push("[phase] = [=phase]".into());
    lines
}

pub fn caption(view: &View<Jump>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let in_air = state.jumper.phase != Phase::Ready;
    if view.shows(REFUSED)
        && in_air
        && view.recent(REFUSED_CAPTION_FRAMES).any(|(_, then, _)| then.was_refused())
    {
        return "caption-refused";
    }
    match state.jumper.phase {
        Phase::Up if !view.shows(DIAGRAM) => "caption-rising",
        Phase::Down if !view.shows(DIAGRAM) => "caption-falling",
        _ if state.rose() && state.fell() && state.jumper.touched >= params[CEILING] => {
            "caption-ceiling"
        }
        _ if state.rose() && state.fell() => "caption-overshoot",
        Phase::Up => "caption-up",
        Phase::Down => "caption-down",
        Phase::Wait => "caption-wait",
        Phase::Ready if state.fell() && view.shows(DIAGRAM) => "caption-landed",
        Phase::Ready if view.shows(GAUGE) && state.tilt(params) != 0.0 => {
            if rule::sideways(state.tilt(params)) == 0.0 {
                "caption-dead-zone"
            } else if moved_sideways(state.x, state.tilt(params)) == state.x {
                "caption-at-edge"
            } else {
                "caption-sliding"
            }
        }
        Phase::Ready if view.shows(DIAGRAM) => "caption-ready",
        Phase::Ready => "caption-standing",
    }
}

pub fn plot(view: &View<Jump>) -> Plot {
    let (state, params) = (view.state, view.params);
    let coming: Vec<Jumper> = forecast(state.jumper, state.base(), params)
        .take(if view.shows(FORECAST) { 300 } else { 0 })
        .collect();
    let time = view.time_axis(coming.len() as u32);
    let mut series = Vec::new();
    if view.shows(MARK) {
        series.push(Series::level(MAX_HEIGHT.quantity, &time, params[MAX_HEIGHT]));
    }
    let ahead = (view.frame..).zip(std::iter::once(&state.jumper).chain(&coming));
    series.push(
        Series::new(AIRTIME, ahead.map(|(frame, jumper)| vec2(frame.into(), jumper.height)))
            .dashed()
            .ghost(),
    );
    series.extend(view.over_time(&time, HEIGHT, |state, _| state.jumper.height));
    let bands = view.bands(&time, |state, _| match state.jumper.phase {
        Phase::Ready => None,
        Phase::Up => Some((Role::Angle, "up")),
        Phase::Down => Some((Role::X, "down")),
        Phase::Wait => Some((Role::Guide, "wait")),
    });
    Plot::new(time, Axis::pixels(0.0, 220.0), series).shaded(bands)
}
