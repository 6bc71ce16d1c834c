use super::{
    Look, Tilt,
    desk::Desk,
    keeper::Keeper,
    keys,
    light::Light,
    session::Session,
    shell::{self, About, Dialog, Home, Intent, Notices, Zoom},
    theme::{self, Palette, THEMES},
    touch::Touch,
    widgets::{self, LineCache},
};
use crate::{
    address::Address,
    lessons,
    param::Edit,
    platform::{self, Dialogs, Store},
    progress::Moment,
    text::Lang,
    tilemap::TileMap,
};
use egui::{Context, Theme, ThemePreference, Ui};
use std::rc::Rc;

/// How the window starts.
pub struct Launch {
    /// For a user who has never chosen one, unless `insists_on_lang`.
    pub lang: Lang,
    pub insists_on_lang: bool,
    pub theme: Option<ThemePreference>,
    /// The home screen, if there is none.
    pub opening: Option<Opening>,
    pub store: Option<Store>,
}

pub struct Opening {
    /// A place in the registry.
    pub lesson: usize,
    pub step: usize,
    pub edits: Vec<Edit>,
    pub map: Option<Rc<TileMap>>,
}

/// The Ugoki window, as an [`eframe::App`].
pub struct App {
    pub(super) lang: Lang,
    theme: ThemePreference,
    zoom: Zoom,
    pub(super) dialog: Option<Dialog>,
    home: Home,
    /// By place in the registry. A lesson that is left stays as it was.
    desks: Vec<Option<Desk>>,
    pub(super) open: Option<usize>,
    pub(super) keeper: Keeper,
    pub(super) notices: Notices,
    /// The last fresh start that the desks know of.
    cleared: Moment,
    pub(super) dialogs: Dialogs,
    pub(super) tilt: Tilt,
    light: Light,
    lines: LineCache,
}

impl App {
    pub(crate) fn new(ctx: &Context, launch: Launch) -> Self {
        let mut desks: Vec<_> = lessons::ALL.iter().map(|_| None).collect();
        let open = launch.opening.map(|Opening { lesson, step, edits, map }| {
            desks[lesson] = Some(Desk::new(Session::new(&lessons::ALL[lesson], step, &edits, map)));
            lesson
        });
        let keeper = Keeper::open(launch.store);
        let lang =
            keeper.setting("lang").and_then(Lang::from_locale).filter(|_| !launch.insists_on_lang);
        let theme = THEMES.into_iter().find(|(name, _)| keeper.setting("theme") == Some(name));
        let zoom = keeper.setting("zoom").and_then(Zoom::parse).unwrap_or_default();
        let (home, notices, tilt, light, lines) = Default::default();
        let mut app = Self {
            lang: lang.unwrap_or(launch.lang),
            theme: launch.theme.or(theme.map(|(_, theme)| theme)).unwrap_or_default(),
            zoom,
            dialog: None,
            home,
            desks,
            open,
            cleared: keeper.progress.cleared,
            dialogs: Dialogs::default(),
            keeper,
            notices,
            tilt,
            light,
            lines,
        };
        app.attach(ctx);
        app
    }

    /// Makes `ctx` ready to be drawn into.
    pub(super) fn attach(&mut self, ctx: &Context) {
        theme::install(ctx);
        ctx.set_theme(self.theme);
        ctx.add_plugin(Touch::default());
    }

    /// Draws one frame into the whole of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.zoom.apply(&ctx);
        self.hear_of_files(&ctx);
        if std::mem::replace(&mut self.cleared, self.keeper.progress.cleared) != self.cleared {
            // A fresh start, here or in another window.
            self.desks.fill_with(|| None);
            self.open = None;
        }
        let palette = Palette::of(ctx.theme());
        let Self { light, lines, tilt, .. } = self;
        let look = &mut Look { lang: self.lang, palette, light, lines, tilt };
        // A frame may be laid out twice, but its time passes once.
        let seconds = if ctx.current_pass_index() == 0 {
            ctx.input(|input| f64::from(input.stable_dt))
        } else {
            0.0
        };
        let is_modal =
            self.dialog.is_some() || ctx.memory(|memory| memory.top_modal_layer().is_some());
        let takes_keys = !is_modal && !ctx.text_edit_focused();
        let mut intents = keys::shell(&ctx, takes_keys, self.open);

