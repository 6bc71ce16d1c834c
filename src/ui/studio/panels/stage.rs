//! The program's picture, which takes the keyboard while it has the focus.

use crate::{
    base::quantity::Face,
    ui::{
        action::{AppAction, InspectAction, StudioAction},
        kit::{
            context::UiContext,
            fonts::font,
            textures::WHOLE_TEXTURE,
            touch,
            widgets::{Button, Icon, describe, paint_one_line},
        },
        studio::{
            Focus, StudioScreen,
            play::{Placement, State, stage_id},
        },
    },
};
use egui::{
    Color32, CursorIcon, EventFilter, Rect, Role, Sense, Stroke, StrokeKind, TextureFilter, Ui,
    Vec2, WidgetInfo, emath::GuiRounding, pos2, vec2,
};

/// A whole number of screen pixels to each of the program's is worth this much of the size.
const MIN_SHARE_FOR_WHOLE_SCALE: f32 = 0.88;
/// A small window is not blown up beyond this.
const MAX_SCALE: f32 = 8.0;
const TITLE_HEIGHT: f32 = 20.0;

/// The number of screen pixels to one of the picture's. Both sizes are in pixels.
fn scale_to_fit(picture: Vec2, room: Vec2) -> f32 {
    let most = (room / picture).min_elem().clamp(0.0, MAX_SCALE);
    if most.floor() >= most * MIN_SHARE_FOR_WHOLE_SCALE { most.floor() } else { most }
}

impl StudioScreen {
    pub(in crate::ui::studio) fn stage(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let Some(player) = &mut self.player else {
            let run = Button::new(cx.lang.text("studio-run")).icon(Icon::Play).large().filled(true);
            let run = run.spoken(cx.lang.text("studio-run.whole")).without_tip();
            let place = Rect::from_center_size(room.center(), vec2(run.width(ui) + 40.0, 60.0));
            if run.put(ui, "run", place, cx.palette).clicked() {
                actions.push(StudioAction::Run.into());
            }
            return;
        };
        let Some(size) = player.shown.size() else { return };
        let response = ui.interact(room, stage_id(), Sense::click_and_drag());
        let name = cx.lang.text("studio-stage");
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
        let is_for_stage =
            |focus: &mut Focus| *focus == Focus::Stage && player.state() != State::Asking;
        // A click on a button takes the focus away, and gives it to nothing.
        let is_unused = player.state() == State::Playing
            && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        let is_wanted = self.wanted_focus.take_if(is_for_stage).is_some() || is_unused;
        if (is_wanted || response.is_pointer_button_down_on() || response.clicked())
            && !response.has_focus()
        {
            response.request_focus();
            ui.request_repaint();
        }
        // Tab is left to egui, so that the keyboard can always leave.
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));

        let density = ui.pixels_per_point();
        let mut inner = if self.is_full_window { room } else { room.shrink(6.0) };
        if player.shown.title.is_some() {
            inner.min.y += TITLE_HEIGHT;
        }
        let scale = scale_to_fit(size, inner.size() * density);
        let shown = size * scale / density;
        let rect =
            Rect::from_min_size((inner.center() - shown / 2.0).round_to_pixels(density), shown);
        if let Some(title) = &player.shown.title {
            let place = Rect::from_min_max(
                rect.min - vec2(-2.0, TITLE_HEIGHT + 2.0),
                pos2(inner.right(), rect.top() - 2.0),
            );
            let colour = if self.is_full_window { Color32::WHITE } else { cx.palette.ink };
            paint_one_line(ui, place, title, font(Face::Regular, 14.0), colour);
            describe(ui, stage_id().with("title"), place, Role::Label, || title.clone());
        }
        // Below two, a scale that is not whole would make some strokes twice as thick as others.
        let is_sharp = scale >= 2.0 || scale == 1.0;
        let filter = if is_sharp { TextureFilter::Nearest } else { TextureFilter::Linear };
        if let Some(texture) = player.shown.texture(ui, filter) {
            ui.painter().image(texture, rect, WHOLE_TEXTURE, Color32::WHITE);
        }
        if !self.is_full_window {
            let has_keys = response.has_focus() && !touch::is_in_use(ui);
            let stroke = if has_keys {
                cx.palette.focus_ring()
            } else {
                Stroke::new(1.0, cx.palette.border)
            };
            ui.painter().rect_stroke(rect, 2.0, stroke, StrokeKind::Outside);
        }
        if player.is_playing()
            && !player.run().is_pointer_visible()
            && ui.rect_contains_pointer(rect)
            && response.hovered()
        {
            ui.set_cursor_icon(CursorIcon::None);
        }
        self.controls.picture = Some(Placement { rect, size });
        if !self.is_full_window {
            self.paint_inspection(ui, rect, cx);
            self.advice_button(ui, room, cx, actions);
        }
        let tap =
            response.interact_pointer_pos().filter(|at| response.clicked() && rect.contains(*at));
        if let Some(at) = tap.filter(|_| self.can_pick_things()) {
            let (scale, reach) =
                (size.x / rect.width(), if touch::is_in_use(ui) { 20.0 } else { 6.0 });
            let [x, y, reach] = [at.x - rect.left(), at.y - rect.top(), reach]
                .map(|points| f64::from(points * scale));
            actions.push(InspectAction::Tap { x, y, reach }.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_whole_unless_that_wastes_much_room() {
        let scale = |width, height| scale_to_fit(vec2(800.0, 600.0), vec2(width, height));
        assert_eq!(scale(880.0, 2000.0), 1.0);
        assert_eq!(scale(1200.0, 2000.0), 1.5);
        assert_eq!(scale(4000.0, 1300.0), 2.0);
        assert_eq!(scale(400.0, 450.0), 0.5);
    }
}
