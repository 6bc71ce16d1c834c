//! A card for each lesson, in three groups.

use super::thumbnail::Thumbnail;
use crate::{
    base::{
        quantity::{self, Face, Key, Span},
        text::Lang,
    },
    learn::progress::Progress,
    lessons::{self, in_studio},
    model::page::{BlockKind, Page},
    ui::{
        action::{AppAction, LessonSlot},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                CARD_ROUNDING, Row, Text, TextStyle, describe, label, paint_card, show_focus,
            },
        },
    },
};
use egui::{Align2, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use std::collections::HashMap;

const GAP: f32 = 16.0;
const MIN_CARD_WIDTH: f32 = 300.0;
const PICTURE_HEIGHT: f32 = 180.0;

/// The pictures on the cards. Each is made when its card first comes into view.
#[derive(Default)]
pub struct Cards {
    thumbnails: HashMap<Key, Thumbnail>,
    /// The pages of the lessons in the studio.
    pages: HashMap<(Key, Lang), Page>,
}

/// What a card says.
struct Card {
    id: Key,
    /// Its lesson's index in the registry, unless it is in the studio.
    index: Option<usize>,
    topic: String,
    /// The title, the summary, and the lessons that it needs.
    words: [[Span; 1]; 3],
}

fn needs_line(ids: &[&str], lang: Lang) -> String {
    let topics: Vec<_> = ids.iter().map(|id| lessons::topic(id, lang)).collect();
    let topics = topics.join(&lang.text("needs-first.separator"));
    if ids.is_empty() { topics } else { lang.format("needs-first.card", &[("topics", &topics)]) }
}

/// The action that opens the lesson with this id where it was left.
pub fn open_lesson(id: &str) -> Option<AppAction> {
    let own = lessons::find(id).map(|index| AppAction::OpenLesson(LessonSlot::Own(index)));
    own.or_else(|| Some(AppAction::OpenStudioLesson(in_studio::find(id)?.id, None)))
}

impl Cards {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f64,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let lang = cx.lang;
        let with_sliders = |is_further: bool| -> Vec<_> {
            let group = lessons::ALL
                .iter()
                .enumerate()
                .filter(|(_, lesson)| lesson.info.is_further == is_further);
            let card = |(index, lesson): (usize, &crate::model::lesson::LessonEntry)| {
                // The first seven are taken in order, so only the others say what they need.
                let needs = needs_line(if is_further { lesson.info.needs } else { &[] }, lang);
                Card {
                    id: lesson.info.id,
                    index: Some(index),
                    topic: format!("{} · {}", index + 1, lesson.text(lang, "topic")),
                    words: [lesson.text(lang, "title"), lesson.text(lang, "summary"), needs.into()]
                        .map(|words| [Span::plain(words)]),
                }
            };
            group.map(card).collect()
        };
        let in_studio = in_studio::ALL.iter().map(|lesson| {
            let page = self.pages.entry((lesson.id, lang)).or_insert_with(|| lesson.page(lang));
            let words = [&page.steps[0].title, &page.cover.note, &needs_line(lesson.needs, lang)];
            Card {
                id: lesson.id,
                index: None,
                topic: page.title.clone(),
                words: words.map(|words| [Span::plain(words)]),
            }
        });
        let groups = [
            ("home-core", with_sliders(false)),
            ("home-code", in_studio.collect()),
            ("home-further", with_sliders(true)),
        ];
        for (name, cards) in groups {
            heading(ui, cx, name);
            let across = ui.available_width() + GAP;
            let columns = (across / (MIN_CARD_WIDTH + GAP)).floor().clamp(1.0, 3.0);
            for row in cards.chunks(columns as usize) {
                let width = (across / columns - GAP).floor();
                actions.extend(self.row(ui, row, width, seconds, cx, progress));
            }
        }
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        cards: &[Card],
        width: f32,
        seconds: f64,
        cx: &mut UiContext,
        progress: &Progress,
    ) -> Option<AppAction> {
        let styles =
            [TextStyle::prose(19, 27).bold(), TextStyle::prose(15, 22), TextStyle::prose(13, 21)];
        let texts: Vec<Vec<_>> = cards
            .iter()
            .map(|card| {
                let said =
                    card.words.iter().zip(styles).filter(|([span], _)| !span.text.is_empty());
                said.map(|(spans, style)| Text::new(ui, cx, spans, style, width - 32.0)).collect()
            })
            .collect();
        let tallest =
            texts.iter().map(|texts| texts.iter().map(Text::height).sum()).fold(0.0, f32::max);
        let size = vec2(ui.available_width(), PICTURE_HEIGHT + tallest + 48.0);
        let (mut row, mut pressed) = (Row { rest: ui.allocate_space(size).1, gap: GAP }, None);
        for (card, texts) in cards.iter().zip(&texts) {
            // The game is made of the cards above it, and spans them.
            let is_game = card.index.is_some_and(|index| lessons::ALL[index].info.has_goal);
            let rect = row.left(if is_game { row.rest.width() } else { width });
            let response = ui.interact(rect, ui.scope_id().with(card.id), Sense::click());
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, &card.words[0][0].text));
            if ui.is_rect_visible(rect) {
                let (above, below) = rect.split_top_bottom_at_y(rect.top() + PICTURE_HEIGHT);
                paint_card(ui, rect, cx.palette);
                self.picture(
                    ui,
                    above.shrink2(vec2(5.0, 0.0)).with_min_y(above.top() + 5.0),
                    card,
                    seconds,
                    cx,
                );
                card_text(ui, below, cx, card, texts);
                if let Some(progress) = self.progress(card, progress, cx.lang) {
                    progress_badge(ui, below, cx, card.id, progress);
                }
            }
            if response.hovered() {
                ui.painter().rect_stroke(
                    rect,
                    CARD_ROUNDING,
                    Stroke::new(2.0, cx.palette.ink),
                    StrokeKind::Inside,
                );
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
            show_focus(ui, &response, rect, CARD_ROUNDING, cx.palette);
            pressed = open_lesson(card.id).filter(|_| response.clicked()).or(pressed);
        }
        pressed
    }

    /// A lesson in the studio shows the last listing of its page, which is its recap.
    fn picture(&mut self, ui: &Ui, rect: Rect, card: &Card, seconds: f64, cx: &UiContext) {
        if let Some(index) = card.index {
            let thumbnail = self
                .thumbnails
                .entry(card.id)
                .or_insert_with(|| Thumbnail::new(&lessons::ALL[index]));
            thumbnail.advance(seconds);
            return thumbnail.paint(ui, rect, cx);
        }
        let mut blocks = self.pages[&(card.id, cx.lang)].steps.iter().flat_map(|step| &step.blocks);
        let listing =
            blocks.rfind(|block| block.kind == BlockKind::Code).map(|block| block.written());
        let (painter, colour) = (ui.painter_at(rect), cx.palette.role(quantity::Role::X));
        painter.rect_filled(rect, 8.0, cx.palette.background);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            listing.unwrap_or_default(),
            font(Face::Code, 15.0),
            colour,
        );
    }

    /// The share of the lesson that is done, and the same in words. `None` until it is begun.
    fn progress(&self, card: &Card, progress: &Progress, lang: Lang) -> Option<(f32, String)> {
        let [read, steps, solved, tasks] = if let Some(index) = card.index {
            let summary = Some(progress.summary(&lessons::ALL[index]))
                .filter(|summary| summary.is_begun())?;
            [summary.steps_read, summary.steps, summary.solved(), summary.tasks.len()]
        } else {
            let steps = &self.pages[&(card.id, lang)].steps;
            let tasks = steps.iter().filter(|step| {
                !step.settings.python_goal.is_empty() || !step.settings.expected.is_empty()
            });
            let [read, solved] = [&progress.steps, &progress.turns]
                .map(|saved| saved.under(format!("{}/", card.id)).count());
            (read + solved > 0).then_some([read, steps.len(), solved, tasks.count()])?
        };
        let is_done = solved >= tasks;
        let share = if is_done { 1.0 } else { (read + solved) as f32 / (steps + tasks) as f32 };
        let [read, steps, solved, tasks] =
            [read, steps, solved, tasks].map(|count| count.to_string());
        let args = [("read", &*read), ("steps", &steps), ("solved", &solved), ("tasks", &tasks)];
        Some((share, lang.format(if is_done { "lesson-done" } else { "lesson-so-far" }, &args)))
    }
}

