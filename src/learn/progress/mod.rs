//! What is kept between visits, in the one format that `docs/storage.md` describes.

mod format;
mod place;
mod program;
mod storage;
mod summary;
mod timestamped_map;
mod version_1;
mod works;

pub use place::{SavedPlace, SavedQuestion};
pub use program::{Bytes, Packs, SavedProgram, editable_text};
pub use storage::{Listed, SaveError, Saver, Storage, StoredVersions, Synced};
pub use summary::{Summary, Tally, answer_name};
pub use works::{Content, Kind, Slot, Work, Works};

use super::practice::Record;
use crate::base::text::{self, Lang};
use serde::{Deserialize, Serialize};
use timestamped_map::TimestampedMap;

const FORMAT: &str = "ugoki-progress";
const VERSION: u64 = 2;
pub const MAX_BYTES: usize = 100_000_000;
/// Where the works' files are, within the storage.
pub const WORKS_FOLDER: &str = "works";
/// A file with more works than this is refused, as each would become two files on the disk.
const MAX_WORKS: usize = 5_000;

/// Milliseconds since 1970.
pub type Timestamp = u64;

/// A file with a later time than this is damaged: no clock says it, and no change could win against it.
const MAX_TIMESTAMP: Timestamp = 1 << 53;

pub const MAX_NAME_CHARS: usize = 60;

/// A name or a title as it is shown: on one line, and no longer than one can be typed.
pub fn tidy_name(typed: &str) -> String {
    let letters = typed.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(MAX_NAME_CHARS).collect()
}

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
    /// The steps whose task was done, by address.
    #[serde(skip_serializing_if = "TimestampedMap::is_empty")]
    pub turns: TimestampedMap<bool>,
    /// Each attempt at a question, by [`answer_name`].
    pub answers: TimestampedMap<Record>,
    /// What was typed into a form that has not been sent yet, by the field's name.
    pub fields: TimestampedMap<String>,
    pub works: Works,
}

/// Why a file could not be read as progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    TooLarge,
    TooManyWorks,
    Damaged,
    /// A later version of Ugoki wrote it.
    Newer,
}

impl ProgressError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => text::too_large(lang, MAX_BYTES),
            Self::TooManyWorks => {
                lang.format("import-too-many", &[("limit", &MAX_WORKS.to_string())])
            }
            Self::Damaged => lang.text("import-damaged").into_owned(),
            Self::Newer => lang.text("import-newer").into_owned(),
        }
    }
}

impl Progress {
    /// Reads any released version.
    pub fn read(bytes: &[u8]) -> Result<Self, ProgressError> {
        let text = format::decode(bytes)?;
        let json = format::without_checksum(&text)?;
        let version = format::version(json, FORMAT, VERSION)?;
        let mut progress: Self = format::parse(json)?;
        if version == 1 {
            progress.works =
                format::parse::<version_1::Drafts>(json)?.into_works(progress.cleared)?;
        }
        if progress.works.all().count() > MAX_WORKS {
            return Err(ProgressError::TooManyWorks);
        }
        let is_whole =
            progress.latest() < MAX_TIMESTAMP && progress.works.all().all(Work::is_valid);
        is_whole.then_some(progress).ok_or(ProgressError::Damaged)
    }

    pub fn write(&self) -> String {
        format::write(FORMAT, VERSION, self)
    }

    /// The text of an export, which never has a teacher's classes in it.
    pub fn export(&self) -> String {
        self.with_only(|work| !work.slot.is_class()).write()
    }

    /// The same progress with only these works in it.
    pub fn with_only(&self, is_wanted: impl Fn(&Work) -> bool) -> Self {
        Self { works: self.works.only(is_wanted), ..self.clone() }
    }

    pub fn name(&self) -> &str {
        let name = self.student.get("name").map_or("", String::as_str);
        name.char_indices().nth(MAX_NAME_CHARS).map_or(name, |(end, _)| &name[..end])
    }

    /// Takes in what is `stored`. That wins a tie, so that two windows settle on one answer.
    /// Returns whether a work was changed on both sides, and so became two.
    pub fn catch_up(&mut self, stored: Self) -> bool {
        let ours = std::mem::replace(self, stored);
        self.merge_entries(&ours);
        self.works.merge(&ours.works)
    }

    /// Merges all but the works.
    fn merge_entries(&mut self, other: &Self) {
        fn later<T: Clone>(_: &T, later: &T) -> T {
            later.clone()
        }
        self.cleared = self.cleared.max(other.cleared);
        self.settings.merge(&other.settings, 0, later);
        self.student.merge(&other.student, self.cleared, later);
        self.places.merge(&other.places, self.cleared, later);
        self.steps.merge(&other.steps, self.cleared, later);
        self.turns.merge(&other.turns, self.cleared, later);
        self.fields.merge(&other.fields, self.cleared, later);
        self.answers.merge(&other.answers, self.cleared, Record::joined);
    }

    /// Takes back what a window could not save before it closed. Where it conflicts with what has
    /// been saved since, both are kept.
    pub fn recover(&mut self, mut unsaved: Self) {
        unsaved.works.take_window_of(&self.works);
        let stored = std::mem::replace(self, unsaved);
        self.catch_up(stored);
    }

    /// Adds a student's work from elsewhere, even from before a fresh start here or there. Returns
    /// how many of the works in use differ between the two.
    pub fn import(&mut self, mut other: Self, now: Timestamp) -> usize {
        (other.settings, other.cleared) = (TimestampedMap::default(), 0);
        // What is half typed here is not to be replaced.
        other.fields = TimestampedMap::default();
        other.student.bring_after(self.cleared);
        other.places.bring_after(self.cleared);
        other.steps.bring_after(self.cleared);
        other.turns.bring_after(self.cleared);
        other.answers.bring_after(self.cleared);
        self.merge_entries(&other);
        self.works.import(&other.works, now)
    }

    pub fn start_fresh(&mut self, now: Timestamp) {
        self.merge_entries(&Self { cleared: self.latest().max(now), ..Self::default() });
        self.works.erase(|work| !work.slot.is_class(), now);
    }

    fn latest(&self) -> Timestamp {
        let latest_of_each = [
            self.student.latest(),
            self.places.latest(),
            self.steps.latest(),
            self.turns.latest(),
            self.answers.latest(),
            self.fields.latest(),
        ];
        let of_works = self.works.all().map(|work| work.changed);
        latest_of_each.into_iter().chain(of_works).fold(self.cleared, Timestamp::max)
    }
}
