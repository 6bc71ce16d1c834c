//! What depends on the machine: files, storage, the clock and the locale.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
mod given;
mod programs;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use files::{ReadError, io_message, read_file, read_text};
pub use given::{Given, LooseFile, read_given};
pub use programs::{ProgramError, folder_of_lone_file, read_program};
#[cfg(target_arch = "wasm32")]
pub use web::*;

use crate::{base::text::Lang, learn::progress::Timestamp};
use std::{io, path::PathBuf};
use web_time::{SystemTime, UNIX_EPOCH};

/// An exported PNG has this many pixels to one unit of a figure, so that it is sharp on a slide or
/// when printed half a page wide.
const PICTURE_SCALE: u32 = 3;

/// The first of the user's preferred languages that Ugoki speaks, or else English.
pub fn system_lang() -> Lang {
    sys_locale::get_locales().find_map(|locale| Lang::from_locale(&locale)).unwrap_or(Lang::En)
}

pub fn now() -> Timestamp {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Timestamp)
}

/// What a dialog lets the user choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    File,
    Files,
    Folder,
}

/// How a dialog for a file ended, unless it was cancelled.
pub enum FileEvent {
    Given(Given),
    /// In a browser, the path is only the file's name.
    Unreadable(PathBuf, io::Error),
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "a download tells the page nothing")
    )]
    Saved(PathBuf, io::Result<()>),
    /// The text of the single-file build, which a game is to be put in.
    SingleFile(io::Result<String>),
    /// The system could not show a dialog.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser always has one"))]
    NoDialog,
}
