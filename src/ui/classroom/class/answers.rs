//! All the answers to one item. No name shows, so it can go on the projector.

use super::{ClassScreen, MARKING_PER_FRAME, lists::bar};
use crate::{
    base::quantity::{Face, Role},
    classroom::{Activity, Spread, TEXT},
    learn::practice::{Form, Question},
    ui::{
        action::{AppAction, ClassroomAction},
        classroom::{
            parts::{BODY, GAP, HEADING, button, note, scrolled_card},
            still::Still,
        },
        kit::blocks::blocks,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                self, Button, Icon, Row, Text, TextStyle, label, one_line, paint_card, region,
            },
        },
    },
};
use egui::{Rect, Ui, vec2};
use web_time::Instant;

/// Rarer answers are still on the figure.
const MAX_GROUPS: usize = 12;
/// More answers than this in one list would slow the window down.
const MAX_STUDENTS: usize = 500;

pub struct AllAnswers {
    item: usize,
    /// The counted answers and their figure. `None` unless the question is marked automatically.
    spread: Option<(Spread, Still)>,
    /// The rows that are still to be counted in it. Checking their code takes a while.
    pending: Vec<usize>,
    /// The rows that have answered, in an order that does not tell who is who.
    rows: Vec<usize>,
}

impl AllAnswers {
    pub fn new(screen: &ClassScreen, index: usize) -> Self {
        let item = &screen.gradebook.assignment.items[index];
        let answer =
            |row: &usize| screen.class.latest_hand_in(&screen.gradebook.rows[*row]).answer(item);
        let spread = item.template().map(|template| {
            let seed = screen.rows.iter().find_map(answer).map_or(0, |first| first.seed);
            let spread = Spread::new(Question::new(template.clone(), seed));
            let still = Still::new(template.lesson, &spread.question.scene);
            (spread, still)
        });
        let text = |row: &usize| answer(row).map_or("", |answer| answer.text.trim());
        let mut rows: Vec<_> = screen
            .rows
            .iter()
            .copied()
            .filter(|row| !text(row).is_empty())
            .take(MAX_STUDENTS)
            .collect();
        rows.sort_by_cached_key(|row| crc32fast::hash(text(row).as_bytes()));
        let pending = if spread.is_some() { screen.rows.clone() } else { Vec::new() };
        Self { item: index, spread, pending, rows }
    }

    fn count_some(&mut self, screen: &ClassScreen) {
        let (item, start) = (&screen.gradebook.assignment.items[self.item], Instant::now());
        while start.elapsed() < MARKING_PER_FRAME
            && let Some((row, (spread, _))) = self.pending.pop().zip(self.spread.as_mut())
        {
            let hand_in = screen.class.latest_hand_in(&screen.gradebook.rows[row]);
            if let Some(answer) = hand_in.answer(item) {
                spread.count(answer);
            }
        }
    }
}

