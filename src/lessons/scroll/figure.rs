//! Draws the whole world with the screen's rectangle on it, and next to that what the screen shows.

use super::*;
use crate::{
    lessons::common::{code_overlay, drawing},
    model::figure::{Bind, Camera, Framing, Knob, Label, Pen, RightTriangle, Sprite, Style},
};

const FRAME: Style = Style::of(VIEW_W.quantity).width(3.0);
const TITLE_HEIGHT: f64 = 26.0;

pub fn draw(view: &View<Scroll>, figure: &mut Figure) {
    let mut area = figure.area();
    if figure.is_thumbnail() {
        world(view, figure, area);
        return;
    }
    let shows_screen = !view.hides(SCREEN[0]);
    // On a low, wide canvas, a screen under the world would leave both of them small.
    let is_beside = area.width() > (area.height() * 1.6).max(640.0);
    let mut dock = area;
    if shows_screen && is_beside {
        (area, dock) = area.split_x(area.width() * 0.6);
    } else if shows_screen {
        dock = area.take_bottom(area.height() * 0.43);
    }
    let title = area.take_top(TITLE_HEIGHT).expanded(-2.0);
    figure.overlay(figure.area()).label(Label::inside(
        view.say("label-world"),
        Style::GUIDE,
        title,
        0.5,
    ));
    world(view, figure, area);
    // The map editor is offered only once the lesson has introduced tiles.
    if view.shows(TILES) {
        drawing::editor_link(view, &mut figure.overlay(figure.area()), vec2(area.max.x - 6.0, 6.0));
    }
    if !shows_screen {
        return;
    }

    let has_keyboard = !figure.is_exported();
    let mut pen = drawing::dock(figure, dock);
    let (mut monitor, panel) = if is_beside {
        dock.split_y(dock.height() * 0.56)
    } else {
        dock.split_x(dock.width() * 0.52)
    };
    pen.label(Label::inside(
        view.say("label-screen"),
        FRAME,
        monitor.take_top(TITLE_HEIGHT + 2.0),
        0.5,
    ));
    if !view.hides_any() {
        side_panel(view, &mut pen, panel.expanded(-10.0), has_keyboard);
    }
    screen(view, figure, monitor);
}

/// Draws the blocks among `cells` and the player, each at its world position minus `offset`.
fn dungeon(view: &View<Scroll>, pen: &mut Pen, cells: &Cells, offset: Vec2, opacity: f64) {
    let (state, params) = (view.state, view.params);
    let shifted = |rect: Rect| Rect::at(rect.min - offset, rect.size());
    pen.blocks([shifted(cells.rect(params[TILE]))], Style::role(Role::Grid).faded(0.55));
    let blocks = Style::role(Role::Block).faded(opacity);
    if *cells == state.map.all() {
        pen.stencil(shifted(cells.rect(params[TILE])), state.map.overview(), blocks);
    } else {
        pen.blocks(state.map.blocks(cells, params[TILE]).into_iter().map(shifted), blocks);
    }
    let min_size = Vec2::splat(pen.world_length(9.0).max(params[TILE]));
    let sprite =
        |player: &Player, params| Rect::around(shifted(player.body(params)).centre(), min_size);
    if let Some((pinned, pinned_params)) = view.pinned() {
        pen.sprite(Sprite::Hopper(Vec2::ZERO), sprite(&pinned.player, pinned_params), Style::GHOST);
    }
    pen.hero(
        Sprite::Hopper(vec2(state.player.facing, 0.0)),
        sprite(&state.player, params),
        min_size.x / 100.0,
        Style::INK,
    );
}

