//! A project: a named set of files, one of which is the main file.
//!
//! A path is relative to the project's top, with `/` between its parts. A source is kept as UTF-8
//! with `\n` line ends, however it was saved.

mod archive;
pub mod built_in;
mod error;
mod files;
mod folder;
mod main_file;
mod mentions;
pub mod path;
mod stored;
#[cfg(test)]
pub mod tests;

pub use archive::entry_names;
pub use error::ProjectError;
pub use files::Files;
pub use folder::{Folder, KnownListings, Listings};
pub use mentions::{Library, Mentions};

use crate::base::text::{self, Origin};
use std::sync::Arc;

pub const MAX_BYTES: usize = 20_000_000;
pub const MAX_FILES: usize = 500;
pub const MAX_SOURCE_BYTES: usize = 500_000;
/// The limit on a zip itself, which may hold much that is not kept, such as a `.git` folder.
pub const MAX_ZIP_BYTES: usize = 50_000_000;
/// The limit on the stored form, in which four letters stand for three bytes.
pub const MAX_STORED_BYTES: usize = 50_000_000;
/// The limits on the files that a program writes.
pub const MAX_WRITTEN_BYTES: usize = 5_000_000;
pub const MAX_WRITTEN_FILES: usize = 100;

pub type Result<T> = std::result::Result<T, ProjectError>;

/// A program with its pictures, sounds and data. Cloning it copies no file's content.
#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub name: String,
    /// Who a shared project says that it is by. Any other has none.
    pub author: String,
    /// The path of the source that is run, which is always among the files.
    main: String,
    files: Files,
    /// What the program has written, such as high scores. These hide files of the same path.
    pub written: Files,
}

impl Project {
    /// A project of one source. `main` gains `.py` if it lacks it.
    pub fn new(name: &str, main: &str, source: &[u8]) -> Result<Self> {
        let ending = if path::is_source(main) { "" } else { ".py" };
        let mut project = Self::empty(name);
        project.main = project.insert(&format!("{main}{ending}"), source)?;
        Ok(project)
    }

    /// A project of a folder's files. It leaves out what systems and tools put there, drops a top
    /// folder that holds everything, and chooses the main file.
    pub fn from_files<P: AsRef<str>, B: AsRef<[u8]>>(
        name: &str,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Result<Self> {
        let mut project = Self::empty(name);
        for (path, bytes) in files {
            if !path::is_ignored(&path::checked(path.as_ref())?) {
                project.insert(path.as_ref(), bytes.as_ref())?;
            }
        }
        project.finish()
    }

    fn empty(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            author: String::new(),
            main: String::new(),
            files: Files::default(),
            written: Files::default(),
        }
    }

    fn finish(mut self) -> Result<Self> {
        self.files.drop_top_folders();
        self.main = main_file::choose(&self).ok_or(ProjectError::NoSource)?.to_owned();
        Ok(self)
    }

    pub fn main(&self) -> &str {
        &self.main
    }

    pub fn set_main(&mut self, path: &str) -> Result<()> {
        self.source(path).ok_or(ProjectError::NoSource)?;
        self.main = path.to_owned();
        Ok(())
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The text of a `.py` file, by its exact path.
    pub fn source(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.files.get(path).filter(|_| path::is_source(path))?).ok()
    }

    /// The path and the text of each `.py` file.
    pub fn sources(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.paths().filter_map(|path| Some((path, self.source(path)?)))
    }

    /// Adds a file or replaces it, and returns the path that it is kept under. Past a limit,
    /// nothing changes.
    pub fn insert(&mut self, path: &str, bytes: &[u8]) -> Result<String> {
        let path = path::checked(path)?;
        let content: Arc<[u8]> =
            if path::is_source(&path) { decode_source(&path, bytes)? } else { bytes.into() };
        self.check_room(&path, content.len())?;
        self.files.insert(path.clone(), content);
        Ok(path)
    }

    fn check_room(&self, path: &str, size: usize) -> Result<()> {
        let (count, bytes) = self.files.totals_with(path, size);
        if count > MAX_FILES {
            Err(ProjectError::TooManyFiles)
        } else if bytes > MAX_BYTES {
            Err(ProjectError::TooLarge { path: path.to_owned() })
        } else if self.files.clashes_with(path) {
            Err(ProjectError::PathTaken { path: path.to_owned() })
        } else {
            Ok(())
        }
    }

    /// If the main file goes, another source becomes the main file. The last source cannot go.
    pub fn remove(&mut self, path: &str) -> Result<()> {
        let mut rest = self.clone();
        rest.files.remove(path);
        if rest.main == path {
            rest.main = main_file::choose(&rest).ok_or(ProjectError::NoSource)?.to_owned();
        }
        *self = rest;
        Ok(())
    }

    /// Returns the new path. It never replaces another file.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<String> {
        let mut renamed = self.clone();
        let bytes = renamed.files.remove(from).ok_or(ProjectError::NoSource)?;
        let to = path::checked(to)?;
        if renamed.files.get(&to).is_some() {
            return Err(ProjectError::PathTaken { path: to });
        }
        renamed.insert(&to, &bytes)?;
        if self.main == from {
            renamed.set_main(&to)?;
        }
        *self = renamed;
        Ok(to)
    }

    /// The path of the file that the program means by `asked`. See [`path::candidates`].
    pub fn find(&self, asked: &str) -> Option<&str> {
        path::candidates(asked, &self.main)
            .iter()
            .find_map(|path| self.files.find(path))
            .or_else(|| self.shortened(asked).iter().find_map(|path| self.files.find(path)))
    }

    /// A path may begin with folders that were above the project on its author's computer. These
    /// are the paths that remain without them.
    fn shortened(&self, asked: &str) -> Vec<String> {
        let has_folder = |asked: &str| {
            path::candidates(asked, &self.main).iter().any(|path| self.files.list(path).is_some())
        };
        let asked = asked.replace('\\', "/");
        if asked.rsplit_once('/').is_none_or(|(folder, _)| has_folder(folder)) {
            return Vec::new();
        }
        let tails = asked.match_indices('/').map(|(at, _)| &asked[at + 1..]);
        let tails = tails.skip(asked.matches('/').count().saturating_sub(path::MAX_GUESSES));
        tails.flat_map(|tail| path::candidates(tail, &self.main)).collect()
    }
}

fn decode_source(path: &str, bytes: &[u8]) -> Result<Arc<[u8]>> {
    let refuse = |cause| ProjectError::BadSource { path: path.to_owned(), cause };
    let text = match str::from_utf8(bytes) {
        // An editor sends its text at each key press, which is too often to guess an encoding.
        Ok(text) if text.len() <= MAX_SOURCE_BYTES && !text.contains('\0') => text::normalise(text),
        _ => text::decode(bytes, MAX_SOURCE_BYTES, Origin::Japanese).map_err(refuse)?,
    };
    // Japanese text is longer in UTF-8 than in Shift_JIS.
    if text.len() > MAX_SOURCE_BYTES {
        return Err(refuse(text::DecodeError::TooLarge { max_bytes: MAX_SOURCE_BYTES }));
    }
    Ok(text.as_bytes().into())
}
