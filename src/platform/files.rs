//! Reading and writing files, and saying why that failed.

use crate::text::Lang;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

/// Reads one byte more than `limit` at most, so that an endless file is refused quickly.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Makes the folders on the way to it too.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

pub fn describe(error: &io::Error, lang: Lang) -> String {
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
