//! The home screen: a game to play at once, Start, three ways on, and then the lessons.

mod cards;
mod playable;
mod search;
mod thumbnail;

use crate::{
    learn::progress::{Kind, Progress},
    lessons, platform,
    ui::{
        action::{AppAction, ClassroomAction, Dialog, LessonSlot, WorkAction},
        kit::{
            context::{FrameInput, UiContext},
            widgets::{Button, Flow, Icon, Row, TextStyle, label, region, tappable},
        },
    },
};
use egui::{Align, Align2, Id, Key, Margin, Rect, ScrollArea, TextEdit, Ui, vec2};

const GAP: f32 = 16.0;
const MAX_WIDTH: f32 = 1420.0;
/// In a narrower window, the game is above the words and not beside them.
const MIN_WIDTH_FOR_COLUMNS: f32 = 820.0;
/// About the height of the title, the invitation and the buttons together.
const WELCOME_HEIGHT: f32 = 290.0;
/// The same without the invitation, which a small phone has no room for.
const BRIEF_WELCOME_HEIGHT: f32 = 210.0;
const MIN_GAME_HEIGHT: f32 = 260.0;
/// The pictures rest after this many seconds without input, to spare the battery.
const ANIMATE_SECONDS: f64 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Welcome {
    Wide,
    Narrow,
    Brief,
}

/// What the home screen borrows from the app for one frame.
#[derive(Clone, Copy)]
pub struct HomeContext<'a> {
    pub progress: &'a Progress,
    pub has_shared_lesson: bool,
    pub input: FrameInput,
}

#[derive(Default)]
pub struct Home {
    /// It is made when the home screen first shows, as a link may lead past that.
    game: Option<Box<playable::Playable>>,
    cards: cards::Cards,
    idle_seconds: f64,
    query: String,
}

impl Home {
    /// The cards' runs take over 10 MB once they have played for a minute, and are quick to begin again.
    pub fn leave(&mut self) {
        self.cards = cards::Cards::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        home_cx: HomeContext,
        actions: &mut Vec<AppAction>,
    ) {
        let HomeContext { progress, input, .. } = home_cx;
        let is_idle = ui.input(|input| {
            input.events.is_empty() && input.keys_down.is_empty() && !input.pointer.any_down()
        });
        self.idle_seconds = if is_idle { self.idle_seconds + input.seconds } else { 0.0 };
        let is_animating = self.idle_seconds < ANIMATE_SECONDS;
        if is_animating {
            ui.request_repaint();
        }
        let seconds = if is_animating { input.seconds } else { 0.0 };
        self.game.get_or_insert_default().update(
            ui,
            if input.has_dialog { 0.0 } else { seconds },
            input.takes_keys,
        );

        let side = if rect.width() < 600.0 { 12 } else { 28 };
        let column =
            Rect::from_center_size(rect.center(), rect.size().min(vec2(MAX_WIDTH, f32::INFINITY)));
        let area =
            ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(side, 14));
        area.show(&mut region(ui, "home", column), |ui| {
            let wants_lessons =
                self.query.is_empty() && self.opening(ui, rect.height(), cx, progress, actions);
            let top = ui.cursor().min;
            self.toolbar(ui, cx, home_cx, actions);
            if wants_lessons {
                ui.scroll_to_rect(
                    Rect::from_min_size(top - vec2(0.0, 8.0), vec2(1.0, 1.0)),
                    Some(Align::TOP),
                );
            }
            if self.query.trim().is_empty() {
                let seconds = if platform::prefers_reduced_motion() { 0.0 } else { seconds };
                self.cards.show(ui, seconds, cx, progress, actions);
                // The terms are below the fold, so their glyphs need not delay the first frame.
                if ui.cumulative_frame_nr() > 0 {
                    search::terms(ui, cx, actions);
                }
            } else {
                search::results(ui, &self.query, cx, actions);
            }
        });
    }

    /// Shows the game and the welcome. Returns whether Lessons was pressed.
    fn opening(
        &mut self,
        ui: &mut Ui,
        height: f32,
        cx: &mut UiContext,
        progress: &Progress,
        actions: &mut Vec<AppAction>,
    ) -> bool {
        let (game, width) = (self.game.get_or_insert_default(), ui.available_width());
        ui.spacing_mut().item_spacing.y = 10.0;
        let wants_lessons = if width >= MIN_WIDTH_FOR_COLUMNS {
            let (_, rect) = ui
                .allocate_space(vec2(width, (height - 170.0).clamp(WELCOME_HEIGHT + 30.0, 480.0)));
            let mut row = Row { rest: rect, gap: 2.0 * GAP };
            let place = row.right((rect.height() * 1.85).min(width - 400.0));
            let words = row.rest.with_min_y(rect.center().y - WELCOME_HEIGHT / 2.0 - 10.0);
            let wants_lessons =
                welcome(&mut region(ui, "welcome", words), cx, progress, Welcome::Wide, actions);
            actions.extend(game.show(ui, place, cx, progress));
            wants_lessons
        } else {
            let (form, spare) = if height - WELCOME_HEIGHT >= MIN_GAME_HEIGHT {
                (Welcome::Narrow, height - WELCOME_HEIGHT)
            } else {
                (Welcome::Brief, height - BRIEF_WELCOME_HEIGHT)
            };
            let (_, place) =
                ui.allocate_space(vec2(width, spare.min(width * 0.85).max(MIN_GAME_HEIGHT)));
            actions.extend(game.show(ui, place, cx, progress));
            welcome(ui, cx, progress, form, actions)
        };
        ui.add_space(8.0);
        wants_lessons
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        HomeContext { progress, has_shared_lesson, .. }: HomeContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, missed) = (cx.lang, progress.to_review().len());
        let review = lang.format("review", &[("count", &missed.to_string())]);
        let buttons = [
            (
                has_shared_lesson,
                Button::new(lang.text("back-to-shared")),
                AppAction::OpenLesson(LessonSlot::Shared),
            ),
            (missed > 0, Button::new(review).icon(Icon::Again), AppAction::Review),
            (
                progress.works.listed().next().is_some(),
                Button::new(lang.text("my-work")).icon(Icon::Folder),
                AppAction::ShowWorks(None),
            ),
            (true, Button::new(lang.text("my-progress")), AppAction::ShowDialog(Dialog::Progress)),
            (
                true,
                Button::new(lang.text("open")).hint(lang.text("open-hint")),
                AppAction::ShowDialog(Dialog::Open),
            ),
        ];
        ui.spacing_mut().item_spacing.y = 6.0;
        let mut flow = Flow::new(44.0);
        let field = TextEdit::singleline(&mut self.query)
            .id(Id::unique("search"))
            .hint_text(lang.text("search"))
            .char_limit(100);
        let rect =
            flow.place(ui, if ui.available_width() < 600.0 { ui.available_width() } else { 300.0 });
        ui.new_child(egui::UiBuilder::new().max_rect(rect))
            .place(rect, tappable(field.margin(vec2(10.0, 4.0)).align(Align2::LEFT_CENTER)))
            .accessible_name(lang.text("search"));
        for (index, (is_offered, button, action)) in buttons.into_iter().enumerate() {
            if is_offered && flow.button(ui, &index.to_string(), button.quiet(), cx.palette) {
                actions.push(action);
            }
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.query.clear();
        }
        ui.spacing_mut().item_spacing.y = GAP;
    }
}

