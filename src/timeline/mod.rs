//! Time: playing, scrubbing, editing, undoing, and comparing with a pinned run.

mod clock;
mod cue;
mod run;
#[cfg(test)]
mod tests;
mod undo;

pub use clock::{Clock, SPEEDS};
pub use cue::Cue;

use crate::{
    lesson::{Context, Frame, History, Input, Layers, Registered, Setup},
    param::{Edit, Effect},
    quantity::{Key, Values},
    text::Lang,
};
use run::Run;
use std::ops::RangeInclusive;
use undo::{Snapshot, UndoStack};

/// How far the scrubber reaches when a scene does not say.
const USUAL_HORIZON: u32 = 120;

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

struct Ghost {
    run: Run,
    /// The parameters that the user has changed since pinning it.
    changed: Vec<Key>,
}

pub struct Timeline {
    lesson: &'static Registered,
    run: Run,
    cursor: u32,
    mode: Mode,
    pub clock: Clock,
    /// The frame at which play pauses by itself.
    stop: Option<u32>,
    /// Presses that no frame has consumed yet.
    latched: Input,
    /// Something was steered by hand since the last frame.
    steered: bool,
    /// The edits of one drag are undone together.
    in_gesture: bool,
    undo: UndoStack,
    ghost: Option<Ghost>,
}

impl Timeline {
    pub fn new(lesson: &'static Registered, setup: &Setup, stop: Option<u32>) -> Self {
        Self {
            lesson,
            run: Run::new(lesson, setup),
            cursor: 0,
            mode: Mode::Waiting,
            clock: Clock::default(),
            stop,
            latched: Input::default(),
            steered: false,
            in_gesture: false,
            undo: UndoStack::default(),
            ghost: None,
        }
    }

    fn runs(&mut self) -> impl Iterator<Item = &mut Run> {
        self.ghost.iter_mut().map(|ghost| &mut ghost.run).chain([&mut self.run])
    }

    /// Saves memory while another lesson is open. Nothing is lost, given [`Self::resume`].
    pub fn shelve(&mut self) {
        self.runs().for_each(Run::shelve);
    }

    pub fn resume(&mut self) {
        self.runs().for_each(Run::resume);
    }

    pub fn frame(&self) -> &Frame {
        self.run.history.frame(self.cursor)
    }

    pub fn cursor(&self) -> u32 {
        self.cursor
    }

    /// The frames that the scrubber offers, some of which may be yet to come.
    pub fn span(&self) -> RangeInclusive<u32> {
        let recorded = self.run.history.last().max(self.ghost_history().map_or(0, History::last));
        self.run.history.first..=recorded.max(self.horizon())
    }

    fn horizon(&self) -> u32 {
        self.stop.unwrap_or(USUAL_HORIZON)
    }

    fn ghost_history(&self) -> Option<&History> {
        self.ghost.as_ref().map(|ghost| &ghost.run.history)
    }

