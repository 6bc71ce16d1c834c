//! How the window starts.

use crate::{
    base::text::Lang,
    model::{
        lesson::Registered,
        param::Edit,
        tilemap::{Remark, TileMap},
    },
    platform::Store,
    share::Shared,
};
use egui::ThemePreference;
use std::{path::PathBuf, rc::Rc};

pub struct Launch {
    /// For a user who has never chosen one, unless `insists_on_lang`.
    pub lang: Lang,
    pub insists_on_lang: bool,
    pub theme: Option<ThemePreference>,
    /// The home screen, if there is none.
    pub opening: Option<Opening>,
    pub store: Option<Store>,
    pub presents: bool,
    /// Of a map that it opens with.
    pub remarks: Vec<Remark>,
}

impl Launch {
    /// On the home screen, with nothing saved.
    pub fn new(lang: Lang) -> Self {
        let (insists_on_lang, theme, opening, store, presents, remarks) = Default::default();
        Self { lang, insists_on_lang, theme, opening, store, presents, remarks }
    }
}

pub struct Opening {
    pub lesson: &'static Registered,
    pub step: usize,
    pub edits: Vec<Edit>,
    pub map: Option<Rc<TileMap>>,
    /// What to open in place of the lesson's own page, and the file that it came from.
    pub guest: Option<(Shared, Option<PathBuf>)>,
}
