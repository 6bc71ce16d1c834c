//! The part of Ugoki that is written in Python, from `assets/python`.

use include_dir::{Dir, include_dir};

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/python");

/// The file at a path such as `std/enum.py` or `games/pygame/sprite.py`.
pub fn source(path: &str) -> Option<&'static str> {
    LIBRARY.get_file(path)?.contents_utf8()
}

/// The names of the files and folders in a folder such as `games/pygame`.
pub fn names_in(folder: &str) -> Vec<&'static str> {
    let entries = LIBRARY.get_dir(folder).map_or(&[][..], Dir::entries);
    entries.iter().filter_map(|entry| entry.path().file_name()?.to_str()).collect()
}
