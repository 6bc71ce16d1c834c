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
        action::{Dialog, Errand, Handout},
        shell::dialogs::Sharing,
        state::session::{Author, Session},
    },
};
use egui::Context;

impl App {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        self.note_place();
        let (progress, today) = (&self.keeper.progress, platform::today());
        let (name, ending, text) = match errand {
            Errand::Pick => return self.dialogs.open(picture::MAX_BYTES),
            Errand::Export => ("progress", "json", progress.write()),
            Errand::Sheet => ("results", "html", results::as_page(progress, &today, self.lang)),
            Errand::Csv => ("results", "csv", results::as_csv(progress, self.lang)),
        };
        self.dialogs.save(&format!("ugoki-{name}-{today}.{ending}"), text.into_bytes());
    }

    /// Opens the Share dialog on the scene as it stands.
    pub(super) fn begin_sharing(&mut self) {
        let page = self.desks.open_guest().and_then(|guest| match &*guest.shared {
            Shared::Page(_, source) => Some(source.clone()),
            Shared::Scene(_) => None,
        });
        let Some(desk) = self.desks.current() else { return };
        let Session { lesson, step, author, .. } = desk.session;
        let step = match author {
            Author::Ugoki => step,
            Author::Teacher => Page::built_in(lesson, self.lang).steps.len() - 1,
        };
        let file = SceneFile { lesson, step, scene: desk.unasked_session().snapshot() };
        self.sharing = Some(Sharing::new(file, page, desk.is_veiled(), self.sharing.take()));
        self.dialog = Some(Dialog::Share);
    }

    /// Takes something out of the open lesson.
    pub(super) fn hand_out(&mut self, ctx: &Context, handout: Handout) {
        let lang = self.lang;
        let Some(desk) = self.desks.current() else { return };
        let Session { lesson, timeline, layers, .. } = &*desk.shown_session();
        let values = timeline.frame().values(lang);
        let frame = timeline.context(&values, layers, lang);
        let name = |ending: &str| format!("ugoki-{}{ending}", lesson.info.id);
        let picture = || figure::as_svg_file(lesson, &frame);
        let (name, text) = match handout {
            Handout::Worksheet { versions } => {
                // Short enough to type into `ugoki worksheet --seed`, for the same sheets again.
                (
                    name(".html"),
                    worksheet(lesson, versions, (platform::now() % 10_000) as u32, lang),
                )
            }
            Handout::Notes => (name("-notes.html"), notes(lesson, lang)),
            Handout::Program(program, code) => {
                match program.write(lesson, &code, timeline.frame(), lang) {
                    Ok(text) => (program.file_name(lesson), text),
                    Err(fault) => {
                        return self
                            .notices
                            .post(|lang| fault.placed(&code.source, lang).replace('`', ""));
                    }
                }
            }
            Handout::Run => (name(".csv"), figure::run_as_csv(&frame)),
            Handout::Scene(text) => (name(".scene.txt"), text),
            Handout::Page(text) => ("ugoki-page.md".to_owned(), text),
            Handout::Map(text) => ("my-level.txt".to_owned(), text),
            Handout::Svg => (name(".svg"), picture()),
            Handout::Png => return self.dialogs.save_as_png(&name(".png"), &picture()),
            Handout::CopyFigure => {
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
