//! The app in a web page. `web/main.js` makes one [`Ugoki`], and tells it what the browser does.

mod mirror;
mod page;

use super::{App, LaunchOptions};
use crate::{
    base::{
        deferred::{self, deferred},
        picture::{Bitmap, PictureError},
        text::Lang,
    },
    learn::practice::Location,
    platform::{self, FileEvent, Given, LooseFile, Store},
    share::{Shared, export::book, link_code},
    ui::{kit::fonts, studio::StudioScreen},
};
use egui::{
    Event,
    accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId},
};
use page::{Page, PageHandle};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// A page has no window to open.
pub struct WindowError;

impl WindowError {
    pub fn message(&self, lang: Lang) -> String {
        lang.text("not-a-window").into_owned()
    }
}

/// For the command line, which a page does not have.
pub fn open_window(_launch: LaunchOptions, _size: Option<[u32; 2]>) -> Result<(), WindowError> {
    Err(WindowError)
}

/// The lessons as one HTML page, for a browser that cannot run the app.
#[wasm_bindgen]
pub fn book(lang: &str) -> String {
    deferred!(book::one_page(Lang::from_locale(lang).unwrap_or(Lang::En)))
}

/// The second part of the download has been linked in.
#[wasm_bindgen(js_name = finishLoading)]
pub fn finish_loading() {
    deferred::set_loaded(true);
}

/// Whether this address opens with the first part of the download alone.
#[wasm_bindgen(js_name = isInFirstPart)]
pub fn is_in_first_part(fragment: &str) -> bool {
    match link_code::unpack(fragment) {
        Some(_) => Shared::without_code(fragment).is_some(),
        None => Location::parse(fragment).is_ok(),
    }
}

/// The app as JavaScript sees it.
#[wasm_bindgen]
pub struct Ugoki {
    runner: eframe::WebRunner,
    page: Rc<RefCell<Page>>,
}

