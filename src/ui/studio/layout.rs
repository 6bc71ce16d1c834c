//! Where the code and the stage go, at each size of window.

use super::{
    CONTROL_SIDE, PagePlace, StudioScreen, Tab, panels,
    play::{PadLayout, State},
};
use crate::ui::{
    action::{AppAction, StudioAction},
    kit::{
        context::UiContext,
        touch,
        widgets::{self, Button, Icon, Row, region},
    },
    lesson::presenter::Presenter,
};
use egui::{Color32, Rect, Stroke, Ui, vec2};

const MIN_WIDTH_FOR_COLUMNS: f32 = 860.0;
const MIN_HEIGHT_FOR_PAGE_AND_STAGE: f32 = 720.0;
const SIDE_WIDTH: f32 = 220.0;
const CONSOLE_HEIGHT: f32 = 104.0;
const PAD_MARGIN: f32 = 10.0;

/// Whether the stage is above the code, and not beside it.
pub(super) fn is_stacked(window: Rect) -> bool {
    window.width() < MIN_WIDTH_FOR_COLUMNS && window.width() <= window.height()
}

/// Cuts a strip off the bottom of `rect`, with a line along its top.
fn strip_below(ui: &Ui, cx: &UiContext, rect: &mut Rect, height: f32) -> Rect {
    let (rest, strip) = rect.split_top_bottom_at_y((rect.bottom() - height).max(rect.top()));
    ui.painter().hline(strip.x_range(), strip.top(), Stroke::new(1.0, cx.palette.border));
    *rect = rest;
    strip
}

