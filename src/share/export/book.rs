//! Every lesson as static pages.

use super::{
    chart,
    figure::canvas,
    html::{self, document, escape},
    svg,
};
use crate::{
    base::{
        math::vec2,
        quantity::{Rich, plain_text},
        style::typeface,
        text::Lang,
    },
    lessons::{
        self,
        address::{self, Address},
    },
    model::{
        figure::Canvas,
        lesson::{LessonEntry, ViewContext},
        page::{Page, Step},
    },
};

const STYLE: &str = include_str!("../../../assets/book/book.css");
const FONT_RULES: &str = include_str!("../../../assets/book/fonts.css");

/// Each file's path and contents. `app` is where Ugoki runs, as seen from the book's folder.
pub fn files(app: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![
        ("index.html".to_owned(), front_page().into_bytes()),
        ("book.css".to_owned(), [FONT_RULES, &html::colour_rules(), STYLE].concat().into_bytes()),
        ("fonts/OFL.txt".to_owned(), typeface::LICENCE.into()),
    ];
    // Japanese is left to the reader's own fonts: it would be most of the download.
    for (name, bytes) in [typeface::LATIN, typeface::LATIN_BOLD, typeface::CODE] {
        files.push((format!("fonts/{name}"), bytes.into()));
    }
    let app = escape(&if address::is_absolute(app) { app.to_owned() } else { format!("../{app}") });
    for lang in Lang::ALL {
        let book = Book { lang, app: Some(&app) };
        let mut add = |name: &str, title: &str, main: String| {
            let body = format!("{}<main>\n{main}</main>\n", book.header(name));
            let page = document(lang, title, &style_link("../"), &body);
            files.push((format!("{}/{name}.html", lang.code()), page.into_bytes()));
        };
        add("index", &lang.text("book-title"), book.contents());
        for (place, lesson) in lessons::ALL.iter().enumerate() {
            let title = format!("{} · Ugoki", lesson.text(lang, "title"));
            add(lesson.info.id, &title, book.chapter(place) + &book.neighbours(place));
        }
    }
    files
}

/// The whole book as one page that needs no other file, for a browser that cannot run the app.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn one_page(lang: Lang) -> String {
    let book = Book { lang, app: None };
    let chapters: String = (0..lessons::ALL.len()).map(|place| book.chapter(place)).collect();
    let style = format!("<style>{}{STYLE}</style>", html::colour_rules());
    document(
        lang,
        &lang.text("book-title"),
        &style,
        &format!("<main>{}{chapters}</main>", book.contents()),
    )
}

fn style_link(folder: &str) -> String {
    format!(r#"<link rel="stylesheet" href="{folder}book.css">"#)
}

fn front_page() -> String {
    let entry = |lang: Lang| {
        let [name, title, invitation] =
            ["language-name", "book-title", "book-invitation"].map(|id| lang.text(id));
        let code = lang.code();
        format!(
            r#"<li lang="{code}"><div><p class="kicker">{name}</p><h2><a href="{code}/index.html">{title}</a></h2><p>{invitation}</p></div></li>"#
        )
    };
    let body = format!(
        "<main><h1>Ugoki</h1><ul class=\"cards\">{}</ul></main>\n",
        Lang::ALL.map(entry).concat()
    );
    document(Lang::En, "Ugoki", &style_link(""), &body)
}

struct Book<'a> {
    lang: Lang,
    /// Escaped. Without an app, the book is one page.
    app: Option<&'a str>,
}

