//! The terms of every lesson, finding them in text, and searching.

mod search;

pub use search::{Target, search};

use super::study::{Study, Term};
use crate::{
    base::{
        quantity::{Face, Key, Rich, Span},
        text::Lang,
    },
    lessons,
    model::{
        lesson::LessonEntry,
        page::{Inline, Step},
    },
};
use std::sync::LazyLock;

pub fn terms() -> impl Iterator<Item = &'static Term> {
    lessons::ALL.iter().flat_map(|lesson| &Study::of(lesson).terms)
}

pub fn find(id: &str) -> Option<&'static Term> {
    terms().find(|term| term.id == id)
}

/// For each language, every way that a term is written, in lower case.
static SPELLINGS: LazyLock<[Vec<(String, Key)>; 2]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| {
        let of_term = |term: &'static Term| {
            let all = term.spellings(lang).to_lowercase();
            all.split(',')
                .map(|spelling| (spelling.trim().to_owned(), term.id.as_str()))
                .collect::<Vec<_>>()
        };
        terms().flat_map(of_term).collect()
    })
});

/// Links the first mention of each term in a text to the glossary.
pub struct Linker {
    lang: Lang,
    /// The terms that have been linked already, and those that are not to be.
    seen: Vec<Key>,
}

/// Whether `lesson` is the one with this id, or builds on it.
fn builds_on(lesson: &LessonEntry, id: &str) -> bool {
    let mut needed = lesson.info.needs.iter().filter_map(|needed| lessons::find(needed));
    lesson.info.id == id || needed.any(|index| builds_on(&lessons::ALL[index], id))
}

impl Linker {
    /// A word may mean something else in another lesson, so a term is linked only in its own
    /// lesson and in those that build on that, unless it is marked as general.
    pub fn new(lang: Lang, lesson: &LessonEntry) -> Self {
        let foreign =
            terms().filter(|term| !term.is_general && !builds_on(lesson, term.lesson.info.id));
        Self { lang, seen: foreign.map(|term| term.id.as_str()).collect() }
    }

    fn split<'a>(&mut self, mut text: &'a str) -> Vec<(&'a str, Option<Key>)> {
        let mut pieces = Vec::new();
        while let Some((start, end, term)) = self.next_mention(text) {
            pieces.extend([(&text[..start], None), (&text[start..end], Some(term))]);
            self.seen.push(term);
            text = &text[end..];
        }
        pieces.push((text, None));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }

    fn next_mention(&self, text: &str) -> Option<(usize, usize, Key)> {
        let lower = text.to_ascii_lowercase();
        let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_';
        let unseen =
            SPELLINGS[self.lang as usize].iter().filter(|(_, term)| !self.seen.contains(term));
        let mentions = unseen.filter_map(|(spelling, term)| {
            let places = lower
                .match_indices(spelling)
                .map(|(start, _)| (start, start + spelling.len(), *term));
            let is_word = |(start, end, _): &(usize, usize, Key)| {
                !lower[..*start].ends_with(is_letter) && !lower[*end..].starts_with(is_letter)
            };
            places.into_iter().find(is_word)
        });
        mentions.min_by_key(|(start, end, _)| (*start, usize::MAX - end))
    }

    pub fn link(&mut self, spans: Rich) -> Rich {
        let linked = |span: Span| match (span.names, span.face) {
            (None, Face::Regular | Face::Bold) => {
                let piece = |(text, term)| Span { face: span.face, term, ..Span::plain(text) };
                self.split(&span.text).into_iter().map(piece).collect()
            }
            _ => vec![span],
        };
        spans.into_iter().flat_map(linked).collect()
    }

    pub fn link_step(mut self, step: &mut Step) {
        for block in &mut step.blocks {
            let linked = |inline| match inline {
                Inline::Text(text, face) if face != Face::Code => {
                    let piece = |(words, term): (&str, _)| match term {
                        Some(term) => Inline::Term { words: words.to_owned(), face, term },
                        None => Inline::Text(words.to_owned(), face),
                    };
                    self.split(&text).into_iter().map(piece).collect()
                }
                other => vec![other],
            };
            block.inlines =
                std::mem::take(&mut block.inlines).into_iter().flat_map(linked).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_whole_words_and_each_term_once() {
        let linked = |lang, text| -> Vec<_> {
            Linker::new(lang, &lessons::ALL[0])
                .split(text)
                .into_iter()
                .filter_map(|(words, term)| Some((words, term?)))
                .collect()
        };
        let english = linked(Lang::En, "Framed by offset_x, two Frames in radians make a frame.");
        assert_eq!(english, [("Frames", "frame"), ("radians", "radian")]);
        assert_eq!(
            linked(Lang::Ja, "斜辺は1フレームごとに"),
            [("斜辺", "hypotenuse"), ("フレーム", "frame")]
        );
    }

    #[test]
    fn a_word_keeps_the_meaning_of_its_own_lesson() {
        let terms_in = |id, lang, text| -> Vec<_> {
            let mut linker = Linker::new(lang, &lessons::ALL[lessons::find(id).unwrap()]);
            linker.split(text).into_iter().filter_map(|(_, term)| term).collect()
        };
        assert_eq!(terms_in("turning", Lang::En, "the seam"), ["angle-seam"]);
        assert_eq!(terms_in("walls", Lang::En, "a tile seam"), ["tile-seam"]);
        assert_eq!(terms_in("circles", Lang::En, "a normal, similar offset"), [""; 0]);
        assert_eq!(terms_in("direction", Lang::Ja, "アークタンジェント"), ["atan"]);
        assert_eq!(terms_in("jump", Lang::Ja, "端末のかたむき"), [""; 0]);
    }
}
