//! Colours and marks in a listing.

use super::{Working, margin::Line};
use crate::{
    base::quantity::{Face, Quantity, Role},
    python::{Token, TokenKind, tokens},
    ui::kit::{context::UiContext, fonts::font},
};
use egui::{Align, Color32, Galley, Rect, Shape, TextFormat, Ui, pos2, text::LayoutJob};
use std::ops::Range;

impl Working<'_> {
    /// What a name in the listing stands for in the figure.
    pub fn quantity(&self, name: &str) -> Option<&Quantity> {
        let inputs = self.shown.session.lesson.info.rule.signature.inputs;
        let renamed =
            self.draft.valid_code().and_then(|code| code.input_names().position(|own| own == name));
        let key = self.call.key_of(renamed.map_or(name, |place| inputs[place].0));
        self.shown.context.values.get(key).map(|(quantity, _)| quantity)
    }
}

pub fn line_height(size: f32) -> f32 {
    (size * 1.45).round()
}

/// The text in its colours, with no wrapping.
pub fn job(
    source: &str,
    size: f32,
    cx: &UiContext,
    working: &Working,
    lines: &[Line],
) -> LayoutJob {
    let palette = cx.palette;
    let plain = TextFormat {
        line_height: Some(line_height(size)),
        valign: Align::Center,
        ..TextFormat::simple(font(Face::Code, size), palette.ink)
    };
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    let (mut end, mut line, mut is_remark) = (0, 0, false);
    let is_python = !lines.is_empty();
    for Token { class, text, at } in tokens(source) {
        is_remark = class == TokenKind::Comment
            || (!is_python && class != TokenKind::LineEnd && (is_remark || text == "//"));
        let quantity = (class == TokenKind::Name).then(|| working.quantity(text)).flatten();
        let color = if is_remark {
            palette.guide
        } else {
            quantity.map_or(palette.ink, |known| palette.role(known.role))
        };
        let is_dim = lines.get(line).is_some_and(|line| line.is_dim);
        let color = if is_dim { color.lerp_to_gamma(palette.paper, 0.48) } else { color };
        job.append(
            &source[end..at.end],
            0.0,
            TextFormat { color, italics: is_remark, ..plain.clone() },
        );
        line += source[end..at.end].matches('\n').count();
        end = at.end;
    }
    job.append(&source[end..], 0.0, plain);
    job
}

/// Finds where bytes of a text are on the screen.
pub struct Places<'a> {
    pub source: &'a str,
    galley: &'a Galley,
    corner: egui::Pos2,
    starts: Vec<usize>,
}

impl<'a> Places<'a> {
    pub fn new(source: &'a str, galley: &'a Galley, corner: egui::Pos2) -> Self {
        let starts =
            [0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Self { source, galley, corner, starts }
    }

    pub fn row(&self, line: usize) -> Rect {
        self.galley
            .rows
            .get(line)
            .map_or(Rect::NOTHING, |row| row.rect().translate(self.corner.to_vec2()))
    }

    /// As much of `at` as is on its first line, and at least a character's width.
    pub fn of(&self, at: &Range<usize>) -> Rect {
        let [start, end] =
            [at.start, at.end.max(at.start)].map(|byte| self.source.floor_char_boundary(byte));
        let line = self.starts.partition_point(|begins| *begins <= start) - 1;
        let (rect, Some(row)) = (self.row(line), self.galley.rows.get(line)) else {
            return Rect::NOTHING;
        };
        let x = |byte: usize| {
            let column = self.source[self.starts[line]..byte].chars().count();
            row.glyphs.get(column).map_or(rect.right(), |glyph| rect.left() + glyph.pos.x)
        };
        Rect::from_x_y_ranges(x(start)..=x(end).max(x(start) + 8.0), rect.y_range())
    }

    /// The names, numbers and blanks on the lines that are in sight.
    pub fn in_sight(&self, ui: &Ui) -> Vec<(Token<'a>, Rect)> {
        const MAX_TOKENS: usize = 1_000;
        let first =
            (0..self.starts.len()).find(|line| self.row(*line).bottom() > ui.clip_rect().top());
        let from = first.map_or(0, |line| self.starts[line]);
        let wanted = tokens(self.source).filter(|token| {
            token.at.start >= from
                && (matches!(token.class, TokenKind::Name | TokenKind::Number) || token.text == "?")
        });
        let placed = wanted.take(MAX_TOKENS).map(|token| (token.clone(), self.of(&token.at)));
        placed.take_while(|(_, rect)| rect.top() < ui.clip_rect().bottom()).collect()
    }
}

pub fn mark_draggable(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().extend(Shape::dashed_line(
        &[rect.left_bottom(), rect.right_bottom()],
        (1.2, color),
        2.0,
        2.0,
    ));
}

pub fn mark_error(ui: &Ui, cx: &UiContext, rect: Rect) {
    let rect = rect.intersect(ui.clip_rect().expand(4.0));
    if rect.is_positive() {
        ui.painter().rect_filled(
            rect.shrink2(egui::vec2(-1.0, 1.0)),
            3.0,
            cx.palette.glow(Role::Hit),
        );
        let tooth = |place: usize| {
            pos2(rect.left() + 3.0 * place as f32, rect.bottom() - 1.0 - 2.5 * (place % 2) as f32)
        };
        let teeth = (0..=(rect.width() / 3.0).ceil() as usize).map(tooth);
        ui.painter().line(teeth.collect(), (1.5, cx.palette.role(Role::Hit)));
    }
}
