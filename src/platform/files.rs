//! Reading and writing files, and saying why that failed.

use crate::{
    base::text::{self, Lang},
    model::tilemap::{self, ParsedMap, TileMap},
};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

/// Reads one byte more than `limit` at most, so that an endless file is refused quickly.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An error is the cause, in words.
pub fn read_text(path: &Path, limit: usize, lang: Lang) -> Result<String, String> {
    decode(&read_file(path, limit).map_err(|error| describe(&error, lang))?, limit, lang)
}

/// UTF-8, or else Shift_JIS or what a byte order mark says, with `\n` ending its lines.
pub fn decode(bytes: &[u8], limit: usize, lang: Lang) -> Result<String, String> {
    if bytes.len() > limit {
        return Err(text::too_large(lang, limit));
    }
    let text = match missing_mark(bytes) {
        Some(mark) => super::decode_legacy(&[&mark, bytes].concat()),
        None => {
            str::from_utf8(bytes).map(String::from).ok().or_else(|| super::decode_legacy(bytes))
        }
    };
    let text =
        text.filter(|text| !text.contains('\0')).ok_or_else(|| lang.text("file-not-text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The byte order mark that it lacks, if it starts as plain letters do in UTF-16.
fn missing_mark(bytes: &[u8]) -> Option<[u8; 2]> {
    let is_plain = |letter: u8| letter.is_ascii_graphic() || letter.is_ascii_whitespace();
    let all = |at: usize| {
        bytes.len() >= 4
            && bytes.chunks_exact(2).take(8).all(|pair| is_plain(pair[at]) && pair[1 - at] == 0)
    };
    all(0).then_some([0xFF, 0xFE]).or(all(1).then_some([0xFE, 0xFF]))
}

/// A map's file, in any encoding. An error is the cause, in words.
pub fn read_map(bytes: &[u8], lang: Lang) -> Result<ParsedMap, String> {
    TileMap::read(&decode(bytes, tilemap::MAX_BYTES, lang)?).map_err(|error| error.message(lang))
}

/// Makes the folders on the way to it too. If it fails, a file that was there is left whole.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would replace a link, or a device such as /dev/stdout, rather than write to it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let unfinished = path.with_added_extension("unfinished");
    let written = File::create(&unfinished)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written
        .and_then(|()| fs::rename(&unfinished, path))
        .inspect_err(|_| drop(fs::remove_file(&unfinished)))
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