impl StudioScreen {
    /// Draws the screen, and returns what its controls ask for.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        presenter: Option<&mut Presenter>,
    ) -> Vec<AppAction> {
        let mut actions = Vec::new();
        self.controls.begin_drawing();
        self.editor.is_projected = presenter.is_some();
        self.follow_page_place(ui.content_rect());
        if let Some(presenter) = presenter {
            self.present(ui, rect, cx, presenter, &mut actions);
        } else if self.shows_game() {
            self.game(ui, rect, cx, &mut actions);
        } else if self.is_full_window {
            self.whole_stage(ui, rect, cx, &mut actions);
            self.floating_buttons(ui, rect, cx, &mut actions);
        } else if !is_stacked(ui.content_rect()) {
            let gap = if rect.height() < 500.0 { 6.0 } else { 10.0 };
            let mut row = Row { rest: rect.shrink(gap), gap };
            if self.page_place(ui.content_rect()) == Some(PagePlace::Column) {
                let side = row.left((rect.width() * 0.27).clamp(290.0, 460.0).round());
                widgets::paint_card(ui, side, cx.palette);
                self.page(ui, side, cx, &mut actions);
            } else if self.has_side_panel(ui.content_rect()) {
                let side = row.right(SIDE_WIDTH);
                if self.tab == Tab::Sliders {
                    self.tab = Tab::File(self.program.project().main().to_owned());
                }
                self.instrument_cards(ui, side, cx, &mut actions);
            }
            // The code takes what a picture of 3 by 2 would leave empty. The width does not depend
            // on the program's own picture, so that nothing moves when a run starts.
            let below = panels::CAPTION_HEIGHT + panels::transport_height(rect.width());
            let spare = row.rest.width() - 1.5 * (row.rest.height() - below) - gap;
            let width = row.rest.width();
            let code = row.left(spare.clamp(0.43 * width, 0.48 * width).round());
            self.is_code_expanded = false;
            self.code_card(ui, code, cx, false, &mut actions);
            self.stage_card(ui, row.rest, cx, &mut actions);
        } else {
            self.stacked(ui, rect.shrink(6.0), cx, &mut actions);
        }
        actions
    }

    /// A lesson opens on its page where that is a tab, and on its code where the page is beside it.
    fn follow_page_place(&mut self, window: Rect) {
        let place = self.page_place(window);
        if std::mem::replace(&mut self.page_was_at, place) != place {
            if place == Some(PagePlace::Tab) {
                self.tab = Tab::Page;
            } else if self.tab == Tab::Page {
                self.tab = Tab::File(self.project_to_run().main().to_owned());
            }
        }
    }

    fn stacked(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let is_small_lesson = self.has_page() && rect.height() < MIN_HEIGHT_FOR_PAGE_AND_STAGE;
        if self.is_code_expanded || is_small_lesson && self.tab == Tab::Page {
            return self.code_card(ui, rect, cx, true, actions);
        }
        // The keys go where the code was, under the thumbs.
        if self.pad_layout(ui, rect).is_some() {
            return self.stage_card(ui, rect, cx, actions);
        }
        if is_small_lesson {
            // The tabs stay at the top, where they are while the page shows.
            let (code, stage) = rect.split_top_bottom_at_y(rect.center().y.round());
            self.code_card(ui, code.with_max_y(code.bottom() - 6.0), cx, true, actions);
            return self.stage_card(ui, stage, cx, actions);
        }
        let height =
            rect.width() * 0.75 + panels::CAPTION_HEIGHT + panels::transport_height(rect.width());
        let share = if self.has_page() { 0.45 } else { 0.66 };
        let (stage, code) =
            rect.split_top_bottom_at_y(rect.top() + height.min(rect.height() * share).round());
        self.stage_card(ui, stage, cx, actions);
        self.code_card(ui, code.with_min_y(code.top() + 6.0), cx, true, actions);
    }

    pub(super) fn code_card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        is_stacked: bool,
        actions: &mut Vec<AppAction>,
    ) {
        widgets::paint_card(ui, rect, cx.palette);
        let (tabs, body) = rect.split_top_bottom_at_y(rect.top() + CONTROL_SIDE + 16.0);
        self.tabs(&mut region(ui, "tabs", tabs), tabs.shrink(8.0), cx, actions);
        let ui =
            &mut region(ui, "code", body.shrink2(vec2(3.0, 0.0)).with_max_y(body.bottom() - 4.0));
        if self.code_or_assets(ui, cx, actions) && is_stacked && !self.is_code_expanded {
            self.is_code_expanded = true;
            ui.request_repaint();
        }
    }

    /// `None` unless a finger is in use and the program reads keys. Above the code, there is no room
    /// for keys that a paused program would ignore.
    fn pad_layout(&self, ui: &Ui, room: Rect) -> Option<PadLayout> {
        let player = self.player.as_ref().filter(|_| touch::is_in_use(ui))?;
        if !player.is_playing() && !self.is_full_window && is_stacked(ui.content_rect()) {
            return None;
        }
        let keys = player.run().keys();
        let width = room.width() - 2.0 * PAD_MARGIN;
        (!keys.is_empty()).then(|| PadLayout::new(&keys, width, room.height() * 0.3))
    }

    pub(super) fn stage_card(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        widgets::paint_card(ui, rect, cx.palette);
        let ui = &mut region(ui, "stage", rect);
        let mut rest = rect;
        let transport = strip_below(ui, cx, &mut rest, panels::transport_height(rect.width()));
        let caption = strip_below(ui, cx, &mut rest, panels::CAPTION_HEIGHT);
        let player = self.player.as_ref();
        if self.inspector.is_stepping() && player.is_some_and(|player| !player.has_picture()) {
            let is_asking = player.is_some_and(|player| player.state() == State::Asking);
            if player.is_some_and(|player| player.has_console()) {
                let height = (0.2 * rest.height()).max(60.0).round()
                    + if is_asking { CONTROL_SIDE } else { 0.0 };
                let console = strip_below(ui, cx, &mut rest, height);
                self.console(ui, console, cx, actions);
            }
            self.variables(ui, rest, cx);
        } else if player.is_some_and(|player| !player.has_picture() && player.has_console()) {
            self.console(ui, rest, cx, actions);
            self.advice_button(ui, rest, cx, actions);
        } else {
            let console = player.filter(|player| player.has_console()).map(|player| {
                let field = if player.state() == State::Asking { CONTROL_SIDE } else { 0.0 };
                let height = CONSOLE_HEIGHT.min(rest.height() * 0.25) + field;
                strip_below(ui, cx, &mut rest, height)
            });
            self.stage_with_pad(ui, rest, cx, actions);
            if let Some(console) = console {
                self.console(ui, console, cx, actions);
            }
        }
        self.caption(ui, caption, cx, actions);
        self.transport(ui, transport, cx, actions);
    }

    /// The keys go under the picture if that costs it little, and else in front of it.
    fn stage_with_pad(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let pad = self.pad_layout(ui, room);
        let size = self.player.as_ref().and_then(|player| player.shown.size());
        let Some((pad, size)) = pad.zip(size) else { return self.stage(ui, room, cx, actions) };
        let above = room.with_max_y(room.bottom() - pad.height - 2.0 * PAD_MARGIN);
        let scale = |room: Rect| (room.size() / size).min_elem();
        let is_below = scale(above) >= 0.72 * scale(room);
        self.controls.buttons = pad.within(room.shrink(PAD_MARGIN));
        self.stage(ui, if is_below { above } else { room }, cx, actions);
        self.controls.paint_pad(ui, cx, if is_below { 1.0 } else { 0.6 });
    }

    /// Gives all of `rect` to the picture, or to the console of a program that has none.
    pub(super) fn whole_stage(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let player = self.player.as_ref();
        let has_console = player.is_some_and(|player| {
            player.state() == State::Asking || !player.has_picture() && player.has_console()
        });
        ui.painter().rect_filled(
            rect,
            0.0,
            if has_console { cx.palette.paper } else { Color32::BLACK },
        );
        let ui = &mut region(ui, "stage", rect);
        let mut rest = rect;
        if player.is_some_and(|player| {
            matches!(player.state(), State::Busy | State::Ended | State::Failed)
        }) {
            let caption = strip_below(ui, cx, &mut rest, panels::CAPTION_HEIGHT);
            ui.painter().rect_filled(caption, 0.0, cx.palette.paper);
            self.caption(ui, caption, cx, actions);
        }
        if has_console {
            self.console(ui, rest, cx, actions);
        } else {
            self.stage_with_pad(ui, rest, cx, actions);
        }
    }

    fn floating_buttons(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let ui = &mut region(ui, "floating", rect);
        let mut row =
            Row { rest: rect.shrink(6.0).with_max_y(rect.top() + 6.0 + CONTROL_SIDE), gap: 6.0 };
        if !ui.rect_contains_pointer(row.rest) {
            ui.set_opacity(0.6);
        }
        let leave = Button::new(cx.lang.text("studio-see-code")).icon_only(Icon::Code);
        let (play, action) = self.play_button(cx.lang);
        let buttons = [
            ("leave", leave, StudioAction::SetFullWindow(false)),
            ("play", play.named(false), action),
        ];
        for (key, button, action) in buttons {
            let place = row.right(CONTROL_SIDE);
            self.controls.covers.push(place);
            if button.put(ui, key, place, cx.palette).clicked() {
                actions.push(action.into());
            }
        }
    }
}
