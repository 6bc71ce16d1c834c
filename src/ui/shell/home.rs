//! The home screen: a card for each lesson.

use super::{search, thumbnail::Thumbnail};
use crate::{
    base::quantity::{self, Face, Span},
    learn::progress::{Progress, Summary},
    lessons,
    ui::{
        action::{AppAction, ClassroomAction, Dialog, LessonSlot},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                Button, CARD_ROUNDING, Icon, Row, Text, TextStyle, describe, label, paint_card,
                region, show_focus, tappable,
            },
        },
    },
};
use egui::{
    Align2, CursorIcon, Id, Key, Margin, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind,
    TextEdit, Ui, WidgetInfo, vec2,
};
use std::collections::HashMap;

const GAP: f32 = 16.0;
const MAX_WIDTH: f32 = 1420.0;
const MIN_CARD_WIDTH: f32 = 300.0;
/// The thumbnails rest after this many seconds without input, to spare the battery.
const ANIMATE_SECONDS: f64 = 20.0;

/// The state of the home screen.
pub struct HomeContext<'a> {
    pub progress: &'a Progress,
    pub has_shared_lesson: bool,
    /// The time since the last frame.
    pub seconds: f64,
}

#[derive(Default)]
pub struct Home {
    /// The key is the lesson's index. Each thumbnail is made when its card first comes into view.
    thumbnails: HashMap<usize, Thumbnail>,
    idle_seconds: f64,
    query: String,
}

