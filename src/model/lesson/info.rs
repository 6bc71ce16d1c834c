//! What a lesson declares about itself, and its files.

use super::{Layer, MapSupport, Rule, StepId};
use crate::{
    base::text::Catalog,
    model::{
        figure::GameKey,
        param::{Param, Params},
    },
};

/// What is known of a lesson before it runs.
pub struct Info {
    pub id: &'static str,
    pub params: &'static [Param],
    pub layers: &'static [Layer],
    pub actions: &'static [GameKey],
    /// Each names a message, `plot-<name>`.
    pub plots: &'static [&'static str],
    /// Steering by hand starts the clock, so that a drag draws the plot.
    pub steering_starts_clock: bool,
    /// The ids of the lessons that its page takes as known.
    pub needs: &'static [&'static str],
    /// It comes after the game.
    pub is_further: bool,
    /// The names of the steps that the bare numbers 1, 2, 3… stand for, with spaces between. Links
    /// and files hold those numbers, so this never changes, whatever steps are added or moved.
    pub numbered_steps: &'static str,
    /// This is `Some` for a lesson that takes a map.
    pub map_support: Option<MapSupport>,
    /// The lessons whose rules it calls, and so whose edited code it runs.
    pub borrows: &'static [&'static Self],
    /// Whether it calls the rule of the lesson with this id, under these switches.
    pub runs_borrowed: fn(&str, &Params) -> bool,
    /// It is played from a start to a goal, so a run cannot begin from where the player has got to.
    pub has_goal: bool,
    pub content: &'static Content,
    pub rule: &'static Rule,
}

impl Info {
    /// The defaults, which a lesson's declaration overrides where it differs.
    pub const fn new(id: &'static str, content: &'static Content, rule: &'static Rule) -> Self {
        Self {
            id,
            params: &[],
            layers: &[],
            actions: &[],
            plots: &[],
            steering_starts_clock: false,
            needs: &[],
            is_further: false,
            numbered_steps: "",
            map_support: None,
            borrows: &[],
            runs_borrowed: |_, _| true,
            has_goal: false,
            content,
            rule,
        }
    }

    /// The index of the step that `id` names.
    pub fn find_step(&self, id: &StepId) -> Option<usize> {
        let name = match id {
            StepId::Number(number) => self.numbered_steps.split(' ').nth(number.checked_sub(1)?)?,
            StepId::Name(name) => name,
        };
        self.content.step_names().position(|known| known == name)
    }

    pub fn step_name(&self, index: usize) -> &'static str {
        self.content.step_names().nth(index).unwrap_or_default()
    }

    /// The step's bare number if it has one, as every release can read that, and else its name.
    pub fn oldest_step_id(&self, index: usize) -> StepId {
        let name = self.step_name(index);
        let place = self.numbered_steps.split(' ').position(|known| known == name);
        place.map_or_else(|| StepId::Name(name.to_owned()), |place| StepId::Number(place + 1))
    }
}

/// The files in `lessons/<id>/`, in the order of `Lang::ALL`.
pub struct Content {
    pub pages: [&'static str; 2],
    pub messages: Catalog,
    /// The questions, the terms and the checks of code. `learn/study` reads it.
    pub study: &'static str,
    /// The words of those questions and terms.
    pub study_words: Catalog,
    /// The teacher's notes, which a browser downloads after the lessons.
    pub notes: fn() -> [&'static str; 2],
}

impl Content {
    /// Looks for the page's `name:` lines, which is far quicker than reading the page.
    pub fn step_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.pages[0].lines().filter_map(|line| line.strip_prefix("name: "))
    }

    pub fn step_count(&self) -> usize {
        self.step_names().count()
    }
}

/// Compiles the folder `lessons/<id>/` into the program.
macro_rules! content {
    ($id:literal) => {{
        fn notes() -> [&'static str; 2] {
            [content!($id, "notes.en.md"), content!($id, "notes.ja.md")]
        }
        static CONTENT: $crate::model::lesson::Content = $crate::model::lesson::Content {
            pages: [content!($id, "en.md"), content!($id, "ja.md")],
            messages: $crate::base::text::Catalog::new([
                content!($id, "en.ftl"),
                content!($id, "ja.ftl"),
            ]),
            study: content!($id, "study.toml"),
            study_words: $crate::base::text::Catalog::new([
                content!($id, "study.en.ftl"),
                content!($id, "study.ja.ftl"),
            ]),
            notes: || $crate::base::deferred::deferred!(notes()),
        };
        &CONTENT
    }};
    ($id:literal, $file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", $id, "/", $file))
    };
}
pub(crate) use content;
