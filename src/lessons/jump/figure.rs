//! Draws the jumping character, its trail and forecast, and the on-screen controls.

use super::*;
use crate::{
    base::{
        math::{Rect, Vec2, vec2},
        text::number,
    },
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Framing, Knob, Label, Pen, Sprite, Style},
};

const BODY: f64 = 40.0;
const GHOST_FRAMES: u32 = 42;
/// How far apart frames are drawn when the character goes straight up and down.
const SPREAD: f64 = 5.0;
/// How much of the stage is shown while moving sideways is not the subject.
const CLOSE_UP: f64 = 440.0;
const GROUND_STRIP: f64 = 64.0;

fn body(feet: Vec2) -> Rect {
    Rect::new(feet.x - BODY / 2.0, feet.y, BODY, BODY)
}

pub fn draw(view: &View<Jump>, figure: &mut Figure) {
    let (state, params) = (view.state, view.params);
    let mut area = figure.area();
    if view.shows(DIAGRAM) {
        diagram::draw(view, figure, area.take_top(diagram::HEIGHT));
    }
    // Only a student's code goes under the ground.
    let sunk_depth = (-state.jumper.height).clamp(0.0, 90.0);
    let whole = area;
    let mut ground =
        area.take_bottom(if figure.is_thumbnail() { 26.0 } else { GROUND_STRIP + sunk_depth });

    // The ground stays at the bottom of the area, and the sky takes whatever is left.
    let top = (params[MAX_HEIGHT] * (1.0 + params[AIR_JUMPS]))
        .max(state.jumper.height)
        .min(params[CEILING])
        .max(190.0)
        + BODY
        + 30.0;
    let width = if view.shows(GAUGE) { STAGE_WIDTH + BODY + 8.0 } else { CLOSE_UP };
    let zoom = (area.width() / width).min(area.height() / top).max(1e-6);
    let leeway = (area.width() / zoom - BODY - 8.0).max(0.0) / 2.0;
    let middle = (STAGE_WIDTH / 2.0).clamp(state.x - leeway, state.x + leeway);
    let world = Rect::around(vec2(middle, area.height() / zoom / 2.0), area.size() / zoom);
    let camera = figure.stage(area, &Framing::new(world, 0.0).y_up(true)).camera;
    let is_ground = camera.visible().min.y < 1e-3;
    let strip = figure.area().within(ground.expanded(1.0));
    figure
        .overlay(strip)
        .rect(ground, Style::role(if is_ground { Role::Ground } else { Role::Grid }).wash(1.0));
    if is_ground {
        figure.overlay(strip).line(ground.min, ground.point(1.0, 0.0), Style::INK.width(2.5));
    }
    if sunk_depth > 0.0 {
        let feet = camera.to_canvas(vec2(state.x, state.jumper.height));
        underground(
            view,
            &mut figure.overlay(whole),
            feet,
            ground.min.y + sunk_depth,
            BODY * camera.zoom,
        );
    }
    ground.take_top(sunk_depth);
    controls(view, figure, ground);
    let (pen, zoom) = (&mut figure.pen(camera), camera.zoom);
    pen.grid();
    pen.heights();
    scenery(view, pen);

    let feet = vec2(state.x, state.jumper.height);
    let is_upright = rule::sideways(state.tilt(params)) == 0.0
        && view.recent(GHOST_FRAMES).all(|(_, earlier, _)| earlier.x == state.x);
    let spread = if is_upright { SPREAD } else { 0.0 };
    let drawn_at = |frame: u32, then: &Jump| {
        vec2(then.x - spread * f64::from(view.frame - frame), then.jumper.height)
    };

    if let Some((pinned, _)) = view.ghost() {
        pen.path(
            view.recent_ghost(GHOST_FRAMES).map(|(frame, then, _)| drawn_at(frame, then)),
            Style::GHOST,
        );
        pen.sprite(
            Sprite::Hopper(Vec2::ZERO),
            body(vec2(pinned.x, pinned.jumper.height)),
            Style::GHOST,
        );
        let head = body(vec2(pinned.x, pinned.jumper.height)).centre();
        code_overlay::label_ghost(view, pen, head, Vec2::RIGHT, BODY * zoom * 0.7);
        drawing::pinned_label(view, pen, body(vec2(pinned.x, pinned.jumper.height)), &[HEIGHT.key]);
    }
    for (frame, then, _) in view.recent(GHOST_FRAMES) {
        let at = drawn_at(frame, then);
        if view.shows(GHOSTS) && (then.rose() || then.fell()) {
            let fade = 1.0 - f64::from(view.frame - frame) / f64::from(GHOST_FRAMES + 14);
            pen.rounded(
                body(at),
                BODY * 0.26 * zoom,
                Style::role(Role::Hero).width(1.5).faded(0.5 * fade + 0.2),
            );
            pen.dots([at], 2.5, Style::of(HEIGHT));
        }
        if view.shows(OVERSHOOT)
            && then.rose()
            && then.fell()
            && then.jumper.touched > then.jumper.height
        {
            let peak = vec2(at.x, then.jumper.touched);
            pen.rect(body(peak), Style::of(TOUCHED).width(2.0).dashed());
            let height = format!("[{}|touched]", number::show(peak.y, 2));
            let text = view.fill(&view.text("label-touched").replace("[=touched]", &height));
            pen.label(
                Label::near(text, Style::of(TOUCHED), body(peak).point(0.5, 1.0), Vec2::UP, 6.0)
                    .small(),
            );
        }
    }
    if view.shows(FORECAST) {
        coming_jump(view, pen, spread);
    }
    let look = match state.jumper.phase {
        _ if view.masks(PHASE) => 0.0,
        Phase::Up => -1.0,
        Phase::Down => 1.0,
        Phase::Ready | Phase::Wait => 0.0,
    };
    let slide = rule::sideways(state.tilt(params)).clamp(-1.0, 1.0);
    if feet.y >= 0.0 {
        pen.hero(Sprite::Hopper(vec2(slide, look)), body(feet), 1.0, Style::INK);
    }
    if view.shows(ARROW) && feet.y >= 0.0 {
        let style = Style::of(HEIGHT);
        pen.arrow(vec2(feet.x, 0.0), feet, style);
        let (middle, gap) = (
            vec2(feet.x, (feet.y / 2.0).max(BODY / 2.0)),
            if feet.y < 50.0 { BODY * zoom * 0.8 } else { 10.0 },
        );
        pen.label(Label::near(view.fill("height = [=height]"), style, middle, Vec2::RIGHT, gap));
    }
    if view.shows(REFUSED) {
        refused_presses(view, pen, drawn_at);
    }
    let has_trail = view.shows(GHOSTS) && view.recent(GHOST_FRAMES).any(|(_, then, _)| then.rose());
    if is_upright && (has_trail || view.shows(FORECAST)) {
        let corner = pen.camera.visible().max - Vec2::splat(pen.world_length(8.0));
        let note = Label::fixed(view.say("label-spread"), Style::GUIDE, corner, vec2(1.0, 0.0));
        pen.label(note.size(13.0).light().optional());
    }
    pen.handle("character", body(feet).centre(), Bind::Across(X))
        .knob(Knob::Ring(BODY * 0.74 * zoom));
}

