//! The items that a class is marked on, whether or not its assignment is at hand.

use super::Class;
use crate::{
    base::text::quote,
    classroom::{Activity, Answer, Assignment, Item, ItemKind, MAX_ITEMS},
    learn::study::Study,
    lessons,
};
use std::collections::BTreeSet;

/// What a hand-in says of the item that it answers.
fn described(answer: &Answer) -> Item {
    let activity = match answer.kind {
        ItemKind::Step | ItemKind::Scene => Activity::Step,
        ItemKind::Task | ItemKind::Question => Activity::Reported,
        ItemKind::Free => Activity::Free,
        ItemKind::Program => Activity::Program(None),
    };
    let title = if answer.title.is_empty() { &answer.task } else { &answer.title };
    Item::of_task(answer.item, &answer.task)
        .unwrap_or_else(|| Item::titled(answer.item, answer.kind, activity, |_| quote(title)))
}

impl Class {
    /// The assignment, or else one that is pieced together from the hand-ins and has no `source`.
    pub fn to_assignment(&self) -> Assignment {
        if let Ok(assignment) = Assignment::read(&self.assignment) {
            return assignment;
        }
        let hand_ins = || self.entries.iter().map(|entry| &entry.hand_in);
        let answers = |is_progress| {
            hand_ins()
                .filter(move |each| each.is_progress() == is_progress)
                .flat_map(|each| &each.answers)
        };
        let mut ids = BTreeSet::new();
        let mut items: Vec<_> = answers(false)
            .filter(|answer| ids.insert(answer.item))
            .take(MAX_ITEMS)
            .map(described)
            .collect();
        if items.is_empty() {
            let tried: BTreeSet<_> = answers(true).map(|answer| &answer.task).collect();
            let tasks = lessons::ALL.iter().flat_map(|lesson| &Study::of(lesson).tasks);
            let names = tasks.map(|task| format!("{}/{}", task.lesson.info.id, task.id));
            let numbered = (1..).zip(names.filter(|name| tried.contains(name)));
            items.extend(numbered.filter_map(|(id, name)| Item::of_task(id, &name)));
        }
        let (id, title) = (self.id.clone(), self.title.clone());
        Assignment { id, title, offers_help: true, items, source: String::new() }
    }
}
