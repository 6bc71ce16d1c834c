//! A lesson's notes for the teacher, on paper.

use super::html::{self, document, escape};
use crate::{
    base::text::Lang,
    model::{lesson::LessonEntry, page::Page},
};

const STYLE: &str = include_str!("../../../assets/worksheet.css");

pub fn notes(lesson: &'static LessonEntry, lang: Lang) -> String {
    let (page, values) = (Page::notes(lesson, lang), lesson.vocabulary());
    let (title, print) = (escape(&page.title), lang.text("print"));
    let mut body = format!(
        "<button onclick=\"print()\">{print}</button>\n<main class=\"notes\"><h1>{title}</h1>\n"
    );
    for section in &page.steps {
        body += &format!(
            "<h2>{}</h2>\n{}",
            escape(&section.title),
            html::step_text(section, &values, lang)
        );
    }
    let style = format!("<style>{}{STYLE}</style>", html::light_colour_rules());
    document(lang, &page.title, &style, &(body + "</main>\n"))
}
