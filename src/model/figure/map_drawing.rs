//! Draws a tile map as the game and its editor show it: scenery, ground, coins and enemies.

use super::{Pen, Sprite, Style};
use crate::{
    base::{
        math::{Rect, Vec2, convex, scale::multiples, vec2},
        quantity::Role,
    },
    model::tilemap::{Cell, Cells, Tile, TileMap},
};

const fn flat(role: Role) -> Style {
    Style::role(role).wash(1.0)
}

const OUTLINE: Style = Style::role(Role::HeroInk).width(1.5);

/// A map, with the scale and the scrolling to draw it at.
pub struct Level<'a> {
    pub map: &'a TileMap,
    /// The side of one tile.
    pub tile: f64,
    /// How far the map has scrolled. It is subtracted from every world position that is drawn.
    pub shift: Vec2,
}

impl Level<'_> {
    pub fn rect(&self, cells: &Cells) -> Rect {
        let rect = cells.rect(self.tile);
        Rect::at(rect.min - self.shift, rect.size())
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        self.rect(&Cells::one(cell))
    }

    /// The cells that `pen` can show.
    pub fn in_sight(&self, pen: &Pen) -> Cells {
        let seen = pen.camera.visible();
        self.map.cells_in(Rect::at(seen.min + self.shift, seen.size()), self.tile)
    }

    /// Draws the background: sky and hills, which scroll more slowly than the ground, or earth if
    /// the map has a roof.
    pub fn background(&self, pen: &mut Pen) {
        let seen = pen.camera.visible();
        pen.blocks([seen], Style::role(Role::Sky));
        if self.map.is_solid(self.map.columns / 2, 0) && self.map.is_solid(0, 0) {
            return pen.blocks([seen], Style::role(Role::Earth).faded(0.35));
        }
        let mut layer = |pace: f64, gap: f64, draw: fn(&mut Pen, Vec2, f64)| {
            let slid = self.shift.x * pace;
            for x in multiples(gap, seen.min.x + slid - gap, seen.max.x + slid + gap) {
                draw(pen, vec2(x - slid, seen.max.y), libm::sin(x / gap * 2.4));
            }
        };
        layer(0.12, 230.0, |pen, foot, sway| {
            let at = vec2(foot.x, pen.camera.visible().min.y + 84.0 + 38.0 * sway);
            pen.rounded(
                Rect::around(at, vec2(92.0, 24.0)),
                12.0 * pen.camera.zoom,
                flat(Role::Cloud),
            );
            for (offset, radius) in [(vec2(-12.0, -12.0), 19.0), (vec2(15.0, -8.0), 15.0)] {
                pen.circle(at + offset, radius, flat(Role::Cloud));
            }
        });
        layer(0.25, 270.0, |pen, foot, sway| {
            pen.circle(foot + vec2(0.0, 30.0 + 36.0 * sway), 210.0, flat(Role::Grass).faded(0.16));
        });
        layer(0.45, 210.0, |pen, foot, sway| {
            pen.circle(foot + vec2(0.0, 24.0 - 22.0 * sway), 140.0, flat(Role::Grass).faded(0.22));
        });
    }

    pub fn ground(&self, pen: &mut Pen, cells: &Cells) {
        let (map, tile) = (self.map, self.tile);
        let shifted = |block: Rect| Rect::at(block.min - self.shift, block.size());
        pen.blocks(map.blocks(cells, tile).into_iter().map(shifted), Style::role(Role::Earth));
        let (mut stones, mut grass) = (Vec::new(), Vec::new());
        for cell @ (column, row) in map.find(Tile::Block, cells) {
            let (rect, chance) = (self.cell(cell), (column * 7 + row * 13 + column * row) % 5);
            let part = |x, y, width, height| Rect::at(rect.point(x, y), vec2(width, height) * tile);
            stones.extend((chance < 3).then(|| {
                part(0.15 + 0.22 * chance as f64, 0.72 - 0.12 * chance as f64, 0.24, 0.13)
            }));
            if row > 0 && !map.is_solid(column, row - 1) {
                grass.extend([
                    part(0.0, 0.0, 1.0, 0.22),
                    part(0.12, 0.22, 0.25, 0.1),
                    part(0.62, 0.22, 0.25, 0.1),
                ]);
            }
        }
        pen.blocks(stones, Style::role(Role::HeroInk).faded(0.14));
        pen.blocks(grass, Style::role(Role::Grass));
    }
}

impl Pen<'_> {
    /// Draws any tile other than a block. `beat` is the time in frames, which animates it.
    pub fn tile(&mut self, tile: Tile, rect: Rect, beat: f64) {
        let (size, centre) = (rect.width(), rect.centre());
        match tile {
            Tile::Empty | Tile::Block => {}
            Tile::Start => self.hero(
                Sprite::Hopper(Vec2::ZERO),
                Rect::spanning(rect.point(0.1, 0.2), rect.point(0.9, 1.0)),
                size / 100.0,
                Style::INK,
            ),
            Tile::Coin => self.coin(centre, size * 0.28, beat),
            Tile::Enemy => {
                let lift = 0.22 * libm::sin(beat / 3.5);
                for side in [-1.0, 1.0] {
                    let wing =
                        [(0.1, -0.12), (0.66, -0.2 + lift), (0.5, 0.12 + lift / 2.0), (0.15, 0.16)];
                    let wing = wing.map(|(x, y)| centre + vec2(side * x, y) * size);
                    self.polygon(wing, flat(Role::Angle));
                }
                self.sprite(Sprite::Gem, rect.expanded(-size * 0.04), Style::INK);
            }
            Tile::Goal => {
                let (top, wave) = (rect.point(0.3, -0.75), 0.06 * libm::sin(beat / 7.0));
                self.polygon(
                    [top, rect.point(1.15, -0.42 + wave), rect.point(0.3, -0.1)],
                    flat(Role::Hit),
                );
                self.line(
                    rect.point(0.3, 1.0),
                    top,
                    Style::INK.width((size * self.camera.zoom / 11.0).max(1.0)),
                );
                self.circle(top, size * 0.1, flat(Role::Coin));
            }
        }
    }

    pub fn coin(&mut self, centre: Vec2, radius: f64, beat: f64) {
        let radii = vec2(0.35 + 0.65 * libm::cos(beat / 14.0).abs(), 1.0) * radius;
        let rim = convex::ellipse(centre, radii, 16);
        self.polygon(rim.clone(), flat(Role::Coin));
        self.polygon(convex::ellipse(centre, radii.scaled(vec2(0.25, 0.55)), 6), flat(Role::Hero));
        self.polygon(rim, OUTLINE.faded(0.7));
    }
}
