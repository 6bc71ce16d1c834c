//! Predictions and practice tasks: making them from a seed, marking, and diagnosing.
//! `docs/writing-questions.md` gives the format of `lessons/<id>/study.txt`.

mod attempt;
mod coding;
mod evaluate;
mod expression;
mod marking;
mod picture;
mod question;
mod template;
mod typed;

pub use attempt::{Attempt, Record, SOLUTION};
pub use marking::Verdict;
pub use picture::guess_params;
pub use question::{Form, Question};
pub use template::{Kind, Template};
pub use typed::AnswerError;
#[cfg(test)]
pub use typed::read as read_answer;
