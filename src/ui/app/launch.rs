//! How the window starts.

use crate::{
    base::text::Lang,
    learn::practice::Location,
    model::{
        lesson::LessonEntry,
        param::Edit,
        tilemap::{MapWarning, TileMap},
    },
    platform::Store,
    share::{Shared, class::Inbox},
    studio::project::Project,
};
use egui::ThemePreference;
use std::{path::PathBuf, rc::Rc};

/// What the command line or a page's address asks of the window.
pub struct LaunchOptions {
    /// The language for a user who has never chosen one.
    pub lang: Lang,
    /// `lang` was asked for by name, so it wins over the saved choice.
    pub insists_on_lang: bool,
    pub theme: Option<ThemePreference>,
    /// With `None`, the window opens on the home screen.
    pub initial_lesson: Option<InitialLesson>,
    /// It opens in the studio, in place of a lesson.
    pub initial_program: Option<InitialProgram>,
    /// The prediction or task that shows in front of that lesson.
    pub question: Option<Location>,
    /// With `None`, nothing is read or saved.
    pub store: Option<Store>,
    /// The window opens in presenter mode.
    pub presents: bool,
    /// What the user should know about the map that the lesson opens with.
    pub warnings: Vec<MapWarning>,
}

impl LaunchOptions {
    /// Opens the home screen, and saves nothing.
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            insists_on_lang: false,
            theme: None,
            initial_lesson: None,
            initial_program: None,
            question: None,
            store: None,
            presents: false,
            warnings: Vec::new(),
        }
    }
}

/// What the studio or a teacher's screen opens on.
pub enum InitialProgram {
    /// An address such as `#studio`, `#python` or `#teachers`.
    Address(String),
    /// Hand-ins, or a saved class.
    Class(Inbox),
    Project {
        project: Project,
        /// The file or folder that it follows. One that was shared has none.
        path: Option<PathBuf>,
        /// It opens as a game that fills the screen, with Play already pressed.
        plays: bool,
        /// If it is a lesson, the index of the step to show.
        step: Option<usize>,
    },
}

/// The lesson that the window opens on.
pub struct InitialLesson {
    pub lesson: &'static LessonEntry,
    pub step: usize,
    pub edits: Vec<Edit>,
    pub map: Option<Rc<TileMap>>,
    /// What to open in place of the lesson's own page, and the file that it came from.
    pub shared_lesson: Option<(Shared, Option<PathBuf>)>,
}
