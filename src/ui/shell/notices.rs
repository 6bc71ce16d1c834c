//! Messages in front of the screen. Each goes once it has been in view long enough to read, or when
//! the screen changes. One about saving stays until it is closed.

use crate::{
    base::{quantity::Span, text::Lang},
    learn::progress::SaveError,
    model::tilemap::MapWarning,
    platform,
    ui::kit::{
        context::UiContext,
        speech,
        widgets::{self, Button, Icon, Row, Text, TextStyle},
    },
};
use egui::{Align2, Area, Context, Id, Key, Order, Rect, Ui, vec2};

const MAX_NOTICES: usize = 3;
/// The time that it takes to notice a message, before reading it.
const GLANCE_SECONDS: f64 = 4.0;
/// A slow reader's pace in English. A Japanese character takes about as long as three letters, and
/// is three bytes.
const BYTES_READ_A_SECOND: f64 = 12.0;
/// A notice's time is counted at least this often. A longer gap is a hidden tab or a sleeping
/// machine, and is not counted.
const TICK_SECONDS: f64 = 1.0;

const MARGIN: f32 = 20.0;
/// The height of the buttons along the bottom of a screen, which notices stay above.
const FOOTER_HEIGHT: f32 = 76.0;
const MIN_WIDTH: f32 = 250.0;
const MAX_WIDTH: f32 = 480.0;

struct Notice {
    /// The message in both languages, as the language may change while it shows.
    words: [String; 2],
    /// Whether only the user can remove it.
    is_lasting: bool,
    /// The screen that it first showed on.
    screen: Option<Id>,
    seconds_in_view: f64,
}

impl Notice {
    fn is_over(&self, screen: Id, lang: Lang) -> bool {
        let reading = self.words[lang as usize].len() as f64 / BYTES_READ_A_SECOND;
        let is_read = self.seconds_in_view > GLANCE_SECONDS + reading;
        !self.is_lasting && (is_read || self.screen.is_some_and(|first| first != screen))
    }
}

/// What the notices are shown in front of.
#[derive(Clone, Copy)]
pub struct NoticeContext {
    /// This differs for each screen, and for each step of a lesson.
    pub screen: Id,
    /// The figure, which notices keep clear of where there is room.
    pub figure: Option<Rect>,
    /// Whether a dialog hides the notices.
    pub is_covered: bool,
}

/// The notices, newest first.
#[derive(Default)]
pub struct Notices {
    all: Vec<Notice>,
    /// The time of the previous frame, if the notices were in view in it.
    counted_at: Option<f64>,
}

/// The part of `window` for notices: beside the figure if there is room, or else at the bottom.
fn room_for_notices(window: Rect, figure: Option<Rect>) -> Rect {
    let sides = figure
        .into_iter()
        .flat_map(|figure| [window.with_min_x(figure.right()), window.with_max_x(figure.left())]);
    let mut rooms = sides.map(|side| side.shrink2(vec2(MARGIN, 0.0)));
    let room = rooms.find(|room| room.width() >= MIN_WIDTH);
    room.unwrap_or(window.shrink2(vec2(MARGIN, 0.0))).with_max_y(window.bottom() - FOOTER_HEIGHT)
}

pub fn save_error_message(error: &SaveError, lang: Lang) -> String {
    match error {
        SaveError::Missing => lang.text("saved-missing").into_owned(),
        SaveError::Newer => lang.text("saved-newer").into_owned(),
        SaveError::SetAside { name, had_backup } => lang
            .format(if *had_backup { "saved-restored" } else { "saved-lost" }, &[("name", name)]),
        SaveError::CannotSave(kind) => {
            lang.format("cannot-save", &[("cause", &platform::io_message(&(*kind).into(), lang))])
        }
    }
}

impl Notices {
    pub fn post(&mut self, words: impl FnMut(Lang) -> String) {
        self.add(Lang::ALL.map(words), false);
    }

    /// Posts a warning that stays until the user closes it.
    pub fn post_lasting(&mut self, words: impl FnMut(Lang) -> String) {
        self.add(Lang::ALL.map(words), true);
    }

    fn add(&mut self, words: [String; 2], is_lasting: bool) {
        self.all.retain(|old| old.words != words);
        self.all.insert(0, Notice { words, is_lasting, screen: None, seconds_in_view: 0.0 });
        let oldest = self.all.iter().rposition(|old| !old.is_lasting).filter(|index| *index > 0);
        if let Some(oldest) = oldest.filter(|_| self.all.len() > MAX_NOTICES) {
            self.all.remove(oldest);
        }
    }