fn world(view: &View<Scroll>, figure: &mut Figure, area: Rect) {
    let (state, params) = (view.state, view.params);
    let (world, size) = (Rect::at(Vec2::ZERO, state.world(params)), params.point(VIEW));
    let (raw, offset) = state.offsets(params);
    let (screen, player) = (state.view(params), state.player.body(params));

    // Room is left for a screen that hangs over the edge, so that the zoom need not follow it.
    let overhang = if view.shows(UNCLAMPED) || !params.choice(CLAMP) || params.code.is_some() {
        size * 0.22
    } else {
        Vec2::ZERO
    };
    let centred = Rect::around(world.centre(), size);
    let bounds = Rect::around(world.centre(), world.size() + overhang)
        .including(centred.min)
        .including(centred.max);
    let margin = if view.shows(VECTOR) && !figure.is_thumbnail() { 20.0 } else { 9.0 };
    let pen = &mut figure.stage(area, &Framing::new(bounds, margin).keeping([player.centre()]));

    // The blocks are paler than on the screen, so that what is drawn over them stands out.
    dungeon(view, pen, &state.map.cells_in(world, params[TILE]), Vec2::ZERO, 0.55);
    if !view.hides(OFFSET[0]) {
        pen.rect(screen, FRAME.filled(0.1));
    }
    if view.shows(TILES) {
        pen.rect(
            state.cells_in_view(params).rect(params[TILE]),
            Style::of(TILES_DRAWN).width(1.0).filled(0.12),
        );
    }
    if let Some((pinned, pinned_params)) = view.ghost() {
        pen.rect(pinned.view(pinned_params), Style::GHOST);
        drawing::pinned_label(view, pen, pinned.view(pinned_params), &[OFFSET[0].key]);
        if pinned.view(pinned_params) != screen {
            code_overlay::label_ghost(
                view,
                pen,
                pinned.view(pinned_params).point(0.7, 0.0),
                Vec2::DOWN,
                4.0,
            );
        }
    }
    if view.shows(VECTOR) {
        let [across, down] = OFFSET.map(Style::of);
        let triangle = RightTriangle::new(Vec2::ZERO, offset);
        pen.arrow(Vec2::ZERO, offset, Style::INK.width(2.0));
        triangle.draw_legs(pen, across, down);
        pen.label(
            triangle.across_label(pen, view.fill("offset_x = [=offset_x]"), across).size(16.0),
        );
        pen.label(triangle.down_label(pen, view.fill("offset_y = [=offset_y]"), down).size(16.0));
    }
    if view.shows(UNCLAMPED) && raw != offset {
        let (ghost, style) = (Rect::at(raw, size), Style::GHOST.linked(RAW[0]));
        pen.rect(ghost, style);
        let at = pen
            .camera
            .reachable()
            .nearest(ghost.centre() + (raw - offset).unit().unwrap_or_default().scaled(size / 2.0));
        pen.label(Label::near(view.say("label-unclamped"), style, at, raw - offset, 6.0).small());
    }
    if view.shows(CENTRED)
        && params.choice(CLAMP)
        && size.x <= world.width()
        && size.y <= world.height()
    {
        let region = Rect::around(
            world.centre() - Vec2::splat(params[TILE] * params.choice(ANCHOR)),
            world.size() - size,
        );
        let style = Style::role(Role::Angle).width(2.0);
        pen.rect(region, style.dashed().filled(0.08));
        pen.label(
            Label::near(
                view.say("label-centred"),
                style,
                region.point(0.0, 1.0),
                vec2(0.3, 1.0),
                5.0,
            )
            .small(),
        );
    }
    if view.shows(POINTER_MARK) {
        let at = params.point(POINTER) + offset;
        pen.dots([at], 5.0, Style::role(Role::Hit).linked(POINTED[0]));
        pen.label(
            Label::near(
                view.fill("([=pointed_x], [=pointed_y])"),
                Style::INK,
                at,
                Vec2::LEFT,
                10.0,
            )
            .small(),
        );
    }
    if view.shows(ON_SCREEN) {
        pen.label(
            Label::near(
                view.fill("([=player_x], [=player_y])"),
                Style::INK,
                player.centre(),
                Vec2::UP,
                22.0,
            )
            .small(),
        );
    }
    pen.handle("player", player.centre(), Bind::measured_from(player.size() / 2.0, PLAYER))
        .knob(Knob::Ring(12.0));
}

