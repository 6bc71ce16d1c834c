//! The dialogs about progress: handing it in, carrying it home, and starting fresh.

use super::form::{NOTE, buttons, field, section};
use crate::{
    base::{quantity::Role, text::quote},
    learn::progress::{Kind, MAX_NAME_CHARS, Progress},
    ui::{
        action::{AppAction, Dialog, FileAction},
        kit::{
            context::UiContext,
            widgets::{TextStyle, label},
        },
        state::work_names,
    },
};
use egui::Ui;

/// The warning before a fresh start names this many works of each kind, and counts the rest.
const MAX_TITLES: usize = 4;

pub fn show(ui: &mut Ui, progress: &Progress, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    section(ui, cx, "hand-in");
    let mut name = progress.name().to_owned();
    if field(ui, cx, "your-name", &mut name, 1, MAX_NAME_CHARS).changed() {
        actions.push(AppAction::SetStudent("name", name));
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

pub fn start_fresh(
    ui: &mut Ui,
    progress: &Progress,
    cx: &mut UiContext,
    actions: &mut Vec<AppAction>,
) {
    label(ui, cx, &cx.lang.text("start-fresh-warning"), TextStyle::prose(16, 25), cx.palette.ink);
    for kind in Kind::ALL {
        let works =
            work_names::titled(&progress.works, cx.lang, |work| work.slot.kind() == Some(kind));
        let mut titles: Vec<_> =
            works.iter().take(MAX_TITLES).map(|(_, title)| quote(title)).collect();
        titles.extend((works.len() > MAX_TITLES).then(|| "…".to_owned()));
        if !works.is_empty() {
            let (kind, count) =
                (cx.lang.text(&format!("work-{}.tab", kind.name())), works.len().to_string());
            let titles = titles.join(&cx.lang.text("start-fresh-works.separator"));
            let line = cx.lang.format(
                "start-fresh-works",
                &[("kind", &kind), ("count", &count), ("titles", &titles)],
            );
            label(ui, cx, &line, NOTE, cx.palette.role(Role::Hit));
        }
    }
    ui.add_space(6.0);
    let all = [
        ("cancel", AppAction::ShowDialog(Dialog::Progress)),
        ("export-first", AppAction::File(FileAction::SaveProgress)),
        ("erase", AppAction::StartFresh),
    ];
    buttons(ui, cx, all, actions);
}
