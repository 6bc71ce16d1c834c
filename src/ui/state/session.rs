//! One lesson as the user has it: the step, the run and the layers.

use crate::{
    base::{quantity::Key, text::Lang},
    learn::{glossary::Linker, practice::Template, progress::SavedPlace, study::Study},
    model::{
        lesson::{Input, Layers, LessonEntry, Setup, StepId},
        page::{Control, Page, Scene, Start, Step, StepSettings, Tools},
        param::{Edit, Effect, Number, Param},
        tilemap::{MapWarning, TileMap},
        timeline::{SavedRun, Timeline},
    },
    platform,
    share::Shared,
    ui::action::LessonAction,
};
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

/// Whose steps a session goes through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Ugoki,
    /// A teacher's page has no predictions, and none of its steps counts as read.
    Teacher,
}

/// A page, the step that it is on, and that step's run.
pub struct Session {
    /// The step's lesson. A teacher's page may change lesson from step to step.
    pub lesson: &'static LessonEntry,
    pages: Rc<[Page; 2]>,
    pub author: Author,
    pub step: usize,
    /// A question's scene, in place of the step's.
    own_scene: Option<Scene>,
    /// The map from the command line, for every step that takes a map.
    map: Option<Rc<TileMap>>,
    /// What the step began with, and what Reset returns to.
    pub setup: Setup,
    pub timeline: Timeline,
    pub layers: Layers,
    pub plot: usize,
    pub folds_plot: bool,
    /// The code in the editor, which goes with the scene when that is shared.
    pub draft: Option<String>,
    /// For each step that has been looked at, which tests of its goal have held.
    goals_met: BTreeMap<usize, Vec<bool>>,
}

/// The glossary's terms are not looked for in a page longer than this, in bytes.
const MAX_LINKED_PAGE_BYTES: usize = 100_000;

fn linked(mut page: Page, lang: Lang) -> Page {
    page.steps.iter_mut().for_each(|step| Linker::new(lang, step.lesson).link_step(step));
    page
}

fn built_in(lesson: &'static LessonEntry) -> [Page; 2] {
    Lang::ALL.map(|lang| linked(Page::built_in(lesson, lang), lang))
}

impl Session {
    /// `chosen` values override the step's own.
    pub fn new(
        lesson: &'static LessonEntry,
        step: usize,
        chosen: &[Edit],
        map: Option<Rc<TileMap>>,
    ) -> Self {
        Self::open(built_in(lesson), Author::Ugoki, step, chosen, map)
    }

    /// A shared scene replaces its step's own scene, so the panels need no special case for it.
    pub fn of_shared(
        shared: &Shared,
        step: usize,
        chosen: &[Edit],
        map: Option<Rc<TileMap>>,
    ) -> Self {
        let (pages, author) = match shared {
            Shared::Scene(file) => {
                let mut pages = built_in(file.lesson);
                for page in &mut pages {
                    let step = &mut page.steps[file.step];
                    // The teacher's note may ask for any tool, and their scene waits to be played.
                    (step.settings.tools, step.settings.start) = Default::default();
                    step.scene = file.scene.clone();
                }
                (pages, Author::Ugoki)
            }
            Shared::Assignment(assignment) => {
                (Lang::ALL.map(|lang| assignment.page(lang)), Author::Teacher)
            }
            Shared::Page(page, source) => {
                let is_short = source.len() <= MAX_LINKED_PAGE_BYTES;
                let in_lang = |lang| {
                    if is_short { linked(Page::clone(page), lang) } else { Page::clone(page) }
                };
                (Lang::ALL.map(in_lang), Author::Teacher)
            }
        };
        Self::open(pages, author, step, chosen, map)
    }

    fn open(
        pages: [Page; 2],
        author: Author,
        step: usize,
        chosen: &[Edit],
        map: Option<Rc<TileMap>>,
    ) -> Self {
        let step = step.min(pages[0].steps.len() - 1);
        let Step { lesson, ref scene, .. } = pages[0].steps[step];
        let setup = scene.setup(lesson, chosen, map.clone());
        let mut session = Self {
            lesson,
            author,
            step,
            own_scene: None,
            map,
            timeline: scene.timeline(lesson, &setup),
            setup,
            layers: Layers::new(lesson.info.layers, &scene.layers),
            plot: scene.plot,
            folds_plot: scene.folds_plot,
            pages: Rc::new(pages),
            draft: None,
            goals_met: BTreeMap::new(),
        };
        session.start_step();
        session
    }

    fn start_step(&mut self) {
        if self.settings().start == Start::Playing && !platform::prefers_reduced_motion() {
            self.timeline.toggle_play();
        }
    }

