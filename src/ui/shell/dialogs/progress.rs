//! The dialogs about progress: handing it in, carrying it home, and starting fresh.

use super::form::{buttons, field, section};
use crate::{
    learn::progress::{MAX_NAME_CHARS, Progress},
    ui::{
        action::{AppAction, Dialog, FileAction},
        kit::{
            context::UiContext,
            widgets::{TextStyle, label},
        },
    },
};
use egui::Ui;

pub fn show(ui: &mut Ui, progress: &Progress, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    section(ui, cx, "hand-in");
    let mut name = progress.name().to_owned();
    if field(ui, cx, "your-name", &mut name, 1, MAX_NAME_CHARS).changed() {
        actions.push(AppAction::SetName(name));
    }
    buttons(
        ui,
        cx,
        [
            ("result-sheet", AppAction::File(FileAction::SaveResultSheet)),
            ("result-csv", AppAction::File(FileAction::SaveResultCsv)),
        ],
        actions,
    );
    section(ui, cx, "carry");
    buttons(
        ui,
        cx,
        [
            ("export", AppAction::File(FileAction::SaveProgress)),
            ("import", AppAction::File(FileAction::Open)),
        ],
        actions,
    );
    section(ui, cx, "shared-computer");
    buttons(ui, cx, [("start-fresh", AppAction::ShowDialog(Dialog::StartFresh))], actions);
}

pub fn start_fresh(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    label(ui, cx, &cx.lang.text("start-fresh-warning"), TextStyle::prose(16, 25), cx.palette.ink);
    ui.add_space(6.0);
    let all = [
        ("cancel", AppAction::ShowDialog(Dialog::Progress)),
        ("export-first", AppAction::File(FileAction::SaveProgress)),
        ("erase", AppAction::StartFresh),
    ];
    buttons(ui, cx, all, actions);
}
