//! What surrounds the lessons: the top bar, the home screen and the dialogs.

mod dialog;
mod form;
mod home;
mod notices;
mod pasting;
mod portrait;
mod records;
mod search;
mod sharing;
mod term;
mod thumbnail;
mod top_bar;
mod zoom;

pub use dialog::{About, Dialog};
pub use home::Home;
pub use notices::Notices;
pub use pasting::Pasting;
pub use sharing::Sharing;
pub use top_bar::{BAR_HEIGHT, Heading, top_bar};
pub use zoom::Zoom;

use super::desks::Open;
use crate::{address::Address, lab::Program, quantity::Key, script::Code, text::Lang};
use egui::ThemePreference;
use std::rc::Rc;

/// Everything that a control or a key can ask of the app as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Open(Open),
    /// Opens a link, a code, or the text of a scene or a page.
    Paste(String),
    /// On, off, or whichever it is not.
    Present(Option<bool>),
    /// On, off, or whichever it is not.
    Sound(Option<bool>),
    PictureSide(f64),
    RemovePicture,
    /// Through a door on the canvas.
    EditMap,
    Visit(Key, Vec<(Key, f64)>),
    /// From a visit.
    Back,
    /// Leaves the editor, for the last step of the lesson with this id or else of the one that is open.
    PlayMap(Option<Key>),
    Share,
    ShareQr,
    School(String),
    Draft(&'static str, String),
    HandOut(Handout),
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

/// Progress to save, or a file to choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Sheet,
    Csv,
    Export,
    Pick,
}

/// Something to take out of the open lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Handout {
    Svg,
    Png,
    CopyFigure,
    Run,
    Worksheet {
        versions: u32,
    },
    Notes,
    Program(Program, Rc<Code>),
    /// Each with the text of its file.
    Scene(String),
    Page(String),
    Map(String),
}
