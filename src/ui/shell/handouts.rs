//! The dialog for taking things out of a lesson: its figure, its run, and worksheets.

use super::{
    Dialog, Errand, Intent,
    records::{buttons, section},
};
use crate::{
    export::worksheet::MOST_VERSIONS,
    ui::{
        Look,
        widgets::{Setting, Slider, label},
    },
};
use egui::{Ui, vec2};

/// Without `offers_frame`, a question is hiding what the figure and the run would show.
pub fn handouts(
    ui: &mut Ui,
    versions: u32,
    offers_frame: bool,
    look: &mut Look,
    intents: &mut Vec<Intent>,
) {
    let (lang, palette) = (look.lang, look.palette);
    let errand = |name, errand| (name, Intent::Errand(errand));
    if offers_frame {
        section(ui, look, "take-figure");
        let all = [
            errand("copy-figure", Errand::CopyFigure),
            errand("save-png", Errand::Png),
            errand("save-svg", Errand::Svg),
        ];
        buttons(ui, look, all, intents);
        section(ui, look, "take-run");
        buttons(ui, look, [errand("result-csv", Errand::Run)], intents);
    }
    section(ui, look, "take-worksheet");
    let count = lang.format("worksheet-count", &[("count", &versions.to_string())]);
    label(ui, look, &count, Setting::prose(15, 22), palette.ink);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let (name, range) = (&lang.text("worksheet-versions"), (1.0, MOST_VERSIONS.into()));
    let slider = Slider { name, value: versions.into(), range, step: 1.0, color: palette.ink };
    if let (_, Some(versions)) = slider.put(ui, id, rect, palette) {
        intents.push(Intent::Dialog(Some(Dialog::Handouts { versions: versions as u32 })));
    }
    buttons(ui, look, [errand("make-worksheet", Errand::Worksheet { versions })], intents);
}