#[wasm_bindgen]
impl Ugoki {
    /// `lang` is what the link asks for, if anything. `game` is the stored project that the page holds, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(lang: &str, game: String) -> Self {
        let (ctx, asked) = (egui::Context::default(), Lang::from_locale(lang));
        let launch = LaunchOptions {
            insists_on_lang: asked.is_some(),
            store: Some(Store::in_data_folder()),
            ..LaunchOptions::new(asked.unwrap_or_else(platform::system_lang))
        };
        let mut app = App::new(&ctx, launch);
        app.speaker = Some(platform::Speaker::new());
        Self {
            runner: eframe::WebRunner::new(),
            page: Rc::new(RefCell::new(Page::new(app, ctx, game))),
        }
    }

    /// Starts to draw on `canvas`, and stops drawing on any other. It fails without WebGL.
    pub async fn attach(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let page = Rc::clone(&self.page);
        let create: eframe::AppCreator = Box::new(move |creation| {
            page.borrow_mut().attach(&creation.egui_ctx);
            Ok(Box::new(PageHandle(page)))
        });
        let options = eframe::WebOptions {
            should_stop_propagation: Box::new(|_| false),
            // Dithering is for gradients, of which there are none.
            dithering: false,
            ..Default::default()
        };
        self.runner.start(canvas, options, create).await
    }

    /// Takes up the kanji that came with the second part of the download.
    #[wasm_bindgen(js_name = reloadFonts)]
    pub fn reload_fonts(&self) {
        self.update_page(|page| page.ctx.set_fonts(fonts::definitions()));
    }

    /// The address has changed. With `is_fresh`, the step opens without the values saved for it.
    pub fn go(&self, fragment: &str, is_fresh: bool) {
        self.update_page(|page| page.go(fragment, is_fresh));
    }

    /// The tab is out of sight, and may never come back. Returns what is not saved yet, if anything may be.
    pub fn pause(&self) -> Option<String> {
        self.update_page(|page| {
            if let Some(screen) = page.app.screens.lesson_mut() {
                let timeline = &mut screen.shown_session().timeline;
                timeline.seek(timeline.cursor());
            }
            if let Some(screen) = page.app.screens.shown_studio() {
                deferred!(StudioScreen::pause(screen));
            }
            page.app.save_now();
            let autosave = &page.app.autosave;
            (!autosave.is_all_saved()).then(|| autosave.unsaved().write())
        })
    }

    /// A commit of the files has ended. Returns whether all is now saved.
    pub fn committed(&self, outcome: &str) -> bool {
        // A hidden tab draws no frames, so this cannot wait for the next one.
        self.update_page(|page| {
            page.app.autosave.end_commit(outcome);
            page.app.autosave.is_all_saved()
        })
    }

    /// Whether closing the tab would lose work that could not be saved.
    #[wasm_bindgen(js_name = hasWorkAtRisk)]
    pub fn has_work_at_risk(&self) -> bool {
        self.page.borrow().app.autosave.has_work_at_risk()
    }

    /// The browser has left full screen, as it does on Esc without passing the key on.
    #[wasm_bindgen(js_name = stopPresenting)]
    pub fn stop_presenting(&self) {
        self.update_page(|page| {
            page.app.presenter = None;
            if let Some(screen) = page.app.screens.shown_studio() {
                deferred!(StudioScreen::note_end_of_full_screen(screen, &page.ctx));
            }
        });
    }

    /// Another tab has saved.
    pub fn merge(&self) {
        self.update_page(|page| page.app.autosave.save_soon(&page.ctx));
    }

    /// Takes one of the files that were picked or dropped together.
    pub fn receive(&self, path: String, bytes: Vec<u8>) {
        self.page.borrow_mut().received.push(LooseFile { path, bytes });
    }

    /// Opens all that has been received.
    #[wasm_bindgen(js_name = openReceived)]
    pub fn open_received(&self, is_dropped: bool) {
        self.update_page(|page| {
            let given =
                Given { files: std::mem::take(&mut page.received), disk_path: None, is_dropped };
            page.app.file_dialogs.0 = Some(FileEvent::Given(given));
        });
    }

    /// A file that was picked or dropped could not be read.
    pub fn unreadable(&self, name: String) {
        let error = std::io::Error::from(std::io::ErrorKind::PermissionDenied);
        self.update_page(|page| {
            page.app.file_dialogs.0 = Some(FileEvent::Unreadable(name.into(), error));
        });
    }

    /// The page has made the single-file build, or has failed to download its wasm.
    #[wasm_bindgen(js_name = takeSingleFile)]
    pub fn take_single_file(&self, text: Option<String>) {
        self.update_page(|page| match text {
            Some(text) => page.app.file_dialogs.0 = Some(FileEvent::SingleFile(Ok(text))),
            None => {
                page.app.dialogs.shown = None;
                page.app.notices.post_text("web-no-download");
            }
        });
    }

    /// A picture has been decoded. It has no pixels if it could not be.
    pub fn decoded(&self, width: usize, height: usize, rgba: Vec<u8>) {
        self.update_page(|page| {
            page.app.assets.decoder.done =
                Some(Bitmap::new(width, height, rgba).ok_or(PictureError::Damaged));
        });
    }

    /// Shows one of the interface's messages.
    pub fn notify(&self, message: &str) {
        self.update_page(|page| page.app.notices.post_text(message));
    }

    /// Something that the app reads from the page has changed.
    pub fn repaint(&self) {
        self.page.borrow().ctx.request_repaint();
    }

    /// The device has a tilt sensor, which the user has switched on or not.
    #[wasm_bindgen(js_name = offerTilt)]
    pub fn offer_tilt(&self, is_on: bool) {
        self.update_page(|page| (page.app.tilt.is_offered, page.app.tilt.is_on) = (true, is_on));
    }

    /// The tilt sensor has a new reading: from −1, with the left edge straight down, to 1.
    pub fn tilt(&self, reading: f64) {
        let page = &mut *self.page.borrow_mut();
        page.app.tilt.reading = Some(reading).filter(|reading| reading.is_finite());
        if page.app.tilt.is_on
            && page.app.screens.lesson_mut().is_some_and(|screen| screen.session.tilted().is_some())
        {
            page.ctx.request_repaint();
        }
    }

    /// A screen reader has pressed a mirrored control, or given it a value.
    pub fn act(&self, id: &str, value: Option<f64>) {
        let Ok(id) = id.parse() else { return };
        let request = ActionRequest {
            action: if value.is_some() { Action::SetValue } else { Action::Click },
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: value.map(ActionData::NumericValue),
        };
        self.update_page(|page| page.events.push(Event::AccessKitActionRequest(request)));
    }

    fn update_page<T>(&self, change: impl FnOnce(&mut Page) -> T) -> T {
        let page = &mut *self.page.borrow_mut();
        page.ctx.request_repaint();
        change(page)
    }
}
