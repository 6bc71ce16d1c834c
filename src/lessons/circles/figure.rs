//! Draws the two circles, and the bars that compare their distance with their radii.

use super::*;
use crate::{
    base::math::{Rect, convex},
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Framing, Knob, Label, Pen, RightTriangle, Style},
};
use std::f64::consts::FRAC_PI_4;

pub fn draw(view: &View<Circles>, figure: &mut Figure) {
    let (state, params) = (view.state, view.params);
    let (first, second) = state.both(params);
    let mut area = figure.area();
    if params.choice(PICKUP) {
        return pickup(view, figure);
    }
    if view.shows(BARS) || view.shows(SQUARES) {
        let dock = area.take_bottom(if view.shows(SQUARES) { 112.0 } else { 80.0 });
        comparison(view, &mut drawing::dock(figure, dock), dock.expanded(-12.0));
    }

    // Each radius is drawn, and dragged, on a side that the line between the centres leaves free.
    let toward = state.offset(params).unit().unwrap_or(Vec2::RIGHT);
    let spoke = vec2(-0.6 * toward.x.signum(), -0.8);
    let rims = [
        first.centre + spoke * first.radius,
        second.centre + vec2(-spoke.x, -spoke.y) * second.radius,
    ];
    let framing = if figure.is_thumbnail() {
        Framing::new(Rect::new(100.0, 40.0, 440.0, 320.0), 6.0)
    } else {
        Framing::new(Rect::new(-14.0, 0.0, 614.0, 400.0), 30.0)
    };
    let far_rim = second.centre + Vec2::RIGHT * (second.radius - 200.0).max(0.0);
    let pen =
        &mut figure.stage(area, &framing.keeping([first.centre, second.centre, rims[0], far_rim]));
    pen.grid();
    pen.axes();

    let region_labels = if params.code.is_some() {
        region_of_code(view, pen)
    } else {
        view.shows(REGION).then(|| region(view, pen, first.centre)).into_iter().collect()
    };
    // A point's region has the first circle's own shape, so that circle must not cover it.
    let is_region = view.shows(REGION) && second.radius == 0.0 && params.code.is_none();
    if !is_region {
        pen.circle(first.centre, first.radius, Style::role(Role::Enemy).wash(0.3));
    }
    pen.circle(second.centre, second.radius, Style::role(Role::Hero).wash(0.45));
    if view.shows(OVERLAP) && !view.masks(HIT) && state.offset(params).length() < reach(params) {
        let outline =
            |circle: Circle| convex::ellipse(circle.centre, Vec2::splat(circle.radius), 48);
        if first.radius.min(second.radius) > 0.0 {
            pen.polygon(
                convex::intersection(&outline(first), &outline(second)),
                drawing::OVERLAP.width(0.0),
            );
        }
    }
    let edge = drawing::hit_outline(view, state.hit(params));
    if !is_region {
        pen.circle(first.centre, first.radius, edge);
    }
    pen.circle(second.centre, second.radius, edge);
    if let Some((pinned, pinned_params)) = view.pinned() {
        let (a, b) = pinned.both(pinned_params);
        for circle in [a, b] {
            pen.circle(circle.centre, circle.radius, Style::GHOST);
        }
        let around = Rect::around(b.centre, Vec2::splat(2.0 * b.radius));
        drawing::pinned_label(view, pen, around, &["distance"]);
    }

    let triangle = RightTriangle::new(first.centre, second.centre).ending_at_knob();
    if view.shows(TRIANGLE) {
        triangle.draw_legs(pen, Style::of(DX), Style::of(DY));
    }
    if view.shows(LINE) {
        pen.line(first.centre, second.centre, Style::of(DISTANCE));
        pen.label(triangle.slant_label(pen, view.fill("d = [=distance]"), Style::of(DISTANCE)));
    }
    if view.shows(TRIANGLE) {
        pen.label(triangle.across_label(pen, view.fill("dx = [=dx]"), Style::of(DX)).size(16.0));
        pen.label(triangle.down_label(pen, view.fill("dy = [=dy]"), Style::of(DY)).size(16.0));
    }
    pen.handle("second", second.centre, Bind::point(CENTRE_2));
    pen.handle("first", first.centre, Bind::point(CENTRE_1));
    for (radius, circle, rim) in [(R1, first, rims[0]), (R2, second, rims[1])] {
        if view.shows(RADII) && circle.radius > 0.0 {
            let (style, key) = (Style::of(radius.quantity), radius.key());
            pen.line(circle.centre, rim, style);
            let text = view.fill(&format!("{key} = [={key}]"));
            pen.label(Label::near(text, style, rim, rim - circle.centre, 12.0).size(16.0));
            pen.handle(key, rim, Bind::Radius(radius, circle.centre)).knob(Knob::Small);
        }
    }
    for label in region_labels {
        pen.label(label);
    }
    if params.choice(FOLLOW) {
        pen.follow_pointer(Bind::point(CENTRE_2));
    }
    let under_axis = pen.camera.to_canvas(Vec2::ZERO).y + 48.0;
    drawing::hit_badge(view, figure, area, under_axis, state.hit(params));
}

/// Paints where the student's code calls it a hit, and returns the labels for that.
fn region_of_code(view: &View<Circles>, pen: &mut Pen) -> Vec<Label> {
    let (params, (first, second)) = (view.params, view.state.both(view.params));
    let (moved, compare) = (|centre| Circle { centre, ..second }, params.choice(COMPARE));
    let (inputs, expected) =
        (|at| code::inputs(first, moved(at)), |at| rule::hit(first, moved(at), compare));
    code_overlay::hit_region(view, pen, &[first.centre, second.centre], inputs, expected)
}

