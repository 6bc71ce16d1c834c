//! Time: playing, scrubbing, editing, undoing, and comparing with a pinned run.

mod clock;
mod editing;
mod run;
mod saved_run;
#[cfg(test)]
mod tests;
mod timed_input;

pub use clock::{Clock, SPEEDS};
pub use run::KEPT_FRAMES;
pub use saved_run::SavedRun;
pub use timed_input::{TimedInput, TimedInputError};

use super::{
    lesson::{Frame, History, Input, Layers, LessonEntry, Setup, ViewContext},
    param::Edit,
};
use crate::base::{
    quantity::{Key, Values},
    sound::Sound,
    text::Lang,
    undo::UndoStack,
};
use run::Run;
use std::ops::RangeInclusive;

const MAX_UNDO_STEPS: usize = 200;
/// The undo steps hold at most this many events in all, which take about 3 MB.
const MAX_UNDO_EVENTS: usize = 120_000;

/// A run as it stood before an edit.
struct Snapshot {
    recording: run::Recording,
    cursor: u32,
}

/// How far the scrubber reaches when a scene does not say.
const DEFAULT_HORIZON: u32 = 120;

/// Whether time is passing, and what will start or stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// Stopped until a press or a drag.
    Waiting,
    /// Woken by a press or a drag, and running until all is still again.
    Awake,
    Playing,
    /// Playing as far as the recording goes.
    Replaying,
    /// Stopped by the user, and staying so.
    Paused,
}

/// A pinned run, which is drawn beside the current one for comparison.
struct Ghost {
    run: Run,
    /// The parameters that the user has changed since pinning it.
    changed: Vec<Key>,
}

/// A lesson's run, with the playback state, the undo history and the ghost.
pub struct Timeline {
    lesson: &'static LessonEntry,
    run: Run,
    cursor: u32,
    mode: Mode,
    pub clock: Clock,
    /// The frame at which play pauses by itself.
    stop: Option<u32>,
    /// The last frame of the run that a scene opened with.
    example_end: Option<u32>,
    /// Presses that no frame has consumed yet.
    latched: Input,
    /// Whether the user has changed a parameter since the last frame.
    steered: bool,
    /// Whether a drag is under way. The edits of one drag are undone together.
    in_gesture: bool,
    undo: UndoStack<Snapshot>,
    ghost: Option<Ghost>,
}

impl Timeline {
    pub fn new(lesson: &'static LessonEntry, setup: &Setup, stop: Option<u32>) -> Self {
        Self {
            lesson,
            run: Run::new(lesson, setup),
            cursor: 0,
            mode: Mode::Waiting,
            clock: Clock::default(),
            stop,
            example_end: None,
            latched: Input::default(),
            steered: false,
            in_gesture: false,
            undo: UndoStack::new(MAX_UNDO_STEPS)
                .with_max_size(MAX_UNDO_EVENTS, |step| step.recording.size()),
            ghost: None,
        }
    }

    fn runs(&mut self) -> impl Iterator<Item = &mut Run> {
        self.ghost.iter_mut().map(|ghost| &mut ghost.run).chain([&mut self.run])
    }

    /// Frees the computed frames while another lesson is open. [`Self::resume`] computes them
    /// again.
    pub fn drop_frames(&mut self) {
        self.runs().for_each(Run::drop_frames);
    }

    pub fn resume(&mut self) {
        self.runs().for_each(Run::resume);
    }

    pub fn frame(&self) -> &Frame {
        self.run.history.frame(self.cursor)
    }

    /// The number of the shown frame.
    pub fn cursor(&self) -> u32 {
        self.cursor
    }

    /// The frames that the scrubber offers, some of which may be yet to come.
    pub fn span(&self) -> RangeInclusive<u32> {
        let recorded = self.run.history.last().max(self.ghost_history().map_or(0, History::last));
        self.run.history.first..=recorded.max(self.horizon())
    }

    fn horizon(&self) -> u32 {
        self.stop.unwrap_or(DEFAULT_HORIZON)
    }

    fn ghost_history(&self) -> Option<&History> {
        self.ghost.as_ref().map(|ghost| &ghost.run.history)
    }

