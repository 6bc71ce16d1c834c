//! Sorts what a teacher gives into hand-ins, assignments and saved classes, and lists what is none of these.

use super::codes::{self, Found};
use crate::{
    base::text::{self, DecodeError, Origin},
    classroom::{
        Assignment, AssignmentFile, Cause, Class, FormatError, HandIn, MAX_HAND_INS, Refusal,
    },
    learn::progress::{Progress, ProgressError},
    share::{
        self,
        link_code::{self, LinkError},
    },
    studio::project::{self, Project, path},
};
use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};
use zip::ZipArchive;

/// The limit on all that is given at once, and again on all that its zips and codes unpack to.
pub const MAX_INBOX_BYTES: usize = 100_000_000;
/// A learning platform's zip may hold a zip from each student.
const MAX_ZIP_DEPTH: usize = 2;
const TOO_LARGE: Cause = Cause::Format(FormatError::TooLarge { max_bytes: MAX_INBOX_BYTES });

#[derive(Default)]
pub struct Inbox {
    /// Each with where it is from.
    hand_ins: Vec<(HandIn, Refusal)>,
    pub assignments: Vec<Assignment>,
    classes: Vec<(Class, String)>,
    pub refusals: Vec<Refusal>,
    unpacked: usize,
}

impl Inbox {
    pub fn refuse(&mut self, file: &str, cause: Cause) {
        self.refusals.push(source(file, None, cause));
    }

    /// Whether there are more than a class can have, so that reading has stopped.
    pub fn is_overfull(&self) -> bool {
        self.hand_ins.len() + self.refusals.len() > MAX_HAND_INS
    }

    /// The hand-ins, with those that were made from progress files.
    pub fn count(&self) -> usize {
        self.hand_ins.len()
            + self.classes.iter().map(|(class, _)| class.entries.len()).sum::<usize>()
    }

    /// Whether it holds something that only a class can be made of.
    pub fn is_for_a_class(&self) -> bool {
        !self.classes.is_empty()
            || self.hand_ins.len() > 1
            || self.hand_ins.iter().any(|(each, _)| !each.is_progress())
    }

    /// The id of the assignment that most of it is for. It is empty if none names one.
    pub fn assignment_id(&self) -> &str {
        let mut counts = BTreeMap::<&str, usize>::new();
        let of_classes = self.classes.iter().map(|(class, _)| &class.id);
        for id in self.hand_ins.iter().map(|(each, _)| &each.assignment).chain(of_classes) {
            *counts.entry(id).or_default() += 1;
        }
        counts.remove("");
        let commonest = counts.into_iter().max_by_key(|(_, count)| *count).map(|(id, _)| id);
        commonest.or(self.assignments.first().map(|each| each.id.as_str())).unwrap_or_default()
    }

    /// The text of the assignment with this id, if that came along, by itself or in a saved class.
    pub fn version_of(&self, id: &str) -> Option<String> {
        let alone = self.assignments.iter().map(|each| (&each.id, &each.source));
        let saved = self.classes.iter().map(|(class, _)| (&class.id, &class.assignment));
        let (_, text) = alone.chain(saved).find(|(of, text)| *of == id && !text.is_empty())?;
        Some(text.clone())
    }

    /// Only an assignment that came alone replaces the class's own. One among hand-ins may be a
    /// student's, and one in a saved class may be out of date.
    pub fn empty_into(self, class: &mut Class) {
        if class.id.is_empty() {
            class.id = self.assignment_id().to_owned();
        }
        let is_alone = self.count() == 0 && self.refusals.is_empty();
        let saved =
            self.classes.iter().filter_map(|(saved, _)| Assignment::read(&saved.assignment).ok());
        let given = self.assignments.into_iter().map(|assignment| (assignment, is_alone));
        for (assignment, replaces) in saved.map(|assignment| (assignment, false)).chain(given) {
            if class.assignment.is_empty() || replaces {
                class.set_assignment(&assignment);
            }
        }
        for (saved, file) in self.classes {
            if saved.id.is_empty() || saved.id == class.id {
                class.merge(saved, &file);
            } else {
                class.refuse(source(
                    &file,
                    None,
                    Cause::Foreign { student: String::new(), title: saved.title },
                ));
            }
        }
        class.add(self.hand_ins);
        for refusal in self.refusals {
            class.refuse(refusal);
        }
    }

    pub fn add_file(&mut self, name: &str, bytes: &[u8]) {
        self.add_at_depth(name, bytes, 0);
    }

    fn add_at_depth(&mut self, name: &str, bytes: &[u8], depth: usize) {
        if self.is_overfull() {
            return;
        }
        if bytes.len() > MAX_INBOX_BYTES {
            return self.refuse(name, TOO_LARGE);
        }
        if Project::is_zip(bytes) && depth < MAX_ZIP_DEPTH {
            return self
                .add_zip(name, bytes, depth)
                .unwrap_or_else(|cause| self.refuse(name, cause));
        }
        match text::decode(bytes, MAX_INBOX_BYTES, Origin::Japanese) {
            Ok(text) => self.add_text(name, &text),
            Err(DecodeError::TooLarge { .. }) => self.refuse(name, TOO_LARGE),
            Err(_) => self.refuse(name, Cause::NoCode),
        }
    }

