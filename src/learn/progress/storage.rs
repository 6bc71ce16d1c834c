//! Saving without losing anything: not to a crash, to damage, or to another window.

use super::{Progress, Unreadable};
use std::io;

const MAIN: &str = "progress.json";
const BACKUP: &str = "progress.backup.json";

/// Named files, on a disk or in a browser.
pub trait Shelf {
    /// It may stop one byte past [`super::MAX_BYTES`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// All of it or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// What was saved was damaged, and now has this name.
    SetAside {
        name: String,
        had_backup: bool,
    },
    Newer,
    CannotSave(io::ErrorKind),
}

pub struct Synced {
    /// Ours and the shelf's together.
    pub progress: Progress,
    pub trouble: Option<Trouble>,
}

/// Merges `ours` with what is on the shelf, and puts that back if it differs.
pub fn sync(shelf: &dyn Shelf, ours: Progress) -> Synced {
    let mut progress = ours;
    let trouble = merge_and_write(shelf, &mut progress)
        .unwrap_or_else(|error| Some(Trouble::CannotSave(error.kind())));
    Synced { progress, trouble }
}

fn merge_and_write(shelf: &dyn Shelf, progress: &mut Progress) -> io::Result<Option<Trouble>> {
    let read = |name| io::Result::Ok(shelf.read(name)?.map(|bytes| Progress::read(&bytes)));
    let (stored, trouble) = match read(MAIN)? {
        Some(Ok(stored)) => (stored, None),
        Some(Err(Unreadable::Newer)) => return Ok(Some(Trouble::Newer)),
        None => (Progress::default(), None),
        Some(Err(Unreadable::Damaged | Unreadable::TooLarge)) => {
            let backup = read(BACKUP)?;
            match &backup {
                Some(Ok(good)) => progress.merge(good),
                Some(Err(Unreadable::Newer)) => return Ok(Some(Trouble::Newer)),
                Some(Err(_)) => drop(set_aside(shelf, BACKUP)?),
                None => {}
            }
            let (name, had_backup) = (set_aside(shelf, MAIN)?, matches!(backup, Some(Ok(_))));
            (Progress::default(), Some(Trouble::SetAside { name, had_backup }))
        }
    };
    // The shelf wins a tie, so that two windows settle on one answer.
    let ours = std::mem::replace(progress, stored.clone());
    progress.merge(&ours);
    if *progress != stored {
        let text = progress.write();
        shelf.write(MAIN, &text)?;
        shelf.write(BACKUP, &text)?;
    }
    Ok(trouble)
}

fn set_aside(shelf: &dyn Shelf, name: &str) -> io::Result<String> {
    let mut number = 1;
    loop {
        let free = format!("progress.damaged-{number}.json");
        if shelf.read(&free)?.is_none() {
            return shelf.rename(name, &free).map(|()| free);
        }
        number += 1;
    }
}
