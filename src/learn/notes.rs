//! The teacher's texts: each lesson's notes, and the unit plans.

use crate::{
    base::{quantity::Face, text::Lang},
    lessons::{self, in_studio},
    model::page::{Block, BlockKind, Inline, Page, Step},
};

/// The exit question is the first paragraph of the section with this index.
const EXIT_SECTION: usize = 4;

macro_rules! unit {
    ($id:literal) => {
        ($id, [unit!($id, "en"), unit!($id, "ja")])
    };
    ($id:literal, $lang:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/units/", $id, ".", $lang, ".md"))
    };
}

/// Each plan's id, which also names a message, and its text in each language.
pub const UNITS: [(&str, [&str; 2]); 3] = [unit!("unit-3"), unit!("unit-6"), unit!("unit-10")];

/// The ids of the lessons that have notes, in the order of the home screen.
pub fn lesson_ids() -> impl Iterator<Item = &'static str> {
    let ids = |is_further| {
        let lessons =
            lessons::ALL.iter().filter(move |lesson| lesson.info.is_further == is_further);
        lessons.map(|lesson| lesson.info.id)
    };
    ids(false).chain(in_studio::ALL.iter().map(|lesson| lesson.id)).chain(ids(true))
}

/// The notes or the plan with this id, with a step for each section. A lesson's end with its answers.
pub fn page(id: &str, lang: Lang) -> Option<Page> {
    let read = |source| Page::of_lesson(source, &lessons::ALL[0]);
    if let Some((_, sources)) = UNITS.iter().find(|(known, _)| *known == id) {
        return Some(read(sources[lang as usize]));
    }
    let (source, lesson) = match lessons::find(id).map(|index| &lessons::ALL[index]) {
        Some(lesson) => {
            ((lesson.info.content.notes)()[lang as usize], Page::built_in(lesson, lang))
        }
        None => in_studio::find(id).map(|lesson| (lesson.notes(lang), lesson.page(lang)))?,
    };
    let mut notes = read(source);
    notes.steps.push(Step::new(
        lang.text("notes-answers").into_owned(),
        &lessons::ALL[0],
        answers(&lesson),
    ));
    Some(notes)
}

/// For each step that has an answer, its task in bold and then the answer.
fn answers(page: &Page) -> Vec<Block> {
    let of_step = |(number, step): (u64, &Step)| {
        let written =
            |kind| step.blocks.iter().find(|block| block.kind == kind).map(Block::written);
        let (task, answer) = (written(BlockKind::Task)?, written(BlockKind::Answer)?);
        let inlines =
            vec![Inline::Text(task + "\n", Face::Bold), Inline::Text(answer, Face::Regular)];
        Some(Block::new(BlockKind::Item(Some(number)), inlines))
    };
    (1..).zip(&page.steps).filter_map(of_step).collect()
}

/// The question that ends a class on the lesson with this id.
pub fn exit_question(id: &str, lang: Lang) -> Option<String> {
    Some(page(id, lang)?.steps.get(EXIT_SECTION)?.blocks.first()?.written())
}
