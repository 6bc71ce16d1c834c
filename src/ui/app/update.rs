//! Applies each [`AppAction`].

use super::{App, screens::Route, settings};
use crate::{
    base::{
        deferred::{self, deferred},
        quantity::Key,
    },
    learn::practice::Location,
    lessons::{self, address::Address, in_studio},
    model::page::LinkTo,
    platform,
    python::{Notation, explain},
    share::SCHOOL,
    studio::project::path,
    ui::{
        action::{AppAction, Dialog, LessonSlot},
        lesson::{
            open_lessons::{SharedLesson, Visit},
            presenter::Presenter,
        },
        map_editor::MapEditor,
        shell::{Zoom, dialogs::WorksDialog},
        state::user_assets::PICTURE_SIDE,
    },
};
use egui::{Context, Theme};

/// The lesson that a map is played in, unless the open lesson takes maps too.
const GAME: Key = "game";

fn index_of(id: Key) -> usize {
    lessons::find(id).expect("a lesson names only lessons that there are")
}

impl App {
    pub(super) fn apply_all(&mut self, ctx: &Context, actions: Vec<AppAction>) {
        for action in actions {
            self.apply(ctx, action);
            ctx.request_repaint();
        }
    }

    /// An action that needs the second part of a browser's download is held until that arrives.
    pub(super) fn apply(&mut self, ctx: &Context, action: AppAction) {
        self.held = None;
        let Self { settings, autosave, .. } = self;
        match action {
            AppAction::GoHome => self.navigate(None),
            AppAction::OpenLesson(slot) => self.navigate(Some(slot)),
            AppAction::GoTo(address) => self.open_location(Location::Step(address)),
            AppAction::FollowPageLink(LinkTo::Lesson(address))
                if in_studio::parse_address(&address).is_none() =>
            {
                self.follow_lesson_link(ctx, &address);
            }
            AppAction::Review => self.review(),
            AppAction::ShowDialog(dialog @ (Dialog::Settings | Dialog::Keys | Dialog::Term(_))) => {
                self.dialogs.shown = Some(dialog);
            }
            AppAction::CloseDialog => self.dialogs.shown = None,
            AppAction::SetPresenting(is_on) => {
                self.presenter = is_on.then(Presenter::default);
                platform::set_full_screen(ctx, is_on);
            }
            AppAction::TogglePresenting => {
                self.apply(ctx, AppAction::SetPresenting(self.presenter.is_none()));
            }
            AppAction::SetArrowsTurnPage(is_on) => {
                settings::set_arrows_turn_page(ctx, is_on, autosave);
                self.notices.post_text(match (self.screens.route() == Route::Studio, is_on) {
                    (true, true) => "present-arrows.on",
                    (true, false) => "present-arrows.off",
                    (false, true) => "arrows-now-page",
                    (false, false) => "arrows-now-figure",
                });
            }

            AppAction::VisitLesson(lesson, values) => self.visit_lesson(lesson, &values),
            AppAction::EndVisit => self.end_visit(),

            AppAction::SetLanguage(lang) => settings.set_lang(ctx, lang, autosave),
            AppAction::ToggleLanguage => settings.set_lang(ctx, settings.lang.other(), autosave),
            AppAction::SetTheme(theme) => settings.set_theme(ctx, theme, autosave),
            AppAction::ToggleTheme => {
                let other = if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                settings.set_theme(ctx, other.into(), autosave);
            }
            AppAction::ShiftZoom(steps) => {
                settings.set_zoom(ctx, settings.zoom.shifted(steps), autosave);
            }
            AppAction::ResetZoom => settings.set_zoom(ctx, Zoom::default(), autosave),
            AppAction::SetSound(is_on) => settings::set_sound(ctx, is_on, autosave),
            AppAction::ToggleSound => {
                settings::set_sound(ctx, settings::is_muted(autosave), autosave);
            }
            AppAction::SetSchool(address) => autosave.set_setting(ctx, SCHOOL, &address),
            AppAction::SetStudent(key, typed) => autosave.record_student(ctx, key, typed),
            AppAction::SetField(name, text) => autosave.record_field(ctx, name, text),

            action if deferred::is_loaded() => deferred!(App::apply_deferred(self, ctx, action)),
            action => self.held = Some(action),
        }
    }

