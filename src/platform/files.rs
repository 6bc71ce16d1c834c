//! Reading files, and saying why reading or writing one failed.

use crate::base::text::{self, DecodeError, Lang, Origin};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Why a file gave no text.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Decode(DecodeError),
}

impl ReadError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => io_message(error, lang),
            Self::Decode(error) => error.message(lang),
        }
    }
}

/// Reads at most `limit + 1` bytes, which is enough to tell that a file is too large or endless.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: usize, origin: Origin) -> Result<String, ReadError> {
    let bytes = read_file(path, limit).map_err(ReadError::Io)?;
    text::decode(&bytes, limit, origin).map_err(ReadError::Decode)
}

/// The cause of an error, in the user's language if it is a common one.
pub fn io_message(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => lang.text("file-not-found").into_owned(),
        io::ErrorKind::PermissionDenied => lang.text("file-no-permission").into_owned(),
        io::ErrorKind::IsADirectory => lang.text("file-is-folder").into_owned(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            lang.text("file-not-folder").into_owned()
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            lang.text("file-no-space").into_owned()
        }
        io::ErrorKind::ReadOnlyFilesystem => lang.text("file-read-only").into_owned(),
        io::ErrorKind::ResourceBusy => lang.text("file-busy").into_owned(),
        io::ErrorKind::Unsupported => lang.text("file-blocked").into_owned(),
        _ => error.to_string(),
    }
}
