//! The classroom loop: an assignment, a student's answers to it, and a class's hand-ins with their
//! marks. `docs/assignments.md` gives the formats.

mod answer;
mod assignment;
mod class;
mod format;
mod hand_in;
mod homework;
pub mod lesson_folder;
mod student;

pub use answer::{Answer, MAX_TEXT_CHARS, Outcome, Status};
pub use assignment::{
    Activity, Assignment, AssignmentError, AssignmentFile, Item, ItemError, ItemKind, MAX_ITEMS,
    NamedMistake, WrittenItem, WrittenQuestion, computed_values,
};
pub use class::{
    Cause, Class, CommonMistake, Gradebook, MAX_HAND_INS, MAX_MARK_CHARS, MAX_ROSTER_CHARS,
    Refusal, Row, Spread,
};
pub use format::FormatError;
pub use hand_in::HandIn;
pub use homework::Homework;
pub use student::Student;

use crate::base::text::Catalog;

/// The words of assignments, of handing in and of the class's results.
pub static TEXT: Catalog = Catalog::new([
    include_str!("../../assets/text/classroom.en.ftl"),
    include_str!("../../assets/text/classroom.ja.ftl"),
]);

/// The limit on an assignment and on a hand-in, either of which may hold a project.
pub const MAX_BYTES: usize = 16_000_000;
