//! Plays a run at the pace of its own clock, within a share of each of egui's frames.

use super::{ghost::Ghost, picture::ShownPicture, sound::SoundStream};
use crate::{
    platform::{self, Speaker},
    studio::{
        history::{History, Track},
        project::{Folder, Project},
        run::{FUEL_PER_MILLISECOND, Failure, Input, Place, Reading, Run, Status},
        xray::{Advice, Report},
    },
};
use egui::Context;
use std::{collections::VecDeque, ops::RangeInclusive, rc::Rc};
use web_time::Instant;

/// The seconds that the program may take of one of egui's frames. It gets more of a slow one.
const BUDGET: RangeInclusive<f64> = 0.010..=0.040;
/// After a stall or a hidden window, no more than this many seconds are made up.
const MAX_CATCH_UP: f64 = 0.1;
/// A frame that has taken this many seconds may be an endless loop.
const BUSY_SECONDS: f64 = 1.5;
/// A busy program's line is looked up this often, which is slow enough to read.
const PLACE_SECONDS: f64 = 0.7;

/// What a run is doing, as the screen tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Paused,
    Seeking,
    /// One frame has gone on for a long time.
    Busy,
    Asking,
    Ended,
    Failed,
}

/// A run, and what the screen shows of it.
pub struct Player {
    history: History,
    ghost: Option<Ghost>,
    /// The frames up to this one were played with other code, or 0 if none were.
    replayed_until: u32,
    /// The seconds since a replay began. It is `None` once the replay has reached its frame.
    replaying_for: Option<f64>,
    /// The revision of the files that are being run.
    pub revision: u64,
    is_playing: bool,
    /// Whether it is on its way to a frame.
    is_working: bool,
    /// How long the frame has shown, in the run's milliseconds.
    shown_for: f64,
    /// The seconds since a frame last ended.
    busy_for: f64,
    busy_place: Option<Place>,
    /// Input that waits for a frame.
    inputs: VecDeque<Input>,
    /// The error that the run ends in, with its frame. It is kept while earlier frames show.
    failure: Option<(u32, Rc<Failure>)>,
    /// tkinter goes on after an error, but the game has usually frozen, and the error is what to look at.
    pub pauses_at_callback_error: bool,
    pub shown: ShownPicture,
    /// What the X-ray knows of the frame that shows, while it is asked to look.
    pub report: Option<Rc<Report>>,
    /// What has been printed, and its [`Output::total`](crate::studio::run::Output::total).
    output: (String, u64),
    sound: SoundStream,
    /// How many of the run's notices the user has been told.
    pub notices_told: usize,
}