fn scenery(view: &View<Jump>, pen: &mut Pen) {
    let visible = pen.camera.visible();
    let level = |y: f64| [vec2(visible.min.x, y), vec2(visible.max.x, y)];
    // Height is measured at the feet, so the slab that the head meets is a body higher.
    let ceiling = view.params[CEILING] + BODY;
    if view.params[CEILING] < visible.max.y {
        let [left, right] = level(ceiling.min(visible.max.y));
        pen.rect(Rect::spanning(left, visible.max), Style::role(Role::Block).wash(0.35));
        pen.line(left, right, Style::role(Role::Block));
        let ([left, right], style) = (level(view.params[CEILING]), Style::of(CEILING.quantity));
        pen.line(left, right, style.width(2.0).dashed());
        let at = left.lerp(right, 0.1);
        pen.label(Label::near(view.say("label-ceiling"), style, at, vec2(1.0, -1.0), 10.0).small());
        pen.handle("ceiling", at, Bind::Height(CEILING)).knob(Knob::Small);
    }
    if view.shows(MARK) {
        let [left, right] = level(view.state.base() + view.params[MAX_HEIGHT]);
        let style = Style::of(MAX_HEIGHT.quantity).width(2.5);
        pen.line(left, right, style.dashed());
        if visible.contains(left) && view.state.base() == 0.0 {
            let at = left.lerp(right, 0.95);
            pen.label(
                Label::near(
                    view.fill("max_height = [=max_height]"),
                    style,
                    at,
                    vec2(-1.0, -1.0),
                    12.0,
                )
                .size(16.0),
            );
            pen.handle("max_height", at, Bind::Height(MAX_HEIGHT));
        }
    }
}

