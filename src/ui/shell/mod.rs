//! What surrounds the lessons: the top bar, the home screen and the dialogs.

mod dialog;
mod handouts;
mod home;
mod notices;
mod records;
mod search;
mod term;
mod thumbnail;
mod top_bar;
mod zoom;

pub use dialog::{About, Dialog};
pub use home::Home;
pub use notices::Notices;
pub use top_bar::{BAR_HEIGHT, top_bar};
pub use zoom::Zoom;

use crate::{address::Address, text::Lang};
use egui::ThemePreference;

/// Everything that a control or a key can ask of the app as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A lesson by its place in the registry, or the home screen.
    Open(Option<usize>),
    GoTo(Address),
    /// The missed task that has waited longest.
    Review,
    Name(String),
    Errand(Errand),
    StartFresh,
    Speak(Lang),
    OtherLanguage,
    Wear(ThemePreference),
    OtherTheme,
    Zoom(isize),
    UsualZoom,
    Dialog(Option<Dialog>),
}

/// A file to save or to open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Sheet,
    Csv,
    Export,
    Import,
    Svg,
    Png,
    CopyFigure,
    Run,
    Worksheet { versions: u32 },
}