        let (bar, body) =
            ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + shell::BAR_HEIGHT);
        ui.painter().rect_filled(body, 0.0, palette.background);
        shell::top_bar(ui, bar, look, self.open, &mut intents);
        match self.open.and_then(|lesson| self.desks[lesson].as_mut()) {
            Some(desk) => {
                intents.extend(desk.show(ui, body, look, seconds, takes_keys, &mut self.keeper));
                if desk.is_unsaved {
                    self.keeper.save_soon(&ctx);
                }
            }
            None => self.home.show(ui, body, look, seconds, &self.keeper.progress, &mut intents),
        }
        if let Some(trouble) = self.keeper.new_trouble() {
            self.notices.post_trouble(trouble);
        }
        self.notices.show(&ctx, look);
        if let Some(dialog) = self.dialog {
            let about = About {
                zoom: &self.zoom,
                progress: &self.keeper.progress,
                is_home: self.open.is_none(),
                is_veiled: self
                    .open
                    .and_then(|lesson| self.desks[lesson].as_ref())
                    .is_some_and(Desk::is_veiled),
            };
            dialog.show(&ctx, look, &about, &mut intents);
        }
        widgets::show_tip(&ctx);

        intents
            .extend(self.light.tapped_term.take().map(|id| Intent::Dialog(Some(Dialog::Term(id)))));
        self.light.end_frame(&ctx);
        self.lines.end_frame();
        for intent in intents {
            self.carry_out(&ctx, intent);
            ctx.request_repaint();
        }
        if self.keeper.is_due(&ctx) {
            self.note_place();
            self.keeper.save();
        }
    }

    pub(super) fn desk(&mut self) -> Option<&mut Desk> {
        self.desks[self.open?].as_mut()
    }

    pub(super) fn note_place(&mut self) {
        let Some(desk) = self.desk().filter(|desk| desk.is_unsaved) else { return };
        desk.is_unsaved = false;
        if let (id, Some(place)) = (desk.session.lesson.info.id, desk.place()) {
            self.keeper.note_place(id, place);
        }
    }

    pub(super) fn save_now(&mut self) {
        self.note_place();
        self.keeper.save_and_wait();
    }

    /// A lesson opens where it was left, in this visit or an earlier one.
    pub(super) fn open_lesson(&mut self, lesson: Option<usize>) {
        self.note_place();
        self.desk().into_iter().for_each(Desk::leave);
        self.open = lesson;
        self.light.unpin();
        let Some(lesson) = lesson else { return };
        let desk = self.desks[lesson].get_or_insert_with(|| {
            let mut desk = Desk::new(Session::new(&lessons::ALL[lesson], 0, &[], None));
            if let Some(place) = self.keeper.progress.places.get(desk.session.lesson.info.id) {
                desk.return_to(place, &self.keeper);
            }
            desk
        });
        desk.session.timeline.resume();
    }

    /// With the saved values, if they are of that step.
    pub(super) fn go_to(&mut self, Address { lesson, step }: Address) {
        self.open_lesson(Some(lesson));
        self.dialog = None;
        let Some(desk) = self.desks[lesson].as_mut().filter(|desk| desk.session.step != step)
        else {
            return;
        };
        match self.keeper.progress.places.get(desk.session.lesson.info.id) {
            Some(place) if place.step == step + 1 => desk.return_to(place, &self.keeper),
            _ => desk.go_to(step),
        }
    }

    /// Goes home, so that each lesson next opens from what is saved.
    pub(super) fn close_desks(&mut self) {
        self.open_lesson(None);
        self.desks.fill_with(|| None);
    }

    fn review(&mut self) {
        let task = self.keeper.progress.to_review().first().copied();
        self.open_lesson(task.and_then(|task| lessons::find(task.lesson.info.id)));
        let Some((task, desk)) = task.zip(self.open.and_then(|lesson| self.desks[lesson].as_mut()))
        else {
            return self.notices.post(|lang| lang.text("review-done").into_owned());
        };
        desk.study.begin(task, &desk.session, &self.keeper);
        desk.study.is_reviewing = true;
    }

    fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::Open(lesson) => self.open_lesson(lesson),
            Intent::GoTo(address) => {
                self.go_to(address);
                // To the text that was found, even if a question was left in front of it.
                self.desk().into_iter().for_each(|desk| desk.go_to(address.step));
            }
            Intent::Review => self.review(),
            Intent::Name(name) => self.keeper.note_name(ctx, name),
            Intent::Errand(errand) => self.run_errand(ctx, errand),
            Intent::StartFresh => {
                self.keeper.progress.start_fresh(platform::now());
                self.keeper.save_and_wait();
                self.dialog = None;
            }
            Intent::Speak(lang) => {
                self.lang = lang;
                self.keeper.choose(ctx, "lang", lang.code());
            }
            Intent::OtherLanguage => self.carry_out(ctx, Intent::Speak(self.lang.other())),
            Intent::Wear(theme) => {
                self.theme = theme;
                ctx.set_theme(theme);
                let named = THEMES.into_iter().filter(|(_, known)| *known == theme);
                named.for_each(|(name, _)| self.keeper.choose(ctx, "theme", name));
            }
            Intent::OtherTheme => {
                let other = if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                self.carry_out(ctx, Intent::Wear(other.into()));
            }
            Intent::Zoom(notches) => self.set_zoom(ctx, self.zoom.shifted(notches)),
            Intent::UsualZoom => self.set_zoom(ctx, Zoom::default()),
            Intent::Dialog(dialog) => self.dialog = dialog,
        }
    }

    fn set_zoom(&mut self, ctx: &Context, zoom: Zoom) {
        self.keeper.choose(ctx, "zoom", &zoom.percent.to_string());
        self.zoom = zoom;
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_now();
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
