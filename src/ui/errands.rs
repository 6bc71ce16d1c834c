//! Files on their way out of the app, and into it.

use super::{App, shell::Errand};
use crate::{
    platform::{self, FileNews},
    progress::{MAX_BYTES, Progress, Unreadable},
    report,
    text::quote,
};
use egui::{Context, OpenUrl};
use std::io;

impl App {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        self.note_place();
        let (progress, today) = (&self.keeper.progress, platform::today());
        let (name, ending, text) = match errand {
            Errand::Import => return self.dialogs.open(MAX_BYTES),
            Errand::Export => ("progress", "json", progress.write()),
            Errand::Sheet => ("results", "html", report::as_page(progress, &today, self.lang)),
            Errand::Csv => ("results", "csv", report::as_csv(progress, self.lang)),
        };
        self.dialogs.save(&format!("ugoki-{name}-{today}.{ending}"), text.into_bytes());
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
