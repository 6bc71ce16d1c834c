//! The X-rays: each lesson's drawing over the running game, and a canvas link to that lesson.

use super::*;
use crate::model::figure::{Label, Level, LinkTarget, Pen, RightTriangle, Style};

/// An enemy's step is drawn this many times its length.
const MAGNIFIED: f64 = 40.0;

pub fn draw(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let drawings: [fn(&View<Game>, &mut Pen, &Level); 7] =
        [jump, boxes, circles, direction, step, scroll, stomp];
    for (_, draw) in
        XRAYS.iter().chain([&STOMP]).zip(drawings).filter(|(layer, _)| view.shows(layer))
    {
        draw(view, pen, level);
    }
}

fn on_screen(rect: Rect, level: &Level) -> Rect {
    Rect::at(rect.min - level.shift, rect.size())
}

fn note(view: &View<Game>, pen: &mut Pen, pattern: &str, quantity: Quantity, at: Vec2, side: Vec2) {
    pen.label(Label::near(view.fill(pattern), Style::of(quantity), at, side, 8.0).small());
}

fn jump(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let player = view.state.player;
    let (feet, height) =
        (on_screen(player.body(), level).point(0.5, 1.0), player.height(level.map));
    let trail = view.recent(45).filter(|(_, then, _)| then.player.phase != Phase::Ready);
    pen.dots(
        trail.map(|(_, then, _)| then.player.body().point(0.5, 1.0) - level.shift),
        2.5,
        Style::of(HEIGHT),
    );
    pen.arrow(feet + Vec2::DOWN * height, feet, Style::of(HEIGHT));
    if height < player::MAX_SEARCH {
        note(
            view,
            pen,
            "height = [=height]",
            HEIGHT,
            feet + vec2(14.0, height.min(80.0) / 2.0 - 8.0),
            Vec2::RIGHT,
        );
    }
    if player.phase != Phase::Down {
        let rise = if player.phase == Phase::Up {
            player.corner.y - player.turn_y
        } else {
            view.params[MAX_HEIGHT]
        };
        let (mark, half) = (feet + Vec2::UP * rise, Vec2::RIGHT * 44.0);
        pen.line(mark - half, mark + half, Style::of(MAX_HEIGHT.quantity).width(2.5).dashed());
        note(view, pen, "max_height", MAX_HEIGHT.quantity, mark + half, Vec2::RIGHT);
    }
}

/// Outlines the blocks that are tested, and fills those that the player is flush with.
fn boxes(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let (state, body) = (view.state, view.state.player.body());
    for cell in state.map.find(Tile::Block, &state.map.cells_in(body.expanded(TILE / 2.0), TILE)) {
        let is_flush = Cells::one(cell)
            .rect(TILE)
            .overlaps(Rect::around(body.centre(), body.size() + Vec2::RIGHT));
        pen.rect(
            level.cell(cell),
            if is_flush { Style::of(HIT).width(2.5).filled(0.3) } else { Style::INK.width(1.5) },
        );
    }
    for enemy in state.enemies.within(&state.map, state.screen(view.params)) {
        pen.rect(on_screen(enemy.body(), level), Style::of(HIT).width(2.0));
    }
    pen.rect(on_screen(body, level), Style::of(PLAYER_X.quantity).width(2.5));
}

fn circles(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let (state, params) = (view.state, view.params);
    let centre = state.player.body().centre() - level.shift;
    pen.circle(centre, params[PLAYER_R], Style::of(PLAYER_R.quantity).width(2.0));
    let Some(coin) = state.nearest_coin(params).map(|coin| coin - level.shift) else { return };
    pen.circle(coin, params[COIN_R], Style::of(COIN_R.quantity).width(2.0));
    pen.circle(coin, reach(params), Style::of(REACH).width(2.0).dashed().filled(0.14));
    pen.line(centre, coin, Style::of(DISTANCE).width(2.5));
    note(view, pen, "d = [=distance]", DISTANCE, centre.lerp(coin, 0.5) + Vec2::UP * 8.0, Vec2::UP);
}

