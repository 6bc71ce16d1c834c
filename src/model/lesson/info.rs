use super::{Layer, Mapped, Rule};
use crate::{
    base::text::Catalog,
    model::{figure::GameKey, param::Param},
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
    /// The home screen suggests it to those who have no trigonometry yet.
    pub good_first_lesson: bool,
    /// The core lesson whose open question it answers.
    pub leads_on_from: Option<&'static str>,
    /// Only a lesson with this takes a map.
    pub mapped: Option<Mapped>,
    /// The lessons whose rules it calls, and so whose edited code it runs.
    pub borrows: &'static [&'static Self],
    pub content: &'static Content,
    pub rule: &'static Rule,
}

impl Info {
    /// What most lessons are like, for the rest of a lesson's own declaration.
    pub const fn usual(id: &'static str, content: &'static Content, rule: &'static Rule) -> Self {
        Self {
            id,
            params: &[],
            layers: &[],
            actions: &[],
            plots: &[],
            steering_starts_clock: false,
            good_first_lesson: false,
            leads_on_from: None,
            mapped: None,
            borrows: &[],
            content,
            rule,
        }
    }
}

/// The files in `lessons/<id>/`, in the order of `Lang::ALL`.
pub struct Content {
    pub pages: [&'static str; 2],
    pub messages: Catalog,
    /// The predictions, tasks and terms, and their words.
    pub study: &'static str,
    pub study_words: Catalog,
    /// For the teacher.
    pub notes: [&'static str; 2],
}

/// Compiles the folder `lessons/<id>/` into the program.
macro_rules! content {
    ($id:literal) => {{
        static CONTENT: $crate::model::lesson::Content = $crate::model::lesson::Content {
            pages: [content!($id, "en.md"), content!($id, "ja.md")],
            messages: $crate::base::text::Catalog::new([
                content!($id, "en.ftl"),
                content!($id, "ja.ftl"),
            ]),
            study: content!($id, "study.txt"),
            study_words: $crate::base::text::Catalog::new([
                content!($id, "study.en.ftl"),
                content!($id, "study.ja.ftl"),
            ]),
            notes: [content!($id, "notes.en.md"), content!($id, "notes.ja.md")],
        };
        &CONTENT
    }};
    ($id:literal, $file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", $id, "/", $file))
    };
}
pub(crate) use content;
