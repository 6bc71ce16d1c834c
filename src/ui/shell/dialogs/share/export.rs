//! Taking things out of a lesson: its figure, its run, and worksheets.

use crate::{
    share::export::worksheet::MOST_VERSIONS,
    ui::{
        action::{Handout, Intent},
        kit::{
            context::Look,
            widgets::{Setting, Slider, label},
        },
        shell::dialogs::form::{buttons, section},
    },
};
use egui::{Ui, vec2};

/// Without `offers_frame`, a question is hiding what the figure and the run would show.
pub fn handouts(
    ui: &mut Ui,
    versions: &mut u32,
    offers_frame: bool,
    look: &mut Look,
    intents: &mut Vec<Intent>,
) {
    let (lang, palette) = (look.lang, look.palette);
    let handout = |name, handout| (name, Intent::HandOut(handout));
    if offers_frame {
        section(ui, look, "take-figure");
        let all = [
            handout("copy-figure", Handout::CopyFigure),
            handout("save-png", Handout::Png),
            handout("save-svg", Handout::Svg),
        ];
        buttons(ui, look, all, intents);
        section(ui, look, "take-run");
        buttons(ui, look, [handout("result-csv", Handout::Run)], intents);
    }
    section(ui, look, "take-worksheet");
    let count = lang.format("worksheet-count", &[("count", &versions.to_string())]);
    label(ui, look, &count, Setting::prose(15, 22), palette.ink);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let (name, range) = (&lang.text("worksheet-versions"), (1.0, MOST_VERSIONS.into()));
    let slider = Slider { name, value: (*versions).into(), range, step: 1.0, color: palette.ink };
    if let (_, Some(asked)) = slider.put(ui, id, rect, palette) {
        *versions = asked as u32;
        ui.request_repaint();
    }
    buttons(
        ui,
        look,
        [handout("make-worksheet", Handout::Worksheet { versions: *versions })],
        intents,
    );
}
