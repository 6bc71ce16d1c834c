//! The formula, caption and plots that explain a frame of `scroll`.

use super::*;
use crate::{
    base::text::number::{equals_sign, show},
    lessons::common::formula_lines::difference,
    model::lesson::{Axis, Series},
};

/// The unit vector, the letter and the size's letter of each axis.
const AXES: [(Vec2, &str, &str); 2] = [(Vec2::RIGHT, "x", "w"), (Vec2::DOWN, "y", "h")];

fn is_small(view: &View<Scroll>) -> bool {
    let spare = view.state.world(view.params) - view.params.point(VIEW);
    spare.x.min(spare.y) < 0.0
}

pub fn formula(view: &View<Scroll>) -> Vec<String> {
    let (state, params) = (view.state, view.params);
    let (player, (_, offset)) = (state.player.position, state.offsets(params));
    let shows_clamp = view.shows(UNCLAMPED) || view.shows(CENTRED) || is_small(view);
    let mut lines = Vec::new();
    for (along, x, w) in AXES {
        let (player, offset, size) =
            (player.dot(along), offset.dot(along), params.point(VIEW).dot(along));
        let half_tile = params[TILE] * params.choice(ANCHOR);
        let middle =
            if half_tile > 0.0 { format!(" + {}", show(half_tile, 2)) } else { String::new() };
        let is = equals_sign([player, half_tile, size], |[a, b, c]| a + b - c / 2.0);
        let centring = format!("[=player_{x}]{middle} − [=view_{w}] ÷ 2 {is} [=raw_{x}]");
        if shows_clamp && params.choice(CLAMP) {
            lines.push(format!("[raw_{x}] = {centring}"));
            if state.world(params).dot(along) < size {
                lines.push(format!("[offset_{x}] = ([=world_{w}] − [=view_{w}]) ÷ 2"));
            } else {
                lines.push(format!("[offset_{x}] = clamp([=raw_{x}], 0, [=most_{x}])"));
            }
            lines.push(format!("         = [=offset_{x}]"));
        } else if view.shows(VECTOR) && !params.choice(CLAMP) && !view.shows(ON_SCREEN) {
            lines.push(format!("[offset_{x}] = [player_{x}] − [view_{w}] ÷ 2"));
            lines.push(format!("   = {centring}"));
        } else if view.shows(VECTOR) {
            lines.push(format!("[offset_{x}] = [=offset_{x}]"));
        } else if !view.shows(TILES) {
            lines.push(format!("[player_{x}] = [=player_{x}]"));
        }
        if view.shows(ON_SCREEN) {
            lines.push(difference(
                &format!("screen_{x}"),
                (&format!("player_{x}"), player),
                (&format!("offset_{x}"), offset),
            ));
        } else if view.shows(POINTER_MARK) {
            let is = equals_sign([params.point(POINTER).dot(along), offset], |[a, b]| a + b);
            lines.push(format!(
                "[world_{x}|pointed_{x}] = [=pointer_{x}] + [(offset_{x})] {is} [=pointed_{x}]"
            ));
        }
    }
    if view.shows(TILES) {
        let Cells { columns, rows } = state.cells_in_view(params);
        if !view.shows(VECTOR) {
            lines.push("[columns] × [rows] = [=columns] × [=rows] = [=tiles_in_world]".into());
        }
        lines.push(format!("[tiles_drawn] = {} × {} = [=tiles_drawn]", columns.len(), rows.len()));
    }
    lines
}

pub fn caption(view: &View<Scroll>) -> &'static str {
    let (state, params) = (view.state, view.params);
    let (raw, offset) = state.offsets(params);
    let (screen, world) = (state.view(params), Rect::at(Vec2::ZERO, state.world(params)));
    let only = |layer: Layer| view.shows(layer) && !view.shows(ON_SCREEN);
    if !params.choice(CLAMP) && screen.within(world) != screen {
        "caption-beyond"
    } else if is_small(view) {
        "caption-small-world"
    } else if only(TILES) {
        "caption-tiles"
    } else if only(POINTER_MARK) {
        "caption-pointer"
    } else {
        match (raw.x == offset.x, raw.y == offset.y) {
            (true, true) if view.shows(VECTOR) => "caption-centred",
            (true, true) => "caption-following",
            _ if !view.shows(UNCLAMPED) && !view.shows(CENTRED) => "caption-at-edge",
            (false, true) => "caption-clamped-x",
            (true, false) => "caption-clamped-y",
            (false, false) => "caption-clamped-both",
        }
    }
}

/// Plots the offset against the player's position, along the axis that the plot's `name` picks.
pub fn plot(view: &View<Scroll>, name: &str) -> Plot {
    const SAMPLES: u32 = 80;
    let axis = usize::from(name == "down");
    let (state, params) = (view.state, view.params);
    let along = AXES[axis].0;
    let player = state.player.position.dot(along);
    let (low, high) = (player.min(0.0), player.max(state.world(params).dot(along)));
    let curve = |state: &Scroll, params: &Params, pick: fn((Vec2, Vec2)) -> Vec2| -> Vec<Vec2> {
        let positions =
            (0..=SAMPLES).map(|i| low + (high - low) * f64::from(i) / f64::from(SAMPLES));
        positions
            .map(|at| vec2(at, pick(state.offsets_for(along * at, params)).dot(along)))
            .collect()
    };
    let (raw, offset) = state.offsets(params);
    let mut series = Vec::new();
    if let Some((pinned, pinned_params)) = view.ghost() {
        series.push(Series::new(OFFSET[axis], curve(pinned, pinned_params, |both| both.1)).ghost());
    }
    if view.shows(UNCLAMPED) {
        let line = Series::new(RAW[axis], curve(state, params, |both| both.0));
        series.push(line.dashed().at(vec2(player, raw.dot(along))));
    }
    series.push(
        Series::new(OFFSET[axis], curve(state, params, |both| both.1))
            .at(vec2(player, offset.dot(along))),
    );
    let x = Axis { name: ["[player_x]", "[player_y]"][axis], ..Axis::pixels(low, high) };
    Plot::new(x, Axis::pixels(0.0, 100.0), series)
}
