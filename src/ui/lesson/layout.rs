//! A lesson's screen: which panel goes where at each size.

use super::panels::{
    self, Canvas, CanvasOptions, CodePanel, Controls, ShownFrame, TOUCH_SIDE, UnderCanvas,
};
use crate::ui::{
    action::{LessonAction, PracticeAction},
    kit::{
        context::UiContext,
        painter::FigurePainter,
        speech::{self, Passage},
        widgets::{self, Button, Icon, Row, TextStyle, region},
    },
};
use crate::{
    base::{
        deferred::{self, deferred},
        quantity::plain_text,
    },
    model::page::Tools,
};
use egui::{Rect, ScrollArea, Ui, UiBuilder, Vec2, style::ScrollAnimation, vec2};

const GAP: f32 = 12.0;
const SHORT_GAP: f32 = 6.0;
const TAB_HEIGHT: f32 = 38.0;
const MIN_TABS_HEIGHT: f32 = 222.0;
/// In a shorter window, as above a phone's keyboard, code that is being typed takes the figure's room.
const MIN_HEIGHT_FOR_CODE_AND_FIGURE: f32 = 470.0;
/// A page's card that is shorter than this has a low footer.
const ROOMY_PAGE_HEIGHT: f32 = 400.0;
/// The width of a page that has no figure beside it.
const WORDS_WIDTH: f32 = 680.0;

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

