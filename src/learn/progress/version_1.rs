//! Reads the drafts of progress 1, which had one text for each slot, as works.

use super::{
    Kind, MAX_WORKS, ProgressError, Slot, Timestamp, Work, Works, timestamped_map::TimestampedMap,
};
use serde::{Deserialize, Serialize};

/// The map that the last one replaced.
const PREVIOUS_MAP: &str = "map/previous";

/// The part of version 1 that version 2 does not have.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Drafts {
    drafts: TimestampedMap<String>,
}

impl Drafts {
    /// An id comes from the text alone. Reading a file twice then adds nothing, and what an older
    /// window has saved since is added beside what was there.
    pub fn into_works(self, cleared: Timestamp) -> Result<Works, ProgressError> {
        let (mut works, names) = (Works::default(), self.drafts.by_recency());
        if names.len() > MAX_WORKS {
            return Err(ProgressError::TooManyWorks);
        }
        for name in names.into_iter().rev() {
            let (Some(text), Some(changed)) = (self.drafts.get(name), self.drafts.changed(name))
            else {
                continue;
            };
            // An empty draft meant that the lesson's own was in use.
            if text.is_empty() || changed <= cleared {
                continue;
            }
            let slot = if name == PREVIOUS_MAP { Slot::of(Kind::Map) } else { Slot(name.into()) };
            let id = Work::id_from(text.len() as u64, &[&slot.0, text]);
            works.put(Work::new(id.clone(), slot.clone(), text.clone().into(), changed));
            if name != PREVIOUS_MAP {
                works.choose(&slot, Some(&id), changed);
            }
        }
        Ok(works)
    }
}

/// What is left of version 1's files after a fresh start. An older window that reads it starts
/// fresh too.
pub fn cleared_file(cleared: Timestamp, settings: &TimestampedMap<String>) -> String {
    #[derive(Serialize)]
    struct Cleared<'a> {
        cleared: Timestamp,
        settings: &'a TimestampedMap<String>,
    }
    super::format::write(super::FORMAT, 1, &Cleared { cleared, settings })
}
