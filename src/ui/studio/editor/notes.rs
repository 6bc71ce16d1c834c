//! The line that a run points at, and the values at the right of the lines.

use super::grid::Grid;
use crate::{
    base::quantity::{Face, Role},
    studio::editing::{Document, columns},
    ui::kit::{fonts::font, theme::Palette, widgets::describe},
};
use egui::{
    Align2, Rect, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};

/// A value may hide the end of its line, up to this share of the editor's width.
const MAX_SHARE: f32 = 0.3;

/// A value beside a line, which counts from 1.
pub struct Note {
    pub line: usize,
    pub text: String,
    pub role: Role,
}

#[derive(Default)]
pub struct Notes {
    /// The line that is marked, and its colour.
    pub line: Option<(usize, Role)>,
    pub values: Vec<Note>,
}

fn band(grid: &Grid, visible: Rect, line: usize) -> Rect {
    Rect::from_x_y_ranges(visible.x_range(), grid.rect(line.saturating_sub(1), 0..0).y_range())
}

impl Notes {
    fn tint(&self, palette: &Palette, line: usize) -> egui::Color32 {
        let role = self.line.filter(|(marked, _)| *marked == line).map(|(_, role)| role);
        role.map_or(palette.paper, |role| palette.paper.lerp_to_gamma(palette.role(role), 0.13))
    }

    /// Call it before the text is painted.
    pub(super) fn paint_line(&self, ui: &Ui, palette: &Palette, grid: &Grid, visible: Rect) {
        if let Some((line, role)) = self.line {
            let band = band(grid, visible, line);
            ui.painter().rect_filled(band, 0.0, self.tint(palette, line));
            ui.painter().rect_filled(band.with_max_x(band.left() + 3.0), 0.0, palette.role(role));
        }
    }

    pub(super) fn paint_values(
        &self,
        ui: &Ui,
        palette: &Palette,
        (grid, document): (&Grid, &Document),
        visible: Rect,
    ) {
        for note in &self.values {
            let band = band(grid, visible, note.line);
            if !band.intersects(visible) || note.line > document.line_count() {
                continue;
            }
            let free = band.right() - grid.x(columns::after(document.line(note.line - 1))) - 24.0;
            let (colour, size) = (palette.role(note.role), grid.font.size - 1.0);
            let mut job =
                LayoutJob::simple_singleline(note.text.clone(), font(Face::Code, size), colour);
            job.wrap = TextWrapping::truncate_at_width(free.max(MAX_SHARE * visible.width()));
            let galley = ui.painter().layout_job(job);
            let rect = Align2::RIGHT_CENTER
                .anchor_size(band.right_center() - vec2(8.0, 0.0), galley.size());
            let cover = band.with_min_x(rect.left() - 8.0);
            if galley.size().x > free + 8.0 {
                ui.painter().rect_filled(cover, 0.0, self.tint(palette, note.line));
                ui.painter().vline(
                    cover.left(),
                    cover.y_range().shrink(3.0),
                    (1.0, palette.outline),
                );
            }
            ui.painter().galley(rect.min, galley, colour);
            describe(ui, ui.scope_id().with(("note", note.line)), rect, egui::Role::Label, || {
                format!("{}: {}", note.line, note.text)
            });
        }
    }
}