    pub fn context<'a>(
        &'a self,
        values: &'a Values,
        layers: &'a Layers,
        lang: Lang,
    ) -> Context<'a> {
        let (history, ghost) = (&self.run.history, self.ghost_history());
        Context {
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

    pub fn latched(&self) -> Input {
        self.latched
    }

    pub fn toggle_play(&mut self) {
        if self.is_playing() {
            self.mode = Mode::Paused;
        } else {
            if self.stop == Some(self.cursor) && self.lesson.info.actions.is_empty() {
                self.cursor = self.run.history.first;
            }
            self.mode = Mode::Playing;
        }
    }

    /// Lets `seconds` of real time pass, with `held` keys down.
    pub fn advance(&mut self, seconds: f64, held: Input) {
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
            if self.mode == Mode::Playing && self.stop == Some(self.cursor) {
                self.mode = Mode::Waiting;
                break;
            }
        }
    }

    fn wake(&mut self) {
        if self.mode == Mode::Waiting {
            self.mode = Mode::Awake;
        }
    }

    /// Moves on one frame: along the recording, unless there is input to record instead.
    fn tick(&mut self, held: Input) {
        let input = held.or(std::mem::take(&mut self.latched));
        if input.any() {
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
        edits.iter().for_each(|edit| self.run.edit_last(*edit));
    }

    pub fn step_forward(&mut self, held: Input) {
        self.mode = Mode::Paused;
        self.tick(held);
    }

    pub fn step_back(&mut self) {
        self.seek(self.cursor.saturating_sub(1));
    }

    /// Shows another frame. The recording is left as it is.
    pub fn seek(&mut self, frame: u32) {
        self.mode = Mode::Paused;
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

    /// Changes parameters in the shown frame and drops the future. Against a ghost, a change of
    /// setting computes the whole run again instead.
    pub fn edit(&mut self, edits: &[Edit]) {
        if edits.iter().all(|edit| self.already_holds(*edit)) {
            return;
        }
        if !std::mem::replace(&mut self.in_gesture, true) {
            self.remember();
        }
        let is_setting = edits.iter().all(|edit| edit.param().effect() == Effect::Tunes);
        match &mut self.ghost {
            Some(ghost) if is_setting || self.cursor == 0 => {
                ghost.changed.retain(|key| edits.iter().all(|edit| edit.key() != *key));
                ghost.changed.extend(edits.iter().map(Edit::key));
                self.run.edit_throughout(edits);
            }
            _ => {
                if !is_setting && self.lesson.info.steering_starts_clock && self.frame().is_still()
                {
                    self.wake();
                }
                self.record(edits);
            }
        }
    }

    /// Edits made by hovering: not undone, and ignored while paused or in the past.
    pub fn follow(&mut self, edits: &[Edit]) {
        let is_live = self.mode != Mode::Paused && self.cursor == self.run.history.last();
        if is_live && !edits.iter().all(|edit| self.already_holds(*edit)) {
            if self.lesson.info.steering_starts_clock {
                self.wake();
            }
            self.record(edits);
        }
    }

    /// A thing that has moved is not where its parameter says.
    fn already_holds(&self, edit: Edit) -> bool {
        let is_there = || self.frame().values(Lang::En).number(edit.key()) == Some(edit.value());
        let places = edit.param().effect() == Effect::Places;
        self.frame().params().current(edit.key()) == edit && (!places || is_there())
    }

    fn record(&mut self, edits: &[Edit]) {
        self.run.drop_after(self.cursor);
        edits.iter().for_each(|edit| self.run.edit_last(*edit));
        self.steered = true;
    }

    /// Call when no pointer or key is down.
    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Back to frame 0 with the sliders as they are.
    pub fn restart(&mut self) {
        self.replace_run(self.run.restarted(self.cursor));
    }

    /// Back to frame 0 with these values.
    pub fn reset(&mut self, setup: &Setup) {
        self.replace_run(Run::new(self.lesson, setup));
    }

    fn replace_run(&mut self, run: Run) {
        self.remember();
        self.cursor = run.history.first;
        self.run = run;
        self.mode = Mode::Waiting;
        self.latched = Input::default();
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { recording: self.run.recording(), cursor: self.cursor }
    }

    fn remember(&mut self) {
        self.undo.remember(self.snapshot());
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo.future.is_empty()
    }

    /// Returns to the moment before the last edit, with the future that it dropped.
    pub fn undo(&mut self) {
        if let Some(snapshot) = self.undo.past.pop_back() {
            self.undo.future.push_back(self.snapshot());
            self.restore(snapshot);
        }
    }

    pub fn redo(&mut self) {
        if let Some(snapshot) = self.undo.future.pop_back() {
            self.undo.past.push_back(self.snapshot());
            self.restore(snapshot);
        }
    }

    fn restore(&mut self, Snapshot { recording, cursor }: Snapshot) {
        self.run.restore(recording);
        self.cursor = cursor;
        self.in_gesture = false;
        if self.mode != Mode::Paused {
            self.mode = Mode::Waiting;
        }
    }

    pub fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// Pins this run, or lets the pinned one go.
    pub fn toggle_ghost(&mut self) {
        if self.ghost.take().is_none() {
            // A run that has not begun is pinned as it would go.
            let mut run = self.run.clone();
            if run.history.last() == 0 {
                run.compute_to(self.horizon());
            }
            self.ghost = Some(Ghost { run, changed: Vec::new() });
        }
    }

    /// Plays the pinned run's input again from the start, with the values changed since.
    pub fn replay(&mut self) {
        let Some(Ghost { run, changed }) = &self.ghost else { return };
        let params = self.run.history.frames[0].params();
        let edits: Vec<Edit> = changed.iter().map(|key| params.current(key)).collect();
        let mut run = run.clone();
        run.edit_throughout(&edits);
        self.replace_run(run);
        self.mode = Mode::Replaying;
    }
}
