//! One lesson as the user has it: the step, the run and the layers.

use super::study::Ask;
use crate::{
    glossary::Linker,
    lesson::{Input, Layer, Layers, Registered, Setup},
    page::{Control, Page, Scene, Step},
    param::{Edit, Number, Param},
    practice::{Kind, Template},
    progress::Place,
    text::Lang,
    tilemap::TileMap,
    timeline::{Script, Timeline},
};
use std::rc::Rc;

/// Everything that a control or a key can ask of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Vec<Edit>),
    Follow(Vec<Edit>),
    Press(Input),
    ToggleLayer(Layer),
    ShowPlot(usize),
    GoToStep(usize),
    TogglePlay,
    StepBack,
    StepForward,
    Seek(u32),
    SetSpeed(f64),
    ShiftSpeed(isize),
    Restart,
    Reset,
    Undo,
    Redo,
    ToggleGhost,
    Replay,
    Study(Ask),
}

pub struct Session {
    pub lesson: &'static Registered,
    pages: [Page; 2],
    pub step: usize,
    /// A question's scene, in place of the step's.
    own_scene: Option<Scene>,
    predictions: Vec<Template>,
    /// What the step began with, and what Reset returns to.
    pub setup: Setup,
    pub timeline: Timeline,
    pub layers: Layers,
    pub plot: usize,
}

impl Session {
    /// `chosen` values override the step's own.
    pub fn new(
        lesson: &'static Registered,
        step: usize,
        chosen: &[Edit],
        map: Option<Rc<TileMap>>,
    ) -> Self {
        let pages = Lang::ALL.map(|lang| {
            let mut page = Page::built_in(lesson, lang);
            page.steps.iter_mut().for_each(|step| Linker::new(lang).link_step(step));
            page
        });
        let predictions = Template::all(lesson, Kind::Prediction).collect();
        let scene = &pages[0].steps[step].scene;
        let setup = lesson.setup(&scene.edits, chosen, map);
        let (timeline, layers) =
            (scene.stage(lesson, &setup), Layers::new(lesson.info.layers, &scene.layers));
        Self {
            lesson,
            step,
            own_scene: None,
            predictions,
            plot: scene.plot,
            pages,
            setup,
            timeline,
            layers,
        }
    }

    pub fn of_scene(lesson: &'static Registered, step: usize, scene: Scene) -> Self {
        let setup = lesson.setup(&scene.edits, &[], None);
        let (timeline, layers) =
            (scene.stage(lesson, &setup), Layers::new(lesson.info.layers, &scene.layers));
        Self {
            plot: scene.plot,
            own_scene: Some(scene),
            setup,
            timeline,
            layers,
            ..Self::new(lesson, step, &[], None)
        }
    }

    pub fn step_count(&self) -> usize {
        self.pages[0].steps.len()
    }

    /// The prediction that comes before this step.
    pub fn prediction(&self) -> Option<Template> {
        self.predictions.iter().copied().find(|template| template.step() == self.step)
    }

    pub fn steps(&self, lang: Lang) -> &[Step] {
        &self.pages[lang as usize].steps
    }

    /// Scenes are the same in every language.
    pub fn scene(&self) -> &Scene {
        self.own_scene.as_ref().unwrap_or(&self.pages[0].steps[self.step].scene)
    }

    /// Nothing, on a map of the user's own, where the same run would not mean the same.
    pub fn place(&self) -> Option<Place> {
        let info = self.lesson.info;
        let Script { edits, cues, frame } = self.timeline.script();
        let layers = info.layers.iter().copied().filter(|layer| self.layers.shows(layer)).collect();
        let scene = Scene { edits, layers, plot: self.plot, cues, frame, ..Scene::default() };
        self.setup.map.is_none().then(|| Place::new(info, self.step, &scene))
    }

    /// Takes up the run of a saved place. Reset still returns to how its step begins.
    pub fn return_to(&mut self, place: &Place) {
        let scene = place.scene(self.lesson.info, self.scene());
        self.timeline = scene.stage(self.lesson, &self.lesson.setup(&scene.edits, &[], None));
        (self.layers, self.plot) =
            (Layers::new(self.lesson.info.layers, &scene.layers), scene.plot);
    }

    /// The parameter that tilting the device sets in this step.
    pub fn tilted(&self) -> Option<&'static Number> {
        self.scene().controls.iter().find_map(|control| match control {
            Control::Param(Param::Number(number)) if number.follows_tilt => Some(number),
            _ => None,
        })
    }

    pub fn go_to(&mut self, step: usize) {
        let Some(Step { scene, .. }) = self.pages[0].steps.get(step).filter(|_| step != self.step)
        else {
            return;
        };
        self.setup = self.lesson.setup(&scene.edits, &[], self.setup.map.clone());
        self.timeline = scene.stage(self.lesson, &self.setup);
        self.layers.show_only(&scene.layers);
        (self.step, self.plot) = (step, scene.plot);
    }

    /// `held` is the game keys that are down.
    pub fn obey(&mut self, command: Command, held: Input) {
        let timeline = &mut self.timeline;
        match command {
            Command::Edit(edits) => timeline.edit(&edits),
            Command::Follow(edits) => timeline.follow(&edits),
            Command::Press(input) => timeline.press(input),
            Command::ToggleLayer(layer) => self.layers.toggle(layer),
            Command::ShowPlot(plot) => self.plot = plot,
            // These are for the desk.
            Command::GoToStep(_) | Command::Study(_) => {}
            Command::TogglePlay => timeline.toggle_play(),
            Command::StepBack => timeline.step_back(),
            Command::StepForward => timeline.step_forward(held),
            Command::Seek(frame) => timeline.seek(frame),
            Command::SetSpeed(speed) => timeline.clock.speed = speed,
            Command::ShiftSpeed(notches) => timeline.clock.shift_speed(notches),
            Command::Restart => timeline.restart(),
            Command::Reset => {
                let scene =
                    self.own_scene.as_ref().unwrap_or(&self.pages[0].steps[self.step].scene);
                timeline.reset(&self.setup);
                scene.run_up(timeline);
                self.layers.show_only(&scene.layers);
            }
            Command::Undo => timeline.undo(),
            Command::Redo => timeline.redo(),
            Command::ToggleGhost => timeline.toggle_ghost(),
            Command::Replay => timeline.replay(),
        }
    }
}
