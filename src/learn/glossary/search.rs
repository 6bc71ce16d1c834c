//! Search over the terms, the lessons and their steps.

use super::{attribute, meaning, terms};
use crate::{
    base::{
        quantity::Key,
        text::{Lang, number},
    },
    learn::practice::Template,
    lessons::{self, address::Address},
    model::page::{Block, Page},
};
use std::sync::LazyLock;

const MAX_RESULTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Term(Key),
    Lesson(usize),
    Step(Address),
}

/// In each language.
pub struct Found {
    pub target: Target,
    pub titles: [String; 2],
    pub details: [String; 2],
    /// Folded, and in both languages at once: where a match counts most, and the rest.
    names: String,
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

fn entry(target: Target, texts: impl Fn(Lang) -> [String; 4]) -> Found {
    let [en, ja] = Lang::ALL.map(texts);
    let [titles, details, aliases, bodies] =
        [0, 1, 2, 3].map(|part| [en[part].clone(), ja[part].clone()]);
    let names = fold(&[titles.join("\n"), aliases.join("\n")].join("\n"));
    Found { target, body: format!("{names}\n{}", fold(&bodies.join("\n"))), names, titles, details }
}

static INDEX: LazyLock<Vec<Found>> = LazyLock::new(|| {
    let term = |term: Template| {
        entry(Target::Term(term.id), |lang| {
            [
                term.title(lang),
                meaning(term, lang),
                attribute(term, "spellings", lang),
                meaning(term, lang),
            ]
            .map(String::from)
        })
    };
    let mut index: Vec<_> = terms().map(term).collect();
    for (place, lesson) in lessons::ALL.iter().enumerate() {
        index.push(entry(Target::Lesson(place), |lang| {
            let [title, topic, summary] =
                ["title", "topic", "summary"].map(|id| lesson.text(lang, id));
            [
                format!("{} · {topic}", place + 1),
                title.to_string(),
                format!("{title} {}", lesson.info.id),
                summary.into(),
            ]
        }));
        let pages = Lang::ALL.map(|lang| Page::built_in(lesson, lang));
        for step in 0..pages[0].steps.len() {
            index.push(entry(Target::Step(Address { lesson: place, step }), |lang| {
                let (own, topic) = (&pages[lang as usize].steps[step], lesson.text(lang, "topic"));
                let place = lang
                    .format("step-in", &[("topic", &topic), ("number", &(step + 1).to_string())]);
                [
                    own.title.clone(),
                    place,
                    String::new(),
                    own.blocks.iter().map(Block::written).collect(),
                ]
            }));
        }
    }
    index
});

/// What has every word of `query`. Titles come first, and a slip in a title is forgiven.
pub fn search(query: &str) -> Vec<&'static Found> {
    let query = fold(query);
    let words: Vec<_> = query.split_whitespace().collect();
    let has_all = |text: &str| words.iter().all(|word| text.contains(word));
    let mut found: Vec<_> = INDEX.iter().filter(|entry| has_all(&entry.body)).collect();
    found.sort_by_key(|entry| (!has_all(&entry.names), matches!(entry.target, Target::Step(_))));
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
        assert_eq!(first("terrible button"), Some(Target::Step(Address { lesson: 2, step: 2 })));
        assert_eq!(first("zzzzzz"), None);
    }
}
