//! The formula card, which shows the lesson's calculation with this frame's numbers in it.

use crate::{
    base::quantity::{Rich, Span},
    ui::kit::{
        context::UiContext,
        widgets::{Text, TextStyle, card_heading, paint_card},
    },
};
use egui::{Rect, Ui, Vec2, vec2};

const HEADER: f32 = 34.0;
const MARGIN: f32 = 14.0;

/// A formula that has been laid out, so that its height is known before it is shown.
pub struct Formula<'a> {
    lines: Vec<(&'a [Span], Text<'a>)>,
    width: f32,
    /// The height of the heading. Where space is short, it is only a margin.
    header: f32,
}

impl<'a> Formula<'a> {
    pub fn new(ui: &Ui, cx: &mut UiContext, lines: &'a [Rich], width: f32) -> Self {
        let style = match lines.len() {
            0..=7 if width > 320.0 => TextStyle::code(15, 24),
            0..=9 => TextStyle::code(14, 21),
            _ => TextStyle::code(14, 19),
        };
        Self::with_style(ui, cx, lines, style, width, HEADER)
    }

    /// About the height of [`Self::new`] for this many lines.
    pub fn usual_height(lines: usize) -> f32 {
        HEADER + 22.0 * lines as f32 + 10.0
    }

    /// With no heading, and with its lines close together.
    pub fn compact(ui: &Ui, cx: &mut UiContext, lines: &'a [Rich], width: f32) -> Self {
        let style =
            if lines.len() <= 9 { TextStyle::code(14, 19) } else { TextStyle::code(13, 17) };
        Self::with_style(ui, cx, lines, style, width, 8.0)
    }

    /// Lays the formula out for presenter mode, in the largest type that suits `room`.
    /// `max_columns` remembers the longest line so far, so that the type keeps its size as the
    /// numbers change.
    pub fn projected(
        ui: &Ui,
        cx: &mut UiContext,
        lines: &'a [Rich],
        room: Vec2,
        max_columns: &mut usize,
    ) -> Self {
        const COLUMN_IN_EMS: f32 = 0.6;
        let columns = |line: &Rich| {
            let chars = line.iter().flat_map(|span| span.text.chars());
            chars.map(|c| if c >= '\u{3000}' { 2 } else { 1 }).sum()
        };
        *max_columns = lines.iter().map(columns).fold(*max_columns, usize::max);
        let size_by_width = (room.x - 2.0 * MARGIN) / COLUMN_IN_EMS / (*max_columns + 1) as f32;
        let size = size_by_width
            .max(16.0)
            .min((room.y - 20.0) / lines.len() as f32 / 1.4)
            .clamp(13.0, 26.0);
        Self::with_style(
            ui,
            cx,
            lines,
            TextStyle::code(size as u8, (size * 1.4) as u8),
            room.x,
            10.0,
        )
    }

    fn with_style(
        ui: &Ui,
        cx: &mut UiContext,
        lines: &'a [Rich],
        style: TextStyle,
        width: f32,
        header: f32,
    ) -> Self {
        let lay_out = |line: &'a Rich| {
            (line.as_slice(), Text::new(ui, cx, line, style, width - 2.0 * MARGIN))
        };
        Self { lines: lines.iter().map(lay_out).collect(), width, header }
    }

    pub fn height(&self) -> f32 {
        self.header + self.lines.iter().map(|(_, text)| text.height()).sum::<f32>() + 10.0
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut UiContext) {
        let (id, rect) = ui.allocate_space(vec2(self.width, self.height()));
        paint_card(ui, rect, cx.palette);
        if self.header == HEADER {
            let header =
                Rect::from_min_size(rect.min + vec2(MARGIN, 6.0), vec2(self.width, HEADER - 6.0));
            card_heading(ui, cx, &cx.lang.text("formula-title"), header);
        }
        let mut corner = rect.min + vec2(MARGIN, self.header);
        for (index, (spans, text)) in self.lines.iter().enumerate() {
            // A line that begins with a quantity defines it, and is highlighted with it.
            if let Some((role, _)) = spans
                .first()
                .and_then(|span| span.names)
                .filter(|(_, link)| cx.highlight.is_on(Some(link)))
            {
                let row =
                    Rect::from_min_size(corner, vec2(self.width - 2.0 * MARGIN, text.height()));
                ui.painter().rect_filled(
                    row.expand2(vec2(6.0, 0.0)),
                    6.0,
                    cx.palette.glow(role).gamma_multiply(0.5),
                );
            }
            // A line with no quantity in it is a note, or code that did not run.
            let is_comment = spans.iter().all(|span| span.names.is_none());
            text.put(
                ui,
                cx,
                id.with(index),
                corner,
                if is_comment { cx.palette.guide } else { cx.palette.ink },
            );
            corner.y += text.height();
        }
    }
}