/// Shows the title, Start and the three ways on. Returns whether Lessons was pressed.
fn welcome(
    ui: &mut Ui,
    cx: &mut UiContext,
    progress: &Progress,
    form: Welcome,
    actions: &mut Vec<AppAction>,
) -> bool {
    let (lang, palette, is_wide) = (cx.lang, cx.palette, form == Welcome::Wide);
    let (heading, body) = if is_wide {
        (TextStyle::prose(32, 42), TextStyle::prose(17, 27))
    } else {
        (TextStyle::prose(21, 28), TextStyle::prose(15, 22))
    };
    ui.spacing_mut().item_spacing.y = if form == Welcome::Brief { 10.0 } else { 4.0 };
    // The Japanese title says where it breaks, and at the smaller size it fits on one line.
    let title = lang.text("home-title").replace('\n', if is_wide { "\n" } else { "" });
    label(ui, cx, &title, heading.bold(), palette.ink);
    ui.spacing_mut().item_spacing.y = if is_wide { 18.0 } else { 10.0 };
    if form != Welcome::Brief {
        label(ui, cx, &lang.text("home-invitation"), body, palette.guide);
    }

    ui.spacing_mut().item_spacing.y = 8.0;
    let (latest, width) = (progress.latest_lesson(), ui.available_width().min(460.0));
    let lesson_time = latest.and_then(|id| progress.places.changed(id));
    let homework = progress.works.listed().filter(|work| work.is_kept_as(Kind::Homework));
    let homework =
        homework.filter(|work| Some(work.changed) > lesson_time).max_by_key(|work| work.changed);
    let words = match (homework, latest) {
        (Some(_), _) => lang.text("continue.homework").into_owned(),
        (None, Some(id)) => lang.format("continue", &[("topic", &lessons::topic(id, lang))]),
        (None, None) => lang.text("home-start").into_owned(),
    };
    let start = Button::new(words).icon(Icon::Play).filled(true).large().within(width - 56.0, 1);
    let (_, place) = ui.allocate_space(vec2(width, 54.0));
    if start.put(ui, "start", place, palette).clicked() {
        let homework = homework.map(|work| AppAction::Work(WorkAction::Open(work.id.clone())));
        actions.extend(
            homework.or_else(|| cards::open_lesson(latest.unwrap_or(lessons::ALL[0].info.id))),
        );
    }

    let ways = [
        ("home-lessons", Icon::Lessons, None),
        ("studio", Icon::Code, Some(AppAction::ShowPrograms)),
        ("for-teachers", Icon::Present, Some(ClassroomAction::ShowTeachers.into())),
    ];
    let ways = ways.map(|(name, icon, action)| {
        (name, Button::new(lang.text(name)).icon(icon).small(), action)
    });
    let (mut row, mut wants_lessons) =
        (Row { rest: ui.allocate_space(vec2(width, 46.0)).1, gap: 6.0 }, false);
    let spare =
        (width - 2.0 * row.gap - ways.iter().map(|(_, button, _)| button.width(ui)).sum::<f32>())
            / 3.0;
    for (name, button, action) in ways {
        let place = row.left(button.width(ui) + spare);
        if button.put(ui, name, place, palette).clicked() {
            wants_lessons |= action.is_none();
            actions.extend(action);
        }
    }
    wants_lessons
}