    /// The actions that need the second part of a browser's download.
    fn apply_deferred(&mut self, ctx: &Context, action: AppAction) {
        let autosave = &mut self.autosave;
        match action {
            AppAction::ShowDialog(dialog) => self.dialogs.shown = Some(dialog),
            AppAction::OpenStudioLesson(id, step) => {
                self.open_studio_lesson(ctx, id, step.as_ref());
            }
            AppAction::FollowPageLink(link) => self.follow_page_link(ctx, link),
            AppAction::Paste(text) => self.import_to_edit(|app| app.paste(ctx, &text)),

            AppAction::EditMap => self.open_map_editor(),
            AppAction::PlayMap(lesson) => {
                self.play_map(lesson);
                self.autosave.save_soon(ctx);
            }

            AppAction::ShowPrograms => self.show_programs(ctx),
            AppAction::NewProgram(kind) => self.new_program(ctx, kind),
            AppAction::Studio(action) => self.apply_to_studio(ctx, action),
            AppAction::DrawMapForProgram => self.draw_map_for_program(),
            AppAction::UseMapInProgram => self.use_map_in_program(ctx),
            AppAction::ReturnToProgram => self.return_to_program(ctx),
            AppAction::KeepProgram => self.keep_shared_program(),
            AppAction::PresentProgram(action) => self.present_program(ctx, action),
            AppAction::ShowSymptoms(notation) => self.show_symptoms(notation),
            AppAction::ShowMistake(mistake) => {
                self.navigate(Some(LessonSlot::Own(lessons::index_of(mistake.lesson()))));
                self.dialogs.shown = None;
                if let Some(screen) = self.screens.lesson_mut() {
                    screen.show_mistake(mistake, &mut self.autosave);
                }
            }

            AppAction::Classroom(action) => self.apply_to_classroom(ctx, action),

            AppAction::Share | AppAction::ShareQr if self.screens.route() == Route::Studio => {
                self.open_program_share_dialog(action == AppAction::ShareQr);
            }
            AppAction::Share => {
                // The map that is being edited is the one to share.
                if self.screens.route().is_map_editor() {
                    self.play_map(None);
                }
                self.open_share_dialog();
            }
            AppAction::ShareFromStart => {
                if let Some(screen) = self.screens.lesson_mut() {
                    screen.session.timeline.restart();
                }
                self.open_share_dialog();
            }
            AppAction::ShareQr => {
                self.open_share_dialog();
                let (share, progress) = (self.dialogs.share.as_mut(), &self.autosave.progress);
                self.dialogs.shown = share.map(|share| share.straight_to_qr(progress));
            }
            AppAction::Export(export) => self.export(ctx, export),
            AppAction::ExportProgram(export) => self.export_program(export),
            AppAction::File(action) => self.open_file_dialog(ctx, action),
            AppAction::SaveText { stem, ending, text } => {
                self.file_dialogs
                    .save(&format!("{}.{ending}", path::safe_stem(&stem)), text.into_bytes());
            }
            AppAction::SaveInHtml { title, text } => self.save_in_html(title, text),

            AppAction::SetPictureSide(side) => {
                autosave.set_setting(ctx, PICTURE_SIDE, &side.to_string());
            }
            AppAction::ShowWorks(kind) => {
                self.record_changes();
                self.dialogs.works = WorksDialog::of(kind);
                self.dialogs.shown = Some(Dialog::Works);
            }
            AppAction::Work(action) => self.apply_to_work(ctx, action),
            AppAction::StartFresh => {
                // What another window has saved is on this device too.
                autosave.save_and_wait();
                autosave.progress.start_fresh(platform::now());
                autosave.save_and_wait();
                self.dialogs.shown = None;
            }
            _ => unreachable!("`apply` takes the other actions"),
        }
    }

    /// Leaves the screen that shows for a lesson, or with `None` for the home screen.
    pub(super) fn navigate(&mut self, slot: Option<LessonSlot>) {
        self.record_changes();
        self.screens.navigate(slot, &self.autosave);
        self.highlight.unpin();
        if let Some(presenter) = &mut self.presenter {
            presenter.forget_scene();
        }
    }

