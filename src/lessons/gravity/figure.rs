//! Draws the runner, the ground with its gap, and the curve of a jump.

use super::*;
use crate::{
    base::math::Rect,
    lessons::common::drawing,
    model::{
        figure::{Bind, Figure, Framing, Knob, Label, Pen, Sprite, Style},
        lesson::View,
    },
};

const TRAIL_FRAMES: u32 = 110;
/// How much of the ground's depth is shown.
const GROUND_DEPTH: f64 = 28.0;
/// The speed arrow is as long as this many frames of travel.
const ARROW_FRAMES: f64 = 8.0;
const MAX_DOTS: usize = 300;

fn body(feet: Vec2) -> Rect {
    Rect::new(feet.x - BODY / 2.0, feet.y, BODY, BODY)
}

/// Draws a path, with a break wherever the runner wraps round.
fn wrapped_path(pen: &mut Pen, points: &[Vec2], style: Style) {
    for stretch in points.chunk_by(|a, b| a.x <= b.x).filter(|stretch| stretch.len() > 1) {
        pen.path(stretch.iter().copied(), style);
    }
}

pub fn draw(view: &View<Gravity>, figure: &mut Figure) {
    let (state, params, mut area) = (view.state, view.params, figure.area());
    if !figure.is_thumbnail() {
        let strip = area.take_bottom(56.0);
        let row = strip.expanded(-6.0);
        figure.overlay(strip).button(row.split_x(row.max.x - 130.0).1, GameKey::Jump);
    }
    // The zoom must not give away a height that is a hidden answer.
    let highest = if view.hides(APEX) { 0.0 } else { apex(params).max(state.height) };
    let sky = (highest + 40.0).clamp(if figure.is_thumbnail() { 130.0 } else { 200.0 }, 600.0);
    let zoom =
        (area.width() / (WIDTH + 2.0 * BODY)).min(area.height() / (sky + GROUND_DEPTH)).max(1e-6);
    let world = Rect::around(
        vec2(WIDTH / 2.0, area.height() / zoom / 2.0 - GROUND_DEPTH),
        area.size() / zoom,
    );
    let pen = &mut figure.stage(area, &Framing::new(world, 0.0).y_up(true));
    pen.grid();
    ground(pen, params[GAP]);
    pen.heights();
    if !view.hides(APEX) {
        full_jump(view, pen);
    }
    if view.shows(TRAIL) {
        let ghost: Vec<Vec2> =
            view.recent_ghost(TRAIL_FRAMES).map(|(_, then, _)| then.feet()).collect();
        wrapped_path(pen, &ghost, Style::GHOST);
        let flight = view.recent(TRAIL_FRAMES).filter(|(_, then, _)| !then.is_grounded);
        pen.dots(flight.map(|(_, then, _)| then.feet()), 2.0, Style::of(HEIGHT).wash(0.8));
    }
    if view.shows(GRACE) {
        grace_periods(view, pen);
    }
    if let Some((ghost, _)) = view.ghost() {
        pen.sprite(Sprite::Hopper(Vec2::ZERO), body(ghost.feet()), Style::GHOST);
        drawing::pinned_label(view, pen, body(ghost.feet()), &[HEIGHT.key]);
    }
    let (runner, look) = (body(state.feet()), vec2(1.0, (-state.speed / 3.0).clamp(-1.0, 1.0)));
    pen.hero(Sprite::Hopper(look), runner, BODY / 40.0, Style::INK);
    if view.shows(ARROW) && !state.is_grounded && !view.hides(SPEED) {
        let from = runner.point(1.0, 0.5) + vec2(8.0, 0.0);
        let reach = vec2(0.0, (state.speed * ARROW_FRAMES).clamp(-200.0, 200.0));
        if reach.y.abs() > 0.5 {
            pen.arrow(from, from + reach, Style::of(SPEED));
        }
        if pen.camera.visible().contains(from) {
            drawing::value_label(view, pen, SPEED, from, Vec2::RIGHT, 10.0);
        }
    }
    pen.handle("runner", runner.centre(), Bind::Across(X)).knob(Knob::Ring(BODY * 0.74 * zoom));
}

