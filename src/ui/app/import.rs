//! What comes into the app: a picked or dropped file, a pasted link, a page that was saved again.

use super::App;
use crate::{
    base::{
        picture,
        text::{self, Lang, quote},
    },
    learn::progress::{self, Progress, ProgressError},
    lessons::address::Address,
    model::tilemap::{self, TileMap},
    platform::{self, FileEvent, FileWatcher},
    share::{self, Shared, code},
    ui::{
        action::{AppAction, Dialog, Route},
        lesson::open_lessons::SharedLesson,
        state::session::Session,
    },
};
use egui::{Context, OpenUrl};
use std::{
    io,
    path::{Path, PathBuf},
};

/// What `read` gives, or why not in each language.
fn in_both<T>(read: impl Fn(Lang) -> Result<T, String>) -> Result<T, [String; 2]> {
    read(Lang::En).map_err(|english| [english, read(Lang::Ja).err().unwrap_or_default()])
}

fn name_of(path: &Path) -> String {
    quote(&path.file_name().unwrap_or_default().to_string_lossy())
}

impl App {
    /// Call once a frame.
    pub(super) fn hear_of_files(&mut self, ctx: &Context) {
        self.reload_page();
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let dropped = dropped.map(|path| {
            FileEvent::Opened(path.clone(), platform::read_file(&path, picture::MAX_BYTES))
        });
        if self.dialogs.is_open() {
            ctx.request_repaint_after_secs(0.2);
        }
        let Some(news) = dropped.or_else(|| self.dialogs.news()) else { return };
        match news {
            FileEvent::Opened(path, bytes) => self.open_file(ctx, path, bytes),
            FileEvent::NoDialog => {
                self.notices.post(|lang| lang.text("no-file-dialog").into_owned());
            }
            FileEvent::Saved(Err(error)) => self.notices.post(|lang| {
                lang.format("cannot-write", &[("cause", &platform::describe(&error, lang))])
            }),
            FileEvent::Saved(Ok(path)) => {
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

    fn open_file(&mut self, ctx: &Context, path: PathBuf, bytes: io::Result<Vec<u8>>) {
        if let Some(verdict) =
            bytes.as_ref().ok().and_then(|bytes| picture::inspect(&path.to_string_lossy(), bytes))
        {
            self.assets.decoding = name_of(&path);
            return match verdict {
                Ok(()) => self.assets.decoder.begin(bytes.unwrap_or_default()),
                Err(error) => self.show_picture_error(error),
            };
        }
        let is_json =
            |bytes: &[u8]| bytes.iter().filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"{\"");
        if let Ok(bytes) = &bytes
            && (is_json(bytes) || path.extension().is_some_and(|ending| ending == "json"))
        {
            return self.import(ctx, &name_of(&path), bytes);
        }
        let is_map = |text: &str| {
            let is_marked = Shared::is_document(text)
                || code::unpack(text.get(..text.len().min(20_000)).unwrap_or(text)).is_some();
            !is_marked && path.extension().is_none_or(|ending| ending != "md")
        };
        let text = in_both(|lang| {
            platform::decode(
                bytes.as_ref().map_err(|error| platform::describe(error, lang))?,
                share::MAX_BYTES,
                lang,
            )
        });
        let opened = text.and_then(|text| {
            if is_map(&text) {
                self.open_map(&text)
            } else {
                in_both(|lang| Shared::read(&text, lang))
                    .map(|shared| self.open_shared(ctx, shared, Some(path.clone())))
            }
        });
        opened.unwrap_or_else(|causes| {
            self.notices.post_cause("cannot-open", &name_of(&path), &causes);
        });
    }

    /// Outside the editor, a text that is mostly not tiles was never meant as a map.
    fn open_map(&mut self, text: &str) -> Result<(), [String; 2]> {
        if !self.is_editing && !tilemap::looks_like_a_map(text) {
            return Err(Lang::ALL.map(|lang| lang.text("not-ours").into_owned()));
        }
        let read =
            TileMap::read(text).map_err(|error| Lang::ALL.map(|lang| error.message(lang)))?;
        self.receive_map(read);
        Ok(())
    }

    fn import(&mut self, ctx: &Context, name: &str, bytes: &[u8]) {
        match Progress::read(bytes) {
            Ok(imported) => {
                self.notices.post(|lang| lang.format("imported", &[("file", name)]));
                self.close_lessons();
                self.autosave.progress.import(imported);
                self.autosave.save_soon(ctx);
            }
            Err(unreadable) => {
                let causes = Lang::ALL.map(|lang| match unreadable {
                    ProgressError::TooLarge => text::too_large(lang, progress::MAX_BYTES),
                    ProgressError::Damaged => lang.text("import-damaged").into_owned(),
                    ProgressError::Newer => lang.text("import-newer").into_owned(),
                });
                self.notices.post_cause("cannot-import", name, &causes);
            }
        }
    }

    /// Opens a link, a code, or the text of a scene or a page.
    pub(super) fn paste(&mut self, ctx: &Context, text: &str) {
        // The size comes first, as looking for a code copies the text several times.
        let opened = if text.len() > share::MAX_BYTES {
            Err(Lang::ALL.map(|lang| text::too_large(lang, share::MAX_BYTES)))
        } else if Shared::is_document(text) || code::unpack(text).is_some() {
            in_both(|lang| Shared::read(text, lang))
                .map(|shared| self.open_shared(ctx, shared, None))
        } else if self.is_editing || (text.trim().contains('\n') && tilemap::looks_like_a_map(text))
        {
            self.open_map(text)
        } else {
            let fragment = text.split_once('#').map_or("", |(_, fragment)| fragment.trim());
            let address = in_both(|lang| {
                let address = Address::parse(fragment).map_err(|error| error.message(lang))?;
                address.ok_or_else(|| lang.text("link-has-nothing").into_owned())
            });
            address.map(|address| self.apply(ctx, AppAction::GoTo(address)))
        };
        match opened {
            Ok(()) => (self.dialog, self.open_dialog) = Default::default(),
            Err(causes) if self.dialog == Some(Dialog::Open) => {
                self.open_dialog.problem = Some(causes);
            }
            Err(causes) => self.notices.post(|lang| causes[lang as usize].clone()),
        }
    }

    fn open_shared(&mut self, ctx: &Context, shared: Shared, file: Option<PathBuf>) {
        let step = if let Shared::Scene(scene) = &shared { scene.step } else { 0 };
        self.receive(ctx, Session::of_shared(&shared, step, &[], None), shared, file);
    }

    pub(super) fn receive(
        &mut self,
        ctx: &Context,
        session: Session,
        shared: Shared,
        file: Option<PathBuf>,
    ) {
        let ctx = ctx.clone();
        let page_file = file.filter(|_| matches!(shared, Shared::Page(..)));
        let watch = page_file.map(|path| FileWatcher::new(path, move || ctx.request_repaint()));
        self.open_lessons.shared_lesson = Some(SharedLesson::new(session, shared, watch));
        self.share_dialog.iter_mut().for_each(|share_dialog| share_dialog.forget_scene());
        self.navigate(Route::Shared);
    }

    /// A page with a mistake in it leaves the last good one on the screen.
    fn reload_page(&mut self) {
        let Some(shared_lesson) = &mut self.open_lessons.shared_lesson else { return };
        let Some(path) = shared_lesson.watch.as_ref().and_then(FileWatcher::changed) else {
            return;
        };
        let read =
            in_both(|lang| Shared::read(&platform::read_text(path, share::MAX_BYTES, lang)?, lang));
        self.notices.clear();
        match read {
            Ok(shared) => {
                let session =
                    Session::of_shared(&shared, shared_lesson.screen.session.step, &[], None);
                *shared_lesson = SharedLesson::new(session, shared, shared_lesson.watch.take());
            }
            Err(causes) => self.notices.post_cause("cannot-reload", &name_of(path), &causes),
        }
    }
}
