//! The bar along the top of the window: the way home, the lesson's title, and the buttons for
//! dialogs.

use super::studio_bar::StudioBar;
use crate::{
    base::{
        quantity::{Face, Role},
        text::{Lang, quote},
    },
    lessons,
    model::figure::GameKey,
    ui::{
        action::{AppAction, Dialog, LessonSlot},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Icon, Row, describe},
        },
        lesson::{open_lessons::SharedLesson, screen::LessonScreen},
    },
};
use egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo,
    text::LayoutJob, vec2,
};

pub const BAR_HEIGHT: f32 = 54.0;

/// What the bar says of the screen below it.
pub struct TopBarState {
    /// The open lesson's index in the registry, and its title. `None` on the home screen.
    lesson: Option<(usize, String)>,
    is_presenting: bool,
    is_shared: bool,
    /// Whether the lesson was opened from the game's X-ray, so that the bar offers the way back.
    is_visit: bool,
    has_sound: bool,
    pub is_save_failing: bool,
    pub has_way_back_to_program: bool,
    pub studio: Option<StudioBar>,
    /// On a teacher's screen: the id of the message on the way out, and where that leads.
    pub way_out: Option<(&'static str, AppAction)>,
    /// Whether another bar has the way back.
    pub is_detour: bool,
}

impl TopBarState {
    /// `screen` is `None` on the home screen. `shared` is given only if `screen` shows that shared
    /// lesson.
    pub fn new(
        screen: Option<&LessonScreen>,
        shared: Option<&SharedLesson>,
        lang: Lang,
        is_presenting: bool,
    ) -> Self {
        let lesson = screen.map(|screen| screen.session.lesson);
        let page_title = shared.and_then(|shared| shared.shared.title()).map(quote);
        Self {
            lesson: lesson.map(|lesson| {
                let (index, topic) = (lessons::index_of(lesson), lesson.text(lang, "topic"));
                (index, page_title.unwrap_or_else(|| format!("{} · {topic}", index + 1)))
            }),
            is_presenting,
            is_save_failing: false,
            has_way_back_to_program: false,
            studio: None,
            way_out: None,
            is_detour: false,
            is_shared: shared.is_some(),
            is_visit: shared.is_some_and(|shared| shared.visit.is_some()),
            // Every sound belongs to a player who can jump.
            has_sound: lesson.is_some_and(|lesson| lesson.info.actions.contains(&GameKey::Jump)),
        }
    }
}

pub fn top_bar(
    ui: &mut Ui,
    rect: Rect,
    cx: &UiContext,
    state: &TopBarState,
    actions: &mut Vec<AppAction>,
) {
    let open = state.lesson.as_ref();
    let UiContext { lang, palette, .. } = *cx;
    ui.painter().rect_filled(rect, 0.0, palette.paper);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, palette.border));
    let roomy = rect.width() >= 860.0;
    let mut row = Row {
        rest: rect.shrink2(if roomy { vec2(12.0, 8.0) } else { vec2(6.0, 5.0) }),
        gap: if roomy { 8.0 } else { 4.0 },
    };
    let side = row.rest.height();
    let is_program = state.studio.as_ref().is_some_and(StudioBar::has_program);
    let has_title = open.is_some() || is_program;
    let mut put = |ui: &Ui, key: &str, button: Button, rect: Rect, action: AppAction| {
        if button.put(ui, key, rect, palette).clicked() {
            actions.push(action);
        }
    };

    let is_wide = rect.width() >= 1180.0;
    let settings = Button::new(lang.text("settings")).icon(Icon::Settings).named(is_wide);
    let keys = Button::new(lang.text("keys")).icon_only(Icon::Keyboard);
    let share = Button::new(lang.text("share")).icon(Icon::Out).named(rect.width() >= 1000.0);
    let present =
        Button::new(lang.text(if state.is_presenting { "stop-presenting" } else { "present" }));
    let present = present
        .icon(Icon::Present)
        .named(rect.width() >= if is_program { 1180.0 } else { 1000.0 } || !has_title);
    let (sound, icon) = if cx.is_muted { ("unmute", Icon::Muted) } else { ("mute", Icon::Sound) };
    let sound = Button::new(lang.text(sound)).icon_only(icon);
    let from_the_right = [
        ("settings", settings, true, AppAction::ShowDialog(Dialog::Settings)),
        // On a phone a lesson's title needs the room, and the language is in the settings too.
        (
            "language",
            Button::new(lang.other().text("language-name")),
            !has_title || rect.width() >= if is_program { 560.0 } else { 440.0 },
            AppAction::ToggleLanguage,
        ),
        // This lists a lesson's keys, so other screens have it only in the settings.
        ("keys", keys, roomy && open.is_some(), AppAction::ShowDialog(Dialog::Keys)),
        (
            "sound",
            sound,
            (state.has_sound || is_program)
                && rect.width() >= if is_program { 440.0 } else { 380.0 },
            AppAction::ToggleSound,
        ),
        ("share", share, has_title, AppAction::Share),
        (
            "present",
            present,
            state.is_presenting || (has_title && rect.width() >= 660.0),
            AppAction::TogglePresenting,
        ),
    ];
    let shown = from_the_right.into_iter().filter(|(_, _, is_shown, _)| *is_shown);
    let of_studio = state.studio.iter().flat_map(|studio| studio.buttons(lang, rect.width()));
    let mut placed: Vec<_> = shown
        .map(|(key, button, _, action)| (key, button, action))
        .chain(of_studio)
        .map(|(key, button, action)| (row.right(button.width(ui).max(side)), key, button, action))
        .collect();
    if state.is_save_failing {
        let flag =
            Button::new(lang.text("not-saved")).icon(Icon::Folder).named(rect.width() >= 660.0);
        let place = row.right(flag.width(ui));
        ui.painter().rect_filled(place.expand(3.0), 11.0, palette.role(Role::Hit));
        placed.push((place, "not-saved", flag, AppAction::ShowWorks(None)));
    }

    let mut is_going_home = false;
    if roomy || !has_title && state.way_out.is_none() {
        is_going_home = wordmark(ui, row.left(106.0), cx).clicked();
    }
    let mut from_studio = Vec::new();
    if let Some((name, action)) = state.way_out.clone() {
        let back = Button::new(lang.text(name)).icon(Icon::Previous);
        let rect = row.left(back.width(ui));
        put(ui, "way-out", back, rect, action);
    } else if let Some(studio) = &state.studio {
        studio.show(ui, row, cx, roomy, &mut from_studio);
    } else if let Some(&(index, ref words)) = open {
        let home = Button::new(lang.text("all-lessons")).icon(Icon::Lessons).named(roomy);
        let rect = row.left(home.width(ui).max(side));
        put(ui, "home", home, rect, AppAction::GoHome);
        if state.is_visit || state.has_way_back_to_program && !state.is_shared {
            let (name, action) = if state.is_visit {
                ("back-to-game", AppAction::EndVisit)
            } else {
                ("back-to-program", AppAction::ReturnToProgram)
            };
            let back = Button::new(lang.text(name)).icon(Icon::Undo).named(roomy).filled(true);
            let rect = row.left(back.width(ui));
            put(ui, "own", back, rect, action);
        } else if state.is_shared && !state.is_detour {
            let own = Button::new(lang.text("own-work"))
                .icon(Icon::Undo)
                .named(roomy)
                .hint(lang.text("own-work-hint"));
            let rect = row.left(own.width(ui));
            put(ui, "own", own, rect, AppAction::OpenLesson(LessonSlot::Own(index)));
        }
        title(ui, row.rest.shrink2(vec2(4.0, 0.0)), cx, words, roomy);
    }
    // These are added last and in reverse, so that the Tab key goes through them from the left.
    for (rect, key, button, action) in placed.into_iter().rev() {
        put(ui, key, button, rect, action);
    }
    actions.extend(from_studio);
    actions.extend(is_going_home.then_some(AppAction::GoHome));
}

