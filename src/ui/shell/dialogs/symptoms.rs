//! Help by symptom: the lessons' classic mistakes, by what goes wrong.

use super::form::{HEADING, NOTE};
use crate::{
    learn::lab::Mistake,
    lessons,
    ui::{
        action::AppAction,
        kit::{
            context::UiContext,
            widgets::{Button, Flow, label},
        },
    },
};
use egui::Ui;

pub fn show(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    let (lang, palette) = (cx.lang, cx.palette);
    label(ui, cx, &lang.text("symptoms.hint"), NOTE, palette.guide);
    for lesson in lessons::ALL.iter().filter(|lesson| Mistake::all(lesson).next().is_some()) {
        label(ui, cx, &lesson.text(lang, "topic"), HEADING, palette.ink);
        let mut flow = Flow::new(36.0);
        for mistake in Mistake::all(lesson) {
            let key = format!("{}/{}", lesson.info.id, mistake.id());
            if flow.button(ui, &key, Button::new(mistake.title(lang)), palette) {
                actions.push(AppAction::ShowMistake(mistake));
            }
        }
    }
}
