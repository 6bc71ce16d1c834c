//! The rule of the store, held against seeded sequences of all that can happen to it.
//!
//! Every text that is typed is unique. The test keeps its own account of the texts that a user has
//! chosen to replace or erase, and every other text must still be found.

use super::{Saver, Storage, StoredVersions, memory::Memory};
use crate::{
    base::math::Rng,
    learn::progress::{Content, Kind, Progress, Slot, Timestamp, Work},
};
use std::collections::BTreeSet;

type Texts = BTreeSet<String>;

fn texts(progress: &Progress) -> Texts {
    progress.works.all().map(|work| work.content.to_string()).collect()
}

#[derive(Default)]
struct Window {
    progress: Progress,
    saver: Saver,
    saved: StoredVersions,
    is_flagged: bool,
    /// A save that has ended on its own thread, while the user went on.
    finished: Option<super::Synced>,
    /// What an editor last saw. It may be out of date by the time that it writes.
    editing: Option<(Slot, Content)>,
    /// The texts that were typed or imported here.
    made: Texts,
}

struct World {
    rng: Rng,
    disk: Memory,
    windows: [Window; 2],
    /// Another device, which takes an export home and brings one back.
    home: Progress,
    exports: Vec<String>,
    reported_saved: Texts,
    given_up: Texts,
    count: u64,
    /// A file has been damaged, and no save has had the room to repair it since.
    is_damaged: bool,
}

impl World {
    fn unique(&mut self) -> String {
        self.count += 1;
        // All of one length, so that the disk's stamps miss as many changes as they can.
        format!("text {:06}", self.count)
    }

    /// Clocks disagree, and are put back.
    fn now(&mut self) -> Timestamp {
        1_000 + self.count + self.rng.below(500) as u64
    }

    fn slot(&mut self) -> Slot {
        let code = Slot::in_lesson(Kind::Code, "jump");
        [Slot::of(Kind::Map), Slot::of(Kind::Page), code][self.rng.below(3)].clone()
    }

    fn any_work(&mut self, index: usize) -> Option<Work> {
        let works = &self.windows[index].progress.works;
        works.all().nth(self.rng.below(works.all().count().max(1))).cloned()
    }

    fn open(&mut self, index: usize) {
        self.windows[index] = Window::default();
        let name = self.unique();
        self.windows[index].progress.works.name_window(name);
        self.begin_save(index);
        self.finish_save(index);
    }

    fn begin_save(&mut self, index: usize) {
        self.finish_save(index);
        let window = &mut self.windows[index];
        window.finished = Some(window.saver.sync(&self.disk, window.progress.clone()));
    }

    fn finish_save(&mut self, index: usize) {
        let window = &mut self.windows[index];
        let Some(synced) = window.finished.take() else { return };
        window.is_flagged = synced.errors.iter().any(super::SaveError::is_failure);
        window.saved = synced.saved.unwrap();
        let is_all_saved = synced.progress.works.all().all(|work| window.saved.has(work));
        assert!(is_all_saved || window.is_flagged, "unsaved work is not flagged");
        window.progress.catch_up(synced.progress);
        let saved = window.progress.works.all().filter(|work| window.saved.has(work));
        self.reported_saved.extend(saved.map(|work| work.content.to_string()));
    }

    fn type_text(&mut self, index: usize, slot: &Slot, before: Option<Content>) {
        let (text, now) = (self.unique(), self.now());
        let window = &mut self.windows[index];
        window.progress.works.write(slot, before.as_ref(), text.clone().into(), now);
        self.given_up.extend(before.map(String::from));
        window.editing = Some((slot.clone(), text.clone().into()));
        window.made.insert(text);
    }

    fn import(&mut self, index: usize, file: &str) {
        let (file, now) = (Progress::read(file.as_bytes()).unwrap(), self.now());
        let window = &mut self.windows[index];
        let expected: Texts = texts(&file).union(&texts(&window.progress)).cloned().collect();
        window.made.extend(texts(&file));
        window.progress.import(file, now);
        assert_eq!(texts(&window.progress), expected);
    }

    fn version_1_file(&mut self) -> String {
        let drafts = ["map", "map/previous", "code/jump"].map(|name| {
            let value = if self.rng.below(4) == 0 { String::new() } else { self.unique() };
            (name.to_owned(), serde_json::json!({"changed": self.now(), "value": value}))
        });
        let (drafts, cleared) = (serde_json::Map::from_iter(drafts), self.rng.below(2) * 900);
        serde_json::json!({"format": "ugoki-progress", "version": 1, "cleared": cleared, "drafts": drafts})
            .to_string()
    }

    fn damage_a_file(&mut self) {
        let mut files = self.disk.files.borrow_mut();
        let Some(name) = files.keys().nth(self.rng.below(files.len().max(1))).cloned() else {
            return;
        };
        let bytes = files.get_mut(&name).unwrap();
        let at = self.rng.below(bytes.len().max(1));
        // Version 1 had no checksum, so a changed letter in its files cannot be seen.
        let has_checksum = bytes.starts_with(b"{\"crc32");
        match self.rng.below(4) {
            0 if has_checksum => bytes[at] ^= 1 << self.rng.below(8),
            1 => bytes.truncate(at),
            2 => bytes.fill(0),
            _ => drop(files.remove(&name)),
        }
    }

