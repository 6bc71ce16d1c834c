//! Syntax colours and underlines in a listing, and the positions of its text on the screen.

use super::{DraftRun, line_notes::LineNotes};
use crate::{
    base::quantity::{Face, Quantity},
    python::{Token, TokenKind, tokens},
    ui::kit::{code::line_height, context::UiContext, fonts::font},
};
use egui::{Align, Galley, Rect, TextFormat, Ui, text::LayoutJob};
use std::ops::Range;

impl DraftRun<'_> {
    /// Returns the quantity of the figure that a name in the listing stands for.
    pub fn quantity(&self, name: &str) -> Option<&Quantity> {
        let inputs = self.shown.session.lesson.info.rule.signature.inputs;
        let renamed =
            self.draft.valid_code().and_then(|code| code.input_names().position(|own| own == name));
        let key = self.call.key_of(renamed.map_or(name, |index| inputs[index].0));
        self.shown.context.values.get(key).map(|(quantity, _)| quantity)
    }
}

/// Lays `source` out in its colours, without wrapping. `lines` is empty for a translation, in which
/// `//` starts a comment.
pub fn layout_job(
    source: &str,
    size: f32,
    cx: &UiContext,
    run: &DraftRun,
    lines: &[LineNotes],
) -> LayoutJob {
    let palette = cx.palette;
    let plain = TextFormat {
        line_height: Some(line_height(size)),
        valign: Align::Center,
        ..TextFormat::simple(font(Face::Code, size), palette.ink)
    };
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    let (mut end, mut line, mut is_comment) = (0, 0, false);
    let is_python = !lines.is_empty();
    for Token { kind, text, at } in tokens(source) {
        is_comment = kind == TokenKind::Comment
            || (!is_python && kind != TokenKind::LineEnd && (is_comment || text == "//"));
        let quantity = (kind == TokenKind::Name).then(|| run.quantity(text)).flatten();
        let color = if is_comment {
            palette.guide
        } else {
            quantity.map_or(palette.ink, |known| palette.role(known.role))
        };
        let is_dim = lines.get(line).is_some_and(|line| line.is_dim);
        let color = if is_dim { color.lerp_to_gamma(palette.paper, 0.48) } else { color };
        job.append(
            &source[end..at.end],
            0.0,
            TextFormat { color, italics: is_comment, ..plain.clone() },
        );
        line += source[end..at.end].matches('\n').count();
        end = at.end;
    }
    job.append(&source[end..], 0.0, plain);
    job
}

/// Finds where bytes of a text are on the screen.
pub struct TextPositions<'a> {
    pub source: &'a str,
    galley: &'a Galley,
    corner: egui::Pos2,
    /// The byte offset at which each line starts.
    line_starts: Vec<usize>,
}

impl<'a> TextPositions<'a> {
    pub fn new(source: &'a str, galley: &'a Galley, corner: egui::Pos2) -> Self {
        let line_starts =
            [0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Self { source, galley, corner, line_starts }
    }

    pub fn row(&self, line: usize) -> Rect {
        self.galley
            .rows
            .get(line)
            .map_or(Rect::NOTHING, |row| row.rect().translate(self.corner.to_vec2()))
    }

    /// Returns the rectangle of the part of `at` that is on its first line. The rectangle is at
    /// least one character wide.
    pub fn rect_of(&self, at: &Range<usize>) -> Rect {
        let [start, end] =
            [at.start, at.end.max(at.start)].map(|byte| self.source.floor_char_boundary(byte));
        let line = self.line_starts.partition_point(|begins| *begins <= start) - 1;
        let (rect, Some(row)) = (self.row(line), self.galley.rows.get(line)) else {
            return Rect::NOTHING;
        };
        let x = |byte: usize| {
            let column = self.source[self.line_starts[line]..byte].chars().count();
            row.glyphs.get(column).map_or(rect.right(), |glyph| rect.left() + glyph.pos.x)
        };
        Rect::from_x_y_ranges(x(start)..=x(end).max(x(start) + 8.0), rect.y_range())
    }

    /// Returns the names, numbers and `?` blanks on the visible lines, each with its rectangle.
    pub fn visible_tokens(&self, ui: &Ui) -> Vec<(Token<'a>, Rect)> {
        const MAX_TOKENS: usize = 1_000;
        let first = (0..self.line_starts.len())
            .find(|line| self.row(*line).bottom() > ui.clip_rect().top());
        let from = first.map_or(0, |line| self.line_starts[line]);
        let wanted = tokens(self.source).filter(|token| {
            token.at.start >= from
                && (matches!(token.kind, TokenKind::Name | TokenKind::Number) || token.text == "?")
        });
        let placed = wanted.take(MAX_TOKENS).map(|token| (token.clone(), self.rect_of(&token.at)));
        placed.take_while(|(_, rect)| rect.top() < ui.clip_rect().bottom()).collect()
    }
}
