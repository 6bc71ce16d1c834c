//! Joining two lists of works. Whatever neither list has replaced or erased is in the result.

use super::{Work, Works};
use crate::learn::progress::Timestamp;

impl Works {
    /// Takes in one version, and returns the id that it is now found under. A version that
    /// conflicts with the one here becomes a work of its own, so that nothing here is overwritten.
    pub(in crate::learn::progress) fn put(&mut self, mut work: Work) -> String {
        loop {
            let id = work.id.clone();
            if self.is_erased(&work) {
                return id;
            }
            match self.items.get(&id) {
                Some(kept) if work.history.leads_to(&kept.history) => {}
                Some(kept) if !kept.history.leads_to(&work.history) => {
                    if (&kept.content, &kept.name) != (&work.content, &work.name) {
                        work.id = Work::id_from(work.created, &[&id, &work.history.branch()]);
                        work.created = work.created.saturating_add(1);
                        continue;
                    }
                }
                _ => drop(self.items.insert(id.clone(), work)),
            }
            return id;
        }
    }

    /// Adds what `ours` has, and takes over its window. Returns whether a conflict made a new work.
    pub(in crate::learn::progress) fn merge(&mut self, ours: &Self) -> bool {
        self.erased.merge(&ours.erased, 0, |_, later| later.clone());
        self.in_use.merge(&ours.in_use, 0, |_, later| later.clone());
        let items = std::mem::take(&mut self.items);
        self.items = items.into_iter().filter(|(_, work)| !self.is_erased(work)).collect();
        self.window.clone_from(&ours.window);

        let mut has_split = false;
        for work in ours.items.values() {
            let id = self.put(work.clone());
            has_split |= id != work.id;
            // The window goes on with its own side of the conflict.
            if id != work.id && ours.in_use(&work.slot) == Some(work) {
                self.choose(&work.slot, Some(&id), work.changed);
            }
        }
        has_split
    }

    /// Adds the works of a file, and replaces none. A work here that the file has a later version
    /// of goes to the bin. Returns how many slots now have a version from each side.
    pub(in crate::learn::progress) fn import(&mut self, file: &Self, now: Timestamp) -> usize {
        let mut kept_both = 0;
        let mut from_oldest: Vec<_> = file.all().collect();
        from_oldest.sort_by_key(|work| work.created);
        // They count as made now, so that the works that were here keep their numbers in the list.
        for (created, theirs) in (now..).zip(from_oldest) {
            let (slot, known) = (&theirs.slot, self.with_content(&theirs.slot, &theirs.content));
            let is_new = known.is_none();
            let id = known.unwrap_or_else(|| {
                let id = self.new_id(slot, now);
                self.items.insert(id.clone(), Work { id: id.clone(), created, ..theirs.clone() });
                id
            });
            if theirs.is_in_bin {
                continue;
            }
            self.restore(&id);
            let is_earlier = |ours: &&Work| ours.id != id && ours.history.leads_to(&theirs.history);
            let earlier: Vec<_> =
                self.of(slot).filter(is_earlier).map(|ours| ours.id.clone()).collect();
            let was_in_use = self.in_use(slot).is_some_and(|ours| earlier.contains(&ours.id));
            for earlier in &earlier {
                self.move_to_bin(earlier);
            }

            let is_theirs_in_use = file.in_use(slot) == Some(theirs);
            let ours = self.in_use(slot).filter(|_| !was_in_use);
            kept_both += usize::from(is_new && is_theirs_in_use && ours.is_some());
            let is_later = ours.is_none_or(|ours| is_new && ours.changed < theirs.changed);
            if (is_theirs_in_use && is_later) || was_in_use {
                self.choose(slot, Some(&id), now);
            }
        }
        kept_both
    }
}
