//! Where the sliders, the tapped thing and the watch go: in cards at the side, or in one list under a tab.

use crate::ui::{
    action::AppAction,
    kit::{
        context::UiContext,
        widgets::{paint_card, region},
    },
    studio::{StudioScreen, play::Player},
};
use egui::{Margin, Rect, ScrollArea, Ui, vec2};

/// The height of the watch's card, with a plot and without one.
const WATCH_HEIGHTS: [f32; 2] = [284.0, 170.0];

fn scrolled(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(10, 8));
    area.show(&mut region(ui, name, rect), contents);
}

impl StudioScreen {
    pub(in crate::ui::studio) fn instrument_cards(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let track = self.player.as_ref().and_then(Player::track);
        let height = WATCH_HEIGHTS[usize::from(track.is_none())].min(0.55 * rect.height());
        let (above, below) = rect.split_top_bottom_at_y((rect.bottom() - height).round());
        let mut above = above.with_max_y(above.bottom() - 10.0);
        if let Some(height) = self.thing_panel_height(ui) {
            let card = above.with_min_y(above.bottom() - height - 12.0);
            above.max.y = card.top() - 10.0;
            paint_card(ui, card, cx.palette);
            self.thing_panel(&mut region(ui, "thing", card.shrink2(vec2(12.0, 6.0))), cx, actions);
        }
        paint_card(ui, above, cx.palette);
        scrolled(ui, "sliders", above.shrink(2.0), |ui| self.sliders(ui, cx, actions));
        paint_card(ui, below, cx.palette);
        scrolled(ui, "watch", below.shrink(2.0), |ui| self.watch_panel(ui, cx, actions));
    }

    pub(super) fn instrument_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        scrolled(ui, "instruments", ui.max_rect(), |ui| {
            ui.push_id("thing", |ui| self.thing_panel(ui, cx, actions));
            self.sliders(ui, cx, actions);
            ui.add_space(10.0);
            self.watch_panel(ui, cx, actions);
        });
    }
}
