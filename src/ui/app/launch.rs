//! How the window starts.

use crate::{
    base::text::Lang,
    model::{
        lesson::LessonEntry,
        param::Edit,
        tilemap::{MapWarning, TileMap},
    },
    platform::Store,
    share::Shared,
};
use egui::ThemePreference;
use std::{path::PathBuf, rc::Rc};

pub struct LaunchOptions {
    /// For a user who has never chosen one, unless `insists_on_lang`.
    pub lang: Lang,
    pub insists_on_lang: bool,
    pub theme: Option<ThemePreference>,
    /// The home screen, if there is none.
    pub initial_lesson: Option<InitialLesson>,
    pub store: Option<Store>,
    pub presents: bool,
    /// Of a map that it opens with.
    pub warnings: Vec<MapWarning>,
}

impl LaunchOptions {
    /// On the home screen, with nothing saved.
    pub fn new(lang: Lang) -> Self {
        let (insists_on_lang, theme, initial_lesson, store, presents, warnings) =
            Default::default();
        Self { lang, insists_on_lang, theme, initial_lesson, store, presents, warnings }
    }
}

pub struct InitialLesson {
    pub lesson: &'static LessonEntry,
    pub step: usize,
    pub edits: Vec<Edit>,
    pub map: Option<Rc<TileMap>>,
    /// What to open in place of the lesson's own page, and the file that it came from.
    pub shared_lesson: Option<(Shared, Option<PathBuf>)>,
}
