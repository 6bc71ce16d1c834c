//! How an answer is written on paper: with blanks on the sheet, and with its values in the key.

use crate::{
    base::{
        quantity::Unit,
        text::{Lang, number},
    },
    learn::practice::{Form, Question},
    share::export::{
        html,
        markup::{Markup, fragment},
    },
};
use askama::Template;

/// The numbers that are asked for on paper. The others are fixed, or left free by the question.
fn written(question: &Question) -> &[f64] {
    &question.answer[..question.template.written.unwrap_or(question.answer.len())]
}

/// What else the teacher should accept, so that paper is marked as leniently as the screen.
pub fn leeway(question: &Question, lang: Lang) -> Option<String> {
    let template = &question.template;
    match (question.form(), written(question)) {
        (Form::Goal, [_, _, ..]) => Some(lang.text("worksheet-example").into_owned()),
        // A count of frames is whole, so a range of speeds gives the same one.
        (Form::Goal, _) if template.unit == Unit::Frames => {
            let [low, high] = [-1.0, 1.0].map(|way| number::show(furthest_right(question, way), 2));
            (low != high).then(|| lang.format("worksheet-range", &[("low", &low), ("high", &high)]))
        }
        (Form::Goal, _) => None,
        _ => {
            let degrees = if template.unit == Unit::Degrees { "°" } else { "" };
            (template.within > 0.0)
                .then(|| format!("±{}{degrees}", number::show(template.within, 2)))
        }
    }
}

/// The furthest value of a goal's one slider, in hundredths, that still reaches the goal. `way` is
/// −1 to look below the answer and 1 to look above it.
fn furthest_right(question: &Question, way: f64) -> f64 {
    let answer = question.answer[0];
    let value = |hundredths: u32| number::round(answer + way * f64::from(hundredths) / 100.0, 2);
    let (mut right, mut wrong) = (0, (answer.abs() * 100.0) as u32 + 1);
    while wrong - right > 1 {
        let middle = u32::midpoint(right, wrong);
        *if question.accepts(&[value(middle)]) { &mut right } else { &mut wrong } = middle;
    }
    value(right)
}

/// The answer with a blank for each value.
pub fn blank(question: &Question, lang: Lang) -> Markup {
    let parts = written(question).iter().map(|_| Part::Blank).collect();
    fragment(&Answer { notation: Notation::of(question, lang), parts })
}

/// The answer with its values filled in.
pub fn correct(question: &Question, lang: Lang) -> Markup {
    let part = |value: &f64| {
        if question.template.options.is_empty() {
            Part::Number(number::show(*value, 2))
        } else {
            let id = format!("option-{}", question.template.options[*value as usize]);
            Part::Choice(html::rich(&question.message(&id, &[], lang)))
        }
    };
    let parts = written(question).iter().map(part).collect();
    fragment(&Answer { notation: Notation::of(question, lang), parts })
}

/// A written answer.
#[derive(Template)]
#[template(path = "worksheet/answer.html")]
struct Answer {
    notation: Notation,
    parts: Vec<Part>,
}

/// One value of an answer.
enum Part {
    Blank,
    Number(String),
    Choice(Markup),
}

/// What is written around an answer's values.
enum Notation {
    /// `(1, 2) – (3, 4)`
    Points,
    /// `v = 1, g = 2`, with the symbol of each slider.
    Named(Vec<&'static str>),
    /// `1 px, 2 px`. The unit includes the space before it, if it takes one.
    List { unit: String },
}

impl Notation {
    fn of(question: &Question, lang: Lang) -> Self {
        match question.form() {
            Form::Point | Form::Box | Form::Rect if written(question).len() > 1 => Self::Points,
            Form::Goal => {
                Self::Named(question.sliders().map(|slider| slider.quantity.symbol).collect())
            }
            _ => Self::List {
                unit: match question.template.unit.message() {
                    _ if question.template.unit == Unit::Degrees => "°".to_owned(),
                    Some(id) if question.template.options.is_empty() => {
                        format!(" {}", lang.text(id))
                    }
                    _ => String::new(),
                },
            },
        }
    }
}
