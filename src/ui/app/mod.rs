mod export;
mod game;
mod import;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(test)]
mod tests;
mod update;
#[cfg(target_arch = "wasm32")]
mod web;

pub use launch::{InitialLesson, LaunchOptions};
#[cfg(not(target_arch = "wasm32"))]
pub use native::open_window;
#[cfg(target_arch = "wasm32")]
pub use web::open_window;

use super::{
    action::{AppAction, Dialog, Route},
    kit::{
        context::{Tilt, UiContext},
        highlight::Highlight,
        line_breaks::LineCache,
        theme::{self, Palette, THEMES},
        touch::Touch,
        widgets,
    },
    lesson::{
        keys,
        open_lessons::OpenLessons,
        presenter::Presenter,
        screen::{LessonContext, LessonScreen},
    },
    map_editor::MapEditor,
    shell::{
        self, Home, Notices, TopBarState, Zoom,
        dialogs::{DialogContext, OpenDialog, ShareDialog},
    },
    state::{autosave::Autosave, session::Session, user_assets::UserAssets},
};
use crate::{
    base::text::Lang,
    learn::progress::Timestamp,
    lessons::address::Address,
    platform::{self, FileDialogs, Speaker},
};
use egui::{Context, ThemePreference, Ui};

/// The Ugoki window, as an [`eframe::App`].
pub struct App {
    pub(super) lang: Lang,
    pub(super) theme: ThemePreference,
    pub(super) zoom: Zoom,
    pub(super) dialog: Option<Dialog>,
    home: Home,
    pub(super) open_lessons: OpenLessons,
    pub(super) presenter: Option<Presenter>,
    /// What the Share and Open dialogs hold, kept while they are closed.
    pub(super) share_dialog: Option<ShareDialog>,
    pub(super) open_dialog: OpenDialog,
    pub(super) autosave: Autosave,
    pub(super) notices: Notices,
    /// The last fresh start that the desks know of.
    cleared: Timestamp,
    pub(super) dialogs: FileDialogs,
    pub(super) tilt: Tilt,
    pub(super) assets: UserAssets,
    /// Kept while the map is played, for its undo.
    pub(super) editor: Option<MapEditor>,
    pub(super) is_editing: bool,
    /// Only a real window has one.
    pub(super) speaker: Option<Speaker>,
    highlight: Highlight,
    lines: LineCache,
}

