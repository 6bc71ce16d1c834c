//! A student's assignment: its programs, handing it in, and clearing it for the next student.

use super::App;
use crate::{
    classroom::{Activity, Homework, Student, TEXT},
    learn::progress::Work,
    platform,
    ui::{
        action::{Detour, Dialog},
        shell::dialogs::HandInDialog,
        studio::Program,
    },
};
use egui::Context;

impl App {
    /// The homework in the shared slot, which stays there while its program is open.
    fn homework(&mut self) -> Option<&mut Homework> {
        self.screens.lessons.shared.as_mut()?.screen.practice.homework.as_mut()
    }

    /// Opens saved homework, from the text of the assignment that it holds.
    pub(super) fn open_homework(&mut self, ctx: &Context, work: &Work) {
        match Homework::assignment_in(&work.content) {
            Ok(source) => self.paste(ctx, &source),
            Err(error) => self.notices.post(|lang| error.message(lang)),
        }
    }

    pub(super) fn open_hand_in(&mut self) {
        let Some(homework) = self.homework().cloned() else { return };
        let (works, lang) = (self.autosave.works(), self.settings.lang);
        let project_of =
            |id: &str| Some(Program::read(works.get(id)?, works, lang).ok()?.project().clone());
        let hand_in = homework.hand_in(
            Student::of(&self.autosave.progress),
            platform::now(),
            lang,
            project_of,
        );
        self.dialogs.hand_in = Some(HandInDialog::new(homework.assignment, hand_in));
        self.dialogs.shown = Some(Dialog::HandIn);
    }

    /// The first time, the student gets a copy of the teacher's project among their own programs.
    pub(super) fn open_homework_program(&mut self, ctx: &Context) {
        let Some(homework) = self.homework() else { return };
        let (item, own) = (homework.item().id, homework.programs.get(&homework.item().id).cloned());
        let Activity::Program(Some(project)) = homework.item().activity.clone() else { return };
        let (shared, detour) = (self.screens.lessons.shared.as_ref(), self.screens.detour);
        if shared.is_some_and(|shared| !shared.is_saved) {
            self.open_shared_program(ctx, project, None);
            self.screens.detour = detour;
            return self.screens.look_inside_program(ctx);
        }
        if let Some(id) = &own {
            self.autosave.change_works(|works, _| works.restore(id));
        }
        match own.and_then(|id| self.autosave.works().get(&id).cloned()) {
            Some(work) => self.open_program(ctx, &work),
            None => self.open_project(ctx, project, None),
        }
        let id = self.screens.shown_studio().map(|screen| screen.program.id.clone());
        if let Some((homework, id)) = self.homework().zip(id) {
            homework.programs.insert(item, id);
        }
        if let Some(shared) = &mut self.screens.lessons.shared {
            shared.record_place(&mut self.autosave);
        }
        self.screens.detour = Some(Detour::Homework);
    }

    pub(super) fn clear_homework(&mut self, ctx: &Context) {
        let Some(shared) = &mut self.screens.lessons.shared else { return };
        shared.erase_homework(&mut self.autosave);
        for key in Student::KEYS {
            self.autosave.record_student(ctx, key, String::new());
        }
        (self.dialogs.shown, self.dialogs.hand_in) = (None, None);
        self.notices.post(|lang| TEXT.text(lang, "next-student.done").into_owned());
    }
}
