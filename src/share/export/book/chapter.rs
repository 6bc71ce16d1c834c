//! One lesson as a chapter of the book.

use crate::{
    base::{
        quantity::{Rich, plain_text},
        text::Lang,
    },
    lessons::{self, address::Address},
    model::{
        lesson::{LessonEntry, ViewContext},
        page::{Page, Step},
    },
    share::export::{
        chart,
        figure::{self, canvas},
        html,
        markup::{Markup, fragment},
        svg,
    },
};
use askama::Template;
use std::borrow::Cow;

/// Whether the book is a page for each chapter, with links to the app, or one page without them.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    /// The app's address as seen from a chapter's page. `None` in the one-page book.
    pub app: Option<&'a str>,
}

/// What introduces a chapter, both at its top and wherever it is linked to.
pub struct Heading {
    pub id: &'static str,
    /// The lesson's number, counted from 1.
    pub number: usize,
    pub topic: Cow<'static, str>,
    pub title: Cow<'static, str>,
    pub summary: Cow<'static, str>,
    pub href: String,
}

impl Heading {
    pub fn new(index: usize, edition: Edition, lang: Lang) -> Self {
        let lesson = &lessons::ALL[index];
        let id = lesson.info.id;
        Self {
            id,
            number: index + 1,
            topic: lesson.text(lang, "topic"),
            title: lesson.text(lang, "title"),
            summary: lesson.text(lang, "summary"),
            href: if edition.app.is_some() { format!("{id}.html") } else { format!("#{id}") },
        }
    }
}

/// The chapter for the lesson with this index in [`lessons::ALL`].
pub fn chapter(index: usize, edition: Edition, lang: Lang) -> Markup {
    let page = Page::built_in(&lessons::ALL[index], lang);
    let section = |step| Section::new(Address { lesson: index, step }, &page.steps, lang);
    fragment(&Chapter {
        lang,
        app: edition.app,
        heading: Heading::new(index, edition, lang),
        sections: (0..page.steps.len()).map(section).collect(),
    })
}

/// A lesson's heading, its list of steps, and the steps.
#[derive(Template)]
#[template(path = "book/chapter.html")]
struct Chapter<'a> {
    lang: Lang,
    app: Option<&'a str>,
    heading: Heading,
    sections: Vec<Section<'a>>,
}

/// One step, as it looks when it is opened.
struct Section<'a> {
    id: String,
    name: &'a str,
    is_for_playing: bool,
    address: Address,
    /// The small line above the title, which counts the steps.
    kicker: String,
    title: &'a str,
    text: Markup,
    formula: Vec<FormulaLine>,
    picture: Markup,
    caption: Markup,
    plot: Option<PlotFigure>,
}

impl<'a> Section<'a> {
    fn new(address: Address, steps: &'a [Step], lang: Lang) -> Self {
        let lesson = &lessons::ALL[address.lesson];
        let step = &steps[address.step];
        let (number, count) = ((address.step + 1).to_string(), steps.len().to_string());
        step.scene.inspect(lesson, lang, |context| Self {
            id: format!("{}-{}", lesson.info.id, lesson.info.oldest_step_id(address.step)),
            name: &step.settings.name,
            is_for_playing: step.scene.is_for_playing(lesson.info, step.settings.tools),
            address,
            kicker: lang.format("step-of", &[("number", &number), ("count", &count)]),
            title: &step.title,
            text: html::step_markup(step, context.values, lang),
            formula: context.formula().iter().map(FormulaLine::new).collect(),
            picture: svg::picture(canvas(520.0), &figure::name(lesson, context), lang, |figure| {
                context.draw(figure);
            }),
            caption: html::rich(&context.caption()),
            plot: PlotFigure::new(lesson, step, context),
        })
    }
}

/// One line of a step's formula.
struct FormulaLine {
    text: Markup,
    /// A line with no quantity in it is a note, or code that did not run, and is shown faintly.
    is_aside: bool,
}

impl FormulaLine {
    fn new(spans: &Rich) -> Self {
        Self { text: html::rich(spans), is_aside: spans.iter().all(|span| span.names.is_none()) }
    }
}

/// A step's plot, with its caption.
struct PlotFigure {
    picture: Markup,
    title: Cow<'static, str>,
    legend: Markup,
}

impl PlotFigure {
    /// Returns `None` if the step folds its plot away, or the plot has nothing to show yet.
    fn new(lesson: &LessonEntry, step: &Step, context: &ViewContext) -> Option<Self> {
        let lang = context.lang;
        let id = lesson.info.plots[step.scene.plot];
        let plot = context.plot(id);
        if plot.is_waiting(context.cursor) || step.scene.folds_plot {
            return None;
        }
        let title = lesson.text(lang, &format!("plot-{id}"));
        let legend = plot.legend(context.values);
        let name =
            lang.format("book-plot", &[("title", &title), ("legend", plain_text(&legend).trim())]);
        let picture =
            svg::picture(canvas(220.0), &name, lang, |figure| chart::draw(&plot, context, figure));
        Some(Self { picture, title, legend: html::rich(&legend) })
    }
}
