//! Which panel goes where in presenter mode.

use super::{Backdrop, Presenter};
use crate::{
    base::quantity::{Face, Role},
    ui::{
        action::{LessonAction, PresenterAction, PresenterTool, SidePanel},
        kit::{
            context::UiContext,
            fonts::font,
            painter::FigurePainter,
            widgets::{self, Button, Icon, Row, TextStyle, label, region},
        },
        lesson::{
            layout::{Layout, Sliders},
            panels::{self, CanvasOptions, Formula},
        },
    },
};
use egui::{Align2, Rect, Stroke, Ui, vec2};

const GAP: f32 = 6.0;
const BAR_HEIGHT: f32 = 38.0;
/// The height of the sliders' card with one slider in it.
const SLIDERS_HEIGHT: f32 = 110.0;
const CAPTION_HEIGHT: f32 = 58.0;

impl Layout<'_, '_> {
    pub fn present(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        let all = ui.max_rect().shrink(GAP);
        let (body, bar) = all.split_top_bottom_at_y(all.bottom() - BAR_HEIGHT);
        let body = body.with_max_y(body.bottom() - GAP);
        let mut canvas = body;
        presenter.has_more_text = false;
        if !presenter.is_figure_only || self.shown.practice.quiz().is_some() {
            let side;
            if body.width() > body.height() {
                let share = if self.shown.code_drafts.draft().is_some() { 0.53 } else { 0.41 };
                (side, canvas) =
                    body.split_left_right_at_x((body.left() + body.width() * share).round());
                canvas.min.x += GAP;
            } else {
                (canvas, side) = body.split_top_bottom_at_fraction(0.58);
                canvas.max.y -= GAP;
            }
            self.side_panel(ui, side, presenter);
        }
        self.large_canvas_card(ui, canvas);
        self.bottom_bar(&mut region(ui, "bar", bar), bar, presenter);
        if let Some(link) = self.cx.highlight.take_tapped().filter(|_| presenter.mask.is_on) {
            presenter.mask.reveal(link);
            ui.request_repaint();
        }
        let backdrop = self.canvas.view.as_ref().map(Backdrop::Figure);
        let action = backdrop.and_then(|backdrop| presenter.overlay(ui, body, backdrop, self.cx));
        self.actions.extend(action.map(LessonAction::Presenter));
    }

    fn large_canvas_card(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut region(ui, "stage", rect);
        widgets::paint_card(ui, rect, self.cx.palette);
        let (picture, caption_rect) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        let caption = self.shown.caption();
        let figure_painter = FigurePainter::projected(picture.shrink(2.0));
        let options = CanvasOptions { figure_painter, caption: &caption, nudge: self.nudge };
        self.canvas.show(ui, options, self.cx, self.shown, &mut self.actions);
        ui.painter().hline(
            rect.x_range(),
            caption_rect.top(),
            Stroke::new(1.0, self.cx.palette.border),
        );
        panels::fitted_caption(ui, caption_rect.shrink2(vec2(12.0, 0.0)), self.cx, &caption, 19);
    }

    fn side_panel(&mut self, ui: &mut Ui, rect: Rect, presenter: &mut Presenter) {
        let side_panel = presenter.side_panel;
        if self.shown.practice.quiz().is_some() {
            return self.presented_page(ui, rect, Sliders::Included, presenter);
        }
        let (header, body) = rect.split_top_bottom_at_y(rect.top() + 32.0);
        self.side_panel_tabs(ui, header, side_panel);
        let body = body.with_min_y(body.top() + GAP);
        if side_panel == SidePanel::Code {
            return self.code(ui, body);
        }
        if side_panel == SidePanel::Text {
            return self.presented_page(ui, body, Sliders::Elsewhere, presenter);
        }
        let ui = &mut region(ui, "beside", body);
        let UiContext { lang, palette, .. } = *self.cx;
        let step = &self.shown.session.steps(lang)[self.shown.session.step];
        ui.spacing_mut().item_spacing.y = GAP;
        label(ui, self.cx, &step.title, TextStyle::prose(24, 31).bold(), palette.ink);
        // A longer note would leave no room for the maths, so it is shown only on the Text tab.
        if (1..=120).contains(&step.scene.note.chars().count())
            && step.scene.note.lines().count() <= 3
        {
            label(ui, self.cx, &step.scene.note, TextStyle::prose(19, 27), palette.role(Role::X));
        }
        let room = ui.available_rect_before_wrap();
        // When the text is zoomed, the maths grows into the room of the sliders.
        let is_zoomed = rect.height() < 460.0 && rect.width() < 400.0;
        let for_sliders = if is_zoomed { 0.0 } else { SLIDERS_HEIGHT + GAP };
        if side_panel == SidePanel::Plot {
            let height = if is_zoomed { room.height() } else { (room.height() * 0.62).min(330.0) };
            let (_, plot) = ui.allocate_space(vec2(room.width(), height));
            panels::plot(ui, plot, self.cx, self.shown, &mut self.actions);
        } else {
            let lines = self.shown.context.formula();
            Formula::projected(
                ui,
                self.cx,
                &lines,
                room.size() - vec2(0.0, for_sliders),
                &mut presenter.formula_columns,
            )
            .show(ui, self.cx);
        }
        let sliders = ui.available_rect_before_wrap();
        if !is_zoomed || sliders.height() >= SLIDERS_HEIGHT {
            self.controls.card(ui, sliders.height(), self.cx, self.shown, &mut self.actions);
        }
    }

