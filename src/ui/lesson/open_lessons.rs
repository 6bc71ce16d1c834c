//! The lessons that are open: the user's own, and one that somebody shared with them.

use super::screen::LessonScreen;
use crate::{
    base::{deferred::deferred, quantity::Key, text::Lang},
    classroom::{Assignment, Homework},
    learn::{
        lab,
        progress::{Content, Kind, Slot, Work},
    },
    lessons,
    model::{
        lesson::{Frame, LessonEntry},
        page::{Page, Scene},
        param::Params,
    },
    platform::FileWatcher,
    share::{SceneFile, Shared},
    ui::{
        action::LessonSlot,
        state::{autosave::Autosave, session::Session},
    },
};
use std::rc::Rc;

/// A scene, a page or an assignment from a link or a file. Its place is saved apart from the user's own.
pub struct SharedLesson {
    pub screen: LessonScreen,
    pub shared: Rc<Shared>,
    /// The text of its file.
    pub source: Content,
    /// The checksum of `source`, in the names that it is saved under.
    pub checksum: String,
    /// Watches a page's file, so that the page reloads when a teacher saves it.
    pub watcher: Option<FileWatcher>,
    pub visit: Option<Visit>,
    /// False for what a teacher only tries or looks into.
    pub is_saved: bool,
    /// What an assignment's work held when it was last read or written here.
    pub saved_homework: Option<Content>,
}

/// The way back from a lesson that was opened from the game's X-ray.
pub struct Visit {
    pub from: LessonSlot,
    /// The shared lesson that was open before the visit took its slot.
    pub displaced: Option<Box<SharedLesson>>,
}

fn homework_slot(assignment: &Assignment) -> Slot {
    Slot::of(Kind::Homework).with_part(&assignment.id)
}

impl SharedLesson {
    pub fn new(session: Session, shared: Shared, watcher: Option<FileWatcher>) -> Self {
        let (source, mut screen) = (shared.source(), LessonScreen::new(session));
        if let Shared::Assignment(assignment) = &shared {
            screen.show_homework(Homework::new(Rc::clone(assignment), Vec::new()));
        }
        Self {
            screen,
            shared: Rc::new(shared),
            checksum: format!("{:08x}", crc32fast::hash(source.as_bytes())),
            source: source.into(),
            watcher,
            visit: None,
            is_saved: true,
            saved_homework: None,
        }
    }

    fn place_name(&self) -> String {
        format!("{}/{}", Kind::Received.name(), self.checksum)
    }

    /// Goes to where the user left this same scene or page, if they have changed anything in it.
    pub fn resume(&mut self, autosave: &Autosave) {
        if let Shared::Assignment(assignment) = &*self.shared {
            let saved = autosave.works().content(&homework_slot(assignment));
            // Homework that cannot be read stays as it is, and new answers become another work.
            if let Some(homework) = saved
                .and_then(|saved| deferred!(Homework::resume(Rc::clone(assignment), saved)).ok())
            {
                self.screen.show_homework(homework);
                self.saved_homework = saved.cloned();
            }
        } else if let Some(place) = autosave.progress.places.get(&self.place_name()) {
            self.screen.return_to(place, autosave);
        }
    }

    /// Saves the place, and the scene or page too, so that it can be found again without its link.
    pub fn record_place(&mut self, autosave: &mut Autosave) {
        if self.visit.is_some() || !self.is_saved {
            return;
        }
        if let Some(homework) = &self.screen.practice.homework {
            let content = Content::from(deferred!(Homework::write(homework)));
            let before = self.saved_homework.replace(content.clone());
            let id =
                autosave.write_work(&homework_slot(&homework.assignment), before.as_ref(), content);
            if before.is_none() {
                autosave.change_works(|works, _| works.rename(&id, &homework.assignment.title));
            }
            return;
        }
        autosave.record_place(&self.place_name(), self.screen.place());
        let is_kept = autosave.works().all().any(|work| work.content == self.source);
        // A watched page has a file, and would be added again each time that was saved.
        if !is_kept && self.watcher.is_none() {
            let slot = Slot::in_lesson(Kind::Received, self.screen.session.lesson.info.id);
            autosave.write_work(&slot, None, self.source.clone());
        }
    }

