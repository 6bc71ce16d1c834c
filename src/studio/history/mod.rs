//! A run with its past: the log of input is the truth, and checkpoints are a cache of it.
//!
//! [`History::step`] and [`History::seek`] only set the frame to go to.
//! [`History::work`] goes there, in slices of fuel.

mod checkpoints;
mod inspection;
mod log;
#[cfg(test)]
mod tests;
mod track;

pub use track::Track;

use super::{
    project::{Folder, Project},
    run::{FUEL_PER_MILLISECOND, Input, Reading, Run, Status},
    xray::{Advice, Report, TRAIL_LENGTH},
};
use checkpoints::Checkpoints;
use inspection::Inspection;
use log::{Held, Log};
use std::rc::Rc;

/// The limit on the memory of a history's checkpoints.
pub const MAX_BYTES: usize = 200_000_000;
/// A watched expression is read in this many frames before the target.
pub const PLOTTED_FRAMES: u32 = 240;
/// No more events than this wait for one frame.
const MAX_PENDING: usize = 64;

/// A run that can go to any of its frames.
pub struct History {
    run: Run,
    log: Log,
    checkpoints: Checkpoints,
    target: u32,
    /// The frame in which the program is known to end or fail.
    final_frame: Option<u32>,
    /// The input for the next frame that is not yet in the log.
    pending: Vec<Input>,
    /// What the person holds down now, whichever frame shows.
    held: Held,
    /// Whether the log may end with other keys down than the person holds.
    has_jumped: bool,
    track: Option<Track>,
    /// How many frames before the target the track is read in.
    reach: u32,
    inspection: Inspection,
    /// Whether the frames at the target are recorded.
    is_inspected: bool,
}

impl History {
    /// A run at frame 0. See [`Run::new`].
    pub fn new(project: &Project, seed: u64, folder: Option<Rc<dyn Folder>>) -> Self {
        Self::with_limit(Run::new(project, seed, folder), MAX_BYTES)
    }

    fn with_limit(run: Run, max_bytes: usize) -> Self {
        Self {
            run,
            log: Log::default(),
            checkpoints: Checkpoints::new(max_bytes),
            target: 0,
            final_frame: None,
            pending: Vec::new(),
            held: Held::default(),
            has_jumped: false,
            track: None,
            reach: PLOTTED_FRAMES,
            inspection: Inspection::default(),
            is_inspected: false,
        }
    }

    /// The run, at the frame that it has reached on its way to the target.
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn target(&self) -> u32 {
        self.target
    }

    pub fn first_frame(&self) -> u32 {
        self.checkpoints.first_frame().min(self.last_frame())
    }

    pub fn last_frame(&self) -> u32 {
        self.final_frame.unwrap_or(self.log.end())
    }

    /// The memory that the checkpoints take, for the tests and the benchmarks.
    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    /// The run, for the tests and the benchmarks to check its values.
    #[cfg(test)]
    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    /// Aims at the next frame. Where that frame has been played before, it gets the same input.
    pub fn step(&mut self) {
        if matches!(self.run.status(), Status::FrameEnded) && self.run.frame() >= self.target {
            self.target = self.run.frame() + 1;
        }
    }

    /// Aims at a frame between the first and the last.
    pub fn seek(&mut self, frame: u32) {
        self.seek_reading(frame, PLOTTED_FRAMES);
    }

    /// Aims at the last frame, by way of every frame that the track lacks.
    pub fn read_every_frame(&mut self) {
        self.seek_reading(self.last_frame(), u32::MAX);
    }

    fn seek_reading(&mut self, frame: u32, reach: u32) {
        (self.target, self.reach) = (frame.clamp(self.first_frame(), self.last_frame()), reach);
        // Once the start is forgotten, nothing leads up to the first frame.
        let readable = self.first_frame() + u32::from(self.first_frame() > 1);
        let frames = self.target.saturating_sub(reach).max(readable).max(1)..=self.target;
        let unread = self.track.as_ref().and_then(|track| track.first_unread(frames));
        let mut start = unread.map_or(self.target, |frame| frame - 1);
        if self.is_inspected && !self.inspection.has(self.target) {
            let lead =
                self.target.saturating_sub(self.inspection.lead()).max(readable).saturating_sub(1);
            let can_go_on = self.inspection.ends_at(self.run.frame())
                && (lead..self.target).contains(&self.run.frame());
            start = start.min(if can_go_on { self.run.frame() } else { lead });
        }
        let is_ahead = start >= self.run.frame();
        match self.checkpoints.before(start) {
            Some(snapshot) if !is_ahead || snapshot.frame() > self.run.frame() => {
                self.run.restore(snapshot);
            }
            None if !is_ahead => self.run.restart(),
            _ => {}
        }
        self.pending.clear();
        self.has_jumped = true;
    }

