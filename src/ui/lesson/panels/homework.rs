//! What an assignment adds to the page: a button for each item, and the ways to answer that need no figure.

use crate::{
    base::quantity::Role,
    classroom::{Activity, Homework, MAX_TEXT_CHARS, Status, TEXT},
    ui::{
        action::{HomeworkAction, LessonAction},
        kit::{
            context::UiContext,
            widgets::{Button, Field, Flow, Icon, TextStyle, label},
        },
    },
};
use egui::Ui;

const BUTTON_SIZE: f32 = 38.0;

/// The sign and the colour of a status, unless nothing has been done.
pub fn status_badge(status: Status) -> Option<(Icon, Role)> {
    match status {
        Status::New => None,
        Status::Missed => Some((Icon::Close, Role::Hit)),
        Status::Solved | Status::Corrected => Some((Icon::Tick, Role::Reach)),
        Status::Done | Status::Answered => Some((Icon::Tick, Role::X)),
    }
}

/// About how high [`item_row`] is. Hand in is as wide as three items.
pub fn item_row_height(ui: &Ui, homework: &Homework) -> f32 {
    let pitch = BUTTON_SIZE + Flow::GAP;
    ((homework.assignment.items.len() + 3) as f32 * pitch / ui.available_width()).ceil() * pitch
}

pub fn item_row(ui: &mut Ui, cx: &UiContext, homework: &Homework, actions: &mut Vec<LessonAction>) {
    let (lang, items, mut flow) = (cx.lang, &homework.assignment.items, Flow::new(36.0));
    ui.spacing_mut().item_spacing.y = 6.0;
    for (index, item) in items.iter().enumerate() {
        let (number, rect, status) =
            ((index + 1).to_string(), flow.place(ui, BUTTON_SIZE), homework.status(index));
        let words = TEXT.text(lang, &format!("status-{}", status.name()));
        let name = TEXT.format(
            lang,
            "item-name",
            &[("number", &number), ("title", item.title(lang)), ("status", &words)],
        );
        let button = Button::new(number).small().spoken(name).selected(homework.index == index);
        if button.put(ui, ("item", index), rect, cx.palette).clicked() {
            actions.push(LessonAction::GoToStep(index));
        }
        if let Some((icon, role)) = status_badge(status) {
            icon.paint_badge(ui.painter(), rect, cx.palette.role(role), cx.palette.paper);
        }
    }
    if flow.button(
        ui,
        "hand-in",
        Button::new(TEXT.text(lang, "hand-in.open")).icon(Icon::Out),
        cx.palette,
    ) {
        actions.push(LessonAction::GoToStep(items.len()));
    }
    ui.add_space(4.0);
}

/// The field of a free answer, or the way to a program.
pub fn own_answer(
    ui: &mut Ui,
    cx: &mut UiContext,
    homework: &Homework,
    actions: &mut Vec<LessonAction>,
) {
    let lang = cx.lang;
    match homework.item().activity {
        Activity::Free => {
            let mut text = homework
                .answer_at(homework.index)
                .map(|answer| answer.text.clone())
                .unwrap_or_default();
            if Field::new(&lang.text("your-answer"), 5, MAX_TEXT_CHARS)
                .show(ui, &mut text)
                .changed()
            {
                actions.push(LessonAction::Homework(HomeworkAction::Write(text)));
            }
        }
        Activity::Program(Some(_)) => {
            let is_begun = homework.programs.contains_key(&homework.item().id);
            let name =
                TEXT.text(lang, if is_begun { "open-program.again" } else { "open-program" });
            if Button::new(name).icon(Icon::Code).filled(true).show(ui, cx.palette).clicked() {
                actions.push(LessonAction::Homework(HomeworkAction::OpenProgram));
            }
            label(
                ui,
                cx,
                &TEXT.text(lang, "open-program.note"),
                TextStyle::prose(14, 21),
                cx.palette.guide,
            );
        }
        _ => {}
    }
}
