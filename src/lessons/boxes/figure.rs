//! Draws the two boxes and their shadows on each axis.

use super::*;
use crate::{
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Framing, Knob, Label, Pen, Sprite, Style},
};

pub fn draw(view: &View<Boxes>, figure: &mut Figure) {
    let (state, params) = (view.state, view.params);
    let (player, enemy) = state.rects(params);
    let area = diagrams::draw(view, figure);

    let framing = if figure.is_thumbnail() {
        Framing::new(Rect::new(40.0, 20.0, 380.0, 300.0), 6.0)
    } else {
        Framing::new(Rect::new(-68.0, -56.0, 510.0, 390.0), 10.0)
    };
    let pen =
        &mut figure.stage(area, &framing.keeping([player.min, player.max, enemy.min, enemy.max]));
    pen.grid();

    let region_labels = if params.code.is_some() {
        let seeds = [enemy.centre() - player.size() / 2.0, enemy.min, player.min];
        code_overlay::hit_region(
            view,
            pen,
            &seeds,
            code::inputs(params),
            code::expected(state, params),
        )
    } else {
        view.shows(REGION).then(|| region(view, pen)).into_iter().collect()
    };
    let mut notes = Vec::new();
    for side in [ACROSS, DOWN].into_iter().filter(|side| view.shows(side.shadow)) {
        shadows(view, pen, side, &mut notes);
    }
    let edge = drawing::hit_outline(view, state.hit(params));
    for (rect, role, sprite, name) in [
        (enemy, Role::Enemy, Sprite::Gem, "label-enemy"),
        (player, Role::Hero, Sprite::Ball, "label-player"),
    ] {
        if view.shows(SPRITES) {
            pen.sprite(sprite, rect, Style::INK);
        } else {
            // A point's region is the enemy itself, and its green must show through.
            let is_region = view.shows(REGION) && is_point(params);
            pen.rect(rect, Style::role(role).wash(if is_region { 0.05 } else { 0.4 }));
            let name = if rect.size() == Vec2::ZERO { "label-point" } else { name };
            let label = if rect.width().min(rect.height()) > pen.world_length(40.0) {
                Label::near(view.say(name), Style::INK, rect.centre(), Vec2::DOWN, -9.0)
            } else {
                Label::near(view.say(name), Style::INK, rect.max, vec2(1.0, 1.0), 16.0)
            };
            notes.push(label.small());
        }
    }
    if view.shows(OVERLAP) && player.overlaps(enemy) && !view.masks(HIT) {
        pen.rect(player.within(enemy), drawing::OVERLAP);
    }
    pen.rect(enemy, edge);
    pen.rect(player, edge);
    if let Some((pinned, pinned_params)) = view.pinned() {
        let (a, b) = pinned.rects(pinned_params);
        for rect in [a, b] {
            pen.rect(rect, Style::GHOST);
        }
        drawing::pinned_label(view, pen, a, &["px"]);
    }
    for label in notes.into_iter().chain(region_labels) {
        pen.label(label);
    }
    // The axes are drawn last, so that their numbers give way to the names of the edges.
    pen.axes();

    pen.handle("player", player.min, Bind::point(PLAYER)).with_body(player);
    // Knobs at every corner would cover the pictures.
    let has_knobs = !view.shows(SPRITES);
    let enemy_knob = if has_knobs { Knob::Small } else { Knob::Hidden };
    pen.handle("enemy", enemy.min, Bind::point(ENEMY)).knob(enemy_knob).with_body(enemy);
    if has_knobs {
        pen.handle("enemy_size", enemy.max, Bind::measured_from(enemy.min, ENEMY_SIZE))
            .knob(Knob::Small);
    }
    if has_knobs && !is_point(params) {
        pen.handle("player_size", player.max, Bind::measured_from(player.min, PLAYER_SIZE))
            .knob(Knob::Small);
    }
    if params.choice(FOLLOW) && view.shows(SPRITES) && state.hit(params) && !view.masks(HIT) {
        pen.label(
            Label::near(
                view.say("label-ouch"),
                Style::of(HIT),
                player.point(0.5, 0.0),
                Vec2::UP,
                10.0,
            )
            .size(26.0),
        );
    }
    if params.choice(FOLLOW) {
        pen.follow_pointer(Bind::point(PLAYER));
    }
    drawing::hit_badge(view, figure, area, area.max.y, state.hit(params));
}