    fn add_zip(&mut self, name: &str, bytes: &[u8], depth: usize) -> Result<(), Cause> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Cause::BadZip)?;
        let names = project::entry_names(&archive).map_err(|_| Cause::BadZip)?;
        // A spreadsheet or a document is a zip too, of which only the codes are of interest.
        let (is_document, before) =
            (!path::has_extension(name, "zip"), (self.count(), self.refusals.len()));
        for (index, inner) in names.iter().enumerate() {
            if inner.ends_with(['/', '\\']) || path::is_ignored(inner) || self.is_overfull() {
                continue;
            }
            let (room, mut content) = (MAX_INBOX_BYTES.saturating_sub(self.unpacked), Vec::new());
            let read = archive
                .by_index(index)
                .ok()
                .and_then(|entry| entry.take(room as u64 + 1).read_to_end(&mut content).ok());
            self.unpacked += content.len();
            match read {
                _ if content.len() > room => return Err(TOO_LARGE),
                Some(_) if is_document => {
                    for code in codes::codes_in(&String::from_utf8_lossy(&content))
                        .into_iter()
                        .take(MAX_HAND_INS + 1)
                    {
                        self.add_code(name, Found { row: None, code: Some(code) });
                    }
                }
                Some(_) => self.add_at_depth(inner, &content, depth + 1),
                None => self.refuse(inner, Cause::BadZip),
            }
        }
        if before == (self.count(), self.refusals.len()) && self.assignments.is_empty() {
            Err(Cause::NoCode)
        } else {
            Ok(())
        }
    }

    /// `name` is empty for pasted text.
    pub fn add_text(&mut self, name: &str, text: &str) {
        if text.len() > MAX_INBOX_BYTES {
            return self.refuse(name, TOO_LARGE);
        }
        if text.trim_start().starts_with('{') || AssignmentFile::starts(text) {
            return self.add_document(source(name, None, Cause::NoCode), text);
        }
        let found = codes::find(text, MAX_HAND_INS + 1);
        if found.iter().all(|found| found.code.is_none()) {
            return self.refuse(name, Cause::NoCode);
        }
        for each in found {
            self.add_code(name, each);
        }
    }

    fn add_code(&mut self, file: &str, Found { row, code }: Found) {
        let cause = match code
            .filter(|_| self.unpacked <= MAX_INBOX_BYTES)
            .as_deref()
            .and_then(link_code::unpack)
        {
            None if self.unpacked > MAX_INBOX_BYTES => TOO_LARGE,
            None => Cause::NoCode,
            Some(Ok(text)) => {
                self.unpacked += text.len();
                return self.add_document(source(file, row, Cause::OtherCode), &text);
            }
            Some(Err(LinkError::CutShort)) => Cause::CutShort,
            Some(Err(LinkError::Changed)) => Cause::Changed,
            Some(Err(LinkError::Newer)) => Cause::Format(FormatError::Newer),
            Some(Err(LinkError::TooLarge)) => {
                self.unpacked += share::MAX_BYTES;
                Cause::Format(FormatError::TooLarge { max_bytes: share::MAX_BYTES })
            }
        };
        self.refusals.push(source(file, row, cause));
    }

    /// The cause in `from` is the one for a text that is of some other kind.
    fn add_document(&mut self, from: Refusal, text: &str) {
        let refusal = |cause| Refusal { cause, ..from.clone() };
        let start: String = text.chars().take(200).collect();
        let hand_in = if HandIn::starts(text) {
            HandIn::read(text)
        } else if Class::starts(text) {
            return match Class::read(text) {
                Ok(class) => self.classes.push((class, from.file)),
                Err(error) => self.refusals.push(refusal(Cause::Format(error))),
            };
        } else if start.contains("ugoki-progress") {
            let name = path::stem(&from.file).to_owned();
            Progress::read(text.as_bytes())
                .map(|progress| HandIn::of_progress(&progress, &name))
                .map_err(|error| match error {
                    ProgressError::Newer => FormatError::Newer,
                    _ => FormatError::Damaged,
                })
        } else {
            // In a table, it is a student's slip: the assignment's own link in place of their code.
            let is_file = from.row.is_none() && self.assignments.len() < 10;
            return match Some(text).filter(|_| is_file).and_then(|text| Assignment::read(text).ok())
            {
                Some(assignment) => self.assignments.push(assignment),
                None => self.refusals.push(from),
            };
        };
        match hand_in {
            Ok(hand_in) => self.hand_ins.push((hand_in, from)),
            Err(error) => self.refusals.push(refusal(Cause::Format(error))),
        }
    }
}

fn source(file: &str, row: Option<(usize, String)>, cause: Cause) -> Refusal {
    // The end of a long path has the student's name.
    let printable: Vec<_> = file.chars().filter(|c| !c.is_control()).collect();
    Refusal { file: printable[printable.len().saturating_sub(120)..].iter().collect(), row, cause }
}
