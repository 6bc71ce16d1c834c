//! The sliders and switches: the step's own first, and the rest under "More".

use super::{ShownFrame, number_row::NumberRows, page::TOUCH_SIDE};
use crate::{
    base::quantity::{Face, Key},
    model::{lesson::MapSupport, page::Control, param::Param},
    ui::{
        action::LessonAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Icon, NumberField, Row, card_heading},
        },
    },
};
use egui::{Align2, Margin, ScrollArea, Ui, vec2};

const HEADER: f32 = 34.0;

/// The state of the card of sliders and switches.
#[derive(Default)]
pub struct Controls {
    /// Whether "More" is on, so that the card lists every control of the lesson.
    pub is_expanded: bool,
    number_rows: NumberRows,
    /// The field in which a question's answer is typed.
    pub answer: NumberField,
}

impl Controls {
    pub fn card(
        &mut self,
        ui: &mut Ui,
        max_height: f32,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        widgets::card(cx.palette)
            .inner_margin(Margin { left: 4, right: 4, top: 6, bottom: 6 })
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                self.header(ui, cx, shown, actions);
                let list = ScrollArea::vertical()
                    .id_salt(shown.session.step)
                    .max_height(max_height - HEADER - 16.0);
                list.auto_shrink([false, true]).content_margin(Margin::symmetric(10, 4)).show(
                    ui,
                    |ui| {
                        self.step_controls(ui, cx, shown, actions);
                        if self.is_expanded {
                            let own = &shown.session.scene().controls;
                            let rest = Control::all(shown.session.lesson.info)
                                .filter(|control| !own.contains(control));
                            self.list(ui, &rest.collect::<Vec<_>>(), cx, shown, actions);
                        }
                    },
                );
            });
    }

    /// Shows the controls that the step names, without a card around them.
    pub fn step_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        // Locked controls go last, because a short column may not show them all.
        let mut controls = shown.session.scene().controls.clone();
        controls.sort_by_key(|control| shown.session.is_locked(control.name()));
        self.list(ui, &controls, cx, shown, actions);
    }

    fn header(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        let (lang, timeline) = (cx.lang, &shown.session.timeline);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEADER));
        card_heading(ui, cx, &lang.text("tab-controls"), rect.shrink2(vec2(10.0, 0.0)));
        let mut row = Row { rest: rect.shrink2(vec2(2.0, 1.0)), gap: 0.0 };
        let (name, icon) =
            if self.is_expanded { ("fewer", Icon::Up) } else { ("more", Icon::Down) };
        let more =
            Button::new(lang.text(name)).icon(icon).hint(lang.text("more-hint")).small().quiet();
        let reset = Button::new(lang.text("reset")).hint(lang.text("reset-hint")).small();
        // A question has no "More" button, because it chooses its own sliders.
        let more_rect =
            shown.practice.quiz().is_none().then(|| row.right(more.width(ui).max(86.0) - 4.0));
        let rects = [row.right(reset.width(ui) - 4.0), row.right(32.0), row.right(32.0)];
        let buttons = [
            (
                Button::new(lang.text("undo")).icon_only(Icon::Undo).enabled(timeline.can_undo()),
                LessonAction::Undo,
            ),
            (
                Button::new(lang.text("redo")).icon_only(Icon::Redo).enabled(timeline.can_redo()),
                LessonAction::Redo,
            ),
            (reset, LessonAction::Reset),
        ];
        let has_history = timeline.can_undo() || timeline.can_redo();
        for (index, ((button, action), rect)) in
            buttons.into_iter().zip(rects.into_iter().rev()).enumerate()
        {
            if (has_history || matches!(action, LessonAction::Reset))
                && button.quiet().put(ui, index, rect, cx.palette).clicked()
            {
                actions.push(action);
            }
        }
        if more_rect.is_some_and(|rect| more.put(ui, "more", rect, cx.palette).clicked()) {
            self.is_expanded = !self.is_expanded;
            ui.request_repaint();
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        controls: &[Control],
        cx: &mut UiContext,
        shown: ShownFrame,
        actions: &mut Vec<LessonAction>,
    ) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut layers = Vec::new();
        for control in controls {
            match *control {
                Control::Param(Param::Number(number)) => {
                    self.number_rows.show(ui, number, cx, shown, actions);
                }
                Control::Param(Param::Choice { key, names }) => {
                    choice(ui, key, names, cx, shown, actions);
                }
                Control::Layer(layer) => layers.push(layer),
            }
        }
        if !layers.is_empty() {
            let chips = layers.iter().map(|layer| {
                let on = shown.session.layers.shows(layer);
                (
                    Button::switch(shown.text(&format!("layer-{layer}")), on),
                    LessonAction::ToggleLayer(layer),
                )
            });
            // The step's layers and those under More are two lists, whose buttons need their own ids.
            let key = format!("layers-{}", layers[0]);
            chip_rows(ui, &key, Some(&cx.lang.text("show")), chips, cx, actions);
        }
    }
}