/// Returns the screen positions of the nearest enemy and the player, and that enemy's aim.
fn chase(view: &View<Game>, shift: Vec2) -> Option<(Vec2, Vec2, enemies::Aim)> {
    let (enemy, player) =
        (view.state.nearest_enemy(view.params)?, view.state.player.body().centre());
    Some((enemy.centre - shift, player - shift, enemy.aim(player, view.params)))
}

fn direction(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let Some((enemy, player, enemies::Aim { theta, .. })) = chase(view, level.shift) else {
        return;
    };
    let triangle = RightTriangle::new(enemy, player);
    pen.circle(enemy, view.params[SIGHT], Style::GUIDE.linked(SIGHT.quantity).dashed());
    triangle.draw_legs(pen, Style::of(DX), Style::of(DY));
    pen.line(enemy, player, Style::INK.width(2.0));
    pen.angle(enemy, angle::wrap(theta), 30.0, Style::of(DEGREES).width(2.5).filled(0.13));
    pen.label(triangle.across_label(pen, view.fill("dx = [=dx]"), Style::of(DX)).small());
    pen.label(triangle.down_label(pen, view.fill("dy = [=dy]"), Style::of(DY)).small());
    note(view, pen, "θ = [=degrees]", DEGREES, enemy + Vec2::RIGHT * 26.0, Vec2::RIGHT);
}

fn step(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let Some((enemy, _, aim)) =
        chase(view, level.shift).filter(|(_, _, aim)| aim.step != Vec2::ZERO)
    else {
        return;
    };
    let by = aim.step * MAGNIFIED.min(200.0 / aim.step.length());
    pen.circle(enemy, by.length(), Style::of(ENEMY_SPEED.quantity).width(1.5));
    RightTriangle::new(enemy, enemy + by).draw_legs(pen, Style::of(VX), Style::of(VY));
    pen.arrow(enemy, enemy + by, Style::of(ENEMY_SPEED.quantity).width(4.0));
    note(
        view,
        pen,
        "([=vx], [=vy])",
        ENEMY_SPEED.quantity,
        enemy + Vec2::UP * by.length(),
        Vec2::UP,
    );
}

/// Draws a minimap of the whole world, with the screen's rectangle on it.
fn scroll(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let world = level.map.size(TILE);
    let offset = view.state.scrolling(view.params).offset;
    let scale = (330.0 / world.x.max(VIEW.x)).min(130.0 / world.y.max(VIEW.y));
    let size = vec2(world.x.max(VIEW.x), world.y.max(VIEW.y)) * scale;
    let card = Rect::at(vec2(VIEW.x - size.x - 14.0, 14.0), size);
    let small = |rect: Rect| {
        Rect::at(card.centre() + (rect.min - world / 2.0) * scale, rect.size() * scale)
    };
    let (whole, screen) = (small(Rect::at(Vec2::ZERO, world)), small(Rect::at(offset, VIEW)));
    pen.card(card.expanded(6.0), 6.0, Style::GUIDE);
    pen.reserve(card.expanded(6.0));
    pen.stencil(whole, level.map.overview(), Style::role(Role::Block));
    pen.rect(screen, Style::role(Role::Reach).width(2.0).filled(0.12));
    let turn = vec2(screen.min.x, whole.min.y);
    pen.arrow(whole.min, turn, Style::of(OFFSET[0]).width(2.5));
    pen.arrow(turn, screen.min, Style::of(OFFSET[1]).width(2.5));
    pen.dots([small(view.state.player.body()).centre()], 3.5, Style::role(Role::Hit));
    note(
        view,
        pen,
        "offset = ([=offset_x], [=offset_y])",
        OFFSET[0],
        card.point(0.5, 1.0) + Vec2::DOWN * 4.0,
        Vec2::DOWN,
    );
}

