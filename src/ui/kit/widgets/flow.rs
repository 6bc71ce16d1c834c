use super::{Button, Row};
use crate::ui::kit::theme::Palette;
use egui::{Rect, Ui, vec2};

/// Small things side by side, in as many rows as they need.
pub struct Flow {
    row: Row,
    height: f32,
}

impl Flow {
    pub const GAP: f32 = 4.0;

    pub fn new(height: f32) -> Self {
        Self { row: Row { rest: Rect::ZERO, gap: Self::GAP }, height }
    }

    fn make_room(&mut self, ui: &mut Ui, width: f32) {
        if width > self.row.rest.width() + 0.5 {
            self.row.rest = ui.allocate_space(vec2(ui.available_width(), self.height)).1;
        }
    }

    pub fn place(&mut self, ui: &mut Ui, width: f32) -> Rect {
        let width = width.min(ui.available_width());
        self.make_room(ui, width);
        self.row.left(width)
    }

    /// What comes next, which is this wide in all, ends at the right edge.
    pub fn push_right(&mut self, ui: &mut Ui, width: f32) {
        self.make_room(ui, width);
        self.row.rest.min.x = self.row.rest.left().max(self.row.rest.right() - width);
    }

    /// Returns whether it was clicked.
    pub fn button(&mut self, ui: &mut Ui, key: &str, button: Button, palette: &Palette) -> bool {
        let button = button.small();
        let rect = self.place(ui, button.width(ui));
        let is_clicked = button.put(ui, key, rect, palette).clicked();
        if is_clicked {
            ui.request_repaint();
        }
        is_clicked
    }
}
