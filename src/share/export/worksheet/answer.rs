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

/// The answer with a blank for each value.
pub fn blank(question: &Question, lang: Lang) -> Markup {
    let parts = question.answer.iter().map(|_| Part::Blank).collect();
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
    let parts = question.answer.iter().map(part).collect();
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
            Form::Point | Form::Box | Form::Rect => Self::Points,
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
