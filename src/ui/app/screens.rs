//! Which screen shows, and the state of each screen, which is kept while another one shows.

use crate::{
    base::deferred::deferred,
    ui::{
        action::{Detour, LessonSlot, StudioAction},
        classroom::{Builder, ClassScreen, Document},
        lesson::{
            open_lessons::{OpenLessons, SharedLesson},
            screen::LessonScreen,
        },
        map_editor::MapEditor,
        shell::Home,
        state::{autosave::Autosave, session::Session, user_assets::UserAssets},
        studio::{Program, StudioScreen},
    },
};
use std::rc::Rc;

/// The screen that shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Route {
    #[default]
    Home,
    Lesson(LessonSlot),
    /// The map editor, in front of the lesson that it was opened from.
    MapEditor(LessonSlot),
    /// The studio's list of programs.
    Programs,
    /// The program that is open in the studio.
    Studio,
    /// The list of the teacher's pages, assignments and classes.
    Teachers,
    Builder,
    Class,
}

impl Route {
    /// The lesson that shows, or that is behind the map editor.
    pub fn slot(self) -> Option<LessonSlot> {
        match self {
            Self::Lesson(slot) | Self::MapEditor(slot) => Some(slot),
            _ => None,
        }
    }

    pub fn is_teachers(self) -> bool {
        matches!(self, Self::Teachers | Self::Builder | Self::Class)
    }

    pub fn is_map_editor(self) -> bool {
        matches!(self, Self::MapEditor(_))
    }
}

#[derive(Default)]
pub struct Screens {
    route: Route,
    pub home: Home,
    pub lessons: OpenLessons,
    /// The editor stays while its map is played, so that its undo does.
    pub map_editor: Option<MapEditor>,
    /// Whether the map editor was opened from the studio, and so offers the way back.
    pub is_map_for_program: bool,
    /// Whether the lesson that shows was reached from the open program, and so offers the way back.
    is_from_program: bool,
    pub studio: Option<Box<StudioScreen>>,
    /// The user's own program, which keeps its run and its undo while a shared one is played.
    pub displaced_studio: Option<Box<StudioScreen>>,
    pub builder: Option<Box<Builder>>,
    pub class: Option<Box<ClassScreen>>,
    pub detour: Option<Detour>,
}

impl Screens {
    pub fn route(&self) -> Route {
        self.route
    }

    /// The lesson of the route.
    pub fn lesson(&self) -> Option<&LessonScreen> {
        self.lessons.get(self.route.slot()?)
    }

    pub fn lesson_mut(&mut self) -> Option<&mut LessonScreen> {
        self.lessons.get_mut(self.route.slot()?)
    }

    /// The shared lesson, if that is the lesson of the route.
    pub fn shared_lesson(&self) -> Option<&SharedLesson> {
        self.lessons.shared.as_ref().filter(|_| self.route.slot() == Some(LessonSlot::Shared))
    }

    pub fn shown_studio(&mut self) -> Option<&mut StudioScreen> {
        self.studio.as_deref_mut().filter(|_| self.route == Route::Studio)
    }

    pub fn has_way_back_to_program(&self) -> bool {
        self.is_from_program && self.studio.is_some()
    }

    /// Shows one of the studio's screens. Any lesson must have been left first.
    pub fn show_studio(&mut self, route: Route) {
        (self.route, self.is_map_for_program) = (route, false);
    }

    /// Shows one of the teacher's screens, or their list if that one has nothing open. Any lesson must have been left first.
    pub fn show_teachers(&mut self, route: Route) {
        let is_empty = route == Route::Builder && self.builder.is_none()
            || route == Route::Class && self.class.is_none();
        (self.route, self.detour) = (if is_empty { Route::Teachers } else { route }, None);
        self.lessons.shared.take_if(|shared| !shared.is_saved);
    }

    pub fn close_builder(&mut self) {
        self.builder = None;
        self.detour.take_if(|detour| matches!(detour, Detour::Scene | Detour::Trial));
        if self.route == Route::Builder {
            self.route = Route::Teachers;
        }
    }

    /// Shows the code of the shared program that has just been opened, beside its run.
    pub fn look_inside_program(&mut self, ctx: &egui::Context) {
        if let Some(screen) = self.shown_studio() {
            screen.apply(ctx, StudioAction::SetFullWindow(false));
            screen.apply(ctx, StudioAction::Run);
        }
    }

