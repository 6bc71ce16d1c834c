//! A lesson's notes or a unit plan, on paper.

use super::{
    colours, html,
    markup::{Markup, render},
};
use crate::{
    base::{quantity::Values, text::Lang},
    model::page::Page,
};
use askama::Template;

/// The notes as one HTML page that needs no other file.
pub fn notes(page: &Page, lang: Lang) -> String {
    let values = Values::new(lang);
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
