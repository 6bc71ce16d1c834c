//! The grid under the mouse and the fingers: one paints, and two move the view.

use super::{
    MapEditor,
    tools::{Tool, tile_name},
};
use crate::{
    base::math::{self, Vec2, vec2},
    model::tilemap::{Cell, Cells, Tile, TileMap},
    ui::kit::{
        context::UiContext,
        touch::{self, Contact},
        widgets::{Button, Icon, Row, show_focus},
    },
};
use egui::{CursorIcon, EventFilter, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

const MAX_CELL: f64 = 72.0;
/// A map opens whole, unless its cells would be too small to hit: by a mouse, and by a finger.
const MIN_OPENING_CELL: [f64; 2] = [24.0, 30.0];

pub fn id() -> Id {
    Id::unique("map")
}

enum Gesture {
    /// With the cell that it was last on.
    Paints(Option<Cell>),
    Stretches,
    Fills,
    Moves,
}

#[derive(Default)]
pub struct GridView {
    /// In tiles.
    pub centre: Vec2,
    /// The side of a cell on the screen; 0 until it has been shown.
    pub cell: f64,
    size: Vec2,
    gesture: Option<Gesture>,
    /// Where each contact that began on it was in the last frame.
    holds: Vec<(u64, Pos2)>,
}

fn wide(size: egui::Vec2) -> Vec2 {
    vec2(size.x.into(), size.y.into())
}

impl GridView {
    pub fn is_painting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Paints(_)))
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.cell *= factor;
    }

    pub fn bring_into_sight(&mut self, cell: Cell) {
        let room = self.size / self.cell.max(1e-3) - Vec2::splat(3.0);
        self.centre = math::Rect::around(
            Cells::one(cell).rect(1.0).centre(),
            vec2(room.x.max(0.0), room.y.max(0.0)),
        )
        .nearest(self.centre);
    }

    /// The side of a cell at which all of `map` shows.
    fn fitting(&self, map: &TileMap) -> f64 {
        let room = self.size - Vec2::splat(16.0);
        (room.x / map.columns as f64).min(room.y / map.rows as f64).clamp(0.05, 48.0)
    }

    /// Keeps the map in sight, and opens on its start.
    fn settle(&mut self, map: &TileMap, is_touched: bool) {
        if self.cell == 0.0 {
            self.cell = self.fitting(map).max(MIN_OPENING_CELL[usize::from(is_touched)]);
            self.centre = Cells::one(map.start().unwrap_or((0, 0))).rect(1.0).centre();
        }
        self.cell = self.cell.clamp(self.fitting(map).min(12.0), MAX_CELL);
        let spare = map.size(1.0) - (self.size - Vec2::splat(16.0)) / self.cell;
        self.centre = math::Rect::around(map.size(0.5), vec2(spare.x.max(0.0), spare.y.max(0.0)))
            .nearest(self.centre);
    }

    /// In tiles.
    fn place(&self, rect: Rect, at: Pos2) -> Vec2 {
        self.centre + wide(at - rect.center()) / self.cell
    }

    /// Zooms by `factor`, and carries what was at `from` to `to`.
    fn carry(&mut self, rect: Rect, factor: f64, from: Pos2, to: Pos2) {
        let held = self.place(rect, from);
        self.cell = (self.cell * factor).clamp(0.05, MAX_CELL);
        self.centre = held - wide(to - rect.center()) / self.cell;
    }
}

