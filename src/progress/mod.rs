//! What is kept between visits, in the one format that `docs/storage.md` describes.

mod place;
mod shelf;
#[cfg(test)]
mod tests;

pub use place::Place;
pub use shelf::{Shelf, Synced, Trouble, sync};

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT: &str = "ugoki-progress";
const VERSION: u64 = 1;
pub const MAX_BYTES: usize = 32_000_000;

/// Milliseconds since 1970.
pub type Moment = u64;

/// A value with the moment it last changed. Of two copies, the later one wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dated<T> {
    pub changed: Moment,
    pub value: T,
}

/// Values by name, each of which merges by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger<T>(BTreeMap<String, Dated<T>>);

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone + PartialEq> Ledger<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name).map(|dated| &dated.value)
    }

    /// The change counts as the latest even if the clock has been put back.
    pub fn set(&mut self, name: &str, value: T, now: Moment) {
        if self.get(name) != Some(&value) {
            let latest = self.0.values().map(|dated| dated.changed.saturating_add(1)).max();
            self.0.insert(name.to_owned(), Dated { changed: now.max(latest.unwrap_or(0)), value });
        }
    }

    fn merge(&mut self, other: &Self) {
        for (name, theirs) in &other.0 {
            if self.0.get(name).is_none_or(|ours| ours.changed < theirs.changed) {
                self.0.insert(name.clone(), theirs.clone());
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Only those that the user has chosen.
    pub settings: Ledger<String>,
    /// By lesson id.
    pub places: Ledger<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    Damaged,
    /// From a later version of Ugoki.
    Newer,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        // Notepad adds a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Heading { format, version: VERSION }) if format == FORMAT => {
                serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)
            }
            Ok(Heading { format, version }) if format == FORMAT && version > VERSION => {
                Err(Unreadable::Newer)
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            progress: &'a Progress,
        }
        let file = File { format: FORMAT, version: VERSION, progress: self };
        serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
    }

    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.places.merge(&other.places);
    }
}
