//! Draws the level, the player, the score and the on-screen buttons.

use super::*;
use crate::{
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Camera, Framing, Knob, Label, Level, LinkTarget, Pen, Sprite, Style},
};

const KEYS_HEIGHT: f64 = 68.0;
const SIDE_KEYS_WIDTH: f64 = 84.0;

pub fn draw(view: &View<Game>, figure: &mut Figure) {
    let (state, params) = (view.state, view.params);
    let (mut area, bounds) = (figure.area(), Rect::at(Vec2::ZERO, VIEW));
    let mut framing = Framing::new(bounds, 0.0);
    if figure.is_thumbnail() {
        // A thumbnail fills its card, whatever the card's shape.
        let size = area.size() * (VIEW.y * 0.62 / area.height());
        framing = Framing::new(Rect::at(vec2(0.0, VIEW.y - size.y - 14.0), size), 0.0);
    } else {
        if !figure.is_exported() {
            let spare = area.width() - area.height() * VIEW.x / VIEW.y;
            if spare >= 2.0 * SIDE_KEYS_WIDTH && !XRAYS.iter().any(|layer| view.shows(layer)) {
                side_keys(view, figure, area);
            } else {
                keys(view, figure, area.take_bottom(KEYS_HEIGHT));
            }
            xray::canvas_links(view, figure, &mut area);
        }
        area = Camera::fit(area, &framing).rect_to_canvas(bounds);
    }
    let is_thumbnail = figure.is_thumbnail();
    let pen = &mut figure.stage(area, &framing);
    let level = Level { map: &state.map, tile: TILE, shift: state.scrolling(params).shift };
    let (cells, time_frames) = (level.in_sight(pen), f64::from(view.frame));
    level.background(pen);
    level.ground(pen, &cells);
    // The level is faded under an X-ray, so that the X-ray's lines stand out.
    let fade =
        XRAYS[..5].iter().chain([&STOMP]).map(|layer| view.amount(layer)).fold(0.0, f64::max);
    pen.blocks([pen.camera.visible()], Style::role(Role::Paper).faded(0.5 * fade));

    // A flag stands taller than its cell, and wings are wider than a body.
    let around = pen.camera.visible().expanded(TILE);
    let around = Rect::at(around.min + level.shift, around.size());
    for cell in state.map.find(Tile::Goal, &state.map.cells_in(around, TILE)) {
        pen.tile(Tile::Goal, level.cell(cell), time_frames);
    }
    for coin in state.coins_in(&cells) {
        pen.coin(coin - level.shift, params[COIN_R].max(3.0), time_frames + coin.x / 8.0);
    }
    for enemy in state.enemies.within(&state.map, around) {
        pen.tile(
            Tile::Enemy,
            Rect::around(enemy.centre - level.shift, Vec2::splat(TILE)),
            time_frames,
        );
    }
    player(view, pen, level.shift);
    burst(state, pen, level.shift);
    if !is_thumbnail {
        score(view, pen);
        xray::draw(view, pen, &level);
    }
    if let Some(frames) = state.won_for.filter(|_| !is_thumbnail) {
        celebration(view, &mut figure.overlay(area), frames);
    }
}

fn player(view: &View<Game>, pen: &mut Pen, shift: Vec2) {
    let Game { player, safe_for, .. } = *view.state;
    let drawn = |player: Player, stretch: f64| {
        let size = vec2(player::SIZE.x + 3.0 - stretch, player::SIZE.y + stretch);
        Rect::at(player.body().point(0.5, 1.0) - shift - vec2(size.x / 2.0, size.y), size)
    };
    if let Some((ghost, _)) = view.ghost() {
        pen.sprite(Sprite::Hopper(Vec2::ZERO), drawn(ghost.player, 0.0), Style::GHOST);
        drawing::pinned_label(view, pen, drawn(ghost.player, 0.0), &["height"]);
        code_overlay::label_ghost(view, pen, ghost.player.body().centre() - shift, Vec2::UP, 20.0);
    }
    let is_running = view.recent(1).any(|(_, before, _)| before.player.corner.x != player.corner.x);
    let (stretch, look) = match player.phase {
        Phase::Up => (3.0, -1.0),
        Phase::Down => (1.0, 1.0),
        _ if is_running => (1.5 * libm::sin(f64::from(view.frame) / 2.0), 0.0),
        _ => (0.0, 0.0),
    };
    let style = Style::INK.faded(if safe_for > 0 {
        0.65 + 0.25 * libm::sin(f64::from(safe_for) / 5.0)
    } else {
        1.0
    });
    pen.hero(
        Sprite::Hopper(vec2(player.facing, look)),
        drawn(player, stretch),
        TILE / 100.0,
        style,
    );
    let body = Rect::at(player.corner - shift, player::SIZE);
    pen.handle("player", body.min, Bind::measured_from(-shift, PLAYER))
        .knob(Knob::Hidden)
        .with_body(body);
}

