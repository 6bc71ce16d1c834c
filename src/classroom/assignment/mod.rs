//! An assignment whose items have all been checked, so that it can be played and marked.

mod error;
mod file;
mod item;
mod question;
mod ready;

pub use error::{AssignmentError, ItemError};
pub use file::{AssignmentFile, ItemKind, NamedMistake, WrittenItem, WrittenQuestion};
pub use item::{Activity, Item};
pub use question::computed_values;

use crate::{
    base::text::Lang,
    learn::progress::MAX_NAME_CHARS,
    model::page::{Page, Scene},
};
use std::fmt;

/// As many as a page has steps.
pub const MAX_ITEMS: usize = 200;

#[derive(Clone)]
pub struct Assignment {
    pub id: String,
    pub title: String,
    pub offers_help: bool,
    pub items: Vec<Item>,
    /// The text of its file.
    pub source: String,
}

impl Assignment {
    pub fn read(text: &str) -> Result<Self, AssignmentError> {
        let file = AssignmentFile::read(text)?;
        let check = |(index, item): (usize, &WrittenItem)| {
            item.check().map_err(|error| AssignmentError::InItem(index + 1, error))
        };
        let items = file.items.iter().enumerate().map(check).collect::<Result<Vec<_>, _>>()?;
        if items.is_empty() {
            return Err(AssignmentError::NoItems);
        }
        let title =
            file.title.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect();
        Ok(Self { id: file.id, title, offers_help: file.help, items, source: text.to_owned() })
    }

    /// A page with one step for each item. A question stands in front of its step.
    pub fn page(&self, lang: Lang) -> Page {
        let steps = self.items.iter().map(|item| item.step(lang).clone()).collect();
        Page { title: self.title.clone(), cover: Scene::default(), steps }
    }
}

impl fmt::Debug for Assignment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.source.fmt(out)
    }
}
