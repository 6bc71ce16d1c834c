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
            widgets::{TextStyle, describe, label, region},
        },
        studio::{StudioScreen, panels::one_line},
    },
};
use egui::{Align2, Color32, Margin, Rect, ScrollArea, StrokeKind, Ui, pos2, vec2};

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
    one_line(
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
    one_line(ui, rect, name, font(Face::Code, VALUE_SIZE), cx.palette.ink);
}

fn items_of(value: &Shown) -> Option<(&[Shown], usize)> {
    if let Shown::Items(items, count, false) = value { Some((items, *count)) } else { None }
}

/// A list of lists has a row for each. `before` is `None` for the first step.
fn show_variable(
    ui: &mut Ui,
    cx: &UiContext,
    step: &Step,
    variable: &Variable,
    (before, indent): (Option<&Shown>, f32),
) {
    let (top, name) = (ui.cursor().min, &variable.name);
    let old_items = before.and_then(items_of).map(|(items, _)| items);
    match items_of(&variable.value) {
        Some((rows @ [_, ..], count))
            if rows.iter().all(|row| items_of(row).is_some()) && rows.len() == count =>
        {
            for (index, (items, count)) in rows.iter().filter_map(items_of).enumerate() {
                let before =
                    old_items.and_then(|rows| items_of(rows.get(index)?)).map(|(items, _)| items);
                let (name, list) = (format!("{name}[{index}]"), variable.lists[index + 1]);
                Boxes { name, indent, items, count, list, before }.show(ui, cx, step);
            }
        }
        Some((items, count)) => Boxes {
            name: name.to_string(),
            indent,
            items,
            count,
            list: variable.lists[0],
            before: old_items,
        }
        .show(ui, cx, step),
        None => {
            let (row, text) = (
                ui.allocate_space(vec2(ui.available_width(), BOX_HEIGHT + 4.0)).1,
                variable.value.to_string(),
            );
            let width = (text_width(ui, &text) + 20.0).max(38.0).min(row.width() - indent);
            name_at(ui, cx, row, indent, name);
            let place = Rect::from_min_size(row.min + vec2(indent, 0.0), vec2(width, BOX_HEIGHT));
            value_box(ui, cx, place, &text, (before != Some(&variable.value)).then_some(Role::Y));
        }
    }
    let rect = Rect::from_min_max(top, ui.min_rect().max);
    let id = ui.scope_id().with((&**name, variable.is_local));
    describe(ui, id, rect, egui::Role::Label, || format!("{name} = {}", variable.value));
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
            let is_table = |each: &Variable| {
                items_of(&each.value).and_then(|(rows, _)| items_of(rows.first()?)).is_some()
            };
            let width = |each: &Variable| {
                text_width(ui, &each.name) + if is_table(each) { 52.0 } else { 14.0 }
            };
            let indent = step
                .variables
                .iter()
                .map(|each| width(each))
                .fold(60.0, f32::max)
                .min(0.4 * rect.width());
            ui.spacing_mut().item_spacing.y = 4.0;
            // A call's own variables come last, so that the others keep their places.
            for is_local in [false, true] {
                let mut own =
                    step.variables.iter().filter(|each| each.is_local == is_local).peekable();
                if is_local && own.peek().is_some() {
                    label(ui, cx, &TEXT.text(cx.lang, "by-lines.local"), style.bold(), guide);
                }
                for variable in own {
                    // After a return, the caller's variables are not news.
                    let earlier = report.steps[..index]
                        .iter()
                        .rev()
                        .take(2_000)
                        .find(|other| other.call == step.call);
                    let earlier = if is_local { earlier } else { before };
                    let old = earlier.and_then(|step| {
                        step.variables
                            .iter()
                            .find(|old| (&old.name, old.is_local) == (&variable.name, is_local))
                    });
                    show_variable(ui, cx, step, variable, (old.map(|old| &old.value), indent));
                }
            }
        });
    }
}
