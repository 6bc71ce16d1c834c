//! What surrounds the lessons: the top bar, the home screen and the dialogs.

mod dialog;
mod home;
mod notices;
mod thumbnail;
mod top_bar;
mod zoom;

pub use dialog::Dialog;
pub use home::Home;
pub use notices::Notices;
pub use top_bar::{BAR_HEIGHT, top_bar};
pub use zoom::Zoom;

use crate::text::Lang;
use egui::ThemePreference;

/// Everything that a control or a key can ask of the app as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A lesson by its place in the registry, or the home screen.
    Open(Option<usize>),
    Speak(Lang),
    OtherLanguage,
    Wear(ThemePreference),
    OtherTheme,
    Zoom(isize),
    UsualZoom,
    Dialog(Option<Dialog>),
}
