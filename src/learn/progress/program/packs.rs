//! The works that hold programs' pictures and sounds. A pack never changes, and is found by its
//! slot, which is made from its content: an import gives every work a new id.

use super::Bytes;
use crate::learn::progress::{Content, Slot, Timestamp, Work, Works, format};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT: &str = "ugoki-pack";
const VERSION: u64 = 1;

/// The content of a pack's work.
#[derive(Serialize, Deserialize)]
struct Pack {
    /// Each is in base 64.
    files: Vec<String>,
}

/// A pack's slot, and a file's index in it.
#[derive(Serialize, Deserialize)]
pub struct PackedFile(Slot, usize);

impl PackedFile {
    pub fn is_in(&self, pack: &Work) -> bool {
        self.0 == pack.slot
    }
}

/// The packs that one open program has read or written.
#[derive(Default)]
pub struct Packs(BTreeMap<Slot, Vec<Bytes>>);

/// A pack in the bin counts: only an earlier release, which lists packs, can have put it there.
fn work_for<'a>(slot: &Slot, works: &'a Works) -> Option<&'a Work> {
    works.all().find(|work| work.slot == *slot)
}

fn decode(content: &str) -> Option<Vec<Bytes>> {
    let Pack { files } = format::parse(content).ok()?;
    files.iter().map(|file| BASE64.decode(file.as_bytes()).ok().map(Bytes::from)).collect()
}

impl Packs {
    pub(super) fn read(&mut self, file: &PackedFile, works: &Works) -> Option<Bytes> {
        let PackedFile(slot, index) = file;
        if !self.0.contains_key(slot) {
            self.0.insert(slot.clone(), decode(&work_for(slot, works)?.content)?);
        }
        self.0[slot].get(*index).cloned()
    }

    pub(super) fn find(&self, bytes: &Bytes) -> Option<PackedFile> {
        self.0.iter().find_map(|(slot, files)| {
            let index = files.iter().position(|file| file == bytes)?;
            Some(PackedFile(slot.clone(), index))
        })
    }

    /// Makes one pack of the files that are in none. Another window may have erased one.
    pub(super) fn add_missing<'a>(
        &mut self,
        files: impl Iterator<Item = &'a Bytes>,
        name: &str,
        works: &mut Works,
        now: Timestamp,
    ) {
        self.0.retain(|slot, _| work_for(slot, works).is_some());
        let missing: Vec<_> = files.filter(|bytes| self.find(bytes).is_none()).cloned().collect();
        if missing.is_empty() {
            return;
        }
        let pack = Pack { files: missing.iter().map(|bytes| BASE64.encode(bytes)).collect() };
        let content = Content::from(format::write(FORMAT, VERSION, &pack));
        let mut key = format!("{:x}-{:08x}", content.len(), crc32fast::hash(content.as_bytes()));
        // Two contents can have one checksum.
        while work_for(&Slot::of_pack(&key), works).is_some_and(|work| work.content != content) {
            key.push('0');
        }
        let slot = Slot::of_pack(&key);
        if work_for(&slot, works).is_none() {
            works.add_named(&slot, name, content, now);
        }
        self.0.insert(slot, missing);
    }
}
