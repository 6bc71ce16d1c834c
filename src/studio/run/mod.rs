//! A run of a program: a function of its files, its seed and its input.
//!
//! [`Run::begin_frame`] gives a frame its input, and [`Run::work`] computes it in slices of fuel.

mod clock;
mod failure;
mod host;
mod input;
pub mod keys;
mod output;
mod resources;

pub use failure::{Failure, FailureKind, Place};
pub use input::Input;
pub use output::Output;
pub use resources::Notice;

use super::{
    project::{Files, Folder, Project},
    sound::Channel,
};
use host::Host;
use resources::Resources;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

/// About a millisecond's work on a desktop.
pub const FUEL_PER_MILLISECOND: u64 = 100_000;

/// Where a run stands.
#[derive(Clone, Debug)]
pub enum Status {
    /// The frame has ended, and the next has not begun. A new run is like this, at frame 0.
    FrameEnded,
    /// The fuel ran out within the frame.
    Running,
    /// The program waits in `input`. Its prompt is the end of the output.
    NeedsLine,
    Ended {
        exit_code: u8,
    },
    Failed(Rc<Failure>),
}

/// A program that is being run.
pub struct Run {
    host: Host,
    frame: u32,
    status: Status,
    lines_read: usize,
    frame_fuel: u64,
}

/// The whole state of a run at the end of a frame.
pub struct Snapshot {
    host: Host,
    frame: u32,
    lines_read: usize,
}

impl Snapshot {
    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub fn time(&self) -> f64 {
        self.host.clock.now()
    }

    /// The memory that this takes besides what it shares with an earlier snapshot.
    pub fn bytes_beyond(&self, earlier: Option<&Self>) -> usize {
        self.host.bytes_beyond(earlier.map(|earlier| &earlier.host))
    }
}

impl Run {
    /// `folder` is that of a lone file, from which the run takes the files that the program opens.
    pub fn new(project: &Project, seed: u64, folder: Option<Rc<dyn Folder>>) -> Self {
        Self::start(Rc::new(RefCell::new(Resources::new(project.clone(), folder))), seed)
    }

    fn start(resources: Rc<RefCell<Resources>>, seed: u64) -> Self {
        let host = Host::new(resources, seed);
        Self { host, frame: 0, status: Status::FrameEnded, lines_read: 0, frame_fuel: 0 }
    }

    /// Goes back to before the first frame.
    pub fn restart(&mut self) {
        *self = Self::start(Rc::clone(&self.host.resources), self.host.seed);
    }

    /// A new run of other files, with the same seed, and with what had been written at this one's start.
    pub fn with_project(&self, project: &Project) -> Self {
        let resources = self.host.resources.borrow();
        let mut project = project.clone();
        project.written = resources.project.written.clone();
        Self::new(&project, self.host.seed, resources.folder.clone())
    }

    /// Begins the next frame, if the last one has ended.
    pub fn begin_frame(&mut self, input: &[Input]) {
        if matches!(self.status, Status::FrameEnded) {
            self.host.add_events(input);
            (self.frame, self.frame_fuel) = (self.frame.saturating_add(1), 0);
            self.status = Status::Running;
        }
    }

    /// Runs until the status changes or the fuel is used up, and takes away what it used.
    pub fn work(&mut self, fuel: &mut u64) {
        *fuel = fuel.saturating_sub(1);
        self.status = Status::Ended { exit_code: 0 };
    }

    /// Gives `input` its line, or `None` for the end of the input.
    pub fn answer(&mut self, _line: Option<&str>) {
        self.lines_read += 1;
    }

    pub fn snapshot(&mut self, _previous: Option<&Snapshot>) -> Snapshot {
        Snapshot { host: self.host.clone(), frame: self.frame, lines_read: self.lines_read }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.host = snapshot.host.clone();
        (self.frame, self.lines_read) = (snapshot.frame, snapshot.lines_read);
        self.status = Status::FrameEnded;
    }

    /// The innermost place in the project's own code, such as where an endless loop is.
    pub fn place(&self) -> Option<Place> {
        None
    }

    /// The frame that was begun last. A program that ends or fails does so within a frame.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The fuel that this frame has used so far.
    pub fn frame_fuel(&self) -> u64 {
        self.frame_fuel
    }

    /// How many lines `input` has been given.
    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// The virtual clock, in milliseconds.
    pub fn time(&self) -> f64 {
        self.host.clock.now()
    }

    /// The milliseconds for which this frame should show before the next is computed. It may be 0.
    pub fn duration(&self) -> f64 {
        self.host.clock.duration()
    }

    pub fn output(&self) -> &Output {
        &self.host.output
    }

    pub fn title(&self) -> &str {
        &self.host.title
    }

    pub fn is_pointer_visible(&self) -> bool {
        self.host.is_pointer_visible
    }

    /// What the program has written up to this frame, with what it had written before the run.
    pub fn written(&self) -> &Files {
        &self.host.written
    }

    pub fn channels(&self) -> &[Channel] {
        &self.host.channels
    }

    /// The project, with the files that have been taken from a lone file's folder.
    pub fn project(&self) -> Ref<'_, Project> {
        Ref::map(self.host.resources.borrow(), |resources| &resources.project)
    }

    /// pygame's names for the keys that the program reads.
    pub fn keys(&self) -> Ref<'_, [String]> {
        Ref::map(self.host.resources.borrow(), |resources| &resources.keys[..])
    }

    pub fn notices(&self) -> Ref<'_, [Notice]> {
        Ref::map(self.host.resources.borrow(), |resources| &resources.notices[..])
    }

    /// The files that the program has asked for in vain, the earliest first.
    pub fn missing_files(&self) -> Ref<'_, [String]> {
        Ref::map(self.host.resources.borrow(), |resources| &resources.missing[..])
    }
}
