//! Saves progress in the browser's `localStorage`, where each write is atomic and immediate.

use crate::learn::progress::{self, Progress, Storage, Synced};
use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

/// The place where progress is saved, and the result of the last save.
pub struct Store {
    storage: Prefix,
    synced: Option<Synced>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::at("ugoki".into())
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { storage: Prefix(format!("{}/", folder.display())), synced: None }
    }

    /// Returns empty progress. Only the command line calls this, and a browser has none.
    pub fn peek(&self) -> Progress {
        Progress::default()
    }

    pub fn begin(&mut self, progress: Progress) {
        self.synced = Some(progress::sync(&self.storage, progress));
    }

    pub fn is_busy(&self) -> bool {
        false
    }

    pub fn finish(&mut self) -> Option<Synced> {
        self.synced.take()
    }
}

/// The start of each key, which is needed because other pages of the same site share the storage.
struct Prefix(String);

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(ErrorKind::Unsupported.into())
}

impl Prefix {
    fn get(&self, name: &str) -> io::Result<Option<String>> {
        storage()?.get_item(&format!("{}{name}", self.0)).map_err(|_| ErrorKind::Unsupported.into())
    }
}

impl Storage for Prefix {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?
            .set_item(&format!("{}{name}", self.0), text)
            .map_err(|_| ErrorKind::QuotaExceeded.into())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.get(from)?.unwrap_or_default())?;
        storage()?
            .remove_item(&format!("{}{from}", self.0))
            .map_err(|_| ErrorKind::Unsupported.into())
    }
}
