//! A run of a program: a function of its files, its seed and its input.
//!
//! [`Run::begin_frame`] gives a frame its input, and [`Run::work`] computes it in slices of fuel.

mod clock;
mod failure;
mod host;
mod input;
mod keys;
mod natives;
mod output;
mod recording;
mod resources;
mod script;
mod sources;
#[cfg(test)]
pub mod tests;
mod warning;
mod watch;

pub use failure::{Failure, FailureKind, Place};
pub use input::Input;
pub use output::Output;
pub use resources::Notice;
pub use script::{Script, ScriptError};
pub use warning::{Warning, WarningKind};
pub use watch::{Reading, WatchError, Watched};

use super::{
    graphics::Picture,
    project::{Files, Folder, Mentions, Project},
    sound::Channel,
    trace::Recorder,
};
use crate::python::{
    self,
    data::{Seen, Value},
    machine::{self, Checkpoint, Machine, Stop, Stream},
};
use host::Host;
use resources::Resources;
use sources::ProjectSources;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

/// The fuel that a frame is charged for repeating the picture.
const REPEAT_FUEL: u64 = 100;

const DEFAULT_TITLES: [&str; 4] = ["", "pygame window", "Pygame Zero Game", "tk"];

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

/// One of the calls that make up a program's life.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unstarted,
    /// Pygame Zero adds its names to the main module.
    PreparingZero,
    Main,
    /// Pygame Zero calls the main module's hooks.
    RunningZero,
    /// tkinter paints what was drawn after the last `update`, which a program made for IDLE expects.
    PaintingTk,
}

/// The state of a run that is outside its machine.
#[derive(Clone)]
struct Progress {
    frame: u32,
    stage: Stage,
    lines_read: usize,
    /// The first error in a tkinter callback, and the frame that it came in.
    callback_error: Option<(u32, Rc<Failure>)>,
}

/// A program that is being run.
pub struct Run {
    machine: Machine,
    /// The object of the machine that holds the [`Host`], so that a checkpoint has that too.
    holder: Value,
    resources: Rc<RefCell<Resources>>,
    progress: Progress,
    status: Status,
    frame_fuel: u64,
    just_printed: Vec<(Stream, String)>,
}

/// The whole state of a run at the end of a frame.
pub struct Snapshot {
    checkpoint: Checkpoint,
    progress: Progress,
    time: f64,
}

impl Snapshot {
    pub fn frame(&self) -> u32 {
        self.progress.frame
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// The memory that it holds, leaving out what `seen` has counted.
    pub fn bytes(&self, seen: &mut Seen) -> usize {
        self.checkpoint.bytes(seen)
    }
}

impl Run {
    /// `folder` is that of a lone file, from which the run takes the files that the program opens.
    pub fn new(project: &Project, seed: u64, folder: Option<Rc<dyn Folder>>) -> Self {
        Self::start(Rc::new(RefCell::new(Resources::new(project.clone(), folder))), seed)
    }

    fn start(resources: Rc<RefCell<Resources>>, seed: u64) -> Self {
        let mut machine = python::start();
        machine.sources = Rc::new(ProjectSources(Rc::clone(&resources)));
        let holder = machine.new_native(Host::new(Rc::clone(&resources), seed));
        machine.keep(holder);
        natives::register(&mut machine, holder);
        super::register_libraries(&mut machine);
        Self {
            machine,
            holder,
            resources,
            progress: Progress {
                frame: 0,
                stage: Stage::Unstarted,
                lines_read: 0,
                callback_error: None,
            },
            status: Status::FrameEnded,
            frame_fuel: 0,
            just_printed: Vec::new(),
        }
    }

    fn host(&self) -> &Host {
        self.machine.as_native(self.holder).expect("the holder is kept")
    }

    fn host_mut(&mut self) -> &mut Host {
        self.machine.native_mut(self.holder).expect("the holder is kept")
    }

    /// Goes back to before the first frame.
    pub fn restart(&mut self) {
        *self = Self::start(Rc::clone(&self.resources), self.host().seed);
    }

    /// A new run of other files, with the same seed, and with what had been written at this one's start.
    pub fn with_project(&self, project: &Project) -> Self {
        let old = self.resources.borrow();
        let mut project = project.clone();
        project.written = old.project.written.clone();
        let mut resources = Resources::new(project, old.folder.clone());
        // What the user has been shown stays, so that nothing flickers or is said twice.
        (resources.keys, resources.notices) = (old.keys.clone(), old.notices.clone());
        Self::start(Rc::new(RefCell::new(resources)), self.host().seed)
    }

