//! Draws the ship, its turn towards the target, its turning circles and its cone of sight.

use super::*;
use crate::{
    base::math::Rect,
    lessons::common::{drawing, quantities},
    model::{
        figure::{Bind, Figure, Knob, Label, Pen, Style},
        lesson::View,
    },
};

pub fn draw(view: &View<Turning>, figure: &mut Figure) {
    let (state, params) = (view.state, view.params);
    let (ship, target, heading) = (state.at, params.point(TARGET), state.heading);
    let pen = &mut drawing::plane(figure, figure.area(), [ship, target]);
    let unit = pen.world_length(pen.camera.zoom.clamp(0.6, 1.0));
    let out = |length: f64, degrees: f64| ship + Vec2::polar(length * unit, degrees.to_radians());

    if view.shows(SIGHT) && params[CONE] < 180.0 {
        cone(view, pen);
    }
    if let Some(radius) = radius(params).filter(|_| view.shows(CIRCLE) && params[SPEED] > 0.0) {
        for side in [-90.0, 90.0] {
            let centre = ship + Vec2::polar(radius, (heading + side).to_radians());
            pen.circle(centre, radius, Style::of(RADIUS).width(2.0).filled(0.08));
        }
    }
    if view.shows(TRAIL) {
        pen.path(view.recent_ghost(240).map(|(_, state, _)| state.at), Style::GHOST);
        pen.dots(view.recent(240).map(|(_, state, _)| state.at), 1.8, Style::GUIDE.wash(0.8));
    }
    pen.line(ship, target, Style::of(BEARING).width(2.5).dashed());
    if view.shows(ANGLES) {
        pen.line(ship, out(150.0, 0.0), Style::GUIDE.dashed());
        pen.label(
            Label::near(view.fill("0°"), Style::GUIDE, out(150.0, 0.0), Vec2::RIGHT, 5.0)
                .small()
                .optional(),
        );
        drawing::value_label(view, pen, BEARING, target, target - ship, 24.0);
        drawing::value_label(
            view,
            pen,
            HEADING.quantity,
            out(135.0, heading),
            out(1.0, heading) - ship,
            16.0,
        );
    }
    let turn = state.turn(params).clamp(-720.0, 720.0);
    let mut arc = |length: f64, sweep: f64, style: Style| {
        let points = (0..=48).map(|i| out(length, heading + sweep * f64::from(i) / 48.0));
        pen.bent_arrow(points, style);
    };
    if view.shows(LONG_WAY) && turn.abs() > 1.0 {
        arc(56.0, turn - 360.0 * turn.signum(), Style::GUIDE.width(2.0).dashed());
    }
    if view.shows(ARC) {
        if turn.abs() > 1.0 {
            arc(92.0, turn, Style::of(TURN).width(4.5));
        }
        let middle = out(92.0, heading + turn / 2.0);
        drawing::value_label(view, pen, TURN, middle, middle - ship, 10.0);
    }
    if let Some((ghost, _)) = view.ghost() {
        pen.ship(ghost.at, ghost.heading.to_radians(), Style::GHOST);
        let around = Rect::around(ghost.at, Vec2::splat(pen.world_length(40.0)));
        drawing::pinned_label(view, pen, around, &[HEADING.key()]);
    }
    pen.arrow(ship, out(122.0, heading), Style::of(HEADING.quantity));
    pen.ship(ship, heading.to_radians(), Style::INK);
    pen.handle("target", target, Bind::point(TARGET));
    pen.handle("heading", out(135.0, heading), Bind::Angle(HEADING, ship)).knob(Knob::Small);
    pen.handle("ship", ship, Bind::point(SHIP)).knob(Knob::Ring(28.0));
    if params.choice(quantities::FOLLOW) {
        pen.follow_pointer(Bind::point(TARGET));
    }
}

/// Draws the cone of sight in two halves, because a filled shape must be convex.
fn cone(view: &View<Turning>, pen: &mut Pen) {
    let (state, cone) = (view.state, view.params[CONE]);
    let far = pen.camera.visible().size().length();
    let rim = |degrees: f64| state.at + Vec2::polar(far, (state.heading + degrees).to_radians());
    let is_alert = state.sees(view.params) && !view.masks(SEES);
    let style = Style::of(if is_alert { SEES } else { CONE.quantity });
    for edge in [-cone, cone] {
        let fan = (0..=8).map(|i| rim(edge * f64::from(i) / 8.0));
        pen.polygon(fan.chain([state.at]), style.wash(0.1));
        pen.line(state.at, rim(edge), style.width(1.5));
    }
}
