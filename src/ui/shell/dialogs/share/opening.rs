//! Says where in its run a shared scene opens.

use crate::{
    share::SceneFile,
    ui::{action::AppAction, shell::dialogs::form::buttons},
    ui::{
        kit::{context::UiContext, widgets::label},
        shell::dialogs::form::NOTE,
    },
};
use egui::Ui;

/// A game that is won, or has been played for long, is shared from its start, which is not what the
/// screen shows.
pub fn show(ui: &mut Ui, cx: &mut UiContext, file: &SceneFile, actions: &mut Vec<AppAction>) {
    let note = match file.scene.frame {
        0 if file.lesson.info.has_goal => cx.lang.text("opens-at-start").into_owned(),
        0 => return,
        frame => cx.lang.format("opens-at-frame", &[("frame", &frame.to_string())]),
    };
    label(ui, cx, &note, NOTE, cx.palette.guide);
    if file.scene.frame > 0 {
        buttons(ui, cx, [("opens-at-frame.from-start", AppAction::ShareFromStart)], actions);
    }
}
