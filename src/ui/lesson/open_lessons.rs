//! The lessons that are open: the user's own, and one that somebody handed them.

use super::screen::Desk;
use crate::{
    lessons,
    platform::Watch,
    share::Shared,
    ui::{
        action::Open,
        state::{autosave::Keeper, session::Session},
    },
};
use std::rc::Rc;

/// A scene or a page from a link or a file. Its place is never saved, so it overwrites nothing.
pub struct Guest {
    pub desk: Desk,
    pub shared: Rc<Shared>,
    pub watch: Option<Watch>,
    /// If it is a visit from a game: where that is, and the guest that this one has displaced.
    pub origin: Option<(Open, Option<Box<Guest>>)>,
}

impl Guest {
    pub fn new(session: Session, shared: Shared, watch: Option<Watch>) -> Self {
        Self { desk: Desk::new(session), shared: Rc::new(shared), watch, origin: None }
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
pub struct Desks {
    /// By place in the registry. A lesson that is left stays as it was.
    own: [Option<Desk>; lessons::ALL.len()],
    pub guest: Option<Guest>,
    open: Open,
}

impl Desks {
    pub fn open(&self) -> Open {
        self.open
    }

    pub fn current(&mut self) -> Option<&mut Desk> {
        match self.open {
            Open::Home => None,
            Open::Lesson(place) => self.own[place].as_mut(),
            Open::Guest => self.guest.as_mut().map(|guest| &mut guest.desk),
        }
    }

    pub fn open_guest(&self) -> Option<&Guest> {
        self.guest.as_ref().filter(|_| self.open == Open::Guest)
    }

    /// Opens a lesson as the command line asks, whatever was saved.
    pub fn start_with(&mut self, session: Session) {
        let place = lessons::place(session.lesson);
        (self.own[place], self.open) = (Some(Desk::new(session)), Open::Lesson(place));
    }

    pub fn note_place(&mut self, keeper: &mut Keeper) {
        let is_own = self.open != Open::Guest;
        let Some(desk) = self.current().filter(|desk| desk.is_unsaved) else { return };
        desk.is_unsaved = false;
        if is_own {
            keeper.note_place(desk.session.lesson.info.id, desk.place());
        }
    }

    /// A lesson opens where it was left, in this visit or an earlier one.
    pub fn turn_to(&mut self, open: Open, keeper: &mut Keeper) {
        self.note_place(keeper);
        self.current().into_iter().for_each(Desk::leave);
        self.open = open;
        if let Open::Lesson(lesson) = open {
            self.own[lesson].get_or_insert_with(|| {
                let mut desk = Desk::new(Session::new(&lessons::ALL[lesson], 0, &[], None));
                if let Some(place) = keeper.progress.places.get(desk.session.lesson.info.id) {
                    desk.return_to(place, keeper);
                }
                desk
            });
        }
        self.current().into_iter().for_each(|desk| desk.session.timeline.resume());
    }
}
