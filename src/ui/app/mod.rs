//! The app: what it holds, and the order of one frame.

mod building;
mod classroom;
mod draw;
mod export;
mod homework;
mod import;
mod launch;
mod marking;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod page_links;
mod safeguards;
mod screens;
mod settings;
mod shared_programs;
mod studio;
mod studio_lessons;
#[cfg(test)]
mod tests;
mod update;
mod waiting;
#[cfg(target_arch = "wasm32")]
mod web;
mod works;

pub use classroom::ADDRESS as TEACHERS_ADDRESS;
pub use launch::{InitialLesson, InitialProgram, LaunchOptions};
#[cfg(not(target_arch = "wasm32"))]
pub use native::open_window;
#[cfg(target_arch = "wasm32")]
pub use web::open_window;

use super::{
    action::{AppAction, LessonSlot, StudioAction},
    classroom::ClassScreen,
    kit::{
        context::{FrameInput, Tilt},
        focus::Focus,
        highlight::Highlight,
        line_breaks::LineCache,
        speech::Speech,
        theme,
        touch::Touch,
    },
    lesson::{
        frame::Tick,
        presenter::Presenter,
        screen::{LessonContext, OutsideInputs},
    },
    shell::{Notices, Shortcuts, dialogs::Dialogs},
    state::{autosave::Autosave, session::Session, user_assets::UserAssets},
    studio::StudioScreen,
};
use crate::{
    base::deferred::{self, deferred},
    learn::progress::Timestamp,
    platform::{FileDialogs, Speaker},
};
use egui::{Context, Ui};
use screens::{Route, Screens};
use settings::Settings;

/// The Ugoki window, as an [`eframe::App`].
pub struct App {
    screens: Screens,
    /// `Some` while presenter mode is on.
    presenter: Option<Presenter>,
    dialogs: Dialogs,
    notices: Notices,
    /// What the user has asked for, while a browser is still downloading the code for it.
    held: Option<AppAction>,

    settings: Settings,
    autosave: Autosave,
    assets: UserAssets,
    /// When "Start fresh" was last used, as far as the screens know.
    cleared: Timestamp,
    has_warned_before_closing: bool,

    file_dialogs: FileDialogs,
    /// The title and the text that go into the single-file build, once that has been fetched.
    pending_html: Option<(String, String)>,
    /// None in tests, which play no sound.
    speaker: Option<Speaker>,
    tilt: Tilt,

    highlight: Highlight,
    lines: LineCache,
}

impl App {
    pub(crate) fn new(ctx: &Context, mut launch: LaunchOptions) -> Self {
        let autosave = Autosave::open(launch.store.take());
        let mut app = Self {
            screens: Screens::default(),
            presenter: None,
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            held: None,
            settings: Settings::load(&autosave, &launch),
            cleared: autosave.progress.cleared,
            has_warned_before_closing: false,
            autosave,
            assets: UserAssets::default(),
            file_dialogs: FileDialogs::default(),
            pending_html: None,
            speaker: None,
            tilt: Tilt::default(),
            highlight: Highlight::default(),
            lines: LineCache::default(),
        };
        app.attach(ctx);
        let (warnings, presents) = (std::mem::take(&mut launch.warnings), launch.presents);
        // A page opens from its address instead, and must not link this code into its first part.
        if cfg!(not(target_arch = "wasm32")) {
            app.open_initial(ctx, launch);
        }
        app.notices.post_warnings(&warnings);
        app.remind_to_export(ctx);
        if presents {
            app.apply(ctx, AppAction::SetPresenting(true));
        }
        app
    }

