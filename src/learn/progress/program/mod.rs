//! A program of the studio as works. Its text is in one work, which each edit rewrites. Its pictures
//! and sounds are in *packs*: works that are written once, when the files are added.

mod packs;
#[cfg(test)]
mod tests;

pub use packs::Packs;

use super::{Content, Kind, ProgressError, Timestamp, Work, Works, format};
use data_encoding::BASE64;
use packs::PackedFile;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

const FORMAT: &str = "ugoki-program";
const VERSION: u64 = 1;
/// A longer text that is not Python goes in a pack, and so is not offered for editing.
const MAX_TEXT_BYTES: usize = 100_000;

pub type Bytes = Arc<[u8]>;

/// All that is kept of one program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedProgram {
    /// The path of the file that runs.
    pub main: String,
    pub files: BTreeMap<String, Bytes>,
    /// What the program has written, such as high scores.
    pub written: BTreeMap<String, Bytes>,
    /// The files that were deleted or replaced, oldest first.
    pub deleted: Vec<(String, Bytes)>,
}

/// The content of a program's work.
#[derive(Serialize, Deserialize)]
struct Index {
    main: String,
    files: BTreeMap<String, Entry>,
    written: BTreeMap<String, Entry>,
    deleted: Vec<(String, Entry)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Entry {
    Text(String),
    Base64(String),
    Pack(PackedFile),
}

impl Index {
    fn read(content: &str) -> Result<Self, ProgressError> {
        format::version(content, FORMAT, VERSION)?;
        format::parse(content)
    }

    fn packed_files(&self) -> impl Iterator<Item = &PackedFile> {
        let entries = self.files.values().chain(self.deleted.iter().map(|(_, entry)| entry));
        entries.filter_map(|entry| if let Entry::Pack(file) = entry { Some(file) } else { None })
    }
}

/// The text of a file that is stored as text, which is cheap to save at each edit.
pub fn editable_text<'a>(path: &str, bytes: &'a [u8]) -> Option<&'a str> {
    let is_short = bytes.len() <= MAX_TEXT_BYTES || path.ends_with(".py");
    is_short.then(|| str::from_utf8(bytes).ok()).flatten().filter(|text| !text.contains('\0'))
}

impl SavedProgram {
    /// Also returns the paths of the files whose pack is gone or damaged, which are left out.
    pub fn read(
        content: &str,
        works: &Works,
        packs: &mut Packs,
    ) -> Result<(Self, Vec<String>), ProgressError> {
        let Index { main, files, written, deleted } = Index::read(content)?;
        let mut bytes_of = |entry: Entry| match entry {
            Entry::Text(text) => Some(text.as_bytes().into()),
            Entry::Base64(text) => BASE64.decode(text.as_bytes()).ok().map(Bytes::from),
            Entry::Pack(file) => packs.read(&file, works),
        };
        let (mut program, mut lost) = (Self { main, ..Self::default() }, Vec::new());
        for (path, entry) in files {
            match bytes_of(entry) {
                Some(bytes) => drop(program.files.insert(path, bytes)),
                None => lost.push(path),
            }
        }
        for (path, entry) in written {
            program.written.extend(bytes_of(entry).map(|bytes| (path, bytes)));
        }
        for (path, entry) in deleted {
            program.deleted.extend(bytes_of(entry).map(|bytes| (path, bytes)));
        }
        Ok((program, lost))
    }

    /// Returns the content for the program's work, and adds a pack of the files that are in none.
    /// The pack is called `name`, for a release that lists it because it does not know it.
    pub fn write(
        &self,
        name: &str,
        works: &mut Works,
        packs: &mut Packs,
        now: Timestamp,
    ) -> Content {
        let all = self.files.iter().chain(self.deleted.iter().map(|(path, bytes)| (path, bytes)));
        let binary = all.filter(|(path, bytes)| editable_text(path, bytes).is_none());
        packs.add_missing(binary.map(|(_, bytes)| bytes), name, works, now);

        let inline = |path: &str, bytes: &Bytes| match editable_text(path, bytes) {
            Some(text) => Entry::Text(text.to_owned()),
            None => Entry::Base64(BASE64.encode(bytes)),
        };
        let entry = |path: &String, bytes: &Bytes| {
            (path.clone(), packs.find(bytes).map_or_else(|| inline(path, bytes), Entry::Pack))
        };
        // A program may write at every frame, which would make a pack at every save.
        let written = self.written.iter().map(|(path, bytes)| (path.clone(), inline(path, bytes)));
        let index = Index {
            main: self.main.clone(),
            files: self.files.iter().map(|(path, bytes)| entry(path, bytes)).collect(),
            written: written.collect(),
            deleted: self.deleted.iter().map(|(path, bytes)| entry(path, bytes)).collect(),
        };
        format::write(FORMAT, VERSION, &index).into()
    }
}

impl Works {
    /// Erases what is in the bin, and the packs that no program uses any more.
    pub fn empty_bin(&mut self, now: Timestamp) {
        self.erase(|work| work.is_in_bin && !work.is_pack(), now);
        let programs = self.all().filter(|work| work.slot.kind() == Some(Kind::Program));
        let indexes: Result<Vec<_>, _> = programs.map(|work| Index::read(&work.content)).collect();
        // A program from a later release may use any of them.
        let Ok(indexes) = indexes else { return };
        let used: Vec<_> = indexes.iter().flat_map(Index::packed_files).collect();
        let is_used = |pack: &Work| used.iter().any(|file| file.is_in(pack));
        self.erase(|work| work.is_pack() && !is_used(work), now);
    }
}