    fn presented_page(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        sliders: Sliders,
        presenter: &mut Presenter,
    ) {
        widgets::paint_card(ui, rect, self.cx.palette);
        let scrolls_on = std::mem::take(&mut presenter.scrolls_on);
        presenter.has_more_text = self.scrolled_page(ui, rect, sliders, scrolls_on);
    }

    fn side_panel_tabs(&mut self, ui: &Ui, rect: Rect, open: SidePanel) {
        let UiContext { lang, palette, .. } = *self.cx;
        let mut row = Row { rest: rect, gap: 4.0 };
        let tabs = [
            (SidePanel::Maths, "tab-maths"),
            (SidePanel::Text, "tab-text"),
            (SidePanel::Plot, "tab-plot"),
            (SidePanel::Code, "tab-code"),
        ];
        let min_width = if rect.width() < 320.0 { 0.0 } else { 60.0 };
        for (side_panel, name) in tabs {
            let tab = Button::new(lang.text(name)).small().selected(side_panel == open);
            let rect = row.left(tab.width(ui).max(min_width));
            if tab.put(ui, side_panel, rect, palette).clicked() {
                self.actions.push(LessonAction::Presenter(PresenterAction::ShowPanel(side_panel)));
            }
        }
        let session = self.shown.session;
        let count = format!("{} / {}", session.step + 1, session.step_count());
        let end = row.rest.right_center() - vec2(4.0, 0.0);
        let count = ui.painter().layout_no_wrap(count, font(Face::Bold, 17.0), palette.guide);
        if count.size().x < row.rest.width() {
            let corner = Align2::RIGHT_CENTER.anchor_size(end, count.size()).min;
            ui.painter().galley(corner, count, palette.guide);
        }
    }

    fn bottom_bar(&mut self, ui: &mut Ui, rect: Rect, presenter: &Presenter) {
        let UiContext { lang, palette, .. } = *self.cx;
        let mut row = Row { rest: rect, gap: 4.0 };
        let button = |name: &str, icon| Button::new(lang.text(name)).icon_only(icon);
        let tool = |name, icon, tool| {
            (
                button(name, icon).selected(presenter.tool == Some(tool)),
                PresenterAction::ToggleTool(tool),
            )
        };
        let paging = [
            (button("present-back", Icon::Previous), PresenterAction::Back),
            (button("present-forward", Icon::Next).filled(true), PresenterAction::Forward),
        ];
        let mask =
            Button::new("?").large().spoken(lang.text("mask")).selected(presenter.mask.is_on);
        let arrows = Button::new(lang.text("arrows-turn-page"))
            .icon_only(Icon::Keyboard)
            .selected(presenter.arrows_turn_page);
        let tools = [
            (mask, PresenterAction::ToggleMask),
            tool("pen", Icon::Pen, PresenterTool::Pen),
            tool("spotlight", Icon::Spotlight, PresenterTool::Spotlight),
            (button("blank", Icon::Blank), PresenterAction::Blank),
            (
                button("figure-only", Icon::Fit).selected(presenter.is_figure_only),
                PresenterAction::ToggleFigureOnly,
            ),
            (arrows, PresenterAction::ToggleArrows),
            (button("show-qr", Icon::Qr), PresenterAction::ShowQr),
            (button("stop-presenting", Icon::Close), PresenterAction::Leave),
        ];
        let mut right = Row {
            rest: row.right(tools.len() as f32 * (BAR_HEIGHT + row.gap) - row.gap),
            gap: row.gap,
        };
        let paging = paging.map(|each| (each, row.left(44.0)));
        let tools = tools.map(|each| (each, right.left(BAR_HEIGHT)));
        for (index, ((button, action), rect)) in paging.into_iter().chain(tools).enumerate() {
            if button.put(ui, index, rect, palette).clicked() {
                self.actions.push(LessonAction::Presenter(action));
            }
        }
        let middle = row.rest.shrink2(vec2(10.0, 0.0));
        let tools = self.tools();
        if tools.timeline {
            panels::transport_row(ui, middle, self.cx, self.shown, tools, &mut self.actions);
        }
    }
}