impl Player {
    pub fn new(project: &Project, revision: u64, folder: Option<Rc<dyn Folder>>) -> Self {
        Self {
            history: History::new(project, platform::now(), folder),
            ghost: None,
            replayed_until: 0,
            replaying_for: None,
            revision,
            is_playing: true,
            is_working: false,
            shown_for: 0.0,
            busy_for: 0.0,
            busy_place: None,
            inputs: VecDeque::new(),
            failure: None,
            pauses_at_callback_error: true,
            shown: ShownPicture::default(),
            report: None,
            output: Default::default(),
            sound: SoundStream::default(),
            notices_told: 0,
        }
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    /// Puts the same input through changed files, as far as the frame that shows.
    pub fn replay(&mut self, project: &Project, revision: u64) {
        // A ghost could never follow into a frame that does not end.
        let can_be_ghost = self.run().picture().is_some() && self.state() != State::Busy;
        let replayed = self.history.replayed(project);
        let old = std::mem::replace(&mut self.history, replayed);
        // Each change is compared with what was played, and not with the change before it.
        if self.ghost.is_none() && can_be_ghost {
            self.ghost = Some(Ghost(old));
        }
        (self.revision, self.replayed_until) = (revision, self.history.last_frame());
        (self.is_working, self.busy_for, self.replaying_for) = (true, 0.0, Some(0.0));
        (self.failure, self.pauses_at_callback_error, self.output.1) = (None, true, u64::MAX);
    }

    /// Whether this frame's input was played with other code.
    pub fn is_replay(&self) -> bool {
        self.replayed_until > 0 && self.run().frame() <= self.replayed_until
    }

    pub fn replaying_for(&self) -> Option<f64> {
        self.replaying_for
    }

    pub fn has_ghost(&self) -> bool {
        self.shown.ghost.is_some()
    }

    pub fn remove_ghost(&mut self) {
        (self.ghost, self.shown.ghost) = (None, None);
    }

    /// From here on the game is a new one, with nothing to compare.
    fn leave_replay(&mut self) {
        self.replayed_until = 0;
        self.remove_ghost();
    }

    pub fn track(&self) -> Option<&Track> {
        self.history.track()
    }

    pub fn ghost_track(&self) -> Option<&Track> {
        self.ghost.as_ref()?.0.track()
    }

    pub fn watch(&mut self, expression: Option<&str>) {
        self.history.watch(expression);
        self.is_working |= self.history.target() > self.run().frame();
        if let Some(ghost) = &mut self.ghost {
            ghost.0.watch(expression);
        }
    }

    /// Turns the recording for the X-ray on or off, for the run and for its ghost.
    pub fn inspect(&mut self, is_on: bool, has_ghost: bool) {
        self.is_working |= self.history.inspect(is_on);
        self.report.take_if(|_| !is_on);
        if let Some(ghost) = &mut self.ghost {
            ghost.0.inspect(is_on && has_ghost);
        }
    }

    /// Whether `report` is of the frame that was asked for, as far as that frame can be run.
    pub fn has_arrived(&self) -> bool {
        !self.is_working || matches!(self.state(), State::Playing | State::Busy)
    }

    pub fn ghost_report(&self) -> Option<Rc<Report>> {
        self.ghost.as_ref().filter(|_| self.has_ghost())?.0.report()
    }

    pub fn last_with_findings(&self) -> Option<u32> {
        self.history.last_with_findings()
    }

    pub fn advice(&self, has_xray: bool) -> Vec<Advice> {
        self.history.advice(has_xray)
    }

    pub fn read(&mut self, expression: &str) -> Reading {
        self.history.read(expression)
    }

    pub fn read_every_frame(&mut self) {
        self.pause();
        self.history.read_every_frame();
        self.is_working = true;
    }

    pub fn state(&self) -> State {
        match self.run().status() {
            Status::Failed(_) => State::Failed,
            Status::Ended { .. } => State::Ended,
            Status::NeedsLine if !self.is_working => State::Asking,
            _ if self.busy_for > BUSY_SECONDS => State::Busy,
            _ if self.is_working && self.history.target() > self.run().frame() + 1 => {
                State::Seeking
            }
            _ if self.is_playing => State::Playing,
            _ => State::Paused,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing || self.is_working && self.state() == State::Busy
    }

    pub fn can_go_on(&self) -> bool {
        !matches!(self.state(), State::Ended | State::Failed)
    }

    /// The frame that shows, or that is being gone to.
    pub fn frame(&self) -> u32 {
        if self.can_go_on() { self.history.target() } else { self.run().frame() }
    }

    pub fn span(&self) -> RangeInclusive<u32> {
        self.history.first_frame().max(1)..=self.history.last_frame().max(self.frame()).max(1)
    }

    pub fn output(&self) -> &str {
        &self.output.0
    }

    /// The error that the run ends in, or else one that tkinter printed and went on from.
    pub fn failure(&self) -> Option<&Failure> {
        let fatal = self.failure.as_ref().map(|(_, failure)| failure);
        fatal.or(self.run().callback_error()).map(|failure| &**failure)
    }

    pub fn has_picture(&self) -> bool {
        self.shown.size().is_some()
    }

    /// Whether the frame that shows has the run's failure, or tkinter's first error.
    pub fn is_at_error(&self) -> bool {
        self.state() == State::Failed || self.run().is_at_callback_error()
    }

    pub fn has_console(&self) -> bool {
        !self.output().is_empty() || matches!(self.state(), State::Asking | State::Failed)
    }

    /// Where the run has failed, or where it is busy.
    pub fn place(&self) -> Option<&Place> {
        match self.state() {
            State::Busy => self.busy_place.as_ref(),
            _ => self.failure()?.place.as_ref(),
        }
    }

    pub fn play(&mut self) {
        (self.is_playing, self.is_working) = (true, true);
    }

    /// A frame that is under way is finished, unless it may never be.
    pub fn pause(&mut self) {
        self.is_working &= self.state() != State::Busy;
        self.is_playing = false;
    }

    pub fn seek(&mut self, frame: u32) {
        self.pause();
        if frame != self.frame() {
            self.history.seek(frame.max(*self.span().start()));
            (self.is_working, self.busy_for, self.shown_for) = (true, 0.0, 0.0);
        }
    }

    pub fn step_back(&mut self) {
        self.seek(self.frame().saturating_sub(1));
    }

    pub fn step_forward(&mut self) {
        self.pause();
        self.next_frame();
    }

    pub fn answer(&mut self, line: &str) {
        self.leave_replay();
        self.history.answer(line);
        self.play();
    }

    /// A press does nothing to a paused run, as in the past it would erase the frames after it.
    pub fn send(&mut self, inputs: Vec<Input>) {
        let is_live = self.state() == State::Playing;
        let is_release =
            |input: &Input| matches!(input, Input::KeyUp { .. } | Input::ButtonUp { .. });
        self.inputs.extend(inputs.into_iter().filter(|input| is_live || is_release(input)));
    }

    fn next_frame(&mut self) {
        // A tap lasts at least a frame, or a program that asks which keys are down would miss it.
        let mut releases = Vec::new();
        while let Some(input) = self.inputs.pop_front_if(|input| !ends_any(input, &releases)) {
            if input.is_press() {
                self.leave_replay();
            }
            releases.extend(input.release());
            self.history.send(input);
        }
        self.history.step();
        if self.history.target() > self.replayed_until {
            self.leave_replay();
        }
        self.is_working = true;
    }

    /// Lets `seconds` of real time pass, which are `speed` times as many of the run's.
    pub fn advance(&mut self, ctx: &Context, seconds: f64, speed: f64) {
        let (began, budget) =
            (Instant::now(), (seconds / 2.0).clamp(*BUDGET.start(), *BUDGET.end()));
        let (seconds, busy_before) = (seconds.min(MAX_CATCH_UP), self.busy_for);
        if self.is_working {
            self.busy_for += seconds;
        }
        if self.is_playing {
            let most = self.run().duration() + MAX_CATCH_UP * speed * 1000.0;
            self.shown_for = (self.shown_for + seconds * speed * 1000.0).min(most);
        }
        let (mut has_moved, frame_before) = (false, self.run().frame());
        let has_time = || began.elapsed().as_secs_f64() < budget;
        while has_time() {
            if self.is_working {
                self.is_working = !self.history.work(FUEL_PER_MILLISECOND / 2);
                has_moved |= !self.is_working;
                if !self.is_working {
                    self.busy_for = 0.0;
                }
            } else if self.pauses_at_callback_error && self.run().is_at_callback_error() {
                (self.pauses_at_callback_error, self.is_playing) = (false, false);
            } else if self.state() == State::Playing && self.shown_for >= self.run().duration() {
                self.shown_for -= self.run().duration();
                self.next_frame();
            } else {
                break;
            }
        }
        if self.run().frame() != frame_before {
            self.busy_for = 0.0;
        }
        self.replaying_for =
            self.replaying_for.filter(|_| !has_moved).map(|so_far| so_far + seconds);
        if (self.busy_for / PLACE_SECONDS).floor() > (busy_before / PLACE_SECONDS).floor() {
            self.busy_place = self.run().place();
        }
        self.is_playing &= self.can_go_on();
        self.follow_run(has_moved);
        let is_ghost_behind = self.state() != State::Seeking && !self.follow_with_ghost(has_time);
        if self.is_working || self.state() == State::Playing || has_moved || is_ghost_behind {
            ctx.request_repaint();
        }
    }

    /// Returns whether the ghost has reached the frame that shows.
    fn follow_with_ghost(&mut self, has_time: impl Fn() -> bool) -> bool {
        let frame = self.frame();
        let Some(ghost) = self.ghost.as_mut().filter(|ghost| ghost.has_frame(frame)) else {
            self.shown.ghost = None;
            return true;
        };
        while !ghost.follow(frame) {
            if !has_time() {
                return false;
            }
        }
        self.shown.ghost = ghost.picture().cloned();
        true
    }

    fn follow_run(&mut self, has_moved: bool) {
        let run = self.history.run();
        self.failure.take_if(|(frame, _)| *frame != self.history.last_frame());
        if let Status::Failed(failure) = run.status() {
            self.failure = Some((run.frame(), Rc::clone(failure)));
        }
        if self.state() != State::Seeking && self.output.1 != run.output().total() {
            self.output = (run.output().text(), run.output().total());
        }
        // A program closes its window as it ends, and its last picture is worth seeing.
        let is_due = has_moved || self.state() == State::Busy;
        if has_moved || is_due && self.report.as_ref().is_none_or(|report| !report.is_cut) {
            self.report = self.history.report();
        }
        if is_due && (run.picture().is_some() || self.can_go_on()) {
            self.shown.picture = run.picture().cloned();
            self.shown.title = run.title().map(str::to_owned);
        }
    }

    /// With no speaker, the sounds fall silent, and later go on from where the run then is.
    pub fn sound(&mut self, ctx: &Context, speaker: Option<&mut Speaker>) {
        let run = self.history.run();
        match speaker.filter(|_| self.is_playing && self.state() != State::Seeking) {
            Some(speaker) => {
                if self.sound.feed(ctx, speaker, run.channels(), run.time()) {
                    ctx.request_repaint();
                }
            }
            None => self.sound.stop(),
        }
    }
}

/// Whether `input` releases one of the keys or buttons that `releases` do, at whatever point.
fn ends_any(input: &Input, releases: &[Input]) -> bool {
    releases.iter().any(|release| match (release, input) {
        (Input::ButtonUp { button, .. }, Input::ButtonUp { button: other, .. }) => button == other,
        _ => release == input,
    })
}
