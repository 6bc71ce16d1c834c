//! What leaves the app: files, the clipboard and the Share dialog.

use super::{App, safeguards::EXPORTED};
use crate::{
    learn::{
        self,
        lab::{Program, ProgramError},
        progress::{self, Kind, Slot},
    },
    model::lesson::StepId,
    platform::{self, Pick},
    share::{
        SceneFile, Shared,
        export::{figure, game, notes::notes, results, worksheet::worksheet},
    },
    studio::project::path,
    ui::{
        action::{Dialog, FileAction, LessonExport},
        shell::dialogs::ShareDialog,
        state::session::{Author, Session},
    },
};
use egui::Context;
use std::{io, rc::Rc};

/// The name that the map editor saves a map under.
pub const MAP_FILE: &str = "my-level.txt";

impl App {
    pub(super) fn open_file_dialog(&mut self, ctx: &Context, action: FileAction) {
        self.record_changes();
        let (progress, today) = (&self.autosave.progress, platform::today());
        let (name, ending, text) = match action {
            FileAction::Open => return self.file_dialogs.open(Pick::File),
            FileAction::OpenSeveral => return self.file_dialogs.open(Pick::Files),
            FileAction::OpenFolder => return self.file_dialogs.open(Pick::Folder),
            FileAction::SaveProgress => ("progress", "json", progress.export()),
            FileAction::SaveNotes(id) => {
                let lang = self.settings.lang;
                let text =
                    learn::notes::page(id, lang).map(|page| notes(&page, lang)).unwrap_or_default();
                return self
                    .file_dialogs
                    .save(&format!("ugoki-{id}-notes.html"), text.into_bytes());
            }
            FileAction::SaveResultSheet => {
                ("results", "html", results::as_page(progress, &today, self.settings.lang))
            }
            FileAction::SaveResultCsv => {
                ("results", "csv", results::as_csv(progress, self.settings.lang))
            }
        };
        if action == FileAction::SaveProgress {
            self.autosave.set_setting(ctx, EXPORTED, &platform::now().to_string());
            if text.len() > progress::MAX_BYTES {
                self.notices.post_text("export-too-large");
            }
        }
        self.file_dialogs.save(&format!("ugoki-{name}-{today}.{ending}"), text.into_bytes());
    }

    /// Opens the Share dialog on the scene as it stands.
    pub(super) fn open_share_dialog(&mut self) {
        let page = self.screens.shared_lesson().map(|lesson| Rc::clone(&lesson.shared));
        let page = page.filter(|shared| !matches!(**shared, Shared::Scene(_)));
        let received = self.screens.shared_lesson().map(|shared| shared.checksum.clone());
        let Some(screen) = self.screens.lesson_mut() else { return };
        let Session { lesson, step, author, .. } = screen.session;
        let id = match author {
            Author::Ugoki => lesson.info.oldest_step_id(step),
            Author::Teacher => StepId::Number(step + 1),
        };
        let slot = Slot::in_lesson(Kind::Scene, lesson.info.id).with_part(&id.to_string());
        // A received scene has a note and locks of its own.
        let slot = received.iter().fold(slot, |slot, checksum| slot.with_part(checksum));
        let step = match author {
            Author::Ugoki => step,
            Author::Teacher => lesson.info.content.step_count() - 1,
        };
        let question = screen.practice.shared().filter(|_| screen.practice.homework.is_none());
        let page = page.filter(|_| question.is_none());
        let file = SceneFile { lesson, step, scene: screen.unasked_session().snapshot(), question };
        self.dialogs.share = Some(ShareDialog::new(
            file,
            (self.autosave.works().content(&slot).cloned(), slot),
            page,
            screen.is_answer_hidden(),
            self.dialogs.share.take(),
        ));
        self.dialogs.shown = Some(Dialog::Share);
    }

    /// The file is saved once the single-file build has been fetched.
    pub(super) fn save_in_html(&mut self, title: String, text: String) {
        self.pending_html = Some((title, text));
        self.file_dialogs.fetch_single_file();
    }

    pub(super) fn finish_html(&mut self, single_file: io::Result<String>) {
        let Some((title, text)) = self.pending_html.take() else { return };
        match single_file.map(|single_file| game::page(&single_file, &title, &text)) {
            Ok(Some(page)) => {
                let stem = Some(path::safe_stem(&title)).filter(|stem| !stem.is_empty());
                self.file_dialogs.save(
                    &format!("{}.ugoki.html", stem.as_deref().unwrap_or("project")),
                    page.into_bytes(),
                );
            }
            Ok(None) => self.notices.post_text("game-html.unfit"),
            Err(error) => self.notices.post_file_error("cannot-open", "ugoki.html", |lang| {
                platform::io_message(&error, lang)
            }),
        }
    }

    /// Says why the student's code cannot go into this kind of program.
    fn post_unwritable(&mut self, program: Program, error: &ProgramError) {
        self.notices.post(|lang| error.message(program, lang).replace('`', ""));
    }

    /// Takes something out of the open lesson.
    pub(super) fn export(&mut self, ctx: &Context, export: LessonExport) {
        let lang = self.settings.lang;
        let Some(screen) = self.screens.lesson_mut() else { return };
        let is_picture =
            matches!(export, LessonExport::Svg | LessonExport::Png | LessonExport::CopyFigure);
        let picture = if is_picture { screen.figure_as_svg(lang) } else { String::new() };
        let Session { lesson, timeline, layers, .. } = &*screen.shown_session();
        let values = timeline.frame().values(lang);
        let frame = timeline.context(&values, layers, lang);
        let name = |ending: &str| format!("ugoki-{}{ending}", lesson.info.id);
        let (name, text) = match export {
            LessonExport::Worksheet { versions } => {
                // The seed is short enough to type into `ugoki worksheet --seed`, for the same sheets again.
                (
                    name(".html"),
                    worksheet(lesson, versions, (platform::now() % 10_000) as u32, lang),
                )
            }
            LessonExport::Program(program, code) => {
                match program.write(lesson, &code, timeline, lang) {
                    Ok(text) => (program.file_name(lesson), text),
                    Err(error) => return self.post_unwritable(program, &error),
                }
            }
            LessonExport::ToStudio(code) => {
                let name = lesson.text(lang, "topic");
                return match Program::write_for_studio(lesson, &code, timeline, lang) {
                    Ok(source) => self.open_source(ctx, &name, &source),
                    Err(error) => self.post_unwritable(Program::Pygame, &error),
                };
            }
            LessonExport::Run => (name(".csv"), figure::run_as_csv(&frame)),
            LessonExport::Map(text) => (MAP_FILE.to_owned(), text),
            LessonExport::Svg => (name(".svg"), picture),
            LessonExport::Png => return self.file_dialogs.save_as_png(&name(".png"), &picture),
            LessonExport::CopyFigure => {
                if platform::copy_picture(ctx, &picture) {
                    self.notices.post_text("copied");
                }
                self.dialogs.shown = None;
                return;
            }
        };
        self.file_dialogs.save(&name, text.into_bytes());
    }
}
