//! Draws the ship chasing its target, and the diagram of the game loop.

use super::*;
use crate::{
    base::math::{Rect, vec2},
    lessons::common::{
        code_overlay,
        drawing::{self, crosshair},
    },
    model::figure::{Bind, Camera, Framing, Knob, Label, Pen, RightTriangle, Style},
};

const TRAIL_FRAMES: u32 = 100;

pub fn draw(view: &View<Step>, figure: &mut Figure) {
    let mut area = figure.area();
    if view.shows(LOOP) {
        game_loop(view, figure, area.take_bottom(104.0));
    }
    let insets: Vec<Layer> =
        [MAGNIFIED, UNIT_CIRCLE].into_iter().filter(|layer| view.shows(layer)).collect();
    let mut ship = None;
    if view.shows(STAGE) || insets.is_empty() {
        let share = if insets.is_empty() { 1.0 } else { 0.57 };
        let (stage_area, rest) = area.split_x(area.width() * share);
        let camera = stage(view, figure, stage_area);
        ship = Some(camera.to_canvas(view.state.position));
        area = rest;
    }
    let height = area.height() / insets.len().max(1) as f64;
    for layer in insets {
        insets::draw(view, figure, area.take_top(height), layer, ship);
    }
}

fn stage(view: &View<Step>, figure: &mut Figure, area: Rect) -> Camera {
    let (state, params) = (view.state, view.params);
    let (ship, target) = (state.position, params.point(TARGET));
    let by_dial = params.choice(BY_DIAL);
    let margin = if figure.is_thumbnail() { 12.0 } else { 36.0 };
    let framing = Framing::new(Rect::new(0.0, 0.0, 400.0, 400.0), margin);
    let pen =
        &mut figure.stage(area, &framing.keeping([ship, if by_dial { ship } else { target }]));
    pen.grid();
    pen.axes();

    if let Some((pinned, _)) = view.ghost() {
        pen.path(view.recent_ghost(TRAIL_FRAMES).map(|(_, state, _)| state.position), Style::GHOST);
        pen.ship(pinned.position, pinned.theta, Style::GHOST);
        let around = Rect::around(pinned.position, Vec2::splat(pen.world_length(40.0)));
        drawing::pinned_label(view, pen, around, &["distance"]);
        code_overlay::label_ghost(view, pen, pinned.position, Vec2::UP, 28.0);
    }
    if view.shows(TRAIL) {
        let size = (params[SPEED] * pen.camera.zoom * 0.36).clamp(1.2, 3.5);
        let trail = view.recent(TRAIL_FRAMES).map(|(_, state, _)| state.position);
        pen.dots(trail, size, Style::of(SPEED.quantity));
    }
    if by_dial {
        dial(view, pen);
    } else {
        chase(view, pen);
    }
    pen.ship(ship, state.theta, Style::INK);
    if !by_dial {
        target_and_zone(view, pen);
    }
    pen.handle("ship", ship, Bind::point(SHIP)).knob(Knob::Ring(28.0));
    pen.camera
}

fn dial(view: &View<Step>, pen: &mut Pen) {
    let Step { position, theta, .. } = *view.state;
    let radius = pen.world_length(66.0);
    let knob = position + Vec2::polar(radius, theta);

    pen.line(position, position + Vec2::RIGHT * radius, Style::GUIDE.dashed());
    pen.line(position, knob, Style::of(DEGREES).width(2.5));
    pen.angle(position, angle::wrap(theta), 44.0, Style::of(DEGREES).width(2.5).filled(0.13));
    pen.label(
        Label::near(view.fill("θ = [=degrees]"), Style::of(DEGREES), knob, knob - position, 14.0)
            .size(16.0),
    );
    pen.handle("dial", knob, Bind::Angle(ANGLE, position)).knob(Knob::Small);
}

