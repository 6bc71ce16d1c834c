//! Opens programs in the studio, and keeps the open one in step with the works.

use super::{App, export::MAP_FILE, screens::Route, settings};
use crate::{
    learn::progress::Work,
    platform::LooseFile,
    studio::project::{Project, ProjectError},
    ui::{
        action::{NewProgram, PresenterAction, StudioAction},
        kit::context::FrameInput,
        state::work_names,
        studio::{self, Origin, Program, StudioScreen},
    },
};
use egui::{Context, Ui};
use std::path::Path;

impl App {
    pub(super) fn show_programs(&mut self, ctx: &Context) {
        if let Some(screen) = &mut self.screens.studio {
            screen.leave(ctx);
        }
        self.navigate(None);
        self.dialogs.shown = None;
        self.screens.show_studio(Route::Programs);
    }

    pub(super) fn show_program(&mut self, ctx: &Context, mut screen: StudioScreen) {
        screen.catch_up_with_origin(ctx, &mut self.autosave);
        screen.follow_lesson(&self.autosave.progress);
        self.screens.studio = Some(Box::new(screen));
        self.screens.show_studio(Route::Studio);
    }

    pub(super) fn new_program(&mut self, ctx: &Context, kind: NewProgram) {
        let project = match kind {
            NewProgram::From(starter) => Ok(starter.project(self.settings.lang)),
            NewProgram::Empty => studio::project_of_text(""),
        };
        if let Ok(project) = project {
            self.open_project(ctx, project, None);
        }
    }

    /// Opens one source as a new project with this name.
    pub(super) fn open_source(&mut self, ctx: &Context, name: &str, source: &str) {
        match Project::new(name, "main.py", source.as_bytes()) {
            Ok(project) => self.open_project(ctx, project, None),
            Err(error) => {
                self.notices.post_file_error("cannot-open", name, |lang| error.message(lang));
            }
        }
    }

    /// Keeps a project, opens it and runs it. One from a `disk_path` follows what is saved there.
    pub(super) fn open_project(
        &mut self,
        ctx: &Context,
        project: Project,
        disk_path: Option<&Path>,
    ) {
        self.show_programs(ctx);
        let origin = disk_path.map(Origin::new);
        let earlier = origin.as_ref().and_then(|origin| {
            origin.earlier_work(project.main(), &self.autosave, self.settings.lang)
        });
        match earlier {
            Some(work) => {
                self.open_program(ctx, &work);
                if let Some((screen, origin)) = self.screens.shown_studio().zip(origin) {
                    screen.widen_origin(ctx, origin, &mut self.autosave);
                }
            }
            None => {
                let mut program = Program::new(project, None);
                program.keep(&mut self.autosave);
                self.show_program(ctx, StudioScreen::new(program, origin));
            }
        }
        if self
            .screens
            .shown_studio()
            .is_some_and(|screen| !screen.is_blank() && !screen.is_lesson())
        {
            self.apply_to_studio(ctx, StudioAction::Run);
        }
    }

    /// Opens a program of the list. It waits for Run, unless it was left a moment ago.
    pub(super) fn open_program(&mut self, ctx: &Context, work: &Work) {
        self.show_programs(ctx);
        let work = self.autosave.works().get(&work.id).unwrap_or(work).clone();
        self.autosave.change_works(|works, now| works.choose(&work.slot, Some(&work.id), now));
        let is_it = |screen: &mut Box<StudioScreen>| screen.program.id == work.id;
        let displaced = self.screens.displaced_studio.take_if(is_it);
        if let Some(screen) = self.screens.studio.take_if(is_it).or(displaced) {
            return self.show_program(ctx, *screen);
        }
        self.screens.studio = None;
        match Program::read(&work, self.autosave.works(), self.settings.lang) {
            Ok(program) => {
                let origin = Origin::of(&work, &self.autosave);
                self.show_program(ctx, StudioScreen::new(program, origin));
            }
            Err(error) => self.post_program_error(&work, &error),
        }
    }

    pub(super) fn return_to_program(&mut self, ctx: &Context) {
        self.show_programs(ctx);
        if let Some(screen) = self.screens.studio.take() {
            self.show_program(ctx, *screen);
        }
    }

    pub(super) fn post_program_error(&mut self, work: &Work, error: &ProjectError) {
        let title = work_names::title(work, self.settings.lang);
        self.notices.post_file_error("cannot-open", &title, |lang| error.message(lang));
    }

    /// Follows the address `#studio`, `#studio/ID` or `#python`, and returns whether `fragment` is one.
    pub(super) fn open_studio_address(&mut self, ctx: &Context, fragment: &str) -> bool {
        let Some(id) = studio::parse_address(fragment) else {
            return self.open_studio_lesson_address(ctx, fragment);
        };
        let slot = studio::slot();
        let work = self.autosave.works().of(&slot).find(|work| work.id == id).cloned();
        match work {
            Some(work) => self.open_program(ctx, &work),
            None => {
                self.show_programs(ctx);
                if !id.is_empty() {
                    self.notices.post_text("studio-not-here");
                }
            }
        }
        true
    }

