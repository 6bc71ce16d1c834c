//! Applies each [`WorkAction`].

use super::App;
use crate::{
    learn::{
        lab,
        progress::{Kind, Progress, Work, Works},
    },
    lessons,
    model::page::Scene,
    python,
    share::Shared,
    ui::{
        action::{Dialog, LessonSlot, WorkAction},
        lesson::open_lessons::SharedLesson,
        state::{
            user_assets::read_map,
            work_names::{self, TASK_PART},
        },
        studio::Program,
    },
};
use egui::Context;

impl App {
    pub(super) fn apply_to_work(&mut self, ctx: &Context, action: WorkAction) {
        self.record_changes();
        let autosave = &mut self.autosave;
        match action {
            WorkAction::Write { slot, before, content } => {
                autosave.write_work(&slot, before.as_ref(), content);
            }
            WorkAction::Choose(id) => drop(self.choose_work(&id)),
            WorkAction::ChooseNone(slot) => {
                autosave.change_works(|works, now| works.choose(&slot, None, now));
            }
            WorkAction::Open(id) => {
                if let Some(work) = self.choose_work(&id) {
                    self.open_work(ctx, &work);
                }
            }
            WorkAction::Rename(id, name) => {
                autosave.change_works(|works, _| works.rename(&id, &name));
            }
            WorkAction::Copy(id)
                if let Some(work) = autosave
                    .works()
                    .get(&id)
                    .filter(|work| work.slot.kind() == Some(Kind::Assignment))
                    .cloned() =>
            {
                self.copy_assignment(&work);
            }
            WorkAction::Copy(id) => drop(autosave.change_works(|works, now| works.copy(&id, now))),
            WorkAction::Save(id) => self.save_work(&id),
            WorkAction::Delete(id) => {
                autosave.change_works(|works, _| works.move_to_bin(&id));
                // My work shows its bin, but the other lists do not.
                if self.dialogs.shown.is_none() {
                    self.notices.post_text("moved-to-bin");
                }
            }
            WorkAction::Restore(id) => autosave.change_works(|works, _| works.restore(&id)),
            WorkAction::EmptyBin => autosave.change_works(Works::empty_bin),
        }
    }

    fn choose_work(&mut self, id: &str) -> Option<Work> {
        let work = self.autosave.works().get(id)?.clone();
        self.autosave.change_works(|works, now| works.choose(&work.slot, Some(id), now));
        self.assets.refresh(&self.autosave);
        if work.slot.kind() == Some(Kind::Map) {
            self.screens.show_own_map_in_editor(&self.assets);
        }
        Some(work)
    }

    /// Goes to where the work is edited or played.
    fn open_work(&mut self, ctx: &Context, work: &Work) {
        self.dialogs.shown = None;
        match (work.slot.kind(), work.slot.lesson().and_then(lessons::find)) {
            (Some(Kind::Program), _) => self.open_program(ctx, work),
            (Some(Kind::Map), _) if self.assets.map().is_some() => {
                self.open_map_editor();
                self.screens.show_own_map_in_editor(&self.assets);
            }
            (Some(Kind::Picture), _) => self.dialogs.shown = Some(Dialog::Picture),
            (Some(Kind::Code), Some(lesson)) => self.open_code(ctx, work, lesson),
            (Some(Kind::Page | Kind::Assignment), _) => self.open_builder(work),
            (Some(Kind::Homework), _) => self.open_homework(ctx, work),
            (Some(Kind::Scene | Kind::Received), _) => self.paste(ctx, &work.content),
            _ => self.notices.post_text("work-cannot-open"),
        }
    }

    fn open_code(&mut self, ctx: &Context, work: &Work, index: usize) {
        let task = work.slot.part().and_then(|part| part.strip_prefix(TASK_PART));
        if !python::can_be_edited(&work.content) {
            return self.notices.post_text("work-cannot-open");
        }
        if work.slot.part().is_some() && task.is_none() {
            // The scene that the code came with may be gone, so it opens in the lesson's last.
            let lesson = &lessons::ALL[index];
            let scene = Scene { code: work.content.to_string(), ..lab::base_scene(lesson) };
            let SharedLesson { screen, shared, .. } = SharedLesson::at_last_step(lesson, scene);
            return self.show_shared(ctx, screen.session, Shared::clone(&shared), None);
        }
        self.navigate(Some(LessonSlot::Own(index)));
        if let Some(screen) = self.screens.lesson_mut() {
            screen.show_code(task, &mut self.autosave);
        }
    }

    /// Saves the work alone, as the sort of file that Ugoki and other programs open.
    fn save_work(&mut self, id: &str) {
        let Some(work) = self.autosave.works().get(id) else { return };
        let content = || work.content.to_string();
        let (ending, text) = match work.slot.kind() {
            Some(Kind::Program) => return self.download_program(&work.clone()),
            Some(Kind::Map) => {
                ("txt", read_map(&work.content).map_or_else(content, |map| map.write() + "\n"))
            }
            Some(Kind::Code) => ("py", content()),
            Some(Kind::Scene | Kind::Received) if work.content.starts_with("ugoki-scene") => {
                ("scene.txt", content())
            }
            Some(Kind::Page | Kind::Scene | Kind::Received) => ("md", content()),
            Some(Kind::Assignment) => ("assignment.txt", content()),
            Some(Kind::Picture | Kind::Homework) | None => {
                let works = self.autosave.works().only(|other| other.id == id);
                ("json", Progress { works, ..Progress::default() }.write())
            }
        };
        let is_safe = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        let title = work_names::title(work, self.settings.lang);
        let words: Vec<_> =
            title.split(|letter| !is_safe(letter)).filter(|word| !word.is_empty()).collect();
        self.file_dialogs.save(&format!("ugoki-{}.{ending}", words.join("-")), text.into_bytes());
    }

    fn download_program(&mut self, work: &Work) {
        let lang = self.settings.lang;
        match Program::read(work, self.autosave.works(), lang) {
            Ok(program) => {
                let project = program.project();
                self.file_dialogs
                    .save(&format!("{}.zip", project.file_stem()), project.to_zip(lang));
            }
            Err(error) => self.post_program_error(work, &error),
        }
    }

    /// Follows a change of the map that is in use, by the list, an import or another window.
    pub(super) fn follow_own_map(&mut self) {
        let had_map = self.assets.map().is_some();
        self.assets.refresh(&self.autosave);
        if had_map && self.assets.map().is_none() {
            self.screens.forget_own_map(&mut self.assets, &mut self.autosave);
        } else if self
            .screens
            .map_editor
            .as_ref()
            .is_some_and(|editor| editor.is_behind(&self.assets))
        {
            self.screens.show_own_map_in_editor(&self.assets);
        }
    }
}
