use super::Moment;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Dated<T> {
    changed: Moment,
    value: T,
}

/// Values by name, each with the moment it last changed, so that each merges by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger<T>(BTreeMap<String, Dated<T>>);

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone + PartialEq> Ledger<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(name).map(|dated| &dated.value)
    }

    pub fn changed(&self, name: &str) -> Option<Moment> {
        self.0.get(name).map(|dated| dated.changed)
    }

    /// The values whose names start with `prefix`, each with the rest of its name.
    pub fn under(&self, prefix: String) -> impl Iterator<Item = (&str, &T)> {
        let from_there = self.0.range(prefix.clone()..);
        from_there.map_while(move |(name, dated)| Some((name.strip_prefix(&prefix)?, &dated.value)))
    }

    /// The names, with the one that changed last at the front.
    pub fn by_recency(&self) -> Vec<&str> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_by_key(|(_, dated)| std::cmp::Reverse(dated.changed));
        entries.into_iter().map(|(name, _)| name.as_str()).collect()
    }

    pub fn latest(&self) -> Moment {
        self.0.values().map(|dated| dated.changed).max().unwrap_or(0)
    }

    /// The change counts as the latest even if the clock has been put back.
    pub fn set(&mut self, name: &str, value: T, now: Moment) {
        if self.get(name) != Some(&value) {
            self.0.insert(
                name.to_owned(),
                Dated { changed: now.max(self.latest().saturating_add(1)), value },
            );
        }
    }

    /// Takes what `other` has changed after `since`. Where both have a value, `join` is given the
    /// earlier and the later.
    pub(super) fn merge(&mut self, other: &Self, since: Moment, join: fn(&T, &T) -> T) {
        self.0.retain(|_, ours| ours.changed > since);
        for (name, theirs) in other.0.iter().filter(|(_, theirs)| theirs.changed > since) {
            let ours = self.0.get(name).unwrap_or(theirs);
            let (earlier, later) =
                if ours.changed < theirs.changed { (ours, theirs) } else { (theirs, ours) };
            self.0.insert(
                name.clone(),
                Dated { changed: later.changed, value: join(&earlier.value, &later.value) },
            );
        }
    }

    /// Dates whatever is older than `since` just after it, in the same order.
    pub(super) fn bring_after(&mut self, since: Moment) {
        let mut old: Vec<_> = self.0.values_mut().filter(|dated| dated.changed <= since).collect();
        old.sort_by_key(|dated| dated.changed);
        (1..).zip(old).for_each(|(place, dated)| dated.changed = since.saturating_add(place));
    }
}
