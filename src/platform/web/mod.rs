//! The browser's form of the platform.

mod dialogs;
pub mod host;
mod store;

pub use dialogs::Dialogs;
pub use host::{ask_tilt, today};
pub use store::Store;

pub const OPEN_BOOK: Option<fn()> = Some(host::open_book);

pub fn copy_picture(_: &egui::Context, svg: &str) -> bool {
    host::copy_picture(svg, super::PICTURE_SCALE);
    false
}

/// For the command line, which a page does not have. The page itself draws its pictures.
pub fn png(_svg: &str) -> std::io::Result<Vec<u8>> {
    Err(std::io::ErrorKind::Unsupported.into())
}
