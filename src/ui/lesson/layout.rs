//! A lesson's screen: which panel goes where at each size.

use super::panels::{self, Canvas, CanvasOptions, CodePanel, Controls, Formula, ShownFrame};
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
const SHORT_GAP: f32 = 6.0;
const TAB_HEIGHT: f32 = 38.0;
const MIN_TABS_HEIGHT: f32 = 222.0;
/// A page's card that is shorter than this has a low footer.
const ROOMY_PAGE_HEIGHT: f32 = 400.0;
/// The width of a page that has no figure beside it.
const WORDS_WIDTH: f32 = 680.0;
const MIN_PLOT_HEIGHT: f32 = 184.0;

/// The arrangement that suits the window's size. The maths column holds the sliders, the formula
/// and the plot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SizeClass {
    /// The page, the canvas and the maths column stand side by side.
    Wide,
    /// The page and the maths column are tabs of one panel beside the canvas.
    Medium,
    /// The canvas is on top, and everything else is in tabs below it.
    Narrow,
}

impl SizeClass {
    fn of(size: Vec2) -> Self {
        if size.x >= 1240.0 {
            Self::Wide
        } else if size.x > size.y && (size.x >= 660.0 || (size.x >= 560.0 && size.y < 400.0)) {
            Self::Medium
        } else {
            Self::Narrow
        }
    }

    /// In a window shorter than this, the margins and the controls under the canvas shrink, so that
    /// every button stays on the screen.
    fn roomy_height(self) -> f32 {
        if self == Self::Narrow { 590.0 } else { 470.0 }
    }

    /// In a window shorter than this, the whole screen scrolls.
    fn min_height(self) -> f32 {
        if self == Self::Narrow { 370.0 } else { 200.0 }
    }
}

/// A tab of the panel that is beside or below the canvas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// The step's page, or the question that is shown in its place.
    Learn,
    Practice,
    Code,
    Controls,
    Maths,
}

/// Whether a panel shows the sliders as well as its own content.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sliders {
    Included,
    Elsewhere,
}

/// Draws one frame of a lesson's screen, and collects the actions of its panels.
pub struct Layout<'a, 'cx> {
    pub shown: ShownFrame<'a>,
    pub cx: &'a mut UiContext<'cx>,
    pub canvas: &'a mut Canvas,
    pub controls: &'a mut Controls,
    pub code: &'a mut CodePanel,
    pub tab: &'a mut Tab,
    /// How far the arrow keys move the main handle in this frame.
    pub nudge: crate::base::math::Vec2,
    pub actions: Vec<LessonAction>,
}