    /// Begins the next frame, if the last one has ended.
    pub fn begin_frame(&mut self, input: &[Input]) {
        if matches!(self.status, Status::FrameEnded) {
            self.host_mut().add_events(input);
            (self.progress.frame, self.frame_fuel) = (self.frame().saturating_add(1), 0);
            self.status = Status::Running;
        }
    }

    /// Runs until the status changes or the fuel is used up, and takes away what it used.
    pub fn work(&mut self, fuel: &mut u64, mut recorder: Option<&mut Recorder>) {
        self.just_printed.clear();
        while matches!(self.status, Status::Running) && *fuel > 0 {
            if self.host_mut().clock.repeat() {
                *fuel = fuel.saturating_sub(REPEAT_FUEL);
                self.status = Status::FrameEnded;
                return;
            }
            // The machine holds all that is printed in one go, so it is not left for long.
            let given = (*fuel).min(10 * FUEL_PER_MILLISECOND);
            let stop = self.run_machine(given, recorder.as_deref_mut());
            let used = (given as i64 - self.machine.fuel_left()).max(1) as u64;
            (*fuel, self.frame_fuel) = (fuel.saturating_sub(used), self.frame_fuel + used);
            for (stream, text) in self.machine.take_output() {
                self.print(stream, text);
            }
            self.handle(stop);
            if !self.just_printed.is_empty() {
                return;
            }
        }
    }

    fn print(&mut self, stream: Stream, text: String) {
        self.host_mut().output.push(&text);
        self.just_printed.push((stream, text));
    }

    fn handle(&mut self, stop: Stop) {
        match stop {
            Stop::OutOfFuel | Stop::Marked(..) | Stop::Paused(natives::WAITS) => {}
            Stop::Paused(natives::FRAME_ENDS) => {
                self.host_mut().clock.end_frame();
                self.status = Status::FrameEnded;
            }
            Stop::Paused(natives::NEEDS_LINE) => self.status = Status::NeedsLine,
            Stop::Paused(exception) => {
                if self.progress.callback_error.is_none() {
                    let failure = self.machine.failure(exception);
                    self.progress.callback_error = Some((self.frame(), self.explained(&failure)));
                }
            }
            Stop::Finished(_) => {
                if let Err(failure) = self.start_next_stage() {
                    self.fail(&failure);
                }
            }
            Stop::Failed(failure) => self.fail(&failure),
        }
    }

    fn start_next_stage(&mut self) -> Result<(), Box<machine::Failure>> {
        let main = ProjectSources(Rc::clone(&self.resources)).file(self.project().main());
        let main = main.expect("a project has its main file");
        let is_zero = Mentions::of(&main.text).needs_pgzrun();
        let (stage, call) = match self.progress.stage {
            Stage::Unstarted if is_zero => {
                (Stage::PreparingZero, Some(("pgzero.runner", "prepare")))
            }
            Stage::Unstarted | Stage::PreparingZero => (Stage::Main, None),
            // A program may import `pgzrun` and leave out `pgzrun.go()`.
            Stage::Main if self.machine.module("pgzero.runner").is_some() => {
                (Stage::RunningZero, Some(("pgzero.runner", "run")))
            }
            Stage::Main if self.machine.module("tkinter._screen").is_some() => {
                (Stage::PaintingTk, Some(("tkinter._screen", "paint")))
            }
            Stage::Main | Stage::RunningZero | Stage::PaintingTk => {
                self.status = Status::Ended { exit_code: 0 };
                return Ok(());
            }
        };
        self.progress.stage = stage;
        let Some((library, name)) = call else { return self.machine.start_main(&main, false) };
        let module =
            self.machine.module("__main__").unwrap_or_else(|| self.machine.add_module("__main__"));
        let (key, path) =
            (self.machine.heap.intern("__file__"), self.machine.heap.new_str(&main.path));
        self.machine.heap.set_global(module, key, path);
        let call = format!("lambda: __import__('{library}', fromlist=['{name}']).{name}()");
        let function = self.machine.evaluate(&call, FUEL_PER_MILLISECOND)?;
        self.machine.start_call(function, &[])
    }

    fn fail(&mut self, failure: &machine::Failure) {
        if let machine::FailureKind::Exit(code) = failure.kind {
            // `sys.exit("words")` prints the words.
            if code == 1 && !matches!(&*failure.message, "1" | "True") {
                self.print(Stream::Error, format!("{}\n", failure.message));
            }
            self.status = Status::Ended { exit_code: code as u8 };
            return;
        }
        if let Some(module) = failure.message.strip_prefix("No module named ") {
            let path = module.trim_matches('\'').replace('.', "/");
            self.resources.borrow_mut().note_missing(&format!("{path}.py"));
        }
        self.status = Status::Failed(self.explained(failure));
    }

