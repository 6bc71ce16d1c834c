//! Opens the built-in lessons that are in the studio.

use super::App;
use crate::{
    base::deferred::deferred,
    classroom::lesson_folder,
    lessons::{address, in_studio},
    model::lesson::StepId,
    ui::{
        action::StudioAction,
        studio::{self, Guest, Program, StudioScreen},
    },
};
use egui::Context;

impl App {
    /// Follows an address such as `#python/if`, and returns whether `fragment` is one.
    pub(super) fn open_studio_lesson_address(&mut self, ctx: &Context, fragment: &str) -> bool {
        let Some((lesson, step)) = in_studio::parse_address(fragment) else { return false };
        deferred!(App::open_studio_lesson(self, ctx, lesson.id, step.as_ref()));
        true
    }

    /// The lesson is a guest until the student edits it, so only reading it adds no work.
    pub(super) fn open_studio_lesson(&mut self, ctx: &Context, id: &str, step: Option<&StepId>) {
        let Some(lesson) = in_studio::find(id) else { return };
        self.show_programs(ctx);
        let place = self.autosave.progress.places.get(id);
        let slot = studio::slot();
        let work = place
            .and_then(|place| self.autosave.works().of(&slot).find(|work| work.id == place.work));
        if let Some(work) = work.cloned() {
            self.open_program(ctx, &work);
        } else if let Some(open) =
            self.screens.studio.take_if(|screen| screen.built_in_lesson() == Some(lesson))
        {
            self.show_program(ctx, *open);
        } else {
            let guest = Guest {
                address: id.to_owned(),
                copy_name: lesson.topic(self.settings.lang).to_owned(),
            };
            let program =
                Program::new(lesson_folder::project(lesson, self.settings.lang), Some(guest));
            self.set_own_program_aside();
            self.show_program(ctx, StudioScreen::new(program, None));
        }
        let Some((screen, step)) = self.screens.shown_studio().zip(step) else { return };
        let page = lesson.page(self.settings.lang);
        if let Some(index) = page.find_step(step) {
            return screen.apply(ctx, StudioAction::GoToStep(index));
        }
        let names = || page.steps.iter().map(|step| step.settings.name.as_str());
        self.notices.post(|lang| address::no_such_step(lang, id, &step.to_string(), names()));
    }
}
