//! What depends on the machine: files and the locale.

use crate::text::Lang;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// The first of the user's preferred languages that Ugoki speaks, or else English.
pub fn system_lang() -> Lang {
    sys_locale::get_locales().find_map(|locale| Lang::from_locale(&locale)).unwrap_or(Lang::En)
}

/// Reads one byte more than `limit` at most, so that an endless file is refused quickly.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn describe(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => lang.text("file-not-found").into_owned(),
        io::ErrorKind::PermissionDenied => lang.text("file-no-permission").into_owned(),
        io::ErrorKind::IsADirectory => lang.text("file-is-folder").into_owned(),
        _ => error.to_string(),
    }
}