/// Draws what the player sees: only the tiles in view, each at world − offset.
fn screen(view: &View<Scroll>, figure: &mut Figure, area: Rect) {
    let (state, params) = (view.state, view.params);
    let (bounds, offset) = (Rect::at(Vec2::ZERO, params.point(VIEW)), state.shift(params));
    let framing = Framing::new(bounds, 0.0);
    let room = Rect { min: area.min + vec2(12.0, 2.0), max: area.max - vec2(4.0, 10.0) };
    let screen_area = Camera::fit(room, &framing).rect_to_canvas(bounds);

    let pen = &mut figure.stage(screen_area, &framing);
    // Beyond the edge of the world there is nothing to draw.
    pen.rect(bounds, Style::GUIDE.wash(0.04).hatched().faded(0.3));
    let cells = state.cells_in_view(params);
    let seen = Rect::at(cells.rect(params[TILE]).min - offset, cells.rect(params[TILE]).size());
    pen.blocks([seen], Style::role(Role::Paper));
    dungeon(view, pen, &cells, offset, 1.0);
    if let Some((right, right_params)) = view.ghost().filter(|_| view.differs()) {
        let body = right.player.body(params);
        let body = Rect::at(body.min - right.shift(right_params), body.size());
        pen.sprite(Sprite::Hopper(Vec2::ZERO), body, Style::GHOST);
        code_overlay::label_ghost(view, pen, body.centre(), Vec2::DOWN, 12.0);
    }
    if view.shows(TILES) && params[TILE] * pen.camera.zoom > 4.0 {
        pen.lattice(seen, params[TILE], Style::of(TILES_DRAWN).width(1.0).faded(0.35));
    }
    if view.shows(ON_SCREEN) {
        let at = state.player.position - offset;
        let [across, down] = SCREEN.map(|quantity| Style::of(quantity).width(2.5));
        pen.arrow(vec2(0.0, at.y), at, across);
        pen.arrow(vec2(at.x, 0.0), at, down);
        pen.label(
            Label::near(
                view.fill("([=screen_x], [=screen_y])"),
                Style::INK,
                at,
                vec2(1.0, -1.0),
                10.0,
            )
            .small(),
        );
    }
    if view.shows(POINTER_MARK) {
        let at = params.point(POINTER);
        pen.dots([at], 5.0, Style::role(Role::Hit).linked(POINTED[0]));
        pen.label(
            Label::near(view.fill("([=pointer_x], [=pointer_y])"), Style::INK, at, Vec2::UP, 20.0)
                .small(),
        );
        pen.handle("pointer", at, Bind::point(POINTER)).knob(Knob::Ring(12.0));
        pen.follow_pointer(Bind::point(POINTER));
    }
    figure.overlay(area.expanded(4.0)).rect(screen_area, FRAME);
}

/// Draws the equation, the two counts of tiles, and the buttons.
fn side_panel(view: &View<Scroll>, pen: &mut Pen, mut area: Rect, has_keyboard: bool) {
    let buttons = area.take_bottom(48.0);
    let width = (buttons.width() / 4.0).min(60.0);
    let button =
        |index: f64| Rect::at(buttons.min + vec2(index * (width + 6.0), 0.0), vec2(width, 48.0));
    pen.button(button(0.0), GameKey::Left);
    pen.button(button(1.0), GameKey::Right);
    pen.button(Rect { max: buttons.max, ..button(2.0) }, GameKey::Jump);

    if view.shows(TILES) {
        let (all, drawn) = (
            view.state.map.columns * view.state.map.rows,
            view.state.cells_in_view(view.params).count(),
        );
        area.take_bottom(6.0);
        for (quantity, count, message) in
            [(TILES_DRAWN, drawn, "label-tiles-drawn"), (TILES_IN_WORLD, all, "label-tiles-all")]
        {
            let (words, bar) = area.take_bottom(38.0).split_y(area.max.y + 23.0);
            let bar = Rect::spanning(bar.min, bar.point(count as f64 / all as f64, 0.7));
            pen.label(Label::inside(view.say(message), Style::of(quantity), words, 0.0));
            pen.rounded(bar, 3.0, Style::of(quantity).wash(1.0));
        }
    }
    let message = if view.shows(ON_SCREEN) {
        "label-equation"
    } else if view.shows(POINTER_MARK) {
        "label-equation-back"
    } else {
        "label-keys"
    };
    let style = if message == "label-keys" { Style::GUIDE } else { Style::INK };
    if area.height() > 22.0 && (has_keyboard || message != "label-keys") {
        pen.label(
            Label::inside(view.say(message), style, area, 0.5).size(if message == "label-keys" {
                15.0
            } else {
                18.0
            }),
        );
    }
}
