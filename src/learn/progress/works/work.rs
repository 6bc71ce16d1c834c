//! One thing that a person made: a program, a map, some code, a page, a scene or a picture.

use super::{History, Kind, Slot};
use crate::learn::progress::{MAX_NAME_CHARS, Timestamp};
use serde::{Deserialize, Serialize};
use std::{ops::Deref, sync::Arc};

const MAX_ID_BYTES: usize = 40;

/// A work's text. Copies share it, and compare at once, however long it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Content(Arc<String>);

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self(Arc::new(text))
    }
}

impl From<Content> for String {
    fn from(content: Content) -> Self {
        Arc::unwrap_or_clone(content.0)
    }
}

impl Deref for Content {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// One version of a work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub id: String,
    pub slot: Slot,
    /// Empty until the user names it. It is then called after its slot, in their language.
    pub(super) name: String,
    pub created: Timestamp,
    pub changed: Timestamp,
    pub is_in_bin: bool,
    pub history: History,
    pub content: Content,
}

impl Work {
    /// Whether the work is of this kind, and is not in the bin.
    pub fn is_kept_as(&self, kind: Kind) -> bool {
        !self.is_in_bin && self.slot.kind() == Some(kind)
    }

    pub fn new(id: String, slot: Slot, content: Content, now: Timestamp) -> Self {
        Self {
            history: History::new(&id),
            id,
            slot,
            name: String::new(),
            created: now,
            changed: now,
            is_in_bin: false,
            content,
        }
    }

    /// An id that depends only on these, so that every window and every release arrives at it.
    pub fn id_from(number: u64, parts: &[&str]) -> String {
        let mut hasher = crc32fast::Hasher::new();
        for part in parts {
            hasher.update(part.as_bytes());
            hasher.update(b"\n");
        }
        format!("{number:x}-{:08x}", hasher.finalize())
    }

    /// Whether a work that was read is of the form that we make. Its id becomes part of a file's
    /// name, and with no history it would conflict with itself.
    pub fn is_valid(&self) -> bool {
        !self.history.is_empty()
            && (1..=MAX_ID_BYTES).contains(&self.id.len())
            && self.id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f' | b'-'))
    }

    /// Whether this holds programs' pictures and sounds, and so is no work in the user's eyes.
    pub fn is_pack(&self) -> bool {
        self.slot.is_pack()
    }

    pub fn name(&self) -> &str {
        self.name
            .char_indices()
            .nth(MAX_NAME_CHARS)
            .map_or(&self.name, |(end, _)| &self.name[..end])
    }
}
