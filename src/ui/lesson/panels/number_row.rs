//! One numeric parameter: its name, a field to type in, a reset button and a slider.

use super::ShownFrame;
use crate::{
    base::{
        quantity::{Face, Key, Role},
        text::number,
    },
    model::param::{Number, ParamError},
    platform,
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                Button, Entry, Icon, NumberField, Row, Slider, TextStyle, can_skip, describe,
                label, tip,
            },
        },
    },
};
use egui::{
    Align2, Id, Rect, Sense, Ui, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

const MAX_ABBREVIATION: usize = 8;

/// The state that the rows of all numeric parameters share.
#[derive(Default)]
pub struct NumberRows {
    field: NumberField,
    /// The parameter whose typed text was invalid, and why.
    error: Option<(Key, ParamError)>,
}

impl NumberRows {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        param: &Number,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
        if can_skip(ui, rect) && self.error.is_none() {
            return;
        }
        let (key, link, palette) = (param.key(), param.quantity.link, cx.palette);
        let params = shown.session.timeline.frame().params();
        // A parameter such as a position shows its value in this frame, which may have moved on
        // from its starting value.
        let value = shown.context.values.number(key).unwrap_or(params[*param]);
        let meaning = shown.text(&format!("param-{key}"));
        let name = format!("{key}: {meaning}");
        let id = ui.scope_id().with(key);
        let color = palette.role(param.quantity.role);
        let is_locked = shown.session.is_locked(key);
        let initial = shown.session.setup.params.current(key);

        let (top, rail) = rect.split_top_bottom_at_y(rect.top() + 28.0);
        let mut row = Row { rest: top, gap: 2.0 };
        let (field, reset) = (row.right(76.0), row.right(28.0));
        if ui.is_rect_visible(rect) {
            let painter = ui.painter();
            let symbol = match param.quantity.symbol {
                // Only an abbreviation needs the name that code has for it.
                symbol if symbol == key || symbol.len() > MAX_ABBREVIATION => symbol.to_owned(),
                symbol => format!("{symbol} = {key}"),
            };
            let title = painter.text(
                top.left_center(),
                Align2::LEFT_CENTER,
                symbol,
                font(Face::Bold, 15.0),
                color,
            );
            // An unchanged value has no reset button, so the meaning can use that space.
            let end =
                if is_locked || value != initial.value() { reset.left() } else { reset.right() };
            show_meaning(ui, id, &meaning, top.with_min_x(title.right() + 8.0).with_max_x(end), cx);
            if cx.highlight.is_on(Some(link)) {
                painter.rect_filled(
                    title.expand2(vec2(4.0, 2.0)),
                    5.0,
                    palette.glow(param.quantity.role),
                );
            }
            if ui.rect_contains_pointer(title.expand(4.0)) {
                cx.highlight.point(ui, link);
            }
        }

        if is_locked {
            let text = || number::show(value, 2);
            let entry = Entry { name: &name, text: &text, takes_expressions: false, is_locked };
            self.field.put(ui, id.with("field"), field, &entry, cx);
            return show_locked(ui, id, reset, rail, cx);
        }
        let slider = Slider { name: &name, value, range: param.slider, step: param.step, color };
        let (response, requested) = slider.put(ui, id.with("slider"), rail, palette);
        if response.hovered() || response.dragged() || response.has_focus() {
            cx.highlight.hover(link);
        }
        let mut edit = requested.map(|value| params.nearest(param, value));

        let entry = Entry {
            name: &name,
            text: &|| number::show(value, 2),
            takes_expressions: false,
            is_locked,
        };
        if let Some(typed) = self.field.put(ui, id.with("field"), field, &entry, cx) {
            match params.parse(key, &typed) {
                Ok(accepted) => edit = Some(accepted),
                Err(error) => self.error = Some((key, error)),
            }
        }

        if value != initial.value() {
            let name = cx
                .lang
                .format("reset-one", &[("key", key), ("value", &number::show(initial.value(), 4))]);
            if Button::new(name)
                .icon_only(Icon::Again)
                .quiet()
                .put(ui, (key, "reset"), reset, palette)
                .clicked()
            {
                edit = Some(initial);
            }
        }
        if param.follows_tilt && cx.tilt.is_offered && shown.session.tilted().is_some() {
            cx.tilt.is_on &= edit.is_none();
            edit = edit.or(tilt_switch(ui, cx).then(|| params.nearest(param, 0.0)));
        }
        if let Some(edit) = edit {
            self.error = None;
            actions.push(LessonAction::Edit(vec![edit]));
        }
        if let Some((_, error)) = self.error.as_ref().filter(|(error_key, _)| *error_key == key) {
            label(
                ui,
                cx,
                &error.message(cx.lang),
                TextStyle::prose(14, 20),
                palette.role(Role::Hit),
            );
        }
    }
}

/// Shows what a parameter means. Text that does not fit is cut short, and shown whole in a tooltip.
fn show_meaning(ui: &Ui, id: Id, meaning: &str, room: Rect, cx: &UiContext) {
    let color = cx.palette.guide;
    let mut job =
        LayoutJob::simple_singleline(meaning.to_owned(), font(Face::Regular, 13.0), color);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    if galley.elided && ui.rect_contains_pointer(room) {
        tip(ui.interact(room, id.with("meaning"), Sense::hover()), meaning);
    }
    ui.painter().galley(
        pos2(room.left(), room.center().y + 0.5 - galley.size().y / 2.0),
        galley,
        color,
    );
}

/// Shows a padlock in place of the reset button, and a word in place of the slider.
fn show_locked(ui: &Ui, id: Id, reset: Rect, rail: Rect, cx: &UiContext) {
    let (text, color) = (cx.lang.text("locked"), cx.palette.guide);
    Icon::Lock.paint(ui.painter(), reset.center(), 15.0, color);
    ui.painter().text(rail.left_top(), Align2::LEFT_TOP, &text, font(Face::Regular, 13.0), color);
    describe(ui, id.with("lock"), rail, egui::Role::Label, || text.to_string());
}

/// Shows the switch for the tilt sensor. Returns whether it was switched off in this frame.
fn tilt_switch(ui: &mut Ui, cx: &mut UiContext) -> bool {
    let was_on = cx.tilt.is_on;
    if !Button::switch(cx.lang.text("use-tilt"), was_on).small().show(ui, cx.palette).clicked() {
        return false;
    }
    cx.tilt.is_on = !was_on;
    platform::ask_tilt();
    ui.request_repaint();
    was_on
}
