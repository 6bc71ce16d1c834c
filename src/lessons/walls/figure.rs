//! Draws the room, the wall, and the player's wanted and actual moves.

use super::*;
use crate::{
    lessons::common::drawing,
    model::{
        figure::{Bind, Figure, Framing, Knob, Label, Pen, Style},
        lesson::View,
    },
};

pub fn draw(view: &View<Walls>, figure: &mut Figure) {
    let (state, params, area) = (view.state, view.params, figure.area());
    let (wall, player, velocity) = (wall(params), body(state.at, params), params.point(VELOCITY));
    let margin = if figure.is_thumbnail() { 6.0 } else { 30.0 };
    let pen = &mut figure
        .stage(area, &Framing::new(ROOM, margin).keeping([player.min, player.max, wall.min]));
    pen.grid();
    pen.axes();
    pen.rect(ROOM, Style::INK.width(2.5));
    draw_wall(pen, params);

    let (centre, scale, moved) = (player.centre(), arrow_scale(params), state.moved(params));
    let shows_move = !view.hides(MOVED_X) && !view.hides(MOVED_Y);
    // Beside lengthened arrows, boxes would be out of scale.
    let has_ghosts = scale == 1.0;
    if view.shows(TRAIL) {
        pen.path(
            view.recent_ghost(120).map(|(_, state, params)| body(state.at, params).centre()),
            Style::GHOST,
        );
        pen.dots(
            view.recent(120).map(|(_, state, params)| body(state.at, params).centre()),
            1.8,
            Style::GUIDE.wash(0.8),
        );
    }
    if let Some((ghost, ghost_params)) = view.ghost() {
        pen.rect(body(ghost.at, ghost_params), Style::GHOST);
        drawing::pinned_label(view, pen, body(ghost.at, ghost_params), &["x", "y"]);
    }
    if view.shows(WANTED) && has_ghosts {
        pen.rect(body(state.at + velocity, params), Style::GUIDE.width(2.0).dashed());
    }
    if view.shows(ACTUAL) && shows_move && has_ghosts {
        pen.rect(body(state.at + moved, params), Style::role(Role::Hero).wash(0.35));
        pen.rect(body(state.at + moved, params), Style::role(Role::Reach).width(2.0));
    }
    pen.rect(player, Style::role(Role::Hero).wash(0.85));
    pen.rect(player, Style::INK.width(2.0));

    if view.shows(WANTED) && velocity != Vec2::ZERO {
        pen.arrow(centre, centre + velocity * scale, Style::GUIDE.width(2.5));
        let text = view.say(if has_ghosts { "label-wanted" } else { "label-scaled" });
        let gap = if has_ghosts { params[SIZE] * 0.6 * pen.camera.zoom } else { 6.0 };
        pen.label(
            Label::near(text, Style::GUIDE, centre + velocity * scale, velocity, gap.min(30.0))
                .size(15.0)
                .optional(),
        );
    }
    if shows_move {
        draw_legs(view, pen);
    }
    if view.shows(ACTUAL) && shows_move && moved.length() > 1e-6 {
        pen.arrow(centre, centre + moved * scale, Style::role(Role::Reach).width(3.5));
    }
    if view.shows(DEPTHS) && shows_move && params.choice(METHOD) == Method::Shallowest {
        draw_depths(view, pen);
    }
    pen.handle("player", state.at, Bind::point(PLAYER)).knob(Knob::Small).with_body(player);
    pen.handle("wall", wall.min, Bind::point(CORNER)).knob(Knob::Small).with_body(wall);
}

fn draw_wall(pen: &mut Pen, params: &Params) {
    let (wall, seam) = (wall(params), Style::GUIDE.width(1.0));
    pen.rect(wall, Style::role(Role::Block).wash(0.35));
    if !params.choice(MERGED) {
        let seams = |length: f64| (1..(length / TILE).ceil() as u32).map(|n| f64::from(n) * TILE);
        for x in seams(params[BW]).map(|x| wall.min.x + x) {
            pen.line(vec2(x, wall.min.y), vec2(x, wall.max.y), seam);
        }
        for y in seams(params[BH]).map(|y| wall.min.y + y) {
            pen.line(vec2(wall.min.x, y), vec2(wall.max.x, y), seam);
        }
    }
    pen.rect(wall, Style::INK.width(2.0));
}

/// Draws the move along each axis in turn: where it was tried, and how much of it was kept.
fn draw_legs(view: &View<Walls>, pen: &mut Pen) {
    let (state, params) = (view.state, view.params);
    let mut legs = [(ACROSS, MOVED_X, Vec2::RIGHT), (DOWN, MOVED_Y, Vec2::DOWN)];
    match params.choice(METHOD) {
        Method::XFirst => {}
        Method::YFirst => legs.reverse(),
        Method::Stop | Method::Shallowest => return,
    }
    let (scale, moved, wall) = (arrow_scale(params), state.moved(params), wall(params));
    let mut from = state.at;
    for (layer, quantity, axis) in legs {
        let (kept, style) = (moved.scaled(axis), Style::of(quantity));
        if view.shows(layer) {
            let tried = body(from + state.velocity(params).scaled(axis), params);
            if scale == 1.0 && tried.overlaps(wall) {
                pen.rect(tried.within(wall), drawing::OVERLAP);
                pen.rect(tried, style.width(1.5).dashed());
            }
            if scale == 1.0 {
                pen.rect(body(from + kept, params), style.width(2.0));
            }
            let tail = body(from, params).centre();
            if kept.length() > 1e-6 {
                pen.arrow(tail, tail + kept * scale, style.width(3.0));
            }
            let side = if axis == Vec2::RIGHT { Vec2::UP } else { Vec2::LEFT };
            let gap = (params[SIZE] / 2.0 * pen.camera.zoom).min(50.0) + 4.0;
            let along = if axis == Vec2::RIGHT { 0.5 } else { 1.0 };
            drawing::value_label(view, pen, quantity, tail + kept * (scale * along), side, gap);
        }
        from += kept * scale;
    }
}

/// Draws the first box to be tested, and the two ways out of it.
fn draw_depths(view: &View<Walls>, pen: &mut Pen) {
    let (state, params) = (view.state, view.params);
    let Some((solid, push)) = state.first_hit(params) else { return };
    let shared = body(state.at + state.velocity(params), params).within(solid);
    pen.rect(solid, Style::role(Role::Hit).width(2.5));
    pen.rect(shared, drawing::OVERLAP);
    let corner =
        shared.point(if push.x > 0.0 { 0.0 } else { 1.0 }, if push.y > 0.0 { 0.0 } else { 1.0 });
    for (quantity, way, side) in [
        (DEPTH_X, vec2(push.x, 0.0), vec2(0.0, -push.y)),
        (DEPTH_Y, vec2(0.0, push.y), vec2(-push.x, 0.0)),
    ] {
        pen.arrow(corner, corner + way, Style::of(quantity).width(3.0));
        drawing::value_label(view, pen, quantity, corner + way * 0.5, side, 14.0);
    }
}