fn title(ui: &Ui, rect: Rect, cx: &UiContext, words: &str, roomy: bool) {
    let font = font(Face::Bold, if roomy { 17.0 } else { 15.0 });
    let mut job = LayoutJob::simple(words.to_owned(), font, cx.palette.ink, rect.width());
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        Color32::PLACEHOLDER,
    );
    describe(ui, ui.scope_id().with("title"), rect, egui::Role::Heading, || words.to_owned());
}

/// Draws the ship from the app's icon, and the app's name. The keyboard skips it, as the next button leads back too.
fn wordmark(ui: &Ui, rect: Rect, cx: &UiContext) -> Response {
    let at = |x: f32, y: f32| -> Pos2 { rect.left_center() + vec2(x + 4.0, y) };
    let (nose, left, tail, right) = (at(24.0, -11.0), at(0.0, -2.0), at(11.5, 1.5), at(15.0, 13.0));
    let hero = cx.palette.role(Role::Hero);
    ui.painter().extend([
        Shape::convex_polygon(vec![nose, at(12.0, 2.0), left], hero, Stroke::NONE),
        Shape::convex_polygon(vec![nose, right, at(11.0, 1.0)], hero, Stroke::NONE),
        Shape::closed_line(vec![nose, right, tail, left], Stroke::new(2.0, cx.palette.ink)),
    ]);
    ui.painter().text(
        at(32.0, 0.0),
        Align2::LEFT_CENTER,
        "Ugoki",
        font(Face::Bold, 21.0),
        cx.palette.ink,
    );
    let response = ui.interact(rect, ui.scope_id().with("wordmark"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Link, true, "Ugoki"));
    response.on_hover_cursor(CursorIcon::PointingHand)
}