    /// Opens the lesson, the question or the program that `launch` names.
    fn open_initial(&mut self, ctx: &Context, launch: LaunchOptions) {
        match launch.initial_lesson {
            Some(InitialLesson {
                shared_lesson: Some((shared, file)), step, edits, map, ..
            }) => {
                // Values and a step that the command line asks for win over those that were left.
                let resumes = edits.is_empty() && map.is_none() && step == shared.first_step();
                self.show_shared(ctx, Session::of_shared(&shared, step, &edits, map), shared, file);
                if resumes {
                    self.resume_shared();
                }
            }
            Some(InitialLesson { lesson, step, edits, map, .. }) => {
                self.screens.start_lesson(Session::new(lesson, step, &edits, map));
            }
            None => {}
        }
        if let Some(question) = launch.question {
            // The lesson opens from what is saved, so that the task has its own numbers.
            self.screens.close_lessons();
            self.open_location(question);
        }
        match launch.initial_program {
            Some(InitialProgram::Address(address)) => {
                self.open_address_beyond_lessons(ctx, &address);
            }
            Some(InitialProgram::Class(inbox)) => drop(self.take_inbox(inbox)),
            Some(InitialProgram::Project { project, path, plays, step }) => {
                match path {
                    Some(path) => self.open_project(ctx, project, Some(&path)),
                    None => self.open_shared_program(ctx, project, None),
                }
                if let Some((screen, step)) = self.screens.shown_studio().zip(step) {
                    screen.apply(ctx, StudioAction::GoToStep(step));
                }
                if let Some(screen) = self.screens.shown_studio().filter(|_| plays) {
                    screen.play_as_game(ctx);
                }
            }
            None => {}
        }
    }

    /// Follows an address of the studio or of a teacher's screen, and returns whether it is one.
    fn open_address_beyond_lessons(&mut self, ctx: &Context, fragment: &str) -> bool {
        self.open_studio_address(ctx, fragment) || self.open_teachers_address(fragment)
    }

    /// Makes `ctx` ready to be drawn into. A browser gives a new one when it loses WebGL.
    fn attach(&mut self, ctx: &Context) {
        if let Some(studio) = &mut self.screens.studio {
            studio.forget_textures();
        }
        theme::install(ctx);
        ctx.set_theme(self.settings.theme);
        ctx.add_plugin(Touch::default());
        ctx.add_plugin(Focus::default());
        ctx.add_plugin(Speech::default());
    }