impl Home {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        HomeContext { progress, has_shared_lesson, seconds }: HomeContext,
        actions: &mut Vec<AppAction>,
    ) {
        self.idle_seconds = if ui.input(|input| input.events.is_empty()) {
            self.idle_seconds + seconds
        } else {
            0.0
        };
        let is_animating = self.idle_seconds < ANIMATE_SECONDS;
        if is_animating {
            ui.request_repaint();
        }
        let seconds = if is_animating { seconds } else { 0.0 };

        let narrow = rect.width() < 600.0;
        let side = if narrow { 12 } else { 28 };
        let column =
            Rect::from_center_size(rect.center(), rect.size().min(vec2(MAX_WIDTH, f32::INFINITY)));
        let ui = &mut region(ui, "home", column);
        ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(side, 18)).show(
            ui,
            |ui| {
                let top = ui.cursor().top();
                ui.spacing_mut().item_spacing.y = 2.0;
                let heading =
                    if narrow { TextStyle::prose(23, 31) } else { TextStyle::prose(28, 38) };
                label(ui, cx, &cx.lang.text("home-title"), heading.bold(), cx.palette.ink);
                ui.spacing_mut().item_spacing.y = 10.0;
                label(
                    ui,
                    cx,
                    &cx.lang.text("home-invitation"),
                    TextStyle::prose(16, 25),
                    cx.palette.guide,
                );
                self.toolbar(ui, cx, progress, has_shared_lesson, actions);
                if self.query.trim().is_empty() {
                    let height = rect.height() - (ui.cursor().top() - top) - 38.0;
                    self.cards(ui, height, seconds, cx, progress, actions);
                    // The terms are below the fold, so their glyphs need not delay the first frame.
                    if ui.cumulative_frame_nr() > 0 {
                        search::terms(ui, cx, actions);
                    }
                } else {
                    search::results(ui, &self.query, cx, actions);
                }
            },
        );
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        progress: &Progress,
        has_shared_lesson: bool,
        actions: &mut Vec<AppAction>,
    ) {
        let lang = cx.lang;
        let mut buttons = Vec::new();
        if let Some(index) = progress.latest_lesson() {
            let words =
                lang.format("continue", &[("topic", &lessons::ALL[index].text(lang, "topic"))]);
            buttons.push((
                Button::new(words).icon(Icon::Play).filled(true),
                AppAction::OpenLesson(LessonSlot::Own(index)),
            ));
        }
        if has_shared_lesson {
            buttons.push((
                Button::new(lang.text("back-to-shared")),
                AppAction::OpenLesson(LessonSlot::Shared),
            ));
        }
        let missed = progress.to_review().len();
        if missed > 0 {
            buttons.push((
                Button::new(lang.format("review", &[("count", &missed.to_string())]))
                    .icon(Icon::Again),
                AppAction::Review,
            ));
        }
        buttons.push((
            Button::new(lang.text("studio")).icon(Icon::Code).hint(lang.text("studio.hint")),
            AppAction::ShowPrograms,
        ));
        if progress.works.listed().next().is_some() {
            buttons.push((
                Button::new(lang.text("my-work")).icon(Icon::Folder),
                AppAction::ShowWorks(None),
            ));
        }
        buttons
            .push((Button::new(lang.text("my-progress")), AppAction::ShowDialog(Dialog::Progress)));
        buttons.push((
            Button::new(lang.text("open")).hint(lang.text("open-hint")),
            AppAction::ShowDialog(Dialog::Open),
        ));
        buttons.push((
            Button::new(lang.text("for-teachers")).icon(Icon::Present),
            ClassroomAction::ShowTeachers.into(),
        ));
        ui.spacing_mut().item_spacing = vec2(8.0, 12.0);
        ui.horizontal_wrapped(|ui| {
            for (button, action) in buttons {
                actions.extend(button.show(ui, cx.palette).clicked().then_some(action));
            }
            let room = ui.available_size_before_wrap().x;
            let width = if room < 200.0 { ui.max_rect().width() } else { room }.min(320.0);
            let (_, rect) = ui.allocate_space(vec2(width - 1.0, 38.0));
            let field = TextEdit::singleline(&mut self.query)
                .id(Id::unique("search"))
                .hint_text(lang.text("search"))
                .char_limit(100);
            ui.place(rect, tappable(field.margin(vec2(10.0, 4.0)).align(Align2::LEFT_CENTER)))
                .accessible_name(lang.text("search"));
        });
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.query.clear();
        }
        ui.spacing_mut().item_spacing.y = GAP;
    }

    /// Draws the cards. The thumbnails grow or shrink a little, so that the cards fit in `height`
    /// if they can.
    fn cards(
        &mut self,
        ui: &mut Ui,
        height: f32,
        seconds: f64,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) {
        let across = ui.available_width() + GAP;
        let columns = (across / (MIN_CARD_WIDTH + GAP)).floor().clamp(1.0, 3.0);
        let width = (across / columns - GAP).floor();
        let words: Vec<_> = lessons::ALL
            .iter()
            .map(|lesson| ["title", "summary"].map(|id| [Span::plain(lesson.text(cx.lang, id))]))
            .collect();
        let mut lay_out = |spans, style| Text::new(ui, cx, spans, style, width - 32.0);
        let texts: Vec<_> = words
            .iter()
            .map(|[title, summary]| {
                [
                    lay_out(title, TextStyle::prose(19, 27).bold()),
                    lay_out(summary, TextStyle::prose(15, 22)),
                ]
            })
            .collect();
        let tallest = |texts: &[[Text; 2]]| {
            let heights = texts.iter().map(|[title, summary]| title.height() + summary.height());
            heights.fold(0.0, f32::max) + 48.0
        };
        let core_count =
            lessons::ALL.iter().take_while(|lesson| lesson.info.leads_on_from.is_none()).count();
        // The top of the next row shows that there is more below.
        let rows = (core_count as f32 / columns).floor() + 0.12;
        let picture = ((height + GAP) / rows - GAP - tallest(&texts[..core_count - 1]))
            .clamp(160.0, (width * 0.62).max(160.0))
            .floor();

        let mut row = Row { rest: Rect::ZERO, gap: GAP };
        for (index, lesson) in lessons::ALL.iter().enumerate() {
            if index == core_count {
                further_heading(ui, cx);
            }
            if index.checked_sub(core_count).unwrap_or(index) % columns as usize == 0 {
                let end = (index + columns as usize).min(if index < core_count {
                    core_count
                } else {
                    texts.len()
                });
                let height = picture + tallest(&texts[index..end]);
                row.rest = ui.allocate_space(vec2(across - GAP, height)).1;
            }
            // The game is made of the cards above it, and spans them.
            let rect =
                row.left(if lesson.info.borrows.is_empty() { width } else { row.rest.width() });
            let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, lesson.text(cx.lang, "title"))
            });
            if ui.is_rect_visible(rect) {
                let (above, below) = rect.split_top_bottom_at_y(rect.top() + picture);
                paint_card(ui, rect, cx.palette);
                let thumbnail =
                    self.thumbnails.entry(index).or_insert_with(|| Thumbnail::new(lesson));
                thumbnail.advance(seconds);
                thumbnail.paint(
                    ui,
                    above.shrink2(vec2(5.0, 0.0)).with_min_y(above.top() + 5.0),
                    cx,
                );
                card_text(ui, below, cx, index, &texts[index], &progress.summary(lesson));
                if let Some(from) = lesson.info.leads_on_from.and_then(lessons::find) {
                    prerequisite_tab(ui, rect, cx, from);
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
            if response.clicked() {
                actions.push(AppAction::OpenLesson(LessonSlot::Own(index)));
            }
        }
    }
}

