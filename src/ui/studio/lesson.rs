//! A program that is a lesson: its step, the file that the step runs, and whether its task is done.

use super::{StudioScreen, Tab, play::State};
use crate::{
    base::text::{Lang, number},
    classroom::lesson_folder::{self, LessonError},
    learn::progress::{Bytes, Progress, SavedPlace},
    lessons::in_studio::{self, PAGE_FILES, StudioLesson},
    model::page::{Page, Start, StepSettings},
    studio::{
        project::{Project, ProjectError},
        run::Reading,
    },
    ui::{action::InspectAction, state::autosave::Autosave},
};
use egui::Context;

/// While a program plays, its goal is tried once in this many frames.
const GOAL_FRAMES: u32 = 10;

pub struct Lesson {
    pub pages: [Page; 2],
    /// Its page then comes from Ugoki itself, and not from the student's older copy.
    pub built_in: Option<&'static StudioLesson>,
    /// What its place and its ticks are saved under.
    key: String,
    pub step: usize,
    /// For each step, whether its task is done.
    pub done: Vec<bool>,
    /// The answer to a step that expects one, and whether that has been checked and found wrong.
    pub typed: String,
    pub is_wrong: bool,
    /// The revision, the frame and the state in which the goal was last tried.
    tried_at: Option<(u64, u32, State)>,
    /// The step that has been gone on from, and that is yet to be recorded as read.
    left: Option<usize>,
    is_place_new: bool,
}

/// The page's files as they were last read, and what was wrong with them.
#[derive(Default)]
pub struct PageSource {
    read_for: Option<(u64, [Option<Bytes>; 3])>,
    pub error: Option<LessonError>,
}

impl Lesson {
    fn new(pages: [Page; 2], built_in: Option<&'static StudioLesson>, progress: &Progress) -> Self {
        let own_key = || format!("studio-{:08x}", crc32fast::hash(pages[0].title.as_bytes()));
        let (key, page) = (built_in.map_or_else(own_key, |lesson| lesson.id.to_owned()), &pages[0]);
        let step = progress.places.get(&key).and_then(|place| page.find_step(&place.step));
        Self {
            done: (0..page.steps.len())
                .map(|index| progress.has_done_turn(&key, &page.step_id(index)))
                .collect(),
            step: step.unwrap_or_default(),
            pages,
            built_in,
            key,
            typed: String::new(),
            is_wrong: false,
            tried_at: None,
            left: None,
            is_place_new: false,
        }
    }

    pub fn settings(&self) -> &StepSettings {
        &self.pages[0].steps[self.step].settings
    }

    /// `None` if the step's task is not one that ticks itself.
    pub fn is_done(&self) -> Option<bool> {
        let StepSettings { python_goal, expected, .. } = self.settings();
        (!python_goal.is_empty() || !expected.is_empty()).then_some(self.done[self.step])
    }

    /// Width, case and spaces make no difference.
    pub fn check_typed(&mut self) {
        let plain = |text: &str| {
            number::to_ascii(text)
                .to_lowercase()
                .replace('、', ",")
                .replace(char::is_whitespace, "")
        };
        self.is_wrong = plain(&self.typed) != plain(&self.settings().expected);
        self.done[self.step] |= !self.is_wrong;
    }
}

