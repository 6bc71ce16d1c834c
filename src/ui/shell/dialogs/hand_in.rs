//! The Hand in dialog: who it is from, what will be sent, and the code and the file.

use super::{
    form::{HEADING, NOTE},
    share::link_line,
};
use crate::{
    base::quantity::{Face, Role},
    classroom::{Assignment, HandIn, MAX_BYTES, Status, Student, TEXT},
    learn::progress::{MAX_NAME_CHARS, Progress},
    platform,
    share::class::{self, MAX_CELL_CHARS},
    ui::{
        action::{AppAction, ClassroomAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Field, Icon, Row, label, one_line},
        },
        lesson::panels::status_badge,
    },
};
use egui::{Ui, vec2};
use std::rc::Rc;

pub struct HandInDialog {
    assignment: Rc<Assignment>,
    hand_in: HandIn,
    /// `None` if it is too large.
    code: Option<String>,
    is_copied: bool,
    is_clearing: bool,
}

impl HandInDialog {
    pub fn new(assignment: Rc<Assignment>, hand_in: HandIn) -> Self {
        Self {
            assignment,
            code: class::code(&hand_in),
            hand_in,
            is_copied: false,
            is_clearing: false,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        student_fields(ui, cx, progress, actions);
        if self.hand_in.student != Student::of(progress) {
            self.hand_in.student = Student::of(progress);
            (self.code, self.is_copied) = (class::code(&self.hand_in), false);
        }
        let statuses: Vec<_> = self
            .assignment
            .items
            .iter()
            .map(|item| {
                self.hand_in.answer(item).map_or(Status::New, |answer| answer.reported(item).status)
            })
            .collect();
        let unfinished =
            statuses.iter().filter(|status| matches!(status, Status::New | Status::Missed)).count();
        let (id, role) = if unfinished == 0 {
            ("hand-in.complete", Role::Reach)
        } else {
            ("hand-in.unfinished", Role::Hit)
        };
        label(
            ui,
            cx,
            &TEXT.format(cx.lang, id, &[("count", &unfinished.to_string())]),
            HEADING,
            cx.palette.role(role),
        );
        self.code_and_file(ui, cx, actions);
        ui.add_space(6.0);
        label(ui, cx, &TEXT.text(cx.lang, "what-is-sent"), HEADING, cx.palette.ink);
        label(ui, cx, &TEXT.text(cx.lang, "what-is-sent.note"), NOTE, cx.palette.guide);
        self.items(ui, cx, &statuses);
        self.clearing(ui, cx, actions);
    }

    fn code_and_file(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette, student) = (cx.lang, cx.palette, &self.hand_in.student);
        let Some(code) = &self.code else {
            let words = TEXT.format(
                lang,
                "hand-in.too-large",
                &[("limit", &(MAX_BYTES / 1_000_000).to_string())],
            );
            return label(ui, cx, &words, NOTE, palette.role(Role::Hit));
        };
        let (has_name, fits) = (!student.name.is_empty(), code.len() <= MAX_CELL_CHARS);
        if has_name && fits {
            link_line(ui, cx, code);
        }
        ui.horizontal_wrapped(|ui| {
            let copy = if self.is_copied && platform::has_copied() {
                Button::new(lang.text("link-copied")).icon(Icon::Tick)
            } else {
                Button::new(TEXT.text(lang, "hand-in.copy")).icon(Icon::Copy)
            };
            if fits && copy.filled(has_name).enabled(has_name).show(ui, palette).clicked() {
                ui.copy_text(code.clone());
                self.is_copied = true;
            }
            let save =
                Button::new(lang.text("save-file")).icon(Icon::Download).filled(has_name && !fits);
            if save.enabled(has_name).show(ui, palette).clicked() {
                let stem = format!("{} {}", student.joined(" "), self.hand_in.title);
                actions.push(AppAction::SaveText {
                    stem,
                    ending: "ugoki.txt",
                    text: format!("{code}\n"),
                });
            }
        });
        let note = match (has_name, fits) {
            (false, _) => "hand-in.needs-name",
            (_, false) => "hand-in.file-alone",
            _ => "hand-in.how",
        };
        label(ui, cx, &TEXT.text(lang, note), NOTE, palette.guide);
    }

