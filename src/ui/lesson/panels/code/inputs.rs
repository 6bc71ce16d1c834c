//! The chips that show the function's inputs in this frame. An input that has a slider can be
//! dragged.

use super::{CodePanel, DraftRun};
use crate::{
    base::{
        quantity::{Face, MASK, Role},
        text::quote,
    },
    model::param::Param,
    python::literal,
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            number_drag::mark_draggable,
            widgets::{self, Button, Flow},
        },
    },
};
use egui::{Sense, Ui, vec2};

/// The distance, in points, that changes an input by one step of its slider.
const DRAG_PER_STEP: f32 = 2.0;

impl CodePanel {
    pub(super) fn inputs(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        run: &DraftRun,
        actions: &mut Vec<LessonAction>,
    ) {
        let DraftRun { shown, call, calls, draft, .. } = run;
        let (info, values, palette) = (shown.session.lesson.info, shown.context.values, cx.palette);
        let mut flow = Flow::new(24.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, axis) in ["x", "y"].into_iter().enumerate().filter(|_| calls.len() > 1) {
            let button = Button::new(axis).spoken(cx.lang.format("call-for", &[("axis", axis)]));
            if flow.button(ui, axis, button.selected(index == self.call_index), palette) {
                self.call_index = index;
            }
        }
        let draft_names: Vec<_> =
            draft.valid_code().iter().flat_map(|code| code.input_names()).collect();
        for (index, ((name, _), value)) in
            info.rule.signature.inputs.iter().zip(&call.inputs).enumerate()
        {
            let key = call.key_of(name);
            let quantity = values.get(key).map(|(quantity, _)| quantity);
            let (name, role) = (
                draft_names.get(index).unwrap_or(name),
                quantity.map_or(Role::Length, |known| known.role),
            );
            let value_text = if quantity.is_some_and(|known| values.masks(known)) {
                MASK.to_owned()
            } else {
                literal(*value)
            };
            let words = format!("{}={value_text}", quote(name));
            let galley = ui.painter().layout_no_wrap(
                words.clone(),
                font(Face::Code, 13.0),
                palette.role(role),
            );
            // A chip keeps the greatest width that it has had, up to 48 points more than it needs,
            // so that the row holds still as the digits change.
            let widest = self.chip_widths.entry((info.id, index)).or_default();
            *widest = widest.max(galley.size().x).min(galley.size().x + 48.0);
            let rect = flow.place(ui, *widest + 10.0);
            let link = quantity.map(|known| known.link);
            ui.painter().rect_filled(
                rect,
                6.0,
                if cx.highlight.is_on(link) { palette.glow(role) } else { palette.hover },
            );
            let corner = rect.left_center() + vec2(5.0, -galley.size().y / 2.0);
            let text_rect = galley.rect.translate(corner.to_vec2());
            ui.painter().galley(corner, galley, palette.ink);
            let id = ui.scope_id().with(("input", index));
            widgets::describe(ui, id.with("name"), rect, egui::Role::Label, || words.clone());
            if let Some(link) = link
                && ui.rect_contains_pointer(rect)
            {
                cx.highlight.point(ui, link);
            }

            let param = info
                .params
                .iter()
                .find(|param| param.key() == key && !shown.session.is_locked(param.key()));
            let Some((Param::Number(number), current)) = param.zip(values.number(key)) else {
                continue;
            };
            let digits = text_rect.with_min_x(text_rect.right() - value_text.len() as f32 * 7.8);
            mark_draggable(ui, digits, palette.role(role));
            let response = ui
                .interact(rect, id, Sense::DRAG)
                .on_hover_and_drag_cursor(egui::CursorIcon::ResizeHorizontal);
            if response.drag_started() {
                self.drag_start_value = current;
            }
            if let Some(moved) = response
                .total_drag_delta()
                .filter(|moved| moved.x != 0.0 || current != self.drag_start_value)
            {
                cx.highlight.hover(number.quantity.link);
                let steps = (self.drag_start_value / number.step
                    + f64::from(moved.x / DRAG_PER_STEP))
                .round();
                actions.push(LessonAction::Edit(vec![
                    shown.session.timeline.frame().params().nearest(number, steps * number.step),
                ]));
            }
        }
        ui.spacing_mut().item_spacing.y = 6.0;
    }
}