impl StudioScreen {
    pub fn is_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    pub fn built_in_lesson(&self) -> Option<&'static StudioLesson> {
        self.lesson.as_ref()?.built_in
    }

    /// The address of a built-in lesson's step.
    pub fn lesson_address(&self) -> Option<String> {
        let lesson = self.lesson.as_ref()?;
        Some(format!("{}/{}", lesson.built_in?.id, lesson.settings().name))
    }

    /// The project with the step's own file as its main one.
    pub(super) fn project_to_run(&self) -> Project {
        let mut project = self.program.project().clone();
        if let Some(lesson) = &self.lesson {
            // If the student has deleted the file, the usual main one runs.
            let _ = project.set_main(&lesson.settings().program);
        }
        project
    }

    /// Reads the page, if its files have changed. One with a mistake leaves the last good one showing.
    pub fn follow_lesson(&mut self, progress: &Progress) {
        let (program, source) = (&self.program, &mut self.page_source);
        if self.lesson.as_ref().is_some_and(|lesson| lesson.built_in.is_some())
            || source.read_for.as_ref().is_some_and(|(revision, _)| *revision == program.revision)
        {
            return;
        }
        let files = PAGE_FILES.map(|path| program.project().files().get(path).cloned());
        let before = source.read_for.replace((program.revision, files.clone()));
        if source.error.is_none() && before.is_some_and(|(_, before)| before == files) {
            return;
        }
        let built_in = in_studio::ALL.iter().find(|lesson| match &program.guest {
            Some(guest) => guest.address == lesson.id,
            None => progress.places.get(lesson.id).is_some_and(|place| place.work == program.id),
        });
        let own_pages = built_in.map(|lesson| Ok(Lang::ALL.map(|lang| lesson.page(lang))));
        match own_pages.or_else(|| lesson_folder::pages(program.project())) {
            Some(Ok(pages)) => {
                source.error = None;
                let lesson = Lesson::new(pages, built_in, progress);
                let step = self
                    .lesson
                    .as_ref()
                    .map_or(lesson.step, |old| old.step.min(lesson.done.len() - 1));
                self.lesson = Some(Lesson { step, ..lesson });
                self.open_step();
            }
            Some(Err(error)) => source.error = Some(error),
            None => (self.lesson, source.error) = (None, None),
        }
    }

    pub(super) fn go_to_lesson_step(&mut self, index: usize) {
        let Some(lesson) =
            self.lesson.as_mut().filter(|lesson| index < lesson.done.len() && index != lesson.step)
        else {
            return;
        };
        lesson.left = (index > lesson.step).then_some(lesson.step);
        (lesson.step, lesson.is_place_new) = (index, true);
        (lesson.typed, lesson.is_wrong, lesson.tried_at) = Default::default();
        self.open_step();
    }

    /// A step that expects an answer waits for Run, which would give that away.
    fn open_step(&mut self) {
        let Some(settings) = self.lesson.as_ref().map(|lesson| lesson.settings().clone()) else {
            return;
        };
        if self.program.project().source(&settings.program).is_none() {
            // A later Ugoki may have a step that the student's copy lacks.
            let _ = self.restore_step();
        }
        if self.tab != Tab::Page {
            self.tab = Tab::File(settings.program);
        }
        (self.player, self.inspector) = Default::default();
        if settings.start == Start::ByLines {
            self.inspect(InspectAction::ToggleStepping);
        } else if settings.expected.is_empty() {
            self.run();
        }
    }

    /// The student's own version can be put back from the menu of files.
    pub(super) fn restore_step(&mut self) -> Result<(), ProjectError> {
        let Some(lesson) = &self.lesson else { return Ok(()) };
        let path = &lesson.settings().program;
        if let Some(source) = lesson.built_in.and_then(|built_in| built_in.text(path)) {
            self.program.add_file(path, source.as_bytes())?;
        }
        Ok(())
    }

    /// Tries the step's goal, and records the place and the ticks.
    pub(super) fn update_lesson(&mut self, ctx: &Context, autosave: &mut Autosave) {
        self.follow_lesson(&autosave.progress);
        let Some(lesson) = &mut self.lesson else { return };
        let goal = lesson.settings().python_goal.clone();
        if let Some(player) =
            self.player.as_mut().filter(|_| !goal.is_empty() && !lesson.done[lesson.step])
        {
            let now = (player.revision, player.frame() / GOAL_FRAMES, player.state());
            if player.has_arrived() && lesson.tried_at.replace(now) != Some(now) {
                lesson.done[lesson.step] = player.read(&goal) == Reading::Flag(true);
            }
        }
        let (key, id) = (&lesson.key, |index| lesson.pages[0].step_id(index));
        if lesson.done[lesson.step] && !autosave.progress.has_done_turn(key, &id(lesson.step)) {
            autosave.record_turn(key, &id(lesson.step));
            lesson.is_place_new = true;
        }
        if let Some(left) = lesson.left.take() {
            autosave.record_step(key, &id(left));
        }
        let saved_work = autosave.progress.places.get(key).map_or("", |place| &place.work);
        let is_newly_kept = lesson.built_in.is_some()
            && !self.program.id.is_empty()
            && saved_work != self.program.id;
        if std::mem::take(&mut lesson.is_place_new) || is_newly_kept {
            let work = if is_newly_kept { &self.program.id } else { saved_work };
            autosave.record_place(key, SavedPlace::in_studio(id(lesson.step), work.to_owned()));
            autosave.save_soon(ctx);
        }
    }
}
