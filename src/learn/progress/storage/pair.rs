//! Everything is stored twice, so that damage to any one file loses nothing.

use super::{SaveError, Storage};
use crate::learn::progress::{MAX_BYTES, ProgressError, format};
use std::io::{self, ErrorKind};

/// What one of the two files holds.
#[derive(Clone)]
pub enum Stored<T> {
    Good(T),
    Missing,
    /// It was damaged, and now has this name.
    SetAside(String),
    /// It could not be read, and so must not be written over.
    Unreadable(SaveError),
}

impl<T> Stored<T> {
    pub fn read(
        storage: &dyn Storage,
        name: &str,
        parse: fn(&[u8]) -> Result<T, ProgressError>,
    ) -> Self {
        let read = || {
            io::Result::Ok(match storage.read(name)?.map(|bytes| parse(&bytes)) {
                None => Self::Missing,
                Some(Ok(good)) => Self::Good(good),
                Some(Err(ProgressError::Newer)) => Self::Unreadable(SaveError::Newer),
                Some(Err(_)) => Self::SetAside(set_aside(storage, name)?),
            })
        };
        read().unwrap_or_else(|error| Self::Unreadable(error.into()))
    }

    pub fn good(&self) -> Option<&T> {
        if let Self::Good(good) = self { Some(good) } else { None }
    }
}

/// The main file and its backup.
pub struct Pair<T> {
    pub names: [String; 2],
    pub files: [Stored<T>; 2],
}

pub fn names(stem: &str) -> [String; 2] {
    [format!("{stem}.json"), format!("{stem}.backup.json")]
}

impl<T> Pair<T> {
    /// The main file comes first.
    pub fn good(&self) -> impl Iterator<Item = &T> {
        self.files.iter().filter_map(Stored::good)
    }

    /// What the user must be told of reading the two.
    pub fn error(&self) -> Option<SaveError> {
        let had_backup = self.good().next().is_some();
        let set_aside = self.files.iter().find_map(|file| match file {
            Stored::SetAside(name) => Some(SaveError::SetAside { name: name.clone(), had_backup }),
            _ => None,
        });
        self.unreadable().or(set_aside)
    }

    fn unreadable(&self) -> Option<SaveError> {
        self.files.iter().find_map(|file| match file {
            Stored::Unreadable(error) => Some(error.clone()),
            _ => None,
        })
    }

    pub fn holds(&self, is_current: impl Fn(&T) -> bool) -> bool {
        self.good().filter(|good| is_current(good)).count() == 2
    }

    /// Writes one file and then the other, so that a crash leaves one of them whole.
    pub fn write(&self, storage: &dyn Storage, json: &str) -> Result<(), SaveError> {
        self.unreadable().map_or(Ok(()), Err)?;
        let text = format::with_checksum(json);
        // A file that is too large to be read back would only seem to be saved.
        if text.len() > MAX_BYTES {
            return Err(SaveError::CannotSave(ErrorKind::QuotaExceeded));
        }
        Ok(self.names.iter().try_for_each(|name| storage.write(name, &text))?)
    }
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
