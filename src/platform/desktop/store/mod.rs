//! Saves progress in a folder. Writing has a thread of its own, as a school's drive can be slow.

#[cfg(test)]
mod tests;

use super::write::UNFINISHED;
use crate::{
    learn::progress::{Listed, MAX_BYTES, Progress, Saver, Storage, Synced, WORKS_FOLDER},
    platform::{read_file, write_file},
};
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::PathBuf,
    thread::{self, JoinHandle},
    time::Duration,
};

/// The place where progress is saved, and the save that is under way.
pub struct Store {
    folder: Folder,
    /// The thread has it during a save.
    saver: Saver,
    saving: Option<JoinHandle<(Saver, Synced)>>,
}

impl Store {
    /// The store in the system's data folder for this user.
    pub fn in_data_folder() -> Self {
        Self::at(dirs::data_dir().unwrap_or_default().join("ugoki"))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Folder(folder), saver: Saver::default(), saving: None }
    }

    /// Reads the saved progress without creating or changing any file.
    pub fn peek(&self) -> Progress {
        Saver::peek(&self.folder)
    }

    /// Starts to merge and save. Call it only when not [`Self::is_busy`].
    pub fn begin(&mut self, progress: Progress) {
        let (folder, mut saver) = (self.folder.clone(), std::mem::take(&mut self.saver));
        self.saving = Some(thread::spawn(move || {
            let synced = folder.sync(&mut saver, progress);
            (saver, synced)
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.saving.as_ref().is_some_and(|saving| !saving.is_finished())
    }

    /// Waits for the save that [`Self::begin`] started. Returns `None` if there is none.
    pub fn finish(&mut self) -> Option<Synced> {
        let (saver, synced) = self.saving.take()?.join().ok()?;
        self.saver = saver;
        Some(synced)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish();
    }
}

/// The folder that holds the progress files.
#[derive(Clone)]
struct Folder(PathBuf);

impl Folder {
    fn sync(&self, saver: &mut Saver, progress: Progress) -> Synced {
        match self.lock() {
            Err(error) if error.kind() == ErrorKind::ResourceBusy => {
                Synced { progress, found: None, saved: None, errors: vec![error.into()] }
            }
            // A folder that cannot be locked can often still be read.
            Err(_) => saver.sync(self, progress),
            Ok(_held) => {
                self.remove_unfinished_works();
                saver.sync(self, progress)
            }
        }
    }

    /// A save that is killed leaves its temporary file, which may be as large as a whole project.
    /// Only the holder of the lock knows that no other window is still writing it.
    fn remove_unfinished_works(&self) {
        let entries = fs::read_dir(self.0.join(WORKS_FOLDER)).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            if path.extension().is_some_and(|extension| extension == UNFINISHED) {
                // One that cannot be removed only takes up room.
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Locks the folder against other windows, for as long as the returned file is open.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.0.join("lock"))?;
        for _ in 0..200 {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_file(&self.0.join(name), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_file(&self.0.join(name), text.as_bytes())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Listed>> {
        let entries = match fs::read_dir(self.0.join(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let listed = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            let stamp = entry.metadata().ok().map(|file| (file.len(), file.modified().ok()));
            Ok(Listed {
                name: format!("{folder}/{}", entry.file_name().display()),
                stamp: format!("{stamp:?}"),
            })
        };
        entries.map(listed).collect()
    }
}
