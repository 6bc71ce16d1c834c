//! The variables of a program with no window, with its lists as numbered boxes.

use crate::{
    base::quantity::{Face, Role},
    python::data::Ref,
    studio::{
        trace::{Shown, Step, Variable},
        xray::TEXT,
    },
    ui::{
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Flow, TextStyle, describe, label, paint_one_line, region},
        },
        studio::StudioScreen,
    },
};
use egui::{Align2, Color32, Margin, Rect, ScrollArea, StrokeKind, Ui, pos2, vec2};
use std::rc::Rc;

const BOX_HEIGHT: f32 = 34.0;
const INDEX_HEIGHT: f32 = 17.0;
const VALUE_SIZE: f32 = 16.0;
const MAX_BOX_WIDTH: f32 = 150.0;

fn text_width(ui: &Ui, text: &str) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), font(Face::Code, VALUE_SIZE), Color32::PLACEHOLDER)
        .size()
        .x
}

/// How a step used an item: it is orange if written, and blue if only read.
fn use_of(step: &Step, list: Option<Ref>, index: usize, count: usize) -> Option<Role> {
    let is_it = |at: u32| {
        at as usize == index
            || (at as i32).checked_add(count as i32) == Some(index as i32) && (at as i32) < 0
    };
    let uses = step.touched.iter().filter(|(own, at, _)| Some(*own) == list && is_it(*at));
    uses.map(|(.., is_written)| *is_written)
        .max()
        .map(|is_written| if is_written { Role::Y } else { Role::X })
}

fn value_box(ui: &Ui, cx: &UiContext, rect: Rect, text: &str, role: Option<Role>) {
    let colour = role.map(|role| cx.palette.role(role));
    let fill =
        colour.map_or(cx.palette.paper, |colour| cx.palette.paper.lerp_to_gamma(colour, 0.16));
    let edge = colour.map_or((1.0, cx.palette.outline), |colour| (2.5, colour));
    ui.painter().rect(rect, 5.0, fill, edge, StrokeKind::Inside);
    let margin = ((rect.width() - text_width(ui, text)) / 2.0).max(6.0);
    paint_one_line(
        ui,
        rect.with_min_x(rect.left() + margin),
        text,
        font(Face::Code, VALUE_SIZE),
        cx.palette.ink,
    );
}

/// One row of boxes, which wraps. `name` stands at its left, in a column that is `indent` wide.
struct Boxes<'a> {
    name: String,
    indent: f32,
    items: &'a [Shown],
    count: usize,
    list: Option<Ref>,
    /// The items as they were before the step.
    before: Option<&'a [Shown]>,
}

impl Boxes<'_> {
    fn show(&self, ui: &mut Ui, cx: &UiContext, step: &Step) {
        let texts: Vec<_> = self.items.iter().map(Shown::to_string).collect();
        let width = texts
            .iter()
            .map(|text| text_width(ui, text) + 16.0)
            .fold(38.0, f32::max)
            .min(MAX_BOX_WIDTH)
            .round();
        let columns = (((ui.available_width() - self.indent) / (width + 3.0)) as usize).max(1);
        let has_more = self.count > texts.len();
        let (rows, pitch) = (
            (texts.len() + usize::from(has_more)).div_ceil(columns).max(1),
            BOX_HEIGHT + INDEX_HEIGHT,
        );
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * pitch));
        name_at(ui, cx, whole, self.indent, &self.name);
        let place = |index: usize| {
            let corner = whole.min
                + vec2(
                    self.indent + (index % columns) as f32 * (width + 3.0),
                    (index / columns) as f32 * pitch,
                );
            Rect::from_min_size(corner, vec2(width, BOX_HEIGHT))
        };
        for (index, text) in texts.iter().enumerate() {
            let is_changed =
                self.before.is_some_and(|before| before.get(index) != Some(&self.items[index]));
            let role = is_changed
                .then_some(Role::Y)
                .or_else(|| use_of(step, self.list, index, self.count));
            value_box(ui, cx, place(index), text, role);
            let colour = role.map_or(cx.palette.guide, |role| cx.palette.role(role));
            ui.painter().text(
                place(index).center_bottom() + vec2(0.0, 1.0),
                Align2::CENTER_TOP,
                index,
                font(Face::Regular, 12.0),
                colour,
            );
        }
        let more = TEXT.format(
            cx.lang,
            "by-lines.more",
            &[("count", &(self.count - texts.len()).to_string())],
        );
        let rest = if has_more {
            more.as_str()
        } else if texts.is_empty() {
            "[]"
        } else {
            ""
        };
        ui.painter().text(
            place(texts.len()).left_center(),
            Align2::LEFT_CENTER,
            rest,
            font(Face::Regular, 14.0),
            cx.palette.guide,
        );
    }
}

fn name_at(ui: &Ui, cx: &UiContext, row: Rect, indent: f32, name: &str) {
    let rect = Rect::from_min_max(row.min, pos2(row.left() + indent - 8.0, row.top() + BOX_HEIGHT));
    paint_one_line(ui, rect, name, font(Face::Code, VALUE_SIZE), cx.palette.ink);
}

