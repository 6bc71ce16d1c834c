//! Where each line and column of the text is.

use crate::{
    base::quantity::Face,
    studio::editing::Document,
    ui::kit::{code::line_height, fonts::font},
};
use egui::{Color32, FontId, Pos2, Rect, Ui, Vec2, pos2, vec2};
use std::ops::Range;

/// The room that is kept free at the right of the widest line, for its values.
const VALUE_COLUMNS: usize = 12;
const TOP_MARGIN: f32 = 4.0;
/// The room after the last line, so that it can be scrolled clear of the bottom edge.
const BOTTOM_LINES: usize = 4;

/// The measurements of the text, in this frame.
#[derive(Clone)]
pub struct Grid {
    pub font: FontId,
    pub cell: Vec2,
    /// The width of the line numbers, which do not scroll sideways.
    pub gutter: f32,
    /// The top left corner of all that scrolls.
    pub origin: Pos2,
    /// The line after which room is left for a box, and that room's height.
    pub gap: Option<(usize, f32)>,
}

impl Grid {
    pub fn new(ui: &Ui, document: &Document, width: f32, is_projected: bool) -> Self {
        const SAMPLE: usize = 50;
        let size = if width < 420.0 {
            13.0
        } else if width < 760.0 {
            14.0
        } else {
            16.0
        };
        let size = if is_projected { size + 2.0 } else { size };
        let font = font(Face::Code, size);
        let sample =
            ui.painter().layout_no_wrap("0".repeat(SAMPLE), font.clone(), Color32::PLACEHOLDER);
        let digits = document.line_count().max(10).ilog10() + 1;
        Self {
            font,
            cell: vec2(sample.size().x / SAMPLE as f32, line_height(size) + 2.0),
            gutter: 20.0 + 7.0 * digits as f32,
            origin: Pos2::ZERO,
            gap: None,
        }
    }

    pub fn content_size(&self, document: &Document) -> Vec2 {
        pos2(
            self.x(document.widest() + VALUE_COLUMNS),
            self.top(document.line_count() + BOTTOM_LINES),
        ) - self.origin
    }

    pub fn x(&self, column: usize) -> f32 {
        self.origin.x + self.gutter + column as f32 * self.cell.x
    }

    pub fn top(&self, line: usize) -> f32 {
        let gap = self.gap.filter(|(above, _)| line > *above).map_or(0.0, |(_, height)| height);
        self.origin.y + TOP_MARGIN + line as f32 * self.cell.y + gap
    }

    pub fn rect(&self, line: usize, columns: Range<usize>) -> Rect {
        let top = self.top(line);
        Rect::from_x_y_ranges(self.x(columns.start)..=self.x(columns.end), top..=top + self.cell.y)
    }

    /// The upright line at which a cursor at `offset` stands.
    pub fn caret(&self, document: &Document, offset: usize) -> Rect {
        let column = document.column_of(offset);
        self.rect(document.line_of(offset), column..column)
    }

    pub fn line_at(&self, y: f32) -> usize {
        let line_at = |y: f32| ((y - self.origin.y - TOP_MARGIN) / self.cell.y) as usize;
        match self.gap {
            Some((above, height)) if line_at(y) > above => line_at(y - height).max(above),
            _ => line_at(y),
        }
    }

    pub fn column_at(&self, x: f32) -> f32 {
        (x - self.x(0)) / self.cell.x
    }

    /// The place in the text that is nearest to `pos`.
    pub fn offset_at(&self, document: &Document, pos: Pos2) -> usize {
        match self.line_at(pos.y) {
            line if line < document.line_count() => document.offset_at(line, self.column_at(pos.x)),
            _ => document.text().len(),
        }
    }
}