impl Layout<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let size = ui.max_rect().size();
        let class = SizeClass::of(size);
        if size.y >= class.min_height() {
            return self.arrange(ui, ui.max_rect(), class);
        }
        ScrollArea::vertical().show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), class.min_height()));
            self.arrange(ui, rect, class);
            if self.canvas.swipe() != 0.0 {
                ui.scroll_with_delta_animation(
                    vec2(0.0, self.canvas.swipe()),
                    ScrollAnimation::none(),
                );
            }
        });
    }

    fn arrange(&mut self, ui: &mut Ui, rect: Rect, class: SizeClass) {
        let is_short = rect.height() < class.roomy_height();
        let gap = if is_short { SHORT_GAP } else { GAP };
        let mut row = Row { rest: rect.shrink(gap), gap };
        let all = [Tab::Learn, Tab::Practice, Tab::Code, Tab::Maths];
        match class {
            _ if !self.shown.practice.has_figure() => {
                let size = row.rest.size().min(vec2(WORDS_WIDTH, f32::INFINITY));
                self.page(ui, Rect::from_center_size(rect.center(), size), SizeClass::Wide);
            }
            SizeClass::Wide | SizeClass::Medium => {
                let (usual_width, tabs) = match class {
                    SizeClass::Wide => ((rect.width() * 0.253).round().min(460.0), &all[..3]),
                    // A low figure cannot use the width, and the text needs fewer lines with it.
                    _ if is_short => ((rect.width() * 0.45).round().clamp(300.0, 460.0), &all[..]),
                    _ => ((rect.width() * 0.345).round().clamp(300.0, 390.0), &all[..]),
                };
                // Code takes the maths column's width too, so that its lines fit.
                let has_code = self.shown.code_drafts.draft().is_some();
                let side = row.left(if has_code {
                    (rect.width() * 0.51).round().clamp(340.0, 900.0)
                } else {
                    usual_width
                });
                let maths = (class == SizeClass::Wide && !has_code)
                    .then(|| row.right((rect.width() * 0.245).round().min(440.0)));
                self.tabs(ui, side, tabs, usual_width, class);
                let under_canvas = match (is_short, self.shown.is_answer_hidden()) {
                    (false, _) => panels::under_canvas_height(row.rest.width()),
                    (true, false) => panels::LOW_UNDER_CANVAS_HEIGHT,
                    // The caption says nothing yet, and nothing can be played.
                    (true, true) => 0.0,
                };
                self.canvas_card(ui, row.rest, under_canvas);
                if let Some(rect) = maths {
                    self.maths_column(ui, rect, Sliders::Included);
                }
            }
            SizeClass::Narrow => {
                let rect = rect.shrink(6.0);
                let (under_canvas, for_tabs) = if is_short {
                    (panels::LOW_UNDER_CANVAS_HEIGHT, 0.0)
                } else {
                    (panels::under_canvas_height(rect.width()), MIN_TABS_HEIGHT)
                };
                let canvas_height = (rect.width() * 0.86)
                    .min(rect.height() * 0.42)
                    .min(rect.height() - under_canvas - for_tabs);
                // A question takes the space of the caption and the playback controls, unless it is
                // a code task in a tall window.
                let has_room = self.shown.code_drafts.draft().is_some() && rect.height() > 860.0;
                let under_canvas = if self.shown.practice.quiz().is_some() && !has_room {
                    0.0
                } else {
                    under_canvas
                };
                let (above, below) =
                    rect.split_top_bottom_at_y((rect.top() + canvas_height + under_canvas).round());
                self.canvas_card(ui, above, under_canvas);
                self.tabs(
                    ui,
                    below.with_min_y(below.top() + 6.0),
                    &[Tab::Learn, Tab::Practice, Tab::Code, Tab::Controls, Tab::Maths],
                    rect.width(),
                    class,
                );
            }
        }
    }

    /// Shows a row of tabs, and the open tab below it. If there is no Controls tab, the Maths tab
    /// holds the sliders too. The row has a `width` of its own, so that the tabs stay under the
    /// pointer when the panel widens.
    fn tabs(&mut self, ui: &mut Ui, rect: Rect, tabs: &[Tab], width: f32, class: SizeClass) {
        let UiContext { lang, palette, .. } = *self.cx;
        let practice = self.shown.practice;
        // In an assignment, the lesson's code would give answers away. A scene's own code does not.
        let has_code = practice.quiz().is_none() && !self.shown.session.scene().code.is_empty();
        let is_offered = |tab: &Tab| {
            practice.homework.is_none() || *tab != Tab::Practice && (*tab != Tab::Code || has_code)
        };
        let tabs: Vec<_> = tabs.iter().copied().filter(is_offered).collect();
        if tabs == [Tab::Learn] {
            return self.page(ui, rect, class);
        }
        let open = match (*self.tab, class) {
            (Tab::Controls, SizeClass::Narrow) => Tab::Controls,
            (Tab::Controls | Tab::Maths, SizeClass::Narrow | SizeClass::Medium) => Tab::Maths,
            _ if practice.is_practising && practice.homework.is_none() => Tab::Practice,
            (Tab::Code, _) if self.shown.practice.quiz().is_none() => Tab::Code,
            _ => Tab::Learn,
        };
        let gap = if class == SizeClass::Narrow { 4.0 } else { 6.0 };
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, TAB_HEIGHT)), gap };
        if class == SizeClass::Narrow {
            panels::step_arrows(ui, &mut row, self.cx, self.shown, &mut self.actions);
        }
        let name = |tab: &Tab| match tab {
            Tab::Learn if practice.homework.is_some() => "work-assignment",
            Tab::Learn => "tab-learn",
            Tab::Practice => "tab-practice",
            Tab::Code => "tab-code",
            Tab::Controls => "tab-controls",
            Tab::Maths if class == SizeClass::Narrow || width < 370.0 => "tab-maths",
            Tab::Maths => "tab-instruments",
        };
        let buttons: Vec<_> = tabs
            .iter()
            .map(|tab| {
                let button = Button::new(lang.text(name(tab))).small().selected(*tab == open);
                if *tab == Tab::Code && class == SizeClass::Narrow && width < 370.0 {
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
                let action = match tab {
                    Tab::Learn => Some(PracticeAction::ShowPage),
                    Tab::Practice => Some(PracticeAction::ShowTasks),
                    Tab::Code => Some(PracticeAction::CloseAll),
                    Tab::Controls | Tab::Maths => None,
                };
                self.actions.extend(action.map(LessonAction::Practice));
                ui.request_repaint();
            }
        }
        let body = rect.with_min_y(rect.top() + TAB_HEIGHT + 6.0);
        match open {
            Tab::Learn | Tab::Practice => self.page(ui, body, class),
            Tab::Code => self.code(ui, body),
            Tab::Controls if self.has_controls() => {
                self.controls(&mut region(ui, "controls", body), body.height());
            }
            Tab::Controls => self.placeholder(ui, body, "no-sliders"),
            Tab::Maths if class == SizeClass::Medium => {
                self.maths_column(ui, body, Sliders::Included);
            }
            Tab::Maths => self.maths_column(ui, body, Sliders::Elsewhere),
        }
    }

    pub(super) fn code(&mut self, ui: &mut Ui, rect: Rect) {
        let Self { shown, cx, controls, code, actions, .. } = self;
        code.show(&mut region(ui, "code", rect), cx, *shown, controls, actions);
    }

    fn page(&mut self, ui: &mut Ui, rect: Rect, class: SizeClass) {
        widgets::paint_card(ui, rect, self.cx.palette);
        let Self { shown, .. } = *self;
        let (footer_height, margin) = match (class, shown.practice.quiz()) {
            (SizeClass::Narrow, None) => (0.0, Vec2::ZERO),
            (SizeClass::Narrow, Some(_)) => (50.0, vec2(10.0, 6.0)),
            _ if rect.height() < ROOMY_PAGE_HEIGHT => (50.0, vec2(10.0, 6.0)),
            _ => (62.0, vec2(14.0, 12.0)),
        };
        let (body, footer) = rect.split_top_bottom_at_y(rect.bottom() - footer_height);
        let sliders = if class == SizeClass::Wide { Sliders::Elsewhere } else { Sliders::Included };
        self.scrolled_page(ui, body, sliders, false);
        let footer = footer.shrink2(margin);
        match shown.practice.quiz() {
            Some(quiz) => {
                panels::question_footer(ui, footer, self.cx, shown, quiz, &mut self.actions);
            }
            None if footer_height > 0.0 => {
                panels::step_footer(ui, footer, self.cx, shown, &mut self.actions);
            }
            None => {}
        }
    }

    /// Shows the step's page or the question in a scroll area. With [`Sliders::Included`], the
    /// step's own sliders are repeated under the text. With `scrolls_on`, it moves down by most of
    /// its height. Returns whether there is more below what shows.
    pub(super) fn scrolled_page(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        sliders: Sliders,
        scrolls_on: bool,
    ) -> bool {
        let Self { shown, cx, controls, code, actions, .. } = self;
        let quiz = shown.practice.quiz();
        let ui = &mut region(ui, "page", rect.shrink2(vec2(4.0, 2.0)));
        let area = ScrollArea::vertical()
            .id_salt((shown.session.step, quiz.map(|quiz| quiz.attempt.question.seed)));
        let area = area.auto_shrink(false).content_margin(14).show(ui, |ui| {
            widgets::scroll_by_keys(ui, &cx.lang.text("tab-learn"), cx.palette);
            let homework = shown.practice.homework.as_ref().filter(|each| !each.is_excerpt);
            // The items' buttons must not push the question out of sight.
            let items_lead = homework
                .is_some_and(|each| panels::item_row_height(ui, each) < rect.height() / 4.0);
            if let Some(homework) = homework.filter(|_| items_lead) {
                panels::item_row(ui, cx, homework, actions);
            }
            match quiz {
                Some(quiz) => panels::question(ui, cx, *shown, quiz, &mut controls.answer, actions),
                None => panels::page(ui, cx, *shown, actions),
            }
            if let Some(homework) = homework {
                panels::own_answer(ui, cx, homework, actions);
            }
            let has_code = shown.code_drafts.draft().is_some();
            if has_code {
                code.show_for_task(ui, cx, *shown, actions);
            } else if sliders == Sliders::Included {
                controls.step_controls(ui, cx, *shown, actions);
            }
            if let Some(quiz) = quiz {
                panels::feedback(ui, cx, *shown, quiz);
            }
            if let Some(homework) = homework.filter(|_| !items_lead) {
                ui.add_space(8.0);
                panels::item_row(ui, cx, homework, actions);
            }
            // This comes last, or the code editor's own scroll area would take it.
            if scrolls_on {
                ui.scroll_with_delta(vec2(0.0, -0.8 * rect.height()));
            }
        });
        // The last few points are only the margin.
        area.content_size.y - area.state.clamped_offset().y - area.inner_rect.height() > 24.0
    }

    fn has_controls(&self) -> bool {
        self.shown.practice.quiz().is_none() || !self.shown.session.scene().controls.is_empty()
    }

    /// Shows a card whose `message` says why a panel is not there.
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

    /// Shows the canvas. The bottom `under_canvas` points of `rect`, if any, hold the caption and
    /// the playback controls.
    fn canvas_card(&mut self, ui: &mut Ui, rect: Rect, under_canvas: f32) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.cx.palette);
        let (picture, below) = rect.split_top_bottom_at_y(rect.bottom() - under_canvas);
        let caption = self.shown.caption();
        let options = CanvasOptions {
            figure_painter: FigurePainter::new(picture.shrink(2.0)),
            caption: &caption,
            nudge: self.nudge,
        };
        self.canvas.show(ui, options, self.cx, self.shown, &mut self.actions);
        if under_canvas > 0.0 {
            panels::under_canvas(ui, below, self.cx, self.shown, &caption, &mut self.actions);
        }
    }

    fn controls(&mut self, ui: &mut Ui, max_height: f32) {
        self.controls.card(ui, max_height, self.cx, self.shown, &mut self.actions);
    }

    /// Shows the sliders, the formula and the plot. The formula takes the height that it needs, the
    /// sliders take what can be spared, and the plot takes the rest.
    fn maths_column(&mut self, ui: &mut Ui, rect: Rect, sliders: Sliders) {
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
            if sliders == Sliders::Included && self.has_controls() {
                // "More" pushes the plot down, to be reached by scrolling.
                let for_plot = if self.controls.is_expanded || self.shown.session.folds_plot {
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
            let remaining = rect.height() - (ui.cursor().top() - top) - 1.0;
            let (_, plot) =
                ui.allocate_space(vec2(ui.available_width(), remaining.max(MIN_PLOT_HEIGHT)));
            panels::plot(ui, plot, self.cx, self.shown, &mut self.actions);
        });
    }
}
