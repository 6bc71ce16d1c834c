//! The grid's zoom and scroll position, and its mouse and touch input. One finger paints, and two
//! move the view.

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

const MAX_CELL_SIZE: f64 = 72.0;
/// A map opens whole, with its goal in sight, unless its cells would be too small to make out.
const MIN_WHOLE_CELL: f64 = 5.0;
/// A larger map opens at its start, with cells of this size.
const OPENING_CELL_FOR_MOUSE: f64 = 24.0;
const OPENING_CELL_FOR_TOUCH: f64 = 30.0;

pub fn id() -> Id {
    Id::unique("map")
}

/// What the current drag does.
enum Gesture {
    /// The drag paints, and this is the cell that it was last on.
    Paint(Option<Cell>),
    Rectangle,
    Fill,
    Pan,
}

/// Which part of the map is on the screen, and the drag that is under way.
#[derive(Default)]
pub struct GridView {
    /// The point of the map that is in the middle of the view, measured in tiles.
    pub centre: Vec2,
    /// The side of a cell on the screen. It is 0 until the grid is first shown.
    pub cell_size: f64,
    size: Vec2,
    gesture: Option<Gesture>,
    /// The id and last position of each finger or mouse press that began on the grid.
    contacts: Vec<(u64, Pos2)>,
}

fn to_f64(size: egui::Vec2) -> Vec2 {
    vec2(size.x.into(), size.y.into())
}

impl GridView {
    pub fn is_painting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Paint(_)))
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.cell_size *= factor;
    }

    /// Scrolls just far enough to bring `cell` into view.
    pub fn scroll_to(&mut self, cell: Cell) {
        let room = self.size / self.cell_size.max(1e-3) - Vec2::splat(3.0);
        self.centre = math::Rect::around(
            Cells::one(cell).rect(1.0).centre(),
            vec2(room.x.max(0.0), room.y.max(0.0)),
        )
        .nearest(self.centre);
    }

    /// The side of a cell at which all of `map` shows.
    fn cell_size_to_fit(&self, map: &TileMap) -> f64 {
        let room = self.size - Vec2::splat(16.0);
        (room.x / map.columns as f64).min(room.y / map.rows as f64).clamp(0.05, 48.0)
    }

    /// Limits the zoom and scroll so that the map stays in view. The first call centres on the
    /// start.
    fn clamp_to_map(&mut self, map: &TileMap, is_touched: bool) {
        if self.cell_size == 0.0 {
            let near = if is_touched { OPENING_CELL_FOR_TOUCH } else { OPENING_CELL_FOR_MOUSE };
            let whole = self.cell_size_to_fit(map);
            self.cell_size = if whole >= MIN_WHOLE_CELL { whole } else { near };
            self.centre = Cells::one(map.start().unwrap_or((0, 0))).rect(1.0).centre();
        }
        self.cell_size = self.cell_size.clamp(self.cell_size_to_fit(map).min(12.0), MAX_CELL_SIZE);
        let spare = map.size(1.0) - (self.size - Vec2::splat(16.0)) / self.cell_size;
        self.centre = math::Rect::around(map.size(0.5), vec2(spare.x.max(0.0), spare.y.max(0.0)))
            .nearest(self.centre);
    }

    /// Converts a position on the screen to a point of the map, measured in tiles.
    fn to_tiles(&self, rect: Rect, at: Pos2) -> Vec2 {
        self.centre + to_f64(at - rect.center()) / self.cell_size
    }

    /// Zooms by `factor`, and pans so that what was at `from` on the screen is at `to`.
    fn zoom_and_pan(&mut self, rect: Rect, factor: f64, from: Pos2, to: Pos2) {
        let held = self.to_tiles(rect, from);
        self.cell_size = (self.cell_size * factor).clamp(0.05, MAX_CELL_SIZE);
        self.centre = held - to_f64(to - rect.center()) / self.cell_size;
    }
}

