//! The book's table of contents.

use super::chapter::{Edition, Heading};
use crate::{
    base::{math::vec2, text::Lang},
    lessons,
    model::{figure::Canvas, lesson::LessonEntry, page::Page},
    share::export::{
        markup::{Markup, fragment},
        svg,
    },
};
use askama::Template;

/// A heading, and a card for each lesson that links to its chapter.
pub fn contents(edition: Edition, lang: Lang) -> Markup {
    let card = |(index, lesson)| Card {
        heading: Heading::new(index, edition, lang),
        cover: cover(lesson, lang),
    };
    fragment(&Contents { lang, cards: lessons::ALL.iter().enumerate().map(card).collect() })
}

fn cover(lesson: &'static LessonEntry, lang: Lang) -> Markup {
    let canvas = Canvas { size: vec2(480.0, 280.0), thumbnail: true, ..Canvas::default() };
    Page::built_in(lesson, lang).cover.inspect(lesson, lang, |context| {
        svg::picture(canvas, &lesson.text(lang, "topic"), lang, |figure| context.draw(figure))
    })
}

/// The list of lessons.
#[derive(Template)]
#[template(path = "book/contents.html")]
struct Contents {
    lang: Lang,
    cards: Vec<Card>,
}

/// A lesson's entry in the list.
struct Card {
    heading: Heading,
    cover: Markup,
}
