//! All that a teacher has collected for one assignment.

mod gradebook;
mod items;
mod refusal;
mod roster;
mod spread;

pub use gradebook::{CommonMistake, Gradebook, Row};
pub use refusal::{Cause, Refusal};
pub use spread::Spread;

use super::{
    Assignment, HandIn, TEXT,
    format::{self, FormatError},
};
use crate::base::text::{self, Lang};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FORMAT: &str = "ugoki-class";
pub const MAX_HAND_INS: usize = 5_000;
/// Its stored file, in which it is escaped once more, must stay within 100 MB.
const MAX_CLASS_BYTES: usize = 50_000_000;
pub const MAX_MARK_CHARS: usize = 20;
pub const MAX_ROSTER_CHARS: usize = 50_000;
const MAX_REFUSALS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// The assignment's id and title. A class of progress files alone has none.
    pub id: String,
    pub title: String,
    /// The text of the assignment, if it is at hand.
    pub assignment: String,
    /// In the order of their arrival, which never changes.
    pub entries: Vec<Entry>,
    /// The class list, as it was pasted.
    pub roster: String,
    pub refusals: Vec<Refusal>,
}

/// One hand-in, with the teacher's marks for it by the ids of the items.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub hand_in: HandIn,
    pub marks: BTreeMap<u32, String>,
}

impl Class {
    pub fn starts(text: &str) -> bool {
        text::names_format(text, FORMAT)
    }

    pub fn write(&self) -> String {
        format::write(FORMAT, self)
    }

    pub fn read(text: &str) -> Result<Self, FormatError> {
        let mut class: Self = format::read(text, FORMAT, MAX_CLASS_BYTES)?;
        let is_short = |mark: &String| mark.chars().nth(MAX_MARK_CHARS).is_none();
        let head = HandIn {
            assignment: class.id.clone(),
            title: class.title.clone(),
            ..HandIn::default()
        };
        class.title = head.checked().ok_or(FormatError::Damaged)?.title;
        for Entry { hand_in, marks } in &mut class.entries {
            let checked =
                std::mem::take(hand_in).checked().filter(|_| marks.values().all(is_short));
            *hand_in = checked.ok_or(FormatError::Damaged)?;
        }
        let is_brief =
            |refusal: &Refusal| serde_json::to_string(refusal).is_ok_and(|text| text.len() < 4_000);
        let is_whole = class.entries.len() <= MAX_HAND_INS
            && class.refusals.len() <= MAX_REFUSALS
            && class.refusals.iter().all(is_brief)
            && class.roster.chars().nth(MAX_ROSTER_CHARS).is_none();
        is_whole.then_some(class).ok_or(FormatError::Damaged)
    }

    /// Marks are against this from now on. Returns false if it is some other assignment.
    pub fn set_assignment(&mut self, assignment: &Assignment) -> bool {
        let is_ours = self.id.is_empty() || self.id == assignment.id;
        if is_ours {
            (self.id, self.title) = (assignment.id.clone(), assignment.title.clone());
            self.assignment.clone_from(&assignment.source);
        }
        is_ours
    }

    pub fn shown_title(&self, lang: Lang) -> String {
        let unnamed = if self.id.is_empty() { "progress-files" } else { "untitled" };
        if self.title.is_empty() {
            TEXT.text(lang, unnamed).into_owned()
        } else {
            self.title.clone()
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if self.refusals.len() < MAX_REFUSALS && !self.refusals.contains(&refusal) {
            self.refusals.push(refusal);
        }
    }

    /// Adds the hand-ins that are not here yet. Each comes with where it is from, for its refusal.
    pub fn add(&mut self, hand_ins: Vec<(HandIn, Refusal)>) {
        let mut known: BTreeSet<_> =
            self.entries.iter().map(|entry| entry.hand_in.write()).collect();
        let mut room = MAX_CLASS_BYTES.saturating_sub(self.write().len() + MAX_CLASS_BYTES / 10);
        for (hand_in, source) in hand_ins {
            let text = hand_in.write();
            if self.title.is_empty() && self.assignment.is_empty() && hand_in.assignment == self.id
            {
                self.title.clone_from(&hand_in.title);
            }
            let cause = if known.contains(&text) {
                continue;
            } else if !hand_in.is_progress() && hand_in.assignment != self.id {
                Cause::Foreign { student: hand_in.student.joined(" "), title: hand_in.title }
            } else if self.entries.len() >= MAX_HAND_INS {
                Cause::TooMany
            } else if text.len() > room {
                Cause::Format(FormatError::TooLarge { max_bytes: MAX_CLASS_BYTES })
            } else {
                room -= text.len();
                known.insert(text);
                self.entries.push(Entry { hand_in, marks: BTreeMap::new() });
                continue;
            };
            self.refuse(Refusal { cause, ..source });
        }
    }

    /// Takes in a saved class of the same assignment. Marks and a list that are here already stay.
    pub fn merge(&mut self, other: Self, file: &str) {
        let source = Refusal { file: file.to_owned(), row: None, cause: Cause::NoCode };
        self.add(
            other.entries.iter().map(|entry| (entry.hand_in.clone(), source.clone())).collect(),
        );
        for theirs in other.entries.into_iter().filter(|entry| !entry.marks.is_empty()) {
            if let Some(ours) = self.entries.iter_mut().find(|ours| ours.hand_in == theirs.hand_in)
            {
                ours.marks =
                    theirs.marks.into_iter().chain(std::mem::take(&mut ours.marks)).collect();
            }
        }
        if self.roster.trim().is_empty() {
            self.roster = other.roster;
        }
        for refusal in other.refusals {
            self.refuse(refusal);
        }
    }
}
