//! Paths within a project, and what a program may mean by the paths that it writes.

use super::error::ProjectError;
use unicode_normalization::UnicodeNormalization;

/// The extensions of each kind of file, for [`has_extension`].
pub const PICTURES: &str = "png jpg jpeg gif bmp webp";
pub const SOUNDS: &str = "wav ogg mp3";
pub const FONTS: &str = "ttf otf ttc";

/// The limit on a path, in bytes.
pub const MAX_LENGTH: usize = 400;

/// No more folders than this are tried as the start of one path.
pub const MAX_GUESSES: usize = 5;

/// What systems and tools leave in a folder, besides the names that start with a full stop.
const IGNORED: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "site-packages",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];

/// Whether a path starts at the top of a disk, as `/home` and `C:\Users` do.
pub fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', ..])
}

/// Follows `path` from `folder`. Returns `None` if it leads above the project's top.
pub fn join(folder: &str, path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(composed(&parts.join("/")))
}

/// macOS writes が in a name as か and a mark, where a program has one character.
pub fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// The plain form of a path that a file may be kept under.
pub fn checked(path: &str) -> Result<String, ProjectError> {
    let outside = || ProjectError::OutsidePath { path: path.to_owned() };
    let plain = join("", path).filter(|_| !is_absolute(path)).ok_or_else(outside)?;
    if is_absolute(&plain) {
        return Err(outside());
    }
    if plain.is_empty() || plain.len() > MAX_LENGTH || plain.contains(char::is_control) {
        return Err(ProjectError::BadPath { path: path.to_owned() });
    }
    Ok(plain)
}

/// The paths that a program may mean by `asked`, the likeliest first. It may have been written to
/// be run from the main file's folder, or from any folder above that. To a program, `/` is the
/// project's top.
pub fn candidates(asked: &str, main: &str) -> Vec<String> {
    if asked.len() > MAX_LENGTH {
        return Vec::new();
    }
    let mut folders: Vec<_> =
        main.rmatch_indices('/').take(MAX_GUESSES).map(|(at, _)| &main[..at]).collect();
    folders.insert(if is_absolute(asked) { 0 } else { folders.len() }, "");
    folders.into_iter().filter_map(|folder| join(folder, asked)).collect()
}

/// The folder that holds `path`, which is empty at the top.
pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether the extension is one of these, which are separated by spaces.
pub fn has_extension(path: &str, extensions: &str) -> bool {
    let extension = file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
}

pub fn is_source(path: &str) -> bool {
    has_extension(path, "py pyw")
}

/// A name as a file may have it on any system.
pub fn safe_stem(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let safe: String = name.replace(is_unsafe, "_").chars().take(60).collect();
    safe.trim_matches([' ', '.']).to_owned()
}

/// Whether a path is hidden, or was made by a system or a tool and not by the author.
pub fn is_ignored(path: &str) -> bool {
    has_extension(path, "pyc")
        || path.split('/').any(|name| name.starts_with('.') || IGNORED.contains(&name))
}