    /// Draws one frame into the whole of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        let (mut input, shortcuts) = self.read_input(ui);
        let tick = self.update(ui, &mut input, shortcuts);
        let actions = self.draw(ui, input, tick);
        // egui reports a click while it draws the control. The answer cannot wait for the next
        // frame, as a browser opens a file picker or goes full screen only during the click.
        self.apply_all(ui, actions);
        self.save_if_due(ui);
        self.warn_before_closing(ui);
    }

    /// Works out how much time has passed, who has the keyboard, and what the shortcuts ask.
    fn read_input(&mut self, ctx: &Context) -> (FrameInput, Vec<AppAction>) {
        let is_modal =
            self.dialogs.shown.is_some() || ctx.memory(|memory| memory.top_modal_layer().is_some());
        let is_blank = self.presenter.as_mut().is_some_and(|presenter| presenter.blank_out(ctx));
        // egui may lay a frame out twice, but its time passes once.
        let is_first_pass = ctx.current_pass_index() == 0;
        let input = FrameInput {
            seconds: if is_first_pass { ctx.input(|input| input.stable_dt).into() } else { 0.0 },
            takes_keys: !is_modal && !is_blank && !ctx.text_edit_focused(),
            has_dialog: self.dialogs.shown.is_some() || self.file_dialogs.is_open(),
        };
        if let Some(presenter) = &mut self.presenter {
            presenter.arrows_turn_page = settings::arrows_turn_page(&self.autosave);
            if !input.takes_keys && !is_modal && !is_blank {
                presenter.leave_field_on_click(ctx);
            }
        }
        let route = self.screens.route();
        let shortcuts = Shortcuts {
            takes_keys: input.takes_keys && !route.is_map_editor() && route != Route::Studio,
            is_home: route == Route::Home,
            is_in_lesson: route.slot().is_some(),
            is_presenting: self.presenter.is_some(),
            dialog: self.dialogs.shown,
        };
        let mut actions = shortcuts.read(ctx);
        // A key that was meant for a field must not lead away from a question, an assignment, or its making or marking.
        let is_homework =
            self.screens.lesson().is_some_and(|screen| screen.practice.homework.is_some());
        let quiz = self.screens.lesson().and_then(|screen| screen.practice.quiz());
        let is_answering = quiz.is_some_and(|quiz| quiz.is_answer_begun(ctx));
        actions.retain(|action| {
            !(route.is_teachers() || is_homework || is_answering)
                || !matches!(action, AppAction::OpenLesson(_) | AppAction::GoHome)
        });
        if let Some(screen) = self.screens.shown_studio().filter(|_| !is_modal && !is_blank) {
            actions.extend(StudioScreen::shortcuts(ctx));
            if let Some(presenter) = &mut self.presenter {
                actions.extend(presenter.deferred.take().map(AppAction::PresentProgram));
                if !ctx.text_edit_focused() {
                    actions.extend(deferred!(StudioScreen::presenter_keys(screen, ctx, presenter)));
                }
            }
        }
        (input, actions)
    }

    /// Applies the shortcuts, takes in files and what has been saved, and moves the lesson on.
    fn update(
        &mut self,
        ui: &Ui,
        input: &mut FrameInput,
        shortcuts: Vec<AppAction>,
    ) -> Option<Tick> {
        self.follow_own_map();
        let route_before = self.screens.route();
        self.release_held(ui);
        self.apply_all(ui, shortcuts);
        // The screen that a key or a paste has just opened must not act on it a second time.
        input.takes_keys &= self.screens.route() == route_before;
        if deferred::is_loaded() {
            deferred!(App::poll_files(self, ui));
        }
        self.follow_saved_progress();
        if self.screens.route() != Route::Home {
            self.screens.home.leave();
        }
        self.settings.zoom.apply(ui, self.presenter.is_some());
        if self.screens.studio.is_some() {
            deferred!(App::update_studio(self, ui, *input));
        }
        self.update_lesson(ui, *input)
    }

    /// Catches up with what a save, an import or another window has changed.
    fn follow_saved_progress(&mut self) {
        if self.cleared != self.autosave.progress.cleared {
            // "Start fresh" was used, in this window or in another.
            self.cleared = self.autosave.progress.cleared;
            self.screens.close_lessons();
            self.screens.close_studio();
            (self.screens.map_editor, self.dialogs.share) = (None, None);
            (self.screens.displaced_studio, self.dialogs.program_share) = (None, None);
            self.screens.close_builder();
        }
        self.follow_own_map();
        if deferred::is_loaded() {
            deferred!(App::follow_program(self));
            deferred!(App::follow_builder(self));
        }
        for error in self.autosave.take_new_errors() {
            self.notices.post_save_error(&error);
        }
        if let Some(failure) = self.autosave.ended_failure.take() {
            self.notices.withdraw_save_error(&failure);
            self.has_warned_before_closing = false;
        }
        if std::mem::take(&mut self.autosave.has_new_conflict) {
            self.notices.post_text("kept-both-windows");
        }
    }

    /// Returns `None` unless a lesson shows.
    fn update_lesson(&mut self, ui: &Ui, input: FrameInput) -> Option<Tick> {
        let Route::Lesson(slot) = self.screens.route() else { return None };
        let player_image = self.assets.player_image(&self.autosave);
        let outside = OutsideInputs {
            is_own: slot != LessonSlot::Shared,
            map: self.assets.map(),
            player_image: player_image.as_ref(),
            tilt: self.tilt.reading.filter(|_| self.tilt.is_on),
        };
        let lesson_cx =
            &mut LessonContext { autosave: &mut self.autosave, presenter: self.presenter.as_mut() };
        let tick = self.screens.lesson_mut()?.update(ui, input, outside, lesson_cx);
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !settings::is_muted(&self.autosave))
        {
            for sound in &tick.sounds {
                speaker.play(*sound);
            }
        }
        Some(tick)
    }

    fn save_if_due(&mut self, ctx: &Context) {
        if self.autosave.is_due(ctx) {
            self.record_changes();
            self.autosave.save();
        }
    }

    fn save_now(&mut self) {
        self.record_changes();
        self.autosave.save_and_wait();
    }

    fn record_changes(&mut self) {
        self.screens.record_changes(&mut self.assets, &mut self.autosave);
        if let Some(screen) = &mut self.screens.class {
            deferred!(ClassScreen::record(screen, &mut self.autosave, self.settings.lang));
        }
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