/// Paints every position of the player's corner that is a hit, and returns its label. An untested
/// axis makes the region a stripe.
fn region(view: &View<Boxes>, pen: &mut Pen) -> Label {
    let (player, enemy) = view.state.rects(view.params);
    let mut region = pen.camera.visible().expanded(pen.world_length(20.0));
    let tested = view.params.choice(TESTED);
    if tested.contains(&ACROSS) {
        (region.min.x, region.max.x) = (enemy.min.x - player.width(), enemy.max.x);
    }
    if tested.contains(&DOWN) {
        (region.min.y, region.max.y) = (enemy.min.y - player.height(), enemy.max.y);
    }
    let style = Style::role(Role::Reach).linked(HIT).width(2.5).filled(0.14);
    pen.rect(
        region,
        if view.params.choice(TOUCHING) == Touching::Hit { style } else { style.dashed() },
    );
    let seen = region.within(pen.camera.reachable());
    let (at, side) = match tested {
        [only] if *only == ACROSS => (seen.point(1.0, 0.85), Vec2::RIGHT),
        _ => (seen.point(0.3, 1.0), Vec2::DOWN),
    };
    Label::near(view.say("label-region"), style, at, side, 7.0).small()
}

/// Draws each box's shadow as a bar along one side of the stage, with thin lines from its edges.
fn shadows(view: &View<Boxes>, pen: &mut Pen, side: Side, notes: &mut Vec<Label>) {
    let (player, enemy) = view.state.shadows(view.params, side);
    let (player_box, enemy_box) = view.state.rects(view.params);
    let away = vec2(side.along.y, side.along.x);
    let border = pen.camera.visible().min.dot(away);
    let unit = pen.world_length(1.0);
    let point = |along: f64, out: f64| side.along * along + away * out;

    let (low, high) = (player.start.max(enemy.start), player.end().min(enemy.end()));
    if low < high && !view.masks(side.hit) {
        let band =
            Rect::spanning(point(low, border), point(high, pen.camera.visible().max.dot(away)));
        pen.rect(band, Style::of(side.hit).wash(0.1));
    }
    for (which, shadow, rect, lane) in [(1, enemy, enemy_box, 31.0), (0, player, player_box, 11.0)]
    {
        let out = border + lane * unit;
        let edges = [(shadow.start, side.starts[which]), (shadow.end(), side.ends[which])];
        let edges = &edges[..if shadow.length > 0.0 { 2 } else { 1 }];
        for (along, quantity) in edges {
            let style = Style::of(*quantity).width(1.5).faded(0.45);
            pen.line(point(*along, out), point(*along, rect.min.dot(away)), style);
        }
        let bar = Rect::spanning(
            point(shadow.start, out - 5.0 * unit),
            point(shadow.end(), out + 5.0 * unit),
        );
        let bar = if shadow.length > 0.0 {
            bar
        } else {
            Rect::around(bar.centre(), Vec2::splat(10.0 * unit))
        };
        // The enemy's shadow is hollow, so that the two differ by more than their lanes.
        pen.rounded(
            bar,
            4.0,
            Style::of(side.hit).width(2.0).filled(if which == 0 { 1.0 } else { 0.18 }),
        );
        for ((along, quantity), outward) in edges.iter().zip([-1.0, 1.0]) {
            let (text, style) = (view.fill(quantity.symbol), Style::of(*quantity));
            let label = if side == ACROSS {
                let at = point(along + outward * 7.0 * unit, out);
                Label::fixed(text, style, at, vec2(0.5 - outward / 2.0, 0.5))
            } else {
                // Each box has a column of its own, just right of the axis.
                let column = (border + 38.0 * unit).max(0.0) + (6.0 + 58.0 * which as f64) * unit;
                Label::fixed(text, style, point(along - 3.0 * unit, column), vec2(0.0, 1.0))
            };
            notes.push(label.size(14.0).optional());
        }
    }
}