    pub fn track(&self) -> Option<&Track> {
        self.track.as_ref()
    }

    /// Reads `expression` from now on, and goes over the latest frames again to read it there.
    pub fn watch(&mut self, expression: Option<&str>) {
        if self.track().map(|track| track.expression.as_str()) != expression {
            self.track = expression.map(|text| Track::new(text, &self.run.project()));
            self.go_over_again();
        }
    }

    fn go_over_again(&mut self) {
        // A run that has only begun must keep aiming at its first frame.
        if self.target <= self.last_frame() || self.final_frame.is_some() {
            let target = self.target;
            self.seek(target);
            // A replay that has failed early still aims at the frame that was played.
            self.target = target;
        }
    }

    /// Starts or stops recording for the X-ray. Returns whether there is new work to do.
    pub fn inspect(&mut self, is_on: bool) -> bool {
        let is_started = !std::mem::replace(&mut self.is_inspected, is_on) && is_on;
        if is_started {
            self.go_over_again();
        }
        is_started
    }

    /// What is known of the frame that the run has reached, while it is inspected.
    pub fn report(&self) -> Option<Rc<Report>> {
        let is_unfinished = matches!(self.run.status(), Status::NeedsLine | Status::Running);
        if is_unfinished && self.inspection.is_recording && self.run.picture().is_none() {
            return Some(Rc::new(self.inspection.xray.unfinished_frame(&self.run)));
        }
        self.inspection
            .report(self.run.frame() - u32::from(is_unfinished))
            .filter(|_| self.is_inspected)
            .cloned()
    }

    /// The latest frame before the run's in which the X-ray has found anything, if it is recent.
    pub fn last_with_findings(&self) -> Option<u32> {
        self.inspection.last_with_findings(self.run.frame())
    }

    /// What the libraries warn of, and with `has_xray` what the recorded frames have shown too.
    pub fn advice(&self, has_xray: bool) -> Vec<Advice> {
        let recorded = if has_xray { self.inspection.advice() } else { &[] };
        Advice::of_warnings(&self.run).chain(recorded.iter().cloned()).collect()
    }

    /// The expression's value as the run now stands.
    pub fn read(&mut self, expression: &str) -> Reading {
        let reading = self.run.read(expression);
        match self.report().filter(|_| reading == Reading::Nothing) {
            Some(report) => Track::new(expression, &self.run.project()).assigned_in(&report),
            None => reading,
        }
    }

    /// Reads the track in the frame that has just ended, if that is due. Returns about the fuel of that.
    fn read_track(&mut self) -> u64 {
        let (frame, first) = (self.run.frame(), self.first_frame());
        let is_due = |track: &&mut Track| {
            frame.saturating_add(self.reach) >= self.target && !track.readings.contains_key(&frame)
        };
        let Some(track) = self.track.as_mut().filter(is_due) else { return 0 };
        let mut reading = self.run.read(&track.expression);
        if let (Reading::Nothing, Some(report)) = (reading, self.inspection.report(frame)) {
            reading = track.assigned_in(report);
        }
        track.readings.insert(frame, reading);
        while track.readings.first_key_value().is_some_and(|(oldest, _)| *oldest < first) {
            track.readings.pop_first();
        }
        FUEL_PER_MILLISECOND / 4
    }

    /// A history of changed files that has this one's input, and aims at the same frame. If the new
    /// code fails on the way, the input and the target are still there for the next change.
    pub fn replayed(&self, project: &Project) -> Self {
        Self {
            log: self.log.clone(),
            target: self.target,
            has_jumped: true,
            track: self.track.as_ref().map(|track| Track::new(&track.expression, project)),
            is_inspected: self.is_inspected,
            ..Self::with_limit(self.run.with_project(project), MAX_BYTES)
        }
    }

