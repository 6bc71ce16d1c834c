//! The column of a lesson's sliders, formula and plot.

use super::{
    layout::{Layout, Sliders},
    panels::{self, Formula},
};
use crate::ui::kit::{
    speech::Passage,
    widgets::{self, region},
};
use egui::{Rect, ScrollArea, Ui, vec2};

const MIN_SLIDERS_HEIGHT: f32 = 150.0;
/// The sliders' card shows about three of them in this.
const USUAL_SLIDERS_HEIGHT: f32 = 230.0;
const PLOT_HEIGHT: f32 = 184.0;
const LOW_PLOT_HEIGHT: f32 = 164.0;

impl Layout<'_, '_> {
    pub(super) fn controls(&mut self, ui: &mut Ui, max_height: f32) {
        self.controls.card(ui, max_height, self.cx, self.shown, &mut self.actions);
    }

    /// The formula takes the height that it needs, the sliders take what can be spared, and the plot
    /// takes the rest. Where that would push the plot out of sight, all three are set closer.
    pub(super) fn maths_column(&mut self, ui: &mut Ui, rect: Rect, sliders: Sliders) {
        if self.shown.is_answer_hidden() {
            return self.placeholder(ui, rect, "veiled-maths");
        }
        let (lines, is_folded) = (self.shown.context.formula(), self.shown.session.folds_plot);
        let has_sliders = sliders == Sliders::Included && self.has_controls();
        let ui = &mut region(ui, "instruments", rect);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &self.cx.lang.text("tab-instruments"), self.cx.palette);
            let top = ui.cursor().top();
            // This goes by the count of lines, which does not change as the numbers do.
            let wanted =
                USUAL_SLIDERS_HEIGHT + Formula::usual_height(lines.len()) + PLOT_HEIGHT + 26.0;
            let is_tight = has_sliders && !is_folded && wanted > rect.height();
            let (gap, min_plot_height) =
                if is_tight { (6.0, LOW_PLOT_HEIGHT) } else { (12.0, PLOT_HEIGHT) };
            ui.spacing_mut().item_spacing.y = gap;
            let lay_out = if is_tight { Formula::compact } else { Formula::new };
            let formula = lay_out(ui, self.cx, &lines, ui.available_width());
            if has_sliders {
                // "More" pushes the plot down, to be reached by scrolling.
                let for_plot =
                    if self.controls.is_expanded || is_folded { 44.0 } else { min_plot_height };
                let spare = rect.height() - formula.height() - for_plot - 2.0 * gap - 2.0;
                self.controls(ui, spare.max(MIN_SLIDERS_HEIGHT));
            }
            let words = Passage::begin(ui);
            formula.show(ui, self.cx);
            widgets::read_at_stop(ui, words.text(ui));
            if !is_folded {
                let remaining = rect.height() - (ui.cursor().top() - top) - 1.0;
                let (_, plot) =
                    ui.allocate_space(vec2(ui.available_width(), remaining.max(min_plot_height)));
                panels::plot(ui, plot, self.cx, self.shown, &mut self.actions);
            } else if self.controls.is_expanded {
                panels::folded_plot(ui, self.cx, self.shown, &mut self.actions);
            }
        });
    }
}
