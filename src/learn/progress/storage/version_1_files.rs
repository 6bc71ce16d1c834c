//! The files of progress 1. An older window may still be saving in them, so they are read and
//! left as they are, and only a fresh start empties them.

use super::{SaveError, Storage, pair};
use crate::learn::progress::{Progress, ProgressError, version_1};
use std::io;

pub fn names() -> [String; 2] {
    pair::names("progress")
}

/// Adds what the files hold to `stored`. Returns what was wrong with the main one, if anything.
pub fn read_into(stored: &mut Progress, storage: &dyn Storage) -> io::Result<Option<SaveError>> {
    let [main, backup] = names();
    let read = |name: &str| io::Result::Ok(storage.read(name)?.map(|bytes| Progress::read(&bytes)));
    let (old, error) = match read(&main)? {
        Some(Ok(old)) => (Some(old), None),
        Some(Err(ProgressError::Newer)) => (None, Some(SaveError::Newer)),
        unread => match (unread, read(&backup)?) {
            (_, Some(Err(ProgressError::Newer))) => (None, Some(SaveError::Newer)),
            (None, None) => (None, None),
            (None, Some(Ok(old))) => (Some(old), Some(SaveError::Missing)),
            (None, Some(Err(_))) => {
                (None, Some(SaveError::SetAside { name: backup, had_backup: false }))
            }
            (Some(_), old) => {
                let old = old.and_then(Result::ok);
                let had_backup = old.is_some();
                (old, Some(SaveError::SetAside { name: main, had_backup }))
            }
        },
    };
    if let Some(old) = old {
        // A fresh start in an older window erases only what that window could show.
        let old = Progress { cleared: 0, ..old.with_only(|work| work.changed > stored.cleared) };
        stored.recover(old);
    }
    Ok(error)
}

pub fn clear(progress: &Progress, storage: &dyn Storage) -> io::Result<()> {
    for name in names() {
        if storage.read(&name)?.is_some() {
            storage.write(&name, &version_1::cleared_file(progress.cleared, &progress.settings))?;
        }
    }
    Ok(())
}