fn stomp(view: &View<Game>, pen: &mut Pen, level: &Level) {
    let Some((enemy, player, _)) = chase(view, level.shift) else { return };
    let feet = vec2(player.x, view.state.shown_meeting(view.params).feet - level.shift.y);
    for (at, side, quantity) in [(feet, Vec2::LEFT, FEET), (enemy, Vec2::RIGHT, ENEMY_Y)] {
        pen.line(at - side * 44.0, at + side * 44.0, Style::of(quantity).width(2.5).dashed());
        note(view, pen, &format!("{0} = [={0}]", quantity.key), quantity, at + side * 44.0, side);
    }
}

/// Returns the parameters that show this frame in another lesson. Positions are those on the
/// screen, because they fit that lesson's stage.
fn numbers(view: &View<Game>, lesson: Layer) -> Option<Vec<(Key, f64)>> {
    let (state, params) = (view.state, view.params);
    let shift = state.scrolling(params).shift;
    let (body, player) =
        (Rect::at(state.player.corner - shift, player::SIZE), state.player.body().centre() - shift);
    let chasing = |(enemy, ..): (Vec2, _, _)| {
        vec![("x", enemy.x), ("y", enemy.y), ("target_x", player.x), ("target_y", player.y)]
    };
    Some(match lesson {
        "direction" => chasing(chase(view, shift)?),
        "step" => [
            chasing(chase(view, shift)?),
            vec![("speed", params[ENEMY_SPEED]), ("zone", borrowed_rules::ZONE)],
        ]
        .concat(),
        "circles" => {
            let coin = state.nearest_coin(params)? - shift;
            vec![
                ("x1", coin.x),
                ("y1", coin.y),
                ("r1", params[COIN_R]),
                ("x2", player.x),
                ("y2", player.y),
                ("r2", params[PLAYER_R]),
            ]
        }
        "boxes" => {
            let screen = state.screen(params);
            let blocks = state
                .map
                .find(Tile::Block, &state.map.cells_in(screen, TILE))
                .map(|cell| Cells::one(cell).rect(TILE));
            let other = state.nearest(
                blocks.chain(state.nearest_enemy(params).map(|enemy| enemy.body())),
                |rect| rect.centre(),
            )?;
            let [(p, size), (e, its_size)] =
                [(body.min, body.size()), (other.min - shift, other.size())];
            vec![
                ("px", p.x),
                ("py", p.y),
                ("pw", size.x),
                ("ph", size.y),
                ("ex", e.x),
                ("ey", e.y),
                ("ew", its_size.x),
                ("eh", its_size.y),
            ]
        }
        "jump" => {
            [MAX_HEIGHT, UP_SPEED, DOWN_SPEED].map(|number| (number.key(), params[number])).into()
        }
        _ => vec![
            ("player_x", state.player.corner.x),
            ("player_y", state.player.corner.y),
            ("view_w", VIEW.x),
            ("view_h", VIEW.y),
            ("tile", TILE),
        ],
    })
}

/// Takes strips from the bottom of `area`, for a canvas link to each lesson whose X-ray is on.
pub fn canvas_links(view: &View<Game>, figure: &mut Figure, area: &mut Rect) {
    let shown: Vec<_> = XRAYS.into_iter().filter(|layer| view.shows(layer)).collect();
    for row in shown.chunks(3).rev() {
        let strip = area.take_bottom(40.0);
        let (pen, width) = (&mut figure.overlay(strip), (strip.width() - 10.0) / 3.0);
        for (index, lesson) in (0..).zip(row) {
            let corner = strip.point(0.5, 0.0)
                + vec2((f64::from(index) - row.len() as f64 / 2.0) * width + 3.0, 6.0);
            let target = LinkTarget::Lesson(lesson, numbers(view, lesson).unwrap_or_default());
            pen.canvas_link(
                Rect::at(corner, vec2(width - 6.0, 34.0)),
                &view.say(&format!("door-{lesson}")),
                target,
            );
        }
    }
}
