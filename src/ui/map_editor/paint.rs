//! Draws the map that is being edited, and the tiles on the buttons.

use super::{MapEditor, tools::Tool};
use crate::{
    base::{
        math::{self, Vec2, vec2},
        quantity::{Role, Span},
    },
    model::{
        figure::{Figure, Framing, Label, Level, Pen, Style},
        tilemap::{Cell, Cells, Tile, TileMap},
    },
    ui::kit::{context::UiContext, highlight::Highlight, painter::FigurePainter},
};
use egui::{Rect, Ui};

/// In smaller cells, coins, enemies, goals and the start are drawn as plain squares.
const MIN_CELL_FOR_SPRITES: f64 = 11.0;
/// With smaller cells, only the map's overview picture and its start are drawn.
const MIN_CELL_FOR_TILES: f64 = 6.0;

fn paint_figure(ui: &Ui, rect: Rect, cx: &UiContext, draw: impl FnOnce(&mut Figure)) {
    let figure_painter = FigurePainter::plain(rect);
    let drawing = ui.fonts_mut(|fonts| {
        figure_painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
            figure.set_player_image(cx.player_image);
            draw(figure);
        })
    });
    figure_painter.paint(ui.painter(), &drawing, cx.palette, &Highlight::default());
}

/// Draws the picture of `tile` for its button.
pub fn swatch(ui: &Ui, rect: Rect, cx: &UiContext, tile: Tile) {
    paint_figure(ui, rect, cx, |figure| {
        let top = if tile == Tile::Goal { 0.1 } else { 0.9 };
        let pen = &mut figure.stage(
            figure.area(),
            &Framing::new(math::Rect::spanning(vec2(-0.2, top), vec2(1.2, 2.1)), 0.0),
        );
        let level = Level { map: &TileMap::built_in(".\nB"), tile: 1.0, shift: Vec2::ZERO };
        match tile {
            Tile::Block => level.ground(pen, &level.map.all()),
            Tile::Empty => pen.rect(level.cell((0, 1)), Style::GUIDE.dashed()),
            Tile::Coin => pen.coin(vec2(0.5, 1.5), 0.42, 0.0),
            _ => pen.tile(tile, level.cell((0, 1)), 0.0),
        }
    });
}

fn draw_tiles(level: &Level, pen: &mut Pen, side: f64) {
    let (map, cells) = (level.map, level.in_sight(pen));
    if side < MIN_CELL_FOR_TILES {
        pen.stencil(level.rect(&map.all()), map.overview(), Style::role(Role::Earth));
        return pen.dots(
            map.start().map(|start| level.cell(start).centre()),
            4.0,
            Style::role(Role::Hit),
        );
    }
    level.ground(pen, &cells);
    pen.lattice(level.rect(&cells), 1.0, Style::INK.width(1.0).faded(0.1));
    for (tile, role) in [
        (Tile::Coin, Role::Coin),
        (Tile::Goal, Role::Hit),
        (Tile::Enemy, Role::Angle),
        (Tile::Start, Role::Hero),
    ] {
        // Thousands of pictures would be slow, and no clearer.
        if side < MIN_CELL_FOR_SPRITES || map.find(tile, &cells).nth(600).is_some() {
            pen.blocks(
                map.find(tile, &cells).map(|cell| level.cell(cell).expanded(-0.2)),
                Style::role(role),
            );
        } else {
            map.find(tile, &cells).for_each(|cell| pen.tile(tile, level.cell(cell), 0.0));
        }
    }
}

impl MapEditor {
    /// Draws the whole map small, with an outline round `visible`, which is measured in tiles.
    pub(super) fn paint_overview(&self, ui: &Ui, rect: Rect, cx: &UiContext, visible: math::Rect) {
        paint_figure(ui, rect.expand(3.0), cx, |figure| {
            let whole = self.draft.map.all().rect(1.0);
            let pen = &mut figure.stage(figure.area(), &Framing::new(whole, 3.0));
            pen.card(
                pen.camera.visible().expanded(-pen.world_length(1.0)),
                4.0,
                Style::GUIDE.width(1.0),
            );
            pen.stencil(whole, self.draft.map.overview(), Style::role(Role::Earth));
            pen.rect(visible.within(whole), Style::role(Role::X).width(2.0).filled(0.12));
        });
    }

    /// Draws the map, and marks the cursor's cell or else the `hovered` one.
    pub(super) fn paint(&self, ui: &Ui, rect: Rect, cx: &UiContext, hovered: Option<Cell>) {
        paint_figure(ui, rect, cx, |figure| {
            let area = figure.area();
            let pen = &mut figure.stage(
                area,
                &Framing::new(
                    math::Rect::around(self.grid.centre, area.size() / self.grid.cell_size),
                    0.0,
                ),
            );
            let level = Level { map: &self.draft.map, tile: 1.0, shift: Vec2::ZERO };
            pen.blocks([level.rect(&level.map.all())], Style::role(Role::Sky));
            draw_tiles(&level, pen, self.grid.cell_size);
            pen.rect(level.rect(&level.map.all()), Style::GUIDE);

            let at = self.cursor.or(hovered.filter(|_| self.tool != Tool::Move));
            let Some((from, to)) = self.pending_rectangle.or(at.zip(at)) else { return };
            let cells = Cells::spanning(from, to);
            pen.rect(level.rect(&cells), Style::role(Role::X).width(2.5).filled(0.2));
            let words = match self.pending_rectangle {
                Some(_) => format!("{} × {}", cells.columns.len(), cells.rows.len()),
                None => cx.lang.format(
                    "map-cell",
                    &[("column", &to.0.to_string()), ("row", &to.1.to_string())],
                ),
            };
            let card = math::Rect::at(area.min + vec2(6.0, 6.0), vec2(170.0, 28.0));
            let pen = &mut figure.overlay(area);
            pen.card(card, 8.0, Style::GUIDE.width(1.0));
            pen.label(Label::inside(vec![Span::plain(words)], Style::INK, card, 0.5).size(14.0));
        });
    }
}