fn further_heading(ui: &mut Ui, cx: &mut UiContext) {
    ui.add_space(10.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    label(ui, cx, &cx.lang.text("home-further"), TextStyle::prose(23, 31).bold(), cx.palette.ink);
    ui.spacing_mut().item_spacing.y = GAP;
    label(
        ui,
        cx,
        &cx.lang.text("home-further-invitation"),
        TextStyle::prose(16, 25),
        cx.palette.guide,
    );
}

/// Draws a tab on a card's picture that names the core lesson which leads to it.
fn prerequisite_tab(ui: &Ui, card: Rect, cx: &UiContext, from: usize) {
    let words = format!("{} · {}  →", from + 1, lessons::ALL[from].text(cx.lang, "topic"));
    let (painter, palette) = (ui.painter(), cx.palette);
    let words = painter.layout_no_wrap(words, font(Face::Bold, 13.0), palette.paper);
    let tab = Rect::from_min_size(card.min + vec2(10.0, 10.0), words.size() + vec2(20.0, 9.0));
    painter.rect_filled(tab, 13.0, palette.guide);
    painter.galley(tab.center() - words.size() / 2.0, words, palette.paper);
}

fn card_text(
    ui: &Ui,
    rect: Rect,
    cx: &mut UiContext,
    index: usize,
    [title, blurb]: &[Text; 2],
    summary: &Summary,
) {
    let lesson = &lessons::ALL[index];
    let (painter, palette) = (ui.painter(), cx.palette);
    painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, palette.border));
    let corner = rect.min + vec2(16.0, 12.0);
    let topic = format!("{} · {}", index + 1, lesson.text(cx.lang, "topic"));
    painter.text(corner, Align2::LEFT_TOP, topic, font(Face::Bold, 14.0), palette.guide);
    title.paint(ui, cx, corner + vec2(0.0, 21.0), palette.ink, None);
    blurb.paint(ui, cx, corner + vec2(0.0, 23.0 + title.height()), palette.guide, None);
    if summary.is_begun() {
        progress_badge(ui, rect, cx, index, summary);
    } else if lesson.info.good_first_lesson {
        let words = cx.lang.text("good-first").into_owned();
        let words = painter.layout_no_wrap(
            words,
            font(Face::Bold, 13.0),
            palette.role(quantity::Role::HeroInk),
        );
        let badge = Align2::RIGHT_CENTER
            .anchor_size(rect.right_top() - vec2(10.0, 7.0), words.size() + vec2(20.0, 9.0));
        painter.rect_filled(badge, 13.0, palette.role(quantity::Role::Hero));
        painter.galley(badge.center() - words.size() / 2.0, words, palette.ink);
    }
}

/// Draws a progress bar above a card's text, and a badge that says the same in numbers.
fn progress_badge(ui: &Ui, rect: Rect, cx: &UiContext, index: usize, summary: &Summary) {
    let (painter, palette, green) =
        (ui.painter(), cx.palette, cx.palette.role(quantity::Role::Reach));
    let (read, steps) = (summary.steps_read, summary.steps);
    let (solved, tasks) = (summary.solved(), summary.tasks.len());
    let is_done = solved == tasks;
    let share = if is_done { 1.0 } else { (read + solved) as f32 / (steps + tasks) as f32 };
    painter.hline(
        rect.left()..=rect.left() + rect.width() * share,
        rect.top(),
        Stroke::new(4.0, green),
    );

    let [read, steps, solved, tasks] = [read, steps, solved, tasks].map(|count| count.to_string());
    let args = [("read", &*read), ("steps", &steps), ("solved", &solved), ("tasks", &tasks)];
    let words = cx.lang.format(if is_done { "lesson-done" } else { "lesson-so-far" }, &args);
    let (ink, fill) = if is_done { (palette.paper, green) } else { (green, palette.paper) };
    let galley = painter.layout_no_wrap(words.clone(), font(Face::Bold, 13.0), ink);
    let badge = Align2::RIGHT_CENTER
        .anchor_size(rect.right_top() - vec2(10.0, 7.0), galley.size() + vec2(20.0, 9.0));
    painter.rect(badge, 13.0, fill, Stroke::new(1.5, green), StrokeKind::Inside);
    painter.galley(badge.center() - galley.size() / 2.0, galley, ink);
    describe(ui, ui.scope_id().with((index, "done")), badge, Role::Label, || words.clone());
}
