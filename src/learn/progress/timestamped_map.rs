//! A map whose entries merge by the time that each last changed.

use super::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Timestamped<T> {
    changed: Timestamp,
    value: T,
}

/// Values by name, each with the moment it last changed, so that each merges by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimestampedMap<T>(BTreeMap<String, Timestamped<T>>);

impl<T> Default for TimestampedMap<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone + PartialEq> TimestampedMap<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name).map(|entry| &entry.value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn changed(&self, name: &str) -> Option<Timestamp> {
        self.0.get(name).map(|entry| entry.changed)
    }

    /// The values whose names start with `prefix`, each with the rest of its name.
    pub fn under(&self, prefix: String) -> impl Iterator<Item = (&str, &T)> {
        let from_there = self.0.range(prefix.clone()..);
        from_there.map_while(move |(name, entry)| Some((name.strip_prefix(&prefix)?, &entry.value)))
    }

    /// The names, with the one that changed last at the front.
    pub fn by_recency(&self) -> Vec<&str> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.changed));
        entries.into_iter().map(|(name, _)| name.as_str()).collect()
    }

    pub fn latest(&self) -> Timestamp {
        self.0.values().map(|entry| entry.changed).max().unwrap_or(0)
    }

    /// The change counts as the latest even if the clock has been put back.
    pub fn set(&mut self, name: &str, value: T, now: Timestamp) {
        if self.get(name) != Some(&value) {
            self.0.insert(
                name.to_owned(),
                Timestamped { changed: now.max(self.latest().saturating_add(1)), value },
            );
        }
    }

    /// Takes what `other` has changed after `since`. Where both have a value, `join` is given the
    /// earlier and the later.
    pub(super) fn merge(&mut self, other: &Self, since: Timestamp, join: fn(&T, &T) -> T) {
        self.0.retain(|_, ours| ours.changed > since);
        for (name, theirs) in other.0.iter().filter(|(_, theirs)| theirs.changed > since) {
            let ours = self.0.get(name).unwrap_or(theirs);
            let (earlier, later) =
                if ours.changed < theirs.changed { (ours, theirs) } else { (theirs, ours) };
            self.0.insert(
                name.clone(),
                Timestamped { changed: later.changed, value: join(&earlier.value, &later.value) },
            );
        }
    }

    /// Dates whatever is older than `since` just after it, in the same order.
    pub(super) fn bring_after(&mut self, since: Timestamp) {
        let mut old: Vec<_> = self.0.values_mut().filter(|entry| entry.changed <= since).collect();
        old.sort_by_key(|entry| entry.changed);
        (1..).zip(old).for_each(|(offset, entry)| entry.changed = since.saturating_add(offset));
    }
}
