//! A lesson's screen: which panel goes where at each size.

use super::{
    Look,
    panels::{self, Canvas, Controls, Formula, Shown},
    session::Command,
    widgets::{self, Button, Row, region},
};
use egui::{Rect, ScrollArea, Ui, Vec2, style::ScrollAnimation, vec2};

const GAP: f32 = 12.0;
const TAB_HEIGHT: f32 = 38.0;
const LEAST_TABS_HEIGHT: f32 = 222.0;
const LEAST_PLOT_HEIGHT: f32 = 184.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// The page, the canvas and the instruments side by side.
    Wide,
    /// The page and the instruments share one column.
    Medium,
    /// The canvas on top, with tabs below.
    Narrow,
}

impl Shape {
    fn of(size: Vec2) -> Self {
        if size.x >= 1240.0 {
            Self::Wide
        } else if size.x >= 660.0 && size.x > size.y {
            Self::Medium
        } else {
            Self::Narrow
        }
    }

    /// In a window lower than this, the whole screen scrolls.
    fn least_height(self) -> f32 {
        if self == Self::Narrow { 590.0 } else { 470.0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Learn,
    Controls,
    Maths,
}

/// One frame of a desk while it is being drawn.
pub struct Screen<'a, 'look> {
    pub shown: Shown<'a>,
    pub look: &'a mut Look<'look>,
    pub canvas: &'a mut Canvas,
    pub controls: &'a mut Controls,
    pub tab: &'a mut Tab,
    pub nudge: crate::math::Vec2,
    pub commands: Vec<Command>,
}

impl Screen<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let size = ui.max_rect().size();
        let shape = Shape::of(size);
        if size.y >= shape.least_height() {
            return self.arrange(ui, ui.max_rect(), shape);
        }
        ScrollArea::vertical().show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), shape.least_height()));
            self.arrange(ui, rect, shape);
            if self.canvas.swipe() != 0.0 {
                ui.scroll_with_delta_animation(
                    vec2(0.0, self.canvas.swipe()),
                    ScrollAnimation::none(),
                );
            }
        });
    }

    fn arrange(&mut self, ui: &mut Ui, rect: Rect, shape: Shape) {
        let mut row = Row { rest: rect.shrink(GAP), gap: GAP };
        match shape {
            Shape::Wide => {
                let page = row.left((rect.width() * 0.253).round().min(460.0));
                let instruments = row.right((rect.width() * 0.245).round().min(440.0));
                widgets::paint_card(ui, page, self.look.palette);
                self.page(ui, page, false);
                self.stage(ui, row.rest);
                self.instruments(ui, instruments, true);
            }
            Shape::Medium => {
                let side = row.left((rect.width() * 0.345).round().clamp(300.0, 390.0));
                self.tabs(ui, side, &[Tab::Learn, Tab::Maths], true);
                self.stage(ui, row.rest);
            }
            Shape::Narrow => {
                let rect = rect.shrink(6.0);
                let furniture = panels::stage_furniture(rect.width());
                let canvas = (rect.width() * 0.86)
                    .min(rect.height() * 0.46)
                    .min(rect.height() - furniture - LEAST_TABS_HEIGHT);
                let (stage, below) =
                    rect.split_top_bottom_at_y((rect.top() + canvas + furniture).round());
                self.stage(ui, stage);
                self.tabs(
                    ui,
                    below.with_min_y(below.top() + 6.0),
                    &[Tab::Learn, Tab::Controls, Tab::Maths],
                    false,
                );
            }
        }
    }

    /// With two tabs, the second holds the sliders as well as the maths.
    fn tabs(&mut self, ui: &mut Ui, rect: Rect, tabs: &[Tab], is_column: bool) {
        let Look { lang, palette, .. } = *self.look;
        let open = if tabs.contains(self.tab) { *self.tab } else { Tab::Maths };
        let mut row = Row { rest: rect.with_max_y(rect.top() + TAB_HEIGHT), gap: 6.0 };
        if !is_column {
            panels::step_arrows(ui, &mut row, self.look, self.shown, &mut self.commands);
        }
        let width = (row.rest.width() + row.gap) / tabs.len() as f32 - row.gap;
        for tab in tabs {
            let name = match tab {
                Tab::Learn => "tab-learn",
                Tab::Controls => "tab-controls",
                Tab::Maths => {
                    if is_column {
                        "tab-instruments"
                    } else {
                        "tab-maths"
                    }
                }
            };
            if Button::new(lang.text(name))
                .small()
                .selected(*tab == open)
                .put(ui, name, row.left(width), palette)
                .clicked()
            {
                *self.tab = *tab;
                ui.request_repaint();
            }
        }
        let body = rect.with_min_y(rect.top() + TAB_HEIGHT + 6.0);
        match open {
            Tab::Learn => {
                widgets::paint_card(ui, body, palette);
                if is_column {
                    self.page(ui, body, true);
                } else {
                    self.reading(ui, body, true);
                }
            }
            Tab::Controls => self.controls(&mut region(ui, "controls", body), body.height()),
            Tab::Maths => self.instruments(ui, body, is_column),
        }
    }

    fn page(&mut self, ui: &mut Ui, rect: Rect, with_sliders: bool) {
        let (reading, footer) = rect.split_top_bottom_at_y(rect.bottom() - 62.0);
        self.reading(ui, reading, with_sliders);
        panels::step_footer(
            ui,
            footer.shrink2(vec2(16.0, 12.0)),
            self.look,
            self.shown,
            &mut self.commands,
        );
    }

    /// Where the sliders are on another tab, the step's own are repeated under its text.
    fn reading(&mut self, ui: &mut Ui, rect: Rect, with_sliders: bool) {
        let ui = &mut region(ui, "page", rect.shrink2(vec2(4.0, 2.0)));
        ScrollArea::vertical()
            .id_salt(self.shown.session.step)
            .auto_shrink(false)
            .content_margin(14)
            .show(ui, |ui| {
                widgets::scroll_by_keys(ui, &self.look.lang.text("tab-learn"), self.look.palette);
                panels::page(ui, self.look, self.shown);
                if with_sliders {
                    self.controls.of_step(ui, self.look, self.shown, &mut self.commands);
                }
            });
    }

    fn stage(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.look.palette);
        let (picture, below) =
            rect.split_top_bottom_at_y(rect.bottom() - panels::stage_furniture(rect.width()));
        let caption = self.shown.context.caption();
        self.canvas.show(
            ui,
            picture.shrink(2.0),
            self.look,
            self.shown,
            (&caption, self.nudge),
            &mut self.commands,
        );
        panels::under_canvas(ui, below, self.look, self.shown, &caption, &mut self.commands);
    }

    fn controls(&mut self, ui: &mut Ui, most_height: f32) {
        self.controls.card(ui, most_height, self.look, self.shown, &mut self.commands);
    }

    /// The formula takes the height it needs, the sliders what they can, and the plot the rest.
    fn instruments(&mut self, ui: &mut Ui, rect: Rect, with_controls: bool) {
        let lines = self.shown.context.formula();
        let ui = &mut region(ui, "instruments", rect);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &self.look.lang.text("tab-instruments"), self.look.palette);
            ui.spacing_mut().item_spacing.y = GAP;
            let top = ui.cursor().top();
            let formula = Formula::new(ui, self.look, &lines, ui.available_width());
            if with_controls {
                // "More" pushes the plot down, to be reached by scrolling.
                let for_plot = if self.controls.more { 44.0 } else { LEAST_PLOT_HEIGHT };
                let spare = rect.height() - formula.height() - for_plot - 2.0 * GAP - 2.0;
                self.controls(ui, spare.max(190.0));
            }
            formula.show(ui, self.look);
            let left = rect.height() - (ui.cursor().top() - top) - 1.0;
            let (_, plot) =
                ui.allocate_space(vec2(ui.available_width(), left.max(LEAST_PLOT_HEIGHT)));
            panels::plot(ui, plot, self.look, self.shown, &mut self.commands);
        });
    }
}