fn chase(view: &View<Step>, pen: &mut Pen) {
    let (state, params) = (view.state, view.params);
    let (ship, target) = (state.position, params.point(TARGET));
    if view.shows(TRIANGLE) && !state.has_arrived(params) {
        let triangle = RightTriangle::new(ship, target).ending_at_knob();
        let toward = state.offset(params).angle();
        triangle.draw_legs(pen, Style::of(DX), Style::of(DY));
        pen.line(ship, target, Style::of(DISTANCE).width(3.0));
        let angle = triangle.draw_angle(pen, toward, view.fill("θ"), Style::of(DEGREES));
        pen.label(angle);
        pen.label(triangle.across_label(pen, view.fill("dx = [=dx]"), Style::of(DX)).size(16.0));
        pen.label(triangle.down_label(pen, view.fill("dy = [=dy]"), Style::of(DY)).size(16.0));
        pen.label(
            triangle.slant_label(pen, view.fill("[=distance]"), Style::of(DISTANCE)).size(16.0),
        );
    } else {
        pen.line(ship, target, Style::GUIDE.linked(DISTANCE).dashed());
    }
}

/// Draws the target and its stop zone. They go over the ship, which would otherwise hide them just
/// when they matter.
fn target_and_zone(view: &View<Step>, pen: &mut Pen) {
    let (state, params) = (view.state, view.params);
    let target = params.point(TARGET);
    if let (true, Arrival::Zone(zone)) = (view.shows(STOP_ZONE), arrival(params)) {
        let style = Style::of(ZONE.quantity).width(2.0);
        pen.rect(Rect::around(target, Vec2::splat(zone)), style.filled(0.22));
        let gap = (zone / 2.0 * pen.camera.zoom).clamp(18.0, 120.0) + 6.0;
        pen.label(Label::near(view.say("label-zone"), style, target, Vec2::DOWN, gap).small());
    }
    if view.shows(TELEPORT) && !state.has_arrived(params) {
        pen.ship(target, state.theta, Style::GHOST);
        pen.label(
            Label::near(view.say("label-teleport"), Style::GUIDE, target, Vec2::DOWN, 30.0).small(),
        );
    }
    crosshair(pen, target, Style::INK);
    pen.handle("target", target, Bind::point(TARGET)).knob(Knob::Ring(19.0));
    if params.choice(FOLLOW) {
        pen.follow_pointer(Bind::point(TARGET));
    }
}

/// Draws the game loop as three cards (input, update and draw) with this frame's numbers.
fn game_loop(view: &View<Step>, figure: &mut Figure, area: Rect) {
    const GAP: f64 = 26.0;
    let mut pen = drawing::dock(figure, area);
    let width = (area.width() - 24.0 - 2.0 * GAP) / 3.0;
    let card = |index: f64| {
        Rect::at(area.min + vec2(12.0 + index * (width + GAP), 10.0), vec2(width, 54.0))
    };
    let input =
        if view.params.choice(BY_DIAL) { "[=degrees]" } else { "([=target_x], [=target_y])" };
    let stages =
        [("loop-input", input), ("loop-update", "+ ([=vx], [=vy])"), ("loop-draw", "([=x], [=y])")];
    // The magnified triangle already shows the numbers, so beside it the cards show names.
    let stages = stages.map(|(name, numbers)| {
        (name, if view.shows(MAGNIFIED) { numbers.replace("[=", "[") } else { numbers.to_owned() })
    });
    for (index, (name, numbers)) in (0..).map(f64::from).zip(stages) {
        pen.card(card(index), 10.0, Style::GUIDE);
        let inside = card(index).expanded(-5.0);
        let (title, body) = inside.split_y(inside.centre().y);
        pen.label(Label::inside(view.say(name), Style::INK, title, 0.5));
        pen.label(Label::inside(view.fill(&numbers), Style::GUIDE, body, 0.5));
        if index > 0.0 {
            pen.arrow(
                card(index - 1.0).point(1.0, 0.5),
                card(index).point(0.0, 0.5),
                Style::GUIDE.width(2.0),
            );
        }
    }
    let (from, to, drop) =
        (card(2.0).point(0.75, 1.0), card(0.0).point(0.25, 1.0), vec2(0.0, 22.0));
    pen.bent_arrow([from, from + drop, to + drop, to], Style::GUIDE.width(2.0));
    let note = Rect::around((from + to) / 2.0 + drop, vec2(220.0, 22.0));
    pen.rounded(note, 0.0, Style::role(Role::Paper).wash(1.0));
    pen.label(Label::inside(view.say("loop-again"), Style::GUIDE, note, 0.5));
}
