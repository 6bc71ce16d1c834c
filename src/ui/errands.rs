//! Files on their way out of the app, and into it.

use super::{App, session::Session, shell::Errand};
use crate::{
    export::{figure, worksheet::worksheet},
    platform::{self, FileNews},
    progress::{MAX_BYTES, Progress, Unreadable},
    report,
    text::quote,
};
use egui::{Context, OpenUrl};
use std::io;

impl App {
    pub(super) fn run_errand(&mut self, ctx: &Context, errand: Errand) {
        self.note_place();
        let (progress, today) = (&self.keeper.progress, platform::today());
        let (name, ending, text) = match errand {
            Errand::Import => return self.dialogs.open(MAX_BYTES),
            Errand::Export => ("progress", "json", progress.write()),
            Errand::Sheet => ("results", "html", report::as_page(progress, &today, self.lang)),
            Errand::Csv => ("results", "csv", report::as_csv(progress, self.lang)),
            _ => return self.hand_out(ctx, errand),
        };
        self.dialogs.save(&format!("ugoki-{name}-{today}.{ending}"), text.into_bytes());
    }

    /// Takes something out of the open lesson.
    fn hand_out(&mut self, ctx: &Context, errand: Errand) {
        let lang = self.lang;
        let Some(desk) = self.desk() else { return };
        let Session { lesson, timeline, layers, .. } = &*desk.shown_session();
        let values = timeline.frame().values(lang);
        let context = timeline.context(&values, layers, lang);
        let (ending, text) = match errand {
            Errand::Worksheet { versions } => {
                // Short enough to type into `ugoki worksheet --seed`, for the same sheets again.
                ("html", worksheet(lesson, versions, (platform::now() % 10_000) as u32, lang))
            }
            Errand::Run => ("csv", figure::run_as_csv(&context)),
            Errand::Svg => ("svg", figure::as_svg_file(lesson, &context)),
            _ => ("png", figure::as_svg_file(lesson, &context)),
        };
        let name = format!("ugoki-{}.{ending}", lesson.info.id);
        match errand {
            Errand::CopyFigure => {
                if platform::copy_picture(ctx, &text) {
                    self.notices.post(|lang| lang.text("copied").into_owned());
                }
                self.dialog = None;
            }
            Errand::Png => self.dialogs.save_as_png(&name, &text),
            _ => self.dialogs.save(&name, text.into_bytes()),
        }
    }

    /// Call once a frame.
    pub(super) fn hear_of_files(&mut self, ctx: &Context) {
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let dropped = dropped.map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            FileNews::Opened(name, platform::read_file(&path, MAX_BYTES))
        });
        if self.dialogs.is_open() {
            ctx.request_repaint_after_secs(0.2);
        }
        let Some(news) = dropped.or_else(|| self.dialogs.news()) else { return };
        match news {
            FileNews::Opened(name, bytes) => self.import(ctx, &quote(&name), bytes),
            FileNews::NoDialog => {
                self.notices.post(|lang| lang.text("no-file-dialog").into_owned())
            }
            FileNews::Saved(Err(error)) => self.notices.post(|lang| {
                lang.format("cannot-write", &[("cause", &platform::describe(&error, lang))])
            }),
            FileNews::Saved(Ok(path)) => {
                let file = path.display().to_string();
                self.notices.post(|lang| lang.format("saved-as", &[("file", &file)]));
                if file.ends_with(".html") {
                    ctx.open_url(OpenUrl::new_tab(file));
                }
            }
        }
        // A notice cannot be closed from behind a dialog.
        self.dialog = None;
    }

    fn import(&mut self, ctx: &Context, name: &str, bytes: io::Result<Vec<u8>>) {
        let read = bytes.map(|bytes| Progress::read(&bytes));
        self.notices.post(|lang| {
            let cause = match &read {
                Ok(Ok(_)) => return lang.format("imported", &[("file", name)]),
                Ok(Err(Unreadable::TooLarge)) => lang.format(
                    "map-too-many-bytes",
                    &[("limit", &(MAX_BYTES / 1_000_000).to_string())],
                ),
                Ok(Err(Unreadable::Damaged)) => lang.text("import-damaged").into_owned(),
                Ok(Err(Unreadable::Newer)) => lang.text("import-newer").into_owned(),
                Err(error) => platform::describe(error, lang),
            };
            lang.format("cannot-import", &[("file", name), ("cause", &cause)])
        });
        if let Ok(Ok(imported)) = read {
            self.close_desks();
            self.keeper.progress.import(imported);
            self.keeper.save_soon(ctx);
        }
    }
}
