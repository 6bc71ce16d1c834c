//! Keeps the address and the page's elements in step with the app.

use super::mirror;
use crate::{
    base::deferred::{self, deferred},
    learn::{
        practice::Location,
        progress::{Content, Progress},
    },
    lessons::address::{Address, AddressError},
    platform::{LooseFile, host},
    share::{self, Shared, link_code},
    ui::{action::LessonSlot, app::App, lesson::screen::LessonScreen, state::session::Session},
};
use egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui};
use serde_json::json;
use std::{cell::RefCell, rc::Rc};

/// A frame that describes its controls for the page's mirror costs more, so only one does in this time.
const MIRROR_SECONDS: f64 = 0.25;
/// The address of the game that the page itself holds.
const OWN_GAME: &str = "play";

/// The app, and what the web page has last been told of it.
pub struct Page {
    pub app: App,
    pub ctx: Context,
    /// Input for the next frame.
    pub events: Vec<Event>,
    /// The files that the page has handed over, until it has given them all.
    pub received: Vec<LooseFile>,
    /// What the address bar says, unless the user has just changed it.
    shown: Option<String>,
    mirrored_at: Option<f64>,
    /// The progress that the page holds a copy of, to restart from after a crash.
    kept: Progress,
    /// The shared lesson that was last packed for the address bar, and its code.
    code: Option<(Content, Option<String>)>,
    /// The program, scene, page or assignment that the page holds. Only a file that Share has saved has one.
    game: String,
}

impl Page {
    pub fn new(app: App, ctx: Context, game: String) -> Self {
        Self {
            app,
            ctx,
            events: Vec::new(),
            received: Vec::new(),
            shown: None,
            mirrored_at: None,
            kept: Progress::default(),
            code: None,
            game,
        }
    }

    pub fn attach(&mut self, ctx: &Context) {
        self.app.attach(ctx);
        (self.ctx, self.mirrored_at) = (ctx.clone(), None);
    }

    fn fragment(&mut self) -> Option<String> {
        if let Some(address) = self.app.teachers_address().or_else(|| self.app.studio_address()) {
            return Some(address);
        }
        match self.app.screens.route().slot()? {
            LessonSlot::Own(lesson) => {
                Some(self.app.screens.lesson()?.location(lesson).to_string())
            }
            LessonSlot::Shared if *self.app.screens.shared_lesson()?.source == self.game => {
                Some(OWN_GAME.to_owned())
            }
            LessonSlot::Shared => self.shared_code(),
        }
    }

    /// The shared lesson's code, or `None` if it is too long for a link.
    fn shared_code(&mut self) -> Option<String> {
        let source = &self.app.screens.lessons.shared.as_ref()?.source;
        self.code.take_if(|(of, _)| of != source);
        let pack = || (source.clone(), share::link(source, None));
        self.code.get_or_insert_with(pack).1.clone()
    }

    /// Follows an address of the studio, of a teacher's screen or of this page's own game, and returns whether it is one.
    fn go_beyond_lessons(&mut self, fragment: &str) -> bool {
        if fragment.strip_prefix('#') != Some(OWN_GAME) || self.game.is_empty() {
            return self.app.open_address_beyond_lessons(&self.ctx, fragment);
        }
        match share::program::in_text(&self.game) {
            Some(Ok(project)) => self.app.open_shared_program(&self.ctx, project, Some(OWN_GAME)),
            Some(Err(error)) => self.app.notices.post(|lang| error.message(lang)),
            None => self.app.paste(&self.ctx, &self.game),
        }
        true
    }

    pub fn go(&mut self, fragment: &str, is_fresh: bool) {
        self.app.held = None;
        if deferred::is_loaded() && deferred!(Page::go_beyond_lessons(self, fragment)) {
            self.shown = None;
            return;
        }
        if link_code::unpack(fragment).is_some() {
            (self.shown, self.app.dialogs.shown) = (None, None);
            // Back leads to the scene as the student left it.
            if self.shared_code().is_some_and(|code| fragment.strip_prefix('#') == Some(&code)) {
                return self.app.navigate(Some(LessonSlot::Shared));
            }
            self.app.navigate(None);
            return match Shared::without_code(fragment) {
                _ if is_fresh => {}
                Some(shared) => self.app.open_shared_lesson(&self.ctx, shared, None),
                None => deferred!(App::paste(&mut self.app, &self.ctx, fragment)),
            };
        }
        let location = Location::parse(fragment).unwrap_or_else(|error| {
            self.app.notices.post(|lang| error.message(lang));
            match error {
                AddressError::UnknownLesson(_) => None,
                AddressError::NoStep { lesson, .. } => {
                    Some(Location::Step(Address { lesson, step: 0 }))
                }
                AddressError::NoTask { lesson, .. } => Some(Location::Task { lesson, index: 0 }),
            }
        });
        (self.shown, self.app.dialogs.shown) = (None, None);

        match location {
            Some(location) => self.app.open_location(location),
            None => self.app.navigate(None),
        }
        if let (true, Some(screen)) = (is_fresh, self.app.screens.lesson_mut()) {
            *screen = LessonScreen::new(Session::new(
                screen.session.lesson,
                screen.session.step,
                &[],
                None,
            ));
        }
    }

    fn after_frame(&mut self, output: &mut FullOutput) {
        let fragment = self.fragment().unwrap_or_default();
        if self.shown.as_ref() != Some(&fragment) {
            host::show_address(&fragment, self.shown.is_none());
            self.shown = Some(fragment);
        }

        // A file that has been dropped waits too.
        host::show_waiting(
            deferred::take_refusal() || self.app.file_dialogs.0.is_some() && !deferred::is_loaded(),
        );

        let Some(tree) = output.platform_output.accesskit_update.take() else {
            return self.ctx.request_repaint_after_secs(MIRROR_SECONDS as f32 + 0.03);
        };
        let lang = self.app.settings.lang;
        let lesson = self.app.screens.lesson_mut().map(|screen| mirror::lesson(screen, lang));
        let program = self.app.screens.shown_studio().map(|screen| screen.program.title(lang));
        let controls = mirror::controls(&tree, self.ctx.zoom_factor());
        let is_dark = self.ctx.theme() == egui::Theme::Dark;
        host::mirror(&json!({"lang": lang.code(), "isDark": is_dark, "lesson": lesson, "program": program, "controls": controls, "announcement": mirror::announcement(&tree)}).to_string());
        self.app.record_changes();
        let unsaved = self.app.autosave.unsaved();
        if self.kept != unsaved {
            self.kept = unsaved;
            host::keep(&self.kept.write());
        }
        if self.mirrored_at.replace(self.ctx.input(|input| input.time)).is_none() {
            host::ready();
        }
    }
}

/// The page outlives eframe's hold on it, which ends when a WebGL context is lost.
pub struct PageHandle(pub Rc<RefCell<Page>>);

impl eframe::App for PageHandle {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let page = &mut *self.0.borrow_mut();
        input.events.append(&mut page.events);
        let since = page.mirrored_at.zip(input.time).map(|(then, now)| now - then);
        if since.is_none_or(|since| since >= MIRROR_SECONDS) {
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.borrow_mut().app.show(ui);
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        // eframe copies nothing over plain HTTP, and does not say when copying fails.
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            host::copy_text(text);
            false
        });
        self.0.borrow_mut().after_frame(output);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.borrow().app.clear_color(visuals)
    }
}
