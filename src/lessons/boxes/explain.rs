//! The formula, caption and plot that explain a frame of `boxes`.

use super::*;
use crate::{
    base::{math::convex, text::number::show_apart},
    lessons::common::{drawing::hit_bands, formula_lines::outcome},
    model::{
        figure::Sprite,
        lesson::{Axis, Series},
    },
};

pub fn formula(view: &View<Boxes>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (sign, _) = signs(params);
    let tested = params.choice(TESTED);
    let mut lines = Vec::new();
    for side in tested {
        for comparison in state.comparisons(params, *side) {
            let Comparison { start: (start, low), end: (end, high), holds } = comparison;
            let (low, high) = show_apart(low, high);
            let pad = " ".repeat(8 - end.symbol.len());
            let numbers = format!("[{low}|{}] {sign} [{high}|{}]", start.key, end.key);
            lines.push(format!(
                "{}:{pad}{numbers} {}",
                comparison.in_symbols(sign),
                outcome(holds)
            ));
        }
        lines.push(format!("[{0}] = [={0}]", side.hit.key));
    }
    let names: Vec<_> = tested.iter().map(|side| format!("[{}]", side.hit.key)).collect();
    lines.push(format!("[hit] = {} → [=hit]", names.join(" and ")));
    if view.shows(NEGATION) {
        let opposites: Vec<_> = names.iter().map(|name| format!("not {name}")).collect();
        lines.push(format!("miss = {}", opposites.join(" or ")));
    }
    lines
}

pub fn caption(view: &View<Boxes>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let (player, enemy) = state.rects(params);
    let (across, down) = (state.hit_on(params, &[ACROSS]), state.hit_on(params, &[DOWN]));
    let tested = params.choice(TESTED);
    let depths = tested.iter().map(|side| state.depth(params, *side));
    let hit = state.hit(params);
    if depths.fold(f64::INFINITY, f64::min) == 0.0 {
        return if hit { "caption-touch-hit" } else { "caption-touch-miss" };
    }
    if enemy.size() == Vec2::ZERO && is_point(params) && !hit {
        return "caption-two-points";
    }
    if hit && !(across && down) {
        return if across { "caption-only-x-tested" } else { "caption-only-y-tested" };
    }
    if hit && view.shows(SPRITES) && !is_point(params) {
        let shared =
            convex::intersection(&Sprite::Ball.outline(player), &Sprite::Gem.outline(enemy));
        if shared.is_empty() {
            return "caption-pictures-apart";
        }
    }
    if !is_point(params) && [ACROSS, DOWN].iter().all(|side| !view.shows(side.shadow)) {
        return if hit { "caption-overlap" } else { "caption-apart" };
    }
    match (across, down, is_point(params)) {
        (true, true, true) => "caption-point-inside",
        (false, _, true) if tested.contains(&ACROSS) => "caption-point-beside",
        (_, _, true) => "caption-point-above-or-below",
        (false, _, false) if !tested.contains(&DOWN) => "caption-gap-tested",
        (true, true, false) => "caption-both",
        (true, false, false) => "caption-gap-y",
        (false, true, false) => "caption-gap-x",
        (false, false, false) => "caption-gap-both",
    }
}

pub fn plot(view: &View<Boxes>) -> Plot {
    let time = view.time_axis(0);
    let mut series = vec![Series::level(HIT, &time, 0.0).ghost()];
    for side in view.params.choice(TESTED) {
        let depth = view.over_time(&time, side.depth, |state, params| state.depth(params, *side));
        series.extend(
            depth.into_iter().map(|series| if *side == DOWN { series.dashed() } else { series }),
        );
    }
    let bands = hit_bands(view, &time, Boxes::hit);
    Plot::new(time, Axis::pixels(-100.0, 100.0), series).shaded(bands)
}
