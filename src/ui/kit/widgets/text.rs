//! Rich text on the screen, whose quantities are coloured and can be highlighted.

use crate::{
    base::quantity::{Face, PADDING, Span, plain_text},
    ui::kit::{
        context::UiContext,
        fonts::font,
        line_breaks::{Line, TextStyle},
    },
};
use egui::{
    Align2, AsIdSalt, Color32, CursorIcon, FontId, Id, Pos2, Rect, Role, Shape, Ui, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use std::rc::Rc;

/// Text that has been broken into lines.
pub struct Text<'a> {
    spans: &'a [Span],
    style: TextStyle,
    lines: Rc<[Line]>,
    width: f32,
}

impl<'a> Text<'a> {
    pub fn new(
        ui: &Ui,
        cx: &mut UiContext,
        spans: &'a [Span],
        style: TextStyle,
        width: f32,
    ) -> Self {
        Self { spans, style, lines: cx.lines.lines(ui, spans, style, width), width }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * f32::from(self.style.line_height)
    }

    /// Shows the text at the next position in `ui`'s layout.
    pub fn show(&self, ui: &mut Ui, cx: &mut UiContext, color: Color32) {
        let (id, rect) = ui.allocate_space(vec2(self.width, self.height()));
        self.put(ui, cx, id, rect.min, color);
    }

    /// Shows the text with its top left at `corner`, and tells a screen reader about it.
    pub fn put(&self, ui: &Ui, cx: &mut UiContext, id: Id, corner: Pos2, color: Color32) {
        let rect = Rect::from_min_size(corner, vec2(self.width, self.height()));
        super::describe(ui, id, rect, Role::Label, || plain_text(self.spans));
        let pointer = if ui.rect_contains_pointer(rect) { ui.pointer_interact_pos() } else { None };
        self.paint(ui, cx, corner, color, pointer);
    }

    /// Paints the text, and highlights the quantity under `pointer`.
    pub fn paint(
        &self,
        ui: &Ui,
        cx: &mut UiContext,
        corner: Pos2,
        color: Color32,
        pointer: Option<Pos2>,
    ) {
        let (size, line_height) = (f32::from(self.style.size), f32::from(self.style.line_height));
        let visible_y = ui.clip_rect().y_range().expand(line_height);
        let (mut pointed, mut term) = (None, None);
        let mut shapes = Vec::with_capacity(self.spans.len() + self.lines.len() + 2);
        ui.fonts_mut(|fonts| {
            for (row, line) in self.lines.iter().enumerate() {
                let middle = corner.y + (row as f32 + 0.5) * line_height;
                let mut x = corner.x + line.indent;
                for (index, bytes) in line.pieces.iter().filter(|_| visible_y.contains(middle)) {
                    let span = &self.spans[*index];
                    // The padding is measured apart, so that a number is laid out once however
                    // often it appears.
                    let (piece, font) = (&span.text[bytes.clone()], self.style.font(span));
                    let words = piece.trim_end_matches(PADDING);
                    let blank = |c| if self.style.face == Some(Face::Code) { ' ' } else { c };
                    let padding: f32 = piece[words.len()..]
                        .chars()
                        .map(|c| fonts.glyph_width(&font, blank(c)))
                        .sum();
                    let galley = fonts.layout_no_wrap(words.to_owned(), font, Color32::PLACEHOLDER);
                    x += self.style.margin(span);
                    let rect = Rect::from_x_y_ranges(
                        x..=x + galley.size().x,
                        middle - size * 0.7..=middle + size * 0.7,
                    );
                    let background = match span.names {
                        Some((role, link)) if cx.highlight.is_on(Some(link)) => {
                            Some(cx.palette.glow(role))
                        }
                        _ if self.style.is_inline_code(span) => {
                            Some(cx.palette.ink.gamma_multiply(0.07))
                        }
                        _ => None,
                    };
                    shapes.extend(
                        background.map(|fill| {
                            Shape::rect_filled(rect.expand2(vec2(2.5, 0.0)), 5.0, fill)
                        }),
                    );
                    if pointer.is_some_and(|pointer| rect.expand(3.0).contains(pointer)) {
                        (pointed, term) = (span.link().or(pointed), span.term.or(term));
                    }
                    if span.term.is_some() {
                        let underline = [rect.left_bottom(), rect.right_bottom()];
                        shapes.extend(Shape::dashed_line(
                            &underline,
                            (1.2, cx.palette.guide),
                            2.0,
                            2.0,
                        ));
                    }
                    // Faces differ in height, so pieces are lined up by their baselines.
                    let baseline = galley
                        .rows
                        .first()
                        .and_then(|row| row.glyphs.first())
                        .map_or(size, |glyph| glyph.pos.y);
                    let color = span.names.map_or(color, |(role, _)| cx.palette.role(role));
                    shapes.push(Shape::galley(
                        pos2(x, middle + size * 0.36 - baseline),
                        galley,
                        color,
                    ));
                    // A full stop that stood apart from its number would look like a fault.
                    let is_last = matches!(&self.spans[index + 1..], [stop] if stop.text == ".");
                    x = rect.right()
                        + if is_last { 0.0 } else { padding }
                        + self.style.margin(span);
                }
            }
        });
        ui.painter().extend(shapes);
        if let Some(link) = pointed {
            cx.highlight.point(ui, link);
        } else if term.is_some() {
            ui.set_cursor_icon(CursorIcon::Help);
            cx.highlight.tapped_term =
                term.filter(|_| ui.input(|input| input.pointer.primary_clicked()));
        }
    }
}

