//! The code lab, without its window: drafts, checking by behaviour, the classic mistakes, and
//! programs to take away.

mod cases;
mod check;
mod compare;
mod draft;
mod excerpt;
mod finding;
mod mistake;
mod program;
mod program_source;
#[cfg(test)]
mod tests;
mod variant;

pub use cases::base_scene;
pub use check::Check;
pub use draft::Draft;
pub use excerpt::{ExcerptLine, Excerpts};
pub use finding::{Counterexample, Finding};
pub use mistake::Mistake;
pub use program::{Program, ProgramError};
