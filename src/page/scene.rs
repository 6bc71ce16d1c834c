//! The comment under a heading, which says how a step sets the stage.

use crate::{
    lesson::{Context, Info, Layer, Layers, Registered, Setup},
    param::{Edit, Param, Params},
    quantity::Key,
    text::{self, Lang},
    timeline::{Cue, Timeline},
};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Changes from the lesson's defaults.
    pub edits: Vec<Edit>,
    pub layers: Vec<Layer>,
    /// The rest are under "More".
    pub controls: Vec<Control>,
    /// A place in `Info::plots`.
    pub plot: usize,
    /// The step opens this many frames into its run, having followed `cues`.
    pub frame: u32,
    pub cues: Vec<Cue>,
    /// Play stops at this frame.
    pub stop: Option<u32>,
}

impl Scene {
    pub const DIRECTIONS: [&str; 7] = ["set", "show", "controls", "plot", "at", "frame", "stop"];

    pub fn stage(&self, lesson: &'static Registered, setup: &Setup) -> Timeline {
        let mut timeline = Timeline::new(lesson, setup, self.stop);
        self.run_up(&mut timeline);
        timeline
    }

    /// Plays the frames that have already happened when the scene opens.
    pub fn run_up(&self, timeline: &mut Timeline) {
        (1..=self.frame).for_each(|frame| self.perform(timeline, frame, &[]));
    }

    /// Plays on from there, for one frame for each list of further edits.
    pub fn play_on(&self, timeline: &mut Timeline, frames: &[Vec<Edit>]) {
        for (frame, more) in (self.frame + 1..).zip(frames) {
            self.perform(timeline, frame, more);
        }
    }

    fn perform(&self, timeline: &mut Timeline, frame: u32, more: &[Edit]) {
        let edits: Vec<Edit> = Cue::edits(&self.cues, frame).chain(more.iter().copied()).collect();
        timeline.perform(Cue::input(&self.cues, frame), &edits);
    }

    /// Lets `read` look at the frame that the scene opens on.
    pub fn inspect<R>(
        &self,
        lesson: &'static Registered,
        lang: Lang,
        read: impl FnOnce(&Context) -> R,
    ) -> R {
        self.inspect_hiding(lesson, lang, Vec::new(), read)
    }

    pub fn inspect_hiding<R>(
        &self,
        lesson: &'static Registered,
        lang: Lang,
        hidden: Vec<Key>,
        read: impl FnOnce(&Context) -> R,
    ) -> R {
        let timeline = self.stage(lesson, &lesson.setup(&self.edits, &[], None));
        let values = timeline.frame().values(lang).hiding(hidden);
        read(&timeline.context(&values, &Layers::new(lesson.info.layers, &self.layers), lang))
    }

    /// Reads one line such as `show: triangle arc`.
    pub fn direct(&mut self, line: &str, info: &Info, lang: Lang) -> Result<(), String> {
        let (direction, words) = line.split_once(':').unwrap_or((line, ""));
        let find = |word: &str, names: &[&str]| {
            let place = names.iter().position(|name| *name == word);
            place.ok_or_else(|| text::unknown(lang, "unknown-name", word, names))
        };
        let frames = |word: &str| {
            word.parse::<u16>()
                .map(u32::from)
                .map_err(|_| lang.format("page-frames", &[("typed", word)]))
        };
        let direction = Self::DIRECTIONS[find(direction.trim(), &Self::DIRECTIONS)?];
        let controls: Vec<Control> = Control::all(info).collect();
        for word in words.split_whitespace() {
            match (direction, word) {
                ("set", _) => {
                    let edit = Params::defaults(info.params).parse_assignment(word);
                    self.edits.push(edit.map_err(|refusal| refusal.message(lang))?);
                }
                ("show", "all") => self.layers = info.layers.to_vec(),
                ("show", _) => self.layers.push(info.layers[find(word, info.layers)?]),
                ("controls", "all") => self.controls.clone_from(&controls),
                ("controls", _) => {
                    let names: Vec<_> = controls.iter().map(|control| control.name()).collect();
                    self.controls.push(controls[find(word, &names)?]);
                }
                ("plot", _) => self.plot = find(word, info.plots)?,
                ("at", _) => self.cues.push(Cue::parse(word, info).map_err(|e| e.message(lang))?),
                ("frame", _) => self.frame = frames(word)?,
                _ => self.stop = Some(frames(word)?),
            }
        }
        Ok(())
    }
}
