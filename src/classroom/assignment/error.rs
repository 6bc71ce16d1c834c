//! What can be wrong with an assignment, or with one of its items.

use super::MAX_ITEMS;
use crate::{
    base::text::{self, Lang, quote},
    classroom::{MAX_BYTES, TEXT},
    model::page::{PageError, at_line},
    studio::project::ProjectError,
};

#[derive(Clone, Debug, PartialEq)]
pub enum AssignmentError {
    TooLarge,
    TooManyItems,
    Newer,
    /// The cause is in the TOML library's own words.
    Toml {
        line: usize,
        cause: String,
    },
    BadIds,
    NoItems,
    /// The number counts from 1.
    InItem(usize, ItemError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ItemError {
    /// A lesson, a step, a task or a value that this Ugoki does not have.
    Unknown(String),
    Page(PageError),
    Project(ProjectError),
    NotANumber(String),
    /// Something is still to be filled in. The message with this id says what.
    Unfinished(&'static str),
}

impl AssignmentError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => text::too_large(lang, MAX_BYTES),
            Self::TooManyItems => {
                TEXT.format(lang, "too-many-items", &[("limit", &MAX_ITEMS.to_string())])
            }
            Self::Newer => lang.text("import-newer").into_owned(),
            Self::Toml { line, cause } => at_line(
                lang,
                *line,
                &lang.format("study-toml", &[("cause", &text::quote_message(cause))]),
            ),
            Self::BadIds => TEXT.text(lang, "bad-ids").into_owned(),
            Self::NoItems => TEXT.text(lang, "no-items").into_owned(),
            Self::InItem(number, error) => TEXT.format(
                lang,
                "in-item",
                &[("number", &number.to_string()), ("problem", &error.message(lang))],
            ),
        }
    }
}

impl ItemError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Unknown(name) => TEXT.format(lang, "unknown-part", &[("name", &quote(name))]),
            // Nobody sees the lines of the page that an item is turned into.
            Self::Page(PageError::AtLine(_, error)) => error.message(lang),
            Self::Page(error) => error.message(lang),
            Self::Project(error) => error.message(lang),
            Self::NotANumber(typed) => {
                TEXT.format(lang, "not-a-number", &[("typed", &quote(typed))])
            }
            Self::Unfinished(id) => TEXT.text(lang, id).into_owned(),
        }
    }
}
