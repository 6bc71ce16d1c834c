//! The panels that are lists: the class's mistakes, who is missing, and what could not be read.

use super::{ClassScreen, Panel};
use crate::{
    base::quantity::{Face, Role},
    classroom::{MAX_ROSTER_CHARS, TEXT},
    ui::{
        action::{AppAction, ClassExport, ClassroomAction},
        classroom::parts::{BODY, HEADING, NOTE, button, field, note},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Flow, Icon, Row, label, one_line},
        },
    },
};
use egui::{Align2, Ui, vec2};

/// A longer ranking or list tells the teacher nothing more.
const MAX_LISTED: usize = 100;

/// Draws a bar that is `share` of the next row's width, with a count at its right.
pub fn bar(ui: &Ui, cx: &UiContext, mut row: Row, (share, role): (f32, Role), count: usize) {
    let id = if count == 1 { "student-count.one" } else { "student-count" };
    let words = TEXT.format(cx.lang, id, &[("count", &count.to_string())]);
    let (place, colour) = (row.right(104.0), cx.palette.role(role));
    ui.painter().text(
        place.right_center(),
        Align2::RIGHT_CENTER,
        words,
        font(Face::Bold, 15.0),
        colour,
    );
    let track = egui::Rect::from_center_size(row.rest.center(), vec2(row.rest.width(), 10.0));
    ui.painter().rect_filled(track, 5.0, cx.palette.hover);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + (track.width() * share).max(10.0)),
        5.0,
        colour,
    );
}

impl ClassScreen {
    pub(super) fn list_mistakes(
        &self,
        ui: &mut Ui,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette) = (cx.lang, cx.palette);
        note(
            ui,
            cx,
            if self.mistakes.is_empty() { "class-mistakes.none" } else { "class-mistakes.note" },
        );
        for (index, mistake) in self.mistakes.iter().enumerate().take(MAX_LISTED) {
            let item = &self.gradebook.assignment.items[mistake.item];
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 64.0));
            let (mut row, title) =
                (Row { rest: rect, gap: 10.0 }, item.mistake_title(&mistake.name, lang));
            let name = TEXT.format(lang, "project-mistake", &[("title", &title)]);
            let show =
                Button::new(name).icon_only(Icon::Present).enabled(item.template().is_some());
            if show
                .put(ui, ("project", index), row.right(44.0).shrink2(vec2(0.0, 10.0)), palette)
                .clicked()
            {
                actions.push(ClassroomAction::ProjectMistake(mistake.clone()).into());
            }
            let (words, below) = row.rest.split_top_bottom_at_y(rect.top() + 40.0);
            let (first, second) = words.split_top_bottom_at_fraction(0.55);
            one_line(ui, ("mistake", index), first, &title, font(Face::Bold, 15.0), palette.ink);
            let place = format!("{}. {}", mistake.item + 1, item.title(lang));
            one_line(
                ui,
                ("place", index),
                second,
                &place,
                font(Face::Regular, 13.0),
                palette.guide,
            );
            bar(
                ui,
                cx,
                Row { rest: below, gap: 0.0 },
                (mistake.students as f32 / self.rows.len() as f32, Role::Hit),
                mistake.students,
            );
            widgets::describe(ui, id, below, egui::Role::Label, || {
                format!("{title}: {}", mistake.students)
            });
        }
    }

    pub(super) fn roster(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        if self.class.roster.trim().is_empty() {
            note(ui, cx, "roster.note");
        } else {
            let id = if self.missing.is_empty() { "roster.complete" } else { "roster.heading" };
            label(ui, cx, &TEXT.text(cx.lang, id), HEADING, cx.palette.ink);
            let names: Vec<_> = self
                .missing
                .iter()
                .take(5 * MAX_LISTED)
                .map(|student| student.joined("  "))
                .collect();
            label(ui, cx, &names.join("\n"), BODY, cx.palette.role(Role::Hit));
        }
        let before = self.class.roster.clone();
        ui.push_id("roster", |ui| {
            field(ui, cx, "roster", &mut self.class.roster, 6, MAX_ROSTER_CHARS);
        });
        if self.class.roster != before {
            (self.missing, self.is_unsaved) = (self.gradebook.missing(&self.class), true);
        }
    }

    pub(super) fn list_refusals(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        note(ui, cx, "refusals.note");
        for refusal in &self.class.refusals {
            ui.spacing_mut().item_spacing.y = 0.0;
            label(ui, cx, &refusal.name(cx.lang), BODY, cx.palette.ink);
            ui.spacing_mut().item_spacing.y = 10.0;
            label(ui, cx, &refusal.cause.message(cx.lang), NOTE, cx.palette.role(Role::Hit));
        }
        if button(cx, "refusals.clear").small().show(ui, cx.palette).clicked() {
            self.class.refusals.clear();
            (self.panel, self.is_unsaved) = (Panel::Students, true);
        }
    }

    /// Saving the class as a file, and deleting it.
    pub(super) fn save_or_delete(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        is_deleting: bool,
        actions: &mut Vec<AppAction>,
    ) {
        label(ui, cx, &TEXT.text(cx.lang, "keeping"), HEADING, cx.palette.ink);
        note(ui, cx, "keeping.note");
        if button(cx, "keeping.save").icon(Icon::Download).show(ui, cx.palette).clicked() {
            actions.push(ClassroomAction::Export(ClassExport::File).into());
        }
        ui.add_space(10.0);
        let mut flow = Flow::new(36.0);
        // Cancel takes the place of the button that asked, so that a double click erases nothing.
        let first = if is_deleting {
            Button::new(cx.lang.text("cancel"))
        } else {
            button(cx, "keeping.delete").icon(Icon::Bin)
        };
        if flow.button(ui, "ask", first, cx.palette) {
            self.panel = Panel::SaveOrDelete { is_deleting: !is_deleting };
        }
        if is_deleting {
            label(
                ui,
                cx,
                &TEXT.text(cx.lang, "keeping.warning"),
                NOTE.bold(),
                cx.palette.role(Role::Hit),
            );
            let erases = button(cx, "keeping.erase").small().show(ui, cx.palette).clicked();
            actions.extend(erases.then(|| ClassroomAction::DeleteClass.into()));
        }
    }
}
