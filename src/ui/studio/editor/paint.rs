//! Paints the lines that are in view.

use super::{grid::Grid, keys::Preedit};
use crate::{
    base::quantity::Role,
    python::Span,
    studio::editing::{
        Document,
        colours::{self, Syntax},
        columns,
    },
    ui::kit::{code, theme::Palette, widgets::Icon},
};
use egui::{Color32, FontId, Rect, StrokeKind, Ui, pos2, vec2};
use std::borrow::Cow;

/// All that decides how the text looks in this frame.
pub struct Page<'a> {
    pub document: &'a Document,
    pub grid: &'a Grid,
    pub visible: Rect,
    pub preedit: &'a Preedit,
    /// What a search has found, in order.
    pub matches: &'a [Span],
    /// The colour of the document's marked place.
    pub mark: Option<Role>,
    pub has_focus: bool,
}

/// Paints the text with its line numbers, and returns where the cursor is.
pub fn page(ui: &mut Ui, palette: &Palette, page: &Page) -> Rect {
    let Page { document, grid, visible, .. } = *page;
    let last = grid.line_at(visible.bottom()).min(document.line_count() - 1);
    let lines = grid.line_at(visible.top())..=last;
    let cursor = document.selection().cursor;
    let marked = document.marked.as_ref().zip(page.mark);
    for line in lines.clone() {
        let band = Rect::from_x_y_ranges(visible.x_range(), grid.rect(line, 0..0).y_range());
        let is_current = page.has_focus && line == document.line_of(cursor);
        let role =
            marked.filter(|(at, _)| document.line_of(at.start) == line).map(|(_, role)| role);
        if let Some(role) = role {
            let strength = if role == Role::Hit { 0.09 } else { 0.3 };
            ui.painter().rect_filled(band, 0.0, palette.role(role).gamma_multiply(strength));
            ui.painter().rect_filled(band.with_max_x(band.left() + 3.0), 0.0, palette.role(role));
        } else if is_current && document.selection().is_empty() {
            ui.painter().rect_filled(band, 0.0, palette.hover.gamma_multiply(0.7));
        }
        let right = pos2(visible.left() + grid.gutter - 11.0, band.center().y);
        if role == Some(Role::Hero) {
            Icon::Again.paint(ui.painter(), right - vec2(6.0, 0.0), 12.0, palette.ink);
        } else {
            code::paint_line_number(
                ui,
                right,
                line,
                if is_current { palette.ink } else { palette.guide },
            );
        }
    }

    let whole = ui.clip_rect();
    ui.shrink_clip_rect(visible.with_min_x(visible.left() + grid.gutter - 3.0));
    for line in lines {
        page.paint_spans(ui, palette, line);
        page.paint_text(ui, palette, line);
    }
    let caret = page.paint_cursor(ui, palette);
    ui.set_clip_rect(whole);
    caret
}