impl Book<'_> {
    fn live_link(&self, fragment: &str, message: &str) -> String {
        let (code, words) = (self.lang.code(), self.lang.text(message));
        let link =
            |app| format!(r#"<a class="live" href="{app}?lang={code}#{fragment}">{words}</a>"#);
        self.app.map(link).unwrap_or_default()
    }

    fn chapter_link(&self, lesson: &LessonEntry) -> String {
        let (id, title) = (lesson.info.id, escape(&lesson.text(self.lang, "title")));
        let target = if self.app.is_some() { format!("{id}.html") } else { format!("#{id}") };
        format!(r#"<a href="{target}">{title}</a>"#)
    }

    fn header(&self, name: &str) -> String {
        let (title, other) = (self.lang.text("book-title"), self.lang.other());
        let (code, language) = (other.code(), other.text("language-name"));
        let app = self.live_link("", "book-open-app");
        format!(
            r#"<header><a href="index.html">{title}</a><a href="../{code}/{name}.html" lang="{code}" hreflang="{code}">{language}</a>{app}</header>"#
        )
    }

    fn topic(&self, place: usize) -> String {
        let topic = escape(&lessons::ALL[place].text(self.lang, "topic"));
        format!(r#"<p class="kicker">{} · {topic}</p>"#, place + 1)
    }

    fn contents(&self) -> String {
        let lang = self.lang;
        let card = |(place, lesson): (usize, &'static LessonEntry)| {
            let canvas = Canvas { size: vec2(480.0, 280.0), thumbnail: true, ..Canvas::default() };
            let cover = Page::built_in(lesson, lang).cover.inspect(lesson, lang, |context| {
                svg::picture(canvas, &lesson.text(lang, "topic"), lang, |figure| {
                    context.draw(figure);
                })
            });
            let (topic, link) = (self.topic(place), self.chapter_link(lesson));
            let summary = escape(&lesson.text(lang, "summary"));
            format!("<li>{cover}<div>{topic}<h2>{link}</h2><p>{summary}</p></div></li>\n")
        };
        let cards: String = lessons::ALL.iter().enumerate().map(card).collect();
        let [title, invitation] = ["home-title", "book-invitation"].map(|id| lang.text(id));
        format!("<h1>{title}</h1>\n<p>{invitation}</p>\n<ul class=\"cards\">\n{cards}</ul>\n")
    }

    fn chapter(&self, place: usize) -> String {
        let lesson = &lessons::ALL[place];
        let (id, page) = (lesson.info.id, Page::built_in(lesson, self.lang));
        let (mut entries, mut sections) = (String::new(), String::new());
        for (number, step) in (1..).zip(&page.steps) {
            let title = escape(&step.title);
            let counts = [("number", number), ("count", page.steps.len())]
                .map(|(name, n)| (name, n.to_string()));
            let kicker = self
                .lang
                .format("step-of", &counts.each_ref().map(|(name, n)| (*name, n.as_str())));
            let live = self
                .live_link(&Address { lesson: place, step: number - 1 }.to_string(), "book-live");
            let (text, figures) = step.scene.inspect(lesson, self.lang, |context| {
                (
                    html::step_text(step, context.values, self.lang)
                        + &live
                        + &self.working(context),
                    self.figures(lesson, step, context),
                )
            });
            entries += &format!(r##"<li><a href="#{id}-{number}">{title}</a></li>"##);
            sections += &format!(
                "<section id=\"{id}-{number}\">\n<div><p class=\"kicker\">{kicker}</p><h2>{title}</h2>\n{text}</div>\n<div>{figures}</div>\n</section>\n"
            );
        }
        let [title, summary] = ["title", "summary"].map(|id| escape(&lesson.text(self.lang, id)));
        let (topic, steps) = (self.topic(place), self.lang.text("book-steps"));
        format!(
            "<article id=\"{id}\">\n{topic}<h1>{title}</h1><p>{summary}</p>\n<nav aria-label=\"{steps}\"><ol>{entries}</ol></nav>\n{sections}</article>\n"
        )
    }

    fn working(&self, context: &ViewContext) -> String {
        // A line with no quantity in it is a note, or code that did not run.
        let line = |spans: &Rich| match html::rich(spans) {
            text if spans.iter().all(|span| span.names.is_none()) => {
                format!("<i class=\"guide\">{text}</i>")
            }
            text => text,
        };
        let lines: Vec<_> = context.formula().iter().map(line).collect();
        let title = self.lang.text("book-formula");
        format!("<h3 class=\"kicker\">{title}</h3><pre>{}</pre>", lines.join("\n"))
    }

    fn figures(&self, lesson: &LessonEntry, step: &Step, context: &ViewContext) -> String {
        let lang = self.lang;
        let (caption, name) = (context.caption(), super::figure::name(lesson, context));
        let picture = svg::picture(canvas(520.0), &name, lang, |figure| context.draw(figure));
        let mut figures =
            format!("<figure>{picture}<figcaption>{}</figcaption></figure>", html::rich(&caption));

        let name = lesson.info.plots[step.scene.plot];
        let plot = context.plot(name);
        if !plot.is_waiting(context.cursor) && !step.scene.folds_plot {
            let (title, legend) =
                (lesson.text(lang, &format!("plot-{name}")), plot.legend(context.values));
            let name = lang
                .format("book-plot", &[("title", &title), ("legend", plain_text(&legend).trim())]);
            let picture = svg::picture(canvas(220.0), &name, lang, |figure| {
                chart::draw(&plot, context, figure);
            });
            figures += &format!(
                "\n<figure>{picture}<figcaption>{} {}</figcaption></figure>",
                escape(&title),
                html::rich(&legend)
            );
        }
        figures
    }

    fn neighbours(&self, place: usize) -> String {
        let link = |(message, place): (&str, Option<usize>)| match place
            .and_then(|place| lessons::ALL.get(place))
        {
            Some(lesson) => format!(
                "<p><span class=\"kicker\">{}</span><br>{}</p>",
                self.lang.text(message),
                self.chapter_link(lesson)
            ),
            None => "<p></p>".to_owned(),
        };
        let links =
            [("previous-lesson", place.checked_sub(1)), ("following-lesson", Some(place + 1))]
                .map(link);
        format!("<footer>{}</footer>\n", links.concat())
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