    fn act(&mut self) {
        let (index, now, slot) = (self.rng.below(2), self.now(), self.slot());
        let (work, choice) = (self.any_work(index), self.rng.below(30));
        let works = &mut self.windows[index].progress.works;
        match (choice, work) {
            (0..=3, _) => {
                let before = works.content(&slot).cloned();
                self.type_text(index, &slot, before);
            }
            (4..=6, _) => {
                if let Some((slot, before)) = self.windows[index].editing.clone() {
                    self.type_text(index, &slot, Some(before));
                }
            }
            // A sample, a pasted map or a friend's link, opened and then changed.
            (7 | 8, _) => self.type_text(index, &slot, None),
            (9, Some(work)) => works.choose(&work.slot, Some(&work.id), now),
            (10, Some(work)) => works.rename(&work.id, &now.to_string()),
            (11, Some(work)) => drop(works.copy(&work.id, now)),
            (12, Some(work)) => works.move_to_bin(&work.id),
            (13, Some(work)) => works.restore(&work.id),
            (14, _) => {
                let in_bin = works.all().filter(|work| work.is_in_bin);
                self.given_up.extend(in_bin.map(|work| work.content.to_string()));
                works.erase(|work| work.is_in_bin, now);
            }
            (15, _) => self.exports.push(self.windows[index].progress.write()),
            (16, _) if !self.exports.is_empty() => {
                let file = self.exports[self.rng.below(self.exports.len())].clone();
                self.import(index, &file);
            }
            (17, _) => {
                let file = self.version_1_file();
                self.import(index, &file);
            }
            (18, _) => {
                self.home.import(self.windows[index].progress.clone(), now);
                let (before, text) = (self.home.works.content(&slot).cloned(), self.unique());
                self.home.works.write(&slot, before.as_ref(), text.into(), now);
                self.exports.push(self.home.write());
            }
            (19..=22, _) => self.begin_save(index),
            (23 | 24, _) => self.finish_save(index),
            // The window is killed, with whatever it had not saved.
            (25, _) => self.open(index),
            (26, _) if !self.is_damaged && self.is_all_stored_twice() => {
                self.damage_a_file();
                self.is_damaged = true;
            }
            (27, _) => {
                let writes_left = (self.rng.below(2) == 0).then(|| self.rng.below(4));
                self.disk.writes_left.set(writes_left);
            }
            (28, _) => {
                let file = self.version_1_file();
                drop(self.disk.write("progress.json", &file));
            }
            (29, _) if self.rng.below(8) == 0 => {
                self.given_up.extend(texts(&self.windows[index].progress));
                self.windows[index].progress.start_fresh(now);
            }
            _ => {}
        }
        self.is_damaged &= !self.is_all_stored_twice();
    }

    /// Damage to a second file, before the first is repaired, is more than the store promises to survive.
    fn is_all_stored_twice(&self) -> bool {
        !self.is_damaged || {
            let copy = self.disk.clone();
            let synced = Saver::default().sync(&copy, Progress::default());
            let found = synced.found.unwrap();
            synced.errors.is_empty() && synced.progress.works.all().all(|work| found.has(work))
        }
    }

    fn check(&self, seed: u64) {
        let missing = |wanted: &Texts, found: &Texts| -> Vec<String> {
            wanted
                .difference(&self.given_up)
                .filter(|text| !found.contains(*text))
                .cloned()
                .collect()
        };
        let after_restart = Saver::default().sync(&self.disk.clone(), Progress::default()).progress;
        let lost = missing(&self.reported_saved, &texts(&after_restart));
        assert!(lost.is_empty(), "seed {seed}: {lost:?} was reported as saved");
        for window in &self.windows {
            let exported = Progress::read(window.progress.write().as_bytes()).unwrap();
            let lost = missing(&window.made, &texts(&exported));
            assert!(lost.is_empty(), "seed {seed}: {lost:?} cannot be exported");
        }
    }
}

#[test]
fn all_that_was_saved_and_not_deleted_still_opens_and_the_rest_can_be_exported() {
    let seeds = std::env::var("UGOKI_STORE_SEEDS").map_or(60, |seeds| seeds.parse().unwrap());
    let mut kept = 0;
    for seed in 0..seeds {
        let mut world = World {
            rng: Rng(seed),
            disk: Memory::default(),
            windows: Default::default(),
            home: Progress::default(),
            exports: Vec::new(),
            reported_saved: Texts::new(),
            given_up: Texts::new(),
            count: 0,
            is_damaged: false,
        };
        world.home.works.name_window("home".into());
        (0..2).for_each(|index| world.open(index));
        for step in 1..=80 {
            world.act();
            if step % 4 == 0 {
                world.check(seed);
            }
        }
        kept += world.reported_saved.difference(&world.given_up).count() as u64;
    }
    assert!(kept > 3 * seeds, "the sequences saved too little to show anything: {kept}");
}