    /// The address of the studio's screen, if one shows.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        expect(dead_code, reason = "a desktop has no address bar")
    )]
    pub(super) fn studio_address(&self) -> Option<String> {
        match (self.screens.route(), &self.screens.studio) {
            (Route::Programs, _) => Some(studio::ADDRESS.to_owned()),
            (Route::Studio, Some(screen)) if let Some(address) = screen.lesson_address() => {
                Some(address)
            }
            (Route::Studio, Some(screen)) => Some(match &screen.program.guest {
                Some(guest) => guest.address.clone(),
                None => format!("{}/{}", studio::ADDRESS, screen.program.id),
            }),
            _ => None,
        }
    }

    pub(super) fn apply_to_studio(&mut self, ctx: &Context, action: StudioAction) {
        let Some(screen) = &mut self.screens.studio else { return };
        let is_run = action == StudioAction::Run;
        screen.apply(ctx, action);
        if is_run && !self.autosave.is_saving() {
            self.record_changes();
            self.autosave.save();
        }
    }

    pub(super) fn present_program(&mut self, ctx: &Context, action: PresenterAction) {
        let Some((screen, presenter)) = self.screens.shown_studio().zip(self.presenter.as_mut())
        else {
            return;
        };
        if let Some(action) = screen.apply_presenter_action(ctx, action, presenter) {
            self.apply(ctx, action);
        }
    }

    pub(super) fn update_studio(&mut self, ui: &Ui, input: FrameInput) {
        if self.screens.studio.as_ref().is_some_and(|screen| screen.program.is_unsaved()) {
            self.keep_shared_program();
        }
        let is_shown = self.screens.route() == Route::Studio;
        let Some(screen) = &mut self.screens.studio else { return };
        screen.follow_presenter(self.presenter.is_some());
        if is_shown {
            let speaker = self.speaker.as_mut().filter(|_| !settings::is_muted(&self.autosave));
            screen.update(ui, input, speaker, &mut self.autosave);
        } else {
            screen.leave(ui);
        }
        if screen.program.is_unsaved() {
            self.autosave.save_soon(ui);
        }
        if let Some((name, bytes)) = screen.download.take() {
            self.file_dialogs.save(name, bytes);
        }
        for words in screen.notices.drain(..) {
            self.notices.post(|lang| words[lang as usize].clone());
        }
    }

    /// Follows a change to the open program's work, by the list, an import or another window.
    pub(super) fn follow_program(&mut self) {
        let Some(screen) = &mut self.screens.studio else { return };
        let (works, lang) = (self.autosave.works(), self.settings.lang);
        match works.in_use(&studio::slot()) {
            _ if screen.program.guest.is_some() => {}
            Some(work) if screen.program.is_in(work) => screen.program.follow(work, lang),
            // The edit becomes a work of its own when it is recorded.
            _ if screen.program.is_unsaved() => {}
            Some(work) if work.id == screen.program.id => match Program::read(work, works, lang) {
                Ok(program) => screen.replace_program(program),
                Err(_) => self.screens.close_studio(),
            },
            _ => self.screens.close_studio(),
        }
    }

    /// Opens the map editor, on the program's own map if it has one.
    pub(super) fn draw_map_for_program(&mut self) {
        let files = self.screens.studio.as_ref().map(|screen| screen.program.project().files());
        let own = files
            .and_then(|files| Some(String::from_utf8_lossy(files.get(MAP_FILE)?).into_owned()));
        self.open_map_editor();
        self.screens.is_map_for_program = true;
        let is_shown = |text: &String| {
            self.screens
                .map_editor
                .as_ref()
                .is_some_and(|editor| editor.map().write() == text.trim_end())
        };
        if let Some(Err(error)) =
            own.filter(|text| !is_shown(text)).map(|text| self.open_map(&text))
        {
            self.notices.post_file_error("cannot-open", MAP_FILE, |lang| error.message(lang));
        }
    }

    /// Adds the map in the editor to the program that it was opened for, and goes back there.
    pub(super) fn use_map_in_program(&mut self, ctx: &Context) {
        let text = self.screens.map_editor.as_ref().map(|editor| editor.map().write() + "\n");
        self.show_programs(ctx);
        if let Some((screen, text)) = self.screens.studio.as_mut().zip(text) {
            screen.add_files(&[LooseFile { path: MAP_FILE.to_owned(), bytes: text.into_bytes() }]);
            self.notices.post(|lang| lang.format("studio-map-added", &[("file", MAP_FILE)]));
            self.screens.show_studio(Route::Studio);
        }
    }
}
