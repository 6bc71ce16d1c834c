//! Asking predictions and tasks: drawing one from a seed, reading the answer, marking it, and
//! naming its mistake. `learn/study` reads the questions' file.

mod attempt;
mod coding;
mod figure;
mod location;
mod marking;
mod question;
mod typed;

pub use super::study::{Form, Kind, Template};
pub use attempt::{Attempt, Checks, Record, SOLUTION};
pub use figure::guess_params;
pub use location::Location;
pub use marking::Verdict;
pub use question::Question;
pub use typed::AnswerError;
pub use typed::read as read_answer;