fn heading(ui: &mut Ui, cx: &mut UiContext, name: &str) {
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    label(ui, cx, &cx.lang.text(name), TextStyle::prose(23, 31).bold(), cx.palette.ink);
    ui.spacing_mut().item_spacing.y = GAP;
    label(
        ui,
        cx,
        &cx.lang.text(&format!("{name}-invitation")),
        TextStyle::prose(16, 25),
        cx.palette.guide,
    );
}

fn card_text(ui: &Ui, rect: Rect, cx: &mut UiContext, card: &Card, texts: &[Text]) {
    let (painter, palette) = (ui.painter(), cx.palette);
    painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, palette.border));
    let mut corner = rect.min + vec2(16.0, 12.0);
    painter.text(corner, Align2::LEFT_TOP, &card.topic, font(Face::Bold, 14.0), palette.guide);
    corner.y += 21.0;
    for (index, text) in texts.iter().enumerate() {
        text.paint(ui, cx, corner, if index == 0 { palette.ink } else { palette.guide }, None);
        corner.y += text.height() + 2.0;
    }
}

/// Draws a progress bar above a card's text, and a badge that says the same in numbers.
fn progress_badge(ui: &Ui, rect: Rect, cx: &UiContext, id: Key, (share, words): (f32, String)) {
    let (painter, palette, green) =
        (ui.painter(), cx.palette, cx.palette.role(quantity::Role::Reach));
    painter.hline(
        rect.left()..=rect.left() + rect.width() * share,
        rect.top(),
        Stroke::new(4.0, green),
    );
    let (ink, fill) = if share >= 1.0 { (palette.paper, green) } else { (green, palette.paper) };
    let galley = painter.layout_no_wrap(words.clone(), font(Face::Bold, 13.0), ink);
    let badge = Align2::RIGHT_CENTER
        .anchor_size(rect.right_top() - vec2(10.0, 7.0), galley.size() + vec2(20.0, 9.0));
    painter.rect(badge, 13.0, fill, Stroke::new(1.5, green), StrokeKind::Inside);
    painter.galley(badge.center() - galley.size() / 2.0, galley, ink);
    describe(ui, ui.scope_id().with((id, "done")), badge, Role::Label, || words.clone());
}
