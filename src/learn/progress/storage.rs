//! Saving without losing anything: not to a crash, to damage, or to another window.

use super::{Progress, ProgressError};
use std::io;

const MAIN: &str = "progress.json";
const BACKUP: &str = "progress.backup.json";

/// Named files, on a disk or in a browser.
pub trait Storage {
    /// Returns `None` if there is no such file. It may stop one byte past [`super::MAX_BYTES`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes all of the text or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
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

/// How a save ended.
pub struct Synced {
    /// What was to be saved, merged with what was stored.
    pub progress: Progress,
    pub error: Option<SaveError>,
}

/// Merges `ours` with what is stored, and stores the result if it differs.
pub fn sync(storage: &dyn Storage, ours: Progress) -> Synced {
    let mut progress = ours;
    let error = merge_and_write(storage, &mut progress)
        .unwrap_or_else(|error| Some(SaveError::CannotSave(error.kind())));
    Synced { progress, error }
}

fn merge_and_write(
    storage: &dyn Storage,
    progress: &mut Progress,
) -> io::Result<Option<SaveError>> {
    let read = |name| io::Result::Ok(storage.read(name)?.map(|bytes| Progress::read(&bytes)));
    let (stored, error) = match read(MAIN)? {
        Some(Ok(stored)) => (stored, None),
        Some(Err(ProgressError::Newer)) => return Ok(Some(SaveError::Newer)),
        // A full disk leaves things so, when a damaged file was set aside and none could replace it.
        None => match read(BACKUP)? {
            None => (Progress::default(), None),
            Some(Ok(backup)) => {
                progress.merge(&backup);
                (Progress::default(), Some(SaveError::Missing))
            }
            Some(Err(ProgressError::Newer)) => return Ok(Some(SaveError::Newer)),
            Some(Err(_)) => {
                let name = set_aside(storage, BACKUP)?;
                (Progress::default(), Some(SaveError::SetAside { name, had_backup: false }))
            }
        },
        Some(Err(ProgressError::Damaged | ProgressError::TooLarge)) => {
            let backup = read(BACKUP)?;
            match &backup {
                Some(Ok(good)) => progress.merge(good),
                Some(Err(ProgressError::Newer)) => return Ok(Some(SaveError::Newer)),
                Some(Err(_)) => drop(set_aside(storage, BACKUP)?),
                None => {}
            }
            let (name, had_backup) = (set_aside(storage, MAIN)?, matches!(backup, Some(Ok(_))));
            (Progress::default(), Some(SaveError::SetAside { name, had_backup }))
        }
    };
    // What is stored wins a tie, so that two windows settle on one answer.
    let ours = std::mem::replace(progress, stored.clone());
    progress.merge(&ours);
    if *progress != stored {
        let text = progress.write();
        storage.write(MAIN, &text)?;
        storage.write(BACKUP, &text)?;
    }
    Ok(error)
}

fn set_aside(storage: &dyn Storage, name: &str) -> io::Result<String> {
    let mut number = 1;
    loop {
        let free = format!("progress.damaged-{number}.json");
        if storage.read(&free)?.is_none() {
            return storage.rename(name, &free).map(|()| free);
        }
        number += 1;
    }
}