    /// Gives the next frame an event. In the past, a press plays on from the frame that shows, as
    /// after [`Self::cut`], and other events leave the recorded input alone.
    pub fn send(&mut self, event: Input) {
        self.held.note(&event);
        let can_go_on = !matches!(self.run.status(), Status::Ended { .. } | Status::Failed(_));
        let is_seeking = self.target > self.run.frame() + 1;
        if self.run.frame() < self.log.end() {
            if !can_go_on || is_seeking || !(event.is_press() || event == Input::Quit) {
                self.has_jumped = true;
                return;
            }
            self.cut();
        }
        if let (Some(Input::Pointer { .. }), Input::Pointer { .. }) = (self.pending.last(), &event)
        {
            self.pending.pop();
        }
        if self.pending.len() < MAX_PENDING {
            self.pending.push(event);
        } else {
            self.has_jumped = true;
        }
    }

    /// Forgets the frames after the run's, so that it plays on with new input.
    pub fn cut(&mut self) {
        let frame = self.run.frame();
        self.log.cut(frame, self.run.lines_read());
        self.checkpoints.cut(frame);
        self.inspection.cut(frame);
        if let Some(track) = &mut self.track {
            track.readings.split_off(&(frame + 1));
        }
        self.final_frame = self.final_frame.filter(|last| *last <= frame);
        (self.target, self.has_jumped) = (self.target.min(frame + 1), true);
    }

    /// Gives `input` its line.
    pub fn answer(&mut self, line: &str) {
        if matches!(self.run.status(), Status::NeedsLine) {
            self.log.push_line(line);
            self.run.answer(Some(line), true);
        }
    }

    /// Works toward the target. Returns false if the fuel ran out first, and true if the run is
    /// there, has ended, or needs a line that was never typed.
    pub fn work(&mut self, mut fuel: u64) -> bool {
        loop {
            match self.run.status() {
                Status::FrameEnded if self.run.frame() >= self.target => return true,
                Status::Ended { .. } | Status::Failed(_) => {
                    self.final_frame = Some(self.run.frame());
                    self.read_track();
                    return true;
                }
                Status::NeedsLine => match self.log.line(self.run.lines_read()) {
                    Some(line) => self.run.answer(Some(line), true),
                    None => return true,
                },
                _ if fuel == 0 => return false,
                Status::FrameEnded => self.begin_frame(),
                Status::Running => {
                    let Inspection { xray, is_recording, .. } = &mut self.inspection;
                    self.run.work(&mut fuel, is_recording.then_some(&mut xray.recorder));
                    let goes_on = matches!(self.run.status(), Status::Running | Status::NeedsLine);
                    if self.inspection.is_recording && !goes_on {
                        self.inspection.end_frame(&self.run, self.log.events(self.run.frame()));
                    }
                    if matches!(self.run.status(), Status::FrameEnded) {
                        let bytes = self.checkpoints.offer(&mut self.run);
                        fuel = fuel.saturating_sub(bytes as u64 / 32 + self.read_track());
                    }
                }
            }
        }
    }

    fn begin_frame(&mut self) {
        let frame = self.run.frame() + 1;
        if frame > self.log.end() {
            let mut events = std::mem::take(&mut self.pending);
            if std::mem::take(&mut self.has_jumped) {
                let mut recorded = self.log.held();
                for event in &events {
                    recorded.note(event);
                }
                events.splice(..0, recorded.changes_to(&self.held));
            }
            self.log.push(events);
        }
        let is_near = |reach: u32| frame.saturating_add(reach) >= self.target;
        let is_plotted = |track: &Track| {
            track.is_local && is_near(self.reach) && !track.readings.contains_key(&frame)
        };
        // A frame that is only gone back to keeps the report that it has.
        let is_wanted = self.is_inspected
            && !self.inspection.has(self.target)
            && (is_near(self.inspection.lead())
                || is_near(TRAIL_LENGTH as u32) && self.inspection.ends_at(frame - 1));
        if is_wanted || self.track.as_ref().is_some_and(is_plotted) {
            self.inspection.begin_frame(frame, || self.log.events_before(frame));
        } else {
            self.inspection.skip_frame();
        }
        self.run.begin_frame(self.log.events(frame));
    }
}
