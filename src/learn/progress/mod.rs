//! What is kept between visits, in the one format that `docs/storage.md` describes.

mod place;
mod storage;
mod summary;
#[cfg(test)]
mod tests;
mod timestamped_map;

pub use place::{SavedPlace, SavedQuestion};
pub use storage::{SaveError, Storage, Synced, sync};
pub use summary::{Summary, Tally, answer_name};

use super::practice::Record;
use crate::base::text::{self, Lang};
use serde::{Deserialize, Serialize};
use timestamped_map::TimestampedMap;

const FORMAT: &str = "ugoki-progress";
const VERSION: u64 = 1;
pub const MAX_BYTES: usize = 32_000_000;

/// Milliseconds since 1970.
pub type Timestamp = u64;

/// A file with a later time than this is damaged: no clock says it, and no change could win against it.
const MAX_TIMESTAMP: Timestamp = 1 << 53;

pub const MAX_NAME_CHARS: usize = 60;

/// Everything that is saved. Each entry has its own time, so two copies merge entry by entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The settings that the user has chosen. They belong to the device, and not to a student.
    pub settings: TimestampedMap<String>,
    /// When "Start fresh" was last used. What is older is gone, whichever window still holds it.
    pub cleared: Timestamp,
    pub student: TimestampedMap<String>,
    /// Where each lesson was left, by its id.
    pub places: TimestampedMap<SavedPlace>,
    /// The steps that were read, by address.
    pub steps: TimestampedMap<bool>,
    /// Each attempt at a question, by [`answer_name`].
    pub answers: TimestampedMap<Record>,
    /// What the user is writing: `page` is the Markdown of their page.
    pub drafts: TimestampedMap<String>,
}

/// Why a file could not be read as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    TooLarge,
    Damaged,
    /// A later version of Ugoki wrote it.
    Newer,
}

impl ProgressError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => text::too_large(lang, MAX_BYTES),
            Self::Damaged => lang.text("import-damaged").into_owned(),
            Self::Newer => lang.text("import-newer").into_owned(),
        }
    }
}

/// The fields that say whether this Ugoki can read the rest.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, ProgressError> {
        if bytes.len() > MAX_BYTES {
            return Err(ProgressError::TooLarge);
        }
        // Ugoki writes UTF-8, so anything else is damage. Guessing an encoding would hide it.
        let text = text::normalise(str::from_utf8(bytes).map_err(|_| ProgressError::Damaged)?);
        match serde_json::from_str(&text) {
            Ok(Header { format, version: VERSION }) if format == FORMAT => {
                let progress: Option<Self> = serde_json::from_str(&text).ok();
                progress
                    .filter(|progress| progress.latest() < MAX_TIMESTAMP)
                    .ok_or(ProgressError::Damaged)
            }
            Ok(Header { format, version }) if format == FORMAT && version > VERSION => {
                Err(ProgressError::Newer)
            }
            _ => Err(ProgressError::Damaged),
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

    pub fn name(&self) -> &str {
        let name = self.student.get("name").map_or("", String::as_str);
        name.char_indices().nth(MAX_NAME_CHARS).map_or(name, |(end, _)| &name[..end])
    }

    pub fn merge(&mut self, other: &Self) {
        fn later<T: Clone>(_: &T, later: &T) -> T {
            later.clone()
        }
        self.cleared = self.cleared.max(other.cleared);
        self.settings.merge(&other.settings, 0, later);
        self.student.merge(&other.student, self.cleared, later);
        self.places.merge(&other.places, self.cleared, later);
        self.steps.merge(&other.steps, self.cleared, later);
        self.drafts.merge(&other.drafts, self.cleared, later);
        self.answers.merge(&other.answers, self.cleared, Record::joined);
    }

    /// Adds a student's work from elsewhere, even from before a fresh start here or there.
    pub fn import(&mut self, mut other: Self) {
        (other.settings, other.cleared) = (TimestampedMap::default(), 0);
        other.student.bring_after(self.cleared);
        other.places.bring_after(self.cleared);
        other.steps.bring_after(self.cleared);
        other.drafts.bring_after(self.cleared);
        other.answers.bring_after(self.cleared);
        self.merge(&other);
    }

    pub fn start_fresh(&mut self, now: Timestamp) {
        self.merge(&Self { cleared: self.latest().max(now), ..Self::default() });
    }

    fn latest(&self) -> Timestamp {
        let latest_of_each = [
            self.student.latest(),
            self.places.latest(),
            self.steps.latest(),
            self.answers.latest(),
            self.drafts.latest(),
        ];
        latest_of_each.into_iter().fold(self.cleared, Timestamp::max)
    }
}
