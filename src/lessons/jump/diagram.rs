//! Draws the phase diagram, with the current phase filled in and the arrow just taken in bold.

use super::*;
use crate::{
    base::math::{Rect, Vec2, vec2},
    model::figure::{Label, Style},
};

pub const HEIGHT: f64 = 124.0;

pub fn draw(view: &View<Jump>, figure: &mut Figure, area: Rect) {
    let state = view.state;
    let mut pen = figure.overlay(area);
    pen.line(area.point(0.0, 1.0), area.max, Style::role(Role::Grid).width(3.0));
    let spacing = (area.width() / 2.0 - 68.0).min(230.0);
    let node = |column: f64, y: f64| {
        Rect::around(vec2(area.centre().x + column * spacing, area.min.y + y), vec2(112.0, 32.0))
    };
    let (ready, up, down, wait) =
        (node(-1.0, 48.0), node(0.0, 48.0), node(1.0, 48.0), node(0.0, 99.0));
    let (now, is_masked) = (state.jumper.phase, view.masks(PHASE));
    let waits = view.params[WAIT] > 0.0 || now == Phase::Wait;

    let mut edge = |points: &[Vec2], condition: &str, at: Vec2, taken: bool| {
        let style = if taken && !is_masked { Style::of(PHASE) } else { Style::GUIDE.width(2.0) };
        pen.bent_arrow(points.iter().copied(), style);
        let cell =
            Rect::around(at, vec2(spacing - if at.y > up.centre().y { 62.0 } else { 4.0 }, 20.0));
        pen.label(Label::inside(view.say(condition), style, cell, 0.5).size(14.0));
    };
    let between = |a: Rect, b: Rect| {
        ([a.point(1.0, 0.5), b.point(0.0, 0.5)], (a.centre() + b.centre()) / 2.0 - vec2(0.0, 29.0))
    };
    let (ends, above) = between(ready, up);
    edge(&ends, "when-pressed", above, state.pressed && !state.was_refused());
    let (ends, above) = between(up, down);
    let ceiling_first = view.params[CEILING] <= view.params[MAX_HEIGHT];
    edge(
        &ends,
        if ceiling_first { "when-ceiling" } else { "when-high" },
        above,
        state.rose() && state.fell(),
    );

    // With a wait there is no room for this arrow, and the formula shows the counter.
    if view.params[AIR_JUMPS] > 0.0 && !waits {
        let (from, to, drop) = (down.point(0.25, 1.0), up.point(0.75, 1.0), vec2(0.0, 24.0));
        let is_taken = state.pressed && !state.was_refused() && state.used > 0.0;
        edge(
            &[from, from + drop, to + drop, to],
            "when-again",
            (from + to) / 2.0 + vec2(0.0, 12.0),
            is_taken,
        );
    }

    let level = wait.centre().y;
    let (out, back) = (vec2(down.centre().x, level), vec2(ready.centre().x, level));
    let landed = state.fell() && now != Phase::Down;
    let lift = vec2(0.0, -13.0);
    if waits {
        let (entry, exit) = (wait.point(1.0, 0.5), wait.point(0.0, 0.5));
        edge(
            &[down.point(0.5, 1.0), out, entry],
            "when-landed",
            (out + entry) / 2.0 + lift,
            landed,
        );
        let rested = state.before.phase == Phase::Wait && now == Phase::Ready;
        edge(
            &[exit, back, ready.point(0.5, 1.0)],
            "when-rested",
            (exit + back) / 2.0 + lift,
            rested,
        );
    } else {
        edge(
            &[down.point(0.5, 1.0), out, back, ready.point(0.5, 1.0)],
            "when-landed",
            if view.params[AIR_JUMPS] > 0.0 { (wait.centre() + back) / 2.0 } else { wait.centre() }
                + lift,
            landed,
        );
    }

    let nodes = [(Phase::Ready, ready), (Phase::Up, up), (Phase::Down, down), (Phase::Wait, wait)];
    for (phase, rect) in nodes.into_iter().filter(|(phase, _)| waits || *phase != Phase::Wait) {
        let (style, ink) = if phase == now && !is_masked {
            (Style::of(PHASE).wash(1.0), Style::role(Role::Paper))
        } else {
            (Style::GUIDE, Style::GUIDE)
        };
        pen.card(rect, 16.0, style);
        let name = view.say(&format!("phase-{}", phase.name()));
        pen.label(Label::inside(name, ink, rect.expanded(-6.0), 0.5).size(16.0));
    }
}