    fn items(&self, ui: &mut Ui, cx: &UiContext, statuses: &[Status]) {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
        for (index, (item, status)) in self.assignment.items.iter().zip(statuses).enumerate() {
            let mut row =
                Row { rest: ui.allocate_space(vec2(ui.available_width(), 26.0)).1, gap: 6.0 };
            let (icon, role) = status_badge(*status).unwrap_or((Icon::Minus, Role::Guide));
            icon.paint(ui.painter(), row.left(18.0).center(), 14.0, cx.palette.role(role));
            let is_unchecked =
                self.hand_in.answer(item).is_some_and(|answer| !answer.entries.is_empty());
            let name = if is_unchecked { "unchecked" } else { status.name() };
            let words = TEXT.text(cx.lang, &format!("status-{name}"));
            let number = (index + 1).to_string();
            let line = TEXT.format(
                cx.lang,
                "item-name",
                &[("number", &number), ("title", item.title(cx.lang)), ("status", &words)],
            );
            one_line(
                ui,
                ("sent", index),
                row.rest,
                &line,
                font(Face::Regular, 14.0),
                cx.palette.ink,
            );
        }
        ui.spacing_mut().item_spacing.y = spacing;
        ui.add_space(12.0);
    }

    fn clearing(&mut self, ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        // Cancel takes the place of the button that asked, so that a double click erases nothing.
        let first = if self.is_clearing {
            cx.lang.text("cancel")
        } else {
            TEXT.text(cx.lang, "next-student")
        };
        let was_clearing = self.is_clearing;
        self.is_clearing ^= Button::new(first).small().show(ui, cx.palette).clicked();
        if self.is_clearing {
            label(
                ui,
                cx,
                &TEXT.text(cx.lang, "next-student.warning"),
                NOTE.bold(),
                cx.palette.role(Role::Hit),
            );
            let erase = Button::new(TEXT.text(cx.lang, "next-student.erase"))
                .icon(Icon::Bin)
                .small()
                .show(ui, cx.palette);
            if !was_clearing {
                erase.scroll_to_me(None);
            }
            actions.extend(erase.clicked().then(|| ClassroomAction::ClearHomework.into()));
        }
    }
}

fn student_fields(ui: &mut Ui, cx: &UiContext, progress: &Progress, actions: &mut Vec<AppAction>) {
    let (width, is_narrow) = (ui.available_width(), ui.available_width() < 420.0);
    let mut row = Row { rest: ui.allocate_space(vec2(width, 62.0)).1, gap: 8.0 };
    let short = if is_narrow { width / 2.0 - 4.0 } else { 104.0 };
    let (class, number) = (row.left(short), row.left(short));
    let name = if is_narrow { ui.allocate_space(vec2(width, 62.0)).1 } else { row.rest };
    for (key, rect) in Student::KEYS.into_iter().zip([class, number, name]) {
        let (above, below) = rect.split_top_bottom_at_y(rect.top() + 22.0);
        let (name, example) = (
            TEXT.text(cx.lang, &format!("student-{key}")),
            TEXT.text(cx.lang, &format!("student-{key}.example")),
        );
        ui.painter().text(
            above.left_center(),
            egui::Align2::LEFT_CENTER,
            &name,
            font(Face::Bold, 14.0),
            cx.palette.guide,
        );
        let mut typed: String = progress
            .student
            .get(key)
            .map_or("", String::as_str)
            .chars()
            .take(MAX_NAME_CHARS)
            .collect();
        if Field::new(&name, 1, MAX_NAME_CHARS).hint(&example).put(ui, below, &mut typed).changed()
        {
            actions.push(AppAction::SetStudent(key, typed));
        }
    }
    ui.add_space(4.0);
}
