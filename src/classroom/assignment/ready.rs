//! The homework that comes with each lesson, for a teacher to hand out or to change.

use super::{AssignmentFile, ItemKind, WrittenItem};
use crate::{
    base::text::Lang,
    classroom::{TEXT, lesson_folder},
    learn::{notes, study::Study},
    lessons::{self, in_studio},
    model::lesson::StepId,
};

/// Every lesson has a worked example with this name.
const EXAMPLE: &str = "example";

impl AssignmentFile {
    /// The worked example, a few tasks and the exit question of the lesson `lesson_id`. A lesson
    /// in the studio has its programs in place of the first two.
    pub fn ready(id: String, lesson_id: &str, lang: Lang) -> Option<Self> {
        let exit = WrittenItem {
            title: TEXT.text(lang, "ready-homework.exit").into_owned(),
            text: notes::exit_question(lesson_id, lang)?,
            ..WrittenItem::of(ItemKind::Free, "")
        };
        let items = if let Some(lesson) = in_studio::find(lesson_id) {
            vec![WrittenItem {
                title: lesson.topic(lang).to_owned(),
                text: TEXT.text(lang, "ready-homework.program").into_owned(),
                project: lesson_folder::project(lesson, lang).write(),
                ..WrittenItem::of(ItemKind::Program, "")
            }]
        } else {
            let tasks = &Study::of(&lessons::ALL[lessons::find(lesson_id)?]).homework;
            let task = |id: &String| WrittenItem {
                task: id.clone(),
                ..WrittenItem::of(ItemKind::Task, lesson_id)
            };
            let example = WrittenItem {
                step: StepId::Name(EXAMPLE.to_owned()),
                ..WrittenItem::of(ItemKind::Step, lesson_id)
            };
            [example].into_iter().chain(tasks.iter().map(task)).collect()
        };
        let mut file = Self::new(id);
        file.title =
            TEXT.format(lang, "ready-homework", &[("topic", &lessons::topic(lesson_id, lang))]);
        for item in items.into_iter().chain([exit]) {
            file.insert(usize::MAX, item);
        }
        Some(file)
    }
}