impl App {
    pub(crate) fn new(ctx: &Context, launch: LaunchOptions) -> Self {
        let autosave = Autosave::open(launch.store);
        let lang = autosave
            .setting("lang")
            .and_then(Lang::from_locale)
            .filter(|_| !launch.insists_on_lang);
        let theme = THEMES.into_iter().find(|(name, _)| autosave.setting("theme") == Some(name));
        let zoom = autosave.setting("zoom").and_then(Zoom::parse).unwrap_or_default();
        let (home, notices, tilt, highlight, lines) = Default::default();
        let mut app = Self {
            lang: lang.unwrap_or(launch.lang),
            theme: launch.theme.or(theme.map(|(_, theme)| theme)).unwrap_or_default(),
            zoom,
            dialog: None,
            home,
            open_lessons: OpenLessons::default(),
            presenter: None,
            share_dialog: None,
            open_dialog: OpenDialog::default(),
            cleared: autosave.progress.cleared,
            dialogs: FileDialogs::default(),
            assets: UserAssets::default(),
            editor: None,
            is_editing: false,
            speaker: None,
            autosave,
            notices,
            tilt,
            highlight,
            lines,
        };
        app.attach(ctx);
        match launch.initial_lesson {
            Some(InitialLesson {
                shared_lesson: Some((shared, file)), step, edits, map, ..
            }) => {
                app.receive(ctx, Session::of_shared(&shared, step, &edits, map), shared, file);
            }
            Some(InitialLesson { lesson, step, edits, map, .. }) => {
                app.open_lessons.start_with(Session::new(lesson, step, &edits, map));
            }
            None => {}
        }
        app.notices.post_warnings(&launch.warnings);
        if launch.presents {
            app.present(ctx, true);
        }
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
        self.zoom.apply(&ctx, self.presenter.is_some());
        self.assets.refresh(&self.autosave);
        self.hear_of_files(&ctx);
        self.hear_of_pictures(&ctx);
        if std::mem::replace(&mut self.cleared, self.autosave.progress.cleared) != self.cleared {
            // A fresh start, here or in another window.
            (self.open_lessons, self.share_dialog, self.editor, self.is_editing) =
                Default::default();
        }
        // Again, for what a file has just brought.
        self.assets.refresh(&self.autosave);
        let (player_image, is_muted) = (self.assets.player_image(&self.autosave), self.is_muted());
        let palette = Palette::of(ctx.theme(), self.presenter.is_some());
        let Self { highlight, lines, tilt, .. } = self;
        let cx = &mut UiContext {
            lang: self.lang,
            palette,
            highlight,
            lines,
            tilt,
            player_image: player_image.as_ref(),
            is_muted,
        };
        // A frame may be laid out twice, but its time passes once.
        let seconds = if ctx.current_pass_index() == 0 {
            ctx.input(|input| f64::from(input.stable_dt))
        } else {
            0.0
        };
        let is_modal =
            self.dialog.is_some() || ctx.memory(|memory| memory.top_modal_layer().is_some());
        let is_blank = self.presenter.as_mut().is_some_and(|presenter| presenter.blank_out(&ctx));
        let takes_keys = !is_modal && !is_blank && !ctx.text_edit_focused();
        let mut actions = keys::shell(
            &ctx,
            takes_keys && !self.is_editing,
            self.open_lessons.open(),
            self.presenter.is_some(),
        );

        let has_bar =
            self.presenter.is_none() || self.open_lessons.open() == Route::Home || self.is_editing;
        let top = ui.max_rect().top() + if has_bar { shell::BAR_HEIGHT } else { 0.0 };
        let (bar, body) = ui.max_rect().split_top_bottom_at_y(top);
        ui.painter().rect_filled(body, 0.0, palette.background);
        if has_bar {
            let state = TopBarState::of(&mut self.open_lessons, cx.lang, self.presenter.is_some());
            shell::top_bar(ui, bar, cx, &state, &mut actions);
        }
        let is_own = self.open_lessons.open() != Route::Shared;
        if let Some((editor, screen)) =
            self.editor.as_mut().filter(|_| self.is_editing).zip(self.open_lessons.current())
        {
            let is_game = !screen.session.lesson.info.borrows.is_empty();
            actions.extend(editor.show(ui, body, cx, (takes_keys, is_game), &self.autosave));
            if editor.has_changes() {
                self.autosave.save_soon(&ctx);
            }
        } else if let Some(screen) = self.open_lessons.current() {
            let (autosave, presenter, map) =
                (&mut self.autosave, self.presenter.as_mut(), self.assets.map());
            let lesson_cx =
                &mut LessonContext { autosave, presenter, is_own, map, sounds: Vec::new() };
            actions.extend(screen.show(ui, body, cx, seconds, takes_keys, lesson_cx));
            if let Some(speaker) = self.speaker.as_mut().filter(|_| !is_muted) {
                lesson_cx.sounds.drain(..).for_each(|sound| speaker.play(sound));
            }
            if screen.is_unsaved {
                self.autosave.save_soon(&ctx);
            }
        } else {
            let kept = (&self.autosave.progress, self.open_lessons.shared_lesson.as_ref());
            self.home.show(ui, body, cx, seconds, kept, &mut actions);
        }
        if let Some(error) = self.autosave.take_new_error() {
            self.notices.post_save_error(error);
        }
        self.notices.show(&ctx, cx);
        if let Some(dialog) = self.dialog {
            let dialog_cx = &mut DialogContext {
                zoom: &self.zoom,
                progress: &self.autosave.progress,
                is_home: self.open_lessons.open() == Route::Home,
                share_dialog: self.share_dialog.as_mut(),
                open_dialog: &mut self.open_dialog,
            };
            dialog.show(&ctx, cx, dialog_cx, &mut actions);
        }
        widgets::show_tip(&ctx);

        actions.extend(
            self.highlight.tapped_term.take().map(|id| AppAction::Dialog(Some(Dialog::Term(id)))),
        );
        self.highlight.end_frame(&ctx);
        self.lines.end_frame();
        for action in actions {
            self.apply(&ctx, action);
            ctx.request_repaint();
        }
        if self.autosave.is_due(&ctx) {
            self.record_place();
            self.autosave.save();
        }
    }

    pub(super) fn screen(&mut self) -> Option<&mut LessonScreen> {
        self.open_lessons.current()
    }

    pub(super) fn record_place(&mut self) {
        self.keep_map(false);
        self.open_lessons.record_place(&mut self.autosave);
    }

    pub(super) fn save_now(&mut self) {
        self.record_place();
        self.autosave.save_and_wait();
    }

    pub(super) fn navigate(&mut self, open: Route) {
        self.keep_map(false);
        self.is_editing = false;
        self.open_lessons.navigate(open, &mut self.autosave);
        self.highlight.unpin();
        self.presenter.iter_mut().for_each(Presenter::forget_scene);
    }

    pub(super) fn present(&mut self, ctx: &Context, is_on: bool) {
        self.presenter = is_on.then(Presenter::default);
        platform::set_full_screen(ctx, is_on);
    }

    /// With the saved values, if they are of that step.
    pub(super) fn go_to(&mut self, Address { lesson, step }: Address) {
        self.navigate(Route::Lesson(lesson));
        self.dialog = None;
        let Some(screen) = self.open_lessons.current().filter(|screen| screen.session.step != step)
        else {
            return;
        };
        match self.autosave.progress.places.get(screen.session.lesson.info.id) {
            Some(place) if place.step == step + 1 => screen.return_to(place, &self.autosave),
            _ => screen.go_to(step),
        }
    }

    /// Goes home, so that each lesson next opens from what is saved.
    pub(super) fn close_lessons(&mut self) {
        self.record_place();
        (self.open_lessons, self.is_editing) = Default::default();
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