fn coming_jump(view: &View<Jump>, pen: &mut Pen, spread: f64) {
    let (state, params) = (view.state, view.params);
    let heights: Vec<f64> =
        forecast(state.jumper, state.base(), params).map(|jumper| jumper.height).collect();
    let room = (pen.camera.reachable().max.x - state.x).max(0.0);
    let spread = spread.min(room / heights.len() as f64);
    let mut x = state.x;
    let path = heights.iter().map(|height| {
        x = if spread > 0.0 { x + spread } else { moved_sideways(x, state.tilt(params)) };
        vec2(x, *height)
    });
    let style = Style::GUIDE.linked(AIRTIME);
    let path: Vec<Vec2> = path.collect();
    pen.dots(path.iter().copied().step_by(path.len().div_ceil(120)), 2.5, style);
    if state.jumper.phase == Phase::Ready {
        let falling = path[path.len() * 3 / 4];
        pen.label(
            Label::near(view.say("label-airtime"), style, falling, vec2(1.0, -0.4), 12.0).small(),
        );
    }
}

/// Draws a cross wherever a recent press of Jump had no effect.
fn refused_presses(view: &View<Jump>, pen: &mut Pen, drawn_at: impl Fn(u32, &Jump) -> Vec2) {
    let style = Style::role(Role::Hit);
    let arm = pen.world_length(8.0);
    let mut latest = None;
    for (frame, then, _) in view.recent(GHOST_FRAMES).filter(|(_, then, _)| then.was_refused()) {
        let at = body(drawn_at(frame, then)).centre();
        pen.line(at - vec2(arm, arm), at + vec2(arm, arm), style);
        pen.line(at - vec2(arm, -arm), at + vec2(arm, -arm), style);
        latest = Some(at);
    }
    if let Some(at) = latest {
        pen.label(Label::near(view.say("label-refused"), style, at, Vec2::LEFT, 24.0).small());
    }
}

/// Draws the character under the ground. It stays at `floor` once it would sink out of view.
fn underground(view: &View<Jump>, pen: &mut Pen, feet: Vec2, floor: f64, size: f64) {
    let body = Rect::new(feet.x - size / 2.0, feet.y.min(floor) - size, size, size);
    pen.sprite(Sprite::Hopper(Vec2::DOWN), body, Style::INK);
    let (style, side) = (Style::of(HEIGHT), body.point(1.0, 0.8));
    pen.label(Label::near(view.fill("height = [=height] ↓"), style, side, Vec2::RIGHT, 10.0));
}

/// Draws the buttons and the tilt gauge on the strip of ground.
fn controls(view: &View<Jump>, figure: &mut Figure, ground: Rect) {
    let anywhere = view.params.choice(TAP_ANYWHERE);
    figure.tap = anywhere.then_some(GameKey::Jump);
    let mut pen = figure.overlay(ground.expanded(1.0).within(figure.area()));
    let row = ground.expanded(-9.0);
    let (rest, jump) = row.split_x(row.max.x - 130.0);
    if anywhere {
        pen.label(Label::inside(view.say("label-anywhere"), Style::INK, jump, 1.0));
    } else {
        pen.button(jump, GameKey::Jump);
    }
    if view.shows(GAUGE) {
        let button =
            |index: f64| Rect::at(row.min + vec2(index * 60.0, 0.0), vec2(54.0, row.height()));
        pen.button(button(0.0), GameKey::Left);
        pen.button(button(1.0), GameKey::Right);
        let gauge = Rect { min: rest.min + vec2(134.0, 0.0), max: rest.max - vec2(20.0, 0.0) };
        let at = |tilt: f64, down: f64| gauge.point(0.5 + tilt / 2.0, down);
        let style = Style::of(TILT.quantity);
        pen.line(at(-1.0, 0.25), at(1.0, 0.25), Style::GUIDE);
        let dead = Rect::spanning(at(-rule::DEAD_ZONE, 0.05), at(rule::DEAD_ZONE, 0.45));
        pen.rect(dead, Style::GUIDE.filled(0.3));
        let tilt = view.state.tilt(view.params);
        pen.line(at(0.0, 0.25), at(tilt, 0.25), style);
        pen.dots([at(tilt, 0.25)], 5.0, style);
        pen.label(
            Label::inside(
                view.say("label-tilt"),
                Style::INK,
                gauge.split_y(gauge.point(0.0, 0.55).y).1,
                0.5,
            )
            .size(14.0),
        );
    }
}
