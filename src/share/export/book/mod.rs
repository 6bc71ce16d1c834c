//! Every lesson as static pages.

mod chapter;
mod contents;

use super::{
    colours,
    markup::{Markup, render},
};
use crate::{
    base::{style::typeface, text::Lang},
    lessons::{self, address},
};
use askama::Template;
use chapter::{Edition, Heading, chapter};
use contents::contents;

const STYLE: &str = include_str!("../../../../assets/book/book.css");
const FONT_RULES: &str = include_str!("../../../../assets/book/fonts.css");

/// Each file's path and contents. `app` is where Ugoki runs, as seen from the book's folder.
pub fn files(app: &str) -> Vec<(String, Vec<u8>)> {
    let style = format!("{FONT_RULES}{}{STYLE}", colours::light_and_dark_rules());
    let mut files = vec![
        ("index.html".to_owned(), render(&FrontPage { lang: Lang::En }).into_bytes()),
        ("book.css".to_owned(), style.into_bytes()),
        ("fonts/OFL.txt".to_owned(), typeface::LICENCE.into()),
    ];
    // Japanese is left to the reader's own fonts: it would be most of the download.
    for (name, bytes) in [typeface::LATIN, typeface::LATIN_BOLD, typeface::CODE] {
        files.push((format!("fonts/{name}"), bytes.into()));
    }
    // The pages are one folder down, in the folder of their language.
    let app = if address::is_absolute(app) { app.to_owned() } else { format!("../{app}") };
    for lang in Lang::ALL {
        let chapters = (0..lessons::ALL.len()).map(|index| BookPage::chapter(index, &app, lang));
        for page in [BookPage::contents(&app, lang)].into_iter().chain(chapters) {
            files.push((format!("{}/{}.html", lang.code(), page.name), render(&page).into_bytes()));
        }
    }
    files
}

/// The whole book as one page that needs no other file, for a browser that cannot run the app.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn one_page(lang: Lang) -> String {
    #[derive(Template)]
    #[template(path = "book/one_page.html")]
    struct OnePage {
        lang: Lang,
        contents: Markup,
        chapters: Vec<Markup>,
    }
    let edition = Edition { app: None };
    let chapters = (0..lessons::ALL.len()).map(|index| chapter(index, edition, lang)).collect();
    render(&OnePage { lang, contents: contents(edition, lang), chapters })
}

/// The page that offers the languages.
#[derive(Template)]
#[template(path = "book/front.html")]
struct FrontPage {
    lang: Lang,
}

/// The contents or a chapter, as a page of its own.
#[derive(Template)]
#[template(path = "book/page.html")]
struct BookPage<'a> {
    lang: Lang,
    app: &'a str,
    /// The file's name without `.html`, which is the same in both languages.
    name: &'static str,
    title: String,
    content: Markup,
    /// The previous and the next chapter. Empty on the contents page.
    neighbours: Vec<Neighbour>,
}

/// A link in a chapter's footer.
struct Neighbour {
    label: String,
    /// `None` before the first chapter and after the last.
    heading: Option<Heading>,
}

impl<'a> BookPage<'a> {
    fn contents(app: &'a str, lang: Lang) -> Self {
        Self {
            lang,
            app,
            name: "index",
            title: lang.text("book-title").into_owned(),
            content: contents(Edition { app: Some(app) }, lang),
            neighbours: Vec::new(),
        }
    }

    fn chapter(index: usize, app: &'a str, lang: Lang) -> Self {
        let lesson = &lessons::ALL[index];
        let edition = Edition { app: Some(app) };
        let neighbour = |message: &str, index: Option<usize>| Neighbour {
            label: lang.text(message).into_owned(),
            heading: index
                .filter(|index| *index < lessons::ALL.len())
                .map(|index| Heading::new(index, edition, lang)),
        };
        Self {
            lang,
            app,
            name: lesson.info.id,
            title: format!("{} · Ugoki", lesson.text(lang, "title")),
            content: chapter(index, edition, lang),
            neighbours: vec![
                neighbour("previous-lesson", index.checked_sub(1)),
                neighbour("following-lesson", Some(index + 1)),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_one_page_book_has_every_lesson_and_needs_no_other_file() {
        let page = one_page(Lang::Ja);
        for id in lessons::ids() {
            assert!(
                page.contains(&format!("href=\"#{id}\"")) && page.contains(&format!("id=\"{id}\""))
            );
        }
        assert!(!page.contains(".html") && !page.contains("url("));
    }
}
