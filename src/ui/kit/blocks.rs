//! The blocks of a page on the screen: text, tasks, folded answers and buttons.

use super::{
    context::UiContext,
    fonts::font,
    widgets::{Button, Icon, Text, TextStyle, callout, describe},
};
use crate::{
    base::quantity::{Face, Role, Span, Values},
    model::page::{Block, BlockKind, LinkTo},
};
use egui::{Align2, Margin, Rect, Ui, vec2};

const BUTTON_HEIGHT: f32 = 44.0;
const CODE_LINE_HEIGHT: u8 = 21;

/// Shows `blocks` with `values` in them. `is_done` is given for a task that ticks itself. Returns
/// where a button that was pressed leads.
pub fn blocks<'a>(
    ui: &mut Ui,
    cx: &mut UiContext,
    blocks: impl IntoIterator<Item = &'a Block>,
    values: &Values,
    is_done: Option<bool>,
) -> Option<LinkTo> {
    let mut followed = None;
    for block in blocks {
        let spans = block.fill(values);
        match (block.kind, &block.link) {
            (BlockKind::Task, _) => task(ui, cx, &spans, is_done),
            (BlockKind::Answer, _) => answer(ui, cx, block, &spans),
            (_, Some(link)) => {
                if !spans.is_empty() {
                    prose(ui, cx, block, &spans);
                }
                let icon = match link.target {
                    LinkTo::OwnProgram | LinkTo::Starter(_) => Icon::Code,
                    LinkTo::Lesson(_) | LinkTo::Notes(_) => Icon::Lessons,
                    LinkTo::Homework(_) => Icon::Plus,
                };
                let button =
                    Button::new(&link.words).icon(icon).within(ui.available_width() - 48.0, 2);
                let (id, rect) = ui.allocate_space(vec2(button.width(ui), BUTTON_HEIGHT));
                if button.put(ui, id, rect, cx.palette).clicked() {
                    followed = Some(link.target.clone());
                }
            }
            _ => prose(ui, cx, block, &spans),
        }
    }
    followed
}

fn task(ui: &mut Ui, cx: &mut UiContext, spans: &[Span], is_done: Option<bool>) {
    let rect = callout(ui, cx, &cx.lang.text("your-turn"), spans, None);
    let Some(is_done) = is_done else { return };
    let (painter, palette, green) = (ui.painter(), cx.palette, cx.palette.role(Role::Reach));
    let centre = rect.right_top() + vec2(-22.0, 21.0);
    let words = cx.lang.text(if is_done { "turn-done" } else { "turn-not-done" });
    if is_done {
        super::speech::announce(ui, "task", (), || words.to_string());
        painter.rect_stroke(rect, 10.0, (2.0, green), egui::StrokeKind::Inside);
        painter.circle_filled(centre, 11.0, green);
        Icon::Tick.paint(painter, centre, 13.0, palette.paper);
        painter.text(
            centre - vec2(17.0, 0.0),
            Align2::RIGHT_CENTER,
            &words,
            font(Face::Bold, 15.0),
            green,
        );
    } else {
        painter.circle(centre, 10.0, palette.paper, (1.5, palette.guide));
    }
    let mark = Rect::from_center_size(centre, vec2(22.0, 22.0));
    describe(ui, ui.scope_id().with("tick"), mark, egui::Role::Label, || words.to_string());
}

fn answer(ui: &mut Ui, cx: &mut UiContext, block: &Block, spans: &[Span]) {
    let id = ui.scope_id().with(("answer", block.written()));
    // The number is that of the last frame in which it was open, so it folds again once it is left.
    let now = ui.cumulative_frame_nr();
    let was_open = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|then| now <= then + 1);
    let (name, icon) =
        if was_open { ("turn-answer.hide", Icon::Up) } else { ("turn-answer.show", Icon::Down) };
    let button = Button::new(cx.lang.text(name)).icon(icon).small().quiet();
    let (_, row) = ui.allocate_space(vec2(button.width(ui), BUTTON_HEIGHT - 16.0));
    let is_open = was_open ^ button.put(ui, id, row.expand2(vec2(0.0, 8.0)), cx.palette).clicked();
    if !is_open {
        return ui.data_mut(|data| data.remove::<u64>(id));
    }
    ui.data_mut(|data| data.insert_temp(id, now));
    let rect = callout(ui, cx, &cx.lang.text("turn-answer"), spans, Some(Role::Reach));
    if !was_open {
        ui.scroll_to_rect(rect.expand(8.0), None);
    }
}

/// The largest type in which no line of a listing wraps, as a wrapped line looks indented.
fn code_size(ui: &Ui, cx: &mut UiContext, block: &Block, spans: &[Span], width: f32) -> u8 {
    let unwrapped = (block.written().lines().count() as f32 + 0.5) * f32::from(CODE_LINE_HEIGHT);
    let fits = |size: &u8| {
        Text::new(ui, cx, spans, TextStyle::code(*size, CODE_LINE_HEIGHT), width).height()
            < unwrapped
    };
    [14, 13].into_iter().find(fits).unwrap_or(12)
}

fn prose(ui: &mut Ui, cx: &mut UiContext, block: &Block, spans: &[Span]) {
    let palette = cx.palette;
    let body = TextStyle::body(ui.available_width());
    let (style, margin, fill) = match block.kind {
        BlockKind::Item(number) => {
            (body, Margin { left: if number.is_some() { 28 } else { 18 }, ..Margin::ZERO }, None)
        }
        BlockKind::Code => {
            let margin = Margin::symmetric(10, 8);
            let size = code_size(ui, cx, block, spans, ui.available_width() - margin.sum().x);
            (TextStyle::code(size, CODE_LINE_HEIGHT), margin, Some(palette.background))
        }
        _ => (body, Margin::ZERO, None),
    };
    let width = ui.available_width();
    let text = Text::new(ui, cx, spans, style, width - margin.sum().x);
    let (id, rect) = ui.allocate_space(vec2(width, text.height() + margin.sum().y));
    if let Some(fill) = fill {
        ui.painter().rect_filled(rect, 10.0, fill);
    }
    let marker = rect.min + vec2(0.0, 13.5);
    if let BlockKind::Item(Some(number)) = block.kind {
        let number = format!("{number}.");
        ui.painter().text(
            marker,
            Align2::LEFT_CENTER,
            number,
            font(Face::Bold, 15.0),
            palette.guide,
        );
    } else if block.kind == BlockKind::Item(None) {
        ui.painter().circle_filled(marker + vec2(5.0, 0.0), 2.8, palette.guide);
    }
    text.put(ui, cx, id, rect.min + margin.left_top(), palette.ink);
}
