//! A scene: the values, layers, controls and run that a step opens with.

use crate::{
    base::{deferred, quantity::Key, text::Lang},
    model::{
        lesson::{Info, Layer, Layers, LessonEntry, Setup, ViewContext},
        param::{Edit, Param},
        tilemap::TileMap,
        timeline::{TimedInput, Timeline},
    },
};
use std::rc::Rc;

/// A slider or a switch in the controls' panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Param(&'static Param),
    Layer(Layer),
}

impl Control {
    pub fn all(info: &Info) -> impl Iterator<Item = Self> {
        let layers = info.layers.iter().copied().map(Self::Layer);
        info.params.iter().map(Self::Param).chain(layers)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Param(param) => param.key(),
            Self::Layer(layer) => layer,
        }
    }
}

/// How a lesson is set up for one step, question or link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Changes from the lesson's defaults.
    pub edits: Vec<Edit>,
    pub layers: Vec<Layer>,
    /// The controls that show at first. The rest are under "More".
    pub controls: Vec<Control>,
    /// Parameters that no slider or drag may change.
    pub locked: Vec<Key>,
    /// The plot's index in `Info::plots`.
    pub plot: usize,
    /// The plot waits behind a button, as it shows what the page has not come to yet.
    pub folds_plot: bool,
    /// The step opens this many frames into its run, having followed `timed_inputs`.
    pub frame: u32,
    pub timed_inputs: Vec<TimedInput>,
    /// Play stops at this frame.
    pub stop: Option<u32>,
    /// The teacher's note, as plain text.
    pub note: String,
    pub map: Option<Rc<TileMap>>,
    /// Python in place of the lesson's rule, if not empty. It need not run: it may be there to fix.
    pub code: String,
    /// Python in place of the rules that the lesson borrows, by those lessons' ids.
    pub borrowed: Vec<(Key, String)>,
}

/// The controls under the canvas that a step has a use for. **More** brings the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools {
    pub timeline: bool,
    pub ghost: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self { timeline: true, ghost: true }
    }
}

impl Scene {
    /// Whether it is the game with no X-ray, or has no sliders.
    pub fn is_for_playing(&self, info: &Info, tools: Tools) -> bool {
        self.controls.is_empty() && !tools.ghost || info.has_goal && self.layers.is_empty()
    }

    /// Frame 0, with what the user `chose` on top, and their `map` in place of the scene's.
    pub fn setup(&self, lesson: &LessonEntry, chose: &[Edit], map: Option<Rc<TileMap>>) -> Setup {
        let mut setup = match (map, &self.map) {
            // Values that were chosen for this very map leave the player where they say.
            (None, Some(own)) if self.places_player(lesson) => {
                Setup { map: Some(Rc::clone(own)), ..lesson.setup(&self.edits, chose, None) }
            }
            (None, own) => lesson.setup(&self.edits, chose, own.clone()),
            (map, _) => lesson.setup(&self.edits, chose, map),
        };
        // Of scenes with code, only a task's is set up before Python is loaded, and its draft replaces this.
        if !self.code.is_empty() && deferred::is_loaded() {
            setup.params.code = lesson.info.rule.compile(&self.code).ok();
        }
        let compiled = |(id, source): &(Key, String)| {
            let lender = lesson.info.borrows.iter().find(|info| info.id == *id)?;
            Some((*id, lender.rule.compile(source).ok()?))
        };
        setup.params.borrowed = self.borrowed.iter().filter_map(compiled).collect();
        setup
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn has_code(&self) -> bool {
        !self.code.is_empty() || !self.borrowed.is_empty()
    }

    /// Whether the scene says where the player starts.
    fn places_player(&self, lesson: &LessonEntry) -> bool {
        let start = lesson
            .info
            .map_support
            .iter()
            .flat_map(|map_support| [map_support.start.0.key(), map_support.start.1.key()]);
        start.into_iter().any(|key| self.edits.iter().any(|edit| edit.key() == key))
    }

    /// The same scene with every value of `setup` written out, so that no default matters.
    pub fn starting_from(self, lesson: &LessonEntry, setup: Setup) -> Self {
        let edits = lesson.info.params.iter().map(|param| setup.params.current(param.key()));
        Self { edits: edits.collect(), map: setup.map, ..self }
    }

    /// Starts a run from `setup`, and plays it up to the frame that the scene opens on.
    pub fn timeline(&self, lesson: &'static LessonEntry, setup: &Setup) -> Timeline {
        let mut timeline = Timeline::new(lesson, setup, self.stop);
        self.play_opening(&mut timeline);
        timeline
    }

    /// Plays the frames that have already happened when the scene opens.
    pub fn play_opening(&self, timeline: &mut Timeline) {
        (1..=self.frame).for_each(|frame| self.perform(timeline, frame, &[]));
        timeline.keep_as_example();
    }

    /// Plays on from there, for one frame for each list of further edits.
    pub fn play_on(&self, timeline: &mut Timeline, frames: &[Vec<Edit>]) {
        for (frame, more) in (self.frame + 1..).zip(frames) {
            self.perform(timeline, frame, more);
        }
    }

    fn perform(&self, timeline: &mut Timeline, frame: u32, more: &[Edit]) {
        // Each edit computes the frame again, so only the last of each parameter is made.
        let mut edits: Vec<Edit> = Vec::new();
        for edit in TimedInput::edits(&self.timed_inputs, frame).chain(more.iter().copied()) {
            edits.retain(|earlier| earlier.key() != edit.key());
            edits.push(edit);
        }
        timeline.perform(TimedInput::input(&self.timed_inputs, frame), &edits);
    }

    /// Lets `read` look at the frame that the scene opens on.
    pub fn inspect<R>(
        &self,
        lesson: &'static LessonEntry,
        lang: Lang,
        read: impl FnOnce(&ViewContext) -> R,
    ) -> R {
        self.inspect_hiding(lesson, lang, Vec::new(), read)
    }

    pub fn inspect_hiding<R>(
        &self,
        lesson: &'static LessonEntry,
        lang: Lang,
        hidden: Vec<Key>,
        read: impl FnOnce(&ViewContext) -> R,
    ) -> R {
        let timeline = self.timeline(lesson, &self.setup(lesson, &[], None));
        let values = timeline.frame().values(lang).hiding(hidden);
        read(&timeline.context(&values, &Layers::new(lesson.info.layers, &self.layers), lang))
    }
}
