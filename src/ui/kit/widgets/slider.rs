//! A slider that reports an edit only when it is moved, and leaves a value beyond its ends alone.

use super::show_focus;
use crate::{
    base::math::scale::{round_step, snap},
    ui::kit::{theme::Palette, touch},
};
use egui::{
    Color32, CursorIcon, EventFilter, Id, InputState, Key, Rect, Response, Sense, Stroke, Ui,
    WidgetInfo,
    accesskit::{Action, ActionData},
    lerp, pos2,
    style::ScrollAnimation,
    vec2,
};

const KNOB_RADIUS: f32 = 9.0;

/// A horizontal slider. It keeps no state: the caller applies the value that it returns.
pub struct Slider<'a> {
    pub name: &'a str,
    pub value: f64,
    pub range: (f64, f64),
    pub step: f64,
    pub color: Color32,
}

impl Slider<'_> {
    /// Shows the slider in `rect`. Returns its response, and the new value if the user moved it.
    pub fn put(self, ui: &Ui, id: Id, rect: Rect, palette: &Palette) -> (Response, Option<f64>) {
        let response = ui.interact(rect, id, Sense::click_and_drag());
        let (min, max) = self.range;
        let rail = rect.x_range().shrink(KNOB_RADIUS + 2.0);
        let requested = if let Some(pointer) =
            response.interact_pointer_pos().filter(|_| is_slide_intended(ui))
        {
            // Clearing the focus gives Space and the arrows to the game, whichever control had
            // them.
            ui.memory_mut(|memory| memory.stop_text_input());
            // A notch is at least a pixel wide, so that round numbers can be hit.
            let notch = self.step.max(round_step((max - min) / f64::from(rail.span().max(1.0))));
            let along = f64::from((pointer.x - rail.min) / rail.span().max(1.0));
            Some(snap(lerp(min..=max, along), notch))
        } else {
            let has_focus = response.has_focus();
            if has_focus {
                let arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
            }
            ui.input(|input| self.requested_without_pointer(input, id, has_focus))
        };
        let requested = requested.map(|value| value.clamp(min, max));

        let value = requested.unwrap_or(self.value);
        response.widget_info(|| WidgetInfo::slider(true, value, self.name));
        ui.accesskit_node_builder(id, |node| {
            node.set_min_numeric_value(min);
            node.set_max_numeric_value(max);
            node.set_numeric_value_step(self.step);
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
        if ui.is_rect_visible(rect) {
            let x = |value: f64| {
                lerp(rail, ((value - min) / (max - min).max(1e-9)).clamp(0.0, 1.0) as f32)
            };
            let bar = |a: f32, b: f32| {
                Rect::from_two_pos(pos2(a, rect.center().y - 2.5), pos2(b, rect.center().y + 2.5))
            };
            let (painter, knob) = (ui.painter(), pos2(x(value), rect.center().y));
            painter.rect_filled(
                bar(rail.min - KNOB_RADIUS, rail.max + KNOB_RADIUS),
                2.5,
                palette.border,
            );
            painter.rect_filled(
                bar(if min < 0.0 { x(0.0) } else { rail.min - KNOB_RADIUS }, knob.x),
                2.5,
                self.color,
            );
            if response.hovered() || response.dragged() {
                painter.circle_filled(knob, KNOB_RADIUS + 6.0, self.color.gamma_multiply(0.15));
                ui.set_cursor_icon(CursorIcon::ResizeHorizontal);
            }
            painter.circle_filled(knob, KNOB_RADIUS + 1.0, self.color);
            painter.circle(knob, KNOB_RADIUS - 1.5, palette.paper, Stroke::NONE);
        }
        show_focus(ui, &response, rect, 8.0, palette);
        (response, requested)
    }

    /// Returns the value that the keyboard or a screen reader asks for in this frame.
    fn requested_without_pointer(
        &self,
        input: &InputState,
        id: Id,
        has_focus: bool,
    ) -> Option<f64> {
        if input.events.is_empty() {
            return None;
        }
        for request in input.accesskit_action_requests(id, Action::SetValue) {
            if let Some(ActionData::NumericValue(value)) = request.data {
                return Some(value).filter(|value| value.is_finite());
            }
        }
        let presses = |key: Key| if has_focus { input.num_presses(key) as f64 } else { 0.0 };
        let requests = |action: Action| input.num_accesskit_action_requests(id, action) as f64;
        let stride = if input.modifiers.shift { 10.0 } else { 1.0 };
        let notches = (presses(Key::ArrowRight) - presses(Key::ArrowLeft)) * stride
            + requests(Action::Increment)
            - requests(Action::Decrement);
        match (presses(Key::Home) > 0.0, presses(Key::End) > 0.0) {
            (true, _) => Some(self.range.0),
            (_, true) => Some(self.range.1),
            _ => (notches != 0.0).then(|| snap(self.value + notches * self.step, self.step)),
        }
    }
}

/// Whether the pointer on a slider is meant to move it. A finger that moves up or down scrolls the
/// panel instead.
fn is_slide_intended(ui: &Ui) -> bool {
    let Some(finger) = touch::pointing_finger(ui) else { return !touch::is_in_use(ui) };
    match finger.heading {
        None => !finger.is_down,
        Some(heading) if heading.x.abs() >= heading.y.abs() * 0.6 => true,
        Some(_) => {
            let scroll = ui.input(|input| input.pointer.delta().y);
            ui.scroll_with_delta_animation(vec2(0.0, scroll), ScrollAnimation::none());
            ui.request_repaint();
            false
        }
    }
}