impl MapEditor {
    pub(super) fn grid(&mut self, ui: &mut Ui, rect: Rect, cx: &UiContext) {
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, self.description(cx)));
        if response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        }
        self.grid.size = to_f64(rect.size());
        self.grid.clamp_to_map(&self.draft.map, touch::is_in_use(ui));
        let zoom_buttons = Rect::from_min_size(
            rect.right_bottom() - egui::vec2(134.0, 46.0),
            egui::vec2(128.0, 40.0),
        );
        let overview = self.overview_rect(rect, zoom_buttons);
        self.handle_contacts(ui, rect, [zoom_buttons, overview]);
        let pointer =
            response.hover_pos().filter(|at| !zoom_buttons.contains(*at) && !touch::is_in_use(ui));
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
            // When all the rows are in view, the wheel scrolls sideways.
            let shows_all_rows =
                self.draft.map.rows as f64 * self.grid.cell_size < self.grid.size.y;
            let scroll = if shows_all_rows { egui::vec2(scroll.x + scroll.y, 0.0) } else { scroll };
            self.grid.zoom_and_pan(rect, factor.into(), at, at + scroll + dragged);
            ui.set_cursor_icon(if self.tool == Tool::Move {
                CursorIcon::Grab
            } else {
                CursorIcon::Crosshair
            });
        }
        self.grid.clamp_to_map(&self.draft.map, false);
        self.paint(ui, rect, cx, pointer.and_then(|at| self.cell_at(rect, at)));
        show_focus(ui, &response, rect, 10.0, cx.palette);
        self.overview(ui, overview, cx);

        let mut row = Row { rest: zoom_buttons, gap: 4.0 };
        let zoom_to_fit = self.grid.cell_size_to_fit(&self.draft.map) / self.grid.cell_size;
        for (name, icon, factor) in [
            ("zoom-out", Icon::Minus, 1.0 / 1.5),
            ("zoom-in", Icon::Plus, 1.5),
            ("whole-map", Icon::Fit, zoom_to_fit),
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

    /// Where the overview goes, beside the zoom buttons. It is `Rect::NOTHING` while the whole map
    /// is in view.
    fn overview_rect(&self, rect: Rect, buttons: Rect) -> Rect {
        let size = self.draft.map.size(1.0);
        if self.grid.cell_size <= self.grid.cell_size_to_fit(&self.draft.map) * 1.02 {
            return Rect::NOTHING;
        }
        let scale = (f64::from(rect.width() * 0.4).min(300.0) / size.x).min(64.0 / size.y);
        let size = egui::vec2((size.x * scale) as f32, (size.y * scale) as f32)
            .max(egui::Vec2::splat(8.0));
        Rect::from_min_size(buttons.left_bottom() - size - egui::vec2(12.0, 0.0), size)
    }

    /// Shows the small picture of the whole map. Pressing it scrolls to that part of the map.
    fn overview(&mut self, ui: &Ui, rect: Rect, cx: &UiContext) {
        if !rect.is_positive() {
            return;
        }
        let size = self.draft.map.size(1.0);
        if let Some(at) = ui
            .interact(rect, id().with("overview"), Sense::CLICK | Sense::DRAG)
            .interact_pointer_pos()
        {
            self.grid.centre = to_f64((at - rect.min) / rect.size()).scaled(size);
            ui.request_repaint();
        }
        self.paint_overview(
            ui,
            rect,
            cx,
            math::Rect::around(self.grid.centre, self.grid.size / self.grid.cell_size),
        );
    }

    /// What a screen reader says of the grid.
    fn description(&self, cx: &UiContext) -> String {
        let map = &self.draft.map;
        let Some(cell @ (column, row)) = self.cursor else {
            return cx.lang.text("map-grid").into();
        };
        let tile = cx.lang.text(&format!("tile-{}", tile_name(map.tile(cell))));
        cx.lang.format(
            "map-cursor",
            &[("column", &column.to_string()), ("row", &row.to_string()), ("tile", &tile)],
        )
    }

    fn nearest_cell(&self, rect: Rect, at: Pos2) -> Cell {
        let (map, point) = (&self.draft.map, self.grid.to_tiles(rect, at));
        ((point.x as usize).min(map.columns - 1), (point.y as usize).min(map.rows - 1))
    }

    fn cell_at(&self, rect: Rect, at: Pos2) -> Option<Cell> {
        let is_on_map = self.draft.map.all().rect(1.0).contains(self.grid.to_tiles(rect, at));
        (is_on_map && rect.contains(at)).then(|| self.nearest_cell(rect, at))
    }

    /// Paints, pans or pinches. Presses that begin in the `covered` rectangles are ignored.
    fn handle_contacts(&mut self, ui: &Ui, rect: Rect, covered: [Rect; 2]) {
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
            self.grid.contacts.iter().find(|(id, _)| *id == contact.id).map(|(_, at)| *at)
        };
        let held = |contact: Contact| {
            Some((contact, before(&contact).or(is_on_it(&contact).then_some(contact.origin))?))
        };
        let held: Vec<_> = touch::contacts(ui).into_iter().filter_map(held).collect();
        match held[..] {
            [] => {}
            [(only, before)] => self.handle_one_contact(ui, rect, only, before),
            [(a, a_before), (b, b_before), ..] => {
                // The first finger of a pinch may have begun to paint, which is taken back.
                if matches!(self.grid.gesture.replace(Gesture::Pan), Some(Gesture::Paint(_))) {
                    self.draft.cancel_edit();
                }
                self.pending_rectangle = None;
                let factor = a.at.distance(b.at).max(1.0) / a_before.distance(b_before).max(1.0);
                self.grid.zoom_and_pan(
                    rect,
                    factor.into(),
                    a_before.lerp(b_before, 0.5),
                    a.at.lerp(b.at, 0.5),
                );
            }
        }
        self.grid.contacts = held
            .iter()
            .filter(|(contact, _)| contact.is_down)
            .map(|(contact, _)| (contact.id, contact.at))
            .collect();
        if self.grid.contacts.is_empty()
            && matches!(self.grid.gesture.take(), Some(Gesture::Paint(_)))
        {
            self.draft.end_edit();
            ui.request_repaint();
        }
    }

    fn handle_one_contact(&mut self, ui: &Ui, rect: Rect, contact: Contact, before: Pos2) {
        if self.grid.gesture.is_none() {
            ui.memory_mut(|memory| memory.stop_text_input());
            self.cursor = None;
            self.grid.gesture =
                Some(match (self.effective_tool(), self.cell_at(rect, contact.origin)) {
                    (Tool::Move, _) | (_, None) => Gesture::Pan,
                    (Tool::Rectangle, _) => Gesture::Rectangle,
                    (Tool::Fill, _) => Gesture::Fill,
                    (Tool::Draw, _) => {
                        self.draft.begin_edit();
                        Gesture::Paint(None)
                    }
                });
        }
        let [from, at] =
            [contact.origin, contact.at].map(|at| self.nearest_cell(rect, rect.clamp(at)));
        match self.grid.gesture {
            Some(Gesture::Paint(last)) if last != Some(at) => {
                let tile = self.tile;
                // A dragged start moves only onto empty cells, or it would erase all that it crossed.
                if tile != Tile::Start || last.is_none() || self.draft.map.tile(at) == Tile::Empty {
                    self.draft.change(|map| {
                        map.stroke(
                            if tile == Tile::Start { at } else { last.unwrap_or(from) },
                            at,
                            tile,
                        );
                    });
                }
                self.grid.gesture = Some(Gesture::Paint(Some(at)));
            }
            Some(Gesture::Rectangle) if contact.is_down => {
                self.pending_rectangle = Some((from, at));
            }
            Some(Gesture::Rectangle | Gesture::Fill) if !contact.is_down => {
                self.pending_rectangle = None;
                self.use_tool(from, at);
            }
            Some(Gesture::Pan) => self.grid.zoom_and_pan(rect, 1.0, before, contact.at),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_map_opens_with_every_corner_in_view() {
        for (name, text) in crate::lessons::maps() {
            for size in [vec2(900.0, 620.0), vec2(660.0, 620.0)] {
                let (map, mut view) =
                    (TileMap::built_in(text), GridView { size, ..GridView::default() });
                view.clamp_to_map(&map, true);
                let seen = math::Rect::around(view.centre, size / view.cell_size);
                for corner in [Vec2::splat(0.0), map.size(1.0)] {
                    assert_eq!(seen.nearest(corner), corner, "{name}");
                }
            }
        }
    }
}