fn items_of(value: &Shown) -> Option<(&[Shown], usize)> {
    if let Shown::Items(items, count, false) = value { Some((items, *count)) } else { None }
}

/// Lets a screen reader say a variable that has been painted in `rect`.
fn describe_variable(ui: &Ui, variable: &Variable, rect: Rect) {
    let id = ui.scope_id().with((&*variable.name, variable.is_local));
    describe(ui, id, rect, egui::Role::Label, || format!("{} = {}", variable.name, variable.value));
}

fn is_table(value: &Shown) -> bool {
    let is_whole = |(rows, count): (&[Shown], usize)| {
        (1..=rows.len()).contains(&count) && rows.iter().all(|row| items_of(row).is_some())
    };
    items_of(value).is_some_and(is_whole)
}

/// A list of lists has a row for each. `before` is its value at the step before, if it had one.
fn show_list(
    ui: &mut Ui,
    cx: &UiContext,
    step: &Step,
    variable: &Variable,
    (before, indent): (Option<&Shown>, f32),
) {
    let (top, name) = (ui.cursor().min, variable.name.to_string());
    let (items, count) = items_of(&variable.value).unwrap_or_default();
    let before = before.and_then(items_of).map(|(items, _)| items);
    if is_table(&variable.value) {
        for (index, (items, count)) in items.iter().filter_map(items_of).enumerate() {
            let before = before.and_then(|rows| items_of(rows.get(index)?)).map(|(items, _)| items);
            let (name, list) = (format!("{name}[{index}]"), variable.lists[index + 1]);
            Boxes { name, indent, items, count, list, before }.show(ui, cx, step);
        }
    } else {
        Boxes { name, indent, items, count, list: variable.lists[0], before }.show(ui, cx, step);
    }
    describe_variable(ui, variable, Rect::from_min_max(top, ui.min_rect().max));
}

/// Those that are no lists stand side by side, which leaves the height to the lists.
fn show_single(
    ui: &mut Ui,
    cx: &UiContext,
    flow: &mut Flow,
    variable: &Variable,
    before: Option<&Shown>,
) {
    const GAP: f32 = 12.0;
    let (text, room) = (variable.value.to_string(), ui.available_width());
    let indent = (text_width(ui, &variable.name) + 10.0).min(0.4 * room);
    let width = (text_width(ui, &text) + 20.0).max(38.0).min(room - indent - GAP);
    let place = flow.place(ui, indent + width + GAP);
    name_at(ui, cx, place, indent, &variable.name);
    let rect = Rect::from_min_size(place.min + vec2(indent, 0.0), vec2(width, BOX_HEIGHT));
    value_box(ui, cx, rect, &text, (before != Some(&variable.value)).then_some(Role::Y));
    describe_variable(ui, variable, place);
}

impl StudioScreen {
    pub(in crate::ui::studio) fn variables(&self, ui: &mut Ui, rect: Rect, cx: &mut UiContext) {
        let Some((report, index)) = self.report().zip(self.step_index()) else { return };
        let (step, before) =
            (&report.steps[index], index.checked_sub(1).map(|index| &report.steps[index]));
        let area =
            ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(14, 12));
        area.show(&mut region(ui, "variables", rect.shrink(3.0)), |ui| {
            let (guide, style) = (cx.palette.guide, TextStyle::prose(14, 21));
            if step.variables.is_empty() {
                label(ui, cx, &TEXT.text(cx.lang, "by-lines.no-variables"), style, guide);
            }
            let is_list = |each: &&Rc<Variable>| items_of(&each.value).is_some();
            let width = |each: &Rc<Variable>| {
                text_width(ui, &each.name) + if is_table(&each.value) { 46.0 } else { 10.0 }
            };
            let indent = step
                .variables
                .iter()
                .filter(is_list)
                .map(width)
                .fold(0.0, f32::max)
                .min(0.4 * rect.width());
            ui.spacing_mut().item_spacing.y = 6.0;
            // After a return, the caller's variables are not news.
            let in_call = report.steps[..index]
                .iter()
                .rev()
                .take(2_000)
                .find(|other| other.call == step.call);
            // A call's own variables come last, so that the others keep their places.
            for (is_local, earlier) in [(false, before), (true, in_call)] {
                let own = || step.variables.iter().filter(|each| each.is_local == is_local);
                let old = |new: &Variable| {
                    let mut all = earlier?.variables.iter();
                    all.find(|old| (&old.name, old.is_local) == (&new.name, is_local))
                        .map(|old| &old.value)
                };
                if is_local && own().next().is_some() {
                    label(ui, cx, &TEXT.text(cx.lang, "by-lines.local"), style.bold(), guide);
                }
                for list in own().filter(is_list) {
                    show_list(ui, cx, step, list, (old(list), indent));
                }
                let mut flow = Flow::new(BOX_HEIGHT);
                for single in own().filter(|each| !is_list(each)) {
                    show_single(ui, cx, &mut flow, single, old(single));
                }
            }
        });
    }
}
