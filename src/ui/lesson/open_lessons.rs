//! The lessons that are open: the user's own, and one that somebody handed them.

use super::screen::LessonScreen;
use crate::{
    lessons,
    platform::FileWatcher,
    share::Shared,
    ui::{
        action::Route,
        state::{autosave::Autosave, session::Session},
    },
};
use std::rc::Rc;

/// A scene or a page from a link or a file. Its place is never saved, so it overwrites nothing.
pub struct SharedLesson {
    pub screen: LessonScreen,
    pub shared: Rc<Shared>,
    pub watch: Option<FileWatcher>,
    /// If it is a visit from a game: where that is, and the guest that this one has displaced.
    pub origin: Option<(Route, Option<Box<Self>>)>,
}

impl SharedLesson {
    pub fn new(session: Session, shared: Shared, watch: Option<FileWatcher>) -> Self {
        Self { screen: LessonScreen::new(session), shared: Rc::new(shared), watch, origin: None }
    }

    /// A page's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        match &*self.shared {
            Shared::Page(page, _) if !page.title.is_empty() => Some(&page.title),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct OpenLessons {
    /// By place in the registry. A lesson that is left stays as it was.
    own: [Option<LessonScreen>; lessons::ALL.len()],
    pub shared_lesson: Option<SharedLesson>,
    open: Route,
}

impl OpenLessons {
    pub fn open(&self) -> Route {
        self.open
    }

    pub fn current(&mut self) -> Option<&mut LessonScreen> {
        match self.open {
            Route::Home => None,
            Route::Lesson(place) => self.own[place].as_mut(),
            Route::Shared => {
                self.shared_lesson.as_mut().map(|shared_lesson| &mut shared_lesson.screen)
            }
        }
    }

    pub fn current_shared(&self) -> Option<&SharedLesson> {
        self.shared_lesson.as_ref().filter(|_| self.open == Route::Shared)
    }

    /// Opens a lesson as the command line asks, whatever was saved.
    pub fn start_with(&mut self, session: Session) {
        let place = lessons::index_of(session.lesson);
        (self.own[place], self.open) = (Some(LessonScreen::new(session)), Route::Lesson(place));
    }

    pub fn record_place(&mut self, autosave: &mut Autosave) {
        let is_own = self.open != Route::Shared;
        let Some(screen) = self.current().filter(|screen| screen.is_unsaved) else { return };
        screen.is_unsaved = false;
        if is_own {
            autosave.record_place(screen.session.lesson.info.id, screen.place());
        }
    }

    /// A lesson opens where it was left, in this visit or an earlier one.
    pub fn navigate(&mut self, open: Route, autosave: &mut Autosave) {
        self.record_place(autosave);
        self.current().into_iter().for_each(LessonScreen::leave);
        self.open = open;
        if let Route::Lesson(lesson) = open {
            self.own[lesson].get_or_insert_with(|| {
                let mut screen =
                    LessonScreen::new(Session::new(&lessons::ALL[lesson], 0, &[], None));
                if let Some(place) = autosave.progress.places.get(screen.session.lesson.info.id) {
                    screen.return_to(place, autosave);
                }
                screen
            });
        }
        self.current().into_iter().for_each(|screen| screen.session.timeline.resume());
    }
}