    /// Erases the answers to this assignment and the programs that were made for it, and begins it anew.
    pub fn erase_homework(&mut self, autosave: &mut Autosave) {
        let Some(Homework { assignment, programs, .. }) = self.screen.practice.homework.take()
        else {
            return;
        };
        let slot = homework_slot(&assignment);
        let is_part = |work: &Work| work.slot == slot || programs.values().any(|id| *id == work.id);
        if self.is_saved {
            autosave.change_works(|works, now| works.erase(is_part, now));
        }
        self.screen.show_homework(Homework::new(assignment, Vec::new()));
        (self.saved_homework, self.screen.is_unsaved) = (None, false);
    }

    /// The last step of `lesson` with the game's map and code, and these of the game's values.
    pub fn of_game(lesson: &'static LessonEntry, game: &Frame, values: &[(Key, f64)]) -> Self {
        let params = Params::defaults(lesson.info.params);
        let edit = |(key, value): &(Key, f64)| params.parse(key, &value.to_string()).ok();
        let code = game.params().borrowed_from(lesson.info.id);
        let scene = Scene {
            edits: values.iter().filter_map(edit).collect(),
            map: game.map().filter(|_| lesson.info.map_support.is_some()).cloned(),
            code: code.map(|code| code.source.clone()).unwrap_or_default(),
            ..lab::base_scene(lesson)
        };
        Self::at_last_step(lesson, scene)
    }

    pub fn at_last_step(lesson: &'static LessonEntry, scene: Scene) -> Self {
        let step = Page::built_in(lesson, Lang::En).steps.len() - 1;
        let shared = Shared::Scene(SceneFile { lesson, step, scene, question: None }.into());
        Self::new(Session::of_shared(&shared, step, &[], None), shared, None)
    }

    /// Shows the question that the scene was shared from, if it was.
    pub fn show_question(&mut self, autosave: &Autosave) {
        if let Shared::Scene(file) = &*self.shared
            && let Some(question) = &file.question
        {
            self.screen.practice.follow_link(question, &self.screen.session, autosave);
        }
    }
}

/// Every lesson that has been opened. One that is left stays as it was.
#[derive(Default)]
pub struct OpenLessons {
    /// In the order of the registry. They are boxed, as together they would crowd a thread's stack.
    own: [Option<Box<LessonScreen>>; lessons::ALL.len()],
    pub shared: Option<SharedLesson>,
}

impl OpenLessons {
    pub fn get(&self, slot: LessonSlot) -> Option<&LessonScreen> {
        match slot {
            LessonSlot::Own(index) => self.own[index].as_deref(),
            LessonSlot::Shared => self.shared.as_ref().map(|shared| &shared.screen),
        }
    }

    pub fn get_mut(&mut self, slot: LessonSlot) -> Option<&mut LessonScreen> {
        match slot {
            LessonSlot::Own(index) => self.own[index].as_deref_mut(),
            LessonSlot::Shared => self.shared.as_mut().map(|shared| &mut shared.screen),
        }
    }

    /// Closes the user's own lessons that are on a map other than the built-in one.
    pub fn close_those_on_a_map(&mut self) {
        for screen in &mut self.own {
            screen.take_if(|screen| screen.session.setup.map.is_some());
        }
    }

    /// Opens the user's own lesson with this session, whatever was saved.
    pub fn insert(&mut self, session: Session) -> LessonSlot {
        let index = lessons::index_of(session.lesson);
        self.own[index] = Some(Box::new(LessonScreen::new(session)));
        LessonSlot::Own(index)
    }

    /// Opens the user's own lesson at its saved place, unless it is open already.
    pub fn load(&mut self, index: usize, autosave: &Autosave) {
        self.own[index].get_or_insert_with(|| {
            let lesson = &lessons::ALL[index];
            let mut screen = LessonScreen::new(Session::new(lesson, 0, &[], None));
            if let Some(place) = autosave.progress.places.get(lesson.info.id) {
                screen.return_to(place, autosave);
            }
            Box::new(screen)
        });
    }
}
