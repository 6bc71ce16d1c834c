//! The desktop's form of the platform.

mod store;

pub use store::Store;

/// The book is part of the web forms only.
pub const OPEN_BOOK: Option<fn()> = None;

/// There is no sensor to ask about.
pub fn ask_tilt() {}
