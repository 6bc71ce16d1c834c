//! The dialogs about progress: handing it in, carrying it home, and starting fresh.

use super::form::{buttons, field, section};
use crate::{
    learn::progress::{LONGEST_NAME, Progress},
    ui::{
        action::{Dialog, Errand, Intent},
        kit::{
            context::Look,
            widgets::{Setting, label},
        },
    },
};
use egui::Ui;

pub fn records(ui: &mut Ui, progress: &Progress, look: &mut Look, intents: &mut Vec<Intent>) {
    section(ui, look, "hand-in");
    let mut name = progress.name().to_owned();
    if field(ui, look, "your-name", &mut name, 1, LONGEST_NAME).changed() {
        intents.push(Intent::Name(name));
    }
    buttons(
        ui,
        look,
        [
            ("result-sheet", Intent::Errand(Errand::Sheet)),
            ("result-csv", Intent::Errand(Errand::Csv)),
        ],
        intents,
    );
    section(ui, look, "carry");
    buttons(
        ui,
        look,
        [("export", Intent::Errand(Errand::Export)), ("import", Intent::Errand(Errand::Pick))],
        intents,
    );
    section(ui, look, "shared-computer");
    buttons(ui, look, [("start-fresh", Intent::Dialog(Some(Dialog::StartFresh)))], intents);
}

pub fn start_fresh(ui: &mut Ui, look: &mut Look, intents: &mut Vec<Intent>) {
    label(
        ui,
        look,
        &look.lang.text("start-fresh-warning"),
        Setting::prose(16, 25),
        look.palette.ink,
    );
    ui.add_space(6.0);
    let all = [
        ("cancel", Intent::Dialog(Some(Dialog::Progress))),
        ("export-first", Intent::Errand(Errand::Export)),
        ("erase", Intent::StartFresh),
    ];
    buttons(ui, look, all, intents);
}
