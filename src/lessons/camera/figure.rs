//! Draws what two cameras see, side by side, over a strip that shows the whole run.

use super::*;
use crate::{
    base::math::{Rect, Vec2, vec2},
    lessons::common::drawing,
    model::{
        figure::{Bind, Figure, Framing, Knob, Label, Pen, Sprite, Style},
        lesson::View,
    },
};

/// The width of the world that a screen shows.
const SCREEN: f64 = 400.0;
/// The parallax factor of the nearer hills.
const NEAR_FACTOR: f64 = 0.6;

pub fn draw(view: &View<Camera>, figure: &mut Figure) {
    let (state, params, mut area) = (view.state, view.params, figure.area());
    let below = area.take_bottom(area.height() * 0.42);
    strip(view, figure, below);

    let heading = if figure.is_thumbnail() { 4.0 } else { 28.0 };
    let room = (area.height() - heading - 4.0).max(1.0);
    let width = (area.width() / 2.0 - 12.0).min(room * 2.0).max(1.0);
    let size = vec2(width, room.min(width * 0.8));
    let top = area.min.y + heading + (room - size.y) / 2.0;
    let left = Rect::at(vec2(area.centre().x - width - 4.0, top), size);
    let right = Rect::at(vec2(area.centre().x + 4.0, top), size);
    let left_camera = if params.choice(LOCKED) { "screen-locked" } else { "screen-same" };
    let own = if params[FPS] != BASE_RATE || !params.choice(LOCKED) {
        "screen-rate"
    } else {
        "screen-own"
    };
    for (rect, camera, quantity, name) in [
        (left, state.left_camera(params), LEFT_CAMERA, left_camera),
        (right, state.camera, CAMERA.quantity, own),
    ] {
        screen(view, &mut figure.overlay(rect), camera, quantity);
        let mut pen = figure.overlay(area);
        pen.rect(rect, Style::of(quantity).width(3.0));
        let title = Rect::at(rect.min - vec2(0.0, 26.0), vec2(width, 24.0));
        pen.label(Label::inside(view.say(name), Style::of(quantity), title, 0.5).size(15.0));
    }
    if !params.choice(RECORDED) && !figure.is_thumbnail() {
        for (across, action) in [(0.0, GameKey::Left), (1.0, GameKey::Right)] {
            let centre = left.expanded(-26.0).point(across, 0.0);
            figure.overlay(area).button(Rect::around(centre, Vec2::splat(44.0)), action);
        }
    }
}

/// Draws what a camera sees, filling the pen's area.
fn screen(view: &View<Camera>, pen: &mut Pen, camera: f64, quantity: Quantity) {
    // The left screen is only for comparison, and shows no dead zone or look-ahead.
    let is_own = quantity != LEFT_CAMERA;
    let (state, params, rect) = (view.state, view.params, pen.camera.area);
    let (scale, ground) = (rect.width() / SCREEN, rect.point(0.0, 0.8).y);
    // `at` takes world pixels, across from the middle of the screen and up from the ground.
    let at = |x: f64, up: f64| {
        vec2(rect.centre().x + x.clamp(-SCREEN, SCREEN) * scale, ground - up * scale)
    };
    let repeats = |shift: f64, every: f64| {
        (-3..=3).map(move |n| f64::from(n) * every - shift.rem_euclid(every))
    };

    pen.rect(rect, Style::role(Role::Sky).wash(1.0));
    if view.shows(HILLS) {
        for (factor, every, height, role) in
            [(params[FACTOR], 190.0, 125.0, Role::Block), (NEAR_FACTOR, 140.0, 55.0, Role::Grass)]
        {
            for x in repeats(camera * factor, every).filter(|x| x.abs() < SCREEN * 0.75) {
                let outline = [(-0.52, 0.0), (-0.12, 0.9), (0.0, 1.0), (0.12, 0.9), (0.52, 0.0)]
                    .map(|(across, up)| at(x + across * every, up * height));
                pen.polygon(outline, Style::role(Role::Sky).wash(1.0));
                pen.polygon(outline, Style::role(role).wash(0.6));
            }
        }
    }
    pen.rect(Rect::spanning(at(-SCREEN, 0.0), rect.max), Style::role(Role::Earth).wash(1.0));
    pen.rect(
        Rect::spanning(at(-SCREEN, 0.0), at(SCREEN, -9.0)),
        Style::role(Role::Grass).wash(1.0),
    );
    pen.blocks(
        repeats(camera, 100.0)
            .map(|x| Rect::spanning(at(x - 4.0, 60.0), at(x + 4.0, 0.0)))
            .filter(|post| post.overlaps(rect)),
        Style::role(Role::Earth).wash(1.0),
    );
    if is_own && view.shows(DEAD_ZONE) {
        pen.rect(
            Rect::spanning(at(-params[ZONE], SCREEN), at(params[ZONE], 0.0)),
            Style::of(ZONE.quantity).width(2.0).filled(0.15),
        );
    }
    let x = state.player - camera;
    pen.hero(
        Sprite::Hopper(vec2(state.facing, 0.0)),
        Rect::spanning(at(x - 18.0, 36.0), at(x + 18.0, 0.0)),
        scale,
        Style::INK,
    );
    if is_own && view.shows(LOOK) && params[AHEAD] > 0.0 && !view.hides(TARGET) {
        pen.arrow(
            at(x, 75.0),
            at(state.target(params) - camera, 75.0),
            Style::of(AHEAD.quantity).width(2.5),
        );
    }
}