    /// A session at the same step with another scene, for a question or a classic mistake.
    pub fn with_scene(&self, scene: Scene) -> Self {
        let setup = scene.setup(self.lesson, &[], None);
        Self {
            pages: Rc::clone(&self.pages),
            map: None,
            timeline: scene.timeline(self.lesson, &setup),
            setup,
            layers: Layers::new(self.lesson.info.layers, &scene.layers),
            plot: scene.plot,
            folds_plot: scene.folds_plot,
            own_scene: Some(scene),
            draft: None,
            goals_met: BTreeMap::new(),
            ..*self
        }
    }

    pub fn step_count(&self) -> usize {
        self.pages[0].steps.len()
    }

    fn settings(&self) -> &StepSettings {
        &self.pages[0].steps[self.step].settings
    }

    /// What the step is saved as.
    pub fn step_id(&self) -> StepId {
        self.pages[0].step_id(self.step)
    }

    pub fn find_step(&self, id: &StepId) -> Option<usize> {
        match self.author {
            Author::Ugoki => self.lesson.info.find_step(id),
            Author::Teacher => self.pages[0].find_step(id),
        }
    }

    /// A question or a classic mistake may need any of them.
    pub fn tools(&self) -> Tools {
        if self.own_scene.is_some() { Tools::default() } else { self.settings().tools }
    }

    /// Whether the step's task is done. `None` if it is not one that ticks itself.
    pub fn is_goal_met(&self) -> Option<bool> {
        let is_met = self.goals_met.get(&self.step).is_some_and(|met| !met.contains(&false));
        (!self.settings().goal.is_empty()).then_some(is_met)
    }

    /// Tries the step's goal on the frame that shows. Returns whether that has completed it.
    pub fn try_goal(&mut self) -> bool {
        if self.is_goal_met() != Some(false) {
            return false;
        }
        let values = self.timeline.frame().values(Lang::En);
        let results =
            self.settings().goal.results(self.lesson.info, &self.timeline, &self.layers, &values);
        let met = self.goals_met.entry(self.step).or_insert_with(|| vec![false; results.len()]);
        met.iter_mut().zip(results).for_each(|(met, holds)| *met |= holds);
        !met.contains(&false)
    }

