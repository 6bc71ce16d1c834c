//! The parts of the studio's screen. Each is drawn by a method of the screen, and returns actions.

mod assets;
mod caption;
mod code;
mod console;
mod instruments;
mod page;
mod preview;
mod sliders;
mod stage;
mod tabs;
mod transport;
mod watch;

pub use caption::{CAPTION_HEIGHT, Caption};
pub use preview::{Preview, size_in_words};
pub use sliders::Sliders;
pub use transport::transport_height;

use crate::base::text::quote;

/// The end of a path, which is what tells it from the others.
pub fn end_of(path: &str, max_chars: usize) -> String {
    match path.chars().count().checked_sub(max_chars) {
        Some(extra @ 1..) => format!("…{}", path.chars().skip(extra + 1).collect::<String>()),
        _ => path.to_owned(),
    }
}

/// The first few of these paths, for a message.
pub fn some_of(paths: &[String]) -> String {
    const MAX_COUNT: usize = 3;
    let mut names: Vec<_> = paths.iter().take(MAX_COUNT).map(|path| quote(path)).collect();
    names.extend((paths.len() > MAX_COUNT).then(|| "…".to_owned()));
    names.join(", ")
}
