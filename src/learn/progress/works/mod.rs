//! The list of what a person has made. Nothing leaves it, or its bin, unless they choose that.

mod history;
mod merge;
mod slot;
#[cfg(test)]
mod tests;
mod work;

pub use history::History;
pub use slot::{Kind, Slot};
pub use work::{Content, Work};

use super::{Timestamp, timestamped_map::TimestampedMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

/// The works, the bin, and which work is in use in each slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Works {
    #[serde(serialize_with = "write_as_list", deserialize_with = "read_from_list")]
    #[serde(skip_serializing_if = "Items::is_empty")]
    items: Items,
    /// The id that each slot opens with, or nothing.
    in_use: TimestampedMap<String>,
    /// The last version of each erased work, so that another window does not bring it back.
    erased: TimestampedMap<History>,
    #[serde(skip)]
    window: Window,
}

/// What belongs to one window, and is not saved.
#[derive(Clone, Debug, Default)]
struct Window {
    name: String,
    /// The ids that were chosen here, which another window's choices do not change.
    chosen: BTreeMap<Slot, String>,
    ids_made: u64,
}

/// Two lists are the same whichever windows hold them.
impl PartialEq for Window {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

type Items = BTreeMap<String, Work>;

fn write_as_list<S: Serializer>(items: &Items, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items.values())
}

fn read_from_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Items, D::Error> {
    let works = Vec::<Work>::deserialize(deserializer)?;
    Ok(works.into_iter().map(|work| (work.id.clone(), work)).collect())
}

impl Works {
    /// No two windows may have the same name, which is what tells their edits apart.
    pub fn name_window(&mut self, name: String) {
        self.window.name = name;
    }

    pub fn window_name(&self) -> &str {
        &self.window.name
    }

    pub(super) fn take_window_of(&mut self, other: &Self) {
        self.window.clone_from(&other.window);
    }

    /// Every work, those in the bin too.
    pub fn all(&self) -> impl Iterator<Item = &Work> {
        self.items.values()
    }

    /// The works that the user is shown, those in the bin too.
    pub fn listed(&self) -> impl Iterator<Item = &Work> {
        self.all().filter(|work| !work.is_pack() && !work.slot.is_class())
    }

    pub fn get(&self, id: &str) -> Option<&Work> {
        self.items.get(id)
    }

    /// The works for a slot that are not in the bin.
    pub fn of<'a>(&'a self, slot: &'a Slot) -> impl Iterator<Item = &'a Work> {
        self.all().filter(move |work| work.slot == *slot && !work.is_in_bin)
    }

    pub fn in_use(&self, slot: &Slot) -> Option<&Work> {
        let id = self.window.chosen.get(slot).or_else(|| self.in_use.get(&slot.0))?;
        self.get(id).filter(|work| work.slot == *slot && !work.is_in_bin)
    }

    pub fn content(&self, slot: &Slot) -> Option<&Content> {
        self.in_use(slot).map(|work| &work.content)
    }

    /// Uses this work in the slot, or none. The one that was in use stays in the list.
    pub fn choose(&mut self, slot: &Slot, id: Option<&str>, now: Timestamp) {
        let id = id.unwrap_or_default();
        self.in_use.set(&slot.0, id.to_owned(), now);
        self.window.chosen.insert(slot.clone(), id.to_owned());
    }

    /// Saves what an editor has made of `before`, and returns its id. Only a work that still holds
    /// `before` is changed; otherwise the content is added as a new work, and is then in use.
    pub fn write(
        &mut self,
        slot: &Slot,
        before: Option<&Content>,
        content: Content,
        now: Timestamp,
    ) -> String {
        let edited = self.in_use(slot).filter(|work| Some(&work.content) == before);
        let id = match edited.map(|work| work.id.clone()) {
            Some(id) => {
                if before != Some(&content) {
                    self.change(&id, |work| (work.content, work.changed) = (content, now));
                }
                id
            }
            None => {
                self.with_content(slot, &content).unwrap_or_else(|| self.add(slot, content, now))
            }
        };
        self.restore(&id);
        self.choose(slot, Some(&id), now);
        id
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        self.change(id, |work| name.clone_into(&mut work.name));
    }

    /// Returns the copy's id.
    pub fn copy(&mut self, id: &str, now: Timestamp) -> Option<String> {
        let Work { slot, name, content, .. } = self.get(id)?.clone();
        Some(self.add_named(&slot, &name, content, now))
    }

    /// Adds a work, even if there is one just like it, and returns its id.
    pub fn add_named(
        &mut self,
        slot: &Slot,
        name: &str,
        content: Content,
        now: Timestamp,
    ) -> String {
        let id = self.add(slot, content, now);
        self.rename(&id, name);
        id
    }

    pub fn move_to_bin(&mut self, id: &str) {
        self.change(id, |work| work.is_in_bin = true);
    }

    pub fn restore(&mut self, id: &str) {
        self.change(id, |work| work.is_in_bin = false);
    }

    /// Removes these works for good.
    pub fn erase(&mut self, is_unwanted: impl Fn(&Work) -> bool, now: Timestamp) {
        for (id, work) in self.items.extract_if(.., |_, work| is_unwanted(work)) {
            self.erased.set(&id, work.history, now);
        }
    }

    /// A later version than the erased one is not erased, as whoever erased it never saw that.
    pub(super) fn is_erased(&self, work: &Work) -> bool {
        self.erased.get(&work.id).is_some_and(|last| work.history.leads_to(last))
    }

    /// The same list with only these works in it.
    pub fn only(&self, is_wanted: impl Fn(&Work) -> bool) -> Self {
        let mut only = self.clone();
        only.items.retain(|_, work| is_wanted(work));
        only
    }

    fn change(&mut self, id: &str, change: impl FnOnce(&mut Work)) {
        let Some(work) = self.items.get_mut(id) else { return };
        let before = work.clone();
        change(work);
        if *work != before {
            work.history.add_edit(&self.window.name);
        }
    }

    /// The id of a work that is just this already. One outside the bin is preferred.
    fn with_content(&self, slot: &Slot, content: &Content) -> Option<String> {
        let same = self.all().filter(|work| work.slot == *slot && work.content == *content);
        same.min_by_key(|work| work.is_in_bin).map(|work| work.id.clone())
    }

    fn add(&mut self, slot: &Slot, content: Content, now: Timestamp) -> String {
        let id = self.new_id(slot, now);
        self.items.insert(id.clone(), Work::new(id.clone(), slot.clone(), content, now));
        id
    }

    fn new_id(&mut self, slot: &Slot, now: Timestamp) -> String {
        self.window.ids_made += 1;
        Work::id_from(now, &[&self.window.name, &self.window.ids_made.to_string(), &slot.0])
    }
}
