//! The grid of students by items.

use super::{ClassScreen, Panel, answers::AllAnswers, review::Review};
use crate::{
    base::quantity::{Face, Role},
    classroom::{Activity, Status, TEXT},
    ui::{
        action::{AppAction, FileAction},
        classroom::parts::{BODY, TITLE, button},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{self, Button, Icon, Row, label, one_line, paint_card, region, tip},
        },
    },
};
use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

const ROW_HEIGHT: f32 = 28.0;
const HEADER_HEIGHT: f32 = 58.0;
const KEY_HEIGHT: f32 = 28.0;
const TOTAL_WIDTH: f32 = 50.0;

/// The widths of the students' names and of each item.
#[derive(Clone, Copy)]
struct Widths {
    name: f32,
    item: f32,
}

fn role(status: Status) -> Role {
    match status {
        Status::New | Status::Done => Role::Guide,
        Status::Solved => Role::Reach,
        Status::Corrected => Role::Y,
        Status::Missed => Role::Hit,
        Status::Answered => Role::X,
    }
}

impl ClassScreen {
    pub(super) fn grid(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        paint_card(ui, rect, cx.palette);
        if self.rows.is_empty() {
            let ui = &mut region(ui, "empty", rect.shrink(22.0));
            label(ui, cx, &TEXT.text(cx.lang, "no-hand-ins"), TITLE, cx.palette.ink);
            label(ui, cx, &TEXT.text(cx.lang, "no-hand-ins.note"), BODY, cx.palette.guide);
            let open =
                button(cx, "open-hand-ins").icon(Icon::Folder).filled(true).show(ui, cx.palette);
            return actions
                .extend(open.clicked().then_some(AppAction::File(FileAction::OpenSeveral)));
        }
        let (body, key) =
            rect.shrink2(vec2(10.0, 6.0)).split_top_bottom_at_y(rect.bottom() - KEY_HEIGHT - 4.0);
        let statuses =
            [Status::Solved, Status::Corrected, Status::Missed, Status::Answered, Status::New].map(
                |status| {
                    let id = format!("status-{}", status.name());
                    format!(
                        "{} {}",
                        TEXT.text(cx.lang, &format!("{id}.sign")),
                        TEXT.text(cx.lang, &id)
                    )
                },
            );
        one_line(
            ui,
            "key",
            key,
            &statuses.join("    "),
            font(Face::Regular, 13.0),
            cx.palette.guide,
        );

        let count = self.gradebook.assignment.items.len() as f32;
        let name = (body.width() * 0.3).clamp(130.0, 220.0);
        let widths = Widths {
            name,
            item: ((body.width() - name - TOTAL_WIDTH - 14.0) / count).clamp(38.0, 130.0).floor(),
        };
        let width = (name + TOTAL_WIDTH + count * widths.item + 14.0).max(body.width());
        ScrollArea::horizontal().auto_shrink(false).show(&mut region(ui, "grid", body), |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, header) = ui.allocate_space(vec2(width, HEADER_HEIGHT));
            self.header(ui, Row { rest: header, gap: 0.0 }, widths, cx);
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                ROW_HEIGHT,
                self.rows.len(),
                |ui, shown| {
                    for place in shown {
                        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                        self.row(ui, Row { rest: rect, gap: 0.0 }, widths, cx, self.rows[place]);
                    }
                },
            );
        });
    }

    /// A button for each item, over how many got it right or did it.
    fn header(&mut self, ui: &Ui, mut row: Row, widths: Widths, cx: &UiContext) {
        let (lang, assignment) = (cx.lang, self.gradebook.assignment.clone());
        let caption = row.left(widths.name + TOTAL_WIDTH);
        let words = TEXT.text(lang, "share-right");
        let small = font(Face::Regular, 13.0);
        ui.painter().text(
            caption.right_bottom() - vec2(6.0, 12.0),
            Align2::RIGHT_CENTER,
            words,
            small.clone(),
            cx.palette.guide,
        );
        for (index, item) in assignment.items.iter().enumerate() {
            let (above, below) = row
                .left(widths.item)
                .shrink2(vec2(1.5, 0.0))
                .split_top_bottom_at_y(row.rest.top() + 34.0);
            let title = format!("{}. {}", index + 1, item.title(lang));
            let shown = if widths.item >= 70.0 { title.clone() } else { (index + 1).to_string() };
            let name = TEXT.format(lang, "all-answers.of", &[("title", &title)]);
            let button = Button::new(shown).small().spoken(name).within(above.width() - 10.0, 1);
            let has_answers = !matches!(item.activity, Activity::Step | Activity::Reported);
            if button.enabled(has_answers).put(ui, ("column", index), above, cx.palette).clicked() {
                self.all_answers = Some(AllAnswers::new(self, index));
            }
            let is_good = |status: Status| {
                status.is_right() || matches!(status, Status::Done | Status::Answered)
            };
            let outcomes =
                self.rows.iter().filter_map(|row| self.gradebook.rows[*row].outcomes.get(index));
            let percent = 100.0 * outcomes.filter(|outcome| is_good(outcome.status)).count() as f64
                / self.rows.len() as f64;
            ui.painter().text(
                below.center(),
                Align2::CENTER_CENTER,
                format!("{percent:.0}%"),
                small.clone(),
                cx.palette.guide,
            );
        }
    }

    fn row(&mut self, ui: &Ui, mut row: Row, widths: Widths, cx: &UiContext, index: usize) {
        let (lang, palette, student_row) = (cx.lang, cx.palette, &self.gradebook.rows[index]);
        ui.painter().hline(row.rest.x_range(), row.rest.top(), (1.0, palette.border));
        let student = self.class.latest_hand_in(student_row).student.joined("  ");
        let again = Some(student_row.entries.len())
            .filter(|count| *count > 1)
            .map(|count| format!("  ×{count}"));
        one_line(
            ui,
            ("name", index),
            row.left(widths.name),
            &(student.clone() + &again.unwrap_or_default()),
            font(Face::Regular, 14.0),
            palette.ink,
        );
        let total =
            format!("{}/{}", student_row.count(Status::is_right), self.gradebook.question_count());
        ui.painter().text(
            row.left(TOTAL_WIDTH).right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            total,
            font(Face::Bold, 14.0),
            palette.guide,
        );
        let mut opened = None;
        for (column, (item, outcome)) in
            self.gradebook.assignment.items.iter().zip(&student_row.outcomes).enumerate()
        {
            let (rect, id) = (
                row.left(widths.item).shrink2(vec2(1.5, 2.0)),
                format!("status-{}", outcome.status.name()),
            );
            let mark = if item.is_marked_by_teacher() {
                self.class.mark(student_row, student_row.entry(), item).trim()
            } else {
                ""
            };
            let mistakes = || outcome.mistakes.iter().map(|name| item.mistake_title(name, lang));
            let words = || {
                [TEXT.text(lang, &id).into_owned(), mark.to_owned()]
                    .into_iter()
                    .chain(mistakes())
                    .filter(|each| !each.is_empty())
                    .collect::<Vec<_>>()
                    .join(" / ")
            };
            let response = ui.interact(rect, ui.scope_id().with((index, column)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    egui::Role::Button,
                    true,
                    format!("{student}, {}: {}", column + 1, words()),
                )
            });
            let role = role(outcome.status);
            if outcome.status != Status::New {
                ui.painter().rect_filled(rect, 5.0, palette.role(role).gamma_multiply(0.14));
            }
            let sign = if mark.is_empty() {
                TEXT.text(lang, &format!("{id}.sign"))
            } else {
                mark.chars().take(4).collect::<String>().into()
            };
            ui.painter().with_clip_rect(rect).text(
                rect.center(),
                Align2::CENTER_CENTER,
                sign,
                font(Face::Bold, 15.0),
                palette.role(role),
            );
            let is_open = matches!(&self.panel, Panel::Review(review) if (review.row, review.item) == (index, column));
            if is_open || response.hovered() {
                ui.painter().rect_stroke(rect, 5.0, (2.0, palette.ink), StrokeKind::Inside);
            }
            widgets::show_focus(ui, &response, rect, 5.0, palette);
            opened = response.clicked().then_some(column).or(opened);
            if response.hovered() {
                tip(response.on_hover_cursor(CursorIcon::PointingHand), &words());
            }
        }
        if let Some(column) = opened {
            self.panel =
                Panel::Review(Review::new(self, index, column, student_row.entry()).into());
        }
    }
}
