//! A class as a grid of students by items, and what can be counted in it.

use super::Class;
use crate::{
    base::text::{Lang, quote},
    classroom::{Activity, Assignment, HandIn, Item, Outcome, Status, TEXT, student::Identity},
};
use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

pub struct Gradebook {
    pub assignment: Rc<Assignment>,
    /// In the order of the register.
    pub rows: Vec<Row>,
    /// How many rows have been marked in full.
    marked: usize,
}

/// One student.
pub struct Row {
    /// The index in the class of each of their hand-ins. The last is the latest, and counts.
    pub entries: Vec<usize>,
    /// One for each item that has been marked so far.
    pub outcomes: Vec<Outcome>,
}

/// A named mistake, and how many students made it in any item.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// The lesson's id. It is empty for a question that is not at hand.
    pub lesson: &'static str,
    pub name: String,
    pub students: usize,
    /// The index of the item in which most of them made it, and of the row of one who did.
    pub item: usize,
    pub row: usize,
}

impl Row {
    pub fn entry(&self) -> usize {
        self.entries[self.entries.len() - 1]
    }

    pub fn count(&self, is_counted: fn(Status) -> bool) -> usize {
        self.outcomes.iter().filter(|outcome| is_counted(outcome.status)).count()
    }
}

impl HandIn {
    pub fn outcome(&self, item: &Item) -> Outcome {
        match self.answer(item) {
            Some(answer) if self.is_progress() => answer.reported(item),
            Some(answer) => answer.mark(item),
            None => Outcome::default(),
        }
    }
}

impl Item {
    pub fn mistake_title(&self, name: &str, lang: Lang) -> String {
        self.template().map_or_else(|| quote(name), |template| template.mistake_title(name, lang))
    }
}

impl Class {
    /// The hand-in that counts for a row's student, which is their latest.
    pub fn latest_hand_in(&self, row: &Row) -> &HandIn {
        &self.entries[row.entry()].hand_in
    }

    /// The teacher's mark for one of a row's hand-ins. An answer that was handed in again unchanged keeps its mark.
    pub fn mark(&self, row: &Row, entry: usize, item: &Item) -> &str {
        let text =
            |index: usize| self.entries[index].hand_in.answer(item).map(|answer| &answer.text);
        let up_to_it = row.entries.iter().rev().skip_while(|index| **index != entry);
        let mut same = up_to_it.filter(|index| text(**index) == text(entry));
        same.find_map(|index| self.entries[*index].marks.get(&item.id)).map_or("", String::as_str)
    }
}

impl Gradebook {
    /// Nothing is marked yet.
    pub fn new(class: &Class) -> Self {
        let mut students = BTreeMap::<_, Vec<_>>::new();
        for (index, entry) in class.entries.iter().enumerate() {
            students.entry(entry.hand_in.student.identity()).or_default().push(index);
        }
        // A student may first hand in with only their name. If just one other row has it, that is them.
        let is_bare = |who: &Identity| who.class.is_empty() && who.number.is_none();
        let mut by_name = Vec::from_iter(students.keys().cloned());
        by_name.sort_by_key(|who| (who.name.clone(), is_bare(who)));
        for namesakes in by_name.chunk_by(|a, b| a.name == b.name) {
            if let [full, bare] = namesakes
                && is_bare(bare)
            {
                let entries = students.remove(bare).unwrap_or_default();
                students.entry(full.clone()).or_default().extend(entries);
            }
        }
        let row = |mut entries: Vec<usize>| {
            entries.sort_by_key(|index| class.entries[*index].hand_in.at);
            Row { entries, outcomes: Vec::new() }
        };
        Self {
            assignment: class.to_assignment().into(),
            rows: students.into_values().map(row).collect(),
            marked: 0,
        }
    }

    pub fn marked(class: &Class) -> Self {
        let mut gradebook = Self::new(class);
        while gradebook.mark_next(class) {}
        gradebook
    }

    /// Marks one more cell, so that a window can stay alive meanwhile. Returns false once there are none.
    pub fn mark_next(&mut self, class: &Class) -> bool {
        let Some(row) = self.rows.get_mut(self.marked) else { return false };
        match self.assignment.items.get(row.outcomes.len()) {
            Some(item) => row.outcomes.push(class.latest_hand_in(row).outcome(item)),
            None => self.marked += 1,
        }
        true
    }

    /// "3 of 5 right", of the questions that mark themselves.
    pub fn total(&self, row: &Row, lang: Lang) -> String {
        let [solved, count] =
            [row.count(Status::is_right), self.question_count()].map(|each| each.to_string());
        TEXT.format(lang, "total", &[("solved", &solved), ("count", &count)])
    }

    pub fn question_count(&self) -> usize {
        let is_question =
            |item: &&Item| matches!(item.activity, Activity::Question(_) | Activity::Reported);
        self.assignment.items.iter().filter(is_question).count()
    }

    pub fn marked_rows(&self) -> usize {
        self.marked
    }

    /// The mistakes of the rows with these indexes, the commonest first.
    pub fn mistakes(&self, rows: &[usize]) -> Vec<CommonMistake> {
        let mut made = BTreeMap::<_, Vec<(usize, usize)>>::new();
        for &row in rows {
            for (index, (item, outcome)) in
                self.assignment.items.iter().zip(&self.rows[row].outcomes).enumerate()
            {
                let lesson = item.template().map_or("", |template| template.lesson.info.id);
                for name in &outcome.mistakes {
                    made.entry((lesson, name)).or_default().push((row, index));
                }
            }
        }
        let count =
            |((lesson, name), mut cells): ((&'static str, &String), Vec<(usize, usize)>)| {
                let students = cells.chunk_by(|a, b| a.0 == b.0).count();
                cells.sort_by_key(|(_, item)| *item);
                let (row, item) =
                    cells.chunk_by(|a, b| a.1 == b.1).min_by_key(|cells| Reverse(cells.len()))?[0];
                Some(CommonMistake { lesson, name: name.clone(), students, item, row })
            };
        let mut mistakes: Vec<_> = made.into_iter().filter_map(count).collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.students));
        mistakes
    }
}