    fn explained(&mut self, failure: &machine::Failure) -> Rc<Failure> {
        // Explaining runs Python, which may look for a file.
        let project = self.project().clone();
        Rc::new(Failure::new(failure, &mut self.machine, &project))
    }

    /// Ends a frame that has taken too long with a failure that says where it is.
    pub fn give_up(&mut self) {
        let failure = self.machine.give_up();
        self.status = Status::Failed(Rc::new(Failure::unexplained(&failure)));
    }

    /// Gives `input` its line, or `None` for the end of the input. With `echoes`, the line is added
    /// to the output, as a terminal would show it.
    pub fn answer(&mut self, line: Option<&str>, echoes: bool) {
        if matches!(self.status, Status::NeedsLine) {
            let reply = line.map_or(Value::NONE, |line| self.machine.heap.new_str(line));
            self.machine.reply(reply);
            if echoes {
                self.host_mut().output.push(&format!("{}\n", line.unwrap_or_default()));
            }
            self.progress.lines_read += 1;
            self.status = Status::Running;
            // A program that ignores the end of the input is in an endless loop.
            self.frame_fuel =
                if line.is_some() { 0 } else { self.frame_fuel + FUEL_PER_MILLISECOND };
        }
    }

    /// Call it when a frame has ended. What is the same as in `previous` is shared with it.
    pub fn snapshot(&mut self, previous: Option<&Snapshot>) -> Snapshot {
        let checkpoint = self.machine.checkpoint(previous.map(|previous| &previous.checkpoint));
        Snapshot { checkpoint, progress: self.progress.clone(), time: self.time() }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.machine.restore(&snapshot.checkpoint);
        (self.progress, self.status) = (snapshot.progress.clone(), Status::FrameEnded);
    }

    /// The innermost place in the project's own code, such as where an endless loop is.
    pub fn place(&self) -> Option<Place> {
        self.machine.call_stack().last().map(Place::of)
    }

    /// The window's picture, or `None` if the program has no window.
    pub fn picture(&self) -> Option<&Picture> {
        self.host().picture.as_ref()
    }

    /// The first error that tkinter printed before it let the program go on.
    pub fn callback_error(&self) -> Option<&Rc<Failure>> {
        self.progress.callback_error.as_ref().map(|(_, failure)| failure)
    }

    /// Whether the first error in a callback came in this frame.
    pub fn is_at_callback_error(&self) -> bool {
        self.progress.callback_error.as_ref().is_some_and(|(frame, _)| *frame == self.frame())
    }

    /// What the last call of [`Self::work`] printed, however long that is.
    pub fn just_printed(&self) -> &[(Stream, String)] {
        &self.just_printed
    }

    /// The frame that was begun last. A program that ends or fails does so within a frame.
    pub fn frame(&self) -> u32 {
        self.progress.frame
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
        self.progress.lines_read
    }

    /// The virtual clock, in milliseconds.
    pub fn time(&self) -> f64 {
        self.host().clock.now()
    }

    /// The milliseconds for which this frame should show before the next is computed. It may be 0.
    pub fn duration(&self) -> f64 {
        self.host().clock.duration()
    }

    pub fn output(&self) -> &Output {
        &self.host().output
    }

    /// The window's title, unless that is the one that its library gives.
    pub fn title(&self) -> Option<&str> {
        Some(&*self.host().title).filter(|title| !DEFAULT_TITLES.contains(title))
    }

    pub fn is_pointer_visible(&self) -> bool {
        self.host().is_pointer_visible
    }

    /// What the program has written up to this frame, with what it had written before the run.
    pub fn written(&self) -> &Files {
        &self.host().written
    }

    pub fn channels(&self) -> &[Channel] {
        &self.host().channels
    }

    /// The project, with the files that have been taken from a lone file's folder.
    pub fn project(&self) -> Ref<'_, Project> {
        Ref::map(self.resources.borrow(), |resources| &resources.project)
    }

    /// pygame's names for the keys that the program reads.
    pub fn keys(&self) -> Ref<'_, [String]> {
        Ref::map(self.resources.borrow(), |resources| &resources.keys[..])
    }

    /// The mistakes that the libraries see in the program as it now stands.
    pub fn warnings(&self) -> &[Warning] {
        &self.host().warnings
    }

    pub fn notices(&self) -> Ref<'_, [Notice]> {
        Ref::map(self.resources.borrow(), |resources| &resources.notices[..])
    }

    /// The files that the program has asked for in vain, the earliest first.
    pub fn missing_files(&self) -> Ref<'_, [String]> {
        Ref::map(self.resources.borrow(), |resources| &resources.missing[..])
    }
}
