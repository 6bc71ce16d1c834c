//! The state of a run that is outside the Python machine.

use super::{clock::Clock, input::Input, output::Output, resources::Resources, warning::Warning};
use crate::python::data::{NativeData, Seen};
use crate::studio::{
    graphics::Picture,
    project::{Files, MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES, path},
    sound::Channel,
};
use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

/// A program that never reads its input loses the oldest events past this many.
const MAX_EVENTS: usize = 256;

/// No more warnings than this are kept.
const MAX_WARNINGS: usize = 20;

/// Why a file could not be written or removed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WriteError {
    OutsideProject,
    IsFolder,
    NoSpace,
    /// Only a file that the program wrote can be removed.
    NotWritten,
}

/// The clock, the window, the speaker and the files, as the program sees them.
#[derive(Clone)]
pub struct Host {
    pub resources: Rc<RefCell<Resources>>,
    pub seed: u64,
    pub clock: Clock,
    pub events: VecDeque<Input>,
    pub output: Output,
    pub picture: Option<Picture>,
    /// A plain path, which is at first that of the main file's folder.
    pub working_folder: Rc<str>,
    pub title: Rc<str>,
    pub is_pointer_visible: bool,
    pub written: Rc<Files>,
    pub channels: Vec<Channel>,
    /// How many sounds have been started.
    pub sound_count: u64,
    pub warnings: Rc<Vec<Warning>>,
}

impl Host {
    pub fn new(resources: Rc<RefCell<Resources>>, seed: u64) -> Self {
        let written = Rc::new(resources.borrow().project.written.clone());
        let working_folder = path::folder(resources.borrow().project.main()).into();
        Self {
            picture: None,
            working_folder,
            resources,
            seed,
            clock: Clock::default(),
            events: VecDeque::new(),
            output: Output::default(),
            title: "".into(),
            is_pointer_visible: true,
            written,
            channels: Vec::new(),
            sound_count: 0,
            warnings: Rc::default(),
        }
    }

    pub fn add_events(&mut self, events: &[Input]) {
        self.events.extend(events.iter().cloned());
        self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
    }

    pub fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) {
            Rc::make_mut(&mut self.warnings).push(warning);
        }
    }

    /// `asked` as an absolute path.
    fn anchored(&self, asked: &str) -> String {
        if path::is_absolute(asked) {
            asked.to_owned()
        } else {
            format!("/{}/{asked}", self.working_folder)
        }
    }

    /// After the program has changed its folder, a relative path starts only from there.
    fn meant(&self, asked: &str) -> String {
        let has_moved =
            *self.working_folder != *path::folder(self.resources.borrow().project.main());
        if has_moved { self.anchored(asked) } else { asked.to_owned() }
    }

    fn candidates(&self, asked: &str) -> Vec<String> {
        path::candidates(&self.meant(asked), self.resources.borrow().project.main())
    }

    /// The path of a file that the program wrote, or that would replace a file of the project.
    fn existing_path(&self, asked: &str) -> Option<String> {
        let candidates = if self.written.is_empty() { Vec::new() } else { self.candidates(asked) };
        let written = candidates.iter().find_map(|path| self.written.find(path));
        let meant = self.meant(asked);
        written.map(str::to_owned).or_else(|| self.resources.borrow_mut().find(&meant))
    }

    /// The path and the content of the file that the program means by `asked`.
    pub fn read(&self, asked: &str) -> Option<(String, Arc<[u8]>)> {
        let path = self.existing_path(asked)?;
        let resources = self.resources.borrow();
        let bytes = self.written.get(&path).or_else(|| resources.project.files().get(&path))?;
        Some((path, Arc::clone(bytes)))
    }

    pub fn write(&mut self, asked: &str, content: &[u8]) -> Result<(), WriteError> {
        let path = self.existing_path(asked).or_else(|| self.candidates(asked).into_iter().next());
        let path =
            path.and_then(|path| path::checked(&path).ok()).ok_or(WriteError::OutsideProject)?;
        let (count, bytes) = self.written.totals_with(&path, content.len());
        if count > MAX_WRITTEN_FILES || bytes > MAX_WRITTEN_BYTES {
            return Err(WriteError::NoSpace);
        }
        if self.written.clashes_with(&path)
            || self.resources.borrow().project.files().clashes_with(&path)
        {
            return Err(WriteError::IsFolder);
        }
        if self.written.get(&path).is_none_or(|old| **old != *content) {
            Rc::make_mut(&mut self.written).insert(path, content.into());
        }
        Ok(())
    }

    pub fn remove(&mut self, asked: &str) -> Result<(), WriteError> {
        let path = self.existing_path(asked).ok_or(WriteError::NotWritten)?;
        Rc::make_mut(&mut self.written).remove(&path).map(drop).ok_or(WriteError::NotWritten)
    }

    pub fn list(&self, asked: &str) -> Option<Vec<String>> {
        self.candidates(asked).iter().find_map(|path| {
            let own = self.resources.borrow_mut().list(path);
            let written = self.written.list(path);
            let is_folder = own.is_some() || written.is_some();
            let mut names = own.unwrap_or_default();
            names.extend(written.into_iter().flatten().map(str::to_owned));
            names.sort_unstable();
            names.dedup();
            is_folder.then_some(names)
        })
    }

    /// Returns whether there is such a folder.
    pub fn change_folder(&mut self, asked: &str) -> bool {
        let folder =
            path::join("", &self.anchored(asked)).filter(|to| to.len() <= path::MAX_LENGTH);
        self.working_folder = folder.map_or_else(|| self.working_folder.clone(), Rc::from);
        self.list(".").is_some()
    }
}

/// Every checkpoint takes its own copy, which is small.
impl PartialEq for Host {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl NativeData for Host {
    fn extra_bytes(&self, seen: &mut Seen) -> usize {
        let written = self.written.iter().map(|(path, bytes)| {
            path.len() + if seen.is_new_address(bytes.as_ptr().addr()) { bytes.len() } else { 0 }
        });
        let written: usize = written.sum();
        let sounds = self.channels.iter().filter_map(|channel| channel.recording.made_bytes());
        let sounds = sounds.filter(|bytes| seen.is_new_address(bytes.as_ptr().addr()));
        written
            + sounds.map(<[u8]>::len).sum::<usize>()
            + self.channels.len() * size_of::<Channel>()
            + self.events.len() * size_of::<Input>()
            + self.output.bytes(seen)
    }

    /// The limit counts the picture as its surface's, but a checkpoint may hold an older one.
    fn stored_bytes(&self, seen: &mut Seen) -> usize {
        self.extra_bytes(seen) + self.picture.as_ref().map_or(0, |picture| picture.memory(seen))
    }
}
