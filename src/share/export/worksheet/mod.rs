//! A lesson's practice tasks on paper, in numbered versions, with an answer key.

mod answer;

use super::{
    colours, html,
    markup::{Markup, render},
    svg,
};
use crate::{
    base::{
        math::vec2,
        text::{Lang, number},
    },
    learn::{
        practice::{Form, Question},
        study::Study,
    },
    model::{figure::Canvas, lesson::LessonEntry},
};
use std::borrow::Cow;

/// The number of versions that one worksheet can hold.
pub const MAX_VERSIONS: u32 = 50;

/// The same seed gives the same sheets, and asking for more versions leaves the first ones alone.
pub fn worksheet(lesson: &'static LessonEntry, versions: u32, seed: u32, lang: Lang) -> String {
    let seed_of = |version: u32, task: u32| {
        seed.wrapping_mul(1_000_003).wrapping_add(version * 10_000 + task * 100)
    };
    let mut questions: Vec<_> = (0..)
        .zip(Study::of(lesson).tasks.iter().filter(|task| task.code.is_none()))
        .map(|(task, template)| Question::new(template.clone(), seed_of(1, task)))
        .collect();
    let mut sheet = Worksheet { lang, topic: lesson.text(lang, "topic"), versions: Vec::new() };
    for version in 1..=versions {
        sheet.versions.push(Version {
            name: lang.format(
                "worksheet-version",
                &[("number", &version.to_string()), ("seed", &seed.to_string())],
            ),
            tasks: questions.iter().map(|question| Task::new(question, lang)).collect(),
            keys: questions.iter().map(|question| KeyEntry::new(question, lang)).collect(),
        });
        // Consecutive versions go to neighbours in class, so they never have the same numbers.
        questions = (0..)
            .zip(&questions)
            .map(|(task, question)| question.another(seed_of(version + 1, task)))
            .collect();
    }
    render(&sheet)
}

/// The whole printout.
#[derive(askama::Template)]
#[template(path = "worksheet/page.html")]
struct Worksheet {
    lang: Lang,
    topic: Cow<'static, str>,
    versions: Vec<Version>,
}

/// The lesson's tasks with one set of numbers.
struct Version {
    name: String,
    tasks: Vec<Task>,
    keys: Vec<KeyEntry>,
}

/// A question as the student sees it.
struct Task {
    title: String,
    question: Markup,
    space: AnswerSpace,
    figure: Markup,
}

/// Where the student answers. Drawing is done on the task's figure, and writing on blanks.
enum AnswerSpace {
    Table(Table),
    Draw,
    /// The instruction, which says what to write, and the blanks.
    DrawAndWrite(Cow<'static, str>, Markup),
    Write(Markup),
}

impl Task {
    fn new(question: &Question, lang: Lang) -> Self {
        let lesson = question.template.lesson;
        let title = question.template.title(lang).into_owned();
        let canvas = Canvas { size: vec2(480.0, 370.0), smallest_text: 16.0, ..Canvas::default() };
        // On the screen a goal shows whether it is a hit as its slider moves. On paper that would
        // only judge the starting value.
        let hidden = question.template.hide.iter().copied();
        let hidden = hidden.chain((question.form() == Form::Goal).then_some("hit")).collect();
        let figure = question.scene.inspect_hiding(lesson, lang, hidden, |context| {
            svg::picture(canvas, &title, lang, |figure| question.draw_unanswered(context, figure))
        });
        let draw = |id| AnswerSpace::DrawAndWrite(lang.text(id), answer::blank(question, lang));
        let space = match question.form() {
            Form::Table => AnswerSpace::Table(Table::new(question)),
            Form::Arrow => AnswerSpace::Draw,
            Form::Box => draw("worksheet-draw-box"),
            Form::Rect => draw("worksheet-draw-rect"),
            Form::Point | Form::Level => draw("worksheet-draw-and-write"),
            _ => AnswerSpace::Write(answer::blank(question, lang)),
        };
        Self { title, question: html::rich(&question.say("question", lang)), space, figure }
    }
}

/// A column for each frame, and a row for each quantity. The last row is left empty.
struct Table {
    frames: Vec<u32>,
    rows: Vec<TableRow>,
}

/// One quantity's value in each frame.
struct TableRow {
    symbol: Markup,
    cells: Vec<String>,
}

impl Table {
    fn new(question: &Question) -> Self {
        let names = question.template.lesson.vocabulary();
        let row = |key: &str, cells| TableRow {
            symbol: html::rich(&names.fill(&format!("[{key}]"))),
            cells,
        };
        let mut rows = Vec::new();
        for (key, values) in question.given() {
            rows.push(row(key, values.iter().map(|value| number::show(*value, 2)).collect()));
        }
        rows.push(row(question.template.column, vec![String::new(); question.frames.len()]));
        Self { frames: question.frames.clone(), rows }
    }
}

/// A question's line in the answer key.
struct KeyEntry {
    answer: Markup,
    leeway: Option<String>,
    solution: Markup,
}

impl KeyEntry {
    fn new(question: &Question, lang: Lang) -> Self {
        Self {
            answer: answer::correct(question, lang),
            leeway: answer::leeway(question, lang),
            solution: html::rich(&question.say("solution", lang)),
        }
    }
}
