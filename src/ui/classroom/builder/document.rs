//! The page or the assignment that is being built, and the work that it is saved as.

use crate::{
    classroom::{AssignmentError, AssignmentFile, Item, ItemError, WrittenItem},
    learn::progress::{Content, Kind, Slot, Work},
    model::page::draft::Draft,
    platform,
    ui::state::autosave::Autosave,
};
use std::collections::HashMap;

/// An item as it was last checked.
pub struct Checked {
    written: WrittenItem,
    pub item: Result<Item, ItemError>,
    /// A goal or code that needs no change is no question.
    pub is_already_solved: bool,
}

pub struct Document {
    /// A page's steps are held as items too.
    pub file: AssignmentFile,
    pub kind: Kind,
    /// The work's id, once there is something to save.
    pub work: Option<String>,
    /// What the work held when it was last read or written here.
    pub saved: Option<Content>,
    /// `file` as it was then.
    unchanged: AssignmentFile,
    checked: HashMap<u32, Checked>,
}

impl Document {
    pub fn fresh_id(autosave: &Autosave) -> String {
        Work::id_from(
            platform::now(),
            &[autosave.works().window_name(), &autosave.works().all().count().to_string()],
        )
    }

    pub fn new(kind: Kind, autosave: &Autosave) -> Self {
        Self::of(AssignmentFile::new(Self::fresh_id(autosave)), kind)
    }

    fn of(file: AssignmentFile, kind: Kind) -> Self {
        Self {
            unchanged: file.clone(),
            file,
            kind,
            work: None,
            saved: None,
            checked: HashMap::new(),
        }
    }

    pub fn read(work: &Work) -> Result<Self, AssignmentError> {
        let document = match work.slot.kind() {
            Some(Kind::Page) => Self::of(
                AssignmentFile::of_page(String::new(), Draft::read(&work.content)),
                Kind::Page,
            ),
            _ => Self::of(AssignmentFile::read(&work.content)?, Kind::Assignment),
        };
        Ok(Self { work: Some(work.id.clone()), saved: Some(work.content.clone()), ..document })
    }

    pub fn is_page(&self) -> bool {
        self.kind == Kind::Page
    }

    pub fn is_unsaved(&self) -> bool {
        self.file != self.unchanged
    }

    /// Copies any change into the works.
    pub fn record(&mut self, autosave: &mut Autosave) {
        if !self.is_unsaved() {
            return;
        }
        let content = Content::from(if self.is_page() {
            self.file.to_page().write()
        } else {
            self.file.write()
        });
        let slot = Slot::of(self.kind);
        self.work = Some(autosave.change_works(|works, now| {
            works.choose(&slot, self.work.as_deref(), now);
            works.write(&slot, self.saved.as_ref(), content.clone(), now)
        }));
        (self.saved, self.unchanged) = (Some(content), self.file.clone());
    }

    /// Checks the items that have changed.
    pub fn check(&mut self) {
        for written in &self.file.items {
            if self.checked.get(&written.id).is_none_or(|checked| checked.written != *written) {
                let item = written.check();
                let is_already_solved = item.as_ref().is_ok_and(Item::is_already_solved);
                self.checked.insert(
                    written.id,
                    Checked { written: written.clone(), item, is_already_solved },
                );
            }
        }
    }

    pub fn checked(&self, index: usize) -> Option<&Checked> {
        self.checked.get(&self.file.items.get(index)?.id)
    }

    pub fn first_unfinished(&self) -> Option<usize> {
        (0..self.file.items.len())
            .find(|index| self.checked(*index).is_some_and(|checked| checked.item.is_err()))
    }
}
