//! A lesson's screen: which panel goes where at each size.

use super::panels::{self, Canvas, CodePanel, Controls, Formula, ShownFrame};
use crate::ui::{
    action::{LessonAction, PracticeAction},
    kit::{
        context::UiContext,
        painter::FigurePainter,
        widgets::{self, Button, Icon, Row, TextStyle, region},
    },
};
use egui::{Rect, ScrollArea, Ui, Vec2, style::ScrollAnimation, vec2};

const GAP: f32 = 12.0;
const TAB_HEIGHT: f32 = 38.0;
const MIN_TABS_HEIGHT: f32 = 222.0;
const MIN_PLOT_HEIGHT: f32 = 184.0;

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
    /// The page, or the question that is in front of it.
    Learn,
    Practice,
    Code,
    Controls,
    Maths,
}

/// One frame of a desk while it is being drawn.
pub struct Layout<'a, 'cx> {
    pub shown: ShownFrame<'a>,
    pub cx: &'a mut UiContext<'cx>,
    pub canvas: &'a mut Canvas,
    pub controls: &'a mut Controls,
    pub code: &'a mut CodePanel,
    pub tab: &'a mut Tab,
    pub nudge: crate::base::math::Vec2,
    pub actions: Vec<LessonAction>,
}

impl Layout<'_, '_> {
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
        let all = [Tab::Learn, Tab::Practice, Tab::Code, Tab::Maths];
        match shape {
            Shape::Wide | Shape::Medium => {
                let (usual, tabs) = match shape {
                    Shape::Wide => ((rect.width() * 0.253).round().min(460.0), &all[..3]),
                    _ => ((rect.width() * 0.345).round().clamp(300.0, 390.0), &all[..]),
                };
                // Code takes the room of the instruments too, so that its lines need not wrap.
                let has_code = self.shown.code_drafts.draft().is_some();
                let side = row.left(if has_code {
                    (rect.width() * 0.51).round().clamp(340.0, 900.0)
                } else {
                    usual
                });
                let instruments = (shape == Shape::Wide && !has_code)
                    .then(|| row.right((rect.width() * 0.245).round().min(440.0)));
                self.tabs(ui, side, (tabs, usual), shape);
                self.stage(ui, row.rest, panels::stage_furniture(row.rest.width()));
                instruments.into_iter().for_each(|rect| self.instruments(ui, rect, true));
            }
            Shape::Narrow => {
                let rect = rect.shrink(6.0);
                let furniture = panels::stage_furniture(rect.width());
                let canvas = (rect.width() * 0.86)
                    .min(rect.height() * 0.42)
                    .min(rect.height() - furniture - MIN_TABS_HEIGHT);
                // A question needs the room more than the caption and the transport, unless it is code.
                let has_room = self.shown.code_drafts.draft().is_some() && rect.height() > 860.0;
                let furniture =
                    if self.shown.practice.quiz().is_some() && !has_room { 0.0 } else { furniture };
                let (stage, below) =
                    rect.split_top_bottom_at_y((rect.top() + canvas + furniture).round());
                self.stage(ui, stage, furniture);
                self.tabs(
                    ui,
                    below.with_min_y(below.top() + 6.0),
                    (
                        &[Tab::Learn, Tab::Practice, Tab::Code, Tab::Controls, Tab::Maths],
                        rect.width(),
                    ),
                    shape,
                );
            }
        }
    }

    /// Without a tab for the sliders, the one for the maths holds them too. The row of tabs has a
    /// `width` of its own, so that they stay under the pointer when the panel widens.
    fn tabs(&mut self, ui: &mut Ui, rect: Rect, (tabs, width): (&[Tab], f32), shape: Shape) {
        let UiContext { lang, palette, .. } = *self.cx;
        let open = match (*self.tab, shape) {
            (Tab::Controls, Shape::Narrow) => Tab::Controls,
            (Tab::Controls | Tab::Maths, Shape::Narrow | Shape::Medium) => Tab::Maths,
            _ if self.shown.practice.is_practising => Tab::Practice,
            (Tab::Code, _) if self.shown.practice.quiz().is_none() => Tab::Code,
            _ => Tab::Learn,
        };
        let gap = if shape == Shape::Narrow { 4.0 } else { 6.0 };
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, TAB_HEIGHT)), gap };
        if shape == Shape::Narrow {
            panels::step_arrows(ui, &mut row, self.cx, self.shown, &mut self.actions);
        }
        let name = |tab: &Tab| match tab {
            Tab::Learn => "tab-learn",
            Tab::Practice => "tab-practice",
            Tab::Code => "tab-code",
            Tab::Controls => "tab-controls",
            Tab::Maths if shape == Shape::Narrow || width < 370.0 => "tab-maths",
            Tab::Maths => "tab-instruments",
        };
        let buttons: Vec<_> = tabs
            .iter()
            .map(|tab| {
                let button = Button::new(lang.text(name(tab))).small().selected(*tab == open);
                if *tab == Tab::Code && shape == Shape::Narrow && width < 370.0 {
                    button.icon_only(Icon::Code)
                } else {
                    button
                }
            })
            .collect();
        let widths: Vec<_> = buttons.iter().map(|button| button.width(ui)).collect();
        let spare = (row.rest.width() + gap - widths.iter().sum::<f32>()) / tabs.len() as f32 - gap;
        for ((tab, button), width) in tabs.iter().zip(buttons).zip(widths) {
            if button.put(ui, name(tab), row.left(width + spare), palette).clicked() {
                *self.tab = *tab;
                let ask = [
                    (Tab::Learn, PracticeAction::ShowPage),
                    (Tab::Practice, PracticeAction::ShowTasks),
                    (Tab::Code, PracticeAction::CloseAll),
                ]
                .into_iter()
                .find(|(known, _)| known == tab);
                self.actions.extend(ask.map(|(_, ask)| LessonAction::Practice(ask)));
                ui.request_repaint();
            }
        }
        let body = rect.with_min_y(rect.top() + TAB_HEIGHT + 6.0);
        match open {
            Tab::Learn | Tab::Practice => self.page(ui, body, shape),
            Tab::Code => self.code(ui, body),
            Tab::Controls if self.has_controls() => {
                self.controls(&mut region(ui, "controls", body), body.height());
            }
            Tab::Controls => self.placeholder(ui, body, "no-sliders"),
            Tab::Maths => self.instruments(ui, body, shape == Shape::Medium),
        }
    }

    pub(super) fn code(&mut self, ui: &mut Ui, rect: Rect) {
        let Self { shown, cx, controls, code, actions, .. } = self;
        code.show(&mut region(ui, "code", rect), cx, *shown, controls, actions);
    }

    fn page(&mut self, ui: &mut Ui, rect: Rect, shape: Shape) {
        widgets::paint_card(ui, rect, self.cx.palette);
        let Self { shown, .. } = *self;
        let (height, margin) = match (shape, shown.practice.quiz()) {
            (Shape::Narrow, None) => (0.0, Vec2::ZERO),
            (Shape::Narrow, Some(_)) => (50.0, vec2(10.0, 6.0)),
            _ => (62.0, vec2(14.0, 12.0)),
        };
        let (reading, footer) = rect.split_top_bottom_at_y(rect.bottom() - height);
        self.reading(ui, reading, shape != Shape::Wide);
        let footer = footer.shrink2(margin);
        match shown.practice.quiz() {
            Some(quiz) => {
                panels::question_footer(ui, footer, self.cx, shown, quiz, &mut self.actions);
            }
            None if height > 0.0 => {
                panels::step_footer(ui, footer, self.cx, shown, &mut self.actions);
            }
            None => {}
        }
    }

    /// Where the sliders are on another tab, the scene's own are repeated under its text.
    pub(super) fn reading(&mut self, ui: &mut Ui, rect: Rect, with_sliders: bool) {
        let Self { shown, cx, controls, code, actions, .. } = self;
        let quiz = shown.practice.quiz();
        let ui = &mut region(ui, "page", rect.shrink2(vec2(4.0, 2.0)));
        let area = ScrollArea::vertical()
            .id_salt((shown.session.step, quiz.map(|quiz| quiz.attempt.question.seed)));
        area.auto_shrink(false).content_margin(14).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &cx.lang.text("tab-learn"), cx.palette);
            match quiz {
                Some(quiz) => panels::question(ui, cx, *shown, quiz, &mut controls.answer, actions),
                None => panels::page(ui, cx, *shown, actions),
            }
            let has_code = shown.code_drafts.draft().is_some();
            if has_code {
                code.for_task(ui, cx, *shown, actions);
            } else if with_sliders {
                controls.of_step(ui, cx, *shown, actions);
            }
            if let Some(quiz) = quiz {
                panels::feedback(ui, cx, quiz);
            }
        });
    }

    fn has_controls(&self) -> bool {
        self.shown.practice.quiz().is_none() || !self.shown.session.scene().controls.is_empty()
    }

    /// A card that says why a panel is not there.
    fn placeholder(&mut self, ui: &mut Ui, rect: Rect, message: &str) {
        widgets::paint_card(ui, rect, self.cx.palette);
        let ui = &mut region(ui, "placeholder", rect.shrink(18.0));
        widgets::label(
            ui,
            self.cx,
            &self.cx.lang.text(message),
            TextStyle::prose(15, 23),
            self.cx.palette.guide,
        );
    }

    fn stage(&mut self, ui: &mut Ui, rect: Rect, furniture: f32) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.cx.palette);
        let (picture, below) = rect.split_top_bottom_at_y(rect.bottom() - furniture);
        let caption = self.shown.caption();
        self.canvas.show(
            ui,
            FigurePainter::new(picture.shrink(2.0)),
            self.cx,
            self.shown,
            (&caption, self.nudge),
            &mut self.actions,
        );
        if furniture > 0.0 {
            panels::under_canvas(ui, below, self.cx, self.shown, &caption, &mut self.actions);
        }
    }

    fn controls(&mut self, ui: &mut Ui, most_height: f32) {
        self.controls.card(ui, most_height, self.cx, self.shown, &mut self.actions);
    }

    /// The formula takes the height it needs, the sliders what they can, and the plot the rest.
    fn instruments(&mut self, ui: &mut Ui, rect: Rect, with_controls: bool) {
        if self.shown.is_answer_hidden() {
            return self.placeholder(ui, rect, "veiled-maths");
        }
        let lines = self.shown.context.formula();
        let ui = &mut region(ui, "instruments", rect);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &self.cx.lang.text("tab-instruments"), self.cx.palette);
            ui.spacing_mut().item_spacing.y = GAP;
            let top = ui.cursor().top();
            let formula = Formula::new(ui, self.cx, &lines, ui.available_width());
            if with_controls && self.has_controls() {
                // "More" pushes the plot down, to be reached by scrolling.
                let for_plot = if self.controls.more || self.shown.session.folds_plot {
                    44.0
                } else {
                    MIN_PLOT_HEIGHT
                };
                let spare = rect.height() - formula.height() - for_plot - 2.0 * GAP - 2.0;
                self.controls(ui, spare.max(190.0));
            }
            formula.show(ui, self.cx);
            if self.shown.session.folds_plot {
                return panels::folded_plot(ui, self.cx, self.shown, &mut self.actions);
            }
            let left = rect.height() - (ui.cursor().top() - top) - 1.0;
            let (_, plot) =
                ui.allocate_space(vec2(ui.available_width(), left.max(MIN_PLOT_HEIGHT)));
            panels::plot(ui, plot, self.cx, self.shown, &mut self.actions);
        });
    }
}
