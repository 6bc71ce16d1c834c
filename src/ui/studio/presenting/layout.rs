//! Where the code, the stage and the presenter's tools go.

use crate::ui::{
    action::{AppAction, PresenterAction, PresenterTool},
    kit::{
        context::UiContext,
        widgets::{Button, Icon, Row, region},
    },
    lesson::presenter::{Backdrop, Presenter},
    studio::{CONTROL_SIDE, StudioScreen, layout::is_stacked, panels},
};
use egui::{Rect, Ui, vec2};

const GAP: f32 = 6.0;

impl StudioScreen {
    pub(in crate::ui::studio) fn present(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        presenter: &mut Presenter,
        actions: &mut Vec<AppAction>,
    ) {
        let mut row = Row { rest: rect.shrink(GAP), gap: GAP };
        let tools = row.right(CONTROL_SIDE);
        let (body, mut stage) = (row.rest, row.rest);
        if !presenter.is_figure_only {
            let code;
            if is_stacked(ui.content_rect()) {
                (code, stage) = body.split_top_bottom_at_fraction(0.45);
                stage.min.y += GAP;
            } else {
                code = row.left((0.47 * body.width()).round());
                stage = row.rest;
            }
            self.code_card(ui, code, cx, false, actions);
        }
        self.stage_card(ui, stage, cx, actions);
        self.presenter_tools(&region(ui, "tools", tools), tools, cx, presenter, actions);

        // The timeline stays within reach while the pen is in hand.
        let page = body.with_max_y(body.bottom() - panels::transport_height(stage.width()));
        let action = presenter.overlay(ui, page, Backdrop::Picture(self.picture_rect()), cx);
        actions.extend(action.map(AppAction::PresentProgram));
    }

    fn presenter_tools(
        &self,
        ui: &Ui,
        rect: Rect,
        cx: &UiContext,
        presenter: &Presenter,
        actions: &mut Vec<AppAction>,
    ) {
        let lang = cx.lang;
        let button = |name: &str, icon| Button::new(lang.text(name)).icon_only(icon);
        let tool = |name, icon, tool| {
            (
                button(name, icon).selected(presenter.tool == Some(tool)),
                PresenterAction::ToggleTool(tool),
            )
        };
        let ask = Button::new("?").large().spoken(lang.text("present-ask"));
        let ask = ask.selected(self.question().is_some()).enabled(self.player.is_some());
        let alone = button("present-picture-only", Icon::Fit).selected(presenter.is_figure_only);
        let arrows = button("present-arrows", Icon::Keyboard).selected(presenter.arrows_turn_page);
        let tools = [
            (button("stop-presenting", Icon::Close), PresenterAction::Leave),
            (button("show-qr", Icon::Qr), PresenterAction::ShowQr),
            (arrows, PresenterAction::ToggleArrows),
            (alone, PresenterAction::ToggleFigureOnly),
            (button("blank", Icon::Blank), PresenterAction::Blank),
            tool("spotlight", Icon::Spotlight, PresenterTool::Spotlight),
            tool("pen", Icon::Pen, PresenterTool::Pen),
            (ask, PresenterAction::ToggleMask),
            (button("present-back", Icon::Previous), PresenterAction::Back),
            (button("present-step", Icon::Next).filled(true), PresenterAction::Forward),
        ];
        // They stand at the bottom, where a hand reaches on a touch board.
        let pitch = (rect.height() / tools.len() as f32).min(CONTROL_SIDE + 4.0).floor();
        let top = rect.bottom() + 4.0 - pitch * tools.len() as f32;
        for (index, (button, action)) in tools.into_iter().enumerate() {
            let corner = egui::pos2(rect.left(), top + pitch * index as f32);
            let place = Rect::from_min_size(corner, vec2(rect.width(), pitch - 4.0));
            if button.put(ui, index, place, cx.palette).clicked() {
                actions.push(AppAction::PresentProgram(action));
            }
        }
    }
}
