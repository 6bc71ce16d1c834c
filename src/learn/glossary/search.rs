//! Search over the terms, the lessons and their steps.

use super::terms;
use crate::{
    base::{
        quantity::Key,
        text::{Lang, number},
    },
    learn::study::Term,
    lessons::{self, address::Address, in_studio},
    model::page::{Block, Page},
};
use std::{borrow::Cow, sync::LazyLock};

const MAX_RESULTS: usize = 20;

/// What a result opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Term(Key),
    Lesson(usize),
    Step(Address),
    /// The lesson in the studio with this id, and the index of one of its steps.
    InStudio(Key, Option<usize>),
}

/// One result. Its title and details are in the order of `Lang::ALL`.
pub struct Found {
    pub target: Target,
    pub titles: [String; 2],
    pub details: [String; 2],
    /// The titles and other spellings in both languages, folded. A match here ranks first.
    names: String,
    /// All the text in both languages, folded.
    body: String,
}

/// Forgets case, width, and the difference between katakana and hiragana.
fn fold(text: &str) -> String {
    let hiragana = |c: char| {
        if ('ァ'..='ヶ').contains(&c) {
            char::from_u32(u32::from(c) - 0x60).unwrap_or(c)
        } else {
            c
        }
    };
    number::to_ascii(text).to_lowercase().chars().map(hiragana).collect()
}

/// `texts` gives the title, the details, the other spellings and the body.
fn entry(target: Target, texts: impl Fn(Lang) -> [String; 4]) -> Found {
    let [en, ja] = Lang::ALL.map(texts);
    let [titles, details, aliases, bodies] =
        [0, 1, 2, 3].map(|part| [en[part].clone(), ja[part].clone()]);
    let names = fold(&[titles.join("\n"), aliases.join("\n")].join("\n"));
    Found { target, body: format!("{names}\n{}", fold(&bodies.join("\n"))), names, titles, details }
}

static INDEX: LazyLock<Vec<Found>> = LazyLock::new(|| {
    let term = |term: &'static Term| {
        entry(Target::Term(&term.id), |lang| {
            [term.title(lang), term.meaning(lang), term.spellings(lang), term.meaning(lang)]
                .map(String::from)
        })
    };
    let mut entries: Vec<_> = terms().map(term).collect();
    for (index, lesson) in lessons::ALL.iter().enumerate() {
        entries.push(entry(Target::Lesson(index), |lang| {
            let [title, topic, summary] =
                ["title", "topic", "summary"].map(|id| lesson.text(lang, id));
            [
                format!("{} · {topic}", index + 1),
                title.to_string(),
                format!("{title} {}", lesson.info.id),
                summary.into(),
            ]
        }));
        let pages = Lang::ALL.map(|lang| Page::built_in(lesson, lang));
        for step in 0..pages[0].steps.len() {
            let target = Target::Step(Address { lesson: index, step });
            entries.push(step_entry(target, &pages, step, |lang| lesson.text(lang, "topic")));
        }
    }
    for lesson in &in_studio::ALL {
        let pages = &Lang::ALL.map(|lang| lesson.page(lang));
        entries.push(entry(Target::InStudio(lesson.id, None), |lang| {
            let page = &pages[lang as usize];
            [
                page.title.clone(),
                page.steps[0].title.clone(),
                lesson.id.to_owned(),
                page.cover.note.clone(),
            ]
        }));
        for index in 0..pages[0].steps.len() {
            let target = Target::InStudio(lesson.id, Some(index));
            entries.push(step_entry(target, pages, index, |lang| lesson.topic(lang).into()));
        }
    }
    entries
});

fn step_entry(
    target: Target,
    pages: &[Page; 2],
    index: usize,
    topic: impl Fn(Lang) -> Cow<'static, str>,
) -> Found {
    entry(target, |lang| {
        let step = &pages[lang as usize].steps[index];
        let details = lang
            .format("step-in", &[("topic", &topic(lang)), ("number", &(index + 1).to_string())]);
        [
            step.title.clone(),
            details,
            String::new(),
            step.blocks.iter().map(Block::written).collect(),
        ]
    })
}

/// Finds what has every word of `query`. Titles come first, and a slip in a title is forgiven.
pub fn search(query: &str) -> Vec<&'static Found> {
    let query = fold(query);
    let words: Vec<_> = query.split_whitespace().collect();
    let has_all = |text: &str| words.iter().all(|word| text.contains(word));
    let mut found: Vec<_> = INDEX.iter().filter(|entry| has_all(&entry.body)).collect();
    found.sort_by_key(|entry| {
        (
            !has_all(&entry.names),
            matches!(entry.target, Target::Step(_) | Target::InStudio(_, Some(_))),
        )
    });
    if found.is_empty() {
        let is_near =
            |name: &str| strsim::normalized_damerau_levenshtein(name, query.trim()) >= 0.75;
        found.extend(INDEX.iter().filter(|entry| entry.names.split([' ', ',', '\n']).any(is_near)));
    }
    found.truncate(MAX_RESULTS);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_terms_first_however_they_are_typed() {
        let first = |query| search(query).first().map(|found| found.target);
        for query in ["Radian", "ｒａｄｉａｎ", "らじあん", "弧度法", "raidan"] {
            assert_eq!(first(query), Some(Target::Term("radian")), "{query}");
        }
        assert_eq!(first("coins pick"), Some(Target::Lesson(2)));
        assert_eq!(
            first("terrible button"),
            Address::in_lesson(2, "comparison").ok().map(Target::Step)
        );
        assert_eq!(first("zzzzzz"), None);
    }
}
