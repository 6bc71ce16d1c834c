//! The browser's form of the platform.

pub mod host;
mod store;

pub use host::ask_tilt;
pub use store::Store;

pub const OPEN_BOOK: Option<fn()> = Some(host::open_book);