    pub fn context<'a>(
        &'a self,
        values: &'a Values,
        layers: &'a Layers,
        lang: Lang,
    ) -> ViewContext<'a> {
        let (history, ghost) = (&self.run.history, self.ghost_history());
        ViewContext {
            views: self.lesson.views,
            history,
            ghost,
            cursor: self.cursor,
            horizon: self.horizon(),
            values,
            layers,
            lang,
        }
    }

    /// Whether the clock needs the next display frame.
    pub fn is_running(&self) -> bool {
        !matches!(self.mode, Mode::Waiting | Mode::Paused)
    }

    /// Whether things are moving by themselves, so that the button should offer to pause.
    pub fn is_playing(&self) -> bool {
        self.is_running() && (self.mode != Mode::Awake || !self.frame().is_still())
    }

    /// Whether the user has started or stopped the clock, as against a press or a drag waking it.
    pub fn is_under_control(&self) -> bool {
        !matches!(self.mode, Mode::Waiting | Mode::Awake)
    }

    pub fn latched(&self) -> Input {
        self.latched
    }

    /// Whether a scene that takes no input has come to its end.
    fn has_played_out(&self) -> bool {
        self.stop == Some(self.cursor) && self.lesson.info.actions.is_empty()
    }

    pub fn toggle_play(&mut self) {
        if self.is_playing() {
            self.mode = Mode::Paused;
        } else {
            if self.has_played_out() {
                // It restarts rather than rewinds, so that a changed value holds from frame 0.
                self.restart();
            }
            self.mode = Mode::Playing;
        }
    }

    /// Lets `seconds` of real time pass, with `held` keys down. Returns the sounds of those frames: no
    /// other way of moving through a run makes any.
    pub fn advance(&mut self, seconds: f64, held: Input) -> Vec<Sound> {
        let mut sounds = Vec::new();
        if held.any() {
            self.wake();
        }
        let due = if self.is_running() { self.clock.frames_due(seconds) } else { 0 };
        for _ in 0..due {
            let idle = !held.or(self.latched).any() && !self.steered && self.frame().is_still();
            let at_end = self.cursor == self.run.history.last();
            if (self.mode == Mode::Awake && idle) || (self.mode == Mode::Replaying && at_end) {
                self.mode = Mode::Waiting;
                break;
            }
            self.tick(held);
            sounds.extend(self.frame().sound());
            if self.mode == Mode::Playing && self.stop == Some(self.cursor) {
                self.mode = Mode::Waiting;
                break;
            }
        }
        sounds
    }

    /// Runs until all is still, unless the user has paused.
    pub fn wake(&mut self) {
        if self.mode == Mode::Waiting {
            self.mode = Mode::Awake;
        }
    }

    /// Moves on one frame: along the recording, unless there is input to record instead.
    fn tick(&mut self, held: Input) {
        let input = held.or(std::mem::take(&mut self.latched));
        if input.any() {
            self.end_example();
            self.run.drop_after(self.cursor);
        }
        if self.cursor == self.run.history.last() {
            self.run.push(input);
        }
        self.cursor += 1;
        self.steered = false;
    }

    /// Adds a frame that a script, rather than the user, has decided.
    pub fn perform(&mut self, input: Input, edits: &[Edit]) {
        self.tick(input);
        for edit in edits {
            self.run.edit_last(*edit);
        }
    }

    /// Plays from frame `first` to the end of the recording, and waits there.
    pub fn play_recording_from(&mut self, first: u32) {
        self.seek(first);
        self.mode = Mode::Replaying;
    }

    /// Marks the run so far as a worked example. Until the run goes further, changing a setting
    /// computes all of it again.
    pub fn keep_as_example(&mut self) {
        self.example_end = Some(self.cursor).filter(|last| *last > 0);
    }

    pub fn end_example(&mut self) {
        self.example_end = None;
    }

    pub fn step_forward(&mut self, held: Input) {
        self.mode = Mode::Paused;
        self.tick(held);
    }

    pub fn step_back(&mut self) {
        self.seek(self.cursor.saturating_sub(1));
        self.mode = Mode::Paused;
    }

    /// Shows another frame, from which a press will play on. The recording is left as it is.
    pub fn seek(&mut self, frame: u32) {
        if self.is_running() {
            self.mode = Mode::Waiting;
        }
        self.latched = Input::default();
        self.run.compute_to(frame.min(*self.span().end()));
        self.cursor = frame.clamp(self.run.history.first, self.run.history.last());
    }

    /// A press waits for the next frame, however long that takes.
    pub fn press(&mut self, input: Input) {
        if input.any() {
            self.latched = self.latched.or(input);
            self.wake();
        }
    }
}
