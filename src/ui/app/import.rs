//! What comes into the app: a picked or dropped file, pasted text, and a page that was saved again.

use super::{App, screens::Route};
use crate::{
    base::{
        picture::{self, PictureError},
        text::{self, DecodeError, Origin, quote},
    },
    learn::practice::Location,
    learn::progress::{self, Progress, ProgressError},
    model::tilemap::{self, MapError, TileMap},
    platform::{self, FileEvent, FileWatcher, Given, LooseFile, ProgramError, ReadError},
    python::explain,
    share::{self, Shared, SharedError, export::game, link_code},
    studio::project::{self, Project, ProjectError},
    ui::{
        action::{Dialog, LessonSlot},
        lesson::open_lessons::SharedLesson,
        map_editor::MapStore,
        shell::ImportError,
        state::{session::Session, user_assets::UserAssets},
        studio,
    },
};
use egui::{Context, OpenUrl};
use std::path::{Path, PathBuf};

/// A file with a code in it has the code's start within this many bytes.
const MAX_CODE_OFFSET: usize = 20_000;

fn name_of(path: &Path) -> String {
    quote(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A JSON object is taken for progress, even a damaged one, unless it comes from a level editor.
fn is_progress(path: &Path, bytes: &[u8]) -> bool {
    let start: Vec<_> = bytes.iter().copied().filter(u8::is_ascii_graphic).take(2).collect();
    let is_named_json = path.extension().is_some_and(|ending| ending == "json");
    let is_level = || {
        let text = text::decode(bytes, tilemap::MAX_BYTES, Origin::Japanese);
        text.is_ok_and(|text| {
            tilemap::is_from_a_level_editor(&text) || text.trim_start().starts_with('[')
        })
    };
    (start == b"{\"" || is_named_json) && !is_level()
}

fn is_scene_or_page(path: &Path, text: &str) -> bool {
    Shared::is_document(text)
        || link_code::unpack(text.get(..MAX_CODE_OFFSET).unwrap_or(text)).is_some()
        || path.extension().is_some_and(|ending| ending == "md")
}

/// Whether a file is an export or a scene, which no program would want among its files.
fn is_ugokis_own(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    start.contains("\"ugoki-progress\"")
        || start.contains("ugoki-scene")
        || start.contains("ugoki-assignment")
}

/// A source that holds only a map's rows is a map.
fn is_program(file: &LooseFile) -> bool {
    let is_map = || {
        text::decode(&file.bytes, tilemap::MAX_BYTES, Origin::Japanese)
            .is_ok_and(|text| !studio::looks_like_python(&text) && is_map(&text))
    };
    project::path::is_source(&file.path) && !is_map()
}

fn is_map(text: &str) -> bool {
    text.trim().contains('\n') && tilemap::looks_like_a_map(text) && TileMap::read(text).is_ok()
}

impl App {
    /// Takes in whatever file has arrived since the last frame.
    pub(super) fn poll_files(&mut self, ctx: &Context) {
        self.reload_page();
        let dropped: Vec<_> = ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        let dropped = (!dropped.is_empty()).then(|| platform::read_given(&dropped, true));
        if self.file_dialogs.is_open() {
            ctx.request_repaint_after_secs(0.2);
        }
        if let Some(event) = dropped.or_else(|| self.file_dialogs.poll()) {
            self.import_to_edit(|app| app.handle_file_event(ctx, event));
            // A notice cannot be closed from behind a dialog.
            self.dialogs.shown = None;
        }
        self.poll_picture(ctx);
    }

    fn handle_file_event(&mut self, ctx: &Context, event: FileEvent) {
        match event {
            FileEvent::Given(given) => {
                let first = given.files.first().and_then(|file| file.path.split('/').next());
                let path = given.disk_path.clone().or(first.map(PathBuf::from)).unwrap_or_default();
                if let Err(error) = self.open_given(ctx, &path, given) {
                    self.notices.post_file_error("cannot-open", &name_of(&path), |lang| {
                        error.message(lang)
                    });
                }
            }
            FileEvent::Unreadable(path, error) => {
                self.notices.post_file_error("cannot-open", &name_of(&path), |lang| {
                    platform::io_message(&error, lang)
                });
            }
            FileEvent::SingleFile(text) => self.finish_html(text),
            FileEvent::NoDialog => self.notices.post_text("no-file-dialog"),
            FileEvent::Saved(path, Err(error)) => {
                let file = path.display().to_string();
                self.notices.post_file_error("cannot-write-file", &file, |lang| {
                    platform::io_message(&error, lang)
                });
            }
            FileEvent::Saved(path, Ok(())) => {
                let file = path.display().to_string();
                self.notices.post(|lang| lang.format("saved-as", &[("file", &file)]));
                if file.ends_with(".html") {
                    ctx.open_url(OpenUrl::new_tab(file));
                }
            }
        }
    }

    /// Takes files for the open program, or opens them as a program, or else opens the first.
    fn open_given(&mut self, ctx: &Context, path: &Path, given: Given) -> Result<(), ImportError> {
        if self.take_hand_ins(&given) {
            return Ok(());
        }
        let Given { mut files, disk_path, is_dropped } = given;
        let is_editing_map = self.screens.route().is_map_editor();
        let only = if let [only] = &files[..] { Some(only) } else { None };
        let only = only.filter(|file| !file.path.contains('/'));
        if let Some(shared) = only.and_then(|file| share::program::in_file(&file.bytes)) {
            self.open_shared_program(ctx, shared.map_err(ImportError::Shared)?, None);
            return Ok(());
        }
        let is_zip = only.is_some_and(|file| {
            Project::is_zip(&file.bytes) && project::path::has_extension(&file.path, "zip")
        });
        if let Some(screen) = self.screens.shown_studio()
            && !files.is_empty()
            && !is_zip
            && !only.is_some_and(|file| is_ugokis_own(&file.bytes))
            && (!is_dropped || screen.takes_dropped(&files))
        {
            screen.add_files(&files);
            return Ok(());
        }
        let is_program = match only {
            Some(file) => is_zip || !is_editing_map && is_program(file),
            None => {
                files.is_empty()
                    || files
                        .iter()
                        .any(|file| file.path.contains('/') || project::path::is_source(&file.path))
            }
        };
        if !is_program {
            return self.open_file(ctx, path, files.swap_remove(0).bytes);
        }
        let project = match (&disk_path, only.filter(|_| is_zip)) {
            (Some(path), _) => platform::read_program(path),
            (None, Some(zip)) => {
                Project::from_zip(project::path::stem(&zip.path), &zip.bytes).map_err(Into::into)
            }
            (None, None) => studio::project_of(&files).map_err(Into::into),
        };
        let project = project.map_err(|error| match error {
            // It may hold a map or a page.
            ProgramError::Project(ProjectError::NoSource) if is_zip => ImportError::ZipOfNoProgram,
            error => ImportError::Program(error),
        })?;
        self.open_project(ctx, project, disk_path.as_deref());
        Ok(())
    }

    /// Opens a picture, progress, a scene, a page or a map, whichever the file is.
    fn open_file(&mut self, ctx: &Context, path: &Path, bytes: Vec<u8>) -> Result<(), ImportError> {
        if let Some(verdict) = picture::inspect(&path.to_string_lossy(), &bytes) {
            self.assets.decoding = name_of(path);
            match verdict {
                Ok(()) => self.assets.decoder.begin(bytes),
                Err(error) => self.post_picture_error(error),
            }
            return Ok(());
        }
        if is_progress(path, &bytes) {
            self.import_progress(ctx, &name_of(path), &bytes);
            return Ok(());
        }
        let decode = |origin| {
            text::decode(&bytes, share::MAX_BYTES, origin)
                .map_err(|error| ImportError::Read(ReadError::Decode(error)))
        };
        if let Some(held) = game::stored_in_file(&bytes) {
            return self.open_shared(ctx, &held, None);
        }
        let text = decode(Origin::Japanese)?;
        if is_scene_or_page(path, &text) {
            let text = decode(Origin::of_prose(self.settings.lang))?;
            return self.open_shared(ctx, &text, Some(path.to_owned()));
        }
        if !self.screens.route().is_map_editor()
            && explain::is_other_language(&text)
            && !is_map(&text)
        {
            // It cannot run, but the studio names its language and leads to help by symptom.
            self.open_source(ctx, project::path::stem(&name_of(path)), &text);
            return Ok(());
        }
        self.open_map(&text)
    }

    /// Keeps the picture that the decoder has finished, if it has.
    fn poll_picture(&mut self, ctx: &Context) {
        match self.assets.decoder.poll() {
            Some(Ok(picture)) => {
                UserAssets::keep_picture(&picture, &mut self.autosave);
                self.dialogs.shown = Some(Dialog::Picture);
            }
            Some(Err(error)) => self.post_picture_error(error),
            None if self.assets.decoder.is_busy() => ctx.request_repaint_after_secs(0.1),
            None => {}
        }
    }

    fn post_picture_error(&mut self, error: PictureError) {
        self.notices
            .post_file_error("cannot-open", &self.assets.decoding, |lang| error.message(lang));
        self.dialogs.shown = None;
    }

    fn import_progress(&mut self, ctx: &Context, name: &str, bytes: &[u8]) {
        let text =
            text::decode(bytes, progress::MAX_BYTES, Origin::Japanese).map_err(
                |error| match error {
                    DecodeError::TooLarge { .. } => ProgressError::TooLarge,
                    DecodeError::NotText | DecodeError::OtherFormat { .. } => {
                        ProgressError::Damaged
                    }
                },
            );
        match text.and_then(|text| Progress::read(text.as_bytes())) {
            Ok(imported) => {
                self.record_changes();
                self.screens.close_lessons();
                let kept_both = self.autosave.progress.import(imported, platform::now());
                let message = if kept_both == 0 { "imported" } else { "imported-beside" };
                self.notices.post(|lang| lang.format(message, &[("file", name)]));
                self.autosave.save_soon(ctx);
            }
            Err(error) => {
                self.notices.post_file_error("cannot-import", name, |lang| error.message(lang));
            }
        }
    }

    pub(super) fn open_map(&mut self, text: &str) -> Result<(), ImportError> {
        let is_editing = self.screens.route().is_map_editor();
        let parsed = TileMap::read(text).map_err(|error| match error {
            // Outside the editor, such a text was probably never meant as a map.
            MapError::Prose if !is_editing => ImportError::UnknownFormat,
            error => ImportError::Map(error),
        })?;
        if !is_editing {
            self.open_map_editor();
        }
        if let Some(editor) = &mut self.screens.map_editor {
            editor.open(
                parsed,
                &mut MapStore { assets: &mut self.assets, autosave: &mut self.autosave },
            );
        }
        self.record_changes();
        Ok(())
    }

    /// Opens pasted text, or says why it cannot: in the Open dialog if that shows, or else in a notice.
    pub(super) fn paste(&mut self, ctx: &Context, text: &str) {
        match self.open_text(ctx, text) {
            Ok(()) => {
                self.dialogs.shown = None;
                self.dialogs.open.clear();
            }
            Err(error) if self.dialogs.shown == Some(Dialog::Open) => {
                self.dialogs.open.problem = Some(error);
            }
            Err(error) => self.notices.post(|lang| error.message(lang)),
        }
    }

    fn open_text(&mut self, ctx: &Context, text: &str) -> Result<(), ImportError> {
        // The size is checked first, as looking for a code copies the text several times.
        if text.len() > share::MAX_BYTES {
            return Err(ImportError::Shared(SharedError::TooLarge { max_bytes: share::MAX_BYTES }));
        }
        if self.take_codes(text, false) {
            return Ok(());
        }
        if Project::is_stored(text)
            || Shared::is_document(text)
            || link_code::unpack(text).is_some()
        {
            return self.open_shared(ctx, text, None);
        }
        let route = self.screens.route();
        let is_program = match route {
            Route::MapEditor(_) => false,
            // A lesson takes the map out of a program that has one.
            Route::Lesson(_) => studio::looks_like_a_program(text) && !is_map(text),
            // A map may be written as an array in another language.
            Route::Home | Route::Teachers | Route::Builder | Route::Class => {
                studio::looks_like_python(text)
                    || studio::looks_like_a_program(text) && !is_map(text)
            }
            Route::Programs | Route::Studio => {
                studio::looks_like_python(text) || text.trim().contains('\n') && !is_map(text)
            }
        };
        if is_program {
            let project = studio::project_of_text(text);
            self.open_project(
                ctx,
                project.map_err(|error| ImportError::Program(error.into()))?,
                None,
            );
            return Ok(());
        }
        if route.is_map_editor() || (text.trim().contains('\n') && tilemap::looks_like_a_map(text))
        {
            return self.open_map(text);
        }
        let fragment = text.split_once('#').map_or("", |(_, fragment)| fragment.trim());
        if self.open_address_beyond_lessons(ctx, fragment) {
            return Ok(());
        }
        let location = Location::parse(fragment).map_err(ImportError::Address)?;
        self.open_location(location.ok_or(ImportError::EmptyLink)?);
        Ok(())
    }

    fn open_shared(
        &mut self,
        ctx: &Context,
        text: &str,
        file: Option<PathBuf>,
    ) -> Result<(), ImportError> {
        if let Some(shared) = share::program::in_text(text) {
            self.open_shared_program(ctx, shared.map_err(ImportError::Shared)?, None);
            return Ok(());
        }
        self.open_shared_lesson(ctx, Shared::read(text).map_err(ImportError::Shared)?, file);
        Ok(())
    }

    pub(super) fn open_shared_lesson(
        &mut self,
        ctx: &Context,
        shared: Shared,
        file: Option<PathBuf>,
    ) {
        let session = Session::of_shared(&shared, shared.first_step(), &[], None);
        self.show_shared(ctx, session, shared, file);
        self.resume_shared();
    }

    pub(super) fn resume_shared(&mut self) {
        if let Some(shared) = &mut self.screens.lessons.shared {
            shared.resume(&self.autosave);
        }
    }

    /// A page that came from a `file` is watched, and reloads when the file is saved.
    pub(super) fn show_shared(
        &mut self,
        ctx: &Context,
        session: Session,
        shared: Shared,
        file: Option<PathBuf>,
    ) {
        let ctx = ctx.clone();
        let page_file = file.filter(|_| matches!(shared, Shared::Page(..)));
        let watcher = page_file.map(|path| FileWatcher::new(path, move || ctx.request_repaint()));
        self.record_changes();
        self.screens.lessons.shared = Some(SharedLesson::new(session, shared, watcher));
        self.navigate(Some(LessonSlot::Shared));
        if let Some(lesson) = &mut self.screens.lessons.shared {
            lesson.show_question(&self.autosave);
        }
    }

    /// A page with a mistake in it leaves the last good one on the screen.
    fn reload_page(&mut self) {
        let Some(lesson) = &mut self.screens.lessons.shared else { return };
        let Some(path) = lesson.watcher.as_ref().and_then(FileWatcher::changed) else { return };
        let text =
            platform::read_text(path, share::MAX_BYTES, Origin::of_prose(self.settings.lang))
                .map_err(ImportError::Read);
        self.notices.clear();
        match text.and_then(|text| Shared::read(&text).map_err(ImportError::Shared)) {
            Ok(shared) => {
                let session = Session::of_shared(&shared, lesson.screen.session.step, &[], None);
                *lesson = SharedLesson::new(session, shared, lesson.watcher.take());
            }
            Err(error) => self
                .notices
                .post_file_error("cannot-reload", &name_of(path), |lang| error.message(lang)),
        }
    }
}
