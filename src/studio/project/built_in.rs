//! The starters' pictures and sounds. Every copy of Ugoki has them, so a link need only name them.

use include_dir::{Dir, include_dir};

pub static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starters");

pub(super) fn all() -> impl Iterator<Item = &'static [u8]> {
    STARTERS.dirs().flat_map(Dir::dirs).flat_map(Dir::files).map(|file| file.contents())
}

/// A file goes by its checksum, so that a link can never be given another picture than its own.
fn name(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

/// Returns `None` unless a starter has just this file.
pub fn name_of(bytes: &[u8]) -> Option<String> {
    all().find(|known| *known == bytes).map(name)
}

pub fn find(wanted: &str) -> Option<&'static [u8]> {
    all().find(|known| name(known) == wanted)
}
