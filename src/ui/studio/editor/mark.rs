//! The box under a line that explains its error.

use crate::{
    base::quantity::{Rich, Role, Span},
    python::explain::Explanation,
    ui::kit::{
        code::with_code,
        context::UiContext,
        widgets::{Button, Icon, Text, TextStyle},
    },
};
use egui::{Color32, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

const PADDING: Vec2 = vec2(12.0, 8.0);
const MARGIN: f32 = 5.0;
const CLOSE_SIZE: f32 = 30.0;
const MAX_WIDTH: f32 = 720.0;

struct Paragraph {
    spans: Rich,
    style: TextStyle,
    color: Color32,
    width: f32,
    height: f32,
}

/// An explanation that has been measured, so that the lines below can make room for it.
pub struct MarkBox {
    paragraphs: Vec<Paragraph>,
    width: f32,
}

impl MarkBox {
    pub fn new(ui: &Ui, cx: &mut UiContext, explanation: &Explanation, width: f32) -> Self {
        let (palette, width, text) =
            (cx.palette, width.clamp(120.0, MAX_WIDTH), explanation.text(cx.lang));
        let inner = width - 2.0 * PADDING.x;
        let own = text.lines().enumerate().map(|(index, line)| match index {
            0 => (
                with_code(line),
                TextStyle::prose(15, 23),
                palette.ink,
                inner - CLOSE_SIZE + PADDING.x,
            ),
            _ => (with_code(line), TextStyle::prose(14, 23), palette.ink, inner),
        });
        let style = TextStyle { hanging_indent: 0, ..TextStyle::code(12, 18) };
        let python = Some(&explanation.python)
            .filter(|line| !line.is_empty())
            .map(|line| (vec![Span::plain(line)], style, palette.guide, inner));
        let measure = |(spans, style, color, width): (Rich, _, _, _)| {
            let height = Text::new(ui, cx, &spans, style, width).height() + 3.0;
            Paragraph { spans, style, color, width, height }
        };
        Self { paragraphs: own.chain(python).map(measure).collect(), width }
    }

    pub fn height(&self) -> f32 {
        self.paragraphs.iter().map(|paragraph| paragraph.height).sum::<f32>()
            + 2.0 * (PADDING.y + MARGIN)
    }

    /// Shows the box with its top left at `corner`. Returns whether it was asked to close.
    pub fn show(&self, ui: &Ui, cx: &mut UiContext, corner: Pos2) -> bool {
        let rect =
            Rect::from_min_size(corner, vec2(self.width, self.height())).shrink2(vec2(0.0, MARGIN));
        let edge = cx.palette.role(Role::Hit);
        ui.painter().rect(rect, 8.0, cx.palette.paper, (1.5, edge), StrokeKind::Inside);
        let mut corner = rect.min + PADDING;
        for (index, Paragraph { spans, style, color, width, height }) in
            self.paragraphs.iter().enumerate()
        {
            Text::new(ui, cx, spans, *style, *width).put(
                ui,
                cx,
                ui.scope_id().with(("explanation", index)),
                corner,
                *color,
            );
            corner.y += height;
        }
        let close = Rect::from_min_size(
            pos2(rect.right() - CLOSE_SIZE - 3.0, rect.top() + 3.0),
            Vec2::splat(CLOSE_SIZE),
        );
        let button =
            Button::new(cx.lang.text("edit-close-explanation")).icon_only(Icon::Close).quiet();
        button.put(ui, "close-explanation", close, cx.palette).clicked()
    }
}
