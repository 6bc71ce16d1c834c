//! Where an answer is typed or chosen. An answer that is dragged into place is given on the canvas.

use super::ShownFrame;
use crate::{
    base::{
        quantity::{Face, Role, Unit},
        text::number,
    },
    learn::practice::{Attempt, Form},
    ui::{
        action::{LessonAction, PracticeAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Entry, Icon, NumberField, Row, describe},
        },
        state::quiz::Quiz,
    },
};
use egui::{Align2, Id, Key, Rect, Ui, vec2};

const ROW: f32 = 38.0;

pub fn inputs(
    ui: &mut Ui,
    cx: &UiContext,
    shown: ShownFrame,
    quiz: &Quiz,
    field: &mut NumberField,
    actions: &mut Vec<LessonAction>,
) {
    let attempt = &quiz.attempt;
    let id = ui.scope_id().with(attempt.question.seed);
    if quiz.is_answer_begun(ui) {
        let index = attempt.entries.iter().position(String::is_empty).unwrap_or(0);
        field.focus(ui, id.with(index), attempt.entries[index].clone());
    }
    let mut cells = Cells { cx, attempt, field, actions, id };
    match attempt.question.form() {
        Form::Value => cells.value(ui),
        Form::Choice => cells.choices(ui),
        Form::Table => cells.table(ui, shown),
        _ => {}
    }
}

struct Cells<'a, 'cx> {
    cx: &'a UiContext<'cx>,
    attempt: &'a Attempt,
    field: &'a mut NumberField,
    actions: &'a mut Vec<LessonAction>,
    id: Id,
}

impl Cells<'_, '_> {
    fn next_row(ui: &mut Ui, height: f32) -> Row {
        Row { rest: ui.allocate_space(vec2(ui.available_width(), height)).1, gap: 4.0 }
    }

    fn value(&mut self, ui: &mut Ui) {
        let mut row = Self::next_row(ui, 42.0);
        self.typed(ui, 0, row.left(160.0), &self.cx.lang.text("your-answer"));
        let unit = match self.attempt.question.template.unit {
            Unit::None => return,
            unit => unit.message().map(|id| self.cx.lang.text(id)).unwrap_or_default(),
        };
        let at = row.rest.left_center() + vec2(4.0, 0.0);
        ui.painter().text(
            at,
            Align2::LEFT_CENTER,
            unit,
            font(Face::Regular, 15.0),
            self.cx.palette.guide,
        );
    }

