//! The part of Ugoki that is written in Python, from `assets/python`.

use include_dir::{Dir, include_dir};

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/python");

/// The file at a path such as `std/enum.py` or `games/pygame/sprite.py`.
pub fn source(path: &str) -> Option<&'static str> {
    LIBRARY.get_file(path)?.contents_utf8()
}
