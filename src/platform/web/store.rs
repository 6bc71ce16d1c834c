//! Saves progress in the browser. A save works at once on the page's copy of the files, and
//! `web/storage.js` then commits all of its writes to IndexedDB, or none.

use super::host;
use crate::learn::progress::{Listed, Progress, SaveError, Saver, Storage, Synced};
use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

/// The place where progress is saved, and the save that is under way.
#[derive(Default)]
pub struct Store {
    saver: Saver,
    synced: Option<Synced>,
    is_committing: bool,
    /// A save was asked for during a commit.
    is_behind: bool,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::default()
    }

    /// A browser has only one store. Only the command line calls this, and a browser has none.
    pub fn at(_folder: PathBuf) -> Self {
        Self::default()
    }

    pub fn peek(&self) -> Progress {
        Saver::peek(&Files)
    }

    pub fn begin(&mut self, mut progress: Progress) {
        if self.is_committing {
            self.is_behind = true;
            return;
        }
        for unsaved in host::take_unsaved() {
            progress.recover(Progress::read(unsaved.as_bytes()).unwrap_or_default());
        }
        self.synced = Some(self.saver.sync(&Files, progress));
        self.is_committing = true;
        host::commit_files();
    }

    /// Takes the page's word for how the commit ended. Returns whether to save again at once.
    pub fn end_commit(&mut self, outcome: &str) -> bool {
        self.is_committing = false;
        if let Some(synced) = self.synced.as_mut().filter(|_| outcome != "saved") {
            synced.saved = None;
            synced.errors.extend(match outcome {
                "stale" => None,
                "full" => Some(SaveError::CannotSave(ErrorKind::QuotaExceeded)),
                _ => Some(SaveError::CannotSave(ErrorKind::Unsupported)),
            });
        }
        std::mem::take(&mut self.is_behind) || outcome == "stale"
    }

    pub fn is_busy(&self) -> bool {
        self.is_committing
    }

    /// A page cannot wait for a commit, so during one this gives what was read, as not yet saved.
    pub fn finish(&mut self) -> Option<Synced> {
        if self.is_committing {
            return self.synced.clone().map(|synced| Synced { saved: None, ..synced });
        }
        self.synced.take()
    }
}

/// The page's copy of the files.
struct Files;

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read_stored(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        host::write_stored(name, Some(text));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &host::read_stored(from).unwrap_or_default())?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::write_stored(name, None);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let listed = |name: String| Listed { stamp: host::stamp_of_stored(&name), name };
        Ok(host::list_stored(folder).into_iter().map(listed).collect())
    }
}
