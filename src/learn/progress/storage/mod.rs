//! Saving without losing anything: not to a crash, to damage, to a full disk or to another window.

mod pair;
#[cfg(test)]
mod tests;
mod version_1_files;
mod work_files;

use super::{Progress, Work, works::History};
use pair::{Pair, Stored};
use std::{collections::BTreeMap, io};
use work_files::WorkFiles;

/// The files that hold all but the works.
const STEM: &str = "progress-2";

/// Named files, on a disk or in a browser.
pub trait Storage {
    /// Returns `None` if there is no such file. It may stop one byte past [`super::MAX_BYTES`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes all of the text or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The files in a folder, which need not exist.
    fn list(&self, folder: &str) -> io::Result<Vec<Listed>>;
}

/// A file in a folder.
pub struct Listed {
    /// With the folder and a slash in front.
    pub name: String,
    /// Any text that changes when the file does.
    pub stamp: String,
}

/// What went wrong in a save, for the user to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// What was saved was damaged, and now has this name.
    SetAside {
        name: String,
        had_backup: bool,
    },
    /// The main file was missing, and the backup is used.
    Missing,
    /// A later version of Ugoki wrote what is stored, so it is left alone.
    Newer,
    CannotSave(io::ErrorKind),
}

impl SaveError {
    /// Whether something is left unsaved. The other errors have been repaired.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Newer | Self::CannotSave(_))
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(error.kind())
    }
}

/// The version of each work that is safely stored.
#[derive(Clone, Debug, Default)]
pub struct StoredVersions(BTreeMap<String, History>);

impl StoredVersions {
    fn add(&mut self, work: &Work) {
        self.0.insert(work.id.clone(), work.history.clone());
    }

    pub fn has(&self, work: &Work) -> bool {
        self.0.get(&work.id) == Some(&work.history)
    }
}

/// How a save ended.
#[derive(Clone)]
pub struct Synced {
    /// What was to be saved, merged with what was stored.
    pub progress: Progress,
    /// What was stored before the save. `None` if the works could not be read.
    pub found: Option<StoredVersions>,
    /// What is stored now.
    pub saved: Option<StoredVersions>,
    pub errors: Vec<SaveError>,
}

/// Saves one window's progress, and remembers what it need not read again.
#[derive(Default)]
pub struct Saver {
    work_files: WorkFiles,
    has_read_version_1: bool,
}

impl Saver {
    /// Reads the settings without creating or changing any file.
    pub fn peek(storage: &dyn Storage) -> Progress {
        let mut names = pair::names(STEM).into_iter().chain(version_1_files::names());
        names.find_map(|name| Progress::read(&storage.read(&name).ok()??).ok()).unwrap_or_default()
    }

    /// Merges `ours` with what is stored, and stores whatever differs.
    pub fn sync(&mut self, storage: &dyn Storage, ours: Progress) -> Synced {
        let mut synced = Synced { progress: ours, found: None, saved: None, errors: Vec::new() };
        if let Err(error) = self.merge_and_write(storage, &mut synced) {
            synced.errors.push(error);
        }
        synced.errors.dedup();
        synced
    }

    fn merge_and_write(
        &mut self,
        storage: &dyn Storage,
        synced: &mut Synced,
    ) -> Result<(), SaveError> {
        let Synced { progress, errors, .. } = synced;
        let names = pair::names(STEM);
        let files = names.each_ref().map(|name| Stored::read(storage, name, Progress::read));
        let pair = Pair { names, files };
        match (pair.error(), &pair.files) {
            (Some(SaveError::Newer), _) => return Err(SaveError::Newer),
            (None, [Stored::Missing, Stored::Good(_)]) => errors.push(SaveError::Missing),
            (error, _) => errors.extend(error),
        }
        let mut stored = Progress::default();
        pair.good().for_each(|good| stored.recover(good.clone()));
        let cleared_before = stored.cleared;

        let read = self.work_files.read(storage, &progress.works);
        for work in self.work_files.works() {
            stored.works.put(work.clone());
        }
        if !self.has_read_version_1 {
            // Once its files have been taken over, a fault in them is no news.
            match version_1_files::read_into(&mut stored, storage)? {
                _ if pair.good().next().is_some() => {}
                Some(SaveError::Newer) => return Err(SaveError::Newer),
                error => errors.extend(error),
            }
            self.has_read_version_1 = true;
        }
        progress.catch_up(stored);
        // If the works could not be listed, the rest is still of use, but nothing may be written.
        errors.extend(read?);

        let found = synced.found.insert(self.work_files.versions(&progress.works));
        let saved = synced.saved.insert(found.clone());
        errors.extend(self.work_files.write(storage, &progress.works, saved));
        if progress.cleared != cleared_before {
            version_1_files::clear(progress, storage)?;
        }
        let rest = progress.with_only(|_| false);
        let is_first_and_empty = pair.good().next().is_none() && rest == Progress::default();
        if is_first_and_empty || pair.holds(|stored| *stored == rest) {
            return Ok(());
        }
        pair.write(storage, &rest.write())
    }
}