/// Shows plain text that wraps, at the next position in `ui`'s layout.
pub fn label(ui: &mut Ui, cx: &mut UiContext, words: &str, style: TextStyle, color: Color32) {
    Text::new(ui, cx, &[Span::plain(words)], style, ui.available_width()).show(ui, cx, color);
}

/// Shows as much of `words` as fits on one line at the left of `rect`. A screen reader gets them all.
pub fn one_line(
    ui: &Ui,
    key: impl AsIdSalt,
    rect: Rect,
    words: &str,
    font: FontId,
    color: Color32,
) {
    paint_one_line(ui, rect, words, font, color);
    super::describe(ui, ui.scope_id().with(key), rect, Role::Label, || words.to_owned());
}

/// Like [`one_line`], but a screen reader is told nothing.
pub fn paint_one_line(ui: &Ui, rect: Rect, words: &str, font: FontId, color: Color32) {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, color);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}

/// Paints a card's small grey heading at the left of `rect`. Returns the heading's rectangle.
pub fn card_heading(ui: &Ui, cx: &UiContext, words: &str, rect: Rect) -> Rect {
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        words,
        font(Face::Bold, 14.0),
        cx.palette.guide,
    )
}

/// Shows a box with a heading, and returns its rectangle. The box has the colour of `role`, or of a
/// task if there is no role.
pub fn callout(
    ui: &mut Ui,
    cx: &mut UiContext,
    heading: &str,
    spans: &[Span],
    role: Option<crate::base::quantity::Role>,
) -> Rect {
    let (palette, width, heading) = (cx.palette, ui.available_width(), [Span::plain(heading)]);
    let heading = Text::new(ui, cx, &heading, TextStyle::prose(15, 22).bold(), width - 26.0);
    let style = if role.is_some() { TextStyle::prose(15, 23) } else { TextStyle::body(width) };
    let text = Text::new(ui, cx, spans, style, width - 26.0);
    let (id, rect) = ui.allocate_space(vec2(width, heading.height() + text.height() + 22.0));
    ui.painter().rect_filled(
        rect,
        10.0,
        role.map_or(palette.task, |role| palette.glow(role).gamma_multiply(0.5)),
    );
    let corner = rect.min + vec2(14.0, 10.0);
    heading.put(
        ui,
        cx,
        id.with("heading"),
        corner,
        role.map_or(palette.ink, |role| palette.role(role)),
    );
    text.put(ui, cx, id, corner + vec2(0.0, heading.height() + 2.0), palette.ink);
    rect
}
