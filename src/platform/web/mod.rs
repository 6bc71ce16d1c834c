//! The browser's form of the platform.

mod dialogs;
pub mod host;
mod store;

pub use dialogs::Dialogs;
pub use host::{ask_tilt, today};
pub use store::Store;

pub const OPEN_BOOK: Option<fn()> = Some(host::open_book);