    /// Posts the interface's message with this id.
    pub fn post_text(&mut self, id: &str) {
        self.post(|lang| lang.text(id).into_owned());
    }

    /// Posts a message that names a file, and the cause of what went wrong with it.
    pub fn post_file_error(&mut self, id: &str, file: &str, cause: impl Fn(Lang) -> String) {
        self.post(|lang| lang.format(id, &[("file", file), ("cause", &cause(lang))]));
    }

    /// Posts all the warnings as one notice.
    pub fn post_warnings(&mut self, warnings: &[MapWarning]) {
        if !warnings.is_empty() {
            self.post(|lang| {
                warnings.iter().map(|warning| warning.message(lang)).collect::<Vec<_>>().join("\n")
            });
        }
    }

    /// Removes all but the lasting ones.
    pub fn clear(&mut self) {
        self.all.retain(|notice| notice.is_lasting);
    }

    pub fn post_save_error(&mut self, error: &SaveError) {
        self.post_lasting(|lang| save_error_message(error, lang));
    }

    pub fn withdraw_save_error(&mut self, error: &SaveError) {
        let words = Lang::ALL.map(|lang| save_error_message(error, lang));
        self.all.retain(|notice| notice.words != words);
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext, behind: NoticeContext) {
        self.all.retain(|notice| !notice.is_over(behind.screen, cx.lang));
        if self.all.is_empty() {
            self.counted_at = None;
            return;
        }
        let room = room_for_notices(ctx.content_rect(), behind.figure);
        let area = Area::new(Id::unique("notices")).order(Order::Middle);
        let area =
            area.pivot(Align2::RIGHT_BOTTOM).fixed_pos(room.right_bottom()).show(ctx, |ui| {
                let newest = &self.all[0].words[cx.lang as usize];
                speech::announce(ui, "notice", newest, || newest.clone());
                self.all.retain(|notice| {
                    let is_closed = card(ui, cx, notice, room.width().min(MAX_WIDTH));
                    if is_closed {
                        ui.request_repaint();
                    }
                    !is_closed
                });
            });
        for notice in &mut self.all {
            notice.screen.get_or_insert(behind.screen);
        }
        let is_in_view = !behind.is_covered && ctx.input(|input| input.focused);
        self.count_time(ctx, is_in_view && !area.response.contains_pointer());
        if is_in_view && ctx.input(|input| input.key_pressed(Key::Escape)) {
            self.all.clear();
            ctx.request_repaint();
        }
    }

    fn count_time(&mut self, ctx: &Context, is_passing: bool) {
        let now = is_passing.then(|| ctx.input(|input| input.time));
        let before = std::mem::replace(&mut self.counted_at, now);
        let seconds = now.zip(before).map_or(0.0, |(now, before)| now - before);
        for notice in self.all.iter_mut().filter(|notice| is_passing && !notice.is_lasting) {
            notice.seconds_in_view += seconds.min(2.0 * TICK_SECONDS);
            ctx.request_repaint_after_secs(TICK_SECONDS as f32);
        }
    }
}

/// Shows one notice, and returns whether its close button was pressed.
fn card(ui: &mut Ui, cx: &mut UiContext, notice: &Notice, width: f32) -> bool {
    let palette = cx.palette;
    let frame = widgets::card(palette).fill(palette.task).stroke((1.0, palette.guide));
    let frame = frame.inner_margin(8).shadow(ui.visuals().popup_shadow);
    let width = width - frame.total_margin().sum().x;
    let spans = [Span::plain(&notice.words[cx.lang as usize])];
    let text = Text::new(ui, cx, &spans, TextStyle::prose(15, 22), width - 54.0);
    let shown = frame.show(ui, |ui| {
        let (id, rect) = ui.allocate_space(vec2(width, text.height().max(36.0)));
        let corner = rect.left_center() + vec2(8.0, -text.height() / 2.0);
        text.put(ui, cx, id, corner, palette.ink);
        let close = Button::new(cx.lang.text("close")).icon_only(Icon::Close).quiet();
        close.put(ui, (id, "close"), Row { rest: rect, gap: 0.0 }.right(40.0), palette)
    });
    shown.inner.clicked()
}
