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

pub use launch::{Launch, Opening};
#[cfg(not(target_arch = "wasm32"))]
pub use native::open_window;
#[cfg(target_arch = "wasm32")]
pub use web::open_window;

use super::{
    action::{Dialog, Intent, Open},
    kit::{
        context::{Look, Tilt},
        highlight::Light,
        line_breaks::LineCache,
        theme::{self, Palette, THEMES},
        touch::Touch,
        widgets,
    },
    lesson::{
        keys,
        open_lessons::Desks,
        presenter::Presenter,
        screen::{Desk, Turn},
    },
    map_editor::Editor,
    shell::{
        self, Heading, Home, Notices, Zoom,
        dialogs::{About, Pasting, Sharing},
    },
    state::{autosave::Keeper, session::Session, user_assets::Belongings},
};
use crate::{
    base::text::Lang,
    learn::progress::Moment,
    lessons::address::Address,
    platform::{self, Dialogs, Speaker},
};
use egui::{Context, ThemePreference, Ui};

/// The Ugoki window, as an [`eframe::App`].
pub struct App {
    pub(super) lang: Lang,
    pub(super) theme: ThemePreference,
    pub(super) zoom: Zoom,
    pub(super) dialog: Option<Dialog>,
    home: Home,
    pub(super) desks: Desks,
    pub(super) presenter: Option<Presenter>,
    /// What the Share and Open dialogs hold, kept while they are closed.
    pub(super) sharing: Option<Sharing>,
    pub(super) pasting: Pasting,
    pub(super) keeper: Keeper,
    pub(super) notices: Notices,
    /// The last fresh start that the desks know of.
    cleared: Moment,
    pub(super) dialogs: Dialogs,
    pub(super) tilt: Tilt,
    pub(super) belongings: Belongings,
    /// Kept while the map is played, for its undo.
    pub(super) editor: Option<Editor>,
    pub(super) is_editing: bool,
    /// Only a real window has one.
    pub(super) speaker: Option<Speaker>,
    light: Light,
    lines: LineCache,
}

impl App {
    pub(crate) fn new(ctx: &Context, launch: Launch) -> Self {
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
            desks: Desks::default(),
            presenter: None,
            sharing: None,
            pasting: Pasting::default(),
            cleared: keeper.progress.cleared,
            dialogs: Dialogs::default(),
            belongings: Belongings::default(),
            editor: None,
            is_editing: false,
            speaker: None,
            keeper,
            notices,
            tilt,
            light,
            lines,
        };
        app.attach(ctx);
        match launch.opening {
            Some(Opening { guest: Some((shared, file)), step, edits, map, .. }) => {
                app.receive(ctx, Session::of_shared(&shared, step, &edits, map), shared, file);
            }
            Some(Opening { lesson, step, edits, map, .. }) => {
                app.desks.start_with(Session::new(lesson, step, &edits, map));
            }
            None => {}
        }
        app.notices.post_remarks(&launch.remarks);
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
        self.belongings.refresh(&self.keeper);
        self.hear_of_files(&ctx);
        self.hear_of_pictures(&ctx);
        if std::mem::replace(&mut self.cleared, self.keeper.progress.cleared) != self.cleared {
            // A fresh start, here or in another window.
            (self.desks, self.sharing, self.editor, self.is_editing) = Default::default();
        }
        // Again, for what a file has just brought.
        self.belongings.refresh(&self.keeper);
        let (portrait, is_muted) = (self.belongings.portrait(&self.keeper), self.is_muted());
        let palette = Palette::of(ctx.theme(), self.presenter.is_some());
        let Self { light, lines, tilt, .. } = self;
        let look = &mut Look {
            lang: self.lang,
            palette,
            light,
            lines,
            tilt,
            portrait: portrait.as_ref(),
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
        let mut intents = keys::shell(
            &ctx,
            takes_keys && !self.is_editing,
            self.desks.open(),
            self.presenter.is_some(),
        );

        let has_bar =
            self.presenter.is_none() || self.desks.open() == Open::Home || self.is_editing;
        let top = ui.max_rect().top() + if has_bar { shell::BAR_HEIGHT } else { 0.0 };
        let (bar, body) = ui.max_rect().split_top_bottom_at_y(top);
        ui.painter().rect_filled(body, 0.0, palette.background);
        if has_bar {
            let heading = Heading::of(&mut self.desks, look.lang, self.presenter.is_some());
            shell::top_bar(ui, bar, look, &heading, &mut intents);
        }
        let is_own = self.desks.open() != Open::Guest;
        if let Some((editor, desk)) =
            self.editor.as_mut().filter(|_| self.is_editing).zip(self.desks.current())
        {
            let is_game = !desk.session.lesson.info.borrows.is_empty();
            intents.extend(editor.show(ui, body, look, (takes_keys, is_game), &self.keeper));
            if editor.has_changes() {
                self.keeper.save_soon(&ctx);
            }
        } else if let Some(desk) = self.desks.current() {
            let (keeper, presenter, map) =
                (&mut self.keeper, self.presenter.as_mut(), self.belongings.map());
            let turn = &mut Turn { keeper, presenter, is_own, map, sounds: Vec::new() };
            intents.extend(desk.show(ui, body, look, seconds, takes_keys, turn));
            if let Some(speaker) = self.speaker.as_mut().filter(|_| !is_muted) {
                turn.sounds.drain(..).for_each(|sound| speaker.play(sound));
            }
            if desk.is_unsaved {
                self.keeper.save_soon(&ctx);
            }
        } else {
            let kept = (&self.keeper.progress, self.desks.guest.as_ref());
            self.home.show(ui, body, look, seconds, kept, &mut intents);
        }
        if let Some(trouble) = self.keeper.new_trouble() {
            self.notices.post_trouble(trouble);
        }
        self.notices.show(&ctx, look);
        if let Some(dialog) = self.dialog {
            let about = &mut About {
                zoom: &self.zoom,
                progress: &self.keeper.progress,
                is_home: self.desks.open() == Open::Home,
                sharing: self.sharing.as_mut(),
                pasting: &mut self.pasting,
            };
            dialog.show(&ctx, look, about, &mut intents);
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
        self.desks.current()
    }

    pub(super) fn note_place(&mut self) {
        self.keep_map(false);
        self.desks.note_place(&mut self.keeper);
    }

    pub(super) fn save_now(&mut self) {
        self.note_place();
        self.keeper.save_and_wait();
    }

    pub(super) fn turn_to(&mut self, open: Open) {
        self.keep_map(false);
        self.is_editing = false;
        self.desks.turn_to(open, &mut self.keeper);
        self.light.unpin();
        self.presenter.iter_mut().for_each(Presenter::forget_scene);
    }

    pub(super) fn present(&mut self, ctx: &Context, is_on: bool) {
        self.presenter = is_on.then(Presenter::default);
        platform::set_full_screen(ctx, is_on);
    }

    /// With the saved values, if they are of that step.
    pub(super) fn go_to(&mut self, Address { lesson, step }: Address) {
        self.turn_to(Open::Lesson(lesson));
        self.dialog = None;
        let Some(desk) = self.desks.current().filter(|desk| desk.session.step != step) else {
            return;
        };
        match self.keeper.progress.places.get(desk.session.lesson.info.id) {
            Some(place) if place.step == step + 1 => desk.return_to(place, &self.keeper),
            _ => desk.go_to(step),
        }
    }

    /// Goes home, so that each lesson next opens from what is saved.
    pub(super) fn close_desks(&mut self) {
        self.note_place();
        (self.desks, self.is_editing) = Default::default();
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
