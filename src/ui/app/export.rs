//! Files on their way out of the app.

use super::App;
use crate::{
    base::picture,
    model::page::Page,
    platform,
    share::{
        SceneFile, Shared,
        export::{figure, notes::notes, results, worksheet::worksheet},
    },
    ui::{
        action::{Dialog, FileAction, LessonExport},
        shell::dialogs::ShareDialog,
        state::session::{Author, Session},
    },
};
use egui::Context;

impl App {
    pub(super) fn run_errand(&mut self, action: FileAction) {
        self.record_place();
        let (progress, today) = (&self.autosave.progress, platform::today());
        let (name, ending, text) = match action {
            FileAction::Open => return self.dialogs.open(picture::MAX_BYTES),
            FileAction::SaveProgress => ("progress", "json", progress.write()),
            FileAction::SaveResultSheet => {
                ("results", "html", results::as_page(progress, &today, self.lang))
            }
            FileAction::SaveResultCsv => ("results", "csv", results::as_csv(progress, self.lang)),
        };
        self.dialogs.save(&format!("ugoki-{name}-{today}.{ending}"), text.into_bytes());
    }

    /// Opens the Share dialog on the scene as it stands.
    pub(super) fn begin_sharing(&mut self) {
        let page =
            self.open_lessons.current_shared().and_then(|shared_lesson| {
                match &*shared_lesson.shared {
                    Shared::Page(_, source) => Some(source.clone()),
                    Shared::Scene(_) => None,
                }
            });
        let Some(screen) = self.open_lessons.current() else { return };
        let Session { lesson, step, author, .. } = screen.session;
        let step = match author {
            Author::Ugoki => step,
            Author::Teacher => Page::built_in(lesson, self.lang).steps.len() - 1,
        };
        let file = SceneFile { lesson, step, scene: screen.unasked_session().snapshot() };
        self.share_dialog =
            Some(ShareDialog::new(file, page, screen.is_answer_hidden(), self.share_dialog.take()));
        self.dialog = Some(Dialog::Share);
    }

    /// Takes something out of the open lesson.
    pub(super) fn hand_out(&mut self, ctx: &Context, export: LessonExport) {
        let lang = self.lang;
        let Some(screen) = self.open_lessons.current() else { return };
        let Session { lesson, timeline, layers, .. } = &*screen.shown_session();
        let values = timeline.frame().values(lang);
        let frame = timeline.context(&values, layers, lang);
        let name = |ending: &str| format!("ugoki-{}{ending}", lesson.info.id);
        let picture = || figure::as_svg_file(lesson, &frame);
        let (name, text) = match export {
            LessonExport::Worksheet { versions } => {
                // Short enough to type into `ugoki worksheet --seed`, for the same sheets again.
                (
                    name(".html"),
                    worksheet(lesson, versions, (platform::now() % 10_000) as u32, lang),
                )
            }
            LessonExport::Notes => (name("-notes.html"), notes(lesson, lang)),
            LessonExport::Program(program, code) => {
                match program.write(lesson, &code, timeline.frame(), lang) {
                    Ok(text) => (program.file_name(lesson), text),
                    Err(error) => {
                        return self
                            .notices
                            .post(|lang| error.placed(&code.source, lang).replace('`', ""));
                    }
                }
            }
            LessonExport::Run => (name(".csv"), figure::run_as_csv(&frame)),
            LessonExport::Scene(text) => (name(".scene.txt"), text),
            LessonExport::Page(text) => ("ugoki-page.md".to_owned(), text),
            LessonExport::Map(text) => ("my-level.txt".to_owned(), text),
            LessonExport::Svg => (name(".svg"), picture()),
            LessonExport::Png => return self.dialogs.save_as_png(&name(".png"), &picture()),
            LessonExport::CopyFigure => {
                if platform::copy_picture(ctx, &picture()) {
                    self.notices.post(|lang| lang.text("copied").into_owned());
                }
                self.dialog = None;
                return;
            }
        };
        self.dialogs.save(&name, text.into_bytes());
    }
}
