//! Applies each [`ClassroomAction`], and gives the teacher's screens their addresses.

use super::{App, screens::Route};
use crate::ui::{
    action::{ClassroomAction, Detour, LessonSlot},
    state::work_names,
};
use egui::Context;

pub const ADDRESS: &str = "teachers";

impl App {
    /// Shows one of the teacher's screens.
    pub(super) fn show_teachers(&mut self, route: Route) {
        self.navigate(None);
        self.dialogs.shown = None;
        self.screens.show_teachers(route);
    }

    /// Goes to `teachers`, or to the builder or the class of the work whose id follows that. Returns whether it is such an address.
    pub(super) fn open_teachers_address(&mut self, fragment: &str) -> bool {
        let plain = fragment.trim_start_matches('#');
        let Some(id) = plain
            .strip_prefix(ADDRESS)
            .and_then(|rest| rest.strip_prefix('/').or(rest.is_empty().then_some("")))
        else {
            return false;
        };
        self.show_teachers(Route::Teachers);
        match self.autosave.works().get(id).cloned() {
            Some(work) if work.slot.is_class() => self.open_class(id),
            Some(work) if work_names::is_teachers(&work) => self.open_builder(&work),
            _ => {}
        }
        true
    }

    /// The address of the teacher's screen that shows, or that a detour leads back to. No student's work is ever in an address.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn teachers_address(&self) -> Option<String> {
        let work = match (self.screens.route(), self.screens.detour) {
            (Route::Teachers, _) => None,
            (Route::Builder, _) | (_, Some(Detour::Scene | Detour::Trial)) => {
                self.screens.builder.as_ref()?.document.work.as_ref()
            }
            (Route::Class, _) | (_, Some(Detour::Results)) => {
                self.screens.class.as_ref()?.saved.as_ref().map(|(id, _)| id)
            }
            _ => return None,
        };
        Some(work.map_or_else(|| ADDRESS.to_owned(), |id| format!("{ADDRESS}/{id}")))
    }

    pub(super) fn apply_to_classroom(&mut self, ctx: &Context, action: ClassroomAction) {
        self.record_changes();
        match action {
            ClassroomAction::ShowTeachers => self.show_teachers(Route::Teachers),
            ClassroomAction::Return => match self.screens.detour {
                Some(Detour::Scene | Detour::Trial) => self.show_teachers(Route::Builder),
                Some(Detour::Results) => self.show_teachers(Route::Class),
                Some(Detour::Homework) => {
                    self.navigate(self.screens.lessons.shared.as_ref().map(|_| LessonSlot::Shared));
                }
                None => {}
            },

            ClassroomAction::New(kind) => {
                self.start_building(kind);
                self.show_teachers(Route::Builder);
            }
            ClassroomAction::Add(target, item) => self.add_item(&target, *item),
            ClassroomAction::EditShared => self.edit_shared(),
            ClassroomAction::MakeAssignment => self.make_assignment(),
            ClassroomAction::SetUpScene => self.set_up_scene(),
            ClassroomAction::UseScene => self.use_scene(),
            ClassroomAction::Try => self.try_built(false),
            ClassroomAction::TryItem => self.try_built(true),
            ClassroomAction::NoteUnfinished(index) => self.note_unfinished(index),
            ClassroomAction::HandOut(work) => self.hand_out(&work),
            ClassroomAction::HandOutBuilt => {
                if let Some(work) =
                    self.screens.builder.as_ref().and_then(|builder| builder.document.work.clone())
                {
                    self.hand_out(&work);
                }
            }

            ClassroomAction::OpenHomeworkProgram => self.open_homework_program(ctx),
            ClassroomAction::HandIn => self.open_hand_in(),
            ClassroomAction::ClearHomework => self.clear_homework(ctx),

            ClassroomAction::OpenClass(work) => self.open_class(&work),
            ClassroomAction::OpenClassOf(work) => self.open_results(&work),
            ClassroomAction::TakeCodes(text) => drop(self.take_codes(&text, true)),
            ClassroomAction::OpenAnswer { entry, item } => self.open_answer(ctx, entry, item),
            ClassroomAction::ProjectMistake(mistake) => self.project_mistake(ctx, &mistake),
            ClassroomAction::Export(export) => self.export_class(export),
            ClassroomAction::DeleteClass => self.delete_class(),
        }
    }
}