fn burst(state: &Game, pen: &mut Pen, shift: Vec2) {
    let Some(Burst { at, age, cause }) = state.burst else { return };
    let role = match cause {
        Cause::Coin => Role::Coin,
        Cause::Stomp => Role::Angle,
        Cause::Hurt => Role::Hit,
    };
    let progress = f64::from(age) / f64::from(update::BURST_FRAMES);
    let spark = |index: u8| {
        at - shift
            + Vec2::polar(
                10.0 + 30.0 * progress.sqrt(),
                f64::from(index) * std::f64::consts::FRAC_PI_4,
            )
    };
    pen.dots((0..8).map(spark), 4.5 * (1.0 - progress), Style::role(role));
}

fn score(view: &View<Game>, pen: &mut Pen) {
    let unit = pen.world_length(1.0);
    let card =
        Rect::at(pen.camera.visible().min + Vec2::splat(8.0 * unit), vec2(176.0, 32.0) * unit);
    pen.rounded(card, 16.0, Style::role(Role::Paper).wash(0.88));
    pen.reserve(card);
    pen.coin(card.point(0.1, 0.5), 9.0 * unit, 0.0);
    let (coins, time) = card.split_x(card.point(0.58, 0.0).x);
    pen.label(
        Label::inside(
            view.fill("[=coins] / [=all_coins]"),
            Style::INK,
            coins.split_x(card.point(0.19, 0.0).x).1,
            0.0,
        )
        .size(15.0),
    );
    pen.label(Label::inside(view.say("label-time"), Style::INK, time, 0.3).size(15.0));
}

/// Draws the confetti and the result card, `frames` frames after the goal.
fn celebration(view: &View<Game>, pen: &mut Pen, frames: u32) {
    let (area, fallen) =
        (pen.camera.area, f64::from(frames) / f64::from(update::CELEBRATION_FRAMES));
    for (colour, role) in (0..).zip([Role::Hit, Role::Coin, Role::X, Role::Reach]) {
        let flake = |index: u32| {
            let seed = f64::from(index * 4 + colour);
            let across = (seed * 0.618).fract() + 0.02 * libm::sin(seed + fallen * 14.0);
            area.point(
                across,
                fallen * (1.9 + (seed * 0.377).fract()) - 0.8 * (seed * 0.271).fract(),
            )
        };
        pen.dots((0..18).map(flake), 4.0, Style::role(role));
    }
    let mut card = Rect::around(area.point(0.5, 0.45), vec2(300.0, 140.0)).within(area);
    pen.card(card, 16.0, Style::role(Role::Coin));
    pen.reserve(card);
    card = card.expanded(-12.0);
    pen.label(
        Label::inside(view.say("label-won"), Style::role(Role::Hit), card.take_top(38.0), 0.5)
            .size(28.0),
    );
    pen.label(
        Label::inside(view.say("label-result"), Style::INK, card.take_top(28.0), 0.5).size(16.0),
    );
    pen.canvas_link(
        Rect::around(card.point(0.5, 0.6), vec2(170.0, 40.0)),
        &view.say("label-again"),
        LinkTarget::Start,
    );
}

/// In a wide canvas the keys stand beside the screen, which then has the whole height.
fn side_keys(view: &View<Game>, figure: &mut Figure, area: Rect) {
    let margin = ((area.width() - area.height() * VIEW.x / VIEW.y) / 2.0).min(180.0);
    let (pen, size) = (&mut figure.overlay(area), vec2(margin - 16.0, KEYS_HEIGHT));
    let (left, right) = (area.min.x + 8.0, area.max.x - 8.0 - size.x);
    let at = |x: f64, row: f64| Rect::at(vec2(x, area.max.y - (row + 1.0) * (size.y + 8.0)), size);
    if size.x >= 120.0 {
        let (first, second) = at(left, 0.0).split_x(left + size.x / 2.0);
        pen.button(first.expanded(-2.0), GameKey::Left);
        pen.button(second.expanded(-2.0), GameKey::Right);
    } else {
        pen.button(at(left, 1.0), GameKey::Left);
        pen.button(at(left, 0.0), GameKey::Right);
    }
    pen.button(at(right, 0.0), GameKey::Jump);
    let link = Rect::at(vec2(right, area.min.y + 8.0), vec2(size.x, 48.0));
    pen.canvas_link(link, &view.say_shared("edit-map"), LinkTarget::Editor);
}

fn keys(view: &View<Game>, figure: &mut Figure, area: Rect) {
    let (pen, row) = (&mut figure.overlay(area), area.expanded(-8.0));
    let width = (row.width() * 0.14).min(84.0);
    for (index, action) in [(0.0, GameKey::Left), (1.0, GameKey::Right)] {
        pen.button(
            Rect::at(row.min + vec2(index * (width + 8.0), 0.0), vec2(width, row.height())),
            action,
        );
    }
    pen.button(row.split_x(row.max.x - 2.0 * width).1, GameKey::Jump);
    drawing::editor_link(view, pen, row.centre() + vec2(70.0, -18.0));
}
