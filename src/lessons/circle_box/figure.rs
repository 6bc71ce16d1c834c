//! Draws the ball, the brick and the brick's nearest point.

use super::*;
use crate::{
    lessons::common::{code_overlay, drawing, quantities},
    model::{
        figure::{Bind, Figure, Knob, Label, Style},
        lesson::View,
    },
};

pub fn draw(view: &View<CircleBox>, figure: &mut Figure) {
    let (state, params, area) = (view.state, view.params, figure.area());
    let (centre, brick, near, radius) =
        (state.centre, brick(params), state.near(params), params[R]);
    let pen = &mut drawing::plane(figure, area, [centre, brick.min, brick.max]);

    let mut notes = Vec::new();
    if params.code.is_some() {
        let (inputs, expected) = (|at| code::inputs(at, params), |at| code::by_rule(at, params));
        notes = code_overlay::hit_region(view, pen, &[centre, brick.centre()], inputs, expected);
    } else if view.shows(REGION) {
        let style = Style::of(R.quantity).width(2.5).filled(0.12);
        pen.rounded(brick.expanded(radius), radius * pen.camera.zoom, style);
    }
    if view.shows(CLAMP) {
        let visible = pen.camera.visible();
        pen.rect(
            Rect::spanning(vec2(brick.min.x, visible.min.y), vec2(brick.max.x, visible.max.y)),
            Style::of(NEAR_X).wash(0.07),
        );
        pen.rect(
            Rect::spanning(vec2(visible.min.x, brick.min.y), vec2(visible.max.x, brick.max.y)),
            Style::of(NEAR_Y).wash(0.07),
        );
    }
    if params.choice(RESPONSE) == Response::Bounce {
        pen.rect(drawing::PLANE, Style::GUIDE.width(3.0));
    }
    if view.shows(TRAIL) {
        pen.path(view.recent_ghost(120).map(|(_, state, _)| state.centre), Style::GHOST);
        pen.dots(view.recent(120).map(|(_, state, _)| state.centre), 1.8, Style::GUIDE.wash(0.8));
    }
    let edge = drawing::hit_outline(view, state.hit(params));
    pen.rect(brick, Style::role(Role::Enemy).wash(0.3));
    pen.circle(centre, radius, Style::role(Role::Hero).wash(0.45));
    if view.shows(BOUNDS) {
        let bounds = state.bounds(params);
        pen.rect(bounds, Style::GUIDE.dashed());
        if bounds.overlaps(brick) {
            pen.rect(bounds.within(brick), Style::GUIDE.filled(0.2).hatched());
        }
    }
    pen.rect(brick, edge);
    pen.circle(centre, radius, edge);
    if let Some((pinned, pinned_params)) = view.pinned() {
        pen.circle(pinned.centre, pinned_params[R], Style::GHOST);
        let around = Rect::around(pinned.centre, Vec2::splat(2.0 * pinned_params[R]));
        drawing::pinned_label(view, pen, around, &[DISTANCE.key]);
    }
    if view.shows(LINE) {
        pen.line(near, centre, Style::of(DISTANCE));
    }
    if view.shows(CLAMP) {
        // The centre slides into each stripe in turn. As the legs of d, the arrows are dx and dy.
        let corner = vec2(near.x, centre.y);
        for (from, to, quantity) in [(centre, corner, NEAR_X), (corner, near, NEAR_Y)] {
            let (from, to) = if view.shows(LINE) { (to, from) } else { (from, to) };
            if from != to {
                pen.arrow(from, to, Style::of(quantity).width(2.5));
            }
        }
        let text = view.fill("([=near_x], [=near_y])");
        pen.label(Label::near(text, Style::INK, near, brick.centre() - near, 12.0).size(16.0));
    }
    if view.shows(LINE) || view.shows(CLAMP) {
        pen.dots([near], 6.0, Style::INK.wash(1.0));
    }
    if view.shows(LINE) {
        pen.label(pen.beside(
            view.fill("d = [=distance]"),
            Style::of(DISTANCE),
            [near, centre],
            vec2(near.x, centre.y),
        ));
    }
    let (normal, depth) = state.way_out(params);
    if view.shows(PUSH) && depth > 0.01 {
        let out = centre + normal * depth;
        pen.circle(out, radius, Style::of(DEPTH).width(2.0).dashed());
        pen.arrow(out + normal * (radius - depth), out + normal * radius, Style::of(DEPTH));
        drawing::value_label(view, pen, DEPTH, out + normal * radius, normal, 8.0);
    }
    if view.shows(TRAIL) && state.velocity != Vec2::ZERO {
        pen.arrow(centre, centre + state.velocity * 15.0, Style::INK);
    }
    for note in notes {
        pen.label(note);
    }
    pen.handle("ball", centre, Bind::point(CENTRE));
    pen.handle("brick", brick.min, Bind::point(CORNER)).knob(Knob::Small).with_body(brick);
    if params.choice(quantities::FOLLOW) {
        pen.follow_pointer(Bind::point(CENTRE));
    }
    drawing::hit_badge(view, figure, area, 0.0, state.hit(params));
}
