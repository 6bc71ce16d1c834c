//! A layout of small controls that wraps into rows.

use super::{Button, Row};
use crate::ui::kit::theme::Palette;
use egui::{Rect, Ui, vec2};

/// Lays small controls side by side, in as many rows as they need.
pub struct Flow {
    row: Row,
    height: f32,
}

impl Flow {
    pub const GAP: f32 = 4.0;

    pub fn new(height: f32) -> Self {
        Self { row: Row { rest: Rect::ZERO, gap: Self::GAP }, height }
    }

    fn wrap_if_needed(&mut self, ui: &mut Ui, width: f32) {
        if width > self.row.rest.width() + 0.5 {
            self.row.rest = ui.allocate_space(vec2(ui.available_width(), self.height)).1;
        }
    }

    /// Returns the rectangle for the next control, starting a new row if this one is too full.
    pub fn place(&mut self, ui: &mut Ui, width: f32) -> Rect {
        let width = width.min(ui.available_width());
        self.wrap_if_needed(ui, width);
        self.row.left(width)
    }

    /// Aligns the next controls, whose total width is `width`, with the right edge.
    pub fn push_right(&mut self, ui: &mut Ui, width: f32) {
        self.wrap_if_needed(ui, width);
        self.row.rest.min.x = self.row.rest.left().max(self.row.rest.right() - width);
    }

    /// Adds a small button, and returns whether it was clicked.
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