fn groups(ui: &mut Ui, cx: &mut UiContext, spread: &Spread) {
    let (lang, question) = (cx.lang, &spread.question);
    Text::new(
        ui,
        cx,
        &question.say("question", lang),
        TextStyle::prose(17, 26),
        ui.available_width(),
    )
    .show(ui, cx, cx.palette.ink);
    let id = match (spread.groups.is_empty(), spread.has_other_numbers) {
        (true, _) => "all-answers.none",
        (_, true) => "all-answers.moved",
        _ => "all-answers.first",
    };
    note(ui, cx, id);
    let tallies = spread.tallies();
    let total: usize = tallies.iter().map(|tally| tally.students).sum();
    for tally in tallies.iter().take(MAX_GROUPS) {
        let name = match &tally.mistake {
            _ if tally.is_right => TEXT.text(lang, "all-answers.right").into_owned(),
            Some(name) => question.template.mistake_title(name, lang),
            None => TEXT.text(lang, "all-answers.wrong").into_owned(),
        };
        let words = if tally.answer.is_empty() {
            name
        } else {
            format!("{}  {name}", question.write(&tally.answer, lang))
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        label(ui, cx, &words, TextStyle::prose(17, 25).bold(), cx.palette.ink);
        ui.spacing_mut().item_spacing.y = 8.0;
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        let role = if tally.is_right { Role::Reach } else { Role::Hit };
        bar(
            ui,
            cx,
            Row { rest: rect, gap: 0.0 },
            (tally.students as f32 / total as f32, role),
            tally.students,
        );
        widgets::describe(ui, id, rect, egui::Role::Label, || {
            format!("{words}: {}", tally.students)
        });
    }
}

impl ClassScreen {
    pub(super) fn show_all_answers(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let Some(mut all) = self.all_answers.take() else { return };
        all.count_some(self);
        if !all.pending.is_empty() {
            ui.request_repaint();
        }
        let assignment = self.gradebook.assignment.clone();
        let (top, body) = rect.split_top_bottom_at_y(rect.top() + 38.0);
        let (mut row, body) = (Row { rest: top, gap: GAP }, body.with_min_y(body.top() + 8.0));
        let back = button(cx, "all-answers.back").icon(Icon::Previous).small();
        let place = row.left(back.width(ui));
        let is_left = back.put(ui, "back", place, cx.palette).clicked();
        let title = format!("{}. {}", all.item + 1, assignment.items[all.item].title(cx.lang));
        one_line(ui, "title", row.rest, &title, font(Face::Bold, 19.0), cx.palette.ink);
        match &all.spread {
            Some((spread, still)) if spread.question.form() != Form::Code => {
                let (figure, list) = if body.width() > body.height() {
                    let mut row = Row { rest: body, gap: GAP };
                    let list = row.right((body.width() * 0.36).clamp(260.0, 520.0));
                    (row.rest, list)
                } else {
                    let (above, below) = body.split_top_bottom_at_fraction(0.45);
                    (above, below.with_min_y(below.top() + 6.0))
                };
                paint_card(ui, figure, cx.palette);
                let drawn = spread.groups.iter().filter(|group| !group.answer.is_empty());
                let answers: Vec<_> = drawn
                    .map(|group| (&group.answer[..], group.is_right, group.students))
                    .collect();
                still.paint(
                    ui,
                    cx,
                    figure.shrink(2.0),
                    spread.question.hidden(),
                    |context, figure| {
                        spread.question.draw_answers(context, figure, &answers);
                    },
                );
                scrolled_card(ui, cx, "groups", list, |ui, cx| groups(ui, cx, spread));
            }
            Some((spread, _)) => {
                scrolled_card(ui, cx, "groups", body, |ui, cx| groups(ui, cx, spread));
            }
            None => scrolled_card(ui, cx, all.item, body, |ui, cx| {
                self.answers_to_mark(ui, cx, &all, actions);
            }),
        }
        self.all_answers = (!is_left).then_some(all);
    }

    /// Each free answer or program, with its mark beside it. Tab goes from one mark to the next.
    fn answers_to_mark(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        all: &AllAnswers,
        actions: &mut Vec<AppAction>,
    ) {
        let assignment = self.gradebook.assignment.clone();
        let (item, lang) = (&assignment.items[all.item], cx.lang);
        let values = item.step(lang).lesson.vocabulary();
        blocks(ui, cx, &item.step(lang).blocks, &values, None);
        note(ui, cx, if all.rows.is_empty() { "all-answers.none" } else { "all-answers.to-mark" });
        if all.rows.len() == MAX_STUDENTS {
            note(ui, cx, "all-answers.some");
        }
        for (number, &row) in (1..).zip(&all.rows) {
            let (entry, top) = (self.gradebook.rows[row].entry(), ui.cursor().top());
            ui.painter().hline(ui.max_rect().x_range(), top, (1.0, cx.palette.border));
            let line = Rect::from_min_size(
                ui.cursor().min + vec2(0.0, 8.0),
                vec2(ui.available_width(), 38.0),
            );
            let (mut line, number) = (Row { rest: line, gap: GAP }, number.to_string());
            let named = |id: &str| TEXT.format(lang, id, &[("number", &number)]);
            self.mark_field(ui, cx, line.left(84.0), [row, all.item, entry], &named("mark.of"));
            let words = &mut region(ui, &number, line.rest);
            match (&item.activity, self.class.entries[entry].hand_in.answer(item)) {
                (Activity::Free, Some(answer)) => {
                    label(words, cx, &answer.text, BODY, cx.palette.ink);
                }
                (Activity::Program(_), _) => {
                    if Button::new(named("run-program.of"))
                        .icon(Icon::Play)
                        .show(words, cx.palette)
                        .clicked()
                    {
                        actions.push(ClassroomAction::OpenAnswer { entry, item: all.item }.into());
                    }
                }
                _ => label(words, cx, &number, HEADING, cx.palette.ink),
            }
            ui.allocate_space(vec2(
                ui.available_width(),
                words.min_rect().bottom().max(line.rest.bottom()) - top,
            ));
        }
    }
}