    /// The prediction that comes before this step.
    pub fn prediction(&self) -> Option<&'static Arc<Template>> {
        let predictions = &Study::of(self.lesson).predictions;
        predictions
            .iter()
            .find(|template| template.step == self.step && self.author == Author::Ugoki)
    }

    pub fn steps(&self, lang: Lang) -> &[Step] {
        &self.pages[lang as usize].steps
    }

    /// Scenes are the same in every language.
    pub fn scene(&self) -> &Scene {
        self.own_scene.as_ref().unwrap_or(&self.pages[0].steps[self.step].scene)
    }

    /// The scene as it is now, with every value written out.
    pub fn snapshot(&self) -> Scene {
        let SavedRun { edits, timed_inputs, frame } = self.timeline.saved_run();
        let shown =
            self.lesson.info.layers.iter().copied().filter(|layer| self.layers.shows(layer));
        let (layers, map) = (shown.collect(), self.setup.map.clone());
        let borrowed = self
            .timeline
            .frame()
            .params()
            .borrowed
            .iter()
            .map(|(id, code)| (*id, code.source.clone()))
            .collect();
        let code = self.draft.as_ref().unwrap_or(&self.scene().code).clone();
        Scene {
            edits,
            layers,
            plot: self.plot,
            folds_plot: self.folds_plot,
            timed_inputs,
            frame,
            map,
            code,
            borrowed,
            ..self.scene().clone()
        }
    }

    /// The place to save. The user's own map may have changed by the next visit, so on one the run
    /// is left out and only the settings are kept.
    pub fn place(&self) -> SavedPlace {
        let scene = match self.setup.map.as_ref().filter(|_| self.setup.map != self.scene().map) {
            None => self.snapshot(),
            Some(_) => Scene {
                edits: self.tuning(),
                timed_inputs: Vec::new(),
                frame: 0,
                ..self.snapshot()
            },
        };
        SavedPlace::new(self.lesson.info, self.step_id(), &scene)
    }

    /// The sliders that tune the program, as they are now.
    fn tuning(&self) -> Vec<Edit> {
        let tunes = |param: &&Param| matches!(param, Param::Number(number) if number.effect == Effect::Tunes);
        self.lesson
            .info
            .params
            .iter()
            .filter(tunes)
            .map(|param| self.timeline.frame().params().current(param.key()))
            .collect()
    }

    /// The last step is played on the student's own map, unless the command line gave one.
    pub fn use_own_map(&mut self, own: &Rc<TileMap>) {
        let is_for_it = self.lesson.info.map_support.is_some()
            && self.map.is_none()
            && self.step + 1 == self.step_count();
        if is_for_it && !self.setup.map.as_ref().is_some_and(|map| Rc::ptr_eq(map, own)) {
            self.start_on(own);
        }
    }

    /// Restarts the step on the student's `own` map. Returns a warning if the start had to be moved.
    pub fn start_on(&mut self, own: &Rc<TileMap>) -> Option<MapWarning> {
        let setup = self.scene().setup(self.lesson, &self.tuning(), Some(Rc::clone(own)));
        (self.setup, self.map) = (self.scene().setup(self.lesson, &[], Some(Rc::clone(own))), None);
        self.timeline = self.scene().timeline(self.lesson, &setup);
        setup.warning
    }

    pub fn is_locked(&self, key: Key) -> bool {
        self.scene().locked.contains(&key)
    }

    /// Restores the run of a saved place. Reset still returns to how its step begins.
    pub fn return_to(&mut self, place: &SavedPlace) {
        let scene = place.scene(self.lesson.info, self.scene());
        self.timeline = scene.timeline(self.lesson, &scene.setup(self.lesson, &[], None));
        if scene.timed_inputs != self.scene().timed_inputs {
            self.timeline.end_example();
        }
        (self.layers, self.plot) =
            (Layers::new(self.lesson.info.layers, &scene.layers), scene.plot);
    }

    /// Replaces the run with the scene's. Undo brings this one back.
    pub fn replace_run(&mut self, scene: &Scene) {
        self.timeline.reset(&scene.setup(self.lesson, &[], None));
        scene.play_opening(&mut self.timeline);
        if scene.stop.is_some() {
            self.timeline.wake();
        }
    }

    /// The parameter that tilting the device sets in this step.
    pub fn tilted(&self) -> Option<&'static Number> {
        self.scene().controls.iter().find_map(|control| match control {
            Control::Param(Param::Number(number)) if number.follows_tilt => Some(number),
            _ => None,
        })
    }

    pub fn go_to(&mut self, step: usize) {
        let Some(Step { lesson, scene, .. }) =
            self.pages[0].steps.get(step).filter(|_| step != self.step)
        else {
            return;
        };
        let map = self.map.clone().filter(|_| lesson.info.map_support.is_some());
        self.setup = scene.setup(lesson, &[], map);
        self.timeline = scene.timeline(lesson, &self.setup);
        if std::mem::replace(&mut self.lesson, lesson) == *lesson {
            self.layers.show_only(&scene.layers);
        } else {
            self.layers = Layers::new(lesson.info.layers, &scene.layers);
        }
        (self.step, self.plot, self.folds_plot) = (step, scene.plot, scene.folds_plot);
        self.start_step();
    }

    /// `held` is the game keys that are down.
    pub fn apply(&mut self, mut action: LessonAction, held: Input) {
        if let LessonAction::Edit(edits) | LessonAction::Follow(edits) = &mut action {
            // An edit that was made for the last scene may arrive in this scene's first frame.
            let is_ours = |edit: &Edit| self.lesson.info.params.contains(edit.param());
            edits.retain(|edit| is_ours(edit) && !self.is_locked(edit.key()));
        }
        let timeline = &mut self.timeline;
        match action {
            LessonAction::Edit(edits) => timeline.edit(&edits),
            LessonAction::Follow(edits) => timeline.follow(&edits),
            LessonAction::Press(input) => timeline.press(input),
            LessonAction::ToggleLayer(layer) => self.layers.toggle(layer),
            LessonAction::ShowPlot(plot) => (self.plot, self.folds_plot) = (plot, false),
            // `lesson/update.rs` applies these itself.
            LessonAction::GoToStep(_)
            | LessonAction::Practice(_)
            | LessonAction::Code(_)
            | LessonAction::Homework(_)
            | LessonAction::FollowLink(_)
            | LessonAction::FollowPageLink(_)
            | LessonAction::Presenter(_) => {}
            LessonAction::TogglePlay => timeline.toggle_play(),
            LessonAction::StepBack => timeline.step_back(),
            LessonAction::StepForward => timeline.step_forward(held),
            LessonAction::Seek(frame) => timeline.seek(frame),
            LessonAction::SetSpeed(speed) => timeline.clock.speed = speed,
            LessonAction::ShiftSpeed(notches) => timeline.clock.shift_speed(notches),
            LessonAction::Restart => timeline.restart(),
            LessonAction::Reset => {
                let scene =
                    self.own_scene.as_ref().unwrap_or(&self.pages[0].steps[self.step].scene);
                timeline.reset(&self.setup);
                scene.play_opening(timeline);
                self.layers.show_only(&scene.layers);
            }
            LessonAction::Undo | LessonAction::UndoLatest => timeline.undo(),
            LessonAction::Redo | LessonAction::RedoLatest => timeline.redo(),
            LessonAction::ToggleGhost => timeline.toggle_ghost(),
            LessonAction::Replay => timeline.replay(),
        }
    }
}
