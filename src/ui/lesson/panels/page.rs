//! The step's text, and the buttons that move between steps.

use super::ShownFrame;
use crate::{
    base::quantity::{self, Span},
    lessons,
    model::{lesson::StepId, page::LinkTo},
    ui::{
        action::{LessonAction, PracticeAction},
        kit::{
            blocks::blocks,
            context::UiContext,
            step_menu::{step_bar, step_menu},
            widgets::{Button, Flow, Icon, Row, TextStyle, callout, label},
        },
        state::session::Author,
    },
};
use egui::{Rect, Ui, vec2};

/// The side of a button that a finger can hit.
pub const TOUCH_SIDE: f32 = 44.0;

pub fn page(ui: &mut Ui, cx: &mut UiContext, shown: ShownFrame, actions: &mut Vec<LessonAction>) {
    let ShownFrame { session, progress, .. } = shown;
    let steps = session.steps(cx.lang);
    let (step, is_lesson) = (&steps[session.step], session.author == Author::Ugoki);
    let is_homework = shown.practice.homework.is_some();
    let was_done = |index: usize| {
        let id = StepId::Name(steps[index].settings.name.clone());
        is_lesson && progress.has_done_turn(session.lesson.info.id, &id)
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    if !is_homework {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let chosen = step_menu(ui, line, cx, (steps, session.step), was_done);
        actions.extend(chosen.map(LessonAction::GoToStep));
        let predict =
            Button::new(cx.lang.text("predict")).hint(cx.lang.text("predict-hint")).small().quiet();
        let rect = Row { rest: line.expand2(vec2(8.0, 13.0)), gap: 0.0 }.right(predict.width(ui));
        if session.prediction().is_some() && predict.put(ui, "predict", rect, cx.palette).clicked()
        {
            actions.push(LessonAction::Practice(PracticeAction::Predict));
        }
    }
    ui.spacing_mut().item_spacing.y = 10.0;
    label(ui, cx, &step.title, TextStyle::prose(21, 28).bold(), cx.palette.ink);
    if !step.scene.note.is_empty() {
        let note = [Span::plain(&step.scene.note)];
        callout(ui, cx, &cx.lang.text("note-for-you"), &note, Some(quantity::Role::X));
    }
    // A button would lead a student out of their assignment.
    let offered = step.blocks.iter().filter(|block| !is_homework || block.link.is_none());
    let is_done = session.is_goal_met().map(|is_met| is_met || was_done(session.step));
    let followed = blocks(ui, cx, offered, shown.context.values, is_done);
    actions.extend(followed.map(LessonAction::FollowPageLink));
    if is_lesson && session.step == 0 {
        actions.extend(needs(ui, cx, session.lesson.info.needs).map(LessonAction::FollowPageLink));
    }
}

/// Says which lessons come first, with a button for each. Returns the one that was pressed.
pub fn needs(ui: &mut Ui, cx: &mut UiContext, ids: &[&str]) -> Option<LinkTo> {
    let words = cx.lang.text(if ids.is_empty() { "needs-first.nothing" } else { "needs-first" });
    ui.spacing_mut().item_spacing.y = 4.0;
    label(ui, cx, &words, TextStyle::prose(14, 21), cx.palette.guide);
    let (mut flow, mut pressed) = (Flow::new(TOUCH_SIDE), None);
    for id in ids {
        if flow.button(ui, id, Button::new(lessons::topic(id, cx.lang)), cx.palette) {
            pressed = Some(LinkTo::Lesson((*id).to_owned()));
        }
    }
    ui.spacing_mut().item_spacing.y = 10.0;
    pressed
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
    let rects = [
        ("back", Icon::Previous, row.left(TOUCH_SIDE)),
        ("next", Icon::Next, row.right(TOUCH_SIDE)),
    ];
    for ((button, action), (key, icon, rect)) in step_buttons(cx, shown).into_iter().zip(rects) {
        if button.icon_only(icon).put(ui, key, rect, cx.palette).clicked() {
            actions.push(action);
        }
    }
}

/// Shows Back and Next, with the progress between them.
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
    step_bar(ui, row.rest, cx, shown.session.step, shown.session.step_count());
}