    /// Enter goes on to the next field. In the last it checks the answer, and stays for another try.
    fn typed(&mut self, ui: &mut Ui, index: usize, rect: Rect, name: &str) {
        let Attempt { entries, question, .. } = self.attempt;
        // At the projector, a result is shown with nothing typed.
        let is_revealed = self.attempt.is_over() && entries[index].is_empty();
        let entry = Entry {
            name,
            text: &|| {
                if is_revealed {
                    number::show(question.answer[index], 2)
                } else {
                    entries[index].clone()
                }
            },
            takes_expressions: true,
            is_locked: self.attempt.is_over(),
        };
        let was_typing = self.field.is_typing_in(self.id.with(index));
        if let Some(text) = self.field.put(ui, self.id.with(index), rect, &entry, self.cx) {
            self.actions.push(LessonAction::Practice(PracticeAction::Enter(index, text)));
        }
        if was_typing && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter)) {
            let next = (index + 1).min(entries.len() - 1);
            ui.memory_mut(|memory| memory.request_focus(self.id.with(next)));
            if next == index {
                self.actions.push(LessonAction::Practice(PracticeAction::Check));
            }
        }
    }

    fn option(&mut self, ui: &Ui, index: usize, option: usize, rect: Rect, prefix: &str) {
        let (Attempt { question, entries, .. }, lang) = (self.attempt, self.cx.lang);
        let words = question.template.option(option, lang);
        let is_right = self.attempt.is_over() && question.answer[index] == option as f64;
        // A row that was left empty is filled in once the answer is out.
        let is_filled_in = is_right && entries[index].is_empty();
        let is_chosen = entries[index] == option.to_string() || is_filled_in;
        let mut button = Button::new(words.clone())
            .small()
            .selected(is_chosen)
            .within(rect.width() - 4.0 - if prefix.is_empty() { 36.0 } else { 0.0 }, 2);
        if !prefix.is_empty() {
            button = button.spoken(format!("{prefix}: {words}")).without_tip();
        } else if is_right {
            button = button.icon(Icon::Tick);
        }
        if button.put(ui, (self.id, index, option), rect, self.cx.palette).clicked() {
            self.actions
                .push(LessonAction::Practice(PracticeAction::Enter(index, option.to_string())));
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let Attempt { question, entries, .. } = self.attempt;
        let is_shown = |option: &usize| {
            !question.template.removed_options.contains(option) || entries[0] == option.to_string()
        };
        for option in (0..question.template.options.len()).filter(is_shown) {
            let rect = Self::next_row(ui, 40.0).rest;
            self.option(ui, 0, option, rect, "");
        }
    }

    fn table(&mut self, ui: &mut Ui, shown: ShownFrame) {
        let (Attempt { question, marked, .. }, UiContext { lang, palette, .. }) =
            (self.attempt, self.cx);
        let given = question.given();
        let answer_width = if question.template.options.is_empty() { 104.0 } else { 124.0 };
        let share = ((ui.available_width() - answer_width - 26.0) / (given.len() + 1) as f32 - 4.0)
            .min(84.0);
        let write = |ui: &Ui, rect: Rect, text: &str, face, role| {
            let size = if face == Face::Bold { 13.0 } else { 15.0 };
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                font(face, size),
                palette.role(role),
            );
        };
        let named = |key: &str| {
            shown
                .context
                .values
                .get(key)
                .map_or(("", Role::Guide), |(quantity, _)| (quantity.symbol, quantity.role))
        };

        ui.spacing_mut().item_spacing.y = 3.0;
        let mut row = Self::next_row(ui, 20.0);
        write(ui, row.left(share), &lang.text("frame"), Face::Bold, Role::Guide);
        let column = question.template.column;
        for (key, width) in
            given.iter().map(|(key, _)| (*key, share)).chain([(column, answer_width)])
        {
            write(ui, row.left(width), named(key).0, Face::Bold, named(key).1);
        }
        for (index, frame) in question.frames.iter().enumerate() {
            let mut row = Self::next_row(ui, ROW);
            let mut name = format!("{} {frame}", lang.text("frame"));
            write(ui, row.left(share), &frame.to_string(), Face::Regular, Role::Guide);
            for (key, values) in &given {
                let value = number::show(values[index], 2);
                write(ui, row.left(share), &value, Face::Regular, Role::Length);
                name += &format!(", {} = {value}", named(key).0);
            }
            let mut cell = Row { rest: row.left(answer_width), gap: 3.0 };
            if question.template.options.is_empty() {
                self.typed(ui, index, cell.rest, &format!("{name}: {}", named(column).0));
            }
            for option in 0..question.template.options.len() {
                self.option(ui, index, option, cell.left((answer_width - 3.0) / 2.0), &name);
            }
            // A row that has been changed since it was marked has no mark.
            let is_as_marked = |answer: &[f64]| self.attempt.entry(index) == Ok(answer[index]);
            if let Some((_, verdict)) = marked.as_ref().filter(|(answer, _)| is_as_marked(answer)) {
                let (icon, role, word) = if verdict.parts[index] {
                    (Icon::Tick, Role::Reach, "row-right")
                } else {
                    (Icon::Close, Role::Hit, "row-wrong")
                };
                let rect = row.left(22.0);
                icon.paint(ui.painter(), rect.center(), 16.0, palette.role(role));
                describe(ui, self.id.with((index, "mark")), rect, egui::Role::Label, || {
                    format!("{name}: {}", lang.text(word))
                });
            }
        }
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add_space(2.0);
    }
}
