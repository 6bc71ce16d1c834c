//! The platform layer for a browser.

mod dialogs;
pub mod host;
mod media;
mod store;

pub use dialogs::FileDialogs;
pub use host::{ask_tilt, has_copied, may_be_evicted, own_address, prefers_reduced_motion, today};
pub use media::{PictureDecoder, Speaker};
pub use store::Store;

pub const OPEN_BOOK: Option<fn()> = Some(host::open_book);

/// Starts to copy the figure. Returns false, as the browser finishes in the background.
pub fn copy_picture(_: &egui::Context, svg: &str) -> bool {
    host::copy_picture(svg, super::PICTURE_SCALE);
    false
}

/// Always fails. Only the command line calls this, and in a browser the page makes the PNG.
pub fn png(_svg: &str) -> std::io::Result<Vec<u8>> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// Always fails. Only the command line calls this, and a browser saves by downloading.
pub fn write_file(_path: &std::path::Path, _bytes: &[u8]) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

pub fn takes_dropped_files() -> bool {
    true
}

/// The page can always make the single-file build of itself.
pub fn has_single_file() -> bool {
    true
}

pub fn is_full_screen(_: &egui::Context) -> Option<bool> {
    host::is_full_screen()
}

pub fn set_full_screen(_: &egui::Context, is_on: bool) {
    host::set_full_screen(is_on);
}

/// Never reports a change, as a browser gives a page a file only once.
pub struct FileWatcher;

impl FileWatcher {
    pub fn new(_: std::path::PathBuf, _wake: impl Fn()) -> Self {
        Self
    }

    pub fn of_several(_: Vec<std::path::PathBuf>, _wake: impl Fn()) -> Self {
        Self
    }

    pub fn changed(&self) -> Option<&std::path::Path> {
        None
    }
}
