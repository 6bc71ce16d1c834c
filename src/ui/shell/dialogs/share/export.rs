//! The Export tab, which saves a lesson's figure, its run, and worksheets.

use crate::{
    share::export::worksheet::MAX_VERSIONS,
    ui::{
        action::{AppAction, LessonExport},
        kit::{
            context::UiContext,
            widgets::{Slider, TextStyle, label},
        },
        shell::dialogs::form::{NOTE, buttons, section},
    },
};
use egui::{Ui, vec2};

/// Draws the tab. The figure and the run are not offered while a question is hiding what they show.
pub fn show(
    ui: &mut Ui,
    versions: &mut u32,
    is_answer_hidden: bool,
    cx: &mut UiContext,
    actions: &mut Vec<AppAction>,
) {
    let (lang, palette) = (cx.lang, cx.palette);
    let export = |name, export| (name, AppAction::Export(export));
    if !is_answer_hidden {
        section(ui, cx, "take-figure");
        if cx.player_image.is_some() {
            label(ui, cx, &lang.text("take-figure-without-picture"), NOTE, palette.ink);
        }
        let all = [
            export("copy-figure", LessonExport::CopyFigure),
            export("save-png", LessonExport::Png),
            export("save-svg", LessonExport::Svg),
        ];
        buttons(ui, cx, all, actions);
        section(ui, cx, "take-run");
        buttons(ui, cx, [export("result-csv", LessonExport::Run)], actions);
    }
    section(ui, cx, "take-worksheet");
    let count = lang.format("worksheet-count", &[("count", &versions.to_string())]);
    label(ui, cx, &count, TextStyle::prose(15, 22), palette.ink);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let (name, range) = (&lang.text("worksheet-versions"), (1.0, MAX_VERSIONS.into()));
    let slider = Slider { name, value: (*versions).into(), range, step: 1.0, color: palette.ink };
    if let (_, Some(asked)) = slider.put(ui, id, rect, palette) {
        *versions = asked as u32;
        ui.request_repaint();
    }
    buttons(
        ui,
        cx,
        [export("make-worksheet", LessonExport::Worksheet { versions: *versions })],
        actions,
    );
}
