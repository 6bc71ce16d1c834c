//! A lesson's notes for the teacher, on paper.

use super::{
    colours, html,
    markup::{Markup, render},
};
use crate::{
    base::text::Lang,
    model::{lesson::LessonEntry, page::Page},
};
use askama::Template;

/// The notes as one HTML page that needs no other file.
pub fn notes(lesson: &'static LessonEntry, lang: Lang) -> String {
    let page = Page::notes(lesson, lang);
    let values = lesson.vocabulary();
    let sections = page
        .steps
        .iter()
        .map(|step| Section { title: &step.title, text: html::step_markup(step, &values, lang) });
    render(&Notes { lang, title: &page.title, sections: sections.collect() })
}

/// The page of notes.
#[derive(Template)]
#[template(path = "notes.html")]
struct Notes<'a> {
    lang: Lang,
    title: &'a str,
    sections: Vec<Section<'a>>,
}

/// A heading of the notes, and the text under it.
struct Section<'a> {
    title: &'a str,
    text: Markup,
}
