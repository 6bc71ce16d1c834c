//! Draws the strips under the stage: the comparisons as lamps, and the six ways that two shadows
//! can lie.

use super::*;
use crate::{
    base::quantity::MASK,
    lessons::common::drawing::dock,
    model::figure::{Label, Pen, Style},
};

const ROW: f64 = 25.0;

/// Returns the area that is left for the stage.
pub fn draw(view: &View<Boxes>, figure: &mut Figure) -> Rect {
    let mut area = figure.area();
    if view.shows(CASES) {
        let strip = area.take_bottom(76.0);
        cases(view, &mut dock(figure, strip), strip.expanded(-7.0));
    }
    let tested = view.params.choice(TESTED).len() as f64;
    if view.shows(NEGATION) {
        let strip = area.take_bottom(ROW * (2.0 * tested + 1.0) + 12.0);
        opposites(view, &mut dock(figure, strip), strip.expanded(-6.0));
    } else if view.shows(LAMPS) {
        let strip = area.take_bottom(ROW * 2.0 + 20.0);
        lamps(view, &mut dock(figure, strip), strip.expanded(-10.0));
    }
    area
}

/// In Japanese schools a tick marks a wrong answer, so each language has its own marks.
fn mark(view: &View<Boxes>, yes: bool) -> Rich {
    view.say(if yes { "mark-yes" } else { "mark-no" })
}

fn lamp(view: &View<Boxes>, pen: &mut Pen, row: Rect, side: Side, text: &str, on: bool) {
    let row = Rect::around(row.centre(), vec2(row.width().min(190.0), ROW));
    let (bulb, words) = row.split_x(row.min.x + 32.0);
    let (on, is_masked) = (on && !view.masks(side.hit), view.masks(side.hit));
    let style = if on { Style::of(side.hit).wash(1.0) } else { Style::GUIDE.linked(side.hit) };
    pen.circle(bulb.centre(), 10.5, style);
    let ink = if on { Style::role(Role::Paper) } else { Style::GUIDE };
    let sign =
        if is_masked { view.fill(MASK) } else { view.say(if on { "lamp-on" } else { "lamp-off" }) };
    pen.label(Label::inside(sign, ink, bulb, 0.5).size(13.0));
    pen.label(Label::inside(view.fill(text), Style::INK, words, 0.0).size(17.0));
}

fn lamps(view: &View<Boxes>, pen: &mut Pen, mut area: Rect) {
    let tested = view.params.choice(TESTED);
    let width = area.width() / tested.len() as f64;
    for side in tested {
        let mut column;
        (column, area) = area.split_x(area.min.x + width);
        for comparison in view.state.comparisons(view.params, *side) {
            let text = comparison.in_symbols(signs(view.params).0);
            lamp(view, pen, column.take_top(ROW), *side, &text, comparison.holds);
        }
    }
}

/// Draws each comparison beside its opposite. A hit needs all those on the left, and a miss needs
/// any one on the right.
fn opposites(view: &View<Boxes>, pen: &mut Pen, area: Rect) {
    let (mut hits, mut misses) = area.split_x(area.centre().x);
    let (sign, opposite) = signs(view.params);
    pen.label(Label::inside(view.say("lamps-hit"), Style::of(HIT), hits.take_top(ROW), 0.5));
    pen.label(Label::inside(view.say("lamps-miss"), Style::GUIDE, misses.take_top(ROW), 0.5));
    for side in view.params.choice(TESTED) {
        for comparison in view.state.comparisons(view.params, *side) {
            lamp(
                view,
                pen,
                hits.take_top(ROW),
                *side,
                &comparison.in_symbols(sign),
                comparison.holds,
            );
            lamp(
                view,
                pen,
                misses.take_top(ROW),
                *side,
                &comparison.in_symbols(opposite),
                !comparison.holds,
            );
        }
    }
}

/// The player's shadow in each case, in a cell where the enemy's runs from 0.35 to 0.65.
const SIX_WAYS: [(&str, f64, f64); 6] = [
    ("case-before", 0.08, 0.28),
    ("case-left-edge", 0.2, 0.48),
    ("case-inside", 0.43, 0.57),
    ("case-covers", 0.2, 0.8),
    ("case-right-edge", 0.52, 0.8),
    ("case-after", 0.72, 0.92),
];

/// Returns the index in [`SIX_WAYS`] of how the shadows on x lie.
pub fn case(state: &Boxes, params: &Params) -> usize {
    let (player, enemy) = state.shadows(params, ACROSS);
    let [starts_in_time, ends_late_enough] = state.comparisons(params, ACROSS).map(|c| c.holds);
    match (player.start < enemy.start, player.end() > enemy.end()) {
        _ if !ends_late_enough => 0,
        _ if !starts_in_time => 5,
        (true, false) => 1,
        (false, false) => 2,
        (true, true) => 3,
        (false, true) => 4,
    }
}

fn cases(view: &View<Boxes>, pen: &mut Pen, mut area: Rect) {
    let (now, width) = (case(view.state, view.params), area.width() / 6.0);
    for (index, (name, from, to)) in SIX_WAYS.into_iter().enumerate() {
        let cell;
        (cell, area) = area.split_x(area.min.x + width);
        let (picture, words) = cell.split_y(cell.max.y - 27.0);
        let overlaps = (1..=4).contains(&index);
        let ink = if overlaps { Style::of(ACROSS.hit) } else { Style::GUIDE };
        if index == now && !view.masks(ACROSS.hit) {
            pen.rounded(cell.expanded(-1.0), 9.0, ink.width(2.0).filled(0.08));
        }
        let bar = |from: f64, to: f64, down: f64| {
            Rect::spanning(picture.point(from, down), picture.point(to, down + 0.22))
        };
        pen.rounded(bar(from, to, 0.26), 3.0, Style::role(Role::X).wash(1.0));
        pen.rounded(bar(0.35, 0.65, 0.64), 3.0, Style::role(Role::X).width(1.5).filled(0.18));
        let text = [mark(view, overlaps), view.fill(" "), view.say(name)].concat();
        pen.label(Label::inside(text, ink, words.expanded(-3.0), 0.5).size(14.0));
    }
}