const NARROW_TABS: [Tab; 5] = [Tab::Learn, Tab::Practice, Tab::Code, Tab::Controls, Tab::Maths];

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
        let class = match SizeClass::of(size) {
            SizeClass::Wide if self.is_for_playing() => SizeClass::Medium,
            class => class,
        };
        // A field must keep its id, and so the focus, when an on-screen keyboard makes the screen scroll.
        let id = ui.scope_id().with("panels");
        let panels = |ui: &mut Ui, rect| ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect));
        let is_coding = self.shown.code_drafts.draft().is_some() && ui.text_edit_focused();
        let for_both = if class == SizeClass::Narrow {
            MIN_HEIGHT_FOR_CODE_AND_FIGURE
        } else {
            class.min_height()
        };
        if is_coding && size.y < for_both {
            let (rect, class) = (ui.max_rect().shrink(6.0), SizeClass::Narrow);
            return self.tabs(&mut panels(ui, rect), rect, &NARROW_TABS, rect.width(), class);
        }
        if size.y >= class.min_height() {
            let rect = ui.max_rect();
            return self.arrange(&mut panels(ui, rect), rect, class);
        }
        ScrollArea::vertical().show(ui, |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), class.min_height()));
            self.arrange(&mut panels(ui, rect), rect, class);
            if self.canvas.swipe() != 0.0 {
                ui.scroll_with_delta_animation(
                    vec2(0.0, self.canvas.swipe()),
                    ScrollAnimation::none(),
                );
            }
        });
    }

    /// Whether the canvas is to have the maths column's room.
    fn is_for_playing(&self) -> bool {
        let ShownFrame { session, practice, .. } = self.shown;
        practice.quiz().is_none()
            && session.scene().is_for_playing(session.lesson.info, session.tools())
    }

    /// The step's own tools, and any that the user has asked for: by More, by a key or by writing code.
    pub(super) fn tools(&self) -> Tools {
        let (own, timeline) = (self.shown.session.tools(), &self.shown.session.timeline);
        let wants_all = self.controls.is_expanded || self.shown.code_drafts.draft().is_some();
        let ghost = own.ghost || wants_all || timeline.has_ghost();
        Tools { ghost, timeline: own.timeline || ghost || timeline.is_under_control() }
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
                let wide_width = (rect.width() * 0.253).round().min(460.0);
                let (usual_width, tabs) = match class {
                    SizeClass::Wide => (wide_width, &all[..3]),
                    // Next stays under the pointer between a step for playing and one with sliders.
                    _ if SizeClass::of(rect.size()) == SizeClass::Wide => (wide_width, &all[..]),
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
                let under =
                    UnderCanvas { tools: self.tools(), width: row.rest.width(), is_low: is_short };
                // While the answer is hidden, the caption says nothing and nothing can be played.
                self.canvas_card(
                    ui,
                    row.rest,
                    (!is_short || !self.shown.is_answer_hidden()).then_some(under),
                );
                if let Some(rect) = maths {
                    self.maths_column(ui, rect, Sliders::Included);
                }
            }
            SizeClass::Narrow => {
                let rect = rect.shrink(6.0);
                let under =
                    UnderCanvas { tools: self.tools(), width: rect.width(), is_low: is_short };
                let for_tabs = if is_short { 0.0 } else { MIN_TABS_HEIGHT };
                let canvas_height = (rect.width() * 0.86)
                    .min(rect.height() * 0.42)
                    .min(rect.height() - under.height() - for_tabs);
                // A question takes the space of the caption and the playback controls, unless it is
                // a code task in a tall window.
                let has_room = self.shown.code_drafts.draft().is_some() && rect.height() > 860.0;
                let under = (self.shown.practice.quiz().is_none() || has_room).then_some(under);
                let height = canvas_height + under.map_or(0.0, UnderCanvas::height);
                let (above, below) = rect.split_top_bottom_at_y((rect.top() + height).round());
                self.canvas_card(ui, above, under);
                self.tabs(
                    ui,
                    below.with_min_y(below.top() + 6.0),
                    &NARROW_TABS,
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
        let (gap, height) =
            if class == SizeClass::Narrow { (3.0, TOUCH_SIDE) } else { (6.0, TAB_HEIGHT) };
        let mut row = Row { rest: Rect::from_min_size(rect.min, vec2(width, height)), gap };
        if class == SizeClass::Narrow {
            panels::step_arrows(ui, &mut row, self.cx, self.shown, &mut self.actions);
        }
        let name = |tab: &Tab| match tab {
            Tab::Learn if practice.homework.is_some() => "work-assignment",
            Tab::Learn => "tab-learn",
            Tab::Practice => "tab-practice",
            Tab::Code => "tab-code",
            Tab::Controls => "tab-controls",
            Tab::Maths if class == SizeClass::Narrow || width < 400.0 => "tab-maths",
            Tab::Maths => "tab-instruments",
        };
        let buttons: Vec<_> = tabs
            .iter()
            .map(|tab| {
                let button = Button::new(lang.text(name(tab))).small().selected(*tab == open);
                match tab {
                    _ if class != SizeClass::Narrow || width >= 420.0 => button,
                    Tab::Code => button.icon_only(Icon::Code),
                    Tab::Controls => button.icon_only(Icon::Move),
                    _ => button,
                }
            })
            .collect();
        let widths: Vec<_> =
            buttons.iter().map(|button| (button.width(ui) - 12.0).max(TOUCH_SIDE)).collect();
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
        let body = rect.with_min_y(rect.top() + height + 6.0);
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
        if deferred::request() {
            let ui = &mut region(ui, "code", rect);
            deferred!(CodePanel::show(code, ui, cx, *shown, controls, actions));
        }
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
            let words = Passage::begin(ui);
            match quiz {
                Some(quiz) => panels::question(ui, cx, *shown, quiz, &mut controls.answer, actions),
                None => panels::page(ui, cx, *shown, actions),
            }
            let asked =
                quiz.map(|quiz| (&quiz.attempt.question.template.id, quiz.attempt.question.seed));
            words.announce(
                ui,
                "page",
                (shown.session.lesson.info.id, shown.session.step, asked, cx.lang.code()),
            );
            if let Some(homework) = homework {
                panels::own_answer(ui, cx, homework, actions);
            }
            let has_code = shown.code_drafts.draft().is_some();
            if has_code {
                deferred!(CodePanel::show_for_task(code, ui, cx, *shown, actions));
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
            widgets::read_at_stop(ui, words.text(ui));
            // This comes last, or the code editor's own scroll area would take it.
            if scrolls_on {
                ui.scroll_with_delta(vec2(0.0, -0.8 * rect.height()));
            }
        });
        // The last few points are only the margin.
        area.content_size.y - area.state.clamped_offset().y - area.inner_rect.height() > 24.0
    }

    pub(super) fn has_controls(&self) -> bool {
        self.shown.practice.quiz().is_none() || !self.shown.session.scene().controls.is_empty()
    }

    /// Shows a card whose `message` says why a panel is not there.
    pub(super) fn placeholder(&mut self, ui: &mut Ui, rect: Rect, message: &str) {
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

    fn canvas_card(&mut self, ui: &mut Ui, rect: Rect, under: Option<UnderCanvas>) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.cx.palette);
        let (picture, below) =
            rect.split_top_bottom_at_y(rect.bottom() - under.map_or(0.0, UnderCanvas::height));
        let caption = self.shown.caption();
        if widgets::has_screen_reader(ui) && !self.shown.session.timeline.is_running() {
            let words = plain_text(&caption);
            speech::announce(ui, "caption", &words, || words.clone());
        }
        let options = CanvasOptions {
            figure_painter: FigurePainter::new(picture.shrink(2.0)),
            caption: &caption,
            nudge: self.nudge,
        };
        self.canvas.show(ui, options, self.cx, self.shown, &mut self.actions);
        if let Some(under) = under {
            under.show(ui, below, self.cx, self.shown, &caption, &mut self.actions);
        }
    }
}