fn ground(pen: &mut Pen, gap: f64) {
    let visible = pen.camera.visible();
    let (left, right) = (visible.min.x.min(0.0), visible.max.x.max(WIDTH));
    if left < -2.0 * BODY {
        // Zoomed out, the edges where the runner wraps round are in view.
        for x in [0.0, WIDTH] {
            pen.line(vec2(x, 0.0), vec2(x, visible.max.y), Style::GUIDE.dashed().faded(0.6));
        }
    }
    let slabs =
        if gap > 0.0 { vec![(left, LEDGE), (LEDGE + gap, right)] } else { vec![(left, right)] };
    for (from, to) in slabs {
        let (from, to) = (vec2(from, 0.0), vec2(to, 0.0));
        pen.rect(
            Rect::spanning(from, to - vec2(0.0, 2.0 * GROUND_DEPTH)),
            Style::role(Role::Ground).wash(1.0),
        );
        pen.line(from, to, Style::INK.width(2.5));
    }
}

/// Draws the whole jump from where the runner left the ground, or stands.
fn full_jump(view: &View<Gravity>, pen: &mut Pen) {
    let (params, launch, dt) = (view.params, launch(view.params), dt(view.params));
    let at = |path: Launch, time: f64| {
        vec2((view.state.takeoff_x + RUN_SPEED * time) % WIDTH, path.height(time))
    };
    if view.shows(CURVE) {
        let curve: Vec<Vec2> =
            (0..=120).map(|n| at(launch, launch.rise() * f64::from(n) / 60.0)).collect();
        wrapped_path(pen, &curve, Style::GUIDE.width(2.0));
    }
    if view.shows(TICKS) {
        let ticked = launch.ticked(dt, params.choice(METHOD));
        let count = (2.0 * ticked.rise() / dt + 1e-9) as usize;
        let ticks = (0..=count).step_by(count / MAX_DOTS + 1);
        let size = (1.5 + dt * 0.7).min(4.5);
        pen.dots(ticks.map(|n| at(ticked, n as f64 * dt)), size, Style::of(HEIGHT).wash(1.0));
    }
    if view.shows(TOP) {
        let end = vec2(WIDTH, apex(params));
        pen.line(vec2(0.0, end.y), end, Style::of(APEX).width(2.0).dashed());
        if pen.camera.visible().contains(end) {
            drawing::value_label(view, pen, APEX, end, vec2(-1.0, -1.0), 8.0);
        }
        if params.choice(DESIGNED) {
            let peak = at(launch, launch.rise());
            let (foot, style) = (vec2(peak.x, 0.0), Style::of(RISE_TIME.quantity));
            pen.arrow(foot, peak, Style::of(JUMP_HEIGHT.quantity));
            if view.state.takeoff_x < foot.x {
                pen.arrow(vec2(view.state.takeoff_x, -6.0), vec2(foot.x, -6.0), style);
            }
            pen.label(
                Label::near(
                    view.fill("[rise_time] = [=rise_time]"),
                    style,
                    foot,
                    vec2(1.0, 1.0),
                    8.0,
                )
                .small()
                .optional(),
            );
            pen.handle("peak", peak, Bind::Height(JUMP_HEIGHT));
        }
    }
}

/// Draws the stretches in which a late or an early press still counts, and the presses themselves.
fn grace_periods(view: &View<Gravity>, pen: &mut Pen) {
    let params = view.params;
    if params[GAP] > 0.0 && params[COYOTE] > 0.0 {
        let plank = Rect::new(LEDGE, -5.0, RUN_SPEED * params[COYOTE], 5.0);
        pen.rect(plank, Style::of(COYOTE.quantity).width(1.5).filled(0.4));
        drawing::value_label(view, pen, COYOTE.quantity, plank.point(0.5, 0.0), Vec2::DOWN, 6.0);
    }
    let past: Vec<&Gravity> = view.recent(TRAIL_FRAMES).map(|(_, then, _)| then).collect();
    let landing = past.windows(2).rposition(|pair| {
        pair[0].jump_frames.is_some() && pair[0].height > 0.0 && pair[1].is_grounded
    });
    if let Some(landing) = landing.map(|before| before + 1).filter(|_| params[BUFFER] > 0.0) {
        let stretch = &past[landing.saturating_sub(params[BUFFER] as usize)..=landing];
        let stretch: Vec<Vec2> = stretch.iter().map(|then| then.feet()).collect();
        wrapped_path(pen, &stretch, Style::of(BUFFER.quantity).width(7.0).faded(0.6));
        drawing::value_label(view, pen, BUFFER.quantity, past[landing].feet(), Vec2::DOWN, 10.0);
    }
    for press in past.iter().filter_map(|then| then.pressed_at) {
        pen.circle(press, pen.world_length(6.0), Style::INK.width(2.0));
    }
}
