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

/// With cells smaller than these, the things are dots; and then there is only the overview.
const SMALLEST_PICTURE: f64 = 11.0;
const SMALLEST_CELL: f64 = 6.0;

fn show(ui: &Ui, rect: Rect, cx: &UiContext, draw: impl FnOnce(&mut Figure)) {
    let figure_painter = FigurePainter::plain(rect);
    let drawing = ui.fonts_mut(|fonts| {
        figure_painter.lower(fonts, Vec::new(), Vec::new(), |figure| {
            figure.set_player_image(cx.player_image);
            draw(figure);
        })
    });
    figure_painter.paint(ui.painter(), &drawing, cx.palette, &Highlight::default());
}

pub fn swatch(ui: &Ui, rect: Rect, cx: &UiContext, tile: Tile) {
    show(ui, rect, cx, |figure| {
        let top = if tile == Tile::Goal { 0.1 } else { 0.9 };
        let pen = &mut figure.stage(
            figure.area(),
            &Framing::new(math::Rect::spanning(vec2(-0.2, top), vec2(1.2, 2.1)), 0.0),
        );
        let level = Level { map: &TileMap::written(".\nB"), tile: 1.0, shift: Vec2::ZERO };
        match tile {
            Tile::Block => level.ground(pen, &level.map.all()),
            Tile::Empty => pen.rect(level.cell((0, 1)), Style::GUIDE.dashed()),
            Tile::Coin => pen.coin(vec2(0.5, 1.5), 0.42, 0.0),
            _ => pen.tile(tile, level.cell((0, 1)), 0.0),
        }
    });
}

fn contents(level: &Level, pen: &mut Pen, side: f64) {
    let (map, cells) = (level.map, level.in_sight(pen));
    if side < SMALLEST_CELL {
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
        if side < SMALLEST_PICTURE || map.find(tile, &cells).nth(600).is_some() {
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
    /// `seen` is in tiles.
    pub(super) fn paint_overview(&self, ui: &Ui, rect: Rect, cx: &UiContext, seen: math::Rect) {
        show(ui, rect.expand(3.0), cx, |figure| {
            let whole = self.draft.map.all().rect(1.0);
            let pen = &mut figure.stage(figure.area(), &Framing::new(whole, 3.0));
            pen.card(
                pen.camera.visible().expanded(-pen.world_length(1.0)),
                4.0,
                Style::GUIDE.width(1.0),
            );
            pen.stencil(whole, self.draft.map.overview(), Style::role(Role::Earth));
            pen.rect(seen.within(whole), Style::role(Role::X).width(2.0).filled(0.12));
        });
    }

    /// `pointed` is the cell under the mouse.
    pub(super) fn paint(&self, ui: &Ui, rect: Rect, cx: &UiContext, pointed: Option<Cell>) {
        show(ui, rect, cx, |figure| {
            let area = figure.area();
            let pen = &mut figure.stage(
                area,
                &Framing::new(
                    math::Rect::around(self.grid.centre, area.size() / self.grid.cell),
                    0.0,
                ),
            );
            let level = Level { map: &self.draft.map, tile: 1.0, shift: Vec2::ZERO };
            pen.blocks([level.rect(&level.map.all())], Style::role(Role::Sky));
            contents(&level, pen, self.grid.cell);
            pen.rect(level.rect(&level.map.all()), Style::GUIDE);

            let at = self.cursor.or(pointed.filter(|_| self.tool != Tool::Move));
            let Some((from, to)) = self.stretched.or(at.zip(at)) else { return };
            let cells = Cells::spanning(from, to);
            pen.rect(level.rect(&cells), Style::role(Role::X).width(2.5).filled(0.2));
            let words = match self.stretched {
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
