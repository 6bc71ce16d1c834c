//! A lesson's practice tasks on paper, in numbered versions, with an answer key.

use super::{
    html::{self, document, escape},
    svg,
};
use crate::{
    base::{
        math::vec2,
        quantity::Unit,
        text::{Lang, number},
    },
    learn::practice::{Form, Kind, Question, Template},
    model::{figure::Canvas, lesson::LessonEntry},
};

pub const MAX_VERSIONS: u32 = 50;
const STYLE: &str = include_str!("../../../assets/worksheet.css");
const BLANK: &str = "<span class=\"blank\"></span>";

/// The same seed gives the same sheets, and asking for more versions leaves the first ones alone.
pub fn worksheet(lesson: &'static LessonEntry, versions: u32, seed: u32, lang: Lang) -> String {
    let seed_of = |version: u32, task: u32| {
        seed.wrapping_mul(1_000_003).wrapping_add(version * 10_000 + task * 100)
    };
    let mut questions: Vec<_> = (0..)
        .zip(Template::all(lesson, Kind::Task).filter(|task| !task.asks_for_code()))
        .map(|(task, template)| Question::new(template, seed_of(1, task)))
        .collect();
    let topic = escape(&lesson.text(lang, "topic"));
    let (mut sheets, mut keys, mut feet) = (String::new(), String::new(), String::new());
    for version in 1..=versions {
        let name = lang.format(
            "worksheet-version",
            &[("number", &version.to_string()), ("seed", &seed.to_string())],
        );
        let [name_is, date_is] = ["your-name", "sheet-date"].map(|id| lang.text(id));
        let tasks: String = questions.iter().map(|question| task(question, lang)).collect();
        sheets += &format!(
            "<article style=\"page: v{version}\"><header><h1>{topic}</h1><p>{name}</p></header>\n<p class=\"who\">{name_is} {BLANK} {date_is} {BLANK}</p>\n<ol>{tasks}</ol></article>\n"
        );
        // So that a loose second page can be matched to its key.
        feet += &format!(
            "@page v{version} {{ @bottom-center {{ content: \"{name}\"; font-size: 9pt; }} }}\n"
        );
        let answers: String = questions.iter().map(|question| key(question, lang)).collect();
        keys += &format!("<section><h2>{name}</h2><ol>{answers}</ol></section>\n");
        // Neighbours never have the same numbers.
        questions = (0..)
            .zip(&questions)
            .map(|(task, question)| question.another(seed_of(version + 1, task)))
            .collect();
    }
    let [print, answer_key] = ["print", "worksheet-key"].map(|id| lang.text(id));
    let body = format!(
        "<button onclick=\"print()\">{print}</button>\n{sheets}<article class=\"key\"><h1>{answer_key} · {topic}</h1>\n{keys}</article>\n"
    );
    let style = format!("<style>{}{STYLE}{feet}</style>", html::light_colour_rules());
    document(lang, &format!("{} · Ugoki", lesson.text(lang, "topic")), &style, &body)
}

fn task(question: &Question, lang: Lang) -> String {
    let (lesson, title) = (question.template.lesson, question.template.title(lang));
    let canvas = Canvas { size: vec2(480.0, 370.0), smallest_text: 16.0, ..Canvas::default() };
    let figure = question.scene.inspect_hiding(lesson, lang, question.hidden(), |context| {
        svg::picture(canvas, &title, lang, |figure| question.draw_unanswered(context, figure))
    });
    let blanks = vec![BLANK.to_owned(); question.answer.len()];
    let space = match question.form {
        Form::Table => table(question, lang),
        Form::Arrow => format!("<p class=\"guide\">{}</p>", lang.text("worksheet-draw")),
        form if form.is_placed() => format!(
            "<p class=\"guide\">{}</p><p>{}</p>",
            lang.text("worksheet-draw-and-write"),
            written(question, &blanks, lang)
        ),
        _ => format!("<p>{}</p>", written(question, &blanks, lang)),
    };
    format!(
        "<li><div><h2>{}</h2><p>{}</p>{space}</div>{figure}</li>\n",
        escape(&title),
        html::rich(&question.say("question", lang))
    )
}

fn option(question: &Question, place: usize, lang: Lang) -> String {
    html::rich(&question.message(&format!("option-{}", question.options[place]), &[], lang))
}

/// Frames go across, to save height.
fn table(question: &Question, lang: Lang) -> String {
    let names = question.template.lesson.vocabulary();
    let symbol = |key: &str| html::rich(&names.fill(&format!("[{key}]")));
    let row = |name: &str, cells: Vec<String>| {
        format!("<tr><th>{name}</th><td>{}</td></tr>", cells.join("</td><td>"))
    };
    let mut rows = row(&lang.text("frame"), question.frames.iter().map(u32::to_string).collect());
    for (key, values) in question.given() {
        rows += &row(&symbol(key), values.iter().map(|value| number::show(*value, 2)).collect());
    }
    rows += &row(&symbol(question.column()), vec![String::new(); question.frames.len()]);
    format!("<table>{rows}</table>")
}

/// An answer's numbers, or blanks for them, with what they are.
fn written(question: &Question, parts: &[String], lang: Lang) -> String {
    match question.form {
        Form::Point | Form::Box | Form::Rect => parts
            .chunks(2)
            .map(|pair| format!("({})", pair.join(", ")))
            .collect::<Vec<_>>()
            .join(" – "),
        Form::Goal => {
            let named = question
                .sliders()
                .zip(parts)
                .map(|(slider, part)| format!("{} = {part}", slider.quantity.symbol));
            named.collect::<Vec<_>>().join(", ")
        }
        _ => {
            let unit = match question.unit.message() {
                _ if question.unit == Unit::Degrees => "°".to_owned(),
                Some(name) if question.options.is_empty() => format!(" {}", lang.text(name)),
                _ => String::new(),
            };
            parts.iter().map(|part| format!("{part}{unit}")).collect::<Vec<_>>().join(", ")
        }
    }
}

fn key(question: &Question, lang: Lang) -> String {
    let part = |value: &f64| {
        if question.options.is_empty() {
            number::show(*value, 2)
        } else {
            option(question, *value as usize, lang)
        }
    };
    let answer = written(question, &question.answer.iter().map(part).collect::<Vec<_>>(), lang);
    // What is drawn by eye is marked as leniently on paper as on the screen.
    let leeway = if question.form.is_placed() && question.within > 0.0 {
        format!("(±{}) ", number::show(question.within, 2))
    } else {
        String::new()
    };
    format!(
        "<li><strong>{answer}</strong> <span>{leeway}{}</span></li>",
        html::rich(&question.say("solution", lang))
    )
}
