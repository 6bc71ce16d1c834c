//! The step's text, and the buttons that move between steps.

use super::ShownFrame;
use crate::{
    base::quantity::{self, Face, Span},
    lessons,
    model::page::{Block, BlockKind},
    ui::{
        action::{LessonAction, PracticeAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, Row, Text, TextStyle, callout, label, tip},
        },
        state::session::Author,
    },
};
use egui::{Align2, CursorIcon, Margin, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

const SMALL: TextStyle = TextStyle::prose(14, 20).bold();

pub fn page(ui: &mut Ui, cx: &mut UiContext, shown: ShownFrame, actions: &mut Vec<LessonAction>) {
    let steps = shown.session.steps(cx.lang);
    let step = &steps[shown.session.step];
    let (number, count) = ((shown.session.step + 1).to_string(), steps.len().to_string());
    if shown.session.prediction().is_some() {
        let button =
            Button::new(cx.lang.text("predict")).hint(cx.lang.text("predict-hint")).small();
        let line =
            Rect::from_min_size(ui.cursor().min - vec2(0.0, 8.0), vec2(ui.available_width(), 30.0));
        let rect = Row { rest: line, gap: 0.0 }.right(button.width(ui));
        if button.put(ui, "predict", rect, cx.palette).clicked() {
            actions.push(LessonAction::Practice(PracticeAction::Predict));
        }
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    if shown.practice.homework.is_none() {
        let words = cx.lang.format("step-of", &[("number", &number), ("count", &count)]);
        label(ui, cx, &words, SMALL, cx.palette.guide);
    }
    ui.spacing_mut().item_spacing.y = 10.0;
    label(ui, cx, &step.title, TextStyle::prose(21, 28).bold(), cx.palette.ink);
    if !step.scene.note.is_empty() {
        let note = [Span::plain(&step.scene.note)];
        callout(ui, cx, &cx.lang.text("from-teacher"), &note, Some(quantity::Role::X));
    }
    for each in &step.blocks {
        block(ui, cx, each, &each.fill(shown.context.values));
    }
}

/// Shows one block of a page. `spans` is its text with this frame's values filled in.
pub fn block(ui: &mut Ui, cx: &mut UiContext, block: &Block, spans: &[Span]) {
    let palette = cx.palette;
    let body = TextStyle::body(ui.available_width());
    let (style, margin, fill) = match block.kind {
        BlockKind::Paragraph => (body, Margin::ZERO, None),
        BlockKind::Item(number) => {
            (body, Margin { left: if number.is_some() { 28 } else { 18 }, ..Margin::ZERO }, None)
        }
        BlockKind::Task => {
            callout(ui, cx, &cx.lang.text("your-turn"), spans, None);
            return;
        }
        BlockKind::Code => {
            (TextStyle::code(14, 21), Margin::symmetric(10, 8), Some(palette.background))
        }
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

/// Returns the id of the message on the button that leaves the lesson.
pub fn leave_message_id(shown: ShownFrame) -> &'static str {
    let is_last = lessons::find(shown.session.lesson.info.id) == Some(lessons::ALL.len() - 1);
    if is_last { "finish" } else { "next-lesson" }
}

/// Returns the Back and Next buttons. After the last step of a built-in lesson, Next leads to
/// Practice.
fn step_buttons(cx: &UiContext, shown: ShownFrame) -> [(Button<'static>, LessonAction); 2] {
    let (step, lang, has_question) = (shown.session.step, cx.lang, shown.practice.quiz().is_some());
    let is_homework = shown.practice.homework.is_some();
    // In a lesson, Back and Next first close a question that stands in front of the step.
    let has_question = has_question && !is_homework;
    let is_last = step + 1 == shown.session.step_count() && !has_question;
    let has_next = !is_last || is_homework || shown.session.author == Author::Ugoki;
    let next = match (is_last && has_next, is_homework) {
        (true, true) => "hand-in",
        (true, false) => "to-practice",
        (false, _) => "next",
    };
    [
        (
            Button::new(lang.text("back")).enabled(step > 0 || has_question),
            LessonAction::GoToStep(step.saturating_sub(1)),
        ),
        (
            Button::new(lang.text(next)).filled(has_next).enabled(has_next),
            LessonAction::GoToStep(step + 1),
        ),
    ]
}

/// Shows Back and Next as arrows at the two ends of `row`, and leaves the middle to the caller.
pub fn step_arrows(
    ui: &Ui,
    row: &mut Row,
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let rects = [("back", Icon::Previous, row.left(40.0)), ("next", Icon::Next, row.right(40.0))];
    for ((button, action), (key, icon, rect)) in step_buttons(cx, shown).into_iter().zip(rects) {
        if button.icon_only(icon).put(ui, key, rect, cx.palette).clicked() {
            actions.push(action);
        }
    }
}

/// Shows Back and Next, with a dot for each step between them.
pub fn step_footer(
    ui: &Ui,
    rect: Rect,
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let mut row = Row { rest: rect, gap: 6.0 };
    let [(back, go_back), (next, go_forward)] = step_buttons(cx, shown);
    let rects = (row.left(back.width(ui)), row.right(next.width(ui)));
    if back.put(ui, "back", rects.0, cx.palette).clicked() {
        actions.push(go_back);
    }
    if next.put(ui, "next", rects.1, cx.palette).clicked() {
        actions.push(go_forward);
    }

    let steps = shown.session.steps(cx.lang);
    let pitch = (row.rest.width() / steps.len() as f32).min(18.0);
    let mut dots = Row {
        rest: Rect::from_center_size(
            row.rest.center(),
            vec2(pitch * steps.len() as f32, rect.height()),
        ),
        gap: 0.0,
    };
    for (index, step) in steps.iter().enumerate() {
        // The dots are not stops for Tab: Back and Next do the same job in two stops rather than
        // ten.
        let response =
            ui.interact(dots.left(pitch), ui.scope_id().with(("dot", index)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Tab, true, index == shown.session.step, &step.title)
        });
        let (centre, radius) = (response.rect.center(), (pitch * 0.3).min(4.5));
        match index.cmp(&shown.session.step) {
            std::cmp::Ordering::Less => {
                ui.painter().circle_filled(centre, radius * 0.89, cx.palette.guide)
            }
            std::cmp::Ordering::Equal => {
                ui.painter().circle_filled(centre, radius + 1.2, cx.palette.ink)
            }
            std::cmp::Ordering::Greater => ui.painter().circle_stroke(
                centre,
                radius * 0.67,
                Stroke::new(1.2, cx.palette.guide),
            ),
        };
        if response.hovered()
            && tip(response.on_hover_cursor(CursorIcon::PointingHand), &step.title).clicked()
        {
            actions.push(LessonAction::GoToStep(index));
        }
    }
}
