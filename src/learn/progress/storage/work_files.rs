//! Each work has a pair of files of its own, so that a save reads and writes only what has changed.

use super::{
    Listed, SaveError, Storage, StoredVersions,
    pair::{self, Pair, Stored},
};
use crate::learn::progress::{ProgressError, WORKS_FOLDER, Work, Works, format};
use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

const FORMAT: &str = "ugoki-work";
const VERSION: u64 = 1;

fn parse(bytes: &[u8]) -> Result<Work, ProgressError> {
    let text = format::decode(bytes)?;
    let json = format::without_checksum(&text)?;
    format::version(json, FORMAT, VERSION)?;
    Some(format::parse(json)?).filter(Work::is_valid).ok_or(ProgressError::Damaged)
}

fn stem_of(id: &str) -> String {
    format!("{WORKS_FOLDER}/{id}")
}

/// The works' files, as they were last read.
#[derive(Default)]
pub struct WorkFiles {
    /// By the stem of their names.
    pairs: BTreeMap<String, Pair<Work>>,
    /// The stamp that each file had then, by its name.
    stamps: BTreeMap<String, String>,
}

impl WorkFiles {
    /// Reads the files that have changed, and those of each work that `ours` has changed. A stamp
    /// can miss a change, and what is about to be written over must be known for certain.
    pub fn read(&mut self, storage: &dyn Storage, ours: &Works) -> io::Result<Vec<SaveError>> {
        let listed =
            storage.list(WORKS_FOLDER)?.into_iter().map(|Listed { name, stamp }| (name, stamp));
        let stamps: BTreeMap<_, _> = listed.collect();
        let stem = |name: &String| {
            let stem = name.strip_suffix(".json")?;
            Some(stem.strip_suffix(".backup").unwrap_or(stem).to_owned())
        };
        let stems: BTreeSet<_> = stamps.keys().filter_map(stem).collect();
        self.pairs.retain(|stem, _| stems.contains(stem));

        let mut errors = Vec::new();
        for stem in stems {
            let is_unchanged = |pair: &Pair<Work>| {
                let is_ours =
                    |work: &Work| ours.get(&work.id).is_some_and(|our| our.history == work.history);
                pair.holds(is_ours)
                    && pair.names.iter().all(|name| self.stamps.get(name) == stamps.get(name))
            };
            if !self.pairs.get(&stem).is_some_and(is_unchanged) {
                let names = pair::names(&stem);
                let files = names.each_ref().map(|name| Stored::read(storage, name, parse));
                let pair = Pair { names, files };
                errors.extend(pair.error());
                self.pairs.insert(stem, pair);
            }
        }
        self.stamps = stamps;
        Ok(errors)
    }

    pub fn works(&self) -> impl Iterator<Item = &Work> {
        self.pairs.values().flat_map(Pair::good)
    }

    fn holds(&self, work: &Work) -> bool {
        let is_current = |stored: &Work| stored.history == work.history;
        self.pairs.get(&stem_of(&work.id)).is_some_and(|pair| pair.holds(is_current))
    }

    /// The versions in `works` that both of their files held when they were read.
    pub fn versions(&self, works: &Works) -> StoredVersions {
        let mut versions = StoredVersions::default();
        works.all().filter(|work| self.holds(work)).for_each(|work| versions.add(work));
        versions
    }

    /// Writes each work that has changed, and adds it to `saved`. One that fails stops no other.
    pub fn write(
        &self,
        storage: &dyn Storage,
        works: &Works,
        saved: &mut StoredVersions,
    ) -> Vec<SaveError> {
        let mut errors = Vec::new();
        // Erasing comes first, as it may be what makes room.
        for pair in self.pairs.values() {
            for (name, file) in pair.names.iter().zip(&pair.files) {
                if file.good().is_some_and(|work| works.is_erased(work)) {
                    errors.extend(storage.remove(name).err().map(SaveError::from));
                }
            }
        }
        // Packs come first, so that a save that is cut short leaves no program without its pictures.
        let (packs, others): (Vec<_>, Vec<_>) =
            works.all().filter(|work| !self.holds(work)).partition(|work| work.is_pack());
        for work in packs.into_iter().chain(others) {
            let stem = stem_of(&work.id);
            let new = Pair { names: pair::names(&stem), files: [Stored::Missing, Stored::Missing] };
            let pair = self.pairs.get(&stem).unwrap_or(&new);
            match pair.write(storage, &format::write(FORMAT, VERSION, work)) {
                Ok(()) => saved.add(work),
                Err(error) => errors.push(error),
            }
        }
        errors
    }
}
