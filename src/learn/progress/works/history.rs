//! Which edits led to a version of a work. It tells a later version from a conflicting one without
//! trusting any clock.

use serde::{Deserialize, Serialize};

/// Each window that has edited the work, in order, with how many edits it made in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(Vec<(String, u64)>);

impl History {
    /// It begins with the work's first id, so that no two works share a beginning by chance.
    pub fn new(id: &str) -> Self {
        Self(vec![(id.to_owned(), 1)])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add_edit(&mut self, window: &str) {
        match self.0.last_mut() {
            Some((last, edits)) if last == window => *edits = edits.saturating_add(1),
            _ => self.0.push((window.to_owned(), 1)),
        }
    }

    /// Whether `later` is this version, or was made from it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let Some(((window, edits), before)) = self.0.split_last() else { return false };
        let goes_on = |(same, more): &(String, u64)| same == window && more >= edits;
        later.0.starts_with(before) && later.0.get(before.len()).is_some_and(goes_on)
    }

    /// A name that stays the same while one window goes on editing.
    pub fn branch(&self) -> String {
        let Some(((window, _), before)) = self.0.split_last() else { return String::new() };
        before.iter().map(|(window, edits)| format!("{window}:{edits} ")).collect::<String>()
            + window
    }
}