impl MapEditor {
    pub(super) fn grid(&mut self, ui: &mut Ui, rect: Rect, cx: &UiContext) {
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, self.described(cx)));
        if response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        }
        self.grid.size = wide(rect.size());
        self.grid.settle(&self.draft.map, touch::is_in_use(ui));
        let corner = Rect::from_min_size(
            rect.right_bottom() - egui::vec2(134.0, 46.0),
            egui::vec2(128.0, 40.0),
        );
        let overview = self.overview_place(rect, corner);
        self.follow(ui, rect, [corner, overview]);
        let pointer =
            response.hover_pos().filter(|at| !corner.contains(*at) && !touch::is_in_use(ui));
        if let Some(at) = pointer {
            let (factor, scroll) =
                ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            let dragged = ui.input(|input| {
                if input.pointer.middle_down() || input.pointer.secondary_down() {
                    input.pointer.delta()
                } else {
                    egui::Vec2::ZERO
                }
            });
            // A plain wheel goes along a map that has no more rows to show.
            let shows_all_rows = self.draft.map.rows as f64 * self.grid.cell < self.grid.size.y;
            let scroll = if shows_all_rows { egui::vec2(scroll.x + scroll.y, 0.0) } else { scroll };
            self.grid.carry(rect, factor.into(), at, at + scroll + dragged);
            ui.set_cursor_icon(if self.tool == Tool::Move {
                CursorIcon::Grab
            } else {
                CursorIcon::Crosshair
            });
        }
        self.grid.settle(&self.draft.map, false);
        self.paint(ui, rect, cx, pointer.and_then(|at| self.cell_at(rect, at)));
        show_focus(ui, &response, rect, 10.0, cx.palette);
        self.overview(ui, overview, cx);

        let (mut row, whole) =
            (Row { rest: corner, gap: 4.0 }, self.grid.fitting(&self.draft.map) / self.grid.cell);
        for (name, icon, factor) in [
            ("zoom-out", Icon::Minus, 1.0 / 1.5),
            ("zoom-in", Icon::Plus, 1.5),
            ("whole-map", Icon::Fit, whole),
        ] {
            if Button::new(cx.lang.text(name))
                .icon_only(icon)
                .put(ui, name, row.left(40.0), cx.palette)
                .clicked()
            {
                self.grid.zoom_by(factor);
                ui.request_repaint();
            }
        }
    }

    /// Beside the zoom buttons, while part of the map is out of sight.
    fn overview_place(&self, rect: Rect, buttons: Rect) -> Rect {
        let size = self.draft.map.size(1.0);
        if self.grid.cell <= self.grid.fitting(&self.draft.map) * 1.02 {
            return Rect::NOTHING;
        }
        let scale = (f64::from(rect.width() * 0.4).min(300.0) / size.x).min(64.0 / size.y);
        let size = egui::vec2((size.x * scale) as f32, (size.y * scale) as f32)
            .max(egui::Vec2::splat(8.0));
        Rect::from_min_size(buttons.left_bottom() - size - egui::vec2(12.0, 0.0), size)
    }

    /// A press on it brings that part of the map into sight.
    fn overview(&mut self, ui: &Ui, rect: Rect, cx: &UiContext) {
        if !rect.is_positive() {
            return;
        }
        let size = self.draft.map.size(1.0);
        if let Some(at) = ui
            .interact(rect, id().with("overview"), Sense::CLICK | Sense::DRAG)
            .interact_pointer_pos()
        {
            self.grid.centre = wide((at - rect.min) / rect.size()).scaled(size);
            ui.request_repaint();
        }
        self.paint_overview(
            ui,
            rect,
            cx,
            math::Rect::around(self.grid.centre, self.grid.size / self.grid.cell),
        );
    }

    fn described(&self, cx: &UiContext) -> String {
        let map = &self.draft.map;
        let Some(cell @ (column, row)) = self.cursor else {
            return cx.lang.text("map-grid").into();
        };
        let holds = cx.lang.text(&format!("tile-{}", tile_name(map.tile(cell))));
        cx.lang.format(
            "map-cursor",
            &[("column", &column.to_string()), ("row", &row.to_string()), ("tile", &holds)],
        )
    }

    fn nearest_cell(&self, rect: Rect, at: Pos2) -> Cell {
        let (map, place) = (&self.draft.map, self.grid.place(rect, at));
        ((place.x as usize).min(map.columns - 1), (place.y as usize).min(map.rows - 1))
    }

    fn cell_at(&self, rect: Rect, at: Pos2) -> Option<Cell> {
        let is_on_map = self.draft.map.all().rect(1.0).contains(self.grid.place(rect, at));
        (is_on_map && rect.contains(at)).then(|| self.nearest_cell(rect, at))
    }

    fn follow(&mut self, ui: &Ui, rect: Rect, covered: [Rect; 2]) {
        let is_on_it = |contact: &Contact| {
            let is_uncovered =
                ui.layer_id_at(contact.origin).is_none_or(|layer| layer == ui.layer_id())
                    && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
            contact.is_new
                && is_uncovered
                && rect.contains(contact.origin)
                && !covered.iter().any(|cover| cover.contains(contact.origin))
        };
        let before = |contact: &Contact| {
            self.grid.holds.iter().find(|(id, _)| *id == contact.id).map(|(_, at)| *at)
        };
        let held = |contact: Contact| {
            Some((contact, before(&contact).or(is_on_it(&contact).then_some(contact.origin))?))
        };
        let held: Vec<_> = touch::contacts(ui).into_iter().filter_map(held).collect();
        match held[..] {
            [] => {}
            [(only, before)] => self.follow_one(ui, rect, only, before),
            [(a, a_before), (b, b_before), ..] => {
                // The first finger of a pinch has begun to paint.
                if matches!(self.grid.gesture.replace(Gesture::Moves), Some(Gesture::Paints(_))) {
                    self.draft.cancel_edit();
                }
                self.stretched = None;
                let factor = a.at.distance(b.at).max(1.0) / a_before.distance(b_before).max(1.0);
                self.grid.carry(
                    rect,
                    factor.into(),
                    a_before.lerp(b_before, 0.5),
                    a.at.lerp(b.at, 0.5),
                );
            }
        }
        self.grid.holds = held
            .iter()
            .filter(|(contact, _)| contact.is_down)
            .map(|(contact, _)| (contact.id, contact.at))
            .collect();
        if self.grid.holds.is_empty()
            && matches!(self.grid.gesture.take(), Some(Gesture::Paints(_)))
        {
            self.draft.end_edit();
            ui.request_repaint();
        }
    }

    fn follow_one(&mut self, ui: &Ui, rect: Rect, contact: Contact, before: Pos2) {
        if self.grid.gesture.is_none() {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.cursor = None;
            self.grid.gesture = Some(match (self.tool(), self.cell_at(rect, contact.origin)) {
                (Tool::Move, _) | (_, None) => Gesture::Moves,
                (Tool::Rectangle, _) => Gesture::Stretches,
                (Tool::Fill, _) => Gesture::Fills,
                (Tool::Draw, _) => {
                    self.draft.begin_edit();
                    Gesture::Paints(None)
                }
            });
        }
        let [from, at] =
            [contact.origin, contact.at].map(|at| self.nearest_cell(rect, rect.clamp(at)));
        match self.grid.gesture {
            Some(Gesture::Paints(last)) if last != Some(at) => {
                let tile = self.tile;
                // The start would rub out all that it was dragged over.
                if tile != Tile::Start || last.is_none() || self.draft.map.tile(at) == Tile::Empty {
                    self.draft.change(|map| {
                        map.stroke(
                            if tile == Tile::Start { at } else { last.unwrap_or(from) },
                            at,
                            tile,
                        );
                    });
                }
                self.grid.gesture = Some(Gesture::Paints(Some(at)));
            }
            Some(Gesture::Stretches) if contact.is_down => self.stretched = Some((from, at)),
            Some(Gesture::Stretches | Gesture::Fills) if !contact.is_down => {
                self.stretched = None;
                self.apply(from, at);
            }
            Some(Gesture::Moves) => self.grid.carry(rect, 1.0, before, contact.at),
            _ => {}
        }
    }
}