impl Page<'_> {
    /// The rectangle of the part of `span` that is on `line`. A line end is one column wide.
    fn rect_of(&self, span: &Span, line: usize) -> Option<Rect> {
        let own = self.document.line_span(line);
        (span.start <= own.end && span.end > own.start && !span.is_empty()).then(|| {
            let [start, end] = [span.start.max(own.start), span.end.min(own.end)]
                .map(|offset| self.document.column_of(offset));
            self.grid.rect(line, start..end + usize::from(span.end > own.end))
        })
    }

    /// Paints what lies behind the text: matches, the selection and the place of an error.
    fn paint_spans(&self, ui: &Ui, palette: &Palette, line: usize) {
        let [left, right] = [self.visible.left(), self.visible.right()]
            .map(|x| self.document.offset_at(line, self.grid.column_at(x)));
        let matches = &self.matches[self.matches.partition_point(|span| span.end < left)..];
        let selected = self.document.selection().span();
        for rect in matches
            .iter()
            .take_while(|span| span.start <= right)
            .filter(|span| **span != selected)
            .filter_map(|span| self.rect_of(span, line))
        {
            ui.painter().rect_filled(
                rect.shrink2(vec2(0.0, 1.0)),
                3.0,
                palette.role(Role::Hero).gamma_multiply(0.35),
            );
        }
        if let Some(rect) = self.rect_of(&selected, line) {
            ui.painter().rect_filled(rect, 0.0, ui.visuals().selection.bg_fill);
            if matches
                .binary_search_by_key(&selected.start, |span| span.start)
                .is_ok_and(|index| matches[index] == selected)
            {
                ui.painter().rect_stroke(
                    rect,
                    3.0,
                    (1.5, palette.role(Role::X)),
                    StrokeKind::Middle,
                );
            }
        }
        if let Some(marked) = self.document.marked.as_ref().filter(|_| self.mark == Some(Role::Hit))
            && self.document.line_of(marked.start) == line
            && let Some(rect) = self.rect_of(marked, line)
        {
            code::mark_error(ui, palette, rect);
        }
    }

    fn paint_text(&self, ui: &Ui, palette: &Palette, line: usize) {
        let (span, cursor) = (self.document.line_span(line), self.document.selection().cursor);
        let mut text = Cow::Borrowed(self.document.line(line));
        let mut in_string =
            self.document.long_string_at(span.start).map_or(0, |string| string.end - span.start);
        if !self.preedit.is_empty() && self.document.line_of(cursor) == line {
            text.to_mut().insert_str(cursor - span.start, &self.preedit.text);
            in_string += if cursor - span.start < in_string { self.preedit.text.len() } else { 0 };
        }
        let [left, right] = [(self.visible.left(), -2.0), (self.visible.right(), 2.0)]
            .map(|(x, margin)| columns::offset_at(&text, self.grid.column_at(x) + margin));
        let (mut done, mut column) = (left, columns::after(&text[..left]));
        let mut paint_until = |end: usize, syntax| {
            let end = end.clamp(done, right);
            column = self.paint_run(ui, palette, &text[done..end], (line, column), syntax);
            done = end;
        };
        for (part, syntax) in colours::of_line(&text, in_string) {
            paint_until(part.start, None);
            paint_until(part.end, Some(syntax));
        }
        paint_until(right, None);
    }

    /// Paints text of one colour from a line and column, and returns the column after it.
    fn paint_run(
        &self,
        ui: &Ui,
        palette: &Palette,
        mut text: &str,
        (line, mut column): (usize, usize),
        syntax: Option<Syntax>,
    ) -> usize {
        let color = match syntax {
            None => palette.ink,
            Some(Syntax::Keyword) => palette.keyword,
            Some(Syntax::Function) => palette.function,
            Some(Syntax::Number) => palette.role(Role::Reach),
            Some(Syntax::Text) => palette.string,
            Some(Syntax::Comment) => palette.guide,
        };
        while let Some(first) = text.chars().next() {
            // Other characters come from other fonts, so each is put in the middle of its own cell.
            let plain = text.find(|c| !matches!(c, ' '..='~')).unwrap_or(text.len());
            let (length, width) = if plain > 0 {
                (plain, plain)
            } else {
                (first.len_utf8(), columns::width(first, column))
            };
            let (piece, cell) = (&text[..length], self.grid.rect(line, column..column + width));
            if first == '\t' {
                let middle = cell.shrink2(vec2(3.0, 0.0));
                ui.painter().hline(middle.x_range(), middle.center().y, (1.0, palette.border));
            } else if is_invisible(first) {
                // In code it is an error, and in a string or a comment it is only worth knowing.
                let color =
                    if syntax.is_none() { palette.role(Role::Hit) } else { palette.outline };
                ui.painter().rect_stroke(
                    cell.shrink2(vec2(1.5, 4.5)),
                    2.0,
                    (1.2, color),
                    StrokeKind::Inside,
                );
            } else if !piece.trim_start().is_empty() {
                // Two columns are wider than a kana, which would look spaced out at the code's size.
                let size = self.grid.font.size * if plain == 0 && width == 2 { 1.1 } else { 1.0 };
                let font = FontId { size, ..self.grid.font.clone() };
                let galley =
                    ui.painter().layout_no_wrap(piece.to_owned(), font, Color32::PLACEHOLDER);
                let left =
                    if plain > 0 { cell.left() } else { cell.center().x - galley.size().x / 2.0 };
                ui.painter().galley(
                    pos2(left, cell.center().y - galley.size().y / 2.0),
                    galley,
                    color,
                );
            }
            (text, column) = (&text[length..], column + width);
        }
        column
    }

    /// Paints the cursor, the brackets that pair up at it, and the lines under unfinished input.
    fn paint_cursor(&self, ui: &Ui, palette: &Palette) -> Rect {
        let caret = self.grid.caret(self.document, self.document.selection().cursor);
        if !self.has_focus {
            return caret;
        }
        let x_after = |count: usize| {
            let start: String = self.preedit.text.chars().take(count).collect();
            caret.left() + columns::after(&start) as f32 * self.grid.cell.x
        };
        let active = self.preedit.active.clone().unwrap_or(usize::MAX..usize::MAX);
        if self.preedit.is_empty() {
            for offset in self.document.bracket_pair().into_iter().flatten() {
                let left = self.grid.caret(self.document, offset);
                let cell = left.with_max_x(left.left() + self.grid.cell.x).shrink2(vec2(0.0, 1.5));
                ui.painter().rect_stroke(cell, 2.0, (1.0, palette.guide), StrokeKind::Middle);
            }
        } else {
            ui.painter().hline(
                caret.left()..=x_after(usize::MAX),
                caret.bottom() - 2.0,
                (1.0, palette.ink),
            );
            ui.painter().hline(
                x_after(active.start)..=x_after(active.end),
                caret.bottom() - 2.0,
                (2.5, palette.role(Role::X)),
            );
        }
        ui.painter().vline(
            x_after(active.end),
            caret.y_range().shrink(1.0),
            ui.visuals().text_cursor.stroke,
        );
        caret
    }
}

/// Whether `c` looks like a space or like nothing, without being an ordinary space.
fn is_invisible(c: char) -> bool {
    c != ' '
        && (c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'))
}
