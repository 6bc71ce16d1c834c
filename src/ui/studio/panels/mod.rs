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
use egui::{
    Color32, FontId, Rect, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};

/// Paints `words` at the left of `rect`, cut short at its width.
pub fn one_line(ui: &Ui, rect: Rect, words: &str, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}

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