    /// Opens a step or a question of the user's own lesson, with the values that were saved for it.
    pub(super) fn open_location(&mut self, location: Location) {
        let Address { lesson, step } = location.address();
        self.navigate(Some(LessonSlot::Own(lesson)));
        self.dialogs.shown = None;
        let Some(screen) = self.screens.lesson_mut() else { return };
        let saved = self.autosave.progress.places.get(screen.session.lesson.info.id);
        let is_elsewhere =
            screen.session.step != step && !matches!(location, Location::Task { .. });
        let saved = saved.filter(|place| screen.session.find_step(&place.step) == Some(step));
        if let Some(place) = saved.filter(|_| is_elsewhere) {
            screen.return_to(place, &self.autosave);
        }
        screen.show_location(location, &mut self.autosave);
    }

    /// With no `notation`, the lines are in that of the open program, if that is not Python.
    fn show_symptoms(&mut self, notation: Option<Notation>) {
        let project = self.screens.shown_studio().map(|screen| screen.program.project());
        let source = project.and_then(|project| project.source(project.main()));
        let language = source.and_then(explain::other_language).unwrap_or_default();
        let own = Notation::ALL.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(language));
        if let Some(notation) = notation.or(own.map(|(_, own)| own)) {
            self.dialogs.symptoms.notation = notation;
        }
        self.dialogs.shown = Some(Dialog::Symptoms);
    }

    fn review(&mut self) {
        let task = self.autosave.progress.to_review().into_iter().next();
        self.navigate(task.as_ref().map(|task| LessonSlot::Own(lessons::index_of(task.lesson))));
        let Some((task, screen)) = task.zip(self.screens.lesson_mut()) else {
            return self.notices.post_text("review-done");
        };
        screen.practice.review(&task, &screen.session, &self.autosave);
        screen.is_unsaved = true;
    }

    pub(super) fn open_map_editor(&mut self) {
        if self
            .screens
            .lesson()
            .is_none_or(|screen| screen.session.lesson.info.map_support.is_none())
        {
            self.navigate(Some(LessonSlot::Own(index_of(GAME))));
        }
        self.screens.open_map_editor(&self.assets);
    }

    fn play_map(&mut self, lesson: Option<Key>) {
        // A friend's map that was only looked at is still theirs, and is played in their scene.
        let friends = self
            .screens
            .shared_lesson()
            .and_then(|shared| shared.screen.session.setup.map.as_ref());
        let editor = self.screens.map_editor.as_ref();
        if lesson.is_none() && friends.is_some() && friends == editor.map(MapEditor::map) {
            return self.navigate(Some(LessonSlot::Shared));
        }
        if let Some(editor) = &mut self.screens.map_editor {
            editor.save(&mut self.assets, &mut self.autosave);
        }
        let open = self.screens.lesson().map(|screen| screen.session.lesson.info.id);
        self.navigate(Some(LessonSlot::Own(index_of(lesson.or(open).unwrap_or(GAME)))));
        if let Some((screen, map)) = self.screens.lesson_mut().zip(self.assets.map()) {
            self.notices.post_warnings(screen.play(map).as_slice());
        }
    }

    /// The visit takes the shared lesson's slot, so the student's own work in that lesson is untouched.
    fn visit_lesson(&mut self, id: Key, values: &[(Key, f64)]) {
        let Some((from, screen)) = self.screens.route().slot().zip(self.screens.lesson_mut())
        else {
            return;
        };
        let game = screen.shown_session().timeline.frame();
        let visited = SharedLesson::of_game(&lessons::ALL[index_of(id)], game, values);
        self.navigate(None);
        let displaced = self.screens.lessons.shared.take().map(Box::new);
        self.screens.lessons.shared =
            Some(SharedLesson { visit: Some(Visit { from, displaced }), ..visited });
        self.navigate(Some(LessonSlot::Shared));
    }

    fn end_visit(&mut self) {
        let visit = self.screens.lessons.shared.as_mut().and_then(|shared| shared.visit.take());
        let Some(Visit { from, displaced }) = visit else { return };
        self.navigate(None);
        self.screens.lessons.shared = displaced.map(|shared| *shared);
        self.navigate(Some(from));
    }
}
