//! Paints the X-ray's figure over the program's picture.

use super::{figure::Overlay, thing::counterpart};
use crate::{
    base::style::DARK,
    ui::{
        kit::{context::UiContext, painter::FigurePainter},
        studio::StudioScreen,
    },
};
use egui::{Rect, Ui};
use std::ops::RangeInclusive;

/// How much a black picture and a white one are dimmed under a figure.
const DIMMING: RangeInclusive<f32> = 0.1..=0.62;

impl StudioScreen {
    /// `rect` is where the picture is.
    pub(in crate::ui::studio) fn paint_inspection(&self, ui: &Ui, rect: Rect, cx: &UiContext) {
        let (Some(report), Some(player)) = (self.report(), &self.player) else { return };
        let (selection, thing) = (self.selection(), self.picked_thing());
        // The figure has the dark theme's colours in both themes, as those can be read over any game.
        if self.inspector.is_xray_on {
            let dimming = egui::lerp(DIMMING, player.shown.lightness);
            ui.painter().rect_filled(rect, 0.0, DARK.background.gamma_multiply(dimming));
        }
        if selection.is_none() && thing.is_none() || rect.size().min_elem() < 40.0 {
            return;
        }
        let ghost_report = player.ghost_report();
        let ghost = ghost_report
            .as_deref()
            .zip(thing)
            .and_then(|(report, thing)| counterpart(report, thing));
        let overlay = Overlay { window: report.window, selection, thing, ghost, lang: cx.lang };
        let painter = if self.presenting.is_some() {
            FigurePainter::projected(rect)
        } else {
            FigurePainter::over_picture(rect)
        };
        let drawing = ui.fonts_mut(|fonts| {
            painter.lower(fonts, Vec::new(), Vec::new(), |figure| overlay.draw(figure))
        });
        painter.paint_outlined(ui.painter(), &drawing, &DARK);
    }
}