/// Draws the whole run, with the part that each camera sees.
fn strip(view: &View<Camera>, figure: &mut Figure, area: Rect) {
    let (state, params) = (view.state, view.params);
    let (player, camera) = (vec2(state.player, 0.0), vec2(state.camera, 0.0));
    let pen = &mut figure.stage(
        area,
        &Framing::new(Rect::new(0.0, -70.0, 800.0, 160.0), 16.0).keeping([player, camera]),
    );
    let (visible, unit) = (pen.camera.visible(), pen.world_length(1.0));
    pen.line(
        vec2(visible.min.x, 18.0),
        vec2(visible.max.x, 18.0),
        Style::role(Role::Earth).width(3.0),
    );
    let posts = (0..=8).map(|n| f64::from(n) * 100.0);
    pen.blocks(
        posts.clone().map(|x| Rect::new(x - 2.0, -12.0, 4.0, 30.0)),
        Style::role(Role::Earth).wash(0.7),
    );
    pen.rect(
        Rect::around(vec2(state.left_camera(params), 0.0), vec2(SCREEN, 96.0)),
        Style::of(LEFT_CAMERA).width(2.0).dashed(),
    );
    pen.rect(Rect::around(camera, vec2(SCREEN, 112.0)), Style::of(CAMERA.quantity).width(2.5));
    if view.shows(DEAD_ZONE) {
        pen.rect(
            Rect::around(camera, vec2(2.0 * params[ZONE], 112.0)),
            Style::of(ZONE.quantity).width(2.0).filled(0.15),
        );
    }
    if let Some((ghost, _)) = view.ghost() {
        let around = Rect::around(vec2(ghost.camera, 0.0), vec2(SCREEN, 124.0));
        pen.rect(around, Style::GHOST);
        drawing::pinned_label(view, pen, around, &[CAMERA.key()]);
    }
    let top = camera - vec2(0.0, 56.0);
    pen.line(top, camera + vec2(0.0, 56.0), Style::of(CAMERA.quantity).width(2.0));
    let body = Rect::around(player, Vec2::splat(36.0));
    pen.hero(Sprite::Hopper(vec2(state.facing, 0.0)), body, 1.0, Style::INK);

    let gap = state.goal(params) - state.camera;
    if view.shows(EASING) {
        pen.dots(
            view.recent(40).map(|(_, past, _)| vec2(past.camera, 36.0)),
            2.5,
            Style::of(CAMERA.quantity).wash(0.7),
        );
        if gap.abs() > unit && !view.hides(GOAL) && !view.hides(GAP) {
            pen.arrow(
                camera + vec2(0.0, 36.0),
                camera + vec2(gap, 36.0),
                Style::of(GAP).width(2.0),
            );
        }
    }
    if view.shows(LOOK) && !view.hides(TARGET) {
        let target = vec2(state.target(params), -34.0);
        if params[AHEAD] > 0.0 {
            pen.arrow(vec2(state.player, target.y), target, Style::of(AHEAD.quantity).width(2.5));
        }
        pen.dots([target], 4.0, Style::of(TARGET).wash(1.0));
    }
    drawing::value_label(view, pen, CAMERA.quantity, top, Vec2::UP, 12.0);
    drawing::value_label(view, pen, PLAYER.quantity, player + vec2(0.0, 56.0), Vec2::DOWN, 6.0);
    for x in posts.step_by(2) {
        pen.label(
            Label::near(view.fill(&x.to_string()), Style::GUIDE, vec2(x, 20.0), Vec2::DOWN, 2.0)
                .small()
                .optional(),
        );
    }
    pen.handle("player", player, Bind::Across(PLAYER))
        .knob(Knob::Ring((28.0 / unit).clamp(14.0, 40.0)))
        .with_body(body);
    pen.handle("camera", top, Bind::Across(CAMERA)).knob(Knob::Small);
}