/// Shows a parameter with named values, as a switch or as one button for each value.
fn choice(
    ui: &mut Ui,
    key: Key,
    names: &[&str],
    cx: &UiContext,
    shown: ShownFrame,
    actions: &mut Vec<LessonAction>,
) {
    let params = shown.session.timeline.frame().params();
    let lacks_own_map = names[0] == MapSupport::OWN_LEVEL && shown.session.setup.map.is_none();
    let first_option = usize::from(lacks_own_map);
    let (current, names) =
        (names[first_option.max(params.current(key).value() as usize)], &names[first_option..]);
    let choose = |name: &str| LessonAction::Edit(params.parse(key, name).into_iter().collect());
    let title = shown.text(&format!("param-{key}"));
    if shown.session.is_locked(key) {
        let state = if names.contains(&"on") {
            cx.lang.text(&format!("switch-{current}"))
        } else {
            shown.text(&format!("param-{key}.{current}"))
        };
        let chip = Button::new(state).icon(Icon::Lock).hint(cx.lang.text("locked"));
        chip_rows(ui, key, Some(&title), [(chip, choose(current))], cx, actions);
    } else if names.contains(&"on") {
        let toggle = choose(if current == "on" { "off" } else { "on" });
        chip_rows(ui, key, None, [(Button::switch(title, current == "on"), toggle)], cx, actions);
    } else {
        let option = |name: &&str| {
            (
                Button::new(shown.text(&format!("param-{key}.{name}"))).selected(*name == current),
                choose(name),
            )
        };
        chip_rows(ui, key, Some(&title), names.iter().map(option), cx, actions);
    }
}

/// Shows small buttons that wrap into rows, under an optional title.
fn chip_rows(
    ui: &mut Ui,
    key: &str,
    title: Option<&str>,
    chips: impl IntoIterator<Item = (Button<'static>, LessonAction)>,
    cx: &UiContext,
    actions: &mut Vec<LessonAction>,
) {
    let height = if ui.content_rect().width() < 600.0 { TOUCH_SIDE } else { 32.0 };
    let width = ui.available_width();
    if let Some(title) = title {
        let (_, rect) = ui.allocate_space(vec2(width, 20.0));
        if ui.is_rect_visible(rect) {
            ui.painter().text(
                rect.left_bottom(),
                Align2::LEFT_BOTTOM,
                title,
                font(Face::Regular, 14.0),
                cx.palette.guide,
            );
        }
    }
    let mut row = Row { rest: egui::Rect::ZERO, gap: 5.0 };
    for (index, (chip, action)) in chips.into_iter().enumerate() {
        let chip = chip.small();
        let wanted = chip.width(ui).max(44.0).min(width);
        if wanted > row.rest.width() {
            row.rest = ui.allocate_space(vec2(width, height + 2.0)).1.shrink2(vec2(0.0, 1.0));
        }
        let rect = row.left(wanted);
        if !widgets::can_skip(ui, rect) && chip.put(ui, (key, index), rect, cx.palette).clicked() {
            actions.push(action);
        }
    }
}