/// Draws the circles as a player who follows the pointer, and a coin.
fn pickup(view: &View<Circles>, figure: &mut Figure) {
    const SPARKLE_FRAMES: u32 = 18;
    let (area, (player, coin)) = (figure.area(), view.state.both(view.params));
    let pen = &mut figure.stage(area, &Framing::new(drawing::PLANE, 10.0).keeping([coin.centre]));
    pen.grid();
    let labels = if view.params.code.is_some() { region_of_code(view, pen) } else { Vec::new() };
    let around = |circle: Circle| Rect::around(circle.centre, Vec2::splat(2.0 * circle.radius));
    pen.coin(coin.centre, coin.radius, 0.0);
    pen.circle(player.centre, player.radius, Style::role(Role::Enemy).wash(0.3));
    pen.circle(player.centre, player.radius, Style::INK.width(2.5));
    let taken =
        view.recent(SPARKLE_FRAMES).filter(|(_, then, _)| then.coins + 1 == view.state.coins);
    if let Some((frame, then, params)) = taken.max_by_key(|(frame, ..)| *frame) {
        let (at, age) = (then.both(params).1.centre, f64::from(view.frame - frame));
        let sparks = (0..8)
            .map(|index| at + Vec2::polar(coin.radius + 3.0 * age, f64::from(index) * FRAC_PI_4));
        pen.dots(sparks, 5.0, Style::role(Role::Coin));
    }
    for label in labels {
        pen.label(label);
    }
    pen.handle("first", player.centre, Bind::point(CENTRE_1)).with_body(around(player));
    pen.follow_pointer(Bind::point(CENTRE_1));
    let corner = Rect::at(area.min + vec2(16.0, 12.0), vec2(200.0, 34.0));
    figure
        .overlay(area)
        .label(Label::inside(view.say("label-coins"), Style::of(COINS), corner, 0.0).size(24.0));
}

/// Paints every position of the second centre that the comparison calls a hit, and returns its
/// label.
fn region(view: &View<Circles>, pen: &mut Pen, centre: Vec2) -> Label {
    let (compare, reach) = (view.params.choice(COMPARE), reach(view.params));
    let style = Style::of(REACH).width(3.5);
    let (inside, outside) = (compare.holds(0.0, 1.0), compare.holds(1.0, 0.0));
    if inside {
        pen.circle(centre, reach, style.wash(0.14));
    } else if outside {
        pen.rect(pen.camera.visible(), style.wash(0.14));
        pen.circle(centre, reach, Style::role(Role::Paper).wash(0.9));
    }
    // As in a maths book, a dashed border is not part of the region.
    pen.circle(centre, reach, if compare.holds(1.0, 1.0) { style } else { style.dashed() });
    let out = vec2(-0.6, 0.8);
    Label::near(view.say("label-region"), style, centre + out * reach, out, 8.0).small()
}

/// Draws the distance and the sum of the radii as bars, and their squares as squares.
fn comparison(view: &View<Circles>, pen: &mut Pen, mut area: Rect) {
    let (distance, reach) = (view.state.offset(view.params).length(), reach(view.params));
    let longest = distance.max(reach).max(1e-9);
    let (far, near) = (Style::of(DISTANCE), Style::of(REACH));
    if view.shows(SQUARES) {
        let side = area.height();
        let (rest, board) = area.split_x(area.max.x - side);
        let square = |length: f64| {
            Rect::spanning(
                board.point(0.0, 1.0),
                board.point(length / longest, 1.0 - length / longest),
            )
        };
        pen.rect(square(reach), near.width(2.5).filled(0.2));
        pen.rect(square(distance), far.width(2.5).filled(0.06));
        area = rest.split_x(rest.max.x - 16.0).0;
        let line = area.take_bottom(side / 3.0);
        let text = view.fill(&format!(
            "{}  {}",
            view.text("label-squared"),
            explain::squares_compared(view)
        ));
        pen.label(Label::inside(text, Style::INK, line, 0.5).size(16.0));
    }
    let (names, bars) = area.split_x(area.min.x + 150.0);
    let scale = bars.width() / longest.max(300.0);
    let is_point = view.params[R2] == 0.0;
    let reach_text = if is_point { "[r1 = |reach][=reach]" } else { "[reach] = [=reach]" };
    for (down, text, style) in [(0.25, "d = [=distance]", far), (0.75, reach_text, near)] {
        let cell = Rect::around(names.point(0.46, down), vec2(names.width() - 12.0, 20.0));
        pen.label(Label::inside(view.fill(text), style, cell, 1.0).size(16.0));
    }
    let mut bar = |down: f64, from: f64, length: f64, style: Style| {
        let corner = bars.point(0.0, down) + vec2(from * scale, -6.0);
        pen.rounded(Rect::at(corner, vec2(length * scale, 12.0)), 3.0, style);
    };
    bar(0.25, 0.0, distance, far.wash(1.0));
    bar(0.75, 0.0, view.params[R1], Style::of(R1.quantity).wash(1.0));
    bar(0.75, view.params[R1], view.params[R2], Style::of(R2.quantity).wash(0.6));
    let limit = vec2(reach * scale, 0.0);
    pen.line(bars.min + limit, bars.point(0.0, 1.0) + limit, near.width(2.0));
}
