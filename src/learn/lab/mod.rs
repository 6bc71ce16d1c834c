//! The code lab, without its window: drafts, checking by behaviour, the classic mistakes, and
//! programs to take away.

mod cases;
mod check;
mod draft;
mod mistake;
mod program;
mod program_source;
#[cfg(test)]
mod tests;

pub use cases::base_scene;
pub use check::{Check, Counterexample, Finding};
pub use draft::Draft;
pub use mistake::Mistake;
pub use program::Program;