    pub fn close_studio(&mut self) {
        (self.studio, self.is_map_for_program) = (None, false);
        if self.route == Route::Studio {
            self.route = Route::Programs;
        }
    }

    /// Shows a lesson where it was left, or with `None` the home screen.
    pub fn navigate(&mut self, slot: Option<LessonSlot>, autosave: &Autosave) {
        if let Some(left) = self.lesson_mut() {
            left.leave();
        }
        self.is_from_program =
            slot.is_some() && (self.is_from_program || self.route == Route::Studio);
        self.route = slot.map_or(Route::Home, Route::Lesson);
        // A scene may be set up in any lesson.
        self.detour.take_if(|detour| *detour != Detour::Scene);
        if let Some(LessonSlot::Own(index)) = slot {
            self.lessons.load(index, autosave);
        }
        if let Some(opened) = self.lesson_mut() {
            opened.session.timeline.resume();
        }
    }

    /// Shows the user's own lesson with this session, whatever was saved.
    pub fn start_lesson(&mut self, session: Session) {
        self.route = Route::Lesson(self.lessons.insert(session));
    }

    /// Closes every lesson, so that each next opens from what is saved. One that shows gives way
    /// to the home screen.
    pub fn close_lessons(&mut self) {
        self.lessons = OpenLessons::default();
        if self.route.slot().is_some() {
            self.route = Route::Home;
        }
    }

    /// Opens the editor on the map that the lesson was given, or else on the student's own, or
    /// else on the lesson's built-in one.
    pub fn open_map_editor(&mut self, assets: &UserAssets) {
        let Some(slot) = self.route.slot() else { return };
        let Some(screen) = self.lessons.get_mut(slot) else { return };
        let Session { setup, timeline, .. } = screen.shown_session();
        timeline.seek(timeline.cursor());
        let own = assets.map();
        let Some(map) = setup.map.as_ref().or(own).or(timeline.frame().map()) else { return };
        let saved = assets.map_content().filter(|_| own.is_some_and(|own| Rc::ptr_eq(own, map)));
        // The last editor is used again, with its undo, if it holds the same map.
        self.map_editor.take_if(|editor| !Rc::ptr_eq(editor.map(), map));
        self.map_editor.get_or_insert_with(|| MapEditor::new(Rc::clone(map), saved.cloned()));
        self.route = Route::MapEditor(slot);
    }

    /// Puts the student's map in the editor, if there is an editor and it has another.
    pub fn show_own_map_in_editor(&mut self, assets: &UserAssets) {
        if let Some((editor, map)) = self.map_editor.as_mut().zip(assets.map())
            && !Rc::ptr_eq(editor.map(), map)
        {
            *editor = MapEditor::new(Rc::clone(map), assets.map_content().cloned());
        }
    }

    /// Returns to the built-in maps, now that no map of the student's is in use.
    pub fn forget_own_map(&mut self, assets: &mut UserAssets, autosave: &mut Autosave) {
        self.record_changes(assets, autosave);
        let route = self.route;
        self.lessons.close_those_on_a_map();
        self.map_editor = None;
        if route.slot().is_some() {
            self.navigate(route.slot(), autosave);
        }
        if route.is_map_editor() {
            self.open_map_editor(assets);
        }
    }

    /// Copies what the user has changed on these screens into the progress, ready to be saved.
    pub fn record_changes(&mut self, assets: &mut UserAssets, autosave: &mut Autosave) {
        if let Some(studio) = &mut self.studio {
            autosave.has_new_conflict |= deferred!(Program::record(&mut studio.program, autosave));
        }
        if let Some(builder) = &mut self.builder {
            deferred!(Document::record(&mut builder.document, autosave));
        }
        if let Some(editor) = self.map_editor.as_mut().filter(|editor| editor.is_ready_to_save()) {
            deferred!(MapEditor::save(editor, assets, autosave));
        }
        if !self.lesson_mut().is_some_and(|screen| std::mem::take(&mut screen.is_unsaved)) {
            return;
        }
        if let Some(shared) =
            self.lessons.shared.as_mut().filter(|_| self.route.slot() == Some(LessonSlot::Shared))
        {
            shared.record_place(autosave);
        } else if let Some(screen) = self.lesson() {
            autosave.record_place(screen.session.lesson.info.id, screen.place());
        }
    }
}
