//! The desktop's form of the platform.

mod dialogs;
mod raster;
mod store;

pub use dialogs::Dialogs;
pub use raster::{copy_picture, png};
pub use store::Store;

/// The book is part of the web forms only.
pub const OPEN_BOOK: Option<fn()> = None;

/// There is no sensor to ask about.
pub fn ask_tilt() {}

/// In the user's time zone, as `2026-12-25`.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}
