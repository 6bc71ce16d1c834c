//! The dialogs about progress: handing it in, carrying it home, and starting fresh.

use super::{Dialog, Errand, Intent};
use crate::{
    progress::{LONGEST_NAME, Progress},
    ui::{
        Look,
        widgets::{Button, Setting, label},
    },
};
use egui::{Align2, TextEdit, Ui, vec2};

const HEADING: Setting = Setting::prose(15, 22).bold();
const NOTE: Setting = Setting::prose(14, 21);

/// The messages `name` and `name-note`.
pub fn section(ui: &mut Ui, look: &mut Look, name: &str) {
    label(ui, look, &look.lang.text(name), HEADING, look.palette.ink);
    label(ui, look, &look.lang.text(&format!("{name}-note")), NOTE, look.palette.guide);
}

pub fn buttons<const N: usize>(
    ui: &mut Ui,
    look: &Look,
    all: [(&str, Intent); N],
    intents: &mut Vec<Intent>,
) {
    ui.horizontal_wrapped(|ui| {
        for (name, intent) in all {
            if Button::new(look.lang.text(name)).show(ui, look.palette).clicked() {
                intents.push(intent);
            }
        }
    });
    ui.add_space(10.0);
}

pub fn records(ui: &mut Ui, progress: &Progress, look: &mut Look, intents: &mut Vec<Intent>) {
    let lang = look.lang;
    section(ui, look, "hand-in");
    let mut name = progress.name().to_owned();
    let field =
        TextEdit::singleline(&mut name).hint_text(lang.text("your-name")).char_limit(LONGEST_NAME);
    let field = field.margin(vec2(10.0, 4.0)).align(Align2::LEFT_CENTER);
    if ui
        .add_sized([ui.available_width(), 38.0], field)
        .accessible_name(lang.text("your-name"))
        .changed()
    {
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
        [("export", Intent::Errand(Errand::Export)), ("import", Intent::Errand(Errand::Import))],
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
